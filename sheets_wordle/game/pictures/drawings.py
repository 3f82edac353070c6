"""The pictures that there are, and which of them comes next."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from random import Random

_FILE = Path(__file__).with_name("pictures.toml")
_BACKGROUND_LETTER = "."


class Size(StrEnum):
    SMALL = "small"  # for one child
    LARGE = "large"  # for a whole class


@dataclass(frozen=True)
class Picture:
    key: str  # never changes, so it may be stored
    emoji: str  # stands for the picture in a collection
    rows: tuple[tuple[str, ...], ...]  # of colours, as "#rrggbb"

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


@cache
def gallery(size: Size) -> Mapping[str, Picture]:
    """Every picture of this size, by key. They all have the same width and height."""
    data = tomllib.loads(_FILE.read_text("utf-8"))
    palette = data["palette"]
    colours = {paint["letter"]: paint["colour"] for paint in palette.values()}
    pictures = {}
    for key, drawing in data[size].items():
        background = palette[drawing["background"]]["colour"]
        rows = _painted(drawing["rows"], colours | {_BACKGROUND_LETTER: background})
        pictures[key] = Picture(key, drawing["emoji"], rows)
    return pictures


def _painted(letters: str, colours: Mapping[str, str]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(colours[letter] for letter in line) for line in letters.split())


def next_picture(size: Size, collected: Iterable[str], rng: Random) -> Picture:
    """One of the pictures collected least often, and so a new one while there is one.

    `collected` has a key for each time that a picture was finished. Unknown keys are passed over.
    """
    pictures = gallery(size)
    times = Counter(collected)
    fewest = min(times[key] for key in pictures)
    return rng.choice([picture for key, picture in pictures.items() if times[key] == fewest])
