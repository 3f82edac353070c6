"""A workbook and its tabs.

A published workbook never changes: an edit copies the tabs that it touches and shares the rest.
So a batch is all or nothing, and a snapshot is just a reference to the workbook.
"""

from dataclasses import dataclass, field, replace

from ..errors import ApiError
from .boxes import OPEN, Box, from_grid_range, outside_of, split_a1, to_a1
from .cells import BLANK, Cell
from .keys import Keys
from .moves import NO_MOVES, Moves
from .schema import Json
from .sharing import Role, Sharing

DIMENSIONS = ("ROWS", "COLUMNS")

User = str | None  # an editor's address, which may be empty; None is the owner
Row = tuple[Cell, ...]


@dataclass(frozen=True)
class Protection:
    id: int
    box: Box
    description: str = ""
    holes: tuple[Box, ...] = ()  # Google's `unprotectedRanges`
    editors: Json | None = None  # None leaves every editor of the file in
    warning_only: bool = False

    def admits(self, user: User) -> bool:
        if user is None or self.warning_only or self.editors is None:
            return True
        listed = user.lower() in self.editors.get("users", ())
        return listed or bool(self.editors.get("domainUsersCanEdit"))

    def parts_of(self, box: Box) -> list[Box]:
        """The parts of a box that this protects."""
        return outside_of([self.box.clip(box)], self.holes)


@dataclass(frozen=True)
class Metadata:
    id: int
    key: str
    value: str
    visibility: str


@dataclass(eq=False)
class Tab:
    """Only a draft's own copy is ever changed, and then only `rows` is changed in place."""

    id: int
    properties: Json  # SheetProperties, without sheetId and index
    rows: list[Row] = field(default_factory=list)  # ragged: what is missing is blank
    # DimensionProperties by dimension and index, for the rows and columns that have any.
    lines: dict[str, dict[int, Json]] = field(default_factory=lambda: {"ROWS": {}, "COLUMNS": {}})
    merges: tuple[Box, ...] = ()
    protections: tuple[Protection, ...] = ()
    metadata: tuple[Metadata, ...] = ()
    keys: dict[str, Keys] = field(default_factory=lambda: dict.fromkeys(DIMENSIONS, Keys()))
    moves: Moves = NO_MOVES

    def copy(self) -> "Tab":
        return replace(self, rows=list(self.rows))

    @property
    def title(self) -> str:
        return str(self.properties["title"])

    @property
    def grid(self) -> Box:
        sizes = self.properties["gridProperties"]
        return Box(0, 0, sizes["rowCount"], sizes["columnCount"])

    @property
    def used(self) -> Box:
        """Every cell outside this is blank."""
        return Box(0, 0, len(self.rows), max(map(len, self.rows), default=0))

    @property
    def frozen(self) -> tuple[int, int]:
        sizes = self.properties["gridProperties"]
        return sizes.get("frozenRowCount", 0), sizes.get("frozenColumnCount", 0)

    def cell(self, row: int, column: int) -> Cell:
        cells = self.rows[row] if row < len(self.rows) else ()
        return cells[column] if column < len(cells) else BLANK

    def strip(self, row: int, left: int, right: int) -> Row:
        """The cells of one row from `left` up to `right`, with blanks where none is stored."""
        cells = self.rows[row][left:right] if row < len(self.rows) else ()
        return cells + (BLANK,) * (right - left - len(cells))

    def put(self, row: int, left: int, cells: Row) -> None:
        if row >= len(self.rows):
            self.rows += [()] * (row + 1 - len(self.rows))
        self.rows[row] = self.strip(row, 0, left) + cells + self.rows[row][left + len(cells) :]

    def allows(self, user: User, box: Box) -> bool:
        return all(rule.admits(user) or not rule.parts_of(box) for rule in self.protections)

    def out_of_grid_error(self, box: Box) -> ApiError:
        grid = self.grid
        bottom = max(grid.bottom, box.top + 1) if box.bottom == OPEN else box.bottom
        right = max(grid.right, box.left + 1) if box.right == OPEN else box.right
        return ApiError(
            f"Range ({to_a1(self.title, Box(box.top, box.left, bottom, right))}) exceeds "
            f"grid limits. Max rows: {grid.bottom}, max columns: {grid.right}"
        )

    def clamp(self, box: Box) -> Box:
        """For reads: a range may end outside the grid, but not start there."""
        grid = self.grid
        if box.top >= grid.bottom or box.left >= grid.right:
            raise self.out_of_grid_error(box)
        return box.clip(grid)


@dataclass(frozen=True, eq=False)
class Workbook:
    id: str
    properties: Json  # title, locale, timeZone and autoRecalc
    tabs: tuple[Tab, ...] = ()
    metadata: tuple[Metadata, ...] = ()
    sharing: Sharing = field(default_factory=Sharing)
    is_excel: bool = False  # an uploaded .xlsx, which a person can edit and the Sheets API cannot
    # A private file opens only for the people that it is shared with, like any file on Google.
    # Any other is open to every window on this computer, which Drive's API does not show.
    private: bool = False

    def as_user(self, user: User) -> User:
        """Turns the owner's address into None, which is how the owner is known everywhere."""
        return None if user and self.sharing.is_owner(user) else user

    def role_of(self, user: User) -> Role | None:
        """What a person at the page may do with the file."""
        if user is None or not self.private:
            return "editor"
        return self.sharing.role_of_person(user)

    def tab(self, sheet_id: int) -> Tab:
        for tab in self.tabs:
            if tab.id == sheet_id:
                return tab
        raise ApiError(f"No grid with id: {sheet_id}")

    def tab_named(self, title: str) -> Tab | None:
        return next((tab for tab in self.tabs if tab.title.lower() == title.lower()), None)

    def locate(self, a1: str) -> tuple[Tab, Box]:
        title, box = split_a1(a1)
        visible = (tab for tab in self.tabs if not tab.properties.get("hidden"))
        tab = next(visible) if title is None else self.tab_named(title)
        if tab is None or box is None:
            raise ApiError(f"Unable to parse range: {a1}")
        return tab, box

    def locate_filter(self, data_filter: Json) -> tuple[Tab, Box]:
        match data_filter:
            case {"a1Range": a1, **rest} if not rest:
                return self.locate(a1)
            case {"gridRange": given, **rest} if not rest:
                return self.tab(given.get("sheetId", 0)), from_grid_range(given)
        raise ApiError("A dataFilter needs exactly one of a1Range and gridRange here.")
