"""One file in the loop: how its passes have gone, what a fault means, and what is said of it."""

import traceback
from concurrent.futures import Future
from dataclasses import dataclass, field
from math import inf

from filelock import BaseFileLock

from sheets_wordle.controller.clock import Rest
from sheets_wordle.controller.loop.served import Served
from sheets_wordle.controller.loop.submitting import PASSING, Say
from sheets_wordle.controller.pacing import GaveUp
from sheets_wordle.controller.roles.open_file import OpenFile
from sheets_wordle.errors import Problem

_OFFLINE_AFTER = 3  # faults in a row: one or two are everyday
# Seconds until a file that is lost to us is tried again.
_FIRST_RETRY = 20
_LONGEST_RETRY = 300


@dataclass
class Tended:
    served: Served
    title: str
    lock: BaseFileLock
    say: Say
    file: OpenFile | None = None  # None until it is loaded from the store, and after a failure
    running: Future[bool] | None = None
    started: float = 0  # its latest pass
    turn: int = 0  # of its account, at that pass
    is_new: bool = True  # it has had no turn yet, or none since a command changed it
    failures: int = 0  # in a row
    rest: Rest = field(default_factory=Rest)
    lost_to: Problem | None = None  # as when it is unshared, or another store has taken it over
    said: set[str] = field(default_factory=set)  # warnings that need not be repeated

    @property
    def is_well(self) -> bool:
        return not (self.failures or self.lost_to)

    @property
    def is_offline(self) -> bool:
        return self.failures >= _OFFLINE_AFTER

    def quiet(self, now: float) -> float:
        """Seconds since anyone used it. A time ahead is from before the clock was put back."""
        times = self.served.used_at, self.file.last_move if self.file else 0
        return min((now - at for at in times if at <= now), default=inf)

    def run_pass(self, is_crowded: bool) -> bool:
        self.file = self.file or self.served.open()
        return self.file.run_pass(watching=True, is_crowded=is_crowded)

    def report(self, note: Say, is_one_of_many: bool) -> None:
        """Pass on its moves, and each warning that is new."""
        if self.file is None:
            return
        self.title = self.file.title or self.title
        prefix = f"{self.title} · " if is_one_of_many else ""
        for event in self.file.take_events():
            note(prefix + event)
        warnings = self.file.warnings
        for warning in warnings:
            if warning not in self.said:
                self.say(prefix + warning)
        # After a fault the list may be incomplete, so nothing is forgotten then.
        self.said = self.said.union(warnings) if self.failures else set(warnings)

    def recover(self) -> None:
        """Its pass has gone through."""
        if self.is_offline:
            self.say(f"Back online: “{self.title}”.")
        self.failures = 0
        self.lost_to = None
        self._rest_for(self.file.rest if self.file else 0)

    def fail(self, error: BaseException) -> None:
        """Its pass has met a fault that may pass, or a bug of ours."""
        if isinstance(error, GaveUp):
            self._rest_for(0)
            return
        self.failures += 1
        if not isinstance(error, Problem):
            self.file = None  # whatever it had in memory is suspect
            self._say_traceback(error)
        elif self.failures == _OFFLINE_AFTER:
            self.say(f"Offline: “{self.title}”. Still trying, and guesses will wait. {error}")
        retry_at = getattr(error, "retry_at", None)
        self._rest_for(self.served.services.pacer.back_off(self.failures, retry_at))

    def lose(self, problem: Problem) -> None:
        """Its pass has met a fault that needs a person. It is tried again, but seldom."""
        if self.lost_to:
            self._rest_for(min(2 * self.rest.seconds, _LONGEST_RETRY) or _FIRST_RETRY)
        else:
            self.say(f"No longer watching “{self.title}”. {problem}")
            self._rest_for(_FIRST_RETRY)
        self.lost_to = problem
        self.file = None
        self.lock.release(force=True)

    def _rest_for(self, seconds: float) -> None:
        self.rest = Rest(self.served.services.clock.now(), seconds)

    def _say_traceback(self, error: BaseException) -> None:
        """Once, and without the error's own text, which might quote an answer."""
        trace = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
        if trace not in self.said:
            self.said.add(trace)
            self.say(f"“{self.title}” met an unexpected error, and will be loaded again.")
            for line in trace.splitlines():
                self.say(line)


def is_lasting(error: BaseException) -> bool:
    """Whether a fault needs a person."""
    return isinstance(error, Problem) and not isinstance(error, (*PASSING, GaveUp))
