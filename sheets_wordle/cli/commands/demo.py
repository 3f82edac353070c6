"""`demo`: the local spreadsheet, set up and watched, in one process."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Annotated, Any

import typer
from tzlocal import get_localzone_name

from sheets_wordle.cli.commands.local import serving
from sheets_wordle.cli.flags import chosen, with_settings
from sheets_wordle.cli.misspelling import spellings
from sheets_wordle.cli.output import complain, open_link, say
from sheets_wordle.cli.robots import contents, enrol, give_a_past, playing
from sheets_wordle.cli.running import until_stopped
from sheets_wordle.controller.commands import Setup, Sync
from sheets_wordle.controller.loop import submitting
from sheets_wordle.controller.loop.discovery import Allowed, Discovery
from sheets_wordle.controller.loop.heartbeat import Heartbeat
from sheets_wordle.controller.loop.served import FilesInStore
from sheets_wordle.controller.reconcile.ownership import NotOurs
from sheets_wordle.controller.services import Services
from sheets_wordle.game.settings import Settings, Value, change
from sheets_wordle.grid.places import a1
from sheets_wordle.interface import session
from sheets_wordle.interface.home import find_home
from sheets_wordle.interface.targets import ADDRESS_FILE, IDLE_FILE, Site
from sheets_wordle.interface.watching import answer_guesses, sole_watch
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.model.sharing import OWNER
from sheets_wordle.local.server import ApiError, LocalServer
from sheets_wordle.store import classes, listings
from sheets_wordle.tables.lists.adding import additions
from sheets_wordle.tabs import kinds

DEMO_ID = "demo"
CLASS_ID = "demo-class"
TEACHERS_ID = "demo-teacher"
BLANK_ID = "demo-blank"
_USUAL_PORT = 8642
_SECONDS_BETWEEN_LISTS = 1  # of the shared files


@with_settings(("mode", "dictation", "written"))
def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="By default, 8642 if free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the URL.")] = False,
    robots: Annotated[
        int,
        typer.Option(
            "--class",
            min=0,
            max=99,
            metavar="N",
            help="A class of simulated players, with its teacher's file.",
        ),
    ] = 0,
    blank: Annotated[
        bool,
        typer.Option("--blank", help="Begin as a teacher does: by sharing a blank spreadsheet."),
    ] = False,
    **settings: Any,
) -> None:
    """Play in a spreadsheet on this computer, with no Google account.

    While it runs, the other commands find it by themselves. It is kept for next time.

    Example: sheets-wordle demo --class 30 --mode spell
    """
    home = find_home()
    changes = chosen(settings)
    if blank and (robots or changes):
        raise typer.BadParameter("A blank spreadsheet has no game yet.", param_hint="--blank")
    for folder in (home.data, home.demo):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    ports = [_USUAL_PORT, 0] if port is None else [port]
    with ExitStack() as stack:
        stack.enter_context(sole_watch(Site(home.demo, None, is_demo=True)))
        server = stack.enter_context(serving(ports, home.demo / "workbook", Conditions()))
        idle = _idle(blank, robots)
        for name, text in (IDLE_FILE, " ".join(idle)), (ADDRESS_FILE, server.address):
            (home.demo / name).write_text(text, "ascii")
            stack.callback((home.demo / name).unlink, missing_ok=True)
        services = stack.enter_context(session.connect(Site(home.demo, server.address, True)))
        if blank:
            id_ = BLANK_ID
            url = server.url(id_)
            words = [f"Open {url}", _prepare_blank(server, services)]
        else:
            id_ = _prepare(server, services, robots, changes)
            url = server.url(id_) + (f"#gid={kinds.CLASS.id}" if robots else "")
            words = [f"Play at {url}", *_about_lists(server, services, id_)]
        if robots:
            stack.enter_context(playing(server, home.demo, id_))

        def announce() -> None:
            say(*words, "Press Ctrl+C to stop.")
            if not no_browser:
                open_link(url)

        with until_stopped(announce) as (printer, stop):
            owner = Allowed(frozenset({OWNER}))
            discovery = Discovery(
                [services], owner, printer.loop_news, seconds=_SECONDS_BETWEEN_LISTS
            )
            heartbeat = Heartbeat(services, "demo", discovery)
            discovery.begin()
            files = _files_to_serve(services, idle, discovery)
            answer_guesses(files, heartbeat, printer, stop, lasting=blank)


def _idle(blank: bool, robots: int) -> list[str]:
    """The ready-made files that belong to another kind of demo than this."""
    if blank:
        return [DEMO_ID, CLASS_ID, TEACHERS_ID]
    return [DEMO_ID] if robots else [CLASS_ID, TEACHERS_ID]


def _prepare_blank(server: LocalServer, services: Services) -> str:
    """The file is made only once. Returns what to do with it."""
    if BLANK_ID not in server.spreadsheet_ids():
        server.create("My spreadsheet", BLANK_ID, _zone(), private=True, shared=False)
    if listings.load(services.store, BLANK_ID):
        return "Your files are as you left them. For another blank one, press New."
    return "Press Share there and add the game. A Start tab appears."


def _files_to_serve(services: Services, idle: list[str], discovery: Discovery) -> FilesInStore:
    """This demo's files, and any that someone makes and shares on the page."""
    continued = (each.file for each in classes.every(services.store) if each.first_file in idle)
    others = {*idle, *continued}
    return FilesInStore(services, lambda each: each not in others, discovery)


