"""Whether the loop needs its operator. The store and the disk tell, with no network."""

import shutil
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from sheets_wordle.controller.roles.teacher_role.links import obstacle
from sheets_wordle.errors import Problem
from sheets_wordle.interface.targets import Site
from sheets_wordle.store import classes, files, listings, pulse
from sheets_wordle.store.database import FILE_NAME, Store
from sheets_wordle.store.pulse import AccountPulse, Pulse, Trouble, TroubleKind

# A step may wait half a minute for the store, and the first list of files for Drive.
STUCK_AFTER = 90
OUT_OF_REACH_AFTER = 600
_MEGABYTE = 1_000_000
_LEAST_FREE = 100 * _MEGABYTE


class Finding(NamedTuple):
    line: str
    is_failure: bool = True  # or else it is only worth knowing


def examine(site: Site, now: float) -> list[Finding]:
    if not site.has_store():
        return [Finding("Not running: nothing is set up for this user, or in this home.")]
    found = list(_of_the_disk(site))
    try:
        with Store(site.folder) as store, store.transaction(writing=False):
            return [*_of_the_loop(store, site.is_watched(), now), *found]
    except Problem as problem:
        return [Finding(str(problem)), *found]


def is_stuck(last: Pulse | None, now: float) -> bool:
    """For a loop that holds its lock. One that has only just started has no pulse of its own."""
    return last is not None and not last.has_stopped and now - last.at > STUCK_AFTER


def _of_the_loop(store: Store, is_locked: bool, now: float) -> Iterator[Finding]:
    last = pulse.load(store)
    if last is None or last.has_stopped or not is_locked:
        yield _not_running(last, pulse.usual_command(store))
        # A sign-in that has failed may be why it stopped, and will stop it again.
        for account in last.accounts if last else ():
            if account.sheets and account.sheets.kind is TroubleKind.SIGNED_OUT:
                yield from _of_an_account(account, now)
        return
    if is_stuck(last, now):
        stuck = f"Stuck: `{last.command}` has done nothing since {_clock_time(last.at)}."
        yield Finding(f"{stuck} Restart it.")
        return
    for account in last.accounts:
        yield from _of_an_account(account, now)
    is_cut_off = any(account.sheets for account in last.accounts)
    yield from _of_the_files(store, pulse.troubles(store), is_cut_off, now)


def _not_running(last: Pulse | None, command: str) -> Finding:
    since = f" It was last alive at {_clock_time(last.at)}." if last else ""
    return Finding(f"Not running.{since} Start `sheets-wordle {command}`.")


def _of_an_account(account: AccountPulse, now: float) -> Iterator[Finding]:
    """Drive is mentioned only if Sheets is well, since one fault usually stops both."""
    trouble = account.sheets or account.drive
    if trouble is None:
        return
    who = f" ({account.address})" if account.address else ""
    if trouble.kind is TroubleKind.SIGNED_OUT:
        yield Finding(f"Signed out{who}: {trouble.text}")
        return
    service = "Google" if account.sheets else "Google Drive"
    line = f"{service} is out of reach since {_clock_time(trouble.since)}{who}: {trouble.text}"
    yield Finding(line, is_failure=_has_lasted(trouble, now))


def _of_the_files(
    store: Store, troubles: Mapping[str, Trouble], is_cut_off: bool, now: float
) -> Iterator[Finding]:
    known = files.every(store)
    listed = listings.every(store)
    for id_, trouble in troubles.items():
        title = listed[id_].title if id_ in listed else known[id_].title
        since = _clock_time(trouble.since)
        if trouble.kind is TroubleKind.STUCK:
            yield Finding(f"Stuck: “{title}” is not answered since {since}. {trouble.text}")
        elif trouble.kind in (TroubleKind.NO_ACCESS, TroubleKind.HALTED):
            # Its owner can mend a file that is unshared, and no class waits in a new one.
            is_ours = (
                trouble.kind is TroubleKind.HALTED and known[id_].role is not files.FileRole.NEW
            )
            yield Finding(f"“{title}” is not served since {since}. {trouble.text}", is_ours)
        elif trouble.kind is TroubleKind.OUT_OF_REACH and not is_cut_off:
            line = f"“{title}” does not answer since {since}. {trouble.text}"
            yield Finding(line, _has_lasted(trouble, now))
    in_use = {file for each in classes.every(store) for file in (each.file, each.teachers_file)}
    for id_, listing in listed.items():
        if id_ in in_use and not listing.is_usable:
            why = obstacle(listing) or "It is unshared, in the bin, or not an allowed person's."
            line = f"“{listing.title}”, of {listing.owner}, is not served. {why}"
            yield Finding(line, is_failure=False)


def _of_the_disk(site: Site) -> Iterator[Finding]:
    free = shutil.disk_usage(site.folder).free
    # An upgrade may have to write the whole store again.
    if free < max(_LEAST_FREE, (site.folder / FILE_NAME).stat().st_size):
        left = f"{free // _MEGABYTE} MB are left for {site.folder}"
        yield Finding(f"The disk is nearly full: {left}. Make room, or guesses will have to wait.")


def _has_lasted(trouble: Trouble, now: float) -> bool:
    return now - trouble.since >= OUT_OF_REACH_AFTER


def _clock_time(moment: float) -> str:
    return datetime.fromtimestamp(moment).strftime("%Y-%m-%d %H:%M")
