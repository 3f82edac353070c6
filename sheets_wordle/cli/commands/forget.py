"""`forget`: erasing one player."""

import sys
from typing import Annotated

import typer

from sheets_wordle.cli.flags import Credentials, Which
from sheets_wordle.cli.output import Printer, say
from sheets_wordle.controller.commands import Forget
from sheets_wordle.game.lesson import roster
from sheets_wordle.interface import session, targets
from sheets_wordle.prose import count_of
from sheets_wordle.store import lessons
from sheets_wordle.store.database import Store


def forget(
    player: Annotated[str, typer.Argument(help="The name, as `status` shows it, or the address.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    spreadsheet: Which = None,
    credentials: Credentials = None,
) -> None:
    """Erase a player's games and board for good.

    Take the name off Players first, or it gets a new, empty board. On a terminal it asks first.
    If the name fits several records, it lists them and erases nothing.

    Example: sheets-wordle forget "Team 3"
    """
    target = targets.to_change(spreadsheet)
    if sys.stdin.isatty() and not yes:
        with Store(target.site.folder) as store:
            board = roster.find(lessons.load(store, target.class_.id), player)
            games = lessons.count_games(store, target.class_.id)[board.id]
        say(f"This erases {board.label}'s board and {count_of(games, 'game')}, for good.")
        typer.confirm("Go on?", abort=True)
    reply = session.run(target, Forget(player), credentials, Printer())
    say(f"Erased {count_of(reply.count or 0, 'game')} of {player} from “{reply.title}”.")
    say("A name that is still in Players has a new, empty board. Google keeps the file's history.")
