"""`rename`: joining two records that are one player's."""

from typing import Annotated

import typer

from sheets_wordle.cli.flags import Credentials, Which
from sheets_wordle.cli.output import Printer, complain, say
from sheets_wordle.controller.commands import Rename
from sheets_wordle.game.lesson import roster
from sheets_wordle.interface import session, targets
from sheets_wordle.prose import count_of
from sheets_wordle.store import lessons
from sheets_wordle.store.database import Store


def rename(
    old: Annotated[str, typer.Argument(help="The name that the games were played under.")],
    new: Annotated[str, typer.Argument(help="The name as the roster has it now.")],
    spreadsheet: Which = None,
    credentials: Credentials = None,
) -> None:
    """Join a player's records under the new name.

    Change the name in the roster first. A corrected spelling, or a new name with the same
    address, is followed without this.

    Example: sheets-wordle rename "Team 3" "The Owls"
    """
    target = targets.to_change(spreadsheet)
    reply = session.run(target, Rename(old, new), credentials, Printer())
    say(f"{new} now has the {count_of(reply.count or 0, 'game')} of {old} in “{reply.title}”.")
    with Store(target.site.folder) as store:
        if not roster.is_listed(lessons.load(store, target.class_.id), new):
            complain(f"Note: “{new}” is not on the roster. Its board is hidden unless you add it.")
