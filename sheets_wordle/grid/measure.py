"""How much room text takes in Arial, the type that Sheets uses. Estimates err on the wide side."""

import unicodedata
from bisect import bisect
from itertools import accumulate

from sheets_wordle.grid.picture import Cell, Style

ELLIPSIS = "…"
_PIXELS_PER_POINT = 4 / 3
_LINE_SPACING = 1.2
_USUAL_SIDE_PADDING = 3
_USUAL_TOP_PADDING = 2
_BOLD_WIDENING = 1.1
# Characters of about the same width, and that width in ems. An em is the size of the type.
_WIDTH_CLASSES = {
    " ijlI.,:;!|'’/ft": 0.29,
    "r()-·“”„": 0.37,
    "cksvxyzJ": 0.51,
    "0123456789abdeghnopquL_?«»": 0.57,
    "w": 0.73,
    "CDGHNOQRU": 0.77,
    "mM": 0.84,
    "W@%—…": 1.0,
}
_EMS = {character: ems for characters, ems in _WIDTH_CLASSES.items() for character in characters}


def width(text: str, style: Style) -> float:
    """The width in pixels of a cell that holds the longest line whole."""
    longest = max(_text_ems(line) for line in text.split("\n"))
    return longest * _pixels_per_em(style) + 2 * _padding(style, _USUAL_SIDE_PADDING)


def height(text: str, style: Style, room: int) -> float:
    """The height in pixels of a cell that is `room` pixels wide and holds all of the text."""
    paragraphs = text.split("\n")
    lines = len(paragraphs)
    if style.wrap:
        lines = sum(_wrapped_lines(each, _ems_in(room, style)) for each in paragraphs)
    text_height = lines * style.size * _PIXELS_PER_POINT * _LINE_SPACING
    return text_height + 2 * _padding(style, _USUAL_TOP_PADDING)


def fits(text: str, style: Style, size: tuple[int, int]) -> bool:
    cell_width, cell_height = size
    if not style.wrap and width(text, style) > cell_width:
        return False
    return height(text, style, cell_width) <= cell_height


def largest(text: str, style: Style, size: tuple[int, int], least: int) -> Style:
    """The style in the largest type, from its own down to `least` points, in which text fits."""
    while style.size > least and not fits(text, style, size):
        style = style._replace(size=style.size - 1)
    return style


def one_line(text: str, style: Style, size: tuple[int, int], least: int) -> Cell:
    """A cell with the text in smaller type if that makes it fit, and otherwise cut short."""
    style = largest(text, style, size, least)
    return Cell(cut(text, style, size[0]), style)


def cut(text: str, style: Style, room: float) -> str:
    """As much of one line as a cell of that width holds."""
    available = _ems_in(room, style)
    ends = list(accumulate(_character_ems(character) for character in text))
    if not text or ends[-1] <= available:
        return text
    kept = bisect(ends, available - _character_ems(ELLIPSIS))
    return text[:kept].rstrip() + ELLIPSIS


def _wrapped_lines(paragraph: str, line_ems: float) -> int:
    lines = 1
    used = 0.0
    for word in paragraph.split(" "):
        needed = _text_ems(word)
        if used and used + needed > line_ems:
            lines += 1
            used = 0
        # A word that is longer than a line is broken across several.
        full_lines, rest = divmod(needed, line_ems)
        lines += int(full_lines)
        used += rest + _character_ems(" ")
    return lines


def _text_ems(text: str) -> float:
    return sum(_character_ems(character) for character in text)


def _character_ems(character: str) -> float:
    unaccented = unicodedata.normalize("NFD", character)[0]
    if unaccented in _EMS:
        return _EMS[unaccented]
    category = unicodedata.category(character)
    if category in ("Mn", "Cf"):  # Combining marks and invisible characters take no room.
        return 0
    if unicodedata.east_asian_width(character) in ("W", "F"):
        is_emoji = category == "So"
        return 1.3 if is_emoji else 1.05
    if character.isascii():
        return 0.68
    is_lower_case = category == "Ll"
    return 0.72 if is_lower_case else 0.95


def _ems_in(cell_width: float, style: Style) -> float:
    """How long a line a cell of that width has room for."""
    return (cell_width - 2 * _padding(style, _USUAL_SIDE_PADDING)) / _pixels_per_em(style)


def _pixels_per_em(style: Style) -> float:
    pixels = style.size * _PIXELS_PER_POINT
    return pixels * _BOLD_WIDENING if style.bold else pixels


def _padding(style: Style, usual: int) -> int:
    return usual if style.padding is None else style.padding
