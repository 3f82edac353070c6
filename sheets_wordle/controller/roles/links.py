"""A teacher's `Start` tab: the links that she pastes there become her classes.

A link runs only from a teacher's file to a class's, and between files of one owner. Otherwise
anyone who is allowed could borrow another's lists, or have her results drawn in their own file.
A link stays in its cell, and is tried again, until its class has been added.
"""

from collections.abc import Mapping
from typing import NamedTuple

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.roles.asking import Requests
from sheets_wordle.errors import Problem
from sheets_wordle.grid.places import Value
from sheets_wordle.sheets.urls import spreadsheet_id
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import Role
from sheets_wordle.store.listings import Listing, Share
from sheets_wordle.tabs import form
from sheets_wordle.tabs.classes import LINKS
from sheets_wordle.tabs.form import Note

_CONTROL = "link"  # whichever of the cells it was pasted into
_SECONDS_BETWEEN_TRIES = 60


class Directory(NamedTuple):
    """What the store knows of every file. Each is by the file's ID."""

    listings: Mapping[str, Listing]
    roles: Mapping[str, Role]
    classes: Mapping[str, Class]

    def teachers_file_of(self, file_id: str) -> str | None:
        return self.classes[file_id].teachers_file if file_id in self.classes else None


class Link(NamedTuple):
    """One of the cells, and what has come of it."""

    text: str = ""
    note: Note = Note()


Links = Mapping[str, Link]
NO_LINKS: Links = dict.fromkeys(LINKS, Link())


def follow(
    before: Links, cells: Mapping[str, Value], requests: Requests, directory: Directory
) -> tuple[Links, Requests]:
    """`cells` is empty while the tab is damaged. Its links are then put back as they were."""
    links = dict(before)
    for name, link in before.items():
        if text := str(cells.get(name, link.text)):
            links[name], requests = _try(text, requests, directory)
        elif link.text:
            links[name] = Link()  # she has emptied it, so its news goes too
    return links, requests


def _try(text: str, requests: Requests, directory: Directory) -> tuple[Link, Requests]:
    hers = directory.listings[requests.file]
    try:
        listing = _linked(text, hers, directory)
    except Problem as problem:
        return Link(text, form.trouble(str(problem))), requests
    if directory.teachers_file_of(listing.file) == hers.file:
        return Link("", form.done(f"“{listing.title}” is one of your classes.")), requests
    last = requests.latest.get((listing.file, _CONTROL))
    is_due = last is None or not time_left(last.asked_at, _SECONDS_BETWEEN_TRIES, requests.now)
    # One at a time, since two classes that were set up at once could adopt the same roster.
    if is_due and not requests.are_pending:
        command = Setup(lists_from=hers.file, open=False, teachers=list(listing.sharers) or None)
        requests = requests.ask(listing.file, _CONTROL, command)
    return Link(text, requests.news(listing.file, _CONTROL) or form.WAITING), requests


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
    if directory.roles.get(listing.file) is Role.TEACHERS:
        which = "this file's own link" if listing.file == hers.file else "another teacher's file"
        raise Problem(f"That is {which}.", "A class needs another, blank spreadsheet.")
    if listing.account != hers.account:
        raise Problem(
            f"“{listing.title}” is shared with {listing.account}, and this file with {account}.",
            f"Share it with {account} instead.",
        )
    _check_is_free(listing, hers, directory)
    return listing


def _check_is_free(listing: Listing, hers: Listing, directory: Directory) -> None:
    """A class brings its lists and results with it, so it moves only between her own files."""
    source = directory.teachers_file_of(listing.file)
    if source is None or source == hers.file:
        return
    rival = directory.listings.get(source)
    taken = f"“{listing.title}” already has a teacher's file."
    if rival is None or rival.owner != hers.owner:
        raise Problem(taken, "Use a blank spreadsheet.")
    if rival.is_usable:
        raise Problem(taken, f"To move it here, first unshare “{rival.title}”.")
