"""What a person is told about a cell, and how a cell is named. Rows and columns count from 0."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    """What a person should know about a cell.

    The message gives the cause and the fix, and quotes nothing, so anyone may be shown it.
    """

    cell: str
    message: str
    quote: str = ""

    def __str__(self) -> str:
        return f"{self.cell}: {self.message}"


def column_name(column: int) -> str:
    """A for 0, AA for 26."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


def address(row: int, column: int) -> str:
    return f"{column_name(column)}{row + 1}"
