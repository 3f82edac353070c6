"""What the loop prints: a live view on a terminal, and a plain log anywhere else."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Event

from sheets_wordle.cli import summary
from sheets_wordle.cli.console import Console
from sheets_wordle.cli.output import Printer, log, safe, say
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.interface import signals

_RECENT_MOVES = 6
# A pass waits this long after each query and request while another thread computes, as when a
# class loads a dictionary. At Python's usual 5 ms, that adds tenths of a second to every guess.
_SECONDS_BETWEEN_THREADS = 0.0005


class LoopPrinter(Printer):
    """On a terminal the latest moves stand under a summary of each class, and are not logged."""

    def __init__(
        self, when_ready: Callable[[], object], console: Console, screen: ExitStack
    ) -> None:
        self._when_ready = when_ready
        self._console = console
        self._screen = screen
        self._is_live = sys.stdout.isatty()
        self._moves: deque[str] = deque(maxlen=_RECENT_MOVES)
        self._show: Callable[[list[str]], None] | None = None

    def loop_news(self, line: str) -> None:
        self._console.later(partial(log, line, time.time()))

    def move(self, line: str) -> None:
        if self._is_live:
            self._moves.append(line)
        else:
            self.loop_news(line)

    def loop_ready(self) -> None:
        self._console.later(self._begin)

    def loop_stepped(self, watch: Watch) -> None:
        # A view that had to wait would be out of date, and the next step brings another.
        if self._show and not self._console.is_behind:
            lines = [*summary.dashboard(watch, time.time()), *self._moves]
            self._console.later(partial(self._show, lines))

    def _begin(self) -> None:
        self._when_ready()
        if self._is_live:
            self._show = self._screen.enter_context(_live_view())


@contextmanager
def until_stopped(when_ready: Callable[[], object]) -> Iterator[tuple[LoopPrinter, Event]]:
    """What a loop needs here: its printer, and the event that Ctrl+C or a service manager sets."""
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    with signals.stopping() as stop, ExitStack() as screen, Console() as console:
        yield LoopPrinter(when_ready, console, screen), stop
    say("Stopped.")


@contextmanager
def _live_view() -> Iterator[Callable[[list[str]], None]]:
    from rich.live import Live
    from rich.text import Text

    shown: list[str] = []

    def show(lines: list[str]) -> None:
        if lines != shown:
            shown[:] = lines
            live.update(Text("\n".join(map(safe, lines))), refresh=True)

    with Live(auto_refresh=False) as live:
        yield show
