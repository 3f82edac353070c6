"""From the settings to the words or the questions that a game may have."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

from sheets_wordle.errors import Problem
from sheets_wordle.game.settings import Settings
from sheets_wordle.prose import count_of
from sheets_wordle.words.categories import Category, Question, Word
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.starters import JUNIOR
from sheets_wordle.words.vocabulary import Vocabulary

# With fewer, a junior class would be copying from each other's boards.
FEWEST_JUNIOR_WORDS = 8
# Junior must not cut a week's spellings short.
_A_WEEKS_LIST = 20

_Entry = TypeVar("_Entry", Word, Question)


class Choice(NamedTuple):
    category: Category  # the whole list, which is already reversed if the settings say so
    alphabet: Alphabet
    words: Sequence[Word] = ()  # for Wordle
    questions: Sequence[Question] = ()  # for practice, where entries with one clue are one


def choose(settings: Settings, vocabulary: Vocabulary) -> Choice:
    """What the settings allow. It is a `Problem` if that is nothing."""
    name = settings.category or (JUNIOR if settings.junior else "")
    if not settings.spelling:
        return _for_wordle(vocabulary.category(name), settings, vocabulary)
    category = vocabulary.spelling_list(name)
    if settings.is_reversed:
        category = vocabulary.reversed(category)
    return _for_spelling(category, settings, vocabulary)


def _for_wordle(category: Category, settings: Settings, vocabulary: Vocabulary) -> Choice:
    alphabet = Alphabet(category.language, settings.strict_accents)

    def of_length(length: int | None) -> tuple[Word, ...]:
        return vocabulary.pool(category.name, alphabet, length)

    words = _narrowed(of_length, category, settings.length, settings.junior, vocabulary)
    return Choice(category, alphabet, words=words)


def _for_spelling(category: Category, settings: Settings, vocabulary: Vocabulary) -> Choice:
    def of_length(length: int | None) -> tuple[Question, ...]:
        return vocabulary.asked(category, length)

    shortest = settings.junior and len(of_length(None)) > _A_WEEKS_LIST
    questions = _narrowed(of_length, category, settings.length, shortest, vocabulary)
    alphabet = Alphabet(category.language, settings.strict_accents)
    return Choice(category, alphabet, questions=questions)


def _narrowed(
    of_length: Callable[[int | None], tuple[_Entry, ...]],
    category: Category,
    length: int | None,
    shortest: bool,
    vocabulary: Vocabulary,
) -> tuple[_Entry, ...]:
    """The entries of one length, or the few shortest, or all."""
    lengths = vocabulary.lengths(category)
    if length and length not in lengths:
        choices = f"{', '.join(map(str, lengths))} or any" if lengths else "any"
        raise Problem(
            f"No word in {category.name} has {count_of(length, 'letter')}.",
            f"Choose a length of {choices}, or another category.",
        )
    if length or not (shortest and lengths):
        return of_length(length)
    entries: dict[_Entry, None] = {}
    for each in lengths:
        if len(entries) < FEWEST_JUNIOR_WORDS:
            entries |= dict.fromkeys(of_length(each))
    return tuple(entries)


def choose_nearest(
    settings: Settings, vocabulary: Vocabulary, preferred: Sequence[str] = ()
) -> Choice:
    """A child who asks for a game gets one, even if the lists have changed under the settings.

    It is from the first category that can be played: one of those preferred, the settings' own, or
    the default. Length and Reverse count only if they suit that category.
    """
    plain = replace(settings, length=None, reverse=False)
    names = [name for name in (*preferred, settings.category) if name and vocabulary.find(name)]
    for name in (*names, ""):
        for each in (settings, replace(settings, length=None), plain):
            with suppress(Problem):
                return choose(replace(each, category=name), vocabulary)
    return choose(replace(plain, category="", junior=False), vocabulary)
