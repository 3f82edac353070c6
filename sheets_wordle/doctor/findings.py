"""The outcome of a check or a probe."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from sheets_wordle.errors import Problem


class Verdict(Enum):
    OK = "ok"
    NOTE = "note"  # worth doing something about, but the game works
    FAILED = "failed"


class Finding(NamedTuple):
    """The subject is our own fixed text. All else that a check says may name people and files."""

    subject: str
    verdict: Verdict
    detail: str = ""
    remedy: str = ""
    notes: Sequence[str] = ()  # a line each


def failure(subject: str, problem: Problem) -> Finding:
    return Finding(subject, Verdict.FAILED, problem.cause, problem.remedy, problem.details)


def claim(assumption: str, holds: bool) -> Finding:
    """A probe's result, where the game depends on the assumption."""
    return Finding(assumption, Verdict.OK if holds else Verdict.FAILED)


def observation(subject: str, what_happened: str) -> Finding:
    """A probe's result, where Google does not say what happens and the game allows for either."""
    return Finding(subject, Verdict.OK, what_happened)


def unsettled(subject: str, why: str) -> Finding:
    """A probe's result, where this spreadsheet cannot show what happens."""
    return Finding(subject, Verdict.NOTE, f"not settled, because {why}")
