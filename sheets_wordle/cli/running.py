"""The loop in a terminal or as a service, with its lock and what it prints."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from sheets_wordle.cli import signals, summary
from sheets_wordle.cli.output import safe, say
from sheets_wordle.cli.targets import Site
from sheets_wordle.controller.loop import locks
from sheets_wordle.controller.loop.served import FindFiles
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.errors import Problem

_RECENT_EVENTS = 6
_FIRST_PASS = 3  # seconds to wait for it, before saying that guesses are answered


@contextmanager
def sole_watch(site: Site) -> Iterator[None]:
    lock = locks.watch_lock(site.folder)
    # Other commands take the lock for an instant, to see whether it is free.
    if not locks.win(lock, patience=0.2):
        what = "The demo" if site.is_demo else "Another `watch` or `serve`"
        raise Problem(
            f"{what} is already running on this computer, and answers the guesses.",
            "Use that one, or stop it first with Ctrl+C in its window.",
        )
    try:
        yield
    finally:
        lock.release()


def until_stopped(
    find_files: FindFiles, when_ready: Callable[[], object], lasting: bool = False
) -> None:
    """Answer guesses until a signal comes."""
    events: deque[str] = deque(maxlen=_RECENT_EVENTS)
    on_terminal = sys.stdout.isatty()
    watch = Watch(find_files, log, events.append if on_terminal else log, lasting=lasting)
    with signals.stopping() as stop, closing(watch), ExitStack() as screen:
        wait = watch.step()
        watch.join(_FIRST_PASS)
        when_ready()
        show = screen.enter_context(_live()) if on_terminal else None
        while not signals.wait(stop, wait):
            wait = watch.step()
            if show:
                show([*summary.dashboard(watch, time.time()), *events])
        watch.say_goodbye()
    say("Stopped.")


@contextmanager
def _live() -> Iterator[Callable[[list[str]], None]]:
    from rich.live import Live
    from rich.text import Text

    shown: list[str] = []

    def show(lines: list[str]) -> None:
        if lines != shown:
            shown[:] = lines
            live.update(Text("\n".join(map(safe, lines))), refresh=True)

    with Live(auto_refresh=False) as live:
        yield show


def log(line: str) -> None:
    say(f"{time.strftime('%H:%M:%S')} {line}")
