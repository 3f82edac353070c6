"""The demo, as a newcomer meets it."""

import re
import sys
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from sheets_wordle.interface.targets import Site
from sheets_wordle.store import classes
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from tests.support.browser import page  # noqa: F401
from tests.support.shell import eventually

GREEN = "rgb(106, 170, 100)"


@pytest.fixture
def shell(shell):
    """Other commands must find the demo with no variable. This one leads to a closed port."""
    shell.env["SHEETS_EMULATOR_HOST"] = "127.0.0.1:9"
    return shell


def start(shell, *arguments):
    demo = shell.start("demo", "--no-browser", "--port", "0", *arguments)
    while not (found := re.search(r"http://\S+", line := demo.stdout.readline())):
        assert line, "the demo ended"
    return demo, found[0]


def cell(page, name):  # noqa: F811
    return page.locator(f'[data-cell="{name}"]')


def enter(page, *texts):  # noqa: F811
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_with_the_newcomers_own_words(shell, page):  # noqa: F811
    _, url = start(shell)
    page.goto(url)
    page.get_by_role("tab", name="Words").click()
    expect(cell(page, "B1")).to_have_text("Your category")
    cell(page, "B1").click()
    enter(page, "River", "otter")
    eventually(lambda: "River" in shell.call("words").stdout)
    assert "watch" not in shell.run("sync", "--category", "river").stdout

    page.goto(url + "?as=student")
    expect(cell(page, "A1")).to_contain_text("Wordle · River")
    enter(page, "water", "<b>hi")
    expect(cell(page, "A2")).to_contain_text("“<b>hi”: letters only, please")
    expect(cell(page, "A6")).to_have_text("")
    enter(page, "otter")
    expect(cell(page, "A2")).to_contain_text("You won in 2 tries")
    expect(cell(page, "C6")).to_have_text("O")
    for tile_or_key in ("E5", "C6", "E11"):
        expect(cell(page, tile_or_key)).to_have_css("background-color", GREEN)

    for key in [*["ArrowUp"] * 4, "Space"]:
        page.keyboard.press(key)
    expect(cell(page, "A2")).to_contain_text("Guess 1 of 6")
    expect(cell(page, "A5")).to_have_text("")
    enter(page, "crane")
    expect(cell(page, "A2")).to_contain_text("Guess 2 of 6")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_the_demo_is_kept_for_next_time_and_runs_only_once(shell):
    demo, url = start(shell)
    with urlopen(url) as reply:
        assert b"<script" in reply.read()
    (shell.folder / "list.txt").write_text("otter")
    shell.run("words", "add", "River", "list.txt")
    shell.run("sync", "--category", "River")
    assert "already running" in shell.run("demo", "--no-browser", code=1).stderr
    demo.terminate()
    assert demo.wait() == 0
    assert "demo is not running" in shell.run("sync", code=1).stderr

    start(shell)
    assert shell.json("words")["categories"][0] == {
        "name": "River",
        "language": "en",
        "clues": {},
        "words": ["otter"],
        "questions": [{"forms": ["otter"], "clue": ""}],
    }
    assert shell.json("status", "--answers")["boards"][0]["answer"] == "otter"


def test_a_class_of_simulated_players_plays(shell, page):  # noqa: F811
    _, url = start(shell, "--class", "3")
    teachers = url.split("#")[0].replace("demo-class", "demo-teacher")
    page.goto(teachers)
    expect(page.get_by_role("tab", name="Players")).to_be_visible()
    page.goto(f"{teachers}?as=student")
    expect(page.get_by_text("This file is private")).to_be_visible()

    def have_guessed():
        return [bool(board["guesses"]) for board in shell.json("status")["boards"]]

    eventually(lambda: have_guessed() == [False, True, True, True])


def test_a_class_of_simulated_children_spells(shell):
    start(shell, "--class", "6", "--mode", "spell")
    boards = shell.json("status")["boards"]
    assert {(each["category"], each["run"]["of"]) for each in boards} == {("Spellings", 10)}
    assert "Week 5 · dictation" in shell.run("report", "--by", "progress").stdout
    eventually(lambda: any(each["run"]["first_time"] for each in shell.json("status")["boards"]))


def test_the_whole_route_from_a_blank_spreadsheet(shell, page):  # noqa: F811
    _, url = start(shell, "--blank")
    page.goto(url)
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_label("Address")).not_to_have_value("")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("tab", name="Start").click()
    expect(cell(page, "C3")).to_have_text("A game among friends")
    cell(page, "B3").click()
    expect(cell(page, "A2")).to_contain_text("Guess 1 of 6")
    enter(page, "crane")
    expect(cell(page, "A2")).not_to_contain_text("Guess 1 of 6")
    assert shell.json("status")["boards"][0]["guesses"][0]["word"] == "crane"


def test_the_blank_demo_keeps_its_one_file_and_commands_see_every_class(shell):
    demo, url = start(shell, "--blank")
    demo.terminate()
    demo.wait()
    _, again = start(shell, "--blank")
    assert urlsplit(again).path == urlsplit(url).path

    host = urlsplit(again).netloc
    site = Site(shell.home / "demo", host, is_demo=True)
    with Store(site.folder) as store, store.transaction():
        for name in "4B", "5C", "demo":
            classes.save(store, Class(name, name, name))
    assert sorted(each.id for each in site.classes()) == ["4B", "5C"]
