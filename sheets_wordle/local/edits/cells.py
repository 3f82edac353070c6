"""The requests that write, validate and sort cells."""

from collections.abc import Callable

from ..errors import ApiError, Unimplemented
from ..model.boxes import Box, from_grid_range
from ..model.cells import Cell, Value, calculated, from_extended, to_extended
from ..model.formats import freeze, reformat, thaw, to_stored
from ..model.masks import Mask, omit_empty, overlay, parse_mask, submask
from ..model.schema import Json
from ..model.workbook import Row, Tab
from .draft import Draft, clamp_for_write

_MOST_CHOICES = 500


def _writer(fields: str) -> Callable[[Cell, Json], Cell]:
    """The function that writes the masked parts of a CellData to a cell."""
    mask = parse_mask(fields, "CellData")
    value_mask = submask(mask, "userEnteredValue")
    rule_mask = submask(mask, "dataValidation")
    sets_format = submask(mask, "userEnteredFormat") is not None
    sets_note = submask(mask, "note") is not None
    sets_runs = submask(mask, "textFormatRuns") is not None

    def write(cell: Cell, data: Json) -> Cell:
        value, style, rule, note, runs = cell
        if value_mask is not None:
            # A mask such as `userEnteredValue.stringValue` leaves a value of another kind alone.
            old = to_extended(value) if value_mask and value is not None else {}
            given = overlay({}, data.get("userEnteredValue", {}), value_mask)
            value = from_extended(given or overlay(old, {}, value_mask))
            runs = ""
        if sets_runs:
            runs = _runs(value, data.get("textFormatRuns", []))
        if sets_format:
            style = reformat(style, freeze(data.get("userEnteredFormat", {})), fields)
        if rule_mask is not None:
            rule = _rule(rule, data.get("dataValidation", {}), rule_mask)
        if sets_note:
            note = data.get("note", "")
        return Cell(value, style, rule, note, runs)

    return write


def _runs(value: Value, given: list[Json]) -> str:
    if not given:
        return ""
    if not isinstance(value, str):
        raise ApiError("Text format runs are only valid on a string that is not a formula.")
    starts = [run.get("startIndex", 0) for run in given]
    length = len(value.encode("utf-16-le", "surrogatepass")) // 2
    if starts != sorted(set(starts)) or starts[0] < 0 or starts[-1] >= length:
        raise ApiError(
            "Each TextFormatRun.startIndex must be greater than the one before, and less than "
            "the length of the string in UTF-16 code units."
        )
    return freeze(
        {"textFormatRuns": [omit_empty({"format": {}} | to_stored(run)) for run in given]}
    )


def _rule(old: str, given: Json, mask: Mask) -> str:
    rule = omit_empty(overlay(thaw(old), given, mask))
    if not rule:
        return ""
    kind = rule.get("condition", {}).get("type")
    if kind is None:
        raise ApiError("A data validation rule needs a condition with a type.")
    choices = [item.get("userEnteredValue", "") for item in rule["condition"].get("values", ())]
    if kind == "BOOLEAN" and choices:
        raise Unimplemented("checkboxes with custom values")
    if kind == "ONE_OF_LIST" and not (0 < len(choices) <= _MOST_CHOICES and all(choices)):
        raise ApiError(f"ONE_OF_LIST needs 1 to {_MOST_CHOICES} values, none of them empty.")
    # Google parses these as if typed, so this would be a formula.
    if formula := next((choice for choice in choices if choice.startswith(("=", "+"))), None):
        raise ApiError(f"Invalid ConditionValue.userEnteredValue: {formula}")
    return freeze(rule | {"condition": omit_empty(rule["condition"])})


