"""Entries that a classmate may have typed: those that are blocked, or nothing like their word."""

from typing import NamedTuple

from sheets_wordle.game.refusals import WITHHELD, Fault
from sheets_wordle.game.spelling.likeness import is_nothing_like
from sheets_wordle.store import spelling
from sheets_wordle.store.database import Store

_AT_THE_WORD = "class_id = ? AND child = ? AND game = ? AND word = ?"


class Entry(NamedTuple):
    """It is known by what it is, since a row's own number may be used again."""

    at: float
    child: int
    game: int
    text: str
    word: str = ""  # that was asked for; a blocked entry has none


def blocked(store: Store, class_id: str) -> list[Entry]:
    sql = "SELECT at, child, game, text FROM refusals WHERE class_id = ? AND fault = ?"
    return [Entry(*row) for row in store.query(sql, class_id, Fault.BLOCKED)]


def unlike(store: Store, class_id: str, child: int) -> list[Entry]:
    rows = store.query(
        "SELECT at, child, game, text, word, form FROM attempts"
        " WHERE class_id = ? AND child = ? AND NOT is_right AND text NOT IN ('', ?)",
        class_id,
        child,
        WITHHELD,
    )
    found = ((Entry(*row), form) for *row, form in rows)
    return [each for each, form in found if is_nothing_like(each.text, {form or each.word})]


def strike(store: Store, class_id: str, entry: Entry) -> bool:
    """Delete it as if it had never been typed, in a transaction. Returns whether it was there."""
    typed = "class_id = ? AND at = ? AND child = ? AND game = ? AND text = ?"
    if not entry.word:
        sql = f"SELECT rowid FROM refusals WHERE {typed} AND fault = ?"
        found = store.query(sql, class_id, *entry[:-1], Fault.BLOCKED)
        store.many("DELETE FROM refusals WHERE rowid = ?", found[:1])
        return bool(found)

    found = store.query(f"SELECT rowid FROM attempts WHERE {typed} AND word = ?", class_id, *entry)
    if not found:
        return False
    [(rowid,), *_] = found
    store.query("DELETE FROM attempts WHERE rowid = ?", rowid)
    # Such an entry gets no colours, so her next try was as good as the one that it displaced.
    store.query(
        f"UPDATE attempts SET number = number - 1 WHERE {_AT_THE_WORD}"
        " AND rowid > ? AND number > 1",
        *_at_the_word(class_id, entry),
        rowid,
    )
    spelling.recount(store, class_id, entry.child, entry.word)
    return True


def _at_the_word(class_id: str, entry: Entry) -> tuple[object, ...]:
    return class_id, entry.child, entry.game, entry.word


def was_right_at_once(store: Store, class_id: str, entry: Entry) -> bool:
    """Whether the first of her tries that are left, in that game and at that word, was unaided."""
    sql = f"SELECT is_right AND aid = '' FROM attempts WHERE {_AT_THE_WORD} ORDER BY rowid LIMIT 1"
    return any(is_so for (is_so,) in store.query(sql, *_at_the_word(class_id, entry)))
