"""The commands about a test that may be long over: sitting it late, and changing its key."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets_wordle.controller.commands import ChangeKey, Command, SitTest
from sheets_wordle.errors import Problem
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Lesson, roster, rounds, sittings
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.sitting import Sitting
from sheets_wordle.store import sittings as stored
from sheets_wordle.store.database import Store


class Kept(NamedTuple):
    """What the store has of the test that a command is about."""

    sitting: Sitting | None = None
    papers: Sequence[Marked] = ()


def gather(store: Store, class_id: str, lesson: Lesson, command: Command | None) -> Kept:
    match command:
        case SitTest(name) if missed := roster.find(lesson, name).missed:
            return Kept(stored.load(store, class_id, missed[-1].sitting))
        case ChangeKey(number):
            return Kept(
                stored.load(store, class_id, number), stored.papers(store, class_id, number)
            )
    return Kept()


def obey(command: SitTest | ChangeKey, lesson: Lesson, kept: Kept, context: Context) -> Lesson:
    if isinstance(command, ChangeKey):
        sitting = _latest(lesson, kept, command.sitting)
        question = command.script, command.place
        return sittings.change_key(lesson, sitting, kept.papers, question, command.ruling, context)

    board = roster.find(lesson, command.player)
    missed = sittings.missed_test(lesson, board)
    if missed is None:
        raise Problem(
            "That child has no missed test that can begin now.", "End any open test first."
        )
    lesson = rounds.end_games(lesson, [board], context)
    sitting = _latest(lesson, kept, missed.sitting)
    return sittings.sit_late(lesson, board.id, missed, sitting, context)


def _latest(lesson: Lesson, kept: Kept, number: int) -> Sitting:
    """The test may be open, or may have ended during this very pass."""
    for sitting in (*lesson.sittings.values(), *reversed(lesson.filed), kept.sitting):
        if sitting and sitting.number == number:
            return sitting
    raise Problem("That test was not kept, since nobody wrote in it.")
