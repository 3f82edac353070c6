"""One list's cells → its words with their clues, and what was skipped."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.cells import plain_word, word_and_meaning, words_in
from sheets_wordle.tables.lists.columns import Column, Role, beside, has_meanings
from sheets_wordle.tables.lists.forms import without_notes
from sheets_wordle.tables.lists.headers import is_plural
from sheets_wordle.tables.table import Cells, is_error, most
from sheets_wordle.words.categories import Category, Skipped, Word, spelling
from sheets_wordle.words.letters import MAX_LETTERS, Alphabet
from sheets_wordle.words.notices import Notice, address, column_name

MAX_WORDS = 200_000

_MOST_HEADINGS = 3
_NUMBER = re.compile(r"#?\(?(\d{1,6})(?:\s?[.):]+|\t|\s*[–—-]\s)\s*[^\d\s]")
_BARE_NUMBER = re.compile(r"(?:(\d{1,6})|([A-Z])\.)\s+(?=\w)")
_TITLE = "has no number in a numbered list, so it is taken for a title: if it is a word, number it"
_TWO_WORDS = re.compile(r"[^,;]+[,;]\s*\w[^,;]*")
_HYPHENATED = re.compile(r"[^-]+\w-\w[^-]+")


@dataclass
class Remarks:
    """Collects what the teacher is to be told. `place` names a cell, or a file's line."""

    place: Callable[[int, int], str] = address
    notices: list[Notice] = field(default_factory=list)
    _skipped: list[tuple[int, int, Skipped]] = field(default_factory=list)

    def skip(self, row: int, column: int, text: str, reason: str, owner: int | None = None) -> None:
        cell = Skipped(self.place(row, column), text, reason, column if owner is None else owner)
        self._skipped.append((row, column, cell))

    def tell(self, row: int, column: int, text: str, message: str) -> None:
        self.notices.append(Notice(self.place(row, column), message, text))

    def skipped(self) -> tuple[Skipped, ...]:
        """In reading order."""
        return tuple(cell for *_, cell in sorted(self._skipped, key=lambda each: each[:2]))


def read_category(
    column: Column, columns: Sequence[Column], remarks: Remarks, room: int = MAX_WORDS
) -> Category:
    """The list in `column`, which may turn out to have no words, and may have up to `room`."""
    alphabet, clues = Alphabet(column.language), beside(column, columns, Role.CLUES)
    words: list[Word] = []
    rows: dict[str, int] = {}
    for row, text, clue in _entries(column, columns, alphabet, remarks):
        # A plain word has no article or apostrophe to look for, which saves time on a long list.
        bare = text if (is_plain := text.isascii() and text.isalpha()) else alphabet.bare(text)
        letters, key = alphabet.letters(bare), text.lower() if is_plain else spelling(bare)
        if key in rows:
            fault = f"repeats {remarks.place(rows[key], column.index)}"
            remarks.skip(row, column.index, text, fault)
        elif not 0 < len(letters) <= MAX_LETTERS:
            fault = f"over {MAX_LETTERS} letters" if letters else "has no letters"
            remarks.skip(row, column.index, text, fault)
        elif len(words) < room:
            words.append(Word(text, letters, clue))
            rows[key] = row
        else:
            raise Problem(
                f"The lists have more than {MAX_WORDS:,} words, which is the limit.",
                "Remove some, or move some categories to another spreadsheet.",
            )
    _tell_doubts(column, list(dict.fromkeys(rows.values())), remarks)
    if clues and clues.cells:
        source = f"column {column_name(clues.index)}" + f" ({clues.header})" * bool(clues.header)
    else:
        source = "the words' own cells" if has_meanings(column) else ""
    return Category(column.name, column.language, tuple(words), column.index, source)


def numbered_rows(column: Column, columns: Sequence[Column]) -> set[int]:
    """The rows that have a number, in the cell or beside it. None, unless over half have."""
    numbers = beside(column, columns, Role.NUMBERS)
    rows = {row for row, text in (numbers.cells if numbers else {}).items() if _has_digit(text)}
    if most(column.cells.values(), _has_digit):
        rows |= {row for row, text in column.cells.items() if _NUMBER.match(text)}
        if column.cells.keys() - rows:
            rows |= _without_bare_numbers(column.cells).keys()
    return rows if 2 * sum(row in column.cells for row in rows) > len(column.cells) else set()


