"""A class outlives its file and its teacher: a new term, and a handover."""

import pytest

from sheets_wordle.controller.reconcile.reconciler import RoleChanged
from sheets_wordle.errors import Problem
from sheets_wordle.store import classes
from tests.controller.test_erasure import left_in_store
from tests.support.school import CONTROLLER
from tests.support.staff import (
    COLLEAGUE,
    HER,
    a_class,
    enter,
    link,
    says,
    shared,
    teachers_file,
    touched,
    wins,
)


@pytest.fixture
def computer(school):
    school.computer.serve(HER, COLLEAGUE)
    return school.computer


def paste_over(hers, title, sheet):
    enter(hers, "Start", title, sheet.server.url(sheet.id))


def played(sheet):
    return {board.label: board.statistics.played for board in sheet.lesson().pupils()}


def test_a_link_pasted_over_the_old_one_begins_a_term_and_can_be_taken_back(school, computer):
    hers, old = a_class(school, "Ada", "Ben", title="Autumn")
    wins(old, "Ada")
    old.sync(tries=8)
    class_id = old.class_.id
    _, other = a_class(school, hers=hers, title="Other")
    for sheet, refusal in (other, "belongs to another class"), (hers, "this file's own link"):
        paste_over(hers, "Autumn", sheet)
        says(hers, "Start", refusal)

    new = shared(school, "Spring")
    paste_over(hers, "Autumn", new)
    says(hers, "Start", "The class goes on in this file")
    says(old, "Moved", new.id)
    assert new.tabs().keys() == {"Play", "Teacher", "Class", "Ada", "Ben"}
    assert old.tabs().keys() == {"Moved"}
    assert (new.class_.id, new.lesson().settings.tries) == (class_id, 8)
    wins(new, "Ada")
    assert played(new) == {"Ada": 2, "Ben": 0}
    assert "Results · Spring" in hers.tabs() and "Results · Autumn" not in hers.tabs()
    # Spring now comes after Other, and each still has its own link beside it.
    cells = {row[1]: row[2] for row in hers.rows("Start") if len(row) > 2}
    assert other.id in cells["Other"] and new.id in cells["Spring"]
    computer.wait(10)
    school.calls.clear()
    computer.wait(60)
    assert touched(school, old) == []

    paste_over(hers, "Spring", old)
    says(new, "Moved", "Autumn")
    computer.until(lambda: "Ada" in old.tabs() and "Moved" not in old.tabs(), 30)
    assert played(old) == {"Ada": 2, "Ben": 0}


def test_a_stopped_class_goes_on_and_its_old_file_is_told_when_it_returns(school, computer):
    hers, old = a_class(school, "Ada", title="Kingfishers")
    wins(old, "Ada")
    school.server.trash(old.id)
    says(hers, "Start", "Stopped")
    assert classes.stopped_since(computer.store, old.class_) <= school.time.now
    new = shared(school, "Herons")
    paste_over(hers, "Kingfishers", new)
    computer.until(lambda: "Ada" in new.tabs(), 60)
    assert (played(new), classes.stopped_since(computer.store, new.class_)) == ({"Ada": 1}, None)
    school.server.trash(old.id, False)
    says(old, "Moved", "Herons")

    for sheet in old, new:
        school.server.trash(sheet.id)
    says(hers, "Start", "Stopped")
    classes.erase(computer.store, new.class_)
    assert left_in_store(school, "Kingfishers", "Herons") == []


def test_setup_continues_a_class_that_has_its_own_lists(school):
    old = school.ready()
    old.fill("Players", [["Name", "Tries"], ["Ada", "9"]])
    old.sync()
    assert old.board("Ada").game.tries == 9
    old.board("Ada").guess("crane")
    school.computer.kill()
    new = school.blank("Spring")
    with pytest.raises(Problem, match="Give the new file first"):
        old.setup(continues=new.id)
    new.setup(continues=old.id)
    assert new.board("Ada").words == ["CRANE"]
    assert new.rows("Words") == old.rows("Words")
    new.sync()
    assert new.board("Ada").game.tries == 9
    assert "Spring" in old.text("Moved") and "Ada" not in old.tabs()
    with pytest.raises(Problem, match="has gone on in “Spring”"):
        old.sync()


