"""A class of 30 at play while its teacher's file takes some of the account's reads."""

import time
from collections.abc import Sequence
from itertools import cycle, islice

from benchmarks import history
from benchmarks.figures import Figure, Figures, at_most, percentile
from benchmarks.latency import HEAVIER, waits
from benchmarks.players import Guess, Player, guesses_of, seat
from benchmarks.playing import at_random, play, playing
from benchmarks.room import Room
from benchmarks.teacher import Teacher

_NAME = "30 boards and a teacher's file"
_FIRST_MINUTE = 1.25
_WHILE_SHE_IS_THERE = 0.2  # seconds by which the class's median may be worse
# Her file takes a turn, so a guess may wait two beats and then 0.37 s. The rest allows for work.
_NOT_HELD_UP = 3.0


def four_minutes(quick: bool) -> Figures:
    """After set-up, in the ordinary way, while she uses her file, and after a restart."""
    minute = 8 if quick else 60
    with Room(30, set_up=False) as room:
        room.be_like_google()
        room.move_lists()
        teams = seat(room)
        watch = room.start_watching()
        first = _play(room, teams, minute)
        yield from waits(f"{_NAME}, the first minute after set-up", first, _FIRST_MINUTE)
        usual = _play(room, teams, minute)
        yield from waits(_NAME, usual, *HEAVIER)
        yield from _after_an_edit(room, teams, minute, usual)

        watch.terminate()
        watch.wait(30)
        room.start_watching()
        first = _play(room, teams, minute)
        yield from waits(f"{_NAME}, the first minute after a restart", first, _FIRST_MINUTE)


def _play(room: Room, teams: Sequence[Player], seconds: float) -> list[Guess]:
    began = time.time()
    play(room, teams, at_random(teams, seconds))
    return [guess for guess in guesses_of(teams) if guess.typed_at >= began]


def _after_an_edit(
    room: Room, teams: Sequence[Player], minute: float, usual: Sequence[Guess]
) -> Figures:
    """She asks at the worst moment, which is just after an answer, and again late in the minute."""
    teacher = Teacher(room)
    views = cycle(teacher.views())
    with playing(room, teams):
        teacher.choose(next(views))
        began = time.time()
        answers = [teacher.choose(view) for view in islice(views, 2)]
        time.sleep(0.75 * minute)
        answers.append(teacher.choose(next(views)))
        time.sleep(max(0, began + minute - time.time()))
    name = f"{_NAME}, the minute after her edit"
    yield Figure(f"{name}: her next request, worst of 3", max(answers), "s", at_most(10))
    during = [guess for guess in guesses_of(teams) if 0 <= guess.typed_at - began < minute]
    median = percentile([guess.wait for guess in usual], 50)
    yield from waits(name, during, median + _WHILE_SHE_IS_THERE)


def results_in_play(quick: bool) -> Figures:
    """She goes through the views of a year's results, while the class plays."""
    with Room(31) as room:
        history.add_a_class_year(room, weeks=3 if quick else history.WEEKS)
        room.run("sync", "--mode", "classic", "--category", history.WORDLE_LIST)
        room.watch()
        teams = seat(room)
        teacher = Teacher(room)
        first, *views = teacher.views()
        teacher.choose(first)
        with playing(room, teams):
            answers = [teacher.choose(view) for view in views]
    name = f"A year stored, and {len(answers)} views of `Results` chosen during play"
    yield Figure(f"{name}: from her choice to its view, at worst", max(answers), "s", at_most(10))
    guesses = guesses_of(teams)
    yield from waits(name, guesses, HEAVIER[0] + _WHILE_SHE_IS_THERE)
    slowest = max(guess.wait for guess in guesses)
    yield Figure(f"{name}: the slowest guess", slowest, "s", at_most(_NOT_HELD_UP))
