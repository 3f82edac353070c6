"""One spreadsheet that this process is running: its next job, its role, and so its next pass."""

from dataclasses import replace
from typing import Any

from sheets_wordle.controller import commands
from sheets_wordle.controller.client import Client
from sheets_wordle.controller.reconcile.reconciler import Reconciler, RoleChanged
from sheets_wordle.controller.roles.class_role.class_file import ClassFile
from sheets_wordle.controller.roles.former_file import FormerFile
from sheets_wordle.controller.roles.new_file import NewFile
from sheets_wordle.controller.roles.teacher_role.teachers_file import TeachersFile
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import terms
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.sheets.failures import NoAccess, PassingFault
from sheets_wordle.store import files, jobs, listings, lists
from sheets_wordle.store.jobs import Job, Stage

_RoleType = type[ClassFile | TeachersFile | NewFile | FormerFile]


class OpenFile:
    def __init__(self, services: Services, file_id: str) -> None:
        self.id = file_id
        self._services = services
        self._client = Client(services, file_id)
        self._is_tidy = False
        self._is_job_put_off = False
        stored = files.load(services.store, file_id).role
        self._reconciler = self._open(_role_for(stored, job=None))

    @property
    def title(self) -> str:
        return self._reconciler.file.title

    @property
    def lesson(self) -> Lesson | None:
        """If it has boards."""
        role = self._reconciler.role
        return role.lesson if isinstance(role, ClassFile) else None

    @property
    def last_move(self) -> float:
        return self._reconciler.role.last_move

    @property
    def rest(self) -> float:
        """How many seconds it can do without another pass."""
        return self._reconciler.role.rest(self._is_tidy, self._services.clock.now())

    @property
    def warnings(self) -> list[str]:
        return self._reconciler.warnings

    def take_events(self) -> list[str]:
        return self._reconciler.take_events()

    def run_pass(self, watching: bool, is_crowded: bool = False) -> bool:
        """Run a pass, with the oldest job if there is one. Returns whether that was enough."""
        job = self._next_job()
        try:
            self._take_role(job)
            self._reconciler.is_crowded = is_crowded
            self._is_tidy = self._reconciler.run_pass(job, watching)
        except RoleChanged:
            return False
        except PassingFault:
            # The job may be what fails, as on the teacher's file. The guesses get a turn first.
            self._is_job_put_off = watching and job is not None
            raise
        except NoAccess:
            self._note_loss()
            raise
        except Problem as problem:
            # Only a plain problem is the job's own fault. The others are the loop's to handle.
            if job is None or type(problem) is not Problem:
                raise
            jobs.advance(self._services.store, job.refused(problem), was=Stage.QUEUED)
            return False
        return self._is_tidy

    def _take_role(self, job: Job | None) -> None:
        """Follow the stored role, which a new term, or a pass of any file, may have changed."""
        command = commands.decode(job.body) if job else None
        if isinstance(command, commands.Setup) and command.continues:
            self._client.begin_pass()
            terms.begin(self._services, self._client, command, command.continues)
        stored = files.load(self._services.store, self.id).role
        role = _role_for(stored, job)
        is_stale = stored is not self._reconciler.file.role
        if is_stale or not isinstance(self._reconciler.role, role):
            self._reconciler = self._open(role)

    def _note_loss(self) -> None:
        store = self._services.store
        lists.mark_missing(store, self.id)
        with store.transaction():
            file = files.load(store, self.id)
            if file.role is files.FileRole.FORMER and listings.load(store, self.id) is None:
                # No listing would tell us if it came back, and it must not be tried for ever.
                files.save(store, replace(file, role=files.FileRole.CLOSED))
            files.mark_lost(store, self.id, self._services.clock.now())

    def _next_job(self) -> Job | None:
        if self._is_job_put_off:
            self._is_job_put_off = False
            return None
        job = jobs.next_queued(self._services.store, self.id, self._services.clock.now())
        is_new = self._reconciler.file.role is files.FileRole.NEW
        if job and job.origin and is_new and not self._is_tidy:
            # A copy of another game must lose its old boards before it gets new ones.
            return None
        return job

    def _open(self, kind: _RoleType) -> Reconciler[Any, Any]:
        return Reconciler(self._services, self._client, kind(self._services, self._client))


def _role_for(stored: files.FileRole, job: Job | None) -> _RoleType:
    if stored is files.FileRole.TEACHERS:
        return TeachersFile
    if stored in (files.FileRole.FORMER, files.FileRole.CLOSED):
        return FormerFile
    # The job of a new file is to set a class up in it. If that is refused, it stays new.
    if stored.has_boards or job:
        return ClassFile
    return NewFile
