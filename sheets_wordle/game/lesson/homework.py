"""The week's practice, which stays on offer while the class plays Wordle.

The lesson records the settings of its latest spelling list in `practice`. Under a later Wordle, a
child who is not in the middle of a puzzle may type one word to be dealt a run from them. That run
is *homework*: it is hers alone, and the class is still playing Wordle. So it remembers, in
`after_puzzle`, which word she has already had, and the class's own tabs leave it out.
"""

import unicodedata
from dataclasses import replace

from sheets_wordle.game import games
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import dealing, rounds
from sheets_wordle.game.lesson.model import PLAY, Board, Lesson
from sheets_wordle.game.messages import say
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.spelling.run import AfterPuzzle, Run
from sheets_wordle.game.word_choice import choose_nearest
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.words.vocabulary import Vocabulary

# A puzzle that has been left for so long is from a lesson that is over.
SECONDS_AWAY = 3600


def recorded(lesson: Lesson, vocabulary: Vocabulary) -> Lesson:
    """Make the class's present spelling settings the week's practice."""
    return replace(lesson, practice=_as_practice(lesson.settings, vocabulary))


def follow(lesson: Lesson, vocabulary: Vocabulary) -> Lesson:
    """Keep the record true when its list is renamed, or is changed without New game.

    A list that has only been chosen may be meant for the Wordle that she is about to choose too.
    So it counts once most of the class has been dealt it.
    """
    practice = lesson.practice
    category = vocabulary.find(practice.category) if practice else None
    if practice and category and category.name != practice.category:
        return replace(lesson, practice=replace(practice, category=category.name))
    if not lesson.settings.spelling:
        return lesson
    chosen = _as_practice(lesson.settings, vocabulary)
    if practice and practice.category == chosen.category:
        return lesson
    # A group's list has the name of the class's, and then the group's.
    dealt = sum(
        run.category == chosen.category or (run.private and chosen.category in run.category)
        for run in lesson.runs()
    )
    if 2 * dealt > len(lesson.counted_boards()):
        return replace(lesson, practice=chosen)
    return lesson


def _as_practice(settings: Settings, vocabulary: Vocabulary) -> Settings:
    name = choose_nearest(settings, vocabulary).category.name
    return replace(settings, category=name, dictation=False, written=False)


def list_on_offer(lesson: Lesson, vocabulary: Vocabulary) -> str | None:
    """The name of the list that is kept for practice, while the class is set to Wordle."""
    settings = lesson.settings
    if lesson.practice is None or settings.spelling or not settings.keep_practice:
        return None
    category = vocabulary.find(lesson.practice.category)
    return category.name if category else None


def is_offered(lesson: Lesson, board: Board, vocabulary: Vocabulary, now: float) -> bool:
    if not list_on_offer(lesson, vocabulary) or lesson.test or lesson.paused:
        return False
    if board.id == PLAY and lesson.pupils():
        return False
    game = board.game
    if not game.playing:
        return True
    if not isinstance(game, Puzzle):
        return False
    # With Daily, a child who comes back finds a new puzzle waiting.
    is_waiting = bool(game.day) and not game.begun
    return is_waiting or now - game.moved_at > SECONDS_AWAY


def is_asked_for(text: str, language: str) -> bool:
    """It is the word that a board names, with or without its accents, or another spelling of it."""
    return _plain(text) in map(_plain, say("practise_words", language).split())


def takes(lesson: Lesson, child: int, text: str, context: Context) -> bool:
    """Whether this text on her board asks for practice that is on offer. A right guess is not."""
    board = lesson.boards[child]
    game = board.game
    if not is_asked_for(text, lesson.settings.language):
        return False
    if isinstance(game, Puzzle) and game.playing and _plain(text) == _plain(game.answer.text):
        return False
    return is_offered(lesson, board, context.vocabulary, context.now)


def begin(lesson: Lesson, child: int, context: Context) -> Lesson:
    """Deal her a run, ending any open puzzle.

    The run takes no notice of which words are secret in Wordle. Among the others such a word tells
    nothing, but if it were left out of a list that she knows, she would have the answer.
    """
    assert lesson.practice
    board = lesson.boards[child]
    run = dealing.run_from(lesson.practice, lesson, board, context)
    # `personal` says whether she shares the class's Wordle word, which her spelling list does not.
    run = replace(run, after_puzzle=_after(board), personal=board.game.personal)
    lesson = rounds.end_games(lesson, [board], context)
    return dealing.put(lesson, lesson.boards[child], run)


def _after(board: Board) -> AfterPuzzle:
    game = board.game
    if isinstance(game, Run) and game.after_puzzle:
        return game.after_puzzle
    if isinstance(game, Puzzle) and game.playing and not game.begun:
        return AfterPuzzle()  # she has seen nothing of its word, so she may still have it
    return AfterPuzzle(game.number, game.round, games.is_finished(game))


def _plain(text: str) -> str:
    """Only its letters, with no capitals or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
