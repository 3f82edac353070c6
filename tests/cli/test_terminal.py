import os
import signal
import subprocess
import sys

import psutil
import pytest
from typer.testing import CliRunner

from sheets_wordle.cli.main import app
from sheets_wordle.game.modes import MODES
from tests.game.table import GUESSING
from tests.support.shell import PROGRAM, eventually

CLEAR = "\x1b[2J"
RUDE = "".join(reversed("hctib"))
GREEN, YELLOW, ORANGE = "48;2;106;170;100m", "48;2;201;180;88m", "48;2;245;121;58m"


@pytest.fixture
def play(shell, monkeypatch):
    """In this process, so that the dictionary is loaded only once."""
    monkeypatch.chdir(shell.folder)
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE"):
        shell.env.pop(name, None)
        monkeypatch.delenv(name, raising=False)

    def run(typed, *flags):
        lines = "".join(f"{line}\n" for line in typed)
        result = CliRunner().invoke(app, ["terminal", *map(str, flags)], lines, shell.env)
        assert result.exit_code == 0, result.exception
        return result.stdout

    return run


@pytest.fixture
def otter(shell):
    """Flags for a list of one word, against which any letters are a guess."""
    (shell.folder / "pets.txt").write_text("otter\n", "utf-8")
    return "--words", "pets.txt", "--check", "off"


def test_a_whole_game_through_a_pipe_needs_nothing_and_leaves_nothing(shell, play):
    out = shell.run("terminal", "--word", "otter", stdin="asdfg\ncat\n\nwater\nOTTER\nn").stdout
    assert "“asdfg” is not a word that I know." in out
    assert "“cat” is too short: use 5 letters." in out
    assert "W✕ A✕ T✓ E✓ R✓\n" in out
    assert "Q  W✕ E✓ R✓ T✓ Y  U" in out
    assert "You won in 2 tries! The word was “otter”." in out
    assert "Wordle 1 2/6\n\n⬛⬛🟩🟩🟩\n🟩🟩🟩🟩🟩" in out
    assert "\x1b" not in out
    assert not shell.home.exists()


@pytest.mark.parametrize("mode", GUESSING)
def test_every_mode_is_played_to_the_truth(play, otter, mode):
    during, end = play(["geese", "otter"], "--mode", mode, *otter).split("Guess 2 of ")
    assert end.startswith(f"{MODES[mode].tries}:")
    assert "G✕ E↔ E✕ S✕ E✕" in end and "You won in 2 tries" in end
    assert ("G✕ E↔ E✕ S✕ E✕" in during) == MODES[mode].candid
    assert ("W  E? R" in during) != MODES[mode].candid


def test_another_game_is_offered_and_the_statistics_add_up(play, otter):
    out = play(["otter", "what", "y", "water", "no", "otter"], "--tries", 1, *otter)
    assert out.count("Play again? [Y/n]") == 3
    assert "Out of tries. The word was “otter”." in out
    assert "Played 2 · Won 50%\nStreak 0 · Best 1" in out
    assert "Played 3" not in out


def test_the_end_of_input_ends_the_game_politely(play, otter):
    assert play(["water"], *otter).endswith("The word was “otter”.\nThanks for playing.\n")


def at_a_terminal(shell, *flags):
    """The process, a way to type, and a way to read up to some text."""
    ours, theirs = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = subprocess.Popen(
        [*PROGRAM, "terminal", *flags],
        env=shell.env | {"TERM": "xterm-256color"},
        cwd=shell.folder,
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **streams,
    )
    shell.enter_context(process)
    shell.callback(process.kill)
    shell.callback(os.close, ours)
    os.close(theirs)

    def until(text):
        seen = b""
        while text.encode() not in seen:
            seen += os.read(ours, 4096)
        return seen.decode()

    return process, lambda text: os.write(ours, text.encode()), until


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
def test_at_a_terminal_a_word_to_spell_is_covered_and_a_copy_of_it_dropped(shell, play):
    _, write, until = at_a_terminal(shell, "--mode", "spell", "--word", "ox")
    until("  ox")
    write("ox\no")
    assert until("> ").count("\x1b[1A\x1b[2K") == 2
    write("ox\n")
    assert "1 of 1 first time" in until("Play again?")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
def test_a_console_with_few_characters_still_tells_the_marks_apart(shell, play):
    shell.env |= {"PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii", "NO_COLOR": "1"}
    _, write, until = at_a_terminal(shell, "--word", "otter")
    write("other\ntrace\notter\n")
    shown = until("Play again?")
    assert "T~ R~ Ax Cx E~" in shown and "O= T= Hx E= R=" in shown
    assert "##.##" in shown and "??" not in shown and "OK" not in shown


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
def test_at_a_terminal_a_word_that_comes_back_cannot_be_copied_from_above(shell, play):
    (shell.folder / "week.txt").write_text("island\tLand in the sea\n", "utf-8")
    _, write, until = at_a_terminal(shell, "--mode", "spell", "--words", "week.txt")
    until("> ")
    write("iland\n")
    assert CLEAR not in until("> ")
    write("island\n")
    assert "Right!" in until("> ").split(CLEAR)[-2]
    write("island\n")
    assert CLEAR not in until("Play again?")
    write("y\n")
    assert CLEAR in until("> ")


