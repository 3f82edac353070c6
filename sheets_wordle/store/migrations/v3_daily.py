"""Version 3 of scores: a daily game knows its day, a streak is of days, and points have a total."""

import json
from datetime import date, timedelta
from sqlite3 import Connection
from typing import Any

Json = dict[str, Any]

_TOTAL = (
    "SELECT coalesce(sum(max(1, 7 - guesses - hints)), 0) FROM games"
    " WHERE class_id = ? AND child = ? AND kind = 'puzzle' AND state = 'won'"
)
_BOARDS = (
    "SELECT id, boards.detail, number, kind, games.detail FROM boards JOIN games"
    " ON games.class_id = boards.class_id AND number = game WHERE boards.class_id = ?"
)


def _convert(connection: Connection) -> None:
    for class_id, text in connection.execute("SELECT class_id, detail FROM lessons").fetchall():
        lesson = json.loads(text)
        for row in connection.execute(_BOARDS, (class_id,)).fetchall():
            child, board_text, number, kind, game_text = row
            board = json.loads(board_text)
            statistics = board["statistics"]
            (statistics["total"],) = connection.execute(_TOTAL, (class_id, child)).fetchone()
            if kind == "puzzle" and (day := _day_of(number, lesson)):
                game = json.loads(game_text) | {"day": day}
                statistics["days"] = _days(statistics, game)
                sql = "UPDATE games SET detail = ? WHERE class_id = ? AND number = ?"
                connection.execute(sql, (json.dumps(game), class_id, number))
            sql = "UPDATE boards SET detail = ? WHERE class_id = ? AND id = ?"
            connection.execute(sql, (json.dumps(board), class_id, child))


def _day_of(number: int, lesson: Json) -> str:
    """A game that was dealt after a daily word was drawn is of that word's day."""
    for daily in filter(None, (lesson["round"], lesson["last_daily"])):
        if lesson["settings"]["daily"] and number > daily["number"]:
            return str(daily["day"])
    return ""


def _days(statistics: Json, game: Json) -> Json:
    """A streak of games is carried over as one of days, and goes on if the present game is won."""
    day = date.fromisoformat(game["day"])
    won = day if game["state"] == "won" else day - timedelta(days=1)
    return {
        "scored": game["day"] if game["state"] in ("won", "lost") else "",
        "won": won.isoformat(),
        "streak": statistics["streak"],
        "best_streak": statistics["best_streak"],
    }


STEPS = (_convert,)
