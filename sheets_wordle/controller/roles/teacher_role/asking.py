"""What people ask for in cells, and the news of it that stands beside each cell.

A request becomes a job like that of a command, which the pass of the file concerned carries out.
Only an amendment is carried out at once, by the pass that has read it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from sheets_wordle.controller import commands
from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.commands import Command
from sheets_wordle.controller.roles.teacher_role.amending import Amendment
from sheets_wordle.errors import Problem
from sheets_wordle.store import jobs
from sheets_wordle.store.database import Store
from sheets_wordle.store.jobs import Job, Origin, Stage
from sheets_wordle.tabs import form
from sheets_wordle.tabs.form import Note

_NEWS_STANDS = 20 * 3600  # after that, "done at 09:05" could be taken for today's
_QUESTION_STANDS = 600  # after that, whoever says yes may not be the one who was asked
_NO_ANSWER = Problem(
    "Nothing was changed: the game's file did not answer for two minutes.",
    "Try again. If this goes on, tell whoever runs the game: another computer may have that file.",
)


@dataclass(frozen=True)
class Requests:
    """Those made in one file. Each is known by the file that it is about, and by its control."""

    file: str
    now: float
    latest: Mapping[tuple[str, str], Job] = field(default_factory=dict)
    amendments: Mapping[tuple[str, str], Amendment] = field(default_factory=dict)  # until saved

    @classmethod
    def load(cls, store: Store, file_id: str, now: float) -> Self:
        """Give up those that nobody has taken in time, so that they cannot happen later."""
        latest = {}
        for job in jobs.asked_in(store, file_id):
            assert job.origin
            latest[job.file, job.origin.control] = jobs.expire(store, job, now, _NO_ANSWER)
        return cls(file_id, now, latest)

    @property
    def are_pending(self) -> bool:
        return any(self._is_under_way(job) for job in self.latest.values())

    @property
    def unsaved(self) -> list[Job]:
        return [job for job in self.latest.values() if job.id is None]

    def is_pending(self, about: str, control: str) -> bool:
        job = self.latest.get((about, control))
        return job is not None and self._is_under_way(job)

    def is_proposed(self, about: str, control: str) -> bool:
        """Whether something waits there for a second yes."""
        job = self.latest.get((about, control))
        if job is None or job.stage is not Stage.PROPOSED:
            return False
        return bool(time_left(job.asked_at, _QUESTION_STANDS, self.now))

    def last_among(self, about: str, prefix: str) -> str | None:
        """Of the controls whose names begin like this, the one that was used last."""
        times = {name: job.asked_at for (file, name), job in self.latest.items() if file == about}
        names = (name for name in times if name.startswith(prefix))
        return max(names, key=times.__getitem__, default=None)

    def news(self, about: str, control: str) -> Note | None:
        job = self.latest.get((about, control))
        if job is None or not time_left(job.asked_at, _NEWS_STANDS, self.now):
            return None
        if job.stage is Stage.PROPOSED:
            return None
        if job.refusal:
            return form.trouble(str(Problem(*job.refusal)))
        return form.WAITING if self._is_under_way(job) else form.done(job.when_done)

    def ask(self, about: str, control: str, command: Command, when_done: str = "") -> Self:
        job = replace(self._job(about, control), body=commands.encode(command), when_done=when_done)
        return replace(self, latest={**self.latest, (about, control): job})

    def refuse(self, about: str, control: str, problem: Problem) -> Self:
        job = self._job(about, control).refused(problem)
        return replace(self, latest={**self.latest, (about, control): job})

    def propose(self, about: str, control: str) -> Self:
        job = replace(self._job(about, control), stage=Stage.PROPOSED)
        return replace(self, latest={**self.latest, (about, control): job})

    def tell(self, about: str, control: str, news: str) -> Self:
        """For a request that needs nothing done."""
        job = replace(self._job(about, control), stage=Stage.DONE, when_done=news)
        return replace(self, latest={**self.latest, (about, control): job})

    def amend(self, about: str, control: str, amendment: Amendment, when_done: str) -> Self:
        key = about, control
        job = replace(self._job(about, control), when_done=when_done)
        amendments = {**self.amendments, key: amendment}
        return replace(self, latest={**self.latest, key: job}, amendments=amendments)

    def amended(self, carry_out: Callable[[str, Amendment], Stage]) -> Self:
        """Call it just before `save`. `carry_out` is given the file that an amendment is about."""
        latest = dict(self.latest)
        for key, amendment in self.amendments.items():
            job = latest[key]
            try:
                latest[key] = replace(job, stage=carry_out(job.file, amendment))
            except Problem as problem:
                if type(problem) is not Problem:
                    raise  # the store has failed, so nothing of this pass may be saved
                latest[key] = job.refused(problem)
        return replace(self, latest=latest, amendments={})

    def save(self, store: Store) -> Self:
        """Call it in the transaction that saves the cells as seen."""
        jobs.drop_news(store, self.file, before=self.now - _NEWS_STANDS)
        saved = {key: jobs.add(store, job) for key, job in self.latest.items() if job.id is None}
        return replace(self, latest={**self.latest, **saved})

    def _job(self, about: str, control: str) -> Job:
        return Job(about, self.now, origin=Origin(self.file, control))

    def _is_under_way(self, job: Job) -> bool:
        """A change that is saved counts as done in the end, even if its file has yet to show it."""
        if job.stage is Stage.SAVED:
            return not job.is_overdue(self.now)
        return job.stage is Stage.QUEUED
