"""What people have typed and ticked, and which of it is a move.

The lane has one rule. Whatever is in a lane cell is a move, and the write that answers it empties
that cell. Until the emptying is known to have landed, the same text there is the same move.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sheets_wordle.game.messages import Message
from sheets_wordle.grid.picture import Control
from sheets_wordle.grid.places import Area, Rows, Value, text_at, value_at

# No word is nearly this long, and a cell can hold 50,000 characters.
MOST_CHARACTERS = 200
_LONGEST_CONTROL = 2000  # room for a link as a mail filter wraps it, or for many addresses
# Booleans, and dates such as March 5, in English, Spanish, French and German.
_PARSED = re.compile(
    r"true|false|verdadero|falso|vrai|faux|wahr|falsch"
    r"|(jan|ene|f[eé][bv]|m[aä][ryi]|a[pbv]r|ju[nli]|a[ugo][goû]|sep|o[ck]t|nov|d[eéi][cz])\D*\d.*",
    re.IGNORECASE,
)


Lane = Mapping[int, str]
"""The texts in a lane, each under its row. The lane's top cell is row 0."""


class Remark(NamedTuple):
    """Why the last thing that was typed did not count. It is news only in its own game."""

    game: int
    message: Message


class Seen(NamedTuple):
    """A tab's inputs at the last read, each as a digest. It is saved with their effects."""

    game: int = 0
    epoch: int = 0  # the game for which the whole lane was last emptied
    revision: int = 0  # the last that the tab is known to have shown
    answered: Mapping[int, int] = {}  # lane cells that have had their turn, until they are emptied
    controls: Mapping[str, int] = {}
    remark: Remark | None = None
    phase: str = ""  # of the picture that the tab shows
    since: float = 0  # when that phase reached the tab


def lane_texts(rows: Rows, lane: Area) -> Lane:
    """The cells that hold anything, from the top down."""
    texts = (text_at(rows, place).strip() for place in lane.places())
    return {row: text for row, text in enumerate(texts) if text}


def control_values(rows: Rows, controls: Mapping[str, Control]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for name, control in controls.items():
        value = value_at(rows, control.place)
        if isinstance(value, str):
            value = {"TRUE": True, "FALSE": False}.get(value.upper(), value[:_LONGEST_CONTROL])
        values[name] = value
    return values


def choices(changed: Mapping[str, Value], controls: Mapping[str, Control]) -> dict[str, Value]:
    """Of the controls that have changed, those that were ticked or chosen from.

    An emptied cell is no choice. Nor is text typed over a checkbox, or where none is on offer.
    """
    return {
        name: value
        for name, value in changed.items()
        if value != "" and type(value) is type(controls[name].value) and any(controls[name].rule)
    }


def typed_on_controls(
    changed: Mapping[str, Value], controls: Mapping[str, Control]
) -> dict[str, str]:
    """The new texts that are none of their control's choices. The cursor stays where it ticked."""
    return {
        name: value.strip()
        for name, value in changed.items()
        if isinstance(value, str) and value.strip() and value not in controls[name].options
    }


def option_label(name: str) -> str:
    """A dropdown's values are parsed as if typed, so quote those that would not stay text."""
    stays_text = name[:1].isalpha() and not _PARSED.fullmatch(name)
    return name if stays_text else f"“{name}”"


def option_labels(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(option_label, names))


def option_name(label: Value) -> str:
    return str(label).removeprefix("“").removesuffix("”")
