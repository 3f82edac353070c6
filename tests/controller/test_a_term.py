"""A test meets the rest of a term: a changed roster, a move, a stopped class and a handover."""

import pytest

from sheets_wordle.grid.places import a1
from sheets_wordle.results import tables, tested
from sheets_wordle.results.history import Scope
from sheets_wordle.store import spelling
from tests.controller.test_children import OTHER, choose, erase
from tests.support.staff import COLLEAGUE, HER, MANAGE, a_class, link, says

WORDS = [
    ["Week 1", "", "Week 1 Red", "", "Quentin's own"],
    ["because", "", "sun", "", "cat"],
    ["freind", "", "moon", "", "ship"],
    ["island"],
]
ROSTER = [
    ["Name", "Group", "Category"],
    ["Ada"],
    ["Ben"],
    ["Dot", "Red"],
    ["Quentin", "", "Quentin's own"],
]
RIGHT = "because", "friend", "island"


@pytest.fixture
def class_(school):
    """Her file and the class's, with a dictation open."""
    school.computer.serve(HER, COLLEAGUE)
    hers, sheet = a_class(school)
    hers.fill("Words", WORDS)
    hers.fill("Players", ROSTER)
    sheet.sync(category="Week 1", dictation=True)
    return hers, sheet


def write(sheet, name, *texts, row=0):
    board = sheet.board(name)
    board.type(*texts, row=row)
    sheet.computer.until(lambda: not board.lane, 30)


def marks(sheet):
    """Of those who wrote."""
    names = tables.names(sheet.lesson(), "Play")
    rows = tested.table(sheet.computer.store, sheet.class_.id, Scope(), names)
    return sorted(" ".join(row[2:]) for row in rows[1:] if row[3])


def test_a_child_keeps_her_answers_when_her_name_or_her_group_is_put_right(school, class_):
    hers, sheet = class_
    write(sheet, "Ben", "because", "frend")
    write(sheet, "Ada", "sun", "moon")
    hers.fill("Players", [ROSTER[0], ["Ada", "Red"], ["Benjamin"]])
    school.computer.until(lambda: "Benjamin" in sheet.tabs(), 60)
    write(sheet, "Benjamin", "freind", "island", row=1)
    choose(hers, "Ben", "Join Ben to Benjamin")
    says(hers, MANAGE, "were joined")
    choose(hers, "Ada", "Restart Ada")
    says(hers, MANAGE, "Restarted")
    sheet.sync()
    assert marks(sheet) == ["Ada 2 2", "Benjamin 3 3"]


def test_a_newcomer_is_not_left_with_a_leavers_mark_and_misses(school, class_):
    hers, sheet = class_
    write(sheet, "Quentin", "cat", "chip")
    sheet.choose("Reveal")
    says(sheet, "Quentin", "The test is over. Word 1 of 1.")
    hers.fill("Players", [*ROSTER[:-1], ["Quintin"]])
    choose(hers, "Quintin", "No, Quintin is not Quentin")
    says(hers, MANAGE, "got this record back")
    assert marks(sheet) == ["Quentin 1 2"]
    assert sheet.board("Quintin").game.category == "Week 1"


def test_a_group_keeps_its_list_and_its_test_through_a_handover(school, class_):
    _, sheet = class_
    write(sheet, "Dot", "sun", "moon")
    sheet.sync(dictation=True)
    write(sheet, "Dot", "sun")
    theirs, _ = a_class(school, "Zoe", title="5C", owner=COLLEAGUE)
    theirs.fill("Words", [["Week 1", "", "Week 1 (2) Red"], ["other", "", "apple"]])
    school.server.transfer(sheet.id, COLLEAGUE)
    link(theirs, sheet)
    says(theirs, "Test · 4B", "Week 1 (3) Red: Dot", 90)
    sheet.sync()
    assert marks(sheet) == ["Dot 1 1", "Dot 2 2"]
    assert sheet.board("Dot").answer in ("sun", "moon")
    assert "(3) Red" not in str(school.server.get(sheet.id, grid=True))
    sql = "SELECT json_extract(detail, '$.scripts[1].category') FROM sittings"
    assert school.computer.store.query(sql) == [("Week 1 (3) Red",)] * 2


