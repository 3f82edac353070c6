"""A tab's record of the latest sorts, insertions and deletions, which put cells in new places.

The page names a cell by its row and column, and says which move was the last that it had seen. If
a later move has reached that cell, it is no longer the cell that the person meant, and her edit is
refused. `page/static/sheet.js` reads the same record.
"""

from typing import NamedTuple

from .boxes import Box

_REMEMBERED = 30


class Move(NamedTuple):
    edit_id: str
    box: Box  # the places that now have other cells in them


Moves = tuple[Move, ...]  # oldest first

# A new tab starts with a move of nothing, so that there is always a last one to have seen.
NO_MOVES: Moves = (Move("start", Box(0, 0, 0, 0)),)


def with_move(moves: Moves, move: Move) -> Moves:
    return (*moves, move)[-_REMEMBERED:]


def has_moved(moves: Moves, last_seen: object, box: Box) -> bool:
    """Whether any move after `last_seen` reached the box. One that is forgotten may have."""
    for move in reversed(moves):
        if move.edit_id == last_seen:
            return False
        if move.box.meets(box):
            return True
    return True
