"""A migration happens whole or not at all, wherever the process dies."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from sheets_wordle.store import database
from sheets_wordle.store.database import FILE_NAME, Store, StoreFailed
from sheets_wordle.store.migrations import MIGRATIONS

# Running any part of it twice would fail, or show in the count.
NEXT = (
    "ALTER TABLE games ADD COLUMN migrated INTEGER NOT NULL DEFAULT 0",
    "UPDATE games SET migrated = migrated + 1",
    "CREATE TABLE later AS SELECT number FROM games",
)


def contents(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        return version, list(connection.iterdump())


@pytest.fixture
def filled(school):
    sheet = school.ready("Otters")
    sheet.sync(word="tiger")
    sheet.board("Otters").guess("otter", "cat", "tiger")
    school.computer.close()
    return school.folder / "first"


def sweep(fuse, original):
    """Returns the migrated store's folder."""
    before, whole = contents(original), shutil.copytree(original, original.with_name("whole"))
    with fuse.lit():
        Store(whole).close()
    after, outcomes = contents(whole), []
    for fatal, point in fuse.distinct.items():
        folder = shutil.copytree(original, original.with_name(f"life-{fatal}"))
        with fuse.lit(fatal):
            Store(folder).close()
        outcomes.append(contents(folder))
        assert outcomes[-1] in (before, after), point
        with Store(folder) as store:
            assert store.query("PRAGMA journal_mode") == [("wal",)], point
        assert contents(folder) == after, point
    assert outcomes[0] == before != after == outcomes[-1]
    return whole


def test_dying_while_the_store_is_first_made(fuse, tmp_path):
    (tmp_path / "empty").mkdir()
    assert contents(sweep(fuse, tmp_path / "empty"))[0] == len(MIGRATIONS)


def test_dying_while_a_filled_store_is_migrated(filled, fuse, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, NEXT))
    with Store(sweep(fuse, filled)) as store:
        assert store.query("SELECT migrated FROM games") == [(1,)] * 4
        assert store.query("SELECT answer, guesses FROM games WHERE state = 'won'") == [
            ("tiger", 2)
        ]


def test_a_migration_that_fails_changes_nothing(filled, monkeypatch):
    before = contents(filled)
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, (*NEXT, "DROP TABLE missing")))
    with pytest.raises(StoreFailed):
        Store(filled)
    assert contents(filled) == before
