"""The requests that add, copy, change and delete tabs, and that change the whole spreadsheet."""

import itertools
import zoneinfo
from collections.abc import Iterable
from dataclasses import replace

from ..errors import ApiError, Protected, Unimplemented
from ..model.describe import sheet_properties
from ..model.formats import stored_mask, to_stored
from ..model.masks import omit_empty, overlay, parse_mask
from ..model.schema import Json
from ..model.workbook import Tab
from .dimensions import check_columns, resize
from .draft import Draft, new_id
from .merges import check_frozen_edge
from .metadata import metadata_ids

_LONGEST_TITLE = 100
_NEW_GRID = {"rowCount": 1000, "columnCount": 26}


def _stored_properties(given: Json) -> Json:
    """The properties that a tab stores. Its ID and index are known from elsewhere."""
    found = {k: v for k, v in given.items() if v and k not in ("sheetId", "index", "sheetType")}
    return found | {"gridProperties": omit_empty(given.get("gridProperties", {}))}


def _free_title(draft: Draft, candidates: Iterable[str]) -> str:
    return next(title for title in candidates if not draft.book.tab_named(title))


def _check(draft: Draft, tab: Tab) -> None:
    title = tab.properties.get("title", "")
    if not 0 < len(title) <= _LONGEST_TITLE or title.isspace():
        raise ApiError(f"A sheet name must have 1 to {_LONGEST_TITLE} characters.")
    if any(other is not tab and other.title.lower() == title.lower() for other in draft.book.tabs):
        raise ApiError(
            f'A sheet with the name "{title}" already exists. Please enter another name.'
        )
    rows, columns = tab.frozen
    if tab.grid.empty or min(rows, columns) < 0:
        raise ApiError("Counts of rows and columns must not be negative.")
    if rows >= tab.grid.bottom or columns >= tab.grid.right:
        raise ApiError("You can't freeze all visible rows or columns on the sheet.")
    check_columns(tab.grid.right)
    check_frozen_edge(tab)


def insert_tab(draft: Draft, tab: Tab, index: int | None) -> Json:
    tabs = list(draft.book.tabs)
    index = len(tabs) if index is None else index
    if not 0 <= index <= len(tabs):
        raise ApiError(f"The index {index} must be between 0 and {len(tabs)}.")
    _check(draft, tab)
    draft.check_room_for(tab.grid.bottom * tab.grid.right)
    draft.arrange([*tabs[:index], tab, *tabs[index:]])
    return {"properties": sheet_properties(tab, index)}


def _sheet_id(draft: Draft, chosen: int | None) -> int:
    return new_id(chosen, {tab.id for tab in draft.book.tabs}, "sheet")


def add_sheet(draft: Draft, request: Json) -> Json:
    given = request.get("properties", {})
    kept = _stored_properties(to_stored(given))
    kept["gridProperties"] = _NEW_GRID | kept["gridProperties"]
    if "title" not in kept:
        numbers = itertools.count(len(draft.book.tabs) + 1)
        kept["title"] = _free_title(draft, (f"Sheet{number}" for number in numbers))
    return insert_tab(draft, Tab(_sheet_id(draft, given.get("sheetId")), kept), given.get("index"))


def duplicate_sheet(draft: Draft, request: Json) -> Json:
    source = draft.book.tab(request.get("sourceSheetId", 0))
    name = f"Copy of {source.title}"[: _LONGEST_TITLE - 5]
    names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
    tab = source.copy()
    tab.id = _sheet_id(draft, request.get("newSheetId"))
    title = request.get("newSheetName") or _free_title(draft, names)
    tab.properties = source.properties | {"title": title}
    tab.protections = ()
    taken = metadata_ids(draft.book)
    tab.metadata = tuple(replace(old, id=new_id(None, taken, "metadata")) for old in tab.metadata)
    return insert_tab(draft, tab, request.get("insertSheetIndex"))


def delete_sheet(draft: Draft, request: Json) -> None:
    tab = draft.book.tab(request.get("sheetId", 0))
    if not all(rule.admits(draft.user) for rule in tab.protections):
        raise Protected
    draft.arrange(other for other in draft.book.tabs if other is not tab)
    check_visible(draft, "remove")


def check_visible(draft: Draft, verb: str) -> None:
    if all(tab.properties.get("hidden") for tab in draft.book.tabs):
        raise ApiError(f"You can't {verb} all the sheets in a document.")


def update_sheet_properties(draft: Draft, request: Json) -> None:
    given = request.get("properties", {})
    mask = stored_mask(parse_mask(request.get("fields", ""), "SheetProperties"))
    tab = draft.tab(given.get("sheetId", 0))
    draft.check_may_reshape(tab)
    wanted = _stored_properties(overlay(tab.properties, to_stored(given), mask))
    sizes = wanted["gridProperties"]
    # Resize with nothing frozen, since the old frozen edge could refuse a size that the new one
    # allows. `_check` then judges the new size and the new edge together.
    present = {"rowCount": tab.grid.bottom, "columnCount": tab.grid.right}
    tab.properties = tab.properties | {"gridProperties": present}
    resize(draft, tab, "ROWS", sizes.get("rowCount", 0))
    resize(draft, tab, "COLUMNS", sizes.get("columnCount", 0))
    tab.properties = wanted
    _check(draft, tab)
    check_visible(draft, "hide")
    if not mask or "index" in mask:
        _move(draft, tab, given.get("index", len(draft.book.tabs)))


def _move(draft: Draft, tab: Tab, index: int) -> None:
    """The index counts the tabs as they stand before the move."""
    tabs = draft.book.tabs
    if not 0 <= index <= len(tabs):
        raise ApiError(f"The index {index} must be between 0 and {len(tabs)}.")
    before = [other for other in tabs[:index] if other is not tab]
    after = [other for other in tabs[index:] if other is not tab]
    draft.arrange([*before, tab, *after])


def update_spreadsheet_properties(draft: Draft, request: Json) -> None:
    mask = parse_mask(request.get("fields", ""), "SpreadsheetProperties")
    old = draft.book.properties
    wanted = overlay(old, request.get("properties", {}), mask)
    if not wanted.get("title"):
        raise ApiError("A spreadsheet needs a title.")
    if "defaultFormat" in mask or "spreadsheetTheme" in mask:
        raise Unimplemented("changing the default format or the theme")
    if (zone := wanted.get("timeZone", old["timeZone"])) != old["timeZone"]:
        try:
            zoneinfo.ZoneInfo(str(zone))
        except (KeyError, ValueError, OSError):
            raise ApiError(f"Unsupported time zone: {zone}") from None
    draft.change(properties=old | wanted)
