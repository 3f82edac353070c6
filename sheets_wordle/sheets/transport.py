"""The calls that we make to Google, through gspread: JSON in, JSON or a Problem out.

The only module that imports gspread. Each call to Sheets is one request, after one for a token when
that is due. Nothing here sleeps or retries, not even after a 401: the caller decides what to send.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any
from urllib.parse import quote, urlsplit

from google.auth.credentials import AnonymousCredentials
from google.auth.transport.requests import AuthorizedSession, Request
from gspread.http_client import HTTPClient, ParamsType
from gspread.urls import (
    DRIVE_FILES_API_V3_URL,
    SPREADSHEET_URL,
    SPREADSHEETS_API_V4_BASE_URL,
)
from requests import JSONDecodeError, Response

from sheets_wordle.sheets import Json
from sheets_wordle.sheets.account import Account
from sheets_wordle.sheets.drive import LISTING, SharedFile, shared_file
from sheets_wordle.sheets.failures import Attempt, explain, intercepted
from sheets_wordle.sheets.grants import TokenWire
from sheets_wordle.sheets.wire import Refused, Wire, json_object

_LONG_AGO = datetime(2000, 1, 1)


class Transport:
    """`host` is an emulator's `host:port`, reached over plain HTTP and never through a proxy.

    Several threads may use one at once, and a call that hangs holds up no other.
    """

    def __init__(
        self, account: Account | None, host: str | None = None, timeout: float = 20
    ) -> None:
        self._account = account
        self.host = host
        self._session = _Session(account, host)
        self._client = HTTPClient(self._session.credentials, self._session)
        self._client.set_timeout(timeout)

    def get(self, spreadsheet_id: str, fields: str, ranges: Sequence[str] = ()) -> Json:
        """`spreadsheets.get`. The mask alone decides whether cells are included."""
        params: ParamsType = {"fields": fields, "ranges": list(ranges)}
        return self._call(
            lambda: self._client.fetch_sheet_metadata(_in_path(spreadsheet_id), params),
            spreadsheet_id,
            writing=False,
        )

    def values(self, spreadsheet_id: str, filters: Sequence[Json], render: str) -> Json:
        """`values.batchGetByDataFilter`, which gspread lacks. Ranges may come back in any order."""
        url = SPREADSHEET_URL % _in_path(spreadsheet_id) + "/values:batchGetByDataFilter"
        query = {"dataFilters": list(filters), "valueRenderOption": render}
        return self._call(lambda: self._post(url, query), spreadsheet_id, writing=False)

    def update(self, spreadsheet_id: str, requests: Sequence[Json]) -> Json:
        """`spreadsheets.batchUpdate`: in order, and all or nothing."""
        body = {"requests": list(requests)}
        return self._call(
            lambda: self._client.batch_update(_in_path(spreadsheet_id), body),
            spreadsheet_id,
            writing=True,
        )

    def type_in(self, spreadsheet_id: str, cells: str, rows: Sequence[Sequence[str]]) -> Json:
        """`values.update`, parsed as if a person had typed it.

        It is for probes only. It would turn a user's text into formulas.
        """
        params: ParamsType = {"valueInputOption": "USER_ENTERED"}
        body = {"values": rows}
        return self._call(
            lambda: self._client.values_update(_in_path(spreadsheet_id), cells, params, body),
            spreadsheet_id,
            writing=True,
        )

    def create(self, title: str, time_zone: str | None = None) -> Json:
        """`spreadsheets.create`. gspread's own way needs permission to write to Drive."""
        properties = {"title": title}
        if time_zone:
            properties["timeZone"] = time_zone
        body = {"properties": properties}
        return self._call(
            lambda: self._post(SPREADSHEETS_API_V4_BASE_URL, body), None, writing=True
        )

    def files(self) -> list[SharedFile]:
        """Every spreadsheet and .xlsx that the account can see, outside the bin, in no order.

        It takes a request for each page, on Drive's quota. If any page fails then the call does,
        since a part of the list would look as if the rest had been unshared.
        """
        page = self._page_of_files(None)
        entries = list(page.get("files", ()))
        while token := page.get("nextPageToken"):
            page = self._page_of_files(token)
            entries += page.get("files", ())
        # A file can be on two pages if the list changes between them.
        return list({entry["id"]: shared_file(entry) for entry in entries}.values())

    def close(self) -> None:
        self._session.close()

    def _page_of_files(self, token: str | None) -> Json:
        params: ParamsType = {**LISTING, "pageToken": token}
        return self._call(
            lambda: self._client.request("get", DRIVE_FILES_API_V3_URL, params=params).json(),
            None,
            writing=False,
            listing=True,
        )

    def _post(self, url: str, body: Json) -> object:
        return self._client.request("post", url, json=body).json()

    def _call(
        self,
        call: Callable[[], object],
        spreadsheet_id: str | None,
        *,
        writing: bool,
        listing: bool = False,
    ) -> Json:
        try:
            result = call()
        except JSONDecodeError:
            result = None
        except Refused as refused:
            status = refused.reply.status_code
            if status == 401 and self._account:
                # This makes the next call fetch a new token. The token itself is left in place,
                # because another thread may be about to send it.
                self._account.credentials.expiry = _LONG_AGO
            attempt = Attempt(self._account, self.host, spreadsheet_id, writing, listing)
            raise explain(status, json_object(refused.reply), attempt) from None
        if not isinstance(result, dict):
            raise intercepted(200)
        return result


class _Session(AuthorizedSession, Wire):
    """google-auth's session, which fetches and sends the token, on our wire."""

    def __init__(self, account: Account | None, emulator: str | None) -> None:
        self._emulator = emulator
        self._tokens = TokenWire(account.kind, account.source) if account else Wire()
        credentials = account.credentials if account else AnonymousCredentials()
        super().__init__(credentials, auth_request=Request(self._tokens))  # type: ignore[no-untyped-call]

    def request(self, method: str, url: str, **options: Any) -> Response:  # type: ignore[override]
        if self._emulator:
            # gspread's URLs are constants. An emulator serves both Sheets and Drive.
            url = urlsplit(url)._replace(scheme="http", netloc=self._emulator).geturl()
        reply: Response = super().request(method, url, **options)  # type: ignore[no-untyped-call]
        return reply

    def close(self) -> None:
        self._tokens.close()
        super().close()  # type: ignore[no-untyped-call]


def _in_path(spreadsheet_id: str) -> str:
    return quote(spreadsheet_id, safe="")
