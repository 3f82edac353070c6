"""What Drive last said of each file that an allowed person has shared with one of our accounts."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from sheets_wordle.store import files, records
from sheets_wordle.store.database import Store


class Share(StrEnum):
    EDITOR = "editor"
    VIEWER = "viewer"
    EXCEL = "excel"  # an .xlsx, which the Sheets API cannot open
    GONE = "gone"  # unshared, in the bin, or no longer an allowed person's


@dataclass(frozen=True)
class Listing:
    file: str
    account: str  # the address of ours that serves it
    owner: str  # in a shared drive, whoever shared it
    title: str
    in_shared_drive: bool
    share: Share
    shared_at: float  # when `share` last changed

    @property
    def is_usable(self) -> bool:
        return self.share is Share.EDITOR

    @property
    def sharers(self) -> tuple[str, ...]:
        """Whom its protections must name. An owner may always edit, but a shared drive has none."""
        return (self.owner,) if self.in_shared_drive else ()


def every(store: Store) -> dict[str, Listing]:
    rows = store.query("SELECT file, record FROM listings")
    with store.decoding():
        return {file_id: records.decode(text, Listing) for file_id, text in rows}


def save(store: Store, listed: Iterable[Listing]) -> None:
    """Call it in a transaction."""
    for listing in listed:
        files.add(store, listing.file)
        store.query("REPLACE INTO listings VALUES (?, ?)", listing.file, records.encode(listing))


def erase(store: Store, file_id: str) -> None:
    store.query("DELETE FROM listings WHERE file = ?", file_id)
