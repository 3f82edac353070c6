"""Jobs: what people have asked for, by a command or in a cell, and what has come of it.

A job waits for whichever process runs its file, and goes through its stages in order. Whoever
asked looks at it until it has ended, and gives it up if nobody takes it in time. A command then
deletes its job. One from a cell stays, as the news beside that cell, until the next replaces it.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.store import files, records
from sheets_wordle.store.database import Store

PATIENCE = 60  # seconds that a command waits to be taken
PATIENCE_IN_A_CELL = 120
_FORGOTTEN_AFTER = 3600  # by then a command that has not deleted its job must have been killed


class Stage(StrEnum):
    PROPOSED = "proposed"  # it cannot be undone, so it waits for a second yes
    QUEUED = "queued"
    SAVED = "saved"  # it has had its effect, which the spreadsheet has yet to show
    DONE = "done"
    FAILED = "failed"


class Origin(NamedTuple):
    """The cell in which a job was asked for."""

    file: str
    control: str


class Refusal(NamedTuple):
    cause: str
    remedy: str = ""
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Job:
    file: str  # whose pass carries it out
    asked_at: float
    stage: Stage = Stage.QUEUED
    # What the controller needs next: the command, then its effect, and at last the reply.
    body: str = ""
    origin: Origin | None = None
    when_done: str = ""  # what to say beside its cell
    refusal: Refusal | None = None
    id: int | None = None  # None until it is stored

    @property
    def has_ended(self) -> bool:
        return self.stage in (Stage.DONE, Stage.FAILED)

    def is_overdue(self, now: float) -> bool:
        """Nobody wants a new game an hour late. A clock that was put back ends the wait too."""
        patience = PATIENCE_IN_A_CELL if self.origin else PATIENCE
        return not -patience < now - self.asked_at < patience

    def refused(self, problem: Problem) -> "Job":
        refusal = Refusal(problem.cause, problem.remedy, problem.details)
        return replace(self, stage=Stage.FAILED, body="", refusal=refusal)


def add(store: Store, job: Job) -> Job:
    """It replaces the last one that was asked of the same file in the same cell."""
    origin_file, control = job.origin or (None, None)
    with store.transaction():
        files.add(store, job.file)
        store.query(
            "REPLACE INTO jobs VALUES (NULL, ?, ?, ?, ?, ?)",
            job.file,
            origin_file,
            control,
            job.stage,
            records.encode(job),
        )
        return replace(job, id=store.query("SELECT last_insert_rowid()")[0][0])


def advance(store: Store, job: Job, was: Stage) -> bool:
    """Store a job's next stage. It is False, and nothing is stored, if someone else was first."""
    with store.transaction():
        sql = "UPDATE jobs SET stage = ?, record = ? WHERE id = ? AND stage = ?"
        store.query(sql, job.stage, records.encode(job), job.id, was)
        return bool(store.query("SELECT changes()")[0][0])


def expire(store: Store, job: Job, now: float, problem: Problem) -> Job:
    """The job as it stands. If nobody has taken it in time, it is first refused with `problem`."""
    if job.stage is not Stage.QUEUED or not job.is_overdue(now):
        return job
    refused = job.refused(problem)
    if advance(store, refused, was=Stage.QUEUED):
        return refused
    return again(store, job) or refused


def again(store: Store, job: Job) -> Job | None:
    """The job as it now stands. It is gone if its file has been erased."""
    return next(iter(_select(store, "id = ?", job.id)), None)


def at_stage(store: Store, file_id: str, stage: Stage) -> list[Job]:
    """The oldest first."""
    return _select(store, "file = ? AND stage = ?", file_id, stage)


def next_queued(store: Store, file_id: str, now: float) -> Job | None:
    queued = at_stage(store, file_id, Stage.QUEUED)
    return next((job for job in queued if not job.is_overdue(now)), None)


def asked_in(store: Store, file_id: str) -> list[Job]:
    return _select(store, "origin = ?", file_id)


def waiting_files(store: Store, now: float) -> set[str]:
    """Those whose next pass someone is waiting for."""
    unfinished = _select(store, "stage IN (?, ?)", Stage.QUEUED, Stage.SAVED)
    return {job.file for job in unfinished if not job.is_overdue(now)}


def waiting_origins(store: Store, now: float) -> set[str]:
    """The files in which someone has asked for something in a cell, and has yet to hear."""
    unfinished = _select(store, "stage IN (?, ?)", Stage.QUEUED, Stage.SAVED)
    return {job.origin.file for job in unfinished if job.origin and not job.is_overdue(now)}


def withdraw(store: Store, job: Job, now: float) -> None:
    """Delete a command's job, and any that killed commands have left behind."""
    store.query(
        "DELETE FROM jobs WHERE id = ?"
        " OR origin IS NULL AND json_extract(record, '$.asked_at') < ?",
        job.id,
        now - _FORGOTTEN_AFTER,
    )


def drop_news(store: Store, origin: str, before: float) -> None:
    """Delete old jobs from a file's cells. That of a child who has gone is never replaced."""
    sql = "DELETE FROM jobs WHERE origin = ? AND json_extract(record, '$.asked_at') < ?"
    store.query(sql, origin, before)


def drop_replies(store: Store, file_id: str) -> None:
    """A reply that a killed command never collected may name a child who is being erased."""
    sql = "DELETE FROM jobs WHERE file = ? AND origin IS NULL AND stage IN (?, ?)"
    store.query(sql, file_id, Stage.DONE, Stage.FAILED)


def _select(store: Store, condition: str, *values: object) -> list[Job]:
    rows = store.query(f"SELECT id, record FROM jobs WHERE {condition} ORDER BY id", *values)
    with store.decoding():
        return [replace(records.decode(text, Job), id=job_id) for job_id, text in rows]
