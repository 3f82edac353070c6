"""The Apps Script, run in Node on what the real controller drew, and its writes played back."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from sheets_wordle.addon import MANIFEST, SCRIPT, source
from sheets_wordle.game.base import State
from sheets_wordle.game.modes import MODES
from sheets_wordle.grid.places import a1
from sheets_wordle.ids import number_for
from sheets_wordle.local.server import LocalServer
from sheets_wordle.tabs import board, overview, teacher
from tests.game.table import GUESSING
from tests.support.easel import Easel
from tests.tabs.views import TEACHER, board_view

MOCK = Path(__file__).with_name("apps_script.js")
WORDS = [["Animals", "Fruit", "=Sums"], ["tiger", "lemon", "seven"], ["zebra", "mango", "eight"]]
RED = "red@school.example"


@pytest.fixture
def node():
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node is not installed")


@pytest.fixture
def sheet(node, school):
    sheet = school.blank()
    sheet.fill("Words", [[f"'{cell}" for cell in row] for row in WORDS])
    sheet.fill("Players", [["Name", "Email"], ["Red team", RED], ["Blue team"]])
    sheet.setup()
    sheet.computer.step(2)
    return sheet


def visit(sheet, *clicks, user=None, answer=None, mode="LIMITED", left_open=None):
    """Open the file, or come back to a window that was `left_open`, and click through the menu."""
    given = {
        "script": source(SCRIPT),
        "workbook": sheet.server.get(sheet.id, grid=True),
        "clicks": [click.split(" > ") for click in clicks],
        "user": user,
        "answer": answer,
        "authMode": mode,
        **{key: (left_open or {}).get(key) for key in ("menu", "properties")},
    }
    done = subprocess.run(
        ["node", MOCK], input=json.dumps(given), capture_output=True, encoding="utf-8", timeout=60
    )
    assert done.returncode == 0, done.stderr
    did = json.loads(done.stdout)
    for write in did["writes"]:
        text = {True: "TRUE", False: "FALSE"}.get(write["value"], write["value"])
        sheet.server.type(sheet.id, write["tab"], a1((write["row"], write["column"])), text, user)
        # The worst case: the controller looks after every single write.
        sheet.computer.step(2)
    return did


def rename(sheet, title, new):
    properties = {"sheetId": sheet.tab_id(title), "title": new}
    sheet.edit({"updateSheetProperties": {"properties": properties, "fields": "title"}})


def test_the_menu_lists_what_the_dropdowns_offer(sheet):
    menu = visit(sheet)["menu"]["Wordle"]
    assert list(menu["New game in"]) == ["Animals", "Fruit", "“=Sums”"]
    assert list(menu["Mode of the next game"]) == ["spell", *GUESSING]


@pytest.mark.parametrize(("item", "category"), [("Fruit", "Fruit"), ("“=Sums”", "=Sums")])
def test_a_new_game_starts_in_the_chosen_category_and_mode(sheet, item, category):
    rename(sheet, "Teacher", "Controls")
    did = visit(sheet, "Mode of the next game > hard", f"New game in > {item}")
    for each in (sheet.board(), sheet.board("Red team")):
        assert (each.game.category, each.game.mode) == (category, MODES["hard"])
    assert {write["tab"] for write in did["writes"]} == {"Controls"}
    assert "The game is on." in did["toasts"][-1]


def test_pause_resume_reveal_and_new_game(sheet):
    visit(sheet, "Pause")
    assert sheet.lesson().paused
    visit(sheet, "Resume", "Reveal")
    assert not sheet.lesson().paused
    assert not sheet.board().game.playing
    visit(sheet, "New game")
    assert sheet.board().game.state is State.PLAYING


def test_an_add_on_that_may_not_read_yet_offers_to_show_the_menu(sheet):
    assert list(visit(sheet, mode="NONE")["menu"]["Wordle"]) == ["Show the menu"]
    visit(sheet, "Show the menu", "New game in > Fruit", mode="NONE")
    assert sheet.board().game.category == "Fruit"


def test_an_old_menu_never_starts_the_wrong_category(sheet):
    window = visit(sheet)
    sheet.fill("Words", [["Fruit", "Birds"], ["lemon", "robin"]])
    sheet.computer.wait(8)
    gone = visit(sheet, "New game in > Animals", left_open=window)
    assert (gone["writes"], len(gone["alerts"])) == ([], 1)
    assert list(gone["menu"]["Wordle"]["New game in"]) == ["Fruit", "Birds"]
    visit(sheet, "New game in > Fruit", left_open=window)
    assert sheet.board().game.category == "Fruit"


def test_a_student_is_told_that_it_is_for_teachers(sheet):
    did = visit(sheet, "New game in > Fruit", user=RED)
    assert (did["writes"], did["alerts"]) == ([], ["Only a teacher can do that."])


def test_with_a_teachers_file_the_menu_works_in_the_class_file_alone(node, school):
    hers, sheet = school.blank("Hers"), school.blank("4B")
    sheet.setup(lists_from=hers.id)
    sheet.computer.step(2)
    visit(sheet, "Mode of the next game > spell", "New game in > Animals")
    assert (sheet.board().game.category, sheet.board().game.mode) == ("Animals", MODES["spell"])
    did = visit(hers, "New game", "Go to my board")
    assert did["writes"] == []
    assert [("file that has the boards" in alert) for alert in did["alerts"]] == [True, True]


def test_a_player_with_an_address_goes_straight_to_their_board(sheet):
    did = visit(sheet, "Go to my board", user=RED)
    assert (did["active"], did["prompts"]) == ("Red team", 0)


@pytest.mark.parametrize(
    ("answer", "tab", "alerts"),
    [(" BLUE team ", "Blues", 0), ("Green team", None, 1), (None, None, 0)],
)
def test_anyone_else_is_asked_their_name(sheet, answer, tab, alerts):
    sheet.board("Blue team").guess(sheet.board("Blue team").answer)
    rename(sheet, "Blue team", "Blues")
    did = visit(sheet, "Go to my board", answer=answer)
    assert (did["active"], len(did["alerts"])) == (tab, alerts)


def test_a_board_is_found_in_spell_mode(sheet):
    visit(sheet, "Mode of the next game > spell", "New game")
    rename(sheet, "Blue team", "Blues")
    assert visit(sheet, "Go to my board", answer="blue team")["active"] == "Blues"


def test_a_name_that_class_has_cut_short_still_finds_its_board(node):
    names = ["Maria Fernanda Garcia Lopez", "Maria Fernanda Garcia Perez"]
    shown = board_view()
    with LocalServer() as server:
        easel = Easel(server)
        boards = [
            overview.Miniature(n, easel.add(board.draw(shown)), shown.game, False) for n in names
        ]
        everyone = overview.ClassView(tuple(boards), shown.settings, 0, 2)
        easel.add(overview.draw(everyone), number_for("class"))
        easel.add(teacher.draw(TEACHER), number_for("teacher"))
        did = visit(easel, "Go to my board", answer=names[1])
    assert did["active"] == str(boards[1].tab_id)
    assert list(did["menu"]["Wordle"]["New game in"]) == list(TEACHER.categories)


def test_the_command_prints_the_steps_and_both_files(shell):
    printed = shell.run("addon").stdout
    assert source(SCRIPT) in printed and source(MANIFEST) in printed
    assert "Test deployments" in printed
    scopes = json.loads(shell.run("addon", "--manifest").stdout)["oauthScopes"]
    assert scopes == ["https://www.googleapis.com/auth/spreadsheets.currentonly"]
    assert shell.run("addon", "--script").stdout == source(SCRIPT) + "\n"