def update_cells(draft: Draft, request: Json) -> None:
    write = _writer(request.get("fields", ""))
    rows = [row.get("values", []) for row in request.get("rows", ())]
    width = max(map(len, rows), default=0)
    if ("start" in request) == ("range" in request):
        raise ApiError("Exactly one of start and range must be given.")
    if "range" in request:
        tab, box = draft.area(request)
        if len(rows) > box.height or width > box.width:
            raise ApiError("Attempting to write beyond the last requested row or column.")
        # With a range, the masked fields are cleared wherever the rows give nothing.
        _repeat(tab, box._replace(top=box.top + len(rows)), lambda cell: write(cell, {}))
        rows = [row + [{}] * (box.width - len(row)) for row in rows]
    else:
        start = request["start"]
        tab = draft.tab(start.get("sheetId", 0))
        top = start.get("rowIndex", 0)
        left = start.get("columnIndex", 0)
        corner = from_grid_range({"startRowIndex": top, "startColumnIndex": left})
        box = clamp_for_write(tab, corner._replace(bottom=top + len(rows), right=left + width))
        draft.check_may_edit(tab, box)
    for index, row in enumerate(rows, box.top):
        old = tab.strip(index, box.left, box.left + len(row))
        tab.put(index, box.left, tuple(map(write, old, row)))


def repeat_cell(draft: Draft, request: Json) -> None:
    write = _writer(request.get("fields", ""))
    tab, box = draft.area(request)
    _repeat(tab, box, lambda cell: write(cell, request.get("cell", {})))


def find_replace(draft: Draft, request: Json) -> Json:
    if request.get("replacement") or not (
        request.get("matchCase") and request.get("matchEntireCell")
    ):
        raise Unimplemented("findReplace that does more than empty the cells with an exact text")
    text = request.get("find")
    if not text:
        raise ApiError("The text to find must not be empty.")
    tab, box = draft.area(request)
    strips = (tab.strip(row, box.left, box.right) for row in range(box.top, box.bottom))
    found = [sum(cell.value == text for cell in strip) for strip in strips]
    _repeat(tab, box, lambda cell: cell.holding(None) if cell.value == text else cell)
    if not any(found):
        return {}
    return {
        "valuesChanged": sum(found),
        "occurrencesChanged": sum(found),
        "rowsChanged": sum(map(bool, found)),
        "sheetsChanged": 1,
    }


def set_data_validation(draft: Draft, request: Json) -> None:
    tab, box = draft.area(request)
    rule = _rule("", request.get("rule", {}), {})
    _repeat(tab, box, lambda cell: cell._replace(rule=rule))


def _repeat(tab: Tab, box: Box, change: Callable[[Cell], Cell]) -> None:
    # Most rows of a large range are blank, so what becomes of those is worked out once.
    blank = (Cell(),) * box.width
    changed_blank = (change(Cell()),) * box.width
    for row in range(box.top, box.bottom):
        strip = tab.strip(row, box.left, box.right)
        tab.put(row, box.left, changed_blank if strip == blank else tuple(map(change, strip)))


def sort_range(draft: Draft, request: Json) -> None:
    tab, box = draft.area(request)
    if any(merge.meets(box) and merge.height > 1 for merge in tab.merges):
        raise ApiError("You can't sort a range containing vertical merges.")
    used = range(box.top, min(box.bottom, len(tab.rows)))
    rows = [tab.strip(row, box.left, box.right) for row in used]
    for spec in reversed(request.get("sortSpecs", [])):
        column = spec.get("dimensionIndex", 0) - box.left
        if not 0 <= column < box.width:
            raise ApiError("A column to sort by must be inside the range.")
        rows = _sorted(rows, column, spec.get("sortOrder") == "DESCENDING")
    changed = []
    for index, row in zip(used, rows, strict=True):
        if row != tab.strip(index, box.left, box.right):
            changed.append(index)
        tab.put(index, box.left, row)
    if changed:
        draft.note_move(tab, box._replace(top=changed[0], bottom=changed[-1] + 1))


def _sorted(rows: list[Row], column: int, descending: bool) -> list[Row]:
    """Numbers, then text, then booleans. Blanks come last in either direction."""

    def rank(row: Row) -> tuple[int, float, str]:
        value = calculated(row[column])
        if isinstance(value, str):
            return 1, 0, value.casefold()
        if isinstance(value, bool):
            return 2, value, ""
        return 0, value or 0, ""

    filled = sorted(
        (row for row in rows if row[column].value is not None), key=rank, reverse=descending
    )
    return filled + [row for row in rows if row[column].value is None]
