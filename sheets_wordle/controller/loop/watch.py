"""The loop that answers guesses: it starts each pass when its turn comes.

Each file has its own pass in flight and its own back-off, so one that hangs or fails holds up no
other. The files of one account share its quota: a pass starts only when a read is due.
"""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import dataclass, field
from functools import partial

from sheets_wordle.controller.activity import ATTENDED_FOR, BUSY_FOR
from sheets_wordle.controller.clock import Rest, time_left
from sheets_wordle.controller.loop import locks, scheduling, submitting
from sheets_wordle.controller.loop.scheduling import Bid
from sheets_wordle.controller.loop.served import FindFiles, Served
from sheets_wordle.controller.loop.submitting import Say
from sheets_wordle.controller.loop.tending import Tended, is_lasting
from sheets_wordle.controller.loop.threads import Start, in_a_thread
from sheets_wordle.controller.loop.troubles import trouble_of
from sheets_wordle.controller.pacing import Pacer
from sheets_wordle.controller.roles.open_file import OpenFile
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.sheets.failures import NoAccess, PassingFault, Rejected, SignInFailed
from sheets_wordle.store import jobs
from sheets_wordle.store.database import StoreBusy
from sheets_wordle.store.pulse import Trouble

_GOODBYE = 5  # seconds of patience for saying that the game is paused
_MOST_GOODBYES = 20
_MOMENT = 0.1
_CROWD = 4  # with so many files on an account, a resting board says that it may be slow
_LONGEST_OVERRUN = 2  # beats for which a class keeps its turn while its pass is in flight


@dataclass
class _Account:
    services: Services
    files: list[Tended] = field(default_factory=list)
    turn: int = 0
    credit: float = 0  # the turns that its resting files are owed
    rest: Rest = field(default_factory=Rest)  # from its last turn until its next read is due
    trouble: Trouble | None = None  # that has kept it from Google since Google last answered
    asking: set[str] = field(default_factory=set)  # files whose cells wait for a job to end

    def note_outcome(self, error: BaseException | None) -> None:
        """Note how a pass of one of its files has ended."""
        if isinstance(error, PassingFault | SignInFailed):
            self.trouble = trouble_of(error, self.trouble, self.services.clock.now())
        elif error is None or isinstance(error, NoAccess | Rejected):
            self.trouble = None

    def until_due(self) -> float:
        now = self.services.clock.now()
        soonest = min(each.rest.left(now) for each in self.files)
        return max(self.rest.left(now), min(soonest, 60 * self.services.pacer.beat))

    def is_over(self, rest: Rest, now: float) -> bool:
        """A sleep may end a hair early."""
        return rest.left(now) <= self.services.pacer.beat / 1000


