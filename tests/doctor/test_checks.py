"""The checks of `doctor`: each passes on a sound file, and fails on the damage that it is for."""

from dataclasses import replace
from pathlib import Path

import pytest

from sheets_wordle.doctor import checks
from sheets_wordle.doctor.findings import Verdict
from sheets_wordle.grid.picture import Protection
from sheets_wordle.local.conditions import Fault
from sheets_wordle.sheets import requests
from tests.support.school import CONTROLLER

RED = "red@school.example"


@pytest.fixture
def sheet(school):
    sheet = school.blank()
    sheet.fill("Words", [["Animals"], ["tiger"], ["zebra"]])
    sheet.fill("Players", [["Name", "Email"], ["Red team", RED], ["Blue team"]])
    sheet.setup()
    return sheet


def examine(sheet, **changes):
    services = replace(sheet.computer.services, **changes)
    return {f.subject: f for f in checks.examine(services, sheet.id, Path("config.toml"))}


def failures(sheet, **changes):
    found = examine(sheet, **changes).values()
    return {f.subject: f"{f.detail} {f.remedy}" for f in found if f.verdict is Verdict.FAILED}


def reprotect(sheet, title, *protections):
    old = (each["protectedRangeId"] for each in sheet.tabs()[title]["protectedRanges"])
    tab = sheet.tab_id(title)
    new = (requests.protect(tab, n, "mine", each) for n, each in enumerate(protections, start=1))
    sheet.edit(*map(requests.unprotect, old), *new)


def test_a_sound_file_passes_and_is_left_as_it_was(sheet):
    before = sheet.server.get(sheet.id, grid=True)
    verdicts = {subject: each.verdict for subject, each in examine(sheet).items()}
    assert verdicts == {
        **dict.fromkeys(["Edit access", "Tabs", "Protection", "Lists"], Verdict.OK),
        "Controller": Verdict.NOTE,
    }
    assert sheet.server.get(sheet.id, grid=True) == before


def test_too_little_sharing(sheet):
    for access, words in (("viewer", "a Viewer cannot"), (None, "not shared")):
        sheet.server.share(sheet.id, access)
        ((subject, said),) = failures(sheet).items()
        assert subject == "Edit access" and words in said


def test_an_editor_whose_address_is_missing_or_wrong(sheet):
    for address, words in ((None, 'email = "'), ("other@school.example", "must be the address")):
        said = failures(sheet, address=address)["Edit access"]
        assert words in said and "config.toml" in said


def test_protection_that_another_account_set_up(sheet):
    tab = sheet.tab_id("Play")
    reprotect(sheet, "Play")
    sheet.edit(requests.protect(tab, 1, "sheets-wordle tab", Protection(("old@school.example",))))
    assert "protection on Play does not admit" in failures(sheet)["Edit access"]


def test_a_passing_fault_is_ridden_out_and_a_lasting_one_is_named(sheet):
    sheet.server.inject(Fault.UNAVAILABLE_AFTER, on="write")
    assert failures(sheet) == {}
    sheet.server.inject(Fault.PORTAL, times=50)
    assert "sign-in page" in failures(sheet)["Edit access"]


def test_a_deleted_or_damaged_tab_and_its_remedy(sheet):
    sheet.edit(requests.delete_tab(sheet.tab_id("Blue team")))
    assert "Missing: Blue team" in failures(sheet)["Tabs"]
    sheet.computer.step(3)
    sheet.fill("Class", [["mine"]])
    assert "someone else: Class" in failures(sheet)["Tabs"]
    sheet.computer.step(3)
    assert failures(sheet) == {}


def test_another_computer_has_taken_over(sheet, school):
    type(sheet)(sheet.server, school.add_computer("second", seed=1), sheet.id).setup(take_over=True)
    assert "“second”" in failures(sheet)["Tabs"]


@pytest.mark.parametrize("passes", [0, 3], ids=["idle", "watched"])
def test_a_removed_protection_and_its_remedy(sheet, passes):
    for _ in range(passes):
        sheet.computer.step()
    for title in ("Teacher", "Blue team", "Words"):
        reprotect(sheet, title)
    assert "Not protected: Teacher, Blue team, Words." in failures(sheet)["Protection"]
    sheet.setup()
    assert failures(sheet) == {}


def test_open_tabs_are_no_fault_when_they_were_asked_for(sheet):
    sheet.setup(open=True)
    assert examine(sheet)["Protection"].detail == "4 tabs protected"


def test_a_protection_that_is_not_what_was_sent(sheet):
    lane = (sheet.board("Red team").layout.lane,)
    for words, protection in {
        "Players cannot type": Protection((CONTROLLER,)),
        "Not kept for its player": Protection((CONTROLLER,), openings=lane),
        "A player can edit all of it": Protection((CONTROLLER, RED), openings=lane),
        "Closed to this account": Protection((), openings=lane),
    }.items():
        reprotect(sheet, "Red team", protection)
        assert f"{words}: Red team." in failures(sheet)["Protection"]


def test_an_unknown_editor_is_a_note(sheet):
    reprotect(sheet, "Words", Protection((CONTROLLER, "office@school.example")))
    found = examine(sheet)["Protection"]
    assert found.verdict is Verdict.NOTE and "office@school.example" in found.notes[0]


def test_a_player_whom_google_left_out_of_her_own_board_is_named(sheet):
    lane = sheet.board("Red team").layout.lane
    whole_tab = Protection((CONTROLLER,), openings=(lane,))
    reprotect(sheet, "Red team", whole_tab, Protection((CONTROLLER,), lane))
    found = examine(sheet)["Protection"]
    assert found.verdict is Verdict.NOTE and RED in found.notes[0]


@pytest.mark.parametrize(
    ("title", "rows", "words"),
    [("Words", [["Animals"], ["r2d2"]], "no word"), ("Players", [["Red team"]], "no header")],
)
def test_lists_that_cannot_be_used(sheet, title, rows, words):
    sheet.fill(title, rows)
    assert words in failures(sheet)["Lists"]


def test_skipped_words_are_a_note_and_a_missing_list_is_a_failure(sheet):
    sheet.fill("Words", [["Animals"], ["tiger"], ["r2d2"]])
    found = examine(sheet)["Lists"]
    assert found.verdict is Verdict.NOTE and "1 cell of Words skipped" in found.notes[0]
    sheet.edit(requests.delete_tab(sheet.tab_id("Words")))
    assert "no Words tab" in failures(sheet)["Lists"]
