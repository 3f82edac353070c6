"""`login`, `setup` and `doctor` with a sign-in, in this process.

The token endpoint and the spreadsheet are both on loopback. Only the transport's host is swapped.
"""

import sys
import webbrowser
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from sheets_wordle.cli.commands import setup
from sheets_wordle.cli.main import app
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import PLAY
from sheets_wordle.grid.places import a1
from sheets_wordle.interface import credentials, setting_up, targets
from sheets_wordle.local.conditions import Fault
from sheets_wordle.local.server import LocalServer
from sheets_wordle.sheets.transport import Transport
from sheets_wordle.store import classes, lessons
from sheets_wordle.store.database import Store
from sheets_wordle.tabs.board_layout import layout_of
from tests.support.discovery import check_call
from tests.support.tokens import ROBOT, TokenEndpoint

TEACHER = "teacher@school.example"


@pytest.fixture
def tokens(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETS_WORDLE_HOME", str(tmp_path / "home"))
    for name in ("SHEETS_EMULATOR_HOST", "GOOGLE_APPLICATION_CREDENTIALS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home").mkdir()
    (tmp_path / "home/config.toml").write_text("requests_per_minute = 60000\n")
    with TokenEndpoint() as endpoint:
        monkeypatch.setattr(webbrowser, "open", endpoint.browse)
        yield endpoint


@pytest.fixture(autouse=True)
def server(request, tokens, monkeypatch):
    """The caller owns every file, unless the test's parameter makes it an editor."""
    with LocalServer(api_user=getattr(request, "param", None)) as running:
        running.observers.append(check_call)

        def transport(account, _, timeout):
            return Transport(account, running.address, timeout)

        monkeypatch.setattr("sheets_wordle.sheets.transport.Transport", transport)
        yield running


@pytest.fixture
def key(tokens, tmp_path):
    return tokens.write_key(tmp_path / "my keys" / "key.json")


@pytest.fixture
def client(tokens, tmp_path):
    return tokens.write_client(tmp_path / "client.json")


def run(*arguments, typed=None):
    done = CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    assert "secret-" not in done.output
    return done.output


def problem_of(*arguments):
    done = CliRunner().invoke(app, list(map(str, arguments)))
    assert isinstance(done.exception, Problem), done.output
    return f"{done.output}{done.exception}"


def guided(monkeypatch, *answers):
    terminal = SimpleNamespace(isatty=lambda: True)
    monkeypatch.setattr(setup, "sys", SimpleNamespace(stdin=terminal))
    return run("setup", typed="".join(f"{answer}\n" for answer in answers))


def play_game(id_):
    with Store(targets.main_site().folder) as store:
        return lessons.load(store, classes.at(store, id_).id).boards[PLAY].game


def wins(server, id_):
    game = play_game(id_)
    server.type(id_, "Play", a1(layout_of(game).lane.corner), game.answer.text)
    run("watch", "--once")
    shown = "".join(server.values(id_, f"Play!{layout_of(game).tiles}")[0])
    return play_game(id_).state == "won" and shown.lower() == game.answer.text.lower()


def titles(server, id_):
    return {tab["properties"]["title"] for tab in server.get(id_)["sheets"]}


@pytest.mark.parametrize("server", [ROBOT], indirect=True)
def test_a_key_plays_a_game_and_is_remembered(server, tokens, key):
    id_ = server.create("Class 4")
    said = run("setup", id_, "--credentials", key.relative_to(key.parents[1]))
    assert f"https://docs.google.com/spreadsheets/d/{id_}/edit" in said
    assert "Editors can change permissions" in said and "sheets-wordle watch" in said
    tokens.lifetime = 1
    assert wins(server, id_)
    assert tokens.claims["iss"] == ROBOT and len(tokens.issued) > 2
    assert f"✓ Sign-in: {ROBOT}" in run("doctor")

    report = run("doctor", "--live")
    assert "as a service account" in report and ROBOT not in report and "key.json" not in report
    tokens.revoked = True
    assert "✗ Sign-in: Google no longer accepts the key" in problem_of("doctor")


def test_login_creates_a_file_and_plays_a_game(server, tokens, client, monkeypatch):
    assert f"https://{tokens.host}/auth?" in run("login", "--credentials", client)
    monkeypatch.setattr(setting_up, "get_localzone_name", lambda: "Pacific/Auckland")
    run("setup", "--create", "Class 4")
    id_, teachers = server.spreadsheet_ids()
    assert server.get(id_)["properties"]["timeZone"] == "Pacific/Auckland"
    assert titles(server, id_) == {"Play", "Teacher", "Class"}
    drawn = {"Manage · Class 4", "Results · Class 4", "Lists as read"}
    assert titles(server, teachers) == {"Words", "Players", *drawn}
    assert wins(server, id_)

    tokens.revoked = True
    assert "expired or been revoked" in problem_of("sync")
    tokens.revoked = False
    assert "Signed in" in run("login")


def test_create_makes_one_file_for_friends(server, client):
    run("login", "--credentials", client)
    run("setup", "--create", "Us", "--open")
    (id_,) = server.spreadsheet_ids()
    assert {"Words", "Players"} < titles(server, id_)
    assert "Everyone who can open this file" in str(server.values(id_, "Players"))


def test_login_without_a_client_or_with_a_key(key):
    assert "Desktop app" in problem_of("login")
    assert "needs no login" in problem_of("login", "--credentials", key)


def test_login_says_when_a_key_would_override_it(key, client, monkeypatch):
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(key))
    assert f"will use {key} instead" in run("login", "--credentials", client)


