from threading import Event, current_thread

import pytest

from sheets_wordle.controller.loop.threads import in_a_thread


def test_work_that_hangs_cannot_keep_the_program_from_ending():
    assert in_a_thread(current_thread).result(10).daemon


def test_work_that_hangs_or_fails_holds_up_no_other():
    release = Event()
    hanging = in_a_thread(lambda: release.wait(30))
    with pytest.raises(ZeroDivisionError):
        in_a_thread(lambda: 1 / 0).result(10)
    assert (in_a_thread(lambda: "done").result(10), hanging.done()) == ("done", False)
    release.set()
    assert hanging.result(10)
