"""How a clue looks: colour, mark, emoji and case, for the sheet and the terminal alike."""

from dataclasses import dataclass

from sheets_wordle.game.clues import ABSENT, Clue
from sheets_wordle.game.messages import say
from sheets_wordle.game.settings import Settings
from sheets_wordle.words.letters import Alphabet

INK, LIGHT_INK = "#000000", "#ffffff"
LARGE_TYPE = 14  # points: in bold type of this size WCAG asks for a contrast of 3:1, not 4.5:1
EMPTY_TILE = "#edeff1"
UNUSED_KEY = "#dde1e6"
_DARK_GREY = "#5f6368"
UNTOLD = "#b9c6e4"  # tried, in a mode that does not say how it went
MARKS = ("✕", "↔", "✓")


@dataclass(frozen=True)
class Palette:
    """Each tuple is indexed by `Clue`."""

    fills: tuple[str, str, str]
    names: tuple[str, str, str]  # codes of messages
    emoji: str


USUAL = Palette(("#787c7e", "#c9b458", "#6aaa64"), ("grey", "yellow", "green"), "⬛🟨🟩")
HIGH_CONTRAST = Palette(("#787c7e", "#85c0f9", "#f5793a"), ("grey", "blue", "orange"), "⬛🟦🟧")


def palette(settings: Settings) -> Palette:
    return HIGH_CONTRAST if settings.contrast else USUAL


def fill(clue: Clue | None, settings: Settings) -> str:
    return UNTOLD if clue is None else palette(settings).fills[clue]


def tile_colours(clue: Clue | None, settings: Settings, size: int) -> tuple[str, str]:
    """The fill and the ink. White on Wordle's grey is 4.2:1, which only large type can afford."""
    return fill(clue, settings), LIGHT_INK if clue == ABSENT and size >= LARGE_TYPE else INK


def small_colours(clue: Clue | None, settings: Settings) -> tuple[str, str]:
    """The same for keys and the terminal, whose type is small."""
    return (_DARK_GREY, LIGHT_INK) if clue == ABSENT else (fill(clue, settings), INK)


def face(tile: str, clue: Clue | None, alphabet: Alphabet, settings: Settings) -> str:
    """The text of a tile or a key."""
    letter = alphabet.lower(tile) if settings.lowercase else alphabet.upper(tile)
    return letter + MARKS[clue] if settings.marks and clue is not None else letter


def is_row_of_squares(line: str) -> bool:
    """Whether it is a row of the result to share."""
    return bool(line) and not line.strip(USUAL.emoji + HIGH_CONTRAST.emoji)


def legend_line(code: str, clue: Clue, settings: Settings) -> str:
    """What a colour means. It is named as this board shows it, and with its mark."""
    colour = say(palette(settings).names[clue], settings.language).capitalize()
    if settings.marks:
        colour += f" {MARKS[clue]}"
    return say(code, settings.language, colour=colour)
