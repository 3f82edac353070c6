"""One word on many boards: opening a round, and deciding when its word may be shown.

A round is secret from the moment that it opens. Once it is released it is never secret again,
and no board goes on playing it.
"""

from collections.abc import Iterable
from dataclasses import replace

from sheets_wordle.game import games
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson.model import PLAY, Board, Lesson, Round
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.word_choice import Choice, choose_nearest
from sheets_wordle.game.wordle import deck
from sheets_wordle.game.wordle.puzzle import puzzles_among
from sheets_wordle.words.categories import Word


def any_length(settings: Settings) -> Settings:
    """A given word is its own length, whatever the settings would allow."""
    return replace(settings, length=None, junior=settings.junior and not settings.category)


def open_round(lesson: Lesson, context: Context, answer: Word | None = None) -> Lesson:
    """Make a word the class's: the teacher's answer, or else one that is drawn."""
    settings = lesson.settings
    choice = choose_nearest(any_length(settings) if answer else settings, context.vocabulary)
    answer = answer or _draw(lesson, choice, context)
    number = lesson.counter + 1
    named = replace(settings, category=choice.category.name)
    opened = Round(number, named, answer, listed=answer in choice.words)
    editions = lesson.editions
    if settings.daily:
        editions += 1
        opened = replace(opened, day=context.today, edition=editions)
    last_daily = lesson.daily
    late_daily = lesson.last_daily
    if last_daily and last_daily.day == context.today:
        # A second word on one day does not make the first one yesterday's.
        last_daily = lesson.last_daily
        late_daily = lesson.late_daily
    elif late_daily and late_daily.number not in lesson.secret_rounds:
        late_daily = None  # it has been told already
    return replace(
        lesson,
        round=opened,
        last_daily=last_daily,
        late_daily=late_daily,
        secret_rounds=lesson.secret_rounds | {number},
        counter=number,
        editions=editions,
    )


def _draw(lesson: Lesson, choice: Choice, context: Context) -> Word:
    """A word for the class that is neither its last one nor in play on any board."""
    puzzles = puzzles_among(board.game for board in lesson.active_boards())
    barred = {puzzle.answer.letters for puzzle in puzzles if puzzle.playing}
    if lesson.round:
        barred.add(lesson.round.answer.letters)
    sharers = [board for board in lesson.pupils() if not board.game.personal]
    decks = (board.deck for board in sharers or lesson.active_boards())
    return deck.draw_shared(choice, decks, barred, context.rng)


def end_games(lesson: Lesson, boards: Iterable[Board], context: Context) -> Lesson:
    """End those boards' open games, as neither won nor lost."""
    return lesson.with_boards(
        replace(board, game=games.cut_short(board.game, context.vocabulary))
        for board in boards
        if board.game.playing
    )


def end_all(lesson: Lesson, context: Context) -> Lesson:
    """End every open game, which leaves nobody to keep a word from."""
    lesson = end_games(lesson, lesson.boards.values(), context)
    return replace(lesson, secret_rounds=frozenset()) if lesson.secret_rounds else lesson


def release(lesson: Lesson, context: Context) -> Lesson:
    """Let the boards show each word that no pupil is waited for on any longer."""
    if not lesson.secret_rounds:
        return lesson
    awaited = {number for board in lesson.pupils() for number in lesson.awaited_rounds(board)}
    play = lesson.boards[PLAY].game
    if play.playing and lesson.last_daily and play.round == lesson.last_daily.number:
        awaited.add(play.round)  # Play may finish yesterday's game too
    # A word in use that no board would show stays secret, so that a latecomer can still have it.
    in_use = {play.round, lesson.round.number if lesson.round else 0}
    showing = {board.game.round for board in lesson.active_boards() if not board.game.playing}
    released = lesson.secret_rounds - awaited - (in_use - showing)
    if not released:
        return lesson
    lesson = replace(lesson, secret_rounds=lesson.secret_rounds - released)
    if play.round in released:
        # Nobody waits for Play, and it must not go on with a word that is now on show.
        lesson = end_games(lesson, [lesson.boards[PLAY]], context)
    return lesson
