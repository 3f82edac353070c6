"""The report on a terminal: its tables with titles and charts, the long ones cut short."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from math import ceil
from shutil import get_terminal_size

from sheets_wordle.cli import output
from sheets_wordle.game.wordle.phrases import bar
from sheets_wordle.prose import count_of
from sheets_wordle.results import tables
from sheets_wordle.results.tables import FIGURES, FIRST_TRIES, TABLES, Findings, Table
from sheets_wordle.tabs.results import all_tests
from sheets_wordle.tabs.results.all_tests import AllTests
from sheets_wordle.tabs.results.listing import Listing
from sheets_wordle.tabs.results.one_child import OneChild
from sheets_wordle.tabs.results.one_list import Marks, Panel

_TITLES = {
    "player": "Players",
    "tries": "How many tries it took",
    "word": "Words, the hardest first",
    "spelling": "Misspellings and refused guesses, the commonest first",
    "blocked": "Blocked words, the latest first. Google does not say who typed them.",
}
_FIRST_ROWS = {"word": 15, "spelling": 10, "blocked": 10}
_NAMES = 2  # the columns before the figures
_LEVELS = "·▁▂▃▄▅▆▇█"
_BAR = 40
_USUAL_WIDTH = 160  # for a pipe or a file


def summary(findings: Findings) -> Iterator[str]:
    total = findings.history.total
    if total.played:
        yield (
            f"{count_of(total.played, 'game')}: {total.solved:,} solved, {total.lost:,} lost, "
            f"{total.unfinished:,} unfinished. Games in play are not counted."
        )
    elif not total.first_tries:
        yield "No finished games. Games in play are not counted."
    if total.first_tries:
        words = count_of(total.first_tries, "word")
        yield f"Spell mode: {total.first_time:,} of {words} right first time."
    for by in _TITLES:
        table = TABLES[by](findings)
        if len(table) > 1 and (by != "tries" or total.rate is not None):
            yield from _section(by, table, _FIRST_ROWS.get(by, len(table)))
    yield from _withheld(findings)


def one(findings: Findings, by: str) -> Iterator[str]:
    table = TABLES[by](findings)
    yield from _section(by, table, len(table))
    yield from _withheld(findings) if by == "word" else ()


def of_marks(marks: Marks, urgent: Panel | None, is_whole: bool) -> Iterator[str]:
    """What the Results tab shows."""
    if marks.notice:
        yield from ("", marks.notice)
    for panel in filter(None, (urgent, marks.misspellings, marks.hardest)):
        yield from ("", panel.title)
        yield from _indented(panel.lines or [[panel.otherwise]])
    table = tables.of_list(marks)
    if len(marks.blocks) == 1:
        table = [[row[0], *row[_NAMES:]] for row in table]
    words = sum(len(block.headings) for block in marks.blocks)
    more = 0 if is_whole else min(words, _too_many(table))
    shown = [row[: len(row) - more] for row in table]
    yield from ("", marks.title, *_indented(shown))
    yield from (f"  {name}: {note}" for name, note in marks.notes)
    yield f"  {marks.explanation}"
    if more:
        yield f"  And {count_of(more, 'more word')}. To see them all, add --by list."


def _too_many(table: Table) -> int:
    """The columns that are too wide for the terminal."""
    room = get_terminal_size((_USUAL_WIDTH, 0)).columns
    ends = accumulate(max(map(len, column)) + 2 for column in zip(*table, strict=True))
    return sum(end > room for end in ends)


def of_listing(listing: Listing) -> Iterator[str]:
    yield from ("", listing.title)
    if listing.notice:
        yield f"  {listing.notice}"
    yield from _indented(tables.of_listing(listing) if listing.lines else [[listing.otherwise]])
    yield f"  {listing.explanation}"


def of_all_tests(shown: AllTests) -> Iterator[str]:
    """The titles are too long for headings, so each test has a number."""
    yield from ("", all_tests.TITLE)
    if not shown.tests:
        yield f"  {all_tests.NO_TESTS}"
        return
    headings, *rows = tables.of_all_tests(shown)
    numbers = [f"#{number}" for number in range(len(shown.tests), 0, -1)]
    yield from _indented([[*headings[: -len(numbers)], *numbers], *rows])
    yield from (f"  {all_tests.EXPLANATION}", "")
    yield from _indented(zip(numbers, (test.title for test in shown.tests), strict=True))


def of_child(shown: OneChild) -> Iterator[str]:
    yield from ("", shown.name, "", "Words", f"  {shown.of_words}")
    if shown.insecure:
        yield f"  Not yet secure: {', '.join(shown.insecure)}"
    yield from ("", "Practice", f"  {shown.of_practice}")
    for month, days in groupby(sorted(shown.days), key=lambda day: f"{day:%B %Y}"):
        yield f"  {month}: {', '.join(str(each.day) for each in days)}"
    yield from ("", "Tests", f"  {shown.of_tests}")
    if shown.papers:
        yield from _indented(tables.of_child(shown))


def of_tests(table: Table) -> Iterator[str]:
    yield from ("", "Tests, the oldest first. A child who was away has no mark.")
    yield from _indented(table) if len(table) > 1 else ["  None."]


def of_attempts(table: Table) -> Iterator[str]:
    yield from ("", "Attempts, the earliest first. Those that could give a word away come later.")
    yield from _indented(table) if len(table) > 1 else ["  None."]


def _section(by: str, table: Table, most: int) -> Iterator[str]:
    shown = table[: most + 1]
    if by == "tries":
        shown = _with_bars(shown)
    elif by in ("player", "word"):
        shown = _with_sparks(shown)
    yield from ("", _TITLES[by])
    yield from _indented(shown) if len(table) > 1 else ["  None."]
    if more := len(table) - len(shown):
        yield f"  And {more:,} more. To see them all, add --by {by}."


def _indented(rows: Iterable[Sequence[str]]) -> Iterator[str]:
    return (f"  {line}" for line in output.table(rows))


def _with_bars(table: Table) -> Table:
    most = max(int(games) for _, games in table[1:])
    return [[*table[0], ""], *([*row, bar(int(row[1]), most, _BAR)] for row in table[1:])]


def _with_sparks(table: Table) -> Table:
    """Each row's wins by tries become a chart, and a column with nothing in it goes."""
    headings, *rows = table
    start = _NAMES + len(FIGURES)
    end = headings.index(FIRST_TRIES[0]) if FIRST_TRIES[0] in headings else len(headings)
    charted = [[*headings[:start], f"In 1–{end - start}", *headings[end:]]]
    charted += ([*r[:start], _spark(list(map(int, r[start:end]))), *r[end:]] for r in rows)
    if headings[end:] and all(row[_NAMES] == "0" for row in rows):  # there was only spelling
        charted = [[*row[:_NAMES], *row[start + 1 :]] for row in charted]
    if any(row[1] for row in rows):
        return charted
    return [[row[0], *row[_NAMES:]] for row in charted]


def _spark(wins: list[int]) -> str:
    most = max(wins)
    return "".join(_LEVELS[ceil((len(_LEVELS) - 1) * won / most)] for won in wins) if most else ""


def _withheld(findings: Findings) -> Iterator[str]:
    if games := findings.history.withheld:
        yield ""
        yield f"The word of {count_of(games, 'game')} is left out until everyone is done with it."
