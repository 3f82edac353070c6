"""A class to measure: a local spreadsheet, a temporary home, and the real program's processes."""

import subprocess
import sys
import tempfile
import time
from itertools import zip_longest
from pathlib import Path
from threading import Thread
from typing import NamedTuple, Self

from benchmarks import wordlists
from benchmarks.figures import median_seconds
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.server import Call
from tests.support.school import Sheet
from tests.support.shell import Shell, eventually

GOOGLE = Conditions(read_delay=0.32, write_delay=0.42, quota=60)


def let_the_quota_refill() -> None:
    """The requests that prepared a scenario would otherwise slow its first minute."""
    time.sleep(62)


class Request(NamedTuple):
    """A call without its body, of which a long run would keep too many."""

    time: float
    kind: str
    size: int
    status: int
    file: str  # empty for a call to Drive that names none

    @classmethod
    def of(cls, call: Call) -> Self:
        return cls(call.time, call.kind, call.size, call.status, call.spreadsheet_id or "")


class Room(Shell):
    """One spreadsheet with `Play` and a board for each team. It starts with no delay or quota."""

    def __init__(self, boards: int, words: int = 0, set_up: bool = True) -> None:
        folder = tempfile.TemporaryDirectory(prefix="wordle-bench-")
        super().__init__(Path(folder.name))
        self._temporary = folder
        self.boards = boards
        self.teachers_file = ""
        self.requests: list[Request] = []
        self.server.observers = [self._note]
        self.id = self.server.create("Benchmark")
        self.sheet = Sheet(self.server, None, self.id)
        self.list_words(wordlists.columns(words))
        self.sheet.enrol(*(f"Team {number}" for number in range(1, boards)))
        self._set_up = set_up

    def __enter__(self) -> Self:
        try:
            if self._set_up:
                self.run("setup", self.id)
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *raised: object) -> None:
        with self._temporary:
            super().__exit__(*raised)

    def list_words(self, columns: wordlists.Columns) -> None:
        rows = zip_longest(*columns.values(), fillvalue="")
        self.sheet.fill("Words", [list(columns), *map(list, rows)])

    def be_like_google(self) -> None:
        self.server.conditions = GOOGLE

    def move_lists(self) -> None:
        """To a new teacher's file."""
        self.teachers_file = self.server.create("Teacher's file")
        self.run("setup", self.id, "--lists-from", self.teachers_file)

    def start_module(self, name: str, *arguments: object) -> subprocess.Popen[str]:
        """One of the benchmarks' own programs, with this room's home and server."""
        self.env["PYTHONPATH"] = str(Path(__file__).parent.parent)
        return self.start(*arguments, program=[sys.executable, "-m", f"benchmarks.{name}"])

    def time(self, *arguments: str, times: int = 1) -> float:
        """The median time of a whole command, from starting Python to its exit."""
        return median_seconds(lambda: self.run(*arguments), times)

    def watch(self, conditions: Conditions = GOOGLE) -> subprocess.Popen[str]:
        """Start `watch`, and wait until every tab says that it is running."""
        self.server.conditions = conditions
        self.requests.clear()
        process = self.start_watching()
        self.wait_until_quiet()
        return process

    def start_watching(self) -> subprocess.Popen[str]:
        process = self.start("watch")
        Thread(target=process.stdout.read, daemon=True).start()  # it logs every move
        return process

    def wait_until_quiet(self) -> None:
        """Until something has been written, and two passes since have had nothing to write."""

        def is_quiet() -> bool:
            kinds = [request.kind for request in self.requests if request.file == self.id]
            return "write" in kinds and kinds[-3:] == ["read"] * 3

        eventually(is_quiet)

    def _note(self, call: Call) -> None:
        self.requests.append(Request.of(call))
