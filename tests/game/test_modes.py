import re
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets_wordle.game import messages
from sheets_wordle.game.base import State
from sheets_wordle.game.clues import score, to_code
from sheets_wordle.game.games import Game
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.wordle import guessing, view
from tests.game.table import SEEDS, WORDS, Table, played, read_csv, shown

DOCS = Path(__file__).parents[2] / "docs"
EVERY_WORD = list(product("aehs", repeat=4))
HIDING = [name for name, mode in MODES.items() if not mode.candid]


def lies(game):
    return [
        sum(a != b for a, b in zip(g.shown, score(g.letters, game.answer.letters), strict=True))
        for g in game.guesses
    ]


@pytest.mark.parametrize(
    "case", read_csv(Path(__file__).parent / "hard.csv"), ids=lambda case: case["point"]
)
def test_hard_and_ultra_cases(case):
    table = Table([case["answer"]], mode=case["mode"])
    outcome = table.offer(table.play(table.start(), *case["so_far"].split()), case["next"])
    assert isinstance(outcome, Game) == (case["allowed"] == "yes")


@pytest.mark.parametrize(
    ("mode", "answer", "first", "second", "reason"),
    [
        ("hard", "greed", "alley", "daunt", ": letter 4 must be E"),
        ("hard", "radar", "dwell", "crane", " must have D"),
        ("hard", "knoll", "alley", "slows", " must have L 2 times"),
        ("ultra", "radar", "dwell", "drain", ": letter 1 is not D"),
        ("ultra", "radar", "dwell", "bread", ": there is no E in the word"),
        ("ultra", "abide", "speed", "edged", ": the word has only 1 E"),
    ],
)
def test_a_refusal_names_the_clue_that_was_broken(mode, answer, first, second, reason):
    table = Table([answer], mode=mode)
    refusal = table.offer(table.play(table.start(), first), second)
    assert refusal.fault is Fault.FORBIDDEN
    assert messages.text(refusal.reason) == f"“{second}”{reason}."


@given(WORDS, st.lists(WORDS, min_size=1, max_size=3))
def test_ultra_refuses_exactly_the_guesses_that_could_not_be_the_answer(answer, guesses):
    table = Table([answer])
    history = table.play_on(table.start(), guesses).guesses
    for word in EVERY_WORD:
        fits = all(score(past.letters, word) == past.shown for past in history)
        assert (MODES["ultra"].forbid(history, word, str.upper) is None) == fits
        assert not fits or MODES["hard"].forbid(history, word, str.upper) is None


@pytest.mark.parametrize(("mode", "count"), [("pfeffel", 4), ("fibble", 1), ("classic", 0)])
@given(WORDS, st.lists(WORDS, max_size=5), SEEDS)
def test_how_many_tiles_lie_in_each_row(mode, count, answer, guesses, seed):
    table = Table([answer], mode=mode, seed=seed)
    game = table.play_on(table.start(), guesses)
    assert lies(game) == [count] * len(game.guesses)


@pytest.mark.parametrize("mode", ["pfeffel", "fibble"])
def test_any_tile_may_show_either_false_colour(mode):
    table = Table(["otter"], mode=mode)
    rows = [shown(table.play(table.start(), "route"))[0] for _ in range(200)]
    seen = Counter((place, code) for row in rows for place, code in enumerate(row))
    truth = set(enumerate("YYBYY"))
    assert seen.keys() | truth == set(product(range(5), "BYG"))


def test_only_the_real_word_wins_whatever_the_colours_say():
    table = Table(["ox"], mode="pfeffel")
    games = [table.play(table.start(), "hi") for _ in range(40)]
    assert ["GG"] in map(shown, games)
    assert all(game.playing for game in games)
    assert table.play(table.start(), "ox").state is State.WON


def test_fibbles_winning_row_is_true():
    assert lies(played("otter", "water", "otter", mode="fibble")) == [1, 0]


@pytest.mark.parametrize(
    ("words", "guess", "clues"),
    [
        (["ab", "xb", "yb", "xy"], "ab", "BG"),  # the largest group, though it has a green
        (["xb", "xa"], "ab", "YB"),  # then the fewest greens
        (["bcx", "xax"], "abc", "YBB"),  # then the fewest yellows
        (["ax", "xb"], "ab", "BG"),  # then the first pattern
    ],
)
def test_absurdle_keeps_the_largest_group_and_breaks_ties_in_order(words, guess, clues):
    table = Table(words, mode="absurdle")
    for word in words:
        assert shown(table.play(table.start(word), guess)) == [clues]


