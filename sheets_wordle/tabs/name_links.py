"""Names on `Class`, each a link to its board. However they are cut to fit, no two look alike."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Style
from sheets_wordle.tabs import theme

NAME = Style(ink=theme.BLUE, bold=True, underline=True, align="LEFT", padding=0)
BUTTON = NAME._replace(fill=theme.SKY, align="CENTER", gap=True)
SMALL_NAME = NAME._replace(size=theme.SMALLEST_TYPE)
WIDTH = 336  # of the list of names, which with its margin is all that a phone shows
_BORDER = 4


class Link(NamedTuple):
    name: str
    tab_id: int


def cell(label: str, tab_id: int, style: Style, room: float) -> Cell:
    """In smaller type, if the label needs it."""
    if measure.width(label, style) > room - _BORDER:
        style = style._replace(size=SMALL_NAME.size)
    return Cell(label, style._replace(link=tab_id))


def buttons(links: Sequence[Link]) -> tuple[int, list[Cell]]:
    """How many go in a row, and the cells. Names that would look alike get a row each."""
    names = [link.name for link in links]
    across = 3 if are_distinct(names, WIDTH // 3) else 1
    room = WIDTH // across
    named = zip(labels(names, room), links, strict=True)
    return across, [cell(label, link.tab_id, BUTTON, room) for label, link in named]


def are_distinct(names: Sequence[str], room: float) -> bool:
    return len(set(labels(names, room))) == len(set(names))


def labels(names: Sequence[str], room: float) -> list[str]:
    return [_shortened(name, names, room - _BORDER) for name in names]


def _shortened(name: str, names: Sequence[str], room: float) -> str:
    """Cut at the end, unless that loses the word in which it differs from its nearest neighbour."""
    short = measure.cut(name, SMALL_NAME, room)
    if short == name:
        return name
    alike = max((_shared_start(name, other) for other in names if other != name), default=0)
    if alike < len(short) - 1 or alike == len(name):
        return short
    start = name.rfind(" ", 0, alike + 1) + 1
    ending = measure.cut(name[start:], SMALL_NAME, room * 0.65)
    if start + len(ending.rstrip(measure.ELLIPSIS)) <= alike:
        ending = measure.cut(name[alike:], SMALL_NAME, room * 0.65)
    return measure.cut(name, SMALL_NAME, room - measure.width(ending, SMALL_NAME)) + ending


def _shared_start(name: str, other: str) -> int:
    pairs = enumerate(zip(name, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(name), len(other)))
