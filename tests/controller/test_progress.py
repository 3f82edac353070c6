"""The views of Results that span the year, as the teacher chooses them in her own file."""

from datetime import date

import pytest

from sheets_wordle.cli import past_weeks
from sheets_wordle.controller.commands import Forget, Rename
from sheets_wordle.controller.list_keeping import lists
from sheets_wordle.grid.places import a1
from sheets_wordle.results import progress
from sheets_wordle.results.records import Records
from sheets_wordle.results.tested import rounded
from sheets_wordle.store import spelling
from sheets_wordle.tabs.results import one_child
from sheets_wordle.tabs.results.page import Head
from tests.controller.test_erasure import left_in_store
from tests.controller.test_results import DAY, TAB, WEEK_3, Teacher


class Hers(Teacher):
    def test(self, **papers):
        self.sheet.sync(dictation=True, category="Week 3")
        for name, texts in papers.items():
            self.sheet.board(name).write(*texts.split(","))
        self.sheet.choose("Reveal")
        self.school.computer.wait(3)

    def practise(self, name, **first_tries):
        self.sheet.sync(mode="spell", category="Week 3")
        self.spell(name, **first_tries)

    def line(self, text):
        """The number and the cells of the first row under the dropdown that has this text."""
        return next((n, row) for n, row in enumerate(self.file.rows(TAB)) if n > 1 and text in row)

    def strike(self, text):
        row, _ = self.line(text)
        rule = self.file.cells(TAB, a1((row, 4)))[0][0]["dataValidation"]
        [choice] = rule["condition"]["values"]
        self.school.server.type(self.file.id, TAB, a1((row, 4)), choice["userEnteredValue"])
        return choice["userEnteredValue"]

    def days(self, name, word):
        """On how many days she has had it right since her last miss."""
        [id_] = (board.id for board in self.sheet.lesson().pupils() if board.label == name)
        known = spelling.standings(self.school.computer.store, self.sheet.class_.id, [id_])[id_]
        return next((each.days for each in known if each.word == word), None)


@pytest.fixture
def hers(school):
    return Hers(school)


def test_all_tests_are_shares_with_the_latest_first_and_away_is_not_zero(school, hers):
    hers.file.fill("Players", [["Name", "Group"], ["Ada"], ["Bo"], ["Cy", "Red"]])
    hers.test(Ada="becos,frend,happy", Bo="because,friend,happy", Cy="kat,dog")
    school.time.sleep(7 * DAY)
    hers.test(Ada="because,friend,happy", Cy="kat,dogg")
    assert "22 Jan 15 Jan" in hers.choose("All tests")
    assert hers.line("Ada")[1] == ["Ada", "67", "↑ up 67", "100", "33"]
    assert hers.line("Bo")[1] == ["Bo", "100", "", "away", "100"]
    assert hers.line("Cy")[1] == ["Cy", "25", "↓ down 50", "0", "50"]
    assert hers.line("Class mean")[1][3:] == ["50", "61"]
    [[mark]] = hers.file.cells(TAB, a1((hers.line("Cy")[0], 3)))
    assert mark["userEnteredValue"] == {"numberValue": 0}


def test_a_childs_page_names_nobody_else_and_her_choice_follows_the_child(school, hers):
    hers.test(Ada="becos,Bo smells,happy", Bo="because,friend,happy")
    page = hers.choose("Ada")
    assert "1 of 3 because (becos), friend (…)" in page and "Secure: 0 of 3 words" in page
    assert "Bo" not in page and "Cy" not in page

    hers.file.enrol("Quentin", "Bo", "Cy")
    school.computer.run(hers.sheet.id, Rename("Ada", "Quentin"))
    school.computer.kill()
    assert "Show: Quentin" in hers.look()
    hers.file.enrol("Bo", "Cy")
    school.computer.run(hers.sheet.id, Forget("Quentin"))
    assert "Show: The list in play" in hers.look()
    assert left_in_store(school, "Quentin") == []


def test_homework_has_the_days_of_this_week_and_who_has_stopped_on_top(school, hers):
    hers.practise("Cy")  # on a Friday
    assert "for a week" not in hers.look()
    for days in 3, 2, 2:
        school.time.sleep(days * DAY)
        hers.practise("Ada")
    text = hers.look()
    assert "Not practised for a week: Bo, Cy. Remind them" in text
    assert hers.file.rows(TAB)[hers.line("Mon Wed Fri · 3 words")[0]][0] == "Ada"
    hers.choose("Homework")
    top, row = hers.line("Bo")
    assert row == ["Bo", "never"]
    assert hers.file.rows(TAB)[top + 1 : top + 3] == [
        ["Cy", "7 days ago, on 15 Jan", *[""] * 8, "1"],
        ["Ada", "today", "3", "", "3", "", "3", "", "", "3"],
    ]


def test_a_list_may_be_called_homework(hers):
    hers.write({"Homework": WEEK_3})
    hers.sheet.sync(mode="spell", category="Homework")
    hers.spell("Ada", friend="freind")
    hers.look()
    assert "freind" not in hers.choose("Homework")
    assert "freind" in hers.choose("“Homework”")


