"""What whoever runs the program relies on: health, the list of classes, backups and erasure.

The loop runs on a `School`'s fake clock, and the commands run in this process on the same store.
"""

import json
import shutil
import sqlite3
import stat
import sys
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest
from typer.testing import CliRunner

from sheets_wordle.cli import console
from sheets_wordle.cli.main import app
from sheets_wordle.controller.loop import locks
from sheets_wordle.controller.loop.heartbeat import Heartbeat
from sheets_wordle.controller.loop.troubles import Said
from sheets_wordle.interface import health, targets
from sheets_wordle.local.conditions import Fault
from sheets_wordle.sheets.failures import SignInFailed
from sheets_wordle.store import classes, lessons
from sheets_wordle.store.database import FILE_NAME, Store
from tests.support.school import CONTROLLER, Computer, Sheet
from tests.support.staff import HER, PUPIL, a_class, enter, link, says, shared, wins

ADA = "ada@pupils.example"
RELEASES = Path(__file__).parents[1] / "store" / "releases"


@pytest.fixture(autouse=True)
def home(school, monkeypatch):
    folder = school.computer.store.folder
    monkeypatch.setenv("SHEETS_WORDLE_HOME", str(folder))
    monkeypatch.setenv("SHEETS_EMULATOR_HOST", school.server.address)
    (folder / "config.toml").write_text(f'requests_per_minute = 60000\nemail = "{CONTROLLER}"')
    return folder


def run(*arguments, code=0, typed=None):
    done = CliRunner().invoke(app, list(map(str, arguments)), input=typed)
    said = f"{done.output}{done.exception or ''}"
    assert done.exit_code == code, said
    return said


class Serving:
    """`serve` with its lock and its heartbeat."""

    def __init__(self, computer):
        self.computer = computer
        self.lock = locks.watch_lock(computer.store.folder)
        self.lock.acquire()
        computer.serve(HER)
        discovery = computer._watch._find_files._discovery
        self.heartbeat = Heartbeat(computer.services, "serve", discovery)

    def wait(self, seconds):
        self.computer.wait(seconds)
        self.heartbeat.beat(self.computer._watch)

    def findings(self, later=0):
        found = health.examine(targets.main_site(), self.computer.time.now + later)
        return [f"{'FAIL' if each.is_failure else 'note'} {each.line}" for each in found]

    def kill(self):
        self.computer.kill()
        self.lock.release()


@pytest.fixture
def serving(school):
    serving = Serving(school.computer)
    yield serving
    serving.kill()


