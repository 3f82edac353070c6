"""`doctor`: this computer's checks, each spreadsheet's, and the live report."""

import platform
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from sheets_wordle.cli.flags import Credentials, Which
from sheets_wordle.cli.output import say, table
from sheets_wordle.controller.loop import locks
from sheets_wordle.controller.roles.teacher_role.links import obstacle
from sheets_wordle.doctor import checks, drive, probes
from sheets_wordle.doctor.findings import Finding, Verdict, failure
from sheets_wordle.doctor.scratch import Scratch
from sheets_wordle.doctor.timings import Timing, batch_cost
from sheets_wordle.errors import Problem
from sheets_wordle.interface import session, targets
from sheets_wordle.interface.config import Config, current_config, load_config
from sheets_wordle.interface.credentials import account_for, accounts_for, address_of
from sheets_wordle.interface.home import find_home
from sheets_wordle.interface.targets import Site, Target
from sheets_wordle.prose import count_of
from sheets_wordle.sheets.account import Account
from sheets_wordle.sheets.drive import SharedFile
from sheets_wordle.sheets.grants import check_sign_in
from sheets_wordle.store import lessons, listings
from sheets_wordle.store.database import FILE_NAME, Store

_CONFIGURATION = "Configuration"
_SIGN_IN = "Sign-in"
_SPREADSHEET = "Spreadsheet"
_STOPPED = "Stopped"
_MARKS = {Verdict.OK: "✓", Verdict.NOTE: "!", Verdict.FAILED: "✗"}
_PACKAGES = ("sheets-wordle", "gspread", "google-auth")
Report = Callable[[Finding], object]


def doctor(
    live: Annotated[
        bool,
        typer.Option(
            "--live",
            help="Also try, on a hidden scratch tab, what the game assumes about Google Sheets, "
            "and time a class-sized write. The report names no person, file or word.",
        ),
    ] = False,
    spreadsheet: Which = None,
    credentials: Credentials = None,
) -> None:
    """Check the configuration, the sign-in and each spreadsheet, and say what to mend.

    It changes no game. The exit code is 1 if a check fails.

    Example: sheets-wordle doctor --live
    """
    if live:
        failures = _try_live(spreadsheet, credentials)
        remedy = (
            "`sheets-wordle doctor` gives the remedy for a failed check. If a probe failed, "
            "please put the report above in a bug report."
        )
    else:
        failures = _check_all(spreadsheet, credentials)
        remedy = "Each has its remedy above."
    if failures:
        raise Problem(f"{count_of(failures, 'check')} failed.", remedy)


def _check_all(which: str | None, credentials: Path | None) -> int:
    """Returns how many checks failed."""
    found: list[Finding] = []
    report = partial(_report, found)
    for target in _check_computer(which, credentials, report):
        say("", f"“{target.class_.title}”  {target.url}")
        if stopped := _as_stopped(target):
            report(stopped)
            continue
        with session.connect(target.site, credentials, target.class_.file) as services:
            for finding in checks.examine(services, target.class_.file, find_home().config):
                report(finding)
    return len(_failed(found))


def _as_stopped(target: Target) -> Finding | None:
    """A teacher ends a class by taking its file from `serve`, so that is no fault to be mended.

    Such a file is not opened, since it may be in the bin or its owner no longer allowed.
    """
    with Store(target.site.folder) as store:
        listing = listings.load(store, target.class_.file)
    if listing is None or listing.is_usable:
        return None
    why = obstacle(listing) or "Its file is unshared, in the bin, or not an allowed person's."
    remedy = "Its records are kept, and it goes on once `serve` sees the file again."
    return Finding(_STOPPED, Verdict.NOTE, str(why), remedy)


def _try_live(which: str | None, credentials: Path | None) -> int:
    """Returns how many checks and probes failed."""
    found: list[Finding] = []
    report = partial(_report, found)

    def report_verdict(finding: Finding) -> None:
        # A check's own words may name people and files.
        report(Finding(finding.subject, finding.verdict))

    say(", ".join(f"{name} {version(name)}" for name in _PACKAGES))
    say(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}", "")
    if usable := _check_computer(which, credentials, report_verdict):
        target = targets.only(usable)
        with session.connect(target.site, credentials, target.class_.file) as services:
            for finding in checks.examine(services, target.class_.file, find_home().config):
                report_verdict(finding)
        if checks.ACCESS not in _failed(found):
            _probe(target, credentials, report)
    return len(_failed(found))


def _check_computer(which: str | None, credentials: Path | None, report: Report) -> list[Target]:
    """The spreadsheets that can be looked at next."""
    path = find_home().config
    try:
        config = load_config(path)
    except Problem as problem:
        report(failure(_CONFIGURATION, problem))
        return []
    detail = str(path) if path.exists() else f"The defaults, since there is no {path}"
    report(Finding(_CONFIGURATION, Verdict.OK, detail))

    found = []
    absence = None
    try:
        found = targets.named(targets.known(), which)
    except Problem as problem:
        absence = problem
    # The demo is no test of a sign-in, unless it is all that there is.
    is_demo = bool(found) and all(each.site.is_demo for each in found)
    sign_in = _sign_in(found[0].site if is_demo else targets.main_site(), credentials, config)
    report(sign_in)
    if sign_in.verdict is Verdict.OK and not is_demo:
        for finding in _check_drive(targets.main_site(), credentials, config):
            report(finding)
    if absence:
        report(failure(_SPREADSHEET, absence))
    return found if sign_in.verdict is Verdict.OK else []


