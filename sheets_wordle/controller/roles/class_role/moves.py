"""From what people have typed and ticked in a class's file to its effect on the lesson.

The settings and Pause come first, then the boards, and then Reveal and New game. So a guess that
was typed in time is played before its game is ended.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sheets_wordle.controller.reconcile import mirror
from sheets_wordle.controller.reconcile.mirror import Mirrors
from sheets_wordle.controller.reconcile.role import Observed
from sheets_wordle.controller.roles.class_role import board_moves, paper_moves
from sheets_wordle.errors import Problem
from sheets_wordle.game import games
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Lesson, Player, player_moves, teacher_moves
from sheets_wordle.grid.places import Value
from sheets_wordle.tabs import inputs, teacher
from sheets_wordle.tabs.kinds import TEACHER


class Played(NamedTuple):
    lesson: Lesson
    mirrors: Mirrors
    events: list[str]  # for the log, and so with no word in them
    complaint: str | None  # about what was last chosen on Teacher, if anything was


def on_teacher(observed: Observed) -> dict[str, Value]:
    """What has just been chosen there."""
    if TEACHER.id not in observed.inputs:
        return {}
    controls = observed.drawings[TEACHER.id].picture.controls
    return inputs.choices(observed.inputs[TEACHER.id].changed, controls)


def play(
    before: Lesson,
    mirrors: Mirrors,
    observed: Observed,
    players: Sequence[Player] | None,
    context: Context,
) -> Played:
    chosen = on_teacher(observed)
    lesson, complaint = _configure(before, chosen, context)
    after = dict(mirrors)
    events: list[str] = []
    if teacher.REVEAL in chosen:
        after = {tab: mirror.with_remark(each, None) for tab, each in after.items()}
    # A guess that has waited through a pause gets its turn before its game is ended.
    is_paused = lesson.paused and teacher.REVEAL not in chosen
    for tab, left in observed.inputs.items():
        board = lesson.board_at(tab)
        if board is None:
            after[tab] = mirror.answered(after[tab])
            continue
        drawn = observed.drawings[tab]
        if board.is_writing:
            answered = paper_moves.take_in(lesson, board, after[tab], drawn, left, context)
        elif is_paused and not lesson.is_held(board.game):
            answered = board_moves.hold(lesson, board.id, after[tab], drawn, left, context)
        else:
            answered = board_moves.play(lesson, board.id, after[tab], drawn, left, context)
        lesson, after[tab], happened = answered
        events += (f"{after[tab].title}: {event}" for event in happened)
    for board in lesson.active_boards():
        if board.is_writing and board.tab in after:
            after[board.tab] = paper_moves.with_warning(after[board.tab], board, observed)

    lesson = _cover(lesson, before, mirrors, observed, context.now)
    if teacher.REVEAL in chosen:
        lesson = teacher_moves.reveal(lesson, context)
        events.append("Teacher: reveal")
    if teacher.NEW_GAME in chosen:
        with suppress(Problem):  # the Teacher tab already says why it is refused
            lesson, ended = teacher_moves.new_games(lesson, players, {}, None, context)
            if ended is not None:
                events.append("Teacher: new game")
    return Played(lesson, after, events, complaint if chosen else None)


def _configure(lesson: Lesson, chosen: dict[str, Value], context: Context) -> tuple[Lesson, str]:
    """The lesson with the new settings, and why any of them was not taken."""
    changes, complaint = teacher.setting_changes(chosen)
    if "category" in changes:
        name = str(changes.pop("category"))
        try:
            changes["category"] = context.vocabulary.spelling_list(name).name
        except Problem as problem:
            complaint = problem.cause
    lesson = teacher_moves.configure(lesson, changes)
    is_paused = chosen.get(teacher.PAUSE, lesson.paused) is True
    return teacher_moves.pause(lesson, is_paused, context), complaint


def _cover(
    lesson: Lesson, before: Lesson, mirrors: Mirrors, observed: Observed, now: float
) -> Lesson:
    """Take away each word or result that has had its time, unless its board has just moved on."""
    for board in lesson.active_boards():
        seconds = games.seconds_on_show(board.game)
        drawn = observed.drawings.get(board.tab)
        if not (seconds and drawn and board is before.boards.get(board.id)):
            continue
        if mirror.has_shown_for(seconds, mirrors[board.tab], drawn, now):
            lesson = player_moves.cover(lesson, board.id)
    return lesson
