"""What a release saved, every later one must open. `releases/generate.py` makes the archives."""

import csv
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest

from sheets_wordle.controller.commands import SitTest
from sheets_wordle.doctor.checks import examine
from sheets_wordle.doctor.findings import Verdict
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.local.server import LocalServer
from sheets_wordle.store import lessons, sittings, spelling
from sheets_wordle.store.database import FILE_NAME, Store
from tests.store.releases.generate import MONDAY, also_accept
from tests.support.school import Computer, FakeTime, Sheet
from tests.support.shell import eventually

FOLDER = Path(__file__).parent / "releases"
ARCHIVES = sorted(FOLDER.glob("*.zip"))
OTTER, TIGER = {"word": "otter", "clues": "BYBGG"}, {"word": "tiger", "clues": "GGGGG"}


@pytest.fixture(params=ARCHIVES, ids=lambda archive: archive.stem)
def demo(request, shell):
    """A copy, where the demo keeps its files."""
    with ZipFile(request.param) as archive:
        archive.extractall(shell.home / "demo")
    return shell.home / "demo"


def boards(shell):
    return {
        board["tab"]: (board["mode"], board["state"], board["answer"], board["guesses"])
        for board in shell.json("status", "--answers")["boards"]
    }


def table(shell, by, *columns):
    lines = shell.call("report", "--by", by, "--csv", "-").stdout.lstrip("\ufeff").splitlines()
    return [" ".join(row[column] for column in columns) for row in csv.DictReader(lines)]


def test_this_release_has_its_archive():
    assert (FOLDER / f"{version('sheets-wordle')}.zip").is_file()


def test_status(shell, demo):
    bulls = {"word": "tiger", "clues": None, "bulls": 2, "cows": 1}
    assert boards(shell) == {
        "Play": ("bulls", "playing", "otter", [bulls]),
        "Foxes": ("hard", "won", "tiger", [OTTER, TIGER]),
        "Herons": ("hard", "playing", "tiger", [OTTER]),
        "Owls": ("hard", "playing", "tiger", []),
    }


def test_report(shell, demo):
    players = table(shell, "player", "Player", "Played", "Solved", "Lost")
    assert players == ["Play 1 1 0", "Foxes 3 3 0", "Herons 1 0 1", "Owls 2 2 0"]
    # Not tiger: Herons and Owls are still looking for it.
    assert table(shell, "word", "Word", "Played", "Solved") == ["mango 3 2", "otter 3 3"]
    assert table(shell, "spelling", "Spelling", "Times") == ["lemmn 1"]


def test_the_demo_starts_and_answers_the_guess_that_was_waiting(shell, demo):
    running = shell.start("demo", "--no-browser", "--port", "0")
    assert "Play at http://127.0.0.1:" in running.stdout.readline()
    assert eventually(lambda: boards(shell)["Owls"][3]) == [{"word": "timer", "clues": "GGBGG"}]


def test_the_lesson_is_played_to_its_end(demo):
    with (
        LocalServer(path=demo / "workbook") as server,
        closing(Computer(server, demo, FakeTime())) as computer,
    ):
        sheet = Sheet(server, computer, "demo")
        foxes, herons, owls = map(sheet.board, ("Foxes", "Herons", "Owls"))
        computer.step(2)
        assert (foxes.words, foxes.clues) == ([], ["BYBGG", "GGGGG"])
        assert "stays secret" in foxes.news
        assert (herons.words, owls.words) == (["OTTER"], ["TIMER"])
        assert (len(herons.game.hints), herons.game.misses) == (1, 1)
        # The words that the release had answered, and left in their cells, are gone unplayed.
        assert [board.lane for board in (foxes, herons, owls, sheet.board())] == [[]] * 4
        assert [line for line in computer.log if "refused" in line] == []

        herons.guess("tiger")
        owls.guess("tiger")
        assert [board.words for board in (foxes, herons, owls)] == [
            ["OTTER", "TIGER"],
            ["OTTER", "TIGER"],
            ["TIMER", "TIGER"],
        ]
        assert "The word was “tiger”" in foxes.news


@pytest.mark.parametrize("demo", ARCHIVES[1:], ids=lambda archive: archive.stem, indirect=True)
def test_the_dictation_is_finished_and_marked_in_the_teacher_s_file(demo):
    with (
        LocalServer(path=demo / "class" / "workbook") as server,
        closing(Computer(server, demo / "class", FakeTime(MONDAY + 600))) as computer,
    ):
        sheet, hers = (Sheet(server, computer, id_) for id_ in ("demo-class", "demo-teacher"))
        computer.serve("owner@example.com")
        # Release 0.2 drew one lane in column A, and later ones draw a row for each question.
        is_numbered = sheet.rows("Bo", "A6") == [["2."]]
        sheet.board("Bo").put((5, 1 if is_numbered else 0), "hapy")
        computer.wait(90)
        assert sheet.lesson().test is None
        assert "Ada 1 2 50 freind ✓\nBo 1 2 50 ✓ hapy" in hers.text("Results · Class 4")
        assert "Players: 2 names" in hers.text("Start")


