"""Tests that are over: each sitting with its key, and each child's paper with its marks.

A paper is marked when it is handed in and whenever its key changes, and never when it is read. Its
total has columns of its own, so a year's marks are one small query. A test that is still open is
part of its lesson, and so is in no report.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.sitting import NAMELESS, Sitting
from sheets_wordle.store import records
from sheets_wordle.store.database import Store


class Listed(NamedTuple):
    number: int
    title: str  # unique in its class
    category: str
    day: str
    set_at: float


class Total(NamedTuple):
    """One child's mark in one sitting. One who was away has no day and no figures."""

    sitting: int
    child: int
    day: str  # her own, which is later than the sitting's if she sat it late
    at: float
    right: int | None
    of: int | None


def every(store: Store, class_id: str, still_open: Sitting | None = None) -> list[Listed]:
    """The oldest first. A second test of one list on one day has (2) after its title."""
    sql = f"SELECT {', '.join(Listed._fields)} FROM sittings WHERE class_id = ?"
    rows = store.query(f"{sql} ORDER BY set_at, number", class_id)
    if still_open and all(number != still_open.number for number, *_ in rows):
        rows.append([getattr(still_open, name) for name in Listed._fields])
    seen = Counter[str]()
    listed = []
    for each in map(Listed._make, rows):
        seen[each.title] += 1
        if seen[each.title] > 1:
            each = each._replace(title=f"{each.title} ({seen[each.title]})")
        listed.append(each)
    return listed


def totals(store: Store, class_id: str, child: int | None = None) -> list[Total]:
    """All the class's marks, or one child's, the oldest sitting first."""
    rows = store.query(
        "SELECT sitting, child, day, at, marks, out_of FROM papers"
        " WHERE class_id = ?1 AND (?2 IS NULL OR child = ?2) ORDER BY sitting, game",
        class_id,
        child,
    )
    return list(map(Total._make, rows))


def sat(store: Store, class_id: str) -> dict[int, set[int]]:
    """The sittings that each child has written in."""
    numbers: dict[int, set[int]] = {}
    for each in totals(store, class_id):
        if each.right is not None:
            numbers.setdefault(each.child, set()).add(each.sitting)
    return numbers


def load(store: Store, class_id: str, number: int) -> Sitting | None:
    sql = "SELECT detail FROM sittings WHERE class_id = ? AND number = ?"
    with store.decoding():
        found = [records.decode(text, Sitting) for (text,) in store.query(sql, class_id, number)]
    return replace(found[0], number=number) if found else None


def papers(store: Store, class_id: str, number: int) -> list[Marked]:
    sql = "SELECT child, game, detail FROM papers WHERE class_id = ? AND sitting = ? ORDER BY game"
    with store.decoding():
        # The columns say whose it is, since that changes when a child is joined or moved.
        return [
            replace(records.decode(text, Marked), child=child, game=game, sitting=number)
            for child, game, text in store.query(sql, class_id, number)
        ]


def papers_of(store: Store, class_id: str, child: int) -> list[tuple[Sitting, Marked]]:
    """One child's papers, each with its sitting, the oldest first."""
    rows = store.query(
        "SELECT number, sittings.detail, game, papers.detail FROM papers CROSS JOIN sittings"
        " ON sittings.class_id = papers.class_id AND number = sitting"
        " WHERE papers.class_id = ? AND child = ? ORDER BY set_at, number",
        class_id,
        child,
    )
    with store.decoding():
        return [
            (
                replace(records.decode(sitting, Sitting), number=number),
                replace(records.decode(paper, Marked), child=child, game=game, sitting=number),
            )
            for number, sitting, game, paper in rows
        ]


def last_looked_at(store: Store, class_id: str) -> list[tuple[float, int]]:
    """For each sitting, when it was set or was chosen in the teacher's file, and its number."""
    sql = "SELECT max(set_at, chosen_at), number FROM sittings WHERE class_id = ?"
    return store.query(sql, class_id)


def choose(store: Store, class_id: str, number: int, now: float) -> None:
    """An open test has no row, and choosing it only undoes the choice of any other."""
    sql = "UPDATE sittings SET chosen_at = iif(number = ?, ?, 0) WHERE class_id = ?"
    store.query(sql, number, now, class_id)


def save(store: Store, class_id: str, filed: Sequence[Sitting], marked: Sequence[Marked]) -> None:
    """Call it in a transaction. Where one is given twice, the later stands."""
    # REPLACE would delete the row first, and with it every paper.
    store.many(
        "INSERT INTO sittings VALUES (?, ?, ?, ?, ?, ?, 0, ?)"
        " ON CONFLICT (class_id, number) DO UPDATE SET detail = excluded.detail",
        [
            (class_id, s.number, s.title, s.category, s.day, s.set_at, records.encode(s))
            for s in filed
        ],
    )
    store.many(
        "REPLACE INTO papers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [_row(class_id, paper) for paper in marked],
    )
    for child in {paper.child for paper in marked}:
        drop_absences(store, class_id, child)


def _row(class_id: str, paper: Marked) -> tuple[object, ...]:
    right, of = paper.score or (None, None)
    detail = records.encode(replace(paper, child=0, game=0, sitting=0))
    return class_id, paper.game, paper.sitting, paper.child, paper.day, paper.at, right, of, detail


def drop_paper(store: Store, class_id: str, game: int) -> None:
    """With the first tries that it gave. Its child's standings must then be counted afresh."""
    for table in ("papers", "attempts"):
        store.query(f"DELETE FROM {table} WHERE class_id = ? AND game = ?", class_id, game)


def drop_absences(store: Store, class_id: str, child: int) -> None:
    """A blank paper gives way to any later one of the same test, and to one that was written."""
    store.query(
        "DELETE FROM papers WHERE class_id = ?1 AND child = ?2 AND marks IS NULL AND EXISTS ("
        " SELECT 1 FROM papers AS other WHERE other.class_id = ?1 AND other.child = ?2"
        " AND other.sitting = papers.sitting"
        " AND (other.marks IS NOT NULL OR other.game > papers.game))",
        class_id,
        child,
    )


def drop_unused(store: Store, class_id: str) -> None:
    """Forget what a class's tests have kept only for children who have been erased or moved.

    That is a test with no paper left, and the name of a list that no game is from, since it may be
    a child's own.
    """
    store.query(
        "DELETE FROM sittings WHERE class_id = ?1"
        " AND number NOT IN (SELECT sitting FROM papers WHERE class_id = ?1)",
        class_id,
    )
    rows = store.query(
        "SELECT sittings.rowid, script.key FROM sittings, json_each(detail, '$.scripts') AS script"
        " WHERE class_id = ?1"
        " AND json_extract(script.value, '$.category') NOT IN (sittings.category, ?2)"
        " AND json_extract(script.value, '$.category') NOT IN"
        " (SELECT category FROM games WHERE class_id = ?1)",
        class_id,
        NAMELESS,
    )
    store.many(
        "UPDATE sittings SET detail = json_set(detail, ?, ?) WHERE rowid = ?",
        [(f"$.scripts[{index}].category", NAMELESS, rowid) for rowid, index in rows],
    )