def _prepare(
    server: LocalServer, services: Services, robots: int, changes: dict[str, Value]
) -> str:
    id_ = _set_up(server, services, is_class=robots > 0)
    class_ = classes.at(services.store, id_)
    enrol(server, class_.lists_file, class_.roster_tab, robots)
    is_spelling = change(Settings(), changes).spelling
    if is_spelling:
        changes |= _add_spellings(server, class_.lists_file, class_.words_tab)
    if changes:
        submitting.submit(services, id_, Sync(changes), complain)
    if is_spelling:
        give_a_past(services.store, class_)
    return id_


def _about_lists(server: LocalServer, services: Services, id_: str) -> Iterator[str]:
    if hers := classes.at(services.store, id_).teachers_file:
        yield f"The teacher's file, which students cannot open: {server.url(hers)}"
    yield "Add your own words on the Words tab."


def _zone() -> str:
    return get_localzone_name() or "UTC"


def _add_spellings(server: LocalServer, spreadsheet_id: str, tab: int) -> dict[str, str]:
    """Put a week's list in Words, and return the setting that plays it."""
    new = spellings()
    with suppress(ApiError):  # someone has deleted the tab
        title, rows = contents(server, spreadsheet_id, tab)
        for top, left, cells in additions(rows, new.name, new)[0]:
            server.paste(spreadsheet_id, title, a1((top, left)), cells)
        return {"category": new.name}
    return {}


def _set_up(server: LocalServer, services: Services, is_class: bool) -> str:
    """The plain demo is one file, and the class has two of its own."""
    id_ = CLASS_ID if is_class else DEMO_ID
    title = "Demo class" if is_class else "Wordle demo"
    if class_ := classes.ever_in(services.store, id_):
        id_ = class_.file  # it may have gone on in another
    zone = _zone()
    command = Setup(lists_from=TEACHERS_ID if is_class else None)
    if id_ not in server.spreadsheet_ids():
        server.create(title, id_, time_zone=zone)
        command = replace(command, discard=[0])
    if is_class and TEACHERS_ID not in server.spreadsheet_ids():
        server.create("Demo teacher's file", TEACHERS_ID, time_zone=zone, private=True)
    try:
        submitting.submit(services, id_, command, complain)
    except NotOurs:
        # The workbook has outlived its store. Nobody else can be running it.
        submitting.submit(services, id_, replace(command, take_over=True), complain)
    return id_
