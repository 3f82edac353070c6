"""`report --everywhere`: all that is held about one child, as text or as one table."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from sheets_wordle.interface import everywhere
from sheets_wordle.interface.everywhere import Record, Row
from sheets_wordle.prose import count_of

# A table that is not named here is shown all the same, under its name in the store.
_TITLES = {
    "roster": "Row of the roster",
    "boards": "Name, settings and totals",
    "games": "Games",
    "attempts": "Spellings attempted",
    "papers": "Tests",
    "standings": "How secure each word is",
    "refusals": "Entries that were refused",
    "decks": "Words dealt",
    "tabs": "What is known of the board's tab",
}


def as_text(
    records: list[Record], who: str, page_of: Callable[[Record], list[str]]
) -> Iterator[str]:
    """Each record begins with the child's page, since a parent cannot read the rest unaided."""
    yield f"All that this computer holds about {who}: {count_of(len(records), 'record')}."
    for record in records:
        stopped = ", which has stopped" if record.is_stopped else ""
        yield from ("", f"{record.board.label} in “{record.target.class_.title}”{stopped}")
        yield from page_of(record)
        yield from ("", "Every value, as it is stored:")
        for title, rows in _sections(record, who):
            yield from ("", f"  {title} ({len(rows):,})")
            for row in rows:
                yield "    " + "; ".join(f"{name}: {text}" for name, text in _fields(row))
    yield ""
    yield "Google does not say who typed, so an entry on a board may be a classmate's."
    yield "Backups, logs, the spreadsheets and Google's history of them are not included."


def as_table(records: list[Record], who: str) -> list[list[str]]:
    table = [["Class", "Player", "Record", "Number", "Field", "Value"]]
    for record in records:
        whose = record.target.class_.title, record.board.label or ""
        for title, rows in _sections(record, who):
            for number, row in enumerate(rows, 1):
                table += ([*whose, title, str(number), *field] for field in _fields(row))
    return table


def _sections(record: Record, who: str) -> Iterator[tuple[str, list[Row]]]:
    held = everywhere.all_held(record, who)
    for table in dict.fromkeys([*_TITLES, *held]):
        if table in held:
            yield _TITLES.get(table, table.capitalize()), held[table]


def _fields(row: Row) -> list[tuple[str, str]]:
    """Some values are stored both in a column and in the record beside it, and are given once."""
    return list(dict.fromkeys(_flattened(row)))


def _flattened(row: Row, within: str = "") -> Iterator[tuple[str, str]]:
    """Each value that is not empty, under a name that says where it was nested."""
    for name, value in row.items():
        label = f"{within} {name}".strip().replace("_", " ")
        if isinstance(value, dict):
            yield from _flattened(value, within if name == "detail" else label)
        elif value not in (None, "", []):
            yield label, _text(value)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
