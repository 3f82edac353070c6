"""A workbook as `spreadsheets.get` returns it. Costly parts are built only if the mask asks."""

from collections.abc import Sequence

from .boxes import Box, to_grid_range
from .cells import BLANK, Cell, calculated, formatted, text_runs, to_extended
from .formats import DEFAULT_FORMAT, colour, effective, thaw, to_reply
from .formulas import UNCALCULATED, Formula
from .masks import Mask, omit_empty, select, submask
from .schema import Json
from .workbook import Metadata, Protection, Tab, User, Workbook

DEFAULT_PIXELS = {"ROWS": 21, "COLUMNS": 100}
_THEME = {
    "TEXT": "000000",
    "BACKGROUND": "ffffff",
    "ACCENT1": "4285f4",
    "ACCENT2": "ea4335",
    "ACCENT3": "fbbc04",
    "ACCENT4": "34a853",
    "ACCENT5": "ff6d01",
    "ACCENT6": "46bdc6",
    "LINK": "1155cc",
}


def spreadsheet(
    book: Workbook, url: str, user: User, areas: Sequence[tuple[Tab, Box]], grid: bool, mask: Mask
) -> Json:
    """`areas` narrows the reply to those tabs and cells. A mask overrides `grid`, as at Google."""
    data_mask = submask(mask, "sheets", "data") if mask or grid else None
    user = book.as_user(user)
    owner = book.sharing.owner
    sheets = []
    for index, tab in enumerate(book.tabs):
        boxes = [tab.clamp(box) for place, box in areas if place is tab] if areas else [tab.grid]
        if boxes:
            data = [] if data_mask is None else [_grid_data(tab, box, data_mask) for box in boxes]
            sheets.append(omit_empty(_sheet(tab, index, boxes, user, owner) | {"data": data}))
    found = {
        "spreadsheetId": book.id,
        "properties": book.properties | _styling(),
        "sheets": sheets,
        "spreadsheetUrl": url,
        "developerMetadata": [metadata(entry, None) for entry in book.metadata],
    }
    return omit_empty(found)


def _styling() -> Json:
    colours = [
        {"colorType": name, "color": {"rgbColor": colour(*bytes.fromhex(digits))}}
        for name, digits in _THEME.items()
    ]
    theme = {"primaryFontFamily": "Arial", "themeColors": colours}
    return {"defaultFormat": to_reply(DEFAULT_FORMAT), "spreadsheetTheme": theme}


def _sheet(tab: Tab, index: int, boxes: list[Box], user: User, owner: str) -> Json:
    return {
        "properties": sheet_properties(tab, index),
        "merges": [to_grid_range(box, tab.id) for box in tab.merges if any(map(box.meets, boxes))],
        "protectedRanges": [_with_owner(rule, tab.id, user, owner) for rule in tab.protections],
        "developerMetadata": [metadata(entry, tab.id) for entry in tab.metadata],
    }


def sheet_properties(tab: Tab, index: int) -> Json:
    return {"sheetId": tab.id, "index": index, "sheetType": "GRID"} | to_reply(tab.properties)


def protected_range(rule: Protection, sheet_id: int, user: User) -> Json:
    found = {
        "protectedRangeId": rule.id,
        "range": to_grid_range(rule.box, sheet_id),
        "description": rule.description,
        "warningOnly": rule.warning_only,
        "requestingUserCanEdit": rule.admits(user),
        "unprotectedRanges": [to_grid_range(hole, sheet_id) for hole in rule.holes],
        "editors": omit_empty(rule.editors or {}) if rule.admits(user) else None,
    }
    return omit_empty(found)


def _with_owner(rule: Protection, sheet_id: int, user: User, owner: str) -> Json:
    """Google leaves the owner out when it answers the adding, and puts it in on every read."""
    found = protected_range(rule, sheet_id, user)
    if "editors" in found:
        others = [user] if rule.editors is None and user else found["editors"].get("users", [])
        found["editors"]["users"] = list(dict.fromkeys(filter(None, [owner, *others])))
    return found


def metadata(entry: Metadata, sheet_id: int | None) -> Json:
    if sheet_id is None:
        location: Json = {"locationType": "SPREADSHEET", "spreadsheet": True}
    else:
        location = omit_empty({"locationType": "SHEET", "sheetId": sheet_id})
    found = {
        "metadataId": entry.id,
        "metadataKey": entry.key,
        "metadataValue": entry.value,
        "location": location,
        "visibility": entry.visibility,
    }
    return omit_empty(found)


def _grid_data(tab: Tab, box: Box, mask: Mask) -> Json:
    found: Json = {"startRow": box.top, "startColumn": box.left}
    if (cell_mask := submask(mask, "rowData", "values")) is not None:
        rows = []
        for row in tab.rows[box.top : box.bottom]:
            cells = [select(_cell_data(cell), cell_mask) for cell in row[box.left : box.right]]
            rows.append(omit_empty({"values": _trimmed(cells)}))
        found["rowData"] = _trimmed(rows)
    for name, dimension, indexes in (
        ("rowMetadata", "ROWS", range(box.top, box.bottom)),
        ("columnMetadata", "COLUMNS", range(box.left, box.right)),
    ):
        if submask(mask, name) is not None:
            usual = {"pixelSize": DEFAULT_PIXELS[dimension]}
            found[name] = [usual | tab.lines[dimension].get(index, {}) for index in indexes]
    return omit_empty(found)


def _trimmed(items: list[Json]) -> list[Json]:
    while items and not items[-1]:
        items.pop()
    return items


def _cell_data(cell: Cell) -> Json:
    if cell == BLANK:
        return {}
    kept = thaw(cell.format)
    found: Json = {}
    if cell.value is not None and (result := calculated(cell)) is not None:
        failed = isinstance(cell.value, Formula) and result == UNCALCULATED
        found = {
            "userEnteredValue": to_extended(cell.value),
            "effectiveValue": {"errorValue": {"type": "N_A"}} if failed else to_extended(result),
            "formattedValue": formatted(cell),
        }
    found |= {
        "userEnteredFormat": to_reply(kept) or None,
        "effectiveFormat": to_reply(effective(kept)) if kept or found else None,
        "hyperlink": kept.get("textFormat", {}).get("link", {}).get("uri"),
        "dataValidation": thaw(cell.rule) or None,
        "note": cell.note,
        "textFormatRuns": [to_reply(run) for run in text_runs(cell)],
    }
    return omit_empty(found)
