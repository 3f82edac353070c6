"""Stopping cleanly."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from threading import Event

_LONGEST_SLEEP = 0.1


@contextmanager
def stopping() -> Iterator[Event]:
    """Ctrl+C, or a service manager's stop, ends the loop cleanly. A second one ends it now."""
    stop = Event()
    signals = [signal.SIGINT, signal.SIGTERM]
    # Closing the terminal's window is a stop too, unless `nohup` has said otherwise.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signals.append(signal.SIGHUP)

    def ask(*_: object) -> None:
        for each in signals:
            signal.signal(each, signal.SIG_DFL)
        stop.set()

    before = [signal.signal(each, ask) for each in signals]
    try:
        yield stop
    finally:
        for each, handler in zip(signals, before, strict=True):
            signal.signal(each, handler)


def wait(stop: Event, seconds: float = inf) -> bool:
    """As `stop.wait`, but in short sleeps: on Windows, Ctrl+C is heard only once a wait is over.

    It takes no lock either, which a signal's handler could find held as it sets the event.
    """
    deadline = time.monotonic() + seconds
    while not stop.is_set() and (left := deadline - time.monotonic()) > 0:
        time.sleep(min(left, _LONGEST_SLEEP))
    return stop.is_set()
