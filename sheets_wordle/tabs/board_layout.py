"""Where things are on a board.

    title
    news                                   panel
    [hint]   label  [category]               |
    [again]  label                           |
    lane     tiles          notes            |
     |       keys                            |
     |                                       |   stamp

In spell mode the last word's row and a card with the prompt come above the tiles, and there are
no keys.

The default is 720×420 px, and a phone's 344 px hold the news, the lane and six tiles. Rows and
columns depend only on the game. A look may change their sizes.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game import looks
from sheets_wordle.game.games import Game
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.picture import WHITE, Frame, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import stamp, theme

LANE, GAP, FIRST_TILE = range(3)
FIRST_ROW = 4

TITLE: Place = (0, LANE)
NEWS: Place = (1, LANE)
# The checkboxes stand on top of the lane, so that Enter leads from either down into it.
HINT: Place = (2, LANE)
AGAIN: Place = (3, LANE)
UPPER_LABEL: Place = (2, GAP)
LOWER_LABEL: Place = (3, GAP)
PICK: Place = (2, FIRST_TILE + 3)
ANCHOR: Place = (FIRST_ROW, GAP)  # holds an unseen sign, which moves if the lane does

_WIDTH, _PHONE = 720, 344
_FEWEST_COLUMNS, _FEWEST_KEY_ROWS, _USUAL_TRIES = 10, 3, 6
_LINE, _NEWS_HEIGHT = 24, 54
_LARGEST_TILE, _SMALLEST_TILE, _ALL_TILES_HEIGHT = 33, 24, 270
_NARROWEST_PANEL, _SLIVER = 140, 5
_TALLEST_UNFROZEN = 12
_CARD_ROWS = 3
_NARROWEST_TILE, _PHRASE_WIDTH = 15, 624


class _Shape(NamedTuple):
    columns: int
    tries: int
    key_rows: int
    right_to_left: bool
    counted: bool  # rows show bulls and cows
    marks: bool
    extra: int
    spelling: int = 0  # in spell mode, the tiles of the run's longest word


@dataclass(frozen=True)
class Layout:
    frame: Frame
    lane: Area
    tiles: Area
    keys: Area
    notes: Area  # from the last tile to the panel
    news: Area
    panel: Area

    @property
    def card(self) -> Area:
        return _card(self.news)

    @property
    def mark_size(self) -> int:
        return _mark_size(self.keys.width)


def layout_of(game: Game, marks: bool = False, extra: int = 0) -> Layout:
    """`extra` pixels in the last row make room for a panel that has much to say."""
    match game:
        case Puzzle():
            shape = _Shape(
                columns=max(_FEWEST_COLUMNS, game.length, *map(len, game.keyboard)),
                tries=game.tries,
                key_rows=max(_FEWEST_KEY_ROWS, len(game.keyboard)),
                right_to_left=game.alphabet.right_to_left,
                counted=not game.mode.coloured,
                marks=marks,
                extra=extra,
            )
            return _layout(shape, game.length)
        case Run():
            shape = _Shape(
                columns=run_view.width(game),
                tries=game.tries + 1,
                key_rows=0,
                right_to_left=game.alphabet.right_to_left,
                counted=False,
                marks=marks,
                extra=extra,
                spelling=run_view.longest(game),
            )
            return _layout(shape, shape.columns)


def _layout(shape: _Shape, length: int) -> Layout:
    frame, lane, keys, news, panel = _frame(shape)
    tiles = Area(keys.top - shape.tries, FIRST_TILE, shape.tries, length)
    notes = Area(tiles.top, tiles.right, shape.tries, panel.left - tiles.right)
    return Layout(frame, lane, tiles, keys, notes, news, panel)


# Frames are compared by identity, so this cache is not for speed: without it every picture would
# seem to need a new frame.
@lru_cache(maxsize=256)
def _frame(shape: _Shape) -> tuple[Frame, Area, Area, Area, Area]:
    """It does not know the word's length, so a new game seldom needs another."""
    widths, side, letter_size = _sizes(shape)
    above_tiles = [side, *[_LARGEST_TILE] * _CARD_ROWS] if shape.spelling else []
    spare_rows = 1 + max(0, _USUAL_TRIES - shape.tries - len(above_tiles))
    below_tiles = [_LINE] * (shape.key_rows + spare_rows - 1) + [_LINE + shape.extra]
    heights = (_LINE, _NEWS_HEIGHT, _LINE, _LINE, *above_tiles, *[side] * shape.tries, *below_tiles)

    lane = Area(FIRST_ROW, LANE, len(heights) - FIRST_ROW)
    tiles = Area(FIRST_ROW, FIRST_TILE, len(above_tiles) + shape.tries, shape.columns)
    keys = tiles._replace(top=tiles.bottom, height=shape.key_rows)
    on_a_phone = max(n for n in range(tiles.right) if sum(widths[:n]) <= _PHONE)
    news = Area(*NEWS, 1, on_a_phone)
    pick = Area(*PICK, 1, tiles.right - PICK[1])
    # A board too tall for the screen keeps its news in sight. No merge may cross that edge.
    frozen = news.bottom if shape.tries > _TALLEST_UNFROZEN else 0
    panel_top = frozen or news.top
    panel = Area(panel_top, tiles.right + 1, len(heights) - panel_top)

    # Our own words run from the left, but stay beside what they name when the tab is mirrored.
    near, far = ("RIGHT", "LEFT") if shape.right_to_left else ("LEFT", "RIGHT")
    ours = Style(ink=theme.DARK, align=near, left_to_right=shape.right_to_left)
    letter = Style(size=letter_size, bold=True, align="CENTER", padding=0, gap=True)
    prose = ours._replace(fill=theme.PANEL, size=11, align="LEFT", wrap=True, top=True, padding=6)
    typed_size = 12 if shape.columns <= _FEWEST_COLUMNS + 1 or shape.spelling else 10
    styles: tuple[tuple[Area, Style], ...] = (
        (Area(*TITLE, 1, len(widths)), theme.TITLE._replace(align=near, left_to_right=True)),
        (Area(*NEWS), ours._replace(size=12, bold=True, wrap=True)),
        (Area(*HINT, 2), theme.CHECKBOX._replace(align=far)),
        (Area(*UPPER_LABEL, 2), ours._replace(bold=True, spill=True)),
        (Area(*PICK), Style(plain_text=True)),
        (Area(*ANCHOR), Style(ink=WHITE, size=6, padding=0)),
        (Area(*panel.corner), prose),
        (lane, theme.DROPDOWN._replace(size=typed_size)),
        (tiles._replace(height=tiles.height + keys.height), letter),
    )
    merges: tuple[Area, ...] = news._replace(top=TITLE[0]), news, pick, panel
    if shape.spelling:
        styles += ((_card(news), Style(bold=True, align="CENTER", wrap=True, padding=4)),)
        merges += (_card(news),)
    frame = Frame(widths, heights, styles, merges, frozen, shape.right_to_left)
    return stamp.stamped(frame), lane, keys, news, panel


