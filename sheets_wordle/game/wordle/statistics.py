"""A board's record. It is a running total, so that a year of games costs no more than one."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import zip_longest

from sheets_wordle.game.base import State
from sheets_wordle.game.wordle.puzzle import Puzzle

MOST_POINTS = 6

Points = tuple[tuple[str, int], ...]  # by day


@dataclass(frozen=True)
class Days:
    """The record of the daily game. A game belongs to its word's day, whenever it is finished."""

    scored: str = ""  # the last day that has had its one scored game
    won: str = ""  # the last day that was won
    streak: int = 0  # days won in a row
    best_streak: int = 0


@dataclass(frozen=True)
class Statistics:
    played: int = 0
    streak: int = 0  # games won in a row
    best_streak: int = 0
    wins: tuple[int, ...] = ()  # wins[n] is how many games were won in n + 1 tries
    points: Points = ()  # of the last week that had a win, and of the week before it
    total: int = 0  # all the points ever
    days: Days = field(default_factory=Days)

    @property
    def won(self) -> int:
        return sum(self.wins)

    def streaks(self, is_daily: bool) -> tuple[int, int]:
        """The present streak and the best: of days while Daily is on, and otherwise of games."""
        counted = self.days if is_daily else self
        return counted.streak, counted.best_streak


def record(statistics: Statistics, game: Puzzle, today: str = "") -> Statistics:
    """Count a game that was won or lost. An unfinished one is not counted."""
    if game.state not in (State.WON, State.LOST):
        return statistics
    statistics = _with_game(statistics, game)
    if not game.is_scored:
        return statistics
    if game.day:
        statistics = replace(statistics, days=_with_day(statistics.days, game))
    if game.state is State.LOST:
        return statistics
    points = points_for(game)
    day = game.day or today
    earned = ((day, points),) if day else ()
    return replace(
        statistics, points=_added(statistics.points, earned), total=statistics.total + points
    )


def _with_game(statistics: Statistics, game: Puzzle) -> Statistics:
    statistics = replace(statistics, played=statistics.played + 1)
    if game.state is State.LOST:
        return replace(statistics, streak=0)
    tries = len(game.guesses)
    wins = [*statistics.wins, *[0] * (tries - len(statistics.wins))]
    wins[tries - 1] += 1
    streak = statistics.streak + 1
    best = max(streak, statistics.best_streak)
    return replace(statistics, streak=streak, best_streak=best, wins=tuple(wins))


def _with_day(days: Days, game: Puzzle) -> Days:
    if game.state is State.LOST:
        return replace(days, scored=game.day, streak=0)
    streak = days.streak + 1
    return Days(game.day, game.day, streak, max(streak, days.best_streak))


def on_day(statistics: Statistics, day: str) -> Statistics:
    """The record as its player is dealt that day's game. A day that was not won ends a streak."""
    days = statistics.days
    if not days.streak or days_between(days.won, day) <= 1:
        return statistics
    return replace(statistics, days=replace(days, streak=0))


def days_between(earlier: str, later: str) -> int:
    return (date.fromisoformat(later) - date.fromisoformat(earlier)).days


def points_for(won: Puzzle) -> int:
    """One fewer for each further try and each hint. Extra tries from the roster earn no more."""
    return max(1, MOST_POINTS + 1 - len(won.guesses) - won.hints_given)


def week_of(points: Points, today: str, weeks_ago: int = 0) -> dict[str, int]:
    """A week runs from Monday to Sunday."""
    return {day: count for day, count in points if _week(day) == _week(today) - weeks_ago}


def _week(day: str) -> int:
    return (date.fromisoformat(day).toordinal() - 1) // 7


def _added(first: Points, second: Points) -> Points:
    total = Counter(dict(first)) + Counter(dict(second))
    latest = max(map(_week, total), default=0)
    return tuple(sorted(each for each in total.items() if _week(each[0]) >= latest - 1))


def join(earlier: Statistics, later: Statistics) -> Statistics:
    """One player's two records as one. The earlier streak goes on if the later has no loss."""
    streak = later.streak + (earlier.streak if later.won == later.played else 0)
    return Statistics(
        played=earlier.played + later.played,
        streak=streak,
        best_streak=max(streak, earlier.best_streak, later.best_streak),
        wins=tuple(map(sum, zip_longest(earlier.wins, later.wins, fillvalue=0))),
        points=_added(earlier.points, later.points),
        total=earlier.total + later.total,
        days=_join_days(earlier.days, later.days),
    )


def _join_days(one: Days, other: Days) -> Days:
    """Two streaks that meet or overlap are one."""
    first, last = sorted((one, other), key=lambda days: days.won)
    streak = last.streak
    if first.streak and last.streak and (gap := days_between(first.won, last.won)) <= last.streak:
        streak = max(streak, first.streak + gap)
    best = max(streak, one.best_streak, other.best_streak)
    return Days(max(one.scored, other.scored), last.won, streak, best)
