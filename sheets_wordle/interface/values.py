"""What a `Connection` returns. `Status` and `Words` have the names that `--json` prints.

Programs rely on these names, and docs/scripting.md says what each holds. A key that the JSON may
leave out is None here.
"""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SetUp:
    spreadsheet: str
    title: str
    url: str
    boards: int
    teachers_url: str | None  # None if the lists are in the players' own file
    teachers: list[str]  # who may edit every tab, besides the owner
    open: bool  # everyone may
    watched: bool  # something is answering guesses already
    notices: list[str]


@dataclass(frozen=True)
class NewGame:
    title: str
    category: str
    boards: int
    ended: int | None  # how many open games; None if today's daily word stands, and none began
    watched: bool
    notices: list[str]


@dataclass(frozen=True)
class Guess:
    word: str | None
    clues: str | None
    bulls: int | None = None
    cows: int | None = None


@dataclass(frozen=True)
class RunProgress:
    done: int
    of: int
    first_time: int


@dataclass(frozen=True)
class PaperProgress:
    answered: int
    of: int


@dataclass(frozen=True)
class Board:
    player: str | None
    tab: str
    lane: str
    tiles: str
    state: Literal["playing", "won", "lost", "unfinished"]
    guesses: list[Guess]
    category: str
    mode: str
    tries: int
    attention: Literal["not started", "stuck"] | None
    waited_for: bool
    run: RunProgress | None = None
    paper: PaperProgress | None = None
    answer: str | None = None


@dataclass(frozen=True)
class Status:
    spreadsheet: str
    title: str
    paused: bool
    boards: list[Board]


@dataclass(frozen=True)
class Question:
    forms: list[str]
    clue: str


@dataclass(frozen=True)
class Category:
    name: str
    language: str
    words: list[str]
    clues: dict[str, str]
    questions: list[Question]


@dataclass(frozen=True)
class Skipped:
    cell: str
    text: str
    reason: str


@dataclass(frozen=True)
class Notice:
    cell: str
    text: str
    message: str


@dataclass(frozen=True)
class Words:
    categories: list[Category]
    skipped: list[Skipped]
    notices: list[Notice]
