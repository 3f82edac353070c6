"""A class's `Test` tab in the teacher's file: the script to read aloud, and the key to change.

What was set stays in its own column. Her changes stand beside it, so emptying a cell goes back.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place, Rows, text_at
from sheets_wordle.tabs import stamp, theme
from sheets_wordle.tabs.form import Note

CHOICE = "test"
COUNTS = "counts"
FIELDS = "instead", "also", COUNTS
YES = "yes"
NO = "no"

_HEADINGS = (
    *("No.", "As set", "Sentence or clue", "Correct it to", "Also accept", "Counts"),
    *("Right", "Others wrote"),
)
_NUMBER, _WORD, _CLUE, _INSTEAD, _ALSO, _COUNTS, _RIGHT, _NOTE = range(len(_HEADINGS))
_WIDTHS = (40, 180, 330, 140, 140, 64, 70, 280, 4, 4)
_TITLE, _CHOOSER, _HELP = range(3)
_DROPDOWN = Area(_CHOOSER, _CLUE, 1, 2)
_HELP_AREA = Area(_HELP, 0, 1, len(_HEADINGS))
_ROW = 30
_HEAD = 2  # rows above each list's questions: its name, and the headings
_LONGEST_CLUE = 400

_RULED = Style(ink=theme.DARK, outline="#d0d5d0", wrap=True, align="LEFT")
_WORD_STYLE = _RULED._replace(size=13, bold=True)
_CLUE_STYLE = _RULED._replace(size=11)
_HEADING = Style(size=11, fill=theme.HEADING, ink=theme.GREEN, bold=True, spill=True, align="LEFT")

_HOW = (
    "To change the key, type in a yellow cell, with commas between answers. Every paper is then "
    "marked again. Empty the cell to go back."
)


class Entry(NamedTuple):
    """One question. `values` are those of its three inputs, in the order of `FIELDS`."""

    word: str
    clue: str
    values: tuple[str, ...]
    right: str
    note: Note


class Part(NamedTuple):
    """The questions from one list."""

    title: str
    entries: tuple[Entry, ...]


class KeyView(NamedTuple):
    title: str  # of the class's file
    choices: tuple[str, ...]
    chosen: str
    sitting: int
    news: str
    parts: tuple[Part, ...]


def control(script: int, place: int, field: str) -> str:
    return f"{script} {place} {field}"


def question_of(name: str) -> tuple[int, int]:
    """The script and the place that a control of the key is for."""
    script, place, _ = name.split()
    return int(script), int(place)


def is_in_place(rows: Rows) -> bool:
    """Sorting or moving leaves the stamp alone, and would give a change to another question."""
    numbers = [re.fullmatch(r"(\d{1,3})\.", text_at(rows, (n, _NUMBER))) for n in range(len(rows))]
    before = 0
    for row, number in enumerate(numbers):
        if number and int(number[1]) != before + 1:
            return False
        if number and not before and tuple(rows[row - 1][: len(_HEADINGS)]) != _HEADINGS:
            return False
        before = int(number[1]) if number else 0
    return True


def draw(shown: KeyView) -> Picture:
    heights = tuple(tuple(map(_height, part.entries)) for part in shown.parts)
    frame, tops = _frame(heights)
    cells = {
        (_TITLE, 0): Cell(shortened(f"Test · {shown.title}", 100)),
        (_CHOOSER, 0): Cell("Choose a test:"),
        _HELP_AREA.corner: Cell(f"{shown.news}\n{_HOW}"),
    }
    controls = {CHOICE: Control(_DROPDOWN.corner, shown.chosen, shown.choices)}
    for index, (part, top) in enumerate(zip(shown.parts, tops, strict=True)):
        cells[top, 0] = Cell(shortened(part.title, 140))
        cells |= {(top + 1, column): Cell(text) for column, text in enumerate(_HEADINGS)}
        for place, entry in enumerate(part.entries):
            row = top + _HEAD + place
            cells.update(_cells(entry, place, row, frame.heights[row]))
            for column, field, value in zip(
                range(_INSTEAD, _RIGHT), FIELDS, entry.values, strict=True
            ):
                options = (YES, NO) if field == COUNTS else ()
                controls[control(index, place, field)] = Control((row, column), value, options)
    return Picture(frame, cells, controls)


def _cells(entry: Entry, place: int, row: int, height: int) -> Iterator[tuple[Place, Cell]]:
    yield (row, _NUMBER), Cell(f"{place + 1}.")
    yield (row, _WORD), Cell(entry.word)
    yield (row, _CLUE), Cell(shortened(entry.clue, _LONGEST_CLUE))
    yield (row, _RIGHT), Cell(entry.right)
    note = shortened(entry.note.text, 110)
    style = _RULED._replace(ink=entry.note.ink)
    yield (row, _NOTE), Cell(note, measure.largest(note, style, (_WIDTHS[_NOTE], height), 7))


def _height(entry: Entry) -> int:
    word = measure.height(entry.word, _WORD_STYLE, _WIDTHS[_WORD])
    clue = measure.height(shortened(entry.clue, _LONGEST_CLUE), _CLUE_STYLE, _WIDTHS[_CLUE])
    return ceil(max(_ROW, word, clue))


# Frames are compared by identity, so this cache is not for speed.
@lru_cache(maxsize=64)
def _frame(parts: tuple[tuple[int, ...], ...]) -> tuple[Frame, Sequence[int]]:
    """For lists whose rows have these heights, and with the top row of each list."""
    line = Area(0, 0, 1, len(_HEADINGS))
    heights = [30, 28, 58]
    styles = [
        (line._replace(top=_TITLE), theme.TITLE),
        (line._replace(top=_CHOOSER), _HEADING),
        (Area(*_DROPDOWN.corner), theme.DROPDOWN),
        (_HELP_AREA, Style(ink=theme.DARK, wrap=True, align="LEFT")),
    ]
    tops = []
    for rows in parts:
        top = len(heights)
        tops.append(top)
        column = Area(top + _HEAD, 0, len(rows))
        styles += (
            (line._replace(top=top), _HEADING),
            (line._replace(top=top + 1), _RULED._replace(bold=True, fill=theme.PANEL)),
            (column._replace(width=line.width), _RULED),
            (column._replace(left=_NUMBER), _WORD_STYLE._replace(align="RIGHT")),
            (column._replace(left=_WORD), _WORD_STYLE),
            (column._replace(left=_CLUE), _CLUE_STYLE),
            (column._replace(left=_INSTEAD, width=len(FIELDS)), theme.DROPDOWN),
        )
        heights += (26, 24, *rows, 12)
    frame = Frame(_WIDTHS, (*heights, 12), tuple(styles), (_DROPDOWN, _HELP_AREA))
    return stamp.stamped(frame), tops
