"""What a person does on the page, carried out on a draft and remembered so that it can be undone.

An action has an `id` of the page's choosing. One that concerns cells has a `tab`, a `box`, and the
`lastMove` that the person had seen when she chose them: see `model.moves`.
"""

from dataclasses import dataclass
from typing import Any

from ..edits.batch import apply_requests
from ..edits.draft import Draft
from ..edits.entry import clear_values, type_text, write_block
from ..edits.undo import Change, changes, revert
from ..errors import ApiError
from ..model.boxes import Box, to_grid_range
from ..model.moves import has_moved
from ..model.schema import Json, check

_REMEMBERED = 1000
_NOT_UNDERSTOOD = "The page sent something that this server does not understand."


@dataclass(frozen=True)
class _Step:
    changes: tuple[Change, ...]
    sorted_box: Box | None  # the cells that it sorted, or whose sort it took back


class Actions:
    """The latest actions of all windows. Use it only under the drive's lock."""

    def __init__(self) -> None:
        self._steps: dict[tuple[str, str], _Step] = {}

    def act(self, draft: Draft, action: Any) -> bool:
        """Returns False if an undo had to leave some cells as they are."""
        if not (isinstance(action, dict) and isinstance(action.get("id"), str)):
            raise ApiError(_NOT_UNDERSTOOD)
        before = draft.book
        name = (before.id, action["id"])
        if name in self._steps:  # It was sent again, because the answer was lost.
            return True
        # This lets a window tell its own moves from other people's.
        draft.edit_id = action["id"]
        if "revert" in action:
            step = self._recall(before.id, str(action["revert"]))
            whole = _take_back(draft, step)
            sorted_box = step.sorted_box
        else:
            _edit(draft, action)
            whole = True
            sorted_box = _box(action) if "sort" in action else None
        self._steps[name] = _Step(changes(before, draft.book), sorted_box)
        if len(self._steps) > _REMEMBERED:
            del self._steps[next(iter(self._steps))]
        return whole

    def _recall(self, spreadsheet_id: str, action_id: str) -> _Step:
        if step := self._steps.get((spreadsheet_id, action_id)):
            return step
        raise ApiError("That edit is too old to take back, or the spreadsheet has restarted since.")


def _take_back(draft: Draft, step: _Step) -> bool:
    results = [revert(draft, change) for change in step.changes]
    if step.sorted_box:
        # Half of a sort would show some words twice and lose others.
        if not all(results):
            raise ApiError("Those cells have changed since, so their order stays.")
        for change in step.changes:
            draft.note_move(draft.tab(change.sheet_id), step.sorted_box)
    return all(results)


def _edit(draft: Draft, action: Json) -> None:
    match action:
        case {"request": request}:
            _request(draft, request)
        case {"tab": int(tab)}:
            box = _box(action)
            if has_moved(draft.book.tab(tab).moves, action.get("lastMove"), box):
                raise ApiError("Rows or columns have moved. Choose the cell again.")
            _edit_cells(draft, tab, box, action)
        case _:
            raise ApiError(_NOT_UNDERSTOOD)


def _box(action: Json) -> Box:
    match action.get("box"):
        case [int(), int(), int(), int()] as edges if min(edges) >= 0 and not Box(*edges).empty:
            return Box(*edges)
    raise ApiError(_NOT_UNDERSTOOD)


def _edit_cells(draft: Draft, tab: int, box: Box, action: Json) -> None:
    match action:
        case {"type": str(text)}:
            type_text(draft, tab, box.top, box.left, text)
        case {"paste": list(rows)}:
            check({"values": rows}, "ValueRange")
            write_block(draft, tab, box.top, box.left, rows, parse=True)
        case {"clear": True}:
            clear_values(draft, tab, box)
        case {"sort": order, "by": int(column)}:
            specs = [{"dimensionIndex": column, "sortOrder": order}]
            _request(draft, {"sortRange": {"range": to_grid_range(box, tab), "sortSpecs": specs}})
        case {"insert": dimension, "after": bool(after)}:
            lines = _lines(tab, box, dimension, beyond=after)
            _request(draft, {"insertDimension": {"range": lines, "inheritFromBefore": after}})
        case {"delete": dimension}:
            _request(draft, {"deleteDimension": {"range": _lines(tab, box, dimension)}})
        case _:
            raise ApiError(_NOT_UNDERSTOOD)


def _lines(tab: int, box: Box, dimension: str, beyond: bool = False) -> Json:
    """A box's rows or columns, or as many again just beyond them."""
    start, size = (box.top, box.height) if dimension == "ROWS" else (box.left, box.width)
    if beyond:
        start += size
    return {"sheetId": tab, "dimension": dimension, "startIndex": start, "endIndex": start + size}


def _request(draft: Draft, request: Any) -> None:
    check({"requests": [request]}, "Batch")
    apply_requests(draft, [request])
