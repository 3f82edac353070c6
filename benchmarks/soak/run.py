"""One soak, from a blank spreadsheet to a checked ledger."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from subprocess import Popen
from tempfile import TemporaryDirectory

from benchmarks.soak import audit, leaks, marks, words
from benchmarks.soak.computer import Computer
from benchmarks.soak.crowd import Crowd
from benchmarks.soak.ledger import Failure, Ledger, SyncRun
from benchmarks.soak.screen import Screen, grid
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.server import LocalServer
from sheets_wordle.tabs.kinds import CLASS

# Twenty times as fast as on Google. A stall outlasts the timeout, and a late write a few passes.
REQUESTS_PER_MINUTE, TIMEOUT = 1200, 1.0
CONDITIONS = Conditions(read_delay=0.02, write_delay=0.02, fault_rate=0.2, stall=1.2, late=0.15)

_CONTROLLER = "controller@example.com"
_CONFIGURATION = f"""
email = "{_CONTROLLER}"
requests_per_minute = {REQUESTS_PER_MINUTE}
timeout = {TIMEOUT}
"""
_GUESSES_PER_SYNC = 400
_LONGEST_FUSE = 1.5  # seconds: long enough for a kill to fall anywhere in a start or a pass
_QUIET_READS, _QUIET_SECONDS = 20, 10  # a word is on show for up to 8 s
_PATIENCE = 120
_CLASS, _HERS = "soak", "hers"  # the two files
# What each `sync` may ask for, in the order in which they take turns.
MODES = {
    "classic": ("--mode", "classic", "--category", "Made up"),
    "dictation": ("--dictation", "--category", "Tested"),
    "spell": ("--mode", "spell", "--category", "Spellings"),
    "written": ("--written", "--category", "Tested"),
}
_TESTS = "dictation", "written"


@dataclass(frozen=True)
class Size:
    boards: int
    guesses: int
    kills: int
    seed: int
    minutes: float
    modes: tuple[str, ...]  # each `sync` goes on to the next


def soak(size: Size) -> Ledger:
    with (
        TemporaryDirectory() as home,
        LocalServer(api_user=_CONTROLLER) as server,
        Computer(Path(home), server.address, _CONFIGURATION) as computer,
    ):
        lesson = _Lesson(server, computer, size)
        lesson.play()
        lesson.check_picture()
        audit.check_guesses(lesson.ledger, computer)
        audit.check_games(lesson.ledger, computer)
        marks.check(lesson.ledger, computer)
        leaks.search_log(lesson.ledger, computer.log())
    return lesson.ledger


def _set_up(server: LocalServer, computer: Computer, boards: int, mode: str) -> list[Screen]:
    id_ = server.create("Soak", _CLASS)
    server.create("Teacher's file", _HERS, first_tab="Words")
    server.edit(id_, [{"addSheet": {"properties": {"title": "Players"}}}])
    server.paste(id_, "Players", "A1", [["Name"], *([f"Team {n}"] for n in range(1, boards))])
    server.paste(_HERS, "Words", "A1", [["Made up"], *zip(words.ANSWERS)])
    server.paste(_HERS, "Words", "B1", [["Guesses"], *zip(words.GUESSES)])
    server.paste(_HERS, "Words", "C1", [["Spellings", "Clue"], *_clued(words.SPELLINGS)])
    server.paste(_HERS, "Words", "E1", [["Tested", "Clue"], *_clued(words.TESTED)])
    computer.run("setup", id_, "--lists-from", _HERS)
    computer.run(*_sync(mode))
    ids = {tab.title: tab.id for tab in server.snapshot(id_).tabs}
    return [Screen(server, id_, board["tab"], ids[board["tab"]]) for board in computer.boards()]


def _clued(listed: list[str]) -> list[list[str]]:
    return [[word, f"Clue {number} is for {word}."] for number, word in enumerate(listed)]


def _sync(mode: str) -> tuple[str, ...]:
    return "sync", "--check", "on", *MODES[mode]


def _timetable(size: Size) -> deque[str]:
    """The mode of each `sync`. The last is no test, since only the next `sync` ends one."""
    modes = deque(islice(cycle(size.modes), 1 + max(1, size.guesses // _GUESSES_PER_SYNC)))
    if modes[-1] in _TESTS:
        modes.append("spell")
    return modes


class _Lesson:
    def __init__(self, server: LocalServer, computer: Computer, size: Size) -> None:
        self.ledger = Ledger()
        self._server, self._computer, self._size = server, computer, size
        self._rng = Random(size.seed)
        self._modes = _timetable(size)
        self._screens = _set_up(server, computer, size.boards, self._modes.popleft())
        self._tabs = [*self._screens, Screen(server, _CLASS, CLASS.title, CLASS.id)]
        moves = Random(self._rng.random())
        words_tab = next(tab.id for tab in server.snapshot(_HERS).tabs if tab.title == "Words")
        self._crowd = Crowd(self._screens, self.ledger, computer, words_tab, size.guesses, moves)
        self._sync: tuple[Popen[bytes], int] | None = None
        server.observers = [self._crowd]
        server.conditions = replace(CONDITIONS, seed=size.seed)
        self._watch = computer.start("watch")

    def play(self) -> None:
        size, counts = self._size, self.ledger.counts
        deadline = time.monotonic() + size.minutes * 60
        kills = self._moments(size.kills)
        syncs = self._moments(len(self._modes))
        while kills or syncs or self._sync or not self._crowd.is_done:
            if time.monotonic() > deadline:
                self.ledger.fail(Failure.STOPPED, f"out of time after {counts['guesses']} guesses")
                return
            self._end_sync()
            if syncs and counts["guesses"] >= syncs[0] and not self._sync:
                syncs.popleft()
                self._start_sync()
            if kills and counts["guesses"] >= kills[0]:
                kills.popleft()
                self._wait(self._rng.uniform(0, _LONGEST_FUSE))
                counts["kills"] += 1
                self._restart()
            elif self._watch.poll() is not None:
                self._restart()
            time.sleep(0.01)

    def check_picture(self) -> None:
        """What the running `watch` left must agree with the store, and with a fresh repaint."""
        self._server.conditions = replace(CONDITIONS, fault_rate=0)
        self._settle()
        audit.check_tiles(self.ledger, self._computer, self._screens)
        left = self._picture()
        self._server.observers = []
        for screen in self._tabs:
            screen.spoil_the_stamp()
        self._restart()
        self._await(lambda: all(screen.is_stamped() for screen in self._tabs))
        for title, cells in self._picture().items():
            if cells != left[title]:
                self.ledger.fail(Failure.PICTURE, title)

    def _moments(self, count: int) -> deque[int]:
        """In guesses typed. The last tenth has none: a repaint would hide a wrong picture."""
        return deque(
            sorted(self._rng.randint(0, self._size.guesses * 9 // 10) for _ in range(count))
        )

    def _wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while time.monotonic() < until:
            self._end_sync()
            time.sleep(0.005)

    def _restart(self) -> None:
        if self._watch.poll() is not None:
            self._failed("watch")
        self._watch.kill()
        self._watch.wait()
        self._watch = self._computer.start("watch")

    def _start_sync(self) -> None:
        before = self._computer.last_game()
        self._sync = self._computer.start(*_sync(self._modes.popleft())), before

    def _end_sync(self) -> None:
        if self._sync and (code := self._sync[0].poll()) is not None:
            self.ledger.syncs.append(SyncRun(self._sync[1], self._computer.last_game()))
            self._sync = None
            if code:
                self._failed("sync")

    def _failed(self, command: str) -> None:
        self.ledger.fail(Failure.STOPPED, f"`{command}`: …{self._computer.log()[-300:]}")

    def _settle(self) -> None:
        crowd = self._crowd
        crowd.quiet_reads, crowd.changed_at = 0, time.monotonic()
        self._await(
            lambda: (
                crowd.quiet_reads >= _QUIET_READS
                and time.monotonic() - crowd.changed_at > _QUIET_SECONDS
            )
        )

    def _await(self, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not is_done():
            if time.monotonic() > deadline:
                self.ledger.fail(Failure.STOPPED, "`watch` never came to rest")
                return
            time.sleep(0.2)

    def _picture(self) -> dict[str, object]:
        """Without each tab's last row, whose stamp changes with every write."""
        titles = [screen.title for screen in self._tabs]
        return {title: grid(self._server, _CLASS, f"'{title}'")[:-1] for title in titles}
