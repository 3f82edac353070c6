"""Copying the store to one file, and putting such a copy back.

A backup is an ordinary SQLite database. SQLite does not notice damage inside a row, so a backup
also carries a checksum, in the field of the header that SQLite leaves to applications. A store that
was copied by hand has zero there, and is restored without that check.

A restore is prepared in a scratch folder, and the present store is touched only when that is done.
"""

import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from sheets_wordle.errors import Problem
from sheets_wordle.store import classes, files, lessons, listings, pulse
from sheets_wordle.store.database import FILE_NAME, Store, StoreBusy, StoreFailed
from sheets_wordle.store.migrations import MIGRATIONS

_SQLITE = b"SQLite format 3\0"
_FORMAT_FIELD = slice(60, 64)
_CHECKSUM_FIELD = slice(68, 72)
_HEADER_SIZE = 100
_SIDE_FILES = ("-wal", "-shm")
_REPLACED = "store-replaced-"
_TRY_ANOTHER = "Nothing was changed. Give a file that `sheets-wordle backup` made."


def write(store: Store, target: Path) -> None:
    """The target is replaced only by a whole and sound copy, and only if it is a backup itself."""
    with _writing(target):
        _check_target(store, target)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch:
            draft = Path(scratch) / FILE_NAME
            _copy(store.path, draft)
            if not _is_sound(draft):
                raise Problem(
                    f"The store {store.path} is damaged, so no backup was made.",
                    "Stop the program, and run `sheets-wordle restore` with an earlier backup.",
                )
            _drop_pulse(draft)
            _seal(draft)
            draft.replace(target)


@contextmanager
def opened(backup: Path, folder: Path) -> Iterator[Store]:
    """A checked copy of the backup, in today's format, in a scratch folder within `folder`."""
    if backup.is_dir():
        backup /= FILE_NAME  # as earlier releases were backed up
    _check_header(backup)
    with _writing(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(dir=folder, prefix=".restore-")
    with scratch:
        draft = Path(scratch.name) / FILE_NAME
        with _writing(folder):
            for suffix in ("", "-wal"):
                if (source := Path(f"{backup}{suffix}")).exists():
                    shutil.copyfile(source, f"{draft}{suffix}")
            draft.chmod(0o600)
        if not _is_sound(draft):
            raise _damaged(backup)
        with Store(draft.parent) as store:
            store.query("PRAGMA application_id = 0")
            store.query("PRAGMA journal_mode = WAL")
            yield store


def has_sound_store(folder: Path) -> bool:
    path = folder / FILE_NAME
    return path.exists() and _is_sound(path)


def install(restored: Store, folder: Path, is_sound: bool, label: str) -> Path | None:
    """Put the restored store in place. Returns where the one that it replaces is kept."""
    path = folder / FILE_NAME
    kept = _free_name(folder, label) if path.exists() else None
    with _writing(folder):
        if kept and is_sound:
            _copy(path, kept)
        elif kept:
            for suffix in ("", *_SIDE_FILES):
                if (part := Path(f"{path}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
        # SQLite does this in one transaction, so even a power cut leaves one store or the other.
        _copy(restored.path, path, journal="WAL")
    return kept


def replaced_stores(folder: Path) -> list[Path]:
    """Those that restores have kept. Erasing does not reach them."""
    return sorted(folder.glob(f"{_REPLACED}*.sqlite3"))


def _free_name(folder: Path, label: str) -> Path:
    path = folder / f"{_REPLACED}{label}.sqlite3"
    return _free_name(folder, f"{label}+") if path.exists() else path


def _copy(source: Path, target: Path, journal: str = "DELETE") -> None:
    """The database as it is at one moment, whoever is writing to it."""
    target.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute(f"PRAGMA journal_mode = {journal}")


def _is_sound(path: Path) -> bool:
    """Whether it is whole, and all that the program starts from can be read. This migrates it."""
    try:
        with Store(path.parent) as store:
            if store.query("PRAGMA integrity_check") != [("ok",)]:
                return False
            files.every(store)
            listings.every(store)
            for class_ in classes.every(store):
                lessons.load(store, class_.id)
    except StoreBusy:
        raise
    except StoreFailed:
        return False
    return True


def _drop_pulse(path: Path) -> None:
    """It describes a running loop, and may name strangers."""
    with Store(path.parent) as store:
        if last := pulse.load(store):
            pulse.save(store, replace(last, has_stopped=True, strangers=()), {})


def _seal(path: Path) -> None:
    checksum = _checksum(path)
    with path.open("r+b") as file:
        file.seek(_CHECKSUM_FIELD.start)
        file.write(checksum)
        file.flush()
        os.fsync(file.fileno())


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        header = bytearray(file.read(_HEADER_SIZE))
        del header[_CHECKSUM_FIELD]
        total = zlib.crc32(header)
        while block := file.read(1 << 20):
            total = zlib.crc32(block, total)
    return total.to_bytes(4)


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_SIZE)


def _check_header(backup: Path) -> None:
    try:
        header = _header(backup)
        checksum = header[_CHECKSUM_FIELD]
        is_changed = any(checksum) and checksum != _checksum(backup)
    except OSError as error:
        raise Problem(f"Cannot read {backup}: {error.strerror}.", _TRY_ANOTHER) from error
    version = int.from_bytes(header[_FORMAT_FIELD])
    # A store that has never been closed has everything in its log, the format included.
    has_log = Path(f"{backup}-wal").exists()
    if not header.startswith(_SQLITE) or not (version or has_log):
        raise Problem(f"{backup} is not a backup of sheets-wordle.", _TRY_ANOTHER)
    if is_changed:
        raise _damaged(backup)
    if version > len(MIGRATIONS):
        raise Problem(
            f"{backup} was made by a newer sheets-wordle.", "Nothing was changed. Upgrade this one."
        )


def _check_target(store: Store, target: Path) -> None:
    if target.is_dir():
        example = target / "wordle.backup"
        raise Problem(f"{target} is a folder.", f"Give a file's name, such as {example}.")
    if target.parent.samefile(store.folder) and target.name.startswith(FILE_NAME):
        raise Problem(f"{target} is the store itself.", "Give another name.")
    header = _header(target) if target.exists() else b""
    is_backup = header.startswith(_SQLITE) and any(header[_CHECKSUM_FIELD])
    if header and not is_backup:
        raise Problem(f"{target} is there already, and is not a backup.", "Give another name.")


def _damaged(backup: Path) -> Problem:
    return Problem(
        f"{backup} is damaged, or was not copied whole.",
        "Nothing was changed. Copy it again, or use an earlier backup.",
    )


@contextmanager
def _writing(place: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise Problem(
            f"Cannot write to {place}: {getattr(error, 'strerror', None) or error}.",
            "Check that the folder is there, that this user may write in it, and that its disk "
            "has free space.",
        ) from error
