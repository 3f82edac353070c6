"""The questions of `setup`. A step that fails says why and is asked again."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import typer

from sheets_wordle.cli.browser_sign_in import sign_in_through_browser
from sheets_wordle.cli.output import Printer, complain, say
from sheets_wordle.errors import Problem
from sheets_wordle.interface import session, targets
from sheets_wordle.interface.config import current_config
from sheets_wordle.interface.credentials import account_for, key_file, remember_key
from sheets_wordle.interface.home import find_home
from sheets_wordle.interface.setting_up import Files, NewFile
from sheets_wordle.sheets import signin
from sheets_wordle.sheets.account import Account, AccountKind
from sheets_wordle.sheets.failures import ENABLE_API_URL, SignInFailed
from sheets_wordle.sheets.grants import AUDIENCE_URL, CLIENTS_URL, KEYS_URL
from sheets_wordle.sheets.urls import spreadsheet_id

Answer = TypeVar("Answer")

_OPENING = """\
This adds the game to a spreadsheet. Press Ctrl+C to stop at any point.
To let teachers start their own classes by sharing a file, see `sheets-wordle serve --help`."""
_PROJECT = f"""
Google needs a Cloud project of your own. Its console opens only with two-step verification turned
on: https://myaccount.google.com/security
  1. Create a project, with any name: https://console.cloud.google.com/projectcreate
     Attach no billing account. Nothing here needs one.
  2. Press Enable here: {ENABLE_API_URL}

There are two ways in. A service account reaches only the files that you share with it, so try that
first. If your school forbids its key, or sharing with it, sign in as yourself.
"""
_SERVICE_ACCOUNT = f"""
  3. Press Create service account, give it a name, and press Done: {KEYS_URL}
  4. Open it and choose Keys › Add key › Create new key › JSON.
  5. Move the downloaded file to a folder where it can stay. It works like a password.
"""
_OWN_SIGN_IN = f"""
  3. Press Get started, and name the app: https://console.cloud.google.com/auth/overview
  4. Make it Internal if you can. Otherwise add yourself under Test users: {AUDIENCE_URL}
  5. Create a client of the type Desktop app: {CLIENTS_URL}
  6. Download its JSON file, and move it to a folder where it can stay.

Google signs an app that is not Internal out every 7 days. Then run `sheets-wordle login` again.
Publish app ends that, but may first ask for a home page, a privacy policy and a domain.
"""


def walk_through(
    credentials: Path | None, lists: str | NewFile | None, is_open: bool | None
) -> tuple[Path | None, Files, bool | None]:
    """The key file, the spreadsheets, and whether everyone may edit the teacher's tabs."""
    say(*_OPENING.split("\n"))
    site = targets.main_site()
    if site.host:
        # A local spreadsheet needs no account, but takes the address of a key that is there.
        key = credentials
        account = account_for(site, key, current_config())
    else:
        key, account = _choose_account(credentials)
    can_create = account is None or account.kind is AccountKind.PERSON
    if lists is None and not is_open:
        say(
            "", "A class gets a second file, for the word lists and the roster, that no child sees."
        )
        is_open = _until_it_works(_ask_if_friends) or is_open
    say("", "The file that the players share:")
    shared = _choose_file(key, account, can_create, "Class Wordle")
    if lists is not None or is_open:
        return key, Files(shared, lists), is_open
    say("", "The teacher's file. It can be blank, or the one that her other classes have:")
    title = shared.title if isinstance(shared, NewFile) else "Wordle"
    teachers = _choose_file(key, account, can_create, f"{title} (teacher only)", other=shared)
    return key, Files(shared, teachers), is_open


def _ask_if_friends() -> bool:
    answer = typer.prompt("Is it for a class, or friends?", default="class").casefold()
    kind = answer.strip().removeprefix("a ")[:1]
    if kind not in ("c", "f"):
        raise Problem("Type class or friends.")
    return bool(kind == "f")


def _choose_account(flag: Path | None) -> tuple[Path | None, Account]:
    home = find_home()
    key = key_file(flag, current_config())
    if key or home.token.exists():
        try:
            account = _open(key)
        except SignInFailed as problem:
            complain(problem.cause)
        else:
            who = account.email or "your own Google sign-in"
            if flag or typer.confirm(f"Use {who}?", default=True):
                return key, account
    say(*_PROJECT.split("\n"))
    is_robot = typer.confirm("Use a service account?", default=True)
    say(*(_SERVICE_ACCOUNT if is_robot else _OWN_SIGN_IN).split("\n"))
    return _until_it_works(_ask_for_key)


def _ask_for_key() -> tuple[Path, Account]:
    key = _path_from(typer.prompt("Drag the file here, or type its path"))
    is_client = signin.is_client_file(key)
    account = sign_in_through_browser(key) if is_client else _open(key)
    # Now, so that someone who stops at the next step is not asked again.
    remember_key(key)
    return key, account


def _open(key: Path | None) -> Account:
    token = find_home().token
    if key and signin.is_client_file(key) and not token.exists():
        return sign_in_through_browser(key)
    return signin.sign_in(key, token)


def _path_from(typed: str) -> Path:
    """A terminal quotes or escapes the path of a file that is dragged into it."""
    text = typed.strip().removeprefix("& ").strip("\"'")
    if os.sep == "/":
        text = re.sub(r"\\(.)", r"\1", text)
    # Unlike pathlib's, this expanduser raises nothing for an unknown ~user.
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111


def _choose_file(
    key: Path | None, account: Account | None, can_create: bool, title: str, other: object = None
) -> str | NewFile:
    if account and not can_create:
        say("Create a spreadsheet at https://sheets.new, or open one that you have.")
        say("Press Share, and add this address as an Editor:", "", f"  {account.email}", "")
    else:
        say("Paste a spreadsheet's link, or just press Enter to have a new one made.")
    last = "" if can_create else None

    def ask() -> str | NewFile:
        nonlocal last
        link = typer.prompt("The spreadsheet's link", default=last, show_default=False).strip()
        if not link and can_create:
            return NewFile(typer.prompt("Its title", default=title).strip() or title)
        if (id_ := spreadsheet_id(link)) == other:
            raise Problem("That is the players' file.", "The teacher's must be another one.")
        last = link
        with session.connect(targets.main_site(), key) as services:
            try:
                session.require_access(services, id_, Printer())
            except Problem as problem:
                again = "Then press Enter to try again, or paste another link."
                raise Problem(problem.cause, f"{problem.remedy} {again}") from problem
        return id_

    return _until_it_works(ask)


def _until_it_works(step: Callable[[], Answer]) -> Answer:
    while True:
        try:
            return step()
        except Problem as problem:
            complain(*problem.lines, "")
