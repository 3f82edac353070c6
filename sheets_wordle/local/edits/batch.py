"""A batchUpdate: its requests in order, and the first bad one named."""

from collections.abc import Callable

from ..errors import ApiError, Unimplemented
from ..model.schema import Json
from ..model.workbook import Workbook
from . import cells, dimensions, merges, metadata, protections, tabs
from .draft import Draft

Reject = Callable[[Json], bool | None]

_HANDLERS: dict[str, Callable[[Draft, Json], Json | None]] = {
    "addSheet": tabs.add_sheet,
    "deleteSheet": tabs.delete_sheet,
    "duplicateSheet": tabs.duplicate_sheet,
    "updateSheetProperties": tabs.update_sheet_properties,
    "updateSpreadsheetProperties": tabs.update_spreadsheet_properties,
    "updateCells": cells.update_cells,
    "repeatCell": cells.repeat_cell,
    "setDataValidation": cells.set_data_validation,
    "findReplace": cells.find_replace,
    "sortRange": cells.sort_range,
    "mergeCells": merges.merge_cells,
    "unmergeCells": merges.unmerge_cells,
    "updateDimensionProperties": dimensions.update_dimension_properties,
    "insertDimension": dimensions.insert_dimension,
    "deleteDimension": dimensions.delete_dimension,
    "appendDimension": dimensions.append_dimension,
    "addProtectedRange": protections.add_protected_range,
    "deleteProtectedRange": protections.delete_protected_range,
    "createDeveloperMetadata": metadata.create_developer_metadata,
    "deleteDeveloperMetadata": metadata.delete_developer_metadata,
}


def apply_requests(draft: Draft, requests: list[Json], reject: Reject | None = None) -> list[Json]:
    """Returns one reply for each request. They must have passed the schema's check."""
    if not requests:
        raise ApiError("Must specify at least one request.")
    replies = []
    for index, request in enumerate(requests):
        if len(request) != 1:
            raise ApiError(f"Invalid requests[{index}]: Exactly one kind of request must be set.")
        [(kind, fields)] = request.items()
        try:
            if reject and reject(request):
                raise ApiError("This request was rejected.")
            reply = _HANDLERS[kind](draft, fields)
        except ApiError as error:
            error.message = f"Invalid requests[{index}].{kind}: {error.message}"
            raise
        replies.append({} if reply is None else {kind: reply})
    return replies


def new_workbook(spreadsheet_id: str, given: Json) -> Workbook:
    """What `spreadsheets.create` makes of a Spreadsheet."""
    sheets = given.get("sheets") or [{}]
    if given.keys() - {"properties", "sheets"} or any(s.keys() - {"properties"} for s in sheets):
        raise Unimplemented("creating a spreadsheet with more than properties and empty tabs")
    usual = {
        "title": "Untitled spreadsheet",
        "locale": "en_US",
        "autoRecalc": "ON_CHANGE",
        "timeZone": "Etc/GMT",
    }
    draft = Draft(Workbook(spreadsheet_id, usual), None)
    properties = usual | given.get("properties", {})
    tabs.update_spreadsheet_properties(draft, {"properties": properties, "fields": "*"})
    for index, sheet in enumerate(sheets):
        first = {} if index else {"sheetId": 0}
        tabs.add_sheet(draft, {"properties": first | sheet.get("properties", {})})
    tabs.check_visible(draft, "hide")
    return draft.book
