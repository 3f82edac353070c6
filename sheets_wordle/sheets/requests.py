"""Small builders for the requests of a batch that concern a tab as a whole."""

from collections.abc import Sequence

from sheets_wordle.grid.picture import Protection
from sheets_wordle.grid.places import Area
from sheets_wordle.sheets import Json


def grid_range(tab: int, area: Area | None = None) -> Json:
    if area is None:
        return {"sheetId": tab}
    return {
        "sheetId": tab,
        "startRowIndex": area.top,
        "endRowIndex": area.bottom,
        "startColumnIndex": area.left,
        "endColumnIndex": area.right,
    }


def tab_filter(tab: int, rows: int | None = None) -> Json:
    """For a read of a whole tab, or of its top rows. An ID survives a rename; a title does not."""
    cells = grid_range(tab)
    if rows:
        cells["endRowIndex"] = rows
    return {"gridRange": cells}


def add_tab(tab: int, title: str, size: Area, index: int | None = None) -> Json:
    grid = {"rowCount": size.height, "columnCount": size.width}
    properties = {"sheetId": tab, "title": title, "gridProperties": grid}
    if index is not None:
        properties["index"] = index
    return {"addSheet": {"properties": properties}}


def delete_tab(tab: int) -> Json:
    return {"deleteSheet": {"sheetId": tab}}


def hide_tab(tab: int, hidden: bool = True) -> Json:
    properties = {"sheetId": tab, "hidden": hidden}
    return {"updateSheetProperties": {"properties": properties, "fields": "hidden"}}


def rename_tab(tab: int, title: str) -> Json:
    properties = {"sheetId": tab, "title": title}
    return {"updateSheetProperties": {"properties": properties, "fields": "title"}}


def move_left(tab: int, index: int) -> Json:
    """Google counts the tabs as they stand before a move, so only leftwards does it end there."""
    properties = {"sheetId": tab, "index": index}
    return {"updateSheetProperties": {"properties": properties, "fields": "index"}}


def append(tab: int, dimension: str, length: int) -> Json:
    return {"appendDimension": {"sheetId": tab, "dimension": dimension, "length": length}}


def protect(tab: int, number: int, description: str, protection: Protection) -> Json:
    protected: Json = {
        "protectedRangeId": number,
        "description": description,
        "range": grid_range(tab, protection.area),
        # With no list of editors, Google leaves every editor of the file in.
        "editors": {"users": list(protection.editors), "domainUsersCanEdit": False},
    }
    if protection.openings:
        protected["unprotectedRanges"] = [grid_range(tab, area) for area in protection.openings]
    return {"addProtectedRange": {"protectedRange": protected}}


def unprotect(number: int) -> Json:
    return {"deleteProtectedRange": {"protectedRangeId": number}}


def editors_in(requests: Sequence[Json]) -> set[str]:
    """Every address that the requests make an editor of a protection."""
    editors: set[str] = set()
    for request in requests:
        if added := request.get("addProtectedRange"):
            editors.update(added["protectedRange"]["editors"]["users"])
    return editors


def add_metadata(key: str, value: str) -> Json:
    metadata = {
        "metadataKey": key,
        "metadataValue": value,
        "location": {"spreadsheet": True},
        "visibility": "DOCUMENT",
    }
    return {"createDeveloperMetadata": {"developerMetadata": metadata}}


def delete_metadata(key: str) -> Json:
    lookup = {"developerMetadataLookup": {"metadataKey": key}}
    return {"deleteDeveloperMetadata": {"dataFilter": lookup}}
