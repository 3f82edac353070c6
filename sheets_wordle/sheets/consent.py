"""The browser's part of `login`: Google's consent page, and its redirect back to this computer.

The library's `run_local_server` is not used. It takes the first request on its port for the
answer, thanks a person who has refused, and logs the tokens at debug level.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from queue import Empty, Queue
from secrets import token_urlsafe
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, urlsplit

from google_auth_oauthlib.flow import Flow  # type: ignore[import-untyped]

from sheets_wordle.sheets import Json
from sheets_wordle.sheets.account import DRIVE_SCOPE, SCOPE, AccountKind
from sheets_wordle.sheets.failures import SignInFailed, drive_scope_missing, scope_missing
from sheets_wordle.sheets.grants import AUDIENCE_URL, TokenWire, blocked_by_school

_Answer = dict[str, str]
_EXCHANGE_TIMEOUT = 20
_TEST_USERS = f"add your address under Test users: {AUDIENCE_URL}"


def ask_consent(
    client: Json,
    source: Path,
    scopes: list[str],
    open_url: Callable[[str], object],
    patience: float,
) -> str:
    """Send the person to Google's consent page, and return the refresh token that they grant."""
    state = token_urlsafe()
    answers: Queue[_Answer] = Queue()
    with _listening(state, answers) as redirect_uri:
        # Before 1.3, the library makes no PKCE verifier unless it is told to.
        flow = Flow.from_client_config(
            {"installed": client},
            scopes,
            redirect_uri=redirect_uri,
            autogenerate_code_verifier=True,
        )
        # Without "consent", a second sign-in gets no refresh token. Teachers have several accounts.
        url, _ = flow.authorization_url(state=state, prompt="select_account consent")
        open_url(url)
        answer = _wait_for_answer(answers, patience)
    if "code" not in answer:
        raise _denied(answer.get("error", "no reason given"))
    form = {
        "grant_type": "authorization_code",
        "code": answer["code"],
        "code_verifier": flow.code_verifier,
        "redirect_uri": redirect_uri,
        "client_id": client["client_id"],
        "client_secret": client["client_secret"],
    }
    with TokenWire(AccountKind.PERSON, source) as wire:
        reply = wire.post(client["token_uri"], form, timeout=_EXCHANGE_TIMEOUT)
    return _refresh_token(reply.json(), scopes)


@contextmanager
def _listening(state: str, answers: Queue[_Answer]) -> Iterator[str]:
    class Redirect(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            answer = dict(parse_qsl(urlsplit(self.path).query))
            if answer.get("state") != state:
                self.send_error(404, explain="This is not the sign-in that is being waited for")
                return
            outcome = "Google has answered." if "code" in answer else "You are not signed in."
            answers.put(answer)
            self.send_response(200)
            self.send_header("Content-Type", "text/plain; charset=utf-8")
            self.end_headers()
            self.wfile.write(f"{outcome} Close this tab and go back to the terminal.".encode())

        def handle(self) -> None:
            # A browser that hangs up would otherwise put a traceback on the terminal.
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, format: str, *args: object) -> None:
            """Stay silent: the request line holds the authorisation code."""

    # Each connection gets a thread, because browsers open spare ones and send nothing on them.
    with ThreadingTCPServer(("127.0.0.1", 0), Redirect) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/"
        finally:
            server.shutdown()


def _wait_for_answer(answers: Queue[_Answer], patience: float) -> _Answer:
    deadline = time.monotonic() + patience
    # The wait is made in short spells, because Ctrl+C does not interrupt a wait on Windows.
    while time.monotonic() < deadline:
        with suppress(Empty):
            return answers.get(timeout=0.1)
    raise SignInFailed(
        "The sign-in was not finished in the browser in time.",
        "Run `sheets-wordle login` again, and open its link on this same computer. "
        f"If Google said “Access blocked”, {_TEST_USERS}",
    )


def _denied(error: str) -> SignInFailed:
    if error in ("admin_policy_enforced", "org_internal"):
        return blocked_by_school()
    return SignInFailed(
        f"The sign-in was cancelled or refused in the browser ({error}).",
        "Run `sheets-wordle login` again and allow access. "
        f"If Google offered no way to continue, {_TEST_USERS}",
    )


def _refresh_token(tokens: Json, asked: list[str]) -> str:
    # OAuth lets a reply leave the scope out when all of it was granted.
    granted = tokens["scope"].split() if "scope" in tokens else asked
    withheld = set(asked) - set(granted)
    if DRIVE_SCOPE in withheld:
        raise drive_scope_missing()
    if SCOPE in withheld:
        raise scope_missing()
    if not tokens.get("refresh_token"):
        raise SignInFailed(
            "Google granted access for one hour only.",
            "Remove the app at https://myaccount.google.com/connections and run "
            "`sheets-wordle login` again.",
        )
    return str(tokens["refresh_token"])
