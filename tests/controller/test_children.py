"""A child's row on Manage: whatever is asked there happens to her, once, and to nobody else."""

import pytest

from sheets_wordle.controller.roles.class_role.class_file import ClassFile
from sheets_wordle.grid.places import a1
from sheets_wordle.local.conditions import Fault
from sheets_wordle.store import classes, sittings
from sheets_wordle.store.database import StoreBusy
from tests.support.staff import HER, MANAGE, a_class, enter, says, wins

OTHER = "Manage · 4C"


@pytest.fixture
def computer(school):
    school.computer.serve(HER)
    return school.computer


def options(hers, label, tab=MANAGE):
    row = next((n for n, cells in enumerate(hers.rows(tab)) if cells[1:2] == [label]), None)
    if row is None:
        return []
    [[cell]] = hers.cells(tab, a1((row, 2)))
    values = cell.get("dataValidation", {}).get("condition", {}).get("values", [])
    return [each["userEnteredValue"] for each in values]


def choose(hers, label, option, tab=MANAGE):
    """As soon as the dropdown has it."""
    hers.computer.until(lambda: option in options(hers, label, tab), 60)
    enter(hers, tab, label, option)


def erase(hers, name, tab=MANAGE):
    choose(hers, name, f"Erase {name}…", tab)
    choose(hers, name, f"Yes, erase {name} for good", tab)
    says(hers, tab, "were erased")


def numbers(sheet):
    return {board.label: board.game.number for board in sheet.lesson().pupils()}


def played(sheet):
    return {b.label: b.statistics.played for b in sheet.lesson().boards.values() if b.label}


def answers_won(sheet, label):
    child = next(b.id for b in sheet.lesson().boards.values() if b.label == label)
    sql = "SELECT answer FROM games WHERE class_id = ? AND child = ? AND state = 'won'"
    return [text for (text,) in sheet.computer.store.query(sql, sheet.class_.id, child)]


def everything(school, *files):
    return str([school.server.get(each.id, grid=True) for each in files])


def test_two_quick_restarts_restart_both_and_not_a_namesake(school, computer):
    hers, sheet = a_class(school, "Sam", "Sam", "May 5th")
    before = numbers(sheet)
    choose(hers, "Sam (2)", "Restart Sam (2)")
    choose(hers, "May 5th", "Restart May 5th")
    computer.wait(30)
    after = numbers(sheet)
    assert [name for name in before if before[name] != after[name]] == ["May 5th", "Sam (2)"]


@pytest.mark.parametrize("when", ["before our read", "before our write", "before a restart"])
def test_a_choice_stays_with_its_child_when_the_rows_move(school, computer, when):
    hers, sheet = a_class(school, "Ben", "Cy")
    says(hers, MANAGE, "Cy")
    before = numbers(sheet)
    hers.enrol("Abe", "Ben", "Cy")
    if when == "before our write":
        # She chooses in Cy's row, and a write that is already planned then makes it Ben's.
        computer.until(lambda: "Abe" in hers.text(MANAGE), 60)
        enter(hers, MANAGE, "Ben", "Restart Cy")
    else:
        enter(hers, MANAGE, "Cy", "Restart Cy")
        if when == "before a restart":
            computer.kill()
        sheet.setup()
        if when == "before a restart":
            computer.serve(HER)
    computer.wait(30)
    after = numbers(sheet)
    assert [name for name in before if before[name] != after[name]] == ["Cy"]
    assert "Restart Cy" not in hers.text(MANAGE)


def test_erasing_names_the_child_and_waits_for_a_second_yes(school, computer):
    hers, sheet = a_class(school, "Ada", "Quentin")
    wins(sheet, "Quentin")
    says(hers, MANAGE, "Quentin")
    enter(hers, MANAGE, "Quentin", "Yes, erase Quentin for good")
    says(hers, MANAGE, "not one of the choices")
    choose(hers, "Quentin", "Erase Quentin…")
    says(hers, MANAGE, "Erase Quentin for good? The board, 1 game and every mark will go.")
    choose(hers, "Quentin", "No, keep Quentin")
    says(hers, MANAGE, "Nothing was erased")
    assert played(sheet) == {"Ada": 0, "Quentin": 1}

    erase(hers, "Quentin")
    assert played(sheet) == {"Ada": 0, "Quentin": 0}
    hers.enrol("Ada")
    computer.wait(30)
    assert "Quentin" not in everything(school, hers, sheet)
    assert not any(b"Quentin" in path.read_bytes() for path in computer.store.folder.glob("store*"))


