"""A class as a value, and the questions that can be asked of it. Nothing here changes it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import NamedTuple, Self
from unicodedata import normalize

from sheets_wordle.game.base import State
from sheets_wordle.game.games import Game, as_homework, is_finished
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.pictures import Size, next_picture
from sheets_wordle.game.pictures.mural import Mural
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.settings import Changes, Settings, change
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.mastery import Attempt
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import Missed, Sitting
from sheets_wordle.game.wordle.deck import Deck
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.game.wordle.statistics import Statistics, days_between
from sheets_wordle.ids import number_for
from sheets_wordle.words.categories import Word
from sheets_wordle.words.letters import Alphabet

# The board that everybody shares belongs to no child. This is both its ID and its tab's.
PLAY = number_for("play")

STUCK_MISSES = 3
STUCK_SECONDS = 180

# What a new board has until it is dealt its first game. It is never shown or saved.
NO_GAME = Puzzle(
    number=0,
    category="",
    alphabet=Alphabet("en"),
    moved_at=0,
    state=State.UNFINISHED,
    answer=Word("", ()),
    mode_name="classic",
    tries=0,
    check="off",
    keyboard=(),
)


class Attention(StrEnum):
    """Why the teacher might walk over. The values are what she and scripts see."""

    NONE = ""
    STUCK = "stuck"
    NOT_STARTED = "not started"


@dataclass(frozen=True)
class Player:
    """One row of the roster."""

    name: str
    emails: tuple[str, ...] = ()
    options: Changes = field(default_factory=dict)
    team: str = ""
    group: str = ""

    @property
    def own_list(self) -> str:
        """The name in her Category cell, if it has one."""
        return str(self.options.get("category", ""))


class Respelling(NamedTuple):
    """A guess that a new name on the roster was an old one, spelt afresh. It can be undone."""

    was: Player
    at: float
    statistics: Statistics  # as they were then
    pictures: int  # how many she had
    counter: int  # the lesson's, so a test with a higher number was set afterwards


@dataclass(frozen=True)
class Board:
    """A child, with her present game and her totals. With no arguments, it is Play."""

    id: int = PLAY  # the child's, which never changes and which all her records refer to
    tab: int = PLAY  # the ID of her tab in the class's file
    label: str | None = None  # the name, with a suffix for a namesake; None for Play
    player: Player = field(default_factory=lambda: Player(""))
    game: Game = NO_GAME
    active: bool = True  # false once the player has left
    missing_since: float | None = None  # the name is off the roster, perhaps only for a moment
    pick: str = ""  # the category that the player chose
    statistics: Statistics = field(default_factory=Statistics)
    deck: Deck = field(default_factory=dict)
    missed: tuple[Missed, ...] = ()  # the tests that she was away for, the latest last
    pictures: tuple[str, ...] = ()  # her collection: a key for each run that she has finished
    respellings: tuple[Respelling, ...] = ()  # that the teacher has yet to confirm, oldest first
    is_in_doubt: bool = False  # she or a namesake has left, and the roster cannot say which
    is_stand_in: bool = False  # unused, and only there for the row of a child who is gone

    @property
    def is_on_roster(self) -> bool:
        """A board stays active for a while after its name has gone."""
        return self.active and self.missing_since is None

    @property
    def is_writing(self) -> bool:
        """Whether she has a test's paper open."""
        return isinstance(self.game, Paper) and self.game.playing

    def picture_for(self, run: int) -> str:
        """The key of the picture that her run with this number is to uncover."""
        return next_picture(Size.SMALL, self.pictures, Random(self.id + run)).key

    @property
    def order(self) -> str:
        """Play, then the players as in a register: Élan by E, and Team 2 before Team 10."""
        name = normalize("NFD", (self.label or "").casefold())
        return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name)


@dataclass(frozen=True)
class Round:
    """One word for the whole class."""

    number: int
    settings: Settings
    answer: Word
    listed: bool = True  # false for a teacher's word from outside the category
    day: str = ""  # the date of a daily word
    edition: int = 0  # counts the daily words


class Replaced(NamedTuple):
    """A game that has left its board."""

    child: int
    game: Game


class Refused(NamedTuple):
    """A guess that did not count, for the teacher's report."""

    child: int
    game: int
    text: str
    fault: Fault
    at: float


class Removed(NamedTuple):
    """A record that is gone. Its history goes to its heir, and with none it is erased."""

    child: int
    tab: int
    heir: int | None = None


