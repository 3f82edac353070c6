"""The `Class` tab, for a projector: every board's colours, with no letters and no clock.

It has a ranking only with `--scores`. A board's cells are small squares and nothing is merged, so
the frame takes a few requests however many boards there are. A name runs on over the empty cells
beside it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from math import ceil
from typing import NamedTuple

from sheets_wordle.game import looks
from sheets_wordle.game.base import State
from sheets_wordle.game.clues import Clue
from sheets_wordle.game.games import Game
from sheets_wordle.game.lesson.scores import Scores
from sheets_wordle.game.messages import say
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.wordle import view
from sheets_wordle.game.wordle.puzzle import Puzzle, puzzles_among
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import score_table, stamp, theme

_SIDE, _MARGIN, _SCREEN = 17, 8, 1310
_FEWEST_COLUMNS = 7  # for a board and the gap after it
_DONE = "✓ "
_TILE = Style(padding=0, gap=True, spill=True)
_MARKED = _TILE._replace(size=7, align="CENTER")
_NAME = _TILE._replace(ink=theme.BLUE, bold=True, underline=True, align="LEFT")
_SMALL_NAME = _NAME._replace(size=8)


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


def draw(shown: ClassView) -> Picture:
    settings = shown.settings
    puzzles = puzzles_among(board.game for board in shown.boards)
    length = max((puzzle.length for puzzle in puzzles), default=0)
    tries = max((puzzle.tries for puzzle in puzzles), default=1)
    names = tuple(board.name for board in shown.boards)
    columns, labels = _labels(names, max(_FEWEST_COLUMNS, length + 1))
    scored = score_table.height(shown.scores) if shown.scores else 0
    frame, corners = _frame(len(shown.boards), columns, tries, scored)

    title = say("class", settings.language)
    if shown.of:
        title += f" · {say('done', settings.language, done=shown.done, of=shown.of)}"
    cells = {(0, 1): Cell(title)}
    if shown.scores:
        cells |= score_table.draw(shown.scores, settings.language, (2, 1))
    empty, tiles = _tiles(settings)
    for board, label, (top, left) in zip(shown.boards, labels, corners, strict=True):
        game = board.game
        is_done = game.state in (State.WON, State.LOST) and not board.is_waited_for
        cells[top - 1, left] = _name(label, is_done, board.tab_id, columns)
        # Only a puzzle has colours that the whole class may see.
        if isinstance(game, Puzzle):
            cells |= dict.fromkeys(Area(top, left, game.tries, game.length).places(), empty)
            for number, row in enumerate(view.rows(game, board.held)):
                for index, clue in enumerate(row.clues or [None] * game.length):
                    cells[top + number, left + index] = tiles[clue]
    return Picture(frame, cells)


def _tiles(settings: Settings) -> tuple[Cell, dict[Clue | None, Cell]]:
    """An empty tile, and one for each clue."""
    tiles = {}
    for clue in (*Clue, None):
        mark = looks.MARKS[clue] if settings.marks and clue is not None else ""
        style = _MARKED if mark else _TILE
        tiles[clue] = Cell(mark, style._replace(fill=looks.fill(clue, settings)))
    return Cell(style=_TILE._replace(fill=looks.EMPTY_TILE)), tiles


def _name(label: str, is_done: bool, tab_id: int, columns: int) -> Cell:
    room = columns * _SIDE, _SIDE
    style = measure.largest(_DONE + label, _NAME, room, _SMALL_NAME.size)
    return Cell(_DONE + label if is_done else label, style._replace(link=tab_id))


def _labels(names: tuple[str, ...], fewest: int) -> tuple[int, list[str]]:
    """The columns for each board, and the names cut to fit. They widen until no two look alike."""
    for columns in count(fewest):
        room = columns * _SIDE - measure.width(_DONE, _SMALL_NAME)
        labels = [_shortened(name, names, room) for name in names]
        if len(set(labels)) == len(set(names)):
            break
    return columns, labels


def _shortened(name: str, names: Sequence[str], room: float) -> str:
    """Cut at the end, unless that loses the word in which it differs from its nearest neighbour."""
    short = measure.cut(name, _SMALL_NAME, room)
    if short == name:
        return name
    alike = max((_shared_start(name, other) for other in names if other != name), default=0)
    if alike < len(short) - 1 or alike == len(name):
        return short
    start = name.rfind(" ", 0, alike + 1) + 1
    ending = measure.cut(name[start:], _SMALL_NAME, room * 0.65)
    if start + len(ending.rstrip(measure.ELLIPSIS)) <= alike:
        ending = measure.cut(name[alike:], _SMALL_NAME, room * 0.65)
    return measure.cut(name, _SMALL_NAME, room - measure.width(ending, _SMALL_NAME)) + ending


def _shared_start(name: str, other: str) -> int:
    pairs = enumerate(zip(name, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(name), len(other)))


# Frames are compared by identity, so this cache is not for speed: without it every picture would
# seem to need a new frame.
@lru_cache(maxsize=32)
def _frame(boards: int, columns: int, tries: int, scored: int) -> tuple[Frame, list[Place]]:
    """And the corner of each board's tiles. Above them are its name and an empty row.

    `scored` is how many rows the scores take, if there are any.
    """
    beside = score_table.WIDTHS if scored else ()
    across, rows = max(1, (_SCREEN - sum(beside)) // (_SIDE * columns)), tries + 2
    widths, left = (_MARGIN, *beside, *[_SIDE] * columns * across), 1 + len(beside)
    heights = (32, *[_SIDE] * (max(rows * ceil(boards / across), scored + 1) + 1))
    corners = [(3 + n // across * rows, left + n % across * columns) for n in range(boards)]
    styles = (
        (Area(0, 0, 1, len(widths)), theme.TITLE._replace(size=14)),
        (Area(1, left, max(1, len(heights) - 2), len(widths) - left), _TILE),
        *([(Area(2, 1, scored, len(beside)), score_table.FIGURE)] if scored else []),
    )
    return stamp.stamped(Frame(widths, heights, styles)), corners
