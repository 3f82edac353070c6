"""Stores with a year of records. Each pass is timed in turn with one of the first week."""

from statistics import median

from benchmarks import commands, history, wordlists
from benchmarks.figures import Figure, Figures, at_most
from benchmarks.passes import Controller
from benchmarks.players import Player, Speller, Team
from benchmarks.room import Room
from benchmarks.teacher import Teacher

_GAMES = 100_000
_AGAINST_THE_FIRST_WEEK = 1.5


def of_games(quick: bool) -> Figures:
    count = _GAMES // 5 if quick else _GAMES
    name = f"100 boards and {count:,} games"
    with Room(100) as week, Room(100) as year:
        history.add_games(week, _GAMES // history.WEEKS, weeks=1)
        history.add_games(year, count, history.WEEKS)
        for room in (week, year):
            room.run("sync")
        yield from _passes(name, week, year, Team, quick)
        yield Figure(f"{name}: `report`", year.time("report"), "s", at_most(2))
        yield from commands.looking_after(year, name)


def of_spelling(quick: bool) -> Figures:
    weeks = 4 if quick else history.WEEKS
    name = f"30 children and {weeks} weeks of spelling"
    with Room(31) as week, Room(31) as year:
        history.add_a_class_year(week, weeks=1)
        history.add_a_class_year(year, weeks)
        for room in (week, year):
            room.run("sync", "--mode", "spell", "--category", wordlists.SPELLING_LIST, "--run", "5")
        yield from _passes(name, week, year, Speller, quick)
        yield from _views(name, year)
        for options in ((), ("--by", "test")):
            label = " ".join(("report", *options))
            yield Figure(f"{name}: `{label}`", year.time("report", *options), "s", at_most(2))
        export = year.time("report", "--by", "attempt", "--csv", "attempts.csv")
        yield Figure(f"{name}: `report --by attempt --csv`", export, "s")
        everywhere = year.time("report", "--player", "Team 1", "--everywhere")
        yield Figure(f"{name}: `report --everywhere`", everywhere, "s")


def _passes(name: str, week: Room, year: Room, kind: type[Player], quick: bool) -> Figures:
    with Controller(week, kind) as early, Controller(year, kind) as late:
        pairs = [(early.busy_pass(), late.busy_pass()) for _ in range(5 if quick else 25)]
    first, last = map(median, zip(*pairs, strict=True))
    measure = f"{name}: a pass with 30 moves, {last:.1f} ms against {first:.1f} in the first week"
    yield Figure(measure, last / first, "×", at_most(_AGAINST_THE_FIRST_WEEK))


def _views(name: str, room: Room) -> Figures:
    """A view's cost is that of the dearest pass between her choosing it and its being drawn."""
    costs = {}
    with Controller(room, Speller) as controller:
        passes = []
        teacher = Teacher(room, wait=lambda: passes.append(controller.step()))
        for view in teacher.views():
            passes.clear()
            teacher.choose(view)
            costs[view] = max(passes) / 1000
    for view, cost in costs.items():
        yield Figure(f"{name}: drawing “{view}” on `Results`", cost, "s", at_most(1))
