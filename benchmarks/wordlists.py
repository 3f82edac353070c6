"""Categories of any size, drawn with a seed from pyspellchecker's dictionaries."""

from functools import cache
from random import Random

from spellchecker import SpellChecker

from sheets_wordle.cli import misspelling
from sheets_wordle.words import blocklist

Columns = dict[str, list[str]]  # words, by their category's name

CATEGORY = "Five letters"
SPELLING_LIST = "Spellings"
SPELLINGS = [word.text for word in misspelling.spellings().words]
LARGEST_CATEGORY = 50_000


@cache
def five_letters() -> list[str]:
    """As many as the original Wordle has answers."""
    words = [
        word
        for word in _english()
        if len(word) == 5 and not blocklist.is_blocked(word, "en", frozenset(), frozenset())
    ]
    return Random(0).sample(words, 2315)


def columns(total: int = 0, seed: int = 0) -> Columns:
    """The five-letter category, then as many others as bring the words up to the total."""
    rng, found = Random(seed), {CATEGORY: five_letters()}
    while (left := total - sum(map(len, found.values()))) > 0:
        found[f"List {len(found)}"] = rng.sample(_english(), min(left, LARGEST_CATEGORY))
    return found


def spellings() -> Columns:
    """Each clue is its word backwards, so that a simulated child needs only her board."""
    return {SPELLING_LIST: SPELLINGS, f"{SPELLING_LIST} clue": [word[::-1] for word in SPELLINGS]}


def numbered(total: int, seed: int) -> Columns:
    return {
        name: [f"{number}. {word}" for number, word in enumerate(words, start=1)]
        for name, words in columns(total, seed).items()
    }


def spanish(total: int, seed: int) -> Columns:
    """Each word has an article, though seldom the right one."""
    rng, words = Random(seed), sorted(filter(str.isalpha, SpellChecker("es").word_frequency))
    return {
        f"Lista {number} (es)": [
            f"{rng.choice(('el', 'la'))} {word}" for word in rng.sample(words, LARGEST_CATEGORY)
        ]
        for number in range(1, 1 + total // LARGEST_CATEGORY)
    }


@cache
def _english() -> list[str]:
    words = SpellChecker("en").word_frequency.dictionary
    return sorted(word for word in words if word.isascii() and word.isalpha() and len(word) <= 15)
