"""Where things are on a board. All of it is within a phone's 344 px, in one column.

    Wordle                          Practice

    title                           title
    news                            collection  picture
    [hint]   label  [category]      news
    [again]  label                  [hint]      label  [category]
    lane     tiles  notes           [again]     label
     |       keys                   lane        the last word
     |       panel        stamp      |          card
                                     |          attempts
                                     |          panel        stamp

The lane runs to the last row, so that Enter never leaves it. That is why the picture is on top:
beside the lane, it would lead a child's cursor away from her word.

Rows and columns depend only on the game, and a look may change their sizes. The news, the card and
the panel each have one row, which grows to hold its text. The teacher's own Wordle board is for the
projector, so it has the same cells at a larger size.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.picture import WHITE, Frame, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import paper_layout, stamp, theme

LANE, GAP, FIRST_TILE = range(3)
TITLE: Place = (0, LANE)

# On a Wordle board. A practice board has them lower down, under its picture.
FIRST_ROW = 4
NEWS: Place = (1, LANE)
# The checkboxes stand on top of the lane, so that Enter leads from either down into it.
HINT: Place = (2, LANE)
AGAIN: Place = (3, LANE)
UPPER_LABEL: Place = (2, GAP)
LOWER_LABEL: Place = (3, GAP)
PICK: Place = (2, FIRST_TILE + 4)
ANCHOR: Place = (FIRST_ROW, GAP)  # holds an unseen sign, which moves if the lane does

PICTURE = Area(1, FIRST_TILE, 11, 11)
COLLECTION = PICTURE._replace(left=LANE, width=1)


class Head(NamedTuple):
    """The four rows from the news down to the top of the lane."""

    news: Place
    hint: Place
    again: Place
    upper_label: Place
    lower_label: Place
    pick: Place
    anchor: Place

    @property
    def first_of_lane(self) -> Place:
        return self.anchor[0], LANE


PUZZLE_HEAD = Head(NEWS, HINT, AGAIN, UPPER_LABEL, LOWER_LABEL, PICK, ANCHOR)
RUN_HEAD = Head(*((row + PICTURE.height, column) for row, column in PUZZLE_HEAD))

# Sizes are in pixels.
_SLIVER = 2
_COUNTS = 56
_USUAL_LANE, _NARROWEST_LANE = 58, 32
_NARROW_TILE, _MARKED_TILE, _TILE_BESIDE_COUNTS = 20, 25, 16
_TITLE_HEIGHT, _NEWS_HEIGHT, _LINE, _LOWEST_TILE = 26, 48, 24, 26
_CARD_HEIGHT, _PANEL_HEIGHT = 64, 72

_FEWEST_COLUMNS, _FEWEST_KEY_ROWS = 10, 3
_RUN_COLUMNS = 14
_TALLEST_UNFROZEN = 12  # tries
_NOWHERE = Area(0, 0, 0, 0)


class Screen(NamedTuple):
    """What a board is sized for. Type is in points, and the rest in pixels."""

    width: int
    all_tiles: int
    key_height: int
    tile_type: int  # at most
    key_type: int  # at most
    news_type: int  # at most
    lane_type: int


# 344 px is what is left of 390 beside the row numbers.
PHONE = Screen(344, 280, _LINE, tile_type=16, key_type=11, news_type=12, lane_type=10)
PROJECTOR = Screen(660, 480, 32, tile_type=28, key_type=15, news_type=16, lane_type=16)


@dataclass(frozen=True)
class Layout:
    frame: Frame
    head: Head
    lane: Area
    news: Area
    tiles: Area
    panel: Area
    screen: Screen = PHONE
    keys: Area = _NOWHERE
    notes: Area = _NOWHERE  # what is left beside the tiles
    last_word: Area = _NOWHERE
    card: Area = _NOWHERE


def layout_of(game: Puzzle | Run | Paper, marks: bool = False, screen: Screen = PHONE) -> Layout:
    right_to_left = game.alphabet.right_to_left
    match game:
        case Paper():
            # It has a layout of its own, in which receipts stand where tiles would.
            paper = paper_layout.layout_of(game)
            head = PUZZLE_HEAD._replace(again=paper_layout.AGAIN.corner)
            areas = paper.lane, paper_layout.NEWS, paper.receipts, paper_layout.HOW_TO
            return Layout(paper.frame, head, *areas)
        case Puzzle():
            layout = _for_a_puzzle(
                columns=max(_FEWEST_COLUMNS, game.length, *map(len, game.keyboard)),
                tries=game.tries,
                key_rows=max(_FEWEST_KEY_ROWS, len(game.keyboard)),
                is_counted=not game.mode.coloured,
                marks=marks,
                right_to_left=right_to_left,
                screen=screen,
            )
            tiles = layout.tiles._replace(width=game.length)
            notes = tiles._replace(left=tiles.right, width=layout.notes.right - tiles.right)
            return replace(layout, tiles=tiles, notes=notes)
        case Run():
            lines = ceil(run_view.longest(game) / _RUN_COLUMNS)
            return _for_a_run((game.tries + 1) * lines, marks, right_to_left)


# Frames are compared by identity, so these caches are not for speed: without them every picture
# would seem to need a new frame.
@lru_cache(maxsize=256)
def _for_a_puzzle(
    columns: int,
    tries: int,
    key_rows: int,
    is_counted: bool,
    marks: bool,
    right_to_left: bool,
    screen: Screen,
) -> Layout:
    """It does not know the word's length, so a new game seldom needs another."""
    side = max(_NARROW_TILE, screen.all_tiles // columns)
    if is_counted:
        side = max(_TILE_BESIDE_COUNTS, (screen.all_tiles - _COUNTS) // columns)
    if marks:
        side = max(side, _MARKED_TILE)
    inner = [side] * columns
    letter_size = _letter_size(side, marks, screen)
    if is_counted:
        inner.append(_COUNTS)
        letter_size = min(letter_size, screen.key_type)  # the counts are what matters
    widths = _widths(inner, screen)
    tile_rows = [max(side, _LOWEST_TILE)] * tries
    rows_of_keys = [screen.key_height] * key_rows
    heights = (_TITLE_HEIGHT, *_head_rows(), *tile_rows, *rows_of_keys, _PANEL_HEIGHT)

    tiles = Area(PUZZLE_HEAD.anchor[0], FIRST_TILE, tries, columns)
    keys = tiles._replace(top=tiles.bottom, height=key_rows)
    styles = ((tiles._replace(height=tries + key_rows), _letters(letter_size)),)
    # A board too tall for the screen keeps its news in sight.
    frozen = PUZZLE_HEAD.hint[0] if tries > _TALLEST_UNFROZEN else 0
    own = Frame(widths, heights, styles, frozen_rows=frozen, right_to_left=right_to_left)
    layout = _with_what_all_have(own, PUZZLE_HEAD, tiles, screen)
    return replace(layout, keys=keys, notes=tiles._replace(width=len(inner)))


@lru_cache(maxsize=256)
def _for_a_run(rows: int, marks: bool, right_to_left: bool) -> Layout:
    """An answer that is longer than a row goes on in the next."""
    side = _NARROW_TILE
    columns = _RUN_COLUMNS
    if marks:
        side = _MARKED_TILE
        columns = PICTURE.width
    widths = _widths([side] * columns + [_SLIVER] * (_RUN_COLUMNS - columns), PHONE)
    heights = (
        _TITLE_HEIGHT,
        *[side] * PICTURE.height,
        *_head_rows(),
        _LOWEST_TILE,
        _CARD_HEIGHT,
        *[_LOWEST_TILE] * rows,
        _PANEL_HEIGHT,
    )
    last_word = Area(RUN_HEAD.anchor[0], FIRST_TILE, 1, columns)
    card = Area(last_word.bottom, FIRST_TILE, 1, columns)
    tiles = Area(card.bottom, FIRST_TILE, rows, columns)
    band = Area(PICTURE.top, 0, PICTURE.height, len(widths))
    styles = (
        (band, Style(fill=theme.PANEL, align="CENTER", wrap=True, top=True, padding=2)),
        (
            last_word._replace(height=tiles.bottom - last_word.top),
            _letters(_letter_size(side, marks, PHONE)),
        ),
        (Area(*card.corner), Style(bold=True, align="CENTER", wrap=True, padding=4)),
    )
    merges = COLLECTION, card
    own = Frame(widths, heights, styles, merges, right_to_left=right_to_left, wholes=(PICTURE,))
    layout = _with_what_all_have(own, RUN_HEAD, tiles, PHONE)
    return replace(layout, last_word=last_word, card=card)


def _with_what_all_have(own: Frame, head: Head, tiles: Area, screen: Screen) -> Layout:
    """`own` has the board's sizes, and the styles and merges of its kind of game."""
    widths = own.widths
    lane = Area(*head.first_of_lane, len(own.heights) - head.anchor[0])
    before_stamp = range(len(widths) - 1)
    in_sight = max(n for n in before_stamp if sum(widths[:n]) <= screen.width)
    news = Area(*head.news, 1, in_sight)
    pick = Area(*head.pick, 1, in_sight - head.pick[1])
    panel = Area(lane.bottom - 1, FIRST_TILE, 1, in_sight - FIRST_TILE)

    # Our own words run from the left, but stay beside what they name when the tab is mirrored.
    near, far = ("RIGHT", "LEFT") if own.right_to_left else ("LEFT", "RIGHT")
    ours = Style(ink=theme.DARK, align=near, left_to_right=own.right_to_left)
    prose = ours._replace(fill=theme.PANEL, align="LEFT", wrap=True, top=True, padding=6)
    styles = (
        (Area(*TITLE), theme.TITLE._replace(align=near, left_to_right=True)),
        (Area(*head.news), ours._replace(size=screen.news_type, bold=True, wrap=True)),
        (Area(*head.hint, 2), theme.CHECKBOX._replace(align=far)),
        (Area(*head.upper_label, 2), ours._replace(bold=True, spill=True)),
        (Area(*head.pick), Style(plain_text=True)),
        (Area(*head.anchor), Style(ink=WHITE, size=6, padding=0)),
        (Area(*panel.corner), prose),
        (lane, theme.DROPDOWN._replace(size=screen.lane_type, top=True)),
        *own.styles,
    )
    merges = (news._replace(top=TITLE[0]), news, pick, panel, *own.merges)
    frame = stamp.stamped(replace(own, styles=styles, merges=merges))
    return Layout(frame, head, lane, news, tiles, panel, screen)


@lru_cache(maxsize=1024)
def grown(frame: Frame, rows: tuple[tuple[int, int], ...]) -> Frame:
    """The frame with each of those rows at its own height."""
    return frame.with_heights(dict(rows)) if rows else frame


def _head_rows() -> tuple[int, ...]:
    return _NEWS_HEIGHT, _LINE, _LINE


def _widths(inner: list[int], screen: Screen) -> tuple[int, ...]:
    """The lane takes what the tiles leave of the screen, unless they could not fit it anyway."""
    lane = screen.width - sum(inner) - 3 * _SLIVER
    if lane < _NARROWEST_LANE:
        lane = _USUAL_LANE
    return lane, _SLIVER, *inner, _SLIVER, _SLIVER


def _letters(size: int) -> Style:
    return Style(size=size, bold=True, align="CENTER", padding=0, gap=True)


def _letter_size(side: int, marks: bool, screen: Screen) -> int:
    """The largest in which a W fits. That is 1.26 px for each point, and the widest mark 1.34.

    A line of it, at 1.6 px for each point, must fit the tile's height too.
    """
    room = side - 1.34 * theme.SMALLEST_TYPE if marks else side - 4
    height = max(side, _LOWEST_TILE) - 2
    return min(screen.tile_type, int(room / 1.26), int(height / 1.6))
