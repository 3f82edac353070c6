"""A tab of the teacher's file that asks her things: a label, an input and a note on each line.

It has no checkbox. Her file is read as shown, and a tick is shown in the file's own language.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Rows, text_at
from sheets_wordle.tabs import stamp, theme

_LABEL, _INPUT, _NOTE = 1, 2, 3
_WIDTHS = (6, 136, 190, 374, 4, 4)  # narrow enough for a tablet
_ACROSS = sum(_WIDTHS[_LABEL : _NOTE + 1])
_HEIGHT = 50
_ROWS_AT_A_TIME = 10  # the frame grows in steps, so that one more line is a small change

_PROSE = Style(size=10, ink=theme.DARK, wrap=True)
_NAME = _PROSE._replace(size=11, bold=True)
_HEADING = Style(size=11, fill=theme.HEADING, ink=theme.GREEN, bold=True, spill=True)


class Note(NamedTuple):
    text: str = ""
    ink: str = theme.GREY

    @property
    def is_trouble(self) -> bool:
        return self.ink == theme.RED

    @property
    def is_done(self) -> bool:
        return self.ink == theme.GREEN


WAITING = Note("One moment…")


def done(text: str) -> Note:
    return Note(text, theme.GREEN)


def trouble(text: str) -> Note:
    return Note(text, theme.RED)


class Field(NamedTuple):
    """A line with an input, which is a dropdown if it has options."""

    name: str
    label: str
    value: str
    note: Note
    options: tuple[str, ...] = ()


class Fact(NamedTuple):
    """A line with nothing to fill in. Its text may lead to another tab."""

    label: str
    text: str
    note: Note
    link: int | None = None


class Heading(NamedTuple):
    text: str


Line = Field | Fact | Heading | Note | str
"""A string is a paragraph across the tab, and a note is one that must not be missed."""


def draw(title: str, lines: Sequence[Line], facts: Sequence[Fact] = ()) -> Picture:
    """The facts come last, so their number moves no input."""
    cells = {(0, _LABEL): Cell(shortened(title, 60))}
    controls = {}
    for row, line in enumerate((*lines, *facts), start=1):
        match line:
            case Heading(text):
                cells[row, _LABEL] = Cell(text)
            case Note(text, ink):
                cells[row, _LABEL] = _fitted(text, _NAME._replace(ink=ink), _ACROSS)
            case str(text):
                cells[row, _LABEL] = _fitted(text, _PROSE, _ACROSS)
            case Field(name, label, value, note, options):
                controls[name] = Control((row, _INPUT), value, options)
                cells[row, _LABEL] = _fitted(label, _NAME, _WIDTHS[_LABEL])
                cells[row, _NOTE] = _note(note)
            case Fact(label, text, note, link):
                linked = _PROSE._replace(ink=theme.BLUE, underline=True, link=link)
                cells[row, _LABEL] = _fitted(label, _NAME, _WIDTHS[_LABEL])
                cells[row, _INPUT] = _fitted(
                    text, _PROSE if link is None else linked, _WIDTHS[_INPUT]
                )
                cells[row, _NOTE] = _note(note)
    room = ceil(len(facts) / _ROWS_AT_A_TIME) * _ROWS_AT_A_TIME
    return Picture(_frame((*map(type, lines), *[Fact] * room)), cells, controls)


def is_in_place(rows: Rows, picture: Picture) -> bool:
    """Whether each input still has its own label beside it."""
    return all(_has_its_label(control, rows, picture) for control in picture.controls.values())


def labelled_texts(rows: Rows, picture: Picture) -> dict[str, str]:
    """What stands in those inputs that are still in place, whatever has become of the rest."""
    return {
        name: text
        for name, control in picture.controls.items()
        if _has_its_label(control, rows, picture) and (text := text_at(rows, control.place))
    }


def _has_its_label(control: Control, rows: Rows, picture: Picture) -> bool:
    label = control.place[0], _LABEL
    return text_at(rows, label) == picture.cells[label].text


def _note(note: Note) -> Cell:
    return _fitted(note.text, _PROSE._replace(ink=note.ink, padding=4), _WIDTHS[_NOTE])


def _fitted(text: str, style: Style, width: int) -> Cell:
    text = shortened(text, width * 2 // 3)
    return Cell(text, measure.largest(text, style, (width, _HEIGHT), 7))


@lru_cache(maxsize=16)
def _frame(shapes: tuple[type, ...]) -> Frame:
    whole = Area(0, 0, len(shapes) + 1, len(_WIDTHS))
    merges = []
    styles = [(whole, _PROSE), (whole._replace(height=1), theme.TITLE)]
    for row, shape in enumerate(shapes, start=1):
        across = Area(row, _LABEL, 1, _NOTE)
        if shape is Heading:
            styles.append((across, _HEADING))
        elif shape is Field:
            styles.append((Area(row, _INPUT), theme.DROPDOWN))
        elif shape in (str, Note):
            merges.append(across)
    heights = (30, *(26 if shape is Heading else _HEIGHT for shape in shapes), 12)
    return stamp.stamped(Frame(_WIDTHS, heights, tuple(styles), tuple(merges)))
