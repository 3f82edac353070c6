"""Cell formats and colours, as Google stores and returns them.

A cell keeps its format "frozen", as JSON text with sorted keys. Text cannot be changed by accident,
and equal formats are equal strings.
"""

import json
import struct
from functools import lru_cache

from ..errors import ApiError, Unimplemented
from .masks import Mask, overlay, parse_mask, submask
from .schema import Json

DATE_PATTERNS = {"yyyy-mm-dd": "{0.year:04}-{0:%m-%d}", "M/d/yyyy": "{0.month}/{0.day}/{0.year}"}
NUMBER_PATTERNS = {"#,##0": ",.0f", "#,##0.00": ",.2f"}
DEFAULT_FORMAT: Json = {
    "backgroundColorStyle": {"rgbColor": {"red": 1, "green": 1, "blue": 1}},
    "padding": {"top": 2, "right": 3, "bottom": 2, "left": 3},
    "verticalAlignment": "BOTTOM",
    "wrapStrategy": "OVERFLOW_CELL",
    "textFormat": {
        "foregroundColorStyle": {"rgbColor": {}},
        "fontFamily": "arial,sans,sans-serif",
        "fontSize": 10,
        "bold": False,
        "italic": False,
        "strikethrough": False,
        "underline": False,
    },
}
_CHANNELS = ("red", "green", "blue")
# Each of these is the deprecated twin of a field with the same name and `Style` after it.
_OLD_COLOURS = frozenset({"backgroundColor", "foregroundColor", "color", "tabColor"})


def freeze(value: Json) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":")) if value else ""


def thaw(text: str) -> Json:
    return dict(json.loads(text or "{}"))


def _fraction(level: int) -> float:
    """`level` / 255 as Google prints it: in the fewest digits that give the same 32-bit float."""
    [exact] = struct.unpack("f", struct.pack("f", level / 255))
    rounded = (round(exact, digits) for digits in range(12))
    return float(next(n for n in rounded if struct.pack("f", n) == struct.pack("f", exact)))


def colour(*levels: int) -> Json:
    return {name: _fraction(level) for name, level in zip(_CHANNELS, levels, strict=True) if level}


def _stored_colour(given: Json) -> Json:
    parts = [given.get(name, 0) for name in _CHANNELS]
    if not all(0 <= part <= 1 for part in parts):
        raise ApiError("A colour's red, green and blue must each be between 0 and 1.")
    # Google turns 0.5 into 127/255, so round down; the margin forgives a 255th cut to four places.
    return colour(*(int(part * 255 + 0.02) for part in parts))


def to_stored(given: Json) -> Json:
    """With every colour in 255ths, under its `Style` name alone."""
    found: Json = {}
    for name, value in given.items():
        if name in _OLD_COLOURS:
            found.setdefault(name + "Style", {"rgbColor": _stored_colour(value)})
        elif name == "rgbColor":
            found[name] = _stored_colour(value)
        else:
            found[name] = to_stored(value) if isinstance(value, dict) else value
    return found


def stored_mask(mask: Mask) -> Mask:
    """The mask that does to a stored format what `mask` asks for."""
    found: Mask = {}
    for name, inner in mask.items():
        if name in _OLD_COLOURS:
            found.setdefault(name + "Style", {"rgbColor": inner} if inner else {})
        else:
            found[name] = stored_mask(inner)
    return found


def to_reply(kept: Json) -> Json:
    """With every colour under both of its names, as replies have it."""
    found: Json = {}
    for name, value in kept.items():
        if name.removesuffix("Style") in _OLD_COLOURS:
            found[name.removesuffix("Style")] = value.get("rgbColor", {})
        found[name] = to_reply(value) if isinstance(value, dict) else value
    return found


def effective(kept: Json) -> Json:
    text = DEFAULT_FORMAT["textFormat"] | kept.get("textFormat", {})
    return DEFAULT_FORMAT | kept | {"textFormat": text}


# Drawing boards writes a few formats to thousands of cells. Without this cache such a batch takes
# five times as long, which would show in the latency benchmarks and in every test that sets up.
@lru_cache(maxsize=8192)
def reformat(old: str, given: str, fields: str) -> str:
    """A cell's format after `given` is written over `old` under a CellData mask. All are frozen."""
    mask = submask(parse_mask(fields, "CellData"), "userEnteredFormat") or {}
    result = overlay(thaw(old), to_stored(thaw(given)), stored_mask(mask))
    _check_format(result)
    return freeze({name: value for name, value in result.items() if value != {}})


def _check_format(kept: Json) -> None:
    number = kept.get("numberFormat", {})
    if number and "type" not in number:
        raise ApiError("A number format needs a type.")
    if number.get("pattern", "") not in ("", "@", *DATE_PATTERNS, *NUMBER_PATTERNS):
        raise Unimplemented(f"the number pattern {number['pattern']}")
    if any("style" not in border for border in kept.get("borders", {}).values() if border):
        raise ApiError("A border needs a style.")
    if not 0 <= kept.get("textFormat", {}).get("fontSize", 10) <= 400:
        raise ApiError("A font size must be between 1 and 400.")


def number_format(text: str) -> Json:
    return dict(thaw(text).get("numberFormat", {}))
