"""When the next request may go, so that all of an account's requests keep to Google's quota."""

from math import inf
from random import Random
from threading import Lock

from sheets_wordle.controller.clock import Clock, time_left
from sheets_wordle.errors import Problem
from sheets_wordle.store import bookings
from sheets_wordle.store.database import Store

GOOGLE_QUOTA = 60

# A second over the minute, since requests do not take equally long to reach Google.
_WINDOW = 61.0
_SPARE = 1.004  # so that polls drift back to even spacing after a burst
_LONGEST_BACKOFF = 32
_ACCOUNTS_IN_A_PROJECT = 5  # a project's quota is that of so many accounts
_LONGEST_HURRIED_WAIT = 2.5  # seconds: enough for an ordinary turn, which comes every beat
_LONGEST_SLEEP = 0.25


class GaveUp(Problem):
    """The program has been asked to stop, and the request would have had to wait."""


class Pacer:
    """One account's turns. Its unit is the beat: a minute divided by the quota."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        quota: int = GOOGLE_QUOTA,
        account: str = "",
        project: str | None = None,
    ) -> None:
        self.beat = 60 / quota
        self.project = project
        self.peers = 1  # the accounts of that Cloud project that are polling, this one included
        self._account = account
        self._store = store
        self._clock = clock
        self._quota = quota
        self._recent = {"read": [0.0], "write": [0.0]}  # the latest first
        self._reserved: list[float] = []
        self._lock = Lock()
        self._jitter = Random()
        self._longest_wait = inf

    @property
    def usual_spacing(self) -> float:
        """The seconds between polls when there is nothing to pay back: a little over a beat."""
        return _WINDOW / self._quota * _SPARE * max(1, self.peers / _ACCOUNTS_IN_A_PROJECT)

    def take_turn(self, kind: str) -> None:
        """Wait until a read or a write may be sent, and book it."""
        with self._lock:
            is_reserved = kind == "read" and self._reserved
            slot = self._reserved.pop() if is_reserved else self._book(kind)
        seconds = slot - self._clock.now()
        # A slot that is further off than this was booked before the clock was put back.
        if seconds <= _WINDOW:
            self.wait(seconds)

    def wait(self, seconds: float) -> None:
        """In short sleeps, so that it notices `hurry` from another thread."""
        since = self._clock.now()
        while left := time_left(since, seconds, self._clock.now()):
            if left > self._longest_wait:
                raise GaveUp("Google cannot be asked again yet.")
            self._clock.sleep(min(left, _LONGEST_SLEEP))

    def hurry(self) -> None:
        """From now on a long wait is given up, even one that has begun."""
        self._longest_wait = _LONGEST_HURRIED_WAIT

    def reserve_poll(self) -> None:
        """Book the read of a pass that is about to start, so that the next can be timed from it."""
        with self._lock:
            self._reserved = [self._book("read")]

    def until_next_poll(self) -> float:
        """The shortest even spacing that will never meet a full window.

        So extra reads, as for a `sync`, are paid back a little on each poll and not in one stall.
        """
        reads = self._recent["read"]
        # The booking `age` back must have left the window within `quota - age` more polls.
        needed = ((at + _WINDOW - reads[0]) / (self._quota - age) for age, at in enumerate(reads))
        spacing = max(self.usual_spacing, *needed)
        return min(spacing, max(0.0, reads[0] + spacing - self._clock.now()))

    def share_used(self, kind: str) -> float:
        """How much of this minute's quota has gone, from 0 to 1."""
        now = self._clock.now()
        return sum(time_left(at, _WINDOW, now) > 0 for at in self._recent[kind]) / self._quota

    def back_off(self, failures: int, retry_at: float | None = None) -> float:
        """How long to wait after so many faults in a row."""
        beats = min(2 ** min(failures - 1, 10), _LONGEST_BACKOFF) * self._jitter.uniform(0.7, 1)
        # The end of the quota's minute is by Google's clock, which may be far from ours.
        refill = min((retry_at or 0) - self._clock.now(), 60 * self.beat)
        wait: float = max(beats * self.beat, refill)
        return wait

    def _book(self, kind: str) -> float:
        limits = {f"{kind} by {self._account}": self._quota}
        if self.project:
            limits[f"{kind} in {self.project}"] = self._quota * _ACCOUNTS_IN_A_PROJECT
        booked = bookings.book(self._store, limits, self._clock.now(), _WINDOW)
        self._recent[kind] = booked
        return booked[0]
