"""A picture of one tab: a frame that seldom changes, the cells that do, and people's inputs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from sheets_wordle.grid.places import Area, Place, Value

WHITE = "#ffffff"
BLACK = "#000000"


class Style(NamedTuple):
    fill: str = WHITE
    ink: str = BLACK
    size: int = 10
    bold: bool = False
    underline: bool = False
    link: int | None = None  # a tab's ID
    align: str | None = None  # LEFT, CENTER or RIGHT; otherwise by the text's direction
    top: bool = False
    wrap: bool = False
    spill: bool = False  # text runs on over empty neighbours
    padding: int | None = None  # pixels on every side, in place of the usual two or three
    left_to_right: bool = False  # even if the text begins in Hebrew or Arabic
    gap: bool = False  # thick white borders, which make tiles of neighbouring cells
    divider: bool = False  # with `gap`: the border before the next column is black
    outline: str | None = None
    plain_text: bool = False  # so that what is typed is not taken for a date or a boolean


PLAIN = Style()


class Span(NamedTuple):
    """A size and colour for part of a cell's text, up to the next span. It is never bold."""

    start: int
    size: int
    ink: str = BLACK


class Cell(NamedTuple):
    """Its text is never taken for a formula. A cell with no style has the frame's."""

    text: str = ""
    style: Style | None = None
    spans: tuple[Span, ...] = ()
    is_number: bool = False  # digits go in as a number: only for a tab that is read as shown


UNKNOWN = Cell("\0")
"""In an old picture, a cell that may hold anything. No real cell has this text."""


@dataclass(frozen=True, eq=False)
class Frame:
    """A tab's sizes, merges and background styles.

    Frames are compared by identity, and a different frame repaints the tab. So whoever draws a tab
    must keep one frame for each shape. The exception is a frame made by `with_heights`.
    """

    widths: tuple[int, ...]
    heights: tuple[int, ...]
    styles: tuple[tuple[Area, Style], ...] = ()  # where two overlap, the later one wins
    merges: tuple[Area, ...] = ()
    frozen_rows: int = 0
    right_to_left: bool = False
    reserved: tuple[Area, ...] = ()  # written by entries alone, and never erased
    wholes: tuple[Area, ...] = ()  # whatever changes in one of these goes in a single request
    resizes: "Frame | None" = None  # the frame that `with_heights` made this one from

    @property
    def area(self) -> Area:
        return Area(0, 0, len(self.heights), len(self.widths))

    @cached_property
    def style_at(self) -> dict[Place, Style]:
        """The style that the frame gives each place. Places that it leaves plain are absent."""
        return {place: style for area, style in self.styles for place in area.places()}

    def with_heights(self, rows: Mapping[int, int]) -> "Frame":
        """The frame with other heights for some rows, which need no repaint."""
        heights = tuple(rows.get(row, height) for row, height in enumerate(self.heights))
        return replace(self, heights=heights, resizes=self.resizes or self)

    def is_like(self, other: "Frame") -> bool:
        """Whether the two differ in nothing but the heights of rows."""
        return (self.resizes or self) is (other.resizes or other)

    def size_of(self, area: Area) -> tuple[int, int]:
        """Its width and height in pixels."""
        width = sum(self.widths[area.left : area.right])
        height = sum(self.heights[area.top : area.bottom])
        return width, height


class Control(NamedTuple):
    """A cell that we set and people change: a checkbox for a boolean, or a dropdown of options."""

    place: Place
    value: Value = ""
    options: tuple[str, ...] = ()
    lenient: bool = False  # a checkbox that keeps text typed onto it

    @property
    def rule(self) -> tuple[bool, tuple[str, ...]]:
        """What decides its validation rule: whether it is a checkbox, and its options."""
        return isinstance(self.value, bool), self.options


class Protection(NamedTuple):
    """Who may edit an area, or the whole tab if no area is given. The owner always may."""

    editors: tuple[str, ...]
    area: Area | None = None
    openings: tuple[Area, ...] = ()  # left open to every editor of the file


@dataclass(frozen=True)
class Picture:
    """All that one tab should show.

    The controls and the lane are its inputs, where people type. A cell at an input's place gives
    the input a style, but its text is never written, since that could wipe out what was typed.
    """

    frame: Frame
    cells: Mapping[Place, Cell]
    controls: Mapping[str, Control] = field(default_factory=dict)
    lane: Area | None = None
    takes_corrections: bool = False  # a cell of the lane may be typed in again at any moment

    @property
    def inputs(self) -> tuple[Area, ...]:
        """The cells that belong to people."""
        areas = [Area(*control.place) for control in self.controls.values()]
        if self.lane:
            areas.append(self.lane)
        return tuple(areas)

    @property
    def undrawn(self) -> tuple[Area, ...]:
        """The cells whose text is no part of the picture."""
        return *self.inputs, *self.frame.reserved