def _card(news: Area) -> Area:
    """It ends where the news does, so a phone shows all of it."""
    return Area(FIRST_ROW + 1, FIRST_TILE, _CARD_ROWS, news.right - FIRST_TILE)


def _mark_size(columns: int) -> int:
    return 11 if columns <= _FEWEST_COLUMNS else 7


def _sizes(shape: _Shape) -> tuple[tuple[int, ...], int, int]:
    """The columns' widths, the height of a tile, and the size of its letter."""
    lane, notes = max(112, 8 * shape.columns), 84 if shape.counted else 60
    if shape.spelling:
        lane, notes = max(98, min(9 * shape.spelling, 126)), _SLIVER
    shared = _WIDTH - lane - notes - 3 * _SLIVER  # by the tiles and the panel
    widest = (shared - _NARROWEST_PANEL) // shape.columns
    if shape.spelling:
        # With an extra letter off a phone's screen, a miss would look all green.
        widest = min(widest, (_PHONE - lane - _SLIVER) // (shape.spelling + 1))
    side = max(_SMALLEST_TILE, min(_LARGEST_TILE, widest, _ALL_TILES_HEIGHT // shape.tries))
    # Where a row has counts, they are what matters, so its letters give way to them.
    letter_size = 12 if shape.counted else 16 if side >= _LARGEST_TILE - 1 else looks.LARGE_TYPE
    width = side
    if side * shape.columns > _PHRASE_WIDTH:
        # The tiles of a long phrase are narrower, so that a laptop shows the whole row.
        width = max(_NARROWEST_TILE, _PHRASE_WIDTH // shape.columns)
        letter_size = min(letter_size, int((width - 2) / 1.26))
    if shape.marks:
        # A W is 1.26 px for each point, and the widest mark 1.34.
        width = max(width, ceil(1.26 * letter_size + 1.34 * _mark_size(shape.columns)))
    panel = max(_NARROWEST_PANEL, shared - width * shape.columns)
    widths = (lane, _SLIVER, *[width] * shape.columns, notes, panel, _SLIVER, _SLIVER)
    return widths, side, letter_size
