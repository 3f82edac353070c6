"""`restore`: going back to a backup."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.output import say
from sheets_wordle.interface import restoring, targets
from sheets_wordle.interface.config import current_config
from sheets_wordle.interface.restoring import Plan
from sheets_wordle.prose import count_of, some_of
from sheets_wordle.store.classes import Class

_MOST_TITLES = 20


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or a copy of a store or its folder.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Go back to a backup, on this computer or a new one. Stop the program first.

    The backup is checked, and the store that it replaces is kept. When the program next starts,
    it takes every class back. A backup brings back anyone who was erased after it was made.

    Example: sheets-wordle restore wordle.backup
    """

    def confirm(plan: Plan) -> None:
        say(*_describe(plan))
        if not yes:
            typer.confirm("Go on?", abort=True)

    site = targets.main_site()
    kept = restoring.restore(file, site.folder, current_config().computer_name, confirm)
    say(f"Restored. Start `sheets-wordle {site.usual_command()}`, and it takes every class back.")
    if kept:
        say(f"The store that it replaced is {kept}")
        say("That holds children's records too, so delete it once all is well.")


def _describe(plan: Plan) -> Iterator[str]:
    yield f"Going back to the backup: {_listed(plan.restored)}."
    yield "What they have played since is undone, and anyone who was erased since is brought back."
    if plan.newer:
        yield f"Started since the backup, and kept whole: {_listed(plan.newer)}."
    if plan.has_store and not plan.is_store_sound:
        yield "The present store cannot be read, so nothing can be kept from it."
    if not plan.is_store_sound:
        yield (
            "A class that was started after the backup has to begin again. Under `serve` its file "
            "gets a Start tab. Otherwise run `sheets-wordle setup LINK --take-over`."
        )


def _listed(classes: list[Class]) -> str:
    count = count_of(len(classes), "class", "classes")
    titles = [f"“{each.title}”" for each in classes]
    return f"{count} ({some_of(titles, _MOST_TITLES)})" if titles else count
