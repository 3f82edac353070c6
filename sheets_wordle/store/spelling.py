"""Spell mode's attempts, and their running total for each child and question: her standings.

A standing is only ever made by `mastery.after`, so a new run need not read a year of attempts.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sheets_wordle.game.spelling import mastery
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.game.standings import Standing
from sheets_wordle.store.database import Store
from sheets_wordle.words.categories import unpunctuated

# A question's clue and forms are kept once, in its standing.
_ATTEMPT = [name for name in Attempt._fields if name not in ("clue", "forms")]
_STANDINGS = f"SELECT {', '.join(Standing._fields)} FROM standings WHERE class_id = ? AND child = ?"


def standings(store: Store, class_id: str, children: Iterable[int]) -> dict[int, list[Standing]]:
    """All the standings of these children, for `Context.standings`."""
    return {
        child: [_standing(row) for row in store.query(_STANDINGS, class_id, child)]
        for child in children
    }


def _standing(row: Sequence[Any]) -> Standing:
    stored = Standing(*row)
    return stored._replace(missed=bool(stored.missed), forms=tuple(json.loads(row[-1])))


def add(store: Store, class_id: str, attempts: Sequence[Attempt]) -> None:
    """Call it in a transaction."""
    store.many(
        f"INSERT INTO attempts {_columns('class_id', *_ATTEMPT)}",
        [(class_id, *(getattr(each, name) for name in _ATTEMPT)) for each in attempts],
    )
    for (child, language), hers in _by_history(attempts).items():
        words = {unpunctuated(form) for each in hers for form in each.forms or (each.word,)}
        sql = f"{_STANDINGS} AND language = ? AND word IN (SELECT value FROM json_each(?))"
        rows = store.query(sql, class_id, child, language, json.dumps(sorted(words)))
        known = {each.word: each for each in map(_standing, rows)}
        _write(store, class_id, child, mastery.updated(known, hers).values())


def put_tested(store: Store, class_id: str, attempts: Sequence[Attempt]) -> None:
    """Store each paper's tries in place of any that an earlier key gave it, in a transaction."""
    by_paper = defaultdict(list)
    for attempt in attempts:
        by_paper[attempt.child, attempt.game].append(attempt)
    of_paper = "FROM attempts WHERE class_id = ? AND game = ? AND dictation"
    for (child, game), tries in by_paper.items():
        old = set(store.query(f"SELECT word, text, is_right {of_paper}", class_id, game))
        new = {(each.word, each.text, each.is_right) for each in tries}
        words = {word for word, _, _ in old ^ new}
        store.many(f"DELETE {of_paper} AND word = ?", [(class_id, game, word) for word in words])
        add(store, class_id, [each for each in tries if each.word in words])
        if old and words:
            _recount(store, class_id, child, standings(store, class_id, [child])[child], words)


def join(store: Store, class_id: str, source: int, heir: int) -> None:
    """Count afresh, once the source's attempts have become the heir's. Call it in a transaction."""
    both = [each for hers in standings(store, class_id, (source, heir)).values() for each in hers]
    _recount(store, class_id, heir, both, {each.word for each in both})


def recount(store: Store, class_id: str, child: int, word: str) -> None:
    """Count one word afresh, once its attempts have changed. Call it in a transaction."""
    _recount(store, class_id, child, standings(store, class_id, [child])[child], {word})


def _recount(
    store: Store, class_id: str, child: int, known: Sequence[Standing], words: set[str]
) -> None:
    """Make her standings in these words again. Those that are `known` have the clues and forms."""
    latest = {(s.language, s.word): s for s in sorted(known, key=lambda each: each.tried_at)}
    # A question may have inherited the history of any of its forms.
    words = words | {unpunctuated(form) for s in known if s.word in words for form in s.forms}
    hers = "WHERE class_id = ? AND child = ? AND word IN (SELECT value FROM json_each(?))"
    which = class_id, child, json.dumps(sorted(words))
    store.query(f"DELETE FROM standings {hers}", *which)
    attempts = []
    # A paper that was marked again has rows that are newer than those of her later games.
    sql = f"SELECT {', '.join(_ATTEMPT)} FROM attempts {hers} ORDER BY game, dictation DESC, rowid"
    for row in store.query(sql, *which):
        attempt = Attempt(**dict(zip(_ATTEMPT, row, strict=True)))
        if standing := latest.get((attempt.language, attempt.word)):
            # An attempt with no form was made when each form was asked by itself.
            forms = standing.forms if attempt.form else ()
            attempt = attempt._replace(clue=standing.clue, forms=forms)
        attempts.append(attempt._replace(aid=Aid(attempt.aid)))
    for history in _by_history(attempts).values():
        _write(store, class_id, child, mastery.updated({}, history).values())


def _by_history(attempts: Iterable[Attempt]) -> dict[tuple[int, str], list[Attempt]]:
    """By child and direction."""
    grouped = defaultdict(list)
    for attempt in attempts:
        grouped[attempt.child, attempt.language].append(attempt)
    return grouped


def _write(store: Store, class_id: str, child: int, totals: Iterable[Standing]) -> None:
    store.many(
        f"REPLACE INTO standings {_columns('class_id', 'child', *Standing._fields)}",
        [(class_id, child, *each[:-1], json.dumps(each.forms)) for each in totals],
    )


def _columns(*names: str) -> str:
    return f"({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
