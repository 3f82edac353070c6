"""Real processes: killed, short of disk, given a damaged store, and run twice at once."""

import os
import signal
import sqlite3
import stat
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from sheets_wordle.game.lesson import PLAY
from sheets_wordle.ids import number_for
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.store.database import FILE_NAME
from tests.support.school import Computer, FakeTime, Sheet
from tests.support.shell import eventually

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits and modes")

PAGE = 4096
KILLED_AT_A_STATEMENT = """
import os, signal, sqlite3, sys
from sheets_wordle.cli.main import main

fatal, connect = sys.argv.pop(1), sqlite3.connect

def traced(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda sql: fatal in sql and os.kill(os.getpid(), signal.SIGKILL))
    return connection

sqlite3.connect = traced
main()
"""
WITH_A_FILE_SIZE_LIMIT = """
import resource, sys
from sheets_wordle.cli.main import main

resource.setrlimit(resource.RLIMIT_FSIZE, [int(sys.argv.pop(1))] * 2)
main()
"""


@pytest.fixture
def sheet(shell):
    """Play is looking for "tiger", and "otter" waits in its lane. The store is closed."""
    with closing(Computer(shell.server, shell.home, FakeTime(1_700_000_000))) as computer:
        computer.services = replace(computer.services, address=None)
        made = Sheet(shell.server, computer, shell.server.create("Class 4"))
        made.fill("Words", [["Animals"], ["tiger"], ["zebra"], ["otter"], ["koala"]])
        made.setup()
        made.sync("tiger")
        made.board().type("otter")
    return made


def python(program):
    return [sys.executable, "-c", program]


def query(shell, sql):
    with closing(sqlite3.connect(shell.home / FILE_NAME)) as connection, connection:
        return connection.execute(sql).fetchall()


def assert_answered_once(shell, sheet):
    shell.run("watch", "--once")
    (board,) = shell.json("status", "--answers")["boards"]
    assert (board["answer"], board["guesses"]) == ("tiger", [{"word": "otter", "clues": "BYBGG"}])
    assert sheet.rows("Play", board["tiles"]) == [list("OTTER")]
    assert "already tried" not in sheet.text("Play")


@posix_only
@pytest.mark.parametrize("kind", ["read", "write"])
def test_killed_as_a_request_takes_effect(shell, sheet, kind):
    def kill(call):
        if call.kind == kind and call.body:
            watch.kill()

    shell.server.observers.append(kill)
    watch = shell.start("watch")
    assert watch.wait(60) == -signal.SIGKILL
    assert_answered_once(shell, sheet)


@posix_only
def test_killed_between_saving_a_guess_and_saving_that_it_was_seen(shell, sheet):
    watch = shell.start("INTO tabs", "watch", program=python(KILLED_AT_A_STATEMENT))
    assert watch.wait(60) == -signal.SIGKILL
    assert query(shell, "SELECT sum(guesses) FROM games") == [(0,)]
    assert_answered_once(shell, sheet)


@posix_only
def test_killed_halfway_through_making_the_store(shell):
    spreadsheet = shell.server.create("Class 4")
    program = python(KILLED_AT_A_STATEMENT)
    setup = shell.start("CREATE TABLE games", "setup", spreadsheet, program=program)
    assert setup.wait(60) == -signal.SIGKILL
    shell.run("setup", spreadsheet)
    assert query(shell, "SELECT child, state FROM games") == [(PLAY, "playing")]


@posix_only
def test_a_full_disk_is_explained_and_the_guess_is_answered_later(shell, sheet):
    before = shell.server.snapshot(sheet.id)
    # Room for the log's index, and for a few pages of the log itself.
    watch = shell.start(8 * PAGE, "watch", "--once", program=python(WITH_A_FILE_SIZE_LIMIT))
    said = watch.communicate(timeout=60)[0]
    assert watch.returncode == 1
    assert "Cannot use the store" in said
    assert "free space" in said
    assert shell.server.snapshot(sheet.id) is before
    assert_answered_once(shell, sheet)


def garbage(shell, path):
    path.write_bytes(b"Dear parents, " * 500)


def truncated(shell, path):
    path.write_bytes(path.read_bytes()[: 5 * PAGE + 100])


def pages_overwritten(shell, path):
    ((page,),) = query(shell, "SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)


def bad_json(shell, path):
    query(shell, "UPDATE games SET detail = substr(detail, 1, 40)")


def wrong_json(shell, path):
    query(shell, "UPDATE lessons SET detail = '{}'")


def newer(shell, path):
    query(shell, "PRAGMA user_version = 999")


@pytest.mark.parametrize(
    "damage", [garbage, truncated, pages_overwritten, bad_json, wrong_json, newer]
)
def test_a_store_that_cannot_be_read_is_explained_and_left_alone(shell, sheet, damage):
    path = shell.home / FILE_NAME
    damage(shell, path)
    stored, workbook = path.read_bytes(), shell.server.snapshot(sheet.id)
    run = shell.run if damage is garbage else shell.call
    for command in (["status"], ["watch", "--once"], ["sync"]):
        said = run(*command, code=1).stderr
        assert str(path) in said
        assert ("newer sheets-wordle" if damage is newer else "is damaged") in said
        assert path.read_bytes() == stored, f"{command} changed it"
    assert shell.server.snapshot(sheet.id) is workbook


@posix_only
def test_only_the_owner_can_read_the_store_and_its_side_files(shell):
    shell.home.mkdir()
    shell.home.chmod(0o755)
    before = os.umask(0)
    try:
        shell.set_up()
        assert "Watching" in shell.start("watch").stdout.readline()
    finally:
        os.umask(before)
    modes = {p.name: stat.S_IMODE(p.stat().st_mode) for p in shell.home.glob(f"{FILE_NAME}*")}
    assert modes == {FILE_NAME + side: 0o600 for side in ("", "-wal", "-shm")}


def test_a_second_watch_is_refused_and_the_first_goes_on(shell, sheet):
    first = shell.start("watch")
    eventually(lambda: "O T T E R" in sheet.text("Play"))
    assert "already running" in shell.run("watch", code=1).stderr
    shell.server.type(sheet.id, "Play", "A6", "tiger")
    eventually(lambda: "You won in 2 tries" in sheet.text("Play"))
    assert first.poll() is None


def test_two_syncs_at_once_leave_one_consistent_game(shell, sheet):
    sheet.enrol("Foxes", "Herons")
    # A slow write keeps the first at work while the second arrives.
    shell.server.conditions = Conditions(write_delay=0.5)
    asked = {"zebra": "hard", "koala": "bulls"}
    syncs = [shell.start("sync", "--word", word, "--mode", mode) for word, mode in asked.items()]
    said = [sync.communicate(timeout=60)[0] for sync in syncs]
    assert [sync.returncode for sync in syncs] == [0, 0], said

    shared, foxes, herons = boards = shell.json("status", "--answers")["boards"]
    assert foxes["answer"] == herons["answer"] != shared["answer"]
    assert {board["mode"] for board in boards} == {asked[foxes["answer"]]}
    states = (
        "SELECT state, count(*) FROM games JOIN boards ON id = child"
        f" WHERE tab = {number_for('player:foxes')} GROUP BY 1"
    )
    assert query(shell, states) == [("playing", 1), ("unfinished", 1)]

    # The boards show that game, and not the other: a guess under its stamp counts.
    shell.server.type(sheet.id, "Foxes", foxes["lane"].split(":")[0], foxes["answer"])
    shell.run("watch", "--once")
    assert "You won in 1 try" in sheet.text("Foxes")
