"""A class's Manage tab: what she asks for there happens once, or she is told that it has not."""

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.local.server import Protected
from sheets_wordle.store import jobs
from tests.support.school import CONTROLLER
from tests.support.staff import (
    COLLEAGUE,
    HER,
    MANAGE,
    a_class,
    enter,
    says,
)


@pytest.fixture
def computer(school):
    school.computer.serve(HER, COLLEAGUE)
    return school.computer


def test_one_word_for_all_starts_once_and_stays_out_of_the_class_s_file(school, computer):
    hers, sheet = a_class(school, "Ada", "Ben")
    enter(hers, MANAGE, "One word for all", "r2d2")
    says(hers, MANAGE, "no digits")
    school.server.inject(Fault.UNAVAILABLE, "write", times=2, spreadsheet_id=hers.id)
    enter(hers, MANAGE, "One word for all", "Quokka")
    computer.until(lambda: sheet.board("Ada").answer == "Quokka", 30)
    number = sheet.board("Ada").game.number
    computer.kill()
    computer.serve(HER)
    computer.wait(60)
    assert (sheet.board("Ada").game.number, sheet.board("Ben").answer) == (number, "Quokka")
    assert "Quokka" not in hers.text(MANAGE)
    assert "quokka" not in str([school.server.get(sheet.id, grid=True), computer.log]).lower()


def test_co_teachers_are_named_and_removed(school, computer):
    hers, sheet = a_class(school)

    def may_pause(user):
        try:
            school.server.type(sheet.id, "Teacher", sheet.control("Pause")[0], "FALSE", user)
        except Protected:
            return False
        return True

    enter(hers, MANAGE, "Co-teachers", f"{COLLEAGUE}, Mr Jones")
    says(hers, MANAGE, "is not an address")
    assert not may_pause(COLLEAGUE) and "Mr Jones" in hers.text(MANAGE)
    enter(hers, MANAGE, "Co-teachers", f"{COLLEAGUE.upper()}; aide@school.example")
    computer.until(lambda: may_pause(COLLEAGUE) and may_pause("aide@school.example"), 60)
    enter(hers, MANAGE, "Co-teachers", "")
    computer.until(lambda: not may_pause(COLLEAGUE), 60)


def test_a_deleted_roster_is_made_again_on_request(school, computer):
    hers, _ = a_class(school, "Ada")
    hers.remove("Players")
    says(hers, "Lists as read", "Repair")
    enter(hers, MANAGE, "Repair", "Repair now")
    says(hers, "Players", "Ada")


def restart(computer, after=0):
    computer.kill()
    computer.time.sleep(after)
    computer.serve(HER)


def is_queued(sheet):
    return jobs.next_queued(sheet.computer.store, sheet.id, sheet.computer.time.now)


@pytest.mark.parametrize(
    ("word", "down_for", "told"),
    [("otter", 0, "was started"), ("otter", 600, "did not answer"), ("r2d2", 0, "no digits")],
)
def test_what_came_of_a_request_is_told_after_a_restart(school, computer, word, down_for, told):
    hers, sheet = a_class(school, "Ada")
    enter(hers, MANAGE, "One word for all", word)
    computer.until(lambda: is_queued(sheet), 30)
    restart(computer, down_for)
    says(hers, MANAGE, told)
    assert (sheet.board("Ada").answer == word) is (told == "was started")
    restart(computer)
    computer.wait(30)
    assert told in hers.text(MANAGE)
    restart(computer, 2 * 86_400)
    says(hers, MANAGE, "Type it and press Enter")


def test_a_request_that_was_given_up_does_not_happen_after_all(school, computer):
    hers, sheet = a_class(school, "Ada")
    enter(hers, MANAGE, "One word for all", "quokka")
    computer.until(lambda: is_queued(sheet), 30)
    job = is_queued(sheet)

    def give_up(call):
        if call.spreadsheet_id == sheet.id:
            jobs.expire(computer.store, job, job.asked_at + 600, Problem("Nothing was changed."))

    school.server.observers = [give_up]
    says(hers, MANAGE, "Nothing was changed")
    assert sheet.board("Ada").answer != "quokka"


