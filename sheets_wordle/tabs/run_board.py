"""A board with a run on it: the card with the prompt, the attempts, and its own words."""

from collections.abc import Iterator
from math import ceil, sqrt

from sheets_wordle.game import looks, messages
from sheets_wordle.game.base import State
from sheets_wordle.game.messages import say
from sheets_wordle.game.pictures import Size, gallery
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.alignment import Tile
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.run_view import Card, Row
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Picture, Span, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import board_base, theme, uncovering
from sheets_wordle.tabs.board_base import Cells
from sheets_wordle.tabs.board_layout import COLLECTION, PICTURE, Layout, layout_of
from sheets_wordle.tabs.board_view import BoardView
from sheets_wordle.tabs.board_words import SWATCH, Wording
from sheets_wordle.tabs.theme import SMALLEST_TYPE
from sheets_wordle.words import answers
from sheets_wordle.words.letters import Alphabet

_ASIDE_TYPE = 11
_PICTURE_TYPE = 32
_COLLECTION_SHAPE = 5  # it is about so many times as tall as it is wide
# Each card's fill, ink and largest type. A child who cannot read yet can tell them apart.
_CARDS = {
    Card.WORD: (theme.SKY, looks.INK, 32),
    Card.COVER: (theme.BLUE, looks.LIGHT_INK, 20),
    Card.CLUE: (theme.PANEL, looks.INK, 20),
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
    layout = layout_of(run, shown.settings.marks)
    cells = {
        **_picture(run),
        COLLECTION.corner: _collection(shown, layout),
        layout.card.corner: _with_stand_ins(_card(*_on_the_card(shown, run), layout), run),
        **dict(_attempts(run, shown.settings, layout)),
    }
    return board_base.draw(shown, wording, layout, cells)


def _picture(run: Run) -> dict[Place, Cell]:
    """A piece for each word, and one more for finishing. So it is whole only at the end."""
    pieces = run.of + 1
    done = pieces if run.state is State.WON else run.spelt
    return uncovering.cells(gallery(Size.SMALL)[run.picture], done, pieces, PICTURE)


def _collected(shown: BoardView) -> list[str]:
    """An emoji for each picture that she has, once however often she has finished it."""
    return [gallery(Size.SMALL)[key].emoji for key in dict.fromkeys(shown.pictures)]


def _collection(shown: BoardView, layout: Layout) -> Cell:
    """The more there are, the more go on a line."""
    emoji = _collected(shown)
    across = ceil(sqrt(len(emoji) / _COLLECTION_SHAPE)) or 1
    text = "\n".join("".join(emoji[n : n + across]) for n in range(0, len(emoji), across))
    style = layout.frame.style_at[COLLECTION.corner]._replace(size=24, wrap=False)
    return Cell(text, measure.largest(text, style, layout.frame.size_of(COLLECTION), SMALLEST_TYPE))


def _is_score_public(shown: BoardView) -> bool:
    return shown.statistics is not None


def _on_the_card(shown: BoardView, run: Run) -> tuple[Card, str]:
    language = shown.settings.language
    kind, text = run_view.card(run, language, shown.waiting.is_halt)
    if kind is not Card.RESULT:
        return kind, text
    lines = []
    if run.state is State.WON:
        lines.append(f"{gallery(Size.SMALL)[run.picture].emoji} {say('picture_won', language)}")
    if text and _is_score_public(shown):
        lines.append(text)
    return kind, "\n".join(lines)


def _card(kind: Card, text: str, layout: Layout) -> Cell:
    fill, ink, size = _CARDS[kind]
    is_picture = not any(sign.isalnum() or sign == "_" for sign in text)
    style = layout.frame.style_at[layout.card.corner]
    style = style._replace(fill=fill, ink=ink, size=_PICTURE_TYPE if is_picture else size)
    # A word that is broken over two lines would be learnt that way.
    room = layout.frame.size_of(layout.card)
    unbroken = style._replace(wrap=False)
    longest = max(text.split(), key=lambda word: measure.width(word, unbroken), default="")
    style = measure.largest(longest, unbroken, room, SMALLEST_TYPE)._replace(wrap=True)
    style = measure.largest(text, style, room, _ASIDE_TYPE)
    if kind is Card.COVER and "\n" in text:
        # What ? does is in small type, or it would be taken for the next thing to do.
        return Cell(text, style, (Span(text.index("\n") + 1, _ASIDE_TYPE, ink),))
    return Cell(text, style)


def _with_stand_ins(card: Cell, run: Run) -> Cell:
    """The panel explains them, but a phone's keyboard covers the panel."""
    examples = answers.stand_ins(run.alphabet.language).replace(" = ", "=").split()
    if not (examples and run.playing and card.style):
        return card
    small = Span(len(card.text) + 1, _ASIDE_TYPE, card.style.ink)
    return card._replace(text=f"{card.text}\n{'   '.join(examples)}", spans=card.spans or (small,))


def _attempts(run: Run, settings: Settings, layout: Layout) -> Cells:
    """No empty tiles are drawn, since they would tell the word's length."""
    last = run_view.last_row(run)
    if run.playing and last and len(last.tiles) <= layout.last_word.width:
        yield from _flowing([last], layout.last_word, run.alphabet, settings, layout)
    yield from _flowing(run_view.rows(run), layout.tiles, run.alphabet, settings, layout)


def _flowing(
    rows: list[Row], area: Area, alphabet: Alphabet, settings: Settings, layout: Layout
) -> Cells:
    """Each attempt takes the lines that it needs. If they are too many, the earliest give way."""
    lines: list[tuple[Tile, ...]] = []
    for row in reversed(rows):
        wrapped = list(_wrapped(run_view.in_public(row).tiles, area.width))[: area.height]
        if len(wrapped) + len(lines) > area.height:
            break
        lines = wrapped + lines
    plain = layout.frame.style_at[area.corner]
    for top, line in enumerate(lines, start=area.top):
        for column, tile in enumerate(line, start=area.left):
            yield (top, column), _tile(tile, plain, alphabet, settings)


def _wrapped(tiles: tuple[Tile, ...], width: int) -> Iterator[tuple[Tile, ...]]:
    """A line ends after a space if it has one."""
    while len(tiles) > width:
        spaces = (n for n, tile in enumerate(tiles[:width], start=1) if tile.text == " ")
        end = max(spaces, default=width)
        yield tiles[:end]
        tiles = tiles[end:]
    yield tiles


def _tile(tile: Tile, plain: Style, alphabet: Alphabet, settings: Settings) -> Cell:
    text = run_view.face(tile, alphabet, settings)
    clue = run_view.CLUES.get(tile.mark)
    if clue is None:
        return Cell(text, plain._replace(fill=looks.EMPTY_TILE))
    fill, ink = looks.tile_colours(clue, settings, plain.size)
    spans = (Span(len(text) - 1, SMALLEST_TYPE),) if settings.marks else ()
    return Cell(text, plain._replace(fill=fill, ink=ink), spans)


def _news(shown: BoardView, run: Run) -> list[str]:
    language = shown.settings.language
    if not run.playing:
        verdict = run_view.verdict(run, language, _is_score_public(shown))
        return [*filter(None, (verdict, run_view.proper_form(run, language)))]
    if shown.waiting.is_halt:
        return [run_view.progress(run, language)]
    feedback = "" if shown.remark else run_view.feedback(run, language, _is_score_public(shown))
    progress = run_view.progress(run, language)
    said = (progress, feedback) if run.written else (feedback, progress)
    return [*filter(None, said), _instruction(run, language)]


def _instruction(run: Run, language: str) -> str:
    """With what ? does, unless the word is on show."""
    instruction = run_view.instruction(run, language)
    if run.showing:
        return instruction
    if run.clue:
        return f"{instruction} {say('stuck', language)}"
    return instruction if run.written else say("type_or_see", language)


def _help_label(run: Run, language: str) -> str:
    if not run.playing:
        return ""
    return say("hint" if run.offers_outline else "show_word", language)


def _panel(shown: BoardView, run: Run) -> list[str]:
    """It is kept short, since a cursor that reaches a tall row scrolls the picture out of sight."""
    settings = shown.settings
    language = settings.language
    rule = messages.text(run.mode.rule, language)
    has = say("collection", language, count=len(_collected(shown)), of=len(gallery(Size.SMALL)))
    paragraphs = [f"{has}\n{rule}", run_view.stand_ins(run.alphabet, language)]
    if not run.begun:
        paragraphs.append(say("uncover", language))
    rows = run_view.rows(run)
    if rows and run.playing:
        *colours, missing = run_view.legend(settings)
        paragraphs.append("\n".join([*(f"{SWATCH} {line}" for line in colours), missing]))
    if rows and settings.sentence:
        paragraphs.append(run_view.sentence(run_view.in_public(rows[-1]), run.alphabet, settings))
    return paragraphs
