"""A school on Google's quota: many files, classes at once, and several accounts, under `serve`."""

import json
import math
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from threading import Thread

import psutil

from benchmarks import wordlists
from benchmarks.figures import Figure, Figures, at_most, percentile
from benchmarks.playing import at_random, play
from benchmarks.room import GOOGLE, Request, let_the_quota_refill
from benchmarks.teams import Team, seat
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.loop import submitting
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.server import Call
from tests.support.school import Computer, FakeTime, Sheet
from tests.support.shell import Shell, eventually

_STAFF = "@staff.example"
_BOARDS = 30
_CLASSES_OF_A_TEACHER = 4


class Class:
    """One class's file, with what the teams need of a room."""

    def __init__(self, school: "School", id_: str) -> None:
        self.server, self.id, self._school = school.server, id_, school

    def json(self, command: str) -> dict[str, object]:
        return self._school.json(command, "--spreadsheet", self.id)


class School(Shell):
    """Files that were set up yesterday, and so are resting."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.requests: dict[str, list[Request]] = defaultdict(list)
        self.server.observers = [self._note]
        self.accounts: list[str] = []
        self.classes: list[Class] = []

    def add_account(self, files: int, with_teachers: bool) -> None:
        """With so many files. Each teacher's file is one of them, and has up to four classes."""
        address = f"account{len(self.accounts)}@bots.example"
        self.accounts.append(address)
        key = {"type": "service_account", "client_email": address, "project_id": "school"}
        (self.folder / address).write_text(json.dumps(key))
        yesterday = FakeTime(time.time() - 86_400)
        with closing(Computer(self.server, self.home, yesterday)) as computer:
            services = computer.account(address)
            for number in range(files):
                owner = f"teacher{number // (_CLASSES_OF_A_TEACHER + 1)}{_STAFF}"
                sheet = Sheet(self.server, computer, self.share(f"File {number}", owner, address))
                if not with_teachers or number % (_CLASSES_OF_A_TEACHER + 1) == 0:
                    hers = sheet
                    hers.fill("Words", [["Five letters"], *zip(wordlists.five_letters())])
                    if with_teachers:
                        continue
                sheet.enrol(*(f"Team {n}" for n in range(1, _BOARDS)))
                submitting.submit(services, sheet.id, Setup(lists_from=hers.id), print)
                self.classes.append(Class(self, sheet.id))

    def share(self, title: str, owner: str, address: str) -> str:
        id_ = self.server.create(title, owner=owner, shared=False)
        self.server.share(id_, "editor", address)
        return id_

    @contextmanager
    def serving(self, conditions: Conditions) -> Iterator[subprocess.Popen[str]]:
        self.server.conditions = conditions
        self.requests.clear()
        keys = (word for each in self.accounts for word in ("--credentials", each))
        process = self.start("serve", "--allow", _STAFF, *keys)
        # It logs every move, and would stop at a full pipe.
        Thread(target=process.communicate, daemon=True).start()
        yield process
        process.kill()

    def settle(self) -> None:
        """Until every file has been read twice with nothing left to write."""

        def is_quiet(id_: str) -> bool:
            return [each.kind for each in self.requests[id_][-3:]] == ["read"] * 3

        eventually(lambda: all(map(is_quiet, self.server.spreadsheet_ids())), 900)

    def reads(self, id_: str, since: float) -> list[float]:
        return [r.time for r in self.requests[id_] if r.kind == "read" and r.time >= since]

    def just_after(self, id_: str, kind: str) -> None:
        """Wait for the worst moment to want the next such request."""
        before = len(self.requests[id_])
        eventually(lambda: any(each.kind == kind for each in self.requests[id_][before:]), 900)

    def _note(self, call: Call) -> None:
        request = Request(call.time, call.kind, call.size, call.status)
        self.requests[call.spreadsheet_id or ""].append(request)


@contextmanager
def _school(*files: int, with_teachers: bool = True) -> Iterator[School]:
    """An account for each number."""
    with tempfile.TemporaryDirectory(prefix="wordle-bench-") as name, School(Path(name)) as school:
        for count in files:
            school.add_account(count, with_teachers)
        yield school


@contextmanager
def _playing(classes: Sequence[Class], seconds: float) -> Iterator[list[Team]]:
    seated = [(each, seat(each)) for each in classes]
    with ThreadPoolExecutor(len(classes) or 1) as pool:
        games = [
            pool.submit(play, each, teams, at_random(teams, seconds)) for each, teams in seated
        ]
        yield [team for _, teams in seated for team in teams]
        for game in games:
            game.result()


