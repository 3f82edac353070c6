"""What every view of `Results` has: a title, the dropdown under it, and then rows of its own."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import stamp, theme

CHOICE = "list"
LINE = 21  # pixels
SMALLEST = 7  # points

PROSE = Style(align="LEFT", wrap=True, left_to_right=True)
QUIET = PROSE._replace(ink=theme.GREY, size=9)
URGENT = PROSE._replace(bold=True, ink=theme.RED)
HEADING = Style(align="LEFT", spill=True, bold=True, ink=theme.GREEN, fill=theme.HEADING, size=11)
RULED = Style(align="CENTER", outline="#d0d5d0", padding=1)
NAME = RULED._replace(align="LEFT", padding=None)
COLUMN = RULED._replace(bold=True, fill=theme.HEADING)
SUMMARY = RULED._replace(fill=theme.PANEL)

# From what needs her attention to what is secure.
RED, AMBER, PALE_GREEN, GREEN, DEEP_GREEN = "#f9d3cf", "#fdf0c8", "#e6f4e1", "#bfe3b6", "#86c97c"

_DROPDOWN_WIDTH = 360


class Head(NamedTuple):
    title: str
    choices: tuple[str, ...]
    chosen: str


def line(text: str, style: Style, room: int) -> Cell:
    """The text on one line, in smaller type if need be, and else cut short."""
    return measure.one_line(shortened(text, 400), style, (room, 2 * LINE), SMALLEST)


class Page:
    """A picture that is filled from the top down."""

    def __init__(self, head: Head, subject: str, widths: Sequence[int]) -> None:
        self.widths = tuple(widths)
        self.cells: dict[Place, Cell] = {}
        self._heights: list[int] = []
        self._merges: list[Area] = []
        self._styles: list[tuple[Area, Style]] = []

        self.banner(f"{head.title} · {subject}", theme.TITLE, 30)
        # The dropdown is B2 in every view, so that it stays under her pointer.
        row = self.add_row(28)
        across = next(n for n in range(1, len(widths)) if self.room(1, n) >= _DROPDOWN_WIDTH)
        self.put((row, 0), "Show:", Style(ink=theme.GREY, align="RIGHT"))
        self.merge(Area(row, 1, 1, across))
        self.paint(Area(row, 1), theme.DROPDOWN)
        self._dropdown = Control((row, 1), head.chosen, head.choices)

    @property
    def height(self) -> int:
        return sum(self._heights)

    def room(self, left: int, across: int) -> int:
        return sum(self.widths[left : left + across])

    def add_row(self, height: float = LINE) -> int:
        self._heights.append(ceil(height))
        return len(self._heights) - 1

    def whole(self, row: int, height: int = 1) -> Area:
        return Area(row, 0, height, len(self.widths))

    def paint(self, area: Area, style: Style) -> None:
        """Give an area a background style, which its cells then need not carry."""
        self._styles.append((area, style))

    def merge(self, area: Area) -> None:
        if area.width > 1:
            self._merges.append(area)

    def put(self, place: Place, text: str, style: Style, across: int = 1) -> None:
        """One line of text, which runs on over so many columns."""
        self.cells[place] = line(text, style._replace(wrap=False), self.room(place[1], across))

    def banner(self, text: str, style: Style = HEADING, height: int = 24) -> None:
        row = self.add_row(height)
        self.paint(self.whole(row), style)
        self.put((row, 0), text, style, len(self.widths))

    def paragraph(self, text: str, style: Style = PROSE) -> None:
        """A row that is as tall as the text needs. An empty text takes none."""
        if text:
            row = self.add_row(max(LINE, measure.height(text, style, sum(self.widths))))
            self.merge(self.whole(row))
            self.cells[row, 0] = Cell(text, style)

    def picture(self, controls: Mapping[str, Control] | None = None) -> Picture:
        heights = (*self._heights, LINE)  # the last row is for the stamp
        frame = _frame(self.widths, heights, tuple(self._styles), tuple(self._merges))
        return Picture(frame, self.cells, {CHOICE: self._dropdown, **(controls or {})})


@lru_cache(maxsize=128)
def _frame(
    widths: tuple[int, ...],
    heights: tuple[int, ...],
    styles: tuple[tuple[Area, Style], ...],
    merges: tuple[Area, ...],
) -> Frame:
    """A tab is repainted whenever its frame is another object, so each shape has only one."""
    return _even_frame(widths, len(heights), styles, merges).with_heights(dict(enumerate(heights)))


@lru_cache(maxsize=64)
def _even_frame(
    widths: tuple[int, ...],
    rows: int,
    styles: tuple[tuple[Area, Style], ...],
    merges: tuple[Area, ...],
) -> Frame:
    """Frames that are made from the same one of these differ in heights, which needs no repaint."""
    return stamp.stamped(Frame(widths, (LINE,) * rows, styles, merges))
