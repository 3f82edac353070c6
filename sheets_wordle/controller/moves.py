"""From what people have typed and ticked to its effect on the lesson."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sheets_wordle.controller import mirror
from sheets_wordle.controller.mirror import Drawings, Drawn, Inputs, Mirror, Mirrors
from sheets_wordle.controller.pacing import time_left
from sheets_wordle.errors import Problem
from sheets_wordle.game import games, messages
from sheets_wordle.game.context import Context
from sheets_wordle.game.games import Game, asks_for_hint
from sheets_wordle.game.lesson import Lesson, Player, player_moves, teacher_moves
from sheets_wordle.game.messages import Message
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.places import Value
from sheets_wordle.tabs import inputs, teacher
from sheets_wordle.tabs.board_layout import layout_of
from sheets_wordle.tabs.inputs import MOST_CHARACTERS, Remark, Seen
from sheets_wordle.tabs.kinds import TEACHER

# A guess that was on its way when the game ended must not wipe the result.
_SECONDS_TO_SEE_A_RESULT = 3


class Played(NamedTuple):
    lesson: Lesson
    mirrors: Mirrors
    events: list[str]  # for the log, and so with no word in them
    complaint: str | None  # about what was last chosen on Teacher, if anything was


class _Turn(NamedTuple):
    """One board's moves so far in this pass."""

    lesson: Lesson
    phase: str  # of the picture that the player could see
    remark: Message | None = None  # on the last of them that did not count
    events: tuple[str, ...] = ()

    def then(self, lesson: Lesson, event: str, remark: Message | None = None) -> "_Turn":
        return _Turn(lesson, self.phase, remark or self.remark, (*self.events, event))


def on_teacher(
    mirrors: Mirrors, drawings: Drawings, found: Mapping[int, Inputs]
) -> dict[str, Value]:
    if TEACHER.id not in found:
        return {}
    seen, controls = mirrors[TEACHER.id].seen.controls, drawings[TEACHER.id].picture.controls
    return inputs.control_moves(seen, found[TEACHER.id].controls, controls)


def play(
    lesson: Lesson,
    mirrors: Mirrors,
    drawings: Drawings,
    found: Mapping[int, Inputs],
    players: Sequence[Player] | None,
    context: Context,
) -> Played:
    """The settings and Pause come first, then the boards, and then Reveal and New game."""
    chosen, after, events = on_teacher(mirrors, drawings, found), dict(mirrors), list[str]()
    before, (lesson, complaint) = lesson, _configure(lesson, chosen, context)
    # A guess that has waited through a pause gets its turn before its game is ended.
    is_paused = lesson.paused and teacher.REVEAL not in chosen
    if teacher.REVEAL in chosen:
        after = {id_: mirror.without_remark(tab) for id_, tab in after.items()}
    for id_, left in found.items():
        tab = after[id_]
        if board := lesson.board_at(id_):
            turn, after[id_] = _board(
                lesson, board.id, tab, drawings[id_], left, is_paused, context
            )
            lesson = turn.lesson
            events += (f"{tab.title}: {event}" for event in turn.events)
        elif left.controls != tab.seen.controls:
            after[id_] = mirror.answered(tab, tab.seen._replace(controls=left.controls))

    lesson = _cover(lesson, before, mirrors, drawings, context.now)
    if teacher.REVEAL in chosen:
        lesson = teacher_moves.reveal(lesson, context)
        events.append("Teacher: reveal")
    if teacher.NEW_GAME in chosen:
        with suppress(Problem):  # the Teacher tab already says why it is refused
            lesson, ended = teacher_moves.new_games(lesson, players, {}, None, context)
            events += ["Teacher: new game"] if ended is not None else []
    return Played(lesson, after, events, complaint if chosen else None)


def _configure(lesson: Lesson, chosen: Mapping[str, Value], context: Context) -> tuple[Lesson, str]:
    changes, complaint = teacher.setting_changes(chosen)
    if "category" in changes:
        try:
            changes["category"] = context.vocabulary.category(str(changes.pop("category"))).name
        except Problem as problem:
            complaint = problem.cause
    lesson = teacher_moves.configure(lesson, changes)
    is_paused = chosen.get(teacher.PAUSE, lesson.paused) is True
    return teacher_moves.pause(lesson, is_paused, context), complaint


def _cover(
    lesson: Lesson, before: Lesson, mirrors: Mirrors, drawings: Drawings, now: float
) -> Lesson:
    """Take away each word or result that has had its time, unless its board has just moved on."""
    for board in lesson.active_boards():
        seconds = games.seconds_on_show(board.game)
        drawn = drawings.get(board.tab) if board is before.boards.get(board.id) else None
        if seconds and drawn and _has_been_up(seconds, mirrors[board.tab].seen, drawn, now):
            lesson = player_moves.cover(lesson, board.id)
    return lesson


def _has_been_up(seconds: float, seen: Seen, drawn: Drawn, now: float) -> bool:
    """A picture's time runs from when it reached the tab, however late that was."""
    return seen.phase == drawn.phase != "" and not time_left(seen.since, seconds, now)


