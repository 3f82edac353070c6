"""The requests that create and delete developer metadata, on the spreadsheet or on a tab."""

from ..errors import ApiError, Unimplemented
from ..model.describe import metadata
from ..model.masks import omit_empty
from ..model.schema import Json
from ..model.workbook import Metadata, Workbook
from .draft import Draft, new_id

_MOST_CHARACTERS = 30_000  # for the spreadsheet, and again for each tab


def metadata_ids(book: Workbook) -> set[int]:
    return {entry.id for entries in _by_place(book).values() for entry in entries}


def _by_place(book: Workbook) -> dict[int | None, tuple[Metadata, ...]]:
    return {None: book.metadata, **{tab.id: tab.metadata for tab in book.tabs}}


def _place(draft: Draft, location: Json) -> int | None:
    """A tab's ID, or None for the spreadsheet."""
    if bool(location.get("spreadsheet")) == ("sheetId" in location):
        raise ApiError("A location needs exactly one of spreadsheet and sheetId.")
    return draft.book.tab(location["sheetId"]).id if "sheetId" in location else None


def _store(draft: Draft, place: int | None, entries: tuple[Metadata, ...]) -> None:
    if sum(len(entry.key) + len(entry.value) for entry in entries) > _MOST_CHARACTERS:
        raise ApiError("This developer metadata would exceed the allowed storage limit.")
    if place is None:
        draft.change(metadata=entries)
    else:
        draft.tab(place).metadata = entries


def create_developer_metadata(draft: Draft, request: Json) -> Json:
    given = request.get("developerMetadata", {})
    if not given.get("metadataKey") or "visibility" not in given:
        raise ApiError("Developer metadata must always have a key and a visibility.")
    place = _place(draft, given.get("location", {}))
    entry = Metadata(
        new_id(given.get("metadataId") or None, metadata_ids(draft.book), "developer metadata"),
        given["metadataKey"],
        given.get("metadataValue", ""),
        given["visibility"],
    )
    _store(draft, place, (*_by_place(draft.book)[place], entry))
    return {"developerMetadata": metadata(entry, place)}


def delete_developer_metadata(draft: Draft, request: Json) -> Json:
    lookup = request.get("dataFilter", {}).get("developerMetadataLookup")
    if lookup is None:
        raise Unimplemented("deleting developer metadata without a developerMetadataLookup")
    places = _by_place(draft.book)
    if "metadataLocation" in lookup:
        only = _place(draft, lookup["metadataLocation"])
        places = {only: places[only]}
    deleted = []
    for place, entries in places.items():
        if gone := [entry for entry in entries if _matches(entry, place, lookup)]:
            _store(draft, place, tuple(entry for entry in entries if entry not in gone))
            deleted += [metadata(entry, place) for entry in gone]
    return omit_empty({"deletedDeveloperMetadata": deleted})


def _matches(entry: Metadata, place: int | None, lookup: Json) -> bool:
    facts = {
        "metadataId": entry.id,
        "metadataKey": entry.key,
        "metadataValue": entry.value,
        "visibility": entry.visibility,
        "locationType": "SPREADSHEET" if place is None else "SHEET",
    }
    return all(lookup.get(name, fact) == fact for name, fact in facts.items())
