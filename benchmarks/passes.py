"""The controller's own CPU time for a pass. The server is in another process."""

import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from benchmarks.figures import Figure, Figures, at_most, no_more_than, percentile, seconds
from benchmarks.room import Room
from benchmarks.spellers import Speller, seat_spellers, set_spellings
from benchmarks.teams import Team, seat
from tests.support.school import Computer, FakeTime


class Controller:
    """The loop of `watch`, in a process that runs a pass when asked. Times are in milliseconds."""

    def __init__(self, room: Room, seat: Callable[[Room], Sequence[Team | Speller]] = seat) -> None:
        self._room = room
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, room.server.address, room.home))
        with theirs:
            process.start()
        room.callback(process.join)
        room.callback(process.kill)
        for _ in range(5):
            self.idle_pass()
        self._teams = deque(seat(room))

    def idle_pass(self) -> float:
        self._pipe.send(True)
        if not self._pipe.poll(60):
            raise TimeoutError("A pass took over a minute.")
        return self._pipe.recv() * 1000

    def busy_pass(self, guesses: int = 30) -> float:
        """The next teams guess. Those that finish play again, in a pass that is not counted."""
        self._teams.rotate(guesses)
        teams = list(self._teams)[:guesses]
        for team in teams:
            team.guess()
        cost = self.idle_pass()
        for _ in range(3):
            for team in teams:
                team.look(self._room.server.snapshot(self._room.id), time.time())
            if not any(team.is_waiting for team in teams):
                return cost
            self.idle_pass()
        return math.inf


def _serve(pipe: Connection, address: str, home: Path) -> None:
    """Its clock jumps over the waits between passes."""
    computer = Computer(SimpleNamespace(address=address), home, FakeTime(time.time()))
    while pipe.recv():
        pipe.send(seconds(computer.step, time.process_time))


def cpu(quick: bool) -> Figures:
    count = 40 if quick else 200
    with Room(100) as room:
        controller = Controller(room)
        busy = [controller.busy_pass() for _ in range(count)]
        idle = [controller.idle_pass() for _ in range(count)]
    with Room(100) as room:
        room.run("sync", "--scores")
        controller = Controller(room)
        scored = [controller.busy_pass() for _ in range(count)]
    with Room(100) as room:
        set_spellings(room)
        controller = Controller(room, seat_spellers)
        spelt = [controller.busy_pass() for _ in range(count)]
    cases = (
        ("idle", idle, 10),
        ("30 guesses", busy, 30),
        ("30 guesses with `--scores`", scored, 30),
        ("30 attempts in spell mode", spelt, 30),
    )
    for name, costs, limit in cases:
        name = f"Controller CPU per pass, 100 boards, {name}"
        yield Figure(f"{name}: median", median(costs), "ms", at_most(limit))
        yield Figure(f"{name}: p95", percentile(costs, 95), "ms")


def list_size(quick: bool) -> Figures:
    with Room(30) as small, Room(30, words=200_000) as large:
        pair = Controller(small), Controller(large)
        costs = [[each.busy_pass(1) for each in pair] for _ in range(60 if quick else 360)]
    usual, measured = zip(*costs, strict=True)
    yield no_more_than(
        "CPU for a pass with one guess: 200,000 words against 2,315", measured, usual
    )
