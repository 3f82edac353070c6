"""Rectangles of cells, and their spelling in A1 notation and as a GridRange."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..errors import ApiError
from .schema import Json

OPEN = 2**31 - 1  # the end of a range that runs to the edge of the grid, wherever that is
_CORNER = re.compile(r"\$?([A-Za-z]{1,3})?\$?([1-9][0-9]{0,8})?")


class Box(NamedTuple):
    """Zero-based; `bottom` and `right` are just outside."""

    top: int = 0
    left: int = 0
    bottom: int = OPEN
    right: int = OPEN

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def empty(self) -> bool:
        return self.bottom <= self.top or self.right <= self.left

    def clip(self, other: "Box") -> "Box":
        return Box(
            max(self.top, other.top),
            max(self.left, other.left),
            min(self.bottom, other.bottom),
            min(self.right, other.right),
        )

    def meets(self, other: "Box") -> bool:
        return not self.clip(other).empty

    def holds(self, other: "Box") -> bool:
        return self.clip(other) == other

    def without(self, hole: "Box") -> list["Box"]:
        cut = self.clip(hole)
        if cut.empty:
            return [self]
        pieces = (
            self._replace(bottom=cut.top),
            self._replace(top=cut.bottom),
            cut._replace(left=self.left, right=cut.left),
            cut._replace(left=cut.right, right=self.right),
        )
        return [piece for piece in pieces if not piece.empty]


WHOLE = Box()


def cell_box(row: int, column: int) -> Box:
    return Box(row, column, row + 1, column + 1)


def outside_of(boxes: list[Box], holes: Iterable[Box]) -> list[Box]:
    for hole in holes:
        boxes = [rest for box in boxes for rest in box.without(hole)]
    return [box for box in boxes if not box.empty]


def from_grid_range(given: Json) -> Box:
    box = Box(
        given.get("startRowIndex", 0),
        given.get("startColumnIndex", 0),
        given.get("endRowIndex", OPEN),
        given.get("endColumnIndex", OPEN),
    )
    if min(box) < 0:
        raise ApiError("GridRange indexes must be >= 0")
    if box.height < 0 or box.width < 0:
        raise ApiError("A GridRange cannot end before it starts.")
    return box


def to_grid_range(box: Box, sheet_id: int) -> Json:
    # Google leaves out a sheetId of 0, but keeps a start of 0.
    found: Json = {"sheetId": sheet_id} if sheet_id else {}
    for axis, start, end in (("Row", box.top, box.bottom), ("Column", box.left, box.right)):
        if start or end != OPEN:
            found[f"start{axis}Index"] = start
        if end != OPEN:
            found[f"end{axis}Index"] = end
    return found


def from_a1(text: str) -> Box | None:
    """Reads `B4`, `B4:C9`, `B:C`, `4:9` or `B4:C`, in either order of corners."""
    corners = [_CORNER.fullmatch(part) for part in text.split(":")]
    found = [corner.groups() for corner in corners if corner and any(corner.groups())]
    if len(found) != len(corners) or len(found) > 2 or (len(found) == 1 and not all(found[0])):
        return None
    top, bottom = _span([int(digits) for _, digits in found if digits], len(found))
    left, right = _span([_column_number(letters) for letters, _ in found if letters], len(found))
    return Box(top, left, bottom, right)


def _span(numbers: list[int], corners: int) -> tuple[int, int]:
    """The start and end along one axis. The end is open unless every corner gave a number."""
    start = min(numbers, default=1) - 1
    end = max(numbers) if len(numbers) == corners else OPEN
    return start, end


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _column_letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (_column_letters(rest) if rest else "") + chr(ord("A") + last)


def to_a1(title: str, box: Box) -> str:
    """As Google writes it: the title is quoted only where it must be."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", title) or from_a1(title):
        title = "'" + title.replace("'", "''") + "'"
    first = f"{_column_letters(box.left + 1)}{box.top + 1}"
    if box.height <= 1 and box.width <= 1:
        return f"{title}!{first}"
    return f"{title}!{first}:{_column_letters(max(box.right, 1))}{box.bottom}"


def split_a1(text: str) -> tuple[str | None, Box | None]:
    """A range's tab, if it names one, and its cells; None for cells that cannot be read."""
    if quoted := re.fullmatch(r"'((?:[^']|'')+)'(?:!(.*))?", text, re.DOTALL):
        title = quoted[1].replace("''", "'")
        if quoted[2] is None:
            return title, WHOLE
        return title, from_a1(quoted[2])
    title, mark, cells = text.rpartition("!")
    if mark:
        return title, from_a1(cells)
    # An unquoted DF1 is a cell, even when a tab has that name.
    box = from_a1(text)
    return (None, box) if box else (text, WHOLE)
