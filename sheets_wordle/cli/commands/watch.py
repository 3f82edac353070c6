"""`watch`: answering guesses in the spreadsheets that are set up."""

from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.flags import Credentials, Which
from sheets_wordle.cli.output import Printer, say
from sheets_wordle.cli.running import until_stopped
from sheets_wordle.interface.connection import Connection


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
    if once:
        with Connection(spreadsheet, credentials, Printer()) as game:
            game.watch(once=True)
        say("Up to date.")
    else:
        keep_watching(spreadsheet, credentials)


def keep_watching(spreadsheet: str | None, credentials: Path | None) -> None:
    with (
        until_stopped(lambda: say("Watching. Press Ctrl+C to stop.")) as (printer, stop),
        Connection(spreadsheet, credentials, printer) as game,
    ):
        game.watch(stop=stop)
