"""What whoever runs the program may get wrong, or be misled by."""

import time

from sheets_wordle.controller.loop import locks
from sheets_wordle.store import listings, pulse
from sheets_wordle.store.database import Store
from sheets_wordle.store.listings import Listing, Share


def test_a_backup_is_never_taken_for_printed(shell):
    shell.set_up()
    assert "cannot be printed" in shell.call("backup", "-", code=2).stderr
    assert not (shell.folder / "-").exists()


def test_doctor_passes_with_a_class_that_its_teacher_has_stopped(shell):
    file = shell.set_up()
    shell.server.share(file, None)
    assert "✗ Edit access" in shell.call("doctor", code=1).stdout

    listing = Listing(file, "", "head@school.example", "Class 4", False, Share.GONE, 1.0)
    with Store(shell.home) as store, store.transaction():
        listings.save(store, [listing])
    said = shell.call("doctor").stdout
    assert "! Stopped: Its file is unshared" in said
    assert "Not running" not in said


def test_leaving_the_terminal_after_a_test_ends_its_practice(shell):
    (shell.folder / "week.txt").write_text("because\twhy\nfriend\ta pal\n")
    arguments = "terminal", "--words", "week.txt", "--dictation"
    said = shell.call(*arguments, stdin="because\nfreind\n").stdout
    assert said.endswith("The game was ended.\nThanks for playing.\n")


def test_remove_says_when_results_are_left_in_a_teacher_s_file(shell):
    hers = shell.server.create("Hers")
    for title in ("4B", "5C"):
        shell.call("setup", shell.server.create(title), "--lists-from", hers)
    assert hers not in shell.call("remove", "4B", "--yes").stdout
    assert hers in shell.call("remove", "5C", "--yes").stdout


def test_no_class_is_playing_while_the_loop_is_stuck(shell):
    shell.set_up()
    for silence, state in (1, "playing"), (600, "not answered"):
        with Store(shell.home) as store, store.transaction():
            pulse.save(
                store, pulse.Pulse(at=time.time() - silence, command="watch", computer=""), {}
            )
        with locks.watch_lock(shell.home):
            assert shell.json("classes")["classes"][0]["state"] == state
