"""Time, as the controller is handed it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Clock:
    """Wall time, because processes share their bookings and because a laptop sleeps."""

    now: Callable[[], float] = time.time
    sleep: Callable[[float], object] = time.sleep


def time_left(since: float, seconds: float, now: float) -> float:
    """What remains of a wait. A clock that was put back ends it, where it might have doubled it."""
    if now < since:
        return 0.0
    return max(0.0, since + seconds - now)


class Rest(NamedTuple):
    """A wait that has begun. The default is over already."""

    since: float = 0
    seconds: float = 0

    def left(self, now: float) -> float:
        return time_left(self.since, self.seconds, now)
