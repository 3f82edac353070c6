"""Marking a spelling: an attempt of any length, lined up with the word by the fewest edits.

An edit is a wrong, extra or missing letter, or two neighbours swapped. Wordle's clues go by
position, so there one missing letter would make the rest of the attempt look wrong.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from sheets_wordle.words.letters import Alphabet, Sign

# An attempt is cut off this many tiles past the word's length, which bounds the work.
MOST_EXTRA = 20

# Each cost only settles ties in the one above it. Among alignments with the fewest edits, a teacher
# credits as many letters as she can, and takes a wrong vowel for a try at a vowel.
_EDIT = 1_000_000
_LETTER_LOST = 10_000
_UNLIKE = 100
_ACCENT = 1

_VOWELS = frozenset("aeiouyæаеиоуыэюяіαεηιουω")


class Mark(StrEnum):
    """The values are the codes that scripts see."""

    RIGHT = "G"
    NEAR = "Y"  # swapped with its neighbour, or wrongly accented
    WRONG = "B"  # or extra
    MISSING = "_"


class Tile(NamedTuple):
    text: str  # as typed, and empty if missing, so that a tile never shows a letter of the word
    mark: Mark


class _Step(NamedTuple):
    """Tiles for the next signs of the attempt, and how many signs of each side they use up."""

    tiles: tuple[Tile, ...]
    tried: int
    wanted: int
    cost: int


def is_right(attempt: str, word: str, alphabet: Alphabet) -> bool:
    """Whether every tile would be right."""
    tried = alphabet.spelling(attempt)
    wanted = alphabet.spelling(word)
    return [sign.spelled for sign in tried] == [sign.spelled for sign in wanted]


def align(attempt: str, word: str, alphabet: Alphabet) -> tuple[Tile, ...]:
    """A tile for each sign of the attempt, and one for each sign of the word that it leaves out."""
    wanted = alphabet.spelling(word)
    tried = alphabet.spelling(attempt)[: len(wanted) + MOST_EXTRA]
    # The same start needs no search, and most attempts have a long one.
    start = 0
    while start < min(len(tried), len(wanted)) and tried[start].spelled == wanted[start].spelled:
        start += 1
    right = (Tile(sign.typed, Mark.RIGHT) for sign in tried[:start])
    return (*right, *_cheapest(tried[start:], wanted[start:]))


def _cheapest(tried: Sequence[Sign], wanted: Sequence[Sign]) -> tuple[Tile, ...]:
    # For each pair of places, the cost and the tiles of the best way from there to the end.
    best: dict[tuple[int, int], tuple[int, tuple[Tile, ...]]] = {}
    for i in range(len(tried), -1, -1):
        for j in range(len(wanted), -1, -1):
            ways = []
            for step in _steps(tried[i : i + 2], wanted[j : j + 2]):
                cost, tiles = best[i + step.tried, j + step.wanted]
                ways.append((step.cost + cost, step.tiles + tiles))
            best[i, j] = min(ways, key=lambda way: way[0], default=(0, ()))
    return best[0, 0][1]


def _steps(tried: Sequence[Sign], wanted: Sequence[Sign]) -> Iterator[_Step]:
    """What may come next. The first wins a tie, so gaps and extra tiles fall as late as can be."""
    if tried and wanted:
        yield _paired(tried[0], wanted[0])
    if len(tried) == len(wanted) == 2 and _is_swap(tried, wanted):
        yield _Step(
            tuple(Tile(sign.typed, Mark.NEAR) for sign in tried), 2, 2, _EDIT + _LETTER_LOST
        )
    if tried:
        yield _Step((Tile(tried[0].typed, Mark.WRONG),), 1, 0, _EDIT)
    if wanted:
        yield _Step((Tile("", Mark.MISSING),), 0, 1, _EDIT + _LETTER_LOST)


def _paired(tried: Sign, wanted: Sign) -> _Step:
    if tried.spelled == wanted.spelled:
        mark, cost = Mark.RIGHT, 0
    elif tried.plain == wanted.plain:
        mark, cost = Mark.NEAR, _ACCENT
    else:
        mark, cost = Mark.WRONG, _EDIT + _LETTER_LOST + _UNLIKE * (_kind(tried) != _kind(wanted))
    return _Step((Tile(tried.typed, mark),), 1, 1, cost)


def _is_swap(tried: Sequence[Sign], wanted: Sequence[Sign]) -> bool:
    return (tried[0].plain, tried[1].plain) == (wanted[1].plain, wanted[0].plain)


def _kind(sign: Sign) -> tuple[bool, bool]:
    """Equal for two vowels, two consonants, or two signs that are not letters."""
    return sign.plain.isalpha(), sign.plain in _VOWELS
