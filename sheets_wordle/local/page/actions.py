"""What a person does on the page, carried out on a draft and remembered so that it can be undone.

An action has an `id` of the page's choosing. One that concerns cells has a `tab` and an `area`: the
keys of its first row, first column, last row and last column.
"""

from dataclasses import dataclass
from typing import Any

from ..edits.batch import apply_requests
from ..edits.draft import Draft
from ..edits.entry import clear_values, type_text, write_block
from ..edits.undo import Change, changes, revert
from ..errors import ApiError
from ..model.boxes import Box, to_grid_range
from ..model.schema import Json, check
from ..model.workbook import DIMENSIONS, Workbook

_REMEMBERED = 1000
_NOT_UNDERSTOOD = "The page sent something that this server does not understand."


@dataclass(frozen=True)
class _Step:
    changes: tuple[Change, ...]
    indivisible: bool  # half of a sort would show some words twice and lose others


class Actions:
    """The latest actions of all windows. Use it only under the drive's lock."""

    def __init__(self) -> None:
        self._steps: dict[tuple[str, str], _Step] = {}

    def act(self, draft: Draft, action: Any) -> bool:
        """Returns False if an undo had to leave some cells as they are."""
        if not (isinstance(action, dict) and isinstance(action.get("id"), str)):
            raise ApiError(_NOT_UNDERSTOOD)
        before, name = draft.book, (draft.book.id, action["id"])
        if name in self._steps:  # sent again, because the answer was lost
            return True
        whole, indivisible = True, "sort" in action
        if "revert" in action:
            step = self._recall(before.id, str(action["revert"]))
            whole = False not in [revert(draft, change) for change in step.changes]
            indivisible = step.indivisible
            if indivisible and not whole:
                raise ApiError("Those cells have changed since, so their order stays.")
        else:
            _edit(draft, action)
        self._steps[name] = _Step(changes(before, draft.book), indivisible)
        if len(self._steps) > _REMEMBERED:
            del self._steps[next(iter(self._steps))]
        return whole

    def _recall(self, spreadsheet_id: str, action_id: str) -> _Step:
        if step := self._steps.get((spreadsheet_id, action_id)):
            return step
        raise ApiError("That edit is too old to take back, or the spreadsheet has restarted since.")


def _edit(draft: Draft, action: Json) -> None:
    match action:
        case {"request": request}:
            _request(draft, request)
        case {"tab": int(tab), "area": [int(), int(), int(), int()] as area}:
            _edit_area(draft, tab, _find(draft.book, tab, area), action)
        case _:
            raise ApiError(_NOT_UNDERSTOOD)


def _find(book: Workbook, sheet_id: int, area: list[int]) -> Box:
    keys = book.tab(sheet_id).keys
    match [keys[dimension].index(key) for dimension, key in zip(DIMENSIONS * 2, area, strict=True)]:
        case [int(top), int(left), int(last_row), int(last_column)]:
            return Box(top, left, last_row + 1, last_column + 1)
    raise ApiError("Its row or column has been deleted.")


def _edit_area(draft: Draft, tab: int, box: Box, action: Json) -> None:
    match action:
        case {"type": str(text)}:
            type_text(draft, tab, box.top, box.left, text)
        case {"paste": list(rows)}:
            check({"values": rows}, "ValueRange")
            write_block(draft, tab, box.top, box.left, rows, parse=True)
        case {"clear": True}:
            clear_values(draft, tab, box)
        case {"sort": order, "by": int(key)}:
            column = _find(draft.book, tab, [action["area"][0], key] * 2).left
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
    start += size * beyond
    return {"sheetId": tab, "dimension": dimension, "startIndex": start, "endIndex": start + size}


def _request(draft: Draft, request: Any) -> None:
    check({"requests": [request]}, "Batch")
    apply_requests(draft, [request])
