"""`forget`: erasing one player."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.flags import Credentials, Which
from sheets_wordle.cli.output import Printer, complain, say
from sheets_wordle.controller.commands import Forget
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import roster
from sheets_wordle.interface import session, targets
from sheets_wordle.interface.everywhere import Record, erase_in_the_store, find
from sheets_wordle.prose import count_of
from sheets_wordle.store import backups, lessons
from sheets_wordle.store.database import Store


def forget(
    player: Annotated[str, typer.Argument(help="The name, as `status` shows it, or the address.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    everywhere: Annotated[
        bool,
        typer.Option("--everywhere", help="In every class, stopped ones too. Give the address."),
    ] = False,
    spreadsheet: Which = None,
    credentials: Credentials = None,
) -> None:
    """Erase a player's games and board for good.

    Take the name off the roster first, or it gets a new, empty board. On a terminal it asks first.
    If the name fits several records, it lists them and erases nothing.

    Example: sheets-wordle forget "Team 3"
    """
    if everywhere:
        if spreadsheet:
            raise typer.BadParameter("Leave out --spreadsheet.", param_hint="--everywhere")
        _forget_everywhere(player, credentials, asks_first=sys.stdin.isatty() and not yes)
        return
    target = targets.to_change(spreadsheet)
    if sys.stdin.isatty() and not yes:
        with Store(target.site.folder) as store:
            board = roster.find(lessons.load(store, target.class_.id), player)
            games = lessons.count_games(store, target.class_.id)[board.id]
        say(f"This erases {board.label}'s board and {count_of(games, 'game')}, for good.")
        typer.confirm("Go on?", abort=True)
    reply = session.run(target, Forget(player), credentials, Printer())
    say(f"Erased {count_of(reply.count or 0, 'game')} of {player} from “{reply.title}”.")
    say("A name still on the roster has a new, empty board. Google keeps the file's history.")


def _forget_everywhere(player: str, credentials: Path | None, asks_first: bool) -> None:
    records = find(player)
    if asks_first:
        say("This erases, for good:", *(f"  {_describe(each)}" for each in records))
        typer.confirm("Go on?", abort=True)
    # What has kept one class waiting for a minute would keep them all.
    is_reachable = True
    for record in records:
        if is_reachable and not record.is_stopped:
            is_reachable = _erase_in_the_file(record, credentials)
        if record.is_stopped or not is_reachable:
            erase_in_the_store(record)
        say(f"Erased {_describe(record)}.")
    if not is_reachable:
        say("The board will be deleted from the spreadsheet when the program next reaches it.")
    say("A name that is still on a roster gets a new, empty board, so have its row deleted.")
    say("Backups, the files of stopped classes and Google's version history are not changed.")
    for kept in backups.replaced_stores(targets.main_site().folder):
        say(f"Nor is this store, which a restore has kept. Delete it: {kept}")


def _erase_in_the_file(record: Record, credentials: Path | None) -> bool:
    """As `forget` does for one class. Returns False if the spreadsheet cannot be reached."""
    if record.target.site.is_demo and not record.target.site.host:
        return False
    try:
        session.run(record.target, Forget(f"#{record.board.id}"), credentials, Printer())
    except Problem as problem:
        complain(f"Note: “{record.target.class_.title}” was not reached. {problem.cause}")
        return False
    return True


def _describe(record: Record) -> str:
    games = count_of(record.games, "game")
    return f"{games} of {record.board.label} from “{record.target.class_.title}”"
