"""Making and adding to the teacher's own tabs. Of one that exists, no filled cell is changed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.lists import Lists, Unplayable
from sheets_wordle.controller.parts import Part
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.grid.picture import Frame, Style
from sheets_wordle.grid.places import Area, Rows
from sheets_wordle.sheets import Json, painting, requests
from sheets_wordle.sheets.replies import Survey
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tables.lists import adding
from sheets_wordle.tables.lists.adding import Block
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.tables.rosters.reading import roster_rows
from sheets_wordle.tabs import WORDS_TAB, theme
from sheets_wordle.words.categories import Category, WordBank

_CELLS_IN_A_BATCH = 8000  # under 2 MB in any alphabet


def own_tabs(lists: Lists, ours: Spreadsheet, lesson: Lesson) -> Iterator[Part]:
    """Those in the class's file, with what it takes to make any that setup found missing."""
    for title, tab in () if lists.is_private else ours.list_tabs.items():
        if tab in lists.client.survey().tabs:
            yield Part(title, title, [], tab)
        elif title in ours.to_add:
            rows = first_rows(title, lists, lesson)
            made = [*new_tab(tab, title, rows), painting.write(tab, (0, 0), as_text(rows))]
            yield Part(title, title, made, tab)


def first_rows(title: str, lists: Lists, lesson: Lesson) -> Rows:
    """For a tab that is being made: the starter lists and a header, or what the last one had."""
    if title == WORDS_TAB:
        return lists.word_rows()
    return roster_rows((board.player for board in lesson.pupils()), lists.is_private)


def new_tab(tab: int, title: str, rows: Rows) -> list[Json]:
    """An empty tab, with room for these rows."""
    size = Area(0, 0, len(rows) + 200, max(map(len, rows), default=0) + 6)
    # As text, so that Sheets does not turn "true" or "March 5" into something else.
    body = Style(plain_text=True)
    header = Style(bold=True, fill=theme.LIST_HEADER, plain_text=True, spill=True)
    styles = (size, body), (size._replace(height=1), header)
    frame = Frame((130,) * size.width, (28, *[21] * (size.height - 1)), styles, frozen_rows=1)
    return [requests.add_tab(tab, title, size), *painting.lay(tab, frame, gridlines=True)]


def as_text(rows: Rows) -> list[list[str]]:
    return [[str(cell) for cell in row] for row in rows]


def growth(survey: Survey, tab: int, blocks: Sequence[Block]) -> list[Json]:
    """The rows and columns that a tab lacks, to hold these blocks."""
    size = survey.tabs[tab].size
    bottom = max((block.top + len(block.rows) for block in blocks), default=0)
    right = max((block.left + len(row) for block in blocks for row in block.rows), default=0)
    more = {"ROWS": bottom - size.height, "COLUMNS": right - size.width}
    return [requests.append(tab, dimension, n) for dimension, n in more.items() if n > 0]


def write(client: Client, tab: int, first: Sequence[Json], blocks: Sequence[Block]) -> None:
    """Each batch has the same rows of every block, so that a word and its clue arrive together."""
    widths = (max(map(len, block.rows), default=0) for block in blocks)
    step = max(1, _CELLS_IN_A_BATCH // max(1, sum(widths)))
    for start in range(0, max((len(block.rows) for block in blocks), default=0), step):
        slices = ((top + start, left, rows[start : start + step]) for top, left, rows in blocks)
        writes = (painting.write(tab, (top, left), rows) for top, left, rows in slices if rows)
        client.write([*(() if start else first), *writes])


# `words` and `words add` touch no tab that we draw, so they need not be the file's one writer.


def read(lists: Lists, ours: Spreadsheet) -> WordBank:
    """What the tab says now, even if none of it can be played."""
    rows = _word_rows(lists, ours)
    try:
        return lists.take_words(rows)
    except Unplayable:
        return read_words(rows)


def add_words(lists: Lists, ours: Spreadsheet, header: str, new: Category) -> int:
    """Add the words that the category lacks, and return how many. So it is safe to run twice."""
    rows = _word_rows(lists, ours)
    blocks, added = adding.additions(rows, header, new)
    if blocks:
        tab = ours.list_tabs[WORDS_TAB]
        lists.client.forget_survey()
        write(lists.client, tab, growth(lists.client.survey(), tab, blocks), blocks)
        with suppress(Unplayable):
            lists.take_words(adding.written(rows, blocks))
    return added


def _word_rows(lists: Lists, ours: Spreadsheet) -> Rows:
    if (rows := lists.fetch(ours, [WORDS_TAB])[WORDS_TAB]) is None:
        raise lists.absence(WORDS_TAB, ours)
    return rows
