"""Where things are on a tab. Rows and columns count from 0."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, product
from operator import itemgetter
from typing import NamedTuple

Place = tuple[int, int]
Value = str | bool
Rows = Sequence[Sequence[object]]
"""A tab as it is read: ragged, since Google drops trailing empty rows and cells."""


class Area(NamedTuple):
    top: int
    left: int
    height: int = 1
    width: int = 1

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def corner(self) -> Place:
        return self.top, self.left

    @property
    def cell_count(self) -> int:
        return self.height * self.width

    def places(self) -> Iterator[Place]:
        return product(range(self.top, self.bottom), range(self.left, self.right))

    def meets(self, other: "Area") -> bool:
        return (
            self.top < other.bottom
            and other.top < self.bottom
            and self.left < other.right
            and other.left < self.right
        )

    def __str__(self) -> str:
        return f"{a1(self.corner)}:{a1((self.bottom - 1, self.right - 1))}"


def column_name(column: int) -> str:
    before, last = divmod(column, 26)
    letter = chr(ord("A") + last)
    return column_name(before - 1) + letter if before else letter


def a1(place: Place) -> str:
    return f"{column_name(place[1])}{place[0] + 1}"


def value_at(rows: Rows, place: Place) -> Value:
    row, column = place
    if row >= len(rows) or column >= len(rows[row]):
        return ""
    value = rows[row][column]
    return value if isinstance(value, str | bool) else str(value)


def text_at(rows: Rows, place: Place) -> str:
    """What was typed, even if Sheets took it for a boolean or a number."""
    value = value_at(rows, place)
    return value if isinstance(value, str) else str(value).upper()


def places_in(areas: Iterable[Area]) -> frozenset[Place]:
    return frozenset(place for area in areas for place in area.places())


def bounds(areas: Sequence[Area]) -> Area:
    """The smallest area that holds them all."""
    top = min(area.top for area in areas)
    left = min(area.left for area in areas)
    bottom = max(area.bottom for area in areas)
    right = max(area.right for area in areas)
    return Area(top, left, bottom - top, right - left)


def around(whole: Area, holes: Iterable[Area]) -> list[Area]:
    """Rectangles that cover all of an area but its holes.

    The area is cut into bands wherever a hole begins or ends. A piece of a band joins the piece
    above it if the two have the same sides.
    """
    holes = sorted(holes, key=lambda hole: hole.left)
    cuts = {whole.top, whole.bottom}
    for hole in holes:
        cuts |= {hole.top, hole.bottom}

    tops: dict[tuple[int, int, int], int] = {}  # Each piece's top, by its left, right and bottom.
    for top, bottom in pairwise(sorted(cuts)):
        in_band = [hole for hole in holes if hole.top <= top < hole.bottom]
        lefts = [whole.left, *(hole.right for hole in in_band)]
        rights = [*(hole.left for hole in in_band), whole.right]
        for left, right in zip(lefts, rights, strict=True):
            if left < right:
                tops[left, right, bottom] = tops.pop((left, right, top), top)
    return [Area(top, left, end - top, right - left) for (left, right, end), top in tops.items()]


def rectangles(places: Iterable[Place], slack: int = 0, avoid: Sequence[Area] = ()) -> list[Area]:
    """A few areas that cover the places, from the top down.

    Two are joined if that takes in no more than `slack` other cells, and none of those to avoid.
    """
    found: list[Area] = []
    first_near = 0  # The areas before this one end too far above to be joined to any more.
    for strip in _strips(places, slack, avoid):
        while first_near < len(found) and found[first_near].bottom + slack < strip.top:
            first_near += 1
        for index in reversed(range(first_near, len(found))):
            joined = bounds([found[index], strip])
            taken_in = joined.cell_count - found[index].cell_count - strip.cell_count
            if taken_in <= slack and not _meets_any(joined, avoid):
                found[index] = joined
                break
        else:
            found.append(strip)
    return found


def _strips(places: Iterable[Place], slack: int, avoid: Sequence[Area]) -> Iterator[Area]:
    """Areas one row high that cover the places, joined by the same rule as `rectangles`."""
    for row, in_row in groupby(sorted(places), key=itemgetter(0)):
        start, *columns = (column for _, column in in_row)
        end = start + 1
        for column in columns:
            gap = column - end
            if gap and (gap > slack or _meets_any(Area(row, end, 1, gap), avoid)):
                yield Area(row, start, 1, end - start)
                start = column
            end = column + 1
        yield Area(row, start, 1, end - start)


def _meets_any(area: Area, others: Iterable[Area]) -> bool:
    return any(area.meets(other) for other in others)
