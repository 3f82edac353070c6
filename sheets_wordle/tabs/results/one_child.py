"""One child's page, to be sent home. However much she has done, it fits one sheet of paper.

It is forty narrow columns, so that both of its charts can be made of cells.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import WHITE, Cell, Picture, Style
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import theme
from sheets_wordle.tabs.results import page
from sheets_wordle.tabs.results.page import Head, Page


class Paper(NamedTuple):
    day: date
    category: str
    mark: str
    percent: int | None  # None if she was away
    slips: tuple[str, ...]  # each a word, with what she wrote for it


class OneChild(NamedTuple):
    name: str
    today: date
    papers: tuple[Paper, ...]  # the latest first
    insecure: tuple[str, ...]  # the most recently tried first
    days: frozenset[date]  # on which she practised
    # A sentence or two about each of those three.
    of_tests: str
    of_words: str
    of_practice: str


# What A4 and US Letter both hold inside the usual margins, in pixels.
_WIDTHS = (40, *[16] * 40)
_HEIGHT = 890
_ACROSS = len(_WIDTHS) - 1

_STEPS = 10  # cells in a bar of 100%
_WORDS_HEIGHT, _SLIPS_HEIGHT = 80, 48
_PAPER_COLUMNS = ((0, 2), (2, 8), (10, 3), (13, 28))  # where each begins, and how many it takes
_TEXT = page.PROSE._replace(size=9)
_RULED = page.NAME._replace(size=9, wrap=True, left_to_right=True)
_LABEL = Style(size=7, ink=theme.GREY, padding=0, align="LEFT", spill=True)
_TILE = Style(fill=theme.PANEL, outline=WHITE, size=6, padding=0, align="CENTER")
_FILLED = _TILE._replace(fill="#5aa352")


def draw(head: Head, shown: OneChild) -> Picture:
    sheet = Page(head, shown.name, _WIDTHS)
    sheet.banner("Words")
    sheet.paragraph(shown.of_words)
    if shown.insecure:
        text = _as_many_as_fit("Not yet secure: ", shown.insecure, sum(_WIDTHS), _WORDS_HEIGHT)
        sheet.paragraph(text, _TEXT)

    sheet.banner("Practice")
    sheet.paragraph(shown.of_practice)
    if shown.days:
        _calendar(sheet, shown.days, shown.today)

    sheet.banner("Tests")
    sheet.paragraph(shown.of_tests)
    if shown.papers:
        _chart(sheet, shown.papers[:_ACROSS][::-1])
        _papers(sheet, shown.papers)
    return sheet.picture()


def _as_many_as_fit(start: str, items: Sequence[str], width: int, height: int) -> str:
    text = f"{start}{len(items)} words"
    for count in range(1, len(items) + 1):
        longer = start + ", ".join(items[:count])
        if count < len(items):
            longer += f" and {len(items) - count} more"
        if measure.height(longer, _TEXT, width) > height:
            break
        text = longer
    return text


def _calendar(sheet: Page, days: frozenset[date], today: date) -> None:
    """A column for each week, and a row for each day of the week."""
    first = max(min(*days, today), today - timedelta(weeks=_ACROSS - 1))
    monday = first - timedelta(first.weekday())
    months = sheet.add_row(13)
    for weekday in range(7):
        label = f"{monday + timedelta(weekday):%a}"
        sheet.cells[sheet.add_row(12), 0] = Cell(label, _LABEL._replace(align="CENTER"))
    for offset in range((today - monday).days + 1):
        day = monday + timedelta(offset)
        column = 1 + offset // 7
        sheet.cells[months + 1 + day.weekday(), column] = Cell(
            "", _FILLED if day in days else _TILE
        )
        if day.weekday() == 0 and (day.day <= 7 or (offset == 0 and day.day <= 21)):
            sheet.cells[months, column] = Cell(f"{day:%b}", _LABEL)
    sheet.add_row(8)


def _chart(sheet: Page, papers: Sequence[Paper]) -> None:
    """A bar for each test, the earliest on the left, with its percentage under it."""
    rows = [sheet.add_row(12) for _ in range(_STEPS)]
    under = sheet.add_row(14)
    for row, label in (rows[0], "100%"), (rows[_STEPS // 2], "50%"):
        sheet.cells[row, 0] = Cell(label, _LABEL._replace(align="CENTER"))
    spacing = min(_ACROSS // len(papers), 3)
    for number, paper in enumerate(papers):
        left = 1 + number * spacing
        across = max(spacing - 1, 1)
        filled = ((paper.percent or 0) * _STEPS + 50) // 100
        for height, row in enumerate(reversed(rows)):
            for column in range(left, left + across):
                sheet.cells[row, column] = Cell("", _FILLED if height < filled else _TILE)
        sheet.merge(Area(under, left, 1, across))
        figure = "–" if paper.percent is None else str(paper.percent)
        sheet.cells[under, left] = Cell(figure, _LABEL._replace(align="CENTER", spill=False))
    if len(papers) > 1:
        # The table under it runs the other way, so a parent could take a rise for a fall.
        caption = f"From {_date(papers[0].day)} on the left to {_date(papers[-1].day)} on the right"
        sheet.cells[sheet.add_row(14), 1] = Cell(caption, _LABEL)
    sheet.add_row(6)


def _date(day: date) -> str:
    return f"{day.day} {day:%b}"


def _papers(sheet: Page, papers: Sequence[Paper]) -> None:
    """The latest first, for as long as the page has room."""
    headings = "Date", "List", "Mark", "Words that were missed, and what was written"
    _add_row(sheet, headings, _RULED._replace(bold=True, fill=theme.PANEL), 19)
    room = sheet.room(*_PAPER_COLUMNS[-1])
    for count, paper in enumerate(papers):
        slips = _as_many_as_fit("", paper.slips, room, _SLIPS_HEIGHT) if paper.slips else ""
        height = measure.height(slips, _RULED, room)
        if sheet.height + height + 2 * page.LINE > _HEIGHT:
            sheet.paragraph(f"The page has room for the latest {count} tests.", page.QUIET)
            return
        _add_row(sheet, (_date(paper.day), paper.category, paper.mark, slips), _RULED, height)


def _add_row(sheet: Page, texts: Sequence[str], style: Style, height: float) -> None:
    row = sheet.add_row(height)
    sheet.paint(sheet.whole(row), style)
    for text, (left, across) in zip(texts, _PAPER_COLUMNS, strict=True):
        sheet.merge(Area(row, left, 1, across))
        sheet.put((row, left), text, style, across)
    # Only the last column is wrapped.
    sheet.cells[row, _PAPER_COLUMNS[-1][0]] = Cell(texts[-1], style)
