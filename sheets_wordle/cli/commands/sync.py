"""`sync`: a new game on every board."""

from typing import Annotated, Any

import typer

from sheets_wordle.cli import session, targets
from sheets_wordle.cli.commands.watch import keep_watching
from sheets_wordle.cli.flags import Credentials, Which, chosen, with_settings
from sheets_wordle.cli.output import say
from sheets_wordle.controller.commands import Sync
from sheets_wordle.prose import count_of


@with_settings()
def sync(
    word: Annotated[
        str | None, typer.Option(metavar="WORD", help="One answer for all players, this once.")
    ] = None,
    stay: Annotated[bool, typer.Option("--watch", help="Stay, to answer guesses.")] = False,
    spreadsheet: Which = None,
    credentials: Credentials = None,
    **settings: Any,
) -> None:
    """Read Words and Players, and start a new game on every board.

    Settings stay in force for later games, except --word.

    Example: sheets-wordle sync --category Animals --mode hard
    """
    command = Sync(chosen(settings), word)
    target = targets.to_change(spreadsheet)
    reply = session.run(target.site, target.class_.file, command, credentials)
    if reply.count is None:
        say(f"“{reply.title}” already has today's word. For another game now, add --no-daily.")
    else:
        what = f"{reply.category}, on {count_of(reply.boards, 'board')}"
        ended = count_of(reply.count, "open game")
        say(f"New game in “{reply.title}”: {what if word is None else 'your word'}. Ended {ended}.")
    if stay and not reply.watched:
        keep_watching(target.site, None, credentials)
    elif not reply.watched:
        say("Nothing is answering guesses yet. Run: sheets-wordle watch")
