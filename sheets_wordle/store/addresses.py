"""The addresses that are known to be children's, in any class that has a teacher's file."""

from sheets_wordle.store.database import Store


def on_rosters(store: Store) -> frozenset[str]:
    rows = store.query(
        "SELECT DISTINCT email.value"
        " FROM lists JOIN classes ON classes.id = class_id AND teachers_file = lists.file,"
        " json_each(content, '$.players') AS player, json_each(player.value, '$.emails') AS email"
    )
    return frozenset(address for (address,) in rows)


def of_children(store: Store) -> frozenset[str]:
    """A child who has been taken off her roster is still a child."""
    rows = store.query(
        "SELECT DISTINCT email.value"
        " FROM boards JOIN classes ON classes.id = class_id AND teachers_file IS NOT NULL,"
        " json_each(detail, '$.player.emails') AS email"
    )
    return on_rosters(store).union(address for (address,) in rows)
