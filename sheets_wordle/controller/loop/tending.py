"""One file in the loop: how its passes have gone, what a fault means, and what is said of it."""

import traceback
from concurrent.futures import Future
from dataclasses import dataclass, field
from math import inf

from filelock import BaseFileLock

from sheets_wordle.controller.clock import Rest
from sheets_wordle.controller.loop import reclaiming
from sheets_wordle.controller.loop.served import Served
from sheets_wordle.controller.loop.submitting import PASSING, Say
from sheets_wordle.controller.loop.troubles import Said, trouble_of
from sheets_wordle.controller.pacing import GaveUp
from sheets_wordle.controller.reconcile.ownership import TakenOver
from sheets_wordle.controller.roles.open_file import OpenFile
from sheets_wordle.errors import Problem
from sheets_wordle.store.pulse import Trouble, TroubleKind

_LONGEST_PASS = 600  # seconds; each of its requests has a time limit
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
    trouble: Trouble | None = None  # what its passes have met since one last went through
    said: Said = field(default_factory=Said)
    good_news: str = ""  # to be said when it recovers, if the bad news was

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
        try:
            return self.file.run_pass(watching=True, is_crowded=is_crowded)
        except TakenOver as problem:
            if not reclaiming.claim_forgotten(self.served.services, self.served.id, problem.owner):
                raise
            self.file = None
            return False

    def lasting_trouble(self) -> Trouble | None:
        """What whoever runs the program should know of it, which is not the odd fault."""
        if self.running and self._now() - self.started > _LONGEST_PASS:
            return Trouble(TroubleKind.STUCK, self.started, "Restart the program.")
        return self.trouble if self.lost_to or self.is_offline else None

    def report(self, note: Say, is_one_of_many: bool) -> None:
        """Pass on its moves, and each warning that is new."""
        if self.file is None:
            return
        self.title = self.file.title or self.title
        prefix = f"{self.title} · " if is_one_of_many else ""
        for event in self.file.take_events():
            note(prefix + event)
        for warning in self.file.warnings:
            self._say_once(warning, prefix + warning)

    def recover(self) -> None:
        """Its pass has gone through."""
        if self.good_news:
            self.say(self.good_news)
        self.good_news = ""
        self.failures = 0
        self.lost_to = None
        self.trouble = None
        self._rest_for(self.file.rest if self.file else 0)

    def fail(self, error: BaseException) -> None:
        """Its pass has met a fault that may pass, or a bug of ours."""
        if isinstance(error, GaveUp):
            self._rest_for(0)
            return
        self.failures += 1
        self.trouble = trouble_of(error, self.trouble, self._now())
        if not isinstance(error, Problem):
            self.file = None  # whatever it had in memory is suspect
            self._say_traceback(error)
        elif self.is_offline:
            line = f"Offline: “{self.title}”. Still trying, and guesses will wait. {error}"
            if self._say_once("offline", line):
                self.good_news = f"Back online: “{self.title}”."
        retry_at = getattr(error, "retry_at", None)
        self._rest_for(self.served.services.pacer.back_off(self.failures, retry_at))

    def lose(self, problem: Problem) -> None:
        """Its pass has met a fault that needs a person. It is tried again, but seldom."""
        if self._say_once(problem.cause, f"No longer watching “{self.title}”. {problem}"):
            self.good_news = f"Watching “{self.title}” again."
        if self.lost_to:
            self._rest_for(min(2 * self.rest.seconds, _LONGEST_RETRY) or _FIRST_RETRY)
        else:
            self._rest_for(_FIRST_RETRY)
        self.lost_to = problem
        self.trouble = trouble_of(problem, self.trouble, self._now())
        self.file = None
        self.lock.release(force=True)

    def _now(self) -> float:
        return self.served.services.clock.now()

    def _rest_for(self, seconds: float) -> None:
        self.rest = Rest(self._now(), seconds)

    def _say_once(self, problem: str, *lines: str) -> bool:
        """Returns whether the lines were said."""
        if not self.said.is_news(problem, self._now()):
            return False
        for line in lines:
            self.say(line)
        return True

    def _say_traceback(self, error: BaseException) -> None:
        """Without the error's own text, which might quote an answer."""
        trace = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
        opening = f"“{self.title}” met an unexpected error, and will be loaded again."
        self._say_once(trace, opening, *trace.splitlines())


def is_lasting(error: BaseException) -> bool:
    """Whether a fault needs a person."""
    return isinstance(error, Problem) and not isinstance(error, (*PASSING, GaveUp))
