"""The report's tables. Each is a rectangle under one row of headings, fit for a CSV file."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, tzinfo
from math import inf
from typing import NamedTuple

from sheets_wordle.game.lesson import Board, Lesson
from sheets_wordle.game.refusals import Fault
from sheets_wordle.results import history
from sheets_wordle.results.history import History, Scope, Tally
from sheets_wordle.store.database import Store
from sheets_wordle.tabs.results.all_tests import AllTests
from sheets_wordle.tabs.results.listing import Listing
from sheets_wordle.tabs.results.one_child import OneChild
from sheets_wordle.tabs.results.one_list import SHARE, Marks

Table = list[list[str]]

FIGURES = ("Played", "Solved", "Lost", "Unfinished", "Solved %", "Average tries", "Hints")
FIRST_TRIES = ("First tries", "Right first time", "First time %")
REASONS = {
    Fault.BLOCKED: "blocked word",
    Fault.NOT_LETTERS: "not letters",
    Fault.LENGTH: "wrong length",
    Fault.REPEATED: "already tried",
    Fault.UNKNOWN: "not a word",
    Fault.FORBIDDEN: "against the mode's rule",
    Fault.EARLY: "before its prompt",
}
_USUAL_TRIES = 6


class Findings(NamedTuple):
    history: History
    boards: Sequence[Board]  # those to list
    names: Mapping[int, str]  # of every board
    zone: tzinfo

    @property
    def tries(self) -> range:
        return range(1, max((_USUAL_TRIES, *self.history.total.wins)) + 1)


def gather(
    store: Store, class_id: str, lesson: Lesson, scope: Scope, play_title: str, zone: tzinfo
) -> Findings:
    found = history.read(store, class_id, lesson, scope)
    boards = sorted(lesson.boards.values(), key=lambda board: board.order)
    if scope.child is not None:
        listed = {scope.child}
    else:
        listed = history.boards_with_a_guess(store, class_id)
        if scope.since > -inf:
            # Those who have left are not carried through the reports of later weeks.
            listed -= {b.id for b in boards if not b.active and b.id not in found.boards}
    boards = [board for board in boards if board.id in listed]
    return Findings(found, boards, names(lesson, play_title), zone)


def names(lesson: Lesson, play_title: str) -> dict[int, str]:
    """In the register's order."""
    boards = sorted(lesson.boards.values(), key=lambda board: board.order)
    return {board.id: board.label or play_title for board in boards}


def players(findings: Findings) -> Table:
    """In alphabetical order: it is not a league table."""
    tallies = findings.history.boards
    rows = [
        (
            [findings.names[board.id], "" if board.active else "removed"],
            tallies.get(board.id, Tally()),
        )
        for board in findings.boards
    ]
    return _with_figures(["Player", "Roster"], rows, findings.tries)


def words(findings: Findings) -> Table:
    """The hardest first."""
    ordered = sorted(findings.history.words.items(), key=lambda item: (_ease(item[1]), item[0]))
    return _with_figures(["Word", "Category"], ordered, findings.tries)


def _ease(tally: Tally) -> tuple[float, ...]:
    """A game that was given up counts against its word, as a lost one does."""
    return tally.ease, -tally.lost, -tally.played - tally.first_tries, -(tally.average or 0)


def _with_figures(
    headings: list[str], rows: Sequence[tuple[Sequence[str], Tally]], tries: range
) -> Table:
    """Spell mode's columns come last, and only if it has been played."""
    is_spelt = any(tally.first_tries for _, tally in rows)
    table = [[*headings, *FIGURES, *(f"Solved in {n}" for n in tries), *FIRST_TRIES * is_spelt]]
    for labels, tally in rows:
        rate, average = tally.rate, tally.average
        figures = [
            *(tally.played, tally.solved, tally.lost, tally.unfinished),
            "" if rate is None else round(100 * rate),
            "" if average is None else f"{average:.1f}",
            tally.hints,
            *(tally.wins.get(number, 0) for number in tries),
        ]
        if is_spelt:
            share = round(100 * tally.first_time / tally.first_tries) if tally.first_tries else ""
            figures += tally.first_tries, tally.first_time, share
        table.append([*labels, *map(str, figures)])
    return table


def tries(findings: Findings) -> Table:
    total = findings.history.total
    solved = ([str(number), str(total.wins[number])] for number in findings.tries)
    return [["Tries", "Games"], *solved, ["Lost", str(total.lost)]]


def spellings(findings: Findings) -> Table:
    """The commonest first."""
    refused, wrong = findings.history.spellings, findings.history.misspellings
    found = [
        *((times, text, REASONS[fault]) for (text, fault), times in refused.items()),
        *((times, text, f"not “{word}”") for (text, word), times in wrong.items()),
    ]
    found.sort(key=lambda each: (-each[0], each))
    return [["Spelling", "Refused as", "Times"], *([text, why, str(n)] for n, text, why in found)]


def blocked(findings: Findings) -> Table:
    """The latest first."""
    rows = (
        [f"{datetime.fromtimestamp(at, findings.zone):%Y-%m-%d %H:%M}", findings.names[board], text]
        for at, board, text in findings.history.blocked
    )
    return [["When", "Board (anyone may have typed there)", "Text"], *rows]


def of_list(marks: Marks) -> Table:
    """The Results tab's table, with every word. The last row has the share who got each."""
    columns = [(block, word) for block in marks.blocks for word in block.headings]
    table = [["Player", "List", *marks.figures, *(word for _, word in columns)]]
    for row in marks.rows:
        figures = ("" if figure is None else str(figure) for figure in row.figures)
        theirs = (row.source == block.source and row.marks.get(word) for block, word in columns)
        table.append([row.name, row.source, *figures, *(m.text if m else "" for m in theirs)])
    shares = [f"{b.shares[word]:.0%}" if word in b.shares else "" for b, word in columns]
    if len(marks.rows) > 1 and any(shares):
        table.append([SHARE, "", *[""] * len(marks.figures), *shares])
    return table


def of_listing(listing: Listing) -> Table:
    return [[each.heading for each in listing.columns], *(list(e.texts) for e in listing.lines)]


def of_all_tests(shown: AllTests) -> Table:
    table = [["Player", "Mean %", "Recently", *(test.title for test in shown.tests)]]
    for row in (*shown.rows, shown.everyone) if shown.tests else ():
        table.append(
            [row.name, "" if row.mean is None else str(row.mean), row.direction, *row.marks]
        )
    return table


def of_child(shown: OneChild) -> Table:
    """Her tests, the latest first."""
    table = [["Date", "List", "Mark", "%", "Words that were missed, and what was written"]]
    for paper in shown.papers:
        percent = "" if paper.percent is None else str(paper.percent)
        table.append([str(paper.day), paper.category, paper.mark, percent, ", ".join(paper.slips)])
    return table


TABLES: dict[str, Callable[[Findings], Table]] = {
    "player": players,
    "word": words,
    "tries": tries,
    "spelling": spellings,
    "blocked": blocked,
}
