"""Version 2 of what is kept about files: tabs are known by ID, and so are the list tabs."""

import json
from sqlite3 import Connection

from sheets_wordle.ids import number_for


def _convert_tabs(connection: Connection) -> None:
    sql = "SELECT detail FROM boards WHERE spreadsheet = ? AND id = ?"
    for spreadsheet, key, title, sent, text in connection.execute("SELECT * FROM old_tabs"):
        old, id_ = json.loads(text), number_for(key)
        board = connection.execute(sql, (spreadsheet, id_)).fetchone()
        name = (board and json.loads(board[0])["label"]) or key.capitalize()
        game = int(old["game"].split()[0]) if board and old["game"] else 0
        seen = {
            "game": game,
            "epoch": game,
            "revision": old["revision"],
            "lane": [[typed, bool(note), False] for typed, note in old["lane"]],
            "controls": {},
            "remark": None,
            "phase": "",
            "since": 0,
        }
        row = spreadsheet, id_, title, name, sent, json.dumps(seen)
        connection.execute("INSERT INTO tabs VALUES (?, ?, ?, ?, ?, ?, '[]', NULL)", row)


def _convert_spreadsheets(connection: Connection) -> None:
    for id_, text in connection.execute("SELECT id, setup FROM spreadsheets").fetchall():
        setup = json.loads(text) | {"roster_columns": "", "glances": {}}
        setup["list_tabs"] |= {title: number_for(title) for title in setup["to_add"]}
        connection.execute(
            "UPDATE spreadsheets SET setup = ? WHERE id = ?", (json.dumps(setup), id_)
        )


STEPS = (
    "ALTER TABLE tabs RENAME TO old_tabs",
    """CREATE TABLE tabs (
        spreadsheet TEXT, id INTEGER, title TEXT NOT NULL, name TEXT NOT NULL,
        sent INTEGER NOT NULL, seen TEXT NOT NULL, doubts TEXT NOT NULL, tidy INTEGER,
        PRIMARY KEY (spreadsheet, id)
    )""",
    _convert_tabs,
    "DROP TABLE old_tabs",
    _convert_spreadsheets,
    "ALTER TABLE words ADD COLUMN good_rows TEXT NOT NULL DEFAULT 'null'",
    "ALTER TABLE words ADD COLUMN renamed TEXT NOT NULL DEFAULT '{}'",
    "DELETE FROM jobs",
)
