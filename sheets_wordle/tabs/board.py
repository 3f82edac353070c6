"""A board's picture. `board_layout` says where things are, and `board_words` what is said."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import ceil

from sheets_wordle.game import looks, phrases, view
from sheets_wordle.game.clues import Clue
from sheets_wordle.game.messages import say
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.state import State
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Picture, Span, Style
from sheets_wordle.grid.places import Area, Place, Rows, value_at
from sheets_wordle.tabs import board_layout as at
from sheets_wordle.tabs import board_words, run_board, theme
from sheets_wordle.tabs.board_layout import Layout, layout_of
from sheets_wordle.tabs.board_view import BoardView, Waiting
from sheets_wordle.tabs.inputs import option_label
from sheets_wordle.words.letters import Alphabet, Letters

__all__ = ["BoardView", "Waiting", "draw", "is_in_place"]

_ANCHOR = Cell("·")
_SMALLEST_TYPE = 8
_KEY_SIZE, _COUNTS_SIZE = 11, 15
_GROWTH = 120  # pixels at a time, since each new height is a new frame
_MOST_GROWTH = 1920

Cells = Iterator[tuple[Place, Cell]]


def is_in_place(rows: Rows) -> bool:
    """False if the lane has moved, as when one column is inserted and another deleted.

    An anchor that was only pasted over has not moved, and the guesses beside it still count.
    """
    found, first = value_at(rows, at.ANCHOR), value_at(rows, (at.FIRST_ROW, at.LANE))
    is_pasted = bool(found and first) and isinstance(first, str)
    return found == _ANCHOR.text or (is_pasted and not any(_ANCHOR.text in row for row in rows))


def draw(shown: BoardView) -> Picture:
    game = shown.game
    rows = view.rows(game, shown.held)
    if shown.veiled:
        # Nothing else may run ahead of the tiles.
        rows = view.rows(replace(game, state=State.PLAYING))
        shown = shown._replace(game=view.before_last_guess(game), replay=False)

    layout, panel = _layout_and_panel(shown)
    controls = _controls(shown)
    cells = {at.ANCHOR: _ANCHOR, layout.panel.corner: panel}
    cells.update(_headings(shown, layout))
    cells.update(_labels(shown, layout, controls))
    if game.run:
        cells.update(run_board.cells(shown, game.run, layout))
        return Picture(layout.frame, cells, controls, layout.lane)
    cells.update(_tiles(rows, shown, layout))
    cells.update(_notes(rows[:-1] if shown.veiled else rows, shown.settings.language, layout))
    cells.update(_keys(shown, layout))
    return Picture(layout.frame, cells, controls, layout.lane)


def _layout_and_panel(shown: BoardView) -> tuple[Layout, Cell]:
    """The panel's type shrinks to fit, and when that is not enough the board grows."""
    layout = layout_of(shown.game, shown.settings.marks)
    text = board_words.panel(shown)
    panel, lacking = _fit_panel(text, looks.palette(shown.settings), layout)
    if lacking > 0:
        extra = min(_MOST_GROWTH, ceil(lacking / _GROWTH) * _GROWTH)
        layout = layout_of(shown.game, shown.settings.marks, extra)
    return layout, panel


@lru_cache(maxsize=256)
def _fit_panel(text: str, palette: looks.Palette, layout: Layout) -> tuple[Cell, float]:
    """And the height that it lacks."""
    width, height = layout.frame.size_of(layout.panel)
    style = layout.frame.style_at[layout.panel.corner]
    style = measure.largest(text, style, (width, height), _SMALLEST_TYPE)
    # A row of the share grid means nothing if it is broken in two.
    squares = [line for line in text.split("\n") if looks.is_row_of_squares(line)]
    style = measure.largest("".join(squares[:1]), style._replace(wrap=False), (width, height), 3)
    style = style._replace(wrap=True)
    spans: list[Span] = []
    for start, end, ink in board_words.tints(text, palette):
        spans += Span(start, style.size, ink), Span(end, style.size, style.ink)
    return Cell(text, style, tuple(spans)), measure.height(text, style, width) - height


