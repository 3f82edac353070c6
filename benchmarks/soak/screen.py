"""A board's tab, as a player sees it and types in it."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from sheets_wordle.grid.places import Area, Place, a1, text_at
from sheets_wordle.local.server import LocalServer
from sheets_wordle.tabs.board_base import ANCHOR

_PUPIL = "pupil@example.com"
_CODES = {"6aaa64": "G", "c9b458": "Y", "787c7e": "B"}
_PAPERS_ARROW = "↓"
_TRIES, _LETTERS = 6, 5  # of a classic game


class Sight(NamedTuple):
    epoch: int  # the game for which the whole lane was last emptied, by the stamp
    revision: int
    lane: Place  # its first cell
    is_paper: bool
    column: list[str]  # the lane's, by the tab's rows
    words: list[str]  # a row of a classic game's tiles each

    @property
    def top(self) -> int:
        return self.lane[0]

    # On a board that is no paper, these stand on top of the lane.

    @property
    def again_box(self) -> int:
        return self.top - 1

    @property
    def hint_box(self) -> int:
        return self.top - 2

    @property
    def news(self) -> str:
        return self.at(self.top - 3)

    def at(self, row: int) -> str:
        return "".join(self.column[row : row + 1])


@dataclass(frozen=True)
class Screen:
    server: LocalServer
    spreadsheet: str
    title: str
    id: int

    def look(self) -> Sight:
        rows = self._rows()
        epoch, revision = (int(re.findall(r"\d+", cell)[-1]) for cell in rows[-1][-2:])
        (top, left), is_paper = _find_the_lane(rows)
        column = [text_at(rows, (row, left)) for row in range(len(rows))]
        tiles = _tiles((top, left))
        words = ["".join(row[tiles.left : tiles.right]).lower() for row in rows[top : tiles.bottom]]
        return Sight(epoch, revision, (top, left), is_paper, column, words)

    def clues(self, sight: Sight, row: int) -> str:
        return self.tiles(str(_tiles(sight.lane)._replace(top=sight.top + row, height=1)))[0][1]

    def tiles(self, cells: str) -> list[tuple[str, str]]:
        """Each used row's letters and clues. A letter that is missing has the clue `_`."""
        found = []
        for row in grid(self.server, self.spreadsheet, f"'{self.title}'!{cells}"):
            used = [cell for cell in row.get("values", ()) if cell.get("formattedValue")]
            letters = "".join(cell["formattedValue"] for cell in used).lower().replace("_", "")
            found.append((letters, "".join(_CODES.get(_fill(cell), "_") for cell in used)))
        return [each for each in found if each[0]]

    def type(self, place: Place, text: str) -> None:
        """Play is the teacher's, and she owns the file."""
        user = None if self.title == "Play" else _PUPIL
        self.server.type(self.spreadsheet, self.title, a1(place), text, user)

    def spoil_the_stamp(self) -> None:
        """The controller then paints the tab again from nothing."""
        rows = self._rows()
        self.server.type(self.spreadsheet, self.title, a1((len(rows) - 1, len(rows[-1]) - 1)), "x")

    def is_stamped(self) -> bool:
        return " rev " in self._rows()[-1][-1]

    def _rows(self) -> list[list[str]]:
        return self.server.values(self.spreadsheet, f"'{self.title}'")


def _find_the_lane(rows: list[list[str]]) -> tuple[Place, bool]:
    """A paper's is under an arrow, and any other is beside an unseen sign."""
    for top, row in enumerate(rows):
        for left, text in enumerate(row):
            if text.startswith(_PAPERS_ARROW):
                return (top + 1, left), True
            if text == ANCHOR.text:
                return (top, left - 1), False
    return (0, 0), False  # a late write has spoilt the board, and nobody types until it is mended


def _tiles(lane: Place) -> Area:
    top, left = lane
    return Area(top, left + 2, _TRIES, _LETTERS)


def grid(server: LocalServer, spreadsheet: str, cells: str) -> list[Any]:
    """Rows of cells, with their formats and rules."""
    (tab,) = server.get(spreadsheet, [cells], grid=True)["sheets"]
    return list(tab["data"][0]["rowData"])


def _fill(cell: Any) -> str:
    colour = cell.get("userEnteredFormat", {}).get("backgroundColorStyle", {}).get("rgbColor", {})
    return "".join(f"{round(colour.get(name, 0) * 255):02x}" for name in ("red", "green", "blue"))
