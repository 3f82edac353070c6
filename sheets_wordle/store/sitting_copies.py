"""The tests of a child who moves to another class.

A paper belongs to a sitting of its own class, so the new class gets a copy of each of hers. A copy
has only the scripts that were sat by children who have come, and each records its `Origin`. That is
how a change of key finds every paper, and how a child who goes back rejoins the test that she sat.
"""

from dataclasses import replace

from sheets_wordle.game.spelling.sitting import Origin, Sitting
from sheets_wordle.store import sittings
from sheets_wordle.store.database import Store


def find(store: Store, class_id: str, origin: Origin) -> Sitting | None:
    """The class's own sitting or its copy of that test, with or without that very script."""
    if origin.class_id == class_id and (own := sittings.load(store, class_id, origin.sitting)):
        return own
    rows = store.query(
        "SELECT number FROM sittings WHERE class_id = ?"
        " AND json_extract(detail, '$.scripts[0].copy_of[0]') = ?"
        " AND json_extract(detail, '$.scripts[0].copy_of[1]') = ?",
        class_id,
        origin.class_id,
        origin.sitting,
    )
    return sittings.load(store, class_id, rows[0][0]) if rows else None


def take_along(
    store: Store, old_class: str, child: int, new_class: str, new_child: int, shift: int
) -> None:
    """Move a child's papers, in a transaction. `shift` is what her games' numbers are to gain."""
    for sitting, paper in sittings.papers_of(store, old_class, child):
        if paper.score is None:
            continue  # that she was away is no business of her new class
        origin = sitting.origins(old_class)[paper.script]
        script = replace(sitting.scripts[paper.script], copy_of=origin)
        game = paper.game + shift
        # A new copy takes her paper's number, since nothing else in that class has it.
        there = find(store, new_class, origin) or replace(sitting, number=game, scripts=())
        origins = there.origins(new_class)
        index = origins.index(origin) if origin in origins else len(origins)
        if Origin(new_class, there.number, index) == origin:
            script = replace(script, copy_of=None)
        moved = replace(paper, child=new_child, game=game, sitting=there.number, script=index)
        sittings.save(store, new_class, [there.with_script(index, script)], [moved])
    store.query("DELETE FROM papers WHERE class_id = ? AND child = ?", old_class, child)
