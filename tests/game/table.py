"""Games with no spreadsheet, for the tests of the rules."""

import csv
from dataclasses import replace
from functools import cache
from random import Random

from hypothesis import strategies as st

from sheets_wordle.game import context
from sheets_wordle.game.clues import to_code
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.settings import Settings, change
from sheets_wordle.game.word_choice import choose
from sheets_wordle.game.wordle import guessing
from sheets_wordle.game.wordle.puzzle import Puzzle, new_puzzle
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.vocabulary import Vocabulary

GUESSING = [name for name, mode in MODES.items() if not mode.spelling]
ANIMALS = ("tiger", "zebra", "otter", "koala", "horse", "mouse", "sheep", "whale")
# So few letters that nearly every word repeats one, which is where Wordles go wrong.
WORDS = st.text("aehs", min_size=4, max_size=4)
SEEDS = st.integers(0, 1000)


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class Table:
    """One category and one set of rules. Any letters are a guess, unless `check` is given."""

    def __init__(self, words=ANIMALS, header="Animals", seed=0, **changes):
        self.settings = change(Settings(check="off"), changes)
        self.context = context.Context(_vocabulary(header, tuple(words)), Random(seed), 0)
        self.choice = choose(self.settings, self.context.vocabulary)
        self._words = {word.text: word for word in self.choice.words}

    def start(self, answer=None, clue=""):
        word = self._words[answer] if answer else self.choice.words[0]
        game = new_puzzle(1, word, self.choice, self.settings, self.context)
        return replace(game, answer=word._replace(clue=clue))

    def offer(self, game, guess):
        return guessing.play(game, guess, self.context)

    def play(self, game, *guesses):
        for guess in guesses:
            game = self.offer(game, guess)
            assert isinstance(game, Puzzle), f"{guess}: {game}"
        return game

    def play_on(self, game, guesses):
        """Pass over any that are refused, and any that would win."""
        for guess in guesses:
            outcome = self.offer(game, guess)
            game = outcome if isinstance(outcome, Puzzle) and outcome.playing else game
        return game


@cache
def _vocabulary(header, words):
    return Vocabulary(read_words([[header], *([word] for word in words)]))


def played(answer, *guesses, **changes):
    table = Table([answer], **changes)
    return table.play(table.start(), *guesses)


def shown(game):
    return [to_code(guess.shown) for guess in game.guesses]
