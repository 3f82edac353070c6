"""From the files on this computer to an Account. Only `login` uses the network.

No message quotes a file's contents, and no library's error is chained where it might.
"""

import json
import os
import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from google.auth.credentials import Credentials, with_scopes_if_required
from google.oauth2 import credentials, service_account

from sheets_wordle.sheets import Json
from sheets_wordle.sheets.account import Account, AccountKind, scopes
from sheets_wordle.sheets.consent import ask_consent
from sheets_wordle.sheets.failures import SignInFailed
from sheets_wordle.sheets.grants import CLIENTS_URL, KEYS_URL

_KEY_VARIABLE = "GOOGLE_APPLICATION_CREDENTIALS"
_GOOGLE_TOKEN_URI = "https://oauth2.googleapis.com/token"
_EXAMPLE_KEY_MARK = "REPLACE_WITH"
_GET_A_KEY = (
    f"Download a service account's JSON key from {KEYS_URL} or a Desktop app client's JSON file "
    f"from {CLIENTS_URL} and pass it as `--credentials FILE`."
)
_LOG_IN_AGAIN = "Run `sheets-wordle login` to sign in again."


def find_key(flag: Path | None, configured: Path | None, folders: Sequence[Path]) -> Path | None:
    """The first file that is named, or else the first `credentials.json` in the folders."""
    named = {
        "--credentials": flag,
        "the configuration": configured,
        _KEY_VARIABLE: os.environ.get(_KEY_VARIABLE),
    }
    for origin, name in named.items():
        if not name:
            continue
        # os.path, unlike pathlib, raises nothing for an unknown ~user or a closed folder.
        path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111
        if not os.path.isfile(path):  # noqa: PTH113
            raise SignInFailed(
                f"The key file {path}, named by {origin}, is not there.",
                "Put it back, or give its present place as `--credentials FILE`.",
            )
        return path
    candidates = (folder.absolute() / "credentials.json" for folder in folders)
    return next(filter(os.path.isfile, candidates), None)


def is_client_file(key: Path) -> bool:
    """Whether the file is for `login`, as opposed to being an account by itself."""
    return "installed" in _read_json(key, _GET_A_KEY)


def sign_in(key: Path | None, token: Path, *, with_drive: bool = False) -> Account:
    """The account that `key` stands for; with an OAuth client file or no key, the saved sign-in.

    So a service-account key wins over a saved sign-in. The other way round, one forgotten `login`
    would silently override every key that anyone names afterwards.

    `with_drive` lets a service account list its files. A person allows that at `login`.
    """
    if key is not None:
        info = _read_json(key, _GET_A_KEY)
        if info.get("type") == "service_account":
            return _service_account(info, key, with_drive)
        if info.get("type") == "authorized_user" or "refresh_token" in info:
            return _person(info, key)
        # Only an OAuth client file leads on to the saved sign-in. Anything else raises here.
        _desktop_client(info, key)
    if token.exists():
        return _person(_read_json(token, _LOG_IN_AGAIN), token)
    if key is not None:
        raise SignInFailed(
            f"{key} is an OAuth client file, and nobody has signed in with it yet.",
            f'Run `sheets-wordle login --credentials "{key}"`.',
        )
    raise SignInFailed(
        "There is no Google key and no saved sign-in on this computer.",
        f"{_GET_A_KEY} With a client file, run `sheets-wordle login` first. "
        "`sheets-wordle setup` walks through the steps, and `sheets-wordle demo` needs no account.",
    )


def from_credentials(given: Credentials) -> Account:
    """The account of credentials that a program has made for itself."""
    if not isinstance(given, Credentials):
        raise TypeError(
            f"`credentials` must be a path or google-auth credentials, not {type(given).__name__}."
        )
    scoped = with_scopes_if_required(given, scopes(with_drive=False))
    # Compute Engine's credentials say "default" until they are first used.
    address = getattr(given, "service_account_email", None) or ""
    return Account(
        scoped,
        address if "@" in address else None,
        AccountKind.SERVICE_ACCOUNT if address else AccountKind.PERSON,
        "the credentials given to `connect`",
        getattr(given, "project_id", None),
    )


def address_only(account: Account) -> Account | None:
    """As `stand_in`, for an account that is already open."""
    if account.email is None:
        return None
    return replace(account, credentials=_AddressAsToken(account.email))


def stand_in(key: Path) -> Account | None:
    """A service account as an emulator is to know it: by its address, with nothing secret.

    Any other file gives None, since only a service account's names an address.
    """
    info = _read_json(key, _GET_A_KEY)
    if info.get("type") != "service_account":
        return None
    _require_fields(info, ("client_email",), key, _GET_A_KEY)
    address = info["client_email"]
    return Account(
        _AddressAsToken(address), address, AccountKind.SERVICE_ACCOUNT, key, _project(info)
    )


