"""Which rows of a roster are headers and titles, and which header each other row is under.

An export that is pasted below our header brings its own, and sorting may move that anywhere.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from sheets_wordle.errors import Problem
from sheets_wordle.tables.rosters.columns import NAMES, PERSONAL, field_of
from sheets_wordle.tables.table import Cells, has_address, header_key, is_number, most, turned

_MOST_TITLES = 4
_OURS = {"name", "email", "team", "group", *PERSONAL}


@dataclass(frozen=True)
class Section:
    """`covered` are the cells of our header whose columns the export has taken."""

    header: Cells
    rows: dict[int, Cells]
    covered: Cells = field(default_factory=dict)


def split(rows: Mapping[int, Cells]) -> tuple[list[Section], list[int]]:
    """The rows under each header, and the titles that stand among them."""
    headers = _headers(rows)
    if not headers:
        raise Problem("The list of players has no header.", 'Put "Name" above the first name.')
    body = {row: cells for row, cells in rows.items() if row not in headers}
    ours = next((rows[row] for row in headers if _is_ours(rows[row])), {})
    pasted = [row for row in headers if rows[row] != ours]
    if not pasted:
        ours, pasted = {}, headers

    sections: list[Section] = []
    titles: list[int] = []
    for start, end in pairwise([*pasted, max(rows) + 1]):
        below = {row: cells for row, cells in body.items() if start < row < end}
        is_wide = most(below.values(), lambda cells: len(cells) > 1)
        if end in rows and is_wide and len(below[max(below)]) == 1:
            titles.append(below.popitem()[0])
        # Our settings still apply in the columns that the export leaves free.
        free = {column: text for column, text in ours.items() if field_of(text) != "name"}
        covered = {column: text for column, text in free.items() if column in rows[start]}
        sections.append(Section(free | rows[start], below, covered))

    top, first = pasted[0], sections[0]
    above = {row: cells for row, cells in body.items() if row < top}
    moved = dict(_sorted_above(rows[top], above, first.rows))
    rest = {row: cells for row, cells in above.items() if row not in moved}
    is_list = sum(len(cells) == 1 for cells in rest.values()) > _MOST_TITLES
    is_wide = most(first.rows.values(), lambda cells: len(cells) > 1) or bool(moved)
    if is_list or (not is_wide and _is_sorted([*rest.values(), rows[top], *first.rows.values()])):
        typed = rest
    else:
        typed = {row: cells for row, cells in rest.items() if _has_address(cells) and ours}
    titles += [row for row in rest if row not in typed]
    sections[0] = replace(first, rows=moved | first.rows)
    return [Section(ours or rows[top], typed), *sections], titles


def _headers(rows: Mapping[int, Cells]) -> list[int]:
    found: list[int] = []
    weak: list[int] = []
    names: set[int] = set()
    for (row, cells), below in zip(rows.items(), [*list(rows.values())[1:], {}], strict=True):
        fields = {column: name for column, text in cells.items() if (name := field_of(text))}
        # "No" heads the numbers at the start of a row. Further on, it is a child's yes or no.
        fields = {
            c: name for c, name in fields.items() if c == min(cells) or cells[c].lower() != "no"
        }
        naming = {column for column, name in fields.items() if name in NAMES}
        if _has_address(cells):
            continue
        if _is_header_without_names(cells, fields, below):
            found.append(row)
            names = naming or names
        elif not naming or (len(cells) == 1 and "who" in fields.values() and not found):
            weak += [row] if {"who", "team", "email"}.intersection(fields.values()) else []
        # A child's row may hold one such word, as the category "Names" or the role "Student".
        elif len(fields) > 1 or not found or _is_vacant(names, cells, fields):
            found.append(row)
            names = naming
    # A title may well be "Players", so such a row is the header only when there is no better one.
    return found or sorted(weak[:2], key=lambda row: len(rows[row]))[-1:]


def _is_header_without_names(cells: Cells, fields: Mapping[int, str], below: Cells) -> bool:
    """Its word for the names may be unknown: Email is above an address, or half of it is known."""
    if any(name == "email" and has_address(below.get(at, "")) for at, name in fields.items()):
        return True
    others = [name for name in fields.values() if name in ("other", "role")]
    has_numbers = any(map(is_number, cells.values()))
    return len(others) > 1 and 2 * len(fields) >= len(cells) and not has_numbers


def _is_vacant(names: set[int], cells: Cells, fields: Mapping[int, str]) -> bool:
    """Whether the row has no child's name in the columns that have held the names so far."""
    return bool(names) and all(column in fields or column not in cells for column in names)


def _is_ours(header: Cells) -> bool:
    fields = [field_of(text) for text in header.values()]
    return (
        header.get(0) == "Name"
        and most(fields, _OURS.__contains__)
        and not ({"first", "last", "other", "role"}.intersection(fields))
    )


def _sorted_above(
    header: Cells, above: Mapping[int, Cells], below: Mapping[int, Cells]
) -> Iterator[tuple[int, Cells]]:
    """The rows above a header that fill the same two or more columns as the rest of its rows."""
    wide = {row: cells for row, cells in below.items() if len(cells) > 1} or above
    usual = {c for c, cells in turned(wide).items() if c in header and 2 * len(cells) > len(wide)}
    names = [column for column, text in header.items() if field_of(text) in NAMES]
    for row, cells in above.items():
        texts = [cells[column] for column in names if column in cells]
        has_name = not all(map(is_number, texts)) and not any(map(has_address, texts))
        # The few rows below may be just the odd ones, so the header's own columns count too.
        if has_name and any(
            len(c & cells.keys()) > max(1, len(c) / 2) for c in (usual, set(header))
        ):
            yield row, cells


def _is_sorted(rows: list[Cells]) -> bool:
    keys = [header_key(cells.get(0, "")) for cells in rows]
    return len(keys) > 2 and all(keys) and keys in (sorted(keys), sorted(keys, reverse=True))


def _has_address(cells: Cells) -> bool:
    return any(map(has_address, cells.values()))
