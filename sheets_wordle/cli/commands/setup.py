"""`setup`: making or checking the file, the first pass, and the closing words."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from tzlocal import get_localzone_name

from sheets_wordle.cli import guide, session, targets
from sheets_wordle.cli.config import load_config
from sheets_wordle.cli.credentials import account_for, adopt_key, key_file
from sheets_wordle.cli.flags import Credentials
from sheets_wordle.cli.guide import Files, NewFile
from sheets_wordle.cli.home import find_home
from sheets_wordle.cli.output import say
from sheets_wordle.cli.targets import Site
from sheets_wordle.controller.commands import Reply, Setup
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.prose import count_of
from sheets_wordle.sheets.account import Kind
from sheets_wordle.sheets.failures import PassingFault, cannot_create
from sheets_wordle.sheets.urls import sheet_url, spreadsheet_id
from sheets_wordle.store import classes, listings
from sheets_wordle.store.classes import Class
from sheets_wordle.tables.rosters.reading import is_address


def setup(
    spreadsheet: Annotated[
        str | None, typer.Argument(help="Its URL or ID. Leave it out to be guided.")
    ] = None,
    create: Annotated[
        str | None,
        typer.Option(
            metavar="TITLE",
            help="Make the class's file and, without --open, the teacher's. It needs `login`.",
        ),
    ] = None,
    teacher: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Someone besides the owner who may edit every tab. Give it once for each, or "
            '"none".',
        ),
    ] = None,
    open_to_all: Annotated[
        bool | None,
        typer.Option(
            "--open/--no-open",
            help="Let everyone edit Words, Players and Teacher, as among friends.",
            show_default=False,
        ),
    ] = None,
    lists_from: Annotated[
        str | None,
        typer.Option(
            metavar="SPREADSHEET",
            help="Move Words and Players to this teacher's file, which no child can open. It may "
            'be blank, or serve her other classes. Or "none".',
        ),
    ] = None,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Run it from here, in place of another computer.")
    ] = False,
    credentials: Credentials = None,
) -> None:
    """Add the game's tabs to a spreadsheet, and start a first game.

    With no spreadsheet, it walks through the steps. Whatever is in the file is kept, and running
    it again ends no game.

    Example: sheets-wordle setup https://docs.google.com/spreadsheets/d/ID/edit
    """
    _check_usage(spreadsheet, create)

    command = Setup(take_over=take_over, open=open_to_all, teachers=_addresses(teacher))
    lists = lists_from and ("" if lists_from == "none" else spreadsheet_id(lists_from))
    if spreadsheet is not None:
        files = Files(spreadsheet_id(spreadsheet), lists)
    elif create is not None:
        files = Files.new(create.strip(), with_teachers=not open_to_all)
        files = files if lists is None else files._replace(teachers=lists)
    else:
        credentials, files, is_open = guide.walk_through(credentials, lists, open_to_all)
        command = replace(command, open=is_open)
    _install(files, command, credentials)


def _check_usage(spreadsheet: str | None, create: str | None) -> None:
    if spreadsheet is not None and create is not None:
        raise typer.BadParameter("Give a spreadsheet or a title, not both.", param_hint="--create")
    if create is not None and not create.strip():
        raise typer.BadParameter("The title is empty.", param_hint="--create")
    if spreadsheet is None and create is None and not sys.stdin.isatty():
        raise typer.BadParameter(
            "Give its URL or ID, or --create TITLE. The guide needs a terminal.",
            param_hint="SPREADSHEET",
        )


def _addresses(given: list[str] | None) -> list[str] | None:
    if not given:
        return None
    addresses = [each.strip().casefold() for each in given if each != "none"]
    for address in addresses:
        if not is_address(address):
            raise typer.BadParameter(f"{address!r} is not an address.", param_hint="--teacher")
    return addresses


def _install(files: Files, command: Setup, credentials: Path | None) -> None:
    site, config = _site_of(files.shared), load_config(find_home().config)
    account = account_for(site, credentials, config)
    is_new = any(isinstance(file, NewFile) for file in files)
    if is_new and account and account.kind is Kind.SERVICE_ACCOUNT:
        raise cannot_create(account)

    existing = None if isinstance(files.shared, NewFile) else files.shared
    with session.connect(site, credentials, existing) as services:
        file, lists = files
        if isinstance(file, NewFile):
            file, blank_tabs = _create(services, file.title, site)
            command = replace(command, discard=blank_tabs)
        is_known = classes.in_file(services.store, file) is not None
        if not command.discard and (command.take_over or not is_known):
            # Before anything is saved, so that a file that cannot be run is not left half set up.
            session.require_access(services, file)
        if isinstance(lists, NewFile):
            lists, _ = _create(services, lists.title, site)
        if account and (key := key_file(credentials, config)):
            adopt_key(key)
        # Whatever `serve` has made of it, a file that is set up by hand is to be served.
        if (record := listings.every(services.store).get(file)) and not record.is_usable:
            listings.erase(services.store, file)
        reply = session.submit(services, file, replace(command, lists_from=lists))
        say(*_closing_words(reply, classes.at(services.store, file), site))


def _site_of(file: str | NewFile) -> Site:
    demo = targets.running_demo()
    is_demo = demo and any(each.file == file for each in demo.classes())
    return demo if demo and is_demo else targets.main_site()


def _create(services: Services, title: str, site: Site) -> tuple[str, list[int]]:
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
    id_ = made["spreadsheetId"]
    say(f"Created “{title}”: {sheet_url(id_, site.host)}")
    return id_, [tab["properties"].get("sheetId", 0) for tab in made["sheets"]]


def _closing_words(reply: Reply, ours: Class, site: Site) -> Iterator[str]:
    players = reply.boards - 1
    yield f"“{reply.title}” is set up: {sheet_url(ours.file, site.host)}"
    if players:
        yield f"It has {count_of(players, 'player')} and {reply.boards} boards, counting Play."
    else:
        yield "It has one board, Play. Each name that you add to Players gets a board of its own."
    if ours.teachers_file:
        yield f"The lists are in the teacher's file: {sheet_url(ours.teachers_file, site.host)}"
        yield "Share that file with no child."
        if not ours.is_open:
            named = ", ".join(ours.co_teachers) or "none so far"
            yield f"Only the owner and --teacher addresses ({named}) can edit the Teacher tab."
    yield ""
    yield f"To share “{reply.title}”, press Share in Google Sheets:"
    yield "  1. Under the cog, untick “Editors can change permissions and share”."
    yield "  2. Add the players, or their group, as Editors. A Viewer cannot type a guess."
    yield ""
    if reply.watched:
        yield "Guesses are being answered already."
    else:
        yield "To answer guesses, run: sheets-wordle watch"
    yield "For a new game, tick New game on the Teacher tab, or run: sheets-wordle sync"
