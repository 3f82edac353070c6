"""Spell mode's rules: runs, and words that come back."""

import pytest

from sheets_wordle.game import games
from sheets_wordle.game.lesson import Player, player_moves
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.mastery import Aid, updated
from sheets_wordle.game.spelling.run_view import Card
from tests.game.room import DAY
from tests.game.speller import WEEK_3, WEEK_4, Speller

RUDE = "".join(reversed("hctib"))


def colours(run):
    return ["".join(tile.mark for tile in row.tiles) for row in run_view.rows(run)]


def test_an_attempt_of_any_length_is_coloured_with_no_dictionary():
    room = Speller("Ada", word="friend")
    room.write("Ada", "freind", "frend", "f" * 500)
    assert colours(room.run("Ada")) == ["GGYYGG", "GG_GGG", "G" + "B" * 13]


@pytest.mark.parametrize(
    ("header", "word", "wrong"),
    [("Week 3", "it's", "its"), ("Week 3", "its", "it's"), ("Week 3 (fr)", "où", "ou")]
    + [("Week 3 (es)", "el gato", wrong) for wrong in ("la gato", "gato")],
)
def test_all_that_is_written_counts_apart_from_case(header, word, wrong):
    room = Speller("Ada", lists={header: ("its", "it's", "ou", "où", "el gato")}, word=word)
    room.write("Ada", wrong, word.upper())
    assert [each.is_right for each in room.lesson.attempts] == [False, True]


def test_words_that_differ_only_in_a_sign_are_both_asked():
    assert sorted(Speller("Ada", lists={"Week 3": ("its", "it's")}).finish("Ada")) == [
        "it's",
        "its",
    ]


def test_a_missed_word_comes_back_after_three_others_and_at_most_twice():
    room = Speller("Ada")
    order = [item.text for item in room.run("Ada").items]
    asked = room.finish("Ada", missing=order[:1])
    assert asked == [*order[:4], order[0], *order[4:7], order[0], *order[7:]]
    run = room.run("Ada")
    assert (run.done, run.of, run.first_time, run.to_practise) == (10, 10, 9, order[:1])
    assert run_view.verdict(run, "en") == "Finished! 9 of 10 first time."


def test_a_word_that_is_right_on_its_return_does_not_come_again_and_is_not_on_view():
    room = Speller("Ada", word="friend")
    room.write("Ada", "frend", "friend")
    assert run_view.last_row(room.run("Ada")) is None
    assert room.finish("Ada") == ["friend"]
    assert room.run("Ada").first_time == 0


def test_after_three_misses_the_word_is_shown_covered_and_typed_once_more():
    room = Speller("Ada", clues=True)
    word = room.answer("Ada")
    room.write("Ada", "x", "x")
    assert room.card("Ada") == (Card.CLUE, f"Clue {WEEK_3.index(word)}")
    room.write("Ada", "x")
    assert room.card("Ada") == (Card.WORD, word)
    assert room.lesson.attention(room["Ada"], room.now) == "stuck"
    room.write("Ada", "x")
    assert room.answer("Ada") != word
    assert run_view.feedback(room.run("Ada"), "en") == f"The word was “{word}”."


def test_help_with_a_clue_gives_the_outline_and_then_the_word_and_does_not_count():
    room = Speller("Ada", clues=True, word="friend")
    room.hint("Ada")
    assert room.card("Ada")[1].endswith("\nf _ _ _ _ _")
    room.hint("Ada")
    assert room.card("Ada") == (Card.WORD, "friend")
    room.write("Ada", "friend")
    assert [(each.aid, each.counts) for each in room.lesson.attempts] == [(Aid.HINT, False)]


def test_another_look_at_a_bare_word_is_free_but_copying_it_is_not():
    room = Speller("Ada")
    room.cover("Ada")
    room.hint("Ada")
    assert room.card("Ada") == (Card.WORD, room.answer("Ada"))
    room.write("Ada", room.answer("Ada"))
    room.guess("Ada", room.answer("Ada"))
    assert [each.aid for each in room.lesson.attempts] == [Aid.NONE, Aid.SHOWN]
    assert room.run("Ada").first_time == 1


def test_what_counts_is_the_picture_that_had_reached_the_board():
    room = Speller("Ada")
    board, shown = room["Ada"], games.phase(room["Ada"].game)
    room.cover("Ada")
    lesson, _ = player_moves.guess(room.lesson, board.id, room.answer("Ada"), room.context, shown)
    lesson, refusal = player_moves.guess(lesson, board.id, "next", room.context, shown)
    assert [each.aid for each in lesson.attempts] == [Aid.SHOWN]
    assert refusal.fault is Fault.EARLY


