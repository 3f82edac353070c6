"""A busy lesson on 100 boards, with `sync` and `words` beside `watch`: 429s, and memory."""

import math
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.figures import Figure, Figures, at_least, at_most
from benchmarks.players import seat
from benchmarks.playing import at_random, play
from benchmarks.room import Room

_BETWEEN_COMMANDS = 120
_WARMING_UP = 120  # memory grows until each board has been through a few games


def three_minutes(quick: bool) -> Figures:
    yield from _lesson(20 if quick else 180)


def ten_minutes(quick: bool) -> Figures:
    yield from _lesson(30 if quick else 600)


def _lesson(seconds: int) -> Figures:
    with Room(100) as room, ThreadPoolExecutor() as teacher:
        watch = psutil.Process(room.watch().pid)
        teams = seat(room)
        lately = time.time() + seconds - 15
        commands = teacher.submit(_run_commands, room, seconds)
        samples = teacher.submit(_sample_memory, watch, seconds)
        play(room, teams, at_random(teams, seconds))
        commands.result()
        memory = samples.result()

    refused = sum(request.status == 429 for request in room.requests)
    name = f"429s in {seconds} s and {len(room.requests):,} requests"
    yield Figure(f"{name}, with `sync` and `words` beside `watch`", refused, "", at_most(0))
    # A controller that had stopped would get no 429s either.
    playing = sum(any(lately < g.answered_at < math.inf for g in team.guesses) for team in teams)
    yield Figure("Teams still playing at the end of that run", playing, "", at_least(len(teams)))

    name = "`watch` memory, 100 boards, English"
    warm = min(_WARMING_UP, seconds * 2 // 3)
    yield Figure(f"{name}: at the start", memory[0], "MB", at_most(150))
    yield Figure(f"{name}: highest sample", max(memory), "MB", at_most(150))
    growth = memory[-1] - memory[warm]
    yield Figure(f"{name}: growth in the last {seconds - warm} s", growth, "MB", at_most(3))


def _run_commands(room: Room, seconds: int) -> None:
    """Both commands, once in every two minutes."""
    began = time.monotonic()
    for moment in range(min(30, seconds // 4), seconds, _BETWEEN_COMMANDS):
        time.sleep(max(0, began + moment - time.monotonic()))
        room.run("sync")
        room.run("words")


def _sample_memory(process: psutil.Process, seconds: int) -> list[float]:
    samples = []
    for _ in range(seconds):
        samples.append(process.memory_info().rss / 1e6)
        time.sleep(1)
    return samples
