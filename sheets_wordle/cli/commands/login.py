"""`login`: a person's own sign-in."""

from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.browser_sign_in import sign_in_through_browser
from sheets_wordle.cli.output import say
from sheets_wordle.errors import Problem
from sheets_wordle.interface.config import current_config
from sheets_wordle.interface.credentials import key_file
from sheets_wordle.sheets.grants import CLIENTS_URL


def login(
    credentials: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A Desktop app client's JSON file. It is remembered."),
    ] = None,
    browser: Annotated[
        bool, typer.Option("--browser/--no-browser", help="Open the link as well as print it.")
    ] = True,
    drive: Annotated[
        bool, typer.Option("--drive", help="Also allow listing shared files, which `serve` needs.")
    ] = False,
) -> None:
    """Sign in to Google as yourself, where a service account is not allowed.

    The link must be opened on this computer.

    Example: sheets-wordle login --credentials client.json
    """
    client = key_file(credentials, current_config())
    if client is None:
        raise Problem(
            "Signing in needs an OAuth client file, and none was found.",
            f"Create a Desktop app client at {CLIENTS_URL} and pass its JSON file as "
            "`--credentials FILE`. `sheets-wordle setup` walks through the steps.",
        )
    sign_in_through_browser(client, browser, drive)
    if drive:
        say("Next: sheets-wordle serve --allow ADDRESS")
    else:
        say('Next: sheets-wordle setup --create "Class Wordle", or give setup a file\'s link.')
    say("If `watch` or `serve` is running, restart it, so that it uses this sign-in.")
