"""Keeps a drive's workbooks in one SQLite file, a row per tab, so a save costs what changed."""

import logging
import sqlite3
import threading
from pathlib import Path

from .drive import Drive
from .errors import WorkbookFileError
from .model.packing import pack_tab, pack_workbook, unpack_workbook
from .model.workbook import Workbook

VERSION = 3  # `packing` reads every earlier version too
_APPLICATION_ID = int.from_bytes(b"SWwb")
_PAUSE = 0.2  # seconds between saves: the most that a crash loses, beside the save under way
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE workbooks (id TEXT PRIMARY KEY, content TEXT NOT NULL);
    CREATE TABLE tabs (
        workbook TEXT NOT NULL, id INTEGER NOT NULL, content TEXT NOT NULL,
        PRIMARY KEY (workbook, id)
    );
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    COMMIT;
"""

log = logging.getLogger(__name__)


class WorkbookFile:
    """Fills the drive from the file, then saves its changes in the background until closed."""

    def __init__(self, path: Path, drive: Drive) -> None:
        self._path = path
        self._drive = drive
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, timeout=0.5, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise WorkbookFileError(f"{path} cannot be opened: {error}.") from error
        try:
            self._saved = self._load()
        except WorkbookFileError:
            self._db.close()
            raise
        drive.put(*self._saved.values())
        self._changed = threading.Event()
        self._closing = threading.Event()
        drive.listeners.append(self._changed.set)
        self._thread = threading.Thread(target=self._keep_saving, name="local-save", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._drive.listeners.remove(self._changed.set)
        self._closing.set()
        self._changed.set()
        self._thread.join()
        try:
            self._save()
        finally:
            self._db.close()

    def _load(self) -> dict[str, Workbook]:
        try:
            # Held until closing: two servers on one file would undo each other's saves.
            self._db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            if self._is_unused():
                self._db.executescript(_SCHEMA)
            self._check_version()
            books = self._db.execute("SELECT id, content FROM workbooks ORDER BY rowid").fetchall()
            query = "SELECT id, content FROM tabs WHERE workbook = ?"
            return {
                name: unpack_workbook(name, content, dict(self._db.execute(query, [name])))
                for name, content in books
            }
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise WorkbookFileError(f"{self._path} is in use by another program.") from error
            raise WorkbookFileError(f"{self._path} is damaged or unreadable: {error}.") from error

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])

    def _is_unused(self) -> bool:
        return not (self._pragma("schema_version") or self._pragma("application_id"))

    def _check_version(self) -> None:
        if self._pragma("application_id") != _APPLICATION_ID:
            raise WorkbookFileError(f"{self._path} is not a file of workbooks.")
        if self._pragma("user_version") > VERSION:
            raise WorkbookFileError(f"{self._path} was saved by a newer version of this program.")

    def _keep_saving(self) -> None:
        failing = False
        while self._changed.wait() and not self._closing.is_set():
            self._changed.clear()
            try:
                self._save()
                failing = False
            except WorkbookFileError as error:
                if not failing:
                    log.warning("%s Trying again.", error)
                failing = True
                self._changed.set()
            if self._closing.wait(_PAUSE):
                return

    def _save(self) -> None:
        books = {book.id: book for book in self._drive.books()}
        try:
            with self._db:
                for name in self._saved.keys() - books.keys():
                    self._db.execute("DELETE FROM workbooks WHERE id = ?", [name])
                    self._db.execute("DELETE FROM tabs WHERE workbook = ?", [name])
                for book in books.values():
                    if book is not self._saved.get(book.id):
                        self._save_workbook(book)
        except sqlite3.Error as error:
            raise WorkbookFileError(f"{self._path} cannot be saved: {error}.") from error
        self._saved = books

    def _save_workbook(self, book: Workbook) -> None:
        old = set(self._saved[book.id].tabs if book.id in self._saved else ())
        self._db.execute(
            "INSERT INTO workbooks VALUES (?, ?) ON CONFLICT (id) "
            "DO UPDATE SET content = excluded.content",
            [book.id, pack_workbook(book)],
        )
        # Inside the transaction, so that an older file is marked only as it takes newer content.
        self._db.execute(f"PRAGMA user_version = {VERSION}")
        self._db.executemany(
            "DELETE FROM tabs WHERE workbook = ? AND id = ?",
            [(book.id, tab.id) for tab in old.difference(book.tabs)],
        )
        self._db.executemany(
            "INSERT INTO tabs VALUES (?, ?, ?)",
            [(book.id, tab.id, pack_tab(tab)) for tab in book.tabs if tab not in old],
        )
