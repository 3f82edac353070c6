"""What is kept about each tab that we draw."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sheets_wordle.grid.picture import Picture
from sheets_wordle.grid.places import Value
from sheets_wordle.store.database import Store
from sheets_wordle.store.records import decode, encode
from sheets_wordle.tabs.inputs import Seen


class Write(NamedTuple):
    """What one write does to one tab."""

    revision: int
    at: float
    name: str
    game: int
    epoch: int
    phase: str
    is_fresh: bool  # it empties the whole lane
    emptied: tuple[int, ...]  # or else these rows of it
    controls: Mapping[str, Value]
    picture: Picture | None = None  # not stored


_Doubts = tuple[Write, ...]


class TabRecord(NamedTuple):
    title: str
    name: str
    sent: int = 0
    seen: Seen = Seen()
    doubts: _Doubts = ()
    tidy: int | None = None  # the fingerprint of its picture, if nothing was left to write


def load(store: Store, spreadsheet_id: str) -> dict[int, TabRecord]:
    sql = "SELECT id, title, name, sent, seen, doubts, tidy FROM tabs WHERE spreadsheet = ?"
    rows = store.query(sql, spreadsheet_id)
    with store.decoding():
        return {
            id_: TabRecord(title, name, sent, decode(seen, Seen), decode(doubts, _Doubts), tidy)
            for id_, title, name, sent, seen, doubts, tidy in rows
        }


def titles(store: Store, spreadsheet_id: str) -> dict[int, str]:
    return dict(store.query("SELECT id, title FROM tabs WHERE spreadsheet = ?", spreadsheet_id))


def last_sent(store: Store, spreadsheet_id: str) -> int:
    sent: int | None
    ((sent,),) = store.query("SELECT max(sent) FROM tabs WHERE spreadsheet = ?", spreadsheet_id)
    return sent or 0


def save(
    store: Store, spreadsheet_id: str, records: Mapping[int, TabRecord], erased: Iterable[int] = ()
) -> None:
    gone = [(spreadsheet_id, id_) for id_ in erased]
    store.many("DELETE FROM tabs WHERE spreadsheet = ? AND id = ?", gone)
    rows = [
        (spreadsheet_id, id_, tab.title, tab.name, tab.sent, *_details(tab), tab.tidy)
        for id_, tab in records.items()
    ]
    store.many("REPLACE INTO tabs VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)


def _details(tab: TabRecord) -> tuple[str, str]:
    doubts = [write._replace(picture=None) for write in tab.doubts]
    return encode(tab.seen), encode(doubts)
