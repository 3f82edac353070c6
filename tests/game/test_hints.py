import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets_wordle.game.clues import ABSENT, ELSEWHERE, RIGHT
from sheets_wordle.game.games import asks_for_hint
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.wordle import phrases, view
from sheets_wordle.game.wordle.hints import give_hint
from sheets_wordle.game.wordle.puzzle import HintKind
from tests.game.table import GUESSING, SEEDS, Table

WORDS = st.text("aehsmn", min_size=4, max_size=4)
GUESSES = st.lists(WORDS, max_size=2)


def every_hint(table, game):
    for _ in range(game.length + 4):
        game = give_hint(game, table.context)
    return game


def kinds(game):
    return " ".join(hint.kind for hint in game.hints)


def test_each_hint_gives_a_little_more_and_the_last_letter_is_left():
    table = Table()
    game = every_hint(table, table.start("tiger", clue="Striped cat"))
    assert kinds(game) == "clue out in place place place place none"
    said = [phrases.hint(game, hint, table.settings) for hint in game.hints]
    assert said[0] == "Clue: Striped cat"
    assert said[-3:] == ["Letter 3 is G.", "Letter 4 is E.", "No more hints for now."]


def test_a_hint_tells_nothing_that_the_tiles_have_told():
    table = Table()
    game = every_hint(table, table.play(table.start("otter"), "water"))
    out, inside, place, _ = game.hints
    assert not set(out.letters) & set("water")
    assert (inside.letters, place.place) == (("o",), 0)


def test_letters_that_are_ruled_out_turn_grey_on_the_keys():
    table = Table()
    game = give_hint(table.start(), table.context)
    assert len(game.hints[0].letters) == 5
    assert view.keys(game) == dict.fromkeys(game.hints[0].letters, ABSENT)


def test_a_letter_that_is_hinted_shows_on_the_keys():
    table = Table(["otter"])
    game = give_hint(give_hint(table.play(table.start(), "water"), table.context), table.context)
    assert view.keys(game)["o"] == ELSEWHERE
    assert view.keys(give_hint(game, table.context))["o"] == RIGHT


@pytest.mark.parametrize(("text", "asks"), [("?", 1), (" ?? ", 1), ("¿?", 1), ("a?", 0), ("", 0)])
def test_question_marks_ask_for_a_hint(text, asks):
    assert asks_for_hint(text) == asks


def assert_true(game):
    answer = game.answer.letters
    for hint in game.hints:
        assert all((each in answer) == (hint.kind is not HintKind.OUT) for each in hint.letters)
        assert hint.kind is not HintKind.PLACE or hint.letters == (answer[hint.place],)


@settings(max_examples=60)
@given(st.lists(st.lists(WORDS, min_size=1, max_size=6), min_size=3, max_size=3), GUESSES, SEEDS)
def test_an_absurdle_hint_stays_true_when_the_list_changes(lists, guesses, seed):
    first, second, third = (Table(words, mode="absurdle", seed=seed) for words in lists)
    game = every_hint(second, every_hint(first, first.start()))
    assert_true(game)
    game = every_hint(third, third.play_on(game, guesses))
    assert_true(game)
    assert_true(first.play_on(game, [*guesses[::-1], "mnmn"]))


def test_a_one_letter_game_is_not_given_away():
    table = Table(["q"])
    assert kinds(every_hint(table, table.start())) == "out none"


def test_absurdle_has_no_one_word_to_give_the_clue_of():
    table = Table(mode="absurdle")
    assert kinds(every_hint(table, table.start("tiger", clue="Striped cat"))) == "out none"


@pytest.mark.parametrize("mode", GUESSING)
@settings(max_examples=40)
@given(st.lists(WORDS, min_size=1, max_size=8), GUESSES, GUESSES, SEEDS)
def test_hints_are_true_and_stay_true_and_never_repeat(mode, words, before, after, seed):
    table = Table(words, mode=mode, seed=seed)
    game = every_hint(table, table.play_on(table.start(), before))
    game = every_hint(table, table.play_on(game, after))
    assert_true(game)
    assert len({(hint.kind, hint.place) for hint in game.hints}) == len(game.hints)
    assert kinds(game).count("place") < game.length


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if not mode.candid])
@settings(max_examples=40)
@given(WORDS, GUESSES, SEEDS)
def test_no_hint_says_which_tiles_to_believe(mode, answer, guesses, seed):
    table = Table([answer], mode=mode, seed=seed)
    game = every_hint(table, table.play_on(table.start(), guesses))
    hinted = {letter for hint in game.hints for letter in hint.letters}
    assert hinted.isdisjoint(letter for guess in game.guesses for letter in guess.letters)
    assert "place" not in kinds(game)
