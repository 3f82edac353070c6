"""Each `Words` tab and each roster, as it was last read.

A `Words` tab is kept once, however many classes play from it. A roster belongs to its class, and
is kept only as the children that it came to, since an export may hold much that we do not need.
"""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheets_wordle.store import list_uses, records
from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists.editing import Edition
from sheets_wordle.tables.lists.starters import starter_rows
from sheets_wordle.tables.rosters.reading import Roster

_THIS_LIST = "file = ? AND tab = ? AND class_id IS ?"


class ListKey(NamedTuple):
    file: str
    tab: int
    class_id: str | None = None  # of a roster


@dataclass(frozen=True)
class Status:
    """How the latest read of a list tab went. The default is a tab that has never been read."""

    read_at: float = 0  # when that read was begun
    cells: str = ""  # a digest of what it found
    is_missing: bool = False
    trouble: tuple[str, str] | None = None  # why the cells cannot be used, and the remedy
    version: str = ""  # a digest of what is in use, which after trouble may be an earlier reading


def status(store: Store, key: ListKey) -> Status:
    rows = store.query(f"SELECT status FROM lists WHERE {_THIS_LIST}", *key)
    with store.decoding():
        return records.decode(rows[0][0], Status) if rows else Status()


def edition(store: Store, key: ListKey) -> Edition:
    """Until the tab has been read, the starter lists serve."""
    with store.decoding():
        if text := _content(store, key):
            return records.decode(text, Edition)
    return Edition(starter_rows(), None, {})


def roster(store: Store, key: ListKey) -> Roster | None:
    with store.decoding():
        if text := _content(store, key):
            return records.decode(text, Roster)
    return None


def _content(store: Store, key: ListKey) -> str | None:
    rows = store.query(f"SELECT content FROM lists WHERE {_THIS_LIST}", *key)
    return rows[0][0] if rows else None


def save(
    store: Store, key: ListKey, read: Status, content: Edition | Roster | None, now: float
) -> None:
    """Keep a reading, unless another pass has stored a later one. Call it in a transaction."""
    # A read that seems to be from the future was made before the clock was put back.
    if read.read_at < status(store, key).read_at <= now:
        return
    text = None if content is None else records.encode(content)
    store.query(f"DELETE FROM lists WHERE {_THIS_LIST}", *key)
    store.query("INSERT INTO lists VALUES (?, ?, ?, ?, ?)", *key, records.encode(read), text)
    drop_old_names(store)
    store.scrub()  # she may have just deleted the last cell that had an erased child's name


def mark_missing(store: Store, file_id: str) -> None:
    """For a file that can no longer be opened. Its words stay in use, and its rosters do not."""
    with store.transaction():
        for key in _keys(store):
            if key.file != file_id:
                continue
            missing = replace(status(store, key), cells="", is_missing=True)
            if key.class_id:
                missing = replace(missing, version="")
                store.query(f"UPDATE lists SET content = NULL WHERE {_THIS_LIST}", *key)
            text = records.encode(missing)
            store.query(f"UPDATE lists SET status = ? WHERE {_THIS_LIST}", text, *key)


def drop_old_names(store: Store) -> None:
    """Forget what a child's own list used to be called, once no record goes by that name.

    A renamed list is found by its old name too, which may be that of a child who is erased.
    """
    for key in _keys(store):
        if key.class_id:
            continue
        sql = f"SELECT json_extract(content, '$[2]') FROM lists WHERE {_THIS_LIST}"
        [(text,)] = store.query(sql, *key)
        with store.decoding():
            renamed = records.decode(text or "{}", dict[str, str])
        uses = list_uses.load(store, key.file)
        own = (old for old in renamed if list_uses.of(list_uses.UseKind.OWN, old) in uses)
        if unused := [old for old in own if not _is_in_use(store, old)]:
            kept = records.encode({old: new for old, new in renamed.items() if old not in unused})
            change = "content = json_set(content, '$[2]', json(?))"
            store.query(f"UPDATE lists SET {change} WHERE {_THIS_LIST}", kept, *key)


def _is_in_use(store: Store, name: str) -> bool:
    """By a game, by a child's row of the roster, or by a class's settings."""
    sql = (
        "SELECT 1 FROM games WHERE category = ?1 UNION ALL SELECT 1 FROM boards"
        " WHERE json_extract(detail, '$.player.options.category') = ?1 COLLATE NOCASE UNION ALL"
        " SELECT 1 FROM lessons WHERE json_extract(detail, '$.settings.category') = ?1 LIMIT 1"
    )
    # A cell may hold half an emoji, which SQLite cannot.
    return bool(store.query(sql, name.encode(errors="replace").decode()))


def keep_only(store: Store, in_use: Container[ListKey]) -> None:
    unused = [key for key in _keys(store) if key not in in_use]
    store.many(f"DELETE FROM lists WHERE {_THIS_LIST}", unused)
    drop_old_names(store)


def _keys(store: Store) -> list[ListKey]:
    return [ListKey(*row) for row in store.query("SELECT file, tab, class_id FROM lists")]
