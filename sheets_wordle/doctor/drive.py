"""Whether an account can list the files that are shared with it. `serve` must, `watch` need not."""

from sheets_wordle.doctor.findings import Finding, Verdict, failure
from sheets_wordle.errors import Problem
from sheets_wordle.prose import count_of

DRIVE = "Drive"


def listed(address: str | None, count: int) -> Finding:
    who = address or "This account"
    return Finding(
        DRIVE, Verdict.OK, f"{who} can list its files, and sees {count_of(count, 'file')}"
    )


def not_listed(problem: Problem, uses_serve: bool) -> Finding:
    """It is a failure only for someone who runs `serve`."""
    if uses_serve:
        return failure(DRIVE, problem)
    detail = f"`serve` would not work, but `watch` does not need it. {problem.cause}"
    return Finding(DRIVE, Verdict.NOTE, detail, problem.remedy)
