"""`watch`: answering guesses in the spreadsheets that are set up."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli import session, targets
from sheets_wordle.cli.flags import Credentials, Which
from sheets_wordle.cli.output import say
from sheets_wordle.cli.running import log, sole_watch, until_stopped
from sheets_wordle.cli.targets import Site
from sheets_wordle.controller.loop.served import FilesInStore
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.controller.services import Services


def watch(
    once: Annotated[
        bool, typer.Option("--once", help="Answer what is waiting, then exit.")
    ] = False,
    spreadsheet: Which = None,
    credentials: Credentials = None,
) -> None:
    """Answer guesses, in every spreadsheet that is set up, until stopped with Ctrl+C.

    Example: sheets-wordle watch
    """
    # A running demo watches its own spreadsheet.
    found = sorted(targets.named(targets.known(), spreadsheet), key=lambda t: t.site.is_demo)
    only = targets.only(found).class_.file if spreadsheet else None
    (_catch_up if once else keep_watching)(found[0].site, only, credentials)


def keep_watching(site: Site, only: str | None, credentials: Path | None) -> None:
    with sole_watch(site), session.connect(site, credentials) as services:
        until_stopped(_roll(services, only), lambda: say("Watching. Press Ctrl+C to stop."))


def _catch_up(site: Site, only: str | None, credentials: Path | None) -> None:
    with (
        sole_watch(site),
        session.connect(site, credentials) as services,
        closing(Watch(_roll(services, only), log, log)) as watch,
    ):
        watch.run_once()
    say("Up to date.")


def _roll(services: Services, only: str | None) -> FilesInStore:
    return FilesInStore(services, lambda spreadsheet_id: only in (None, spreadsheet_id))
