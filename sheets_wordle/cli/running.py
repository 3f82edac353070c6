"""What the loop prints: a live view on a terminal, and a plain log anywhere else."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Event

from sheets_wordle.cli import summary
from sheets_wordle.cli.output import Printer, safe, say
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.interface import signals

_RECENT_MOVES = 6


class LoopPrinter(Printer):
    """On a terminal the latest moves stand under a summary of each class, and are not logged."""

    def __init__(self, when_ready: Callable[[], object], screen: ExitStack) -> None:
        self._when_ready = when_ready
        self._screen = screen
        self._is_live = sys.stdout.isatty()
        self._moves: deque[str] = deque(maxlen=_RECENT_MOVES)
        self._show: Callable[[list[str]], None] | None = None

    def move(self, line: str) -> None:
        if self._is_live:
            self._moves.append(line)
        else:
            self.loop_news(line)

    def loop_ready(self) -> None:
        self._when_ready()
        if self._is_live:
            self._show = self._screen.enter_context(_live_view())

    def loop_stepped(self, watch: Watch) -> None:
        if self._show:
            self._show([*summary.dashboard(watch, time.time()), *self._moves])


@contextmanager
def until_stopped(when_ready: Callable[[], object]) -> Iterator[tuple[LoopPrinter, Event]]:
    """What a loop needs here: its printer, and the event that Ctrl+C or a service manager sets."""
    with signals.stopping() as stop, ExitStack() as screen:
        yield LoopPrinter(when_ready, screen), stop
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
