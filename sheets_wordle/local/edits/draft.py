"""A workbook in the middle of being edited by one user."""

import secrets
from collections.abc import Collection, Container, Iterable
from dataclasses import replace
from typing import Any

from ..errors import ApiError, Protected
from ..model.boxes import OPEN, WHOLE, Box, from_grid_range
from ..model.moves import Move, with_move
from ..model.schema import Json
from ..model.workbook import Tab, User, Workbook

_MOST_CELLS = 10_000_000


class Draft:
    """Copies each tab when it is first touched. Dropping the draft undoes everything."""

    def __init__(self, book: Workbook, user: User, refused: Collection[str] = ()) -> None:
        self.book = book
        self.edit_id = secrets.token_hex(8)
        self.user = book.as_user(user)
        self.refused_addresses = {address.lower() for address in refused}
        self.drop_unshared_editors = False  # see `Conditions`
        self._copies: dict[int, Tab] = {}

    def change(self, **fields: Any) -> None:
        self.book = replace(self.book, **fields)

    def arrange(self, tabs: Iterable[Tab]) -> None:
        self.change(tabs=tuple(tabs))
        self._copies = {tab.id: tab for tab in self.book.tabs if self._copies.get(tab.id) is tab}

    def tab(self, sheet_id: int) -> Tab:
        """The draft's own copy, which may be changed."""
        if sheet_id not in self._copies:
            original = self.book.tab(sheet_id)
            tabs = list(self.book.tabs)
            self._copies[sheet_id] = original.copy()
            tabs[tabs.index(original)] = self._copies[sheet_id]
            self.change(tabs=tuple(tabs))
        return self._copies[sheet_id]

    def area(self, request: Json) -> tuple[Tab, Box]:
        """The request's `range`, which must be inside the grid and open to this user."""
        if "range" not in request:
            raise ApiError("No range was given.")
        tab = self.tab(request["range"].get("sheetId", 0))
        box = clamp_for_write(tab, from_grid_range(request["range"]))
        self.check_may_edit(tab, box)
        return tab, box

    def note_move(self, tab: Tab, box: Box) -> None:
        """Records that these places now have other cells in them."""
        tab.moves = with_move(tab.moves, Move(self.edit_id, box))

    def check_may_edit(self, tab: Tab, box: Box) -> None:
        if not tab.allows(self.user, box):
            raise Protected

    def check_may_reshape(self, tab: Tab) -> None:
        if any(rule.box == WHOLE and not rule.admits(self.user) for rule in tab.protections):
            raise Protected

    def check_room_for(self, cells: int) -> None:
        if cells + sum(tab.grid.bottom * tab.grid.right for tab in self.book.tabs) > _MOST_CELLS:
            raise ApiError(
                "This action would increase the number of cells in the workbook above the "
                f"limit of {_MOST_CELLS} cells."
            )


def clamp_for_write(tab: Tab, box: Box) -> Box:
    """For writes: open ends stop at the edge of the grid, and no other end may pass it."""
    clamped = tab.clamp(box)
    if clamped.bottom < box.bottom < OPEN or clamped.right < box.right < OPEN:
        raise tab.out_of_grid_error(box)
    return clamped


def new_id(chosen: int | None, taken: Container[int], what: str) -> int:
    """The ID that the caller chose, if it is free, or else a random one."""
    while chosen is None:
        drawn = secrets.randbelow(OPEN - 1) + 1
        if drawn not in taken:
            return drawn
    if chosen < 0:
        raise ApiError(f"The id of a {what} must not be negative.")
    if chosen in taken:
        raise ApiError(f"A {what} with id {chosen} already exists.")
    return chosen