def test_a_leavers_records_are_joined_to_a_new_name(school, computer):
    hers, sheet = a_class(school, "Ada", "Robert")
    wins(sheet, "Robert")
    hers.enrol("Ada", "Bob")
    choose(hers, "Robert", "Join Robert to Bob")
    says(hers, MANAGE, "were joined")
    assert played(sheet) == {"Ada": 0, "Bob": 1}
    assert "Robert" not in sheet.tabs()


def test_she_is_asked_which_namesake_has_left(school, computer):
    hers, sheet = a_class(school, "Sam", "Sam")
    wins(sheet, "Sam (2)")
    hers.enrol("Sam")
    says(hers, MANAGE, "Which Sam has left?")
    assert "Erase Sam…" not in options(hers, "Sam")
    choose(hers, "Sam", "It is Sam who left")
    erase(hers, "Sam")
    assert played(sheet) == {"Sam (2)": 1}
    assert "Which" not in hers.text(MANAGE)


def test_undoing_a_respelling_gives_each_child_her_own_games(school, computer):
    hers, sheet = a_class(school, "Maria")
    wins(sheet, "Maria")
    marias = answers_won(sheet, "Maria")
    hers.enrol("Mario")
    says(hers, MANAGE, "new spelling of Maria")
    sheet.sync()
    marios = [sheet.board("Mario").answer]
    wins(sheet, "Mario")
    sheet.sync(mode="spell")
    sheet.board("Mario").guess("zzz", "zzz")
    assert computer.store.query("SELECT * FROM standings")

    choose(hers, "Mario", "No, Mario is not Maria")
    says(hers, MANAGE, "got this record back")
    assert (answers_won(sheet, "Maria"), answers_won(sheet, "Mario")) == (marias, marios)
    assert played(sheet) == {"Maria": 1, "Mario": 1}
    [mario] = sheet.lesson().pupils()
    spellers = "SELECT child FROM attempts UNION SELECT child FROM standings"
    assert computer.store.query(spellers) == [(mario.id,)]
    assert "new spelling" not in hers.text(MANAGE)


@pytest.mark.parametrize(
    ("has_a_row", "option", "expected"),
    [
        (False, "Move Ada to 4C", {"Ada": 1}),
        (True, "Move Ada to 4C: the same child as Ada there", {"Ada": 2}),
        (True, "Move Ada to 4C: another child", {"Ada": 1, "Ada (2)": 1}),
    ],
)
def test_a_child_moves_with_her_history(school, computer, has_a_row, option, expected):
    hers, old = a_class(school, "Ada", "Ben")
    _, new = a_class(school, hers=hers, title="4C")
    wins(old, "Ada")
    if has_a_row:
        hers.fill("Players · 4C", [["Name"], ["Ada"]])
        computer.until(lambda: "Ada" in new.tabs(), 60)
        wins(new, "Ada")
    school.server.inject(Fault.UNAVAILABLE_AFTER, "write", spreadsheet_id=hers.id)
    choose(hers, "Ada", option)
    computer.until(lambda: played(new) == expected, 30)
    computer.kill()
    computer.serve(HER)
    says(hers, MANAGE, "were moved")

    hers.enrol("Ben")
    hers.fill("Players · 4C", [["Name"], *[["Ada"]] * len(expected)])
    computer.wait(40)
    assert (played(old), played(new)) == ({"Ben": 0}, expected)
    assert sum(len(answers_won(new, label)) for label in expected) == sum(expected.values())
    assert "Ada" not in everything(school, old)
    new.sync()
    for label in expected:
        wins(new, label)


def test_she_is_told_who_was_not_given_the_one_word(school, computer):
    hers, sheet = a_class(school, "Ada", "Ben")
    hers.fill("Words", [["Week 1", "Easy"], ["tiger", "cat"], ["zebra", "dog"]])
    hers.fill("Players", [["Name", "Category"], ["Ada"], ["Ben", "Easy"]])
    enter(hers, MANAGE, "One word for all", "otter")
    says(hers, MANAGE, "They are: Ben.")
    assert "They are" not in everything(school, sheet)
    hers.enrol("Ada", "Ben")
    enter(hers, MANAGE, "One word for all", "koala")
    computer.until(lambda: sheet.board("Ben").answer == "koala", 60)
    computer.until(lambda: "They are" not in hers.text(MANAGE), 60)


