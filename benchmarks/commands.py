"""Whole commands, from starting Python to its exit."""

import json
import shlex
import subprocess
from itertools import count
from statistics import median
from threading import Timer

from benchmarks import wordlists
from benchmarks.figures import Figure, Figures, at_most, seconds
from benchmarks.room import Room
from sheets_wordle.local.conditions import Conditions
from tests.support.shell import PROGRAM

_PROMPT = b"Guess 1 of 6: "
_LOOKING_AFTER = (
    ("classes",),
    ("report", "--by", "test"),
    ("report", "--player", "Team 1", "--everywhere"),
    ("forget", "Team 1", "--everywhere", "--yes"),
    ("backup", "copy"),
    ("restore", "copy", "--yes"),
)


def commands(quick: bool) -> Figures:
    times = 3 if quick else 7
    for boards, size in ((2, "2 boards"), (100, "100 boards")):
        with Room(boards, set_up=False) as room:
            room.be_like_google()
            yield Figure(f"`setup`, {size}, with delays", room.time("setup", room.id), "s")
            for command in ("sync", "words"):
                yield Figure(f"`{command}`, {size}, with delays", room.time(command), "s")
            yield Figure(f"`status`, {size}", room.time("status", times=times), "s", at_most(0.3))
            if boards == 2:
                yield Figure("`--help`", room.time("--help", times=times), "s", at_most(0.3))
                yield from looking_after(room, "2 boards and no games")


def looking_after(room: Room, name: str) -> Figures:
    """The Python interface, and the commands of whoever runs it. One child is erased."""
    room.server.conditions = Conditions()
    # The pacer would otherwise make a call wait for the quota that earlier ones have used.
    room.configure("requests_per_minute = 3000")
    output, _ = room.start_module("python_calls").communicate()
    for call, taken in json.loads(output).items():
        yield Figure(f"{name}: `{call}` in Python", taken, "s")

    watch = room.watch(Conditions(read_delay=0.3))
    yield Figure(f"{name}: `health`", room.time("health"), "s")
    watch.kill()
    watch.wait()
    for command in _LOOKING_AFTER:
        yield Figure(f"{name}: `{shlex.join(command)}`", room.time(*command), "s")


def list_commands(quick: bool) -> Figures:
    """At the usual size, and with ten times the words and the largest class."""
    for boards, listed, added in ((30, 2_315, 20), (100, 23_150, 200)):
        with Room(boards, words=listed) as room:
            file = room.folder / "week.txt"
            file.write_text("\n".join(wordlists.five_letters()[:added]), "utf-8")
            room.be_like_google()
            taken = room.time("words", "add", "Week 3", str(file))
            yield Figure(f"`words add`, {added} words to {listed:,}, with delays", taken, "s")
            name = f"`setup --lists-from`, {boards} boards and {listed:,} words, with delays"
            yield Figure(name, seconds(room.move_lists), "s")


def long_lists(quick: bool) -> Figures:
    """The lists differ on every run, so that no cache can help.

    `sync` reads the lists that it replaces too, to see whether one was renamed.
    """
    seeds = count()
    cases = (
        ("words", "words", wordlists.columns),
        ("sync", "words", wordlists.columns),
        ("sync", "numbered words", wordlists.numbered),
        ("sync", "Spanish words with articles", wordlists.spanish),
    )
    with Room(1) as room:
        for command, what, columns in cases:
            times = []
            for _ in range(1 if quick else 3):
                room.list_words(columns(100_000, next(seeds)))
                times.append(room.time(command))
            name = f"`{command}` with 100,000 new {what}, no delays"
            yield Figure(name, median(times), "s", at_most(2))


def terminal(quick: bool) -> Figures:
    with Room(1) as room:
        words = room.folder / "category.txt"
        words.write_text("\n".join(wordlists.five_letters()), "utf-8")
        for name, options in (("cached lists", ()), ("`--words`", ("--words", str(words)))):
            taken = median(_first_prompt(room, *options) for _ in range(3 if quick else 7))
            yield Figure(f"The terminal's first prompt, {name}", taken, "s", at_most(0.6))


def _first_prompt(room: Room, *options: str) -> float:
    def start() -> None:
        process = room.enter_context(
            subprocess.Popen(
                [*PROGRAM, "terminal", *options],
                env=room.env,
                cwd=room.folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            )
        )
        limit, shown = Timer(10, process.kill), b""
        limit.start()
        try:
            while not shown.endswith(_PROMPT):
                if not (more := process.stdout.read1()):
                    raise RuntimeError(f"The terminal gave no prompt, only {shown!r}.")
                shown += more
        finally:
            limit.cancel()
            process.kill()

    return seconds(start)
