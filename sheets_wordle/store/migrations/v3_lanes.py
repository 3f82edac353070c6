"""Version 3 of what is kept about tabs: a lane is known only by what has yet to be emptied."""

import json
from sqlite3 import Connection


def _convert_tabs(connection: Connection) -> None:
    """Answered words used to stay in their cells. Now they are all due to be emptied."""
    for rowid, text in connection.execute("SELECT rowid, seen FROM tabs").fetchall():
        old = json.loads(text)
        answered = {row: typed for row, (typed, _, _) in enumerate(old["lane"]) if typed}
        remark = None  # an old one may be from before its game ended, and so no longer news
        seen = [
            old["game"],
            old["epoch"],
            old["revision"],
            answered,
            old["controls"],
            remark,
            old["phase"],
            old["since"],
        ]
        connection.execute("UPDATE tabs SET seen = ? WHERE rowid = ?", (json.dumps(seen), rowid))


STEPS = (
    _convert_tabs,
    # Refused words were struck out. No read shows that, so every tab is repainted once.
    "UPDATE tabs SET tidy = NULL",
)
