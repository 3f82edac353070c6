"""When the teams type. The moments are drawn beforehand, so they owe nothing to the polling."""

import math
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from random import uniform
from threading import Event

from benchmarks.players import Player, Team
from benchmarks.room import Room
from sheets_wordle.local.model.workbook import Workbook
from sheets_wordle.local.server import Call

Turn = tuple[float, Player]  # seconds from the start
Writes = SimpleQueue[tuple[Workbook, float]]

_PATIENCE = 10  # after the last turn; what has no answer by then never got one
# About 3.618 polls. The golden ratio spreads a few bursts evenly over the polling's phases.
_BETWEEN_BURSTS = 3.693
_LONGEST_LESSON = 1200


def at_random(teams: Sequence[Player], seconds: float) -> list[Turn]:
    """Each team guesses about every three seconds, far faster than a child."""
    turns = []
    for team in teams:
        moment = uniform(0, 3)
        while moment < seconds:
            turns.append((moment, team))
            moment += uniform(2.5, 3.5)
    return sorted(turns, key=lambda turn: turn[0])


def in_bursts(teams: Sequence[Player], bursts: int) -> list[Turn]:
    first = uniform(0, _BETWEEN_BURSTS)
    return [(first + n * _BETWEEN_BURSTS, team) for n in range(bursts) for team in teams]


def play(
    room: Room,
    teams: Sequence[Player],
    turns: Sequence[Turn],
    patience: float = _PATIENCE,
    stop: Event | None = None,
) -> int:
    """Returns how many turns were passed up, by a team still waiting for its last move."""
    left = deque(turns)
    passed = 0
    with _writes(room) as writes:
        began = time.time()
        while left and not (stop and stop.is_set()):
            _look(teams, writes, began + left[0][0])
            while left and began + left[0][0] <= time.time():
                _, team = left.popleft()
                if team.is_waiting:
                    passed += 1
                else:
                    team.guess()
        deadline = time.time() + patience
        while any(team.is_waiting for team in teams) and time.time() < deadline:
            _look(teams, writes, deadline)
    return passed


@contextmanager
def playing(room: Room, teams: Sequence[Player]) -> Iterator[None]:
    """The teams guess at random for as long as the block lasts."""
    stop = Event()
    with ThreadPoolExecutor(1) as pool:
        lesson = pool.submit(play, room, teams, at_random(teams, _LONGEST_LESSON), stop=stop)
        try:
            yield
        finally:
            stop.set()
        lesson.result()


def guess_in_the_next_game(room: Room, teams: Sequence[Team]) -> float:
    """Each team guesses the moment that its tiles are emptied. Returns when the last one's were."""
    left, last = list(teams), math.inf
    with _writes(room) as writes:
        deadline = time.time() + 6 * _PATIENCE
        while (left or any(team.is_waiting for team in teams)) and time.time() < deadline:
            _look(teams, writes, deadline)
            for team in [team for team in left if team.is_blank]:
                last = time.time()
                team.guess()
                left.remove(team)
    return math.inf if left else last


def answered_flat_out(room: Room, teams: Sequence[Team], seconds: float) -> int:
    """Each team moves again the moment that it is answered."""
    with _writes(room) as writes:
        deadline = time.time() + seconds
        while time.time() < deadline:
            for team in teams:
                if not team.is_waiting:
                    team.guess()
            _look(teams, writes, deadline)
    return sum(guess.answered_at <= deadline for team in teams for guess in team.guesses)


@contextmanager
def _writes(room: Room) -> Iterator[Writes]:
    """The spreadsheet as each write leaves it. A snapshot is free, so the server is not held up."""
    writes: Writes = SimpleQueue()

    def keep(call: Call) -> None:
        if call.kind == "write" and call.applied and call.spreadsheet_id == room.id:
            writes.put((room.server.snapshot(room.id), call.time))

    room.server.observers.append(keep)
    try:
        yield writes
    finally:
        room.server.observers.remove(keep)


def _look(teams: Sequence[Player], writes: Writes, until: float) -> None:
    with suppress(Empty):
        book, moment = writes.get(timeout=max(0, until - time.time()))
        for team in teams:
            team.look(book, moment)
