"""`setup`: its flags, and what it says at the end."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from sheets_wordle.cli import guide
from sheets_wordle.cli.flags import Credentials
from sheets_wordle.cli.output import Printer, say
from sheets_wordle.errors import Problem
from sheets_wordle.interface import setting_up, targets
from sheets_wordle.interface.connection import Connection
from sheets_wordle.interface.setting_up import NewFile
from sheets_wordle.interface.values import SetUp
from sheets_wordle.prose import count_of
from sheets_wordle.tabs import SETTINGS_TAB


def setup(
    spreadsheet: Annotated[
        str | None, typer.Argument(help="Its URL or ID. Leave it out to be guided.")
    ] = None,
    create: Annotated[
        str | None,
        typer.Option(
            metavar="TITLE",
            help="Make the class's file and, without --open, the teacher's. It needs `login`.",
        ),
    ] = None,
    teacher: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="Someone besides the owner who may edit every tab. Give it once for each, or "
            '"none".',
        ),
    ] = None,
    open_to_all: Annotated[
        bool | None,
        typer.Option(
            "--open/--no-open",
            help="Let everyone edit the lists and the settings, as among friends.",
            show_default=False,
        ),
    ] = None,
    lists_from: Annotated[
        str | None,
        typer.Option(
            metavar="SPREADSHEET",
            help="Move Words and Players to this teacher's file, which no child can open. It may "
            'be blank, or serve her other classes. Or "none".',
        ),
    ] = None,
    continues: Annotated[
        str | None,
        typer.Option(
            "--continue",
            metavar="OLD",
            help="Begin a new term: the class of that spreadsheet goes on in this blank one.",
        ),
    ] = None,
    take_over: Annotated[
        bool, typer.Option("--take-over", help="Run it from here, in place of another computer.")
    ] = False,
    credentials: Credentials = None,
) -> None:
    """Add the game's tabs to a spreadsheet, and start a first game.

    With no spreadsheet, it walks through the steps. Whatever is in the file is kept, and running
    it again ends no game.

    Example: sheets-wordle setup https://docs.google.com/spreadsheets/d/ID/edit
    """
    _check_usage(spreadsheet, create, teacher)
    lists = setting_up.teachers_file(lists_from)
    if spreadsheet is None and create is None:
        credentials, files, open_to_all = guide.walk_through(credentials, lists, open_to_all)
        lists = files.teachers
        if isinstance(files.shared, NewFile):
            create = files.shared.title
        else:
            spreadsheet = files.shared
    with Connection(spreadsheet, credentials, Printer()) as game:
        done = game.setup(
            create=create,
            teacher=teacher or None,
            open=open_to_all,
            lists_from=lists,
            continues=continues,
            take_over=take_over,
        )
    say(*_closing_words(done))


def _check_usage(spreadsheet: str | None, create: str | None, teacher: list[str] | None) -> None:
    if spreadsheet is not None and create is not None:
        raise typer.BadParameter("Give a spreadsheet or a title, not both.", param_hint="--create")
    if create is not None and not create.strip():
        raise typer.BadParameter("The title is empty.", param_hint="--create")
    if spreadsheet is None and create is None and not sys.stdin.isatty():
        raise typer.BadParameter(
            "Give its URL or ID, or --create TITLE. The guide needs a terminal.",
            param_hint="SPREADSHEET",
        )
    try:
        setting_up.addresses(teacher)
    except Problem as problem:
        raise typer.BadParameter(problem.cause, param_hint="--teacher") from None


def _closing_words(done: SetUp) -> Iterator[str]:
    players = done.boards - 1
    yield f"“{done.title}” is set up: {done.url}"
    if players:
        yield f"It has {count_of(players, 'player')} and {done.boards} boards, counting Play."
    else:
        yield "It has one board, Play. Each name that you add to Players gets a board of its own."
    if done.teachers_url:
        yield f"The lists are in the teacher's file: {done.teachers_url}"
        yield "Share that file with no child."
        if not done.open:
            named = ", ".join(done.teachers) or "none so far"
            yield f"Only the owner and --teacher addresses ({named}) can edit the Teacher tab."
    yield ""
    yield f"To share “{done.title}”, press Share in Google Sheets:"
    yield "  1. Under the cog, untick “Editors can change permissions and share”."
    yield "  2. Add the players, or their group, as Editors. A Viewer cannot type a guess."
    yield ""
    if done.watched:
        yield "Guesses are being answered already."
    else:
        yield f"To answer guesses, run: sheets-wordle {targets.main_site().usual_command()}"
    tab = SETTINGS_TAB if done.open and not done.teachers_url else "Teacher"
    yield f"For a new game, tick New game on the {tab} tab, or run: sheets-wordle sync"