@dataclass(frozen=True)
class Lesson:
    settings: Settings = field(default_factory=Settings)
    before_junior: Changes = field(default_factory=dict)  # what unticking Junior puts back
    paused: bool = False
    resumed_at: float = 0  # when the last pause ended
    boards: Mapping[int, Board] = field(default_factory=dict)  # by the child's ID
    counter: int = 0  # numbers games and rounds, so a higher number is a later one
    started: int = 0  # the counter at the class's last new game
    round: Round | None = None
    secret_rounds: frozenset[int] = frozenset()  # whose word no board has shown yet
    last_daily: Round | None = None  # the daily word before this one
    late_daily: Round | None = None  # the one before that, if it was secret until last midnight
    editions: int = 0  # how many daily words there have been
    mural: Mural | None = None
    practice: Settings | None = None  # of the latest spelling list, which outlasts a Wordle
    sittings: Mapping[int, Sitting] = field(default_factory=dict)  # that have a paper open
    rulings: int = 0  # how often a key has been changed, which tells readers that marks may have
    # History that the store has yet to take.
    filed: tuple[Sitting, ...] = ()
    marked: tuple[Marked, ...] = ()
    replaced: tuple[Replaced, ...] = ()
    refused: tuple[Refused, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    removed: tuple[Removed, ...] = ()

    def with_boards(self, boards: Iterable[Board]) -> Self:
        changed = {board.id: board for board in boards if board != self.boards.get(board.id)}
        return replace(self, boards={**self.boards, **changed}) if changed else self

    def with_game(self, board: Board, game: Game) -> Self:
        return self.with_boards([replace(board, game=game)])

    def board_at(self, tab: int) -> Board | None:
        """The board that is drawn on the tab with this ID."""
        return next((board for board in self.boards.values() if board.tab == tab), None)

    def active_boards(self) -> tuple[Board, ...]:
        """Play first, and then the pupils in order."""
        return self._active

    @cached_property
    def _active(self) -> tuple[Board, ...]:
        # Drawing asks for this several times for each board, so it is sorted only once.
        boards = (board for board in self.boards.values() if board.active)
        return tuple(sorted(boards, key=lambda board: board.order))

    def pupils(self) -> tuple[Board, ...]:
        return self._active[1:]

    def counted_boards(self) -> tuple[Board, ...]:
        """Those that stand for the class: the pupils', and Play only when it is alone."""
        return self.pupils() or self._active

    def settings_for(self, board: Board) -> Settings:
        return change(self.settings, board.player.options)

    @property
    def daily(self) -> Round | None:
        """The day's word, while Daily is in force."""
        return self.round if self.round and self.round.day and self.settings.is_daily else None

    @property
    def test(self) -> Sitting | None:
        """The test that the class is writing. One that a child sits late is not the class's."""
        return next((each for each in self.sittings.values() if not each.is_over), None)

    @property
    def yesterday(self) -> str:
        """The last daily word, once nobody can still be looking for it."""
        return self._told(self.last_daily)

    @property
    def day_before_yesterday(self) -> str:
        """That day's word, if a game that was left open kept it from being told yesterday."""
        return self._told(self.late_daily)

    def _told(self, last: Round | None) -> str:
        today = self.daily
        if not (last and today) or last.number in self.secret_rounds:
            return ""
        if MODES[last.settings.mode].evasive or last.answer.letters == today.answer.letters:
            return ""
        return last.answer.text

    @property
    def has_skipped_days(self) -> bool:
        """The last daily word is not yesterday's, as after a weekend with the computer off."""
        last = self.last_daily
        today = self.daily
        if not (last and today):
            return False
        return days_between(last.day, today.day) != 1

    def is_held(self, game: Game) -> bool:
        """It is over, but others are still looking for the same word."""
        return not game.playing and game.round in self.secret_rounds

    def daily_for(self, board: Board) -> Round | None:
        """Beside a roster Play has words of its own, or the day's could be tried out there."""
        return None if board.id == PLAY and self.pupils() else self.daily

    def day_to_score(self, board: Board, today: str) -> str:
        """The day whose one scored game the board's next game would be, or "" with no such limit.

        The limit outlasts Daily until midnight, since friends untick it to have more games.
        """
        if board.id == PLAY and self.pupils():
            return ""
        if self.daily:
            return self.daily.day
        days = {each.statistics.days.scored for each in self.active_boards()}
        if self.round:
            days.add(self.round.day)
        return today if today in days else ""

    def is_before_today(self, board: Board) -> bool:
        """There is a daily word for the board, and it still has an earlier game."""
        daily = self.daily_for(board)
        last = as_homework(board.game) or board.game
        return daily is not None and last.number < daily.number

    def is_finishing_late(self, board: Board) -> bool:
        """It is in the middle of the last day's game, which it may finish until midnight."""
        game = board.game
        if not (isinstance(game, Puzzle) and game.playing and game.begun and self.last_daily):
            return False
        return self.is_before_today(board) and game.day == self.last_daily.day

    def waits_for_teacher(self, board: Board) -> bool:
        """Its game is over, and with one word for all only the teacher starts the next."""
        before = as_homework(board.game)
        if before and not before.number and self.round and self.round.number in self.secret_rounds:
            return False  # she has yet to try the class's word
        together = self.settings.is_together and not self.settings.daily
        return together and board.id != PLAY and not (board.game.playing or board.game.personal)

    def may_replay(self, board: Board) -> bool:
        if board.game.playing or self.test:
            return False
        if self.daily_for(board):
            return self.is_before_today(board)
        before = as_homework(board.game)
        if before and before.round in self.secret_rounds:
            return False  # she would be dealt the same word again
        return not self.is_held(board.game) and not self.waits_for_teacher(board)

    def may_pick(self, board: Board) -> bool:
        settings = self.settings
        fixed = settings.is_together or "category" in board.player.options
        # Words from any list that a child strayed into would come back in place of the teacher's.
        return settings.pick and not (fixed or (settings.spelling and board.id != PLAY))

    def awaited_rounds(self, board: Board) -> set[int]:
        """The secret words that this board is looking for, or has yet to be dealt."""
        rounds = {board.game.round} if board.game.playing else set()
        if self.daily and self.is_before_today(board) and not board.game.personal:
            rounds.add(self.daily.number)
        return rounds & self.secret_rounds

    def is_waited_for(self, board: Board) -> bool:
        """A word is kept secret for this pupil's sake. Play is no pupil."""
        return board.id != PLAY and bool(self.awaited_rounds(board))

    def waited_for(self) -> list[Board]:
        return [board for board in self.active_boards() if self.is_waited_for(board)]

    def is_done(self, board: Board) -> bool:
        return is_finished(board.game) and not self.awaited_rounds(board)

    def progress(self) -> tuple[int, int]:
        """How many boards are done, and of how many."""
        boards = self.counted_boards()
        return sum(map(self.is_done, boards)), len(boards)

    def runs(self) -> list[Run]:
        """The class's runs. It may have some even if Mode has been changed for the next game."""
        games = (board.game for board in self.counted_boards())
        return [game for game in games if isinstance(game, Run) and not game.after_puzzle]

    def papers(self) -> list[Paper]:
        return [board.game for board in self.counted_boards() if isinstance(board.game, Paper)]

    def _spellings(self) -> list[Paper] | list[Run]:
        papers = self.papers()
        return papers if self.test or len(papers) == len(self.counted_boards()) else self.runs()

    def words_spelt(self) -> tuple[int, int]:
        """How many words the class has done, and of how many. A second run takes nothing off."""
        games = self._spellings()
        return sum(map(_words_done, games)), sum(game.of for game in games)

    def words_of_absentees(self) -> int:
        """Once three quarters of the class have begun, the rest are taken to be away."""
        games = self._spellings()
        idle = [game for game in games if not game.shows_effort]
        return sum(game.of for game in idle) if 4 * len(idle) <= len(games) else 0

    def share_number(self, board: Board) -> int:
        """The number on a result to share. A daily word has the same one on every board."""
        game = board.game
        for daily in (self.round, self.last_daily, self.late_daily):
            if daily and daily.edition and game.number > daily.number:
                is_daily = self.daily_for(board) or game.round == daily.number
                return daily.edition if is_daily else board.statistics.played
        return board.statistics.played

    def topic(self, board: Board) -> str | None:
        """The category, unless it is this player's alone or the word is not from it.

        A group's list goes by the class's name for it, since a bare title would mark a child out.
        """
        game = board.game
        if not game.listed:
            return None
        if not game.private:
            return game.category
        ending = f" {board.player.group}".lower()
        if game.category.lower().endswith(ending):
            return game.category[: -len(ending)]
        return None

    def attention(self, board: Board, now: float) -> Attention:
        """Why this child may need the teacher. It is never shown in the class's file."""
        game = board.game
        if not game.playing:
            return Attention.NONE
        # A pause that ended in the future is from before the clock was put back.
        since = max(game.moved_at, self.resumed_at if self.resumed_at <= now else 0)
        is_idle = not self.paused and now - since > STUCK_SECONDS
        # In a test the teacher sets the pace, so a wait means nothing.
        if game.misses >= STUCK_MISSES or (game.begun and is_idle and not isinstance(game, Paper)):
            return Attention.STUCK
        return Attention.NONE if game.shows_effort else Attention.NOT_STARTED


def _words_done(game: Paper | Run) -> int:
    if isinstance(game, Paper):
        return game.answered
    return game.of if game.is_extra else game.done
