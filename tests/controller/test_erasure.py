"""After `remove` or `forget`, no byte of the store names whoever was erased."""

from dataclasses import replace

import pytest

from sheets_wordle.controller.commands import Forget
from sheets_wordle.controller.roles.class_role.class_file import ClassFile
from sheets_wordle.controller.roles.teacher_role import start_tab
from sheets_wordle.controller.roles.teacher_role.teachers_file import TeachersFile
from sheets_wordle.game.lesson import roster
from sheets_wordle.interface import documents
from sheets_wordle.interface.everywhere import Record, erase_in_the_store
from sheets_wordle.interface.targets import Site, Target
from sheets_wordle.store import classes
from tests.controller.test_children import choose, erase, everything
from tests.support.staff import COLLEAGUE, HER, a_class, enter, says, wins

TITLE, CHILD, ADDRESS = "Kingfishers", "Quentin", "quentin@pupils.example"
MANAGE = f"Manage · {TITLE}"


def left_in_store(school, *texts):
    stored = b"".join(path.read_bytes() for path in school.computer.store.folder.glob("store*"))
    return [text for text in texts if text.lower().encode() in stored.lower()]


@pytest.fixture
def taught(school):
    """A class that has used everything that is stored, beside another of hers."""
    school.computer.serve(HER)
    hers, _ = a_class(school, "Ada")
    _, sheet = a_class(school, hers=hers, title=TITLE)
    school.server.refused_addresses = {ADDRESS}
    hers.fill(
        f"Players · {TITLE}",
        [["Name", "Email", "Category"], [CHILD, ADDRESS, f"{CHILD}'s words"], ["Bo"]],
    )
    school.computer.until(lambda: CHILD in sheet.tabs(), 60)
    wins(sheet, CHILD)
    enter(hers, MANAGE, "Co-teachers", COLLEAGUE)
    says(hers, MANAGE, "were changed")
    assert len(left_in_store(school, TITLE, CHILD, ADDRESS, COLLEAGUE)) == 4
    return hers, sheet


def test_removing_a_class_leaves_no_title_name_or_address(school, taught):
    hers, sheet = taught
    school.server.trash(sheet.id)
    says(hers, "Start", "Stopped")
    classes.erase(school.computer.store, sheet.class_)
    school.computer.wait(60)
    assert left_in_store(school, TITLE, CHILD, ADDRESS, COLLEAGUE, "Ada") == ["Ada"]
    assert [tab for tab in hers.tabs() if CHILD in hers.text(tab)] == [f"Players · {TITLE}"]


def test_forgetting_a_child_leaves_neither_her_name_nor_her_address(school, taught):
    hers, sheet = taught
    hers.fill(f"Players · {TITLE}", [["Name"], ["Bo"]])
    school.computer.run(sheet.id, Forget(CHILD))
    assert left_in_store(school, CHILD, ADDRESS) == []
    school.computer.wait(60)
    assert left_in_store(school, CHILD, ADDRESS) == []


def test_erasing_on_manage_leaves_nothing_of_a_child_who_was_respelt_and_moved(school, taught):
    hers, _ = taught
    hers.fill(f"Players · {TITLE}", [["Name"], ["Quentyn"], ["Bo"]])
    says(hers, MANAGE, f"new spelling of {CHILD}")
    choose(hers, "Quentyn", "Move Quentyn to 4B", MANAGE)
    hers.fill(f"Players · {TITLE}", [["Name"], ["Bo"]])
    erase(hers, "Quentyn")
    school.computer.wait(30)
    assert left_in_store(school, "Quent", ADDRESS) == []
    assert "Quent" not in everything(school, *taught)


