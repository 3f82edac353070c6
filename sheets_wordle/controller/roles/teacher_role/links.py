"""The links that a teacher pastes on her `Start` tab, which become her classes.

A link runs only from a teacher's file to a class's, and between files of one owner. Otherwise
anyone who is allowed could borrow another's lists, or have her results drawn in their own file.
A link stays in its cell, and is tried again, until its class has been added.

Each of her classes has a cell too, with its own link. Another link there begins a new term.
"""

from collections.abc import Container, Mapping
from contextlib import suppress
from typing import NamedTuple

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.setting_up import terms
from sheets_wordle.errors import Problem
from sheets_wordle.grid.places import Value
from sheets_wordle.sheets.urls import spreadsheet_id
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import FileRole
from sheets_wordle.store.listings import Listing, Share
from sheets_wordle.tabs import form
from sheets_wordle.tabs.classes import LINKS
from sheets_wordle.tabs.form import Note

_CONTROL = "link"  # whichever of the cells it was pasted into
_SECONDS_BETWEEN_TRIES = 60


class Directory(NamedTuple):
    """What the store knows of every file. Each is by the file's ID."""

    listings: Mapping[str, Listing]
    roles: Mapping[str, FileRole]
    classes: Mapping[str, Class]

    def teachers_file_of(self, file_id: str) -> str | None:
        return self.classes[file_id].teachers_file if file_id in self.classes else None

    def classes_of(self, teachers_file: str) -> list[Class]:
        """In the order in which her Start tab lists them."""
        hers = (each for each in self.classes.values() if each.teachers_file == teachers_file)
        return sorted(hers, key=lambda each: (each.title, each.id))


class Link(NamedTuple):
    """One of the cells, and what has come of it."""

    text: str = ""
    note: Note = Note()


Links = Mapping[str, Link]
"""By the name of the cell. That of a class's own cell is the class's ID."""


def follow(
    before: Links,
    cells: Mapping[str, Value],
    changed: Container[str],
    requests: Requests,
    directory: Directory,
) -> tuple[Links, Requests]:
    """`cells` lacks those that damage has displaced. Their links are put back as they were."""
    links = {}
    for name in LINKS:
        link = before.get(name, Link())
        if text := str(cells.get(name, link.text)):
            links[name], requests = _add(text, requests, directory)
        elif not link.text:  # or else she has emptied it, so its news goes too
            links[name] = link
    for class_ in directory.classes_of(requests.file):
        link = before.get(class_.id, Link())
        text = str(cells.get(class_.id, link.text))
        # Its old link stands in the cell until we have written the new one, and asks for nothing.
        if class_.id not in changed and _has_played_in(text, class_):
            text = link.text
        if text:
            links[class_.id], requests = _continue(text, class_, requests, directory)
        elif not link.text:
            links[class_.id] = link
    return links, requests


def _has_played_in(text: str, class_: Class) -> bool:
    with suppress(Problem):
        return spreadsheet_id(text) in (class_.file, *class_.former_files)
    return False


def _add(text: str, requests: Requests, directory: Directory) -> tuple[Link, Requests]:
    hers = directory.listings[requests.file]
    try:
        listing = _linked(text, hers, directory)
        _check_is_free(listing, hers, directory)
    except Problem as problem:
        return Link(text, form.trouble(str(problem))), requests
    if directory.teachers_file_of(listing.file) == hers.file:
        return Link("", form.done(f"“{listing.title}” is one of your classes.")), requests
    command = Setup(lists_from=hers.file, open=False, teachers=list(listing.sharers) or None)
    return _ask(text, listing, command, requests)


def _continue(
    text: str, class_: Class, requests: Requests, directory: Directory
) -> tuple[Link, Requests]:
    try:
        if "/" in text and spreadsheet_id(text) == class_.file:
            return Link("", _has_moved(class_, requests)), requests
        listing = _linked(text, directory.listings[requests.file], directory)
        role = directory.roles.get(listing.file, FileRole.NEW)
        if problem := terms.obstacle(class_, listing.file, role, listing.title):
            raise problem
    except Problem as problem:
        return Link(text, form.trouble(f"{problem} Empty this cell to leave it.")), requests
    teachers = dict.fromkeys((*listing.sharers, *class_.co_teachers))
    return _ask(text, listing, Setup(continues=class_.file, teachers=list(teachers)), requests)


