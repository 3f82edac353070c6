"""Notes that a class's lesson has been changed from outside the class's own pass.

That pass keeps the lesson in memory. Whoever else changes it leaves a note here, in the same
transaction. The pass then loads the lesson again, and may save nothing that it worked out before.
"""

from typing import NamedTuple

from sheets_wordle.game.lesson import Lesson
from sheets_wordle.store import files, jobs, lessons
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store, StoreBusy


class Amendment(NamedTuple):
    id: int
    erased_tab: int | None  # a board that must now be deleted from the class's file


def save(store: Store, class_: Class, before: Lesson, after: Lesson) -> Lesson:
    """As `lessons.save`, for anyone but the class's own pass. Call it in a transaction."""
    erased_tabs = [each.tab for each in after.removed]
    # The note with no tab says only that the lesson has changed.
    notes = [(class_.id, tab) for tab in (None, *erased_tabs)]
    store.many("INSERT INTO amendments VALUES (NULL, ?, ?)", notes)
    if erased_tabs:
        jobs.drop_replies(store, class_.file)
        _drop_unused_addresses(store, class_, after)
        store.scrub()
    return lessons.save(store, class_.id, before, after)


def _drop_unused_addresses(store: Store, class_: Class, lesson: Lesson) -> None:
    """Its file may never have another pass to take an erased child off the refused addresses."""
    in_use = set(class_.co_teachers)
    in_use.update(address for board in lesson.pupils() for address in board.player.emails)
    files.save(store, files.load(store, class_.file).with_refusals_among(in_use))


def waiting(store: Store, class_id: str) -> tuple[Amendment, ...]:
    sql = "SELECT id, erased_tab FROM amendments WHERE class_id = ? ORDER BY id"
    return tuple(Amendment(*row) for row in store.query(sql, class_id))


def take(store: Store, class_id: str, seen: tuple[Amendment, ...]) -> None:
    """Call it in the transaction that saves a pass, with those that waited when it began."""
    if waiting(store, class_id) != seen:
        raise StoreBusy("The class was changed from the teacher's file during its pass.")
    if seen:
        store.query("DELETE FROM amendments WHERE class_id = ?", class_id)
