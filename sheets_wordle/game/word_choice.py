"""From the settings to the words that a game may have."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.game.settings import Settings
from sheets_wordle.prose import count_of
from sheets_wordle.words.categories import Category, Word
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.starters import JUNIOR
from sheets_wordle.words.vocabulary import Vocabulary

# With fewer, a junior class would be copying from each other's boards.
FEWEST_JUNIOR_WORDS = 8


class Choice(NamedTuple):
    category: Category
    alphabet: Alphabet
    words: Sequence[Word]


def choose(settings: Settings, vocabulary: Vocabulary) -> Choice:
    """The words that the settings allow. It is a `Problem` if there are none."""
    category = vocabulary.category(settings.category or (JUNIOR if settings.junior else ""))
    alphabet = Alphabet(category.language, settings.strict_accents)
    lengths = vocabulary.lengths(category.name)
    length = settings.length
    if length and length not in lengths:
        raise Problem(
            f"No word in {category.name} has {count_of(length, 'letter')}.",
            f"Choose a length of {', '.join(map(str, lengths))} or any, or another category.",
        )
    if length or not settings.junior:
        return Choice(category, alphabet, vocabulary.pool(category.name, alphabet, length))
    shortest: tuple[Word, ...] = ()
    for each in lengths:
        if len(shortest) < FEWEST_JUNIOR_WORDS:
            shortest += vocabulary.pool(category.name, alphabet, each)
    return Choice(category, alphabet, shortest)


def choose_nearest(
    settings: Settings, vocabulary: Vocabulary, preferred: Sequence[str] = ()
) -> Choice:
    """A child who asks for a game gets one, even if the lists have changed under the settings.

    It is from the first category that exists: one of those preferred, the settings' own, or
    the default. The length counts only if that category has such words.
    """
    wanted = (*preferred, settings.category)
    name = next((each for each in wanted if each and vocabulary.find(each)), "")
    with suppress(Problem):
        return choose(replace(settings, category=name), vocabulary)
    return choose(replace(settings, category=name, length=None), vocabulary)
