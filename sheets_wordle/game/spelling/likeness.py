"""Telling a try at a word, however poor, from an entry that is nothing like it.

A try shares most of the word's letters in order, as "becuase" does, or its first consonant sound
and most of the rest, as "bcoz" does. Anything else may be a message, since a classmate can type on
a board.

This decides no mark: an entry that is nothing like the word is a miss like any other.
"""

import re
from collections.abc import Iterable
from unicodedata import combining, normalize

from rapidfuzz.distance import LCSseq

_OF_THE_SOUNDS = 0.6  # of the longer of the two
_MOST_EXTRA_LETTERS = 2  # in a try that only sounds right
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
    shared = LCSseq.similarity(entry, word)
    if shared > len(entry) / 2 and shared >= len(word) / 2:
        return True
    heard = _sounds(entry)
    spoken = _sounds(word)
    if heard[:1] != spoken[:1] or len(entry) > len(word) + _MOST_EXTRA_LETTERS:
        return False
    return LCSseq.normalized_similarity(heard, spoken) > _OF_THE_SOUNDS


def _plain(text: str) -> str:
    return "".join(sign for sign in normalize("NFKD", text.casefold()) if not combining(sign))


def _sounds(text: str) -> str:
    for spelling, sound in _SOUNDS:
        text = re.sub(spelling, sound, text)
    return text
