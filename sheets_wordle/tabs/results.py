"""The `Results` tab: who needs help and what is going wrong, and under that children by words.

It is one screen wide, and so one page wide. A longer list goes on in further bands below.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import stamp, theme

CHOICE = "list"
MOST_WORDS = 60  # of one list
PANEL_LINES = 6
SHARE = "Share who got it"


class Level(Enum):
    MISSED = auto()
    UNPROVEN = auto()
    BEGUN = auto()
    NEARLY = auto()
    SECURE = auto()


class Mark(NamedTuple):
    text: str
    level: Level
    is_right: bool


class Row(NamedTuple):
    name: str
    source: str  # the list that this child has
    figures: tuple[int | None, ...]
    marks: Mapping[str, Mark]  # by the heading of their column


class Block(NamedTuple):
    """The columns of one list."""

    source: str
    headings: tuple[str, ...]
    shares: Mapping[str, float]  # who got the word, of those who tried it


class Panel(NamedTuple):
    title: str
    lines: tuple[tuple[str, str], ...]  # each with what it is about, and what is said of that
    otherwise: str = "None."


class Marks(NamedTuple):
    """How the class has done on one list."""

    title: str
    explanation: str
    key: tuple[tuple[Level, str], ...]
    figures: tuple[str, ...]  # the headings of a row's three
    rows: tuple[Row, ...]
    blocks: tuple[Block, ...]  # the class's list, and then the groups'
    misspellings: Panel
    hardest: Panel
    notes: tuple[tuple[str, str], ...] = ()  # each a child's name, and what is said of her paper


class ResultsView(NamedTuple):
    title: str
    choices: tuple[str, ...]
    chosen: str
    help: Panel
    marks: Marks


_NAME_WIDTH, _FIGURE_WIDTH, _WORDS_WIDTH, _LINE = 168, 60, 940, 21
_FIRST_WORD = 4
_FEWEST_ACROSS, _MOST_ACROSS = 10, 12
_TITLE, _PANELS = 0, 1
_CHOOSER = _PANELS + PANEL_LINES + 1
_EXPLANATION, _LIMIT, _TABLE = range(_CHOOSER + 1, _CHOOSER + 4)
_DROPDOWN = Area(_CHOOSER, 1, 1, _FIRST_WORD)
_HEAD = 2  # rows of a band: the words, and who got them
_SMALLEST = 7
_HEADING_HEIGHT = 40  # three lines of the smallest type

_PROSE = Style(spill=True, align="LEFT")
_QUIET = _PROSE._replace(ink=theme.GREY, size=9)
_HEADING = _PROSE._replace(bold=True, ink=theme.GREEN, fill=theme.HEADING, size=11)
_URGENT = _PROSE._replace(bold=True, ink=theme.RED)
_RULED = Style(align="CENTER", outline="#d0d5d0", padding=1)
_NAME = _RULED._replace(align="LEFT", padding=None)
_NOTE = _NAME._replace(wrap=True, left_to_right=True)
_COLUMN = _RULED._replace(bold=True, fill=_HEADING.fill)
_SHARE = _RULED._replace(fill=theme.PANEL)
_FILLS = {
    Level.MISSED: "#f9d3cf",
    Level.UNPROVEN: "#fdf0c8",
    Level.BEGUN: "#e6f4e1",
    Level.NEARLY: "#bfe3b6",
    Level.SECURE: "#86c97c",
}


class _Band(NamedTuple):
    block: Block
    words: Sequence[str]
    rows: Sequence[Row]
    is_first: bool  # it has the figures, for everybody, so that they can be copied in one go


def draw(shown: ResultsView) -> Picture:
    marks = shown.marks
    bands = list(_bands(marks))
    across = max(_FEWEST_ACROSS, *(len(band.words) for band in bands))
    room = 3 * _FIGURE_WIDTH + _WORDS_WIDTH - _MOST_ACROSS
    heights = tuple(ceil(measure.height(note, _NOTE, room)) for _, note in marks.notes)
    frame, (*tops, below) = _frame(across, tuple(len(band.rows) for band in bands), heights)
    whole = sum(frame.widths)
    limit = "".join(
        f" Only the {MOST_WORDS} hardest words of {block.source} fit here:"
        " split the list, or ask whoever runs the game for `sheets-wordle report --by list`."
        for block in marks.blocks
        if len(_worth_a_column(block)) > MOST_WORDS
    )
    cells = {
        (_TITLE, 0): _line(f"{shown.title} · {marks.title}", theme.TITLE, whole),
        (_CHOOSER, 0): Cell("Choose a list:"),
        (_EXPLANATION, 0): _line(marks.explanation, _QUIET, whole),
        (_LIMIT, 0): _line(limit, _URGENT._replace(bold=False, size=9), whole),
    }
    cells |= _panels(shown, frame)
    for column, (level, meaning) in enumerate(marks.key, start=len(frame.widths) - len(marks.key)):
        style = _RULED._replace(fill=_FILLS[level], size=8)
        cells[_CHOOSER, column] = _line(meaning, style, frame.widths[-1])
    for band, top in zip(bands, tops, strict=True):
        cells |= _band(band, marks.figures, top, frame.widths[-1])
    for row, (name, note) in enumerate(marks.notes, start=below):
        cells[row, 0] = _line(name, _NAME, _NAME_WIDTH)
        cells[row, 1] = Cell(note)
    return Picture(frame, cells, {CHOICE: Control(_DROPDOWN.corner, shown.chosen, shown.choices)})


def _worth_a_column(block: Block) -> Sequence[str]:
    """Of a long list, only the words that someone has had."""
    if len(block.headings) <= MOST_WORDS:
        return block.headings
    return [word for word in block.headings if word in block.shares]


def _bands(marks: Marks) -> Iterator[_Band]:
    for block in marks.blocks:
        words = _worth_a_column(block)
        if len(words) > MOST_WORDS:
            # They keep the list's order, so that a column does not move with each attempt.
            hardest = set(sorted(words, key=block.shares.__getitem__)[:MOST_WORDS])
            words = [word for word in words if word in hardest]
        theirs = [row for row in marks.rows if row.source == block.source]
        count = ceil(len(words) / _MOST_ACROSS) or 1
        size = ceil(len(words) / count)
        for n in range(count):
            is_first = n == 0 and block is marks.blocks[0]
            rows = marks.rows if is_first else theirs
            if is_first or rows:
                yield _Band(block, words[n * size : (n + 1) * size], rows, is_first)


def _band(band: _Band, figures: Sequence[str], top: int, width: int) -> dict[Place, Cell]:
    block, columns = band.block, list(enumerate(band.words, start=_FIRST_WORD))
    cells = {(top, 0): _line(block.source, _COLUMN._replace(align="LEFT"), _NAME_WIDTH)}
    for column, heading in enumerate(figures if band.is_first else (), start=1):
        cells[top, column] = _line(heading, _COLUMN._replace(size=9), _FIGURE_WIDTH)
    if block.shares:
        cells[top + 1, 0] = Cell(SHARE, _NAME._replace(fill=_SHARE.fill))
    for column, word in columns:
        cells[top, column] = _heading(word, width)
        if word in block.shares:
            cells[top + 1, column] = Cell(f"{block.shares[word]:.0%}")
    for place, row in enumerate(band.rows, start=top + _HEAD):
        cells[place, 0] = _line(row.name, _NAME, _NAME_WIDTH)
        for column, figure in enumerate(row.figures if band.is_first else (), start=1):
            if figure is not None:
                cells[place, column] = Cell(str(figure), is_number=True)
        if row.source != block.source:
            style = _QUIET._replace(outline=_RULED.outline)
            cells[place, _FIRST_WORD] = _line(f"{row.source}: see below", style, _WORDS_WIDTH)
            continue
        for column, word in columns:
            if mark := row.marks.get(word):
                cells[place, column] = _mark(mark, width)
    return cells


def _heading(question: str, width: int) -> Cell:
    """Phrases often begin alike, so a heading takes more lines before it is cut short."""
    line = _line(question, _COLUMN, width)
    if line.text == question or " " not in question:
        return line
    words = question.split()
    style = _COLUMN._replace(wrap=True)
    smallest = style._replace(size=_SMALLEST)
    text = question
    while len(words) > 1 and measure.height(text, smallest, width) > _HEADING_HEIGHT:
        words.pop()
        text = f"{' '.join(words)}…"
    return Cell(text, measure.largest(text, style, (width, _HEADING_HEIGHT), _SMALLEST))


@lru_cache(maxsize=2048)
def _mark(mark: Mark, width: int) -> Cell:
    return _line(mark.text, _RULED._replace(fill=_FILLS[mark.level]), width)


def _line(text: str, style: Style, room: int) -> Cell:
    return measure.one_line(shortened(text, 400), style, (room, 2 * _LINE), _SMALLEST)


def _panels(shown: ResultsView, frame: Frame) -> dict[Place, Cell]:
    """Side by side. Each has a column for what a line is about, and room for what it says."""
    end = len(frame.widths)
    panels = (
        (shown.help, _URGENT, 0, 1, end - 7),
        (shown.marks.misspellings, _PROSE._replace(bold=True), end - 7, end - 6, end - 2),
        (shown.marks.hardest, _PROSE._replace(bold=True), end - 2, end - 1, end),
    )
    cells = {}
    for panel, style, left, middle, right in panels:
        first, second = sum(frame.widths[left:middle]), sum(frame.widths[middle:right])
        cells[_PANELS, left] = _line(panel.title, _HEADING, first + second)
        if not panel.lines:
            cells[_PANELS + 1, left] = _line(panel.otherwise, _QUIET, first + second)
        for row, (about, said) in enumerate(panel.lines[:PANEL_LINES], start=_PANELS + 1):
            cells[row, left] = _line(about, style, first)
            cells[row, middle] = _line(said, _PROSE, second)
    return cells


@lru_cache(maxsize=64)
def _frame(across: int, bands: tuple[int, ...], notes: tuple[int, ...]) -> tuple[Frame, list[int]]:
    """For bands of so many children and notes of these heights, with the top row of each."""
    widths = (_NAME_WIDTH, *[_FIGURE_WIDTH] * 3, *[_WORDS_WIDTH // across] * across)
    line = Area(0, 0, 1, len(widths))
    styles = [
        (line._replace(top=_TITLE), theme.TITLE),
        (line._replace(top=_PANELS), _HEADING),
        (line._replace(top=_CHOOSER), _HEADING),
        (Area(*_DROPDOWN.corner), theme.DROPDOWN),
    ]
    tops, top = [], _TABLE
    for children in bands:
        tops.append(top)
        styles += (
            (line._replace(top=top, height=_HEAD + children), _RULED),
            (line._replace(top=top), _COLUMN),
            (line._replace(top=top + 1), _SHARE),
        )
        top += _HEAD + children + 1
    tops.append(top)
    merges = [Area(top + n, 1, 1, len(widths) - 1) for n in range(len(notes))]
    styles += ((area, _NOTE) for area in merges)
    heights = [_LINE] * top
    for row in tops[:-1]:
        heights[row] = _HEADING_HEIGHT
    if notes:
        heights += (*(max(_LINE, height) for height in notes), _LINE)
    heights[_TITLE], heights[_PANELS], heights[_CHOOSER] = 30, 24, 28
    return stamp.stamped(Frame(widths, tuple(heights), tuple(styles), (_DROPDOWN, *merges))), tops
