"""The `Class` tab in spell mode: how far the class has got together, and nothing of any child."""

from functools import cache
from typing import NamedTuple

from sheets_wordle.game import looks
from sheets_wordle.game.clues import RIGHT
from sheets_wordle.game.messages import say
from sheets_wordle.game.settings import Settings
from sheets_wordle.grid.picture import Cell, Frame, Picture, Style
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import stamp, theme

_COUNT = Area(1, 1, 1, 20)
_SQUARES = Area(2, 1, 5, 20)  # a hundred, so each is one per cent
_SIDE = 35  # as wide as a board in all, so a tablet shows every square


class TogetherView(NamedTuple):
    settings: Settings
    done: int
    of: int


def draw(shown: TogetherView) -> Picture:
    settings, language = shown.settings, shown.settings.language
    count = say("together", language, done=shown.done, of=shown.of)
    cells = {
        (0, 1): Cell(f"{say('class', language)} · {say('spelling', language)}"),
        _COUNT.corner: Cell(f"{count} ★" if shown.done == shown.of else count),
    }
    filled = Cell(style=Style(fill=looks.fill(RIGHT, settings), gap=True))
    # They fill from the bottom, like a jar. A phone shows only the left, and would see a full bar.
    squares = sorted(_SQUARES.places(), key=lambda place: (-place[0], place[1]))
    cells |= dict.fromkeys(squares[: len(squares) * shown.done // shown.of], filled)
    return Picture(_frame(), cells)


# Frames are compared by identity, so there must be only one.
@cache
def _frame() -> Frame:
    widths = (8, *[_SIDE] * _SQUARES.width, 8)
    heights = (32, 84, *[_SIDE] * _SQUARES.height, 17)
    styles = (
        (Area(0, 0, 1, len(widths)), theme.TITLE._replace(size=14)),
        (Area(*_COUNT.corner), Style(ink=theme.GREEN, size=26, bold=True, align="LEFT")),
        (_SQUARES, Style(fill=looks.EMPTY_TILE, gap=True)),
    )
    return stamp.stamped(Frame(widths, heights, styles, (_COUNT,)))
