"""Tests, as children sit them in their file and as the teacher reads and corrects them in hers."""

import pytest

from sheets_wordle.controller.commands import Forget, Rename, SitTest
from sheets_wordle.errors import Problem
from sheets_wordle.grid.places import a1
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.results import status, tables, tested
from sheets_wordle.results.history import Scope
from sheets_wordle.store import spelling

KEY, RESULTS = "Test · Class 4", "Results · Class 4"
WORDS = {"because": "I ran because I was late.", "freind": "a pal", "colour": "red, say", "two": ""}
RIGHT = ("because", "freind", "colour", "two")
DAY = 86_400


class Class:
    def __init__(self, school):
        self.school, self.computer = school, school.computer
        self.hers, self.sheet = school.blank("Hers"), school.blank()
        self.hers.fill("Words", [["Week 3", "Clue"], *map(list, WORDS.items())])
        self.hers.enrol("Ada", "Bo")
        self.sheet.setup(lists_from=self.hers.id)
        self.computer.step()
        self.sheet.sync(dictation=True, category="Week 3")
        self.ada, self.bo = self.sheet.board("Ada"), self.sheet.board("Bo")

    def reveal(self):
        self.sheet.choose("Reveal")
        self.computer.answer(self.sheet.id)

    @property
    def marks(self):
        names = tables.names(self.sheet.lesson(), "Play")
        rows = tested.table(self.computer.store, self.sheet.class_.id, Scope(), names)
        return [" ".join(row[1:]).strip().removeprefix("2027-01-") for row in rows[1:]]

    def days(self, name):
        child = next(each.id for each in self.sheet.lesson().pupils() if each.label == name)
        known = spelling.standings(self.computer.store, self.sheet.class_.id, [child])[child]
        return {each.word: each.days for each in known}

    def shows(self, tab, words):
        self.computer.until(lambda: tab in self.hers.tabs() and words in self.hers.text(tab), 60)

    def rule(self, number, heading, text):
        rows = self.hers.rows(KEY)
        row = next(n for n, cells in enumerate(rows) if cells[:1] == [f"{number}."])
        self.school.server.type(self.hers.id, KEY, a1((row, rows[4].index(heading))), text)


@pytest.fixture
def class_(school):
    return Class(school)


def receipts(board):
    return [row[0] if row else "" for row in board.sheet.rows(board.title, str(board.layout.tiles))]


def test_an_answer_belongs_to_its_row_through_a_pause_and_a_restart(class_):
    ada, sheet = class_.ada, class_.sheet
    assert sheet.control("Dictation")[1] == "FALSE"
    ada.write("colour", row=2)
    sheet.choose("Pause")
    ada.write("becuase", "?")
    assert (ada.lane, receipts(ada)) == ([], ["It is in.", "blank", "It is in."])
    class_.computer.kill()
    ada.write("because")
    ada.write("because")
    assert receipts(ada) == ["changed (2)", "blank", "It is in."]
    assert not any(word in ada.text for word in ("becuase", *RIGHT))

    lesson = sheet.lesson()
    described = status.describe(lesson, lesson.board_at(ada.key), "Ada", False, 0)
    assert (described["lane"], described["paper"]) == ("B5:B10", {"answered": 3, "of": 4})
    class_.computer.kill()
    ada.type("two", row=3)
    sheet.sync()
    assert class_.marks == ["15 Ada 3 4", "15 Bo"]


def test_damage_asks_for_her_last_change_and_moves_no_answer(class_):
    ada = class_.ada
    ada.write("because")
    ada.type("freind", row=1)
    class_.sheet.shift("Ada", "insert", "ROWS", 5)
    class_.sheet.shift("Ada", "delete", "ROWS", 8)
    class_.computer.answer(class_.sheet.id)
    assert "type your last change again" in ada.news and list(ada.game.answers) == [0]
    ada.write("freind", row=1)
    assert ada.news == "2 of 4 answers are in."


def test_a_late_write_that_may_have_wiped_a_correction_has_her_type_it_again(school):
    sheet = school.ready("Ada")
    sheet.sync(dictation=True)
    school.computer.step()
    school.server.conditions = Conditions(stall=0, late=None)
    ada = sheet.board("Ada")
    school.server.inject(Fault.LATE, "write")
    ada.write("tigger")
    school.computer.until(lambda: receipts(ada) == ["It is in."], 60)
    ada.type("tiger", row=0)
    school.server.land_late_writes()
    school.computer.step()
    assert "type your last change again" in ada.news
    ada.write("tiger")
    assert (ada.news, receipts(ada)) == ("1 of 8 answers are in.", ["changed (2)"])


