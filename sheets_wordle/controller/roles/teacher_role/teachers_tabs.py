"""The tabs that we draw in a teacher's file: `Start`, `Lists as read`, and a few for each class.

To give every class another tab, write the function that makes its view and add a line to
`_OF_A_CLASS`.
"""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.reconcile import ownership, parts
from sheets_wordle.controller.reconcile.mirror import Drawings, Drawn
from sheets_wordle.controller.reconcile.parts import Part
from sheets_wordle.controller.reconcile.protections import Access
from sheets_wordle.controller.reconcile.role import Scene
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.controller.roles.class_role import class_notices
from sheets_wordle.controller.roles.teacher_role import key_tab, manage, start_tab
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.controller.roles.teacher_role.teaching import Teaching, cells_of
from sheets_wordle.controller.setting_up import adopting
from sheets_wordle.grid.picture import Picture
from sheets_wordle.store.classes import Class
from sheets_wordle.store.tabs import Owner
from sheets_wordle.tabs import WORDS_TAB, hidden, key, kinds, reading, results
from sheets_wordle.tabs import classes as classes_tab
from sheets_wordle.tabs import manage as manage_tab
from sheets_wordle.tabs.classes import ClassesView
from sheets_wordle.tabs.key import KeyView
from sheets_wordle.tabs.kinds import TabKind
from sheets_wordle.tabs.manage import ManageView
from sheets_wordle.tabs.reading import ReadingView
from sheets_wordle.tabs.results import ResultsView


class _ClassTab(NamedTuple):
    kind: TabKind
    view: Callable[[Taught, Teaching, Scene], Any]  # None if the class has no such tab just now
    draw: Callable[[Any], Picture]
    game: Callable[[Any], int] = lambda _: 0  # its inputs count only for this


def _results(taught: Taught, state: Teaching, scene: Scene) -> ResultsView:
    return state.results[taught.class_.id]


def _test(taught: Taught, state: Teaching, scene: Scene) -> KeyView | None:
    cells = cells_of(scene, taught.tab(kinds.TEST))
    return key_tab.view(taught, state.tests[taught.class_.id], cells, state.requests)


def _manage(taught: Taught, state: Teaching, scene: Scene) -> ManageView:
    cells = cells_of(scene, taught.tab(kinds.MANAGE))
    shown = manage.view(taught, state.taught, cells, state.requests)
    if scene.file.id in state.directory.listings:
        return shown
    # Under `watch` her file has no Start, so the sign of life stands here.
    text = f"{shown.introduction.text} {start_tab.presence(scene)}"
    return shown._replace(introduction=shown.introduction._replace(text=text))


_OF_A_CLASS = (
    _ClassTab(kinds.RESULTS, _results, results.draw),
    _ClassTab(kinds.TEST, _test, key.draw, lambda shown: shown.sitting),
    _ClassTab(kinds.MANAGE, _manage, manage_tab.draw),
)


def tabs_of(class_: Class) -> list[int]:
    """The IDs of all that we may draw for a class in a teacher's file."""
    its_kinds = (kinds.READING, *(each.kind for each in _OF_A_CLASS))
    return [kind.id_for(class_.first_file) for kind in its_kinds]


def _keeper_of_reading(state: Teaching, scene: Scene) -> Taught:
    """`Lists as read` is for all her classes, but it has its ID from one of them.

    So it is deleted wherever that class's other tabs are: in a copy of her file, and when her last
    class is erased. And another computer with classes in this file has a tab of its own.
    """
    having_it = (each for each in state.taught if each.tab(kinds.READING) in scene.survey.tabs)
    return next(having_it, state.taught[0])


def _reading_view(state: Teaching, scene: Scene) -> ReadingView:
    rosters = []
    words = {}
    for each in sorted(state.taught, key=lambda each: (each.class_.title, each.class_.id)):
        class_ = each.class_
        heading = f"{class_.title}, from the tab “{start_tab.roster_title(class_, scene)}”"
        refused = each.refused_addresses
        rosters.append(
            class_notices.roster_as_read(class_, each.lesson, each.lists, refused, heading)
        )
        if class_.words_tab not in words:
            info = scene.survey.tabs.get(class_.words_tab)
            title = info.title if info else WORDS_TAB
            words[class_.words_tab] = class_notices.words_as_read(class_, each.lists, title)
    return ReadingView(scene.file.title, tuple(rosters), tuple(words.values()))


