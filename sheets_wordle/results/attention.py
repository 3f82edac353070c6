"""Who needs the teacher, and why. It is never shown in the class's file."""

from collections.abc import Mapping
from statistics import median_high
from typing import NamedTuple

from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import Attention, Board, Lesson
from sheets_wordle.game.lesson.model import STUCK_MISSES, STUCK_SECONDS
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import PaperKind
from sheets_wordle.results.records import Records
from sheets_wordle.store import records as stored
from sheets_wordle.tabs.results.listing import Column, Line, Listing
from sheets_wordle.tabs.results.one_list import PANEL_LINES, Panel

TITLE = "Needs help"
_LESSON_OVER = 15 * 60  # seconds with no move on any board
_OUT_OF_STEP = 2  # words
_RUNS_TO_LOOK_BACK = 20

STOPPED = Panel(TITLE, (), "This class has stopped.")

LastRuns = Mapping[int, Run]
"""By child, the latest run that is over and that shows how she is doing."""


class _Need(NamedTuple):
    rank: float  # the most urgent is lowest
    board: Board
    reason: str
    run: Run | None = None  # that shows it


def last_runs(records: Records) -> LastRuns:
    """A run that was cut short counts only if it was already poor: the weakest seldom finish."""
    found = {}
    for board in records.lesson.counted_boards():
        rows = records.query(
            "SELECT detail FROM games WHERE class_id = ?1 AND child = ?2 AND kind = 'run'"
            f" AND state != '{State.PLAYING}' AND guesses >= {STUCK_MISSES}"
            f" ORDER BY number DESC LIMIT {_RUNS_TO_LOOK_BACK}",
            board.id,
        )
        with records.store.decoding():
            runs = (stored.decode(detail, Run) for (detail,) in rows)
            if run := next(filter(_is_telling, runs), None):
                found[board.id] = run
    return found


def _is_telling(run: Run) -> bool:
    """Doing well at a test's corrections, or at one word for all, is not yet doing better."""
    is_whole = run.state is State.WON and not run.tested and run.of >= STUCK_MISSES
    return is_whole or _is_poor(run)


def _met(run: Run) -> int:
    return len(set(run.tried))


def _is_poor(run: Run) -> bool:
    missed = _met(run) - run.first_time
    return missed >= STUCK_MISSES and missed > run.first_time


def needing_help(lesson: Lesson, runs: LastRuns, now: float) -> Panel:
    """The most urgent first. No line counts the minutes, or an idle class would cost writes."""
    lines = [(_name(each.board), each.reason) for each in _needs(lesson, runs, now)]
    waiting = _not_started(lesson, now)
    last = [(f"Not started: {len(waiting)}", ", ".join(waiting))] if waiting else []
    if len(lines) > (room := PANEL_LINES - len(last)):
        rest = [name for name, _ in lines[room - 1 :]]
        lines[room - 1 :] = [(f"And {len(rest)} more", ", ".join(rest))]
    otherwise = "Nobody." if _is_in_play(lesson, now) else "Nobody is playing."
    return Panel(TITLE, (*lines, *last), otherwise)


def listing(lesson: Lesson, runs: LastRuns, now: float) -> Listing:
    """Everybody whom the panel has no room for, too, each with the words to go over."""
    lines = []
    for _, board, reason, run in _needs(lesson, runs, now):
        about = ("", "", "")
        if run:
            about = run.category, _others(lesson, runs, board, run), ", ".join(run.to_practise)
        lines.append(Line((_name(board), reason, *about)))
    waiting = _not_started(lesson, now)
    return Listing(
        title=TITLE,
        notice=f"Not started: {', '.join(waiting)}." if waiting else "",
        explanation="A child who missed most words in a practice stays here until a later one goes "
        "better. A child is compared only with those who have the same list.",
        columns=(
            Column("Player", 230),
            Column("Why", 280),
            Column("List", 160),
            Column("Others with that list", 150),
            Column("Words to go over", 420),
        ),
        lines=tuple(lines),
        otherwise="Nobody.",
    )


def _others(lesson: Lesson, runs: LastRuns, board: Board, run: Run) -> str:
    classmates = (each for each in lesson.counted_boards() if each.id != board.id)
    latest = (_latest_with(run.category, each, runs.get(each.id)) for each in classmates)
    theirs = list(filter(None, latest))
    met = sum(map(_met, theirs))
    return f"{sum(each.first_time for each in theirs) / met:.0%} right first time" if met else ""


def _latest_with(category: str, board: Board, last: Run | None) -> Run | None:
    """One that is still open counts too, or she would be compared only with the quickest."""
    if last and last.category == category:
        return last
    game = board.game
    if isinstance(game, Run) and game.category == category and not game.tested:
        return game
    return None


def _name(board: Board) -> str:
    return board.label or "Play"


def _is_in_play(lesson: Lesson, now: float) -> bool:
    moves = (board.game.moved_at for board in lesson.counted_boards())
    return now - max([lesson.resumed_at, *moves]) <= _LESSON_OVER


def _not_started(lesson: Lesson, now: float) -> list[str]:
    boards = lesson.counted_boards() if _is_in_play(lesson, now) else ()
    return [_name(each) for each in boards if lesson.attention(each, now) is Attention.NOT_STARTED]


def _needs(lesson: Lesson, runs: LastRuns, now: float) -> list[_Need]:
    is_in_play = _is_in_play(lesson, now)
    found = []
    for board in lesson.counted_boards():
        need = _just_now(lesson, board, now) if is_in_play else None
        if need := need or _from_her_runs(board, runs.get(board.id)):
            found.append(need)
    return sorted(found, key=lambda each: each.rank)


def _just_now(lesson: Lesson, board: Board, now: float) -> _Need | None:
    game = board.game
    if isinstance(game, Paper):
        return _out_of_step(lesson, board, game)
    if lesson.attention(board, now) is not Attention.STUCK:
        return None
    run = game if isinstance(game, Run) else None
    if game.misses < STUCK_MISSES:
        return _Need(1, board, f"has typed nothing for over {STUCK_SECONDS // 60} minutes", run)
    what = f"misses in a row, now on “{run.item.text}”" if run else "guesses refused in a row"
    return _Need(-game.misses, board, f"{game.misses} {what}", run)


def _out_of_step(lesson: Lesson, board: Board, paper: Paper) -> _Need | None:
    # In a written test each child sets her own pace.
    if not (
        lesson.test and lesson.test.kind is PaperKind.DICTATION and paper.playing and paper.begun
    ):
        return None
    # Each group has its own list read to it, perhaps one after the other.
    group = (each for each in lesson.papers() if each.script == paper.script)
    usual = median_high(_place(each) for each in group if each.playing and each.begun)
    if abs(_place(paper) - usual) < _OUT_OF_STEP:
        return None
    return _Need(0, board, f"out of step: is at row {_place(paper)}, and most at {usual}")


def _place(paper: Paper) -> int:
    return max(paper.answers) + 1


def _from_her_runs(board: Board, last: Run | None) -> _Need | None:
    game = board.game
    if isinstance(game, Run) and game.playing and _is_poor(game):
        return _Need(0, board, f"{_score(game)} so far", game)
    if last and _is_poor(last):
        return _Need(
            2 + last.first_time / _met(last), board, f"{_score(last)} in the last practice", last
        )
    return None


def _score(run: Run) -> str:
    return f"{run.first_time} of {_met(run)} right first time"
