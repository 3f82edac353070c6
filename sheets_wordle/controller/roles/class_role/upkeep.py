"""The work that is done by the clock: a sign of life, repainting in turn, and the slow reveal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.reconcile import mirror
from sheets_wordle.controller.reconcile.mirror import Mirrors
from sheets_wordle.game.games import Game
from sheets_wordle.game.wordle.puzzle import Puzzle

_BUSY_FOR = 300  # seconds after the last move
# Seconds between signs of life.
_WHILE_BUSY = 30
_WHILE_IDLE = 600
_A_LULL = 3
_REVEAL_STEPS = 5


@dataclass(frozen=True)
class Upkeep:
    last_seen: float  # the sign of life, on Teacher
    repainted: float
    turn: int = 0


def run(
    upkeep: Upkeep, mirrors: Mirrors, drawn: Sequence[int], last_move: float, now: float
) -> tuple[Upkeep, Mirrors]:
    """Repainting undoes what no read can see, such as a tile painted green."""
    is_busy = time_left(last_move, _BUSY_FOR, now)
    is_lull = not time_left(last_move, _A_LULL, now)
    if is_busy and is_lull and drawn and not time_left(upkeep.repainted, _WHILE_BUSY, now):
        tab = drawn[upkeep.turn % len(drawn)]
        return Upkeep(now, now, upkeep.turn + 1), {**mirrors, tab: mirror.due_repaint(mirrors[tab])}
    if not time_left(upkeep.last_seen, _WHILE_BUSY if is_busy else _WHILE_IDLE, now):
        upkeep = replace(upkeep, last_seen=now)
    return upkeep, mirrors


def still_veiled(veiled: int, before: Game, after: Game) -> int:
    """How many tiles of the last row stay uncoloured. Each pass's one write uncovers more."""
    if before.number != after.number or not (
        isinstance(before, Puzzle) and isinstance(after, Puzzle)
    ):
        return 0
    if len(after.guesses) > len(before.guesses):
        veiled = after.length
    return max(0, veiled - ceil(after.length / _REVEAL_STEPS))
