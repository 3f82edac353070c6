"""What one read of an open paper comes to. Each text is the answer of the row that it stands in."""

from sheets_wordle.controller.reconcile import mirror
from sheets_wordle.controller.reconcile.mirror import Drawn, Inputs, Mirror
from sheets_wordle.controller.reconcile.role import Observed
from sheets_wordle.controller.roles.class_role.board_moves import Answered
from sheets_wordle.game import games, messages
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Board, Lesson, player_moves, sittings
from sheets_wordle.game.messages import Message
from sheets_wordle.tabs.inputs import Remark

_MAY_BE_LOST = Message("type_it_again")


def take_in(
    lesson: Lesson, board: Board, tab: Mirror, drawn: Drawn, left: Inputs, context: Context
) -> Answered:
    """Also in a pause, since an answer that waited in its cell could be copied."""
    events = []
    is_astray = left.strayed or any(isinstance(v, str) and v for v in left.changed.values())
    remark = messages.TYPED_ON_TILE if is_astray else None
    for row, text in left.moves.items():
        if tab.epoch is None:
            # The board is an earlier release's, whose one lane took the answers in turn.
            lesson, refusal = player_moves.guess(lesson, board.id, text, context)
        else:
            lesson, refusal = sittings.answer(lesson, board.id, row, text, context)
        if refusal:
            remark = refusal.reason
        events.append(games.progress(lesson.boards[board.id].game))

    tab = mirror.answered(tab)
    is_warned = tab.seen.remark == Remark(board.game.number, _MAY_BE_LOST)
    if is_warned and tab.shows is not drawn.picture:
        return Answered(lesson, tab, events)  # the warning has yet to reach her
    if remark:
        tab = mirror.with_remark(tab, Remark(board.game.number, remark))
    elif events:
        tab = mirror.with_remark(tab, None)
    return Answered(lesson, tab, events)


def with_warning(tab: Mirror, board: Board, observed: Observed) -> Mirror:
    """Ask for her last change again, if something may have emptied a cell before it was read."""
    drawn = observed.drawings.get(board.tab)
    if drawn is None or drawn.game != board.game.number:
        return tab
    left = observed.inputs.get(board.tab)
    is_damaged = left is None and tab.seen.game == drawn.game and not tab.is_live(drawn)
    if is_damaged or (left and left.is_after_late_write):
        return mirror.with_remark(tab, Remark(drawn.game, _MAY_BE_LOST))
    return tab
