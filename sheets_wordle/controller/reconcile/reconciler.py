"""The pass over one file.

    load      the store                  → state
    read      Google                     → readings
    observe   mirrors, pictures, readings → mirrors, inputs
    gather    what those inputs call for → facts
    decide    state, inputs, facts       → state, events
    draw      state                      → pictures
    plan      mirrors, pictures          → a batch
    save      one transaction
    write     none or one request

Nothing counts until it is saved, and nothing is written that was not saved first. So a fault or a
refused job leaves no trace, and the next pass finds the same moves. It is for the loop to wait and
run the pass again.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Generic

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.clock import Rest
from sheets_wordle.controller.reconcile import editors, mirror, observing, ownership
from sheets_wordle.controller.reconcile.mirror import Mirrors
from sheets_wordle.controller.reconcile.role import Decision, Facts, Observed, Role, Scene, State
from sheets_wordle.controller.reconcile.write import Batch, Outcome, Wanted, Writer
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.sheets import requests
from sheets_wordle.sheets.failures import NoAccess
from sheets_wordle.store import files, jobs, listings, tabs
from sheets_wordle.store.files import File
from sheets_wordle.store.jobs import Job, Stage
from sheets_wordle.store.tabs import Owner

_SECONDS_BETWEEN_REFUSED_WRITES = 60  # the owner may make us an Editor again


class RoleChanged(Exception):
    """Another file's pass has changed what this file is for, so this pass may save nothing."""