def _board(
    lesson: Lesson,
    id_: int,
    tab: Mirror,
    drawn: Drawn,
    left: Inputs,
    is_paused: bool,
    context: Context,
) -> tuple[_Turn, Mirror]:
    seen, controls = tab.seen, drawn.picture.controls
    before = lesson.boards[id_].game
    pressed = inputs.control_moves(seen.controls, left.controls, controls)
    typed = inputs.typed_on_controls(seen.controls, left.controls, controls)
    moves = inputs.lane_moves(seen.answered, left.lane)
    turn = _Turn(lesson, seen.phase, messages.TYPED_ON_TILE if left.strayed else None)

    if is_paused and not lesson.is_held(before):
        # Moves stay unseen, so that they are moves later. What may not stay in sight goes now.
        waiting = {row: text for row, text in moves.items() if _may_wait(before, text, context)}
        for row, text in moves.items():
            if row not in waiting:
                turn = _enter(turn, id_, text, context)
        values = dict(seen.controls if pressed or typed else left.controls)
        for name, value in left.controls.items():
            text = str(value).strip()
            if text in typed and not _may_wait(before, text, context):
                turn = _enter(turn, id_, text, context)
                values[name] = value
        seen = seen._replace(
            answered=inputs.as_answered(left.lane, waiting),
            controls=values,
            remark=_remark(turn, id_, seen),
        )
        is_waiting = waiting or pressed or typed
        return turn, mirror.answered(tab, seen, tuple(waiting.values()) if is_waiting else None)

    turn = _press(turn, id_, pressed, context)
    texts = [*typed, *moves.values()]
    if (
        texts
        and not before.playing
        and _has_been_up(_SECONDS_TO_SEE_A_RESULT, seen, drawn, context.now)
    ):
        turn = _open(turn, id_, texts.pop(0), context)
    for text in texts:
        turn = _enter(turn, id_, text, context)

    game = turn.lesson.boards[id_].game
    if game.number != before.number and layout_of(game).frame is layout_of(before).frame:
        # The lane goes on into the new game, so a word that is typed meanwhile still counts.
        seen = seen._replace(game=game.number)
    seen = seen._replace(
        answered=inputs.as_answered(left.lane, {}),
        controls=left.controls,
        remark=_remark(turn, id_, seen),
    )
    return turn, tab if seen == tab.seen else mirror.answered(tab, seen)


def _may_wait(game: Game, text: str, context: Context) -> bool:
    return len(text) < MOST_CHARACTERS and not games.is_blocked(game, text, context.vocabulary)


def _remark(turn: _Turn, id_: int, seen: Seen) -> Remark | None:
    """A remark stays the news until a move in some later read."""
    if turn.remark:
        return Remark(turn.lesson.boards[id_].game.number, turn.remark)
    return None if turn.events else seen.remark


def _press(turn: _Turn, id_: int, pressed: Mapping[str, Value], context: Context) -> _Turn:
    picked = inputs.option_name(pressed.get("pick", ""))
    if picked and (category := context.vocabulary.find(picked)):
        turn = turn._replace(lesson=player_moves.pick(turn.lesson, id_, category.name))
    if "hint" in pressed:
        turn = _hint(turn, id_, context)
    return _play_again(turn, id_, context) if "again" in pressed else turn


def _hint(turn: _Turn, id_: int, context: Context) -> _Turn:
    lesson = player_moves.hint(turn.lesson, id_, context, turn.phase)
    if lesson is not turn.lesson:
        return turn.then(lesson, "hint")
    game = lesson.boards[id_].game
    return (
        turn._replace(remark=messages.NO_HINTS)
        if game.playing and isinstance(game, Puzzle)
        else turn
    )


def _play_again(turn: _Turn, id_: int, context: Context) -> _Turn:
    lesson = player_moves.play_again(turn.lesson, id_, context)
    return turn if lesson is turn.lesson else turn.then(lesson, "new game")


def _open(turn: _Turn, id_: int, text: str, context: Context) -> _Turn:
    """Any text on a finished board starts its next game, and is the first guess if it can be."""
    opened = _play_again(turn, id_, context)
    if opened is not turn and asks_for_hint(text):
        return opened
    return _enter(opened, id_, text, context, is_opener=opened is not turn)


def _enter(turn: _Turn, id_: int, text: str, context: Context, is_opener: bool = False) -> _Turn:
    """The effect of one text."""
    game = turn.lesson.boards[id_].game
    if len(text) >= MOST_CHARACTERS and not games.is_blocked(game, text, context.vocabulary):
        return turn.then(turn.lesson, f"refused ({Fault.LENGTH})", Message("far_too_long"))
    if asks_for_hint(text):
        return _hint(turn, id_, context)

    lesson, refusal = player_moves.guess(turn.lesson, id_, text, context, turn.phase)
    if refusal is None:
        return turn.then(lesson, games.progress(lesson.boards[id_].game))
    if is_opener and refusal.fault is not Fault.BLOCKED and not refusal.doubted:
        lesson = turn.lesson  # a “yes” that was only meant to start the game is no miss
    return turn.then(lesson, f"refused ({refusal.fault})", refusal.reason)
