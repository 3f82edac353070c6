"""Two computers, two copies of one store, and two commands at once."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from sheets_wordle.controller.commands import Sync
from sheets_wordle.controller.reconcile.ownership import NotOurs
from sheets_wordle.errors import Problem
from sheets_wordle.interface.targets import Site
from sheets_wordle.interface.watching import sole_watch
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.store.database import FILE_NAME
from tests.support.school import Computer, FakeTime, Sheet


@pytest.fixture
def first(school):
    sheet = school.ready("Owls")
    sheet.board("Owls").guess("crane")
    return sheet


@pytest.fixture
def second(school, first):
    return Sheet(school.server, school.add_computer("second", seed=1), first.id)


def copy_of(school, sheet):
    """The spreadsheet as a computer has it that is given the store as it is now."""
    (school.folder / "copy").mkdir()
    with (
        closing(sqlite3.connect(sheet.computer.store.path)) as source,
        closing(sqlite3.connect(school.folder / "copy" / FILE_NAME)) as target,
    ):
        source.backup(target)
    return Sheet(school.server, school.add_computer("copy", seed=2), sheet.id)


def stops(school, sheet, why):
    school.calls.clear()
    with pytest.raises(NotOurs, match=why) as raised:
        sheet.computer.step()
    assert f"setup --take-over -- {sheet.id}" in raised.value.remedy
    assert school.count("write") == 0


def test_a_second_watch_on_one_computer_is_refused(tmp_path):
    site = Site(tmp_path, None)
    with sole_watch(site), pytest.raises(Problem, match="already running"), sole_watch(site):
        pass


def test_another_computer_is_told_who_runs_the_spreadsheet_and_changes_nothing(school, second):
    school.calls.clear()
    with pytest.raises(NotOurs, match=r"from the computer “first”.*--take-over"):
        second.setup()
    assert school.count("write") == 0


def test_after_a_take_over_the_old_watch_stops_by_itself_and_can_take_it_back(
    school, first, second
):
    second.setup(take_over=True)
    second.board("Owls").type("slate")
    stops(school, first, "computer “second”")
    second.computer.step()
    assert second.board("Owls").words == ["SLATE"]

    first.computer.kill()
    first.setup(take_over=True)
    stops(school, second, "computer “first”")
    assert first.board("Owls").words == ["CRANE"]


def test_the_old_owners_late_write_does_not_unseat_the_new(school, first, second):
    school.server.conditions = Conditions(late=None)
    school.server.inject(Fault.LATE, "write")
    first.board("Owls").guess("audio")
    second.setup(take_over=True)
    second.board("Owls").guess("slate")
    school.server.land_late_writes()
    second.computer.step()
    assert second.board("Owls").words == ["SLATE"]
    stops(school, first, "computer “second”")


def test_a_version_from_before_a_take_over_does_not_undo_it(school, first, second):
    version = school.server.snapshot(first.id)
    second.setup(take_over=True)
    second.board("Owls").guess("slate")
    school.server.restore(first.id, version)
    second.computer.step()
    assert second.board("Owls").words == ["SLATE"]
    stops(school, first, "computer “second”")


def test_the_later_owner_wins_even_if_the_earlier_finds_the_restored_version_first(
    school, first, second
):
    version = school.server.snapshot(first.id)
    second.setup(take_over=True)
    school.server.restore(first.id, version)
    first.board("Owls").guess("audio")
    second.computer.step()
    stops(school, first, "computer “second”")


def test_of_two_copies_of_a_store_the_one_that_is_behind_stops(school, first):
    copy = copy_of(school, first)
    copy.board("Owls").guess("slate")
    stops(school, first, "a copy of the store")
    copy.board("Owls").guess("audio")
    assert copy.board("Owls").words == ["CRANE", "SLATE", "AUDIO"]


def test_an_old_backup_stops_until_it_is_told_to_take_over(school, first):
    backup = copy_of(school, first)
    first.board("Owls").guess("slate")
    stops(school, backup, "old backup")
    backup.computer.kill()
    backup.setup(take_over=True)
    backup.board("Owls").guess("audio")
    assert backup.board("Owls").words == ["CRANE", "AUDIO"]
    stops(school, first, "computer “copy”")


def test_a_spreadsheet_that_is_taken_over_stops_no_other(school, first, second):
    kept = school.ready(title="Class 5")
    second.setup(take_over=True)
    kept.board().type("slate")
    school.computer.step(12)
    assert kept.board().words == ["SLATE"]
    assert sum(line.startswith("No longer watching") for line in school.computer.log) == 1


class Unhurried(FakeTime):
    """Waiting for the other command takes none of its time, however slow the machine."""

    def sleep(self, seconds):
        pass


def test_two_syncs_at_once_leave_one_consistent_game(school, first):
    first.computer.kill()
    both = Barrier(2)

    def sync(word):
        time = Unhurried(school.time.now)
        with closing(Computer(school.server, first.computer.store.folder, time)) as computer:
            both.wait()
            return computer.run(first.id, Sync({"tries": len(word)}, word))

    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(sync, ["otter", "giraffe"]))
    assert [reply.count for reply in replies] == [2, 2]
    board = first.board("Owls")
    assert first.control("Tries")[1] == str(len(board.answer)) == str(board.game.tries)
    board.guess(board.answer)
    assert board.clues == ["G" * len(board.answer)]


def test_a_class_is_not_taken_over_without_its_teacher_s_file(school):
    hers, sheet = school.blank("Hers"), school.blank()
    hers.enrol("Ada")
    sheet.setup(lists_from=hers.id)
    sheet.computer = school.add_computer("second")
    with pytest.raises(Problem, match="Add --lists-from"):
        sheet.setup(take_over=True)
    assert "Players" not in sheet.tabs()
    sheet.setup(take_over=True, lists_from=hers.id)
    assert [board.label for board in sheet.lesson().pupils()] == ["Ada"]
