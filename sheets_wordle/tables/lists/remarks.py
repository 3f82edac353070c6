"""What the teacher is to be told about her lists, collected while they are read."""

from collections.abc import Callable

from sheets_wordle.words.categories import Skipped
from sheets_wordle.words.notices import Notice, address

Place = Callable[[int, int], str]
"""What a row and a column are called: a cell's address, or a file's line."""


class Remarks:
    def __init__(self, place: Place = address) -> None:
        self.place = place
        self.notices: list[Notice] = []
        self._skipped: list[tuple[int, int, Skipped]] = []

    def skip(self, row: int, column: int, text: str, reason: str, owner: int | None = None) -> None:
        """A cell that is not played. `owner` is the list that it counts with, if not its column."""
        cell = Skipped(self.place(row, column), text, reason, column if owner is None else owner)
        self._skipped.append((row, column, cell))

    def tell(self, row: int, column: int, text: str, message: str) -> None:
        self.notices.append(Notice(self.place(row, column), message, text))

    def skipped(self) -> tuple[Skipped, ...]:
        """In reading order."""
        return tuple(cell for *_, cell in sorted(self._skipped, key=lambda each: each[:2]))
