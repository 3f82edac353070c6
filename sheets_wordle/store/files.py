"""The spreadsheets that we know of, and what each is for."""

from collections.abc import Container
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from sheets_wordle.store import records
from sheets_wordle.store.database import Store


class FileRole(StrEnum):
    NEW = "new"  # nobody has said yet what it is for
    TEACHERS = "teacher's"  # lists, rosters and results, for any number of classes
    CLASS = "class's"  # one class's boards
    FRIENDS = "friends'"  # boards and lists together, and everybody may change the game
    FORMER = "former"  # its class has gone on in another file, which it has yet to say
    CLOSED = "closed"  # it has said so, and is not read any more

    @property
    def has_boards(self) -> bool:
        return self in (FileRole.CLASS, FileRole.FRIENDS)


@dataclass(frozen=True)
class File:
    id: str
    role: FileRole = FileRole.NEW
    title: str = ""
    claim: str = ""  # marks this store's writes, in a file with boards
    takeovers: int = 0  # orders the claims of different stores
    refused_addresses: tuple[str, ...] = ()  # that Google would not take in a protection
    to_delete: tuple[int, ...] = ()  # tabs
    # Those of the refused addresses that Google dropped in silence, because the file was not shared
    # with them. They are tried again once its listing's `shared_at` is no longer `protected_for`.
    dropped_addresses: tuple[str, ...] = ()
    protected_for: float = 0
    lost_at: float | None = None  # since when Google has refused us the file
    # These are of a teacher's file.
    staff: tuple[str, ...] = ()  # groups and domains that she has confirmed as having no children
    children_let_in: frozenset[int] = frozenset()  # digests of addresses that it is shared with
    alive_at: float = 0  # the sign of life that it shows

    def with_refusals_among(self, addresses: Container[str]) -> Self:
        """Without any refused address that is not one of these."""
        refused = tuple(each for each in self.refused_addresses if each in addresses)
        dropped = tuple(each for each in self.dropped_addresses if each in addresses)
        return replace(self, refused_addresses=refused, dropped_addresses=dropped)


def every(store: Store) -> dict[str, File]:
    rows = store.query("SELECT id, record FROM files")
    with store.decoding():
        return {file_id: records.decode(text, File) for file_id, text in rows}


def load(store: Store, file_id: str) -> File:
    """A file that the store has never heard of is a new one."""
    rows = store.query("SELECT record FROM files WHERE id = ?", file_id)
    with store.decoding():
        return records.decode(rows[0][0], File) if rows else File(file_id)


def roles(store: Store) -> dict[str, FileRole]:
    rows = store.query("SELECT id, json_extract(record, '$.role') FROM files")
    with store.decoding():
        return {file_id: FileRole(role) for file_id, role in rows}


def add(store: Store, file_id: str) -> None:
    """Make sure that the file has a row, so that others can refer to it."""
    store.query("INSERT OR IGNORE INTO files VALUES (?, ?)", file_id, records.encode(File(file_id)))


def save(store: Store, file: File) -> None:
    store.query(
        "INSERT INTO files VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET record = ?2",
        file.id,
        records.encode(file),
    )


def retire(store: Store, file_id: str) -> None:
    """Its class has left it. Only its claim is kept, and the jobs that it has yet to refuse."""
    file = load(store, file_id)
    save(store, File(file.id, FileRole.FORMER, file.title, file.claim, file.takeovers))
    store.query("DELETE FROM tabs WHERE file = ?", file_id)
    store.query("DELETE FROM jobs WHERE file = ? AND stage != 'queued'", file_id)


def mark_lost(store: Store, file_id: str, now: float) -> None:
    """The first refusal's time is kept."""
    store.query(
        "UPDATE files SET record = json_set(record, '$.lost_at', ?)"
        " WHERE id = ? AND json_extract(record, '$.lost_at') IS NULL",
        now,
        file_id,
    )


def make_teachers(store: Store, file_id: str) -> None:
    """Only a new file can become a teacher's."""
    add(store, file_id)
    store.query(
        "UPDATE files SET record = json_set(record, '$.role', ?)"
        " WHERE id = ? AND json_extract(record, '$.role') = ?",
        FileRole.TEACHERS,
        file_id,
        FileRole.NEW,
    )
