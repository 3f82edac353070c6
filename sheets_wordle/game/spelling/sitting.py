"""One test: when it was set, its own copy of the questions, and the key that they are marked by.

Each list that is tested has a `Script`, so a class with groups has several. The questions in a
script never change. What the teacher decides afterwards is kept beside them as a `Ruling`, so the
original can always be shown and gone back to.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from sheets_wordle.game.messages import shortened
from sheets_wordle.words.categories import REVERSED, Question

NAMELESS = "The list of a child who has gone"


class PaperKind(StrEnum):
    DICTATION = "dictation"
    WRITTEN = "written"


@dataclass(frozen=True)
class Ruling:
    """The teacher's changes to the key of one question. With no arguments it changes nothing."""

    instead: tuple[str, ...] = ()  # the right answers, in place of those that were set
    also: tuple[str, ...] = ()
    counts: bool | None = None  # None leaves it to whether the group reached the question


class Origin(NamedTuple):
    """Where a script was set. A child who moves takes a copy along, and one key serves both."""

    class_id: str
    sitting: int
    script: int


@dataclass(frozen=True)
class Script:
    """The questions from one list. They are referred to by their place, which counts from 0."""

    category: str
    language: str
    direction: str  # the `Category.direction`
    questions: tuple[Question, ...]
    left_out: int = 0  # entries of the list that had no clue, in a written test
    sentences: Mapping[int, str] = field(default_factory=dict)  # to read aloud, in a dictation
    key: Mapping[int, Ruling] = field(default_factory=dict)
    reached: int | None = None  # how many were read out; None until someone has handed in
    copy_of: Origin | None = None

    @property
    def is_reversed(self) -> bool:
        return REVERSED in self.direction

    def ruling(self, place: int) -> Ruling:
        return self.key.get(place, Ruling())

    def spellings(self, place: int) -> tuple[str, ...]:
        """The question's forms, as the teacher has corrected them."""
        return self.ruling(place).instead or self.questions[place].forms

    def accepted(self, place: int) -> tuple[str, ...]:
        return *self.spellings(place), *self.ruling(place).also

    def corrected(self, place: int) -> Question:
        """What the question teaches. Narrowing it to one of its forms makes it no other word."""
        question = self.questions[place]
        spellings = self.spellings(place)
        if set(spellings) <= set(question.forms):
            return question
        return question._replace(forms=spellings)

    def was_reached(self, place: int) -> bool:
        return self.reached is None or place < self.reached

    def counts(self, place: int) -> bool:
        ruled = self.ruling(place).counts
        return self.was_reached(place) if ruled is None else ruled

    @property
    def counted(self) -> list[int]:
        return [place for place in range(len(self.questions)) if self.counts(place)]

    def with_ruling(self, place: int, ruling: Ruling) -> Self:
        key = {**self.key, place: ruling}
        return replace(self, key={at: each for at, each in key.items() if each != Ruling()})


@dataclass(frozen=True, kw_only=True)
class Sitting:
    number: int  # unique in its class, and higher for a later test
    kind: PaperKind
    category: str  # the class's list, of which a group may have its own version
    day: str
    set_at: float
    opened_at: float  # when a paper was last given out, which may be to a child who was away
    scripts: tuple[Script, ...] = ()
    by_row: bool = False  # no answer is moved, as in a written test
    reverse: bool = False
    is_over: bool = False  # for the class, though a child who was away may sit it later
    # While papers are open: the seconds of play since the latest answer, as of `counted_to`.
    quiet: float = 0
    counted_to: float = 0

    @property
    def title(self) -> str:
        kind = "written test" if self.kind is PaperKind.WRITTEN else "dictation"
        way = "reversed " if self.reverse else ""
        return f"{shortened(self.category, 100)} · {way}{kind} {self.day}"

    def origins(self, class_id: str) -> list[Origin]:
        """One for each script. `class_id` is that of the class which has this sitting."""
        return [
            script.copy_of or Origin(class_id, self.number, index)
            for index, script in enumerate(self.scripts)
        ]

    def renamed(self, names: Mapping[str, str]) -> Self:
        """`names` has each list's new name by its old one."""
        scripts = (
            replace(each, category=names.get(each.category, each.category)) for each in self.scripts
        )
        category = names.get(self.category, self.category)
        return replace(self, category=category, scripts=tuple(scripts))

    def with_script(self, index: int, script: Script) -> Self:
        return replace(self, scripts=(*self.scripts[:index], script, *self.scripts[index + 1 :]))


class Missed(NamedTuple):
    """A test that a child was away for, and may still sit."""

    sitting: int
    script: int
    title: str

    def renamed(self, names: Mapping[str, str]) -> Self:
        """As `Sitting.renamed`."""
        category, separator, rest = self.title.rpartition(" · ")
        return self._replace(title=names.get(category, category) + separator + rest)
