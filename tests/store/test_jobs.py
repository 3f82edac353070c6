"""A command that nobody takes up does not wait for ever."""

import pytest

from sheets_wordle.controller import commands
from sheets_wordle.controller.commands import Sync
from sheets_wordle.controller.loop import locks
from sheets_wordle.errors import Problem
from sheets_wordle.store import jobs


def leave_a_sync(school, sheet):
    """As a `sync` does that is killed while it waits."""
    job = jobs.Job(sheet.id, school.time.now, body=commands.encode(Sync(word="zebra")))
    return jobs.add(school.computer.store, job)


@pytest.mark.parametrize(
    ("later", "answer"), [(jobs.PATIENCE - 1, "zebra"), (jobs.PATIENCE + 1, "tiger")]
)
def test_a_killed_sync_is_carried_out_only_while_it_is_fresh(school, later, answer):
    sheet = school.ready()
    sheet.sync(word="tiger")
    leave_a_sync(school, sheet)
    school.time.sleep(later)
    school.computer.step(2)
    assert sheet.board().answer == answer


def test_a_later_command_clears_away_an_old_job(school):
    sheet = school.ready()
    job = leave_a_sync(school, sheet)
    school.time.sleep(24 * 3600)
    sheet.sync(word="tiger")
    assert jobs.again(school.computer.store, job) is None
    assert sheet.board().answer == "tiger"


def test_a_sync_that_gave_up_on_a_stuck_writer_never_happens(school):
    sheet = school.ready()
    sheet.sync(word="tiger")
    stuck = locks.writer_lock(school.computer.store.folder, sheet.id)
    with stuck, pytest.raises(Problem, match="Nothing was changed"):
        sheet.sync(word="zebra")
    school.computer.step(2)
    assert sheet.board().answer == "tiger"
