"""One failure stays one failure, and a late write or a wrong clock changes nobody's choice."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from threading import Event

import pytest

from sheets_wordle.controller.loop.served import FilesInStore
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.controller.pacing import Pacer
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.sheets import requests
from sheets_wordle.store.database import Store
from tests.controller.damage import CLASS, picture
from tests.support.shell import eventually


@pytest.fixture
def sheet(school):
    school.server.conditions = Conditions(late=None)
    sheet = school.ready("Owls")
    school.computer.step()
    return sheet


def said(school, text):
    return [line for line in school.computer.log if text in line]


def just_before_the_write(school, monkeypatch, act):
    transport = school.computer.services.transport
    update = transport.update
    with monkeypatch.context() as patch:
        patch.setattr(transport, "update", lambda *call: (act(), update(*call)))
        school.computer.step()


def test_a_spreadsheet_that_hangs_holds_up_no_other(school, monkeypatch):
    sick, well = school.ready(title="Sick"), school.ready(title="Well")
    transport, cured, hung = school.computer.services.transport, Event(), []
    values = transport.values

    def hanging(id_, *query):
        if id_ == sick.id:
            hung.append(id_)
            cured.wait()
        return values(id_, *query)

    monkeypatch.setattr(transport, "values", hanging)
    with closing(Watch(FilesInStore(school.computer.services), print, print)) as watch:
        try:
            for word in ("crane", "slate"):
                well.board().type(word)
                eventually(
                    lambda: school.time.sleep(watch.step()) or word.upper() in well.board().words  # noqa: B023
                )
            assert len(hung) == 1
        finally:
            cured.set()
            watch.join()


def test_the_spreadsheet_that_fails_is_named_and_backs_off_alone(school, sheet):
    other = school.ready(title="Class 5")
    school.server.inject(Fault.UNAVAILABLE, times=100, spreadsheet_id=other.id)
    sheet.board().guess("crane")
    school.calls.clear()
    school.computer.wait(59)
    reads = [call.spreadsheet_id for call in school.calls if call.kind == "read"]
    assert reads.count(other.id) <= 7 and reads.count(sheet.id) >= 45
    (line,) = said(school, "Offline")
    assert "“Class 5”" in line
    school.server.clear_faults()
    school.computer.wait(45)
    assert said(school, "Back online") == ["Back online: “Class 5”."]


def test_an_unexpected_reply_sets_one_class_aside_until_it_is_loaded_again(
    school, sheet, monkeypatch
):
    other, transport = school.ready(title="Class 5"), school.computer.services.transport
    values, answer = transport.values, other.board().answer

    def odd(id_, *query):
        return {"valueRanges": [{answer: 1}]} if id_ == other.id else values(id_, *query)

    for each in (sheet, other):
        each.board().type("crane")
    with monkeypatch.context() as patch:
        patch.setattr(transport, "values", odd)
        school.computer.wait(40)
    assert sheet.board().words == ["CRANE"]
    assert (
        len(said(school, "“Class 5” met an unexpected error")) == len(said(school, "KeyError")) == 1
    )
    assert said(school, "replies.py")
    school.computer.wait(45)
    assert other.board().words == ["CRANE"]


@pytest.mark.parametrize("value", ['["9", "x", "%s", 1]', "[null, 1]", "{}", "7", "[" * 9000])
def test_a_mistyped_record_of_the_owner_is_passed_over(school, sheet, value):
    sheet.edit(requests.add_metadata("sheets-wordle.owner", value.replace("%s", sheet.id)))
    school.computer.kill()
    sheet.board().guess("crane")
    assert (sheet.board().words, said(school, "unexpected")) == (["CRANE"], [])


def test_a_locked_store_is_waited_for(school, sheet):
    computer = school.computer
    computer.kill()
    with (
        Store(computer.store.folder, patience=0) as store,
        closing(sqlite3.connect(store.path, isolation_level=None)) as rival,
    ):
        pacer = Pacer(store, school.time.clock)
        computer.services = replace(computer.services, store=store, pacer=pacer)
        computer.step()
        rival.execute("BEGIN IMMEDIATE")
        sheet.board().type("crane")
        computer.wait(35)
        rival.execute("ROLLBACK")
        computer.step(2)
        computer.kill()
    assert sheet.board().words == ["CRANE"]


@pytest.mark.parametrize("edit", [lambda text: text + "7", lambda text: text[:-1]], ids=["+", "-"])
def test_a_digit_changed_in_a_stamp_ends_nothing_and_loses_no_guess(school, sheet, edit):
    rows = sheet.rows("Owls")
    sheet.board("Owls").put((len(rows) - 1, len(rows[-1]) - 1), edit(rows[-1][-1]))
    sheet.board("Owls").guess("crane")
    assert sheet.board("Owls").words == ["CRANE"]


def test_a_late_write_just_before_ours_leaves_no_old_colour_on_class(school, sheet, monkeypatch):
    owls = sheet.board("Owls")
    school.server.inject(Fault.LATE, "write")
    owls.guess("crane")
    sheet.sync()
    sheet.board().type("slate")
    just_before_the_write(school, monkeypatch, school.server.land_late_writes)
    seen = picture(sheet, CLASS)
    sheet.remove("Class")
    school.computer.step(2)
    assert not seen.difference(picture(sheet, CLASS))


def test_a_late_write_just_before_ours_is_not_the_teachers_choice(school, sheet, monkeypatch):
    school.server.inject(Fault.LATE, "write")
    sheet.choose("Mode", "fibble")
    school.computer.step(2)
    sheet.choose("Tries", "4")
    school.computer.step()
    sheet.choose("Mode", "chess")
    just_before_the_write(school, monkeypatch, school.server.land_late_writes)
    assert sheet.control("Tries")[1] == "9"
    school.computer.step(2)
    assert (sheet.lesson().settings.tries, sheet.control("Tries")[1]) == (4, "4")
    sheet.choose("Tries", "9")
    school.computer.step()
    assert sheet.lesson().settings.tries == 9


def test_a_late_write_under_another_is_not_the_teachers_choice(school):
    sheet = school.ready()
    school.server.conditions = Conditions(late=None)
    school.computer.step()
    school.server.inject(Fault.LATE, "write")
    sheet.sync(tries=3)
    sheet.sync(tries=7)
    sheet.choose("Reveal")
    school.server.inject(Fault.LATE, "write")
    school.computer.wait(8)
    school.server.land_late_writes()
    school.computer.wait(5)
    assert (sheet.lesson().settings.tries, sheet.control("Tries")[1]) == (7, "7")


@pytest.mark.parametrize("fault", [Fault.LATE, Fault.UNAVAILABLE])
def test_a_tick_of_pause_survives_a_write_that_fails_or_lands_late(school, sheet, fault):
    school.server.inject(fault, "write")
    sheet.choose("New game")
    school.computer.step(1 + (fault is Fault.LATE))
    sheet.choose("Pause")
    school.server.land_late_writes()
    school.computer.step(2)
    assert (sheet.lesson().paused, sheet.control("Pause")[1]) == (True, "TRUE")


def test_a_clock_that_jumps_ahead_and_comes_back_freezes_no_daily_word(school, sheet):
    sheet.sync(daily=True)
    numbers = []
    for days in (400, -400, 1, 1):
        school.time.now += days * 86_400
        school.computer.step()
        numbers.append(sheet.lesson().pupils()[0].game.number)
    assert numbers == sorted(set(numbers))


def test_a_new_time_zone_is_seen_within_minutes(school, sheet):
    zone = {"properties": {"timeZone": "Pacific/Auckland"}, "fields": "timeZone"}
    sheet.edit({"updateSpreadsheetProperties": zone})
    school.computer.wait(160)
    assert "Jan, 22:0" in sheet.text("Teacher")
