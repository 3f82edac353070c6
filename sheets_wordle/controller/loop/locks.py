"""One `watch` for each store, and one writer for each spreadsheet. A crash releases both."""

import zlib
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


def watch_lock(folder: Path) -> BaseFileLock:
    return FileLock(folder / "watch.lock")


def writer_lock(folder: Path, spreadsheet_id: str) -> BaseFileLock:
    # IDs may differ only in case, which file names on Windows and macOS may not.
    name = f"writer-{zlib.crc32(spreadsheet_id.encode()):08x}.lock"
    return FileLock(folder / name, thread_local=False)


def is_watched(folder: Path, spreadsheet_id: str) -> bool:
    """A `watch` may have been told to serve only some other spreadsheet."""
    return is_held(watch_lock(folder)) and is_held(writer_lock(folder, spreadsheet_id))


def is_held(lock: BaseFileLock) -> bool:
    won = win(lock)
    lock.release()
    return not won


def win(lock: BaseFileLock, patience: float = 0) -> bool:
    try:
        lock.acquire(timeout=patience)
    except Timeout:
        return False
    return True
