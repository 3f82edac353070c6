"""The program: its list of commands, and the one place where a failure is printed."""

import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_command

from sheets_wordle.cli.output import complain, prepare_streams
from sheets_wordle.errors import Problem

NAME = "sheets-wordle"

# Each is a function, or a group of them, of that name in the module of that name in `commands`.
COMMANDS = {
    "demo": "Play on this computer, with no Google account.",
    "setup": "Add the game to a spreadsheet.",
    "sync": "Start a new game on every board.",
    "watch": "Answer guesses until stopped.",
    "serve": "Watch, and take up spreadsheets as they are shared.",
    "status": "Show each board, and who is stuck.",
    "words": "Show the word lists, or add to them.",
    "report": "Show how each player and each word has gone.",
    "terminal": "Play here, with no spreadsheet.",
    "login": "Sign in to Google as yourself.",
    "doctor": "Check everything, and say what to mend.",
    "health": "Tell a monitor whether all is well.",
    "classes": "List the classes, and the files that were refused.",
    "backup": "Save every class in one file.",
    "restore": "Go back to a backup.",
    "addon": "Print an optional menu for Google Sheets.",
    "rename": "Join a player's records under a new name.",
    "forget": "Erase a player's games and board.",
    "remove": "Erase all that is kept about a class.",
    "local": "Serve the local spreadsheet alone.",
}


def load(name: str) -> Any:
    """A command with its flags and its help, ready to be run."""
    found = getattr(import_module(f"sheets_wordle.cli.commands.{name}"), name)
    if isinstance(found, typer.Typer):
        return get_command(found)
    alone = typer.Typer(rich_markup_mode=None, add_completion=False)
    alone.command()(found)
    return get_command(alone)


class _LoadedWhenChosen(TyperGroup):
    """Lists commands by their summaries alone, so that none waits for another's libraries."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _summary, rest = super().resolve_command(ctx, args)
        return name, load(name) if name else None, rest


app = typer.Typer(
    name=NAME,
    cls=_LoadedWhenChosen,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _name, _summary in COMMANDS.items():
    app.command(_name, help=_summary)(lambda: None)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(NAME, version(NAME))
        raise typer.Exit


@app.callback()
def _options(
    debug: Annotated[
        bool, typer.Option("--debug", help="Show a traceback on failure. It may stand anywhere.")
    ] = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Wordle for a whole class, played inside one shared Google Sheet.

    To try it with no Google account: sheets-wordle demo
    """


def main() -> None:
    prepare_streams()
    arguments = [each for each in sys.argv[1:] if each != "--debug"]
    try:
        app(arguments, prog_name=NAME)
    except Exception as error:
        if "--debug" in sys.argv:
            raise
        if not isinstance(error, Problem):
            remedy = "Run it again with --debug, and report what it prints."
            error = Problem(f"Something unexpected went wrong: {error!r}.", remedy)
        complain(*error.lines)
        sys.exit(1)
