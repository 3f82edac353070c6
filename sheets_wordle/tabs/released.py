"""Tabs as earlier releases drew them. Such a tab is read once, and then drawn anew."""

import re
from typing import NamedTuple

from sheets_wordle.grid.places import Area, Place, Rows, Value, text_at, value_at
from sheets_wordle.tabs import stamp

_HEADING_OF_0_1 = "↓ Type here"
_ANCHOR_OF_0_2 = "·"
_LANE_TOP = 4
_CHECKBOXES_OF_0_2: dict[str, Place] = {"hint": (2, 0), "again": (3, 0)}


class OldBoard(NamedTuple):
    lane: Area
    controls: dict[str, Value]  # the checkboxes that are ticked or typed on


def board(rows: Rows, wanted: stamp.Stamp, game: int) -> OldBoard | None:
    """Its inputs, if this is such a board, undamaged, and as the store last knew it."""
    height = len(rows) - _LANE_TOP
    if text_at(rows, (_LANE_TOP - 1, 1)) == _HEADING_OF_0_1:
        is_stamped = list(rows[-1][-2:-1]) == [f"{wanted.claim} game {game}"]
        return OldBoard(Area(_LANE_TOP, 1, height), {}) if is_stamped else None
    if text_at(rows, (_LANE_TOP, 1)) == _ANCHOR_OF_0_2 and _has_stamp(rows, wanted):
        values = {name: value_at(rows, place) for name, place in _CHECKBOXES_OF_0_2.items()}
        return OldBoard(Area(_LANE_TOP, 0, height), {n: v for n, v in values.items() if v})
    return None


def _has_stamp(rows: Rows, wanted: stamp.Stamp) -> bool:
    """It is not in the last row if the lane has grown. A restored version has an older one."""
    for row in rows:
        if list(row[-2:-1]) == [f"{wanted.claim} game {wanted.epoch}"]:
            _, revision = stamp.last_written([row]) or ("", -1)
            return revision >= (wanted.revision or 0)
    return False


def drew(rows: Rows, claim: str) -> bool:
    """Whether the tab still has the anchor of 0.2, or the stamp of 0.1 with no check digits."""
    if text_at(rows, (_LANE_TOP, 1)) == _ANCHOR_OF_0_2:
        return True
    last = str(rows[-1][-1]) if rows and rows[-1] else ""
    return re.fullmatch(rf"{claim} rev \d{{13}}", last) is not None


def is_roster_count(text: str) -> bool:
    """Whether this is what 0.2 wrote beside a class on `Start`, where its link is now typed."""
    return re.fullmatch(r".+: \d+ names?", text) is not None