def _median(name: str, teams: Sequence[Team], limit: float, until: float = math.inf) -> Figures:
    guesses = [guess for team in teams for guess in team.guesses]
    # The class's own first guess finds it resting, and is measured apart.
    awake = min(guess.answered_at for guess in guesses)
    waits = [guess.wait for guess in guesses if awake <= guess.typed_at < until]
    yield Figure(
        f"{name}: median ({len(waits):,} guesses)", percentile(waits, 50), "s", at_most(limit)
    )
    if unanswered := waits.count(math.inf):
        yield Figure(f"{name}: guesses never answered", unanswered, "", at_most(0))


def _resting(name: str, files: int, playing: int, limit: float, rounds: int) -> Figures:
    with _school(files) as school, school.serving(GOOGLE):
        school.settle()
        late, seconds = school.classes[-1], rounds * limit
        (team, *_) = seat(late)
        with _playing(school.classes[:playing], seconds + 2.5 * limit) as teams:
            began = time.time()
            time.sleep(seconds)
            ended = time.time()
            gaps = [
                later - earlier
                for each in school.classes[playing:]
                for earlier, later in pairwise(school.reads(each.id, began))
            ]
            school.just_after(late.id, "read")
            play(late, [team], [(0, team)], patience=2 * limit)
    yield Figure(f"{name}: longest gap in a resting class's reads", max(gaps), "s", at_most(limit))
    yield Figure(
        f"{name}: a first guess just after a read", team.guesses[0].wait, "s", at_most(limit)
    )
    if playing:
        yield from _median(f"{name}: the playing class", teams, 1.25, ended)


def five_files(quick: bool) -> Figures:
    yield from _resting("5 files, one playing", 5, 1, 15, 3 if quick else 12)


def twenty_files(quick: bool) -> Figures:
    yield from _resting("20 files, one playing", 20, 1, 60, 2 if quick else 4)


def twenty_resting(quick: bool) -> Figures:
    yield from _resting("20 files, none playing", 20, 0, 22, 3 if quick else 8)


def _at_once(name: str, files: Sequence[int], limit: float, quick: bool, **how: bool) -> Figures:
    with _school(*files, **how) as school, school.serving(replace(GOOGLE, project_quota=300)):
        school.settle()
        with _playing(school.classes, 25 if quick else 125) as teams:
            pass
    yield from _median(name, teams, limit)
    requests = [each for made in school.requests.values() for each in made]
    refused = sum(each.status == 429 for each in requests)
    yield Figure(f"{name}: 429s in {len(requests):,} requests", refused, "", at_most(0))


def only_file(quick: bool) -> Figures:
    yield from _at_once("`serve` with one file", [1], 1.0, quick, with_teachers=False)


def two_classes(quick: bool) -> Figures:
    yield from _at_once("Two classes on one account", [2], 1.5, quick, with_teachers=False)
    # A class that has a teacher's file may be 0.1 s slower.
    yield from _at_once("The same, with their teacher's file", [3], 1.6, quick)


def five_accounts(quick: bool) -> Figures:
    yield from _at_once("Five classes and teachers' files, on five accounts", [2] * 5, 1.1, quick)


def many_files(quick: bool) -> Figures:
    files = 40 if quick else 200
    with _school(files) as school:
        # With no quota, so that every file is soon in memory.
        school.configure("requests_per_minute = 3000")
        with school.serving(Conditions()) as process:
            school.settle()
            memory = psutil.Process(process.pid).memory_info().rss / 1e6
        yield Figure(f"{files} files: memory, with all of them read", memory, "MB", at_most(300))

        school.configure("")
        let_the_quota_refill()
        with school.serving(GOOGLE), _playing(school.classes[-1:], 125):
            waits = [_until_start(school) for _ in range(3)]
    name = f"{files} files, one playing: from a share just after a listing to `Start`, worst of 3"
    yield Figure(name, max(waits), "s", at_most(30))


def _until_start(school: School) -> float:
    school.just_after("", "list")
    time.sleep(2)  # or a later page of that listing would have the file
    began = max(each.time for each in school.requests[""] if each.kind == "list")
    id_ = school.share("New", f"newcomer{_STAFF}", school.accounts[0])
    eventually(lambda: len(school.server.snapshot(id_).tabs) > 1, 300)
    return time.time() - began