def test_she_reads_the_script_and_is_shown_a_paper_whose_answers_were_moved(class_):
    class_.shows(KEY, "1. because I ran because I was late. yes")
    class_.ada.write("because", "colour", "two")
    class_.bo.write(*RIGHT)
    class_.reveal()
    class_.shows(RESULTS, "Ada 3 4 75 ✓ (skipped) ✓ ✓")
    class_.shows(RESULTS, "moved. As written: 1. because · 2. colour (taken for 3) · 3. two")
    # Classmates can open her board, so without --stats her mark is not on it.
    assert class_.bo.news == "Finished!"
    assert class_.ada.news.startswith("The test is over.") and "3 of 4" not in class_.ada.text


def test_a_changed_key_marks_every_paper_again_and_she_can_go_back(class_):
    class_.ada.write("because", "friend", "color", "to")
    class_.bo.write(*RIGHT)
    class_.reveal()
    class_.shows(KEY, "This test is over")
    before = class_.marks, class_.days("Ada"), class_.days("Bo")
    assert before[0] == ["15 Ada 1 4", "15 Bo 4 4"]

    changes = (2, "Correct it to", "friend"), (3, "Also accept", "color"), (4, "Counts", "no")
    for change in changes:
        class_.rule(*change)
    class_.shows(RESULTS, "Ada 3 3 100 ✓ ✓ ✓\nBo 2 3 67 ✓ freind ✓")
    class_.shows(KEY, "2. freind a pal friend yes 1 of 2 freind")
    assert class_.days("Ada") == {"because": 1, "friend": 1, "colour": 1}
    assert class_.days("Bo") == {"because": 1, "friend": 0, "colour": 1}
    assert not class_.ada.game.playing and class_.bo.answer == "friend"

    class_.rule(1, "Also accept", "123")
    class_.shows(KEY, "Not changed: an answer needs letters")
    for number, heading, _ in changes:
        class_.rule(number, heading, "")
    class_.shows(RESULTS, "Ada 1 4")
    assert (class_.marks, class_.days("Ada"), class_.days("Bo")) == before


def test_every_sitting_is_kept_and_an_earlier_key_can_be_chosen(class_):
    class_.ada.write(*RIGHT)
    class_.hers.fill("Words", [["Week 3"], ["island"], ["busy"]])
    class_.sheet.sync(dictation=True)
    class_.ada.write("?")
    class_.reveal()
    assert class_.marks == ["15 Ada 4 4", "15 Bo", "15 Ada 0 1", "15 Bo"]
    class_.shows(KEY, "2. busy no 0 of 1 Under half")
    class_.rule(2, "Counts", "yes")
    class_.shows(RESULTS, "2027-01-15 (2)")
    class_.shows(RESULTS, "Ada 0 2")
    class_.school.server.type(class_.hers.id, KEY, "C2", "Week 3 · dictation 2027-01-15")
    class_.shows(KEY, "4. two")
    class_.computer.kill()
    class_.rule(4, "Counts", "no")
    class_.computer.until(lambda: class_.marks[0] == "15 Ada 3 3", 60)


def test_a_child_who_was_away_sits_it_later_while_the_others_practise(class_):
    class_.ada.write(*RIGHT[:3])
    class_.reveal()
    class_.school.time.sleep(3 * DAY)
    class_.sheet.sync(mode="spell")
    with pytest.raises(Problem, match="no missed test"):
        class_.computer.run(class_.sheet.id, SitTest("Ada"))
    class_.computer.run(class_.sheet.id, SitTest("Bo"))
    class_.bo.write("because", "frend", "colour")
    class_.computer.wait(65)
    assert class_.marks == ["15 Ada 3 3", "18 Bo 2 3"]
    assert class_.ada.game.playing and class_.bo.answer == "freind"
    class_.school.server.type(class_.hers.id, RESULTS, "B2", "Week 3 · dictation 2027-01-15")
    class_.shows(RESULTS, "Bo Sat on 2027-01-18.")

    class_.computer.run(class_.sheet.id, Rename("Bo", "Bob"))
    class_.computer.run(class_.sheet.id, Forget("Ada"))
    assert class_.marks == ["18 Bob 2 3"]


def test_a_class_with_a_test_open_never_rests(school):
    sheet = school.ready("Ada")
    for number in range(6):
        school.ready(title=f"Other {number}")
    sheet.sync(dictation=True)
    school.computer.wait(100)
    school.calls.clear()
    school.computer.wait(30)
    reads = [call.spreadsheet_id for call in school.calls if call.kind == "read"]
    assert reads.count(sheet.id) > len(reads) / 2
    assert "moment" not in sheet.board("Ada").news


def test_a_test_is_chosen_on_teacher_for_one_game(school):
    sheet = school.ready("Ada")
    sheet.choose("Written test")
    sheet.choose("New game")
    school.computer.step(2)
    assert "has no clues" in sheet.text("Teacher") and sheet.lesson().test is None
    sheet.choose("Dictation")
    sheet.choose("New game")
    school.computer.step(2)
    assert sheet.lesson().test.kind == "dictation"
    assert [sheet.control(label)[1] for label in ("Dictation", "Written test")] == ["FALSE"] * 2
    sheet.choose("New game")
    school.computer.step(2)
    assert sheet.lesson().test is None
