"""The home folder, the configuration, and the examples in config/."""

import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.interface.config import Config, load_config
from sheets_wordle.interface.home import Home, find_home

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "config" / "config.example.toml"
UNIT = ROOT / "config" / "sheets-wordle.service"


@pytest.fixture
def load(tmp_path):
    def loading(text, encoding="utf-8"):
        (tmp_path / "config.toml").write_text(text, encoding=encoding)
        return load_config(tmp_path / "config.toml")

    return loading


def test_one_variable_moves_everything_and_nothing_is_created(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHEETS_WORDLE_HOME", "here")
    home, here = find_home(), tmp_path / "here"
    assert home == Home(here / "config.toml", here)
    assert (home.token, home.demo) == (here / "token.json", here / "demo")
    assert not here.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="the XDG folders are Linux's")
def test_the_platforms_folders_are_the_default(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETS_WORDLE_HOME", "")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "c"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "d"))
    expected = Home(tmp_path / "c/sheets-wordle/config.toml", tmp_path / "d/sheets-wordle")
    assert find_home() == expected
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("module", ["cli.main", "cli.commands.status", "cli.commands.report"])
def test_the_quick_commands_load_no_heavy_library(module):
    script = (
        f"import sys, sheets_wordle.{module}\n"
        "print({'google.auth', 'gspread', 'pydantic', 'requests'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_no_file_means_the_defaults(tmp_path):
    assert load_config(tmp_path / "config.toml").model_dump() == {
        "credentials": (),
        "owners": (),
        "email": None,
        "requests_per_minute": 60,
        "timeout": 20,
        "computer_name": socket.gethostname(),
        "block": (),
        "allow": (),
    }


def test_settings_are_read_past_a_byte_order_mark(load):
    config = load('timeout = 5\nblock = ["Größe", " two "]', encoding="utf-8-sig")
    assert (config.timeout, config.block) == (5, ("Größe", "two"))


def test_the_key_is_relative_to_the_file(load, tmp_path):
    elsewhere = tmp_path.parent / "key.json"
    assert load("credentials = 'keys/key.json'").credentials == (tmp_path / "keys" / "key.json",)
    assert load(f"credentials = '{elsewhere}'").credentials == (elsewhere,)
    assert load("credentials = '~/key.json'").credentials == (Path.home() / "key.json",)
    both = load("credentials = ['a.json', 'b.json']").credentials
    assert both == (tmp_path / "a.json", tmp_path / "b.json")
    assert load("credentials = ''").credentials == ()


def test_all_faults_are_named_at_once_in_the_files_order(load):
    with pytest.raises(Problem) as caught:
        load(
            'Time_out = 5\nrequests_per_minute = "60"\nprivate_key = "secret-key"\n'
            'block = [1, 2]\nallow = ["fine"]\n[google]\nemail = "teacher@school.example"'
        )
    assert list(caught.value.details) == [
        "Time_out is not a setting. Did you mean timeout?",
        "requests_per_minute must be a whole number, 1 or more.",
        "private_key is not a setting.",
        'block must be a list of words in quotes, such as ["one", "two"].',
        "[google] is a section, and this file has none: remove that heading.",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "credentials = 3",
        'email = "teacher"',
        "requests_per_minute = 0",
        "requests_per_minute = true",
        "requests_per_minute = 1.5",
        "timeout = 0",
        "timeout = nan",
        "timeout = inf",
        'computer_name = " "',
        'block = "word"',
        'allow = [""]',
    ],
)
def test_a_wrong_value_says_what_is_wanted(load, line):
    with pytest.raises(Problem, match=f"{line.split()[0]} must be "):
        load(line)


def test_an_unreadable_file_is_explained(load, tmp_path):
    with pytest.raises(Problem, match=r"line 2.*single quotes"):
        load('timeout = 5\ncredentials = "C:\\Users\\key.json"')
    with pytest.raises(Problem, match="not UTF-8"):
        load("timeout = 5", encoding="utf-16")
    with pytest.raises(Problem, match="Cannot read"):
        load_config(tmp_path)


def test_the_example_changes_nothing_as_it_stands():
    assert load_config(EXAMPLE) == Config()


def test_the_example_shows_every_setting_and_the_true_defaults(load):
    config = load(re.sub(r"(?m)^# (\w+ = )", r"\1", EXAMPLE.read_text(encoding="utf-8")))
    assert config.model_fields_set == set(Config.model_fields)
    assert config.requests_per_minute == Config().requests_per_minute
    assert config.timeout == Config().timeout


def test_the_reference_lists_every_setting():
    page = (ROOT / "docs" / "google-setup.md").read_text(encoding="utf-8")
    section = page.split("## Configuration")[1].split("\n## ")[0]
    assert re.findall(r"(?m)^\| `([a-z_]+)` \|", section) == list(Config.model_fields)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit():
    checked = subprocess.run(["systemd-analyze", "verify", UNIT], capture_output=True, text=True)
    # An unknown directive is only a warning, which names the file.
    assert UNIT.name not in checked.stderr
    assert checked.returncode == 0
