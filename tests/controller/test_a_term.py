"""A test meets the rest of a term: a changed roster, a move, a stopped class and a handover."""

import pytest

from sheets_wordle.results import tables, tested
from sheets_wordle.results.history import Scope
from tests.controller.test_children import choose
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
    says(sheet, "Quentin", "Your test: 1 of 2")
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
