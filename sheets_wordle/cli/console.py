"""Printing that never holds up the loop.

A console may stop taking text for any length of time. Windows does so while some is selected, a
terminal does after Ctrl+S, and so does a pipe that nobody reads. So the loop only queues what it
has to say, and another thread prints it.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Self

from sheets_wordle.cli.output import say
from sheets_wordle.prose import count_of

_MOST_WAITING = 10_000


class Console:
    """Use it in a `with` block, which ends once everything has been printed."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._dropped = 0
        self._thread = Thread(target=self._print_all, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *raised: object) -> None:
        self._admit_losses()
        self._waiting.put(None)
        self._thread.join()

    @property
    def is_behind(self) -> bool:
        return not self._waiting.empty()

    def later(self, printing: Callable[[], object]) -> None:
        if self._waiting.qsize() >= _MOST_WAITING:
            self._dropped += 1
            return
        self._admit_losses()
        self._waiting.put(printing)

    def _admit_losses(self) -> None:
        if self._dropped:
            line = f"The console was blocked, and has missed {count_of(self._dropped, 'line')}."
            self._waiting.put(partial(say, line))
            self._dropped = 0

    def _print_all(self) -> None:
        while printing := self._waiting.get():
            # A log that is closed or full is no reason to stop answering children.
            with suppress(OSError):
                printing()
