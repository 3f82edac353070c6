"""All that a class's file is drawn from, and how one pass's inputs lead to the next such state.

Nothing here reads or writes. The order matters: first the moves that were waiting, then the
command, and last whatever the roster and the clock have made due.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from sheets_wordle.controller.commands import (
    Command,
    Effect,
    Forget,
    Rename,
    Restart,
    Setup,
    SitTest,
    Sync,
)
from sheets_wordle.controller.list_keeping import private_lists
from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.controller.reconcile.role import Decision, Observed, Scene
from sheets_wordle.controller.roles.class_role import moves, sitting_commands, upkeep
from sheets_wordle.controller.roles.class_role.upkeep import Upkeep
from sheets_wordle.errors import Problem
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import (
    PLAY,
    Lesson,
    Player,
    homework,
    roster,
    teacher_moves,
    timekeeping,
)
from sheets_wordle.game.spelling.sitting import Sitting
from sheets_wordle.game.standings import Standing
from sheets_wordle.store import records
from sheets_wordle.store.classes import Class


@dataclass(frozen=True)
class ClassState:
    # These three are saved.
    class_: Class
    lesson: Lesson
    lists: Lists

    upkeep: Upkeep
    last_move: float = 0
    admitted: str = ""  # the version of the roster that the lesson has followed
    veiled: int = 0  # tiles of Play's last row that a slow reveal has yet to colour
    complaint: str = ""  # about what was last chosen on Teacher
    command: Command | None = None  # that this pass is to carry out
    moved_lists: bool = False  # its set-up has moved the lists to the teacher's file


class Facts(NamedTuple):
    """What a pass has read besides the tabs that it draws."""

    class_: Class  # New game may find that friends need a list tab made again
    lists: Lists
    players: Sequence[Player] | None  # the roster, if the lesson is to follow it now
    standings: Mapping[int, Sequence[Standing]]  # of the children who may be dealt a run
    games: Mapping[int, int]  # how many each child has, if the command will report that
    sat: roster.Sat  # if the command may join two records
    rng: Random
    test: Sitting | None = None  # from the store, if a child is to sit it late


def decide(
    state: ClassState, scene: Scene, observed: Observed, facts: Facts
) -> Decision[ClassState]:
    class_ = _reviewed(facts.class_, scene)
    vocabulary = facts.lists.vocabulary
    context = Context(vocabulary, facts.rng, scene.now, class_.day_of(scene.now), facts.standings)

    lesson = _with_present_category(state.lesson, context)
    lesson = _without_hidden_picks(lesson, context)
    lesson = homework.follow(lesson, vocabulary)
    played = moves.play(lesson, scene.mirrors, observed, facts.players, context)
    lesson = played.lesson

    effect = ""
    if state.command:
        _check_lists(state.command, facts.lists)
        lesson, games = _obey(state.command, lesson, facts, context)
        effect = records.encode(Effect(games, state.moved_lists))
        class_ = replace(class_, used_at=scene.now)

    lesson = roster.admit(lesson, facts.players, context)
    lesson = timekeeping.advance(lesson, context)

    has_moved = state.command or played.events or played.complaint is not None
    after = ClassState(
        class_=class_,
        lesson=lesson,
        lists=facts.lists.noting(private_lists.by_lesson(lesson, state.lesson)),
        upkeep=state.upkeep,
        last_move=scene.now if has_moved else state.last_move,
        admitted=facts.lists.roster.status.version,
        veiled=_veiled(state, lesson, scene),
        complaint=state.complaint if played.complaint is None else played.complaint,
    )
    mirrors = played.mirrors
    if scene.watching:
        drawn = list(observed.drawings)
        done, mirrors = upkeep.run(state.upkeep, mirrors, drawn, after.last_move, scene.now)
        after = replace(after, upkeep=done)
    erased = [each.tab for each in lesson.removed]
    return Decision(
        after, scene.file, mirrors, played.events, effect, erased, is_final=not after.veiled
    )


def _reviewed(class_: Class, scene: Scene) -> Class:
    """With what the survey says of its file."""
    survey = scene.survey
    return replace(class_, title=survey.title, time_zone=survey.time_zone)


def _with_present_category(lesson: Lesson, context: Context) -> Lesson:
    """The teacher may have renamed the list that the class is set to."""
    name = lesson.settings.category
    if name and (category := context.vocabulary.find(name)):
        return teacher_moves.configure(lesson, {"category": category.name})
    return lesson


def _without_hidden_picks(lesson: Lesson, context: Context) -> Lesson:
    """A list that a player once chose may since have become a classmate's own."""
    stale = (board for board in lesson.boards.values() if board.pick in context.vocabulary.hidden)
    return lesson.with_boards(replace(board, pick="") for board in stale)


def _check_lists(command: Command, lists: Lists) -> None:
    """Play goes on with the last good lists, but a command that is about them is refused."""
    if isinstance(command, Sync) and (trouble := lists.words.status.trouble):
        raise Problem(*trouble)
    if isinstance(command, Sync | Setup) and (trouble := lists.roster.status.trouble):
        raise Problem(*trouble)


def _obey(
    command: Command, lesson: Lesson, facts: Facts, context: Context
) -> tuple[Lesson, int | None]:
    """The lesson after a command, and how many games that has ended, erased or joined."""
    match command:
        case Sync(changes, word):
            return teacher_moves.new_games(lesson, facts.players, changes, word, context)
        case Forget(name):
            board = roster.find(lesson, name)
            lesson = roster.with_stand_in(roster.forget(lesson, board.id), board, context)
            return lesson, facts.games.get(board.id, 0)
        case Rename(old, new):
            child = roster.find(lesson, old).id
            lesson, _ = roster.rename(lesson, old, new, context, facts.sat)
            return lesson, facts.games.get(child, 0)
        case Restart(name):
            return roster.restart(lesson, roster.find(lesson, name).id, context), 1
        case SitTest():
            return sitting_commands.obey(command, lesson, facts.test, context), None
        case Setup():
            return lesson, None if lesson.boards else 0


def _veiled(before: ClassState, lesson: Lesson, scene: Scene) -> int:
    # The slow reveal takes only spare writes, and after a fault there are none.
    is_possible = scene.watching and not scene.is_gentle and PLAY in before.lesson.boards
    if not (lesson.settings.slow_reveal and is_possible):
        return 0
    was = before.lesson.boards[PLAY].game
    return upkeep.still_veiled(before.veiled, was, lesson.boards[PLAY].game)