def test_a_create_is_never_sent_twice(server, client):
    run("login", "--credentials", client)
    server.inject(Fault.UNAVAILABLE_AFTER, on="write")
    assert "may have been created" in problem_of("setup", "--create", "Class 4")
    assert len(server.spreadsheet_ids()) == 1


def test_a_service_account_is_told_that_it_cannot_create(server, key):
    assert f"share it with {ROBOT}" in problem_of("setup", "--create", "W", "--credentials", key)
    assert server.spreadsheet_ids() == []


@pytest.mark.parametrize("server", [TEACHER], indirect=True)
def test_someone_who_is_not_the_owner_is_told_which_line_to_add(server, client, tmp_path):
    run("login", "--credentials", client)
    id_, config = server.create("Class 4"), tmp_path / "home/config.toml"
    said = problem_of("setup", id_, "--teacher", "head@school.example")
    assert str(config) in said and 'email = "' in said
    assert (titles(server, id_), targets.main_site().classes()) == ({"Sheet1"}, [])

    config.write_text(f'email = "{TEACHER}"')
    run("setup", id_)
    assert wins(server, id_)


@pytest.mark.parametrize("server", [ROBOT], indirect=True)
def test_a_viewer_is_told_so_and_nothing_is_saved(server, key):
    id_ = server.create("Class 4")
    server.share(id_, "viewer")
    assert f"{ROBOT} as an Editor: a Viewer" in problem_of("setup", id_, "--credentials", key)
    assert targets.main_site().classes() == []


def test_private_lists_and_what_is_left_in_the_class_file(server, key):
    id_, private = server.create("Class 4"), server.create("Lists", first_tab="Words")
    server.paste(private, "Words", "A1", [["Animals"], ["tiger"]])
    said = run("setup", id_, "--lists-from", private, "--credentials", key)
    assert "Only the owner and --teacher" in said and "still has" not in said
    server.edit(id_, [{"addSheet": {"properties": {"title": "Words"}}}])
    assert "still has its own Words tab" in run("setup", id_)
    assert "still has its own Words tab" in run("doctor")


@pytest.mark.parametrize("server", [ROBOT], indirect=True)
def test_the_guide_asks_again_until_each_step_works(server, key, monkeypatch):
    id_ = server.create("Class 4", first_tab="Players")
    server.paste(id_, "Players", "A1", [["Name"], ["Red team"], ["Blue team"]])
    server.share(id_, None)
    server.observers.append(lambda _: server.share(id_, "editor"))
    dragged = str(key).replace(" ", "\\ ") if sys.platform != "win32" else f'"{key}"'
    said = guided(
        monkeypatch, "y", "nowhere.json", dragged, "both", "friends", "not a link", id_, ""
    )
    expected = [
        "sheets-wordle serve",
        "two-step verification",
        "projectcreate",
        "no billing account",
        "Cannot read",
        ROBOT,
        "Type class or friends",
        "not a spreadsheet's",
        "not shared",
        "” is set up",
    ]
    assert [each for each in expected if each not in said] == []
    assert "2 players and 3 boards" in said
    assert f"Use {ROBOT}?" in guided(monkeypatch, "", "f", id_)


def test_the_guide_can_leave_a_key_for_a_sign_in_and_create(server, key, client, monkeypatch):
    credentials.remember_key(key)
    said = guided(monkeypatch, "n", "n", f"'{client}'", "a class", "", "Year 5", "", "")
    assert "Desktop app" in said and "every 7 days" in said and "“Year 5” is set up" in said
    id_, teachers = server.spreadsheet_ids()
    assert server.get(teachers)["properties"]["title"] == "Year 5 (teacher only)"
    assert wins(server, id_) and "Words" in titles(server, teachers) - titles(server, id_)
