"""Who needs the teacher now, and why. It is never shown in the class's file."""

from statistics import median_high

from sheets_wordle.game.lesson import Attention, Board, Lesson
from sheets_wordle.game.lesson.model import STUCK_MISSES, STUCK_SECONDS
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import Kind
from sheets_wordle.tabs.results import PANEL_LINES, Panel

_TITLE = "Needs help now"
_LESSON_OVER = 15 * 60  # seconds with no move on any board
_OUT_OF_STEP = 2  # words

STOPPED = Panel(_TITLE, (), "This class has stopped.")


def needing_help(lesson: Lesson, now: float) -> Panel:
    """The most urgent first. No line counts the minutes, or an idle class would cost writes."""
    boards = lesson.counted_boards()
    latest = max([lesson.resumed_at, *(board.game.moved_at for board in boards)])
    if now - latest > _LESSON_OVER:
        return Panel(_TITLE, (), "Nobody is playing.")
    places = [_place(paper) for paper in lesson.papers() if paper.playing and paper.begun]
    usual = median_high(places) if places else 0
    found = [
        (reason, board.label or "Play")
        for board in boards
        if (reason := _reason(lesson, board, usual, now))
    ]
    lines = [(name, said) for (_, said), name in sorted(found, key=lambda each: each[0][0])]
    unstarted = (b for b in boards if lesson.attention(b, now) is Attention.NOT_STARTED)
    waiting = [board.label or "Play" for board in unstarted]
    last = [(f"Not started: {len(waiting)}", ", ".join(waiting))] if waiting else []
    if len(lines) > (room := PANEL_LINES - len(last)):
        rest = [name for name, _ in lines[room - 1 :]]
        lines[room - 1 :] = [(f"And {len(rest)} more", ", ".join(rest))]
    return Panel(_TITLE, (*lines, *last), "Nobody.")


def _reason(lesson: Lesson, board: Board, usual: int, now: float) -> tuple[int, str] | None:
    """With its place in the queue. `usual` is how far most have got in a dictation."""
    game = board.game
    run = game if isinstance(game, Run) else None
    if isinstance(game, Paper):
        # In a written test each child sets her own pace.
        is_listening = lesson.test and lesson.test.kind is Kind.DICTATION and game.begun
        if is_listening and abs(_place(game) - usual) >= _OUT_OF_STEP:
            return 0, f"out of step: is at row {_place(game)}, and most at {usual}"
        return None
    if lesson.attention(board, now) is Attention.STUCK:
        if game.misses >= STUCK_MISSES:
            what = (
                f"misses in a row, now on “{run.item.text}”" if run else "guesses refused in a row"
            )
            return -game.misses, f"{game.misses} {what}"
        return 1, f"has typed nothing for over {STUCK_SECONDS // 60} minutes"
    return _struggling(run) if run and game.playing else None


def _place(paper: Paper) -> int:
    return max(paper.answers) + 1


def _struggling(run: Run) -> tuple[int, str] | None:
    met = len(set(run.tried))
    missed = met - run.first_time
    if missed >= STUCK_MISSES and missed > run.first_time:
        return 0, f"{run.first_time} of {met} right first time in this run"
    return None
