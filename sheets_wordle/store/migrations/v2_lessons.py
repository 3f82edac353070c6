"""Version 2 of lessons: boards have IDs and their own decks, and records name every field."""

import json
from collections import defaultdict
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from sheets_wordle.ids import number_for
from sheets_wordle.words.letters import Alphabet, Letters

Json = dict[str, Any]

_REBUILT = ("spreadsheets", "boards", "games", "refusals")


def _word(old: list[Any]) -> Json:
    return dict(zip(("text", "letters", "clue"), old, strict=True))


def _refolded(old: Json) -> Json:
    """More marks are ignored than in version 1, and an open game must still be winnable."""
    fold = Alphabet(**old["alphabet"]).refolded
    text, letters, clue = old["answer"]
    return old | {
        "answer": [text, fold(letters), clue],
        "guesses": [[tiles, fold(letters), shown] for tiles, letters, shown in old["guesses"]],
        "hints": [[kind, after, fold(letters), at] for kind, after, letters, at in old["hints"]],
        "keyboard": _distinct([fold(row.split()) for row in old["keyboard"]]),
    }


def _distinct(rows: list[Letters]) -> list[str]:
    first = {key: number for number, row in reversed(list(enumerate(rows))) for key in row}
    kept = ([key for key in dict.fromkeys(row) if first[key] == n] for n, row in enumerate(rows))
    return [" ".join(row) for row in kept if row]


def _game(old: Json, options: Json) -> Json:
    kept = ("number", "category", "mode", "tries", "check", "keyboard", "moved_at", "listed")
    own = set() if old["shared"] else set(options)
    old = _refolded(old) if old["state"] == "playing" else old
    return {name: old[name] for name in (*kept, "state", "misses", "possible")} | {
        "doubted": [],
        "language": old["alphabet"]["language"],
        "strict": old["alphabet"]["strict"],
        "answer": _word(old["answer"]),
        "round": old["round"] if old["shared"] else 0,
        "personal": bool(own & {"category", "length"}),
        "private": "category" in own,
        "guesses": [
            dict(zip(("tiles", "letters", "shown"), guess, strict=True)) for guess in old["guesses"]
        ],
        "hints": [
            dict(zip(("kind", "after", "letters", "place"), hint, strict=True))
            for hint in old["hints"]
        ],
    }


def _board(old: Json) -> Json:
    return {name: old[name] for name in ("active", "pick")} | {
        "statistics": old["statistics"] | {"points": {}},
        "label": old["seat"]["label"],
        "player": old["seat"]["player"] | {"team": "", "group": ""},
        "missing_since": None,
    }


def _lesson(old: Json, in_play: list[int]) -> Json:
    current = old["round"]
    editions = int(bool(current and current["day"]))
    if current:
        kept = {name: current[name] for name in ("number", "settings", "listed", "day")}
        current = kept | {"answer": _word(current["answer"]), "edition": editions}
    return {name: old[name] for name in ("settings", "paused", "counter", "started")} | {
        "before_junior": {},
        "resumed_at": 0,
        "round": current,
        # Version 1 let Play go on with a word that was on show. The next pass decides again.
        "secret_rounds": sorted({*old["secret_rounds"], *in_play}),
        "last_daily": None,
        "midnight": 0,
        "editions": editions,
    }


def _convert(connection: Connection) -> None:
    def insert(table: str, *row: object) -> None:
        values = [json.dumps(v, separators=(",", ":")) if isinstance(v, dict) else v for v in row]
        connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", values)

    def rows(sql: str, *parameters: object) -> list[Any]:
        return connection.execute(sql, parameters).fetchall()

    options = {}
    for spreadsheet, key, game, detail in rows("SELECT * FROM old_boards"):
        board = _board(json.loads(detail))
        options[spreadsheet, key] = board["player"]["options"]
        insert("boards", spreadsheet, number_for(key), game, board)

    # The class had one deck. Each board's own is made from the words that it has been dealt.
    decks, answers = defaultdict(set), {}
    for spreadsheet, number, key, *columns, detail in connection.execute("SELECT * FROM old_games"):
        game = _game(json.loads(detail), options.get((spreadsheet, key), {}))
        insert("games", spreadsheet, number, number_for(key), *columns, game)
        if game["state"] == "playing" and game["mode"] != "absurdle":
            answers[spreadsheet, game["round"]] = game["answer"]
        decks[spreadsheet, number_for(key), game["category"]].add(game["answer"]["text"])
    for deck, words in decks.items():
        insert("decks", *deck, json.dumps(sorted(words)))

    for spreadsheet, key, *columns in rows("SELECT * FROM old_refusals"):
        insert("refusals", spreadsheet, number_for(key), *columns)

    for spreadsheet, used_at, setup, lesson in rows("SELECT * FROM old_spreadsheets"):
        insert("spreadsheets", spreadsheet, used_at, setup)
        in_play = rows(
            "SELECT shared_round FROM games"
            " WHERE spreadsheet = ? AND board = ? AND state = 'playing' AND shared_round > 0",
            *(spreadsheet, number_for("play")),
        )
        header = _lesson(json.loads(lesson), [n for (n,) in in_play])
        if current := header["round"]:
            current["answer"] = answers.get((spreadsheet, current["number"]), current["answer"])
        insert("lessons", spreadsheet, header)


# The tables are made anew, since SQLite cannot change a column's type, nor drop one before 3.35.
STEPS: tuple[str | Callable[[Connection], None], ...] = (
    *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _REBUILT),
    "CREATE TABLE spreadsheets (id TEXT PRIMARY KEY, used_at REAL NOT NULL, setup TEXT NOT NULL)",
    "CREATE TABLE lessons (spreadsheet TEXT PRIMARY KEY, detail TEXT NOT NULL)",
    """CREATE TABLE boards (
        spreadsheet TEXT, id INTEGER, game INTEGER NOT NULL, detail TEXT NOT NULL,
        PRIMARY KEY (spreadsheet, id)
    )""",
    """CREATE TABLE decks (
        spreadsheet TEXT, board INTEGER, category TEXT, words TEXT NOT NULL,
        PRIMARY KEY (spreadsheet, board, category)
    )""",
    """CREATE TABLE games (
        spreadsheet TEXT, number INTEGER, board INTEGER NOT NULL, moved_at REAL NOT NULL,
        state TEXT NOT NULL, category TEXT NOT NULL, answer TEXT NOT NULL,
        guesses INTEGER NOT NULL, hints INTEGER NOT NULL, shared_round INTEGER NOT NULL,
        detail TEXT NOT NULL, PRIMARY KEY (spreadsheet, number)
    )""",
    """CREATE TABLE refusals (
        spreadsheet TEXT NOT NULL, board INTEGER NOT NULL, game INTEGER NOT NULL,
        text TEXT NOT NULL, fault TEXT NOT NULL, at REAL NOT NULL
    )""",
    _convert,
    *(f"DROP TABLE old_{table}" for table in _REBUILT),
    "DROP TABLE drawn",
)