def test_a_missed_test_is_sat_from_manage_and_its_mark_moves_with_her(school, computer):
    hers, sheet = a_class(school, "Ada", "Ben")
    _, new = a_class(school, hers=hers, title="4C")
    hers.fill("Words", [["Week 1"], ["tiger"], ["zebra"]])
    sheet.sync(category="Week 1", dictation=True)
    sheet.board("Ada").type("tiger", "zebra")
    computer.wait(10)
    sheet.choose("Reveal")
    says(hers, MANAGE, "Missed Week 1")
    assert not any("sit" in each for each in options(hers, "Ada"))
    choose(hers, "Ben", next(each for each in options(hers, "Ben") if "sit Week 1" in each))
    says(hers, MANAGE, "The test was started")
    sheet.board("Ben").type("tiger")
    choose(hers, "Ben", "Move Ben to 4C")
    says(hers, MANAGE, "has a test open")

    sheet.choose("Reveal")
    computer.wait(10)
    choose(hers, "Ben", "Move Ben to 4C")
    says(hers, MANAGE, "were moved")
    marks = [[t.right for t in sittings.totals(computer.store, s.class_.id)] for s in (sheet, new)]
    assert marks == [[2], [1]]


def test_a_pass_that_began_before_an_amendment_saves_nothing_stale(school, computer, monkeypatch):
    hers, sheet = a_class(school, "Ada", "Quentin")
    hers.enrol("Ada")
    choose(hers, "Quentin", "Erase Quentin…")
    choose(hers, "Quentin", "Yes, erase Quentin for good")
    sheet.board("Quentin").type("crane")
    sheet.board("Ada").type("slate")
    files = computer._watch.files
    gather = ClassFile.gather

    def overtaken(*arguments):
        files[hers.id].run_pass(is_crowded=False)
        return gather(*arguments)

    with monkeypatch.context() as patch, pytest.raises(StoreBusy, match="during its pass"):
        patch.setattr(ClassFile, "gather", overtaken)
        files[sheet.id].run_pass(is_crowded=False)
    computer.wait(20)
    assert (played(sheet), sheet.board("Ada").words) == ({"Ada": 0}, ["SLATE"])
    assert "Quentin" not in sheet.tabs()


def test_a_stopped_class_can_still_be_managed(school, computer):
    hers, sheet = a_class(school, "Ada", "Ben", "Quentin")
    _, new = a_class(school, hers=hers, title="4C")
    wins(sheet, "Ada")
    school.server.trash(sheet.id)
    says(hers, MANAGE, "This class has stopped")
    assert "stopped" in sheet.text("Teacher") and "The game is on" not in sheet.text("Teacher")
    assert "This class has stopped" in hers.text("Results · 4B")
    enter(hers, MANAGE, "One word for all", "otter")
    says(hers, MANAGE, "has stopped, so nothing was done")
    choose(hers, "Ada", "Move Ada to 4C")
    says(hers, MANAGE, "were moved")
    assert played(new) == {"Ada": 1}
    erase(hers, "Quentin")
    assert [tab for tab in hers.tabs() if "Quentin" in hers.text(tab)] == ["Players"]

    hers.enrol("Ben")
    school.server.trash(sheet.id, False)
    says(hers, MANAGE, "takes effect within a minute")
    computer.wait(20)
    assert played(sheet) == {"Ben": 0}
    assert not {"Ada", "Quentin"} & sheet.tabs().keys()


def test_a_stopped_class_is_erased_from_her_file_after_a_second_yes(school, computer):
    hers, sheet = a_class(school, "Quentin")
    assert options(hers, "This class") == []
    school.server.trash(sheet.id)
    choose(hers, "This class", "Erase this class…")
    says(hers, MANAGE, "Erase “4B” for good? Its 1 child")
    choose(hers, "This class", "Yes, erase it for good")
    computer.wait(30)
    assert hers.tabs().keys() == {"Start", "Words", "Players"}
    assert classes.every(computer.store) == []
    assert not any(b"Quentin" in path.read_bytes() for path in computer.store.folder.glob("store*"))
