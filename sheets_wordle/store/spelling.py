"""Spell mode's attempts, and their running total for each child and word: her standings.

A standing is only ever made by `mastery.after`, so a new run need not read a year of attempts.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sheets_wordle.game.spelling import mastery
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.game.standings import Standing
from sheets_wordle.store.database import Store

_STANDINGS = (
    "SELECT language, word, category, clue, days, last_day, missed, met_at, tried_at"
    " FROM standings WHERE class_id = ? AND child = ?"
)

_Key = tuple[int, str, str]  # a child, a language and a word


def standings(store: Store, class_id: str, children: Iterable[int]) -> dict[int, list[Standing]]:
    """All the standings of these children, for `Context.standings`."""
    return {
        child: [_standing(row) for row in store.query(_STANDINGS, class_id, child)]
        for child in children
    }


def _standing(row: Sequence[Any]) -> Standing:
    language, word, category, clue, days, last_day, missed, met_at, tried_at = row
    return Standing(language, word, category, clue, days, last_day, bool(missed), met_at, tried_at)


def add(store: Store, class_id: str, attempts: Sequence[Attempt]) -> None:
    """Call it in a transaction."""
    store.many(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(class_id, *attempt[:-1]) for attempt in attempts],  # all but the clue
    )
    totals: dict[_Key, Standing] = {}
    for attempt in attempts:
        key = attempt.child, attempt.language, attempt.word
        before = totals.get(key) or _stored(store, class_id, key)
        totals[key] = mastery.after(before, attempt)
    _write(store, class_id, totals)


def _stored(store: Store, class_id: str, key: _Key) -> Standing | None:
    rows = store.query(f"{_STANDINGS} AND language = ? AND word = ?", class_id, *key)
    return _standing(rows[0]) if rows else None


def join(store: Store, class_id: str, source: int, heir: int) -> None:
    """Count afresh, once the source's attempts have become the heir's. Call it in a transaction."""
    sql = "SELECT word, clue FROM standings WHERE class_id = ? AND child IN (?, ?)"
    clues = dict(store.query(f"{sql} ORDER BY tried_at", class_id, source, heir))
    store.query("DELETE FROM standings WHERE class_id = ? AND child = ?", class_id, heir)
    totals: dict[_Key, Standing] = {}
    sql = "SELECT * FROM attempts WHERE class_id = ? AND child = ? ORDER BY rowid"
    for _, *row in store.query(sql, class_id, heir):
        attempt = Attempt(*row)
        attempt = attempt._replace(aid=Aid(attempt.aid), clue=clues.get(attempt.word, ""))
        key = heir, attempt.language, attempt.word
        totals[key] = mastery.after(totals.get(key), attempt)
    _write(store, class_id, totals)


def _write(store: Store, class_id: str, totals: Mapping[_Key, Standing]) -> None:
    store.many(
        "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(class_id, child, *standing) for (child, _, _), standing in totals.items()],
    )