def _controls(shown: BoardView) -> dict[str, Control]:
    """A control that is not on offer is an empty cell."""
    pick = Control(at.PICK)
    if shown.replay and shown.categories:
        pick = Control(at.PICK, option_label(shown.next_category), shown.categories)
    # A skip cannot be taken back, so in a dictation it is not left to a stray click.
    run = shown.game.run
    offers_hint = shown.game.playing and (not run.dictating if run else shown.settings.hints)
    return {
        "hint": Control(at.HINT, False if offers_hint else "", lenient=True),
        "again": Control(at.AGAIN, False if shown.replay else "", lenient=True),
        "pick": pick,
    }


def _headings(shown: BoardView, layout: Layout) -> Cells:
    # Like the news, the title begins with a sign, so that Sheets offers it as no word's ending.
    title = phrases.title(shown.game, shown.name, shown.topic, shown.settings.language)
    yield at.TITLE, _title(f"■ {title}", layout)
    yield at.NEWS, _news(*board_words.news(shown), layout)


@lru_cache(maxsize=256)
def _title(text: str, layout: Layout) -> Cell:
    room = layout.frame.size_of(layout.news._replace(top=at.TITLE[0]))
    return measure.one_line(text, layout.frame.style_at[at.TITLE], room, _SMALLEST_TYPE)


@lru_cache(maxsize=256)
def _news(text: str, ink: str, layout: Layout) -> Cell:
    style, room = layout.frame.style_at[at.NEWS], layout.frame.size_of(layout.news)
    return Cell(text, measure.largest(text, style._replace(ink=ink), room, _SMALLEST_TYPE - 1))


def _labels(shown: BoardView, layout: Layout, controls: dict[str, Control]) -> Cells:
    game, language = shown.game, shown.settings.language
    if controls["hint"].value is False:
        label = run_board.help_label(game.run, language) if game.run else say("hint", language)
        yield at.UPPER_LABEL, Cell(label)
    elif controls["pick"].options:
        yield at.UPPER_LABEL, Cell(say("category", language))
        yield at.PICK, Cell(style=theme.DROPDOWN)
    if shown.replay:
        yield at.LOWER_LABEL, Cell(say("again", language))
    elif game.playing:
        arrow = "↘" if layout.frame.right_to_left else "↙"
        wanted = say("type_here", language) if game.run else phrases.wanted(game, language)
        text = f"{wanted} {arrow}" if layout.frame.right_to_left else f"{arrow} {wanted}"
        yield at.LOWER_LABEL, Cell(text, _quiet(layout.frame.style_at[at.LOWER_LABEL]))


@lru_cache(maxsize=8)
def _quiet(style: Style) -> Style:
    return style._replace(ink=theme.GREY, bold=False)


def _tiles(rows: list[view.Row], shown: BoardView, layout: Layout) -> dict[Place, Cell]:
    game, lengths = shown.game, view.word_lengths(shown.game)
    cells = dict(_empty_tiles(layout, lengths))
    for number, row in enumerate(rows):
        veiled = shown.veiled if number == len(rows) - 1 else 0
        drawn = row._replace(tiles=("",) * game.length) if shown.held else row
        cells.update(_row(drawn, number, veiled, lengths, game.alphabet, shown.settings, layout))
    return cells


@lru_cache(maxsize=64)
def _empty_tiles(layout: Layout, lengths: tuple[int, ...]) -> dict[Place, Cell]:
    """A line after the last tile of each word shows where a phrase breaks."""
    tiles = layout.tiles
    # The line is on a cell's right, which in a mirrored tab is before it.
    shift = 0 if layout.frame.right_to_left else 1
    breaks = {tiles.left + end - shift for end in accumulate(lengths[:-1])}
    empty = layout.frame.style_at[tiles.corner]._replace(fill=looks.EMPTY_TILE)
    styles = {False: empty, True: empty._replace(divider=True)}
    return {place: Cell(style=styles[place[1] in breaks]) for place in tiles.places()}


@lru_cache(maxsize=2048)
def _row(
    row: view.Row,
    number: int,
    veiled: int,
    lengths: tuple[int, ...],
    alphabet: Alphabet,
    settings: Settings,
    layout: Layout,
) -> list[tuple[Place, Cell]]:
    empty, cells = _empty_tiles(layout, lengths), []
    # A mark is small, and black is the ink that reaches 4.5:1 on every tile.
    mark = layout.mark_size, looks.INK
    for index, tile in enumerate(row.tiles):
        place = layout.tiles.top + number, layout.tiles.left + index
        style, clue = empty[place].style, None
        assert style
        if index < len(row.tiles) - veiled:
            clue = row.clues[index] if row.clues else None
            colours = looks.tile_colours(clue, settings, style.size)
            style = _coloured(style, *colours, index in row.corrected)
        cells.append((place, _face(tile, clue, style, mark, alphabet, settings)))
    return cells


