"""The connection: opening, migrating, transactions, and SQLite's failures in plain words."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import Any, Self

from sheets_wordle.errors import Problem
from sheets_wordle.store.migrations import MIGRATIONS

FILE_NAME = "store.sqlite3"


class StoreFailed(Problem):
    """Nothing may be written to a spreadsheet that could not first be saved."""


class StoreBusy(StoreFailed):
    """Another program has held the store for too long, or changed it. Trying again may work."""


class UnknownRecord(Exception):
    """A record is well formed, but names something that only a later release has."""


def is_of_an_earlier_release(folder: Path) -> bool:
    """Whether opening the store would migrate it. One that cannot be read is left to `Store`."""
    path = folder / FILE_NAME
    try:
        if not path.exists():
            return False
        with closing(sqlite3.connect(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
    except (OSError, sqlite3.Error):
        return False
    return bool(0 < version < len(MIGRATIONS))


class Store:
    """One connection. Threads may share it: each has it to itself for a whole transaction."""

    def __init__(self, folder: Path, patience: float = 30) -> None:
        """`patience` is how many seconds to wait for another process that is writing."""
        self._lock = RLock()
        self._is_scrub_due = False
        self.folder = folder
        self.path = folder / FILE_NAME
        with self._explained():
            # It holds the answers. SQLite gives its side files the same permissions.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                self.path, timeout=patience, isolation_level=None, check_same_thread=False
            )
            try:
                self._migrate()
                # Erasing a class or a child relies on these. They are off while migrating, when
                # dropping a table that has been rebuilt must not delete the rows of others.
                self.query("PRAGMA foreign_keys = ON")
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def query(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(sql, parameters).fetchall()

    def many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self._lock, self._explained():
            self._connection.executemany(sql, rows)

    def tables(self) -> dict[str, list[str]]:
        """The columns of each table, for work that must reach tables which are added later."""
        found: dict[str, list[str]] = {}
        for table, column in self.query(
            "SELECT tables.name, columns.name FROM sqlite_master AS tables,"
            " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
        ):
            found.setdefault(table, []).append(column)
        return found

    @contextmanager
    def transaction(self, writing: bool = True) -> Iterator[None]:
        """All or nothing. One that only reads sees a single moment, and waits for no process.

        One that is begun inside another is part of it.
        """
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            with self._explained(), self._connection:
                self._connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                self._version()  # a newer release may have migrated it since it was opened
                yield
            if self._is_scrub_due:
                self.scrub()

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the log. In the file they are overwritten.

        Within a transaction, it is done once that has gone through.
        """
        with self._lock:
            self._is_scrub_due = self._connection.in_transaction
            if not self._is_scrub_due:
                self.query("PRAGMA wal_checkpoint(TRUNCATE)")

    def _migrate(self) -> None:
        # A save that a power cut undid would leave the spreadsheet ahead of the store.
        self.query("PRAGMA synchronous = FULL")
        self.query("PRAGMA secure_delete = ON")
        if self._version() == len(MIGRATIONS):
            return
        self.query("PRAGMA journal_mode = WAL")
        with self.transaction(), self.decoding():
            for migration in MIGRATIONS[self._version() :]:
                for step in migration:
                    if isinstance(step, str):
                        self.query(step)
                    else:
                        step(self._connection)
            self.query(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        version: int = self.query("PRAGMA user_version")[0][0]
        if version > len(MIGRATIONS):
            raise self._newer()
        return version

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            # The low byte is the kind of failure, and the rest its details.
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                raise StoreBusy(
                    f"The store {self.path} is locked by another program.",
                    "Close that program, or try again. Guesses wait in their lanes.",
                ) from error
            raise StoreFailed(
                f"Cannot use the store {self.path}: {error}.",
                "Check that its disk has free space and that you may write there, then run the "
                "command again. What was saved is safe, and guesses wait in their lanes.",
            ) from error
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
                raise
            raise StoreBusy("Another command has just erased what this was about.") from error
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            raise self._damaged(str(error)) from error

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """SQLite does not notice damage inside a row. The error may quote one, so it is hidden."""
        try:
            yield
        except UnknownRecord as error:
            raise self._newer() from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise self._damaged("a row cannot be read") from error

    def _newer(self) -> StoreFailed:
        return StoreFailed(
            f"The store {self.path} was saved by a newer sheets-wordle.", "Upgrade this one."
        )

    def _damaged(self, how: str) -> StoreFailed:
        return StoreFailed(
            f"The store {self.path} is damaged ({how}). It has been left as it is.",
            "Run `sheets-wordle restore` with a backup. If there is none, move the store away, "
            "and run `sheets-wordle setup URL --take-over` to start afresh.",
        )
