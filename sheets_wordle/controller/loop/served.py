"""Which files are to be served, and by which account."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sheets_wordle.controller.loop.discovery import Discovery
from sheets_wordle.controller.roles.open_file import OpenFile
from sheets_wordle.controller.services import Services
from sheets_wordle.store import classes, files, jobs, lessons, listings
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import FileRole
from sheets_wordle.store.listings import Listing


class Served(NamedTuple):
    """A spreadsheet to be served."""

    id: str
    title: str
    services: Services  # of the account that serves it
    open: Callable[[], OpenFile]
    has_boards: bool
    used_at: float = 0  # a change to it wakes the file
    feeds: tuple[str, ...] = ()  # the files of a teacher's classes, whose play keeps hers awake


FindFiles = Callable[[], Sequence[Served]]
"""Asked at every step. While nothing has changed, it gives the identical list."""


class FilesInStore:
    """The files of the classes in the store, as they come and go, and their teachers' files.

    With a discovery it also has the files that are shared and nothing yet, and lacks those that
    are no longer shared. A file that Drive has never listed was set up by a command, and stays.
    """

    def __init__(
        self,
        services: Services,
        is_wanted: Callable[[str], bool] = bool,
        discovery: Discovery | None = None,
    ) -> None:
        self._services = services
        self._is_wanted = is_wanted
        self._discovery = discovery
        # So that after a restart, the class that was playing is among the first to be read.
        self._played_at = lessons.last_moves(services.store)
        self._listings: Mapping[str, Listing] = {}
        self._basis: object = None
        self._files: list[Served] = []

    def __call__(self) -> Sequence[Served]:
        store = self._services.store
        if self._discovery:
            self._discovery.poll()
            self._listings = listings.every(store)
        roles = files.roles(store)
        if FileRole.CLOSED in roles.values():
            # A class may be asked to go back to a file that it has left.
            asked = jobs.waiting_files(store, self._services.clock.now())
            roles |= {id_: FileRole.FORMER for id_ in asked if roles.get(id_) is FileRole.CLOSED}
        basis = classes.last_used(store), roles, self._listings
        if basis != self._basis:
            self._files = list(self._list(roles))
            self._basis = basis
        return self._files

    def _is_served(self, file_id: str) -> bool:
        listing = self._listings.get(file_id)
        return self._is_wanted(file_id) and (listing is None or listing.is_usable)

    def _list(self, roles: Mapping[str, FileRole]) -> Iterator[Served]:
        every = classes.every(self._services.store)
        playing = [each for each in every if self._is_served(each.file)]
        for each in playing:
            yield self._served(each.file, each.title, self._used_at(each), has_boards=True)
        for each in every:
            for file_id in each.former_files:
                if roles.get(file_id) is FileRole.FORMER and self._is_served(file_id):
                    yield self._served(file_id, f"The old file of {each.title}", each.used_at)
        for file_id, role in roles.items():
            listing = self._listings.get(file_id)
            hers = [each for each in playing if each.teachers_file == file_id]
            # A teacher's file that Drive has never listed is served for the sake of its classes.
            is_served = self._is_served(file_id) if listing else bool(hers)
            if is_served and role is FileRole.TEACHERS:
                yield self._teachers_file(file_id, listing, hers)
            elif is_served and listing and role is FileRole.NEW:
                yield self._served(file_id, listing.title, listing.shared_at)

    def _teachers_file(self, id_: str, listing: Listing | None, hers: Sequence[Class]) -> Served:
        times = [self._used_at(each) for each in hers]
        if listing:
            # She may be waiting to hear about a file that she has just shared.
            others = self._listings.values()
            times += [each.shared_at for each in others if each.owner == listing.owner]
        served = self._served(id_, listing.title if listing else "A teacher's file", max(times))
        return served._replace(feeds=tuple(each.file for each in hers))

    def _served(self, id_: str, title: str, used_at: float, has_boards: bool = False) -> Served:
        services = self._services
        if self._discovery and id_ in self._listings:
            services = self._discovery.accounts.get(self._listings[id_].account, services)
        open_ = partial(OpenFile, services, id_)
        return Served(id_, title, services, open_, has_boards, used_at)

    def _used_at(self, class_: Class) -> float:
        return max(class_.used_at, self._played_at.get(class_.id, 0))
