"""What has been played, counted for the teacher. No word that is still secret leaves here."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.spelling.likeness import is_nothing_like
from sheets_wordle.results.records import GUESSED
from sheets_wordle.store.database import Store

_IS_SECRET = "shared_round IN (SELECT value FROM json_each(?5))"
# The lesson was read a moment earlier, and cannot say whether a newer game is secret.
IS_CHOSEN = "games.class_id = ?1 AND (?4 IS NULL OR games.child = ?4) AND +number <= ?6"
# What was typed in such a game could give its word away. A run's words are no secret.
IS_OPEN = f"({_IS_SECRET} OR (state = '{State.PLAYING}' AND kind = 'puzzle'))"
# Of attempts: those that were asked for.
IS_SPELT = "class_id = ?1 AND (?4 IS NULL OR child = ?4) AND at BETWEEN ?2 AND ?3 AND +game <= ?6"
_LONGEST_TEXT = 60


class Scope(NamedTuple):
    """Both times are included. No child means all of them."""

    since: float = -inf
    until: float = inf
    child: int | None = None

    @property
    def is_all_dates(self) -> bool:
        return (self.since, self.until) == (-inf, inf)


@dataclass
class Tally:
    wins: Counter[int] = field(default_factory=Counter)  # by the number of tries
    lost: int = 0
    unfinished: int = 0
    hints: int = 0
    # In spell mode, where each word of each run has one first try.
    first_tries: int = 0
    first_time: int = 0  # right and unaided

    @property
    def solved(self) -> int:
        return self.wins.total()

    @property
    def played(self) -> int:
        return self.solved + self.lost + self.unfinished

    @property
    def rate(self) -> float | None:
        """The share that was solved, of the games that were played to their end."""
        return self.solved / (self.solved + self.lost) if self.solved or self.lost else None

    @property
    def ease(self) -> float:
        """The share of all its games and first tries that came out right."""
        return (self.solved + self.first_time) / (self.played + self.first_tries or 1)

    @property
    def average(self) -> float | None:
        """The tries that a solved game took."""
        tries = sum(tries * games for tries, games in self.wins.items())
        return tries / self.solved if self.wins else None

    def add(self, state: str, guesses: int, hints: int) -> None:
        self.hints += hints
        if state == State.WON:
            self.wins[guesses] += 1
        elif state == State.LOST:
            self.lost += 1
        else:
            self.unfinished += 1


class Blocked(NamedTuple):
    at: float
    child: int
    text: str


@dataclass
class History:
    total: Tally = field(default_factory=Tally)
    boards: defaultdict[int, Tally] = field(default_factory=lambda: defaultdict(Tally))
    # By answer and category.
    words: defaultdict[tuple[str, str], Tally] = field(default_factory=lambda: defaultdict(Tally))
    withheld: int = 0  # games that are counted, but not under their word
    spellings: Counter[tuple[str, Fault]] = field(default_factory=Counter)
    misspellings: Counter[tuple[str, str]] = field(default_factory=Counter)  # with their word
    blocked: list[Blocked] = field(default_factory=list)


def parameters_for(class_id: str, lesson: Lesson, scope: Scope) -> tuple[object, ...]:
    """What ?1 to ?6 stand for in the conditions above."""
    return class_id, *scope, json.dumps(list(lesson.secret_rounds)), lesson.counter


def read(store: Store, class_id: str, lesson: Lesson, scope: Scope) -> History:
    """The games that are over and had a guess, dated by their last one, and all spellings."""
    parameters = parameters_for(class_id, lesson, scope)
    history = History()
    with store.transaction(writing=False):
        _count_games(store, parameters, history)
        _count_spellings(store, parameters, history)
        _count_attempts(store, parameters, history)
        # Anyone may have typed on a board, so these are never part of one player's record.
        if scope.child is None:
            history.blocked = _blocked(store, class_id, scope)
    return history


def boards_with_a_guess(store: Store, class_id: str) -> set[int]:
    """At any time, and in any game."""
    sql = "SELECT DISTINCT child FROM games WHERE class_id = ? AND guesses > 0"
    return {child for (child,) in store.query(sql, class_id)}


def _count_games(store: Store, parameters: tuple[object, ...], history: History) -> None:
    games = store.query(
        f"SELECT child, CASE WHEN {_IS_SECRET} THEN NULL ELSE answer END,"
        " category, state, guesses, hints"
        f" FROM games WHERE {IS_CHOSEN} AND moved_at BETWEEN ?2 AND ?3"
        f" AND state != '{State.PLAYING}' AND {GUESSED}",
        *parameters,
    )
    for child, answer, category, *outcome in games:
        history.total.add(*outcome)
        history.boards[child].add(*outcome)
        if answer is None:
            history.withheld += 1
        else:
            history.words[answer, category].add(*outcome)


def _count_spellings(store: Store, parameters: tuple[object, ...], history: History) -> None:
    """A near miss would give its answer away, so it waits as long as the answer does."""
    refusals = store.query(
        f"SELECT substr(text, 1, {_LONGEST_TEXT}), fault, count(*) FROM refusals CROSS JOIN games"
        " ON games.class_id = refusals.class_id AND number = game"
        f" WHERE {IS_CHOSEN} AND at BETWEEN ?2 AND ?3 AND NOT {IS_OPEN}"
        f" AND fault IN ('{Fault.UNKNOWN}', '{Fault.LENGTH}') GROUP BY 1, 2",
        *parameters,
    )
    for text, fault, times in refusals:
        history.spellings[as_counted(text), Fault(fault)] += times


def _count_attempts(store: Store, parameters: tuple[object, ...], history: History) -> None:
    firsts = store.query(
        "SELECT child, word, category, count(*), sum(is_right AND aid = '') FROM attempts"
        f" WHERE {IS_SPELT} AND number = 1 GROUP BY category, child, word",
        *parameters,
    )
    for child, word, category, tries, right in firsts:
        for tally in (history.total, history.boards[child], history.words[word, category]):
            tally.first_tries += tries
            tally.first_time += right
    wrong = store.query(
        f"SELECT text, word, form, count(*) FROM attempts WHERE {IS_SPELT}"
        " AND NOT is_right AND text != '' GROUP BY text, word, form",
        *parameters,
    )
    for text, word, form, times in wrong:
        if is_misspelling(text, form or word):
            history.misspellings[as_counted(text), word] += times


def is_misspelling(text: str, *forms: str) -> bool:
    """Of a wrong entry. One that is nothing like its word is listed apart, in `odd`."""
    return not is_nothing_like(text, forms)


def as_counted(text: str) -> str:
    """Two misspellings that differ only in case and spacing are one."""
    return " ".join(text.lower().split())


def _blocked(store: Store, class_id: str, scope: Scope) -> list[Blocked]:
    rows = store.query(
        f"SELECT at, child, substr(text, 1, {_LONGEST_TEXT}) FROM refusals"
        " WHERE class_id = ? AND at BETWEEN ? AND ? AND fault = ? ORDER BY at DESC",
        class_id,
        scope.since,
        scope.until,
        Fault.BLOCKED,
    )
    return [Blocked(*row) for row in rows]
