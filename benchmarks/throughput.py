"""Guesses answered a minute with 100 boards flat out, by `watch` and by the baseline."""

import json

from benchmarks.figures import Figure, Figures, at_least
from benchmarks.players import seat
from benchmarks.playing import answered_flat_out
from benchmarks.room import Room


def throughput(quick: bool) -> Figures:
    seconds = 10 if quick else 30
    with Room(100) as room:
        room.watch()
        ours = answered_flat_out(room, seat(room), seconds) * 60 / seconds
    with Room(100) as room:
        _start_baseline(room)
        theirs = answered_flat_out(room, seat(room), seconds) * 60 / seconds
    yield Figure("Guesses answered a minute, 100 boards flat out", ours, "", at_least(3000))
    # A baseline that fell well short of the write quota would flatter the ratio.
    yield Figure("The same by the baseline on plain gspread", theirs, "", at_least(50))
    yield Figure("`watch` against the baseline", ours / theirs, "×", at_least(50))


def _start_baseline(room: Room) -> None:
    status = room.folder / "status.json"
    status.write_text(json.dumps(room.json("status", "--answers")), "utf-8")
    room.be_like_google()
    process = room.start_module("baseline", status)
    if (line := process.stdout.readline()) != "Ready\n":
        raise RuntimeError(line + process.stdout.read())
