"""The role of a file with boards, whether a class's or a game among friends.

This module does the reading and the saving. `class_state` decides, and `class_tabs` draws.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sheets_wordle.controller import commands
from sheets_wordle.controller.activity import BUSY_FOR
from sheets_wordle.controller.client import Client
from sheets_wordle.controller.commands import Effect, Forget, Rename, Setup, Sync
from sheets_wordle.controller.list_keeping import lists
from sheets_wordle.controller.list_keeping.lists import Found, Lists
from sheets_wordle.controller.list_keeping.lookout import Lookout
from sheets_wordle.controller.reconcile import editors
from sheets_wordle.controller.reconcile.role import Decision, Observed, Role, Scene
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.controller.roles.class_role import (
    class_notices,
    class_state,
    moves,
    sitting_commands,
    wrong_box,
)
from sheets_wordle.controller.roles.class_role.class_state import ClassState, Facts
from sheets_wordle.controller.roles.class_role.class_tabs import ClassTabs
from sheets_wordle.controller.roles.class_role.upkeep import Upkeep
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import handover, setup
from sheets_wordle.controller.setting_up.setup import SetUp
from sheets_wordle.game.lesson import Lesson, dealing, homework, sittings
from sheets_wordle.game.wordle.puzzle import puzzles_among
from sheets_wordle.sheets.failures import NoAccess, PassingFault, Rejected
from sheets_wordle.store import amendments, classes, jobs, lessons, list_names, records, spelling
from sheets_wordle.store.amendments import Amendment
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import File
from sheets_wordle.store.jobs import Job
from sheets_wordle.store.lists import Status
from sheets_wordle.store.sittings import sat
from sheets_wordle.tabs import teacher


class ClassFile(Role[ClassState, Facts]):
    """The class is kept in memory, since whoever else changes it leaves an amendment."""

    def __init__(self, services: Services, client: Client) -> None:
        self._services = services
        self._client = client
        self._lookout = Lookout(client)
        self._tabs = ClassTabs(services.address, services.computer)
        self._warmed_for: object = None  # the lists and the deal that `warm_up` last served
        self._renamed: Mapping[str, str] = {}  # the lists that this pass takes to another teacher
        self._kept = self._stored()
        self._amendments: tuple[Amendment, ...] = ()  # that waited when this pass began

    def _stored(self) -> ClassState:
        services = self._services
        with services.store.transaction(writing=False):
            class_ = classes.in_file(services.store, self._client.id)
            class_ = class_ or setup.new_class(self._client.id)
            lesson = lessons.load(services.store, class_.id)
        now = services.clock.now()
        last_move = max((board.game.moved_at for board in lesson.boards.values()), default=0)
        return ClassState(class_, lesson, lists.load(services, class_), Upkeep(now, now), last_move)

    @property
    def lesson(self) -> Lesson:
        return self._kept.lesson

    @property
    def last_move(self) -> float:
        """A class with a test open is busy however long it thinks, unless it was left paused."""
        last = self._kept.last_move
        now = self._services.clock.now()
        is_left = self.lesson.paused and now - last > sittings.SECONDS_TO_GIVE_UP
        if self.lesson.sittings and not is_left:
            return max(last, now - BUSY_FOR / 2)
        return last

    def claim(self, file: File) -> str:
        return file.claim

    def load(self, file: File, job: Job | None) -> tuple[File, ClassState]:
        self._catch_up()
        self._renamed = {}
        kept = self._kept
        command = commands.decode(job.body) if job else None
        state = replace(
            kept, lists=lists.load(self._services, kept.class_, kept.lists), command=command
        )
        if isinstance(command, Setup):
            before = SetUp(file, state.class_)
            file, class_, moved, self._renamed = setup.prepare(
                command, self._services, self._client, before, state.lists, state.lesson
            )
            if self._renamed:
                lesson = handover.renamed(state.lesson, state.lists.vocabulary, self._renamed)
                state = replace(state, lesson=lesson)
            adopted = lists.adopted(self._services, class_, state.lists)
            state = replace(state, class_=class_, lists=adopted, moved_lists=moved)
        if not file.claim:
            raise setup.not_set_up(self._client.survey().title)
        return file, state

    def _catch_up(self) -> None:
        """Load the lesson again if it has been amended, and have it follow the roster afresh."""
        store = self._services.store
        class_id = self._kept.class_.id
        with store.transaction(writing=False):
            self._amendments = amendments.waiting(store, class_id)
            if self._amendments:
                lesson = lessons.load(store, class_id)
                self._kept = replace(self._kept, lesson=lesson, admitted="")

    def also_read(self, state: ClassState, scene: Scene) -> Sequence[int]:
        if state.command or state.class_.teachers_file:
            return ()  # a command reads the lists anyway, and a teacher's file has its own pass
        return self._lookout.due(_existing(state.class_, state.lists), scene.now)

    def gather(self, state: ClassState, scene: Scene, observed: Observed) -> Facts:
        store = self._services.store
        chosen = moves.on_teacher(observed)
        # A list tab that the last write has made may have her words in it already.
        to_add = tuple(tab for tab in state.class_.tabs_to_add if tab not in scene.survey.tabs)
        class_ = replace(state.class_, tabs_to_add=to_add)
        known = state.lists
        is_deliberate = bool(state.command) or teacher.NEW_GAME in chosen
        if is_deliberate:
            if class_.is_open and not (state.command or class_.teachers_file):
                class_ = self._with_list_tabs(class_)
                known = lists.adopted(self._services, class_, known)
            found = self._read_lists(class_, known, must_succeed=bool(state.command))
        else:
            found = self._lookout.edited(known.statuses, observed.others, self.render, scene.now)
        (known,) = lists.updated([known], found, observed.read_at, self._services.word_indexes)

        players = None
        is_new_roster = known.roster.status.version != state.admitted
        if known.roster.roster and (is_deliberate or is_new_roster):
            players = known.roster.roster.players
        children = dealing.who_needs_standings(
            state.lesson,
            players,
            teacher_acted=bool(state.command or chosen),
            with_input=[b.id for b in state.lesson.active_boards() if b.tab in observed.inputs],
        )
        children |= _asking_for_practice(state.lesson, observed)
        is_counted = isinstance(state.command, Forget | Rename)
        return Facts(
            class_=class_,
            lists=known,
            players=players,
            standings=spelling.standings(store, class_.id, children),
            games=lessons.count_games(store, class_.id) if is_counted else {},
            sat=sat(store, class_.id) if isinstance(state.command, Rename) else {},
            rng=self._services.rng,
            test=sitting_commands.gather(store, class_.id, state.lesson, state.command),
        )

    def _with_list_tabs(self, class_: Class) -> Class:
        """Friends have no Manage tab, so for them New game makes a deleted list tab again."""
        if self._client.survey().tabs.keys() >= {class_.words_tab, class_.roster_tab}:
            return class_
        return setup.with_own_lists(self._client.survey(fresh=True), class_)

    def _read_lists(self, class_: Class, known: Lists, must_succeed: bool) -> Found:
        """Read both tabs now, since she may have edited one a moment before she asked."""
        tabs = _existing(class_, known)
        if not class_.teachers_file:
            found = lists.fetch(self._client, tabs)
            self._lookout.note(found, self._services.clock.now())
            return found
        if known.is_withdrawn:
            return {}
        hers = Client(self._services, class_.teachers_file)
        try:
            return lists.fetch(hers, tabs)
        except NoAccess:
            return dict.fromkeys(tabs)
        except (PassingFault, Rejected):
            if must_succeed:
                raise
            # With no command to be told of the fault, play goes on with the lists in the store.
            return {}

    def decide(
        self, state: ClassState, scene: Scene, observed: Observed, facts: Facts
    ) -> Decision[ClassState]:
        if isinstance(state.command, Sync) or teacher.NEW_GAME in moves.on_teacher(observed):
            scene = replace(scene, file=editors.tried_again(scene.file))
        if self._amendments:
            observed = _without_stale_inputs(observed, state.lesson)
        decision = wrong_box.obey(class_state.decide(state, scene, observed, facts), observed)
        erased = (each.erased_tab for each in self._amendments if each.erased_tab is not None)
        return replace(decision, erased={*decision.erased, *erased})

    def draw(self, state: ClassState, scene: Scene) -> Wanted:
        return wrong_box.offered(self._tabs.draw(state, scene), state.class_, scene)

    def is_unsaved(self, state: ClassState) -> bool:
        has_changed = state.lesson is not self._kept.lesson or state.class_ != self._kept.class_
        return has_changed or state.lists.is_unsaved or bool(self._amendments)

    def save(self, state: ClassState) -> ClassState:
        store = self._services.store
        class_ = state.class_
        amendments.take(store, self._kept.class_.id, self._amendments)
        if class_ != self._kept.class_:
            classes.save(store, class_)
            classes.drop_unused_lists(store)
        if self._renamed:
            list_names.rename(store, class_.id, self._renamed)
        if state.lesson.removed:
            jobs.drop_replies(store, class_.file)
        lesson = lessons.save(store, class_.id, self._kept.lesson, state.lesson)
        return replace(
            state, lesson=lesson, lists=state.lists.save(store, self._services.clock.now())
        )

    def keep(self, state: ClassState) -> None:
        self._kept = state

    def reply(self, effect: str, scene: Scene) -> str:
        reply = class_notices.reply(self._kept, scene, records.decode(effect, Effect))
        return records.encode(reply)

    def notices(self, scene: Scene) -> Sequence[str]:
        return class_notices.for_the_log(self._kept, scene)

    def warm_up(self) -> None:
        """Load the dictionaries that the boards' next guesses will be looked up in."""
        vocabulary = self._kept.lists.vocabulary
        if self._warmed_for != (vocabulary, self.lesson.counter):
            self._warmed_for = vocabulary, self.lesson.counter
            for game in puzzles_among(board.game for board in self.lesson.active_boards()):
                vocabulary.prepare(game.category, game.alphabet, game.length)
            # Screening a wrong spelling needs its language's dictionary too.
            for language in {board.game.alphabet.language for board in self.lesson.active_boards()}:
                vocabulary.is_blocked("a", language)


def _without_stale_inputs(observed: Observed, lesson: Lesson) -> Observed:
    """What was typed on a board is for the game that it showed, and not for one put there since."""
    games = {board.tab: board.game.number for board in lesson.boards.values()}
    inputs = {
        tab: left
        for tab, left in observed.inputs.items()
        if tab not in games or games[tab] == observed.drawings[tab].game
    }
    return observed._replace(inputs=inputs)


def _asking_for_practice(lesson: Lesson, observed: Observed) -> set[int]:
    """These children may be dealt a run even though their puzzles are open."""
    asking = set()
    for board in lesson.active_boards():
        if left := observed.inputs.get(board.tab):
            texts = (*left.moves.values(), *map(str, left.changed.values()))
            if any(homework.is_asked_for(text, lesson.settings.language) for text in texts):
                asking.add(board.id)
    return asking


def _existing(class_: Class, known: Lists) -> dict[int, Status]:
    """The list tabs, but for any that have yet to be made."""
    return {tab: each for tab, each in known.statuses.items() if tab not in class_.tabs_to_add}
