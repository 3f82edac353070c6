"""Putting values in cells, as a person does and as the `values` calls do. Formats stay."""

from collections.abc import Sequence

from ..errors import ApiError
from ..model.boxes import Box, cell_box
from ..model.cells import BLANK, Cell, Plain, formatted, literal, typed_into
from ..model.formats import thaw
from .dimensions import resize
from .draft import Draft

Block = Sequence[Sequence[Plain | None]]  # None leaves a cell as it is


def write_block(draft: Draft, sheet_id: int, top: int, left: int, rows: Block, parse: bool) -> Box:
    """Writes from a corner inside the grid, which grows to fit. Returns the area written."""
    tab = draft.tab(sheet_id)
    box = Box(top, left, top + len(rows), left + max(map(len, rows), default=0))
    tab.clamp(box)
    draft.check_may_edit(tab, box)
    resize(draft, tab, "ROWS", max(box.bottom, tab.grid.bottom))
    resize(draft, tab, "COLUMNS", max(box.right, tab.grid.right))

    def entered(cell: Cell, given: Plain | None) -> Cell:
        if given is None:
            return cell
        if parse and isinstance(given, str):
            return typed_into(cell, given)
        return cell.holding(literal(given))

    for index, row in enumerate(rows, top):
        tab.put(index, left, tuple(map(entered, tab.strip(index, left, left + len(row)), row)))
    return box


def clear_values(draft: Draft, sheet_id: int, box: Box) -> Box:
    tab = draft.tab(sheet_id)
    box = tab.clamp(box)
    draft.check_may_edit(tab, box)
    for index, row in enumerate(tab.rows[box.top : box.bottom], box.top):
        if cells := row[box.left : box.right]:
            tab.put(index, box.left, tuple(cell.holding(None) for cell in cells))
    return box


def choices(cell: Cell) -> list[str]:
    """What to type for each entry of a cell's dropdown."""
    values = thaw(cell.rule).get("condition", {}).get("values", ())
    return [item["userEnteredValue"] for item in values]


def type_text(draft: Draft, sheet_id: int, row: int, column: int, text: str) -> None:
    """Unlike a paste or a call to the API, typing must satisfy a strict validation rule."""
    tab = draft.tab(sheet_id)
    place = cell_box(row, column)
    row, column, _, _ = next((merge for merge in tab.merges if merge.holds(place)), place)
    write_block(draft, sheet_id, row, column, [[text]], parse=True)
    cell = tab.cell(row, column)
    if cell.value is None or not thaw(cell.rule).get("strict"):
        return
    if listed := choices(cell):
        allowed = {formatted(typed_into(base, c)) for c in listed for base in (BLANK, cell)}
        if formatted(cell) not in allowed:
            raise ApiError("That is not one of the choices in this cell's list.")
    elif not isinstance(cell.value, bool):
        raise ApiError("This cell is a checkbox: it can only be ticked or unticked.")
