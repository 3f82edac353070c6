"""Simulated players for the demo. They guess by the colours alone, and sometimes misspell."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from random import Random
from threading import Event, Thread

from sheets_wordle.cli import past_weeks
from sheets_wordle.cli.misspelling import misspelt
from sheets_wordle.game.clues import score
from sheets_wordle.game.lesson import Board, Lesson
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.places import a1
from sheets_wordle.local.server import ApiError, LocalServer
from sheets_wordle.store import classes, lessons, lists, tabs
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists.editing import bank_of
from sheets_wordle.tabs import board_layout
from sheets_wordle.words.vocabulary import Vocabulary

_NAME = re.compile(r"Robot \d\d")
_THINKING = (2.0, 12.0)
_ADMIRING = 20  # seconds for which a finished board is left on show
_LATE = 300  # seconds before the latecomer begins, so that Results has someone to chase
_ASKING = 0.15  # how often a speller who is unsure asks for help


def contents(server: LocalServer, spreadsheet_id: str, tab: int) -> tuple[str, list[list[str]]]:
    """A tab's title and its rows."""
    title = server.snapshot(spreadsheet_id).tab(tab).title
    quoted = title.replace("'", "''")
    return title, server.values(spreadsheet_id, f"'{quoted}'")


def enrol(server: LocalServer, spreadsheet_id: str, roster: int, count: int) -> None:
    """Leave exactly so many robots in the roster's first column, below any other names."""
    with suppress(ApiError):  # someone has deleted the tab
        title, rows = contents(server, spreadsheet_id, roster)
        column = [row[:1] or [""] for row in rows]
        last = max((n for n, (name,) in enumerate(column) if not _NAME.fullmatch(name)), default=0)
        for row, (name,) in enumerate(column):
            if _NAME.fullmatch(name):
                server.type(spreadsheet_id, title, a1((row, 0)), "")
        if count:
            names = [[f"Robot {number:02}"] for number in range(1, count + 1)]
            server.paste(spreadsheet_id, title, a1((last + 1, 0)), names)


def give_a_past(store: Store, class_: Class) -> None:
    pupils = lessons.load(store, class_.id).pupils()
    if robots := [board for board in pupils if _NAME.fullmatch(board.player.name)]:
        past_weeks.invent(store, class_, robots, datetime.now(class_.zone).date())


@contextmanager
def playing(server: LocalServer, folder: Path, spreadsheet_id: str) -> Iterator[None]:
    stop = Event()
    thread = Thread(target=_play, args=(server, folder, spreadsheet_id, stop))
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _play(server: LocalServer, folder: Path, spreadsheet_id: str, stop: Event) -> None:
    rng = Random()
    due: dict[int, float] = {}  # by its tab, when each robot will next type
    version = None
    with Store(folder) as store:
        while not stop.wait(0.5):
            class_ = classes.at(store, spreadsheet_id)
            if (latest := lists.status(store, class_.words_key).version) != version:
                version = latest
                vocabulary = Vocabulary(bank_of(lists.edition(store, class_.words_key)))
            with store.transaction(writing=False):
                lesson = lessons.load(store, class_.id)
                titles = tabs.titles(store, spreadsheet_id)
            if lesson.paused:
                continue
            for board in lesson.active_boards():
                if not (_NAME.fullmatch(board.player.name) and _takes_turn(board, due, rng)):
                    continue
                with suppress(ApiError):  # its tab is being repaired
                    for cell, text in _move(lesson, board, vocabulary, rng):
                        server.type(spreadsheet_id, titles[board.tab], cell, text)


def _takes_turn(board: Board, due: dict[int, float], rng: Random) -> bool:
    """Whether a robot has thought for long enough. If so, its next turn is put in `due`."""
    game = board.game
    now = time.monotonic()
    shortest, longest = _THINKING
    if isinstance(game, Run) and board.label == past_weeks.LATECOMER:
        due.setdefault(board.tab, now + _LATE)
    if isinstance(game, Run) and game.showing and game.playing:
        # They wait for the cover, as they are told to.
        due[board.tab] = max(due.get(board.tab, 0), now + shortest)
    if now < due.setdefault(board.tab, now + rng.uniform(0, 2 * shortest)):
        return False
    thinking = rng.uniform(shortest, longest)
    due[board.tab] = now + (thinking if game.playing else 2 * thinking)
    return True


def _move(
    lesson: Lesson, board: Board, vocabulary: Vocabulary, rng: Random
) -> Iterator[tuple[str, str]]:
    """A cell and its text, if there is anything to type."""
    game = board.game
    first_cell = a1(board_layout.layout_of(game).lane.corner)
    if isinstance(game, Paper) and game.playing:
        yield from _next_answer(lesson, board, game, rng)
    elif game.playing:
        yield first_cell, _guess(board, vocabulary, rng)
    elif lesson.may_replay(board) and time.time() > game.moved_at + _ADMIRING:
        yield first_cell, "?"


def _spelling(board: Board, run: Run, rng: Random) -> str:
    """Each is a better or a worse speller, finds long words harder, and learns from a miss."""
    word = run.item.text
    slips = Random(board.label).triangular(0, 0.9, 0.1) * min(len(word), 9) / 7
    if rng.random() >= slips * 0.8 ** run.tried.count(run.present):
        return word
    return "?" if rng.random() < _ASKING else misspelt(word, rng)


def _next_answer(
    lesson: Lesson, board: Board, paper: Paper, rng: Random
) -> Iterator[tuple[str, str]]:
    """A cell and its text, unless the paper is full. Nobody need read aloud to a robot."""
    row = len(paper.answers)
    if row < paper.of:
        word = lesson.sittings[paper.sitting].scripts[paper.script].spellings(row)[0]
        is_slip = rng.random() < Random(board.label).triangular(0, 0.9, 0.1)
        top, left = board_layout.layout_of(paper).lane.corner
        yield a1((top + row, left)), misspelt(word, rng) if is_slip else word


def _guess(board: Board, vocabulary: Vocabulary, rng: Random) -> str:
    game = board.game
    if isinstance(game, Run):
        return _spelling(board, game, rng)
    assert isinstance(game, Puzzle)
    pool = vocabulary.pool(game.category, game.alphabet, game.length)
    rows = game.guesses if game.mode.coloured else ()
    fitting = [w for w in pool if all(score(row.letters, w.letters) == row.shown for row in rows)]
    return rng.choice(fitting or pool).text if pool else ""
