"""Whose each list in a file has been: a child's, a group's or a whole class's.

It outlasts the child, her class and the list, since a column that is cut may be pasted back. A
list's name may give a child's, so only a short digest of it is kept.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from sheets_wordle.ids import number_for
from sheets_wordle.store.database import Store
from sheets_wordle.words.categories import name_key


class UseKind(StrEnum):
    OWN = "own"  # a list that has been a child's or a group's
    GROUP = "group"  # a group, whose lists end with its name
    CLASS = "class"  # a list that has been a whole class's


class Use(NamedTuple):
    kind: UseKind
    name: int


def of(kind: UseKind, name: str) -> Use:
    return Use(kind, number_for(name_key(name)))


def load(store: Store, file_id: str) -> frozenset[Use]:
    rows = store.query("SELECT kind, name FROM list_uses WHERE file = ?", file_id)
    with store.decoding():
        return frozenset(Use(UseKind(kind), name) for kind, name in rows)


def add(store: Store, file_id: str, uses: Iterable[Use]) -> None:
    rows = [(file_id, *use) for use in uses]
    store.many("INSERT OR IGNORE INTO list_uses VALUES (?, ?, ?)", rows)
