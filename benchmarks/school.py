"""A school on Google's quota: many files, classes at once, and several accounts, under `serve`."""

import json
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import uniform
from threading import Thread

import psutil

from benchmarks import wordlists
from benchmarks.figures import Figure, Figures, at_least, at_most
from benchmarks.latency import waits
from benchmarks.players import Guess, Team, guesses_of, seat
from benchmarks.playing import play, playing
from benchmarks.room import GOOGLE, Request, let_the_quota_refill
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.loop import submitting
from sheets_wordle.grid.places import a1
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.server import Call
from sheets_wordle.store import classes, sittings
from sheets_wordle.store.database import Store
from tests.support.school import Computer, FakeTime, Sheet
from tests.support.shell import Shell, eventually

_STAFF = "@staff.example"
_CHILDREN = 30
_CLASSES_OF_A_TEACHER = 4
_TESTED = 10  # questions
_BETWEEN_ANSWERS = 8
# The slowest to load come first. All are written in the Latin alphabet.
_LANGUAGES = ("pt", "es", "nl", "fr", "pl", "fi", "de", "it", "ca", "gl", "lt", "cy")


class Class:
    """One class's file, with what the teams need of a room."""

    def __init__(self, school: "School", id_: str) -> None:
        self._school = school
        self.server = school.server
        self.id = id_
        self.sheet = Sheet(school.server, None, id_)

    def sync(self, *settings: str) -> None:
        self._school.run("sync", "--spreadsheet", self.id, *settings)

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
                sheet.enrol(*(f"Team {n}" for n in range(1, _CHILDREN + 1)))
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
        Thread(target=process.stdout.read, daemon=True).start()  # it logs every move
        yield process
        process.kill()
        process.wait()

    def settle(self) -> None:
        """Until every file has been written, and then read with nothing more to write."""

        def is_quiet(id_: str) -> bool:
            kinds = [each.kind for each in self.requests[id_]]
            return kinds[-3:] == ["read"] * 3 or kinds[-2:] == ["write", "read"]

        eventually(lambda: all(map(is_quiet, self.server.spreadsheet_ids())), 900)

    def reads(self, id_: str, since: float) -> list[float]:
        return [r.time for r in self.requests[id_] if r.kind == "read" and r.time >= since]

    def just_after(self, id_: str, kind: str) -> None:
        """Wait for the worst moment to want the next such request."""
        before = len(self.requests[id_])
        eventually(lambda: any(each.kind == kind for each in self.requests[id_][before:]), 900)

    def _note(self, call: Call) -> None:
        request = Request.of(call)
        self.requests[request.file].append(request)


@contextmanager
def _school(*files: int, with_teachers: bool = True) -> Iterator[School]:
    """An account for each number."""
    with tempfile.TemporaryDirectory(prefix="wordle-bench-") as name, School(Path(name)) as school:
        for count in files:
            school.add_account(count, with_teachers)
        yield school


@contextmanager
def _playing(*rooms: Class) -> Iterator[list[Team]]:
    seated = [(each, seat(each)) for each in rooms]
    with ExitStack() as lessons:
        for each, teams in seated:
            lessons.enter_context(playing(each, teams))
        yield [team for _, teams in seated for team in teams]


def _once_awake(teams: Sequence[Team]) -> list[Guess]:
    """A class's own first guess finds it resting, and is measured apart."""
    guesses = guesses_of(teams)
    awake = min(guess.answered_at for guess in guesses)
    return [guess for guess in guesses if guess.typed_at >= awake]


def _resting(
    name: str, school: School, resting: Sequence[Class], limit: float, seconds: float
) -> Generator[Figure, None, float]:
    """After so many seconds, the first of the classes wakes. Returns when it did."""
    late = resting[0]
    (team, *_) = seat(late)
    began = time.time()
    time.sleep(seconds)
    school.just_after(late.id, "read")
    ended = time.time()
    gaps = [
        later - earlier
        for each in resting
        for earlier, later in pairwise([began, *school.reads(each.id, began), ended])
    ]
    play(late, [team], [(0, team)], patience=2 * limit)
    yield Figure(f"{name}: longest gap in a resting class's reads", max(gaps), "s", at_most(limit))
    wait = team.guesses[0].wait
    yield Figure(f"{name}: a first guess just after a read", wait, "s", at_most(limit))
    return ended


def _one_playing(name: str, school: School, limit: float, seconds: float) -> Figures:
    active, *resting = school.classes
    with _playing(active) as teams:
        ended = yield from _resting(name, school, resting, limit, seconds)
    guesses = [guess for guess in _once_awake(teams) if guess.typed_at < ended]
    yield from waits(f"{name}: the playing class", guesses, 1.25)


def five_files(quick: bool) -> Figures:
    with _school(5) as school, school.serving(GOOGLE):
        school.settle()
        yield from _one_playing("5 files, one playing", school, 15, 15 if quick else 70)


def twenty_files(quick: bool) -> Figures:
    """It begins with a short form of `twenty_resting`, and ends with one of `many_files`."""
    with _school(20) as school, school.serving(GOOGLE) as process:
        school.settle()
        yield _memory("20 files", process)
        yield from _resting("20 files, none playing", school, school.classes, 22, 25)
        yield from _one_playing("20 files, one playing", school, 60, 5 if quick else 65)
        with _playing(school.classes[0]):
            yield _until_start("20 files", school, times=1)


