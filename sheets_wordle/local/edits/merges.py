"""The requests that merge and unmerge cells."""

from ..errors import ApiError
from ..model.boxes import Box
from ..model.schema import Json
from ..model.workbook import Tab
from .draft import Draft


def merge_cells(draft: Draft, request: Json) -> None:
    tab, box = draft.area(request)
    match request.get("mergeType"):
        case "MERGE_ROWS":
            parts = [box._replace(top=at, bottom=at + 1) for at in range(box.top, box.bottom)]
        case "MERGE_COLUMNS":
            parts = [box._replace(left=at, right=at + 1) for at in range(box.left, box.right)]
        case _:
            parts = [box]
    for part in parts:
        _unmerge(tab, part)
        if part.height * part.width > 1:
            tab.merges += (part,)
            _keep_first_value(tab, part)
    check_frozen_edge(tab)


def unmerge_cells(draft: Draft, request: Json) -> None:
    _unmerge(*draft.area(request))


def _unmerge(tab: Tab, box: Box) -> None:
    met = [merge for merge in tab.merges if merge.meets(box)]
    if not all(map(box.holds, met)):
        raise ApiError("You must select all cells in a merged range to merge or unmerge them.")
    tab.merges = tuple(merge for merge in tab.merges if merge not in met)


def _keep_first_value(tab: Tab, box: Box) -> None:
    rows = range(box.top, min(box.bottom, len(tab.rows)))
    strips = [tab.strip(row, box.left, box.right) for row in rows]
    if first := next((c for strip in strips for c in strip if c.value is not None), None):
        for row, strip in zip(rows, strips, strict=True):
            tab.put(row, box.left, tuple(cell.holding(None) for cell in strip))
        corner = strips[0][0]._replace(value=first.value, runs=first.runs)
        tab.put(box.top, box.left, (corner,))


def check_frozen_edge(tab: Tab) -> None:
    rows, columns = tab.frozen
    if any(box.top < rows < box.bottom or box.left < columns < box.right for box in tab.merges):
        raise ApiError("You can't merge frozen and non-frozen rows or columns.")
