"""Version 3 keeps each test as a sitting with papers. Until then a dictation was a kind of run.

A stored dictation keeps the marks that it had: by row, and out of as many words as anyone reached.
One that was still open stays open, and what had been written is in its rows.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from sheets_wordle.ids import number_for

Json = dict[str, Any]

_PLAY = number_for("play")
_SECURE_DAYS = 3
_IN_EVERY_GAME = ("number", "category", "alphabet", "moved_at", "personal", "private", "listed")

_TABLES = (
    """CREATE TABLE sittings (
        class_id TEXT NOT NULL REFERENCES lessons (class_id) ON DELETE CASCADE,
        number INTEGER NOT NULL, title TEXT NOT NULL, category TEXT NOT NULL, day TEXT NOT NULL,
        set_at REAL NOT NULL, chosen_at REAL NOT NULL, detail TEXT NOT NULL,
        PRIMARY KEY (class_id, number)
    )""",
    """CREATE TABLE papers (
        class_id TEXT NOT NULL, game INTEGER NOT NULL, sitting INTEGER NOT NULL,
        child INTEGER NOT NULL, day TEXT NOT NULL, at REAL NOT NULL, marks INTEGER, out_of INTEGER,
        detail TEXT NOT NULL, PRIMARY KEY (class_id, game),
        FOREIGN KEY (class_id, sitting) REFERENCES sittings (class_id, number) ON DELETE CASCADE,
        FOREIGN KEY (class_id, child) REFERENCES boards (class_id, id) ON DELETE CASCADE
    )""",
    "CREATE INDEX papers_by_sitting ON papers (class_id, sitting)",
    "CREATE INDEX papers_by_child ON papers (class_id, child)",
)


class _Try(NamedTuple):
    text: str
    is_right: int
    day: str
    at: float


class _Dictated(NamedTuple):
    child: int
    run: Json
    tries: list[_Try]


def _text(record: Json) -> str:
    return json.dumps(record, separators=(",", ":"))


def _convert(connection: Connection) -> None:
    for class_id, text in connection.execute("SELECT class_id, detail FROM lessons").fetchall():
        lesson = json.loads(text)
        # It stayed on after its test, and now applies to one game.
        lesson["settings"]["dictation"] = False
        for runs in _dictations(connection, class_id):
            last = runs[-1].run
            if last["dictating"] and last["round"] in lesson["secret_rounds"]:
                lesson["secret_rounds"].remove(last["round"])
                lesson["sittings"] = {str(last["round"]): _reopen(connection, class_id, runs)}
            elif any(each.tries for each in runs):
                _file(connection, class_id, runs)
        sql = "UPDATE lessons SET detail = ? WHERE class_id = ?"
        connection.execute(sql, (_text(lesson), class_id))


def _dictations(connection: Connection, class_id: str) -> Iterator[list[_Dictated]]:
    """The runs of each. A new game uses up a number, and then deals to Play last of all."""
    games = connection.execute(
        "SELECT child, detail FROM games WHERE class_id = ? AND kind = 'run'"
        " AND json_extract(detail, '$.dictation') ORDER BY number",
        (class_id,),
    )
    runs: list[_Dictated] = []
    for child, text in games.fetchall():
        run = json.loads(text)
        is_all_dealt = any(each.child == _PLAY for each in runs)
        follows_a_gap = is_all_dealt and run["number"] > runs[-1].run["number"] + 1
        # An erased child's games leave a gap too, after which a latecomer is in the same dictation.
        if follows_a_gap and _is_dealt_with_play(connection, class_id, child, run["number"]):
            yield runs
            runs = []
        tries = connection.execute(
            "SELECT text, is_right, day, at FROM attempts"
            " WHERE class_id = ? AND game = ? AND dictation ORDER BY rowid",
            (class_id, run["number"]),
        )
        runs.append(_Dictated(child, run, list(map(_Try._make, tries))))
    if runs:
        yield runs


def _is_dealt_with_play(connection: Connection, class_id: str, child: int, number: int) -> bool:
    """Whether this run is from the start of a dictation, when each board is dealt exactly one."""
    if child == _PLAY:
        return True
    later = connection.execute(
        "SELECT child, json_extract(detail, '$.dictation') FROM games"
        " WHERE class_id = ? AND number > ? ORDER BY number",
        (class_id, number),
    )
    # A query that is left half read would keep the migration from dropping an index.
    with closing(later):
        for other, is_dictation in later:
            if other == child or not is_dictation:
                return False
            if other == _PLAY:
                return True
    return False


def _latest(runs: list[_Dictated]) -> list[_Dictated]:
    """One for each child. A restarted board has several, and the last with a try counts."""
    in_order = sorted(runs, key=lambda each: bool(each.tries))
    return list({each.child: each for each in in_order}.values())


def _sitting(number: int, runs: list[_Dictated]) -> tuple[Json, dict[str, int]]:
    """The record, and the place of each list's script in it. The class's list, as on Play, is 0."""
    scripts: dict[str, Json] = {}
    for _, run, _ in sorted(runs, key=lambda each: each.child != _PLAY):
        script = {
            "category": run["category"],
            "language": run["alphabet"]["language"],
            "direction": run["alphabet"]["language"],
            "questions": [[[item[0]], item[1]] for item in run["items"]],
        }
        scripts.setdefault(run["category"], script)
    tries = [each for run in runs for each in run.tries]
    dealt = runs[0].run["moved_at"]
    at, day = min(
        ((each.at, each.day) for each in tries),
        default=(dealt, datetime.fromtimestamp(dealt, UTC).date().isoformat()),
    )
    sitting = {
        "number": number,
        "kind": "dictation",
        "category": next(iter(scripts)),
        "day": day,
        "set_at": at,
        "opened_at": at,
        "scripts": list(scripts.values()),
    }
    return sitting, {name: place for place, name in enumerate(scripts)}


def _answers(tries: list[_Try]) -> Json:
    return {str(row): [each.text, row + 1, 0, False] for row, each in enumerate(tries)}


def _leavers(connection: Connection, class_id: str) -> set[int]:
    sql = "SELECT id FROM boards WHERE class_id = ? AND NOT json_extract(detail, '$.active')"
    return {child for (child,) in connection.execute(sql, (class_id,))}


def _file(connection: Connection, class_id: str, runs: list[_Dictated]) -> None:
    sitting, places = _sitting(runs[0].run["number"], runs)
    sitting |= {"by_row": True, "is_over": True}
    runs = _latest(runs)
    leavers = _leavers(connection, class_id)
    for script in sitting["scripts"]:
        writers = [
            each for each in runs if each.tries and each.run["category"] == script["category"]
        ]
        # Children who had left were not in the table, and so had no part in its total.
        counted = [each for each in writers if each.child not in leavers] or writers
        furthest = max((len(each.tries) for each in counted), default=0)
        script["reached"] = min(furthest, len(script["questions"])) or None
    number = sitting["number"]
    title = f"{sitting['category'][:100]} · dictation {sitting['day']}"
    connection.execute(
        "INSERT INTO sittings VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
        (
            class_id,
            number,
            title,
            sitting["category"],
            sitting["day"],
            sitting["set_at"],
            _text(sitting),
        ),
    )
    for child, run, tries in runs:
        if child == _PLAY and not tries:
            continue
        place = places[run["category"]]
        script = sitting["scripts"][place]
        paper = {
            "child": 0,
            "game": 0,
            "sitting": 0,
            "script": place,
            "day": "",
            "at": sitting["set_at"],
        }
        if tries:
            lines: list[Any] = [[None, False]] * len(script["questions"])
            for row, each in enumerate(tries[: len(lines)]):
                lines[row] = [row if each.text else None, bool(each.is_right)]
            reached = script["reached"]
            score = [sum(is_right for _, is_right in lines[:reached]), reached]
            paper |= {"day": tries[-1].day, "at": tries[-1].at}
            paper |= {"answers": _answers(tries), "lines": lines, "score": score}
        columns = paper["day"], paper["at"], *paper.get("score", (None, None)), _text(paper)
        connection.execute(
            "INSERT INTO papers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (class_id, run["number"], number, child, *columns),
        )


def _reopen(connection: Connection, class_id: str, runs: list[_Dictated]) -> Json:
    number = runs[-1].run["round"]
    sitting, places = _sitting(number, runs)
    on_boards = {each.child: each for each in runs}
    for child, run, tries in runs:
        paper = {name: run[name] for name in _IN_EVERY_GAME} | {
            "state": "playing" if on_boards[child].run is run else "unfinished",
            "sitting": number,
            "script": places[run["category"]],
            "kind": "dictation",
            "prompts": [""] * len(sitting["scripts"][places[run["category"]]]["questions"]),
            "answers": _answers(tries),
            "day": tries[-1].day if tries else "",
        }
        connection.execute(
            "UPDATE games SET kind = 'paper', state = ?, answer = '', shared_round = 0, detail = ?"
            " WHERE class_id = ? AND number = ?",
            (paper["state"], _text(paper), class_id, run["number"]),
        )
        _take_back_tries(connection, class_id, child, run)
    return sitting


def _take_back_tries(connection: Connection, class_id: str, child: int, run: Json) -> None:
    """An open paper is in nobody's history until it is marked."""
    hers = "class_id = ? AND child = ?"
    taken = connection.execute(
        f"SELECT language, word FROM attempts WHERE {hers} AND game = ?",
        (class_id, child, run["number"]),
    ).fetchall()
    sql = f"DELETE FROM attempts WHERE {hers} AND game = ?"
    connection.execute(sql, (class_id, child, run["number"]))
    for language, word in taken:
        where = f"WHERE {hers} AND language = ? AND word = ?"
        key = class_id, child, language, word
        left = connection.execute(
            "SELECT is_right, number = 1 AND aid = '', day, at"
            f" FROM attempts {where} ORDER BY rowid",
            key,
        ).fetchall()
        if not left:
            connection.execute(f"DELETE FROM standings {where}", key)
            continue
        sql = f"UPDATE standings SET days = ?, last_day = ?, missed = ?, tried_at = ? {where}"
        connection.execute(sql, (*_standing(left), left[-1][-1], *key))


def _standing(tries: list[Any]) -> tuple[int, str, bool]:
    days = 0
    last_day = ""
    missed = False
    for is_right, is_unaided, day, _ in tries:
        if not is_right:
            days = 0
            missed = True
        elif is_unaided and (days == 0 or day != last_day):
            days = min(days + 1, _SECURE_DAYS)
            last_day = day
            missed = False
    return days, last_day, missed


STEPS: tuple[str | Callable[[Connection], None], ...] = (
    *_TABLES,
    _convert,
    # A dictation that was over by now leaves a plain run, with any misses still to be practised.
    "UPDATE games SET detail = json_remove(detail, '$.dictation', '$.dictating')"
    " WHERE kind = 'run'",
    "DROP INDEX dictations_by_day",
)