class Watch:
    """Serves the files that `find_files` gives. Unless it is `lasting`, losing every class ends it.

    `say` gets what needs attention, and `note` each move. Neither is ever given a word.
    """

    def __init__(
        self,
        find_files: FindFiles,
        say: Say,
        note: Say,
        start: Start = in_a_thread,
        lasting: bool = False,
    ) -> None:
        self.files: dict[str, Tended] = {}
        self._find_files = find_files
        self._say = say
        self._note = note
        self._start = start
        self._lasting = lasting
        self._found: Sequence[Served] = ()
        self._leaving: list[Tended] = []  # no longer served, with a pass still in flight
        self._accounts: dict[Pacer, _Account] = {}

    @property
    def open_files(self) -> list[OpenFile]:
        return [each.file for each in self.files.values() if each.file]

    @property
    def offline(self) -> list[str]:
        return [each.title for each in self.files.values() if each.is_offline]

    @property
    def account_troubles(self) -> dict[str, Trouble]:
        """By the account's address."""
        in_use = (each for each in self._accounts.values() if each.files)
        return {each.services.address or "": each.trouble for each in in_use if each.trouble}

    @property
    def file_troubles(self) -> dict[str, Trouble]:
        found = {id_: each.lasting_trouble() for id_, each in self.files.items()}
        return {id_: trouble for id_, trouble in found.items() if trouble}

    def step(self) -> float:
        """Start a pass for each account that is due one. Returns how long to wait for the next."""
        try:
            self._collect()
            self._take_up()
            accounts = [each for each in self._accounts.values() if each.files]
            stalled = [each for each in accounts if not self._take_turn(each)]
            self._collect()
        except StoreBusy:
            return _MOMENT
        seconds = min((each.until_due() or _MOMENT for each in accounts), default=_MOMENT)
        if running := [file.running for each in stalled for file in each.files if file.running]:
            # A turn is going spare, so the pass that ends first is followed at once.
            wait(running, min(seconds, _MOMENT), FIRST_COMPLETED)
            return 0
        return seconds

    def join(self, seconds: float | None = None) -> None:
        """Wait for the passes in flight."""
        wait([each.running for each in self.files.values() if each.running], seconds)
        self._collect()

    def run_once(self) -> None:
        """Bring each spreadsheet up to date. One that is lost to us does not stop the others."""
        self._take_up()
        problems = []
        for tended in self.files.values():
            if locks.win(tended.lock, jobs.PATIENCE):
                try:
                    tended.file = tended.served.open()
                    submitting.settle(tended.served.services, tended.file, self._say)
                except Problem as problem:
                    problems.append(problem)
                self._report(tended)
        for earlier in problems[:-1]:
            self._say(str(earlier))
        if problems:
            raise problems[-1]

    def say_goodbye(self) -> None:
        """Mark the boards as paused, in the classes used last, since each takes a turn.

        Someone is waiting for the program to end, so no back-off or used-up quota is waited out.
        """
        for pacer in self._accounts:
            pacer.hurry()
        self.join(_GOODBYE)
        classes = [each for each in self.files.values() if each.served.has_boards and each.file]
        classes.sort(key=lambda each: each.quiet(each.served.services.clock.now()))
        patience = _GOODBYE
        for tended in classes[:_MOST_GOODBYES]:
            try:
                if tended.running or not tended.file or tended.is_offline:
                    raise Problem("It does not answer.")
                submitting.settle(tended.served.services, tended.file, lambda _: None, patience)
            except Problem as problem:
                patience = 0  # what has kept one class waiting would keep them all
                self._say(f"“{tended.title}” could not be marked as paused. {problem.cause}")
            self._report(tended)

    def close(self) -> None:
        for tended in (*self.files.values(), *self._leaving):
            tended.lock.release(force=True)
        self.files = {}
        self._leaving = []

    def _take_up(self) -> None:
        """Follow the files as they come and go, and sort them by account."""
        found = self._find_files()
        if found is self._found:
            return
        before = self.files
        self.files = {each.id: self._tend(each, before.get(each.id)) for each in found}
        self._found = found
        self._leaving += (each for id_, each in before.items() if self.files.get(id_) is not each)
        for account in self._accounts.values():
            account.files = []
        for tended in self.files.values():
            services = tended.served.services
            self._accounts.setdefault(services.pacer, _Account(services)).files.append(tended)
        projects = Counter(pacer.project for pacer, each in self._accounts.items() if each.files)
        for pacer in self._accounts:
            pacer.peers = projects[pacer.project] if pacer.project else 1
        self._collect()

    def _tend(self, served: Served, before: Tended | None) -> Tended:
        if before is None or before.served.services.pacer is not served.services.pacer:
            lock = locks.writer_lock(served.services.store.folder, served.id)
            return Tended(served, served.title, lock, self._say)
        if served.used_at != before.served.used_at:
            # Only a back-off stands. If the file was lost, a command may have mended it.
            if before.lost_to or not before.failures:
                before.rest = Rest()
            before.is_new = True
        before.served = served
        return before

    def _take_turn(self, account: _Account) -> bool:
        """False if a read is due and no file can take it."""
        services = account.services
        now = services.clock.now()
        if not account.is_over(account.rest, now):
            return True
        asked = jobs.waiting_files(services.store, now) if len(account.files) > 1 else set()
        self._wake_the_answered(account, now)
        bids = [self._bid(each, account, each.served.id in asked, now) for each in account.files]
        # After a long gap, as when a laptop has slept, the resting files are owed no more.
        since_last_turn = abs(now - account.rest.since)
        beats = min(since_last_turn / services.pacer.usual_spacing, _LONGEST_OVERRUN)
        chosen, credit = scheduling.choose(bids, account.credit, beats)
        if chosen is None or self._is_turn_kept(chosen, bids, account, now):
            return False

        services.pacer.reserve_poll()
        account.turn += 1
        account.credit = credit
        tended = self.files[chosen]
        tended.turn = account.turn
        tended.started = now
        tended.is_new = False
        tended.running = self._start(partial(tended.run_pass, len(account.files) >= _CROWD))
        account.rest = Rest(services.clock.now(), services.pacer.until_next_poll())
        return True

    def _wake_the_answered(self, account: _Account, now: float) -> None:
        """A file in which something was asked for shows the outcome as soon as there is one."""
        asking = jobs.waiting_origins(account.services.store, now)
        for tended in account.files:
            if tended.served.id in account.asking - asking and tended.is_well:
                tended.rest = Rest()
        account.asking = asking

    def _is_turn_kept(
        self, chosen: str, bids: Sequence[Bid], account: _Account, now: float
    ) -> bool:
        """A busy file whose pass has only just overrun keeps its turn. One that hangs does not."""
        busy = [self.files[each.file] for each in bids if each.quiet < BUSY_FOR]
        if any(each.served.id == chosen for each in busy):
            return False
        grace = _LONGEST_OVERRUN * account.services.pacer.beat
        return any(each.running and time_left(each.started, grace, now) for each in busy)

    def _bid(self, tended: Tended, account: _Account, is_asked: bool, now: float) -> Bid:
        served = tended.served
        classes = (self.files[id_] for id_ in served.feeds if id_ in self.files)
        is_rested = account.is_over(tended.rest, now) or (is_asked and tended.is_well)
        is_free = is_rested and not tended.running
        quiet = min(each.quiet(now) for each in (tended, *classes))
        if is_asked or _is_attended(tended, now):
            quiet = 0
        return Bid(
            file=served.id,
            quiet=quiet,
            waited=account.turn - tended.turn + 1,
            # A command may have the file's lock for a moment.
            is_ready=is_free and (tended.lock.is_locked or locks.win(tended.lock)),
            is_new=tended.is_new,
            is_light=not served.has_boards,
        )

    def _collect(self) -> None:
        """Deal with the passes that have ended."""
        for tended in [each for each in self._leaving if not each.running or each.running.done()]:
            self._see_off(tended)
        for tended in self.files.values():
            if not (tended.running and tended.running.done()):
                continue
            error = tended.running.exception()
            tended.running = None
            self._accounts[tended.served.services.pacer].note_outcome(error)
            self._report(tended)
            if error is None:
                tended.recover()
            elif isinstance(error, Problem) and is_lasting(error):
                self._lose(tended, error)
            else:
                tended.fail(error)

    def _see_off(self, tended: Tended) -> None:
        """A class that has stopped gets one last pass, so that its file does not say Running.

        That fails if the file is unshared, and nothing more can then be done.
        """
        file = tended.file
        is_a_class = file and file.lesson and tended.served.id not in self.files
        if file and is_a_class and tended.is_well and tended.lock.is_locked:
            tended.file = None
            tended.running = self._start(partial(file.run_pass, watching=False))
            return
        tended.lock.release(force=True)
        self._leaving.remove(tended)

    def _lose(self, tended: Tended, problem: Problem) -> None:
        others = [each for each in self.files.values() if each is not tended]
        is_any_class_left = any(each.served.has_boards and not each.lost_to for each in others)
        if not (self._lasting or is_any_class_left):
            raise problem
        tended.lose(problem)

    def _report(self, tended: Tended) -> None:
        is_one_of_many = self._lasting or sum(each.has_boards for each in self._found) > 1
        tended.report(self._note, is_one_of_many)


def _is_attended(tended: Tended, now: float) -> bool:
    """Whether a teacher is probably still at work in it. A file with boards never counts."""
    if tended.file is None or tended.served.has_boards:
        return False
    return time_left(tended.file.last_move, ATTENDED_FOR, now) > 0
