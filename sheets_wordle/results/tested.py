"""Tests: each child's paper in one sitting, and every mark of the year.

Nothing is marked here but the papers of a test that is still open.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import floor
from typing import NamedTuple

from sheets_wordle.game.lesson import Lesson, sittings
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.sitting import Script, Sitting
from sheets_wordle.results.history import Scope, as_counted, is_misspelling
from sheets_wordle.results.work import Work
from sheets_wordle.store import sittings as stored
from sheets_wordle.store.database import Store
from sheets_wordle.store.sittings import Listed
from sheets_wordle.tabs.results.one_list import Level, Mark

_SKIPPED = "(skipped)"


class Test(NamedTuple):
    sitting: Sitting
    papers: Mapping[int, Marked]  # by child; that of one who was away has no answers


def listed(store: Store, class_id: str, lesson: Lesson) -> list[Listed]:
    """The oldest first, and last the class's open test, if it has one."""
    return stored.every(store, class_id, lesson.test)


def load(store: Store, class_id: str, lesson: Lesson, number: int) -> Test | None:
    if lesson.test and lesson.test.number == number:
        return Test(lesson.test, {each.child: each for each in sittings.so_far(lesson)})
    with store.transaction(writing=False):
        sitting = stored.load(store, class_id, number)
        papers = stored.papers(store, class_id, number)
    return Test(sitting, {each.child: each for each in papers}) if sitting else None


def headings(script: Script) -> dict[int, str]:
    """Of the questions that count, by place. Two that read the same get their numbers."""
    labels = {place: " / ".join(script.spellings(place)) for place in script.counted}
    uses = Counter(labels.values())
    return {at: f"{at + 1}. {label}" if uses[label] > 1 else label for at, label in labels.items()}


def work(paper: Marked, sitting: Sitting) -> Work:
    if not paper.score:
        return Work({})
    marks = {}
    slips = set()
    script = sitting.scripts[paper.script]
    for place, heading in headings(script).items():
        text = paper.written_for(place)
        if paper.lines[place].is_right:
            marks[heading] = Mark("✓", Level.NEARLY, True)
        elif text:
            marks[heading] = Mark(text, Level.MISSED, False)
            if is_misspelling(text, *script.spellings(place)):
                slips.add((heading, as_counted(text)))
        elif sitting.is_over:
            marks[heading] = Mark(_SKIPPED, Level.MISSED, False)
    right, of = paper.score
    return Work(marks, frozenset(slips), (right, of, rounded(100 * right / of)))


def rounded(percentage: float) -> int:
    """A half goes up, as in a mark book. `round` would make 62 of five out of eight."""
    return floor(percentage + 0.5)


def explanation(sitting: Sitting, has_notes: bool) -> str:
    if not sitting.is_over:
        return "This test is still open, so these marks may change."
    said = "A word that was skipped scores nothing, and a child who wrote nothing has no score."
    return f"{said} Some papers have notes, under the table." if has_notes else said


def notes(paper: Marked, sitting: Sitting) -> Iterator[str]:
    """What the teacher should know about how this mark came about."""
    if paper.answers and paper.day != sitting.day:
        yield f"Sat on {paper.day}."
    if paper.is_moved:
        rows = (_as_written(paper, row) for row in sorted(paper.answers))
        how = "Some answers were not marked" if sitting.by_row else "Answers were moved"
        yield f"{how}. As written: {' · '.join(rows)}"


def _as_written(paper: Marked, row: int) -> str:
    answer = paper.answers[row]
    written = f"{row + 1}. {answer.quoted or '?'}"
    places = [place for place, line in enumerate(paper.lines) if line.row == row]
    if not answer.text or places == [row]:
        return written
    return f"{written} (taken for {places[0] + 1})" if places else f"{written} (set aside)"


def table(store: Store, class_id: str, scope: Scope, names: Mapping[int, str]) -> list[list[str]]:
    """A row for each child in each sitting, the oldest first. One who was away has no mark."""
    with store.transaction(writing=False):
        tests = stored.every(store, class_id)
        totals = stored.totals(store, class_id, scope.child)
    places = {test.number: place for place, test in enumerate(tests)}
    register = {child: place for place, child in enumerate(names)}
    totals = [each for each in totals if each.child in names]
    totals.sort(key=lambda each: (places[each.sitting], register[each.child]))

    rows = [["Test", "Date", "Player", "Right", "Out of"]]
    for total in totals:
        test = tests[places[total.sitting]]
        if scope.since <= total.at <= scope.until:
            figures = ("" if each is None else str(each) for each in (total.right, total.of))
            rows.append([test.title, total.day or test.day, names[total.child], *figures])
    return rows