def _has_moved(class_: Class, requests: Requests) -> Note:
    if not (class_.former_files and requests.news(class_.file, _CONTROL)):
        return Note()
    return form.done(
        "The class goes on in this file. Share it with the children, as Editors. The old file "
        "says where they went."
    )


def _ask(text: str, listing: Listing, command: Setup, requests: Requests) -> tuple[Link, Requests]:
    last = requests.latest.get((listing.file, _CONTROL))
    is_due = last is None or not time_left(last.asked_at, _SECONDS_BETWEEN_TRIES, requests.now)
    # One at a time, since two classes that were set up at once could adopt the same roster.
    if is_due and not requests.are_pending:
        requests = requests.ask(listing.file, _CONTROL, command)
    news = requests.news(listing.file, _CONTROL)
    return Link(text, news if news and news.text else form.WAITING), requests


def is_handed_over(listing: Listing, directory: Directory) -> bool:
    """Whether the teacher whose file feeds this class has transferred the class's file."""
    source = directory.listings.get(directory.teachers_file_of(listing.file) or "")
    return source is not None and source.owner in listing.former_owners


def obstacle(listing: Listing) -> Problem | None:
    """Why a file that Drive lists cannot be served."""
    if listing.share is Share.EXCEL:
        return Problem(
            f"“{listing.title}” is an Excel workbook (.xlsx).",
            "Open it, choose File › Save as Google Sheets, and share the new file.",
        )
    if listing.share is Share.VIEWER:
        return Problem(
            f"“{listing.title}” is shared with {listing.account or 'the game'} only as a Viewer.",
            "Press Share in it, and make that address an Editor.",
        )
    return None


def _linked(text: str, hers: Listing, directory: Directory) -> Listing:
    """The file that a link leads to, if it may be a class of hers."""
    if "/" not in text:
        raise Problem(
            "That is not a link.",
            "Copy it from the class's address bar. If Sheets offers to make it a chip, say no.",
        )
    listing = directory.listings.get(spreadsheet_id(text))
    account = hers.account or "the game"
    if listing is None or listing.share is Share.GONE or listing.owner != hers.owner:
        # One message for both, so that nobody learns what others have shared.
        raise Problem(
            f"That file is not shared with {account} yet, or {hers.owner} does not own it.",
            "Press Share in it, and add that address as an Editor. The link can stay here.",
        )
    if problem := obstacle(listing):
        raise problem
    if listing.file == hers.file:
        raise Problem("That is this file's own link.", "A class needs another, blank spreadsheet.")
    if directory.roles.get(listing.file) is FileRole.TEACHERS:
        raise Problem(
            "That is another teacher's file.",
            "A class needs a blank spreadsheet. If you ticked that box by mistake, choose Start "
            "again on that file's Start tab.",
        )
    if listing.account != hers.account:
        raise Problem(
            f"“{listing.title}” is shared with {listing.account}, and this file with {account}.",
            f"Share it with {account} instead.",
        )
    return listing


def _check_is_free(listing: Listing, hers: Listing, directory: Directory) -> None:
    """A class brings its results with it, so it moves only between her files or with its own."""
    if directory.roles.get(listing.file) in (FileRole.FORMER, FileRole.CLOSED):
        raise Problem(
            f"“{listing.title}” is the old file of a class that has gone on in another.",
            "A new class needs a blank spreadsheet. To go back, paste this link over the class's.",
        )
    source = directory.teachers_file_of(listing.file)
    if source is None or source == hers.file or is_handed_over(listing, directory):
        return
    rival = directory.listings.get(source)
    taken = f"“{listing.title}” already has a teacher's file."
    if rival is None or rival.owner != hers.owner:
        raise Problem(taken, "Use a blank spreadsheet.")
    if rival.is_usable:
        raise Problem(taken, f"To move it here, first unshare “{rival.title}”.")
