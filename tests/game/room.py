"""A class with no spreadsheet. Each thing that is done ends as a pass would, with `advance`."""

from datetime import UTC, datetime
from functools import cache
from itertools import zip_longest
from random import Random

from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import (
    PLAY,
    Lesson,
    Player,
    player_moves,
    roster,
    teacher_moves,
    timekeeping,
)
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.vocabulary import Vocabulary

ANIMALS = ("tiger", "zebra", "otter", "koala", "horse", "mouse", "sheep", "whale", "camel", "llama")
FRUIT = ("lemon", "mango", "melon", "peach")
HOUR, DAY = 3600, 86_400
MIDNIGHT = datetime(2027, 3, 2, tzinfo=UTC).timestamp()


@cache
def _vocabulary(columns):
    return Vocabulary(read_words([list(row) for row in zip_longest(*columns, fillvalue="")]))


def players(*rows):
    return [Player(row) if isinstance(row, str) else row for row in rows]


def child(name, *emails, **options):
    return Player(name, tuple(f"{each}@example.com" for each in emails), options)


class Room:
    """It begins at nine on the morning before MIDNIGHT. Any letters are a guess."""

    def __init__(self, *rows, words=ANIMALS, seed=0, word=None, **changes):
        self.lesson, self.rng, self.now = Lesson(), Random(seed), MIDNIGHT - 15 * HOUR
        self.set_lists(Animals=words, Fruit=FRUIT)
        self.roster = players(*rows)
        self.sync(word, check="off", **changes)

    def set_lists(self, **lists):
        self.vocabulary = _vocabulary(tuple((name, *words) for name, words in lists.items()))

    @property
    def context(self):
        today = datetime.fromtimestamp(self.now, UTC).date().isoformat()
        return Context(self.vocabulary, self.rng, self.now, today)

    def take(self, lesson):
        self.lesson = timekeeping.advance(lesson, self.context)

    def wait(self, seconds):
        self.now += seconds
        self.take(self.lesson)

    def go_to(self, moment):
        self.wait(moment - self.now)

    def sync(self, word=None, **changes):
        lesson, ended = teacher_moves.new_games(
            self.lesson, self.roster, changes, word, self.context
        )
        self.take(lesson)
        return ended

    def enrol(self, *rows, wait=0):
        self.roster = players(*rows)
        self.take(roster.admit(self.lesson, self.roster, self.context))
        self.wait(wait)

    def configure(self, **changes):
        self.take(teacher_moves.configure(self.lesson, changes))

    def reveal(self):
        self.take(teacher_moves.reveal(self.lesson, self.context))

    def __getitem__(self, label):
        """None is Play."""
        return next(board for board in self.lesson.boards.values() if board.label == label)

    def answer(self, label):
        return self[label].game.answer.text

    def is_held(self, label):
        return self.lesson.is_held(self[label].game)

    def guess(self, label, *texts):
        for text in texts:
            self.take(player_moves.guess(self.lesson, self[label].id, text, self.context)[0])

    def win(self, *labels):
        for label in labels:
            self.guess(label, self.answer(label))

    def again(self, label):
        """Whether that began a game."""
        number = self[label].game.number
        self.take(player_moves.play_again(self.lesson, self[label].id, self.context))
        return self[label].game.number != number

    @property
    def labels(self):
        return [board.label for board in self.lesson.active_boards() if board.id != PLAY]

    @property
    def waited_for(self):
        return [board.label for board in self.lesson.waited_for()]
