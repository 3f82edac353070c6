"""A person's sign-in through the browser, for `login` and for the guide of `setup`."""

from pathlib import Path

from sheets_wordle.cli.output import Printer, open_link, say
from sheets_wordle.interface.credentials import adopt_key
from sheets_wordle.interface.home import find_home
from sheets_wordle.sheets.account import Account


def sign_in_through_browser(
    client: Path, browser: bool = True, with_drive: bool = False
) -> Account:
    # Here, so that a command's help need not wait for Google's libraries.
    from sheets_wordle.sheets import signin

    def show(url: str) -> None:
        say("Open this link on this computer, and allow access to your spreadsheets:", "", url, "")
        if browser:
            open_link(url)

    token = find_home().token
    account = signin.login(client, token, show, with_drive=with_drive)
    say(f"Signed in. The sign-in is saved in {token}")
    adopt_key(client, Printer())
    return account
