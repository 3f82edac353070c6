"""`serve`: `watch` for a whole school, in which teachers start their own games by sharing."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.output import complain, say
from sheets_wordle.cli.running import until_stopped
from sheets_wordle.controller.loop.discovery import Allowed, Discovery
from sheets_wordle.controller.loop.heartbeat import Heartbeat
from sheets_wordle.controller.loop.served import FilesInStore
from sheets_wordle.errors import Problem
from sheets_wordle.interface import session, targets
from sheets_wordle.interface.config import OWNER, Config, current_config
from sheets_wordle.interface.credentials import accounts_for, address_of
from sheets_wordle.interface.home import find_home
from sheets_wordle.interface.watching import answer_guesses, sole_watch
from sheets_wordle.sheets.account import Account


def serve(
    allow: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help='Someone whose files are served, or "@domain" for everyone in it. Give it once '
            "for each. Those in the configuration's `owners` count too.",
        ),
    ] = None,
    credentials: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="An account's key. Give it once for each account."),
    ] = None,
) -> None:
    """Answer guesses as `watch` does, and take up spreadsheets as they are shared.

    A file of an allowed owner gets a Start tab, and from there on nobody needs a terminal. Other
    people's files are never opened.

    Example: sheets-wordle serve --allow head@school.example --credentials key.json

    Put a domain in quotes, or PowerShell drops it: --allow "@staff.school.example"
    """
    site = targets.main_site()
    config = current_config()
    allowed = _allowed(allow or [], config)
    accounts = accounts_for(site, credentials or [], config)
    _check_addresses(accounts, config)
    addresses = " or ".join(filter(None, (address_of(each, config) for each in accounts)))
    whom = addresses or "the game's address"
    ready = f"Serving. Share a spreadsheet with {whom} as an Editor. Ctrl+C stops it."
    with (
        until_stopped(lambda: say(ready)) as (printer, stop),
        sole_watch(site),
        session.connect_each(site, accounts, config) as services,
    ):
        discovery = Discovery(services, allowed, printer.loop_news)
        heartbeat = Heartbeat(services[0], "serve", discovery)
        discovery.begin()
        files = FilesInStore(services[0], discovery=discovery)
        answer_guesses(files, heartbeat, printer, stop, lasting=True)


def _allowed(flags: Sequence[str], config: Config) -> Allowed:
    for each in flags:
        if not re.match(OWNER, each.strip()):
            raise typer.BadParameter(
                f"{each!r} is neither one address nor an @domain.", param_hint="--allow"
            )
    entries = frozenset(each.strip().lower() for each in (*flags, *config.owners))
    if not entries:
        raise Problem(
            "Nobody is allowed, so no file would be served.",
            f"Give --allow ADDRESS for each teacher, or list `owners` in {find_home().config}.",
        )
    for domain in sorted(each for each in entries if each.startswith("@")):
        complain(
            f"Warning: everyone in {domain} is allowed, and pupils usually are in it. Any of them "
            "can start games of their own, which share the quota."
        )
    return Allowed(entries)


def _check_addresses(accounts: Sequence[Account | None], config: Config) -> None:
    for account in filter(None, accounts):
        if not address_of(account, config):
            raise Problem(
                f"The sign-in in {account.source} does not reveal its address, which every "
                "protected tab must list.",
                f'Add the line email = "ADDRESS" to {find_home().config}.',
            )
    addresses = Counter(address_of(each, config) for each in accounts)
    if twice := [address for address, count in addresses.items() if count > 1]:
        raise Problem(
            f"Two of the keys are for {twice[0] or 'the same account'}, which has one quota.",
            "Give one key for each account. All but one must be service accounts.",
        )
