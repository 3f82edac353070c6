"""What Drive last said of each file that an allowed person has shared with one of our accounts."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from sheets_wordle.ids import number_for
from sheets_wordle.store import files, records
from sheets_wordle.store.database import Store


class Share(StrEnum):
    EDITOR = "editor"
    VIEWER = "viewer"
    EXCEL = "excel"  # an .xlsx, which the Sheets API cannot open
    GONE = "gone"  # unshared, in the bin, or no longer an allowed person's


@dataclass(frozen=True)
class Audience:
    """Who can open a file. Unless `is_complete`, Drive has not told us of everyone.

    People are only ever compared, so a digest of each address will do, and an erased child's
    address cannot outlive her here.
    """

    is_complete: bool = False
    by_link: bool = False
    people: frozenset[int] = frozenset()
    groups: frozenset[str] = frozenset()
    domains: frozenset[str] = frozenset()
    version: int = 0  # changes when anyone is added or removed, even someone whom Drive won't name


def address_digest(address: str) -> int:
    return number_for("address", address)


@dataclass(frozen=True)
class Listing:
    file: str
    account: str  # the address of ours that serves it
    owner: str  # in a shared drive, whoever shared it
    title: str
    in_shared_drive: bool
    share: Share
    shared_at: float  # when `share`, the owner or the audience last changed
    audience: Audience = Audience()
    former_owners: tuple[str, ...] = ()  # who have transferred it, as far as we have seen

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


def load(store: Store, file_id: str) -> Listing | None:
    rows = store.query("SELECT record FROM listings WHERE file = ?", file_id)
    with store.decoding():
        return records.decode(rows[0][0], Listing) if rows else None


def is_withdrawn(store: Store, file_id: str) -> bool:
    """Google may still let us open a file that is in the bin or no longer allowed. We must not."""
    listing = load(store, file_id)
    return listing is not None and listing.share is Share.GONE


def save(store: Store, listed: Iterable[Listing]) -> None:
    """Call it in a transaction."""
    for listing in listed:
        files.add(store, listing.file)
        store.query("REPLACE INTO listings VALUES (?, ?)", listing.file, records.encode(listing))


def erase(store: Store, file_id: str) -> None:
    store.query("DELETE FROM listings WHERE file = ?", file_id)
