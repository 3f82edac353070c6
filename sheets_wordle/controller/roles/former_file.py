"""The role of a file whose class has gone on in another.

Its boards are deleted, since nothing would keep them true or erase a child from them. One tab says
where the class went. Once the file shows that, it is closed, and is never read again.
"""

from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.reconcile import parts, protections
from sheets_wordle.controller.reconcile.mirror import Drawn
from sheets_wordle.controller.reconcile.protections import Access
from sheets_wordle.controller.reconcile.role import Decision, Observed, Role, Scene
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.sheets.urls import sheet_url
from sheets_wordle.store import classes, files
from sheets_wordle.store.files import File
from sheets_wordle.store.jobs import Job
from sheets_wordle.tabs import signpost
from sheets_wordle.tabs.kinds import START


class Destination(NamedTuple):
    title: str
    link: str


class FormerFile(Role[Destination, None]):
    def __init__(self, services: Services, client: Client) -> None:
        self._services = services
        self._client = client
        self._memo = Memo()

    @property
    def last_move(self) -> float:
        return 0

    def claim(self, file: File) -> str:
        return file.claim

    def load(self, file: File, job: Job | None) -> tuple[File, Destination]:
        class_ = classes.ever_in(self._services.store, self._client.id)
        if class_ is None:
            raise Problem(f"The class of “{file.title}” has been removed.")
        link = sheet_url(class_.file, self._services.transport.host)
        if job:
            raise Problem(
                f"The class of “{file.title}” has gone on in “{class_.title}”.", f"Use {link}"
            )
        return file, Destination(class_.title, link)

    def gather(self, state: Destination, scene: Scene, observed: Observed) -> None:
        return None

    def decide(
        self, state: Destination, scene: Scene, observed: Observed, facts: None
    ) -> Decision[Destination]:
        is_signposted = START.id in scene.mirrors and scene.mirrors[START.id].epoch is not None
        # A tab that Google will not let us delete is no reason to read the file for ever.
        is_cleared = bool(scene.set_aside) or not protections.drawn_but_start(scene.survey)
        if not (is_signposted and is_cleared):
            return Decision(state, scene.file, scene.mirrors, is_final=False)
        closed = replace(scene.file, role=files.FileRole.CLOSED)
        return Decision(state, closed, scene.mirrors, [f"The class goes on in “{state.title}”."])

    def draw(self, state: Destination, scene: Scene) -> Wanted:
        # It has the ID of Start, which a class deletes if it ever comes back to this file.
        drawn = self._memo.get(
            START, state, lambda: Drawn(START.id, START, signpost.TITLE, signpost.draw(*state))
        )
        staff = frozenset(filter(None, [self._services.address]))
        return Wanted(
            drawings={START.id: drawn},
            claim=self.claim(scene.file),
            access=Access(staff, is_open=False, refused=frozenset()),
            last=list(parts.removals(scene.survey, protections.drawn_but_start(scene.survey))),
        )

    def is_unsaved(self, state: Destination) -> bool:
        return False

    def save(self, state: Destination) -> Destination:
        return state

    def keep(self, state: Destination) -> None:
        return None
