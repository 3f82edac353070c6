"""What happens to a class by itself: leavers go, words stop being secret, and the day turns."""

from dataclasses import replace

from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import roster, rounds
from sheets_wordle.game.lesson.dealing import deal
from sheets_wordle.game.lesson.model import Board, Lesson
from sheets_wordle.game.spelling import run_moves
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle.puzzle import Puzzle

EXTRA_SECONDS = 3600  # for a daily game that was begun before midnight


def advance(lesson: Lesson, context: Context, midnight: float | None = None) -> Lesson:
    """Do what time and this pass's moves have made due. Call it once, at the end of a pass.

    `midnight` is when `context.today` began. Without it, a day begins when it is first seen.
    """
    lesson = roster.hide_missing(lesson, context.now)
    lesson = rounds.release(lesson, context)
    # Any other date counts, and not only a later one: the clock may have been wrong before.
    if lesson.daily and lesson.daily.day != context.today:
        lesson = _turn_day(lesson, context, context.now if midnight is None else midnight)
    is_extra_time = 0 <= context.now - lesson.midnight < EXTRA_SECONDS
    if lesson.last_daily and not is_extra_time:
        late = (board.id for board in lesson.active_boards() if lesson.is_before_today(board))
        lesson = deal(lesson, late, context)
    lesson = rounds.release(lesson, context)
    return _mark_dictations(lesson, context)


def _turn_day(lesson: Lesson, context: Context, midnight: float) -> Lesson:
    """The word changes on every board but those in the middle of the last day's game."""
    due = [board.id for board in lesson.active_boards() if not _may_finish(lesson, board)]
    lesson = rounds.open_round(lesson, context)
    return deal(replace(lesson, midnight=midnight), due, context)


def _may_finish(lesson: Lesson, board: Board) -> bool:
    game = board.game
    is_under_way = isinstance(game, Puzzle) and game.playing and game.begun
    return is_under_way and not lesson.is_before_today(board)


def _mark_dictations(lesson: Lesson, context: Context) -> Lesson:
    """Once nobody is waited for, each board goes on to practise its misses."""
    marked = []
    for board in lesson.active_boards():
        game = board.game
        if isinstance(game, Run) and game.dictating and game.round not in lesson.secret_rounds:
            marked.append(replace(board, game=run_moves.after_dictation(game, context)))
    return lesson.with_boards(marked)
