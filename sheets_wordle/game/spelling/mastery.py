"""How well a child knows each question, and so which questions her next run has.

It all follows from the attempts, through `after`. The store keeps the running total. A question's
history is kept under its first form. Until it has one there, it inherits the best that any of its
forms has earned, so nothing is lost when cansado becomes cansado/a.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple

from sheets_wordle.game.context import Context
from sheets_wordle.game.settings import LONGEST_RUN, Settings
from sheets_wordle.game.spelling.run import Item
from sheets_wordle.game.standings import SECURE_DAYS, Standing
from sheets_wordle.game.word_choice import Choice
from sheets_wordle.words.categories import Category, Question, unpunctuated
from sheets_wordle.words.vocabulary import Vocabulary

USUAL_RUN = 10
MOST_EARLIER = 3
_NEW_WORD_EVERY = 4  # places in a run
_ALIKE = 0.75
_A_SCHOOL_DAY = 8 * 3600  # seconds
_A_LISTS_LIFE = 5 * 86_400  # seconds, from Monday to Friday


class Aid(StrEnum):
    NONE = ""
    HINT = "hint"
    SHOWN = "shown"  # it was read while the word was on show


class Attempt(NamedTuple):
    child: int
    game: int
    at: float
    day: str
    language: str  # the `Category.direction`
    category: str
    word: str  # the `Question.key`
    text: str  # empty for a word that was skipped
    is_right: bool
    number: int  # 1 for the run's first attempt at this word
    aid: Aid
    dictation: bool  # it is the answer on a paper, in a test of either kind
    clue: str = ""
    form: str = ""  # the one that was shown, or else the nearest to the text
    forms: tuple[str, ...] = ()

    @property
    def counts(self) -> bool:
        return self.is_right and self.number == 1 and self.aid is Aid.NONE


Standings = Mapping[str, Standing]  # by word, in one direction


def standing_of(forms: Sequence[str], known: Standings) -> Standing | None:
    """The standing of the question that has these forms, or None if she has met none of them."""
    own = known.get(unpunctuated(forms[0]))
    if own and own.forms:
        return own
    met = filter(None, map(known.get, map(unpunctuated, forms)))
    return max(met, key=lambda each: (each.days, each.tried_at), default=None)


def after(before: Standing | None, attempt: Attempt) -> Standing:
    """A question's standing after one more attempt at it."""
    standing = before or Standing(
        language=attempt.language,
        word=attempt.word,
        category=attempt.category,
        clue=attempt.clue,
        days=0,
        last_day="",
        missed=False,
        met_at=attempt.at,
        tried_at=attempt.at,
    )
    standing = standing._replace(
        word=attempt.word,
        category=attempt.category,
        clue=attempt.clue,
        tried_at=attempt.at,
        form=attempt.form,
        forms=attempt.forms,
    )
    if not attempt.is_right:
        return standing._replace(days=0, missed=True)
    is_new_day = standing.days == 0 or attempt.day != standing.last_day
    if attempt.counts and is_new_day:
        days = min(standing.days + 1, SECURE_DAYS)
        return standing._replace(days=days, last_day=attempt.day, missed=False)
    return standing


def updated(known: Standings, attempts: Iterable[Attempt]) -> Standings:
    """The attempts are one child's, in one direction."""
    result = dict(known)
    for attempt in attempts:
        before = standing_of(attempt.forms or (attempt.word,), result)
        result[attempt.word] = after(before, attempt)
    return result


def need(standing: Standing) -> tuple[int, bool, float]:
    """The least secure first. Among equals, the word that has waited longest."""
    return standing.days, not standing.missed, standing.tried_at


def plan(choice: Choice, settings: Settings, known: Standings, context: Context) -> list[Item]:
    """A run: a few insecure questions from earlier lists, and then this list's least secure.

    The earlier ones are extra, unless the teacher has said how long a run is.
    """
    category = choice.category
    size = settings.run or USUAL_RUN
    candidates = _earlier(category, known, context.vocabulary)
    earlier = list(islice(candidates, min(MOST_EARLIER, size - 1)))
    met = _met(choice, known, context.vocabulary)
    places = settings.run - len(earlier) if settings.run else USUAL_RUN
    chosen = _least_secure(choice.questions, met, places, context.rng)
    return [*earlier, *(_item(each, category.name, met.get(each)) for each in chosen)]


