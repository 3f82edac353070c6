"""Calls to Google's token endpoint, and what its refusals mean.

google-auth builds the requests and keeps the token, but they travel through here. A failure is
raised before the library sees it, so that its own retries and sleeps never run.
"""

import time
from email.utils import mktime_tz, parsedate_tz
from functools import partial
from pathlib import Path
from typing import Any

import requests
from google.auth.transport.requests import Request

from sheets_wordle.errors import Problem
from sheets_wordle.prose import count_of
from sheets_wordle.sheets.account import Account, AccountKind
from sheets_wordle.sheets.failures import PassingFault, SignInFailed, intercepted, is_outage, outage
from sheets_wordle.sheets.wire import Refused, Wire, json_object

KEYS_URL = "https://console.cloud.google.com/iam-admin/serviceaccounts"
CLIENTS_URL = "https://console.cloud.google.com/auth/clients"
AUDIENCE_URL = "https://console.cloud.google.com/auth/audience"

_PASSING_ERRORS = {"internal_failure", "server_error", "temporarily_unavailable"}
_TOLERATED_CLOCK_ERROR = 300  # seconds


class TokenWire(Wire):
    """A wire to the token endpoint. Any reply that it returns has a token."""

    def __init__(self, kind: AccountKind, source: Path | str) -> None:
        super().__init__()
        self._kind = kind
        self._source = source

    def request(self, *args: Any, **options: Any) -> requests.Response:
        try:
            reply = super().request(*args, **options)
        except Refused as refused:
            raise _refusal(refused.reply, self._kind, self._source) from None
        if "access_token" not in (json_object(reply) or {}):
            raise _refusal(reply, self._kind, self._source)
        return reply


def check_sign_in(account: Account, timeout: float) -> None:
    """Raises whatever keeps the account from getting a token."""
    with TokenWire(account.kind, account.source) as wire:
        account.credentials.refresh(partial(Request(wire), timeout=timeout))


def blocked_by_school() -> SignInFailed:
    return SignInFailed(
        "Your organisation's Google settings do not allow this sign-in.",
        "Choose an account of the organisation that owns the Cloud project, or ask its "
        "administrator to trust the OAuth client under Security › API controls.",
    )


def _refusal(reply: requests.Response, kind: AccountKind, source: Path | str) -> Problem:
    body = json_object(reply) or {}
    status = reply.status_code
    code = body.get("error")
    if is_outage(status) or status == 429 or str(code) in _PASSING_ERRORS:
        return outage(status)
    if not isinstance(code, str) or status not in (400, 401, 403):
        return intercepted(status)
    description = str(body.get("error_description", code))
    if kind is AccountKind.PERSON:
        return _person_refused(code, description)
    # A key signs the present time, so a wrong clock is `invalid_grant`, just as a deleted key is.
    # The description may be translated, so the date of the reply is looked at too.
    clock_error = _clock_error(reply)
    if "timeframe" in description or clock_error > _TOLERATED_CLOCK_ERROR:
        return _wrong_clock(clock_error)
    return _key_refused(description, source)


def _wrong_clock(seconds: float) -> PassingFault:
    """A computer with no battery for its clock, such as a Raspberry Pi, starts up this way."""
    cause = "This computer's clock is wrong"
    if seconds > _TOLERATED_CLOCK_ERROR:
        cause += f" by about {_roughly(seconds)}"
    return PassingFault(
        f"{cause}, so Google refuses the sign-in.",
        "A computer that has just started usually corrects its clock within minutes. If this goes "
        "on, have it set the date, the time and the time zone automatically.",
    )


def _roughly(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3600)):
        if seconds >= length:
            return count_of(round(seconds / length), unit)
    return count_of(round(seconds / 60), "minute")


def _key_refused(description: str, source: Path | str) -> SignInFailed:
    return SignInFailed(
        f"Google no longer accepts the key in {source}: the key or its service account has been "
        f"deleted or disabled ({description.rstrip('.')}).",
        f"Create a new JSON key and put it in that file's place: {KEYS_URL}",
    )


def _person_refused(code: str, description: str) -> SignInFailed:
    if code in ("invalid_client", "deleted_client", "disabled_client", "unauthorized_client"):
        return SignInFailed(
            "Google no longer accepts the OAuth client: it has been deleted or disabled, or its "
            "secret has changed.",
            f"Create a Desktop app client at {CLIENTS_URL} and run "
            "`sheets-wordle login --credentials FILE` with its file.",
        )
    if code in ("admin_policy_enforced", "org_internal", "access_not_configured"):
        return blocked_by_school()
    if code == "invalid_grant":
        return SignInFailed(
            "The Google sign-in has expired or been revoked.",
            "Run `sheets-wordle login` again. An app left in Testing is signed out every 7 days; "
            f"to stop that, make it Internal or publish it: {AUDIENCE_URL}",
        )
    return SignInFailed(
        f"Google refused the sign-in: {description}", "Run `sheets-wordle login` again."
    )


def _clock_error(reply: requests.Response) -> float:
    """Seconds between our clock and the server's, or 0 if the reply has no date."""
    date = parsedate_tz(reply.headers.get("Date", ""))
    return abs(time.time() - mktime_tz(date)) if date else 0
