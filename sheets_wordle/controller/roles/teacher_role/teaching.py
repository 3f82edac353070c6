"""All that a teacher's file is drawn from, by `teachers_tabs`."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets_wordle.controller.reconcile.role import Scene
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.roles.teacher_role.key_tab import Tests
from sheets_wordle.controller.roles.teacher_role.links import Directory, Links
from sheets_wordle.controller.roles.teacher_role.manage import Offers
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.grid.places import Value
from sheets_wordle.store.classes import Class
from sheets_wordle.store.lists import Status
from sheets_wordle.tabs.form import Note
from sheets_wordle.tabs.results import ResultsView


@dataclass(frozen=True)
class Teaching:
    """The mappings are by class."""

    directory: Directory
    taught: tuple[Taught, ...]  # her classes, with those that have stopped
    results: Mapping[str, ResultsView]
    new_choices: Mapping[str, str]  # of what Results shows, until they are saved
    tests: Mapping[str, Tests]
    new_tests: Mapping[str, int]  # the sittings that she has chosen on Test, until they are saved
    requests: Requests
    links: Links
    last_move: float
    offers: Mapping[str, Offers]  # on Manage
    children: frozenset[str] = frozenset()  # the addresses to look for in her file's sharing
    staff_news: Note | None = None  # of what she last confirmed on Start
    erased: tuple[Class, ...] = ()  # that she has just erased, until that is saved

    @property
    def list_tabs(self) -> dict[int, Status]:
        return {tab: status for each in self.taught for tab, status in each.lists.statuses.items()}


def cells_of(scene: Scene, tab: int) -> Mapping[str, Value]:
    """The controls of one of her tabs, as they stand."""
    return scene.mirrors[tab].controls if tab in scene.mirrors else {}