class Reconciler(Generic[State, Facts]):
    """Runs the passes of one file in one role, and remembers its tabs between them."""

    def __init__(self, services: Services, client: Client, role: Role[State, Facts]) -> None:
        self.role = role
        self.is_crowded = False
        self._services = services
        self._client = client
        self._writer = Writer(services, client)
        with services.store.transaction(writing=False):
            self.file = files.load(services.store, client.id)
            self._records = tabs.load(services.store, client.id)
        self._mirrors = mirror.opened(self._records)
        self._wanted: Wanted | None = None  # as of the last save, and so what the tabs are read by
        self._watching = False
        self._scene: Scene | None = None  # as of the last write
        self._events: list[str] = []
        self._read_only = ""  # the notice, while we may not write
        self._next_write = Rest()
        self._shared_at = 0.0  # when the file's sharing last changed, as of this pass
        self._has_unread_editors = False  # we have written some since the last survey

    @property
    def warnings(self) -> list[str]:
        said = [*self._writer.notices, *filter(None, [self._read_only])]
        return [*said, *self.role.notices(self._scene)] if self._scene else said

    def take_events(self) -> list[str]:
        events = self._events
        self._events = []
        return events

    def run_pass(self, job: Job | None, watching: bool) -> bool:
        """Returns whether the file is now up to date."""
        self._watching = watching
        self._client.begin_pass()
        # While addresses are being tried one by one, reading the editors back can wait.
        is_reading_back = self._has_unread_editors and not self._writer.untried
        self._client.survey(fresh=job is not None or is_reading_back)
        self._note_tabs_to_delete()
        # A job that another pass saves after the load has an effect that this pass will not draw.
        saved_jobs = jobs.at_stage(self._services.store, self.file.id, Stage.SAVED)
        file, state = self.role.load(self._with_editors_checked(self.file), job)

        scene = self._scene_of(self._reviewed(file), self._mirrors)
        drawn_last = self._wanted.drawings if self._wanted else {}
        drawings = drawn_last or self.role.draw(state, scene).drawings
        others = self.role.also_read(state, scene)
        readings = self._client.read([*drawings, *others], self.role.render)

        before = mirror.covering(self._mirrors, drawings)
        claim = self.role.claim(file)
        mirrors, inputs = observing.observe_all(before, drawings, readings, claim, self._now())
        glances = {tab: readings.get(tab) for tab in others}
        observed = Observed(scene.now, drawings, inputs, glances)
        self._check_for_a_rival(file, before, mirrors)

        facts = self.role.gather(state, self._scene_of(file, mirrors), observed)
        scene = self._scene_of(self._reviewed(file), mirrors)
        decision = self.role.decide(state, scene, observed, facts)
        scene = self._scene_of(*_without_erased(decision))
        wanted = self.role.draw(decision.state, scene)

        batch = self._plan(mirror.covering(scene.mirrors, wanted.drawings), wanted)
        if job:
            job = replace(job, stage=Stage.SAVED, body=decision.effect)
            saved_jobs.append(job)
        self._save(decision, _with_present_addresses(scene.file, wanted), wanted, batch, job)
        if is_reading_back:
            self._has_unread_editors = False
        is_all = self._write(batch, wanted)

        self._scene = self._scene_of(self.file, self._mirrors)
        if is_all:
            self._answer_jobs(saved_jobs, self._scene)
        if watching:
            self.role.warm_up()
        return is_all and decision.is_final

    def _now(self) -> float:
        return self._services.clock.now()

    def _note_tabs_to_delete(self) -> None:
        """A command that erases a class leaves its tabs for the teacher's file's pass to delete."""
        stored = files.load(self._services.store, self.file.id)
        self.file = replace(self.file, to_delete=stored.to_delete)

    def _scene_of(self, file: File, mirrors: Mirrors) -> Scene:
        return Scene(
            file=file,
            survey=self._client.survey(),
            mirrors=mirrors,
            now=self._now(),
            watching=self._watching,
            is_crowded=self.is_crowded,
            is_gentle=self._client.is_gentle,
            set_aside=tuple(self._writer.notices),
            untried=self._writer.untried,
        )

    def _reviewed(self, file: File) -> File:
        """The record, with what the survey says of the file and of the tabs that have gone."""
        survey = self._client.survey()
        if self.role.is_exclusive:
            ownership.check(survey, file)
        to_delete = tuple(tab for tab in file.to_delete if tab in survey.tabs)
        return replace(file, title=survey.title, to_delete=to_delete)

    def _with_editors_checked(self, file: File) -> File:
        if self._client.is_fresh and self._wanted:
            file = editors.read_back(
                file, self._client.survey(), self._wanted, self._writer.untried
            )
        listing = listings.load(self._services.store, file.id)
        self._shared_at = listing.shared_at if listing else 0
        return file if self._shared_at == file.protected_for else editors.tried_again(file)

    def _names_editors(self, batch: Batch) -> bool:
        """Besides our own account."""
        sent = [request for part in (*batch.parts, *batch.doubtful) for request in part.requests]
        return bool(requests.editors_in(sent) - {self._services.address})

    def _check_for_a_rival(self, file: File, before: Mirrors, mirrors: Mirrors) -> None:
        """Whoever has changed one of our tabs may have changed the rest, or taken the file over."""
        disturbed = observing.disturbed(before, mirrors)
        if disturbed and self.role.is_exclusive:
            # To any tab, since a teacher may paste one board over another, stamp and all.
            last_sent = max(each.sent for each in mirrors.values())
            ownership.check_revisions(disturbed, last_sent, file)
            self._client.survey(fresh=True)

    def _plan(self, mirrors: Mirrors, wanted: Wanted) -> Batch:
        if self._next_write.left(self._now()):
            return Batch(mirrors, [], [], is_all=True)
        return self._writer.plan(mirrors, wanted, self._now())

    def _save(
        self, decision: Decision[State], file: File, wanted: Wanted, batch: Batch, job: Job | None
    ) -> None:
        """The inputs are saved together with their effects, so each has its effect exactly once."""
        store = self._services.store
        state = decision.state
        records = {tab: each for tab, each in self._records.items() if tab not in decision.erased}
        changed = mirror.changed_records(batch.mirrors, wanted.drawings, records)
        if job or changed or file != self.file or self.role.is_unsaved(state):
            with store.transaction():
                self._save_file(file)
                if job:
                    self._mark_saved(job)
                state = self.role.save(state)
                tabs.save(store, file.id, changed, _owners(wanted))
        self.role.keep(state)
        self.file = file
        self._mirrors = batch.mirrors
        self._wanted = wanted
        self._records = records | changed
        self._events += decision.events
        if decision.erased:
            store.scrub()

    def _save_file(self, file: File) -> None:
        """Call it first in a transaction, since others may have changed the record meanwhile."""
        store = self._services.store
        stored = files.load(store, file.id)
        if stored.role is not self.file.role:
            raise RoleChanged
        if file != self.file:
            added = (tab for tab in stored.to_delete if tab not in self.file.to_delete)
            files.save(store, replace(file, to_delete=(*file.to_delete, *added)))

    def _mark_saved(self, job: Job) -> None:
        if not jobs.advance(self._services.store, job, was=Stage.QUEUED):
            # Whoever asked has been told that nothing was changed.
            raise Problem("The command was withdrawn during its pass.")

    def _write(self, batch: Batch, wanted: Wanted) -> bool:
        """Send the batch, and save what came of it. Returns whether nothing is left to write."""
        try:
            outcome = self._writer.send(batch)
        except NoAccess as problem:
            if self.role.needs_writing:
                raise
            self._read_only = f"This file is read, but cannot be written. {problem}"
            self._next_write = Rest(self._now(), _SECONDS_BETWEEN_REFUSED_WRITES)
            return True
        if batch.parts:
            self._read_only = ""

        file = _after_the_write(self.file, wanted, outcome)
        if self._names_editors(batch) and not outcome.refused:
            self._has_unread_editors = True
            file = replace(file, protected_for=self._shared_at)
        changed = mirror.changed_records(outcome.mirrors, wanted.drawings, self._records)
        if changed or file != self.file:
            with self._services.store.transaction():
                self._save_file(file)
                tabs.save(self._services.store, file.id, changed, _owners(wanted))
        self.file = file
        self._mirrors = outcome.mirrors
        self._records |= changed
        return outcome.is_all and not self._has_unread_editors

    def _answer_jobs(self, saved: Iterable[Job], scene: Scene) -> None:
        """A job is done once the spreadsheet shows its effect."""
        store = self._services.store
        for job in saved:
            # A reply may name children, and the job of a cell is kept. So it gets none.
            reply = "" if job.origin else self.role.reply(job.body, scene)
            jobs.advance(store, replace(job, stage=Stage.DONE, body=reply), was=Stage.SAVED)


