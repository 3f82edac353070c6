"""Simulated players. Each knows only what her board shows, and never asks the controller.

`status` says where a board's lane and tiles are. Anything else on it is found by its text.
"""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from benchmarks.room import Room
from benchmarks.wordlists import SPELLINGS, five_letters
from sheets_wordle.cli.misspelling import misspelt
from sheets_wordle.game.clues import ABSENT, ELSEWHERE, RIGHT, Clues, score
from sheets_wordle.game.messages import say
from sheets_wordle.game.modes import MODES
from sheets_wordle.grid.places import Place, a1
from sheets_wordle.local.model.formats import thaw
from sheets_wordle.local.model.workbook import Workbook
from tests.support.school import CODES, fill

_CLUES = {"G": RIGHT, "Y": ELSEWHERE, "B": ABSENT}
_AGAIN = say("again", "en")
_AGAIN_WORD = say("again_word", "en")  # as a game begins, it is a request and not a guess
_MISSPELT = 0.4  # of attempts


@dataclass
class Guess:
    word: str
    typed_at: float
    answered_at: float = math.inf

    @property
    def wait(self) -> float:
        return self.answered_at - self.typed_at


class Player(ABC):
    def __init__(self, room: Room, board: dict[str, str], rng: Random) -> None:
        self._room = room
        self._rng = rng
        self._mode = MODES[board["mode"]]
        book = room.server.snapshot(room.id)
        self._tab, self._lane = book.locate(f"'{board['tab']}'!{board['lane']}")
        _, self._tiles = book.locate(f"'{board['tab']}'!{board['tiles']}")
        self._pending: Guess | None = None
        self._has_ticked = False
        self.guesses: list[Guess] = []
        self.replays = 0

    @property
    def is_waiting(self) -> bool:
        return self._pending is not None or self._has_ticked

    def guess(self) -> None:
        self._pending = Guess(self._choose(), time.time())
        self.guesses.append(self._pending)
        self._type((self._lane.top, self._lane.left), self._pending.word)

    def look(self, book: Workbook, moment: float) -> None:
        """Take in the spreadsheet as a write left it, and tick Play again if it is on offer."""
        tab = book.tab(self._tab.id)
        if tab is self._tab:
            return
        self._tab = tab
        guess = self._pending
        is_taken = not tab.cell(self._lane.top, self._lane.left).value
        if guess and moment > guess.typed_at and is_taken:
            self._pending = None
            if self._shows_the_answer_to(guess):
                guess.answered_at = moment

        box = self._again_box()
        if box and not self._has_ticked:
            self._type(box, "TRUE")
        if self._has_ticked and not box:
            self.replays += 1
        self._has_ticked = box is not None

    @abstractmethod
    def _choose(self) -> str: ...

    def _shows_the_answer_to(self, guess: Guess) -> bool:
        """Asked once the write that emptied its cell has landed."""
        return True

    def _again_box(self) -> Place | None:
        """It stands above the lane, with its label beside it."""
        column = self._lane.left
        for row in range(self._lane.top):
            if self._tab.cell(row, column + 1).value == _AGAIN:
                return row, column
        return None

    def _type(self, place: Place, text: str) -> None:
        self._room.server.type(self._room.id, self._tab.title, a1(place), text)


class Team(Player):
    """At a game of Wordle."""

    @property
    def is_blank(self) -> bool:
        return not self._tab.cell(self._tiles.top, self._tiles.left).value

    def _shows_the_answer_to(self, guess: Guess) -> bool:
        return guess.word in self._answered()

    def _answered(self) -> dict[str, Clues]:
        """The rows that have all their colours or, in a mode with none, their counts."""
        tiles = self._tiles
        rows = {}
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
            and (tried or word != _AGAIN_WORD)
            and all(score(tuple(past), tuple(word)) == clues for past, clues in known.items())
        )


class Speller(Player):
    """At practice. Each clue is its word backwards."""

    _word = SPELLINGS[0]

    def _choose(self) -> str:
        """The card is between the top of the lane and the tiles. It has the clue, or the word."""
        for row in range(self._lane.top, self._tiles.top):
            text = str(self._tab.cell(row, self._tiles.left).value)
            self._word = next((w for w in (text, text[::-1]) if w in SPELLINGS), self._word)
        if self._rng.random() < _MISSPELT:
            return misspelt(self._word, self._rng)
        return self._word


Kind = TypeVar("Kind", bound=Player)


def seat(room: Room, kind: type[Kind] = Team) -> list[Kind]:
    """A player at every board."""
    rng = Random()
    return [kind(room, board, rng) for board in room.json("status")["boards"]]


def guesses_of(players: Sequence[Player]) -> list[Guess]:
    return [guess for player in players for guess in player.guesses]
