"""`backup`: a copy of the store, taken while the program runs."""

from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.output import say
from sheets_wordle.errors import Problem
from sheets_wordle.interface import targets
from sheets_wordle.prose import count_of
from sheets_wordle.store import backups, classes
from sheets_wordle.store.database import Store


def backup(
    file: Annotated[Path, typer.Argument(help="Where to save it. An older backup is replaced.")],
) -> None:
    """Save every class and its records in one file. The program may go on running.

    The file holds children's records, so only its owner can read it. It has no key and no
    configuration, and nothing of the demo.

    Example: sheets-wordle backup wordle.backup
    """
    if file == Path("-"):
        # Otherwise `backup - > FILE` would succeed, and leave only our message in FILE.
        raise typer.BadParameter(
            "A backup cannot be printed. Give a file's name.", param_hint="FILE"
        )
    site = targets.main_site()
    if not site.has_store():
        raise Problem(
            f"There is nothing to back up in {site.folder}.",
            "Run this as the user who runs the game, with the same SHEETS_WORDLE_HOME.",
        )
    with Store(site.folder) as store:
        backups.write(store, file)
        count = len(classes.every(store))
    say(f"Saved {count_of(count, 'class', 'classes')} in {file}.")
