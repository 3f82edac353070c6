"""Taking one edit back, while keeping whatever other people have done since.

Three versions of a tab are compared: before the edit, after it, and now. A thing goes back to what
it was before only if it is still as the edit left it. A redo is the undo of an undo.
"""

from dataclasses import dataclass

from ..errors import ApiError
from ..model.boxes import cell_box
from ..model.cells import Cell
from ..model.workbook import DIMENSIONS, Tab, Workbook
from .dimensions import band, count, delete_lines, insert_lines
from .draft import Draft
from .tabs import delete_sheet, insert_tab, update_sheet_properties


@dataclass(frozen=True)
class Change:
    """One tab on each side of an edit. None means that it did not exist."""

    sheet_id: int
    index: int | None  # its place among the tabs before the edit
    before: Tab | None
    after: Tab | None


def changes(before: Workbook, after: Workbook) -> tuple[Change, ...]:
    """The tabs that an edit touched. An untouched tab is the same object on both sides."""
    old = {tab.id: tab for tab in before.tabs}
    new = {tab.id: tab for tab in after.tabs}
    indexes = {sheet_id: index for index, sheet_id in enumerate(old)}
    return tuple(
        Change(sheet_id, indexes.get(sheet_id), old.get(sheet_id), new.get(sheet_id))
        for sheet_id in old | new
        if old.get(sheet_id) is not new.get(sheet_id)
    )


def revert(draft: Draft, change: Change) -> bool:
    """Returns False if some part was left as it is, because it has been changed since."""
    before = change.before
    after = change.after
    if before and not after:
        if any(tab.id == before.id for tab in draft.book.tabs):
            raise ApiError("That tab has been made again since, so the old one cannot come back.")
        insert_tab(draft, before.copy(), min(change.index or 0, len(draft.book.tabs)))
        return True
    now = draft.book.tab(change.sheet_id)
    if before and after:
        return _revert_tab(draft, before, after, now.copy())
    if after and after.rows != now.rows:
        raise ApiError("That tab has been written in since, so it stays.")
    delete_sheet(draft, {"sheetId": now.id})
    return True


def _revert_tab(draft: Draft, before: Tab, after: Tab, now: Tab) -> bool:
    tab = draft.tab(now.id)
    for dimension in DIMENSIONS:
        _restore_lines(draft, tab, dimension, before, after)
    whole = _restore_cells(draft, tab, before, after)
    for dimension in DIMENSIONS:
        whole &= _remove_lines(draft, tab, dimension, before, after)
    edit_changed_lines = _shape(before) != _shape(after)
    nobody_else_did = _shape(now) == _shape(after)
    lines_are_back = _shape(tab) == _shape(before)
    if edit_changed_lines and nobody_else_did and lines_are_back:
        _restore_layout(tab, before, after, now)
    for name in ("title", "hidden"):
        old, new, present = (each.properties.get(name) for each in (before, after, now))
        if old != new == present:
            properties = {"sheetId": tab.id, name: old}
            update_sheet_properties(draft, {"properties": properties, "fields": name})
    return whole


def _shape(tab: Tab) -> list[tuple[range, ...]]:
    return [tab.keys[dimension].runs for dimension in DIMENSIONS]


def _restore_layout(tab: Tab, before: Tab, after: Tab, now: Tab) -> None:
    """Deleting a line shrinks the ranges that end on it, and putting it back does not grow them."""
    if now.merges == after.merges:
        tab.merges = before.merges
    if now.protections == after.protections:
        tab.protections = before.protections
    if now.lines == after.lines:
        tab.lines = before.lines
    if now.frozen == after.frozen:
        tab.properties = tab.properties | {"gridProperties": before.properties["gridProperties"]}


def _restore_lines(draft: Draft, tab: Tab, dimension: str, before: Tab, after: Tab) -> None:
    """Puts each deleted line back, under its old key, after the one that it used to follow."""
    at = 0
    for piece in before.keys[dimension].pieces(after.keys[dimension], tab.keys[dimension]):
        if (index := tab.keys[dimension].index(piece.start)) is not None:
            at = index + len(piece)
        elif after.keys[dimension].index(piece.start) is None:
            draft.check_may_reshape(tab)
            insert_lines(draft, tab, dimension, at, piece, min(at, count(tab, dimension) - 1))
            at += len(piece)


def _remove_lines(draft: Draft, tab: Tab, dimension: str, before: Tab, after: Tab) -> bool:
    """Deletes the lines that the edit added, unless they have been written in."""
    whole = True
    for piece in after.keys[dimension].pieces(before.keys[dimension], tab.keys[dimension]):
        start = tab.keys[dimension].index(piece.start)
        if start is None or before.keys[dimension].index(piece.start) is not None:
            continue
        top, left, bottom, right = band(dimension, start, start + len(piece))
        if any(cell.value is not None for row in tab.rows[top:bottom] for cell in row[left:right]):
            whole = False
        else:
            draft.check_may_reshape(tab)
            delete_lines(draft, tab, dimension, start, start + len(piece))
    return whole


def _restore_cells(draft: Draft, tab: Tab, before: Tab, after: Tab) -> bool:
    whole = True
    columns = _used_lines("COLUMNS", tab, before, after)
    for row, old_row, new_row in _used_lines("ROWS", tab, before, after):
        for column, old_column, new_column in columns:
            old = _cell(before, old_row, old_column)
            new = _cell(after, new_row, new_column)
            if old is new:
                continue
            present = tab.cell(row, column)
            new = new or present  # the line is only just back, so nobody has written in it
            old = old or new.holding(None)
            # The value, the format and each other part of the cell is taken back on its own.
            wanted = Cell(*map(_reverted, old, new, present))  # type: ignore[arg-type]
            whole &= _same(old.value, new.value) or _same(old.value, wanted.value)
            if not all(map(_same, wanted, present)):
                draft.check_may_edit(tab, cell_box(row, column))
                tab.put(row, column, (wanted,))
    return whole


def _used_lines(
    dimension: str, tab: Tab, before: Tab, after: Tab
) -> list[tuple[int, int | None, int | None]]:
    """For each line that is in use on either side of the edit: its index now, before and after."""
    keys = {
        each.keys[dimension].key(index)
        for each in (before, after)
        for index in range(each.used.bottom if dimension == "ROWS" else each.used.right)
    }
    return [
        (index, before.keys[dimension].index(key), after.keys[dimension].index(key))
        for key in keys
        if (index := tab.keys[dimension].index(key)) is not None
    ]


def _cell(tab: Tab, row: int | None, column: int | None) -> Cell | None:
    return None if row is None or column is None else tab.cell(row, column)


def _reverted(old: object, new: object, present: object) -> object:
    return old if _same(new, present) else present


def _same(one: object, other: object) -> bool:
    return one == other and type(one) is type(other)  # Python holds that TRUE equals 1
