"""How much is sent to Google, counted in requests inside batches, and what if it is too much."""

import json
from itertools import pairwise

import pytest

from sheets_wordle.controller.reconcile import write
from sheets_wordle.controller.roles.class_role import upkeep
from sheets_wordle.local.conditions import Conditions, Fault
from tests.controller.damage import CLASS, picture
from tests.support.school import School

TEAMS = [f"Team {n}" for n in range(29)]
MANY = [a + b + c for a in "bcdfg" for b in "aeiou" for c in ("lts", "nts", "rts", "sts", "mps")]


@pytest.fixture
def school(tmp_path):
    """Checking each request against Google's document is slow, and is done elsewhere."""
    with School(tmp_path, check=False) as running:
        yield running


@pytest.fixture
def sheet(school):
    return school.ready(*TEAMS, words=MANY)


def batches(school):
    return [len(call.body["requests"]) for call in school.calls if call.kind == "write"]


def guess_everywhere(sheet, *words):
    for title in ("Play", *TEAMS):
        sheet.server.paste(sheet.id, title, "A5", [[word] for word in words])
    sheet.computer.step(2)


def test_thirty_boards_from_nothing(school, sheet):
    assert sum(batches(school)) <= 900
    assert batches(school)[0] <= 500


def test_a_new_game_after_a_played_one(school, sheet):
    guess_everywhere(sheet, "crane", "zzzzz", "slate", "audio")
    school.calls.clear()
    sheet.sync()
    (size,) = batches(school)
    assert size <= 400


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_watch_starting_on_a_sheet_that_it_left_tidy(school, sheet, ending):
    guess_everywhere(sheet, "crane", "zzzzz")
    before = picture(sheet, sheet.board("Team 1").key)
    getattr(school.computer, ending)()
    school.calls.clear()
    school.computer.step(3)
    assert sum(batches(school)) <= (100 if ending == "stop" else 0)
    assert not picture(sheet, sheet.board("Team 1").key).difference(before)


def test_what_changed_while_nothing_was_watching_is_drawn_at_the_start(school):
    sheet = school.ready()
    sheet.computer.step()
    sheet.computer.kill()
    sheet.server.paste(sheet.id, "Words", "C1", [["Fruit"], ["lemon"]])
    sheet.computer.step()
    ((cell,),) = sheet.cells("Teacher", sheet.control("Category")[0])
    assert {"userEnteredValue": "Fruit"} in cell["dataValidation"]["condition"]["values"]


def test_upkeep_is_light_while_they_play_and_only_a_sign_of_life_afterwards(school, sheet):
    guess_everywhere(sheet, "crane")
    for _ in range(4):
        school.calls.clear()
        school.computer.wait(60)
        assert 0 < sum(batches(school)) <= 100
    school.computer.wait(70)
    school.calls.clear()
    for _ in range(2):
        school.time.sleep(600)
        school.computer.step(3)
    assert batches(school) == [2, 2]


def test_repaints_wait_for_a_lull(school):
    sheet = school.ready()
    sheet.sync(check="off", tries=26)
    school.calls.clear()
    for number in range(45):
        sheet.board().type(f"a{number}", row=0)
        school.computer.step()
    assert "unmergeCells" not in str([call.body for call in school.calls])


def test_a_protection_is_replaced_only_when_it_should_differ(school):
    sheet = school.ready("Owls")
    school.calls.clear()
    sheet.sync()
    sheet.board("Owls").guess("crane")
    school.computer.stop()
    school.computer.wait(200)
    assert "ProtectedRange" not in str([call.body for call in school.calls])


@pytest.mark.parametrize("most", [1000, 150])
def test_batches_that_google_finds_too_large_are_halved_until_they_pass(school, most):
    school.server.conditions = Conditions(most_requests=most)
    sheet = school.ready(*TEAMS, words=MANY)
    sheet.sync(tries=12)
    guess_everywhere(sheet, "crane")
    school.computer.step(4)
    assert all(sheet.board(team).words == ["CRANE"] for team in TEAMS)
    writes = [call for call in school.calls if call.kind == "write"]
    for first, second in pairwise(writes):
        if first.status == 503:
            assert len(second.body["requests"]) <= len(first.body["requests"]) / 2


def test_batches_grow_again_while_writes_are_quick(school, sheet):
    school.computer.step()
    school.server.inject(Fault.UNAVAILABLE, "write", times=2)
    for number in range(16):
        sheet.board().type(f"a{number}", row=0)
        school.computer.step()
    school.calls.clear()
    sheet.sync()
    assert len(batches(school)) == 1


def test_a_small_write_that_fails_does_not_slow_the_next_new_game(school, sheet):
    school.computer.step()
    school.server.inject(Fault.UNAVAILABLE, "write")
    sheet.board().type("crane")
    school.computer.wait(200)
    school.calls.clear()
    sheet.sync()
    assert len(batches(school)) == 1


def test_a_tab_too_large_to_paint_over_a_late_write_is_put_right_later(school, monkeypatch):
    sheet = school.ready(*TEAMS[:6], words=MANY)
    server, computer = school.server, school.computer
    server.conditions = Conditions(late=None)
    computer.step()
    sheet.board("Team 1").type("crane")
    server.inject(Fault.LATE, "write")
    computer.step()
    sheet.sync()

    update = computer.services.transport.update

    def land_first(spreadsheet_id, requests):
        if f"'sheetId': {CLASS}," in str(requests):
            server.land_late_writes()
        return update(spreadsheet_id, requests)

    monkeypatch.setattr(upkeep, "_BUSY_FOR", 0)  # its repaints would hide the fault
    with monkeypatch.context() as patch:
        patch.setattr(computer.services.transport, "update", land_first)
        patch.setattr(write, "_MOST_BYTES", 1500)
        sheet.board("Team 2").type("slate")
        computer.step(5)
    school.time.sleep(180)
    computer.step(3)
    left = picture(sheet, CLASS)
    sheet.remove("Class")
    computer.wait(5)
    assert not left.difference(picture(sheet, CLASS))


def test_a_tab_too_large_for_one_write_is_split(school):
    sheet = school.ready(*TEAMS, words=["internationalisation"])
    school.calls.clear()
    sheet.sync(tries=26, word="incomprehensibleness")
    assert max(call.size for call in school.calls) < 1_300_000
    requests = (
        each for call in school.calls if call.kind == "write" for each in call.body["requests"]
    )
    assert sum(len(text) for text in map(json.dumps, requests) if str(CLASS) in text) > 1_300_000
    assert sheet.text("Class").count("Team") == 2 * len(TEAMS)  # in the list, and on the wall
    school.calls.clear()
    school.computer.step(2)
    assert str(CLASS) not in str([call.body for call in school.calls if call.kind == "write"])
