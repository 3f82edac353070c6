"""Notes that a class's lesson has been changed from outside the class's own pass.

That pass keeps the lesson in memory. Whoever else changes it leaves a note here, in the same
transaction. The pass then loads the lesson again, and may save nothing that it worked out before.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sheets_wordle.store.database import Store, StoreBusy


class Amendment(NamedTuple):
    id: int
    erased_tab: int | None  # a board that must now be deleted from the class's file


def add(store: Store, class_id: str, erased_tabs: Iterable[int] = ()) -> None:
    """Call it in the transaction that changes the lesson."""
    rows = [(class_id, tab) for tab in (None, *erased_tabs)]
    store.many("INSERT INTO amendments VALUES (NULL, ?, ?)", rows)


def waiting(store: Store, class_id: str) -> tuple[Amendment, ...]:
    sql = "SELECT id, erased_tab FROM amendments WHERE class_id = ? ORDER BY id"
    return tuple(Amendment(*row) for row in store.query(sql, class_id))


def take(store: Store, class_id: str, seen: tuple[Amendment, ...]) -> None:
    """Call it in the transaction that saves a pass, with those that waited when it began."""
    if waiting(store, class_id) != seen:
        raise StoreBusy("The class was changed from the teacher's file during its pass.")
    if seen:
        store.query("DELETE FROM amendments WHERE class_id = ?", class_id)
