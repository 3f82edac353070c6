"""How well a child knows each word, and so which words their next run has.

It all follows from the attempts, through `after`. The store keeps the running total.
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
from sheets_wordle.words.categories import Category, Word
from sheets_wordle.words.vocabulary import Vocabulary

USUAL_RUN = 10
MOST_EARLIER = 3
_NEW_WORD_EVERY = 4  # places in a run
_A_WEEKS_LIST = 20  # words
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
    language: str
    category: str
    word: str
    text: str  # empty for a word that was skipped
    is_right: bool
    number: int  # 1 for the run's first attempt at this word
    aid: Aid
    dictation: bool
    clue: str = ""

    @property
    def counts(self) -> bool:
        return self.is_right and self.number == 1 and self.aid is Aid.NONE


Standings = Mapping[str, Standing]  # by word, in one language


def after(before: Standing | None, attempt: Attempt) -> Standing:
    """A word's standing after one more attempt at it."""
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
    standing = standing._replace(category=attempt.category, clue=attempt.clue, tried_at=attempt.at)
    if not attempt.is_right:
        return standing._replace(days=0, missed=True)
    is_new_day = standing.days == 0 or attempt.day != standing.last_day
    if attempt.counts and is_new_day:
        days = min(standing.days + 1, SECURE_DAYS)
        return standing._replace(days=days, last_day=attempt.day, missed=False)
    return standing


def updated(known: Standings, attempts: Iterable[Attempt]) -> Standings:
    """The attempts are one child's, in one language."""
    result = dict(known)
    for attempt in attempts:
        result[attempt.word] = after(result.get(attempt.word), attempt)
    return result


def need(standing: Standing) -> tuple[int, bool, float]:
    """The least secure first. Among equals, the word that has waited longest."""
    return standing.days, not standing.missed, standing.tried_at


def plan(choice: Choice, settings: Settings, known: Standings, context: Context) -> list[Item]:
    """A run: a few insecure words from earlier lists, and then the least secure of this list."""
    category = choice.category
    size = settings.run or USUAL_RUN
    candidates = _earlier(category, known, context.vocabulary)
    earlier = list(islice(candidates, min(MOST_EARLIER, size - 1)))
    chosen = _least_secure(_words(choice, settings), size - len(earlier), known, context.rng)
    return [*earlier, *(Item(word.text, word.clue, category.name) for word in chosen)]


def _words(choice: Choice, settings: Settings) -> Sequence[Word]:
    """The whole list, unless the settings narrow it.

    A choice is made for Wordle, so it has only one of “its” and “it's”. And Junior must not cut a
    week's list short.
    """
    words = choice.category.words
    is_narrowed = settings.length or (settings.junior and len(words) > _A_WEEKS_LIST)
    return choice.words if is_narrowed else words


def _least_secure(words: Sequence[Word], places: int, known: Standings, rng: Random) -> list[Word]:
    met = [word for word in words if word.text in known]
    met.sort(key=lambda word: need(known[word.text]))
    weak = [word for word in met if not known[word.text].days]
    stronger = [word for word in met if known[word.text].days]
    # A sample of this size has enough new words to fill the run, if the list has.
    sample = rng.sample(words, min(len(words), len(met) + places))
    new = [word for word in sample if word.text not in known]
    # A few places are kept for new words, or a child who misses many would never meet the rest.
    for_weak = places - min(len(new), places // _NEW_WORD_EVERY)
    return [*weak[:for_weak], *new, *weak[for_weak:], *stronger][:places]


def _earlier(present: Category, known: Standings, vocabulary: Vocabulary) -> Iterator[Item]:
    """The insecure words that are not on the present list, the least secure first."""
    on_list = _by_text(present)
    insecure = (each for each in known.values() if not (each.is_secure or each.word in on_list))
    for standing in sorted(insecure, key=need):
        category = vocabulary.find(standing.category)
        listed = _by_text(category) if category else {}
        if word := listed.get(standing.word):
            yield Item(word.text, word.clue, standing.category)
        elif not (
            _was_withdrawn(standing, listed, known)
            or vocabulary.is_blocked(standing.word, present.language)
        ):
            yield Item(standing.word, standing.clue, standing.category)


def _was_withdrawn(gone: Standing, listed: Mapping[str, Word], known: Standings) -> bool:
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


def _by_text(category: Category) -> dict[str, Word]:
    return {word.text: word for word in category.words}
