"""Which key a command uses, and remembering it for the next command.

Google's libraries are slow to load, so `signin` is imported only where it is used.
"""

from collections.abc import Sequence
from pathlib import Path

from sheets_wordle.cli.config import Config, load_config
from sheets_wordle.cli.home import find_home
from sheets_wordle.cli.output import complain, open_link, say
from sheets_wordle.cli.targets import Site
from sheets_wordle.errors import Problem
from sheets_wordle.sheets.account import Account
from sheets_wordle.store import listings
from sheets_wordle.store.database import Store

_REMEMBERED = "credentials-path"


def key_file(flag: Path | None, config: Config) -> Path | None:
    """One that is named; else the one last used by `setup` or `login`; else credentials.json."""
    from sheets_wordle.sheets import signin

    home = find_home()
    note = home.data / _REMEMBERED
    remembered = Path(note.read_text("utf-8")) if note.is_file() else None
    return (
        signin.find_key(flag, next(iter(config.credentials), None), [])
        or (remembered if remembered and remembered.is_file() else None)
        or signin.find_key(None, None, [Path.cwd(), home.config.parent])
    )


def remember_key(key: Path) -> None:
    """So that later commands work from any folder, with no flag."""
    folder = find_home().data
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / _REMEMBERED).write_text(str(key.absolute()), "utf-8")


def adopt_key(key: Path) -> None:
    """Remember a key, and say so if later commands will find another one first."""
    remember_key(key)
    try:
        found = key_file(None, load_config(find_home().config))
    except Problem as problem:
        complain(f"Note: other commands will need --credentials. {problem.cause}")
        return
    if found and not found.samefile(key):
        complain(
            f"Note: other commands will use {found} instead. To prevent that, remove "
            "`credentials` from the configuration and unset GOOGLE_APPLICATION_CREDENTIALS."
        )


def account_for(site: Site, flag: Path | None, config: Config) -> Account | None:
    """A local server is sent no credentials."""
    if site.host:
        return None
    from sheets_wordle.sheets import signin

    return signin.sign_in(key_file(flag, config), find_home().token)


def account_serving(site: Site, spreadsheet_id: str, config: Config) -> Account | None:
    """Of several configured keys, the one with which `serve` runs that spreadsheet, if any."""
    if len(config.credentials) < 2 or site.is_demo:
        return None
    with Store(site.folder) as store:
        record = listings.every(store).get(spreadsheet_id)
    if record is None:
        return None
    accounts = filter(None, accounts_for(site, [], config, with_drive=False))
    return next((each for each in accounts if (each.email or config.email) == record.account), None)


def accounts_for(
    site: Site, flags: Sequence[Path], config: Config, with_drive: bool = True
) -> list[Account | None]:
    """Those that `serve` uses, with leave to list files. A local server is sent only addresses."""
    from sheets_wordle.sheets import signin

    keys = [signin.find_key(each, None, []) for each in flags] or [
        signin.find_key(None, each, []) for each in config.credentials
    ]
    if site.host:
        return [signin.stand_in(key) for key in keys if key] or [None]
    token, keys = find_home().token, keys or [key_file(None, config)]
    return [signin.sign_in(key, token, with_drive=with_drive) for key in keys]


def sign_in_through_browser(
    client: Path, browser: bool = True, with_drive: bool = False
) -> Account:
    from sheets_wordle.sheets import signin

    def show(url: str) -> None:
        say("Open this link on this computer, and allow access to your spreadsheets:", "", url, "")
        if browser:
            open_link(url)

    token = find_home().token
    account = signin.login(client, token, show, with_drive=with_drive)
    say(f"Signed in. The sign-in is saved in {token}")
    adopt_key(client)
    return account
