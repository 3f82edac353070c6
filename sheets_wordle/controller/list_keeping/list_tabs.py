"""Making and adding to the teacher's own tabs. Nothing that she has put in one is ever lost."""

from collections.abc import Iterator, Sequence

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.controller.reconcile.parts import Part
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.grid.picture import Frame, Style
from sheets_wordle.grid.places import Area, Rows
from sheets_wordle.sheets import Json, painting, requests
from sheets_wordle.sheets.replies import Survey
from sheets_wordle.store.classes import Class
from sheets_wordle.tables.lists.adding import Block
from sheets_wordle.tables.rosters.reading import roster_rows
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB, theme

_SPARE_ROWS = 200
_SPARE_COLUMNS = 14  # for half a term's lists, each with its clues
_CELLS_IN_A_BATCH = 8000  # under 2 MB in any alphabet


def in_the_class_file(
    class_: Class, lists: Lists, lesson: Lesson, survey: Survey
) -> Iterator[Part]:
    """The list tabs to protect, with what it takes to make any that set-up found missing."""
    if class_.teachers_file:
        return
    for title, tab in (WORDS_TAB, class_.words_tab), (PLAYERS_TAB, class_.roster_tab):
        if tab in survey.tabs:
            yield Part(title, title, [], tab)
        elif tab in class_.tabs_to_add:
            is_words = title == WORDS_TAB
            rows = lists.words.index.edition.rows if is_words else roster_of(lesson, False)
            made = [*new_tab(tab, title, rows), painting.write(tab, (0, 0), as_text(rows))]
            yield Part(title, title, made, tab)


def roster_of(lesson: Lesson, is_private: bool) -> Rows:
    """The rows for a roster that is being made: a header, and the children that the class has."""
    return roster_rows((board.player for board in lesson.pupils()), is_private)


def new_tab(tab: int, title: str, rows: Rows) -> list[Json]:
    """An empty tab, with room for these rows."""
    size = Area(0, 0, len(rows) + _SPARE_ROWS, max(map(len, rows), default=0) + _SPARE_COLUMNS)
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
