"""Decides which calls fail, by quota, by script or by chance, and what their callers are told."""

import json
import random
import threading
import time
from collections import defaultdict, deque
from typing import Literal, NamedTuple, get_args

from ..conditions import Conditions, Fault
from ..errors import ApiError, DriveError
from ..model.workbook import User
from .routes import DRIVE_KINDS, Kind

Target = Literal["read", "write", "list", "share", "any"]

_MINUTE = 60.0
_ERROR_INFO = "type.googleapis.com/google.rpc.ErrorInfo"


class Reply(NamedTuple):
    status: int  # 0 for a dropped connection
    body: bytes = b""
    media_type: str = "application/json; charset=UTF-8"


class _Scripted(NamedTuple):
    fault: Fault
    on: Target
    spreadsheet_id: str | None  # None for any


class _Quota(NamedTuple):
    per: Literal["User", "Project"]
    most: int | None
    recent: deque[float]  # when the calls that count against it came

    @property
    def is_used_up(self) -> bool:
        return self.most is not None and len(self.recent) >= self.most


def error_reply(error: ApiError) -> Reply:
    return Reply(error.code, json.dumps(error.reply()).encode())


def html_reply(status: int, title: str) -> Reply:
    page = f"<!DOCTYPE html><html lang=en><title>{title}</title><p>{title}</p></html>"
    return Reply(status, page.encode(), "text/html; charset=UTF-8")


class Faults:
    def __init__(self, conditions: Conditions) -> None:
        self._lock = threading.Lock()
        self._scripted: list[_Scripted] = []
        self._by_caller: dict[tuple[Kind, User], deque[float]] = defaultdict(deque)
        self._by_project: dict[Kind, deque[float]] = defaultdict(deque)
        self.set_conditions(conditions)

    def set_conditions(self, conditions: Conditions) -> None:
        with self._lock:
            self.conditions = conditions
            self._chance = random.Random(conditions.seed)

    def inject(self, fault: Fault, on: Target, times: int, spreadsheet_id: str | None) -> None:
        if on not in get_args(Target):
            raise ValueError(f"on must be one of {get_args(Target)}, not {on!r}")
        with self._lock:
            self._scripted += [_Scripted(fault, on, spreadsheet_id)] * times

    def clear(self) -> None:
        with self._lock:
            self._scripted.clear()

    def choose(
        self,
        kind: Kind,
        now: float,
        spreadsheet_id: str | None = None,
        requests: int = 0,
        caller: User = None,
    ) -> tuple[Fault | None, bool]:
        """The fault that meets a call arriving now, and whether the call is applied on time."""
        with self._lock:
            if not self._admit(kind, caller, now):
                return Fault.TOO_MANY, False
            if self.conditions.is_too_large(requests):
                return Fault.UNAVAILABLE, False
            fault = self._pick(kind, spreadsheet_id)
            if fault is Fault.DROP:
                return fault, self._chance.random() < 0.5
            return fault, fault in (None, Fault.STALL, Fault.UNAVAILABLE_AFTER)

    def _quotas(self, kind: Kind, caller: User) -> list[_Quota]:
        if kind in DRIVE_KINDS:  # Drive counts all of its calls together.
            return [_Quota("User", self.conditions.drive_quota, self._by_caller["list", caller])]
        return [
            _Quota("User", self.conditions.quota, self._by_caller[kind, caller]),
            _Quota("Project", self.conditions.project_quota, self._by_project[kind]),
        ]

    def _admit(self, kind: Kind, caller: User, now: float) -> bool:
        quotas = [quota for quota in self._quotas(kind, caller) if quota.most is not None]
        for quota in quotas:
            while quota.recent and quota.recent[0] <= now - _MINUTE:
                quota.recent.popleft()
        if any(quota.is_used_up for quota in quotas):
            return False
        for quota in quotas:
            quota.recent.append(now)
        return True

    def _pick(self, kind: Kind, spreadsheet_id: str | None) -> Fault | None:
        for index, each in enumerate(self._scripted):
            if each.on in (kind, "any") and each.spreadsheet_id in (spreadsheet_id, None):
                return self._scripted.pop(index).fault
        if self._chance.random() < self.conditions.fault_rate:
            return self._chance.choice(list(Fault))
        return None

    def reply(self, fault: Fault | None, kind: Kind, caller: User) -> Reply | None:
        """What the caller gets in place of the true reply, if anything."""
        match fault:
            case Fault.TOO_MANY:
                return error_reply(self._over_quota(kind, caller))
            case Fault.SERVER_ERROR:
                return error_reply(ApiError("Internal error encountered.", 500))
            case Fault.UNAVAILABLE | Fault.UNAVAILABLE_AFTER:
                return error_reply(ApiError("The service is currently unavailable.", 503))
            case Fault.LATE:
                return error_reply(ApiError("Deadline expired before the call completed.", 504))
            case Fault.EXPIRED_TOKEN:
                details = [{"@type": _ERROR_INFO, "reason": "ACCESS_TOKEN_EXPIRED"}]
                message = "Request had invalid authentication credentials."
                return error_reply(ApiError(message, 401, details))
            case Fault.HTML:
                return html_reply(502, "Error 502 (Server Error)")
            case Fault.PORTAL:
                return html_reply(200, "Sign in to use this network")
            case Fault.DROP:
                return Reply(0)
        return None

    def _over_quota(self, kind: Kind, caller: User) -> ApiError:
        if kind in DRIVE_KINDS:
            return DriveError("User rate limit exceeded.", 403, "userRateLimitExceeded")
        quotas = self._quotas(kind, caller)
        # An injected refusal has used up none, and is put down to the caller's own.
        per, most, recent = next((quota for quota in quotas if quota.is_used_up), quotas[0])
        now = time.monotonic()
        window_start = time.time() - min(now - recent[0] if recent else 0, _MINUTE)
        metadata = {
            "service": "sheets.googleapis.com",
            "consumer": "projects/0",
            "quota_metric": f"sheets.googleapis.com/{kind}_requests",
            "quota_limit": f"{kind.title()}RequestsPerMinutePer{per}",
            "quota_limit_value": str(most or 60),
            "quota_location": "global",
            "window_start_time": str(int(window_start)),
        }
        detail = {
            "@type": _ERROR_INFO,
            "reason": "RATE_LIMIT_EXCEEDED",
            "domain": "googleapis.com",
            "metadata": metadata,
        }
        message = (
            f"Quota exceeded for quota metric '{kind.title()} requests' and limit "
            f"'{kind.title()} requests per minute per {per.lower()}' of service "
            "'sheets.googleapis.com' for consumer 'project_number:0'."
        )
        return ApiError(message, 429, [detail])