def _in_order(state: Teaching, scene: Scene, drawings: Drawings, dead: Collection[int]) -> Part:
    """Keep each class's tabs side by side. It is sent after this pass's tabs have been made."""
    standing = scene.survey.tabs
    order = [tab for tab in standing if tab not in dead]
    for drawn in drawings.values():
        if drawn.id not in standing:
            position = drawn.kind.position
            order.insert(len(order) if position is None else position, drawn.id)

    groups = []
    for each in state.taught:
        # It is put beside Words once: when it is made, or when it stops being one class's own.
        tab = each.tab(kinds.READING)
        if tab not in standing or standing[tab].title.startswith(kinds.READING.title_for("")):
            groups.append({each.class_.words_tab, tab})
    for each in state.taught:
        groups.append({each.class_.roster_tab, *(each.tab(tab.kind) for tab in _OF_A_CLASS)})
    return Part("order", scene.file.title, parts.gathering(order, groups))


class TeachersTabs:
    """A picture is drawn again only when its view has changed."""

    def __init__(self, address: str | None, host: str | None) -> None:
        self._address = address
        self._host = host
        self._memo = Memo()

    def draw(self, state: Teaching, scene: Scene, claim: str) -> Wanted:
        # Nothing private may be drawn in a file that children can open.
        if adopting.has_boards(scene.survey):
            return Wanted({}, claim)
        drawn = []
        if scene.file.id in state.directory.listings:
            drawn.append(self._start(start_tab.view(state, scene, self._host)))
        is_exposed = bool(start_tab.exposure_of(state, scene.file))
        for taught in state.taught:
            for tab in _OF_A_CLASS:
                if is_exposed:
                    if taught.tab(tab.kind) in scene.survey.tabs:
                        drawn.append(
                            self._hidden(tab.kind, taught, tab.kind.title_for(taught.class_.title))
                        )
                    continue
                shown = tab.view(taught, state, scene)
                if shown is not None:
                    drawn.append(self._of_a_class(tab, taught, shown))
        if state.taught:
            drawn += self._reading(state, scene, is_exposed)
        drawings = {each.id: each for each in drawn}

        # A class's tabs in a copy, or in a file that it has left, would keep an erased child.
        known = {tab for each in state.directory.classes.values() for tab in tabs_of(each)}
        dead = sorted(known.union(scene.file.to_delete) - drawings.keys())
        # The mark is for good, so it waits for a class. Until then she may start again.
        mark = ownership.mark_as_teachers(scene.survey) if state.taught else []
        return Wanted(
            drawings,
            claim,
            access=self._access(state, scene),
            first=[Part("mark", scene.file.title, mark), *parts.removals(scene.survey, dead)],
            last=[_in_order(state, scene, drawings, dead)],
            erased=dead,
        )

    def _access(self, state: Teaching, scene: Scene) -> Access:
        """Only she and her co-teachers may ask for anything, whoever else can edit her file."""
        listing = state.directory.listings.get(scene.file.id)
        staff = {self._address, *start_tab.co_teachers(state, scene.file)}
        staff.update(listing.sharers if listing else ())
        refused = frozenset(scene.file.refused_addresses)
        return Access(frozenset(filter(None, staff)), is_open=False, refused=refused)

    def _hidden(self, kind: TabKind, taught: Taught, name: str) -> Drawn:
        id_ = taught.tab(kind)
        owner = Owner(taught.class_.id)
        return self._memo.get(
            id_, (name, owner), lambda: Drawn(id_, kinds.HIDDEN, name, hidden.draw(), owner=owner)
        )

    def _reading(self, state: Teaching, scene: Scene, is_exposed: bool) -> list[Drawn]:
        kind = kinds.READING
        keeper = _keeper_of_reading(state, scene)
        id_ = keeper.tab(kind)
        if is_exposed:
            return [self._hidden(kind, keeper, kind.title)] if id_ in scene.survey.tabs else []
        shown = _reading_view(state, scene)
        owner = Owner(keeper.class_.id)

        def make() -> Drawn:
            return Drawn(id_, kind, kind.title, reading.draw(shown), owner=owner)

        return [self._memo.get(id_, (shown, owner), make)]

    def _start(self, shown: ClassesView) -> Drawn:
        kind = kinds.START
        return self._memo.get(
            kind, shown, lambda: Drawn(kind.id, kind, kind.title, classes_tab.draw(shown))
        )

    def _of_a_class(self, tab: _ClassTab, taught: Taught, shown: object) -> Drawn:
        id_ = taught.tab(tab.kind)
        name = tab.kind.title_for(taught.class_.title)
        owner = Owner(taught.class_.id)
        return self._memo.get(
            id_,
            (shown, name, owner),
            lambda: Drawn(id_, tab.kind, name, tab.draw(shown), tab.game(shown), owner=owner),
        )
