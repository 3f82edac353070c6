"""Step one: which rows of a roster are headers and titles, and which header each other is under.

An export that is pasted below our header brings its own. Ours is frozen and theirs is not, so
sorting may move theirs anywhere, and the children who then stand above it still belong to it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise

from sheets_wordle.errors import Problem
from sheets_wordle.tables.rosters.headers import NAMES, PERSONAL, field_of
from sheets_wordle.tables.rosters.titles import is_a_heading, looks_like_a_name
from sheets_wordle.tables.table import Cells, has_address, header_key, is_number, most, turned

Notices = list[tuple[int, int, str]]
"""Messages, each with its row and column."""

_MOST_TITLES = 4
_OURS = {"name", "email", "team", "group", *PERSONAL}
_GROUP = re.compile(
    r"(?i)(?:(?:group|table|set|team|grupo|equipo|groupe|équipe|gruppe) \w+"
    r"|(?:\w+ ){1,2}(?:group|table|set|team)|(?:red|blue|green|yellow|orange|purple|pink)s?):?"
)
_TITLE_ROW = "This row is taken for a title, as a header follows. If it is a child, move it down."
_CHILD_ROW = "This row is taken for a child, though a header follows. If it is a title, delete it."
_TWO_HEADERS = (
    "The pasted rows are read by their own header, in row {0}, so this one is wrong about the "
    "columns beneath it. Move row {0} to the top and delete this row. Team and settings can have "
    "headers of their own in any empty column."
)


@dataclass(frozen=True)
class Section:
    """`covered` are the cells of our header whose columns the export has taken.

    `team` and `group` are those of all its rows, where each has a column of its own.
    """

    header: Cells
    rows: dict[int, Cells]
    covered: Cells = field(default_factory=dict)
    team: str = ""
    group: str = ""


def read_shape(rows: Mapping[int, Cells], pasted_over: Cells) -> tuple[list[Section], Notices]:
    """The first of the rules that finds any sections decides.

    `pasted_over` is our header, if the first row has plainly been pasted over a part of it.
    """
    for rule in _RULES:
        notices: Notices = []
        if sections := rule(rows, notices):
            return sections, notices
    if pasted_over:
        first = {at: text for at, text in rows[0].items() if text != pasted_over.get(at)}
        return [Section(pasted_over, {**rows, 0: first})], []
    raise Problem("The list of players has no header.", 'Put "Name" above the first name.')


def _a_group_in_each_column(rows: Mapping[int, Cells], notices: Notices) -> list[Section]:
    """A seating plan has Red group | Blue group, and the children below."""
    for top, header in islice(rows.items(), _MOST_TITLES):
        if len(header) > 1 and all(map(_GROUP.fullmatch, header.values())):
            columns = turned({row: cells for row, cells in rows.items() if row > top})
            above = {row: cells for row, cells in rows.items() if row < top}
            if columns.keys() <= header.keys() and columns:
                titles = (row for row, cells in above.items() if not _is_ours(cells))
                notices += [(row, min(rows[row]), _TITLE_ROW) for row in titles]
                return [_group(header[column], column, columns[column]) for column in columns]
    return []


def _group(header: str, column: int, names: Cells) -> Section:
    section = Section({column: "Name"}, {row: {column: name} for row, name in names.items()})
    label = header.rstrip(":")
    if re.search(r"(?i)\b(?:team|equipo|équipe)\b", label):
        return replace(section, team=label)
    # The group Red is given the list "Week 3 Red".
    return replace(section, group=re.sub(r"(?i) (?:group|table|set)$", "", label))


def _rows_under_headers(rows: Mapping[int, Cells], notices: Notices) -> list[Section]:
    headers = _headers(rows)
    if not headers:
        return []
    body = {row: cells for row, cells in rows.items() if row not in headers}
    ours = rows[headers[0]] if _is_ours(rows[headers[0]]) else {}
    pasted = [row for row in headers if rows[row] != ours]
    if not pasted:
        ours = {}
        pasted = headers

    sections = []
    for start, end in pairwise([*pasted, max(rows) + 1]):
        below = {row: cells for row, cells in body.items() if start < row < end}
        if end in rows and below and _ends_in_a_title(below, rows[end]):
            row, cells = below.popitem()
            notices.append((row, min(cells), _TITLE_ROW))
        # Our settings still apply in the columns that the export leaves free.
        free = {column: text for column, text in ours.items() if field_of(text) != "name"}
        covered = {column: text for column, text in free.items() if column in rows[start]}
        sections.append(Section(free | rows[start], below, covered))

    top = pasted[0]
    above = {row: cells for row, cells in body.items() if row < top}
    moved = dict(_sorted_above(rows[top], above, sections[0].rows))
    rest = {row: cells for row, cells in above.items() if row not in moved}
    typed = _children_above(rest, top, rows, headers[0], notices)
    sections[0] = replace(sections[0], rows=moved | sections[0].rows)
    if sections[0].rows and not typed:
        notices += _misleading(ours, headers[0], rows[top], top)
    return [Section(ours or rows[top], typed), *sections]


_RULES = (_a_group_in_each_column, _rows_under_headers)


def _ends_in_a_title(section: Mapping[int, Cells], next_header: Cells) -> bool:
    """Whether the last row before another header is the title of the part that follows."""
    *others, last = section
    if len(section[last]) > 1:
        return False
    (text,) = section[last].values()
    is_set_apart = bool(others) and last > others[-1] + 1
    are_names = bool(others) and all(looks_like_a_name(_first(section[row])) for row in others)
    is_odd = not looks_like_a_name(text) and (are_names or len(next_header) > 1)
    return is_set_apart or is_odd or is_a_heading(text)


def _children_above(
    above: Mapping[int, Cells], top: int, rows: Mapping[int, Cells], first: int, notices: Notices
) -> dict[int, Cells]:
    """Of the rows above the header in row `top`, those that were typed there or sorted there."""
    is_under_ours = first < top
    lone = {row: _first(cells) for row, cells in above.items() if len(cells) == 1}
    # A class's page in Google Classroom lists its teachers first.
    has_staff = any(header_key(text) in ("teacher", "teachers", "staff") for text in lone.values())
    names = [row for row, text in lone.items() if row > first and not is_a_heading(text)]
    is_sorted = _is_sorted([cells for row, cells in rows.items() if row > first])
    were_typed = len(names) > 1 and all(looks_like_a_name(lone[row]) for row in names)
    are_children = is_under_ours and not has_staff and (is_sorted or were_typed)
    children = {}
    for row, cells in above.items():
        if len(lone) > _MOST_TITLES or (is_under_ours and _has_address(cells)):
            children[row] = cells
        elif are_children and row in names:
            children[row] = cells
            # A title may sort there by chance, and has no more beside it than this row has.
            if not is_sorted or len(rows[top]) > 1:
                notices.append((row, min(cells), _CHILD_ROW))
        else:
            notices.append((row, min(cells), _TITLE_ROW))
    return children


def _misleading(ours: Cells, our_row: int, theirs: Cells, their_row: int) -> Notices:
    """A notice at the first cell of our header that stands above something else."""
    for column, text in ours.items():
        fields = {field_of(text), field_of(theirs.get(column, text))}
        if len(fields) > 1 and not fields <= set(NAMES):
            return [(our_row, column, _TWO_HEADERS.format(their_row + 1))]
    return []


def _first(cells: Cells) -> str:
    return cells[min(cells)]


def _headers(rows: Mapping[int, Cells]) -> list[int]:
    found: list[int] = []
    weak: list[int] = []
    names: set[int] = set()
    for (row, cells), below in zip(rows.items(), [*list(rows.values())[1:], {}], strict=True):
        fields = {column: name for column, text in cells.items() if (name := field_of(text))}
        # "No" heads the numbers at the start of a row. Further on, it is a child's yes or no.
        fields = {
            column: name
            for column, name in fields.items()
            if column == min(cells) or cells[column].lower() != "no"
        }
        naming = {column for column, name in fields.items() if name in NAMES}
        if _has_address(cells):
            continue
        if _is_header_without_names(cells, fields, below):
            found.append(row)
            names = naming or names
        elif not naming or (len(cells) == 1 and "who" in fields.values() and not found):
            if {"who", "team", "email"}.intersection(fields.values()):
                weak.append(row)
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
    filled = {column for column, cells in turned(wide).items() if 2 * len(cells) > len(wide)}
    # The few rows below may be just the odd ones, so the header's own columns count too.
    usual = (filled & header.keys(), set(header))
    names = [column for column, text in header.items() if field_of(text) in NAMES]
    for row, cells in above.items():
        texts = [cells[column] for column in names if column in cells]
        has_name = not all(map(is_number, texts)) and not any(map(has_address, texts))
        fits = any(len(columns & cells.keys()) > max(1, len(columns) / 2) for columns in usual)
        # A child may have little but a name, yet a title seldom has a name and a second cell.
        is_sparse = len(cells) > 1 and cells.keys() <= header.keys() and min(cells) in filled
        is_named = all(looks_like_a_name(text) and not is_a_heading(text) for text in texts)
        if has_name and (fits or (is_sparse and is_named)):
            yield row, cells


def _is_sorted(rows: list[Cells]) -> bool:
    """By the first column, either way. A few children may have been added since."""
    # Sheets sorts É with E, but a list may have been sorted by a program that puts it last.
    for key in (header_key, str.lower):
        steps = list(pairwise(key(cells.get(0, "")) for cells in rows))
        rising = sum(before <= after for before, after in steps)
        falling = sum(before >= after for before, after in steps)
        if max(rising, falling) >= 0.8 * len(steps):
            return True
    return False


def _has_address(cells: Cells) -> bool:
    return any(map(has_address, cells.values()))
