"""The kinds of game, and the questions that each kind answers in its own way.

A kind is a frozen dataclass that extends `BaseGame`, with its own moves and view. To add one, add
it to `Game`. mypy then names each `match` that lacks it. They are here, in `lesson.player_moves`,
in `tabs.board` and `tabs.board_layout` for drawing, in `store.lessons`, and in `results.status`.
`lesson.dealing.deal` decides when it is dealt.
"""

from dataclasses import replace

from sheets_wordle.game import refusals
from sheets_wordle.game.base import State
from sheets_wordle.game.messages import among_friends, say
from sheets_wordle.game.spelling import run_moves
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import AfterPuzzle, Run
from sheets_wordle.game.wordle import guessing
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.words.vocabulary import Vocabulary

Game = Puzzle | Run | Paper

_QUESTION_MARKS = "?¿？؟"


def asks_for_hint(text: str) -> bool:
    """Whether the text is only question marks, from whichever keyboard."""
    signs = text.strip()
    return bool(signs) and not signs.strip(_QUESTION_MARKS)


def as_homework(game: Game) -> AfterPuzzle | None:
    """What the game stands in for, if it is practice that a child chose during Wordle."""
    return game.after_puzzle if isinstance(game, Run) else None


def is_finished(game: Game) -> bool:
    """Whether the class's game was played to its end. Homework makes no difference to that."""
    if before := as_homework(game):
        return before.was_finished
    return game.state in (State.WON, State.LOST)


def is_blocked(game: Game, text: str, vocabulary: Vocabulary) -> bool:
    match game:
        case Puzzle():
            return refusals.is_blocked(text, game.answer, game.alphabet, vocabulary)
        case Run():
            return run_moves.screened(game, text, vocabulary) is None
        case Paper():
            return vocabulary.is_blocked(text, game.alphabet.language)


def cut_short(game: Game, vocabulary: Vocabulary) -> Game:
    """End an open game as neither won nor lost."""
    match game:
        case Puzzle():
            return guessing.end(game, State.UNFINISHED, vocabulary)
        case Run() | Paper():
            return replace(game, state=State.UNFINISHED)


def phase(game: Game, halted: bool = False) -> str:
    """A name for what an open game's board shows. It is empty if no rule depends on that."""
    match game:
        case Puzzle() | Paper():
            return ""
        case Run():
            return run_moves.phase(game, halted)


def seconds_on_show(game: Game) -> float | None:
    """How long the board's word or result stays in sight, if it is to go by itself."""
    match game:
        case Puzzle():
            return None
        case Run():
            return run_moves.seconds_on_show(game)
        case Paper():
            return run_moves.RESULT_SECONDS if game.score else None


def covered(game: Game) -> Game:
    """The game once its `seconds_on_show` are up."""
    match game:
        case Puzzle():
            return game
        case Run():
            return run_moves.covered(game)
        case Paper():
            return without_result(game)


def without_result(game: Game) -> Game:
    """The game without any result that classmates should see only for a while."""
    match game:
        case Puzzle():
            return game
        case Run():
            return run_moves.without_result(game)
        case Paper():
            return replace(game, score=None)


def title(
    game: Game, name: str | None, topic: str | None, language: str, is_friends: bool = False
) -> str:
    """Whose board it is, and what the words are about if that may be told."""
    if not game.listed:
        topic = say(among_friends("teachers_word") if is_friends else "teachers_word", language)
    return " · ".join(filter(None, (name or _activity(game, language), topic)))


def _activity(game: Game, language: str) -> str:
    match game:
        case Puzzle():
            return "Wordle"
        case Run():
            return say("spelling", language)
        case Paper():
            return say("test", language)


def progress(game: Game) -> str:
    """How far the game has got, for the log. It names no word."""
    match game:
        case Puzzle(state=State.WON):
            return f"won in {len(game.guesses)}"
        case Puzzle(state=State.LOST):
            return "out of tries"
        case Puzzle():
            return f"guess {len(game.guesses)} of {game.tries}"
        case Run():
            return f"attempt {len(game.tried)}, with {game.done} of {game.of} words done"
        case Paper():
            return f"{game.answered} of {game.of} answers in"
