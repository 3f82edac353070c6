"""The `spreadsheets.values` calls."""

from itertools import groupby, zip_longest
from typing import Any

from ..edits.dimensions import resize
from ..edits.draft import Draft
from ..edits.entry import clear_values, write_block
from ..errors import ApiError
from ..model.boxes import Box, cell_box, to_a1
from ..model.cells import Plain, rendered
from ..model.masks import omit_empty
from ..model.schema import Json
from ..model.workbook import Tab, Workbook


def value_range(tab: Tab, box: Box, options: Json) -> Json:
    """The ValueRange that a read of this box gives. Google drops the empty ends of it."""
    major = options.get("majorDimension", "ROWS")
    render = options.get("valueRenderOption", "FORMATTED_VALUE")
    dates = options.get("dateTimeRenderOption", "SERIAL_NUMBER")
    box = tab.clamp(box)
    rows: list[list[Plain]] = []
    # The blank rows that were formatted together, often a thousand, are one and the same tuple.
    for _, run in groupby(tab.rows[box.top : box.bottom], key=id):
        same = list(run)
        row = [rendered(cell, render, dates) for cell in same[0][box.left : box.right]]
        rows += [_trimmed(row, "")] * len(same)
    if major == "COLUMNS":
        rows = [_trimmed(list(column), "") for column in zip_longest(*rows, fillvalue="")]
    values = _trimmed(rows, [])
    return omit_empty({"range": to_a1(tab.title, box), "majorDimension": major, "values": values})


def _trimmed(items: list[Any], empty: object) -> list[Any]:
    while items and items[-1] == empty:
        items.pop()
    return items


def get(book: Workbook, options: Json) -> Json:
    return value_range(*book.locate(options["range"]), options)


def batch_get(book: Workbook, options: Json) -> Json:
    found = [value_range(*book.locate(a1), options) for a1 in options.get("ranges", ())]
    return omit_empty({"spreadsheetId": book.id, "valueRanges": found})


def batch_get_by_filter(book: Workbook, options: Json) -> Json:
    if not options.get("dataFilters"):
        raise ApiError("Must specify at least one dataFilter.")
    matches: dict[tuple[Tab, Box], list[Json]] = {}
    for given in options["dataFilters"]:
        echo = {"gridRange": omit_empty(given["gridRange"])} if "gridRange" in given else given
        matches.setdefault(book.locate_filter(given), []).append(echo)
    # Google promises no order, so a client that counts on one should fail here first.
    found = [
        {"valueRange": value_range(tab, box, options), "dataFilters": filters}
        for (tab, box), filters in reversed(matches.items())
    ]
    return {"spreadsheetId": book.id, "valueRanges": found}


def _rows(given: Json) -> list[Any]:
    rows: list[Any] = given.get("values", [])
    return list(zip_longest(*rows)) if given.get("majorDimension") == "COLUMNS" else rows


def _write(draft: Draft, tab: Tab, corner: Box, rows: list[Any], options: Json) -> Json:
    if "valueInputOption" not in options:
        raise ApiError("'valueInputOption' is required but not specified")
    parse = options["valueInputOption"] == "USER_ENTERED"
    box = write_block(draft, tab.id, corner.top, corner.left, rows, parse)
    written = [[at for at, value in enumerate(row) if value is not None] for row in rows]
    reply: Json = {
        "spreadsheetId": draft.book.id,
        "updatedRange": to_a1(tab.title, box),
        "updatedRows": sum(map(bool, written)),
        "updatedColumns": len(set().union(*written)),
        "updatedCells": sum(map(len, written)),
    }
    if options.get("includeValuesInResponse"):
        reading = {
            "valueRenderOption": options.get("responseValueRenderOption"),
            "dateTimeRenderOption": options.get("responseDateTimeRenderOption"),
        }
        reply["updatedData"] = value_range(draft.tab(tab.id), box, omit_empty(reading))
    return omit_empty(reply)


def update(draft: Draft, options: Json) -> Json:
    tab, box = draft.book.locate(options.get("range", ""))
    rows = _rows(options)
    fits = len(rows) <= box.height and max(map(len, rows), default=0) <= box.width
    # A range of one cell only names the corner at which the values start.
    if not fits and box != cell_box(box.top, box.left):
        raise ApiError(
            f"Requested writing within range [{options['range']}], but tried writing beyond it."
        )
    return _write(draft, tab, box, rows, options)


def batch_update(draft: Draft, options: Json) -> Json:
    data = options.get("data", [])
    replies = [update(draft, options | given) for given in data]
    rows = set()
    columns = set()
    for reply in replies:
        if "updatedCells" in reply:
            tab, box = draft.book.locate(reply["updatedRange"])
            rows |= {(tab.id, at) for at in range(box.top, box.bottom)}
            columns |= {(tab.id, at) for at in range(box.left, box.right)}
    totals = {
        "spreadsheetId": draft.book.id,
        "totalUpdatedRows": len(rows),
        "totalUpdatedColumns": len(columns),
        "totalUpdatedCells": sum(reply.get("updatedCells", 0) for reply in replies),
        "totalUpdatedSheets": len({sheet_id for sheet_id, _ in rows}),
        "responses": replies,
    }
    return omit_empty(totals)


def append(draft: Draft, options: Json) -> Json:
    place, box = draft.book.locate(options["range"])
    tab = draft.tab(place.id)
    table = _last_table(tab, tab.clamp(box))
    corner = cell_box(table.bottom, table.left) if table else box
    rows = _rows(options)
    resize(draft, tab, "ROWS", max(tab.grid.bottom, corner.top + len(rows)))
    reply = {
        "spreadsheetId": draft.book.id,
        "tableRange": table and to_a1(tab.title, table),
        "updates": _write(draft, tab, corner, rows, options),
    }
    return omit_empty(reply)


def _last_table(tab: Tab, box: Box) -> Box | None:
    """The block of touching values around the last value in `box`."""
    filled = [
        (row, column)
        for row, cells in enumerate(tab.rows)
        for column, cell in enumerate(cells)
        if cell.value is not None
    ]
    seeds = [at for at in filled if box.top <= at[0] < box.bottom and box.left <= at[1] < box.right]
    if not seeds:
        return None
    unvisited = set(filled)
    block = [seeds[-1]]
    # The block grows as it is walked, until no value touches it.
    for row, column in block:
        around = {(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}
        block += around & unvisited
        unvisited -= around
    rows, columns = zip(*block, strict=True)
    return Box(min(rows), min(columns), max(rows) + 1, max(columns) + 1)


def _clear(draft: Draft, a1: str) -> str:
    tab, box = draft.book.locate(a1)
    return to_a1(tab.title, clear_values(draft, tab.id, box))


def clear(draft: Draft, options: Json) -> Json:
    return {"spreadsheetId": draft.book.id, "clearedRange": _clear(draft, options["range"])}


def batch_clear(draft: Draft, options: Json) -> Json:
    cleared = [_clear(draft, a1) for a1 in options.get("ranges", ())]
    return omit_empty({"spreadsheetId": draft.book.id, "clearedRanges": cleared})
