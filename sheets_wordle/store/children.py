"""Handing a child's history to another class or another child.

Her history is her rows in every table that has a `child` column. The tables are asked of SQLite,
so that none can be forgotten. In them, `game` is a game's number and `at` is a moment.

Call these in a transaction, once the board that is to have the rows has been saved.
"""

from typing import Any, NamedTuple

from sheets_wordle.game.games import Game
from sheets_wordle.store import lessons, sitting_copies, spelling
from sheets_wordle.store.database import Store

_HERS = "class_id = ? AND child = ?"


class Child(NamedTuple):
    class_id: str
    id: int


def games(store: Store, child: Child) -> list[Game]:
    """The oldest first."""
    sql = f"SELECT kind, mode, detail FROM games WHERE {_HERS} ORDER BY number"
    rows = store.query(sql, *child)
    with store.decoding():
        return [lessons.decode_game(*row) for row in rows]


def every_row(store: Store, child: Child) -> dict[str, list[dict[str, Any]]]:
    """All that is stored under her ID, by table."""
    found = {}
    for table, columns in store.tables().items():
        if table == "boards" or "child" in columns:
            hers = "class_id = ? AND id = ?" if table == "boards" else _HERS
            rows = store.query(f"SELECT * FROM {table} WHERE {hers}", *child)
            found[table] = [dict(zip(columns, row, strict=True)) for row in rows]
    return found


def renumbering(store: Store, child: Child, class_id: str) -> int:
    """What to add to her games' numbers to put them, in order, before all of another class's."""
    [(latest,)] = store.query(f"SELECT max(number) FROM games WHERE {_HERS}", *child)
    [(first,)] = store.query("SELECT min(number) FROM games WHERE class_id = ?", class_id)
    return int(min(first or 0, 0) - 1 - latest)


def move(store: Store, old: Child, new: Child, shift: int) -> None:
    """`shift` is from `renumbering`. What was saved with her new board is kept as it is."""
    sitting_copies.take_along(store, *old, *new, shift)
    # A round's number means nothing in another class.
    store.query(
        "UPDATE OR IGNORE games SET class_id = ?, child = ?, number = number + ?3,"
        " shared_round = 0, detail = json_set(detail, '$.number', number + ?3, '$.round', 0)"
        f" WHERE {_HERS}",
        *new,
        shift,
        *old,
    )
    for table, columns in _histories(store).items():
        changes = "class_id = ?, child = ?"
        if "game" in columns:
            changes += f", game = game + {shift:d}"
        store.query(f"UPDATE OR IGNORE {table} SET {changes} WHERE {_HERS}", *new, *old)


def split(store: Store, leaver: Child, newcomer: Child, since: float) -> None:
    """Give the newcomer what was done after that moment. The leaver keeps the rest."""
    on_the_board = "SELECT game FROM boards WHERE boards.class_id = games.class_id AND id = child"
    store.query(
        f"UPDATE games SET child = ? WHERE {_HERS} AND moved_at > ? AND number != ({on_the_board})",
        newcomer.id,
        *leaver,
        since,
    )
    for table, columns in _histories(store).items():
        update = f"UPDATE {table} SET child = ? WHERE {_HERS}"
        if "at" in columns:
            store.query(f"{update} AND at > ?", newcomer.id, *leaver, since)
        elif "game" in columns:
            hers = f"SELECT number FROM games WHERE {_HERS}"
            store.query(f"{update} AND game IN ({hers})", newcomer.id, *leaver, *newcomer)
    store.query(f"UPDATE tabs SET child = ? WHERE {_HERS}", newcomer.id, *leaver)
    spelling.join(store, leaver.class_id, leaver.id, newcomer.id)
    spelling.join(store, leaver.class_id, newcomer.id, leaver.id)


def _histories(store: Store) -> dict[str, set[str]]:
    """The columns of each such table, but for `games`. A tab stays with its file."""
    return {
        table: set(columns)
        for table, columns in store.tables().items()
        if "child" in columns and table not in ("games", "tabs")
    }
