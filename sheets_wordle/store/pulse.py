"""The loop's own account of how it is doing, which `health` and `classes` read.

The loop writes it every few seconds, so its age shows whether the loop is still going round. What
is said of one file may quote its title, so that is a row of the file's own, and goes with it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from sheets_wordle.store import records
from sheets_wordle.store.database import Store

SECONDS_BETWEEN_BEATS = 15


class TroubleKind(StrEnum):
    SIGNED_OUT = "signed out"
    OUT_OF_REACH = "out of reach"
    NO_ACCESS = "no access"  # which is for the file's owner to mend
    STUCK = "stuck"  # a pass has not ended, or keeps meeting a bug
    HALTED = "halted"  # anything else that lasts, such as another store having taken the file


@dataclass(frozen=True)
class Trouble:
    kind: TroubleKind
    since: float
    text: str  # the cause and the remedy


@dataclass(frozen=True)
class AccountPulse:
    address: str
    sheets: Trouble | None = None
    drive: Trouble | None = None  # in listing the shared files


@dataclass(frozen=True)
class Stranger:
    """A file that Drive lists now, whose owner is not allowed. Its title is never kept."""

    file: str
    owner: str  # empty if Drive does not say
    why: str


@dataclass(frozen=True)
class Pulse:
    command: str  # watch, serve or demo
    computer: str
    at: float
    has_stopped: bool = False  # a loop that was killed cannot say so
    accounts: tuple[AccountPulse, ...] = ()
    strangers: tuple[Stranger, ...] = ()


def load(store: Store) -> Pulse | None:
    rows = store.query("SELECT record FROM pulse")
    with store.decoding():
        return records.decode(rows[0][0], Pulse) if rows else None


def troubles(store: Store) -> dict[str, Trouble]:
    """By the file's ID."""
    rows = store.query("SELECT file, record FROM troubles")
    with store.decoding():
        return {file: records.decode(text, Trouble) for file, text in rows}


def save(store: Store, pulse: Pulse, of_files: Mapping[str, Trouble]) -> None:
    with store.transaction():
        store.query("REPLACE INTO pulse VALUES (1, ?)", records.encode(pulse))
        store.query("DELETE FROM troubles")
        # A file may have been removed since the loop last looked.
        store.many(
            "INSERT INTO troubles SELECT id, ? FROM files WHERE id = ?",
            [(records.encode(trouble), file) for file, trouble in of_files.items()],
        )


def usual_command(store: Store) -> str:
    """The one that answers guesses on this computer, and so the one that a remedy should name."""
    if pulse := load(store):
        return pulse.command
    # Earlier releases did not record it, but only `serve` keeps what Drive has listed.
    return "serve" if store.query("SELECT 1 FROM listings LIMIT 1") else "watch"
