"""In practice an entry of a list is one question, whichever of its forms is spelt."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.game import games
from sheets_wordle.game.lesson import player_moves
from sheets_wordle.game.refusals import WITHHELD, Fault
from sheets_wordle.game.spelling import mastery, run_view
from sheets_wordle.game.spelling.run_view import Card
from sheets_wordle.game.standings import Standing
from tests.game.room import DAY
from tests.game.speller import Speller

CASES = json.loads((Path(__file__).parents[1] / "words" / "answers.json").read_text("utf-8"))
LONG = "me gustaría ir al cine con mis amigos el sábado por la tarde"
SHIRT_WITHOUT_R = "shirt".replace("r", "")


def spanish(*entries, **changes):
    """Each entry is "word" or "word|clue"."""
    words, clues = zip(*(each.partition("|")[::2] for each in entries), strict=True)
    lists = {"Week 3 (es)": words} | ({"Clue": clues} if any(clues) else {})
    return Speller("Ada", lists=lists, **changes)


def colours(room):
    return ["".join(tile.mark for tile in row.tiles) for row in run_view.rows(room.run("Ada"))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_an_answer_is_marked_in_a_run(case):
    lists = {header: cells for header, *cells in zip(*case["rows"], strict=True)}
    room = Speller("Ada", lists=lists, category="")
    room.write("Ada", case["typed"])
    assert room.run("Ada").of == 1
    assert [each.is_right for each in room.lesson.attempts] == [case["right"]]


def test_colours_and_help_follow_the_nearest_form():
    room = spanish("el coche|car", "el automóvil|car")
    room.write("Ada", "el cohe", "el automo'bil.", "el automovil")
    assert colours(room) == ["GGGGG_GG", "GGGGGGGGGBGG", "GGGGGGGGYGGG"]
    assert room.card("Ada") == (Card.WORD, "el automóvil")


def test_forms_that_are_shown_take_turns_and_make_one_question_secure():
    room = spanish("cansado/a")
    shown = []
    for _ in range(3):
        shown += room.finish("Ada")
        room.wait(DAY)
        room.sync()
    assert shown == ["cansado", "cansada", "cansado"]
    [standing] = mastery.updated({}, room.lesson.attempts).values()
    assert standing.is_secure
    room.write("Ada", "cansado")
    assert not room.lesson.attempts[-1].is_right


@pytest.mark.parametrize(
    ("typed", "said"),
    [("co'mo esta's", "It is written “¿Cómo estás?”."), ("¿Cómo estás?", "")],
)
def test_the_proper_form_is_shown_after_a_right_answer_that_lacked_it(typed, said):
    room = spanish("¿Cómo estás?|How are you?")
    room.write("Ada", typed)
    assert run_view.proper_form(room.run("Ada"), "en") == said


def test_the_proper_form_does_not_give_away_a_word_that_comes_straight_back():
    room = spanish("España|Spain")
    room.write("Ada", "espana", "espan~a")
    assert "España" not in run_view.feedback(room.run("Ada"), "en")


def test_a_list_of_long_phrases_is_spelt_but_refused_for_wordle():
    room = spanish(f"{LONG}|I would like to go to the cinema")
    room.write("Ada", LONG[1:])
    assert colours(room) == ["_" + "G" * 59]
    room.sync(LONG)
    assert room.run("Ada").listed
    with pytest.raises(Problem, match="too long for Wordle"):
        room.sync(mode="classic")


@pytest.mark.parametrize("secured", ["cansado", "cansada"])
def test_a_form_that_was_secured_by_itself_makes_its_question_secure(secured):
    def met(word):
        days = 3 * (word == secured)
        return Standing("es", word, "Week 3", "tired", days, "", not days, 1, 9 - days)

    room = spanish("cansado/a|tired", "alto/a|tall", run=2)
    known = {word: met(word) for word in ("cansado", "cansada")}
    context = replace(room.context, standings={room["Ada"].id: list(known.values())})
    room.reveal()
    lesson = player_moves.play_again(room.lesson, room["Ada"].id, context)
    assert [item.clue for item in lesson.boards[room["Ada"].id].game.items] == ["tall", "tired"]
    assert mastery.standing_of(["cansado", "cansada"], known).is_secure

    room.sync("cansado")
    room.write("Ada", "x")
    assert mastery.standing_of(["cansado"], mastery.updated(known, room.lesson.attempts)).missed


def test_a_question_from_a_list_that_has_gone_keeps_its_forms():
    room = spanish("cansado/a|tired")
    room.write("Ada", "x")
    room.set_lists(**{"Week 3 (es)": ["perro"]})
    room.sync()
    room.write("Ada", "cansada")
    assert (room.run("Ada").of, room.lesson.attempts[-1].is_right) == (2, True)


def test_reverse_asks_for_the_clue_and_has_its_own_history():
    room = spanish("el coche|car, automobile", reverse=True)
    assert room.card("Ada") == (Card.CLUE, "el coche")
    room.write("Ada", "cart", "automobile")
    assert [each.is_right for each in room.lesson.attempts] == [False, True]
    room.set_lists(**{"Week 3": ["bus"]})
    with pytest.raises(Problem, match="cannot be reversed, because it has no clues"):
        room.sync()
    room.sync(reverse=False)
    assert room.words("Ada") == ["bus"]


def test_a_blocked_near_miss_is_an_ordinary_miss_that_is_never_quoted():
    room = Speller("Ada", word="shirt")
    shown = games.phase(room.run("Ada"))
    room.write("Ada", SHIRT_WITHOUT_R)
    assert [(each.text, each.is_right) for each in room.lesson.attempts] == [(WITHHELD, False)]
    room.write("Ada", "shirt")
    lesson, refusal = player_moves.guess(
        room.lesson, room["Ada"].id, SHIRT_WITHOUT_R, room.context, shown
    )
    assert (refusal.fault, lesson.refused) == (Fault.EARLY, ())
    assert SHIRT_WITHOUT_R not in repr(lesson)


@pytest.mark.parametrize(("mode", "word"), [("spell", "people"), ("classic", "ship")])
def test_a_blocked_word_is_refused_if_it_is_far_off_or_the_game_is_wordle(mode, word):
    room = Speller("Ada", word=word, mode=mode)
    room.guess("Ada", SHIRT_WITHOUT_R)
    assert [each.fault for each in room.lesson.refused] == [Fault.BLOCKED]
