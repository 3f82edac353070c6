"""Classes: where each one plays, where its lists are, and who teaches it.

A class's children, games and records are in `lessons`, under the class's ID. That ID is no
spreadsheet's, so the class can outlive its file.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sheets_wordle.errors import Problem
from sheets_wordle.store import files, listings, lists, records
from sheets_wordle.store.database import Store
from sheets_wordle.store.lists import ListKey


@dataclass(frozen=True)
class Class:
    id: str
    file: str  # the spreadsheet that it plays in now
    # Its tabs in a teacher's file are numbered from this, so another store finds them too.
    first_file: str
    teachers_file: str | None = None
    title: str = ""  # its file's, as last seen
    time_zone: str = "UTC"
    used_at: float = 0  # when a command last changed it
    co_teachers: tuple[str, ...] = ()
    is_open: bool = False  # anyone may edit the teacher's tabs
    words_tab: int = -1
    roster_tab: int = -1
    tabs_to_add: tuple[int, ...] = ()  # of those two, any that set-up has yet to make
    former_files: tuple[str, ...] = ()  # that it has played in, the earliest first
    ticked_at: float | None = None  # when a tick on Start made it a game among friends

    @property
    def lists_file(self) -> str:
        return self.teachers_file or self.file

    @property
    def words_key(self) -> ListKey:
        return ListKey(self.lists_file, self.words_tab)

    @property
    def roster_key(self) -> ListKey:
        return ListKey(self.lists_file, self.roster_tab, self.id)

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.time_zone)

    def day_of(self, moment: float) -> str:
        """The date in the class's own time zone, as YYYY-MM-DD."""
        return datetime.fromtimestamp(moment, self.zone).date().isoformat()


def zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError):
        # Google may give a custom zone, such as GMT-07:00.
        return _offset(name)


def _offset(name: str) -> tzinfo:
    try:
        return datetime.strptime(name, "GMT%z").tzinfo or UTC
    except ValueError:
        return UTC


def every(store: Store) -> list[Class]:
    """The most recently used first."""
    return _select(store, "TRUE ORDER BY used_at DESC")


def in_file(store: Store, file_id: str) -> Class | None:
    """The class that plays in this spreadsheet."""
    return next(iter(_select(store, "file = ?", file_id)), None)


def ever_in(store: Store, file_id: str) -> Class | None:
    """The class that plays in this spreadsheet, or that has gone on from it."""
    has_left = "?1 IN (SELECT value FROM json_each(record, '$.former_files'))"
    return next(iter(_select(store, f"file = ?1 OR {has_left}", file_id)), None)


def stopped_since(store: Store, class_: Class) -> float | None:
    """When we lost the class's file: it was unshared, binned or no longer allowed.

    None means that the class is playing, or will be as soon as the program runs.
    """
    listing = listings.load(store, class_.file)
    if listing and not listing.is_usable:
        return listing.shared_at
    return files.load(store, class_.file).lost_at


def at(store: Store, file_id: str) -> Class:
    """As `in_file`, for a file that is expected to have a class."""
    if class_ := in_file(store, file_id):
        return class_
    raise Problem("That spreadsheet is not set up.", "Run `sheets-wordle setup`.")


def last_used(store: Store) -> dict[str, float]:
    return dict(store.query("SELECT id, used_at FROM classes"))


def _select(store: Store, condition: str, *values: object) -> list[Class]:
    rows = store.query(f"SELECT record FROM classes WHERE {condition}", *values)
    with store.decoding():
        return [records.decode(text, Class) for (text,) in rows]


def save(store: Store, class_: Class) -> None:
    """Call it in a transaction."""
    files.add(store, class_.file)
    if class_.teachers_file:
        files.make_teachers(store, class_.teachers_file)
    store.query(
        "INSERT INTO classes VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id)"
        " DO UPDATE SET file = ?2, teachers_file = ?3, used_at = ?4, record = ?5",
        class_.id,
        class_.file,
        class_.teachers_file,
        class_.used_at,
        records.encode(class_),
    )


def drop_unused_lists(store: Store) -> None:
    """Call it in the transaction in which a class is erased, or takes other list tabs."""
    classes = every(store)
    in_use = {key for each in classes for key in (each.words_key, each.roster_key)}
    lists.keep_only(store, in_use)


def erase(store: Store, class_: Class, keep_file: bool = False) -> None:
    """Erase a class with its children, their records and all that is known of its files."""
    unused = "NOT EXISTS (SELECT * FROM classes WHERE teachers_file = files.id)"
    unlisted = "NOT EXISTS (SELECT * FROM listings WHERE file = files.id)"
    with store.transaction():
        _doom_its_tabs(store, class_)
        store.query("DELETE FROM classes WHERE id = ?", class_.id)
        # A refusal may quote the class's title, and yet be about a file that never became its own.
        store.query("DELETE FROM jobs WHERE origin = ? AND stage = 'failed'", class_.teachers_file)
        for file_id in class_.former_files if keep_file else (class_.file, *class_.former_files):
            store.query(f"DELETE FROM files WHERE id = ? AND {unused}", file_id)
            # Release 0.1 let other classes keep their lists in this one's file.
            if file_id in files.roles(store):
                files.save(store, files.File(file_id, files.FileRole.TEACHERS))
        # A teacher's file that nobody has shared is known only for the sake of its classes.
        store.query(
            f"DELETE FROM files WHERE id = ? AND {unused} AND {unlisted}"
            " AND NOT EXISTS (SELECT * FROM classes WHERE file = files.id)",
            class_.teachers_file,
        )
        drop_unused_lists(store)
    store.scrub()


def _doom_its_tabs(store: Store, class_: Class) -> None:
    """Those in a teacher's file name its children. That file's next pass deletes them."""
    sql = "SELECT file, id FROM tabs WHERE class_id = ?"
    for file_id, tab in store.query(sql, class_.id):
        file = files.load(store, file_id)
        if file.role is files.FileRole.TEACHERS and tab not in file.to_delete:
            files.save(store, replace(file, to_delete=(*file.to_delete, tab)))


def results_choice(store: Store, class_id: str) -> str:
    """What the teacher last chose to see on the class's Results tab."""
    rows = store.query("SELECT choice FROM results_choices WHERE class_id = ?", class_id)
    with store.decoding():
        return records.decode(rows[0][0], str) if rows else ""


def save_results_choice(store: Store, class_id: str, choice: str) -> None:
    store.query("REPLACE INTO results_choices VALUES (?, ?)", class_id, records.encode(choice))
