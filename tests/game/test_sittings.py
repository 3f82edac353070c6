"""A test's rules: how it is set, how it ends, and what follows."""

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import Player, roster, sittings, teacher_moves
from sheets_wordle.game.spelling import run_view
from sheets_wordle.game.spelling.paper import Paper
from tests.game.room import child
from tests.game.speller import WEEK_3, WEEK_4, Speller

THREE = WEEK_3[:3]


def idle(room, seconds):
    for _ in range(seconds // 5):
        room.wait(5)


def scores(room):
    return {room.lesson.boards[each.child].label: each.score for each in room.lesson.marked}


def pause(room, is_paused):
    room.take(teacher_moves.pause(room.lesson, is_paused, room.context))


@pytest.mark.parametrize("options", [{"length": 5}, {"tries": 9}])
def test_a_paper_is_numbered_as_the_teacher_reads_whatever_the_roster_says(options):
    room = Speller(child("Ada", **options), dictation=True, junior=True)
    assert room.run("Ada").of == 10


def test_a_test_is_for_one_game_and_of_one_kind():
    room = Speller("Ada", clues=True, mode="classic")
    room.configure(dictation=True)
    room.configure(written=True)
    room.sync()
    assert room.lesson.test.kind == "written"
    room.sync()
    assert room.lesson.test is None and room.lesson.settings.mode == "spell"
    with pytest.raises(Problem, match="only one"):
        room.sync(dictation=True, written=True)


def test_a_written_test_needs_clues():
    with pytest.raises(Problem, match="has no clues"):
        Speller("Ada", written=True)
    room = Speller("Ada", lists={"Week 3": THREE, "Week 3 clue": ("why", "", "glad")}, written=True)
    assert room.run("Ada").prompts == ("why", "glad")
    assert room.lesson.test.scripts[0].left_out == 1


def test_a_reversed_test_has_a_history_of_its_own():
    lists = {"Week 3 (es)": ("el coche", "el hotel"), "English": ("car, automobile", "hotel")}
    room = Speller("Ada", lists=lists, written=True, reverse=True)
    assert room.run("Ada").prompts == ("el coche", "el hotel")
    room.guess("Ada", "automobile", "hotl")
    room.reveal()
    assert scores(room) == {"Ada": (1, 2)}
    assert {each.language for each in room.lesson.attempts} == {"es>en"}
    assert room.run("Ada").clue == "el hotel"


def test_it_ends_a_minute_after_everyone_has_answered_everything():
    room = Speller("Ada", "Bo", dictation=True, run=3)
    room.guess("Ada", *THREE)
    room.guess("Bo", "becuase", "?")
    idle(room, 300)
    room.guess("Bo", "happy")
    idle(room, 55)
    assert room.lesson.test and not room.lesson.attempts
    idle(room, 5)
    assert scores(room) == {"Ada": (3, 3), "Bo": (1, 3)}
    assert room.run("Ada").state is State.WON
    assert run_view.feedback(room.run("Bo"), "en") == "Your test: 1 of 3."
    assert [row.text for row in run_view.rows(room.run("Bo"))] == ["becuase"]

    room.reveal()
    assert room.finish("Bo") == ["because", "friend"]
    assert [each.number for each in room.lesson.attempts if not each.dictation] == [2, 2]


def test_it_ends_after_half_an_hour_that_is_neither_a_pause_nor_an_outage():
    room = Speller("Ada", "Bo", dictation=True)
    room.guess("Ada", "because")
    idle(room, 20 * 60)
    room.wait(3600)
    pause(room, True)
    idle(room, 20 * 60)
    pause(room, False)
    idle(room, 9 * 60 + 30)
    assert room.lesson.test
    idle(room, 30)
    assert scores(room) == {"Ada": (1, 1), "Bo": None}


def test_one_that_nobody_wrote_in_leaves_nothing():
    room = Speller("Ada", dictation=True)
    room.reveal()
    lesson = room.lesson
    assert not (lesson.filed or lesson.marked or lesson.attempts or room["Ada"].missed)
    assert isinstance(room.run("Ada"), Paper) and room.again("Ada")


def test_each_group_has_its_own_total():
    lists = {"Week 3": WEEK_3, "Week 3 Red": WEEK_4}
    room = Speller("Ada", "Bo", "Cy", Player("Di", group="Red"), lists=lists, dictation=True)
    room.guess("Ada", *WEEK_3[:5], "people")
    room.guess("Bo", *WEEK_3[:3], "?")
    room.guess("Cy", *WEEK_3[:2])
    room.guess("Di", *WEEK_4[:6])
    room.sync()
    assert scores(room) == {"Ada": (4, 4), "Bo": (3, 4), "Cy": (2, 4), "Di": (6, 6)}


def test_play_sits_a_test_only_while_it_is_alone():
    room = Speller(dictation=True)
    assert room.run(None).of == 10
    room.enrol("Ada")
    assert (room.run(None).of, room.run("Ada").of, room.again(None)) == (0, 10, False)


def test_a_latecomer_gets_the_test_that_was_set_and_a_restart_loses_nothing():
    room = Speller("Ada", lists={"Week 3": WEEK_3, "Week 4": WEEK_4[:4]}, dictation=True)
    room.guess("Ada", "because")
    room.set_lists(**{"Week 3": WEEK_4[:2], "Week 4": WEEK_4[:4]})
    room.configure(category="Week 4", mode="classic")
    room.enrol("Ada", "Bo")
    room.take(roster.restart(room.lesson, room["Ada"].id, room.context))
    room.guess("Bo", "because")
    room.reveal()
    assert scores(room) == {"Ada": (1, 1), "Bo": (1, 1)}


def test_a_blocked_word_is_a_miss_and_is_reported_only_if_it_is_no_near_miss():
    room = Speller("Ada", lists={"Week 3": ("shirt", "friend", "happy")}, dictation=True)
    room.guess("Ada", "shit", "wanker", "happy")
    room.reveal()
    assert scores(room) == {"Ada": (1, 3)}
    assert [each.text for each in room.lesson.refused] == ["wanker"]
    assert [each.text for each in room.lesson.attempts] == ["…", "…", "happy"]
    assert "shit" not in repr(room.run("Ada"))


def test_a_child_who_was_away_has_a_test_to_sit_once_no_other_is_open():
    room = Speller("Ada", "Bo", dictation=True)
    room.guess("Ada", *THREE)
    room.sync(dictation=True)
    assert sittings.missed_test(room.lesson, room["Bo"]) is None
    room.reveal()
    missed = sittings.missed_test(room.lesson, room["Bo"])
    assert missed.title == "Week 3 · dictation 2027-03-01"
    assert sittings.missed_test(room.lesson, room["Ada"]) is None


def test_a_dictation_has_its_sentences_though_the_clues_are_definitions():
    lists = {"Week 3": ("bat", "said"), "Definition": ("it flies", "spoke")}
    room = Speller("Ada", lists=lists | {"Sentence": ("", "She said hello.")}, dictation=True)
    [script] = room.lesson.test.scripts
    assert (script.questions[1].clue, script.sentences) == ("spoke", {1: "She said hello."})
    assert not room.vocabulary.bank.notices
