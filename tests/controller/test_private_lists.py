"""The name of a child's or a group's list is in no class's file, until a whole class gets it."""

import pytest

from sheets_wordle.tabs import board_layout
from tests.controller.test_children import erase, everything
from tests.controller.test_erasure import left_in_store
from tests.support.staff import HER, a_class, says, wins

HIS, THEIRS = "Quentin dyslexia", "Week 1 Catch-up"
WORDS = {"Week 1": "tiger", HIS: "cat", THEIRS: "dog", "Week 2": "zebra"}


def paste(hers, words):
    hers.fill("Words", [list(words), list(words.values())])
    hers.computer.wait(25)


def leaks(school, *sheets):
    shown = everything(school, *sheets).lower()
    return [word for word in ("dyslexia", "catch-up") if word in shown]


@pytest.fixture
def taught(school):
    school.computer.serve(HER)
    hers, his = a_class(school)
    _, other = a_class(school, hers=hers, title="4C")
    roster = [["Name", "Category", "Group"], ["Quentin", HIS.lower()], ["Bo", "", "Catch-up"]]
    hers.fill("Players", roster)
    paste(hers, WORDS)
    for each in his, other:
        each.sync(category="Week 1")
    assert (his.board("Quentin").answer, his.board("Bo").answer) == ("cat", "dog")
    return hers, his, other


def test_it_stays_hidden_in_every_class_after_the_child_is_erased(school, taught):
    hers, his, other = taught
    says(hers, "Lists as read", f"a child's or a group's own: {HIS}; {THEIRS}.")
    assert leaks(school, his, other) == []

    hers.enrol("Ada")
    erase(hers, "Quentin")
    erase(hers, "Bo")
    school.computer.kill()
    school.computer.serve(HER)
    # With Week 1 gone, Teacher says what the categories are, and the first list is the default.
    paste(hers, {name: word for name, word in WORDS.items() if name != "Week 1"})
    says(other, "Teacher", "The categories are: Week 2")
    other.sync(category="")
    assert other.board().answer == "zebra"
    assert leaks(school, his, other) == []

    # It is cut, pasted back, and renamed.
    paste(hers, {"Week 2": "zebra"})
    assert left_in_store(school, "Quentin") == []
    paste(hers, WORDS)
    paste(hers, {"Q's dyslexia words": "cat", "Week 2": "zebra"})
    assert leaks(school, his, other) == []
    assert left_in_store(school, "Quentin") == []


def test_a_child_cannot_choose_it_but_the_teacher_can_by_typing_its_name(school, taught):
    hers, _, other = taught
    wins(other)
    other.board().put(board_layout.PICK, HIS)
    school.computer.wait(20)
    assert other.board().game.category == "Week 1"
    other.choose("Category", HIS.upper())
    school.computer.wait(10)
    other.choose("New game")
    says(other, "Play", HIS)
    says(hers, "Lists as read", f"a child's or a group's own: {THEIRS}.")
