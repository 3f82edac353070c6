"""The table of `--scores`: each player's points and streak, and each team's average."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from sheets_wordle.game.lesson.matching import key_of
from sheets_wordle.game.lesson.model import Board, Lesson
from sheets_wordle.game.wordle import statistics


class Score(NamedTuple):
    name: str
    today: float
    week: float
    total: float
    streak: int | None = None  # a team has none
    best_streak: int | None = None


class Scores(NamedTuple):
    """The best week first. Equals stay in the register's order."""

    teams: tuple[Score, ...]
    players: tuple[Score, ...]
    winners: tuple[str, ...] = ()  # of last week; several if they were level
    winning_points: int = 0


def table(lesson: Lesson, today: str) -> Scores:
    """Play is in it only when it is alone, since anyone may type there."""
    players = []
    members: dict[str, list[Score]] = defaultdict(list)
    spellings: dict[str, str] = {}  # a team is spelt as its first member's row spells it
    for board in lesson.counted_boards():
        score = _player_score(board, today, lesson.settings.is_daily)
        players.append(score)
        if team := board.player.team:
            name = spellings.setdefault(key_of(team), team)
            members[name].append(score)
    teams = (_team_score(name, scores) for name, scores in sorted(members.items()))
    return Scores(_ranked(teams), _ranked(players), *_last_week(lesson, today))


def _last_week(lesson: Lesson, today: str) -> tuple[tuple[str, ...], int]:
    """Who had the most points, and how many."""
    points = {
        _name(board): sum(statistics.week_of(board.statistics.points, today, weeks_ago=1).values())
        for board in lesson.counted_boards()
    }
    most = max(points.values())
    return tuple(name for name, count in points.items() if count == most > 0), most


def _name(board: Board) -> str:
    return board.label or "Play"


def _player_score(board: Board, today: str, is_daily: bool) -> Score:
    totals = board.statistics
    week = statistics.week_of(totals.points, today)
    streak, best_streak = totals.streaks(is_daily)
    return Score(
        name=_name(board),
        today=week.get(today, 0),
        week=sum(week.values()),
        total=totals.total,
        streak=streak,
        best_streak=best_streak,
    )


def _team_score(name: str, members: list[Score]) -> Score:
    today = fmean(member.today for member in members)
    week = fmean(member.week for member in members)
    total = fmean(member.total for member in members)
    return Score(name, round(today, 1), round(week, 1), round(total))


def _ranked(scores: Iterable[Score]) -> tuple[Score, ...]:
    return tuple(sorted(scores, key=lambda score: (-score.week, -score.today)))
