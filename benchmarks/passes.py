"""The controller's own processor time for a pass. The server is in another process."""

import math
import time
from collections import deque
from contextlib import AbstractContextManager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from benchmarks import wordlists
from benchmarks.figures import Figure, Figures, at_most, no_more_than, percentile, seconds
from benchmarks.players import Player, Speller, Team, seat
from benchmarks.room import Room
from tests.support.school import Computer, FakeTime

_IDLE, _BUSY = 10, 100  # the targets


class Controller(AbstractContextManager["Controller"]):
    """The loop of `watch`, in a process that runs a pass when asked. Times are in milliseconds."""

    def __init__(self, room: Room, kind: type[Player] = Team) -> None:
        self._room = room
        context = get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = theirs, room.server.address, room.home
        self._process = context.Process(target=_serve, args=arguments, daemon=True)
        with theirs:
            self._process.start()
        for _ in range(5):
            self.class_pass()
        self._players = deque(seat(room, kind))

    def __exit__(self, *raised: object) -> None:
        self._process.kill()
        self._process.join()

    def step(self) -> float:
        """One turn, which may be that of the teacher's file."""
        self._pipe.send(True)
        if not self._pipe.poll(60):
            raise TimeoutError("A pass took over a minute.")
        return self._pipe.recv() * 1000

    def class_pass(self) -> float:
        while True:
            self._room.requests.clear()
            cost = self.step()
            if any(request.file == self._room.id for request in self._room.requests):
                return cost

    def busy_pass(self, guesses: int = 30) -> float:
        """The next players guess. Those that finish play again, in a pass that is not counted."""
        self._players.rotate(guesses)
        players = list(self._players)[:guesses]
        for player in players:
            player.guess()
        cost = self.class_pass()
        for _ in range(3):
            for player in players:
                player.look(self._room.server.snapshot(self._room.id), time.time())
            if not any(player.is_waiting for player in players):
                return cost if all(p.guesses[-1].wait < math.inf for p in players) else math.inf
            self.class_pass()
        return math.inf


def _serve(pipe: Connection, address: str, home: Path) -> None:
    """Its clock jumps over the waits between passes."""
    computer = Computer(SimpleNamespace(address=address), home, FakeTime(time.time()))
    while pipe.recv():
        pipe.send(seconds(computer.step, time.process_time))


def cpu(quick: bool) -> Figures:
    count = 10 if quick else 40
    with Room(100) as room:
        with Controller(room) as controller:
            yield from _costs("30 guesses", [controller.busy_pass() for _ in range(count)], _BUSY)
            yield from _costs("idle", [controller.class_pass() for _ in range(count)], _IDLE)

        room.run("sync", "--scores")
        with Controller(room) as controller:
            costs = [controller.busy_pass() for _ in range(count)]
        yield from _costs("30 guesses with `--scores`", costs, _BUSY)

        room.list_words(wordlists.spellings())
        room.run("sync", "--mode", "spell", "--category", wordlists.SPELLING_LIST)
        with Controller(room, Speller) as controller:
            costs = [controller.busy_pass() for _ in range(count)]
        yield from _costs("30 attempts in spell mode", costs, _BUSY)


def _costs(name: str, costs: list[float], limit: float) -> Figures:
    name = f"Processor time of a pass, 100 boards, {name}"
    yield Figure(f"{name}: median", median(costs), "ms", at_most(limit))
    yield Figure(f"{name}: p95", percentile(costs, 95), "ms")


def list_size(quick: bool) -> Figures:
    with (
        Room(30) as small,
        Room(30, words=200_000) as large,
        Controller(small) as first,
        Controller(large) as second,
    ):
        pairs = [(first.busy_pass(1), second.busy_pass(1)) for _ in range(30 if quick else 150)]
    usual, measured = zip(*pairs, strict=True)
    name = "Processor time of a pass with one guess: 200,000 words against 2,315"
    yield no_more_than(name, measured, usual)
