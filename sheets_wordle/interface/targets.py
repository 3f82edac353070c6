"""Which store a command works on, and which spreadsheet. The demo has a store of its own."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sheets_wordle.errors import Problem
from sheets_wordle.interface.home import find_home
from sheets_wordle.interface.listener import Listener
from sheets_wordle.sheets.urls import sheet_url, spreadsheet_id
from sheets_wordle.store import classes, pulse
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import FILE_NAME, Store, is_of_an_earlier_release

ADDRESS_FILE = "address"
IDLE_FILE = "idle"  # lists the ready-made demos that the running one does not serve


class NothingSetUp(Problem):
    """This computer has no spreadsheet at all."""


@dataclass(frozen=True)
class Site:
    """A store's folder, and the server that has its spreadsheets: Google's, unless a host is."""

    folder: Path
    host: str | None
    is_demo: bool = False

    def has_store(self) -> bool:
        return (self.folder / FILE_NAME).exists()

    def usual_command(self) -> str:
        """The one that answers guesses here, for a remedy to name."""
        if self.is_demo:
            return "demo"
        with Store(self.folder) as store:
            return pulse.usual_command(store)

    def classes(self) -> list[Class]:
        if not self.has_store():
            return []
        with Store(self.folder) as store:
            found = classes.every(store)
        idle = []
        with suppress(FileNotFoundError):
            idle = (self.folder / IDLE_FILE).read_text("ascii").split()
        return [each for each in found if each.first_file not in idle]

    def is_watched(self) -> bool:
        from sheets_wordle.controller.loop import locks

        return locks.is_held(locks.watch_lock(self.folder))


@dataclass(frozen=True)
class Target:
    site: Site
    class_: Class

    @property
    def url(self) -> str:
        return sheet_url(self.class_.file, self.site.host)


def main_site() -> Site:
    site = Site(find_home().data, os.environ.get("SHEETS_EMULATOR_HOST") or None)
    _refuse_beside_an_earlier_release(site)
    return site


def running_demo() -> Site | None:
    folder = find_home().demo
    try:
        site = Site(folder, (folder / ADDRESS_FILE).read_text("ascii"), is_demo=True)
    except FileNotFoundError:
        return None
    # A demo that was killed leaves its address behind, but not its lock.
    if not site.is_watched():
        return None
    _refuse_beside_an_earlier_release(site)
    return site


def _refuse_beside_an_earlier_release(site: Site) -> None:
    """Opening its store would migrate it, and so end that program in the middle of a lesson.

    A monitor may well run a command between the install and the restart.
    """
    if is_of_an_earlier_release(site.folder) and site.is_watched():
        raise Problem(
            f"An earlier release of sheets-wordle is still running on {site.folder}.",
            "Stop it, copy that folder as a backup, and start this release. Nothing was changed.",
        )


def known(offline: bool = False) -> list[Target]:
    """The most recently used first. `offline` is for commands that only read the store."""
    sites = [main_site(), *filter(None, [running_demo()])]
    found = [Target(site, each) for site in sites for each in site.classes()]
    if not found:
        stopped = Site(find_home().demo, None, is_demo=True)
        found = [Target(stopped, each) for each in stopped.classes()]
        if found and not offline:
            raise Problem("The demo is not running.", "Start it with `sheets-wordle demo`.")
    if not found:
        raise NothingSetUp(
            "No spreadsheet is set up yet.",
            "Run `sheets-wordle setup` for one on Google, or `sheets-wordle demo` to try it here.",
        )
    return sorted(found, key=lambda each: -each.class_.used_at)


def to_change(which: str | None) -> Target:
    """Never a guess: a new game in the wrong class cannot be taken back."""
    return only(named(known(), which))


def to_read(which: str | None, listener: Listener, offline: bool = True) -> Target:
    """Reading harms nothing, so with no name the class that was used last will do."""
    found = named(known(offline), which)
    if which is None and len(found) > 1:
        listener.warning(f"This is “{found[0].class_.title}”. For another, add --spreadsheet.")
        return found[0]
    return only(found)


def file_named(which: str) -> str:
    """The ID in a link, or of the spreadsheet that is set up under this title."""
    if "/" not in which:
        with suppress(NothingSetUp):
            if matches := _titled(known(offline=True), which):
                return only(matches).class_.file
    return spreadsheet_id(which)


def _titled(found: list[Target], title: str) -> list[Target]:
    wanted = title.strip().casefold()
    return [each for each in found if each.class_.title.strip().casefold() == wanted]


def named(found: list[Target], which: str | None) -> list[Target]:
    if which is None:
        return found
    matches = _titled(found, which)
    if not matches:
        id_ = spreadsheet_id(which) if "/" in which else which.strip()
        matches = [each for each in found if each.class_.file == id_]
    if not matches:
        raise _choose_from(found, f"No spreadsheet called “{which}” is set up. There are these:")
    return matches


def only(found: list[Target]) -> Target:
    if len(found) > 1:
        raise _choose_from(found, "There is more than one spreadsheet:")
    return found[0]


def _choose_from(found: list[Target], cause: str) -> Problem:
    choices = (f"{each.class_.title}  {each.class_.file}" for each in found)
    return Problem(cause, "Give --spreadsheet one of those titles or IDs.", choices)
