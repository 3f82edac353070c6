"""The role of a teacher's file.

One read gets her lists, her rosters and what she has asked for, for all her classes. The pass
leaves those in the store, where each class finds them in its own next pass.

This module does the reading, the deciding and the saving. `teachers_tabs` draws.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sheets_wordle.controller.activity import ATTENDED_FOR, RESTING_AFTER
from sheets_wordle.controller.client import AS_SHOWN, Client
from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.list_keeping import lists
from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.controller.list_keeping.lookout import Lookout
from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.reconcile import mirror
from sheets_wordle.controller.reconcile.role import Decision, Observed, Role, Scene
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.controller.roles.teacher_role import (
    amending,
    key_tab,
    manage,
    results_tab,
    start_tab,
)
from sheets_wordle.controller.roles.teacher_role.amending import Amendment
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.roles.teacher_role.key_tab import Tests, TestsReader
from sheets_wordle.controller.roles.teacher_role.links import Directory
from sheets_wordle.controller.roles.teacher_role.manage import Offers
from sheets_wordle.controller.roles.teacher_role.results_tab import ResultsReader, Shown
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.controller.roles.teacher_role.teachers_tabs import TeachersTabs, tabs_of
from sheets_wordle.controller.roles.teacher_role.teaching import Teaching, cells_of
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import exposure, setup
from sheets_wordle.grid.places import Value
from sheets_wordle.store import classes, files, lessons, listings, records, sittings, tabs
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import File
from sheets_wordle.store.jobs import Job, Stage
from sheets_wordle.tabs import kinds
from sheets_wordle.tabs.results.page import CHOICE

# A class at play loses one read in five to this, and she is still answered within ten seconds.
_SECONDS_BETWEEN_READS = 4
_SECONDS_BETWEEN_READS_IN_A_LESSON = 20


class _Edits(NamedTuple):
    """What her edits have made it necessary to read."""

    lists: Sequence[Lists]  # in the order of her classes
    results: Mapping[str, Shown]
    keys: Mapping[str, key_tab.Edited]
    tests: Mapping[str, Tests]  # to show, unless she has just chosen another
    games: Mapping[str, Mapping[int, int]]  # of each child, where Manage will say


class TeachersFile(Role[Teaching, _Edits]):
    render = AS_SHOWN  # her lists may be made by formulas
    is_exclusive = False  # other computers may draw other classes' tabs here
    needs_writing = False

    def __init__(self, services: Services, client: Client) -> None:
        self._services = services
        self._client = client
        self._lookout = Lookout(client)
        self._results = ResultsReader(services.store)
        self._tests = TestsReader(services.store)
        self._tabs = TeachersTabs(services.address, services.transport.host)
        self._memo = Memo()
        self._kept: Teaching | None = None

    def notices(self, scene: Scene) -> Sequence[str]:
        exposed = start_tab.exposure_of(self._kept, scene.file) if self._kept else None
        if not exposed:
            return ()
        return [f"This teacher's file is shared with {exposed.who}, so its tabs are blank."]

    @property
    def last_move(self) -> float:
        return self._kept.last_move if self._kept else 0

    def rest(self, is_tidy: bool, now: float) -> float:
        """While a class plays, each read of this file is one that the class does not get."""
        state = self._kept
        if state is None or not is_tidy:
            return _SECONDS_BETWEEN_READS
        is_in_use = time_left(state.last_move, ATTENDED_FOR, now) or state.requests.are_pending
        games = (board.game for each in state.taught for board in each.lesson.active_boards())
        is_in_a_lesson = any(time_left(game.moved_at, RESTING_AFTER, now) for game in games)
        if is_in_a_lesson and not is_in_use:
            return _SECONDS_BETWEEN_READS_IN_A_LESSON
        return _SECONDS_BETWEEN_READS

    def claim(self, file: File) -> str:
        return "lists"

    def load(self, file: File, job: Job | None) -> tuple[File, Teaching]:
        if job:
            raise setup.not_for_children(self._client.survey().title)
        store = self._services.store
        now = self._services.clock.now()
        # Before the classes, so that a job is never seen to be done ahead of its effect.
        requests = Requests.load(store, file.id, now)
        every = {each.file: each for each in classes.every(store)}
        directory = Directory(listings.every(store), files.roles(store), every)
        hers = [each for each in every.values() if each.teachers_file == file.id]
        taught = tuple(self._load(each, directory) for each in hers)
        state = Teaching(
            directory=directory,
            taught=taught,
            results={
                each.class_.id: results_tab.view(each, self._results.read(each, {}, now), requests)
                for each in taught
            },
            new_choices={},
            tests=self._tests_as_left(file, taught),
            new_tests={},
            requests=requests,
            links=self._kept.links if self._kept else {},
            children=exposure.children_to_look_for(store, directory.listings.get(file.id)),
            staff_news=self._kept.staff_news if self._kept else None,
            last_move=self.last_move,
            offers=self._kept.offers if self._kept else {},
        )
        self._find_new_tabs(state)
        return file, state

    def _load(self, class_: Class, directory: Directory) -> Taught:
        store = self._services.store
        rows = lessons.read(store, class_.id)
        version = records.digest(rows)
        before = self._kept.taught if self._kept else ()
        known = next((each.lists for each in before if each.class_.id == class_.id), None)
        listing = directory.listings.get(class_.file)
        return Taught(
            class_=class_,
            lesson=self._memo.get(class_.id, version, lambda: lessons.decode(store, rows)),
            lists=lists.load(self._services, class_, known),
            refused_addresses=files.load(store, class_.file).refused_addresses,
            sharers=listing.sharers if listing else (),
            is_stopped=classes.stopped_since(store, class_) is not None,
        )

    def _tests_as_left(self, file: File, taught: Sequence[Taught]) -> dict[str, Tests]:
        """After a restart, what she typed on Test is for the sitting that it was left showing."""
        saved = {} if self._kept else tabs.load(self._services.store, file.id)
        left = {tab: record.seen.game for tab, record in saved.items()}
        return {
            each.class_.id: self._tests.read(each, left.get(each.tab(kinds.TEST)))
            for each in taught
        }

    def _find_new_tabs(self, state: Teaching) -> None:
        """Set-up makes a class's list tabs here, and our survey may be from before that."""

        def commanded(each: Teaching | None) -> list[float]:
            return [taught.class_.used_at for taught in each.taught] if each else []

        is_any_unknown = not state.list_tabs.keys() <= self._client.survey().tabs.keys()
        if is_any_unknown and commanded(state) != commanded(self._kept):
            self._client.survey(fresh=True)

    def also_read(self, state: Teaching, scene: Scene) -> Sequence[int]:
        return self._lookout.due(state.list_tabs, scene.now) if scene.watching else ()

    def gather(self, state: Teaching, scene: Scene, observed: Observed) -> _Edits:
        found = self._lookout.edited(state.list_tabs, observed.others, self.render, scene.now)
        before = [each.lists for each in state.taught]
        after = lists.updated(before, found, observed.read_at, self._services.word_indexes)
        views = {}
        for each, its_lists in zip(state.taught, after, strict=True):
            taught = replace(each, lists=its_lists) if its_lists != each.lists else each
            views[each.class_.id] = self._results.read(
                taught, _on_results(observed, each), scene.now
            )
        games = {
            each.class_.id: lessons.count_games(self._services.store, each.class_.id)
            for each in state.taught
            if manage.needs_counts(each, _on_manage(observed, each), state.requests)
        }
        keys = {each.class_.id: self._tests.edited(each, observed) for each in state.taught}
        tests = {each.class_.id: self._tests.read(each) for each in state.taught}
        return _Edits(after, views, keys, tests, games)

    def decide(
        self, state: Teaching, scene: Scene, observed: Observed, facts: _Edits
    ) -> Decision[Teaching]:
        requests = state.requests
        erased = tuple(
            each.class_
            for each in state.taught
            if manage.erases_the_class(each, _on_manage(observed, each), requests)
        )
        taught = tuple(
            replace(each, lists=its_lists, games=facts.games.get(each.class_.id, {}))
            for each, its_lists in zip(state.taught, facts.lists, strict=True)
            if each.class_ not in erased
        )
        offers = {}
        for each in taught:
            shown = state.offers.get(each.class_.id, manage.NO_OFFERS)
            requests = manage.obey(each, taught, _on_manage(observed, each), shown, requests)
            offer = manage.offer(each, taught, requests)
            # It is large and seldom changes, so an equal one is not kept twice.
            later = shown.later if offer == shown.later else offer
            offers[each.class_.id] = Offers(shown.later, later)
        for each in taught:
            cells = cells_of(scene, each.tab(kinds.TEST))
            requests = key_tab.obey(each, facts.keys[each.class_.id], cells, requests)
        views = {}
        new_choices = {}
        for each in taught:
            read = facts.results[each.class_.id]
            changed = _on_results(observed, each)
            requests = results_tab.obey(each, read, changed, requests)
            views[each.class_.id] = results_tab.view(each, read, requests)
            if CHOICE in changed:
                new_choices[each.class_.id] = read.key
        chosen = {id_: each.chosen for id_, each in facts.keys.items() if each.chosen}

        has_asked = any(inputs.changed for inputs in observed.inputs.values())
        has_edited = any(each.is_unsaved for each in facts.lists)
        after = replace(
            state,
            taught=taught,
            results=views,
            new_choices=new_choices,
            tests={**facts.tests, **chosen},
            new_tests={
                id_: each.shown.sitting.number for id_, each in chosen.items() if each.shown
            },
            requests=requests,
            last_move=scene.now if has_asked or has_edited else state.last_move,
            offers=offers,
            erased=erased,
        )
        after, file = start_tab.obey(after, scene, observed)
        file = start_tab.with_sign_of_life(file, scene, has_acted=has_asked)
        mirrors = mirror.all_answered(scene.mirrors, observed.inputs)
        their_tabs = [tab for class_ in erased for tab in tabs_of(class_)]
        return Decision(after, file, mirrors, erased=their_tabs, is_final=not requests.amendments)

    def draw(self, state: Teaching, scene: Scene) -> Wanted:
        return self._tabs.draw(state, scene, self.claim(scene.file))

    def is_unsaved(self, state: Teaching) -> bool:
        has_new_lists = any(each.lists.is_unsaved for each in state.taught)
        return has_new_lists or bool(
            state.requests.unsaved or state.new_choices or state.new_tests or state.erased
        )

    def save(self, state: Teaching) -> Teaching:
        store = self._services.store
        now = self._services.clock.now()
        for class_id, number in state.new_tests.items():
            sittings.choose(store, class_id, number, now)
        for class_id, choice in state.new_choices.items():
            classes.save_results_choice(store, class_id, choice)
        taught = tuple(replace(each, lists=each.lists.save(store, now)) for each in state.taught)
        requests = state.requests.amended(partial(self._amend, taught)).save(store)
        for class_ in state.erased:
            classes.erase(store, class_)
        return replace(
            state, taught=taught, requests=requests, new_choices={}, new_tests={}, erased=()
        )

    def _amend(self, hers: Sequence[Taught], file_id: str, amendment: Amendment) -> Stage:
        """It is done once the class's file shows it, unless that has stopped."""
        taught = next(each for each in hers if each.class_.file == file_id)
        amending.carry_out(self._services, amendment, taught, hers)
        return Stage.DONE if taught.is_stopped else Stage.SAVED

    def keep(self, state: Teaching) -> None:
        self._kept = state


def _on_results(observed: Observed, taught: Taught) -> Mapping[str, Value]:
    return observed.changed(taught.tab(kinds.RESULTS))


def _on_manage(observed: Observed, taught: Taught) -> Mapping[str, Value]:
    return observed.changed(taught.tab(kinds.MANAGE))
