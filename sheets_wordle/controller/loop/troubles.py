"""What a failure amounts to for whoever runs the program, and saying each only once."""

from dataclasses import replace

from sheets_wordle.controller.clock import time_left
from sheets_wordle.errors import Problem
from sheets_wordle.sheets.failures import NoAccess, PassingFault, SignInFailed
from sheets_wordle.store.pulse import Trouble, TroubleKind

_FORGOTTEN_AFTER = 3600  # seconds without a problem, after which it is news again


def trouble_of(error: BaseException, before: Trouble | None, now: float) -> Trouble:
    """One of the same kind as before is the same trouble, and keeps its beginning."""
    # An unexpected error's own text might quote an answer.
    text = str(error) if isinstance(error, Problem) else "It meets an error. See the log."
    kind = _kind_of(error)
    if before and before.kind is kind:
        return replace(before, text=text)
    return Trouble(kind, now, text)


def _kind_of(error: BaseException) -> TroubleKind:
    match error:
        case SignInFailed():
            return TroubleKind.SIGNED_OUT
        case PassingFault():
            return TroubleKind.OUT_OF_REACH
        case NoAccess():
            return TroubleKind.NO_ACCESS
        case Problem():
            return TroubleKind.HALTED
    return TroubleKind.STUCK


class Said:
    """The problems that the log has had lately.

    A lasting problem may vanish for a moment whenever its cure is tried again. So one is forgotten
    only when it has stayed away for a long time.
    """

    def __init__(self) -> None:
        self._last_met: dict[str, float] = {}

    def is_news(self, problem: str, now: float) -> bool:
        """Note that the problem is there now."""
        last = self._last_met.get(problem)
        if last is None:
            self._last_met = {
                each: at for each, at in self._last_met.items() if _is_recent(at, now)
            }
        self._last_met[problem] = now
        return last is None or not _is_recent(last, now)


def _is_recent(moment: float, now: float) -> bool:
    return time_left(moment, _FORGOTTEN_AFTER, now) > 0
