"""Which store runs a spreadsheet. It is recorded in the file, where no edit of cells can reach."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.sheets import Json, requests
from sheets_wordle.sheets.replies import Reading, Survey
from sheets_wordle.store.files import File
from sheets_wordle.tabs import stamp

_KEY = "sheets-wordle.owner"
_TEACHERS_KEY = "sheets-wordle.teachers-file"


class Claimant(NamedTuple):
    """A store that has claimed a file. Of two, the greater is the one that runs it."""

    takeovers: int
    claim: str
    spreadsheet: str
    computer: str


class NotOurs(Problem):
    """Another writer has this spreadsheet."""


class TakenOver(NotOurs):
    """The file records the claim of another store."""

    def __init__(self, cause: str, remedy: str, owner: Claimant) -> None:
        super().__init__(cause, remedy)
        self.owner = owner


def owner_of(survey: Survey, spreadsheet_id: str) -> Claimant | None:
    """A copy carries the record of its original, which does not count: it is a new spreadsheet."""
    owners = (_parse(value) for key, value in survey.metadata if key == _KEY)
    return max(
        (each for each in owners if each and each.spreadsheet == spreadsheet_id), default=None
    )


def _parse(value: str) -> Claimant | None:
    """Any editor's script can write metadata, so an entry may hold anything."""
    with suppress(ValueError, RecursionError):
        match json.loads(value):
            case [int(takeovers), str(claim), str(spreadsheet), str(computer)]:
                return Claimant(takeovers, claim, spreadsheet, computer)
    return None


def check(survey: Survey, file: File) -> None:
    """An earlier owner, as in a restored version, is no rival."""
    owner = owner_of(survey, file.id)
    if owner and (owner.takeovers, owner.claim) > (file.takeovers, file.claim):
        raise TakenOver(
            f"“{survey.title}” is run from the computer “{owner.computer}”, by another store.",
            f"To run it from here instead: {_take_over(file)}",
            owner,
        )


def check_revisions(readings: Iterable[Reading], last_sent: int, file: File) -> None:
    """A revision under our own claim that we never sent must be from a copy of this store."""
    for reading in readings:
        claim, revision = stamp.last_written(reading.rows) or (None, 0)
        if claim == file.claim and revision > last_sent > 0:
            raise NotOurs(
                f"“{file.title}” shows a write that this store never sent: a copy of the store is "
                "running elsewhere, or this one is an old backup.",
                f"Stop the other one. To carry on from this store: {_take_over(file)}",
            )


def claim(survey: Survey, file: File, rng: Random) -> File:
    """A claim that outranks every one so far."""
    owner = owner_of(survey, file.id)
    return outranking(file, owner.takeovers if owner else 0, rng)


def outranking(file: File, takeovers: int, rng: Random) -> File:
    """The file with a new claim, which outranks its own and any made in so many takeovers."""
    takeovers = max(takeovers, file.takeovers) + 1
    return replace(file, takeovers=takeovers, claim=f"s{rng.getrandbits(32):08x}")


def record(survey: Survey, file: File, computer: str) -> list[Json]:
    """The requests that put our claim in the file, if it is not there."""
    owner = owner_of(survey, file.id)
    if owner and owner.claim == file.claim:
        return []
    value = json.dumps(Claimant(file.takeovers, file.claim, file.id, computer))
    stale = any(key == _KEY for key, _ in survey.metadata)
    return [
        *([requests.delete_metadata(_KEY)] if stale else []),
        requests.add_metadata(_KEY, value),
    ]


def is_teachers(survey: Survey) -> bool:
    """A copy of a teacher's file is one too: it has her rosters and results."""
    return any(key == _TEACHERS_KEY for key, _ in survey.metadata)


def mark_as_teachers(survey: Survey) -> list[Json]:
    return [] if is_teachers(survey) else [requests.add_metadata(_TEACHERS_KEY, "yes")]


def _take_over(file: File) -> str:
    return f"sheets-wordle setup --take-over -- {file.id}"
