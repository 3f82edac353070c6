"""A board's record. It is a running total, so that a year of games costs no more than one."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest

from sheets_wordle.game.base import State
from sheets_wordle.game.wordle.puzzle import Puzzle

MOST_POINTS = 6

Points = tuple[tuple[str, int], ...]  # by day


@dataclass(frozen=True)
class Statistics:
    played: int = 0
    streak: int = 0
    best_streak: int = 0
    wins: tuple[int, ...] = ()  # wins[n] is how many games were won in n + 1 tries
    points: Points = ()  # of the last week that had a win

    @property
    def won(self) -> int:
        return sum(self.wins)


def record(statistics: Statistics, game: Puzzle, today: str = "") -> Statistics:
    """Only a loss breaks a streak: an unfinished game, as in an absence, is not counted."""
    if game.state is State.LOST:
        return replace(statistics, played=statistics.played + 1, streak=0)
    if game.state is not State.WON:
        return statistics
    tries = len(game.guesses)
    wins = [*statistics.wins, *[0] * (tries - len(statistics.wins))]
    wins[tries - 1] += 1
    streak = statistics.streak + 1
    earned = ((today, points_for(game)),) if today else ()
    return Statistics(
        played=statistics.played + 1,
        streak=streak,
        best_streak=max(streak, statistics.best_streak),
        wins=tuple(wins),
        points=_added(statistics.points, earned),
    )


def points_for(won: Puzzle) -> int:
    """One fewer for each further try and each hint. Extra tries from the roster earn no more."""
    return max(1, MOST_POINTS + 1 - len(won.guesses) - won.hints_given)


def week_of(points: Points, today: str) -> dict[str, int]:
    """A week runs from Monday to Sunday."""
    return {day: count for day, count in points if _week(day) == _week(today)}


def _week(day: str) -> int:
    return (date.fromisoformat(day).toordinal() - 1) // 7


def _added(first: Points, second: Points) -> Points:
    total = Counter(dict(first)) + Counter(dict(second))
    if not total:
        return ()
    latest_week = week_of(tuple(total.items()), max(total))
    return tuple(sorted(latest_week.items()))


def join(earlier: Statistics, later: Statistics) -> Statistics:
    """One player's two records as one. The earlier streak goes on if the later has no loss."""
    streak = later.streak + (earlier.streak if later.won == later.played else 0)
    return Statistics(
        earlier.played + later.played,
        streak,
        max(streak, earlier.best_streak, later.best_streak),
        tuple(map(sum, zip_longest(earlier.wins, later.wins, fillvalue=0))),
        _added(earlier.points, later.points),
    )
