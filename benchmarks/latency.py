"""From a guess landing in its cell to its colours landing."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from benchmarks import wordlists
from benchmarks.figures import Figure, Figures, at_least, at_most, percentile
from benchmarks.players import Guess, Player, Speller, Team, guesses_of, seat
from benchmarks.playing import Turn, at_random, in_bursts, play
from benchmarks.room import Room
from sheets_wordle.game.modes import MODES

# The targets for the median and the p95.
PLAIN = 1.0, 1.5  # Wordle on up to 30 boards in one file
HEAVIER = 1.1, 1.6  # 100 boards, spell mode, or with a teacher's file

Plan = Callable[[Sequence[Player]], list[Turn]]


def one_board(quick: bool) -> Figures:
    """A lone team's guesses are few, so they are spread evenly over the time between reads."""
    yield from _measure("1 board", 1, partial(in_bursts, bursts=7 if quick else 34), PLAIN)


def classes(quick: bool) -> Figures:
    yield from _measure("30 boards", 30, partial(at_random, seconds=21 if quick else 50), PLAIN)
    yield from _measure("100 boards", 100, partial(at_random, seconds=21 if quick else 35), HEAVIER)


def bursts(quick: bool) -> Figures:
    count = 7 if quick else 21
    yield from _measure(f"{count} bursts of 30 Enters", 30, partial(in_bursts, bursts=count), PLAIN)


def spell(quick: bool) -> Figures:
    plan = partial(at_random, seconds=10 if quick else 50)
    settings = "--mode", "spell", "--run", "1" if quick else "5"
    yield from _measure("30 boards, spell", 30, plan, HEAVIER, settings)


def modes(quick: bool) -> Figures:
    plan = partial(at_random, seconds=7 if quick else 50)
    # With few tries, even a short run reaches the end of a game.
    tries = ("--tries", "2") if quick else ()
    for mode in MODES.values():
        if not mode.spelling and mode.name != "classic":
            settings = "--mode", mode.name, *tries
            yield from _measure(f"30 boards, {mode.name}", 30, plan, PLAIN, settings)


def waits(name: str, guesses: Sequence[Guess], median: float, p95: float | None = None) -> Figures:
    """The figures for some guesses, given their targets."""
    seconds = [guess.wait for guess in guesses]
    measure = f"{name}: median ({len(seconds):,} guesses)"
    yield Figure(measure, percentile(seconds, 50), "s", at_most(median))
    if p95:
        yield Figure(f"{name}: p95", percentile(seconds, 95), "s", at_most(p95))
    # These would hide behind a good median.
    if unanswered := seconds.count(math.inf):
        yield Figure(f"{name}: guesses never answered", unanswered, "", at_most(0))


def _measure(
    name: str, boards: int, plan: Plan, targets: tuple[float, float], settings: Sequence[str] = ()
) -> Figures:
    is_spelling = "spell" in settings
    with Room(boards) as room:
        if is_spelling:
            room.list_words(wordlists.spellings())
        if settings:
            room.run("sync", *settings)
        room.watch()
        players = seat(room, Speller if is_spelling else Team)
        passed = play(room, players, plan(players))
    name = f"Guess to colours, {name}"
    yield from waits(name, guesses_of(players), *targets)
    if passed:
        yield Figure(f"{name}: turns passed up by a player who was still waiting", passed)
    if stuck := sum(player.is_waiting for player in players):
        yield Figure(f"{name}: players left waiting", stuck, "", at_most(0))
    if not any(player.replays for player in players):
        yield Figure(f"{name}: games finished and played again", 0, "", at_least(1))