@given(st.lists(WORDS, min_size=1, max_size=30), st.lists(WORDS, max_size=5), SEEDS)
def test_absurdles_clues_all_stay_true(words, guesses, seed):
    table = Table(words, mode="absurdle", seed=seed)
    game = table.play_on(table.start(), guesses)
    assert not any(lies(game))
    assert game.answer.text in words


def test_absurdle_keeps_to_one_length_and_is_won_when_cornered():
    table = Table(["cat", "dog", "horse"], mode="absurdle")
    game = table.play(table.start("cat"), "cat", "dog")
    assert (game.state, shown(game)) == (State.WON, ["BBB", "GGG"])


def test_absurdle_goes_on_when_its_category_has_gone():
    table = Table(mode="absurdle")
    game = table.play(table.start(), "crane")
    game = Table(["apple"], "Fruit").play(game, game.answer.text)
    assert (game.state, game.possible) == (State.WON, (1, 1))


def test_bulls_shows_counts_and_no_colours_until_the_end():
    assert view.rows(played("otter", "tower", mode="bulls"))[0][1:3] == (None, (2, 2))
    row = view.rows(played("otter", "tower", "otter", mode="bulls"))[0]
    assert (to_code(row.clues), row.counts) == ("YYBGG", (2, 2))


@pytest.mark.parametrize("mode", HIDING)
@given(WORDS, WORDS, st.lists(WORDS, max_size=4))
def test_rows_and_keys_come_from_what_was_shown_and_never_from_the_answer(
    mode, answer, other, guesses
):
    table = Table([answer, other], mode=mode)
    game = table.play_on(table.start(answer), guesses)
    swapped = replace(game, answer=table.start(other).answer)
    assert view.rows(game) == view.rows(swapped)
    assert view.keys(game) == dict.fromkeys(x for guess in game.guesses for x in guess.letters)


@pytest.mark.parametrize("mode", HIDING)
def test_the_end_tells_the_truth_unless_others_are_still_playing(mode):
    table = Table(["abide"], mode=mode)
    before = table.play(table.start(), "speed")
    game = guessing.end(before, State.UNFINISHED, table.context.vocabulary)
    (row,) = view.rows(game)
    assert (to_code(row.clues), len(row.corrected)) == ("BBYBY", lies(game)[0])
    assert view.rows(game, held=True) == view.rows(before)


def test_each_row_counts_the_words_that_still_fitted():
    words = ["cat", "cot", "cut", "act", "dog", "horse"]
    classic, bulls = Table(words), Table(words, mode="bulls")
    assert classic.play(classic.start("cot"), "tic", "cat", "cot").possible == (4, 2, 1)
    assert classic.play(classic.start("cat"), "gxa", "cat").possible == (2, 1)
    # One cow does not say which letter it is.
    assert bulls.play(bulls.start("cat"), "gxa", "cat").possible == (3, 1)


def test_the_lesson_plans_examples_are_what_the_game_shows():
    text = (DOCS / "spot-the-bug.md").read_text("utf-8")
    examples = re.findall(r"^\| (\w+) \| (\w+) \| `(\w+)` \| `(\w+)` \|", text, re.MULTILINE)
    code = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), code)
    assert len(examples) == 5
    for answer, guess, buggy, right in examples:
        assert shown(played(answer, guess, mode="spot-the-bug")) == [buggy]
        assert shown(played(answer, guess)) == [right]
        assert (code["buggy"](guess, answer), code["two_pass"](guess, answer)) == (buggy, right)
    for guess, answer in product(EVERY_WORD[::3], repeat=2):
        assert code["two_pass"](guess, answer) == to_code(score(guess, answer))


def test_the_manual_gives_every_mode_with_its_tries():
    text = (DOCS / "modes.md").read_text("utf-8")
    listed = re.findall(r"^\| `([\w-]+)` \| (\d+) \|", text, re.MULTILINE)
    assert listed == [(name, str(mode.tries)) for name, mode in MODES.items()]
