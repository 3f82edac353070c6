"""Spell mode through the whole pass: what a child can see, for how long, and what then counts."""

from itertools import zip_longest

import pytest

from sheets_wordle.local.conditions import Fault
from sheets_wordle.results.status import describe
from sheets_wordle.tabs.board_layout import RUN_HEAD
from tests.game.speller import WEEK_3, WEEK_4

COVER = "Type ? to see the word."
CLUED = [["Week 3", "Clue"], *([word, f"Number {n} is {word}."] for n, word in enumerate(WEEK_3))]


@pytest.fixture
def bare(school):
    sheet = school.ready("Ada", "Bo", words=WEEK_3, header="Week 3")
    school.computer.step()
    return sheet


@pytest.fixture
def clued(bare):
    bare.fill("Words", CLUED)
    return bare


def card(board):
    rows = board.sheet.rows(board.title, str(board.layout.card))
    return rows[0][0] if rows else ""


def status(board):
    lesson = board.sheet.lesson()
    return describe(lesson, lesson.board_at(board.key), board.title, True, 0)


def attempts(school):
    return school.computer.store.query("SELECT text, is_right, number, aid FROM attempts")


def test_an_attempt_is_coloured_and_its_cell_emptied_and_the_same_text_counts_again(clued):
    clued.sync("happy", mode="spell")
    ada = clued.board("Ada")
    assert card(ada) == "Number 2 is _____."
    ada.guess("hapy", "hapy")
    assert (ada.words, ada.lane) == (["HAP_Y"] * 2, [])
    said = status(ada)
    assert said["guesses"] == [{"word": "hapy", "clues": "GGG_G"}] * 2
    assert (said["state"], said["answer"]) == ("playing", "happy")
    assert said["run"] == {"done": 0, "of": 1, "first_time": 0}


def test_a_whole_run_whose_result_clears_after_a_minute(school, clued):
    clued.sync(mode="spell", run=4, stats=True)
    ada = clued.board("Ada")
    missed = ada.answer
    ada.guess("x", missed)
    assert ada.news.startswith("Right! Word 2 of 4.")
    assert "1 of 8 words together" in clued.text("Class")
    while ada.game.playing:
        ada.guess(ada.answer)
    assert ada.news == "Finished! 3 of 4 first time."
    assert card(ada).endswith(f"\nTo practise: {missed}")
    school.computer.wait(55)
    assert missed in ada.text
    school.computer.wait(8)
    assert (ada.news, card(ada)[2:], ada.words) == ("Finished!", "The picture is yours!", [])

    ada.guess("again")
    assert (ada.answer, ada.words, ada.lane) == (missed, [], [])
    assert "4 of 8 words together" in clued.text("Class")
    assert not any(word in line for word in WEEK_3 for line in school.computer.log)


def test_look_cover_write_and_a_latecomer_looks_again_for_nothing(school, bare):
    bare.sync(mode="spell")
    ada, bo = bare.board("Ada"), bare.board("Bo")
    copied = ada.answer
    assert card(ada) == copied
    ada.guess(copied)
    school.computer.wait(600)
    assert card(bo) == COVER
    bo.type("?")
    while card(bo) != bo.answer:
        school.computer.step()
    school.computer.wait(2)
    assert card(bo) == bo.answer
    school.computer.wait(6)
    word = bo.answer
    assert card(bo) != word
    bo.guess(word)
    assert attempts(school) == [(copied, 1, 1, "shown"), (word, 1, 1, "")]


def test_a_word_waits_for_the_controller_and_for_the_end_of_a_pause(school, bare):
    school.computer.stop()
    bare.sync(mode="spell")
    ada = bare.board("Ada")
    assert card(ada) == ""
    ada.type("hello")
    school.time.sleep(300)
    school.computer.step()
    assert (card(ada), ada.lane, attempts(school)) == (ada.answer, [], [])
    bare.choose("Pause")
    school.computer.wait(30)
    assert card(ada) == ""
    bare.choose("Pause", "FALSE")
    school.computer.wait(3)
    assert card(ada) == ada.answer


def test_a_words_time_starts_when_it_reaches_the_board(school, bare):
    bare.sync(mode="spell")
    ada = bare.board("Ada")
    school.computer.wait(8)
    bare.server.inject(Fault.UNAVAILABLE, "write", times=4)
    ada.type(first := ada.answer)
    while card(ada) in (COVER, first):
        school.computer.step()
    assert school.time.now > ada.game.moved_at + 8
    school.computer.wait(2)
    assert card(ada) == ada.answer


def test_a_words_time_starts_again_on_a_board_that_is_repaired(school, bare):
    bare.sync(mode="spell")
    ada = bare.board("Ada")
    bare.remove("Ada")
    school.computer.wait(4)
    assert card(ada) == ada.answer


