"""Starting work that may hang. Tests and benchmarks on a fake clock run it at once instead."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Any, TypeVar

Result = TypeVar("Result")
Start = Callable[[Callable[[], Any]], Future[Any]]


def at_once(work: Callable[[], Result]) -> Future[Result]:
    future: Future[Result] = Future()
    _run(work, future)
    return future


def in_a_thread(work: Callable[[], Result]) -> Future[Result]:
    """A daemon, unlike an executor's, so a request that hangs cannot keep the program alive."""
    future: Future[Result] = Future()
    Thread(target=_run, args=(work, future), daemon=True).start()
    return future


def _run(work: Callable[[], Result], future: Future[Result]) -> None:
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)
