"""What this computer serves, and what it has refused. It is read from the store alone."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from sheets_wordle.controller.roles.teacher_role.links import obstacle
from sheets_wordle.game.lesson import PLAY
from sheets_wordle.interface.health import is_stuck
from sheets_wordle.interface.targets import Site
from sheets_wordle.sheets.urls import sheet_url
from sheets_wordle.store import classes, files, lessons, listings, pulse
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.store.pulse import TroubleKind


@dataclass(frozen=True)
class ClassSummary:
    """Its fields are the keys of `classes --json`."""

    name: str
    spreadsheet: str | None  # None once the class has stopped, and so has no file to play in
    url: str  # of its latest file
    teacher: str | None
    teachers_file: str | None
    account: str | None
    children: int
    last_activity: datetime
    state: str  # playing, paused, not answered or stopped
    stopped_since: datetime | None
    problem: str | None


@dataclass(frozen=True)
class RefusedFile:
    spreadsheet: str
    owner: str | None
    why: str


def summaries(site: Site) -> list[ClassSummary]:
    """By name."""
    is_watched = site.is_watched()
    found = site.classes()
    with Store(site.folder) as store, store.transaction(writing=False):
        is_running = is_watched and not is_stuck(pulse.load(store), time.time())
        last_moves = lessons.last_moves(store)
        made = [_summary(store, site, each, last_moves, is_running) for each in found]
    return sorted(made, key=lambda each: each.name.casefold())


def _summary(
    store: Store, site: Site, class_: Class, last_moves: dict[str, float], is_running: bool
) -> ClassSummary:
    lesson = lessons.load(store, class_.id)
    listing = listings.load(store, class_.file)
    stopped = classes.stopped_since(store, class_)
    trouble = pulse.troubles(store).get(class_.file) if is_running else None
    if stopped is not None:
        state = "stopped"
    elif trouble or not is_running:
        state = "not answered"
    elif lesson.paused:
        state = "paused"
    else:
        state = "playing"
    last_activity = max(class_.used_at, last_moves.get(class_.id, 0))
    return ClassSummary(
        name=class_.title,
        spreadsheet=class_.file if stopped is None else None,
        url=sheet_url(class_.file, site.host),
        teacher=listing.owner if listing else next(iter(class_.co_teachers), None),
        teachers_file=class_.teachers_file,
        account=(listing.account if listing else _first_account(store)) or None,
        children=sum(board.id != PLAY for board in lesson.active_boards()),
        last_activity=_in_zone(last_activity, class_),
        state=state,
        stopped_since=None if stopped is None else _in_zone(stopped, class_),
        problem=trouble.text if trouble else None,
    )


def _first_account(store: Store) -> str:
    """It serves the files that were set up by a command."""
    last = pulse.load(store)
    return last.accounts[0].address if last and last.accounts else ""


def _in_zone(moment: float, class_: Class) -> datetime:
    return datetime.fromtimestamp(int(moment), class_.zone)


def refused(site: Site) -> list[RefusedFile]:
    with Store(site.folder) as store, store.transaction(writing=False):
        return list(_refused(store))


def _refused(store: Store) -> Iterator[RefusedFile]:
    roles = files.roles(store)
    troubles = pulse.troubles(store)
    for id_, listing in listings.every(store).items():
        trouble = troubles.get(id_)
        if problem := obstacle(listing):
            yield RefusedFile(id_, listing.owner, str(problem))
        elif roles[id_].has_boards:
            continue  # a class's trouble is listed with the class
        elif trouble and trouble.kind in (TroubleKind.NO_ACCESS, TroubleKind.HALTED):
            yield RefusedFile(id_, listing.owner, trouble.text)
    last = pulse.load(store)
    for stranger in last.strangers if last else ():
        yield RefusedFile(stranger.file, stranger.owner or None, stranger.why)


def has_been_stopped(store: Store, class_: Class, since: date) -> bool:
    """Whether it was already stopped on that day, in its own time zone, and still is."""
    stopped = classes.stopped_since(store, class_)
    return stopped is not None and _in_zone(stopped, class_).date() <= since
