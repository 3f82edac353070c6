"""Who we are to Google: which key is used, and remembering it for the next command.

A local server is never sent anything secret. It is told only a service account's address, so that
sharing and protection work there as they would on Google.

Google's libraries are slow to load, so `signin` is imported only where it is used.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from sheets_wordle.errors import Problem
from sheets_wordle.interface.config import Config, current_config
from sheets_wordle.interface.home import find_home
from sheets_wordle.interface.listener import Listener
from sheets_wordle.interface.targets import Site
from sheets_wordle.sheets.account import Account
from sheets_wordle.store import listings
from sheets_wordle.store.database import Store

if TYPE_CHECKING:
    from google.auth.credentials import Credentials

Key: TypeAlias = "str | PathLike[str] | Credentials | None"
"""A key file's path, a program's own credentials, or None for whichever key is found."""

_REMEMBERED = "credentials-path"


def key_file(
    named: str | PathLike[str] | None, config: Config, is_local: bool = False
) -> Path | None:
    """One that is named; else the one last used by `setup` or `login`; else credentials.json."""
    from sheets_wordle.sheets import signin

    flag = Path(named) if named else None
    configured = next(iter(config.credentials), None)
    # Google's variable is often set for other programs, and is no wish to rehearse with that key.
    if flag or configured or not is_local:
        found = signin.find_key(flag, configured, [])
        if found:
            return found
    folders = Path.cwd(), find_home().config.parent
    candidates = [*_remembered(), *(folder / "credentials.json" for folder in folders)]
    # Unlike pathlib's, this raises nothing for a folder that is closed to us.
    return next(filter(os.path.isfile, candidates), None)


def _remembered() -> list[Path]:
    note = find_home().data / _REMEMBERED
    return [Path(note.read_text("utf-8"))] if note.is_file() else []


def remember_key(key: Path) -> None:
    """So that later commands work from any folder, with no flag."""
    folder = find_home().data
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / _REMEMBERED).write_text(str(key.absolute()), "utf-8")


def adopt_key(key: Path, listener: Listener, is_local: bool = False) -> None:
    """Remember a key, and say so if later commands will find another one first."""
    remember_key(key)
    try:
        found = key_file(None, current_config(), is_local)
    except Problem as problem:
        listener.warning(f"Note: other commands will need --credentials. {problem.cause}")
        return
    if found and not found.samefile(key):
        listener.warning(
            f"Note: other commands will use {found} instead. To prevent that, remove "
            "`credentials` from the configuration and unset GOOGLE_APPLICATION_CREDENTIALS."
        )


def adopt_key_of(site: Site, key: Key, listener: Listener) -> None:
    """Adopt the key file that a spreadsheet has been set up with, if there is one."""
    if site.is_demo or not (key is None or isinstance(key, str | PathLike)):
        return
    is_local = site.host is not None
    if file := key_file(key, current_config(), is_local):
        adopt_key(file, listener, is_local)


def account_for(site: Site, key: Key, config: Config, with_drive: bool = False) -> Account | None:
    """None is for a local server that is told no address."""
    if site.is_demo:
        return None
    from sheets_wordle.sheets import signin

    if not (key is None or isinstance(key, str | PathLike)):
        account = signin.from_credentials(key)
        return signin.address_only(account) if site.host else account
    file = key_file(key, config, is_local=site.host is not None)
    if site.host:
        return signin.stand_in(file) if file else None
    return signin.sign_in(file, find_home().token, with_drive=with_drive)


def accounts_for(
    site: Site, flags: Sequence[Path], config: Config, with_drive: bool = True
) -> list[Account | None]:
    """Those that `serve` uses, with leave to list files."""
    from sheets_wordle.sheets import signin

    keys: Sequence[Path | None] = flags
    if not keys:
        keys = [signin.find_key(None, each, []) for each in config.credentials]
    return [account_for(site, key, config, with_drive) for key in keys or [None]]


def account_serving(site: Site, spreadsheet_id: str, config: Config) -> Account | None:
    """Of several configured keys, the one with which `serve` runs that spreadsheet, if any."""
    if len(config.credentials) < 2 or site.is_demo:
        return None
    with Store(site.folder) as store:
        listing = listings.load(store, spreadsheet_id)
    if listing is None:
        return None
    for account in accounts_for(site, [], config, with_drive=False):
        if account and address_of(account, config) == listing.account:
            return account
    return None


def address_of(account: Account | None, config: Config) -> str | None:
    """A person's sign-in does not reveal their address, so the configuration may give it."""
    if account and account.email:
        return account.email
    return config.email
