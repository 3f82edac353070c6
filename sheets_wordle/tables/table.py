"""A table that a person pasted: its filled cells, and what a column's cells say about it.

The Words tab, a roster and a file of words are all read through this. It knows none of their
headers. Rows and columns count from 0.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import islice
from typing import TypeVar

Rows = Sequence[Sequence[object]]
Cells = dict[int, str]
"""The filled cells of a column by row, or of a row by column, in order."""

# U+F0xx are the bullets that Word pastes, in its symbol fonts.
BULLETS = "•◦▪▫■□●○‣⁃∙►▶➢➤✓✔☐☑★☆◆❖\uf000-\uf0ff"

_T = TypeVar("_T")
_SAMPLE = 100
_NUMBERING = re.compile(rf"#?\(?\d{{1,6}}[.):]?|\(?(?:[a-zA-Z]|[ivx]+)[.)]|[{BULLETS}·*o‐-―-]")
_ERROR = re.compile(r"#(?:[A-Z]+[!?]|N/A|DIV/0!)|Loading\.\.\.")
# Joiners stay, as Persian and emoji need them. Control codes go: a terminal would obey them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"
    "\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)


class CellKind(Enum):
    """What most of a column's cells hold."""

    NUMBERING = auto()
    NUMBERS = auto()
    CHECKBOXES = auto()
    ADDRESSES = auto()
    TEXT = auto()


def text_of(value: object) -> str:
    """A cell as it is displayed, trimmed, and without the invisible marks that pasting brings."""
    if not isinstance(value, str):
        return "" if value is None else str(value).upper()
    return (value if value.isprintable() else _INVISIBLE.sub("", value)).strip()


def columns_of(rows: Rows) -> dict[int, Cells]:
    """Every column that holds anything, left to right."""
    columns: defaultdict[int, Cells] = defaultdict(dict)
    for row, values in enumerate(rows):
        for column, value in enumerate(values):
            # Most cells of a long list need no cleaning.
            if isinstance(value, str) and value.isalpha():
                columns[column][row] = value
            elif value != "" and (text := text_of(value)):
                columns[column][row] = text
    return dict(sorted(columns.items()))


def turned(lines: Mapping[int, Cells], limit: int | None = None) -> dict[int, Cells]:
    """Columns as rows, or rows as columns, with up to `limit` cells of each."""
    across: defaultdict[int, Cells] = defaultdict(dict)
    for line, cells in lines.items():
        for place, text in islice(cells.items(), limit):
            across[place][line] = text
    return dict(sorted(across.items()))


def most(items: Iterable[_T], test: Callable[[_T], object]) -> bool:
    """Whether over half pass the test. A long column is judged by its top."""
    sample = list(islice(items, _SAMPLE))
    return 2 * sum(bool(test(item)) for item in sample) > len(sample)


def kind_of(texts: Iterable[str]) -> CellKind:
    sample = list(islice(texts, _SAMPLE))
    if most(sample, is_numbering):
        return CellKind.NUMBERING
    if most(sample, is_number):
        return CellKind.NUMBERS
    # Two cells may well be the words "true" and "false", which Sheets turns into these.
    if len(sample) > 2 and {"TRUE", "FALSE"}.issuperset(sample):
        return CellKind.CHECKBOXES
    return CellKind.ADDRESSES if most(sample, has_address) else CellKind.TEXT


def is_numbering(text: str) -> bool:
    """Whether the whole cell is an item's number or bullet."""
    return _NUMBERING.fullmatch(text) is not None


def has_address(text: str) -> bool:
    """Anything meant for one, well formed or not. A name may begin with the sign."""
    return any("@" in part[1:] for part in text.split())


def is_number(text: str) -> bool:
    """A number, a date or an identifier such as S10234: more digits than letters."""
    return sum(map(str.isdigit, text)) > sum(map(str.isalpha, text)) and not has_address(text)


def is_error(text: str) -> bool:
    return _ERROR.fullmatch(text) is not None


def header_key(text: str) -> str:
    """Only the letters and digits, in lower case and without accents: "E-mail" is "email"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:200]).casefold()))
