"""Version 3 of files and classes: each is a thing of its own, and owns its rows by foreign keys.

A stored class keeps its spreadsheet's ID as its own, since that is what its records are under.
"""

import json
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from sheets_wordle.ids import number_for

Json = dict[str, Any]

_OF_A_FILE = "REFERENCES files (id) ON DELETE CASCADE"
_OF_A_CLASS = "REFERENCES classes (id) ON DELETE CASCADE"

_TABLES = (
    "CREATE TABLE files (id TEXT PRIMARY KEY, record TEXT NOT NULL)",
    f"CREATE TABLE listings (file TEXT PRIMARY KEY {_OF_A_FILE}, record TEXT NOT NULL)",
    """CREATE TABLE classes (
        id TEXT PRIMARY KEY, file TEXT UNIQUE REFERENCES files (id),
        teachers_file TEXT REFERENCES files (id), used_at REAL NOT NULL, record TEXT NOT NULL
    )""",
    f"CREATE TABLE results_choices (class_id TEXT PRIMARY KEY {_OF_A_CLASS}, choice TEXT NOT NULL)",
    f"""CREATE TABLE lists (
        file TEXT NOT NULL {_OF_A_FILE}, tab INTEGER NOT NULL, class_id TEXT {_OF_A_CLASS},
        status TEXT NOT NULL, content TEXT
    )""",
    "CREATE UNIQUE INDEX lists_by_tab ON lists (file, tab, ifnull(class_id, ''))",
    f"""CREATE TABLE tabs (
        file TEXT NOT NULL {_OF_A_FILE}, id INTEGER NOT NULL, class_id TEXT {_OF_A_CLASS},
        child INTEGER, record TEXT NOT NULL, PRIMARY KEY (file, id),
        FOREIGN KEY (class_id, child) REFERENCES boards (class_id, id) ON DELETE CASCADE
    )""",
    f"""CREATE TABLE jobs (
        id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT NOT NULL {_OF_A_FILE},
        origin TEXT {_OF_A_FILE}, control TEXT, stage TEXT NOT NULL, record TEXT NOT NULL,
        UNIQUE (file, origin, control)
    )""",
)

_NOT_DONE = "Nothing was changed: the game was being upgraded. Try again."


def _insert(connection: Connection, table: str, *row: object) -> None:
    places = ", ".join("?" * len(row))
    connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", row)


def _setups(connection: Connection) -> list[tuple[str, float, Json]]:
    """The class that was used last comes first."""
    rows = connection.execute("SELECT * FROM spreadsheets ORDER BY used_at DESC")
    return [(id_, used_at, json.loads(setup)) for id_, used_at, setup in rows]


def _convert_files(connection: Connection) -> None:
    """A file takes the first role that is inserted for it."""

    def add(id_: str, role: str, **more: object) -> None:
        _insert(connection, "files", id_, json.dumps({"id": id_, "role": role, **more}))

    setups = _setups(connection)
    for id_, _, setup in setups:
        is_friends = setup["open"] and not setup["lists_from"]
        kept = ("title", "claim", "takeovers", "refused_addresses", "to_delete")
        add(id_, "friends'" if is_friends else "class's", **{name: setup[name] for name in kept})
    for _, _, setup in setups:
        if setup["lists_from"]:
            add(setup["lists_from"], "teacher's")
    for row in connection.execute("SELECT * FROM shared").fetchall():
        id_, account, owner, title, in_shared_drive, share, shared_at, is_teachers = row
        add(id_, "teacher's" if is_teachers else "new")
        listing = {
            "file": id_,
            "account": account,
            "owner": owner,
            "title": title,
            "in_shared_drive": bool(in_shared_drive),
            "share": share,
            "shared_at": shared_at,
        }
        _insert(connection, "listings", id_, json.dumps(listing))


