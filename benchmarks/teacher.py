"""A simulated teacher, who chooses views on `Results`. She takes them from its own dropdown."""

import re
import time
from collections import defaultdict
from collections.abc import Callable

from benchmarks.room import Room
from sheets_wordle.grid.places import a1
from tests.support.school import Sheet

_PATIENCE = 60


class Teacher:
    """`wait` lets the controller get on, for a moment."""

    def __init__(self, room: Room, wait: Callable[[], object] = lambda: time.sleep(0.05)) -> None:
        self._room = room
        self._wait = wait
        self._file = Sheet(room.server, None, room.teachers_file)

    def views(self) -> list[str]:
        """The first and last of each kind, where those of a kind differ only in their numbers."""
        _, choices = self._dropdown()
        kinds = defaultdict(list)
        for choice in choices:
            kinds[re.sub(r"\d+", "#", choice)].append(choice)
        ends = dict.fromkeys(each for kind in kinds.values() for each in (kind[0], kind[-1]))
        # The first is on show already, so choosing it at once would be no change.
        return list(reversed(ends))

    def choose(self, choice: str) -> float:
        """Returns the seconds until her file had been read, and then written."""
        file = self._file
        tab = self._results()
        cell, _ = self._dropdown()
        began = time.time()
        file.server.type(file.id, tab, cell, choice)
        while not (answered_at := self._written_after_a_read(began)):
            if time.time() > began + _PATIENCE:
                raise TimeoutError(f"“{choice}” was never drawn.")
            self._wait()
        if not any(choice in row for row in file.rows(tab)):
            raise RuntimeError(f"“{choice}” was not taken.")
        return answered_at - began

    def _written_after_a_read(self, since: float) -> float | None:
        is_read = False
        for request in self._room.requests:
            if request.file == self._file.id and request.time > since:
                if is_read and request.kind == "write":
                    return request.time
                is_read |= request.kind == "read"
        return None

    def _results(self) -> str:
        titles = (tab.title for tab in self._file.server.snapshot(self._file.id).tabs)
        return next(title for title in titles if title.startswith("Results"))

    def _dropdown(self) -> tuple[str, list[str]]:
        """The cell and the choices of the topmost."""
        for top, row in enumerate(self._file.cells(self._results(), "A1:D4")):
            for left, cell in enumerate(row):
                rule = cell.get("dataValidation", {}).get("condition", {})
                if rule.get("type") == "ONE_OF_LIST":
                    return a1((top, left)), [each["userEnteredValue"] for each in rule["values"]]
        raise RuntimeError("Results has no dropdown.")
