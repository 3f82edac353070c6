"""Paced requests to one spreadsheet.

The client also keeps the file's *survey*: its title, tabs and protections, without any cells. That
costs a read of its own, so it is kept up to date from our own writes and read again only seldom.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING
from zlib import crc32

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.services import Services
from sheets_wordle.sheets import Json, replies, requests
from sheets_wordle.sheets.failures import PassingFault, Rejected
from sheets_wordle.sheets.replies import Reading, Survey

if TYPE_CHECKING:
    from sheets_wordle.sheets.transport import Transport

AS_TYPED = "FORMULA"
AS_SHOWN = "FORMATTED_VALUE"

# After a fault Google advises one request a second to a spreadsheet. So many keep to that.
_GENTLE_REQUESTS = 20
# Only a survey shows a new time zone or a removed protection.
_READS_IN_A_SURVEY = 120
_SURVEYS_SPREAD_OVER = 30  # or files that take turns would all want theirs in the same round


class Client:
    def __init__(self, services: Services, spreadsheet_id: str) -> None:
        self.id = spreadsheet_id
        self.is_fresh = False  # the survey was read in this pass
        self._services = services
        self._survey: Survey | None = None
        self._reads = 0  # since the survey
        self._gentle = 0  # how many more requests must keep to one a second
        self._last_sent = 0.0

    @property
    def is_gentle(self) -> bool:
        return self._gentle > 0

    def begin_pass(self) -> None:
        self.is_fresh = False
        if self._reads >= _READS_IN_A_SURVEY + crc32(self.id.encode()) % _SURVEYS_SPREAD_OVER:
            self.forget_survey()

    def forget_survey(self) -> None:
        self._survey = None
        self.is_fresh = False

    def survey(self, fresh: bool = False) -> Survey:
        if self._survey is None or (fresh and not self.is_fresh):
            with self._turn("read") as transport:
                self._survey = replies.survey(transport.get(self.id, replies.SURVEY_FIELDS))
            self.is_fresh = True
            self._reads = 0
        return self._survey

    def read(self, tabs: Iterable[int], render: str) -> dict[int, Reading]:
        """Those of the tabs that exist, whole and in one request."""
        tabs = list(tabs)
        try:
            return self._read(tabs, render)
        except Rejected:
            # One deleted tab fails the whole read.
            self.forget_survey()
            self.survey()
            return self._read(tabs, render)

    def write(self, batch: Sequence[Json]) -> float:
        """Returns how many seconds Google took."""
        try:
            with self._turn("write") as transport:
                transport.update(self.id, batch)
        except PassingFault:
            # It may have been applied all the same.
            if any(map(replies.is_structural, batch)):
                self.forget_survey()
            raise
        self._survey = self._survey and replies.follow(self._survey, batch)
        return self._services.clock.now() - self._last_sent

    def _read(self, tabs: Sequence[int], render: str) -> dict[int, Reading]:
        known = self._survey
        filters = [requests.tab_filter(tab) for tab in tabs if known is None or tab in known.tabs]
        self._reads += 1
        if not filters:
            return {}
        with self._turn("read") as transport:
            return replies.readings(transport.values(self.id, filters, render))

    @contextmanager
    def _turn(self, kind: str) -> Iterator[Transport]:
        clock = self._services.clock
        pacer = self._services.pacer
        if self._gentle:
            self._gentle -= 1
            pacer.wait(time_left(self._last_sent, pacer.beat, clock.now()))
        pacer.take_turn(kind)
        self._last_sent = clock.now()
        try:
            yield self._services.transport
        except PassingFault:
            self._gentle = _GENTLE_REQUESTS
            raise
