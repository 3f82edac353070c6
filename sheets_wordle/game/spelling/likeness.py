"""Telling a try at a word, however poor, from an entry that is nothing like it.

A try shares most of the word's letters in order, as "becuase" does, or most of its consonant
sounds, as "bcoz" does. Anything else may be a message, since a classmate can type on a board.
This decides no mark: an entry that is nothing like the word is a miss like any other.
"""

import re
from collections.abc import Iterable
from unicodedata import combining, normalize

from rapidfuzz.distance import LCSseq

# A try has more than this share of the longer of the two.
_OF_THE_LETTERS = 0.5
_OF_THE_SOUNDS = 0.6
# Spellings that children use for one another, in the order in which they are applied.
_SOUNDS = (
    (r"ph|(?<=[ao]u)gh$|th|v", "f"),
    (r"^k(?=n)|gh", ""),
    (r"t(?=ion)|c(?=[eiy])|z", "s"),
    (r"x", "ks"),
    (r"[cq]", "k"),
    (r"d?j|dg", "g"),
    (r"[aeiouyhw']", ""),
    (r"(.)\1+", r"\1"),
)


def is_nothing_like(entry: str, forms: Iterable[str]) -> bool:
    """Whether the entry is no try at any of a question's forms."""
    return not any(_is_a_try(_plain(entry), _plain(form)) for form in forms)


def _is_a_try(entry: str, word: str) -> bool:
    if LCSseq.normalized_similarity(entry, word) > _OF_THE_LETTERS:
        return True
    return LCSseq.normalized_similarity(_sounds(entry), _sounds(word)) > _OF_THE_SOUNDS


def _plain(text: str) -> str:
    return "".join(sign for sign in normalize("NFKD", text.casefold()) if not combining(sign))


def _sounds(text: str) -> str:
    for spelling, sound in _SOUNDS:
        text = re.sub(spelling, sound, text)
    return text
