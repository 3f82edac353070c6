"""A run of spellings as a value, and how each thing that a child does changes it.

A word is asked for in a *visit*, which ends when it is spelt, or when the attempt after the last
try is wrong as well. `run_moves` decides whether what was typed is an attempt at all.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from sheets_wordle.game.base import BaseGame
from sheets_wordle.game.modes import MODES, Mode
from sheets_wordle.game.spelling.paper import Score
from sheets_wordle.game.spelling.prompts import blanked
from sheets_wordle.game.word_choice import Choice
from sheets_wordle.words.answers import judge
from sheets_wordle.words.categories import REVERSED, Question, Word, unpunctuated

_GAP = 3  # other words, before a missed one comes back
_MOST_RETURNS = 2


class Item(NamedTuple):
    """A question, as one run asks it."""

    text: str  # the form whose turn it is
    clue: str
    category: str
    forms: tuple[str, ...] = ()  # all of them, if there are several

    @property
    def question(self) -> Question:
        return Question(self.forms or (self.text,), self.clue)


class Outcome(StrEnum):
    RIGHT = "right"
    COPIED = "copied"  # right at once, but while the word was on show
    WRONG = "wrong"


class Visit(NamedTuple):
    """A visit that has ended."""

    item: int
    text: str  # the last attempt
    outcome: Outcome


class Tested(NamedTuple):
    """The paper that a run follows."""

    paper: int
    score: Score
    texts: tuple[str, ...]  # what she wrote for each of the run's items


class AfterPuzzle(NamedTuple):
    """The game that a child had before her homework. It has no values if she had not begun it."""

    number: int = 0
    round: int = 0
    was_finished: bool = False


@dataclass(frozen=True, kw_only=True)
class Run(BaseGame):
    """Questions are referred to by their place in `items`."""

    items: tuple[Item, ...]
    tries: int  # misses before the word is shown
    queue: tuple[int, ...]  # the present word first
    visits: tuple[Visit, ...] = ()
    tried: tuple[int, ...] = ()  # the word of each attempt so far
    known: frozenset[int] = frozenset()  # right at the first try, unaided
    written: tuple[str, ...] = ()  # in the present visit
    hinted: bool = False  # in the present visit
    showing: bool = False  # the word is uncovered
    tested: Tested | None = None  # if its words are her misses in a test
    cleared: bool = False  # its result, or its test's, has been taken off the board
    is_extra: bool = False  # the child has already finished one since the class began
    direction: str = ""  # the list's, if it is reversed
    picture: str = "cat"  # the key of the one that it uncovers
    after_puzzle: AfterPuzzle | None = None  # if it is homework, while the class plays Wordle

    @property
    def mode(self) -> Mode:
        return MODES["spell"]

    @property
    def begun(self) -> bool:
        return bool(self.tried)

    @property
    def shows_effort(self) -> bool:
        """The child has typed something, in this run or in the one before it."""
        return self.begun or self.misses > 0 or self.is_extra or self.tested is not None

    @property
    def present(self) -> int:
        return self.queue[0] if self.queue else self.visits[-1].item

    @property
    def item(self) -> Item:
        return self.items[self.present]

    @property
    def is_reversed(self) -> bool:
        return REVERSED in self.direction

    def clue_of(self, place: int) -> str:
        """The prompt. Without one, the word is shown."""
        item = self.items[place]
        if self.is_reversed:
            # With its answer blanked, "el hotel" would ask nothing.
            return item.clue
        return blanked(item.clue, item.question.forms, self.alphabet)

    def accepted(self, place: int) -> tuple[str, ...]:
        """Any form is right to a clue. A word that is shown is the one to spell."""
        item = self.items[place]
        if self.clue_of(place):
            return tuple(dict.fromkeys((item.text, *item.forms)))
        return (item.text,)

    def nearest(self, place: int, text: str) -> str:
        """The form that an attempt was aiming at."""
        forms = self.accepted(place)
        if len(forms) == 1 or not any(map(str.isalpha, text)):
            return forms[0]
        return judge(text, forms, self.alphabet.language).form

    @property
    def answer(self) -> Word:
        """The present word, in the form that the child is trying for."""
        form = self.nearest(self.present, self.written[-1] if self.written else "")
        letters = self.alphabet.letters(self.alphabet.bare(unpunctuated(form)))
        return Word(form, letters, self.item.clue)

    @property
    def clue(self) -> str:
        return self.clue_of(self.present)

    @property
    def of(self) -> int:
        return len(self.items)

    @property
    def done(self) -> int:
        return len({visit.item for visit in self.visits})

    @property
    def spelt(self) -> int:
        """The words that have been right, after however many tries."""
        return len({visit.item for visit in self.visits if visit.outcome is not Outcome.WRONG})

    @property
    def first_time(self) -> int:
        return len(self.known)

    @property
    def to_practise(self) -> list[str]:
        return [self.items[each].text for each in sorted(set(self.tried) - self.known)]

    @property
    def earlier_visits(self) -> list[Visit]:
        return [visit for visit in self.visits if visit.item == self.present]

    @property
    def is_just_marked(self) -> bool:
        """It follows a test, and nothing has been practised yet."""
        return self.tested is not None and not self.tried

    @property
    def is_last_try(self) -> bool:
        return len(self.written) >= self.tries

    @property
    def offers_outline(self) -> bool:
        """Otherwise the next help is the word itself."""
        return bool(self.clue) and not (self.hinted or self.is_last_try)

    @property
    def question(self) -> str:
        """It changes whenever the child is asked something new."""
        return f"{len(self.visits)}{'l' * self.is_last_try}"


def new_run(number: int, items: list[Item], choice: Choice, tries: int, now: float) -> Run:
    run = Run(
        number=number,
        category=choice.category.name,
        alphabet=choice.alphabet,
        moved_at=now,
        items=tuple(items),
        tries=tries,
        queue=tuple(range(len(items))),
        direction=choice.category.direction if choice.category.is_reversed else "",
    )
    return ask(run)


def ask(run: Run) -> Run:
    """Begin the next visit. A word with no clue is shown first, and then covered."""
    if not run.queue:
        return replace(run, showing=False)
    return replace(run, written=(), hinted=False, showing=not run.clue)


def write(run: Run, text: str, is_right: bool, on_show: bool) -> Run:
    """Take one attempt at the present word."""
    present = run.present
    is_fresh = not (run.written or run.hinted)
    is_unaided = is_right and is_fresh and not on_show
    after = replace(run, written=(*run.written, text), tried=(*run.tried, present), cleared=False)
    if is_unaided and not run.earlier_visits:
        after = replace(after, known=run.known | {present})
    if not (is_right or run.is_last_try):
        # The visit goes on. Before the last try, the word is shown.
        return replace(after, showing=run.showing or after.is_last_try)

    queue = run.queue[1:]
    if not is_unaided and len(run.earlier_visits) < _MOST_RETURNS:
        queue = (*queue[:_GAP], present, *queue[_GAP:])
    if not is_right:
        outcome = Outcome.WRONG
    elif is_fresh and on_show:
        outcome = Outcome.COPIED
    else:
        outcome = Outcome.RIGHT
    visits = (*run.visits, Visit(present, text, outcome))
    return ask(replace(after, queue=queue, visits=visits))


def help_with(run: Run) -> Run:
    """A clued word gives its outline, and then itself.

    A bare word is shown again. That is its prompt and no hint, so it costs a latecomer nothing.
    """
    return replace(run, hinted=True) if run.offers_outline else replace(run, showing=True)
