"""One child's marks in spelling practice, where a test's answers count as first tries too."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sheets_wordle.game.spelling.mastery import Aid
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.standings import SECURE_DAYS
from sheets_wordle.results.history import as_counted, is_misspelling
from sheets_wordle.results.records import REVERSED, Records
from sheets_wordle.results.subjects import Subject
from sheets_wordle.results.work import Work
from sheets_wordle.tabs.results.one_list import Level, Mark, Marks
from sheets_wordle.words.categories import Question

MOST_ASKED = 100  # words: of a longer list, a child has met fewer than it has
_BY_DAYS = (Level.UNPROVEN, Level.BEGUN, Level.NEARLY, Level.SECURE)
_SKIPPED = "(skipped)"
_AIDED = {Aid.HINT: "(hint)", Aid.SHOWN: "(copied)"}


class _Try(NamedTuple):
    word: str
    text: str
    is_right: bool
    number: int
    aid: Aid
    form: str
    place: int = 0  # among all attempts
    # How the word stands now.
    days: int = 0
    missed: bool = False
    has_forms: bool = False  # it has been asked as a question, and not only as a form


class _Spelling(NamedTuple):
    """One child's last day with one word."""

    began: int  # the place of the last run's first try, which gives the words their order
    mark: Mark
    slips: frozenset[tuple[str, str]]
    days: int
    has_forms: bool


_TRY = "word, text, is_right, number, aid, aimed_at"
_THEIRS = "class_id = ?1 AND {list} AND child = ?2"


def practice(records: Records, subject: Subject, child: int) -> Work:
    """The words are those of the list as it is now: next week's is often pasted over it."""
    category = records.find(subject.category, subject.is_reversed)
    game = records.lesson.boards[child].game
    # A run of one word may be the teacher's own, which is on no list.
    given = (game.item.question.key,) if isinstance(game, Run) and game.of == 1 else ()
    listed = records.vocabulary.by_form(category) if category else None
    if listed is not None and len(listed) <= MOST_ASKED:
        met = list({*listed, *given})
    else:
        sql = f"SELECT DISTINCT word FROM attempts WHERE {_THEIRS}"
        met = [word for (word,) in records.about(subject.category, sql, child)]
    words = [word for word in met if listed is None or word in listed or word in given]
    spellings = dict(_spellings(records, subject, child, words))

    columns = _by_question(spellings, listed or {})
    marks = {label: each.mark for label, each in sorted(columns.items(), key=itemgetter(1))}
    slips = frozenset((label, text) for label, each in columns.items() for _, text in each.slips)
    secure = sum(mark.level is Level.SECURE for mark in marks.values())
    return Work(marks, slips, (_right(marks), len(marks), secure))


def _by_question(
    spellings: Mapping[str, _Spelling], listed: Mapping[str, Question]
) -> dict[str, _Spelling]:
    """By each question's label. Of its forms, the one that `mastery.standing_of` takes stands."""
    ranked = []
    for word, each in spellings.items():
        question = listed.get(word, Question((word,)))
        is_its_own = word == question.key and each.has_forms
        ranked.append(((is_its_own, each.days, each.began), question.label, each))
    return {label: each for _, label, each in sorted(ranked, key=itemgetter(0))}


def _spellings(
    records: Records, subject: Subject, child: int, words: Sequence[str]
) -> Iterator[tuple[str, _Spelling]]:
    """The mark is for the first try of the last day that the child had the word.

    A second run on that day changes the colours, but not the score: the word was just on show.
    """
    direction = REVERSED if subject.is_reversed else f"NOT {REVERSED}"
    hers = f"{_THEIRS} AND {direction} AND word = value"
    rows = records.about(
        subject.category,
        f"SELECT {_TRY}, place, ifnull(days, 0), missed, forms IS NOT '[]' FROM ("
        " SELECT attempts.*, attempts.rowid AS place, form AS aimed_at"
        " FROM json_each(?3) CROSS JOIN attempts"
        f" WHERE {hers} AND day >= ("
        f" SELECT max(day) FROM attempts WHERE {hers} AND number = 1)"
        ") LEFT JOIN standings USING (class_id, child, language, word) "
        " ORDER BY word, game, dictation DESC, place",
        child,
        json.dumps(words),
    )
    for word, group in groupby(rows, key=itemgetter(0)):
        tries = list(map(_Try._make, group))
        firsts = [each for each in tries if each.number == 1]
        first = firsts[0]
        spelling = _Spelling(
            firsts[-1].place, _mark(first), _slips(tries), first.days, first.has_forms
        )
        yield word, spelling


def _mark(first: _Try) -> Mark:
    days = first.days
    level = Level.MISSED if first.missed else _BY_DAYS[days]
    if first.is_right and not first.aid:
        return Mark("✓" * days or "✓ then ✗", level, True)
    written = _AIDED[first.aid] if first.is_right else first.text or _SKIPPED
    return Mark(f"{written} {'✓' * days}".rstrip(), level, False)


def _slips(tries: Iterable[_Try]) -> frozenset[tuple[str, str]]:
    misses = (
        each
        for each in tries
        if not each.is_right and is_misspelling(each.text, each.form or each.word)
    )
    return frozenset((each.word, as_counted(each.text)) for each in misses)


def _right(marks: Mapping[str, Mark]) -> int:
    return sum(mark.is_right for mark in marks.values())


def as_practice(marks: Marks) -> Marks:
    return marks._replace(
        explanation="The score is each word's first try, on the last day that the child had it. "
        "A word gets a ✓ for each day that it was right first time, unaided, since its last miss.",
        key=(
            (Level.MISSED, "missed"),
            (Level.UNPROVEN, "only with help"),
            (Level.BEGUN, "✓ one day"),
            (Level.NEARLY, "✓✓ two days"),
            (Level.SECURE, f"{'✓' * SECURE_DAYS} secure"),
        ),
        figures=("First try", "Out of", "Secure"),
    )
