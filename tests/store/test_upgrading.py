"""Upgrades from states that the releases' archives do not hold, and the slips made during one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from sheets_wordle.controller.loop import locks
from sheets_wordle.errors import Problem
from sheets_wordle.interface import targets
from sheets_wordle.local.server import LocalServer
from sheets_wordle.store import lessons, sittings
from sheets_wordle.store.database import FILE_NAME, Store, is_of_an_earlier_release
from tests.store.releases.generate import MONDAY
from tests.support.school import Computer, FakeTime, Sheet

CLASS = "demo-class"

# Bo is restarted, and writes again. The numbers in between were an erased child's.
RESTART_BO = """
    CREATE TEMP TABLE his AS SELECT * FROM games WHERE mode = 'spell'
        AND board = (SELECT id FROM boards WHERE json_extract(detail, '$.label') = 'Bo');
    INSERT INTO attempts SELECT spreadsheet, board, 20, at + 60, day, language, category, word,
        'frend', 0, number, aid, dictation FROM attempts WHERE game = (SELECT number FROM his);
    UPDATE his SET number = 20, detail = json_set(detail, '$.number', 20);
    INSERT INTO games SELECT * FROM his;
    UPDATE boards SET game = 20 WHERE id = (SELECT board FROM his);
"""
MARK = """
    UPDATE lessons SET detail = json_set(detail, '$.secret_rounds', json('[]'));
    UPDATE games SET detail = json_set(detail, '$.run.dictating', json('false'))
        WHERE json_extract(detail, '$.run.dictation');
"""
DICTATE_AGAIN = """
    CREATE TEMP TABLE again AS SELECT * FROM games WHERE mode = 'spell' AND number < 20;
    UPDATE again SET number = number + 30, detail = json_set(detail, '$.number', number + 30);
    INSERT INTO games SELECT * FROM again;
    INSERT INTO attempts SELECT spreadsheet, board, game + 30, at + 120, day, language, category,
        word, word, 1, number, aid, dictation FROM attempts WHERE game < 20;
"""


@pytest.fixture
def released(tmp_path):
    """Release 0.2's store, where Ada has written “freind, happy” and Bo “friend”."""
    with ZipFile(Path(__file__).parent / "releases" / "0.2.0.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path / "class"


def change(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as old, old:
        old.executescript(script)


def test_an_erased_child_does_not_split_an_open_dictation(released):
    change(released, RESTART_BO)
    with Store(released) as store:
        papers = lessons.load(store, CLASS).papers()
        written = [[each.text for each in paper.answers.values()] for paper in papers]
        assert written == [["freind", "happy"], ["frend"]]
        assert sittings.every(store, CLASS) == []


@pytest.mark.parametrize(
    ("later", "marks"),
    [("", [(1, 2), (0, 2)]), (DICTATE_AGAIN, [(1, 2), (0, 2), (2, 2), (1, 2)])],
    ids=["the last", "with another after it"],
)
def test_an_erased_child_does_not_split_a_marked_dictation(released, later, marks):
    change(released, RESTART_BO + MARK + later)
    with Store(released) as store:
        assert [(each.right, each.of) for each in sittings.totals(store, CLASS)] == marks


def test_a_leaver_who_got_furthest_does_not_change_the_others_total(released):
    ada_leaves = """
        UPDATE boards SET detail = json_set(detail, '$.active', json('false'))
            WHERE json_extract(detail, '$.label') = 'Ada';
    """
    change(released, MARK + ada_leaves)
    with Store(released) as store:
        totals = sittings.totals(store, CLASS)
        assert [(each.right, each.of) for each in totals] == [(0, 1), (1, 1)]


def test_a_store_is_not_migrated_while_the_earlier_release_runs_on_it(released, monkeypatch):
    monkeypatch.setenv("SHEETS_WORDLE_HOME", str(released))
    with locks.watch_lock(released), pytest.raises(Problem, match="still running"):
        targets.known()
    assert is_of_an_earlier_release(released)

    assert len(targets.known()) == 1
    with locks.watch_lock(released):
        assert len(targets.known()) == 1


@pytest.mark.slow
def test_what_the_release_wrote_on_start_is_not_taken_for_a_link(released):
    with (
        LocalServer(path=released / "workbook") as server,
        closing(Computer(server, released, FakeTime(MONDAY + 600))) as computer,
    ):
        computer.serve("owner@example.com")
        computer.wait(30)
        start = Sheet(server, computer, "demo-teacher").text("Start")
        assert f"/{CLASS} For a new term" in start
