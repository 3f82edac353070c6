"""`remove`: erasing all that is kept about one class, or about those that have stopped."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Annotated

import typer

from sheets_wordle.cli.flags import day
from sheets_wordle.cli.output import say
from sheets_wordle.controller.loop import locks
from sheets_wordle.errors import Problem
from sheets_wordle.interface import targets
from sheets_wordle.interface.overview import has_been_stopped
from sheets_wordle.interface.targets import Site, Target
from sheets_wordle.prose import count_of
from sheets_wordle.sheets.urls import sheet_url
from sheets_wordle.store import classes, files, listings
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store

_PATIENCE = 2  # seconds, since the loop has a stopped file's lock whenever it tries it again


def remove(
    spreadsheet: Annotated[str | None, typer.Argument(help="Its title, URL or ID.")] = None,
    stopped_since: Annotated[
        date | None,
        typer.Option(
            parser=day,
            metavar="DATE",
            help="Instead, every class that has been stopped since this day or an earlier one, as "
            "YYYY-MM-DD. They are listed first.",
        ),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase all that this computer keeps about a class.

    Its results also leave its teacher's file, if that is still served. Its own file is not touched.

    A class stops when its file is unshared or put in the bin. At the year's end, --stopped-since
    removes all of those.

    Example: sheets-wordle remove "Last year's class"
    """
    if spreadsheet is not None and stopped_since is None:
        _remove_one(spreadsheet, yes)
    elif stopped_since is not None and spreadsheet is None:
        _remove_stopped(stopped_since, yes)
    else:
        raise typer.BadParameter(
            "Give either a spreadsheet or --stopped-since DATE.", param_hint="SPREADSHEET"
        )


def _remove_one(spreadsheet: str, yes: bool) -> None:
    target = targets.only(targets.named(targets.known(offline=True), spreadsheet))
    if not yes:
        say(f"This erases every game and record of “{target.class_.title}”.")
        typer.confirm("Go on?", abort=True)
    with _unwatched(target), Store(target.site.folder) as store:
        classes.erase(store, target.class_)
        say(f"Removed “{target.class_.title}”.")
        _tell_of_tabs_left(store, target.site, [target.class_])


def _remove_stopped(since: date, yes: bool) -> None:
    site = targets.main_site()
    if not site.has_store():
        raise Problem(
            f"No class is kept in {site.folder}.", "Run this as the user who runs the game."
        )
    with Store(site.folder) as store:
        found = [each for each in classes.every(store) if has_been_stopped(store, each, since)]
        if not found:
            say(f"No class has been stopped since {since}. `sheets-wordle classes` lists them all.")
            return
        say(f"This erases every game and record of {count_of(len(found), 'class', 'classes')}:")
        say(*(f"  {_describe(store, each)}" for each in found))
        if not yes:
            typer.confirm("Go on?", abort=True)
        removed = []
        for class_ in found:
            with _unwatched(Target(site, class_)), store.transaction():
                # While we waited, its teacher may have shared it again or given it a new file.
                is_as_listed = classes.in_file(store, class_.file) is not None
                is_removed = is_as_listed and has_been_stopped(store, class_, since)
                if is_removed:
                    classes.erase(store, class_)
            if is_removed:
                removed.append(class_)
                say(f"Removed “{class_.title}”.")
            else:
                say(f"Kept “{class_.title}”, which has started again.")
        _tell_of_tabs_left(store, site, removed)


def _tell_of_tabs_left(store: Store, site: Site, removed: list[Class]) -> None:
    """A teacher's file loses a class's tabs in its next pass, but it may never have another."""
    known = files.roles(store)
    for file in dict.fromkeys(each.teachers_file for each in removed if each.teachers_file):
        listing = listings.load(store, file)
        if file not in known or (listing and not listing.is_usable):
            url = sheet_url(file, site.host)
            say(
                "This teacher's file is no longer served, so it still shows the children's names "
                f"and results. Have its owner delete it, or those tabs: {url}"
            )


def _describe(store: Store, class_: Class) -> str:
    listing = listings.load(store, class_.file)
    owner = f", of {listing.owner}" if listing else ""
    stopped = class_.day_of(classes.stopped_since(store, class_) or 0)
    return f"“{class_.title}”{owner}, stopped since {stopped}"


@contextmanager
def _unwatched(target: Target) -> Iterator[None]:
    lock = locks.writer_lock(target.site.folder, target.class_.file)
    if not locks.win(lock, _PATIENCE):
        raise Problem(
            f"“{target.class_.title}” is being watched.",
            "Stop that first, with Ctrl+C. Under `serve`, unsharing or binning the file will do.",
        )
    try:
        yield
    finally:
        lock.release()
