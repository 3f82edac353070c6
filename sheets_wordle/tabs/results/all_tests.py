"""Children by tests. Forty of them fit across one screen, and one sheet of paper on its side."""

from datetime import date
from typing import NamedTuple

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Picture
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import theme
from sheets_wordle.tabs.results import page
from sheets_wordle.tabs.results.page import Head, Page

TITLE = "All tests"
AWAY = "away"
CLASS_MEAN = "Class mean"
EXPLANATION = (
    "Each mark is a percentage, so that lists of different lengths can be compared. The latest "
    "test is first. Away counts towards no mean. Recently compares the latest tests, up to three, "
    "with as many before them, in points."
)
NO_TESTS = "No test has been marked yet. Dictation or Written test on Teacher sets one."


class Test(NamedTuple):
    title: str
    category: str
    day: date


class Row(NamedTuple):
    name: str
    mean: int | None
    direction: str
    marks: tuple[str, ...]  # each a percentage, `AWAY`, or nothing if she was not in the class


class AllTests(NamedTuple):
    tests: tuple[Test, ...]  # the latest first
    everyone: Row
    rows: tuple[Row, ...]


_LEADING = (200, 42, 66)  # the widths of the name, the mean and the direction
_TESTS_WIDTH = 1040
_NARROWEST, _WIDEST = 26, 104
_ROOM_FOR_A_NAME = 64  # in a narrower column a test has a number, and its name is underneath
_FEWEST_COLUMNS = 8
_ROW = 19
_MARK = page.RULED._replace(size=9, padding=0)
_FILLS = ((50, page.RED), (75, page.AMBER), (101, page.PALE_GREEN))  # under each percentage
_INKS = {"↑": theme.SUCCESS, "↓": theme.RED}


def draw(head: Head, shown: AllTests) -> Picture:
    count = len(shown.tests)
    width = min(max(_TESTS_WIDTH // max(count, 1), _NARROWEST), _WIDEST)
    sheet = Page(head, TITLE, (*_LEADING, *[width] * max(count, _FEWEST_COLUMNS)))
    if not shown.tests:
        sheet.paragraph(NO_TESTS)
        return sheet.picture()
    sheet.paragraph(EXPLANATION, page.QUIET)

    is_numbered = width < _ROOM_FOR_A_NAME
    names = sheet.add_row(_ROW if is_numbered else 34)
    days = sheet.add_row(28 if is_numbered else _ROW)
    across = len(_LEADING) + count
    sheet.paint(Area(names, 0, 2, across), page.COLUMN)
    sheet.paint(Area(days + 1, 0, len(shown.rows) + 1, across), _MARK)
    for column, heading in enumerate(("", "Mean", "Recently")):
        sheet.put((days, column), heading, page.COLUMN._replace(size=9))
    for age, test in enumerate(shown.tests):
        column = len(_LEADING) + age
        name = str(count - age) if is_numbered else test.category
        gap = "\n" if is_numbered else " "
        style = page.COLUMN._replace(size=8, bold=False, wrap=True, padding=0)
        sheet.cells[names, column] = _name(name, width)
        sheet.cells[days, column] = Cell(f"{test.day.day}{gap}{test.day:%b}", style)

    _add_row(sheet, shown.everyone, is_summary=True)
    for row in shown.rows:
        _add_row(sheet, row)
    if is_numbered:
        key = (
            f"({count - n})\N{NO-BREAK SPACE}{shortened(each.category, 30)}"
            for n, each in enumerate(shown.tests)
        )
        sheet.paragraph("  ".join(key), page.QUIET)
    return sheet.picture()


def _name(text: str, width: int) -> Cell:
    style = page.COLUMN._replace(size=9, wrap=True)
    text = measure.cut(text, style._replace(size=page.SMALLEST), 1.6 * width)
    return Cell(text, measure.largest(text, style, (width, 34), page.SMALLEST))


def _add_row(sheet: Page, row: Row, is_summary: bool = False) -> None:
    top = sheet.add_row(_ROW)
    plain = _MARK._replace(fill=theme.PANEL, bold=True) if is_summary else _MARK
    sheet.put((top, 0), row.name, plain._replace(align="LEFT", padding=None))
    if row.mean is not None:
        sheet.cells[top, 1] = Cell(str(row.mean), plain._replace(bold=True), is_number=True)
    ink = _INKS.get(row.direction[:1], theme.GREY)
    sheet.cells[top, 2] = Cell(row.direction, plain._replace(ink=ink))
    for column, mark in enumerate(row.marks, start=len(_LEADING)):
        if mark == AWAY:
            sheet.cells[top, column] = Cell(mark, plain._replace(ink=theme.GREY, size=7))
        elif is_summary:
            sheet.cells[top, column] = Cell(mark, plain, is_number=True)
        elif mark:
            fill = next(fill for limit, fill in _FILLS if int(mark) < limit)
            sheet.cells[top, column] = Cell(mark, plain._replace(fill=fill), is_number=True)
