"""A class's file, and the pass over it.

Start-up, a guess, a new game, recovery from a crash and repair of a damaged tab are all this one
pass. Nothing of it counts until it is saved, so a fault or a refused command leaves no trace, and
the next pass finds the same moves. It is for the loop to wait and run it again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, time
from functools import partial
from typing import NamedTuple

from sheets_wordle.controller import (
    commands,
    drawing,
    list_tabs,
    mirror,
    moves,
    ownership,
    parts,
    setup,
    upkeep,
)
from sheets_wordle.controller.client import AS_TYPED, Client, Services
from sheets_wordle.controller.commands import Command, Reply, Setup
from sheets_wordle.controller.drawing import Drawing, Scene
from sheets_wordle.controller.inbox import Inbox
from sheets_wordle.controller.lists import Refreshed, lists_of
from sheets_wordle.controller.mirror import Drawings, Inputs, Mirrors
from sheets_wordle.controller.pacing import time_left
from sheets_wordle.controller.parts import Part
from sheets_wordle.controller.protections import Access, is_board
from sheets_wordle.controller.scheduling import RESTING_AFTER
from sheets_wordle.controller.upkeep import Upkeep
from sheets_wordle.controller.write import Wanted, Writer
from sheets_wordle.errors import Problem
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import (
    PLAY,
    Lesson,
    Player,
    dealing,
    roster,
    teacher_moves,
    timekeeping,
)
from sheets_wordle.game.word_choice import choose_nearest
from sheets_wordle.game.wordle.puzzle import puzzles_among
from sheets_wordle.sheets.replies import Reading
from sheets_wordle.store import lessons, spelling, spreadsheets, tabs
from sheets_wordle.store.jobs import Job
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tabs import notices, stamp, teacher


class State(NamedTuple):
    """All that is known of a class. The first three are saved."""

    spreadsheet: Spreadsheet
    lesson: Lesson
    mirrors: Mirrors
    upkeep: Upkeep
    last_move: float
    drawings: Drawings
    veiled: int = 0  # tiles of Play's last row that a slow reveal has yet to colour
    complaint: str = ""  # about what was last chosen on Teacher


class Classroom:
    rest = 0.0
    is_crowded = False  # the account has so many files that a resting one is seldom read

    def __init__(self, services: Services, spreadsheet_id: str) -> None:
        store, now = services.store, services.clock.now()
        with store.transaction(writing=False):
            ours = spreadsheets.load(store, spreadsheet_id)
            lesson = lessons.load(store, spreadsheet_id)
            self._records = tabs.load(store, spreadsheet_id)
        last_move = max((board.game.moved_at for board in lesson.boards.values()), default=0.0)
        self._state = State(
            ours, lesson, mirror.opened(self._records), Upkeep(now, now), last_move, {}
        )
        self._services = services
        self._client = Client(services, spreadsheet_id)
        self._lists = lists_of(services, ours, self._client)
        self._writer = Writer(services, self._client)
        self._inbox = Inbox(services, spreadsheet_id)
        self._drawing = Drawing()
        self._events: list[str] = []
        self._prepared: object = None

    @property
    def spreadsheet(self) -> Spreadsheet:
        return self._state.spreadsheet

    @property
    def lesson(self) -> Lesson:
        return self._state.lesson

    @property
    def title(self) -> str:
        return self.spreadsheet.title

    @property
    def last_move(self) -> float:
        return self._state.last_move

    @property
    def warnings(self) -> list[str]:
        return [*self._writer.notices, *self._notices(is_final=not self._writer.untried)]

    def take_events(self) -> list[str]:
        events, self._events = self._events, []
        return events

    def run_pass(self, watching: bool) -> bool:
        """Returns whether the spreadsheet is now up to date."""
        return self._inbox.run_next(partial(self._pass, watching=watching), watching)

    def _pass(self, job: Job | None, watching: bool) -> bool:
        command = commands.decode(job.body) if job else None
        state = self._begin(self._state, command, watching)

        glanced = [] if command else self._lists.due_a_glance(state.spreadsheet, self._now())
        readings = self._client.read([*state.drawings, *glanced], AS_TYPED)
        state, inputs = self._observe(state, readings)
        ours, players = self._read_lists(state, inputs, command, glanced, readings)

        context = self._context(ours, self._may_be_dealt(state, inputs, command, players))
        state, events = self._play(state._replace(spreadsheet=ours), inputs, players, context)
        state, count = self._obey(state, command, players, context)
        state = self._advance(state, players, context, watching)

        state = self._draw(state, watching)
        batch = self._writer.plan(state.mirrors, self._wanted(state), context.now)
        self._save(state._replace(mirrors=batch.mirrors), job, count)
        self._events += events

        outcome = self._writer.send(batch)
        refused = tuple(sorted(outcome.refused.union(self.spreadsheet.refused_addresses)))
        ours = replace(self.spreadsheet, refused_addresses=refused)
        self._save(self._state._replace(spreadsheet=ours, mirrors=outcome.mirrors))
        if outcome.is_all:
            self._inbox.answer_saved(partial(self._reply, watching=watching))
        if watching:
            self._prepare_for_guesses()
        return outcome.is_all and not state.veiled

    def _now(self) -> float:
        return self._services.clock.now()

    def _begin(self, state: State, command: Command | None, watching: bool) -> State:
        """What to read by. After a restart the pictures, too, follow from the store."""
        self._client.begin_pass()
        survey, ours = self._client.survey(fresh=command is not None), state.spreadsheet
        if isinstance(command, Setup):
            ours = setup.set_up(command, self._services, self._client, ours, state.lesson)
        if not ours.claim:
            raise Problem(f"“{survey.title}” is not set up.", "Run `sheets-wordle setup`.")
        if self._lists.client.id != (ours.lists_from or ours.id):
            self._lists = lists_of(self._services, ours, self._client)
        state = state._replace(spreadsheet=setup.reviewed(survey, ours))
        return self._draw(state, watching) if state.lesson.boards and not state.drawings else state

    def _observe(
        self, state: State, readings: Mapping[int, Reading]
    ) -> tuple[State, Mapping[int, Inputs]]:
        ours, before = state.spreadsheet, state.mirrors
        mirrors, inputs = mirror.observe_all(
            before, state.drawings, readings, ours.claim, self._now()
        )
        disturbed = mirror.disturbed(before, mirrors)
        # To any tab, since a teacher may paste one board over another, stamp and all.
        last_sent = max((each.sent for each in mirrors.values()), default=0) if disturbed else 0
        for claim, revision in filter(None, (stamp.last_written(each.rows) for each in disturbed)):
            if claim == ours.claim:
                ownership.check_revision(revision, last_sent, ours)
        # Whoever changed a tab may have changed the rest of the file too, or taken it over.
        ours = setup.reviewed(self._client.survey(fresh=bool(disturbed)), ours)
        return state._replace(spreadsheet=ours, mirrors=mirrors), inputs

    def _read_lists(
        self,
        state: State,
        inputs: Mapping[int, Inputs],
        command: Command | None,
        glanced: Sequence[int],
        readings: Mapping[int, Reading],
    ) -> Refreshed:
        if command or teacher.NEW_GAME in moves.on_teacher(state.mirrors, state.drawings, inputs):
            ours = state.spreadsheet
            if ours.open and not (command or ours.lists_from):
                ours = setup.mended(self._client, ours)
            return self._lists.reread(ours, command.needs if command else None)
        return self._lists.follow(state.spreadsheet, glanced, readings, self._now())

    def _may_be_dealt(
        self,
        state: State,
        inputs: Mapping[int, Inputs],
        command: Command | None,
        players: Sequence[Player] | None,
    ) -> set[int]:
        chosen = moves.on_teacher(state.mirrors, state.drawings, inputs)
        with_input = [board.id for board in state.lesson.active_boards() if board.tab in inputs]
        return dealing.who_needs_standings(
            state.lesson, players, teacher_acted=bool(command or chosen), with_input=with_input
        )

    def _context(self, ours: Spreadsheet, children: set[int]) -> Context:
        now = self._now()
        today = _day(now, ours)
        standings = spelling.standings(self._services.store, ours.id, children)
        return Context(self._lists.vocabulary(), self._services.rng, now, today, standings)

    def _play(
        self,
        state: State,
        inputs: Mapping[int, Inputs],
        players: Sequence[Player] | None,
        context: Context,
    ) -> tuple[State, list[str]]:
        lesson = state.lesson
        name = lesson.settings.category
        if name and (found := context.vocabulary.find(name)):
            lesson = teacher_moves.configure(
                lesson, {"category": found.name}
            )  # it may have been renamed
        played = moves.play(lesson, state.mirrors, state.drawings, inputs, players, context)
        state = state._replace(lesson=played.lesson, mirrors=played.mirrors)
        if played.complaint is not None:
            state = state._replace(complaint=played.complaint)
        is_move = played.events or played.complaint is not None
        return state._replace(last_move=context.now) if is_move else state, played.events

    def _obey(
        self,
        state: State,
        command: Command | None,
        players: Sequence[Player] | None,
        context: Context,
    ) -> tuple[State, int | None]:
        if command is None:
            return state, None
        ours, store = replace(state.spreadsheet, used_at=context.now), self._services.store
        lesson, count = commands.obey(command, state.lesson, players, context, store, ours.id)
        erased = [each.tab for each in lesson.removed]
        state = state._replace(
            spreadsheet=replace(ours, to_delete=(*ours.to_delete, *erased)),
            lesson=lesson,
            mirrors={id_: each for id_, each in state.mirrors.items() if id_ not in erased},
            last_move=context.now,
        )
        return state, count

    def _advance(
        self, state: State, players: Sequence[Player] | None, context: Context, watching: bool
    ) -> State:
        """What the roster and the clock have made due."""
        ours, before = state.spreadsheet, self.lesson.boards.get(PLAY)
        today = datetime.fromtimestamp(context.now, ours.zone)
        midnight = datetime.combine(today, time.min, ours.zone).timestamp()
        lesson = timekeeping.advance(
            roster.admit(state.lesson, players, context), context, midnight
        )
        if ours.refused_addresses:
            # An address is kept no longer than the board that it was for.
            known = set(ours.teachers).union(*(b.player.emails for b in lesson.pupils()))
            ours = replace(ours, refused_addresses=tuple(sorted(known & {*ours.refused_addresses})))
        state = state._replace(spreadsheet=ours, lesson=lesson, veiled=0)
        if not watching:
            return state
        # The reveal takes only spare writes, and after a fault there are none.
        if lesson.settings.slow_reveal and before and not self._client.is_gentle:
            veiled = upkeep.still_veiled(self._state.veiled, before.game, lesson.boards[PLAY].game)
            state = state._replace(veiled=veiled)
        drawn = [id_ for id_ in state.drawings if id_ in state.mirrors]
        done, mirrors = upkeep.run(state.upkeep, state.mirrors, drawn, state.last_move, context.now)
        return state._replace(upkeep=done, mirrors=mirrors)

    def _draw(self, state: State, watching: bool) -> State:
        scene = Scene(
            state.spreadsheet,
            self._lists.vocabulary(),
            watching,
            state.upkeep.last_seen,
            state.complaint,
            tuple(self._writer.notices),
            self._writer.untried,
            self.is_crowded and not time_left(state.last_move, RESTING_AFTER, self._now()),
            _day(self._now(), state.spreadsheet),
        )
        drawings = self._drawing.draw(state.lesson, state.mirrors, scene, state.veiled)
        return state._replace(drawings=drawings, mirrors=mirror.covering(state.mirrors, drawings))

    def _wanted(self, state: State) -> Wanted:
        ours, survey, services = state.spreadsheet, self._client.survey(), self._services
        staff = frozenset(filter(None, (services.address, *ours.teachers)))
        access = Access(staff, ours.open, frozenset(ours.refused_addresses))
        # An erased board goes first, which frees its name. A file's only tab cannot.
        erased = [n for n in ours.to_delete if n in survey.tabs and is_board(n, survey.tabs[n])]
        first = (
            Part("owner", ours.title, ownership.record(survey, ours, services.computer)),
            *parts.removals(survey, erased),
        )
        last = (
            *parts.removals(survey, [tab for tab in ours.to_delete if tab not in erased]),
            *parts.leavers(survey, {*state.drawings, *erased}),
        )
        lists = list(list_tabs.own_tabs(self._lists, ours, state.lesson))
        return Wanted(state.drawings, ours.claim, access, lists, first, last, erased)

    def _save(self, state: State, job: Job | None = None, count: int | None = None) -> None:
        """One transaction, if anything has changed."""
        store, before, ours = self._services.store, self._state, state.spreadsheet
        records = mirror.changed_records(state.mirrors, state.drawings, self._records)
        erased = [each.tab for each in state.lesson.removed]
        if job or records or state.lesson is not before.lesson or ours != before.spreadsheet:
            with store.transaction():
                if job:
                    old_lists = before.spreadsheet.list_tabs.values()
                    self._inbox.mark_saved(job, count, any(t in ours.to_delete for t in old_lists))
                if ours != before.spreadsheet:
                    spreadsheets.save(store, ours)
                lesson = lessons.save(store, ours.id, before.lesson, state.lesson)
                tabs.save(store, ours.id, records, erased)
            state = state._replace(lesson=lesson)
        self._state, self._records = state, self._records | records
        if erased:
            store.scrub()

    def _notices(self, is_final: bool = True) -> list[str]:
        ours = self.spreadsheet
        listed = (line for lines in ours.list_notices.values() for line in lines)
        return [*listed, *drawing.about_addresses(ours, self._writer.untried, is_final)]

    def _reply(self, count: int | None, watching: bool) -> Reply:
        lesson, vocabulary = self.lesson, self._lists.vocabulary()
        said = [
            *self._notices(),
            *setup.exposed_lists(self._client.survey(), self.spreadsheet),
            *notices.about_skipped(lesson, vocabulary),
            *notices.about_dictation(lesson, vocabulary),
            *notices.about_pupils(lesson, vocabulary, (), named=True),
            *(["Pause is ticked on Teacher, so guesses wait."] if lesson.paused else []),
        ]
        return Reply(
            title=self.title,
            count=count,
            boards=len(lesson.active_boards()),
            category=choose_nearest(lesson.settings, vocabulary).category.name,
            watched=watching,
            notices=said,
            set_aside=self._writer.notices,
        )

    def _prepare_for_guesses(self) -> None:
        vocabulary = self._lists.vocabulary()
        if self._prepared != (vocabulary, self.lesson.counter):
            self._prepared = vocabulary, self.lesson.counter
            for game in puzzles_among(board.game for board in self.lesson.active_boards()):
                vocabulary.prepare(game.category, game.alphabet, game.length)


def _day(moment: float, ours: Spreadsheet) -> str:
    return datetime.fromtimestamp(moment, ours.zone).date().isoformat()
