"""What every board has, whatever its game: the title, the news, the controls and the panel."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import ceil

from sheets_wordle.game import games, looks
from sheets_wordle.game.messages import say
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Picture, Span, Style
from sheets_wordle.grid.places import Place
from sheets_wordle.tabs import board_layout as at
from sheets_wordle.tabs import board_words, theme
from sheets_wordle.tabs.board_layout import Layout, layout_of
from sheets_wordle.tabs.board_view import BoardView
from sheets_wordle.tabs.board_words import Wording
from sheets_wordle.tabs.inputs import option_label

ANCHOR = Cell("·")
SMALLEST_TYPE = 8
_GROWTH = 120  # pixels at a time, since each new height is a new frame
_MOST_GROWTH = 1920

Cells = Iterator[tuple[Place, Cell]]


def draw(shown: BoardView, wording: Wording, game_cells: Callable[[Layout], Cells]) -> Picture:
    """`game_cells` draws the game itself, once the layout is known."""
    layout, panel = _layout_and_panel(shown, wording)
    controls = _controls(shown, wording)
    cells = {
        at.ANCHOR: ANCHOR,
        at.TITLE: _title(shown, layout),
        at.NEWS: _news(shown, wording, layout),
        layout.panel.corner: panel,
    }
    cells.update(_labels(shown, wording, layout, controls))
    cells.update(game_cells(layout))
    return Picture(layout.frame, cells, controls, layout.lane)


def _layout_and_panel(shown: BoardView, wording: Wording) -> tuple[Layout, Cell]:
    """The panel's type shrinks to fit, and when that is not enough the board grows."""
    layout = layout_of(shown.game, shown.settings.marks)
    text = board_words.panel(shown, wording)
    panel, lacking = _fit_panel(text, looks.palette(shown.settings), layout)
    if lacking > 0:
        extra = min(_MOST_GROWTH, ceil(lacking / _GROWTH) * _GROWTH)
        layout = layout_of(shown.game, shown.settings.marks, extra)
    return layout, panel


# Most boards have the same panel, and measuring it is the slowest part of drawing one.
@lru_cache(maxsize=256)
def _fit_panel(text: str, palette: looks.Palette, layout: Layout) -> tuple[Cell, float]:
    """The panel's cell, and the height that it lacks even in the smallest type."""
    width, height = layout.frame.size_of(layout.panel)
    style = layout.frame.style_at[layout.panel.corner]
    style = measure.largest(text, style, (width, height), SMALLEST_TYPE)
    # A row of the share grid means nothing if it is broken in two.
    squares = [line for line in text.split("\n") if looks.is_row_of_squares(line)]
    style = measure.largest("".join(squares[:1]), style._replace(wrap=False), (width, height), 3)
    style = style._replace(wrap=True)
    spans: list[Span] = []
    for start, end, ink in board_words.tints(text, palette):
        spans += Span(start, style.size, ink), Span(end, style.size, style.ink)
    return Cell(text, style, tuple(spans)), measure.height(text, style, width) - height


def _controls(shown: BoardView, wording: Wording) -> dict[str, Control]:
    """A control that is not on offer is an empty cell."""
    pick = Control(at.PICK)
    if shown.replay and shown.categories:
        pick = Control(at.PICK, option_label(shown.next_category), shown.categories)
    return {
        "hint": Control(at.HINT, False if wording.help_label else "", lenient=True),
        "again": Control(at.AGAIN, False if shown.replay else "", lenient=True),
        "pick": pick,
    }


def _title(shown: BoardView, layout: Layout) -> Cell:
    title = games.title(shown.game, shown.name, shown.topic, shown.settings.language)
    room = layout.frame.size_of(layout.news._replace(top=at.TITLE[0]))
    # Like the news, the title begins with a sign, so that Sheets offers it as no word's ending.
    return measure.one_line(f"■ {title}", layout.frame.style_at[at.TITLE], room, SMALLEST_TYPE)


def _news(shown: BoardView, wording: Wording, layout: Layout) -> Cell:
    text, ink = board_words.news(shown, wording)
    style = layout.frame.style_at[at.NEWS]._replace(ink=ink)
    room = layout.frame.size_of(layout.news)
    return Cell(text, measure.largest(text, style, room, SMALLEST_TYPE - 1))


def _labels(
    shown: BoardView, wording: Wording, layout: Layout, controls: dict[str, Control]
) -> Cells:
    language = shown.settings.language
    if wording.help_label:
        yield at.UPPER_LABEL, Cell(wording.help_label)
    elif controls["pick"].options:
        yield at.UPPER_LABEL, Cell(say("category", language))
        yield at.PICK, Cell(style=theme.DROPDOWN)
    if shown.replay:
        yield at.LOWER_LABEL, Cell(say("again", language))
    elif shown.game.playing:
        # The arrow points at the lane.
        text = f"{wording.wanted} ↘" if layout.frame.right_to_left else f"↙ {wording.wanted}"
        yield at.LOWER_LABEL, Cell(text, quiet(layout.frame.style_at[at.LOWER_LABEL]))


def quiet(style: Style) -> Style:
    return style._replace(ink=theme.GREY, bold=False)
