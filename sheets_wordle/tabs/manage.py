"""A class's `Manage` tab in the teacher's file: what she asks for out of the children's sight.

It is as narrow as a phone, so a row grows to hold its text and the type never shrinks. The fields
come first and the children last, so that their number moves no field.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import WHITE, Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place, Rows, text_at
from sheets_wordle.tabs import stamp, theme
from sheets_wordle.tabs.form import Note

NAMES = "word", "teachers", "repair", "class"
WORD, TEACHERS, REPAIR, CLASS = NAMES

_LABELS = {WORD: "One word for all", TEACHERS: "Co-teachers", REPAIR: "Repair", CLASS: "This class"}
_LABEL, _INPUT, _NOTE = 1, 2, 3
_WIDTHS = (2, 146, 52, 138, 3, 3)
_ACROSS = sum(_WIDTHS[_LABEL : _NOTE + 1])
_INTRODUCTION_ROW = 1
# Each field has its note in the row beneath it.
_FIELD_ROWS = {name: 2 + 2 * place for place, name in enumerate(NAMES)}
_HEADING_ROW = 2 + 2 * len(NAMES)
_NEWS_ROW = _HEADING_ROW + 1
_FIRST_CHILD = _NEWS_ROW + 1
# A tab of another length is drawn afresh, and what had just been chosen on it would be lost.
_CHILDREN_AT_A_TIME = 50
_HEIGHT = 36  # for a finger
_SPARE_HEIGHT = 21
_LONGEST_NAME = 80
_LONGEST_NOTE = 400

_TITLE = theme.TITLE._replace(spill=False, wrap=True)
_PROSE = Style(size=9, ink=theme.DARK, wrap=True)
_NAME = _PROSE._replace(size=10, bold=True)
_HEADING = Style(size=11, fill=theme.HEADING, ink=theme.GREEN, bold=True)
_CHOICE = theme.DROPDOWN._replace(size=9)


class Field(NamedTuple):
    """It is a dropdown if it has options."""

    note: Note
    value: str = ""
    options: tuple[str, ...] = ()


class ChildRow(NamedTuple):
    name: str
    note: Note
    options: tuple[str, ...]


class ManageView(NamedTuple):
    title: str  # of the class's file
    introduction: Note
    fields: Mapping[str, Field]
    news: Note  # about the children, and whoever no longer has a row
    children: tuple[ChildRow, ...]


def child_control(place: int) -> str:
    """The name of the dropdown in the children's row at this place."""
    return f"row {place}"


def is_in_place(rows: Rows) -> bool:
    """Moving a row leaves the stamp alone, and would make a co-teacher the word for all."""
    return all(text_at(rows, (row, _LABEL)) == _LABELS[name] for name, row in _FIELD_ROWS.items())


def draw(shown: ManageView) -> Picture:
    across = {
        0: Cell(shortened(f"Manage · {shown.title}", 60), _TITLE),
        _INTRODUCTION_ROW: _note(shown.introduction),
        _HEADING_ROW: Cell("The children", _HEADING),
        _NEWS_ROW: _note(shown.news),
    }
    cells: dict[Place, Cell] = {}
    controls = {}
    for name, row in _FIELD_ROWS.items():
        field = shown.fields[name]
        cells[row, _LABEL] = Cell(_LABELS[name], _NAME)
        controls[name] = Control((row, _INPUT), field.value, field.options)
        across[row + 1] = _note(field.note)

    # The spare rows are read too. A choice may be left in one, if the list has just got shorter.
    room = (len(shown.children) // _CHILDREN_AT_A_TIME + 1) * _CHILDREN_AT_A_TIME
    for place in range(room):
        controls[child_control(place)] = Control((_FIRST_CHILD + place, _INPUT))
    for place, child in enumerate(shown.children):
        row = _FIRST_CHILD + place
        fill = _fill(place)
        cells[row, _LABEL] = Cell(shortened(child.name, _LONGEST_NAME), _NAME._replace(fill=fill))
        cells[row, _NOTE] = _note(child.note, fill)
        controls[child_control(place)] = Control((row, _INPUT), options=child.options)

    heights = [_HEIGHT] * (_FIRST_CHILD + len(shown.children))
    for (row, column), cell in cells.items():
        heights[row] = max(heights[row], _height(cell, _WIDTHS[column]))
    for row, cell in across.items():
        cells[row, _LABEL] = cell
        heights[row] = max(_HEIGHT, _height(cell, _ACROSS))
    return Picture(_frame(tuple(heights), room), cells, controls)


def _fill(place: int) -> str:
    """Stripes lead the eye from a name to its dropdown."""
    return theme.PANEL if place % 2 else WHITE


def _note(note: Note, fill: str = WHITE) -> Cell:
    return Cell(shortened(note.text, _LONGEST_NOTE), _PROSE._replace(ink=note.ink, fill=fill))


def _height(cell: Cell, width: int) -> int:
    return ceil(measure.height(cell.text, cell.style or _PROSE, width))


@lru_cache(maxsize=32)
def _frame(heights: tuple[int, ...], room: int) -> Frame:
    """`heights` are those of the rows in use."""
    spare = _FIRST_CHILD + room - len(heights)
    whole = Area(0, 0, _FIRST_CHILD + room + 1, len(_WIDTHS))
    styles = [
        (whole, _PROSE),
        (whole._replace(height=1), _TITLE),
        (Area(_HEADING_ROW, 0, 1, len(_WIDTHS)), _HEADING),
    ]
    across = [0, _INTRODUCTION_ROW, _HEADING_ROW, _NEWS_ROW]
    merges = []
    for row in _FIELD_ROWS.values():
        box = Area(row, _INPUT, 1, 2)
        styles.append((box, theme.DROPDOWN))
        merges.append(box)
        across.append(row + 1)
    merges += (Area(row, _LABEL, 1, _NOTE) for row in across)
    styles += ((Area(row, _INPUT), _CHOICE) for row in range(_FIRST_CHILD, len(heights)))
    every_height = (*heights, *[_SPARE_HEIGHT] * spare, 12)
    return stamp.stamped(Frame(_WIDTHS, every_height, tuple(styles), tuple(merges)))
