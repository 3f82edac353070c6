"""A class in a few lines, for the teacher's eyes: `status` and the live view of `watch`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import Attention, Board, Lesson
from sheets_wordle.prose import count_of, some_of

if TYPE_CHECKING:
    from sheets_wordle.controller.loop.watch import Watch

_MOST_NAMES = 30


def headline(title: str, lesson: Lesson) -> str:
    boards = lesson.counted_boards()
    states = Counter(board.game.state for board in boards)
    counts = ", ".join(f"{states[state]} {state}" for state in State if states[state])
    paused = " · paused" if lesson.paused else ""
    return f"{title} · {lesson.settings.mode} · {count_of(len(boards), 'board')}: {counts}{paused}"


def waiting(lesson: Lesson) -> Iterator[str]:
    """Who is holding up a finished board, if anyone is."""
    if any(lesson.is_held(board.game) for board in lesson.active_boards()):
        yield from _named("Waiting for", lesson.waited_for())


def needs(lesson: Lesson, now: float) -> Iterator[str]:
    for need in (Attention.STUCK, Attention.NOT_STARTED):
        boards = [board for board in lesson.pupils() if lesson.attention(board, now) is need]
        yield from _named(need.capitalize(), boards)


def _named(heading: str, boards: Sequence[Board]) -> Iterator[str]:
    if names := [board.label or "" for board in boards]:
        yield f"  {heading}: {some_of(names, _MOST_NAMES, '; ')}"


def dashboard(watch: Watch, now: float) -> Iterator[str]:
    yield ""
    for file in watch.open_files:
        if lesson := file.lesson:
            yield headline(file.title, lesson)
            yield from (*waiting(lesson), *needs(lesson, now))
    yield from (f"“{title}” is offline. Still trying." for title in watch.offline)
    yield ""