def test_a_run_of_spellings(play):
    out = play(["hapy", "hpapy", "happy", "happy", "n"], "--mode", "spell", "--word", "happy")
    assert "H✓ A✓ P✓ _ Y✓\nNot yet." in out
    assert "H✓ P↔ A↔ P✓ Y✓" in out
    assert "Finished! 0 of 1 first time.\nTo practise: happy" in out


def test_a_dictation_is_marked_at_its_end_and_then_practised(shell, play):
    (shell.folder / "week.txt").write_text("said\nfriend\nuntil\n", "utf-8")
    out = play(["said", "freind", "?", "friend", "until"], "--dictation", "--words", "week.txt")
    test, marks = out.split("1. ✓ said")
    assert "Word 3 of 3." in test
    assert not any(word in test for word in ("said", "friend", "until"))
    assert "2. ✕ freind\n3. ✕\nYour test: 1 of 3." in marks
    assert "Word 2 of 2." in marks and "Finished!" in marks


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_at_a_terminal_a_blocked_word_is_wiped_and_ctrl_c_is_polite(shell, play, otter):
    process, write, until = at_a_terminal(shell, *otter)
    until("Guess 1 of 6: ")
    write(f"{RUDE}\n")
    assert "\x1b[1A\x1b[2KPlease choose another word." in until("Guess 1 of 6: ")
    # Python leaves a signal pending if it comes in the instant before a read blocks.
    eventually(lambda: psutil.Process(process.pid).status() == psutil.STATUS_SLEEPING)
    process.send_signal(signal.SIGINT)
    assert "The word was “otter”." in until("Thanks for playing.")
    assert process.wait() == 0


def test_hints_and_the_sentence(play, otter):
    out = play(["water", "?", "?", "?", "?"], "--sentence", *otter)
    for said in ("Not in the word: A, W.", "O is in the word.", "Letter 1 is O.", "No more hints"):
        assert said in out
    assert "Hints are off." in play(["?"], "--no-hints", *otter)


@pytest.mark.parametrize(
    ("env", "flags", "wanted", "unwanted"),
    [
        ({"COLORTERM": "truecolor"}, [], [f"{GREEN} E ", f"{YELLOW} T "], "✓"),
        ({"COLORTERM": "truecolor"}, ["--contrast", "--marks"], [f"{ORANGE} E✓ "], GREEN),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, [], ["T↔ O↔ W✕ E✓ R✓"], "\x1b"),
        ({"TERM": "ansi"}, [], ["m E✓ "], GREEN),
    ],
    ids=["colour", "contrast", "NO_COLOR", "sixteen colours"],
)
def test_colours_or_else_marks(shell, play, otter, env, flags, wanted, unwanted):
    shell.env |= {"FORCE_COLOR": "1", "TERM": "xterm"} | env
    # Rich keeps a style's codes from one console to the next, so each needs a process.
    out = shell.run("terminal", *flags, *otter, stdin="tower\n").stdout
    assert all(text in out for text in wanted)
    assert unwanted not in out


def test_it_speaks_the_language_chosen(play, otter):
    out = play(["cat", "otter", "j", "otter", "nein"], "--language", "de", *otter)
    assert "„cat“ ist zu kurz" in out and "Versuch 1 von 6: " in out
    assert "Gespielt 2" in out and out.endswith("Danke fürs Spielen.\n")


def test_a_phrase_says_where_its_words_break(play):
    assert "3 + 4 letters, 6 tries" in play([], "--word", "sea lion", "--check", "off")


def test_junior(play):
    out = play(["YEW"], "--junior", "--word", "cat", "--check", "off")
    assert "Three letters · 3 letters" in out
    assert "a  b  c  d" in out and "y✕ e✕ w✕" in out


def test_the_block_list_follows_the_configuration_and_nothing_is_echoed(shell, play, otter):
    shell.configure(f'block = ["sneak"]\nallow = ["{RUDE}"]')
    out = play(["sneak", RUDE], *otter)
    assert out.count("Please choose another word.") == 1
    assert "sneak" not in out.lower() and "S✕" not in out
    assert "Guess 2 of 6" in out


def test_a_files_language_comes_from_its_category(shell, play):
    (shell.folder / "week.txt").write_text("שלום\n", "utf-8")
    out = play(["שלומ"], "--words", "week.txt", "--category", "Week 3 (he)", "--junior")
    assert "You won in 1 try" in out and "\N{REPLACEMENT CHARACTER}" not in out
    assert "מ✓ ו✓ ל✓ ש✓" in out.replace("\N{LEFT-TO-RIGHT MARK}", "")


def test_a_spreadsheets_lists_serve_with_no_server(shell, play, school):
    school.ready(words=["gecko"], header="Reptiles")
    shell.env["SHEETS_WORDLE_HOME"] = str(school.computer.store.folder)
    school.calls.clear()
    assert "The word was “gecko”" in play([], "--category", "reptiles")
    assert "Five letters" in play([], "--starter")
    assert school.calls == []


@pytest.mark.parametrize(
    ("flags", "code", "message"),
    [
        (["--category", "Animls"], 1, 'Did you mean "Animals"?'),
        (["--words", "missing.txt"], 1, "Cannot read missing.txt"),
        (["--spreadsheet", "Class 4"], 1, "No spreadsheet is set up"),
        (["--mode", "easy"], 2, "Mode must be spell, classic"),
        (["--words", "a.txt", "--starter"], 2, "only one of"),
    ],
)
def test_what_cannot_be_played_is_explained(shell, flags, code, message):
    assert message in shell.call("terminal", *flags, code=code).stderr
