"""One list or test: who needs help and what is going wrong, and under that children by words.

It is one screen wide, and so one page wide. A longer list goes on in further bands below.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Picture, Style
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import theme
from sheets_wordle.tabs.results import page
from sheets_wordle.tabs.results.page import COLUMN, NAME, RULED, Head, Page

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
    practised: str | None = None  # this week, if the table is of practice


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
    notice: str = ""  # of who has not practised


class OneList(NamedTuple):
    help: Panel
    marks: Marks


_NAME_WIDTH, _FIGURE_WIDTH, _WORDS_WIDTH, _PRACTISED_WIDTH = 200, 56, 920, 156
_FIRST_WORD = 4
_FEWEST_ACROSS, _MOST_ACROSS = 10, 12
_HEADING_HEIGHT = 40  # three lines of the smallest type

_PROSE = Style(spill=True, align="LEFT")
_QUIET = _PROSE._replace(ink=theme.GREY, size=9)
_NOTE = NAME._replace(wrap=True, left_to_right=True)
_FILLS = {
    Level.MISSED: page.RED,
    Level.UNPROVEN: page.AMBER,
    Level.BEGUN: page.PALE_GREEN,
    Level.NEARLY: page.GREEN,
    Level.SECURE: page.DEEP_GREEN,
}


class _Band(NamedTuple):
    block: Block
    words: Sequence[str]
    rows: Sequence[Row]
    is_first: bool  # it has the figures, for everybody, so that they can be copied in one go


def draw(head: Head, shown: OneList) -> Picture:
    marks = shown.marks
    bands = list(_bands(marks))
    across = max(_FEWEST_ACROSS, *(len(band.words) for band in bands))
    last = [_PRACTISED_WIDTH] if any(row.practised is not None for row in marks.rows) else []
    words = [(_WORDS_WIDTH - sum(last)) // across] * across
    sheet = Page(head, marks.title, (_NAME_WIDTH, *[_FIGURE_WIDTH] * 3, *words, *last))
    sheet.paragraph(marks.notice, page.URGENT)
    _add_panels(sheet, shown)
    _add_key(sheet, marks)
    for band in bands:
        _add_band(sheet, band, marks.figures)
    for name, note in marks.notes:
        area = Area(0, 1, 1, len(sheet.widths) - 1)
        height = measure.height(note, _NOTE, sheet.room(area.left, area.width))
        row = sheet.add_row(max(page.LINE, height))
        sheet.put((row, 0), name, NAME)
        sheet.merge(area._replace(top=row))
        sheet.paint(area._replace(top=row), _NOTE)
        sheet.cells[row, 1] = Cell(note)
    return sheet.picture()


def _add_panels(sheet: Page, shown: OneList) -> None:
    """Side by side. Each has a column for what a line is about, and room for what it says."""
    end = len(sheet.widths)
    bold = _PROSE._replace(bold=True)
    panels = (
        (shown.help, bold._replace(ink=theme.RED), 0, 1, end - 7),
        (shown.marks.misspellings, bold, end - 7, end - 6, end - 2),
        (shown.marks.hardest, bold, end - 2, end - 1, end),
    )
    top = sheet.add_row(24)
    sheet.paint(sheet.whole(top), page.HEADING)
    rows = [sheet.add_row() for _ in range(PANEL_LINES)]
    for panel, style, left, middle, right in panels:
        sheet.put((top, left), panel.title, page.HEADING, right - left)
        if not panel.lines:
            sheet.put((rows[0], left), panel.otherwise, _QUIET, right - left)
        for row, (about, said) in zip(rows, panel.lines, strict=False):
            sheet.put((row, left), about, style, middle - left)
            sheet.put((row, middle), said, _PROSE, right - middle)


def _add_key(sheet: Page, marks: Marks) -> None:
    sheet.put((sheet.add_row(), 0), marks.explanation, _QUIET, len(sheet.widths))
    row = sheet.add_row()
    for column, (level, meaning) in enumerate(marks.key, start=_FIRST_WORD):
        sheet.put((row, column), meaning, RULED._replace(fill=_FILLS[level], size=8))
    limit = " ".join(
        f"Only the {MOST_WORDS} hardest words of {block.source} fit here:"
        " split the list, or ask whoever runs the game for `sheets-wordle report --by list`."
        for block in marks.blocks
        if len(_worth_a_column(block)) > MOST_WORDS
    )
    sheet.paragraph(limit, page.QUIET._replace(ink=theme.RED))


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


def _add_band(sheet: Page, band: _Band, figures: Sequence[str]) -> None:
    block = band.block
    width = sheet.widths[_FIRST_WORD]
    top = sheet.add_row(_HEADING_HEIGHT)
    shares = sheet.add_row()
    sheet.paint(sheet.whole(top), COLUMN)
    sheet.paint(sheet.whole(shares), page.SUMMARY)
    if band.rows:
        sheet.paint(sheet.whole(shares + 1, len(band.rows)), RULED)

    sheet.put((top, 0), block.source, COLUMN._replace(align="LEFT"))
    if band.is_first:
        for column, heading in enumerate(figures, start=1):
            sheet.put((top, column), heading, COLUMN._replace(size=9))
        if any(row.practised is not None for row in band.rows):
            sheet.put((top, len(sheet.widths) - 1), "Practised this week", COLUMN._replace(size=9))
    if block.shares:
        sheet.put((shares, 0), SHARE, NAME._replace(fill=page.SUMMARY.fill))
    for column, word in enumerate(band.words, start=_FIRST_WORD):
        sheet.cells[top, column] = _heading(word, width)
        if word in block.shares:
            sheet.cells[shares, column] = Cell(f"{block.shares[word]:.0%}")
    for row in band.rows:
        _add_child(sheet, band, row)
    sheet.add_row()


def _add_child(sheet: Page, band: _Band, row: Row) -> None:
    top = sheet.add_row()
    sheet.put((top, 0), row.name, NAME)
    if band.is_first:
        for column, figure in enumerate(row.figures, start=1):
            if figure is not None:
                sheet.cells[top, column] = Cell(str(figure), is_number=True)
        if row.practised:
            sheet.put((top, len(sheet.widths) - 1), row.practised, NAME._replace(size=9))
    if row.source != band.block.source:
        style = _QUIET._replace(outline=RULED.outline)
        sheet.put((top, _FIRST_WORD), f"{row.source}: see below", style, _FEWEST_ACROSS)
        return
    for column, word in enumerate(band.words, start=_FIRST_WORD):
        if mark := row.marks.get(word):
            sheet.cells[top, column] = _mark(mark, sheet.widths[column])


def _heading(question: str, width: int) -> Cell:
    """Phrases often begin alike, so a heading takes more lines before it is cut short."""
    line = page.line(question, COLUMN, width)
    if line.text == question or " " not in question:
        return line
    words = question.split()
    style = COLUMN._replace(wrap=True)
    smallest = style._replace(size=page.SMALLEST)
    text = question
    while len(words) > 1 and measure.height(text, smallest, width) > _HEADING_HEIGHT:
        words.pop()
        text = f"{' '.join(words)}…"
    return Cell(text, measure.largest(text, style, (width, _HEADING_HEIGHT), page.SMALLEST))


@lru_cache(maxsize=2048)
def _mark(mark: Mark, width: int) -> Cell:
    return page.line(mark.text, RULED._replace(fill=_FILLS[mark.level]), width)
