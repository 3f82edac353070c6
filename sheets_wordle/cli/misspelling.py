"""A week's spellings for the demo, and how its simulated children get words wrong."""

import re
from random import Random

from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.categories import Category

# Model-written. The last three have no clue, to show look, cover, write.
_LIST = (
    ("Spellings", "Spellings clue"),
    ("because", "I took my coat because it was raining."),
    ("friend", "Someone you like to play with is your friend."),
    ("happy", "😀 Not sad"),
    ("school", "🏫"),
    ("people", "One person, two people."),
    ("February", "The month after January"),
    ("island", "🏝️ Land with sea all round it"),
    ("until", ""),
    ("said", ""),
    ("beautiful", ""),
)
# What is written, and what a child might write for it. The first that fits is the commonest.
_SLIPS = (
    (r"([aeiou])([aeiou])", r"\2\1"),
    (r"(\w)\1", r"\1"),
    (r"(?<=[aeiou])([lst])$", r"\1\1"),
    (r"(?<=[^aeiou\W])[hr]|s(?=l)", ""),
    (r"[aeiou]([aeiou])", r"\1"),
    (r"(?<=\w\w)e$", ""),
    (r"[aiou](?=[^aeiou]*$)", "e"),
    (r"c(?=[aou])", "k"),
)


def spellings() -> Category:
    return read_words(_LIST).categories[0]


def misspelt(word: str, rng: Random) -> str:
    slips = (re.sub(pattern, slip, word, count=1) for pattern, slip in _SLIPS)
    wrong = [each for each in slips if each != word] or [word + word[-1]]
    return rng.choices(wrong, [1 / rank for rank in range(1, len(wrong) + 1)])[0]