@pytest.mark.parametrize("is_test_open", [False, True])
def test_a_test_keeps_no_name_of_an_erased_childs_own_list(school, taught, is_test_open):
    hers, sheet = taught
    hers.fill("Words", [["Week 1", f"{CHILD}'s words"], ["tiger", "cat"], ["zebra", "dog"]])
    sheet.sync(category="Week 1", dictation=True)
    sheet.board(CHILD).type("cat")
    sheet.board("Bo").type("tiger")
    school.computer.wait(10)
    if not is_test_open:
        sheet.choose("Reveal")
    hers.fill(f"Players · {TITLE}", [["Name"], ["Bo"]])
    erase(hers, CHILD, MANAGE)
    sheet.choose("Reveal")
    hers.fill("Words", [["Week 1"], ["tiger"], ["zebra"]])
    school.computer.wait(40)
    assert CHILD not in everything(school, *taught)
    assert left_in_store(school, CHILD) == []


def test_the_last_class_takes_an_unshared_teachers_file_with_it(school):
    hers, sheet = school.blank(f"{TITLE} (teacher only)"), school.blank(TITLE)
    sheet.setup(lists_from=hers.id)
    classes.erase(school.computer.store, sheet.class_)
    assert left_in_store(school, TITLE) == []


def test_an_erased_child_who_is_still_on_the_roster_keeps_her_new_board(school):
    sheet = school.ready(CHILD)
    sheet.board(CHILD).guess("crane")
    school.computer.run(sheet.id, Forget(CHILD))
    school.computer.step(2)
    sheet.board(CHILD).guess("slate")
    school.calls.clear()
    school.computer.step(2)
    assert (sheet.board(CHILD).words, school.count("write")) == (["SLATE"], 0)


def test_a_class_that_is_removed_during_a_pass_of_her_file_loses_its_tabs(
    school, taught, monkeypatch
):
    hers, sheet = taught
    school.server.trash(sheet.id)
    says(hers, MANAGE, "This class has stopped")
    school.computer.wait(20)
    class_ = sheet.class_
    gather = TeachersFile.gather

    def overtaken(*arguments):
        facts = gather(*arguments)
        classes.erase(school.computer.store, class_)
        return facts

    # A new title gives the pass a reason to save its own record of her file.
    monkeypatch.setattr(start_tab, "with_sign_of_life", lambda f, *_, **__: replace(f, title="New"))
    with monkeypatch.context() as patch:
        patch.setattr(TeachersFile, "gather", overtaken)
        school.computer._watch.files[hers.id].run_pass(is_crowded=False)
    school.computer.wait(60)
    assert [tab for tab in hers.tabs() if TITLE in tab] == [f"Players · {TITLE}"]


def test_manage_says_erased_only_once_the_board_has_gone(school, taught, monkeypatch):
    hers, sheet = taught
    choose(hers, CHILD, f"Erase {CHILD}…", MANAGE)
    choose(hers, CHILD, f"Yes, erase {CHILD} for good", MANAGE)
    passes = school.computer._watch.files
    keep = ClassFile.keep

    def overtaken(*arguments):
        keep(*arguments)
        passes[hers.id].run_pass(is_crowded=False)

    with monkeypatch.context() as patch:
        patch.setattr(ClassFile, "keep", overtaken)
        passes[sheet.id].run_pass(is_crowded=False)
    passes[hers.id].run_pass(is_crowded=False)
    assert "were erased" not in hers.text(MANAGE)
    # Her row's new board has no tab yet, which must not trouble `status`.
    target = Target(Site(school.computer.store.folder, None), sheet.class_)
    assert [each["tab"] for each in documents.status(target, False)["boards"]][-1] == CHILD
    says(hers, MANAGE, "were erased")


def test_erasing_everywhere_takes_a_refused_address_from_a_stopped_class(school, taught):
    hers, sheet = taught
    school.server.trash(sheet.id)
    says(hers, "Start", "Stopped")
    school.computer.kill()
    target = Target(Site(school.computer.store.folder, None), sheet.class_)
    erase_in_the_store(Record(target, roster.find(sheet.lesson(), CHILD), 1, is_stopped=True))
    assert left_in_store(school, ADDRESS) == []
