"""The Words tab of a new spreadsheet."""

from itertools import zip_longest

from sheets_wordle.words.languages import split_language
from sheets_wordle.words.starters import starter_lists


def starter_rows() -> list[list[str]]:
    """A whole Words tab, header first."""
    columns: list[list[str]] = []
    for header, clues in starter_lists().items():
        columns.append([header, *clues])
        if any(clues.values()):
            columns.append([f"{split_language(header)[0]} clue", *clues.values()])
        if not clues:
            # Room for a pasted list to bring its numbers and its clues.
            columns += [[], []]
    return [list(row) for row in zip_longest(*columns, fillvalue="")]
