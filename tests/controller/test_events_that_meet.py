"""The year's events at awkward moments, in a class whose children all have addresses."""

import pytest

from sheets_wordle.controller.commands import Rename, Restart, SitTest
from sheets_wordle.grid.places import a1
from sheets_wordle.store import sittings
from tests.controller.test_children import choose, erase, everything, options
from tests.support.staff import COLLEAGUE, HER, MANAGE, a_class, link, says, teachers_file

WORDS = ["el perro", "la casa", "el niño"]


def address(name):
    return f"{name.lower()}@pupils.example"


class Class:
    def __init__(self, school):
        self.server, self.computer = school.server, school.computer
        self.computer.serve(HER, COLLEAGUE)
        self.hers, self.sheet = a_class(school)
        self.hers.fill("Words", [["Unidad (es)", "Needs (es)"], *([w, "sol"] for w in WORDS)])
        self.enrol(self.hers, "Ada", "Bo")

    def enrol(self, file, *names, supported=()):
        for name in names:
            self.server.share(self.sheet.id, "editor", address(name))
        rows = [[name, address(name), "Needs" if name in supported else ""] for name in names]
        file.fill("Players", [["Name", "Email", "Category"], *rows])
        self.computer.until(lambda: self.names == sorted(names), 60)

    @property
    def names(self):
        return [each.label for each in self.sheet.lesson().pupils() if each.is_on_roster]

    def write(self, name, *texts, row=0):
        board = self.sheet.board(name)
        board.type(*texts, row=row, user=address(name))
        self.computer.until(lambda: not board.lane, 30)

    def dictation(self, writer):
        self.sheet.sync(dictation=True, category="Unidad")
        self.write(writer, *WORDS)
        self.sheet.sync(mode="spell")

    def marks(self, name):
        child = next(each.id for each in self.sheet.lesson().pupils() if each.label == name)
        papers = sittings.papers_of(self.computer.store, self.sheet.class_.id, child)
        return [paper.score for _, paper in papers]

    def run(self, command):
        self.computer.run(self.sheet.id, command)

    def hand_over(self, file, owner):
        self.server.transfer(self.sheet.id, owner)
        link(file, self.sheet)
        self.computer.until(lambda: self.sheet.class_.teachers_file == file.id, 90)
        says(file, MANAGE, "Ada")


@pytest.fixture
def class_(school):
    return Class(school)


@pytest.fixture
def theirs(school, class_):
    return teachers_file(school, "Theirs", owner=COLLEAGUE)


def test_a_class_that_is_handed_back_keeps_its_present_roster(class_, theirs):
    class_.enrol(class_.hers, "Ada", "Bo", "Cy")
    class_.hand_over(theirs, COLLEAGUE)
    class_.enrol(theirs, "Ada", "Zoe")
    class_.computer.wait(65)
    class_.hand_over(class_.hers, HER)
    class_.computer.wait(10)
    assert class_.names == ["Ada", "Zoe"]
    assert "Cy" in class_.hers.text("Old roster of 4B")


def test_names_that_a_colleague_typed_in_advance_cost_the_children_no_address(class_, theirs):
    theirs.enrol("Ada", "Bo")
    class_.hand_over(theirs, COLLEAGUE)
    assert address("Ada") in theirs.text("Players · 4B")


def test_a_link_is_not_lost_if_start_must_change_shape_after_a_restart(class_, theirs):
    class_.hand_over(theirs, COLLEAGUE)
    says(class_.hers, "Start", "Handed over")
    class_.computer.kill()
    class_.server.transfer(class_.sheet.id, HER)
    link(class_.hers, class_.sheet)
    class_.computer.serve(HER, COLLEAGUE)
    says(class_.hers, "Start", "“4B” is one of your classes", 90)


def test_a_missed_test_goes_by_its_lists_new_name(class_, theirs):
    class_.dictation("Ada")
    theirs.fill("Words", [["Unidad"], ["other"]])
    class_.hand_over(theirs, COLLEAGUE)
    assert "Let Bo sit Unidad (2) · dictation 2027-01-15" in options(theirs, "Bo")


@pytest.mark.parametrize("is_by_command", [False, True])
def test_a_test_that_she_sat_under_her_other_name_is_not_missed(class_, is_by_command):
    class_.enrol(class_.hers, "Ada", "Bo", "Robert")
    class_.dictation("Robert")
    class_.enrol(class_.hers, "Ada", "Robert")
    if is_by_command:
        class_.run(Rename("Bo", "Robert"))
    else:
        choose(class_.hers, "Bo", "Join Bo to Robert")
        says(class_.hers, MANAGE, "were joined")
    missed = {each.label: len(each.missed) for each in class_.sheet.lesson().pupils()}
    assert missed == {"Ada": 1, "Robert": 0}
    assert class_.marks("Robert") == [(3, 3)]


def test_a_test_that_she_sits_late_goes_on_through_a_restart_and_a_join(class_):
    class_.dictation("Ada")
    class_.run(SitTest("Bo"))
    class_.write("Bo", WORDS[0])
    class_.run(Restart("Bo"))
    class_.write("Bo", WORDS[1], row=1)
    class_.enrol(class_.hers, "Ada", "Robert")
    class_.write("Robert", "zzz")
    class_.run(Rename("Bo", "Robert"))
    class_.write("Robert", WORDS[2], row=2)
    class_.sheet.sync()
    assert class_.marks("Robert") == [(3, 3)]


