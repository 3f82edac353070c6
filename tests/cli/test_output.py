"""What reaches the terminal: on a console that is not UTF-8, and from other people's text."""

import ast
import signal
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

import sheets_wordle
from sheets_wordle.interface import signals
from tests.support.shell import PROGRAM


def printed(shell, encoding, *command):
    env = shell.env | {"PYTHONUTF8": "0", "PYTHONIOENCODING": encoding}
    done = subprocess.run(command, env=env, capture_output=True, timeout=120)
    return (done.stdout + done.stderr).decode(encoding)


def test_doctor_tells_pass_from_fail_in_a_windows_code_page(shell):
    lines = printed(shell, "cp1252", *PROGRAM, "doctor").splitlines()
    assert [line.split(":")[0] for line in lines[:4]] == [
        "OK Configuration",
        "OK Sign-in",
        "OK Drive",
        "FAILED Spreadsheet",
    ]


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [
        ("cp1252", "“Zoë” · File › Save, 1–6 ·14# ### ??"),
        ("cp437", '"Zoë" · File > Save, 1-6 ·1▄█ ███ ??'),
        ("ascii", '"Zo?" . File > Save, 1-6 .14# ### ??'),
    ],
)
def test_marks_stay_legible(shell, encoding, expected):
    line = "“Zoë” · File › Save, 1–6 ·▁▄█ ███ 猫\ud83d"
    script = f"from sheets_wordle.cli.output import *; prepare_streams(); say({line!a})"
    assert printed(shell, encoding, sys.executable, "-c", script).strip() == expected


def test_a_long_wait_is_made_of_short_spells_and_ends_at_ctrl_c(monkeypatch):
    spells = []

    def sleep(seconds):
        spells.append(seconds)
        if len(spells) == 3:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(signals.time, "sleep", sleep)
    with signals.stopping() as stop:
        assert signals.wait(stop, 3600)
    assert len(spells) == 3 and max(spells) <= 0.1


def test_a_wait_that_nobody_stops_runs_out():
    assert not signals.wait(Event(), 0.01)


def test_a_line_feed_in_a_title_forges_no_line(shell):
    id_ = shell.server.create("Class 4\nForged\rForged\u2028Forged")
    runs = [shell.run("setup", id_), shell.run("status", "--spreadsheet", "other", code=1)]
    runs += [shell.run(command) for command in ("status", "sync", "report", "doctor")]
    runs.append(shell.run("remove", id_, "--yes"))
    for done in runs:
        quoting = [line for line in (done.stdout + done.stderr).splitlines() if "Forged" in line]
        assert quoting and all("Class 4" in line for line in quoting), done.args


def test_no_message_relies_on_a_line_feed_of_its_own():
    """It would be printed as a replacement mark. Each line is an argument, or a detail."""
    found = [
        f"{path.name}:{call.lineno}"
        for path in Path(sheets_wordle.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("say", "complain", "Problem")
        for argument in call.args
        if not isinstance(argument, ast.Starred) and "\\n" in ast.unparse(argument)
    ]
    assert found == []
