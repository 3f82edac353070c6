"""What the page needs to draw one window onto one tab, for one user."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from ..edits.entry import choices
from ..model.boxes import WHOLE, Box, outside_of
from ..model.cells import BLANK, Cell, as_typed, calculated, formatted, text_runs
from ..model.formats import thaw
from ..model.schema import Json
from ..model.workbook import Tab, User, Workbook
from .files import is_closed_to_students

Place = tuple[int, int]


def view(book: Workbook, sheet_id: int | None, window: Box, cursor: Place, user: User) -> Json:
    """Falls back on the first visible tab when the one asked for is hidden or gone."""
    user = book.as_user(user)
    visible = [tab for tab in book.tabs if not tab.properties.get("hidden")]
    shown = next((tab for tab in visible if tab.id == sheet_id), visible[0])
    can_edit = book.role_of(user) == "editor"
    return {
        "title": book.properties["title"],
        "private": is_closed_to_students(book),
        "trashed": book.sharing.trashed,
        "isOwner": user is None,
        "tabs": [_label(tab, user) for tab in book.tabs],
        "tab": _layout(shown, user, can_edit) | _contents(shown, window, cursor),
    }


def _label(tab: Tab, user: User) -> Json:
    locks = [rule for rule in tab.protections if not rule.admits(user)]
    return {
        "id": tab.id,
        "title": tab.title,
        "hidden": tab.properties.get("hidden", False),
        "colour": tab.properties.get("tabColorStyle"),
        "locked": any(rule.box == WHOLE and not rule.holes for rule in locks),
    }


def _layout(tab: Tab, user: User, can_edit: bool) -> Json:
    def pixels(dimension: str) -> dict[int, int]:
        lines = tab.lines[dimension].items()
        return {
            at: 0 if "hiddenByUser" in line else line["pixelSize"] for at, line in lines if line
        }

    return {
        "id": tab.id,
        "rows": tab.grid.bottom,
        "columns": tab.grid.right,
        "frozen": tab.frozen,
        "heights": pixels("ROWS"),
        "widths": pixels("COLUMNS"),
        "rightToLeft": tab.properties.get("rightToLeft", False),
        "gridlines": not tab.properties["gridProperties"].get("hideGridlines"),
        "merges": tab.merges,
        "moves": tab.moves,
        "open": _open(tab, user) if can_edit else [],
        "start": _start(tab),
        "filled": _filled(tab),
    }


def _open(tab: Tab, user: User) -> list[Box]:
    """The ranges that this user may edit, tallest first."""
    locks = [rule for rule in tab.protections if not rule.admits(user)]
    found = [tab.grid]
    for rule in locks:
        holes = [hole.clip(rule.box) for hole in rule.holes]
        found = outside_of(found, [rule.box]) + [box.clip(hole) for box in found for hole in holes]
        found = [box for box in found if not box.empty]
    return sorted(found, key=lambda box: -box.height)


def _filled(tab: Tab) -> list[list[int]]:
    """For each column, the rows at which its values start and stop, in and out of the window."""
    edges = []
    # The empty row at the end makes a run of values in the last row stop.
    for cells in zip_longest(*tab.rows, (), fillvalue=BLANK):
        filled = [False, *(cell.value is not None for cell in cells)]
        edges.append([row for row, (above, here) in enumerate(pairwise(filled)) if above != here])
    return edges


def _start(tab: Tab) -> Place | None:
    """Where a newcomer would type: the first empty cell of the tallest range that is left open."""
    holes = [hole.clip(tab.grid) for rule in tab.protections for hole in rule.holes]
    holes.sort(key=lambda hole: -hole.height)
    for hole in holes:
        for row in range(hole.top, hole.bottom):
            for column, cell in enumerate(tab.strip(row, hole.left, hole.right), hole.left):
                if cell.value is None and not cell.rule:
                    return row, column
    return (holes[0].top, holes[0].left) if holes else None


def _contents(tab: Tab, window: Box, cursor: Place) -> Json:
    """A cell's look is all of it but its value. Each look is sent once, and cells refer to it."""
    looks: dict[tuple[str, str, str, str], int] = {}
    cells = []
    for row, column in sorted({cursor, *_places(tab, window)}):
        if (cell := tab.cell(row, column)) != BLANK:
            look = looks.setdefault(cell[1:], len(looks))
            cells.append([row, column, look, formatted(cell), as_typed(cell), _kind(cell)])
    return {"window": window, "cells": cells, "looks": [_look(Cell(None, *key)) for key in looks]}


def _places(tab: Tab, window: Box) -> Iterator[Place]:
    """The window's cells, with the frozen ones and the corners of merges that reach into it."""
    frozen_rows, frozen_columns = tab.frozen
    for row in (*range(frozen_rows), *range(window.top, min(window.bottom, len(tab.rows)))):
        used = len(tab.rows[row]) if row < len(tab.rows) else 0
        for column in (*range(frozen_columns), *range(window.left, min(window.right, used))):
            yield row, column
    yield from ((merge.top, merge.left) for merge in tab.merges)


def _kind(cell: Cell) -> str:
    value = calculated(cell)
    if isinstance(value, bool):
        return "boolean"
    if isinstance(value, float):
        return "number"
    return "text"


def _look(cell: Cell) -> Json:
    rule = thaw(cell.rule)
    return {
        "format": thaw(cell.format),
        "runs": text_runs(cell),
        "checkbox": rule.get("condition", {}).get("type") == "BOOLEAN",
        "choices": choices(cell),
        "note": cell.note or rule.get("inputMessage", ""),
    }
