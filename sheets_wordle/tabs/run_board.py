"""A board with a run on it: the card with the prompt, the attempts, and its own words."""

from functools import partial

from sheets_wordle.game import looks, messages
from sheets_wordle.game.base import State
from sheets_wordle.game.messages import say, shortened
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.run_view import Card, Row
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Picture, Span
from sheets_wordle.grid.places import Place
from sheets_wordle.tabs import board_base, theme
from sheets_wordle.tabs.board_base import Cells
from sheets_wordle.tabs.board_layout import FIRST_ROW, Layout
from sheets_wordle.tabs.board_view import BoardView
from sheets_wordle.tabs.board_words import SWATCH, Wording
from sheets_wordle.words.letters import Alphabet

_SMALLEST_TYPE = 8
_ASIDE_TYPE = 11
_PICTURE_TYPE = 48
_LONGEST_RESULT = 150
# Each card's fill, ink and largest type. A child who cannot read yet can tell them apart.
_CARDS = {
    Card.WORD: ("#dbe8ff", looks.INK, 32),
    Card.COVER: (theme.BLUE, looks.LIGHT_INK, 20),
    Card.CLUE: (theme.PANEL, looks.INK, 20),
    Card.NUMBER: (theme.PANEL, looks.INK, 26),
    Card.RESULT: (theme.PANEL, looks.INK, 16),
}


def draw(shown: BoardView, run: Run) -> Picture:
    language = shown.settings.language
    wording = Wording(
        news=_news(shown, run),
        panel=_panel(shown, run),
        is_good_news=run_view.is_good_news(run),
        wanted=say("type_here", language),
        help_label=_help_label(run, language),
    )
    return board_base.draw(shown, wording, partial(_cells, shown, run))


def _cells(shown: BoardView, run: Run, layout: Layout) -> Cells:
    """No empty tiles are drawn, since they would tell the word's length."""
    settings = shown.settings
    kind, text = run_view.card(run, settings.language, shown.waiting.is_halt)
    if run.state is State.WON and not text:
        text = "✓"
    yield layout.card.corner, _card(kind, text, layout)
    if run.playing and (last := run_view.last_row(run)):
        yield from _row(last, FIRST_ROW, run.alphabet, settings, layout)
    for top, row in enumerate(run_view.rows(run), start=layout.tiles.top):
        yield from _row(row, top, run.alphabet, settings, layout)


def _card(kind: Card, text: str, layout: Layout) -> Cell:
    fill, ink, size = _CARDS[kind]
    if kind is Card.RESULT:
        text = shortened(text, _LONGEST_RESULT)
    is_picture = not any(sign.isalnum() or sign == "_" for sign in text)
    style = layout.frame.style_at[layout.card.corner]
    style = style._replace(fill=fill, ink=ink, size=_PICTURE_TYPE if is_picture else size)
    if kind in (Card.COVER, Card.NUMBER) and text:
        # What ? does is in small type, or it would be taken for the next thing to do.
        return Cell(text, style, (Span(text.index("\n") + 1, _ASIDE_TYPE, ink),))
    # A word that is broken over two lines would be learnt that way.
    room, unbroken = layout.frame.size_of(layout.card), style._replace(wrap=False)
    longest = max(text.split(), key=lambda word: measure.width(word, unbroken), default="")
    style = measure.largest(longest, unbroken, room, _SMALLEST_TYPE)._replace(wrap=True)
    return Cell(text, measure.largest(text, style, room, _SMALLEST_TYPE - 1))


def _row(
    row: Row, top: int, alphabet: Alphabet, settings: Settings, layout: Layout
) -> list[tuple[Place, Cell]]:
    plain = layout.frame.style_at[layout.tiles.corner]
    drawn = []
    for column, tile in enumerate(row.tiles, start=layout.tiles.left):
        text = run_view.face(tile, alphabet, settings)
        clue = run_view.CLUES.get(tile.mark)
        fill, ink = looks.EMPTY_TILE, looks.INK
        if clue is not None:
            fill, ink = looks.tile_colours(clue, settings, plain.size)
        is_marked = settings.marks and clue is not None
        spans = (Span(len(text) - 1, layout.mark_size),) if is_marked else ()
        drawn.append(((top, column), Cell(text, plain._replace(fill=fill, ink=ink), spans)))
    return drawn


def _news(shown: BoardView, run: Run) -> list[str]:
    language = shown.settings.language
    if not run.playing:
        return [
            *filter(None, (run_view.verdict(run, language), run_view.proper_form(run, language)))
        ]
    if shown.waiting.is_halt:
        return [run_view.progress(run, language)]
    feedback = "" if shown.remark else run_view.feedback(run, language)
    progress = run_view.progress(run, language)
    said = (progress, feedback) if run.written else (feedback, progress)
    return [*filter(None, said), run_view.instruction(run, language)]


def _help_label(run: Run, language: str) -> str:
    # A skip cannot be taken back, so in a dictation it is not left to a stray click.
    if not run.playing or run.dictating:
        return ""
    return say("hint" if run.offers_outline else "show_word", language)


def _panel(shown: BoardView, run: Run) -> list[str]:
    settings = shown.settings
    language = settings.language
    if run.dictating:
        return [say("rule_dictation", language)]
    *colours, missing = run_view.legend(settings)
    legend = "\n".join([*(f"{SWATCH} {line}" for line in colours), missing])
    rule = messages.text(run.mode.rule, language)
    paragraphs = [rule, run_view.stand_ins(run.alphabet, language), legend]
    if settings.sentence:
        paragraphs += (
            run_view.sentence(r, run.alphabet, settings) for r in run_view.rows(run)[-1:]
        )
    kind, text = run_view.card(run, language)
    return [text, *paragraphs] if kind is Card.RESULT and text[_LONGEST_RESULT:] else paragraphs