@pytest.mark.parametrize("fault", [None, Fault.UNAVAILABLE, Fault.UNAVAILABLE_AFTER, Fault.LATE])
def test_a_word_starts_once_wherever_a_fault_or_a_kill_falls(school, computer, fault):
    hers, sheet = a_class(school, "Ada")
    first = sheet.lesson().counter
    sheet.sync("whale")
    one_start = sheet.lesson().counter - first
    school.server.conditions = Conditions(late=None)
    for file in hers, sheet:
        for steps, word in enumerate(("otter", "tiger", "zebra", "koala", "horse")):
            before = sheet.lesson().counter
            enter(hers, MANAGE, "One word for all", word)
            if steps:
                computer.until(lambda: is_queued(sheet), 60)
            if fault:
                school.server.inject(fault, "write", spreadsheet_id=file.id)
            computer.step(steps)
            restart(computer)
            computer.wait(15)
            school.server.land_late_writes()
            computer.wait(15)
            school.server.clear_faults()
            assert (sheet.lesson().counter, sheet.board("Ada").answer) == (before + one_start, word)
            assert "was started" in hers.text(MANAGE) and word not in hers.text(MANAGE)


def test_damage_to_her_tabs_is_mended_and_asks_for_nothing(school, computer):
    hers, sheet = a_class(school, "Ada")
    enter(hers, MANAGE, "Co-teachers", COLLEAGUE)
    says(hers, MANAGE, "were changed")
    enter(hers, MANAGE, "One word for all", "otter")
    with_a_word = school.server.snapshot(hers.id)
    says(hers, MANAGE, "was started")

    def shown():
        return [hers.rows(tab, "B1:D11") for tab in ("Start", MANAGE)]

    texts, before = shown(), sheet.lesson().counter

    def swap_two_rows():
        rows = hers.rows(MANAGE)
        school.server.paste(hers.id, MANAGE, "A3", [rows[4], rows[3], rows[2]])

    for damage in (
        lambda: school.server.restore(hers.id, with_a_word),
        lambda: [hers.shift(tab, "insert", "ROWS", 2) for tab in ("Start", MANAGE)],
        lambda: [hers.remove(tab) for tab in ("Start", MANAGE)],
        swap_two_rows,
    ):
        damage()
        computer.wait(45)
        assert shown() == texts
        assert sheet.lesson().counter == before


def test_the_co_teachers_cell_says_who_they_are(school, computer):
    hers, sheet = a_class(school)
    sheet.setup(teachers=[COLLEAGUE])
    says(hers, MANAGE, COLLEAGUE)
    school.server.refused_addresses = {"nobody@school.example"}
    enter(hers, MANAGE, "Co-teachers", f"{COLLEAGUE}, nobody@school.example")
    says(hers, MANAGE, "Google refused nobody@school.example")


def test_in_a_shared_drive_she_cannot_lock_herself_out(school, computer):
    hers, sheet = a_class(school, owner="drive@school.example", in_shared_drive=True, by=HER)
    enter(hers, MANAGE, "Co-teachers", COLLEAGUE)
    says(hers, MANAGE, "were changed")
    for user in HER, COLLEAGUE:
        school.server.type(sheet.id, "Teacher", sheet.control("Pause")[0], "TRUE", user)
    computer.until(lambda: sheet.lesson().paused, 10)


def test_her_file_is_drawn_again_after_a_moment_as_viewer(school, computer):
    hers, _ = a_class(school, "Ada")

    def is_refused():
        return any("cannot be written" in line for line in computer.log)

    computer.until(lambda: school.calls[-1].kind == "list" or school.calls[-2].kind == "list", 30)
    school.server.share(hers.id, "viewer", CONTROLLER)
    enter(hers, MANAGE, "One word for all", "otter")
    computer.until(is_refused, 20)
    school.server.share(hers.id, "editor", CONTROLLER)
    says(hers, MANAGE, "was started", 120)