def test_health_has_a_line_for_each_cause(school, serving, monkeypatch):
    hers, _ = a_class(school)
    _, other = a_class(school, hers=hers, title="5C")
    serving.wait(1)
    assert serving.findings() == []
    assert serving.findings(later=100)[0].startswith("FAIL Stuck: `serve`")

    school.server.share(other.id, None, CONTROLLER)
    serving.wait(25)
    [line] = serving.findings()
    assert line.startswith(f"note “5C”, of {HER}, is not served")

    school.server.inject(Fault.UNAVAILABLE, times=10_000)
    serving.wait(500)
    assert serving.findings()[0].startswith("note Google is out of reach")
    serving.wait(130)
    assert serving.findings()[0].startswith("FAIL Google is out of reach")

    def refuse(*_):
        raise SignInFailed("The key was deleted.", "Make another.")

    for call in ("get", "values", "files"):
        monkeypatch.setattr(school.computer.services.transport, call, refuse)
    serving.wait(90)
    assert f"FAIL Signed out ({CONTROLLER}): The key was deleted." in serving.findings()[0]
    assert [line[:4] for line in serving.findings()] == ["FAIL", "note"]

    serving.kill()
    usage = shutil.disk_usage(".")._replace(free=5_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    said = run("health", code=1)
    assert "Not running" in said and "`sheets-wordle serve`" in said and "5 MB are left" in said
    assert "Run: sheets-wordle serve" in run("status")


def test_classes_lists_what_is_served_and_refused_and_the_stopped_are_removed(school, serving):
    hers, kept = a_class(school, "Ada", "Ben")
    _, gone = a_class(school, hers=hers, title="Last year")
    school.server.share(gone.id, None, CONTROLLER)
    viewed = shared(school, "Looking", role="viewer")
    pupils = shared(school, "A rude title", owner=PUPIL)
    serving.wait(25)

    listed = json.loads(run("classes", "--json"))
    keys = "name", "spreadsheet", "teacher", "account", "children", "state"
    assert [[each[key] for key in keys] for each in listed["classes"]] == [
        ["4B", kept.id, HER, CONTROLLER, 2, "playing"],
        ["Last year", None, HER, CONTROLLER, 0, "stopped"],
    ]
    why = {each["spreadsheet"]: each["why"] for each in listed["refused"]}
    assert "Viewer" in why[viewed.id] and "not allowed" in why[pupils.id]
    assert PUPIL in run("classes") and "rude" not in run("classes")

    today = listed["classes"][1]["stopped_since"][:10]
    assert "No class has been" in run("remove", "--stopped-since", "2001-01-01")
    assert "“Last year”" in run("remove", "--stopped-since", today, typed="n\n", code=1)
    assert len(classes.every(school.computer.store)) == 2
    run("remove", "--stopped-since", today, "--yes")
    assert [each.title for each in classes.every(school.computer.store)] == ["4B"]


def test_a_restore_takes_every_class_back_and_keeps_a_newer_one(school, serving, home, tmp_path):
    hers, old = a_class(school, "Ada", "Ben")
    wins(old, "Ada")
    backup = tmp_path / "wordle.backup"
    assert "Saved 1 class" in run("backup", backup)
    assert sys.platform == "win32" or stat.S_IMODE(backup.stat().st_mode) == 0o600
    wins(old, "Ben")
    _, new = a_class(school, hers=hers, title="5C")
    wins(new)
    assert "is running" in run("restore", backup, "--yes", code=1)

    serving.kill()
    said = run("restore", backup, "--yes")
    assert "kept whole: 1 class (“5C”)" in said and "erased since is brought back" in said
    assert len(list(home.glob("store-replaced-*"))) == 1
    school.computer.serve(HER)
    school.computer.wait(20)
    assert (old.board("Ada").game.state, old.board("Ben").clues) == ("won", [])
    assert new.board().game.state == "won"
    wins(old, "Ben")
    new.sync()
    wins(new)
    assert not [line for line in school.computer.log if "No longer" in line]


def test_a_class_that_has_begun_a_new_term_is_restored_in_its_new_file(school, serving, tmp_path):
    hers, autumn = a_class(school, "Ada", title="Autumn")
    wins(autumn, "Ada")
    run("backup", tmp_path / "wordle.backup")
    spring = shared(school, "Spring")
    enter(hers, "Start", "Autumn", school.server.url(spring.id))
    school.computer.until(lambda: "Ada" in spring.tabs() and "Ada" not in autumn.tabs(), 90)
    spring.sync()
    wins(spring, "Ada")
    serving.kill()

    run("restore", tmp_path / "wordle.backup", "--yes")
    school.computer.serve(HER)
    school.computer.wait(20)
    assert spring.lesson().pupils()[0].statistics.played == 1 and "Ada" not in autumn.tabs()
    spring.sync()
    wins(spring, "Ada")


def test_on_a_new_computer_a_class_that_the_backup_lacks_can_begin_again(
    school, serving, tmp_path, monkeypatch
):
    hers, old = a_class(school, "Ada")
    run("backup", tmp_path / "wordle.backup")
    _, new = a_class(school, hers=hers, title="5C")
    roster = next(title for title in hers.tabs() if title.startswith("Players ·"))
    hers.fill(roster, [["Name"], ["Cy"]])
    serving.kill()

    monkeypatch.setenv("SHEETS_WORDLE_HOME", str(tmp_path / "new"))
    assert "gets a Start tab" in run("restore", tmp_path / "wordle.backup", "--yes")
    with closing(Computer(school.server, tmp_path / "new", school.computer.time, "new")) as second:
        hers, old, new = (Sheet(school.server, second, each.id) for each in (hers, old, new))
        second.serve(HER)
        second.until(lambda: "Start" in new.tabs(), 60)
        wins(old, "Ada")
        link(hers, new)
        says(hers, "Start", "“5C” is one of your classes")
        second.until(lambda: "Cy" in new.tabs(), 30)
        wins(new, "Cy")


def test_a_bad_backup_changes_nothing_and_a_good_one_replaces_a_damaged_store(
    school, tmp_path, monkeypatch
):
    school.ready("Ada")
    good, bad = tmp_path / "good", tmp_path / "bad"
    run("backup", good)
    run("backup", good)
    bad.write_text("my essay")
    assert "not a backup" in run("backup", bad, code=1) and bad.read_text() == "my essay"
    assert "is a folder" in run("backup", tmp_path, code=1)
    assert "Cannot write" in run("backup", tmp_path / "no" / "such", code=1)

    folder = tmp_path / "other"
    folder.mkdir()
    monkeypatch.setenv("SHEETS_WORDLE_HOME", str(folder))
    (folder / FILE_NAME).write_bytes(b"rubbish" * 1000)
    whole = good.read_bytes()
    for content in (b"", b"my essay", whole[: len(whole) // 2], whole.replace(b"Ada", b"Eda")):
        bad.write_bytes(content)
        assert "Nothing was changed" in run("restore", bad, "--yes", code=1)
    bad.unlink()
    with closing(sqlite3.connect(bad)) as other:
        other.executescript("CREATE TABLE recipes (name); PRAGMA user_version = 1")
    assert "Nothing was changed" in run("restore", bad, "--yes", code=1)
    run("restore", good, typed="n\n", code=1)
    assert (folder / FILE_NAME).read_bytes() == b"rubbish" * 1000

    assert "cannot be read" in run("restore", good, "--yes")
    assert "Ada" in run("status")
    [kept] = folder.glob("store-replaced-*.sqlite3")
    assert kept.read_bytes() == b"rubbish" * 1000


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_an_earlier_releases_folder_is_restored_and_left_as_it_was(release, home, tmp_path):
    zipfile.ZipFile(RELEASES / f"{release}.zip").extractall(tmp_path / "old")
    path = next((tmp_path / "old").rglob(FILE_NAME))
    before = path.read_bytes()
    run("restore", path.parent, "--yes")
    assert path.read_bytes() == before
    with Store(home) as restored, Store(path.parent) as original:
        assert classes.every(restored) == classes.every(original) != []
        for each in classes.every(original):
            assert games(restored, each) == games(original, each)


def games(store, class_):
    return {board.label: board.game for board in lessons.load(store, class_.id).boards.values()}


def test_all_that_is_held_about_a_child_is_reported_and_then_erased(school, serving, home):
    hers, now = a_class(school)
    _, past = a_class(school, title="Last year", hers=(theirs := a_class(school, title="X")[0]))
    rosters = {now: (hers, "Players"), past: (theirs, "Players · Last year")}
    for sheet, (file, tab) in rosters.items():
        file.fill(tab, [["Name", "Email"], ["Adalind", ADA], ["Ben", "ben@pupils.example"]])
        school.computer.until(lambda sheet=sheet: "Ben" in sheet.tabs(), 60)
        sheet.board("Adalind").type("qqzzq")
        school.computer.wait(5)
    wins(past, "Adalind")
    won, secret = past.board("Adalind").answer, now.board("Adalind").answer
    for sheet in (past, theirs):
        school.server.share(sheet.id, None, CONTROLLER)
    serving.wait(25)
    serving.kill()

    # A table that a later feature adds is reported with no change to the report.
    store = school.computer.store
    store.query(
        "CREATE TABLE badges (class_id, child, badge,"
        " FOREIGN KEY (class_id, child) REFERENCES boards (class_id, id) ON DELETE CASCADE)"
    )
    store.query("INSERT INTO badges SELECT class_id, id, 'gold star' FROM boards")
    held = run("report", "--player", ADA.upper(), "--everywhere")
    this_year = held[held.index("in “4B”") :].partition("in “Last year”")[0]
    assert "“Last year”, which has stopped" in held and won in held
    assert held.count("qqzzq") >= 2 and held.count("gold star") == 2
    assert held.count("No practice yet.") == 2
    assert "Ben" not in held and secret not in this_year
    assert "different children" in run("report", "--player", "Adalind", "--everywhere", code=1)
    assert "Field,Value" in run("report", "--player", ADA, "--everywhere", "--csv", "-")

    hers.fill("Players", [["Name", "Email"], ["Ben", "ben@pupils.example"]])
    assert run("forget", ADA, "--everywhere").count("Erased") == 2
    assert "Adalind" not in now.tabs()
    stored = b"".join(each.read_bytes() for each in home.glob("store*"))
    assert b"Adalind" not in stored and ADA.encode() not in stored and b"Ben" in stored


def test_an_open_test_is_reported_with_what_she_wrote_and_none_of_its_words(school):
    sheet = school.ready("Ada", words=["otter", "tiger"])
    sheet.sync(dictation=True)
    sheet.board("Ada").type("oter", "tigr")
    school.computer.wait(5)
    _, _, of_the_test = run("report", "--player", "Ada", "--everywhere").partition("kind: paper")
    assert '["oter", "tigr"]' in of_the_test
    assert "otter" not in of_the_test and "tiger" not in of_the_test


def test_every_table_that_belongs_to_a_child_says_whose_each_row_is(school):
    store = school.computer.store
    hers = {name for name, columns in store.tables().items() if {"class_id", "child"} <= {*columns}}
    for table in store.tables().keys() - hers:
        parents = store.query('SELECT "table" FROM pragma_foreign_key_list(?)', table)
        assert not {"boards", *hers} & {parent for (parent,) in parents}, table


def test_the_lack_of_an_address_is_logged_once_with_its_remedy(school):
    computer = school.computer
    sheet = school.ready("Ada")
    computer.services = replace(computer.services, address=None)
    sheet.enrol("Ada", "Ben")
    computer.wait(200)
    assert len(computer.log) == len(set(computer.log)) and "`email`" in computer.log[-1]


def test_a_problem_that_comes_and_goes_is_said_once():
    said = Said()
    times = 0, 60, 3000, 6000, 10_000
    assert [now for now in times if said.is_news("refused", now)] == [0, 10_000]


def test_a_blocked_console_holds_nobody_up_and_admits_what_it_missed(monkeypatch, capsys):
    monkeypatch.setattr(console, "_MOST_WAITING", 3)
    blocked, released = Event(), Event()
    with console.Console() as screen:
        screen.later(lambda: (blocked.set(), released.wait()))
        blocked.wait()
        for number in range(5):
            screen.later(lambda number=number: print(number))
        released.set()
    assert capsys.readouterr().out == "0\n1\n2\nThe console was blocked, and has missed 2 lines.\n"