def _item(question: Question, category: str, standing: Standing | None) -> Item:
    """The forms take turns, so this is the one after the form that she last spelt."""
    forms = question.forms
    if len(forms) == 1:
        return Item(forms[0], question.clue, category)
    turn = 0
    if standing and standing.form in forms:
        turn = (forms.index(standing.form) + 1) % len(forms)
    return Item(forms[turn], question.clue, category, forms)


def _met(choice: Choice, known: Standings, vocabulary: Vocabulary) -> dict[Question, Standing]:
    listed = vocabulary.by_form(choice.category)
    # A list may be very long, so most of it is ruled out by a quick look.
    touched = {form for word in known if word in listed for form in listed[word].forms}
    likely = (each for each in choice.questions if not touched.isdisjoint(each.forms))
    return {each: standing for each in likely if (standing := standing_of(each.forms, known))}


def _least_secure(
    questions: Sequence[Question], met: Mapping[Question, Standing], places: int, rng: Random
) -> list[Question]:
    by_need = sorted(met, key=lambda each: need(met[each]))
    weak = [each for each in by_need if not met[each].days]
    stronger = [each for each in by_need if met[each].days]
    # A sample of this size has enough new questions to fill the run, if the list has.
    sample = rng.sample(questions, min(len(questions), len(met) + places))
    new = [each for each in sample if each not in met]
    # A few places are kept for new ones, or a child who misses many would never meet the rest.
    for_weak = places - min(len(new), places // _NEW_WORD_EVERY)
    return [*weak[:for_weak], *new, *weak[for_weak:], *stronger][:places]


def _earlier(present: Category, known: Standings, vocabulary: Vocabulary) -> Iterator[Item]:
    """The insecure questions that are not on the present list, the least secure first."""
    on_list = vocabulary.by_form(present)
    # The question that a form was last asked in speaks for it.
    by_age = sorted(known.values(), key=lambda each: each.tried_at)
    heirs = {unpunctuated(form): each for each in by_age for form in each.forms}
    insecure = (each for each in known.values() if not (each.is_secure or each.word in on_list))
    for standing in sorted(insecure, key=need):
        category = vocabulary.find(standing.category, present.is_reversed)
        listed = vocabulary.by_form(category) if category else {}
        if question := listed.get(standing.word):
            is_due = standing_of(question.forms, known) is standing
        else:
            question = Question(standing.forms or (standing.word,), standing.clue)
            is_due = heirs.get(standing.word, standing) is standing and not (
                _was_withdrawn(standing, listed, known)
                or vocabulary.is_blocked(standing.word, present.language)
            )
        if is_due and not any(unpunctuated(form) in on_list for form in question.forms):
            yield _item(question, standing.category, standing)


def _was_withdrawn(gone: Standing, listed: Mapping[str, Question], known: Standings) -> bool:
    """Whether the teacher took out or corrected this word, and did not just replace its list.

    A list that she has pasted over is still worth practising. Her own typing error is not. A new
    list may carry a few words over, so it is the same list only if most of that day's are there.
    """
    start = gone.met_at - _A_SCHOOL_DAY
    end = gone.met_at + _A_LISTS_LIFE
    around = (each for each in known.values() if start < each.met_at <= end)
    others = [each for each in around if each.category == gone.category and each.word != gone.word]
    that_day = [each.word for each in others if each.met_at < gone.met_at + _A_SCHOOL_DAY]
    if sum(word in listed for word in that_day) > len(that_day) / 2:
        return True
    later = [each.word for each in others if each.met_at > gone.tried_at]
    return bool(get_close_matches(gone.word, [*islice(listed, LONGEST_RUN), *later], 1, _ALIKE))
