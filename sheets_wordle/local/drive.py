"""All the workbooks of one server, and the lock that puts their edits in one order."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .edits.draft import Draft
from .errors import ApiError
from .model.workbook import User, Workbook


def new_spreadsheet_id() -> str:
    """Shaped like Google's: 44 URL-safe characters, and never a dash first."""
    return "1" + secrets.token_urlsafe(32)


class Drive:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.refused_addresses: set[str] = set()
        self.listeners: list[Callable[[], None]] = []  # called after every change, under the lock
        self._books: dict[str, Workbook] = {}
        self._revisions: dict[str, str] = {}

    def books(self) -> list[Workbook]:
        with self.lock:
            return list(self._books.values())

    def get(self, spreadsheet_id: str) -> Workbook:
        with self.lock:
            if spreadsheet_id not in self._books:
                raise ApiError("Requested entity was not found.", 404)
            return self._books[spreadsheet_id]

    def open(self, spreadsheet_id: str, user: User) -> Workbook:
        """The workbook, if this person may open it. `api.service` checks callers of the API."""
        book = self.get(spreadsheet_id)
        if book.role_of(user) is None:
            raise ApiError("This file is private. Ask its owner to share it with you.", 403)
        return book

    def revision(self, spreadsheet_id: str) -> str | None:
        """A token that is new after every change and every restart. None for an unknown ID."""
        return self._revisions.get(spreadsheet_id)

    def put(self, *books: Workbook) -> None:
        with self.lock:
            for book in books:
                self._books[book.id] = book
                self._revisions[book.id] = secrets.token_hex(8)
            self._announce()

    def remove(self, spreadsheet_id: str) -> None:
        with self.lock:
            book = self.get(spreadsheet_id)
            del self._books[book.id]
            del self._revisions[book.id]
            self._announce()

    @contextmanager
    def editing(self, spreadsheet_id: str, user: User) -> Iterator[Draft]:
        """Publishes the draft, unless the block raises."""
        with self.lock:
            draft = Draft(self.get(spreadsheet_id), user, self.refused_addresses)
            yield draft
            self.put(draft.book)

    @contextmanager
    def editing_by_hand(self, spreadsheet_id: str, user: User) -> Iterator[Draft]:
        """For a person, who must be an editor of the file."""
        with self.lock:
            if self.open(spreadsheet_id, user).role_of(user) != "editor":
                raise ApiError("You can only view this file. Ask its owner to let you edit.", 403)
            with self.editing(spreadsheet_id, user) as draft:
                yield draft

    def _announce(self) -> None:
        for listener in tuple(self.listeners):
            listener()
