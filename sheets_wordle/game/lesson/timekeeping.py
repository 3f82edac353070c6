"""What happens to a class by itself: leavers go, secrets end, days turn and tests run out."""

from dataclasses import replace

from sheets_wordle.game.context import Context
from sheets_wordle.game.games import as_homework
from sheets_wordle.game.lesson import homework, roster, rounds, sittings
from sheets_wordle.game.lesson.dealing import deal
from sheets_wordle.game.lesson.model import PLAY, Board, Lesson
from sheets_wordle.game.pictures import mural
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.game.wordle.statistics import days_between, on_day

# A guess that waited through an outage is played just before the day turns. Its colours must stay.
_JUST_NOW = 10  # seconds


def advance(lesson: Lesson, context: Context) -> Lesson:
    """Do what time and this pass's moves have made due. Call it once, at the end of a pass."""
    lesson = roster.hide_missing(lesson, context.now)
    lesson = roster.clear_stand_ins(lesson)
    # The day turns before any word is released, so that one which nobody has seen is still told.
    lesson = turn_day(lesson, context)
    lesson = _take_daily_from_play(lesson, context)
    lesson = _uncover_mural(lesson, context)
    lesson = rounds.release(lesson, context)
    return sittings.advance(lesson, context)


def turn_day(lesson: Lesson, context: Context) -> Lesson:
    """On a new day, the word changes on every board but those that may finish the last one."""
    # Any other date counts, and not only a later one: the clock may have been wrong before.
    if not lesson.daily or lesson.daily.day == context.today:
        return lesson
    boards = list(filter(lesson.daily_for, lesson.active_boards()))
    due = [board.id for board in boards if not _keeps_its_game(lesson, board, context)]
    # A game that has had its extra day is over, even if it stays in sight for its last colours.
    lesson = rounds.end_games(lesson, filter(lesson.is_finishing_late, boards), context)
    lesson = _end_lapsed_streaks(lesson, context.today)
    return deal(rounds.open_round(lesson, context), due, context)


def _end_lapsed_streaks(lesson: Lesson, today: str) -> Lesson:
    """Dealing does this too, but a finished game that stays in sight is not dealt over."""
    finished = (board for board in lesson.active_boards() if not board.game.playing)
    return lesson.with_boards(
        replace(board, statistics=on_day(board.statistics, today)) for board in finished
    )


def _keeps_its_game(lesson: Lesson, board: Board, context: Context) -> bool:
    game = board.game
    if game.playing and as_homework(game):
        return context.now - game.moved_at < homework.SECONDS_AWAY
    if not (isinstance(game, Puzzle) and game.begun and game.day):
        return False
    if 0 <= context.now - game.moved_at < _JUST_NOW:
        return True
    if lesson.is_before_today(board):
        return False
    return game.playing and days_between(game.day, context.today) == 1


def _uncover_mural(lesson: Lesson, context: Context) -> Lesson:
    done, of = lesson.words_spelt()
    # A child who is away must not leave the picture unfinished.
    of -= lesson.words_of_absentees()
    if not of:
        return lesson
    after = mural.after(lesson.mural, lesson.started, done, of, context.rng)
    return lesson if after == lesson.mural else replace(lesson, mural=after)


def _take_daily_from_play(lesson: Lesson, context: Context) -> Lesson:
    """Play may still have a daily game from before there was a roster."""
    if not lesson.pupils():
        return lesson
    play = lesson.boards[PLAY].game
    if isinstance(play, Puzzle) and play.playing and play.day:
        return deal(lesson, [PLAY], context)
    return lesson
