"""A board as `status --json` gives it. Scripts rely on these keys: see docs/scripting.md."""

from typing import Any

from sheets_wordle.game.base import State
from sheets_wordle.game.clues import to_code
from sheets_wordle.game.games import Game
from sheets_wordle.game.lesson import Board, Lesson
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle import view
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.tabs.board_layout import layout_of


def answer_of(game: Game) -> str | None:
    """None while an evasive mode has yet to settle on one, and for a paper, which has many."""
    if isinstance(game, Paper):
        return None
    return None if game.mode.evasive and game.playing else game.answer.text


def tally(game: Game) -> str:
    """How far the game has got, for the table that `status` prints."""
    match game:
        case Puzzle():
            return f"{len(game.guesses)} of {game.tries}"
        case Run():
            return f"{game.done} of {game.of}, {game.first_time} first time"
        case Paper():
            return f"{game.answered} of {game.of} answered" if game.of else ""


def describe(lesson: Lesson, board: Board, tab: str, answers: bool, now: float) -> dict[str, Any]:
    game = board.game
    layout = layout_of(game)
    described = {
        "player": board.label,
        "tab": tab,
        "lane": str(layout.lane),
        "tiles": str(layout.tiles),
        "state": game.state,
        **_of_its_kind(lesson, game, answers),
        "category": game.category,
        "mode": game.mode.name,
        "tries": game.tries,
        "attention": lesson.attention(board, now) or None,
        "waited_for": lesson.is_waited_for(board),
    }
    if answers:
        described["answer"] = answer_of(game)
    return described


def _of_its_kind(lesson: Lesson, game: Game, answers: bool) -> dict[str, Any]:
    match game:
        case Puzzle():
            return {"guesses": _guesses(lesson, game, answers)}
        case Run():
            progress = {"done": game.done, "of": game.of, "first_time": game.first_time}
            return {"guesses": _attempts(game), "run": progress}
        case Paper():
            paper = {"answered": game.answered, "of": game.of}
            return {"guesses": [], "paper": paper} if game.of else {"guesses": []}


def _attempts(run: Run) -> list[dict[str, Any]]:
    rows = run_view.rows(run)
    return [{"word": row.text, "clues": "".join(tile.mark for tile in row.tiles)} for row in rows]


def _guesses(lesson: Lesson, game: Puzzle, answers: bool) -> list[dict[str, Any]]:
    guesses = []
    for row in view.rows(game, lesson.is_held(game)):
        guess: dict[str, Any] = {"word": "".join(map(game.alphabet.lower, row.tiles))}
        if row.counts:
            guess |= {"clues": None, "bulls": row.counts[0], "cows": row.counts[1]}
        else:
            guess |= {"clues": to_code(row.clues or ())}
        guesses.append(guess)
    if game.state is State.WON and lesson.is_held(game) and not answers:
        guesses[-1]["word"] = None  # others are still looking for it
    return guesses
