"""Whose turn it is to be read, among the files of one account.

An account may read about once a second, which is called a beat, and nothing but a read shows that
someone has typed. So files that are busy get most of the turns. The resting files earn a little
credit in every beat, and spend one on each turn, which is just enough to notice a first guess.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from sheets_wordle.controller.activity import BUSY_FOR, RESTING_AFTER

# A few resting files are each read within 15 s, and many within a minute.
_A_FEW = 4
_BEATS_FOR_A_FEW = 12.5
_BEATS_FOR_MANY = 55.5
_THINKING_WEIGHT = 6  # how much sooner a file is read if it was in use a minute ago
# Beyond so many resting files, the older ones share a quarter of the resting files' turns.
_RECENT = 20
_RECENT_FOR_EACH_OLD = 3


class Bid(NamedTuple):
    """One file's bid for the next turn."""

    file: str
    quiet: float  # seconds since anyone used it
    waited: int  # turns since its last
    is_ready: bool  # no pass of it is in flight, and it is not backing off
    is_new: bool = False  # it has had no turn yet, or none since a command changed it
    is_light: bool = False  # even while it is busy, it takes only a few turns a minute


def choose(bids: Sequence[Bid], credit: float, beats: float = 1) -> tuple[str | None, float]:
    """The file to read, if any is ready, and the resting files' credit after that.

    `beats` is the time since the last turn. Credit goes by that and not by the turn, since turns
    come further apart whenever a class's pass overruns, or extra reads are being paid back.
    """
    bids = sorted(bids, key=lambda each: each.quiet)  # in a tie, the one used last wins
    busy = [each for each in bids if each.quiet < BUSY_FOR]
    resting = [each for each in bids if each.quiet >= BUSY_FOR]
    classes = [each for each in busy if not each.is_light]
    # However many teachers are at their files, a class at play waits out only two of their turns.
    overdue = [each for each in classes if each.is_ready and each.waited > len(classes) + 1]
    ready = [each for each in busy if each.is_ready]
    next_busy = max(overdue or ready, key=_wait, default=None)
    next_resting = _most_overdue(resting)
    if next_resting is None:
        return next_busy.file if next_busy else None, credit
    if next_busy is None:
        return next_resting.file, credit

    sharers = _RECENT if next_resting.is_new else min(len(resting), _RECENT)
    credit += beats * _resting_share(sharers) / max(1, len(classes))
    if credit >= 1:
        return next_resting.file, credit - 1
    return next_busy.file, credit


def _resting_share(files: int) -> float:
    """Of the turns, while one class plays. It is no more than a first guess's patience needs."""
    return max(min(files, _A_FEW) / _BEATS_FOR_A_FEW, files / _BEATS_FOR_MANY)


def _wait(bid: Bid) -> float:
    return inf if bid.is_new else bid.waited


def _weighted_wait(bid: Bid) -> float:
    return _wait(bid) * (_THINKING_WEIGHT if bid.quiet < RESTING_AFTER else 1)


def _most_overdue(resting: Sequence[Bid]) -> Bid | None:
    """They are in order of use, the latest first."""
    recent = resting[:_RECENT]
    old = resting[_RECENT:]
    first = max((each for each in recent if each.is_ready), key=_weighted_wait, default=None)
    oldest = max((each for each in old if each.is_ready), key=_wait, default=None)
    if first is None or oldest is None or first.is_new:
        return first or oldest
    last_old_turn = min(each.waited for each in old)
    recent_turns_since = sum(each.waited < last_old_turn for each in recent)
    is_due = recent_turns_since >= _RECENT_FOR_EACH_OLD and _wait(oldest) > 2 * first.waited
    return oldest if is_due else first
