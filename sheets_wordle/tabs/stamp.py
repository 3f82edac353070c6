"""The last two cells of each tab that we draw: whose lane it has, and which write drew it.

They come last so that any inserted or deleted row or column displaces them. They are two so that
an ordinary write that lands late cannot make the lane look as if it belonged to an earlier game.
"""

import re
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from sheets_wordle.grid.picture import WHITE, Frame, Style
from sheets_wordle.grid.places import Area, Place, Rows, Value, text_at

_STYLE = Style(ink=WHITE, size=6, plain_text=True)
_REVISION = re.compile(r"(\w+) rev (\d{1,15})(\d{4})")


class Stamp(NamedTuple):
    claim: str  # which store wrote it
    epoch: int  # the game for which the whole lane was last emptied
    revision: int | None  # None if someone has changed that cell


def stamped(frame: Frame) -> Frame:
    area = Area(len(frame.heights) - 1, len(frame.widths) - 2, 1, 2)
    return replace(frame, styles=(*frame.styles, (area, _STYLE)), reserved=(area,))


def read(rows: Rows, frame: Frame) -> Stamp | None:
    first, second = (text_at(rows, place) for place in frame.reserved[0].places())
    # A test that came with a child from another class has a number below zero.
    if not (epoch := re.fullmatch(r"(\w+) game (-?\d{1,15})", first)):
        return None
    claim, revision = _revision(second) or (epoch[1], None)
    return Stamp(claim, int(epoch[2]), revision) if claim == epoch[1] else None


def last_written(rows: Rows) -> tuple[str, int] | None:
    """The claim and revision, wherever they are: another writer's board may have another shape."""
    return _revision(str(rows[-1][-1])) if rows and rows[-1] else None


def entries(stamp: Stamp, frame: Frame, with_epoch: bool) -> dict[Place, Value]:
    first, second = frame.reserved[0].places()
    epoch: dict[Place, Value] = {first: f"{stamp.claim} game {stamp.epoch}"} if with_epoch else {}
    return epoch | {second: f"{stamp.claim} rev {stamp.revision}{_check(stamp.revision)}"}


def _revision(text: str) -> tuple[str, int] | None:
    match = _REVISION.fullmatch(text)
    return (match[1], int(match[2])) if match and match[3] == _check(int(match[2])) else None


def _check(revision: int | None) -> str:
    """Without these digits, a slip of the finger would pass for a write by a copy of the store."""
    return f"{crc32(str(revision).encode()) % 10_000:04}"