class _AddressAsToken(Credentials):
    """Sends an address where the token would go."""

    def __init__(self, address: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.token = address

    def refresh(self, request: object) -> None:
        self.expiry = None


def login(
    client_file: Path,
    token: Path,
    open_url: Callable[[str], object],
    patience: float = 600,
    *,
    with_drive: bool = False,
) -> Account:
    """Sign a person in through their browser, waiting `patience` seconds, and save the result."""
    info = _read_json(client_file, _GET_A_KEY)
    if info.get("type") == "service_account":
        # A damaged key raises here, which is more useful than the advice below.
        _service_account(info, client_file, with_drive)
        raise SignInFailed(
            f"{client_file} is a service-account key, which needs no login.",
            "Run `sheets-wordle setup` to use it. To sign in as yourself, pass a Desktop app "
            f"client's JSON file from {CLIENTS_URL} as `--credentials FILE`.",
        )
    client = _desktop_client(info, client_file)
    saved = {
        "type": "authorized_user",
        "client_id": client["client_id"],
        "client_secret": client["client_secret"],
        "token_uri": client["token_uri"],
        "project_id": _project(client),
        "refresh_token": ask_consent(client, client_file, scopes(with_drive), open_url, patience),
    }
    _save_privately(saved, token)
    return _person(saved, token)


def _service_account(info: Json, path: Path, with_drive: bool) -> Account:
    if _EXAMPLE_KEY_MARK in str(info.get("private_key")):
        raise SignInFailed(f"{path} is the example key, which only shows the shape.", _GET_A_KEY)
    _require_fields(info, ("client_email", "private_key", "token_uri"), path, _GET_A_KEY)
    try:
        signer = service_account.Credentials.from_service_account_info(
            info, scopes=scopes(with_drive)
        )
    except ValueError:
        raise SignInFailed(f"The private key in {path} is damaged.", _GET_A_KEY) from None
    return Account(signer, info["client_email"], AccountKind.SERVICE_ACCOUNT, path, _project(info))


def _person(info: Json, path: Path) -> Account:
    info = {"token_uri": _GOOGLE_TOKEN_URI} | info
    fields = ("client_id", "client_secret", "refresh_token", "token_uri")
    _require_fields(info, fields, path, _LOG_IN_AGAIN)
    # The constructor, because `from_authorized_user_info` discards the file's token_uri.
    grant = credentials.Credentials(None, **{name: info[name] for name in fields})
    return Account(grant, None, AccountKind.PERSON, path, _project(info))


def _project(info: Json) -> str | None:
    return str(info.get("project_id") or "") or None


def _desktop_client(info: Json, path: Path) -> Json:
    if "web" in info:
        raise SignInFailed(
            f"{path} is the file of a Web application client, which cannot sign in from here.",
            f"Create a client of the type Desktop app, and download its file: {CLIENTS_URL}",
        )
    client = info.get("installed")
    if not isinstance(client, dict):
        raise SignInFailed(
            f"{path} is neither a service-account key nor an OAuth client file.", _GET_A_KEY
        )
    _require_fields(
        client, ("client_id", "client_secret", "auth_uri", "token_uri"), path, _GET_A_KEY
    )
    return client


def _require_fields(info: Json, fields: Sequence[str], path: Path, remedy: str) -> None:
    if bad := [name for name in fields if not _is_usable(name, info.get(name))]:
        raise SignInFailed(f"{path} is damaged: it has no usable {', '.join(bad)}.", remedy)


def _is_usable(name: str, value: object) -> bool:
    # Secrets go to the token_uri, so it is encrypted unless it is on this computer.
    shapes = {
        "token_uri": r"https://\w|http://127\.0\.0\.1:\d+/",
        "auth_uri": r"https://\w",
        "client_email": r"[!-~]+@[!-~]+\Z",
    }
    return isinstance(value, str) and re.match(shapes.get(name, r"\s*\S"), value) is not None


def _read_json(path: Path, remedy: str) -> Json:
    try:
        info = json.loads(path.read_bytes())
    except OSError as error:
        raise SignInFailed(
            f"Cannot read {path}: {error.strerror}.",
            "Check that the file is there, and that this user may read it.",
        ) from None
    except ValueError:
        info = None
    if not isinstance(info, dict):
        raise SignInFailed(f"{path} is not a JSON file from Google, or is incomplete.", remedy)
    return info


def _save_privately(info: Json, path: Path) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # mkstemp's file is its owner's alone from the start, and the rename is all or nothing.
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=path.name)
        try:
            with os.fdopen(handle, "w", encoding="utf-8") as draft:
                json.dump(info, draft, indent=2)
                draft.flush()
                os.fsync(handle)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise SignInFailed(
            f"Cannot save the sign-in to {path}: {error.strerror}.",
            "Make room or allow writing there, then run `sheets-wordle login` again.",
        ) from None
