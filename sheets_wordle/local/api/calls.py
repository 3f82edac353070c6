"""A call to the API: as it arrives, and as observers are told of it."""

import json
import logging
import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs

from ..conditions import Fault
from ..errors import ApiError, Unimplemented
from ..model.schema import Json, parse
from ..model.workbook import User
from .faults import Reply, error_reply, html_reply
from .routes import Kind, find_route, read_options
from .service import Service

_LONGEST_URL = 16_384  # Google is reported to fail at about 20,000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Call:
    time: float  # time.time()
    kind: Kind
    method: str
    path: str  # as sent: /v4/spreadsheets/..., percent-encoded
    query: dict[str, list[str]]
    body: Any  # parsed, or None if there was none
    size: int  # of the body, in bytes
    status: int  # 0 for a dropped connection
    spreadsheet_id: str | None
    applied: bool = True  # whether it took effect, whatever its caller was told
    fault: Fault | None = None
    caller: str | None = None  # its address; None if it gave none and there is no `api_user`


class IncomingCall:
    """A call that has arrived. A bad one keeps its refusal until it is performed."""

    def __init__(self, method: str, path: str, query: str, raw: bytes, caller: User) -> None:
        self.caller = caller
        self._method = method
        self._path = path
        self._size = len(raw)
        self._query = parse_qs(query, keep_blank_values=True)
        self._route, named = find_route(method, path)
        self.spreadsheet_id = named.get("id")
        self._body: Any = None
        self._options: Json = {}
        self._refusal: Reply | None = None
        self.kind: Kind = "read" if method == "GET" else "write"
        try:
            if self._route is None:
                raise Unimplemented(f"{method} {path}")
            self.kind = self._route.kind
            body = parse(raw)
            self._body = body if raw else None
            self._options = read_options(self._route, named, self._query, body)
        except ApiError as error:
            self._refusal = error_reply(error)
        if len(path) + len(query) > _LONGEST_URL:
            self._refusal = html_reply(400, "Error 400 (Bad Request)")

    @property
    def requests(self) -> int:
        """How many its batch holds, if it is a batchUpdate."""
        return len(self._options.get("requests") or ())

    def perform(self, service: Service) -> Reply:
        if self._refusal:
            return self._refusal
        assert self._route  # a call with none has been refused
        try:
            reply = service.perform(
                self._route, self.spreadsheet_id or "", self._options, self.caller
            )
        except ApiError as error:
            return error_reply(error)
        except Exception:
            # uvicorn is kept silent, and a bug here must not pass for an injected fault.
            log.exception("The local spreadsheet failed on %s %s", self._method, self._path)
            return error_reply(ApiError("Internal error encountered.", 500))
        if self._method == "DELETE":
            return Reply(204)
        self.spreadsheet_id = self.spreadsheet_id or reply.get("spreadsheetId")
        return Reply(200, json.dumps(reply, separators=(",", ":")).encode())

    def record(self, status: int, applied: bool, fault: Fault | None) -> Call:
        return Call(
            time.time(),
            self.kind,
            self._method,
            self._path,
            self._query,
            self._body,
            self._size,
            status,
            self.spreadsheet_id,
            applied,
            fault,
            self.caller,
        )