def test_a_pass_of_the_old_file_that_is_in_flight_saves_nothing(school):
    old, new = school.ready("Ada"), school.blank("Spring")
    school.computer.step()
    in_flight = school.computer._watch.files[old.id].file._reconciler
    board = old.board("Ada")
    before = school.server.snapshot(old.id)
    new.setup(continues=old.id)
    school.server.restore(old.id, before)
    school.server.type(old.id, "Ada", str(new.board("Ada").layout.lane).split(":")[0], "crane")
    with pytest.raises(RoleChanged):
        in_flight.run_pass(None, watching=True)
    assert new.lesson().board_at(board.key).game.guesses == ()


def test_a_transferred_class_brings_its_roster_its_results_and_the_lists_in_use(school, computer):
    hers, sheet = a_class(school, "Ada", "Ben")
    hers.fill(
        "Words",
        [["Week 1", "", "Easy", "", "Unused"], ["because", "", "cat", "", "quokka"], ["friend"]],
    )
    hers.fill("Players", [["Name", "Category"], ["Ada"], ["Ben", "Easy"]])
    sheet.sync()
    wins(sheet, "Ada")
    theirs, _ = a_class(school, "Zoe", title="5C", owner=COLLEAGUE)
    theirs.fill("Words", [["Week 1", "", "Easy"], ["other", "", "dog"]])
    link(theirs, sheet)
    says(theirs, "Start", "does not own it")

    school.server.transfer(sheet.id, COLLEAGUE)
    says(theirs, "Start", "“4B” is one of your classes")
    says(hers, "Start", f"Handed over to {COLLEAGUE}")
    assert hers.tabs().keys() == {"Start", "Words", "Players"}
    assert "Ada" in theirs.text("Players · 4B") and "Ada" not in theirs.text("Players")
    assert "quokka" not in theirs.text("Words")
    says(theirs, "Results · 4B", sheet.board("Ada").answer)

    hers.enrol("Intruder")
    sheet.sync()
    assert sheet.board("Ada").answer in ("because", "friend") and sheet.board("Ben").answer == "cat"
    assert played(sheet) == {"Ada": 1, "Ben": 0}


def test_in_a_shared_drive_only_setup_hands_a_class_over(school, computer):
    hers, sheet = a_class(school, "Ada", in_shared_drive=True, by=HER)
    hers.fill("Words", [["Week 1", "", "Unused"], ["because", "", "quokka"]])
    sheet.sync()
    theirs = teachers_file(school, "Theirs", owner=COLLEAGUE)
    school.server.share(sheet.id, "editor", CONTROLLER, COLLEAGUE)
    link(theirs, sheet)
    says(theirs, "Start", "already has a teacher's file")
    school.server.trash(hers.id)
    sheet.setup(lists_from=theirs.id)
    assert "Ada" in theirs.text("Players")
    assert "because" in theirs.text("Words") and "quokka" not in theirs.text("Words")


def test_a_run_in_progress_follows_a_list_that_takes_another_name(school, computer):
    hers, sheet = a_class(school, "Ada")
    hers.fill("Words", [["Week 1"], ["because"], ["friend"]])
    sheet.sync()
    sheet.sync(mode="spell")
    theirs = teachers_file(school, "Theirs", owner=COLLEAGUE)
    theirs.edit({"addSheet": {"properties": {"title": "Words"}}})
    theirs.fill("Words", [["Week 1"], ["other"]])
    sheet.setup(lists_from=theirs.id)

    ada = sheet.board("Ada")
    ada.type(ada.answer)
    computer.until(lambda: ada.game.tried, 20)
    names = computer.store.query(
        "SELECT category FROM attempts UNION SELECT json_extract(detail, '$.category') FROM games"
        " WHERE category LIKE 'Week%'"
    )
    assert names == [("Week 1 (2)",)]
    assert "Week 1" not in sheet.lesson().pupils()[0].deck
