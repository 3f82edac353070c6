"""`doctor`, and the edges of `setup`, as real processes."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from sheets_wordle.local.conditions import Fault
from tests.support.shell import PROGRAM

EXAMPLE_KEY = Path(__file__).parents[2] / "credentials.example.json"


def test_doctor_passes_and_knows_whether_a_controller_is_running(shell):
    shell.set_up()
    idle = shell.run("doctor").stdout
    assert "✗" not in idle and "! Controller: Not running" in idle
    assert "✓ Drive: This account can list its files, and sees 1 file" in idle
    assert "Watching" in shell.start("watch").stdout.readline()
    assert "✓ Controller: Running" in shell.run("doctor").stdout


def test_a_fault_in_drive_fails_only_someone_who_uses_serve(shell):
    shell.set_up()
    shell.server.inject(Fault.UNAVAILABLE, on="list", times=3)
    assert "! Drive: `serve` would not work" in shell.call("doctor").stdout
    shell.configure('owners = ["head@school.example"]')
    assert "✗ Drive: Google could not finish" in shell.call("doctor", code=1).stdout


def test_doctor_fails_with_a_remedy(shell):
    assert "sheets-wordle setup" in shell.call("doctor", code=1).stdout
    shell.configure("timeot = 5\nemail = 3")
    said = shell.call("doctor", code=1).stdout
    assert "Did you mean timeout?" in said and "email must be" in said


def test_the_live_report_names_nothing_even_when_a_check_fails(shell):
    id_ = shell.server.create("Willow class", first_tab="Players")
    shell.server.paste(id_, "Players", "A1", [["Name", "Email"], ["Otters", "o@school.example"]])
    shell.configure('computer_name = "Library desk"')
    shell.run("setup", id_)
    (tab,) = (t for t in shell.server.get(id_)["sheets"] if t["properties"]["title"] == "Otters")
    shell.server.edit(id_, [{"deleteSheet": {"sheetId": tab["properties"]["sheetId"]}}])

    done = shell.run("doctor", "--live", code=1)
    report = done.stdout + done.stderr
    assert report.count("✗") == 1 and "✗ Tabs\n" in report
    assert "prove nothing about Google" in report and "Reads: " in report and "Writes: " in report
    assert re.search(r"^write +4\d\d +\d+ ms$", report, re.MULTILINE)
    assert "A class-sized write: 4" in report and "Each request in a batch adds" in report
    assert "The roster's addresses, as editors: " in report and "No probe can settle:" in report
    assert "Drive says who can open it: in full" in report
    private = [id_, "Willow", "Otters", "@", "Library", str(shell.folder), "127.0.0.1"]
    assert [each for each in private if each in report] == []


@pytest.mark.parametrize("arguments", [[], ["ID", "--create", "Class 4"], ["--create", " "]])
def test_wrong_usage_of_setup(shell, arguments):
    assert "--create" in shell.call("setup", *arguments, code=2).stderr
    assert shell.server.spreadsheet_ids() == []


def test_the_example_key_stops_before_any_connection(shell):
    del shell.env["SHEETS_EMULATOR_HOST"]
    assert "example key" in shell.run("setup", "ID", "--credentials", EXAMPLE_KEY, code=1).stderr


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_the_guide_starts_on_a_terminal(shell):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as typing, os.fdopen(terminal, "rb") as stdin:
        typing.write(b"friends\n\nYear 5\n")
        done = subprocess.run(
            [*PROGRAM, "setup"], env=shell.env, stdin=stdin, capture_output=True, timeout=120
        )
    assert "“Year 5” is set up" in done.stdout.decode(), done.stderr
