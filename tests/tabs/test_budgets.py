"""How many requests each change takes inside a batch, counting the stamp."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from sheets_wordle.game.messages import message
from sheets_wordle.local.server import LocalServer
from sheets_wordle.tabs import board, overview, teacher
from tests.game.table import GUESSING
from tests.support.easel import Easel, requests_for
from tests.tabs.views import CLUE, TEACHER, WRONG, board_view, class_view

LOOKS = [{}, {"marks": True, "sentence": True, "hinted": 3, "clue": CLUE}]


def cost(old, new, **how):
    return len(requests_for(old, new, **how))


def stages(mode, looks):
    """A board before the first guess and after each one, up to a win."""
    guesses = (*WRONG[:5], "tiger")
    return [board_view(*guesses[:n], words=["tiger"], mode=mode, **looks) for n in range(7)]


@pytest.mark.parametrize("looks", LOOKS, ids=["plain", "helped"])
@pytest.mark.parametrize("mode", ["classic", "pfeffel", "fibble", "absurdle", "bulls"])
def test_a_board(mode, looks):
    pictures = [board.draw(shown) for shown in stages(mode, looks)]
    following = [
        board.draw(board_view(words=[w], mode=mode, **looks)) for w in ("ox", "chimpanzee")
    ]
    for picture in pictures:
        assert cost(None, picture, blank=True) <= 23
        assert cost(None, picture) <= 30
        assert max(cost(picture, new, fresh=True) for new in following) <= 11
    for old, new in pairwise(pictures[:-1]):
        # The sentence for a screen reader makes the panel's row grow.
        assert cost(old, new) <= 5 + (old.frame.heights != new.frame.heights)
    # The end of a game also brings the controls, and the results with the room for them.
    assert cost(*pictures[-2:]) <= 11


def test_any_guess_takes_five_requests_at_most_and_a_refusal_three():
    rng, shown = Random(1), board_view()
    empty = board.draw(shown)
    for _ in range(100):
        guess = "".join(rng.choices("qpzmalwxnok", k=5))
        assert cost(empty, board.draw(board_view(guess))) <= 5
    refused = shown._replace(remark=message("unknown", word="x"))
    assert cost(empty, board.draw(refused)) == 2


@pytest.mark.parametrize("mode", ["classic", "absurdle"])
@pytest.mark.parametrize("words", [["tiger"], ["ox", "tiger", "chimpanzee"]])
def test_class_with_31_boards(words, mode):
    def games(guesses, words=words):
        answers = [words[n % len(words)] for n in range(31)]
        return [
            board_view(*(x * len(w) for x in "qwzjvy"[: guesses(n)]), words=[w], mode=mode).game
            for n, w in enumerate(answers)
        ]

    def draw(games):
        return overview.draw(class_view(games))

    played = draw(games(lambda n: n % 7))
    assert cost(None, played, blank=True) <= 35
    assert cost(None, played) <= 45
    for following in (words[::-1], ["elephant"]):
        assert cost(played, draw(games(lambda n: 0, following))) <= 23
    # One for the guess, and one for the stamp that all the guesses of a pass share.
    assert cost(draw(games(lambda n: 0)), draw(games(lambda n: n == 17))) == 2


def test_the_largest_class_is_sent_in_requests_of_under_100_kb():
    letters = "bcdefghijklmnopqrstuvwxyz"
    game = board_view(*(x * 20 for x in letters), words=["ab" * 10], tries=26).game
    picture = overview.draw(class_view([game] * 100, marks=True))
    sizes = [len(json.dumps(request)) for request in requests_for(None, picture)]
    assert max(sizes) < 100_000 < sum(sizes) / 10


@pytest.mark.parametrize("tries", [1, 26])
@pytest.mark.parametrize("length", [1, 20])
def test_the_smallest_and_largest_boards_can_be_painted_over_each_other(length, tries):
    guesses = [x * length for x in "bcdefghijklmnopqrstuvwxyz"[: tries - 1]]
    rules = {"mode": "pfeffel", "tries": tries, "sentence": True, "marks": True, "language": "es"}
    shown = board_view(*guesses, words=["a" * length], hinted=1, clue="grr " * 12_500, **rules)
    usual, picture = board.draw(board_view("tiger")), board.draw(shown)
    with LocalServer() as server:
        easel = Easel(server)
        tab = easel.add(usual)
        easel.change(tab, usual, picture, fresh=True)
        assert f"Intento {tries} de {tries}." in easel.values(tab)[1][0]
        easel.change(tab, picture, usual, fresh=True)
        assert easel.values(tab) == easel.values(easel.add(usual))
    assert max(len(json.dumps(request)) for request in requests_for(None, picture)) < 100_000


def test_teacher():
    picture = teacher.draw(TEACHER._replace(notices=("é" * 40_000,)))
    assert cost(None, picture, blank=True) <= 40
    assert cost(None, picture) <= 45
    assert max(len(json.dumps(request)) for request in requests_for(None, picture)) < 100_000
    for mode in (*GUESSING, "spell"):
        chosen = TEACHER._replace(settings=replace(TEACHER.settings, mode=mode))
        assert cost(teacher.draw(TEACHER), teacher.draw(chosen)) <= 3