@pytest.mark.parametrize("demo", ARCHIVES[2:], ids=lambda archive: archive.stem, indirect=True)
def test_a_marked_test_keeps_its_key_and_can_be_marked_again_or_sat_late(demo):
    with (
        LocalServer(path=demo / "marked" / "workbook") as server,
        closing(Computer(server, demo / "marked", FakeTime(MONDAY + 600))) as computer,
    ):
        sheet, hers = (Sheet(server, computer, id_) for id_ in ("demo-class", "demo-teacher"))

        def marks():
            names = {board.id: board.label for board in sheet.lesson().pupils()}
            totals = sittings.totals(computer.store, sheet.class_.id)
            return {names[each.child]: each.right for each in totals}

        computer.serve("owner@example.com")
        computer.wait(30)
        assert marks() == {"Ada": 2, "Bo": 1, "Cy": None}
        assert "buddy" in hers.text("Test · Class 4")

        also_accept(hers, "frend")
        computer.until(lambda: marks() == {"Ada": 1, "Bo": 2, "Cy": None}, 60)

        computer.run(sheet.id, SitTest("Cy"))
        sheet.board("Cy").write("friend", "happy")
        computer.until(lambda: marks() == {"Ada": 1, "Bo": 2, "Cy": 2}, 120)


@pytest.mark.parametrize("demo", ARCHIVES[1:], ids=lambda archive: archive.stem, indirect=True)
def test_the_practice_run_goes_on_from_the_middle_of_a_word(demo):
    with (
        LocalServer(path=demo / "practice" / "workbook") as server,
        closing(Computer(server, demo / "practice", FakeTime(MONDAY + 600))) as computer,
    ):
        sheet = Sheet(server, computer, "demo")
        ada = sheet.board("Ada")
        computer.step(2)
        assert (ada.game.done, ada.game.first_time, ada.game.written) == (1, 1, ("xyz",))
        assert ada.words == ["…"]
        ada.guess(ada.answer)
        ada.guess(ada.answer)
        assert (ada.news, ada.game.first_time) == ("Finished!", 1)
        child = sheet.lesson().board_at(ada.key).id
        standings = spelling.standings(computer.store, sheet.class_.id, [child])[child]
        assert sorted((each.days, each.missed) for each in standings) == [(0, True), (1, False)]


@pytest.mark.parametrize("demo", ARCHIVES[1:2], ids=lambda archive: archive.stem, indirect=True)
@pytest.mark.parametrize("place", [(2, 0), (6, 0)], ids=["on a checkbox", "in the lane"])
def test_an_attempt_that_waits_on_the_old_practice_board_counts_once(demo, place):
    with (
        LocalServer(path=demo / "practice" / "workbook") as server,
        closing(Computer(server, demo / "practice", FakeTime(MONDAY + 600))) as computer,
    ):
        ada = Sheet(server, computer, "demo").board("Ada")
        attempt = ada.answer + "e"
        ada.put(place, attempt)
        server.conditions = Conditions(late=None)
        server.inject(Fault.UNAVAILABLE, "write")
        computer.step(8)
        assert (ada.game.written, ada.lane) == (("xyz", attempt), [])
        assert ada.words == ["…", attempt.upper()]


@pytest.mark.parametrize("demo", ARCHIVES[1:2], ids=lambda archive: archive.stem, indirect=True)
def test_namesakes_in_two_classes_keep_their_tabs_and_get_ids_of_their_own(demo):
    with Store(demo / "class") as first, Store(demo / "practice") as second:
        one = lessons.load(first, "demo-class").pupils()[0]
        other = lessons.load(second, "demo").pupils()[0]
        assert first.query("PRAGMA foreign_key_check") == []
    assert (one.label, one.tab) == (other.label, other.tab)
    assert one.id != other.id


def test_a_guess_that_waits_in_a_paused_lane_moves_to_the_new_board(demo):
    with (
        LocalServer(path=demo / "workbook") as server,
        closing(Computer(server, demo, FakeTime())) as computer,
    ):
        sheet = Sheet(server, computer, "demo")
        lesson = sheet.lesson()
        with computer.store.transaction():
            lessons.save(computer.store, sheet.class_.id, lesson, replace(lesson, paused=True))
        server.conditions = Conditions(late=None)
        server.inject(Fault.UNAVAILABLE, "write")
        computer.step(12)
        owls = sheet.board("Owls")
        assert (owls.lane, owls.words) == (["timer"], [])
        sheet.choose("Pause", "FALSE")
        computer.step()
        assert owls.words == ["TIMER"]


def test_doctor_finds_no_fault_before_the_first_pass_or_after(demo):
    with (
        LocalServer(path=demo / "workbook") as server,
        closing(Computer(server, demo, FakeTime())) as computer,
    ):
        computer.services = replace(computer.services, address=None)
        for _ in range(2):
            found = list(examine(computer.services, "demo", Path("config.toml")))
            assert [each for each in found if each.verdict is Verdict.FAILED] == []
            computer.step(2)
        assert "Protection" in [each.subject for each in found]


def test_nothing_in_them_comes_from_the_computer_that_made_them(demo):
    text = ""
    for name in (FILE_NAME, "workbook"):
        with closing(sqlite3.connect(demo / name)) as connection:
            text += "\n".join(connection.iterdump())
    assert not re.findall(r"/(?:tmp|home|Users|var)/|[A-Z]:\\\\\w|127\.0\.0\.1", text)
    assert re.findall(r'\\"demo\\", \\"([^\\]*)', text) == ["classroom"]