def _entries(
    column: Column, columns: Sequence[Column], alphabet: Alphabet, remarks: Remarks
) -> Iterator[tuple[int, str, str]]:
    """Each word's row, text and clue."""
    clues, split = beside(column, columns, Role.CLUES) or Column(0, "", {}), has_meanings(column)

    def skip_clue(row: int, clue: str, reason: str) -> None:
        at = clues.index if row in clues.cells else column.index
        remarks.skip(row, at, clue, reason, column.index)

    for row, cell in _without_titles(column, columns, remarks).items():
        # Most cells of a long list need no cleaning.
        if cell.isalpha() and row not in clues.cells:
            yield row, cell, ""
            continue
        if (word := plain_word(cell)) and not is_error(clue := clues.cells.get(row, "")):
            yield row, word, " ".join(clue.split())
            continue
        for text, meaning in map(word_and_meaning, cell.splitlines()) if split else [(cell, "")]:
            items = words_in(text, alphabet)
            clue = " ".join(clues.cells.get(row, meaning).split())
            if clue and (is_error(clue) or sum(not item.fault for item in items) > 1):
                several = "one clue for several words: give each word its own row"
                skip_clue(row, clue, "a formula error" if is_error(clue) else several)
                clue = ""
            for item in items:
                if item.fault:
                    remarks.skip(row, column.index, item.text, item.fault)
                yield from ((row, form, clue) for form in item.forms)
    for row, clue in clues.cells.items():
        if row not in column.cells:
            skip_clue(row, clue, "a clue with no word beside it")


def _tell_doubts(column: Column, played: list[int], remarks: Remarks) -> None:
    """These may be just what the teacher means, so they are played, and she is told."""
    texts = column.cells.values()
    headings = [row for row in played if _is_like_a_heading(column.cells[row])]
    # German gives every noun a capital.
    if headings and column.language != "de" and most(texts, lambda text: text[0].islower()):
        message = (
            "This cell is played as a word, but looks like a heading. "
            "If it is one, delete it; if not, put it in quotation marks."
        )
        for row in headings[:_MOST_HEADINGS]:
            remarks.tell(row, column.index, column.cells[row], message)

    def is_pair(text: str) -> bool:
        joined = column.language != "en" and _HYPHENATED.fullmatch(text)
        return bool(joined or _TWO_WORDS.fullmatch(without_notes(text)))

    if len(played) > 2 and most(texts, is_pair) and not has_meanings(column):
        message = (
            "Most cells from here down have two parts, and both are played. If the second is a "
            "clue, give it a column of its own. In a file, put a tab before it, or use a .csv file."
        )
        remarks.tell(played[0], column.index, column.cells[played[0]], message)


def _is_like_a_heading(text: str) -> bool:
    """As "Challenge words" and "Verbs" are, and "New York" and "February" are not."""
    if not text[0].isupper():
        return False
    first, *others = without_notes(text).split()
    return any(map(str.islower, others)) or "Words" in others or (not others and is_plural(first))


def _without_titles(column: Column, columns: Sequence[Column], remarks: Remarks) -> Cells:
    cells = column.cells | _without_bare_numbers(column.cells)
    if numbered := numbered_rows(column, columns):
        titles = [row for row in cells if row not in numbered]
        for row in titles:
            remarks.skip(row, column.index, cells.pop(row), _TITLE)
        for row in titles[:1]:
            message = f"This cell {_TITLE}." + " So are others below it." * (len(titles) > 1)
            remarks.tell(row, column.index, column.cells[row], message)
    if len(cells) > 1 and column.header in cells.values():
        for row in [row for row, text in cells.items() if text == column.header]:
            remarks.skip(row, column.index, cells.pop(row), "repeats the column's name")
    return cells


def _without_bare_numbers(cells: Cells) -> Cells:
    """Only the sequence tells "1 apple" and "A. apple" from "7 Up" and "E. coli"."""
    found = {r: match for r, t in cells.items() if " " in t and (match := _BARE_NUMBER.match(t))}
    numbers = [int(match[1] or ord(match[2]) - ord("A") + 1) for match in found.values()]
    # A few words may have been deleted from the list.
    counted = sum(after in (1, before + 1) for before, after in pairwise(numbers))
    if not counted or 2 * counted < len(numbers) - 1:
        return {}
    return {row: cells[row][match.end() :] for row, match in found.items()}


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text[:3]))
