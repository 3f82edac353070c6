"""Other people's games, played through the rules."""

import os
from functools import cache

import pytest

from sheets_wordle.game.base import State
from sheets_wordle.game.clues import partition
from sheets_wordle.game.refusals import Fault, Refusal
from sheets_wordle.game.wordle import guessing
from sheets_wordle.words.vocabulary import Vocabulary
from tests.game.table import Table, read_csv, shown


@pytest.fixture
def answers(outside_data, monkeypatch):
    # The players were solvers, with no thought for a classroom.
    monkeypatch.setattr(Vocabulary, "is_blocked", lambda *_: False)

    # Thousands of games open alike, so each split of the same words is worked out only once.
    splits = {}

    def remembered(words, guess):
        key = guess, id(words) if isinstance(words, tuple) else tuple(map(id, words))
        if key not in splits:
            splits[key] = partition(words, guess)
        return splits[key]

    monkeypatch.setattr(guessing, "partition", remembered)
    return (outside_data / "answers.txt").read_text("utf-8").split()


@pytest.mark.parametrize(
    ("file", "mode", "illegal"),
    [
        ("games_normal.csv", "classic", 0),
        ("games_normal.csv", "hard", 1674),
        ("games_hard.csv", "hard", 0),
        ("games_hard.csv", "ultra", 23),
    ],
)
def test_an_optimal_game_for_every_answer(outside_data, answers, file, mode, illegal):
    table, refused = Table(answers, mode=mode, tries=7), 0
    rows = read_csv(outside_data / file)
    for row in rows:
        game = table.start(row["answer"])
        for guess in row["guesses"].split():
            game = table.offer(game, guess)
            if isinstance(game, Refusal):
                assert game.fault is Fault.FORBIDDEN
                refused += 1
                break
        else:
            assert (game.state, shown(game)) == (State.WON, row["patterns"].split())
    assert (len(rows), refused) == (2315, illegal)


def test_the_four_guess_wins_at_absurdle(outside_data, answers):
    """Each opening, answer and sequence of clues once. EVERY_ABSURDLE_WIN=1 plays every game."""
    table = Table(answers, mode="absurdle")
    rows = read_csv(outside_data / "games_absurdle.csv")
    assert len(rows) == 9387
    if "EVERY_ABSURDLE_WIN" not in os.environ:
        examples = {}
        for row in rows:
            opening, *_, answer = row["guesses"].split()
            for trait in ("opening", opening), ("answer", answer), ("clues", row["patterns"]):
                examples.setdefault(trait, row)
        rows = examples.values()

    @cache
    def after(*guesses):
        return table.play(after(*guesses[:-1]), guesses[-1]) if guesses else table.start()

    for row in rows:
        game = after(*row["guesses"].split())
        assert (game.state, shown(game)) == (State.WON, row["patterns"].split())
