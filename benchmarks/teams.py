"""A team at its board. It knows only what the spreadsheet shows, and never asks the controller."""

import math
import time
from dataclasses import dataclass
from random import Random

from benchmarks.room import Room
from benchmarks.wordlists import five_letters
from sheets_wordle.game.clues import ABSENT, ELSEWHERE, RIGHT, Clues, score
from sheets_wordle.game.messages import say
from sheets_wordle.game.modes import MODES
from sheets_wordle.grid.places import a1
from sheets_wordle.local.model.formats import thaw
from sheets_wordle.local.model.workbook import Tab, Workbook
from sheets_wordle.tabs.board_layout import AGAIN, LOWER_LABEL
from tests.support.school import CODES, fill

_CLUES = {"G": RIGHT, "Y": ELSEWHERE, "B": ABSENT}


@dataclass
class Guess:
    word: str
    typed_at: float
    answered_at: float = math.inf

    @property
    def wait(self) -> float:
        return self.answered_at - self.typed_at


class Team:
    def __init__(self, room: Room, board: dict[str, str], rng: Random) -> None:
        self._room, self._rng, self._mode = room, rng, MODES[board["mode"]]
        book = room.server.snapshot(room.id)
        self._tab, self._lane = book.locate(f"'{board['tab']}'!{board['lane']}")
        _, self._tiles = book.locate(f"'{board['tab']}'!{board['tiles']}")
        self._pending: Guess | None = None
        self._ticked_at: float | None = None
        self.guesses: list[Guess] = []
        self.replays = 0

    @property
    def is_waiting(self) -> bool:
        return self._pending is not None or self._ticked_at is not None

    @property
    def is_blank(self) -> bool:
        return not self._tab.cell(self._tiles.top, self._tiles.left).value

    def guess(self) -> None:
        lane = self._typed(self._tab)
        word = self._choose()
        self._pending = Guess(word, time.time())
        self.guesses.append(self._pending)
        self._type((self._lane.top + lane.index(None), self._lane.left), word)

    def look(self, book: Workbook, moment: float) -> None:
        """Take in the spreadsheet as a write left it, and tick Play again if it is on offer."""
        tab = book.tab(self._tab.id)
        if tab is self._tab:
            return
        self._tab = tab
        if (guess := self._pending) and moment > guess.typed_at:
            if guess.word in self._answered():
                guess.answered_at, self._pending = moment, None
            elif self.is_blank and not any(self._typed(tab)):
                self._pending = None  # the teacher's new game swept it away, unanswered

        is_over = tab.cell(*LOWER_LABEL).value == say("again", "en")
        if is_over and self._ticked_at is None:
            self._ticked_at = time.time()
            self._type(AGAIN, "TRUE")
        elif not is_over and self._ticked_at is not None:
            self._ticked_at = None
            self.replays += 1

    def _type(self, place: tuple[int, int], text: str) -> None:
        self._room.server.type(self._room.id, self._tab.title, a1(place), text)

    def _typed(self, tab: Tab) -> list[object]:
        lane = self._lane
        return [tab.cell(row, lane.left).value for row in range(lane.top, lane.bottom)]

    def _answered(self) -> dict[str, Clues]:
        """The rows that have all their colours or, in a mode with none, their counts."""
        tiles, rows = self._tiles, {}
        for row in range(tiles.top, tiles.bottom):
            *cells, note = self._tab.strip(row, tiles.left, tiles.right + 1)
            if not all(cell.value for cell in cells):
                break
            fills = (fill({"userEnteredFormat": thaw(cell.format)}) for cell in cells)
            clues = tuple(_CLUES[CODES[colour]] for colour in fills if colour in CODES)
            if len(clues) == len(cells) or (note.value and not self._mode.coloured):
                rows["".join(str(cell.value) for cell in cells).lower()] = clues
        return rows

    def _choose(self) -> str:
        """Any new word. Where the mode demands it, or dodges, one that fits the colours."""
        words = five_letters()
        tried = self._answered()
        known = tried if self._mode.restrictive or self._mode.evasive else {}
        start = self._rng.randrange(len(words))
        return next(
            word
            for word in words[start:] + words[:start]
            if word not in tried
            and all(score(tuple(past), tuple(word)) == clues for past, clues in known.items())
        )


def seat(room: Room) -> list[Team]:
    """A team at every board."""
    rng = Random()
    return [Team(room, board, rng) for board in room.json("status")["boards"]]
