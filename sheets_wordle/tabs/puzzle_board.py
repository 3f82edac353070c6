"""A board with a puzzle on it: the tiles, the notes beside them, the keys, and its own words."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from sheets_wordle.game import looks
from sheets_wordle.game.base import State
from sheets_wordle.game.clues import Clue
from sheets_wordle.game.messages import say
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.wordle import phrases, view
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Picture, Span, Style
from sheets_wordle.grid.places import Area, Place
from sheets_wordle.tabs import board_base, theme
from sheets_wordle.tabs.board_base import Cells, quiet
from sheets_wordle.tabs.board_layout import PHONE, PROJECTOR, Layout, layout_of
from sheets_wordle.tabs.board_view import BoardView
from sheets_wordle.tabs.board_words import SWATCH, Wording
from sheets_wordle.tabs.theme import SMALLEST_TYPE
from sheets_wordle.words.letters import Alphabet, Letters

_COUNTS_SIZE = 15
_CLUE_IN_THE_NEWS = 100
_CHEER = "🎉"


def draw(shown: BoardView, game: Puzzle) -> Picture:
    rows = view.rows(game, shown.held)
    if shown.veiled:
        # In a slow reveal, nothing else may run ahead of the tiles.
        rows = view.rows(replace(game, state=State.PLAYING))
        game = view.before_last_guess(game)
        shown = shown._replace(game=game, replay=False)

    screen = PROJECTOR if shown.is_teachers else PHONE
    layout = layout_of(game, shown.settings.marks, screen)
    cells = _tiles(rows, shown, game, layout)
    if layout.notes.width:
        cells.update(_notes(rows[:-1] if shown.veiled else rows, shown, game, layout))
    cells.update(_keys(shown, game, layout))
    return board_base.draw(shown, _wording(shown, game), layout, cells)


def _wording(shown: BoardView, game: Puzzle) -> Wording:
    language = shown.settings.language
    if not game.playing:
        is_won = game.state is State.WON
        return Wording(_outcome(shown, game), _results(shown, game), is_good_news=is_won)
    return Wording(
        news=[*_last_answer(shown, game), *_progress(shown, game)],
        panel=_help(shown, game),
        wanted=phrases.wanted(game, language),
        help_label=say("hint", language) if shown.settings.hints else "",
        if_halted=say("kept", language),
    )


def _last_answer(shown: BoardView, game: Puzzle) -> list[str]:
    """The word that began this game may have been its first guess, so that does not end it."""
    if not game.last_answer or len(game.guesses) > 1:
        return []
    return [phrases.told("last_daily", game.last_answer, shown.settings.language)]


def _progress(shown: BoardView, game: Puzzle) -> list[str]:
    settings = shown.settings
    language = settings.language
    number = len(game.guesses) + 1
    progress = say("next_guess", language, number=number, tries=game.tries)
    if shown.remark or shown.waiting.is_halt:
        return [progress]
    # A phone's keyboard covers the panel, so its latest line is repeated here.
    if game.hints and game.hints[-1].after == len(game.guesses):
        return [progress, phrases.hint(game, game.hints[-1], settings, _CLUE_IN_THE_NEWS)]
    if not game.guesses:
        return [progress, say("how_to_start", language)]
    said = [progress, say("last_try", language)] if number == game.tries else [progress]
    if shown.is_late:
        said.append(say("finishing_late", language))
    if not game.mode.coloured:
        said.insert(0, f"{phrases.counts(view.rows(game)[-1], language)}.")
    return said


def _outcome(shown: BoardView, game: Puzzle) -> list[str]:
    language = shown.settings.language
    verdict = phrases.verdict(game, language, shown.held)
    if shown.is_late:
        return [verdict, say("todays_waits", language)]
    if shown.replay or shown.held:
        return [verdict]
    return [verdict, shown.say("for_teacher" if shown.for_teacher else "tomorrow")]


def _rules(shown: BoardView, game: Puzzle) -> list[str]:
    legend = (f"{SWATCH} {line}" for line in phrases.legend(game.mode, shown.settings))
    return [phrases.rule(game.mode, shown.settings.language), "\n".join(legend)]


def _help(shown: BoardView, game: Puzzle) -> list[str]:
    settings = shown.settings
    language = settings.language
    hints = "\n".join(phrases.hint(game, hint, settings) for hint in game.hints)
    return [
        "" if game.is_scored else say("unscored", language),
        *_rules(shown, game),
        hints or (say("ask_for_hint", language) if settings.hints else ""),
        phrases.sentence(game, settings) if settings.sentence else "",
    ]


def _results(shown: BoardView, game: Puzzle) -> list[str]:
    settings = shown.settings
    language = settings.language
    if shown.held and not settings.daily:
        return _rules(shown, game)
    paragraphs = [] if shown.held else [phrases.meaning(game, language)]
    if not game.mode.candid and any(row.corrected for row in view.rows(game, shown.held)):
        paragraphs.append(say("underlined", language))
    if game.state is not State.UNFINISHED:
        paragraphs.append(phrases.share(game, shown.share_number, settings, shown.held))
    if shown.statistics:
        is_daily = bool(game.day)
        paragraphs.append(phrases.statistics(shown.statistics, game.tries, language, is_daily))
    return paragraphs


def _tiles(
    rows: list[view.Row], shown: BoardView, game: Puzzle, layout: Layout
) -> dict[Place, Cell]:
    settings = shown.settings
    cells = dict(_empty_tiles(layout, view.word_lengths(game)))
    # A mark is small, and black is the ink that reaches 4.5:1 on every tile.
    mark = SMALLEST_TYPE, looks.INK
    for number, row in enumerate(rows):
        is_last = number == len(rows) - 1
        coloured = game.length - shown.veiled if is_last else game.length
        for index, tile in enumerate(row.tiles):
            place = layout.tiles.top + number, layout.tiles.left + index
            style = cells[place].style
            assert style
            clue = None
            if index < coloured:
                clue = row.clues[index] if row.clues else None
                fill, ink = looks.tile_colours(clue, settings, style.size)
                style = style._replace(fill=fill, ink=ink, underline=index in row.corrected)
            letter = "" if shown.held else tile
            cells[place] = _face(letter, clue, style, mark, game.alphabet, settings)
    return cells


# A school has thousands of boards in memory. This module's caches let them share their cells.
@lru_cache(maxsize=256)
def _empty_tiles(layout: Layout, lengths: tuple[int, ...]) -> Mapping[Place, Cell]:
    """A line after the last tile of each word shows where a phrase breaks."""
    tiles = layout.tiles
    # The line is on a cell's right, which in a mirrored tab is before it.
    shift = 0 if layout.frame.right_to_left else 1
    breaks = {tiles.left + end - shift for end in accumulate(lengths[:-1])}
    empty = layout.frame.style_at[tiles.corner]._replace(fill=looks.EMPTY_TILE)
    styles = {False: empty, True: empty._replace(divider=True)}
    return {place: Cell(style=styles[place[1] in breaks]) for place in tiles.places()}


@lru_cache(maxsize=4096)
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


def _notes(rows: list[view.Row], shown: BoardView, game: Puzzle, layout: Layout) -> Cells:
    for top, row in enumerate(rows, start=layout.notes.top):
        if row.counts or row.possible is not None:
            yield (top, layout.notes.left), _note(row, shown.settings.language, layout)
    if game.state is State.WON and game.mode.coloured:
        place = layout.notes.top + len(rows) - 1, layout.notes.left
        yield place, Cell(_CHEER, layout.frame.style_at[place]._replace(size=12))


def _note(row: view.Row, language: str, layout: Layout) -> Cell:
    """The fullest wording that fits between the row and the panel."""
    frame = layout.frame
    room = frame.size_of(Area(*layout.notes.corner, 1, layout.notes.width))
    small = quiet(frame.style_at[layout.head.lower_label])
    small = small._replace(size=SMALLEST_TYPE, padding=0, gap=True)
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
    large = measure.largest(text, large, room, SMALLEST_TYPE)
    left = room[0] - measure.width(text, large)
    ending = next((x for x in endings if measure.width(f" {x}", small) <= left), "")
    spans = (Span(len(text), small.size, small.ink),) if ending else ()
    return Cell(text + (ending and f" {ending}"), large, spans)


def _keys(shown: BoardView, game: Puzzle, layout: Layout) -> Cells:
    settings = shown.settings
    known = {} if shown.held else view.keys(game)
    plain = layout.frame.style_at[layout.keys.corner]
    plain = plain._replace(size=min(plain.size, layout.screen.key_type))
    unused = plain._replace(fill=looks.UNUSED_KEY)
    for letter, place in _key_places(game.keyboard, game.alphabet, layout.keys):
        style = unused
        if letter in known:
            fill, ink = looks.small_colours(known[letter], settings)
            style = plain._replace(fill=fill, ink=ink)
        mark = SMALLEST_TYPE, style.ink
        yield place, _face(letter, known.get(letter), style, mark, game.alphabet, settings)


@lru_cache(maxsize=256)
def _key_places(
    keyboard: tuple[Letters, ...], alphabet: Alphabet, keys: Area
) -> tuple[tuple[str, Place], ...]:
    """Each row of keys is centred under the widest."""
    widest = max(map(len, keyboard), default=0)
    places = []
    for top, letters in enumerate(keyboard, start=keys.top):
        if alphabet.right_to_left:
            # The tab mirrors its columns, but a keyboard must not be mirrored.
            letters = letters[::-1]
        left = keys.left + (widest - len(letters)) // 2
        for column, letter in enumerate(letters, start=left):
            places.append((letter, (top, column)))
    return tuple(places)