def _owners(wanted: Wanted) -> dict[int, Owner]:
    return {tab: drawn.owner for tab, drawn in wanted.drawings.items()}


def _without_erased(decision: Decision[State]) -> tuple[File, Mirrors]:
    """The tab of someone who is erased is to be deleted, and nothing is remembered of it."""
    file = replace(decision.file, to_delete=(*decision.file.to_delete, *decision.erased))
    mirrors = {tab: each for tab, each in decision.mirrors.items() if tab not in decision.erased}
    return file, mirrors


def _with_present_addresses(file: File, wanted: Wanted) -> File:
    """A refused address is kept no longer than the protection that it was for."""
    if not file.refused_addresses:
        return file
    present = set(wanted.access.staff if wanted.access else ())
    present.update(address for each in wanted.drawings.values() for address in each.players)
    return file.with_refusals_among(present)


def _after_the_write(file: File, wanted: Wanted, outcome: Outcome) -> File:
    # An erased child who is still on the roster gets a new tab with the old one's ID. Once that
    # has been drawn, it must not be deleted again.
    redrawn = [
        tab
        for tab in wanted.erased
        if tab in wanted.drawings and outcome.mirrors[tab].seen.revision
    ]
    return replace(
        file,
        refused_addresses=tuple(sorted(outcome.refused.union(file.refused_addresses))),
        to_delete=tuple(tab for tab in file.to_delete if tab not in redrawn),
        lost_at=None,
    )
