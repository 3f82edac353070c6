"""What is said while work goes on, as opposed to its result."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sheets_wordle.controller.loop.watch import Watch

_LOGGER = logging.getLogger("sheets_wordle")


class Listener:
    """This one writes to Python's `logging`. The command line has its own, which prints."""

    def progress(self, line: str) -> None:
        """A step is done, and would matter even if the next one failed."""
        _LOGGER.info(line)

    def warning(self, line: str) -> None:
        """A command goes on, but its user should know this."""
        _LOGGER.warning(line)

    def loop_news(self, line: str) -> None:
        """Something in the loop needs attention, or no longer does."""
        _LOGGER.warning(line)

    def move(self, line: str) -> None:
        """Somebody has played. The line never has the word."""
        _LOGGER.info(line)

    def loop_ready(self) -> None:
        """Guesses are being answered from now on."""

    def loop_stepped(self, watch: Watch) -> None:
        """The loop has gone round once more."""
