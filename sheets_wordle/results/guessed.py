"""One child's marks in the modes in which a word is guessed."""

import json
from collections import Counter

from sheets_wordle.game.base import State
from sheets_wordle.game.refusals import Fault
from sheets_wordle.results.history import as_counted
from sheets_wordle.results.records import GUESSED, Records
from sheets_wordle.results.subjects import Subject
from sheets_wordle.results.work import Work
from sheets_wordle.tabs.results.one_list import Block, Level, Mark, Marks, Row

_WEEK = 7 * 86_400
_LATEST = ("Latest game", *(f"{n} before" for n in range(1, 10)))
_SECRET = "(still secret)"
_REFUSED = (
    "SELECT json_group_array(substr(text, 1, 60)) FROM refusals WHERE class_id = ?1"
    f" AND game = number AND fault IN ('{Fault.UNKNOWN}', '{Fault.LENGTH}')"
)


def finished_games(records: Records, subject: Subject, child: int) -> Work:
    """The games that are over, in the last week that the list was played.

    The tab may be on a projector, so a word that others are still looking for is not named, and
    the near misses of its games wait with it.
    """
    lesson = records.lesson
    games = f"games.class_id = ?1 AND {{list}} AND {GUESSED}"
    # The lesson was read a moment earlier, and cannot say whether a newer game is secret.
    rows = records.about(
        subject.category,
        f"SELECT shared_round, answer, state, guesses, ({_REFUSED}) FROM games WHERE {games}"
        f" AND child = ?2 AND +number <= ?3 AND state != '{State.PLAYING}'"
        f" AND moved_at > (SELECT max(moved_at) FROM games WHERE {games}) - {_WEEK}"
        " ORDER BY moved_at",
        child,
        lesson.counter,
    )
    marks, slips = dict[str, Mark](), set[tuple[str, str]]()
    for round_, answer, state, guesses, refused in rows:
        is_secret = round_ in lesson.secret_rounds
        word = _SECRET if is_secret else answer
        marks.pop(word, None)
        marks[word] = _outcome(state, guesses)
        slips.update(
            () if is_secret else ((word, as_counted(text)) for text in json.loads(refused))
        )
    states = Counter(row[2] for row in rows)
    return Work(marks, frozenset(slips), (states[State.WON], len(rows), states[State.LOST]))


def _outcome(state: str, guesses: int) -> Mark:
    if state == State.WON:
        return Mark(f"✓ {guesses}", Level.NEARLY, True)
    return (
        Mark("✗", Level.MISSED, False) if state == State.LOST else Mark("…", Level.UNPROVEN, False)
    )


def as_games(marks: Marks) -> Marks:
    """Where each child draws words of their own, a column for each word would be nearly empty."""
    scattered = {block.source for block in marks.blocks if len(block.headings) > 2 * len(_LATEST)}

    def by_game(row: Row) -> Row:
        named = (m._replace(text=f"{word} {m.text}") for word, m in reversed([*row.marks.items()]))
        return row._replace(marks=dict(zip(_LATEST, named, strict=False)))

    return marks._replace(
        explanation="Games that are over, in the last seven days that this list was played. "
        "The class's word is not named while anyone is still looking for it.",
        key=(
            (Level.MISSED, "✗ lost"),
            (Level.UNPROVEN, "… unfinished"),
            (Level.NEARLY, "✓ 4 solved in 4"),
        ),
        figures=("Solved", "Played", "Lost"),
        rows=tuple(by_game(row) if row.source in scattered else row for row in marks.rows),
        blocks=tuple(
            Block(each.source, _LATEST, {}) if each.source in scattered else each
            for each in marks.blocks
        ),
    )
