"""`remove`: erasing all that is kept about one spreadsheet."""

from typing import Annotated

import typer

from sheets_wordle.cli.output import say
from sheets_wordle.controller.loop import locks
from sheets_wordle.errors import Problem
from sheets_wordle.interface import targets
from sheets_wordle.store import classes
from sheets_wordle.store.database import Store


def remove(
    spreadsheet: Annotated[str, typer.Argument(help="Its title, URL or ID.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase all that this computer keeps about a spreadsheet. The file itself is not touched.

    Example: sheets-wordle remove "Last year's class"
    """
    target = targets.only(targets.named(targets.known(offline=True), spreadsheet))
    title = target.class_.title
    if not yes:
        say(f"This erases every game and record of “{title}”.")
        typer.confirm("Go on?", abort=True)
    lock = locks.writer_lock(target.site.folder, target.class_.file)
    if not locks.win(lock):
        raise Problem(
            f"“{title}” is being watched.",
            "Stop that first, with Ctrl+C. Under `serve`, unsharing or binning the file will do.",
        )
    try:
        with Store(target.site.folder) as store:
            classes.erase(store, target.class_)
    finally:
        lock.release()
    say(f"Removed “{title}”.")
