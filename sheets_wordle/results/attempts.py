"""Everything that was typed as an attempt, one row each: spellings, guesses and refusals."""

from collections.abc import Iterator, Mapping
from datetime import datetime, tzinfo
from typing import NamedTuple

from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.spelling.mastery import Aid
from sheets_wordle.game.wordle.puzzle import HintKind, Puzzle
from sheets_wordle.results import history
from sheets_wordle.results.history import IS_CHOSEN, IS_OPEN, Scope
from sheets_wordle.results.records import GUESSED, REVERSED
from sheets_wordle.results.tables import REASONS, Table
from sheets_wordle.store import records
from sheets_wordle.store.database import Store

_AIDS = {Aid.NONE: "", Aid.HINT: "hint", Aid.SHOWN: "word on show"}
_KIND_OF_TEST = (
    "SELECT ifnull(max(json_extract(sittings.detail, '$.kind')), 'dictation')"
    " FROM papers JOIN sittings USING (class_id)"
    " WHERE class_id = ?1 AND papers.game = attempts.game AND sittings.number = papers.sitting"
)


class _Row(NamedTuple):
    at: float
    child: int
    category: str
    mode: str
    word: str
    number: int | None  # a refusal uses up no try
    text: str
    result: str
    aid: str = ""


def table(
    store: Store,
    class_id: str,
    lesson: Lesson,
    scope: Scope,
    names: Mapping[int, str],
    zone: tzinfo,
) -> Table:
    """The earliest first."""
    parameters = history.parameters_for(class_id, lesson, scope)
    with store.transaction(writing=False), store.decoding():
        rows = [
            *_refusals(store, parameters, with_blocked=scope.child is None),
            *_guesses(store, parameters),
            *_spellings(store, parameters),
        ]
    lines = [["When", "Player", "List", "Mode", "Word", "Try", "Typed", "Result", "Help"]]
    for row in sorted(rows, key=lambda row: row.at):
        when = datetime.fromtimestamp(row.at, zone).isoformat(" ")[:19]
        asked = row.category, row.mode, row.word, str(row.number or "")
        lines.append([when, names.get(row.child, ""), *asked, row.text, row.result, row.aid])
    return lines


def _spellings(store: Store, parameters: tuple[object, ...]) -> Iterator[_Row]:
    rows = store.query(
        f"SELECT at, child, category, iif(dictation, ({_KIND_OF_TEST}), 'spell'),"
        f" {REVERSED}, iif(form = '', word, form), number, text, is_right, aid"
        f" FROM attempts WHERE {history.IS_SPELT} ORDER BY rowid",
        *parameters,
    )
    for at, child, category, mode, is_reversed, word, number, text, is_right, aid in rows:
        if is_reversed:
            mode += " reversed"
        result = "right" if is_right else "wrong" if text else "skipped"
        yield _Row(at, child, category, mode, word, number, text, result, _AIDS[aid])


def _guesses(store: Store, parameters: tuple[object, ...]) -> Iterator[_Row]:
    """Only a game's last guess has its time kept, so that stands for them all."""
    games = store.query(
        "SELECT child, detail FROM games"
        f" WHERE {IS_CHOSEN} AND moved_at BETWEEN ?2 AND ?3 AND {GUESSED} AND NOT {IS_OPEN}"
        " ORDER BY number",
        *parameters,
    )
    for child, detail in games:
        puzzle = records.decode(detail, Puzzle)
        hinted = {hint.after for hint in puzzle.hints if hint.kind is not HintKind.NONE}
        for number, guess in enumerate(puzzle.guesses, start=1):
            is_winning = puzzle.state is State.WON and number == len(puzzle.guesses)
            yield _Row(
                at=puzzle.moved_at,
                child=child,
                category=puzzle.category,
                mode=puzzle.mode_name,
                word=puzzle.answer.text,
                number=number,
                text="".join(guess.tiles).lower(),
                result="right" if is_winning else "wrong",
                aid="hint" if number - 1 in hinted else "",
            )


def _refusals(store: Store, parameters: tuple[object, ...], with_blocked: bool) -> Iterator[_Row]:
    """Anyone may have typed a blocked word, so its text is never beside a child's name."""
    rows = store.query(
        "SELECT at, games.child, category, mode, answer, text, fault FROM refusals CROSS JOIN games"
        " ON games.class_id = refusals.class_id AND number = game"
        f" WHERE refusals.class_id = ?1 AND {IS_CHOSEN} AND at BETWEEN ?2 AND ?3"
        f" AND NOT {IS_OPEN} ORDER BY refusals.rowid",
        *parameters,
    )
    for at, child, category, mode, answer, text, fault in rows:
        if fault != Fault.BLOCKED or with_blocked:
            word = "" if mode == "spell" else answer  # a run has many
            text = "" if fault == Fault.BLOCKED else text
            yield _Row(at, child, category, mode, word, None, text, f"refused: {REASONS[fault]}")
