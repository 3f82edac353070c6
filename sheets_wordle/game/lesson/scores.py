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
    streak: int | None = None  # a team has none
    best_streak: int | None = None


class Scores(NamedTuple):
    """The best week first. Equals stay in the register's order."""

    teams: tuple[Score, ...]
    players: tuple[Score, ...]


def table(lesson: Lesson, today: str) -> Scores:
    """Play is in it only when it is alone, since anyone may type there."""
    players = []
    members: dict[str, list[Score]] = defaultdict(list)
    spellings: dict[str, str] = {}  # a team is spelt as its first member's row spells it
    for board in lesson.counted_boards():
        score = _player_score(board, today)
        players.append(score)
        if team := board.player.team:
            name = spellings.setdefault(key_of(team), team)
            members[name].append(score)
    teams = (_team_score(name, scores) for name, scores in sorted(members.items()))
    return Scores(_ranked(teams), _ranked(players))


def _player_score(board: Board, today: str) -> Score:
    totals = board.statistics
    week = statistics.week_of(totals.points, today)
    return Score(
        name=board.label or "Play",
        today=week.get(today, 0),
        week=sum(week.values()),
        streak=totals.streak,
        best_streak=totals.best_streak,
    )


def _team_score(name: str, members: list[Score]) -> Score:
    today = fmean(member.today for member in members)
    week = fmean(member.week for member in members)
    return Score(name, round(today, 1), round(week, 1))


def _ranked(scores: Iterable[Score]) -> tuple[Score, ...]:
    return tuple(sorted(scores, key=lambda score: (-score.week, -score.today)))
