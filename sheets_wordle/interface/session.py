"""From the configuration and a sign-in to the services that the controller is handed."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager

from sheets_wordle.controller.clock import Clock
from sheets_wordle.controller.commands import Command, Reply
from sheets_wordle.controller.list_keeping import word_lists
from sheets_wordle.controller.loop import submitting
from sheets_wordle.controller.pacing import Pacer
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.word_indexes import WordIndexes
from sheets_wordle.doctor.checks import check_access
from sheets_wordle.errors import Problem
from sheets_wordle.interface.config import Config, current_config
from sheets_wordle.interface.credentials import Key, account_for, account_serving, address_of
from sheets_wordle.interface.home import find_home
from sheets_wordle.interface.listener import Listener
from sheets_wordle.interface.targets import Site, Target
from sheets_wordle.sheets.account import Account
from sheets_wordle.store import pulse
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.words.categories import WordBank

_DEMO_QUOTA = 300  # it has none of its own, so it can answer sooner than Google could


@contextmanager
def connect(site: Site, key: Key = None, spreadsheet_id: str | None = None) -> Iterator[Services]:
    """The services of one account. Unless a key is given, it is the spreadsheet's own account."""
    config = current_config()
    account = None
    if spreadsheet_id and key is None:
        account = account_serving(site, spreadsheet_id, config)
    if account is None:
        account = account_for(site, key, config)
    with connect_each(site, [account], config) as (services,):
        yield services


@contextmanager
def connect_each(
    site: Site, accounts: Sequence[Account | None], config: Config
) -> Iterator[list[Services]]:
    """The accounts share the store, and each has its own quota."""
    # Here, so that a command's help and the completion of its flags need not wait for gspread.
    from sheets_wordle.sheets.transport import Transport

    quota = _DEMO_QUOTA if site.is_demo else config.requests_per_minute
    word_indexes = WordIndexes(config.block, config.allow, site.folder)
    with Store(site.folder) as store, ExitStack() as transports:

        def services(account: Account | None) -> Services:
            address = address_of(account, config)
            project = account.project if account else None
            transport = Transport(account, site.host, config.timeout)
            return Services(
                store,
                transports.enter_context(closing(transport)),
                Pacer(store, Clock(), quota, address or "", project),
                address=address,
                computer=config.computer_name,
                word_indexes=word_indexes,
            )

        yield [services(each) for each in accounts]


def run(target: Target, command: Command, key: Key, listener: Listener) -> Reply:
    """Connect, and `submit` one command."""
    with connect(target.site, key, target.class_.file) as services:
        return submit(services, target.class_.file, command, listener)


def submit(services: Services, spreadsheet_id: str, command: Command, listener: Listener) -> Reply:
    """Have a command carried out, and pass on what the teacher should know."""
    reply = submitting.submit(services, spreadsheet_id, command, listener.warning)
    for notice in reply.notices:
        listener.warning(f"Note: {notice}")
    if reply.set_aside:
        raise Problem(
            f"It is saved, but “{reply.title}” shows only part.",
            f"`sheets-wordle {pulse.usual_command(services.store)}` keeps trying, and "
            "`sheets-wordle doctor` looks for the cause.",
            reply.set_aside,
        )
    return reply


def read_words(services: Services, class_: Class, listener: Listener) -> WordBank:
    return submitting.persist(services, lambda: word_lists.read(services, class_), listener.warning)


def require_access(services: Services, spreadsheet_id: str, listener: Listener) -> None:
    """Raise whatever would keep this account from running the spreadsheet."""
    config = find_home().config
    submitting.persist(
        services, lambda: check_access(services, spreadsheet_id, config), listener.warning
    )