def _sign_in(site: Site, credentials: Path | None, config: Config) -> Finding:
    try:
        account = account_for(site, credentials, config)
        if site.host or account is None:
            known_as = f", which is told the address {account.email}" if account else ""
            return Finding(_SIGN_IN, Verdict.OK, f"None is needed for {site.host}{known_as}")
        check_sign_in(account, config.timeout)
    except Problem as problem:
        return failure(_SIGN_IN, problem)
    return Finding(_SIGN_IN, Verdict.OK, f"{account.email or 'Your own'}, from {account.source}")


def _check_drive(site: Site, credentials: Path | None, config: Config) -> Iterator[Finding]:
    """Ask Drive for each account's files, as `serve` would."""
    try:
        accounts = accounts_for(site, [credentials] if credentials else [], config)
    except Problem as problem:
        yield drive.not_listed(problem, _uses_serve(site, config))
        return
    for account in accounts:
        try:
            files = _list_files(site, account, config)
            address = _serving_address(account, config)
        except Problem as problem:
            if account and len(accounts) > 1:
                problem = Problem(f"With {account.source}: {problem.cause}", problem.remedy)
            yield drive.not_listed(problem, _uses_serve(site, config))
        else:
            yield drive.listed(address, len(files))


def _list_files(site: Site, account: Account | None, config: Config) -> list[SharedFile]:
    # It is imported here, so that the command's help need not wait for gspread.
    from sheets_wordle.sheets.transport import Transport

    with closing(Transport(account, site.host, config.timeout)) as transport:
        return transport.files()


def _as_drive_lists(target: Target, credentials: Path | None, config: Config) -> SharedFile | None:
    """The spreadsheet in the first listing that has it. A failure to list is already reported."""
    with suppress(Problem):
        for account in accounts_for(target.site, [credentials] if credentials else [], config):
            for file in _list_files(target.site, account, config):
                if file.id == target.class_.file:
                    return file
    return None


def _serving_address(account: Account | None, config: Config) -> str | None:
    address = address_of(account, config)
    if account and not address:
        raise Problem(
            "The sign-in does not reveal its address, which every protected tab must list.",
            f'Add the line email = "ADDRESS" to {find_home().config}.',
        )
    return address


def _uses_serve(site: Site, config: Config) -> bool:
    """Whether the configuration is one for `serve`, or `serve` has taken up a file here."""
    if config.owners or len(config.credentials) > 1:
        return True
    if not (site.folder / FILE_NAME).exists():
        return False
    with Store(site.folder) as store:
        return bool(listings.every(store))


def _probe(target: Target, credentials: Path | None, report: Report) -> None:
    site = target.site
    id_ = target.class_.file
    config = current_config()
    account = account_for(site, credentials, config)
    if account and not site.host:
        say("", f"Probes of Google Sheets, as a {account.kind.value}")
    else:
        say("", "Probes of a local spreadsheet, which prove nothing about Google")
    gap = 0.0
    if not site.is_demo and locks.is_watched(site.folder, id_):
        gap = 120 / config.requests_per_minute  # This leaves half of the quota to the game.
    with session.connect(site, credentials, id_) as services:
        boards = lessons.load(services.store, target.class_.id).active_boards()
        players = {address for board in boards for address in board.player.emails}
        scratch = Scratch(services, id_, gap, players)
        probes.run_all(services, scratch, report)
    for finding in drive.probe(_as_drive_lists(target, credentials, config)):
        report(finding)
    say("", *_describe(scratch.timings))
    say("", "No probe can settle:", *(f"  {each}" for each in probes.UNTRIED))


def _describe(calls: list[Timing]) -> Iterator[str]:
    rows = [["Call", "Requests", "Time", ""]]
    for call in calls:
        outcome = "" if call.succeeded else "error"
        rows.append([call.kind, str(call.requests or ""), f"{call.milliseconds:.0f} ms", outcome])
    yield from (*table(rows), "")
    for kind in ("read", "write"):
        if times := [call.milliseconds for call in calls if call.kind == kind and call.succeeded]:
            figures = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
            yield f"{kind.capitalize()}s: {len(times)}, {figures}"
    if cost := batch_cost(calls):
        largest, each = cost
        yield f"A class-sized write: {largest.requests} requests in {largest.milliseconds:.0f} ms"
        yield f"Each request in a batch adds about {each:.2f} ms"


def _report(found: list[Finding], finding: Finding) -> None:
    found.append(finding)
    say(f"{_MARKS[finding.verdict]} " + ": ".join(filter(None, [finding.subject, finding.detail])))
    for line in filter(None, [*finding.notes, finding.remedy]):
        say(f"    {line}")


def _failed(found: list[Finding]) -> list[str]:
    return [each.subject for each in found if each.verdict is Verdict.FAILED]
