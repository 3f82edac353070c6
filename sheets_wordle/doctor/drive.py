"""What Drive tells an account about the files that are shared with it. Only `serve` asks."""

from collections.abc import Iterator

from sheets_wordle.doctor.findings import Finding, Verdict, claim, failure, observation, unsettled
from sheets_wordle.errors import Problem
from sheets_wordle.prose import count_of
from sheets_wordle.sheets.drive import LINK_PERMISSION_ID, SharedFile, Sharing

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


def probe(file: SharedFile | None) -> Iterator[Finding]:
    """What Drive's listing says of one file, if it has it. It names nobody, and changes nothing."""
    if file is None:
        yield unsettled("What Drive lists about sharing", "it did not list this file")
        return
    yield observation("Drive names the file's owner", _yes_or_no(bool(file.owners)))
    yield observation("Drive names whoever shared it", _yes_or_no(file.sharer is not None))
    yield observation("The file is in a shared drive", _yes_or_no(file.in_shared_drive))
    yield observation("This account may share it", _yes_or_no(file.sharing.can_share))
    yield observation("Drive says who can open it", _extent(file.sharing))

    # Where Drive names nobody, this ID is the only sign that a file is open to a link.
    subject = f"Link sharing has the permission ID {LINK_PERMISSION_ID}"
    if file.sharing.by_link:
        yield claim(subject, LINK_PERMISSION_ID in file.sharing.permission_ids)
    else:
        yield unsettled(subject, "Drive shows no link sharing on this file")


def _extent(sharing: Sharing) -> str:
    named = (
        f"{count_of(len(sharing.people), 'account')}, {count_of(len(sharing.groups), 'group')} "
        f"and {count_of(len(sharing.domains), 'domain')}"
    )
    if sharing.is_complete:
        return f"in full, with {named}"
    return f"not in full, with {named} for {count_of(len(sharing.permission_ids), 'permission')}"


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"
