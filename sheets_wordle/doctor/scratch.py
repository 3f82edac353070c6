"""The probes' own tab, and the paced, timed requests that they make."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter

from sheets_wordle.controller.client import AS_TYPED
from sheets_wordle.controller.services import Services
from sheets_wordle.doctor.timings import Timing
from sheets_wordle.grid.places import Area
from sheets_wordle.ids import number_for
from sheets_wordle.sheets import Json, replies, requests
from sheets_wordle.sheets.failures import Rejected
from sheets_wordle.sheets.replies import Reading, Survey

TAB = number_for("doctor")
TITLE = "Doctor's scratch tab"  # the apostrophe tries the quoting of names
QUOTED_TITLE = "'Doctor''s scratch tab'"
METADATA_KEY = "sheets-wordle.doctor"


class Scratch:
    """`gap` is a wait before each request, which leaves the quota to a running game.

    `players` are the roster's addresses, which the game would itself make editors of protections.
    """

    def __init__(
        self, services: Services, spreadsheet_id: str, gap: float = 0, players: Iterable[str] = ()
    ) -> None:
        self._services = services
        self._id = spreadsheet_id
        self._gap = gap
        self.editors = (services.address.casefold(),) if services.address else ()
        self.players = tuple(sorted(set(players) - set(self.editors)))
        self.timings: list[Timing] = []
        self.last_batch: tuple[Json, ...] = ()  # Empty if the last request was not a batch.

    def get(self, fields: str, ranges: tuple[str, ...] = ()) -> Json:
        with self._turn("read"):
            return self._services.transport.get(self._id, fields, ranges)

    def survey(self) -> Survey:
        return replies.survey(self.get(replies.SURVEY_FIELDS))

    def read(self, *filters: Json, render: str = AS_TYPED) -> dict[int, Reading]:
        with self._turn("read"):
            return replies.readings(self._services.transport.values(self._id, filters, render))

    def whole(self, render: str = AS_TYPED) -> Reading:
        return self.read(requests.tab_filter(TAB), render=render)[TAB]

    def write(self, *batch: Json) -> None:
        with self._turn("write", batch):
            self._services.transport.update(self._id, batch)

    def type_down(self, column: Area, *texts: str) -> None:
        """Have Google parse the texts as it would a person's typing."""
        rows = [[text] for text in texts]
        with self._turn("write"):
            self._services.transport.type_in(self._id, f"{QUOTED_TITLE}!{column}", rows)

    def rejection_of(self, *batch: Json) -> Rejected | None:
        try:
            self.write(*batch)
        except Rejected as rejection:
            return rejection
        return None

    def add(self) -> None:
        # Hidden, so that a class in the middle of a game sees nothing.
        self.write(requests.add_tab(TAB, TITLE, Area(0, 0, 3, 3)), requests.hide_tab(TAB))

    def remove(self) -> None:
        """Whatever this run left, or an earlier one that was cut short."""
        survey = self.survey()
        if TAB in survey.tabs:
            self.write(requests.delete_tab(TAB))
        if any(key == METADATA_KEY for key, _ in survey.metadata):
            self.write(requests.delete_metadata(METADATA_KEY))

    @contextmanager
    def _turn(self, kind: str, batch: tuple[Json, ...] = ()) -> Iterator[None]:
        self._services.clock.sleep(self._gap)
        self._services.pacer.take_turn(kind)
        self.last_batch = batch
        start = perf_counter()
        succeeded = False
        try:
            yield
            succeeded = True
        finally:
            taken = (perf_counter() - start) * 1000
            self.timings.append(Timing(kind, len(batch), taken, succeeded))
