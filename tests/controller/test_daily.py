"""One word a day, by the spreadsheet's own clock."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from sheets_wordle.tabs.board_layout import AGAIN

ZONE = "America/New_York"


def at(*moment):
    return datetime(2027, *moment, tzinfo=ZoneInfo(ZONE)).timestamp()


@pytest.fixture
def sheet(school):
    school.time.now = at(3, 13, 9)
    sheet = school.ready("Foxes", "Hares", "Owls", time_zone=ZONE)
    sheet.sync(daily=True)
    return sheet


def answers(sheet):
    return {board.game.answer.text for board in sheet.lesson().counted_boards()}


def test_the_word_changes_at_midnight_across_daylight_saving_and_restarts(school, sheet):
    seen = [answers(sheet)]
    # 14 March has 23 hours there.
    for moment in ((3, 13, 23, 59), (3, 14, 0, 0), (3, 14, 23, 59), (3, 15, 0, 0)):
        school.time.now = at(*moment)
        sheet.computer.step()
        sheet.computer.kill()
        seen.append(answers(sheet))
    assert all(len(words) == 1 for words in seen)
    assert seen[0] == seen[1] != seen[2] == seen[3] != seen[4]


def test_there_is_no_replay_that_day_not_even_by_another_sync(sheet):
    (word,) = answers(sheet)
    for name in ("Foxes", "Hares", "Owls"):
        sheet.board(name).guess(word)
    owls = sheet.board("Owls")
    owls.press(AGAIN)
    assert sheet.sync(daily=True).count is None
    assert (owls.words, answers(sheet)) == ([word.upper()], {word})
    assert "tomorrow" in owls.news


def test_a_game_in_progress_at_midnight_can_be_finished(school, sheet):
    (word,) = answers(sheet)
    foxes, owls = sheet.board("Foxes"), sheet.board("Owls")
    foxes.guess(word)
    owls.guess("crane")
    school.time.now = at(3, 14, 0, 1)
    sheet.computer.step()
    assert (owls.answer, foxes.words) == (word, [])
    owls.guess(word)
    assert "You won" in owls.news
    assert "0 of 3 done" in sheet.text("Class") and "✓" not in sheet.text("Class")
    owls.press(AGAIN)
    assert owls.answer == foxes.answer != word


def test_a_slow_reveal_does_not_spell_out_a_word_that_is_held_back(school):
    sheet = school.ready("Owls", words=["otter"])
    sheet.sync(slow_reveal=True)
    play = sheet.board()
    play.guess(play.answer)
    for _ in range(5):
        assert play.words == []
        sheet.computer.step()
    assert play.clues == ["GGGGG"]


def test_naming_the_category_in_play_does_not_change_the_word(sheet):
    assert sheet.sync(category="animals").count is None


def test_a_latecomer_does_not_get_a_word_that_is_on_show(sheet):
    (word,) = answers(sheet)
    sheet.choose("Reveal")
    sheet.computer.step()
    sheet.enrol("Foxes", "Hares", "Owls", "Moles")
    sheet.sync()
    assert sheet.board("Moles").answer != word


def test_new_game_brings_the_class_to_a_daily_word_that_one_player_began(school):
    sheet = school.ready("Foxes", "Owls")
    foxes = sheet.board("Foxes")
    foxes.guess(foxes.answer)
    sheet.choose("Daily")
    foxes.press(AGAIN)
    word = foxes.answer
    assert sheet.sync().count == 1
    assert answers(sheet) == {word}


def test_a_guess_that_waited_over_midnight_gets_its_colours(school, sheet):
    owls = sheet.board("Owls")
    word = owls.answer
    owls.type(word)
    school.time.now = at(3, 14, 8)
    sheet.computer.step(3)
    assert (owls.words, owls.clues) == ([word.upper()], ["GGGGG"])
    sheet.computer.wait(4)
    owls.guess("Again")
    assert (owls.words, owls.answer) == ([], sheet.board("Foxes").answer)


@pytest.mark.parametrize(("days", "wording"), [(1, "Yesterday’s word"), (3, "The last word")])
def test_fridays_word_is_not_yesterdays_on_monday(school, days, wording):
    sheet = school.ready("Owls")
    sheet.sync(daily=True)
    word = sheet.board("Owls").answer
    school.time.sleep(days * 24 * 3600)
    school.computer.step(2)
    assert f"{wording} was “{word}”" in sheet.board("Owls").text