def test_pasting_over_the_lists_changes_no_paper_of_an_open_test(school, class_):
    hers, sheet = class_
    write(sheet, "Ada", "because")
    write(sheet, "Quentin", "cat")
    hers.fill("Words", [["Week 2"], ["other"]])
    hers.fill("Players", [*ROSTER, ["Eve", "Red"]])
    for name in "Ada", "Quentin":
        choose(hers, name, f"Restart {name}")
    school.computer.until(lambda: "Eve" in sheet.tabs(), 60)
    school.computer.wait(25)
    write(sheet, "Eve", "sun")
    sheet.sync(category="Week 2")
    assert marks(sheet) == ["Ada 1 1", "Eve 1 1", "Quentin 1 1"]


def correct(hers, tab, text):
    """The second word of the first list."""
    hers.computer.until(lambda: tab in hers.tabs() and "freind" in hers.text(tab), 60)
    rows = hers.rows(tab)
    row = next(n for n, cells in enumerate(rows) if cells[:1] == ["2."])
    column = next(cells.index("Correct it to") for cells in rows if "Correct it to" in cells)
    hers.server.type(hers.id, tab, a1((row, column)), text)


def test_one_key_marks_the_paper_of_a_child_who_has_moved_and_she_can_come_back(school, class_):
    hers, sheet = class_
    _, other = a_class(school, hers=hers, title="4C")
    for name in "Ada", "Ben":
        write(sheet, name, *RIGHT)
    write(sheet, "Quentin", "cat", "ship")
    sheet.sync()
    choose(hers, "Ada", "Move Ada to 4C")
    says(hers, "Test · 4C", "freind")
    assert "Quentin" not in hers.text("Test · 4C")
    choose(hers, "Quentin", "Move Quentin to 4C")
    says(hers, "Test · 4C", "ship")
    correct(hers, "Test · 4B", "friend")
    school.computer.until(lambda: marks(sheet) == ["Ben 3 3"], 60)
    assert marks(other) == ["Ada 3 3", "Quentin 2 2"]

    choose(hers, "Ada", "Move Ada to 4B: the same child as Ada there", OTHER)
    erase(hers, "Quentin", OTHER)
    assert marks(sheet) == ["Ada 3 3", "Ben 3 3"]
    assert school.computer.store.query("SELECT class_id FROM sittings") == [(sheet.class_.id,)]
    hers.fill("Players", ROSTER[:-1])
    says(hers, "Test · 4B", "The list of a child who has gone")
    assert "Test · 4C" not in hers.tabs() and "Quentin" not in hers.text("Test · 4B")


def test_a_child_moved_from_a_stopped_class_keeps_her_open_paper(school, class_):
    hers, sheet = class_
    _, other = a_class(school, hers=hers, title="4C")
    write(sheet, "Ada", *RIGHT[:2])
    write(sheet, "Ben", *RIGHT[:2])
    school.server.trash(sheet.id)
    says(hers, "Test · 4B", "has stopped with this test open")
    choose(hers, "Ada", "Move Ada to 4C")
    says(hers, MANAGE, "were moved")
    assert (marks(sheet), marks(other)) == ([], ["Ada 1 2"])
    correct(hers, "Test · 4B", "friend")
    school.computer.until(lambda: marks(other) == ["Ada 2 2"], 60)

    school.server.trash(sheet.id, False)
    says(hers, "Test · 4B", "This test is open")
    write(sheet, "Ben", "island", row=2)
    sheet.sync()
    assert marks(sheet) == ["Ben 3 3"]


def test_a_paper_written_under_two_names_is_one_once_they_are_joined(school, class_):
    hers, sheet = class_
    write(sheet, "Ben", "because", "freind")
    hers.enrol("Benjamin")
    school.computer.until(lambda: "Benjamin" in sheet.tabs(), 60)
    write(sheet, "Benjamin", "island", row=2)
    sheet.choose("Reveal")
    school.computer.until(lambda: marks(sheet) == ["Ben 2 3", "Benjamin 1 3"], 30)
    choose(hers, "Ben", "Join Ben to Benjamin")
    says(hers, MANAGE, "were joined")
    assert marks(sheet) == ["Benjamin 3 3"]
    child = next(each.id for each in sheet.lesson().pupils() if each.label == "Benjamin")
    known = spelling.standings(school.computer.store, sheet.class_.id, [child])[child]
    assert [(each.days, each.missed) for each in known] == [(1, False)] * 3
