"""A file that has been shared and is nothing yet, and the pass over it.

It gets `Start`, and nothing else until its owner chooses there, or pastes its link into her
teacher's file.
"""

from sheets_wordle.controller import ownership, parts, protections, setup
from sheets_wordle.controller.classroom import Classroom
from sheets_wordle.controller.client import AS_TYPED, Client, Services
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.drawn_tabs import DrawnTabs
from sheets_wordle.controller.errands import Errands
from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.mirror import Drawings, Drawn
from sheets_wordle.controller.protections import Access
from sheets_wordle.controller.write import Wanted
from sheets_wordle.errors import Problem
from sheets_wordle.ids import number_for
from sheets_wordle.store import jobs, shared
from sheets_wordle.store.shared import Shared
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tabs import form, start
from sheets_wordle.tabs.kinds import START

_SECONDS_BETWEEN_READS = 3
_BOTH = Problem("Both boxes were ticked.", "Tick only one.")
_LOCKED_OUT = form.trouble(
    "This is a copy of a game, and its old tabs are protected against this account. Please delete "
    "them yourself: the boards, Play, Teacher and Class."
)


class NewFile:
    def __init__(self, services: Services, file: Shared) -> None:
        self.title = file.title
        self.last_move = 0.0
        self._services = services
        self._file = file
        self._client = Client(services, file.id)
        # The claim is this file's alone, so the ticks in a copy of it count for nothing.
        claim = f"start{number_for(file.id):x}"
        self._tabs = DrawnTabs(services, self._client, f"{file.id} start", claim)
        self._errands = Errands(services, file.id)
        self._memo = Memo()
        self._is_tidy = False
        self._is_teachers = False
        self._events: list[str] = []

    @property
    def rest(self) -> float:
        return _SECONDS_BETWEEN_READS if self._is_tidy and not self._errands.are_pending else 0

    @property
    def warnings(self) -> list[str]:
        return self._tabs.writer.notices

    def take_events(self) -> list[str]:
        events, self._events = self._events, []
        return events

    def run_pass(self, watching: bool) -> bool:
        services, id_, now = self._services, self._file.id, self._services.clock.now()
        self._client.begin_pass()
        ownership.check(self._client.survey(), Spreadsheet(id_))
        if self._is_tidy and jobs.next_queued(services.store, id_, now):
            # If that sets it up, the file comes back on the roll as a class.
            return Classroom(services, id_).run_pass(watching)

        readings = self._client.read([START.id], AS_TYPED)
        self._errands.collect()
        with self._tabs.observing(self._draw(), readings, now) as changes:
            if ticked := [
                name for name, value in changes.get(START.id, {}).items() if value is True
            ]:
                self._choose(ticked, now)
        if self._is_teachers:
            return True  # it comes back on the roll as that, with a Start of another kind
        is_new = START.id not in self._client.survey().tabs
        self._is_tidy = self._tabs.write(self._wanted(), now)
        if is_new and self._is_tidy:
            self._events.append(f"Start: waiting for {self._file.owner}")
        return self._is_tidy

    def _choose(self, ticked: list[str], now: float) -> None:
        self.last_move, file = now, self._file
        if ticked == [start.FRIENDS]:
            self._errands.ask(file.id, START.key, Setup(open=True, teachers=list(file.sharers)))
            self._events.append("Start: a game among friends")
        elif ticked != [start.TEACHERS]:
            self._errands.refuse(file.id, START.key, _BOTH)
        elif not setup.is_a_class_file(self._client.survey(fresh=True)):  # or Start says why not
            shared.make_teachers(self._services.store, file.id, now)
            self._is_teachers = True
            self._events.append("Start: a teacher's file")

    def _draw(self) -> Drawings:
        news = _LOCKED_OUT if self.warnings else self._errands.news(self._file.id, START.key)
        drawn = self._memo.get(
            START, news, lambda: Drawn(START.id, START, START.title, start.draw(news))
        )
        return {START.id: drawn}

    def _wanted(self) -> Wanted:
        survey = self._client.survey()
        staff = frozenset(filter(None, (self._services.address, self._file.owner)))
        # In a copy of a game's file. Its Words and Players are people's own, and stay.
        old = [n for n, info in survey.tabs.items() if protections.is_drawn(n, info)]
        last = list(parts.removals(survey, [tab for tab in old if tab != START.id]))
        return Wanted(self._draw(), self._tabs.claim, Access(staff, False, frozenset()), last=last)
