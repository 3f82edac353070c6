"""`sync`: a new game on every board."""

from typing import Annotated, Any

import typer

from sheets_wordle.cli.commands.watch import keep_watching
from sheets_wordle.cli.flags import Credentials, Which, chosen, with_settings
from sheets_wordle.cli.output import Printer, say
from sheets_wordle.interface import targets
from sheets_wordle.interface.connection import Connection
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

    Settings stay in force for later games, except --word, --dictation and --written. Any open
    test is ended first.

    Example: sheets-wordle sync --category Animals --mode hard
    """
    chosen(settings)  # A value that its setting does not take is wrong usage.
    with Connection(spreadsheet, credentials, Printer()) as game:
        new = game.sync(word=word, **settings)
    if new.ended is None:
        say(f"“{new.title}” already has today's word. For another game now, add --no-daily.")
    else:
        what = "your word" if word else f"{new.category}, on {count_of(new.boards, 'board')}"
        say(f"New game in “{new.title}”: {what}. Ended {count_of(new.ended, 'open game')}.")
    if new.watched:
        return
    if stay:
        keep_watching(None, credentials)
    else:
        command = targets.main_site().usual_command()
        say(f"Nothing is answering guesses yet. Run: sheets-wordle {command}")
