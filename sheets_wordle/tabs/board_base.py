"""What every board has, whatever its game: the title, the news, the controls and the panel."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil

from sheets_wordle.game import games, looks
from sheets_wordle.game.messages import say
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Span, Style
from sheets_wordle.grid.places import Place
from sheets_wordle.tabs import board_layout as at
from sheets_wordle.tabs import board_words, theme
from sheets_wordle.tabs.board_layout import Head, Layout
from sheets_wordle.tabs.board_view import BoardView
from sheets_wordle.tabs.board_words import Wording
from sheets_wordle.tabs.inputs import option_label
from sheets_wordle.tabs.theme import SMALLEST_TYPE

ANCHOR = Cell("∙")
_GROWTH = 16  # pixels at a time, which is about a line

Cells = Iterator[tuple[Place, Cell]]


def draw(shown: BoardView, wording: Wording, layout: Layout, game: Mapping[Place, Cell]) -> Picture:
    """`game` has the cells of the game itself."""
    controls = _controls(shown, wording, layout.head)
    panel = board_words.panel(shown, wording)
    cells = {
        layout.head.anchor: ANCHOR,
        at.TITLE: _title(shown, layout),
        layout.head.news: _news(shown, wording, layout),
        layout.panel.corner: _panel(panel, looks.palette(shown.settings), layout),
        **dict(_labels(shown, wording, layout, controls)),
        **game,
    }
    return Picture(_frame_to_hold(cells, layout), cells, controls, layout.lane)


def _frame_to_hold(cells: Mapping[Place, Cell], layout: Layout) -> Frame:
    """Type is never made too small to read. The row that it is in grows instead."""
    taller = []
    for area in (layout.news, layout.card, layout.panel):
        if area.cell_count:
            width, height = layout.frame.size_of(area)
            needed = _height(cells[area.corner], width)
            if needed > height:
                taller.append((area.top, needed))
    return at.grown(layout.frame, tuple(taller))


# Most boards have the same panel, and measuring it is the slowest part of drawing one.
@lru_cache(maxsize=256)
def _height(cell: Cell, width: int) -> int:
    assert cell.style
    # A cell's spans are in its own size of type or a smaller one.
    return ceil(measure.height(cell.text, cell.style, width) / _GROWTH) * _GROWTH


def _panel(text: str, palette: looks.Palette, layout: Layout) -> Cell:
    style = layout.frame.style_at[layout.panel.corner]
    # A row of the share grid means nothing if it is broken in two.
    squares = next(filter(looks.is_row_of_squares, text.split("\n")), "")
    room = layout.frame.size_of(layout.panel)
    style = measure.largest(squares, style._replace(wrap=False), room, SMALLEST_TYPE)
    spans: list[Span] = []
    for start, end, ink in board_words.tints(text, palette):
        spans += Span(start, style.size, ink), Span(end, style.size, style.ink)
    return Cell(text, style._replace(wrap=True), tuple(spans))


def _controls(shown: BoardView, wording: Wording, head: Head) -> dict[str, Control]:
    """A control that is not on offer is an empty cell."""
    pick = Control(head.pick)
    if shown.replay and shown.categories:
        pick = Control(head.pick, option_label(shown.next_category), shown.categories)
    return {
        "hint": Control(head.hint, False if wording.help_label else "", lenient=True),
        "again": Control(head.again, False if shown.replay else "", lenient=True),
        "pick": pick,
    }


def _title(shown: BoardView, layout: Layout) -> Cell:
    language = shown.settings.language
    title = games.title(shown.game, shown.name, shown.topic, language, shown.is_friends)
    room = layout.frame.size_of(layout.news._replace(top=at.TITLE[0]))
    # Like the news, the title begins with a sign, so that Sheets offers it as no word's ending.
    return measure.one_line(f"■ {title}", layout.frame.style_at[at.TITLE], room, SMALLEST_TYPE)


def _news(shown: BoardView, wording: Wording, layout: Layout) -> Cell:
    text, ink, fill = board_words.news(shown, wording)
    style = layout.frame.style_at[layout.head.news]._replace(ink=ink, fill=fill)
    room = layout.frame.size_of(layout.news)
    return Cell(text, measure.largest(text, style, room, SMALLEST_TYPE))


def _labels(
    shown: BoardView, wording: Wording, layout: Layout, controls: dict[str, Control]
) -> Cells:
    language = shown.settings.language
    head = layout.head
    if wording.help_label:
        yield head.upper_label, Cell(wording.help_label)
    elif controls["pick"].options:
        yield head.upper_label, Cell(say("category", language))
        yield head.pick, Cell(style=theme.DROPDOWN)
    if shown.replay:
        is_leaving = games.as_homework(shown.game) and not shown.settings.spelling
        yield head.lower_label, Cell(say("back_to_wordle" if is_leaving else "again", language))
    elif shown.game.playing:
        # The arrow points at the lane.
        text = f"{wording.wanted} ↘" if layout.frame.right_to_left else f"↙ {wording.wanted}"
        yield head.lower_label, Cell(text, quiet(layout.frame.style_at[head.lower_label]))


def quiet(style: Style) -> Style:
    return style._replace(ink=theme.GREY, bold=False)
