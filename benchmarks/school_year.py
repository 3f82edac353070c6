"""Stores with a year of games or of spelling, each timed in turn with a new one."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import product
from random import Random
from statistics import median

from benchmarks.figures import Figure, Figures, at_most, no_more_than, seconds
from benchmarks.passes import Controller
from benchmarks.room import Room
from benchmarks.wordlists import five_letters
from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.roles import results_tab
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Lesson, player_moves
from sheets_wordle.game.lesson.dealing import deal
from sheets_wordle.game.lesson.model import Replaced
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.store import lessons, spelling, spreadsheets, words
from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.vocabulary import Vocabulary

_GAMES = 100_000
_WEEKS, _DAY = 40, 24 * 3600
_YEAR = _WEEKS * 7 * _DAY


def school_year(quick: bool) -> Figures:
    """Results is timed before the passes, which would give only one store more games to show."""
    times = 5 if quick else 21
    with Room(100) as new, Room(100) as old, Room(100) as week:
        _age(old, _GAMES)
        _age(week, _GAMES // _WEEKS)
        for room in (new, old, week):
            room.run("sync")
        name = f"With {_GAMES:,} stored games"
        reports = old.time("report", times=1 if quick else 5)
        status = [[room.time("status") * 1000 for room in (new, old)] for _ in range(times)]
        files = _Teacher(week), _Teacher(old)
        drawn = [[each.results(changed=True) for each in files] for _ in range(4 * times)]
        pair = Controller(new), Controller(old)
        busy = [[each.busy_pass() for each in pair] for _ in range(4 * times)]
        idle = [[each.idle_pass() for each in pair] for _ in range(4 * times)]
    yield _against(f"{name}: a changed Results, against a week of them", drawn)
    for what, pairs in (("`status`", status), ("an idle pass", idle), ("30 guesses' pass", busy)):
        yield _against(f"{name}: {what}, against the first day", pairs)
    yield Figure(f"{name}: `report`", reports, "s", at_most(2))
    yield from _spelling(times)


def _against(measure: str, pairs: Sequence[Sequence[float]]) -> Figure:
    early, late = zip(*pairs, strict=True)
    return no_more_than(measure, late, early)


def _spelling(times: int) -> Figures:
    """Both have had the same last two weeks, since a run looks back at earlier words."""
    with Room(31) as new, Room(31) as old, Room(100) as large:
        _spell(new, 2, 10)
        _spell(old, _WEEKS, 10)
        _spell(large, 1, 500)
        pair, largest = (_Teacher(new), _Teacher(old)), _Teacher(large)
        runs = [[each.new_runs() for each in pair] for _ in range(4 * times)]
        first, most_at_first = pair[1].results(changed=True), largest.results(changed=True)
        changed = [[each.results_after_attempts() for each in pair] for _ in range(4 * times)]
        unchanged = median(pair[1].results(changed=False) for _ in range(times))
        most = median(largest.results_after_attempts() for _ in range(3))
        report = old.time("report", times=3)
        export = old.time("report", "--by", "attempt", "--csv", "attempts.csv", times=3)
    name = f"With {_WEEKS} weeks of spelling, 30 children"
    yield _against(f"{name}: a changed Results, against the second week", changed)
    yield Figure(f"{name}: the first Results", first, "ms")
    yield Figure(f"{name}: an unchanged Results", unchanged, "ms")
    yield _against(f"{name}: a new run for all, against the second week", runs)
    yield Figure(f"{name}: `report`", report, "s", at_most(2))
    yield Figure(f"{name}: `report --by attempt --csv`", export, "s")
    name = "99 children who have each had 500 words"
    yield Figure(f"The first Results, {name}", most_at_first, "ms")
    yield Figure(f"A changed Results, {name}", most, "ms")


def _spell(room: Room, weeks: int, size: int) -> None:
    """Each week has four days of practice and a dictation. One first try in four is wrong."""
    listed = five_letters()
    room.list_words({"Spellings": listed[:size]})
    room.run("sync", "--mode", "spell")
    with Store(room.home) as store, store.transaction():
        boards = lessons.load(store, room.id).pupils()
        for week, day in product(reversed(range(weeks)), range(5)):
            rng, at = Random(5 * week + day), time.time() - (7 * week + 5 - day) * _DAY
            asked = 0, at, date.fromtimestamp(at).isoformat(), "en", "Spellings"
            attempts = []
            for board, word in product(boards, listed[week * size : (week + 1) * size]):
                texts = [word[1:], word] if rng.random() < 0.25 else [word]
                attempts += (
                    Attempt(
                        board.id, *asked, word, text, text == word, n, Aid.NONE, (day, n) == (4, 1)
                    )
                    for n, text in enumerate(texts, start=1)
                )
            spelling.add(store, room.id, attempts)


class _Teacher:
    """Holds the store open, as the controller does. Times are of the CPU, in milliseconds."""

    def __init__(self, room: Room) -> None:
        self._store = store = room.enter_context(Store(room.home))
        self._ours, self._vocabulary = spreadsheets.load(store, room.id), _vocabulary(store, room)
        self._memo, self._moves = Memo(), 0

    def results(self, changed: bool) -> float:
        """A change has the records looked at and the tab drawn afresh."""
        self._moves += changed
        lesson = replace(lessons.load(self._store, self._ours.id), resumed_at=self._moves)
        ours = replace(self._ours, title=str(self._moves))
        asked = self._memo, self._store, ours, lesson, self._vocabulary, {}, time.time()
        return 1000 * seconds(lambda: results_tab.drawn(*asked), time.process_time)

    def results_after_attempts(self) -> float:
        """Every child has tried one more word of the list."""
        word, now = five_letters()[self._moves % 10], time.time()
        asked = 0, now, date.fromtimestamp(now).isoformat(), "en", "Spellings", word, word
        with self._store.transaction():
            boards = lessons.load(self._store, self._ours.id).pupils()
            attempts = [Attempt(each.id, *asked, True, 1, Aid.NONE, False) for each in boards]
            spelling.add(self._store, self._ours.id, attempts)
        return self.results(changed=True)

    def new_runs(self) -> float:
        lesson = lessons.load(self._store, self._ours.id)

        def plan() -> None:
            standings = spelling.standings(self._store, self._ours.id, lesson.boards)
            context = Context(self._vocabulary, Random(0), time.time(), standings=standings)
            deal(lesson, lesson.boards, context)

        return 1000 * seconds(plan, time.process_time)


def _vocabulary(store: Store, room: Room) -> Vocabulary:
    return Vocabulary(read_words(words.load(store, room.id).rows))


def _age(room: Room, count: int) -> None:
    """Play a few games on each board by the rules, and save copies of them at a year's pace."""
    now = time.time()
    with Store(room.home) as store:
        saved = lessons.load(store, room.id)
        lesson = _play(saved, Context(_vocabulary(store, room), Random(0), now))
        copies, games, refusals = count // len(lesson.replaced), [], []
        for copy in range(copies):
            then, shift = now - _YEAR * copy * len(lesson.replaced) / _GAMES, lesson.counter * copy
            games += (
                Replaced(board, replace(game, number=game.number + shift, moved_at=then))
                for board, game in lesson.replaced
            )
            refusals += (each._replace(game=each.game + shift, at=then) for each in lesson.refused)
        counter = lesson.counter * copies
        aged = replace(lesson, counter=counter, replaced=tuple(games), refused=tuple(refusals))
        with store.transaction():
            lessons.save(store, room.id, saved, aged)
        if (stored := store.query("SELECT count(*) FROM games")[0][0]) < count:
            raise RuntimeError(f"Only {stored:,} games were stored.")


def _play(lesson: Lesson, context: Context) -> Lesson:
    """Five games a board, each with one misspelling, and most of them won."""
    rng = context.rng
    for id_ in list(lesson.boards) * 5:
        answer = lesson.boards[id_].game.answer.text
        guesses = rng.sample(five_letters(), rng.randint(1, 6))
        for word in (guesses[0][:4], *guesses, answer):
            if lesson.boards[id_].game.playing:
                lesson, _ = player_moves.guess(lesson, id_, word, context)
        lesson = player_moves.play_again(lesson, id_, context)
    return lesson
