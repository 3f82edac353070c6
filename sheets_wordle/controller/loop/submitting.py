"""Commands that end: they put up with a passing fault for a minute, and then say what it was."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TypeVar

from sheets_wordle.controller import commands
from sheets_wordle.controller.commands import Command, Reply, Setup
from sheets_wordle.controller.loop import locks
from sheets_wordle.controller.roles.open_file import OpenFile
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.sheets.failures import PassingFault, Rejected
from sheets_wordle.store import classes, files, jobs, lessons, records
from sheets_wordle.store.database import StoreBusy
from sheets_wordle.store.jobs import PATIENCE, Job, Stage

PASSING = (PassingFault, Rejected, StoreBusy)

Result = TypeVar("Result")
Say = Callable[[str], object]

_SECONDS_BETWEEN_LOOKS = 0.02
_PATIENCE_WITH_ANOTHER_FILE = 5


def persist(
    services: Services, attempt: Callable[[], Result], say: Say, patience: float = PATIENCE
) -> Result:
    """The attempt must read before it writes, so that no batch is ever sent twice."""
    deadline = services.clock.now() + patience
    for failures in count(1):
        try:
            return attempt()
        except PASSING as fault:
            left = deadline - services.clock.now()
            if left <= 0 or (isinstance(fault, Rejected) and failures > 1):
                raise
            if failures == 2:
                say(f"{fault.cause} Trying again for up to {left:.0f} s.")
            wait = services.pacer.back_off(failures, getattr(fault, "retry_at", None))
            services.pacer.wait(min(wait, left))
    raise AssertionError("count() does not end")


def settle(services: Services, file: OpenFile, say: Say, patience: float = PATIENCE) -> None:
    """Run passes until the spreadsheet is up to date, and shows that nobody is watching."""
    while not persist(services, partial(file.run_pass, watching=False), say, patience):
        pass


def submit(services: Services, file_id: str, command: Command, say: Say) -> Reply:
    """Queue a command, then run it ourselves or wait for the process that has the spreadsheet."""
    store = services.store
    if class_ := classes.in_file(store, file_id):
        lessons.load(store, class_.id)  # a damaged store must fail before it is written to
    queued = jobs.add(store, Job(file_id, services.clock.now(), body=commands.encode(command)))
    lock = locks.writer_lock(store.folder, file_id)
    try:
        job = _see_through(services, queued, partial(locks.win, lock), say)
        has_run_it = lock.is_locked
    finally:
        lock.release()
        jobs.withdraw(store, queued, services.clock.now())
    if job.refusal:
        raise Problem(*job.refusal)
    class_ = classes.in_file(store, file_id)
    if has_run_it and class_ and class_.teachers_file:
        _update(services, class_.teachers_file, files.FileRole.TEACHERS, say)
    if class_ and class_.former_files and isinstance(command, Setup):
        _update(services, class_.former_files[-1], files.FileRole.FORMER, say)
    return records.decode(job.body, Reply)


def _see_through(services: Services, queued: Job, win_lock: Callable[[], bool], say: Say) -> Job:
    """The job, once it has ended."""
    file = None  # until we have its lock
    while job := jobs.again(services.store, queued):
        now = services.clock.now()
        job = jobs.expire(services.store, job, now, _too_slow("Nothing was changed"))
        if job.has_ended:
            return job
        if file:
            persist(services, partial(file.run_pass, watching=False), say)
        elif job.stage is Stage.SAVED and job.is_overdue(now):
            raise _too_slow("The change is saved, and the spreadsheet will show it when it can")
        elif win_lock():
            file = OpenFile(services, job.file)
        else:
            services.clock.sleep(_SECONDS_BETWEEN_LOOKS)
    raise Problem("The spreadsheet was removed meanwhile.")


def _update(services: Services, file_id: str, role: files.FileRole, say: Say) -> None:
    """With no `watch` to do it. The command has had its effect, so a failure here is only said."""
    if files.load(services.store, file_id).role is not role:
        return  # an old file may be closed, and release 0.1 kept lists in other classes' files
    lock = locks.writer_lock(services.store.folder, file_id)
    try:
        if locks.win(lock):
            settle(services, OpenFile(services, file_id), say, _PATIENCE_WITH_ANOTHER_FILE)
    except Problem as problem:
        say(f"The {role} file was not brought up to date. {problem.cause}")
    finally:
        lock.release()


def _too_slow(outcome: str) -> Problem:
    return Problem(
        f"The running game has not got through to the spreadsheet for a minute. {outcome}.",
        "See what `watch` or `serve` says in its own window or log.",
    )