@pytest.mark.parametrize("text", [RUDE, "...", "12"])
def test_what_is_no_spelling_costs_no_try(text):
    room = Speller("Ada")
    room.write("Ada", text)
    assert (room.lesson.attempts, room.run("Ada").written) == ((), ())


def test_a_word_is_secure_after_three_different_days_and_a_miss_resets_it():
    room, days = Speller("Ada", word="friend"), []
    for wait, missing in ((0, ()), (60, ()), (DAY, ()), (DAY, ()), (DAY, ["friend"]), (60, ())):
        room.wait(wait)
        room.sync("friend")
        room.finish("Ada", missing)
        days.append(updated({}, room.lesson.attempts)["friend"].days)
    assert days == [1, 1, 2, 3, 0, 1]


def test_a_run_takes_three_insecure_words_of_earlier_lists_and_then_the_least_secure():
    room = Speller("Ada", "Bo", lists={"Week 3": WEEK_3, "Week 4": WEEK_4, "Mots (fr)": ["chat"]})
    room.finish("Ada", missing=WEEK_3[:2])
    room.sync(category="Mots")
    assert room.finish("Ada", missing=["chat"]) == ["chat"] * 3
    room.sync(category="Week 4")
    words = room.words("Ada")
    assert set(words[:2]) == set(WEEK_3[:2])
    assert [each in WEEK_3 for each in words] == [True] * 3 + [False] * 10
    assert set(room.words("Bo")) == set(WEEK_4)

    room.finish("Ada", missing=words[5:6])
    assert room.again("Ada")
    assert room.words("Ada")[3] == words[5]
    assert set(room.words("Ada")[3:]) == set(WEEK_4)
    assert room.lesson.words_spelt() == (13, 23)


def test_a_secure_word_stays_behind():
    room = Speller("Ada", lists={"Week 3": WEEK_3[:2], "Week 4": WEEK_4})
    for missing in (WEEK_3[:1], (), ()):
        room.finish("Ada", missing)
        room.wait(DAY)
        room.sync()
    room.sync(category="Week 4")
    assert set(room.words("Ada")) - set(WEEK_4) == {WEEK_3[0]}


def test_a_child_who_misses_everything_still_meets_the_rest_of_the_list():
    room = Speller("Ada", lists={"Week 3": WEEK_3 + WEEK_4[:2]})
    first = room.finish("Ada", missing=WEEK_3 + WEEK_4)
    room.sync()
    assert len({*first, *room.words("Ada")}) == 12


def test_a_list_that_was_pasted_over_comes_back_but_the_teachers_own_slip_does_not():
    room = Speller("Ada", lists={"Week 3": ("freind", "said")})
    room.finish("Ada", missing=["freind", "said"])
    room.set_lists(**{"Week 3": ("friend", "said")})
    room.wait(60)
    room.sync()
    assert sorted(room.finish("Ada")) == ["friend", "said"]
    room.set_lists(**{"Week 3": WEEK_4})
    room.wait(60)
    room.sync()
    assert set(room.words("Ada")) - set(WEEK_4) == {"friend", "said"}


def test_a_new_list_may_carry_a_word_over_and_a_word_may_be_taken_out():
    room = Speller("Ada", clues=True)
    room.finish("Ada", missing=["until", "people"])
    room.set_lists(**{"Week 3": [word for word in WEEK_3 if word != "people"]})
    room.sync()
    assert "people" not in room.words("Ada")
    room.set_lists(**{"Week 3": (*WEEK_4, "because")})
    for _ in range(3):
        room.wait(DAY)
        room.sync()
        assert "until" in room.finish("Ada", missing=["until", "people"])


def test_a_group_has_its_own_list_if_there_is_one():
    rows = Player("Ada", group="Red"), Player("Bo", group="Blue")
    room = Speller(*rows, lists={"Week 3": WEEK_3, "Week 3 Red": WEEK_4}, run=4)
    assert len(room.words("Ada")) == 4
    assert set(room.words("Ada")) < set(WEEK_4)
    assert set(room.words("Bo")) < set(WEEK_3)
    assert room.lesson.topic(room["Ada"]) == room.lesson.topic(room["Bo"]) == "Week 3"


@pytest.mark.parametrize("setting", [{"daily": True}, {"same_word": True}, {"junior": True}])
def test_settings_left_over_from_wordle_do_not_spoil_the_lesson(setting):
    room = Speller("Ada", "Bo", mode="classic", length=5, **setting)
    room.sync(mode="spell")
    assert sorted(room.finish("Ada")) == sorted(WEEK_3)
    assert room.again("Ada")


def test_a_child_keeps_to_the_teachers_list():
    room = Speller("Ada")
    assert [room.lesson.may_pick(room[label]) for label in ("Ada", None)] == [False, True]
