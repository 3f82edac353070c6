"""Filling a store with a year of records, far faster than anyone could play them."""

import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from random import Random

from benchmarks import wordlists
from benchmarks.room import Room
from benchmarks.wordlists import five_letters
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Lesson, player_moves, sittings, teacher_moves
from sheets_wordle.game.lesson.model import Replaced
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.store import classes, lessons, lists
from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists import editing
from sheets_wordle.words.vocabulary import Vocabulary

WEEKS = 40
WORDLE_LIST = wordlists.CATEGORY
_DAY = 24 * 3600
_WORDS_A_WEEK = 10
_GAMES_A_WEEK = 5  # for each board, in a class that mostly spells
_MISSPELT = 0.25  # of first tries


def add_games(room: Room, count: int, weeks: int) -> None:
    """Play a few games on each board by the rules, and save copies of them across the weeks."""
    now = time.time()
    with Store(room.home) as store:
        class_id, saved, vocabulary = _open(store, room)
        lesson = _play_wordle(saved, Context(vocabulary, Random(0), now))
        copies = count // len(lesson.replaced)
        games = []
        refusals = []
        for copy in range(copies):
            then = now - weeks * 7 * _DAY * copy / copies
            shift = lesson.counter * copy
            games += (
                Replaced(child, replace(game, number=game.number + shift, moved_at=then))
                for child, game in lesson.replaced
            )
            refusals += (each._replace(game=each.game + shift, at=then) for each in lesson.refused)
        counter = lesson.counter * copies
        aged = replace(lesson, counter=counter, replaced=tuple(games), refused=tuple(refusals))
        with store.transaction():
            lessons.save(store, class_id, saved, aged)
        if (stored := sum(lessons.count_games(store, class_id).values())) < count:
            raise RuntimeError(f"Only {stored:,} games were stored.")


def add_a_class_year(room: Room, weeks: int) -> None:
    """The class gets a teacher's file. Each week has its own list, a dictation and some Wordle."""
    words = five_letters()
    weekly = {
        f"Week {week + 1}": words[week * _WORDS_A_WEEK : (week + 1) * _WORDS_A_WEEK]
        for week in range(weeks)
    }
    room.list_words({WORDLE_LIST: words, **wordlists.spellings(), **weekly})
    room.move_lists()
    add_games(room, room.boards * _GAMES_A_WEEK * weeks, weeks)

    monday = time.time() - weeks * 7 * _DAY
    with Store(room.home) as store, store.transaction():
        class_id, lesson, vocabulary = _open(store, room)
        for week, (name, listed) in enumerate(weekly.items()):
            context = Context(vocabulary, Random(week), monday + week * 7 * _DAY)
            after = _spell_for_a_week(lesson, name, listed, context)
            lesson = lessons.save(store, class_id, lesson, after)


def _open(store: Store, room: Room) -> tuple[str, Lesson, Vocabulary]:
    class_ = classes.at(store, room.id)
    bank = editing.bank_of(lists.edition(store, class_.words_key))
    return class_.id, lessons.load(store, class_.id), Vocabulary(bank, (), (), room.home)


def _play_wordle(lesson: Lesson, context: Context) -> Lesson:
    """Five games a board, each with one misspelling, and most of them won."""
    rng = context.rng
    for child in list(lesson.boards) * _GAMES_A_WEEK:
        answer = lesson.boards[child].game.answer.text
        guesses = rng.sample(five_letters(), rng.randint(1, 6))
        for word in (guesses[0][:4], *guesses, answer):
            if lesson.boards[child].game.playing:
                lesson, _ = player_moves.guess(lesson, child, word, context)
        lesson = player_moves.play_again(lesson, child, context)
    return lesson


def _spell_for_a_week(lesson: Lesson, name: str, words: list[str], monday: Context) -> Lesson:
    """Four days of practice, whose attempts are made up, and a dictation by the rules."""
    practice = {"mode": "spell", "category": name}
    for day in range(4):
        context = _days_later(monday, day)
        lesson, _ = teacher_moves.new_games(lesson, None, practice, None, context)
        attempts = _attempts(lesson, name, words, context)
        lesson = replace(lesson, attempts=(*lesson.attempts, *attempts))

    friday = _days_later(monday, 4)
    lesson, _ = teacher_moves.new_games(lesson, None, {"dictation": True}, None, friday)
    for board in lesson.pupils():
        for row, word in enumerate(words):
            lesson, _ = sittings.answer(lesson, board.id, row, _tries(word, friday.rng)[0], friday)
    return teacher_moves.reveal(lesson, friday)


def _days_later(context: Context, days: int) -> Context:
    now = context.now + days * _DAY
    return replace(context, now=now, today=date.fromtimestamp(now).isoformat())


def _tries(word: str, rng: Random) -> list[str]:
    return [word[1:], word] if rng.random() < _MISSPELT else [word]


def _attempts(lesson: Lesson, name: str, words: list[str], context: Context) -> Iterator[Attempt]:
    for board in lesson.pupils():
        for word in words:
            for number, text in enumerate(_tries(word, context.rng), start=1):
                yield Attempt(
                    child=board.id,
                    game=board.game.number,
                    at=context.now,
                    day=context.today,
                    language="en",
                    category=name,
                    word=word,
                    text=text,
                    is_right=text == word,
                    number=number,
                    aid=Aid.NONE,
                    dictation=False,
                    form=word,
                    forms=(word,),
                )