def test_a_poor_run_needs_help_until_a_better_one_is_finished(school, hers):
    hers.practise("Ada", because="becos", friend="frend", happy="hapy")
    hers.spell("Bo")
    school.time.sleep(DAY)
    hers.look()
    assert hers.help == ["Ada 0 of 3 right first time in the last practice"]
    hers.sheet.sync()
    hers.choose("Needs help")
    assert hers.line("Ada")[1][2:4] == ["Week 3", "100% right first time"]
    hers.spell("Ada", happy="hapy")
    assert "Ada" not in hers.look()


def test_a_group_that_is_read_to_later_is_not_out_of_step(hers):
    hers.file.fill("Players", [["Name", "Group"], ["Ada"], ["Bo"], ["Cy", "Red"]])
    hers.sheet.sync(dictation=True, category="Week 3")
    for name, texts in ("Ada", WEEK_3), ("Bo", WEEK_3), ("Cy", ["cat"]):
        hers.sheet.board(name).write(*texts)
    hers.look()
    assert hers.help == ["Nobody."]


def test_striking_a_tease_makes_the_word_secure_though_the_rows_have_moved(school, hers):
    for first_try in "friend", "friend", "you pong":
        school.time.sleep(DAY)
        hers.practise("Ada", friend=first_try, happy="hapy")
    assert "you pong" not in str(hers.file.rows(TAB)[:9]), "it is no misspelling"
    text = hers.choose("Worth a look")
    assert "cannot know who typed" in text and "edit history" in text and "hapy" not in text
    row, cells = hers.line("you pong")
    assert cells[1:] == ["Ada", "you pong", "nothing like “friend”"]
    assert hers.days("Ada", "friend") == 0

    rule = hers.file.cells(TAB, a1((row, 4)))[0][0]["dataValidation"]
    hers.sheet.board("Bo").guess("zzzz")
    hers.look()
    assert hers.line("zzzz")[0] == row
    choice = rule["condition"]["values"][0]["userEnteredValue"]
    school.server.type(hers.file.id, TAB, a1((row, 4)), choice)
    text = hers.look()
    assert "was struck" in text and "zzzz" in text and "pong" not in text
    assert hers.days("Ada", "friend") == 3

    school.server.type(hers.file.id, TAB, a1((row, 4)), "yes")
    assert "Nothing was struck" in hers.look()
    # Bo is still at that word, and has his first try back.
    word = hers.sheet.board("Bo").answer
    hers.strike("zzzz")
    hers.look()
    hers.spell("Bo")
    assert (hers.days("Bo", word), hers.sheet.board("Bo").game.first_time) == (1, 3)


def test_a_struck_answer_is_a_blank_that_costs_no_security_even_in_a_stopped_class(school, hers):
    hers.practise("Ada")
    school.time.sleep(DAY)
    hers.test(Ada="because,qqqq,fuck")
    school.server.trash(hers.sheet.id)
    hers.choose("Worth a look")
    assert hers.line("fuck")[1][3] == "blocked"
    assert [hers.days("Ada", word) for word in WEEK_3] == [2, 0, 0]
    hers.strike("qqqq")
    hers.strike("fuck")
    assert "nothing to look at" in hers.look()
    assert [hers.days("Ada", word) for word in WEEK_3] == [2, 1, 1]
    assert "1 of 3 friend (left out), happy (left out)" in hers.choose("Ada")


def test_a_years_page_fits_one_sheet_and_only_those_named_get_a_past(school, hers):
    store, class_ = school.computer.store, hers.sheet.class_
    hers.sheet.sync(mode="spell", category="Week 3")
    lesson = hers.sheet.lesson()
    ada, bo, _ = lesson.pupils()
    weeks = [
        " ".join(f"{word}{'s' * (n // 6)}" for word in words.split())
        for n, words in enumerate(past_weeks.WEEKS * 7)
    ]
    today = date(2027, 1, 15)
    for _ in range(2):
        past_weeks.invent(store, class_, [ada], today, weeks)
    vocabulary = lists.load(school.computer.services, class_).vocabulary
    records = Records(store, class_.id, lesson, vocabulary, today, class_.zone)
    shown = progress.one_child(records, ada.id)
    frame = one_child.draw(Head("Results", ("a",), "a"), shown).frame
    width, height = frame.size_of(frame.area)
    # US Letter, which is shorter than A4, inside margins of 0.7 and 0.75 inches.
    assert len(shown.papers) == 41 and width <= 681 and height <= 912
    assert progress.one_child(records, bo.id).papers == ()

    # These tests are numbered below zero, as are those that a child brings from another class.
    hers.choose("All tests")
    school.calls.clear()
    hers.look()
    assert not [call for call in school.calls if call.kind == "write" and hers.file.id in call.path]


def test_a_half_goes_up_and_a_direction_takes_two_tests():
    assert rounded(100 * 5 / 8) == 63
    latest_first = [80], [80, 75], [90, 90, 90, 60, 60, 60, 0]
    assert list(map(progress.direction, latest_first)) == ["", "steady", "↑ up 30"]


def test_a_child_a_list_and_a_view_with_one_name_each_have_a_choice(hers):
    hers.file.fill("Words", [["Ada"], ["cat"], ["dog"]])
    hers.file.enrol("Ada", "Homework")
    hers.sheet.sync(mode="spell", category="Ada")
    hers.spell("Ada")
    assert "Secure: 0 of 2 words" in hers.choose("Ada")
    assert hers.choices[-3:] == ["“Ada”", "Ada", "Homework (child)"]
