"""The four ways in which a call fails, and which of them an HTTP reply amounts to.

The kind tells the caller what to do; the words tell a person. Google may translate its error
text, so replies are told apart by status and reason.
"""

import re
from dataclasses import dataclass

from sheets_wordle.errors import Problem
from sheets_wordle.sheets import Json
from sheets_wordle.sheets.account import Account, AccountKind
from sheets_wordle.sheets.urls import sheet_url

ENABLE_API_URL = "https://console.cloud.google.com/apis/library/sheets.googleapis.com"
_ENABLE_DRIVE_URL = "https://console.cloud.google.com/apis/library/drive.googleapis.com"
_QUOTA_WINDOW = 60
# Drive reports a used-up quota with these reasons, and usually with a 403.
_DRIVE_LIMITS = {"userRateLimitExceeded", "rateLimitExceeded", "dailyLimitExceeded"}


class PassingFault(Problem):
    """May cure itself. A write that ends this way may have been applied, or may land later."""

    def __init__(
        self,
        cause: str,
        remedy: str = "",
        *,
        status: int | None = None,
        retry_at: float | None = None,
        overloaded: bool = False,
    ) -> None:
        super().__init__(cause, remedy)
        self.status = status
        self.retry_at = retry_at  # Epoch seconds by Google's clock, which may not be ours.
        self.overloaded = overloaded  # A timeout or a 5xx, so a smaller request may get through.


class Rejected(Problem):
    """The request itself is at fault. Nothing was applied, and sending it again will not help."""

    def __init__(
        self, cause: str, remedy: str = "", *, index: int | None = None, detail: str = ""
    ) -> None:
        super().__init__(cause, remedy)
        self.index = index  # Of the first bad request in a batch.
        self.detail = detail


class NoAccess(Problem):
    """Lasting, and about one spreadsheet: the others may be fine."""


class SignInFailed(Problem):
    """Lasting, and about the account: no spreadsheet can be reached."""


@dataclass(frozen=True)
class Attempt:
    """What was being tried, which decides the remedy."""

    account: Account | None
    host: str | None
    spreadsheet_id: str | None  # None while creating one, or listing them.
    writing: bool
    listing: bool = False  # The call went to Drive, not to Sheets.


def explain(status: int, body: Json | None, attempt: Attempt) -> Problem:
    """What a reply means, when it is anything but a 200."""
    error = _as_object((body or {}).get("error"))
    message = str(error.get("message", ""))
    reasons = _reasons(error)
    if attempt.listing and reasons.keys() & _DRIVE_LIMITS:
        return PassingFault(
            "Google Drive's quota of requests is used up for now.",
            "If this keeps happening, stop other programs that use the same Cloud project.",
            status=status,
        )
    if status == 429 or "RATE_LIMIT_EXCEEDED" in reasons:
        return _over_quota(status, reasons.get("RATE_LIMIT_EXCEEDED", {}))
    if status == 401:
        return PassingFault(
            "Google did not accept the access token.",
            "The next request fetches a new one. If this goes on, run `sheets-wordle doctor`.",
            status=status,
        )
    if is_outage(status):
        return outage(status, message)
    # Google's front end turns away an oversized request with an HTML page.
    if not error and status not in (400, 413, 414):
        return intercepted(status)
    if status == 403:
        return _forbidden(reasons, message, attempt)
    if attempt.listing:
        return Rejected(
            f"Google Drive did not list the shared files: {message or f'HTTP {status}'}",
            "If it happens again, report this message.",
            detail=message,
        )
    if status == 404:
        return _not_found(attempt)
    index = _request_index(message)
    if error.get("status") == "FAILED_PRECONDITION" and index is None and attempt.spreadsheet_id:
        return NoAccess(
            "That file is an Excel workbook (.xlsx) or another upload, not a Google Sheet.",
            "Open it, choose File › Save as Google Sheets, and use the link of the new file.",
        )
    detail = message or f"HTTP {status}"
    return Rejected(
        f"The spreadsheet rejected a request: {detail}",
        "If it happens again, run `sheets-wordle doctor --live` and report what it prints.",
        index=index,
        detail=detail,
    )


def is_outage(status: int) -> bool:
    # 409 and 499 are Google's ABORTED and CANCELLED. 511 is a network's sign-in page.
    return status in (408, 409, 499) or (status >= 500 and status != 511)


def outage(status: int, message: str = "") -> PassingFault:
    said = f": {message.rstrip('.')}" if message else ""
    return PassingFault(
        f"Google could not finish the request (HTTP {status}{said}).",
        "This usually passes within minutes. If not, see https://www.google.com/appsstatus",
        status=status,
        overloaded=status == 408 or status >= 500,
    )


def intercepted(status: int) -> PassingFault:
    return PassingFault(
        f"A web page answered in Google's place (HTTP {status}): probably this network's "
        "sign-in page or its filter.",
        "Open a browser and sign in to the network, or ask IT to allow sheets.googleapis.com, "
        "oauth2.googleapis.com and www.googleapis.com.",
        status=status,
    )


