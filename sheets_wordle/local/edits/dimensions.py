"""The requests that size, insert and delete rows and columns, and what moves with them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..errors import ApiError
from ..model.boxes import OPEN, Box
from ..model.cells import Cell
from ..model.masks import omit_empty, overlay, parse_mask
from ..model.schema import Json
from ..model.workbook import Row, Tab
from .draft import Draft

_COUNT = {"ROWS": "rowCount", "COLUMNS": "columnCount"}
_FROZEN = {"ROWS": "frozenRowCount", "COLUMNS": "frozenColumnCount"}
_MOST_COLUMNS = 18_278  # ZZZ


def count(tab: Tab, dimension: str) -> int:
    return int(tab.properties["gridProperties"][_COUNT[dimension]])


def band(dimension: str, start: int, end: int) -> Box:
    """Whole rows, or whole columns."""
    return Box(top=start, bottom=end) if dimension == "ROWS" else Box(left=start, right=end)


def _dimension(given: Json) -> str:
    if "dimension" not in given:
        raise ApiError("No dimension specified")
    return str(given["dimension"])


def _span(draft: Draft, request: Json) -> tuple[Tab, str, int, int]:
    given = request.get("range", {})
    tab = draft.tab(given.get("sheetId", 0))
    dimension = _dimension(given)
    start = given.get("startIndex", 0)
    end = given.get("endIndex", count(tab, dimension))
    if not 0 <= start <= end:
        raise ApiError("A DimensionRange must start at 0 or later, and not end before it starts.")
    draft.check_may_reshape(tab)
    return tab, dimension, start, end


def update_dimension_properties(draft: Draft, request: Json) -> None:
    tab, dimension, start, end = _span(draft, request)
    mask = parse_mask(request.get("fields", ""), "DimensionProperties")
    given = request.get("properties", {})
    if end > count(tab, dimension):
        raise tab.out_of_grid_error(band(dimension, start, end))
    if given.get("pixelSize", 0) < 0:
        raise ApiError("pixelSize must not be negative.")
    lines = dict(tab.lines[dimension])
    for index in range(start, end):
        lines[index] = omit_empty(overlay(lines.get(index, {}), given, mask))
    if sum("hiddenByUser" in line for line in lines.values()) == count(tab, dimension):
        raise ApiError(f"You can't hide all the {dimension.lower()} on the sheet.")
    tab.lines = tab.lines | {dimension: lines}


def insert_dimension(draft: Draft, request: Json) -> None:
    tab, dimension, start, end = _span(draft, request)
    before = request.get("inheritFromBefore", False)
    if not {"startIndex", "endIndex"} <= request["range"].keys():
        raise ApiError("Both the start and end indexes must be bounded.")
    model = start - 1 if before else start
    if model < 0:
        raise ApiError("range.startIndex must be greater than 0 if inheritFromBefore is true.")
    if model >= count(tab, dimension):
        raise ApiError(
            f"range.startIndex must be less than the grid size ({count(tab, dimension)}), "
            "or equal to it if inheritFromBefore is true."
        )
    insert_lines(draft, tab, dimension, start, tab.keys[dimension].fresh(end - start), model)


def append_dimension(draft: Draft, request: Json) -> None:
    tab = draft.tab(request.get("sheetId", 0))
    dimension = _dimension(request)
    if request.get("length", 0) < 1:
        raise ApiError("length must be greater than 0.")
    resize(draft, tab, dimension, count(tab, dimension) + request["length"])


def delete_dimension(draft: Draft, request: Json) -> None:
    tab, dimension, start, end = _span(draft, request)
    if end > count(tab, dimension):
        raise tab.out_of_grid_error(band(dimension, start, end))
    delete_lines(draft, tab, dimension, start, end)


def resize(draft: Draft, tab: Tab, dimension: str, wanted: int) -> None:
    """Adds at the end, in the style of the last row or column, or deletes from the end."""
    present = count(tab, dimension)
    if wanted != present:
        draft.check_may_reshape(tab)
    if wanted > present:
        keys = tab.keys[dimension].fresh(wanted - present)
        insert_lines(draft, tab, dimension, present, keys, present - 1)
    elif wanted < present:
        delete_lines(draft, tab, dimension, max(wanted, 0), present)


def check_columns(columns: int) -> None:
    if columns > _MOST_COLUMNS:
        raise ApiError(f"A sheet cannot have more than {_MOST_COLUMNS} columns.")


def _styles(cells: Row) -> Row:
    """Empty cells with the formats and validation rules of these."""
    return tuple(Cell(None, cell.format, cell.rule) for cell in cells)


def insert_lines(draft: Draft, tab: Tab, dimension: str, at: int, keys: range, model: int) -> None:
    """Adds one line for each key, in the style of the line `model`."""
    added = len(keys)

    def moved(index: int) -> int:
        return index + added if index >= at else index

    def moved_span(start: int, end: int) -> tuple[int, int]:
        """A range grows when the insertion is strictly inside it, and moves when it is before."""
        return moved(start), moved(end - 1) + 1

    draft.check_room_for(added * (tab.grid.right if dimension == "ROWS" else tab.grid.bottom))
    if at < count(tab, dimension):  # Lines that are added at the end move nothing.
        draft.note_move(tab, band(dimension, at, OPEN))
    if dimension == "COLUMNS":
        check_columns(tab.grid.right + added)
        tab.rows = [
            row[:at] + _styles(row[model : model + 1]) * added + row[at:] for row in tab.rows
        ]
    elif model < len(tab.rows):
        tab.rows[at:at] = [_styles(tab.rows[model])] * added
    old = tab.lines[dimension]
    lines = {moved(index): line for index, line in old.items()}
    if size := old.get(model, {}).get("pixelSize"):
        lines |= {index: {"pixelSize": size} for index in range(at, at + added)}
    tab.lines = tab.lines | {dimension: lines}
    tab.keys = tab.keys | {dimension: tab.keys[dimension].inserting(at, keys)}
    _shift_ranges(tab, dimension, moved_span, added)


def delete_lines(draft: Draft, tab: Tab, dimension: str, start: int, end: int) -> None:
    def moved(edge: int) -> int:
        return edge - max(0, min(edge, end) - start)

    frozen = tab.properties["gridProperties"].get(_FROZEN[dimension], 0)
    if moved(count(tab, dimension)) <= moved(frozen):
        which = f"non-frozen {dimension.lower()}" if frozen else dimension.lower()
        raise ApiError(f"You can't delete all the {which} on the sheet.")
    draft.check_may_edit(tab, band(dimension, start, end))
    draft.note_move(tab, band(dimension, start, OPEN))
    if dimension == "ROWS":
        del tab.rows[start:end]
    else:
        tab.rows = [row[:start] + row[end:] for row in tab.rows]
    old = tab.lines[dimension]
    lines = {moved(index): line for index, line in old.items() if not start <= index < end}
    tab.lines = tab.lines | {dimension: lines}
    tab.keys = tab.keys | {dimension: tab.keys[dimension].deleting(start, end)}
    _shift_ranges(tab, dimension, lambda a, b: (moved(a), moved(b)), start - end)


def _shift_ranges(
    tab: Tab, dimension: str, shift: Callable[[int, int], tuple[int, int]], growth: int
) -> None:
    """Carries merges, protections and the frozen edge along, and drops what is left empty."""

    def span(start: int, end: int) -> tuple[int, int]:
        if end != OPEN:
            return shift(start, end)
        if start == 0:  # What covered every line still does.
            return 0, OPEN
        return shift(start, start)[0], OPEN

    def carried(boxes: Iterable[Box]) -> tuple[Box, ...]:
        found = []
        for top, left, bottom, right in boxes:
            if dimension == "ROWS":
                top, bottom = span(top, bottom)
            else:
                left, right = span(left, right)
            found.append(Box(top, left, bottom, right))
        return tuple(box for box in found if not box.empty)

    tab.merges = tuple(box for box in carried(tab.merges) if box.height * box.width > 1)
    tab.protections = tuple(
        replace(rule, box=box, holes=carried(rule.holes))
        for rule in tab.protections
        for box in carried([rule.box])
    )
    sizes = dict(tab.properties["gridProperties"])
    sizes[_COUNT[dimension]] += growth
    sizes[_FROZEN[dimension]] = shift(0, sizes.get(_FROZEN[dimension], 0))[1]
    tab.properties = tab.properties | {"gridProperties": omit_empty(sizes)}