def test_text_that_is_read_before_its_prompt_is_not_scored(school, clued):
    clued.sync(mode="spell")
    ada = clued.board("Ada")
    first = ada.answer
    ada.type("x", first, first)
    school.computer.step()
    assert attempts(school) == [("x", 0, 1, ""), (first, 1, 2, "")]
    assert ada.news.startswith("That was too soon")
    assert ada.lane == []


def test_help_that_was_asked_for_before_a_word_came_is_not_held_against_it(clued):
    clued.sync(mode="spell")
    ada = clued.board("Ada")
    ada.type(ada.answer, "?")
    clued.computer.step()
    assert (ada.news, ada.lane) == (
        "Right! Word 2 of 10. Type the word. Stuck? Type ? for help.",
        [],
    )
    ada.guess(ada.answer)
    assert status(ada)["run"]["first_time"] == 2


def test_only_the_teacher_is_told_who_has_a_list_of_their_own(bare):
    bare.fill("Words", [["Week 3", "Week 3 Red"], *zip_longest(WEEK_3, WEEK_4[:4], fillvalue="")])
    bare.fill("Players", [["Name", "Group"], ["Ada", "red"], ["Bo", ""]])
    notice = bare.sync(dictation=True).notices[-1]
    assert "the 10 words of Week 3; the 4 words of Week 3 Red." in notice
    ada, bo = bare.board("Ada"), bare.board("Bo")
    assert (ada.game.of, bo.game.of) == (4, 10)
    assert [each.text.split("\n")[0] for each in (ada, bo)] == ["■ Ada · Week 3", "■ Bo · Week 3"]
    ada.guess("iland")
    assert bare.text("Class").split("\n")[:2] == ["Our class · Spelling", "1 of 14 words together"]


def test_a_run_keeps_its_words_when_the_list_is_changed(school, clued):
    clued.sync(mode="spell", run=2)
    ada = clued.board("Ada")
    clued.fill("Words", [["Week 3"], *([word] for word in WEEK_4)])
    school.computer.wait(30)
    for _ in range(2):
        assert ada.answer in WEEK_3
        ada.guess(ada.answer)
    ada.press(RUN_HEAD.again)
    assert {item.text for item in ada.game.items} & set(WEEK_4)


def test_a_new_word_empties_only_the_cell_that_was_read(school, clued):
    clued.sync(mode="spell")
    ada = clued.board("Ada")
    ada.type(ada.answer)

    def type_after_the_read(call):
        if call.kind == "read":
            ada.type("late", row=3)

    observers = school.server.observers
    school.server.observers = [*observers, type_after_the_read]
    school.computer.step()
    school.server.observers = observers
    assert ada.lane == ["", "", "", "late"]


@pytest.mark.parametrize("fault", Fault)
def test_an_attempt_is_scored_once_whatever_becomes_of_its_answer(school, clued, fault):
    clued.sync("happy", mode="spell")
    ada = clued.board("Ada")
    for count in (1, 2):
        school.server.inject(fault, "write")
        ada.type("hapy")
        school.computer.wait(70)
        school.server.land_late_writes()
        school.computer.wait(5)
        assert (ada.words, ada.lane, len(attempts(school))) == (["HAP_Y"] * count, [], count)


def test_a_run_survives_a_crash(school, clued):
    clued.sync(mode="spell")
    ada = clued.board("Ada")
    ada.guess("x", "x", "x")
    assert card(ada) == ada.answer
    school.computer.kill()
    school.computer.wait(10)
    assert card(ada).startswith("Number")
    assert (len(ada.words), len(attempts(school))) == (3, 3)
    assert "Show me" in ada.text
    ada.press(RUN_HEAD.hint)
    assert card(ada) == ada.answer


@pytest.mark.parametrize("has_clues", [True, False])
@pytest.mark.parametrize("is_stopped", [True, False])
def test_a_dictations_score_clears_though_the_child_has_walked_away(bare, has_clues, is_stopped):
    if has_clues:
        bare.fill("Words", CLUED)
    bare.sync(dictation=True, run=2, stats=True)
    ada = bare.board("Ada")
    ada.type("becos", "friend", row=0)
    bare.choose("Reveal")
    bare.computer.wait(55)
    assert ("Your test: 1 of 2" in ada.news, ada.words) == (True, ["BECO_S_"])
    bare.computer.stop() if is_stopped else bare.computer.wait(20)
    assert ("Your test" in ada.text, ada.words) == (False, [])
    bare.computer.wait(10)
    ada.guess("because")
    assert ada.news == "Finished! 1 of 1 first time."


def test_the_class_goes_back_to_wordle(school, bare):
    bare.sync(mode="spell")
    bare.sync("friend", mode="classic")
    ada = bare.board("Ada")
    ada.guess("people")
    assert ada.clues == ["BYBBBB"]
    assert "Ada" in bare.text("Class")
