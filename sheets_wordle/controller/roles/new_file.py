"""The role of a file that has been shared, and is nothing yet.

It gets `Start`, and nothing else until its owner chooses there, or pastes its link into her
teacher's file.
"""

from dataclasses import dataclass, replace

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.reconcile import mirror, parts, protections
from sheets_wordle.controller.reconcile.mirror import Drawn
from sheets_wordle.controller.reconcile.protections import Access
from sheets_wordle.controller.reconcile.role import Decision, Observed, Role, Scene
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import adopting, exposure, setup
from sheets_wordle.controller.setting_up.exposure import Exposure
from sheets_wordle.errors import Problem
from sheets_wordle.ids import number_for
from sheets_wordle.store import classes, files, listings
from sheets_wordle.store.files import File
from sheets_wordle.store.jobs import Job
from sheets_wordle.store.listings import Listing
from sheets_wordle.tabs import form, start
from sheets_wordle.tabs.kinds import START

_SECONDS_BETWEEN_READS = 3
_BOTH = Problem("Both boxes were ticked.", "Tick only one.")
_LOCKED_OUT = form.trouble(
    "This is a copy of a game, and its old tabs are protected against this account. Please delete "
    "them yourself: the boards, Play, Teacher and Class."
)


@dataclass(frozen=True)
class Undecided:
    listing: Listing
    requests: Requests
    last_move: float


class NewFile(Role[Undecided, Exposure]):
    def __init__(self, services: Services, client: Client) -> None:
        self._services = services
        self._client = client
        self._memo = Memo()
        self._kept: Undecided | None = None

    @property
    def last_move(self) -> float:
        return self._kept.last_move if self._kept else 0

    def rest(self, is_tidy: bool, now: float) -> float:
        is_waiting = self._kept is not None and self._kept.requests.are_pending
        return _SECONDS_BETWEEN_READS if is_tidy and not is_waiting else 0

    def claim(self, file: File) -> str:
        """It is this file's alone, so the ticks in a copy of it count for nothing."""
        return f"start{number_for(file.id):x}"

    def load(self, file: File, job: Job | None) -> tuple[File, Undecided]:
        store = self._services.store
        listing = listings.load(store, file.id)
        if listing is None:
            raise setup.not_set_up(self._client.survey().title)
        if game := classes.in_file(store, file.id):
            # Its owner has said that she ticked the wrong box.
            classes.erase(store, game, keep_file=True)
        requests = Requests.load(store, file.id, self._services.clock.now())
        return file, Undecided(listing, requests, self.last_move)

    def gather(self, state: Undecided, scene: Scene, observed: Observed) -> Exposure:
        if _ticked(observed) != [start.TEACHERS]:
            return Exposure()
        # Private things will be drawn here, so look once more at what the file holds.
        self._client.survey(fresh=True)
        children = exposure.children_to_look_for(self._services.store, state.listing)
        return exposure.of(state.listing, children)

    def decide(
        self, state: Undecided, scene: Scene, observed: Observed, facts: Exposure
    ) -> Decision[Undecided]:
        file = scene.file
        requests = state.requests
        events = []
        ticked = _ticked(observed)
        if ticked == [start.FRIENDS]:
            command = Setup(open=True, teachers=list(state.listing.sharers), is_by_tick=True)
            requests = requests.ask(file.id, START.key, command)
            events.append("Start: a game among friends")
        elif len(ticked) > 1:
            requests = requests.refuse(file.id, START.key, _BOTH)
        elif facts.is_certain:
            requests = requests.refuse(file.id, START.key, facts.refusal(file.title))
        elif ticked and not adopting.has_boards(scene.survey):  # or else Start says why not
            file = replace(file, role=files.FileRole.TEACHERS)
            events.append("Start: a teacher's file")
        elif START.id not in scene.survey.tabs and not self._kept:
            events.append(f"Start: waiting for {state.listing.owner}")
        last_move = scene.now if ticked else state.last_move
        mirrors = mirror.all_answered(scene.mirrors, observed.inputs)
        return Decision(Undecided(state.listing, requests, last_move), file, mirrors, events)

    def draw(self, state: Undecided, scene: Scene) -> Wanted:
        news = _LOCKED_OUT if scene.set_aside else state.requests.news(scene.file.id, START.key)
        drawn = self._memo.get(
            START, news, lambda: Drawn(START.id, START, START.title, start.draw(news))
        )
        # In a copy of a game's file, our old tabs go. Its Words and Players are people's own.
        old = protections.drawn_but_start(scene.survey)
        staff = frozenset(filter(None, (self._services.address, *state.listing.sharers)))
        return Wanted(
            drawings={START.id: drawn},
            claim=self.claim(scene.file),
            access=Access(staff, is_open=False, refused=frozenset()),
            last=list(parts.removals(scene.survey, old)),
        )

    def is_unsaved(self, state: Undecided) -> bool:
        return bool(state.requests.unsaved)

    def save(self, state: Undecided) -> Undecided:
        return replace(state, requests=state.requests.save(self._services.store))

    def keep(self, state: Undecided) -> None:
        self._kept = state


def _ticked(observed: Observed) -> list[str]:
    return [name for name, value in observed.changed(START.id).items() if value is True]