@lru_cache(maxsize=256)
def _coloured(style: Style, fill: str, ink: str, underline: bool = False) -> Style:
    return style._replace(fill=fill, ink=ink, underline=underline)


def _face(
    letter: str,
    clue: Clue | None,
    style: Style,
    mark: tuple[int, str],
    alphabet: Alphabet,
    settings: Settings,
) -> Cell:
    """A tile or a key. The mark has its own size and ink, so that the letter need not shrink."""
    text = looks.face(letter, clue, alphabet, settings)
    if clue is None or not settings.marks:
        return Cell(text, style)
    return Cell(text, style, (Span(len(text) - 1, *mark),))


def _notes(rows: list[view.Row], language: str, layout: Layout) -> Cells:
    for top, row in enumerate(rows, start=layout.notes.top):
        if row.counts or row.possible is not None:
            # Without its letters, a row's note is often one that has been fitted before.
            blank = row._replace(tiles=("",) * len(row.tiles), clues=None)
            yield (top, layout.notes.left), _note(blank, language, layout)


@lru_cache(maxsize=256)
def _note(row: view.Row, language: str, layout: Layout) -> Cell:
    """The fullest wording that fits between the row and the panel."""
    frame = layout.frame
    room = frame.size_of(Area(*layout.notes.corner, 1, layout.notes.width))
    small = _quiet(frame.style_at[at.LOWER_LABEL])
    small = small._replace(size=_SMALLEST_TYPE, padding=0, gap=True)
    remarks = phrases.remarks(row, language)
    endings = [" · ".join(remarks), "\n ".join(remarks), *remarks[-1:]]
    if row.possible is not None:
        endings.append(say("left_briefly", language, count=row.possible))
    endings = [f" {ending}" for ending in endings if ending]
    if not row.counts:
        return Cell(next((x for x in endings if measure.fits(x, small, room)), ""), small)

    large = small._replace(size=_COUNTS_SIZE, bold=True, ink=theme.DARK)
    text = f" {phrases.counts(row, language)}"
    if not measure.fits(text, large, room):
        text = f" {say('counts_briefly', language, bulls=row.counts[0], cows=row.counts[1])}"
    large = measure.largest(text, large, room, _COUNTS_SIZE - 2)
    left = room[0] - measure.width(text, large)
    ending = next((x for x in endings if measure.width(f" {x}", small) <= left), "")
    spans = (Span(len(text), small.size, small.ink),) if ending else ()
    return Cell(text + (ending and f" {ending}"), large, spans)


def _keys(shown: BoardView, layout: Layout) -> dict[Place, Cell]:
    game = shown.game
    keyboard = _keyboard(layout, game.keyboard, game.alphabet, shown.settings)
    known = {} if shown.held else view.keys(game)
    return {
        place: used[known[letter]] if letter in known else unused
        for letter, place, unused, used in keyboard
    }


@lru_cache(maxsize=64)
def _keyboard(
    layout: Layout, keyboard: tuple[Letters, ...], alphabet: Alphabet, settings: Settings
) -> list[tuple[str, Place, Cell, dict[Clue | None, Cell]]]:
    """Each key's letter and place, and how it looks before it is tried and after."""
    plain = layout.frame.style_at[layout.keys.corner]._replace(size=_KEY_SIZE)
    unused = plain._replace(fill=looks.UNUSED_KEY)
    styles = {c: _coloured(plain, *looks.small_colours(c, settings)) for c in (*Clue, None)}
    mark = min(layout.mark_size, _KEY_SIZE - 2)
    widest = max(map(len, keyboard), default=0)
    # A right-to-left tab mirrors its columns, but a keyboard must not be mirrored.
    step = -1 if alphabet.right_to_left else 1
    return [
        (
            letter,
            (top, column),
            Cell(looks.face(letter, None, alphabet, settings), unused),
            {c: _face(letter, c, s, (mark, s.ink), alphabet, settings) for c, s in styles.items()},
        )
        for top, letters in enumerate(keyboard, start=layout.keys.top)
        for column, letter in enumerate(
            letters[::step], start=layout.keys.left + (widest - len(letters)) // 2
        )
    ]