def _over_quota(status: int, metadata: Json) -> PassingFault:
    # There is no Retry-After, but newer bodies say when the minute began.
    start = str(metadata.get("window_start_time", ""))
    return PassingFault(
        "Google's quota of requests for this minute is used up.",
        "It refills within a minute. If this keeps happening, stop other programs that use the "
        "same account, or lower requests_per_minute in the configuration.",
        status=status,
        retry_at=float(start) + _QUOTA_WINDOW if start.isdecimal() else None,
    )


def _forbidden(reasons: dict[str, Json], message: str, attempt: Attempt) -> Problem:
    if reasons.keys() & {"SERVICE_DISABLED", "accessNotConfigured"}:
        api = "Drive" if attempt.listing else "Sheets"
        page = _ENABLE_DRIVE_URL if attempt.listing else ENABLE_API_URL
        link = reasons.get("SERVICE_DISABLED", {}).get("activationUrl", page)
        return SignInFailed(
            f"The Google {api} API is not enabled in this account's Cloud project.",
            f"Press Enable on this page, wait a minute or two, and try again: {link}",
        )
    if reasons.keys() & {"ACCESS_TOKEN_SCOPE_INSUFFICIENT", "insufficientPermissions"}:
        return drive_scope_missing() if attempt.listing else scope_missing()
    if reasons.keys() & {"CONSUMER_INVALID", "CONSUMER_SUSPENDED", "USER_PROJECT_DENIED"}:
        return SignInFailed(
            f"Google refuses this account's Cloud project: {message}",
            "Check that the project still exists and is not suspended: "
            "https://console.cloud.google.com/cloud-resource-manager",
        )
    if attempt.listing:
        return SignInFailed(
            f"Google Drive does not let this account list its files: {message}",
            "Ask the school's administrator to allow Drive, and apps that use it, for the account.",
        )
    if attempt.spreadsheet_id is None:
        return cannot_create(attempt.account)
    return _not_shared(attempt.spreadsheet_id, attempt)


def scope_missing() -> SignInFailed:
    return SignInFailed(
        "The sign-in does not include permission to edit spreadsheets.",
        "Run `sheets-wordle login`, and tick the box about Google Sheets spreadsheets.",
    )


def drive_scope_missing() -> SignInFailed:
    return SignInFailed(
        "The sign-in does not include permission to see which files are shared with it.",
        "Run `sheets-wordle login --drive`, and tick the boxes about both Drive and Sheets.",
    )


def cannot_create(account: Account | None) -> NoAccess:
    by_hand = "Create one at https://sheets.new"
    if account and account.kind is AccountKind.SERVICE_ACCOUNT:
        return NoAccess(
            "A service account cannot own files, so it cannot create a spreadsheet.",
            f"{by_hand} and share it with {account.email} as an Editor.",
        )
    return NoAccess(
        "Google does not let this account create a spreadsheet.",
        f"{by_hand} and give its link to `sheets-wordle setup`.",
    )


def _not_shared(spreadsheet_id: str, attempt: Attempt) -> NoAccess:
    account = attempt.account
    who = account.email if account and account.email else "the signed-in account"
    # The 403 is the same for a stranger and a viewer, but a viewer is refused only a write.
    if attempt.writing:
        cause = f"The spreadsheet is not shared with {who} as an Editor: a Viewer cannot change it."
    else:
        cause = f"The spreadsheet is not shared with {who}."
    if account and account.kind is AccountKind.SERVICE_ACCOUNT:
        otherwise = (
            "If your school forbids sharing with that address, use `sheets-wordle login` instead."
        )
    else:
        otherwise = "Or run `sheets-wordle login` and choose the account that owns it."
    link = sheet_url(spreadsheet_id, attempt.host)
    return NoAccess(cause, f"Open {link} and use Share to add {who} as an Editor. {otherwise}")


def _not_found(attempt: Attempt) -> NoAccess:
    return NoAccess(
        f"There is no spreadsheet with the ID {attempt.spreadsheet_id}.",
        "It may have been deleted. Otherwise, copy its whole link from the browser's address bar.",
    )


def _request_index(message: str) -> int | None:
    # The first mention is Google's own: a later one could be quoted from a cell.
    found = re.search(r"(?:Invalid | at ')requests\[(\d+)\]", message)
    return int(found[1]) if found else None


def _reasons(error: Json) -> dict[str, Json]:
    """Each reason in the error's details, with its metadata. Drive's are under `errors`."""
    reasons = {}
    for entries in (error.get("errors"), error.get("details")):
        if not isinstance(entries, list):
            continue
        for entry in map(_as_object, entries):
            if "reason" in entry:
                reasons[str(entry["reason"])] = _as_object(entry.get("metadata"))
    return reasons


def _as_object(value: object) -> Json:
    # A proxy's JSON need not have Google's shape.
    return value if isinstance(value, dict) else {}
