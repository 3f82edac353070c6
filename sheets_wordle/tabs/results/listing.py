"""A view that is one plain table, with a few sentences above it."""

from typing import NamedTuple

from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Picture
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import theme
from sheets_wordle.tabs.form import Note
from sheets_wordle.tabs.results import page
from sheets_wordle.tabs.results.page import Head, Page

ACTION = "action "  # the start of the name of each line's dropdown
_ACTION_WIDTH = 130
_ROWS_AT_A_TIME = 10  # the frame grows in steps, so that one more line is a small change


class Column(NamedTuple):
    heading: str
    width: int
    is_number: bool = False
    is_shaded: bool = False  # where it has a number, so that a pattern shows


class Line(NamedTuple):
    texts: tuple[str, ...]
    is_urgent: bool = False
    # The one choice in its dropdown. It says what it is for, since the lines may move.
    action: str = ""


class Listing(NamedTuple):
    title: str
    explanation: str
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]
    otherwise: str  # for when there are no lines
    notice: str = ""  # what she should act on
    action: str = ""  # the heading of the dropdowns, if the lines have any
    news: Note = Note()  # of the last one that she used


def draw(head: Head, shown: Listing) -> Picture:
    columns = shown.columns
    if shown.action:
        columns = (*columns, Column(shown.action, _ACTION_WIDTH))
    sheet = Page(head, shown.title, [column.width for column in columns])
    sheet.paragraph(shown.notice, page.URGENT)
    sheet.paragraph(shown.explanation, page.QUIET)
    if shown.action:
        style = page.PROSE._replace(ink=shown.news.ink, bold=True, spill=True)
        sheet.put((sheet.add_row(), 0), shown.news.text, style, len(columns))
    top = sheet.add_row(26)
    for place, column in enumerate(columns):
        style = page.COLUMN if column.is_number else page.NAME._replace(fill=theme.HEADING)
        sheet.put((top, place), column.heading, style._replace(bold=True), 1)

    controls = {}
    for number, each in enumerate(shown.lines):
        row = _add_line(sheet, each, shown.columns)
        if each.action:
            corner = Area(row, len(columns) - 1).corner
            sheet.cells[corner] = Cell("", theme.DROPDOWN)
            controls[f"{ACTION}{number}"] = Control(corner, "", (each.action,))
    for _ in range(_ROWS_AT_A_TIME - len(shown.lines) % _ROWS_AT_A_TIME):
        sheet.add_row()
    if not shown.lines:
        sheet.put((top + 1, 0), shown.otherwise, page.QUIET._replace(spill=True), len(columns))
    return sheet.picture(controls)


def _add_line(sheet: Page, line: Line, columns: tuple[Column, ...]) -> int:
    prose = page.NAME._replace(wrap=True, left_to_right=True)
    if line.is_urgent:
        prose = prose._replace(fill=page.RED)
    cells = []
    heights = [float(page.LINE)]
    for text, column in zip(line.texts, columns, strict=True):
        if column.is_number:
            style = page.RULED._replace(
                fill=page.GREEN if text and column.is_shaded else prose.fill
            )
            cells.append(Cell(text, style, is_number=True))
        else:
            cells.append(Cell(text, prose))
            heights.append(measure.height(text, prose, column.width))
    row = sheet.add_row(max(heights))
    sheet.cells.update(((row, place), cell) for place, cell in enumerate(cells))
    return row