def twenty_resting(quick: bool) -> Figures:
    with _school(20) as school, school.serving(GOOGLE):
        school.settle()
        name = "20 files, none playing"
        yield from _resting(name, school, school.classes, 22, 25 if quick else 180)


def _at_once(name: str, files: Sequence[int], limit: float, quick: bool, **how: bool) -> Figures:
    with _school(*files, **how) as school, school.serving(replace(GOOGLE, project_quota=300)):
        school.settle()
        with _playing(*school.classes) as teams:
            time.sleep(8 if quick else 62)
    yield from waits(name, _once_awake(teams), limit)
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


def a_test(quick: bool) -> Figures:
    """Children who spell perfectly, and never wait to see whether an answer has gone in."""
    words = wordlists.five_letters()[: 3 if quick else _TESTED]
    with _school(20) as school, school.serving(GOOGLE):
        room = school.classes[0]
        school.just_after(room.id, "read")
        room.sync("--dictation", "--run", str(len(words)))
        _write_a_dictation(room, words)
        room.sheet.choose("Reveal")
        with Store(school.home) as store:
            class_id = classes.at(store, room.id).id
            totals = eventually(lambda: sittings.totals(store, class_id), 120)
    full = sum(total.right == total.of == len(words) for total in totals)
    name = f"20 files, and an answer every {_BETWEEN_ANSWERS} s: children with full marks"
    yield Figure(name, full, "", at_least(_CHILDREN))


def _write_a_dictation(room: Class, words: Sequence[str]) -> None:
    book = room.server.snapshot(room.id)
    answers = []
    for board in room.json("status")["boards"][1:]:
        _, lane = book.locate(f"'{board['tab']}'!{board['lane']}")
        first = uniform(0, _BETWEEN_ANSWERS)
        for row, word in enumerate(words):
            cell = a1((lane.top + row, lane.left))
            answers.append((first + row * _BETWEEN_ANSWERS, board["tab"], cell, word))
    began = time.time()
    for moment, tab, cell, word in sorted(answers):
        time.sleep(max(0, began + moment - time.time()))
        room.server.type(room.id, tab, cell, word)


def dictionary_loads(quick: bool) -> Figures:
    """One class plays, while a class on another account takes up one language after another."""
    with _school(2) as school:
        school.add_account(1, with_teachers=False)
        active, other = school.classes
        with school.serving(GOOGLE):
            school.settle()
            with _playing(active) as teams:
                loads = [_load(school, other, each) for each in _LANGUAGES[: 2 if quick else None]]
    during = [
        guess
        for guess in _once_awake(teams)
        if any(began <= guess.typed_at <= ended for began, ended in loads)
    ]
    seconds = sum(ended - began for began, ended in loads)
    name = f"A class and its teacher's file, in {seconds:.0f} s of another's dictionary loads"
    yield from waits(name, during, 1.25)


def _load(school: School, room: Class, language: str) -> tuple[float, float]:
    """The class's requests on either side of the moment when the dictionary's index was saved."""
    title = f"Words ({language})"
    room.sheet.fill("Words", [[title], *zip(wordlists.five_letters()[:20])])
    room.sync("--category", title, "--check", "on")
    # The command is answered first, and the dictionary is loaded after it.
    (index,) = eventually(lambda: list(school.home.glob(f"dictionary-{language}-*.cache")))
    saved_at = index.stat().st_mtime
    eventually(lambda: school.reads(room.id, since=saved_at))
    times = [request.time for request in school.requests[room.id]]
    return next((before, after) for before, after in pairwise(times) if after > saved_at)


def many_files(quick: bool) -> Figures:
    files = 10 if quick else 200
    with _school(files) as school:
        # With no quota, so that every file is soon in memory.
        school.configure("requests_per_minute = 3000")
        with school.serving(Conditions()) as process:
            school.settle()
            yield _memory(f"{files} files", process)

        school.configure("")
        let_the_quota_refill()
        with school.serving(GOOGLE), _playing(school.classes[-1]):
            yield _until_start(f"{files} files", school, times=1 if quick else 3)


def _memory(name: str, process: subprocess.Popen[str]) -> Figure:
    megabytes = psutil.Process(process.pid).memory_info().rss / 1e6
    return Figure(f"{name}: memory, with all of them read", megabytes, "MB", at_most(300))


def _until_start(name: str, school: School, times: int) -> Figure:
    worst = max(_share_and_wait(school) for _ in range(times))
    name += f", one playing: from a share just after a listing to `Start`, worst of {times}"
    return Figure(name, worst, "s", at_most(30))


def _share_and_wait(school: School) -> float:
    school.just_after("", "list")
    time.sleep(2)  # or a later page of that listing would have the file
    began = max(each.time for each in school.requests[""] if each.kind == "list")
    id_ = school.share("New", f"newcomer{_STAFF}", school.accounts[0])
    eventually(lambda: len(school.server.snapshot(id_).tabs) > 1, 300)
    return time.time() - began
