"""From the configuration and a sign-in to the services that the controller is handed."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sheets_wordle.cli.config import Config, load_config
from sheets_wordle.cli.credentials import account_for, account_serving
from sheets_wordle.cli.home import find_home
from sheets_wordle.cli.output import complain
from sheets_wordle.cli.targets import Site
from sheets_wordle.controller.clock import Clock
from sheets_wordle.controller.commands import Command, Reply
from sheets_wordle.controller.loop import submitting
from sheets_wordle.controller.pacing import Pacer
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.word_indexes import WordIndexes
from sheets_wordle.doctor.checks import check_access
from sheets_wordle.errors import Problem
from sheets_wordle.sheets.account import Account
from sheets_wordle.store.database import Store

_DEMO_QUOTA = 300  # it has none of its own, so it can answer sooner than Google could


@contextmanager
def connect(
    site: Site, credentials: Path | None = None, spreadsheet_id: str | None = None
) -> Iterator[Services]:
    config, account = load_config(find_home().config), None
    if spreadsheet_id and not credentials:
        account = account_serving(site, spreadsheet_id, config)
    account = account or account_for(site, credentials, config)
    with connect_each(site, [account], config) as (services,):
        yield services


@contextmanager
def connect_each(
    site: Site, accounts: Sequence[Account | None], config: Config
) -> Iterator[list[Services]]:
    """They share the store, and each has its own quota."""
    # Here, so that a command's help and the completion of its flags need not wait for gspread.
    from sheets_wordle.sheets.transport import Transport

    quota = _DEMO_QUOTA if site.is_demo else config.requests_per_minute
    word_indexes = WordIndexes(config.block, config.allow, site.folder)
    with Store(site.folder) as store, ExitStack() as transports:

        def services(account: Account | None) -> Services:
            address = (account.email if account else None) or config.email
            return Services(
                store,
                transports.enter_context(closing(Transport(account, site.host, config.timeout))),
                Pacer(store, Clock(), quota, address or "", account.project if account else None),
                address=address,
                computer=config.computer_name,
                word_indexes=word_indexes,
            )

        yield [services(each) for each in accounts]


def run(site: Site, spreadsheet_id: str, command: Command, credentials: Path | None) -> Reply:
    """Have a command carried out, and pass on what the teacher should know."""
    with connect(site, credentials, spreadsheet_id) as services:
        return submit(services, spreadsheet_id, command)


def submit(services: Services, spreadsheet_id: str, command: Command) -> Reply:
    """As `run`, for a command that is already connected."""
    reply = submitting.submit(services, spreadsheet_id, command, complain)
    for notice in reply.notices:
        complain(f"Note: {notice}")
    if reply.set_aside:
        raise Problem(
            f"It is saved, but “{reply.title}” shows only part.",
            "`sheets-wordle watch` keeps trying, and `sheets-wordle doctor` looks for the cause.",
            reply.set_aside,
        )
    return reply


def require_access(services: Services, spreadsheet_id: str) -> None:
    config = find_home().config
    submitting.persist(services, lambda: check_access(services, spreadsheet_id, config), complain)
