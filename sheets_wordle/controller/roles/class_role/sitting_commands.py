"""The command about a test that may be long over: sitting it late."""

from sheets_wordle.controller.commands import Command, SitTest
from sheets_wordle.errors import Problem
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Lesson, roster, rounds, sittings
from sheets_wordle.game.spelling.sitting import Sitting
from sheets_wordle.store import sittings as stored
from sheets_wordle.store.database import Store


def gather(store: Store, class_id: str, lesson: Lesson, command: Command | None) -> Sitting | None:
    """What the store has of the test that a command is about."""
    if isinstance(command, SitTest) and (missed := roster.find(lesson, command.player).missed):
        return stored.load(store, class_id, missed[-1].sitting)
    return None


def obey(command: SitTest, lesson: Lesson, kept: Sitting | None, context: Context) -> Lesson:
    board = roster.find(lesson, command.player)
    missed = sittings.missed_test(lesson, board)
    if missed is None:
        raise Problem(
            "That child has no missed test that can begin now.", "End any open test first."
        )
    lesson = rounds.end_games(lesson, [board], context)
    sitting = _latest(lesson, kept, missed.sitting)
    return sittings.sit_late(lesson, board.id, missed, sitting, context)


def _latest(lesson: Lesson, kept: Sitting | None, number: int) -> Sitting:
    """The test may be open, or may have ended during this very pass."""
    for sitting in (*lesson.sittings.values(), *reversed(lesson.filed), kept):
        if sitting and sitting.number == number:
            return sitting
    raise Problem("That test was not kept, since nobody wrote in it.")
