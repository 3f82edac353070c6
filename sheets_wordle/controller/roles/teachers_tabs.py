"""The tabs that we draw in a teacher's file: `Start`, and the same few for each of her classes.

To give every class another tab, write the function that makes its view and add a line to
`_OF_A_CLASS`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.reconcile import ownership, parts
from sheets_wordle.controller.reconcile.mirror import Drawn
from sheets_wordle.controller.reconcile.parts import Part
from sheets_wordle.controller.reconcile.role import Scene
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.controller.roles import adopting, class_notices, manage
from sheets_wordle.controller.roles.taught import Taught
from sheets_wordle.controller.roles.teaching import Teaching, cells_of
from sheets_wordle.grid.picture import Picture
from sheets_wordle.store.classes import Class
from sheets_wordle.store.tabs import Owner
from sheets_wordle.tabs import PLAYERS_TAB, kinds, reading, results
from sheets_wordle.tabs import classes as start_tab
from sheets_wordle.tabs import manage as manage_tab
from sheets_wordle.tabs.classes import ClassesView, Listed
from sheets_wordle.tabs.kinds import Kind
from sheets_wordle.tabs.manage import ManageView
from sheets_wordle.tabs.reading import ReadingView
from sheets_wordle.tabs.results import ResultsView


class _ClassTab(NamedTuple):
    kind: Kind
    view: Callable[[Taught, Teaching, Scene], Any]  # None if the class has no such tab just now
    draw: Callable[[Any], Picture]


def _results(taught: Taught, state: Teaching, scene: Scene) -> ResultsView:
    return state.results[taught.class_.id]


def _manage(taught: Taught, state: Teaching, scene: Scene) -> ManageView:
    cells = cells_of(scene, taught.tab(kinds.MANAGE))
    return manage.view(taught, state.taught, cells, state.requests)


def _reading(taught: Taught, state: Teaching, scene: Scene) -> ReadingView:
    return class_notices.reading_view(
        taught.class_,
        taught.lesson,
        taught.lists,
        taught.refused_addresses,
        _roster_title(taught, scene),
    )


_OF_A_CLASS = (
    _ClassTab(kinds.RESULTS, _results, results.draw),
    _ClassTab(kinds.MANAGE, _manage, manage_tab.draw),
    _ClassTab(kinds.READING, _reading, reading.draw),
)


def tabs_of(class_: Class) -> list[int]:
    """The IDs of all that we may draw for a class in a teacher's file."""
    return [each.kind.id_for(class_.first_file) for each in _OF_A_CLASS]


class TeachersTabs:
    """A picture is drawn again only when its view has changed."""

    def __init__(self) -> None:
        self._memo = Memo()

    def draw(self, state: Teaching, scene: Scene, claim: str) -> Wanted:
        # Nothing private may be drawn in a file that children can open.
        if adopting.has_boards(scene.survey):
            return Wanted({}, claim)
        drawn = []
        if scene.file.id in state.directory.listings:
            drawn.append(self._start(_start(state, scene)))
        for taught in state.taught:
            for tab in _OF_A_CLASS:
                shown = tab.view(taught, state, scene)
                if shown is not None:
                    drawn.append(self._of_a_class(tab, taught, shown))
        drawings = {each.id: each for each in drawn}

        # A class's tabs in a copy, or in a file that it has left, would keep an erased child.
        known = {tab for each in state.directory.classes.values() for tab in tabs_of(each)}
        dead = sorted(known.union(scene.file.to_delete) - drawings.keys())
        mark = Part("mark", scene.file.title, ownership.mark_as_teachers(scene.survey))
        return Wanted(drawings, claim, first=[mark], last=list(parts.removals(scene.survey, dead)))

    def _start(self, shown: ClassesView) -> Drawn:
        kind = kinds.START
        return self._memo.get(
            kind, shown, lambda: Drawn(kind.id, kind, kind.title, start_tab.draw(shown))
        )

    def _of_a_class(self, tab: _ClassTab, taught: Taught, shown: object) -> Drawn:
        id_ = taught.tab(tab.kind)
        name = tab.kind.title_for(taught.class_.title)
        owner = Owner(taught.class_.id)
        return self._memo.get(
            id_,
            (shown, name, owner),
            lambda: Drawn(id_, tab.kind, name, tab.draw(shown), owner=owner),
        )


def _roster_title(taught: Taught, scene: Scene) -> str:
    info = scene.survey.tabs.get(taught.class_.roster_tab)
    return info.title if info else PLAYERS_TAB


def _start(state: Teaching, scene: Scene) -> ClassesView:
    listed = [
        Listed(
            title=each.class_.title,
            players=len(each.lesson.pupils()),
            roster_title=_roster_title(each, scene),
            roster_tab=each.class_.roster_tab
            if each.class_.roster_tab in scene.survey.tabs
            else None,
        )
        for each in state.taught
        if not each.is_stopped
    ]
    return ClassesView(
        account=state.directory.listings[scene.file.id].account,
        links=dict(state.links),
        served=tuple(sorted(listed, key=lambda each: each.title)),
        stopped=tuple(sorted(each.title for each in state.stopped)),
    )
