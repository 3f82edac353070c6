"""The Python interface, in this process, on a local spreadsheet."""

import dataclasses
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from google.oauth2 import service_account
from typer.testing import CliRunner

import sheets_wordle
from sheets_wordle import Problem, connect, score
from sheets_wordle.cli.main import app
from sheets_wordle.local.server import LocalServer
from tests.support.shell import eventually
from tests.support.tokens import ROBOT, TokenEndpoint

MANUAL = Path(__file__).parents[2] / "docs" / "scripting.md"


@pytest.fixture
def server(tmp_path, monkeypatch):
    (tmp_path / "settings.toml").write_text("requests_per_minute = 60000\n")
    monkeypatch.setenv("SHEETS_WORDLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SHEETS_WORDLE_CONFIG", str(tmp_path / "settings.toml"))
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", "another-programs-key.json")
    monkeypatch.chdir(tmp_path)
    with LocalServer() as running:
        monkeypatch.setenv("SHEETS_EMULATOR_HOST", running.address)
        yield running


@pytest.fixture
def tokens():
    with TokenEndpoint() as endpoint:
        yield endpoint


def run(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def guess(server, game, word):
    status = game.status()
    server.type(status.spreadsheet, "Play", status.boards[0].lane.partition(":")[0], word)


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return list(map(without_nulls, value))
    return value


def test_the_manuals_example_prints_what_it_says(server, tokens, tmp_path, capsys):
    tokens.write_key(tmp_path / "credentials.json")
    example = re.search(r"(?s)```python\n(.*?)```", MANUAL.read_text("utf-8"))[1]
    exec(example.replace("/ID/", f"/{server.create('Mine')}/"), {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", example)


def test_a_program_plays_while_it_watches_and_sees_what_scripts_see(server):
    stop = Event()
    with connect(server.url(server.create("Mine"))) as game, ThreadPoolExecutor() as threads:
        assert game.setup().title == "Mine"
        watching = threads.submit(game.watch, stop=stop)
        try:
            assert game.sync(word="eagle", length="any", marks=True).ended == 1
            guess(server, game, "eerie")
            assert eventually(lambda: game.status().boards[0].guesses)[0].clues == "GBBBG"
        finally:
            stop.set()
        watching.result()
        assert game.status().boards[0].answer is None

        def agree(value, *command):
            printed = json.loads(run(*command, "--json"))
            return without_nulls(dataclasses.asdict(value)) == without_nulls(printed)

        assert agree(game.words(), "words")
        for settings in ({"mode": "bulls"}, {"mode": "spell"}, {"dictation": True}):
            game.sync(**settings)
            guess(server, game, "otter")
            game.watch(once=True)
            assert agree(game.status(answers=True), "status", "--answers")


def test_slips_are_refused_before_anything_changes(server):
    with connect(server.create("Mine")) as game:
        with pytest.raises(Problem, match="No spreadsheet is set up"):
            game.status()
        with pytest.raises(Problem, match="not an address"):
            game.setup(teacher="head")
        with pytest.raises(Problem, match="not both"):
            game.setup(create="Another")
        assert game.setup(teacher="Head@school.example").teachers == ["head@school.example"]
        before = game.status(answers=True)
        with pytest.raises(TypeError, match="'catgory' is not a setting"):
            game.sync(catgory="Animals")
        with pytest.raises(Problem, match="Tries must be 1 to 26"):
            game.sync(tries=0)
        assert game.status(answers=True) == before
    with connect("mine") as game:
        assert game.setup().spreadsheet == before.spreadsheet
    with pytest.raises(TypeError, match="not dict"):
        connect("mine", credentials={"private_key": "x"}).sync()


def test_the_plain_route_is_rehearsed_with_the_keys_address_alone(server, tokens, tmp_path):
    key = tokens.write_key(tmp_path / "keys" / "key.json")
    sheet = server.create("Mine", private=True, shared=False)
    refused = CliRunner().invoke(app, ["setup", sheet, "--credentials", str(key)]).exception
    assert ROBOT in str(refused)

    server.share(sheet, "editor", ROBOT)
    callers = set()
    server.observers.append(lambda call: callers.add(call.caller))
    run("setup", sheet, "--credentials", key)
    run("sync", "--category", "Animals")
    run("watch", "--once")
    assert ROBOT in run("doctor")
    with connect(sheet, service_account.Credentials.from_service_account_file(key)) as game:
        game.sync()
    assert callers == {ROBOT} and not tokens.issued


def test_score_reads_words_as_a_board_does():
    assert score("Crâne", "react") == ("Y", "Y", "G", "B", "Y")
    with pytest.raises(ValueError, match="3 letters"):
        score("cat", "eagle")


def test_importing_loads_nothing_and_every_name_is_there():
    script = "import sys, sheets_wordle; print([m for m in sys.modules if 'wordle' in m])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "['sheets_wordle']"
    ]
    assert all(getattr(sheets_wordle, name).__name__ == name for name in sheets_wordle.__all__)
