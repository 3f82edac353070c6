"""What a player can do on a board. Each function takes the ID of the child whose board it is.

A move that is not on offer returns the lesson as it was. Holding moves back during a pause is
for the caller, since they must be played later. `seen` is the phase that the board showed when the
move was made (see `games.phase`). A caller whose board is never behind its game leaves it out.
"""

from dataclasses import replace

from sheets_wordle.game import games
from sheets_wordle.game.base import State
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import sittings
from sheets_wordle.game.lesson.dealing import deal
from sheets_wordle.game.lesson.model import Board, Lesson, Refused
from sheets_wordle.game.messages import Message
from sheets_wordle.game.refusals import Fault, Refusal
from sheets_wordle.game.spelling import run_moves
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle import guessing, statistics
from sheets_wordle.game.wordle.hints import give_hint
from sheets_wordle.game.wordle.puzzle import Puzzle

_LONGEST_KEPT = 200  # characters of a refused guess


def guess(
    lesson: Lesson, child: int, text: str, context: Context, seen: str | None = None
) -> tuple[Lesson, Refusal | None]:
    """Play what was typed. If it did not count, the refusal says why."""
    board = lesson.boards[child]
    match board.game:
        case Puzzle() as puzzle:
            return _guess_word(lesson, board, puzzle, text, context)
        case Run() as run:
            return _spell_word(lesson, board, run, text, context, seen)
        case Paper() as paper if paper.playing:
            # Whoever has no rows to type in answers the questions in turn.
            return sittings.answer(lesson, child, len(paper.answers), text, context)
        case Paper():
            return lesson, Refusal(Fault.OVER, Message("over"))


def _guess_word(
    lesson: Lesson, board: Board, puzzle: Puzzle, text: str, context: Context
) -> tuple[Lesson, Refusal | None]:
    outcome = guessing.play(puzzle, text, context)
    if isinstance(outcome, Refusal):
        if outcome.doubted:
            board = replace(board, game=replace(puzzle, doubted=outcome.doubted))
        return _note_refusal(lesson, board, text, outcome, context), outcome
    totals = statistics.record(board.statistics, outcome, context.today)
    return lesson.with_boards([replace(board, game=outcome, statistics=totals)]), None


def _spell_word(
    lesson: Lesson, board: Board, run: Run, text: str, context: Context, seen: str | None
) -> tuple[Lesson, Refusal | None]:
    outcome = run_moves.attempt(run, board.id, text, seen, context)
    if isinstance(outcome, Refusal):
        return _note_refusal(lesson, board, text, outcome, context), outcome
    run, attempt = outcome
    if run.state is State.WON:
        board = replace(board, pictures=(*board.pictures, run.picture))
    lesson = lesson.with_game(board, run)
    return replace(lesson, attempts=(*lesson.attempts, attempt)), None


def _note_refusal(
    lesson: Lesson, board: Board, text: str, refusal: Refusal, context: Context
) -> Lesson:
    """Keep it for the teacher's report, and count it towards the child being stuck."""
    game = board.game
    if refusal.fault is not Fault.OVER and text and not refusal.is_withheld:
        refused = Refused(board.id, game.number, text[:_LONGEST_KEPT], refusal.fault, context.now)
        lesson = replace(lesson, refused=(*lesson.refused, refused))
    if game.playing:
        lesson = lesson.with_game(board, replace(game, misses=game.misses + 1))
    return lesson


def offers_help(lesson: Lesson, child: int) -> bool:
    """In a run a child must always have a way on, so there the Hints setting does not count."""
    board = lesson.boards[child]
    match board.game:
        case Puzzle():
            return board.game.playing and lesson.settings_for(board).hints
        case Run():
            return board.game.playing
        case Paper():
            return False


def hint(lesson: Lesson, child: int, context: Context, seen: str | None = None) -> Lesson:
    if not offers_help(lesson, child):
        return lesson
    board = lesson.boards[child]
    match board.game:
        case Puzzle() as puzzle:
            return lesson.with_game(board, give_hint(puzzle, context))
        case Run() as run:
            return lesson.with_game(board, run_moves.helped(run, seen, context))
        case Paper():
            return lesson


def cover(lesson: Lesson, child: int) -> Lesson:
    """Take away the word or result on show, once its `games.seconds_on_show` are up."""
    board = lesson.boards[child]
    return lesson.with_game(board, games.covered(board.game))


def pick(lesson: Lesson, child: int, category: str) -> Lesson:
    """Choose the category of the board's next games."""
    board = lesson.boards[child]
    if not (lesson.may_replay(board) and lesson.may_pick(board)):
        return lesson
    return lesson.with_boards([replace(board, pick=category)])


def play_again(lesson: Lesson, child: int, context: Context) -> Lesson:
    board = lesson.boards[child]
    if not lesson.may_replay(board):
        return lesson
    last = board.game
    is_told = isinstance(last, Puzzle) and not lesson.is_held(last)
    lesson = deal(lesson, [child], context)
    board = lesson.boards[child]
    game = board.game
    # She may have gone on before she saw the answer. A short list can deal the same word again.
    if is_told and isinstance(game, Puzzle) and game.answer.letters != last.answer.letters:
        return lesson.with_game(board, replace(game, last_answer=last.answer.text))
    return lesson