def _convert_classes(connection: Connection) -> None:
    for id_, used_at, setup in _setups(connection):
        tabs = setup["list_tabs"]
        hers = setup["lists_from"] or None
        record = {
            "id": id_,
            "file": id_,
            "first_file": id_,
            "teachers_file": hers,
            "title": setup["title"],
            "time_zone": setup["time_zone"],
            "used_at": used_at,
            "co_teachers": setup["teachers"],
            "is_open": setup["open"],
            "words_tab": tabs.get("Words", -1),
            "roster_tab": tabs.get("Players", -1),
            "tabs_to_add": [tabs[title] for title in setup["to_add"]],
        }
        _insert(connection, "classes", id_, id_, hers, used_at, json.dumps(record))
        # Each class had its own copy of the words. The next pass reads the tab again anyway.
        sql = "SELECT version, rows, good_rows, renamed FROM words WHERE spreadsheet = ?"
        for version, *edition in connection.execute(sql, (id_,)).fetchall():
            status = json.dumps({"version": version})
            content = f"[{','.join(edition)}]"
            _insert(connection, "lists", hers or id_, record["words_tab"], None, status, content)


def _digests(values: Json) -> dict[str, int]:
    return {name: number_for(ascii(value)) for name, value in values.items()}


def _owners(connection: Connection) -> dict[tuple[str, int], tuple[str, str | None, int | None]]:
    """By a tab's old key and its ID: its file, its class and its child.

    Any other row was left behind by a class that has been removed.
    """
    owners: dict[tuple[str, int], tuple[str, str | None, int | None]] = {}
    for id_, role in connection.execute("SELECT id, json_extract(record, '$.role') FROM files"):
        key = f"{id_} start" if role == "new" else f"{id_} lists"
        owners[key, number_for("start")] = id_, None, None
    for id_, hers in connection.execute("SELECT id, teachers_file FROM classes"):
        for kind in ("teacher", "class", "reading"):
            owners[id_, number_for(kind)] = id_, None, None
        for kind in ("results", "manage", "reading"):
            owners[f"{hers} lists", number_for(kind, id_)] = hers, id_, None
    for id_, child, tab in connection.execute("SELECT class_id, id, tab FROM boards"):
        owners[id_, tab] = id_, id_, child
    return owners


def _convert_tabs(connection: Connection) -> None:
    """What people typed was kept as it was, and is now kept only as a digest."""
    owners = _owners(connection)
    for row in connection.execute("SELECT * FROM old_tabs").fetchall():
        key, id_, title, name, sent, seen_text, doubts_text, tidy = row
        if (key, id_) not in owners:
            continue
        file, class_id, child = owners[key, id_]
        game, epoch, revision, answered, controls, *rest = json.loads(seen_text)
        if id_ == number_for("results", class_id) and "list" in controls:
            _insert(connection, "results_choices", class_id, json.dumps(str(controls["list"])))
        seen = [game, epoch, revision, _digests(answered), _digests(controls), *rest]
        doubts = [[*write[:8], _digests(write[8])] for write in json.loads(doubts_text)]
        record = json.dumps([title, name, sent, seen, doubts, tidy])
        _insert(connection, "tabs", file, id_, class_id, child, record)


def _convert_errands(connection: Connection) -> None:
    """Their news is kept. A command that was waiting has long since given up."""
    rows = connection.execute(
        "SELECT file, errands.spreadsheet, name, at, text, has_failed, job, stage, body"
        " FROM errands LEFT JOIN old_jobs ON old_jobs.id = job"
        " WHERE file IN (SELECT id FROM files) AND errands.spreadsheet IN (SELECT id FROM files)"
    )
    for origin, file, control, at, text, has_failed, job, stage, body in rows.fetchall():
        record = {"file": file, "asked_at": at, "origin": [origin, control]}
        if stage == "failed":
            record |= {"stage": "failed", "refusal": [json.loads(body)["cause"]]}
        elif has_failed or (job and stage not in ("saved", "done")):
            record |= {"stage": "failed", "refusal": [text if has_failed else _NOT_DONE]}
        else:
            record |= {"stage": "done", "when_done": text}
        row = None, file, origin, control, record["stage"], json.dumps(record)
        _insert(connection, "jobs", *row)


STEPS: tuple[str | Callable[[Connection], None], ...] = (
    "ALTER TABLE tabs RENAME TO old_tabs",
    "ALTER TABLE jobs RENAME TO old_jobs",
    *_TABLES,
    _convert_files,
    _convert_classes,
    _convert_tabs,
    _convert_errands,
    *(
        f"DROP TABLE {table}"
        for table in ("old_tabs", "old_jobs", "spreadsheets", "shared", "words", "errands")
    ),
)
