"""The `Class` tab in Wordle: a link to each board, and every board's colours with no letters.

The *index* comes first and fits a phone. It is a list of names, or with `--scores` the ranking.
The *wall* has the boards in miniature. A small group's is under the index, so that a phone shows
it too, and a class's is beside it, across the projector.

The tab is made of small squares. Only the index merges any, a column at a time, so the frame takes
a few requests however many boards there are.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, count
from math import ceil
from typing import NamedTuple

from sheets_wordle.game import looks
from sheets_wordle.game.clues import Clue
from sheets_wordle.game.games import Game, is_finished
from sheets_wordle.game.lesson.scores import Scores
from sheets_wordle.game.messages import among_friends, say
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.wordle import view
from sheets_wordle.game.wordle.puzzle import Puzzle, puzzles_among
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import name_links, score_table, stamp, theme
from sheets_wordle.tabs.name_links import Link
from sheets_wordle.tabs.score_table import Line

_SIDE, _MARGIN, _ROOMY_LINE = 16, 4, 30
_INDEX_COLUMNS = name_links.WIDTH // _SIDE
_WALL_COLUMNS = 60  # beside the index, on a screen of 1366 px
_FEWEST_COLUMNS = 6  # for a board and the gap after it
_SMALL_GROUP = 6  # boards
_NOTE_ROWS = 4
_TITLE = Area(0, 1, 1, _INDEX_COLUMNS)
_HOW = Area(1, 1, 1, _INDEX_COLUMNS)
_TOP = 2
_DONE = "✓ "
_TILE = Style(padding=0, gap=True, spill=True)
_MARKED = _TILE._replace(size=theme.SMALLEST_TYPE, align="CENTER")
_NAME = name_links.NAME._replace(gap=True, spill=True)


class Miniature(NamedTuple):
    name: str
    tab_id: int
    game: Game
    held: bool
    is_waited_for: bool = False  # as after finishing yesterday's word


class ClassView(NamedTuple):
    boards: tuple[Miniature, ...]
    settings: Settings
    done: int
    of: int  # the boards that are waited for; with none, the title gives no count
    scores: Scores | None = None
    is_friends: bool = False


class _Shape(NamedTuple):
    spans: tuple[int, ...]  # the squares in each column of the index
    lines: int  # of the index
    has_notes: bool
    is_small: bool
    boards: int  # on the wall
    columns: int  # for each of them
    tries: int


class _Layout(NamedTuple):
    frame: Frame
    notes: Area
    names: list[Place]  # each board's on the wall, with its tiles beneath


def draw(shown: ClassView) -> Picture:
    language = shown.settings.language
    puzzles = puzzles_among(board.game for board in shown.boards)
    # Only a puzzle has colours that the whole class may see.
    on_the_wall = shown.boards if puzzles else ()
    is_small = shown.is_friends or len(on_the_wall) <= _SMALL_GROUP
    spans, lines = _index(shown, is_small)
    length = max((puzzle.length for puzzle in puzzles), default=0)
    columns, labels = _labels([board.name for board in on_the_wall], length)
    tries = max((puzzle.tries for puzzle in puzzles), default=1)
    has_notes = shown.scores is not None
    layout = _layout(
        _Shape(spans, len(lines), has_notes, is_small, len(on_the_wall), columns, tries)
    )

    cells = {_TITLE.corner: _title(shown), _HOW.corner: Cell(say("find_board", language))}
    for row, line in enumerate(lines, start=_TOP):
        for column, cell in zip(accumulate(spans, initial=1), line, strict=False):
            cells[row, column] = cell
    if shown.scores:
        cells[layout.notes.corner] = Cell(score_table.notes(shown.scores, language))
    empty, tiles = _tiles(shown.settings)
    for board, label, (top, left) in zip(on_the_wall, labels, layout.names, strict=True):
        game = board.game
        if is_finished(game) and not board.is_waited_for:
            label = _DONE + label
        cells[top, left] = name_links.cell(label, board.tab_id, _NAME, columns * _SIDE)
        if isinstance(game, Puzzle):
            cells |= dict.fromkeys(_squares(Area(top + 1, left, game.tries, game.length)), empty)
            for row, guess in enumerate(view.rows(game, board.held), start=top + 1):
                for index, clue in enumerate(guess.clues or [None] * game.length):
                    cells[row, left + index] = tiles[clue]
    return Picture(layout.frame, cells)


# Every class in a school has its boards in the same places, and need not keep its own copy of them.
@lru_cache(maxsize=1024)
def _squares(board: Area) -> tuple[Place, ...]:
    return tuple(board.places())


def _title(shown: ClassView) -> Cell:
    language = shown.settings.language
    title = say(among_friends("class") if shown.is_friends else "class", language)
    if shown.of:
        title += f" · {say('done', language, done=shown.done, of=shown.of)}"
    return measure.one_line(title, theme.TITLE, (name_links.WIDTH, 32), theme.SMALLEST_TYPE)


def _index(shown: ClassView, is_small: bool) -> tuple[tuple[int, ...], list[Line]]:
    """The squares in each of its columns, and its lines."""
    if shown.scores:
        tabs = {board.name: board.tab_id for board in shown.boards}
        return score_table.SPANS, score_table.lines(shown.scores, tabs, shown.settings.language)
    across, buttons = name_links.buttons([Link(b.name, b.tab_id) for b in shown.boards])
    lines: list[Line] = []
    for start in range(0, len(buttons), across):
        lines.append(buttons[start : start + across])
        if not is_small:
            lines.append(())  # beside the wall the rows are too low for a finger
    return (_INDEX_COLUMNS // across,) * across, lines


def _tiles(settings: Settings) -> tuple[Cell, dict[Clue | None, Cell]]:
    """An empty tile, and one for each clue."""
    tiles = {}
    for clue in (*Clue, None):
        mark = looks.MARKS[clue] if settings.marks and clue is not None else ""
        style = _MARKED if mark else _TILE
        tiles[clue] = Cell(mark, style._replace(fill=looks.fill(clue, settings)))
    return Cell(style=_TILE._replace(fill=looks.EMPTY_TILE)), tiles


def _labels(names: Sequence[str], length: int) -> tuple[int, list[str]]:
    """The columns for each board, and the names cut to fit. They widen until no two look alike."""
    for columns in count(max(_FEWEST_COLUMNS, length + 1)):
        room = columns * _SIDE - measure.width(_DONE, name_links.SMALL_NAME)
        if name_links.are_distinct(names, room):
            break
    return columns, name_links.labels(names, room)


# Frames are compared by identity, so this cache is not for speed: without it every picture would
# seem to need a new frame.
@lru_cache(maxsize=32)
def _layout(shape: _Shape) -> _Layout:
    notes = Area(_TOP + shape.lines, 1, _NOTE_ROWS if shape.has_notes else 1, _INDEX_COLUMNS)
    if shape.is_small:
        line_height = _ROOMY_LINE
        rows = shape.tries + 2  # with the name, and a gap
        wall = Area(notes.bottom, 1, 0, max(_INDEX_COLUMNS, shape.columns))
    else:
        line_height = _SIDE
        rows = shape.tries + 1  # a projector has no room for the gap
        wall = Area(_HOW.top, notes.right + 1, 0, max(_WALL_COLUMNS, shape.columns))
    across = wall.width // shape.columns
    wall = wall._replace(height=max(1, rows * ceil(shape.boards / across)))
    names = [
        (wall.top + n // across * rows, wall.left + n % across * shape.columns)
        for n in range(shape.boards)
    ]

    widths = (_MARGIN, *[_SIDE] * (wall.right - 1))
    below_index = max(wall.bottom, notes.bottom) + 1 - notes.top
    heights = (32, 24, *[line_height] * shape.lines, *[_SIDE] * below_index)
    quiet = theme.QUIET._replace(padding=0, wrap=True)
    styles = (
        (Area(0, 0, 1, len(widths)), theme.TITLE),
        (Area(*_HOW.corner), quiet),
        (Area(*notes.corner), quiet),
        (wall, _TILE),
    )
    merges = [_TITLE, _HOW, notes]
    for left, span in zip(accumulate(shape.spans, initial=1), shape.spans, strict=False):
        merges += (Area(row, left, 1, span) for row in range(_TOP, notes.top))
    index = Area(0, 1, notes.bottom, _INDEX_COLUMNS)
    frame = Frame(widths, heights, styles, tuple(merges), wholes=(index,))
    return _Layout(stamp.stamped(frame), notes, names)
