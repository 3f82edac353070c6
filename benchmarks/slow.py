"""A class of 30 on a Google that charges for each request in a batch, and refuses large batches."""

import math
import time
from dataclasses import replace

from benchmarks.figures import Figure, Figures, at_most, percentile
from benchmarks.players import seat
from benchmarks.playing import at_random, guess_in_the_next_game, play
from benchmarks.room import GOOGLE, Room

_SLOW = replace(GOOGLE, request_delay=0.01, most_requests=1000)


def slow(quick: bool) -> Figures:
    with Room(30) as room:
        room.watch(_SLOW)
        teams = seat(room)
        play(room, teams, at_random(teams, 10 if quick else 30))
        waits = [guess.wait for team in teams for guess in team.guesses]
        name = "Slow batches, 30 boards: guess to colours"
        yield Figure(f"{name}, median ({len(waits):,} guesses)", percentile(waits, 50), "s")
        yield Figure(f"{name}, p95", percentile(waits, 95), "s")

        yield from _new_game(room, "a new game")
        # Every board changes its shape, and is painted whole.
        room.sheet.choose("Tries", "8")
        yield from _new_game(room, "a new game with more tries")


def _new_game(room: Room, name: str) -> Figures:
    teams = seat(room)
    play(room, teams, [(0, team) for team in teams if team.is_blank])
    room.wait_until_quiet()
    began = time.time()
    room.sheet.choose("New game")
    shown_at = guess_in_the_next_game(room, teams)
    lost = sum(team.guesses[-1].wait == math.inf for team in teams if team.guesses)
    name = f"Slow batches, 30 boards: {name}"
    yield Figure(f"{name}, from the tick to the last board", shown_at - began, "s", at_most(10))
    yield Figure(f"{name}, first guesses lost", lost, "", at_most(0))
