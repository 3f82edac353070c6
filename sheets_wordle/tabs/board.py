"""A board's picture.

Each kind of game draws in its own module, `puzzle_board` or `run_board`. It hands its wording and
its cells to `board_base`, which adds what every board has. `board_layout` says where things are.
A test's paper is laid out in another way, by `paper_board` and `paper_layout`.
"""

from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.picture import Picture
from sheets_wordle.grid.places import Rows, value_at
from sheets_wordle.tabs import board_base, paper_board, puzzle_board, run_board
from sheets_wordle.tabs import board_layout as at
from sheets_wordle.tabs.board_view import BoardView, Waiting

__all__ = ["BoardView", "Waiting", "draw", "is_in_place"]


def draw(shown: BoardView) -> Picture:
    match shown.game:
        case Puzzle() as puzzle:
            return puzzle_board.draw(shown, puzzle)
        case Run() as run:
            return run_board.draw(shown, run)
        case Paper() as paper:
            return paper_board.draw(shown, paper)


def is_in_place(rows: Rows) -> bool:
    """False if the lane has moved, as when one column is inserted and another deleted.

    An anchor that was only pasted over has not moved, and the guesses beside it still count.
    """
    return any(_is_anchored(rows, head) for head in (at.PUZZLE_HEAD, at.RUN_HEAD))


def _is_anchored(rows: Rows, head: at.Head) -> bool:
    sign = board_base.ANCHOR.text
    found = value_at(rows, head.anchor)
    first = value_at(rows, head.first_of_lane)
    is_pasted = bool(found and first) and isinstance(first, str)
    return found == sign or (is_pasted and not any(sign in row for row in rows))
