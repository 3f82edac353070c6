"""Setting a spreadsheet up: making the files or checking them, and then the first pass."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tzlocal import get_localzone_name

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.loop import submitting
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import terms
from sheets_wordle.errors import Problem
from sheets_wordle.interface import credentials, session, targets
from sheets_wordle.interface.config import current_config
from sheets_wordle.interface.credentials import Key
from sheets_wordle.interface.listener import Listener
from sheets_wordle.interface.targets import Site
from sheets_wordle.interface.values import SetUp
from sheets_wordle.sheets.account import AccountKind
from sheets_wordle.sheets.failures import NoAccess, PassingFault, cannot_create
from sheets_wordle.sheets.urls import sheet_url, spreadsheet_id
from sheets_wordle.store import classes, listings
from sheets_wordle.tables.rosters.reading import is_address


class NewFile(NamedTuple):
    """A spreadsheet that is yet to be made."""

    title: str

    def for_its_teacher(self) -> "NewFile":
        return NewFile(f"{self.title} (teacher only)")


class Files(NamedTuple):
    """Each is a spreadsheet's ID, or one to be made."""

    shared: str | NewFile
    teachers: str | NewFile | None = None  # "" for none, and None for whichever it has now


def teachers_file(lists_from: str | NewFile | None) -> str | NewFile | None:
    """What `--lists-from` means, in the terms of `Files`."""
    if not isinstance(lists_from, str):
        return lists_from
    if lists_from in ("", "none"):
        return ""
    return spreadsheet_id(lists_from)


def addresses(given: str | Iterable[str] | None) -> list[str] | None:
    """What `--teacher` means. None leaves the class's teachers as they are."""
    if given is None:
        return None
    if isinstance(given, str):
        given = [given]
    found = [each.strip().casefold() for each in given if each != "none"]
    for address in found:
        if not is_address(address):
            raise Problem(f"{address!r} is not an address.")
    return found


def set_up(files: Files, command: Setup, key: Key, listener: Listener) -> SetUp:
    site = _site_of(files.shared, command.continues)
    account = credentials.account_for(site, key, current_config())
    is_any_new = any(isinstance(file, NewFile) for file in files)
    if is_any_new and account and account.kind is AccountKind.SERVICE_ACCOUNT:
        raise cannot_create(account)

    file, lists = files
    existing = None if isinstance(file, NewFile) else file
    with session.connect(site, key, existing) as services:
        if command.continues:
            terms.class_of(services.store, command.continues)  # before any file is made for it
        if isinstance(file, NewFile):
            file, blank_tabs = _create(services, file.title, site, listener)
            command = replace(command, discard=blank_tabs)
        elif command.take_over or classes.in_file(services.store, file) is None:
            # Before anything is saved, so that a file that cannot be run is not left half set up.
            session.require_access(services, file, listener)
        if isinstance(lists, NewFile):
            lists, _ = _create(services, lists.title, site, listener)
        elif lists and lists != file:
            _say_where_the_roster_goes(services, file, lists, listener)
        credentials.adopt_key_of(site, key, listener)

        # Whatever `serve` has made of it, a file that is set up by hand is to be served.
        listing = listings.load(services.store, file)
        if listing and not listing.is_usable:
            listings.erase(services.store, file)
        reply = session.submit(services, file, replace(command, lists_from=lists), listener)
        class_ = classes.at(services.store, file)
    return SetUp(
        spreadsheet=file,
        title=reply.title,
        url=sheet_url(file, site.host),
        boards=reply.boards,
        teachers_url=class_.teachers_file and sheet_url(class_.teachers_file, site.host),
        teachers=list(class_.co_teachers),
        open=class_.is_open,
        watched=reply.watched,
        notices=reply.notices,
    )


def _say_where_the_roster_goes(
    services: Services, file: str, lists: str, listener: Listener
) -> None:
    """The two links are easily swapped, so the teacher's file is named before anything moves."""
    class_ = classes.in_file(services.store, file)
    if (class_ and class_.teachers_file == lists) or listings.is_withdrawn(services.store, lists):
        return
    # Set-up itself explains a file that cannot be opened.
    with suppress(NoAccess):
        title = submitting.persist(services, Client(services, lists).survey, listener.warning).title
        listener.progress(f"The roster will be kept in “{title}”, which no child may open.")


def _site_of(*named: str | NewFile | None) -> Site:
    demo = targets.running_demo()
    if demo and any(each.file in named for each in demo.classes()):
        return demo
    return targets.main_site()


def _create(
    services: Services, title: str, site: Site, listener: Listener
) -> tuple[str, list[int]]:
    """The new file's ID and tabs. It is never tried twice, since each try may leave a file."""
    services.pacer.take_turn("write")
    try:
        # Otherwise it is in GMT, and the daily word would change in the middle of someone's day.
        made = services.transport.create(title, get_localzone_name())
    except PassingFault as fault:
        raise Problem(
            f"{fault.cause} The spreadsheet may have been created all the same.",
            f"{fault.remedy} Look for “{title}” at https://docs.google.com/spreadsheets and give "
            "its link to `sheets-wordle setup`. If it is not there, run this again.",
        ) from fault
    file = made["spreadsheetId"]
    listener.progress(f"Created “{title}”: {sheet_url(file, site.host)}")
    return file, [tab["properties"].get("sheetId", 0) for tab in made["sheets"]]
