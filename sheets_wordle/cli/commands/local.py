"""`local`: the local spreadsheet alone."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.output import say
from sheets_wordle.errors import Problem
from sheets_wordle.interface.signals import stopping, wait
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.server import LocalServer, WorkbookFileError

# The means of gspread's recordings of Google.
_READ_DELAY = 0.32
_WRITE_DELAY = 0.42


def local(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 for any free one.")],
    delay: Annotated[bool, typer.Option("--delay", help="Answer as slowly as Google.")] = False,
    request_delay: Annotated[
        float,
        typer.Option(min=0, max=1, metavar="SECONDS", help="Added for each request in a batch."),
    ] = 0,
    most_requests: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="A larger batch gets a 503.")
    ] = None,
    quota: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Each caller's reads, and writes, a minute."),
    ] = None,
    project_quota: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="The same, for all callers together.")
    ] = None,
    faults: Annotated[
        float, typer.Option(min=0, max=1, metavar="SHARE", help="The share of calls that fail.")
    ] = 0,
    editor: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Treat callers as this mere editor."),
    ] = None,
    drop_unshared_editors: Annotated[
        bool,
        typer.Option(
            "--drop-unshared-editors",
            help="Leave out of a protection, with no error, anyone the file is not shared with.",
        ),
    ] = False,
) -> None:
    """Serve the local spreadsheet alone: the Sheets API, and a page. Nothing is kept.

    Example: sheets-wordle local --port 8080 --delay --quota 60
    """
    conditions = Conditions(
        _READ_DELAY if delay else 0,
        _WRITE_DELAY if delay else 0,
        quota=quota,
        project_quota=project_quota,
        fault_rate=faults,
        request_delay=request_delay,
        most_requests=most_requests,
        drop_unshared_editors=drop_unshared_editors,
    )
    with stopping() as stop, serving([port], None, conditions, editor) as server:
        say(f"Serving http://{server.address}/ until Ctrl+C.")
        say(f"To use it, set SHEETS_EMULATOR_HOST={server.address}")
        wait(stop)


@contextmanager
def serving(
    ports: Sequence[int], path: Path | None, conditions: Conditions, editor: str | None = None
) -> Iterator[LocalServer]:
    """On the first of the ports that is free."""
    with ExitStack() as stack:
        for port in ports:
            try:
                server = stack.enter_context(LocalServer(port, path, conditions, editor))
                break
            except WorkbookFileError as error:
                raise Problem(str(error)) from error
            except OSError as error:
                if port == ports[-1]:
                    cause = f"Cannot listen on port {port}: {error.strerror}."
                    raise Problem(cause, "Choose another with --port.") from error
        yield server
