"""What is kept about each tab that we draw.

None of it is text that anybody typed. Inputs are only ever compared, so a digest of each will do,
and a name that was chosen in a cell cannot outlive its child here.
"""

from collections.abc import Mapping
from typing import NamedTuple

from sheets_wordle.grid.picture import Picture
from sheets_wordle.store import records
from sheets_wordle.store.database import Store
from sheets_wordle.tabs.inputs import Seen


class Owner(NamedTuple):
    """Whose tab it is, besides its file's. Erasing either erases what is kept about it."""

    class_id: str | None = None
    child: int | None = None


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
    controls: Mapping[str, int]  # a digest of each value that it gives one
    picture: Picture | None = None  # not stored
    only_if: Mapping[int, int] = {}  # of `emptied`, those that must hold a text with this digest


class TabRecord(NamedTuple):
    title: str
    name: str  # that we last gave it
    sent: int = 0  # the highest revision
    seen: Seen = Seen()
    doubts: tuple[Write, ...] = ()
    tidy: int | None = None  # the fingerprint of its picture, if nothing was left to write


def load(store: Store, file_id: str) -> dict[int, TabRecord]:
    rows = store.query("SELECT id, record FROM tabs WHERE file = ?", file_id)
    with store.decoding():
        return {tab: records.decode(text, TabRecord) for tab, text in rows}


def titles(store: Store, file_id: str) -> dict[int, str]:
    return {tab: record.title for tab, record in load(store, file_id).items()}


def last_sent(store: Store, file_id: str) -> int:
    return max((record.sent for record in load(store, file_id).values()), default=0)


def save(
    store: Store, file_id: str, changed: Mapping[int, TabRecord], owners: Mapping[int, Owner]
) -> None:
    rows = []
    for tab, record in changed.items():
        doubts = tuple(write._replace(picture=None) for write in record.doubts)
        rows.append((file_id, tab, *owners[tab], records.encode(record._replace(doubts=doubts))))
    store.many("REPLACE INTO tabs VALUES (?, ?, ?, ?, ?)", rows)
