"""Giving a class's records the names that its lists have taken in another teacher's file."""

import json
from collections.abc import Mapping

from sheets_wordle.store import records, sittings
from sheets_wordle.store.database import Store


def rename(store: Store, class_id: str, names: Mapping[str, str]) -> None:
    """`names` has each new name by the old. All change at once, since one may take another's."""
    for table, columns in store.tables().items():
        if "class_id" not in columns or "category" not in columns:
            continue
        store.query(
            f"UPDATE OR REPLACE {table} SET category = names.value FROM json_each(?) AS names"
            " WHERE class_id = ? AND category = names.key",
            json.dumps(dict(names)),
            class_id,
        )
    # A game and a sitting have the name in their JSON too.
    sql = "UPDATE games SET detail = json_set(detail, '$.category', category) WHERE class_id = ?"
    store.query(sql, class_id)
    for listed in sittings.every(store, class_id):
        sitting = sittings.load(store, class_id, listed.number)
        assert sitting
        sitting = sitting.renamed(names)
        sql = "UPDATE sittings SET title = ?, detail = ? WHERE class_id = ? AND number = ?"
        store.query(sql, sitting.title, records.encode(sitting), class_id, sitting.number)
