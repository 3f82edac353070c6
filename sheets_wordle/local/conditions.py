"""How slow, how rationed and how unreliable the API is."""

from dataclasses import dataclass
from enum import Enum, auto


class Fault(Enum):
    TOO_MANY = auto()  # 429
    SERVER_ERROR = auto()  # 500
    UNAVAILABLE = auto()  # 503, and nothing was applied
    UNAVAILABLE_AFTER = auto()  # 503, though the call was applied
    HTML = auto()  # 502 with an HTML body
    PORTAL = auto()  # 200 with a captive portal's HTML
    DROP = auto()  # the connection is cut, before or after the call is applied
    STALL = auto()  # the call is applied, and answered `stall` seconds after it came
    LATE = auto()  # 504, and the write lands `late` seconds afterwards
    EXPIRED_TOKEN = auto()  # 401


@dataclass(frozen=True)
class Conditions:
    """Times are in seconds. A call takes effect halfway through its delay."""

    read_delay: float = 0.0
    write_delay: float = 0.0
    quota: int | None = None  # each caller's reads, and separately writes, in any sixty seconds
    fault_rate: float = 0.0  # the share of calls that meet a fault, picked among all of them
    seed: int = 0
    stall: float = 3.0
    late: float | None = 3.0  # None holds late writes until `land_late_writes`
    request_delay: float = 0.0  # added to a write's delay for each request in its batch
    most_requests: int | None = None  # a larger batch gets a 503, and nothing of it is applied
    project_quota: int | None = None  # like `quota`, for all callers together
    drive_quota: int | None = None  # each caller's calls to Drive in any sixty seconds
    # Google is reported to drop, with no error, each editor of a new protection that the file is
    # not shared with.
    drop_unshared_editors: bool = False

    def is_too_large(self, requests: int) -> bool:
        return self.most_requests is not None and requests > self.most_requests

    def delay(self, is_read: bool, requests: int) -> float:
        """A batch that is too large is turned away before any work is done on it."""
        if is_read:
            return self.read_delay
        if self.is_too_large(requests):
            return self.write_delay
        return self.write_delay + requests * self.request_delay
