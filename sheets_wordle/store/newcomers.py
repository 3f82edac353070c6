"""Keeping, through a restore, the classes and files that were started after the backup.

The backup knows nothing of them, so going back would lose them for no reason. Their rows are copied
from the store that is being replaced. A row says whose it is by its `class_id` and `file` columns,
and the tables are asked of SQLite, so that none can be forgotten.
"""

import json
from collections.abc import Collection
from dataclasses import replace

from sheets_wordle.store import classes, files
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.store.files import FileRole

# They are about what was going on at the time, and nobody is waiting for that any more.
_LEFT_BEHIND = ("jobs", "troubles")
_AMONG = "IN (SELECT value FROM json_each(?))"


def follow_moves(replaced: Store, restored: Store) -> None:
    """A class that has gone on in a new file stays there, since that is where its children are."""
    present = {each.id: each for each in classes.every(replaced)}
    with restored.transaction():
        for old in classes.every(restored):
            new = present.get(old.id, old)
            if new.file == old.file or classes.in_file(restored, new.file):
                continue
            moved = replace(old, file=new.file, former_files=new.former_files, title=new.title)
            if not old.teachers_file:
                moved = replace(moved, words_tab=new.words_tab, roster_tab=new.roster_tab)
            for file in (new.file, *new.former_files):
                files.save(restored, files.load(replaced, file))
                restored.query("DELETE FROM tabs WHERE file = ?", file)
            classes.save(restored, moved)
        classes.drop_unused_lists(restored)


def carry_over(replaced: Store, restored: Store) -> list[Class]:
    """Returns the classes that were copied."""
    started = {id_ for id_, role in files.roles(restored).items() if role is not FileRole.NEW}
    known = {each.id for each in classes.every(restored)}
    newcomers = [
        each
        for each in classes.every(replaced)
        if each.id not in known and each.file not in started
    ]
    theirs = {file for each in newcomers for file in _files_of(each)}
    teachers = {id_ for id_, role in files.roles(replaced).items() if role is FileRole.TEACHERS}
    new_files = (theirs | teachers) - started
    new_classes = [each.id for each in newcomers]

    with restored.transaction():
        restored.query("PRAGMA defer_foreign_keys = ON")
        restored.query(f"DELETE FROM files WHERE id {_AMONG}", _as_json(new_files))
        _copy(replaced, restored, "files", f"id {_AMONG}", new_files)
        _copy(replaced, restored, "classes", f"id {_AMONG}", new_classes)
        for table, columns in replaced.tables().items():
            if table in ("classes", *_LEFT_BEHIND):
                continue
            if "class_id" in columns:
                _copy(replaced, restored, table, f"class_id {_AMONG}", new_classes)
            if "file" in columns:
                classless = " AND class_id IS NULL" if "class_id" in columns else ""
                _copy(replaced, restored, table, f"file {_AMONG}{classless}", new_files)
    return newcomers


def _files_of(class_: Class) -> set[str]:
    return {class_.file, class_.lists_file, *class_.former_files}


def _copy(source: Store, target: Store, table: str, condition: str, ids: Collection[str]) -> None:
    columns = source.tables()[table]
    if source.query("SELECT 1 FROM sqlite_sequence WHERE name = ?", table):
        # SQLite numbers this table's rows, and the other store has used the same numbers.
        columns.remove("id")
    names = ", ".join(f'"{each}"' for each in columns)
    places = ", ".join("?" * len(columns))
    rows = source.query(f"SELECT {names} FROM {table} WHERE {condition}", _as_json(ids))
    target.many(f"INSERT INTO {table} ({names}) VALUES ({places})", rows)


def _as_json(ids: Collection[str]) -> str:
    return json.dumps(list(ids))
