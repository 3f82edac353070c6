"""The `Class` tab in spell mode: a link to each board, and a picture that all uncover together.

It says nothing of any one child. The names come first and fit a phone, and the picture beside
them fills a projector.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.messages import among_friends, say
from sheets_wordle.game.pictures import Size, gallery
from sheets_wordle.game.pictures.mural import Mural
from sheets_wordle.game.settings import Settings
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Frame, Picture, Style
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import name_links, stamp, theme, uncovering
from sheets_wordle.tabs.name_links import Link

_SIDE, _MARGIN = 24, 8
_TITLE = Area(0, 1, 1, 3)
_COUNT = Area(1, 1, 3, 3)
_HOW = Area(4, 1, 1, 3)
_FIRST_NAME = 5
_PICTURE = Area(1, 5, 20, 32)
_COUNT_STYLE = Style(ink=theme.GREEN, size=18, bold=True, align="LEFT", wrap=True, padding=0)


class TogetherView(NamedTuple):
    settings: Settings
    done: int
    of: int
    links: tuple[Link, ...] = ()
    mural: Mural | None = None
    is_friends: bool = False


def draw(shown: TogetherView) -> Picture:
    language = shown.settings.language
    across, buttons = name_links.buttons(shown.links)
    frame = _frame(ceil(len(buttons) / across), across)
    everyone = say(among_friends("class") if shown.is_friends else "class", language)
    count = say("together", language, done=shown.done, of=shown.of)
    if shown.done == shown.of:
        count += " ★"
    fitting = measure.largest(count, _COUNT_STYLE, frame.size_of(_COUNT), theme.SMALLEST_TYPE)
    cells = {
        _TITLE.corner: Cell(f"{everyone} · {say('spelling', language)}"),
        _COUNT.corner: Cell(count, fitting),
        _HOW.corner: Cell(say("find_board", language)),
    }
    for number, button in enumerate(buttons):
        cells[_FIRST_NAME + number // across, 1 + number % across] = button
    if mural := shown.mural:
        picture = gallery(Size.LARGE)[mural.key]
        cells |= uncovering.cells(picture, mural.uncovered, mural.pieces, _PICTURE)
    return Picture(frame, cells)


# Frames are compared by identity, so this cache is not for speed.
@lru_cache(maxsize=32)
def _frame(rows_of_names: int, across: int) -> Frame:
    names = Area(_FIRST_NAME, 1, rows_of_names, 3)
    widths = (_MARGIN, *[name_links.WIDTH // 3] * 3, *[_SIDE] * (1 + _PICTURE.width))
    heights = (32, *[_SIDE] * max(_PICTURE.bottom, names.bottom))
    styles = (
        (Area(0, 0, 1, len(widths)), theme.TITLE),
        (Area(*_HOW.corner), theme.QUIET._replace(spill=True, padding=0)),
    )
    merges = [_TITLE, _COUNT]
    if across == 1:
        merges += (Area(row, names.left, 1, names.width) for row in range(names.top, names.bottom))
    return stamp.stamped(Frame(widths, heights, styles, tuple(merges)))
