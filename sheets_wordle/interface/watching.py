"""Running the loop in this process, until it is told to stop."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event

from sheets_wordle.controller.loop import locks
from sheets_wordle.controller.loop.heartbeat import Heartbeat
from sheets_wordle.controller.loop.served import FindFiles
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.errors import Problem
from sheets_wordle.interface import signals
from sheets_wordle.interface.listener import Listener
from sheets_wordle.interface.targets import Site
from sheets_wordle.store.pulse import SECONDS_BETWEEN_BEATS

_FIRST_PASS = 3  # seconds to wait for it, before saying that guesses are answered


@contextmanager
def sole_watch(site: Site) -> Iterator[None]:
    """Hold the lock that lets only one loop run on a store."""
    lock = locks.watch_lock(site.folder)
    # Other commands take the lock for an instant, to see whether it is free.
    if not locks.win(lock, patience=0.2):
        what = "The demo" if site.is_demo else "Another `watch` or `serve`"
        raise Problem(
            f"{what} is already running on this computer, and answers the guesses.",
            "Use that one, or stop it first with Ctrl+C in its window.",
        )
    try:
        yield
    finally:
        lock.release()


def catch_up(find_files: FindFiles, listener: Listener) -> None:
    """Answer what is waiting in each file."""
    with closing(Watch(find_files, listener.loop_news, listener.move)) as watch:
        watch.run_once()


def answer_guesses(
    find_files: FindFiles,
    heartbeat: Heartbeat,
    listener: Listener,
    stop: Event,
    lasting: bool = False,
) -> None:
    """Go on until `stop` is set, and then mark the boards as paused."""
    with closing(Watch(find_files, listener.loop_news, listener.move, lasting=lasting)) as watch:
        try:
            seconds = watch.step()
            watch.join(_FIRST_PASS)
            heartbeat.beat(watch)
            listener.loop_ready()
            while not signals.wait(stop, min(seconds, SECONDS_BETWEEN_BEATS)):
                seconds = watch.step()
                heartbeat.beat(watch)
                listener.loop_stepped(watch)
        except KeyboardInterrupt:
            watch.say_goodbye()
            raise
        else:
            watch.say_goodbye()
        finally:
            heartbeat.stop(watch)
