"""What the players typed and saw. It is kept from the spreadsheet's side, not the controller's."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Failure(StrEnum):
    LOST = "lost"
    DOUBLED = "doubled"
    LEAKED = "leaked"
    CHANGED = "answers changed, or wrong clues"
    MARK = "wrong marks"
    PICTURE = "wrong pictures at the end"
    STOPPED = "commands that failed or hung"


class Excuse(StrEnum):
    """Why a guess may go unanswered without breaking the promise. It is noted as the text goes."""

    SYNC = "wiped by the teacher's new game, before a pass had read it"
    LATE_WRITE = "wiped by a write that landed late, or by the repair after one"
    EMPTIED = "typed over an answered cell, just as that cell was being emptied"
    TYPED_OVER = "typed over by the player before a pass had read it"


@dataclass(eq=False)
class Typed:
    board: int
    game: int  # the board's in the store, at that moment
    text: str
    is_word: bool
    row: int | None  # of the tab, until the text is wiped or typed over
    is_on_top: bool  # it replaced another text
    excuse: Excuse | None = None
    in_last_read: bool = False
    is_due: bool = False  # a pass has read it and gone on to write: now nothing excuses it
    is_checked: bool = False  # its tiles have been seen, and their clues checked
    question: int = 0  # on a paper, counting from 0

    @property
    def is_excused(self) -> bool:
        return self.excuse is not None and not (self.is_due or self.is_checked)


class SyncRun(NamedTuple):
    """The highest game numbers on either side of one `sync`."""

    before: int
    after: int


@dataclass
class Ledger:
    typed: list[Typed] = field(default_factory=list)
    answers: list[Typed] = field(default_factory=list)  # on papers
    words: dict[int, tuple[str, ...]] = field(default_factory=dict)  # each game's, as first found
    replayed: set[int] = field(default_factory=set)  # the games after which Play again was ticked
    syncs: list[SyncRun] = field(default_factory=list)
    told: set[tuple[int, str]] = field(default_factory=set)  # each board, and a word it may show
    counts: Counter[str] = field(default_factory=Counter)
    failures: dict[Failure, set[str]] = field(default_factory=lambda: {f: set() for f in Failure})

    def fail(self, failure: Failure, evidence: str) -> None:
        self.failures[failure].add(evidence)
