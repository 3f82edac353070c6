"""The public interface: each command as it is typed."""

import json
import signal
import sys

import pytest

from tests.support.shell import eventually

posix = pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")


def play(shell, spreadsheet_id, text, row=0):
    board = shell.json("status")["boards"][0]
    first = board["lane"].split(":")[0]
    shell.server.type(spreadsheet_id, board["tab"], f"{first[0]}{int(first[1:]) + row}", text)


def test_from_setup_to_a_won_game(shell):
    id_ = shell.server.create("Class 4")
    shell.run("setup", shell.server.url(id_))
    shell.server.paste(id_, "Words", "B1", [["Week 3"], ["Otter"], ["r2d2"]])
    words = shell.json("words")
    assert words["categories"][0] == {
        "name": "Week 3",
        "language": "en",
        "words": ["Otter"],
        "clues": {},
        "questions": [{"forms": ["Otter"], "clue": ""}],
    }
    assert words["skipped"] == [{"cell": "B3", "text": "r2d2", "reason": "has a digit"}]

    said = shell.run("sync", "--category", "week3", "--tries", "3").stdout
    assert "“Class 4”" in said
    assert "Ended 1 open game." in said
    assert "sheets-wordle watch" in said
    play(shell, id_, "water")
    said += shell.run("watch", "--once").stdout + shell.run("status").stdout
    status = json.loads(shell.run("status", "--json").stdout)
    assert "otter" not in (said + str(status)).lower()
    assert status["spreadsheet"] == id_
    expected = {
        "player": None,
        "tab": "Play",
        "lane": "A5:A11",
        "tiles": "C5:G7",
        "state": "playing",
        "guesses": [{"word": "water", "clues": "BBGGG"}],
    }
    assert status["boards"][0].items() >= expected.items()
    assert shell.server.values(id_, "Play!C5:G7") == [list("WATER")]

    play(shell, id_, "otter", row=1)
    shell.run("watch", "--once")
    (board,) = shell.json("status", "--answers")["boards"]
    assert (board["state"], board["answer"]) == ("won", "Otter")


@posix
def test_sync_goes_through_a_running_watch_and_a_clean_stop_pauses_the_boards(shell):
    id_ = shell.set_up()
    watch = shell.start("sync", "--watch")
    while "Watching" not in (line := watch.stdout.readline()):
        assert line
    assert "watch" not in shell.run("sync", "--word", "otter").stdout
    assert "Did you mean" in shell.run("sync", "--category", "Animls", code=1).stderr
    play(shell, id_, "water")
    eventually(lambda: shell.server.values(id_, "Play!C5:G5"))
    watch.send_signal(signal.SIGTERM)
    assert watch.wait() == 0
    log = watch.stdout.read()
    assert "Play: guess 1 of 6" in log
    assert "otter" not in log
    assert "Paused" in shell.server.values(id_, "Play!A2")[0][0]


def test_with_two_spreadsheets_a_change_must_name_one(shell):
    first, second = shell.set_up("Class 4"), shell.set_up("Class 5")
    refusal = shell.call("sync", code=1).stderr
    assert all(text in refusal for text in ("--spreadsheet", "Class 4", "Class 5"))
    for name, id_ in (("class 4", first), (shell.server.url(second), second), (first, first)):
        shell.call("sync", "--spreadsheet", name)
        assert shell.json("status")["spreadsheet"] == id_
    shell.call("remove", "Class 4", code=1, stdin="n\n")
    shell.call("remove", "Class 4", "--yes")
    assert "“Class 5”" in shell.call("sync").stdout


@pytest.mark.parametrize(
    "arguments",
    [("--tries", "27"), ("--length", "0"), ("--mode", "chess"), ("--colour",)],
    ids=" ".join,
)
def test_wrong_usage_exits_with_2(shell, arguments):
    assert arguments[0] in shell.call("sync", *arguments, code=2).stderr


def test_before_setup_commands_say_what_to_do_and_make_nothing(shell):
    for command in ("sync", "watch", "status", "words"):
        assert "sheets-wordle setup" in shell.run(command, code=1).stderr
    assert not shell.home.exists()
    assert "Traceback" in shell.run("status", "--debug", code=1).stderr


def test_words_add_takes_a_file_as_notepad_saves_it(shell):
    id_ = shell.set_up()
    (shell.folder / "list.txt").write_bytes(
        "1. niño\r\n2. árbol\r\n\r\nr2d2\r\n".encode("utf-8-sig")
    )
    done = shell.run("words", "add", "Cosas (es)", "list.txt")
    assert ("Added 2 words" in done.stdout, "line 4" in done.stderr) == (True, True)
    assert shell.json("words")["categories"][0] == {
        "name": "Cosas",
        "language": "es",
        "clues": {},
        "words": ["niño", "árbol"],
        "questions": [{"forms": ["niño"], "clue": ""}, {"forms": ["árbol"], "clue": ""}],
    }

    before = shell.server.values(id_, "Words")
    (shell.folder / "old.txt").write_bytes("niño".encode("cp1252"))
    assert "UTF-8" in shell.call("words", "add", "Cosas", "old.txt", code=1).stderr
    assert "Cannot read" in shell.call("words", "add", "Cosas", "none.txt", code=1).stderr
    assert shell.server.values(id_, "Words") == before


def test_peoples_text_cannot_steer_the_terminal(shell):
    id_ = shell.set_up("Class \x1b[2J4")
    shell.server.paste(id_, "Words", "B2", [["\x1b]0;r2\x07"]])
    assert "\x1b" not in shell.call("status").stdout + shell.call("words").stdout


def test_status_tells_the_teacher_who_needs_help(shell):
    id_ = shell.server.create("Class 4", first_tab="Players")
    shell.server.paste(id_, "Players", "A1", [["Name"], ["Owls"], ["Hares"]])
    shell.call("setup", id_)
    shell.server.paste(id_, "Owls", "A5", [["a"], ["b"], ["c"]])
    shell.call("watch", "--once")
    lines = {line.split()[0]: line for line in shell.call("status").stdout.splitlines() if line}
    assert lines["Owls"].endswith("stuck")
    assert lines["Hares"].endswith("not started")
    assert "Erased 1 game of Owls" in shell.run("forget", "Owls").stdout


def test_rename_says_when_the_new_name_is_not_on_the_roster(shell):
    id_ = shell.server.create("Class 4", first_tab="Players")
    shell.server.paste(id_, "Players", "A1", [["Name"], ["Owls"]])
    shell.call("setup", id_)
    shell.server.paste(id_, "Players", "A2", [["Hares"]])
    assert "“Foxes” is not on the roster" in shell.run("rename", "Owls", "Foxes").stderr
    assert shell.call("rename", "Foxes", "Hares").stderr == ""


def test_local_serves_until_it_is_stopped_and_says_when_its_port_is_taken(shell):
    local = shell.start("local", "--port", "0")
    local.stdout.readline()
    shell.env["SHEETS_EMULATOR_HOST"] = host = local.stdout.readline().split("=")[1].strip()
    assert "no spreadsheet with the ID" in shell.run("setup", "missing", code=1).stderr
    assert "--port" in shell.run("local", "--port", host.split(":")[1], code=1).stderr
