"""Version 3 of lessons: records belong to a class and a child, and a game has a kind.

A stored class keeps its spreadsheet's ID as its own. A board's old ID stays with its tab, and its
child is given a new one. The tables are made anew, since SQLite cannot add a foreign key to one.
"""

import json
import secrets
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from sheets_wordle.ids import number_for

Json = dict[str, Any]

_REBUILT = ("lessons", "boards", "decks", "games", "refusals", "attempts", "standings")
_OF_A_CHILD = "FOREIGN KEY (class_id, child) REFERENCES boards (class_id, id) ON DELETE CASCADE"

_TABLES = (
    """CREATE TABLE lessons (
        class_id TEXT PRIMARY KEY REFERENCES classes (id) ON DELETE CASCADE, detail TEXT NOT NULL
    )""",
    """CREATE TABLE boards (
        class_id TEXT NOT NULL REFERENCES lessons (class_id) ON DELETE CASCADE,
        id INTEGER NOT NULL, tab INTEGER NOT NULL, game INTEGER NOT NULL, detail TEXT NOT NULL,
        PRIMARY KEY (class_id, id)
    )""",
    f"""CREATE TABLE decks (
        class_id TEXT NOT NULL, child INTEGER NOT NULL, category TEXT NOT NULL, words TEXT NOT NULL,
        PRIMARY KEY (class_id, child, category), {_OF_A_CHILD}
    )""",
    f"""CREATE TABLE games (
        class_id TEXT NOT NULL, number INTEGER NOT NULL, child INTEGER NOT NULL,
        kind TEXT NOT NULL, mode TEXT NOT NULL, moved_at REAL NOT NULL, state TEXT NOT NULL,
        category TEXT NOT NULL, answer TEXT NOT NULL, guesses INTEGER NOT NULL,
        hints INTEGER NOT NULL, shared_round INTEGER NOT NULL, detail TEXT NOT NULL,
        PRIMARY KEY (class_id, number), {_OF_A_CHILD}
    )""",
    f"""CREATE TABLE refusals (
        class_id TEXT NOT NULL, child INTEGER NOT NULL, game INTEGER NOT NULL,
        text TEXT NOT NULL, fault TEXT NOT NULL, at REAL NOT NULL, {_OF_A_CHILD}
    )""",
    f"""CREATE TABLE attempts (
        class_id TEXT NOT NULL, child INTEGER NOT NULL, game INTEGER NOT NULL,
        at REAL NOT NULL, day TEXT NOT NULL, language TEXT NOT NULL, category TEXT NOT NULL,
        word TEXT NOT NULL, text TEXT NOT NULL, is_right INTEGER NOT NULL,
        number INTEGER NOT NULL, aid TEXT NOT NULL, dictation INTEGER NOT NULL, {_OF_A_CHILD}
    )""",
    f"""CREATE TABLE standings (
        class_id TEXT, child INTEGER, language TEXT, word TEXT, category TEXT NOT NULL,
        clue TEXT NOT NULL, days INTEGER NOT NULL, last_day TEXT NOT NULL,
        missed INTEGER NOT NULL, met_at REAL NOT NULL, tried_at REAL NOT NULL,
        PRIMARY KEY (class_id, child, language, word), {_OF_A_CHILD}
    ) WITHOUT ROWID""",
)

# These keep the Results tab quick all year.
_INDEXES = (
    "CREATE INDEX attempts_by_child ON attempts (class_id, child)",
    "CREATE INDEX attempts_by_list ON attempts (class_id, category, child, word, day)",
    "CREATE INDEX dictations_by_day ON attempts (class_id, day, category, child) WHERE dictation",
    "CREATE INDEX dictations_by_game ON attempts (class_id, game) WHERE dictation",
    """CREATE INDEX guessed_by_list ON games (class_id, category, moved_at)
        WHERE kind = 'puzzle' AND guesses > 0""",
    """CREATE INDEX guessed_by_child ON games
        (class_id, category, child, moved_at, number, state, answer, guesses, shared_round, kind)
        WHERE kind = 'puzzle' AND guesses > 0""",
    "CREATE INDEX refusals_by_game ON refusals (class_id, game)",
)

_IN_EVERY_GAME = (
    *("number", "category", "moved_at", "state", "round"),
    *("personal", "private", "listed", "misses", "tries"),
)


def _word(old: Json) -> list[Any]:
    return [old["text"], old["letters"], old["clue"]]


def _guess(old: Json) -> list[Any]:
    return [old["tiles"], old["letters"], ["BYG".index(code) for code in old["shown"]]]


def _game(old: Json) -> tuple[str, Json]:
    """Its kind, and its record."""
    common = {name: old[name] for name in _IN_EVERY_GAME}
    common["alphabet"] = {"language": old["language"], "strict": old["strict"]}
    if "run" in old:
        return "run", common | old["run"]
    return "puzzle", common | {
        "answer": _word(old["answer"]),
        "mode_name": old["mode"],
        "check": old["check"],
        "keyboard": [row.split() for row in old["keyboard"]],
        "guesses": [_guess(guess) for guess in old["guesses"]],
        "hints": [[h["kind"], h["after"], h["letters"], h["place"]] for h in old["hints"]],
        "doubted": old["doubted"],
        "possible": old["possible"],
    }


def _new_id(tab: int) -> int:
    if tab == number_for("play"):
        return tab
    return 2**31 + secrets.randbelow(2**53 - 2**31)


def _convert(connection: Connection) -> None:
    def insert(table: str, *columns: object, detail: Json) -> None:
        row = (*columns, json.dumps(detail, separators=(",", ":")))
        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    for class_id, text in connection.execute("SELECT * FROM old_lessons"):
        lesson = json.loads(text)
        for round_ in filter(None, (lesson["round"], lesson["last_daily"])):
            round_["answer"] = _word(round_["answer"])
        insert("lessons", class_id, detail=lesson)

    for class_id, tab, game, text in connection.execute("SELECT * FROM old_boards"):
        board = json.loads(text)
        board["statistics"]["points"] = list(board["statistics"]["points"].items())
        insert("boards", class_id, _new_id(tab), tab, game, detail=board)

    games = connection.execute(
        "SELECT class_id, number, id, old.detail, mode, moved_at, state, category, answer,"
        f" guesses, hints, shared_round FROM {_with_children('games')}"
    )
    for class_id, number, child, text, *columns in games:
        kind, game = _game(json.loads(text))
        insert("games", class_id, number, child, kind, *columns, detail=game)


def _with_children(table: str) -> str:
    return f"old_{table} AS old JOIN boards ON class_id = spreadsheet AND tab = board"


def _copy(table: str, columns: str, order: str = "old.rowid") -> str:
    """Attempts and refusals are read in the order in which they were added, so that is kept."""
    return (
        f"INSERT INTO {table} SELECT class_id, id, {columns}"
        f" FROM {_with_children(table)} ORDER BY {order}"
    )


STEPS: tuple[str | Callable[[Connection], None], ...] = (
    *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _REBUILT),
    *_TABLES,
    _convert,
    _copy("decks", "category, words"),
    _copy("refusals", "old.game, text, fault, at"),
    _copy(
        "attempts",
        "old.game, at, day, language, category, word, text, is_right, number, aid, dictation",
    ),
    _copy(
        "standings",
        "language, word, category, clue, days, last_day, missed, met_at, tried_at",
        order="word",
    ),
    *(f"DROP TABLE old_{table}" for table in _REBUILT),
    *_INDEXES,
)
