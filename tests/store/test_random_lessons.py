"""Random lessons, with roster edits, shared rounds and a wandering clock, saved at every step.

The class has real children, whom only the test knows apart. A board must stay with its child.
"""

from dataclasses import dataclass, replace
from random import Random

import pytest

from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import PLAY, Lesson, Player, roster, timekeeping
from sheets_wordle.store import lessons
from tests.game.room import ANIMALS, DAY, HOUR, Room

NAMES = ("Sam", "Sam", "Ana", "Anna", "Wei", "Priya")


@dataclass
class Child:
    player: Player
    present: bool = True
    board: int | None = None
    wins: int = 0


class Model:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.room = Room(words=ANIMALS[: rng.choice((1, 2, 4, 10))], seed=seed)
        self.children, self.shown, self.born = [], set(), 0

    def read_roster(self):
        present = [each for each in self.children if each.present]
        self.rng.shuffle(present)
        self.room.enrol(*(each.player for each in present))
        boards = {board.player.emails: board for board in self.room.lesson.pupils()}
        for each in present:
            board = boards[each.player.emails]
            assert board.player == each.player and each.board in (None, board.id)
            each.board = board.id

    def arrive(self):
        # Within the minute, a leaver's name with a new address would be a corrected address.
        self.room.wait(60)
        self.check()
        self.born += 1
        options = self.rng.choice(({}, {}, {}, {"category": "Fruit"}, {"category": "Frut"}))
        self.children.append(Child(Player(self.rng.choice(NAMES), (f"{self.born}@a.b",), options)))
        self.read_roster()

    def edit(self):
        if not self.children:
            return
        each = self.rng.choice(self.children)
        if self.rng.random() < 0.3:
            each.player = replace(each.player, name=self.rng.choice(NAMES))
        else:
            each.present = not each.present
        self.read_roster()

    def forget(self):
        for each in [each for each in self.children if not each.present][:1]:
            self.children.remove(each)
            self.room.take(roster.forget(self.room.lesson, each.board))

    def play(self):
        board = self.rng.choice(self.room.lesson.active_boards())
        if not board.game.playing:
            self.room.again(board.label)
        elif self.rng.random() < 0.3:
            self.room.guess(board.label, self.rng.choice(("crane", "slate", "cat")))
        else:
            self.room.win(board.label)
            for each in self.children:
                each.wins += each.board == board.id

    def sync(self):
        way = self.rng.choice(("own", "same_word", "daily", "word"))
        word = self.rng.choice(("otter", "eagle")) if way == "word" else None
        self.room.sync(word, same_word=way == "same_word", daily=way == "daily")

    def tick(self):
        self.room.configure(**{self.rng.choice(("daily", "same_word")): self.rng.random() < 0.5})

    def restart(self):
        id_ = self.rng.choice(self.room.lesson.active_boards()).id
        self.room.take(roster.restart(self.room.lesson, id_, self.room.context))

    def wait(self):
        midnight = DAY - self.room.now % DAY
        self.room.wait(self.rng.choice((30, 60, HOUR, midnight, midnight, DAY, -DAY)))

    def step(self):
        acts = (self.arrive, self.edit, self.forget, self.play, self.sync, self.tick, self.wait)
        acts += (self.restart, self.room.reveal)
        self.rng.choices(acts, (2, 4, 1, 24, 3, 1, 5, 1, 0.5))[0]()
        self.check()

    def check(self):
        lesson = self.room.lesson
        boards = lesson.active_boards()
        games = [board.game for board in boards]
        assert boards[0].id == PLAY
        assert len({board.label for board in lesson.boards.values()}) == len(lesson.boards)
        assert len(lesson.boards) == len(self.children) + 1
        assert all(lesson.boards[c.board].statistics.won == c.wins for c in self.children)
        assert timekeeping.advance(lesson, self.room.context) is lesson

        # Nobody plays a shared word that a board has shown, or that every board is telling.
        self.shown |= {g.round for g in games if g.round and not (g.playing or lesson.is_held(g))}
        self.shown |= {lesson.last_daily.number} if lesson.yesterday else set()
        assert not any(game.round in self.shown for game in games if game.playing)
        assert not self.shown & lesson.secret_rounds

        # A word is held only for the sake of someone who can still play it.
        if any(map(lesson.is_held, games)):
            assert lesson.waited_for() or (games[0].playing and lesson.is_before_today(boards[0]))
        assert all(b.game.playing or lesson.may_replay(b) for b in lesson.waited_for())
        done, of = lesson.progress()
        assert done + len(lesson.waited_for()) <= of
        if lesson.daily:
            assert lesson.daily.day == self.room.context.today


@pytest.mark.parametrize("seed", range(25))
def test_a_random_lesson(seed, store):
    model, saved = Model(seed), Lesson()
    with store.transaction():
        for _ in range(120):
            model.step()
            saved = model.room.lesson = lessons.save(store, "s", saved, model.room.lesson)
            assert lessons.load(store, "s") == saved
        wins = store.query("SELECT child FROM games WHERE state = ?", State.WON)
    assert all(wins.count((each.board,)) == each.wins for each in model.children)
    assert wins