def test_the_list_of_a_child_who_is_erased_in_mid_test_loses_its_name(class_):
    class_.enrol(class_.hers, "Ada", "Bo", supported=["Bo"])
    class_.sheet.sync(dictation=True, category="Unidad")
    says(class_.hers, "Test · 4B", "Needs: Bo")
    erase(class_.hers, "Bo")
    class_.enrol(class_.hers, "Ada")
    class_.computer.until(lambda: "Needs" not in class_.hers.text("Test · 4B"), 60)


def test_a_newcomer_who_was_taken_for_a_leaver_in_mid_test_loses_the_leavers_misses(class_):
    class_.hers.enrol("Ada", "Jhon")
    class_.sheet.sync(dictation=True, category="Unidad")
    class_.sheet.board("Jhon").write("el perro", "la cassa", "el niño")
    class_.computer.wait(10)
    class_.enrol(class_.hers, "Ada", "John")
    class_.sheet.choose("Reveal")
    class_.computer.until(lambda: class_.marks("John") == [(2, 3)], 30)
    choose(class_.hers, "John", "No, John is not Jhon")
    says(class_.hers, MANAGE, "got this record back")
    assert class_.marks("John") == []
    assert not getattr(class_.sheet.board("John").game, "tested", None)


def test_a_key_that_was_changed_in_an_outage_counts_though_another_test_has_begun(class_):
    class_.dictation("Ada")
    says(class_.hers, "Test · 4B", "This test is over")
    class_.computer.kill()
    rows = class_.hers.rows("Test · 4B")
    first = next(n for n, cells in enumerate(rows) if cells[:1] == ["1."])
    class_.server.type(class_.hers.id, "Test · 4B", a1((first, rows[4].index("Counts"))), "no")
    class_.sheet.sync(dictation=True)
    class_.computer.serve(HER)
    says(class_.hers, "Test · 4B", "This test is open")
    assert class_.marks("Ada") == [(2, 2)]
    assert class_.sheet.board("Ada").game.of == len(class_.sheet.lesson().test.scripts[0].counted)


def test_a_handover_brings_back_neither_a_leaver_nor_an_erased_child(class_, theirs):
    class_.enrol(class_.hers, "Ada", "Bo", "Zoe")
    erase(class_.hers, "Zoe")
    class_.enrol(class_.hers, "Ada", "Zoe")
    class_.hand_over(theirs, COLLEAGUE)
    class_.computer.until(lambda: class_.names == ["Ada"], 30)
    assert [row[0] for row in theirs.rows("Players")] == ["Name", "Ada"]


def test_a_childs_list_that_takes_a_number_in_a_handover_stays_hidden(school, class_, theirs):
    _, other = a_class(school, hers=theirs, title="5C", owner=COLLEAGUE)
    theirs.fill("Words", [["Needs"], ["other"]])
    class_.enrol(class_.hers, "Ada", "Bo", supported=["Bo"])
    class_.sheet.sync(mode="spell")
    class_.hers.enrol("Ada", "Bo")
    class_.computer.wait(30)
    class_.hand_over(theirs, COLLEAGUE)
    class_.computer.wait(30)
    assert "Needs (2)" in theirs.text("Words")
    assert "Needs (2)" not in everything(school, class_.sheet, other)


def test_a_handover_shows_no_list_that_the_new_teacher_has_hidden(school, class_, theirs):
    class_.sheet.sync(category="Needs")
    class_.sheet.sync(category="Unidad")
    _, other = a_class(school, hers=theirs, title="5C", owner=COLLEAGUE)
    theirs.fill("Players", [["Name", "Category"], ["Zoe", "Needs"]])
    theirs.fill("Words", [["Week 1", "Needs"], ["other", "cat"]])
    class_.computer.wait(30)
    class_.hand_over(theirs, COLLEAGUE)
    class_.computer.wait(30)
    assert "Needs" not in everything(school, class_.sheet, other)


def test_worth_a_look_gains_and_loses_dropdowns_while_she_watches(class_):
    hers, results = class_.hers, "Results · 4B"
    class_.sheet.sync(mode="spell", category="Unidad")
    class_.server.type(hers.id, results, "B2", "Worth a look")
    for name, text in ("Ada", "xxxxxx"), ("Bo", "wwwwww"):
        class_.computer.wait(15)
        class_.write(name, text)
        says(hers, results, text)
    assert not any("unexpected" in line for line in class_.computer.log)

    def dropdowns():
        rows = enumerate(hers.cells(results, "A3:H30"), start=2)
        cells = (((row, column), cell) for row, line in rows for column, cell in enumerate(line))
        return {place: cell["dataValidation"] for place, cell in cells if "dataValidation" in cell}

    (place, rule), _ = dropdowns().items()
    [strike] = rule["condition"]["values"]
    class_.server.type(hers.id, results, a1(place), strike["userEnteredValue"])
    class_.computer.until(lambda: len(dropdowns()) == 1, 60)
