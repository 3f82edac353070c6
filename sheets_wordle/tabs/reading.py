"""The tab that shows the teacher how her lists were read, for the mistakes that no rule can see."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid.picture import Cell, Frame, Picture, Style
from sheets_wordle.grid.places import Area, column_name
from sheets_wordle.prose import count_of
from sheets_wordle.tabs import stamp, theme
from sheets_wordle.words.categories import Category, WordBank
from sheets_wordle.words.questions import sharing_a_clue

_WIDTHS = (190, 80, 70, 84, 70, 380, 200, 14, 14)
_LINE_LENGTH = 150
_FIRST_WORDS = 5
_LONGEST_FIRST_WORDS = 60  # characters
_MOST_SKIPPED = 200
_MOST_JOINED = 100
_ROWS_AT_A_TIME = 25  # the frame grows in steps, so that one more notice is a small change
_ONE_QUESTION = (
    "These have the same clue, so any of them is right when that clue is the prompt. "
    "To ask each by itself, give each its own clue."
)

_TEXT = Style(spill=True, plain_text=True)
_FIELD = Style(plain_text=True, align="LEFT")
_HEADING = _TEXT._replace(bold=True, size=12, ink=theme.GREEN)
_COLUMN = _FIELD._replace(bold=True, fill=theme.LIST_HEADER)
_WARNING = _TEXT._replace(ink=theme.RED)

Line = Sequence[Cell]


class RosterAsRead(NamedTuple):
    heading: str
    names: tuple[str, ...]
    columns: str  # which of the roster's columns gave what
    notices: tuple[str, ...]


class WordsAsRead(NamedTuple):
    heading: str
    bank: WordBank
    notices: tuple[str, ...]
    is_private: bool
    hidden: frozenset[str] = frozenset()  # the lists whose names children are not shown


class ReadingView(NamedTuple):
    title: str  # of the file
    rosters: tuple[RosterAsRead, ...]  # one for each class
    words: tuple[WordsAsRead, ...]  # one for each tab of words, which her classes usually share


def draw(shown: ReadingView) -> Picture:
    lines: list[Line] = [[Cell(shortened(f"How the lists were read · {shown.title}", 100))]]
    for section in (*map(_roster, shown.rosters), *map(_words, shown.words)):
        lines += (*section, [])
    cells = {(row, n): cell for row, line in enumerate(lines) for n, cell in enumerate(line)}
    return Picture(_frame((len(lines) // _ROWS_AT_A_TIME + 1) * _ROWS_AT_A_TIME), cells)


def _roster(shown: RosterAsRead) -> Iterator[Line]:
    yield [Cell(f"{shown.heading}: {count_of(len(shown.names), 'player')}", _HEADING)]
    yield from _prose("; ".join(shown.names) or "Each name that you add there gets a board.")
    yield from _prose(shown.columns, _TEXT._replace(ink=theme.GREY))
    for notice in shown.notices:
        yield from _prose(notice, _WARNING)


def _words(shown: WordsAsRead) -> Iterator[Line]:
    bank = shown.bank
    yield [Cell(f"{shown.heading}: {count_of(len(bank.categories), 'list')}", _HEADING)]
    quotes = {f"Words {each}": each.quote for each in bank.notices if shown.is_private}
    for notice in shown.notices:
        quote = f" It says “{shortened(quotes[notice], 60)}”." if quotes.get(notice) else ""
        yield from _prose(notice + quote, _WARNING)
    if shown.is_private:
        yield from _who_sees_what(bank, shown.hidden)
    columns = ("List", "Language", "Column", "Entries", "Skipped", "First words", "Clues from")
    yield [Cell(each, _COLUMN) for each in columns]
    for each in bank.categories:
        first = ", ".join(question.label for question in each.questions[:_FIRST_WORDS])
        first = shortened(first, _LONGEST_FIRST_WORDS)
        skipped = sum(cell.column == each.column for cell in bank.skipped)
        counts = f"{len(each.questions):,}", f"{skipped:,}" if skipped else ""
        fields = each.name, each.language, column_name(each.column), *counts, first, each.clues_from
        yield [Cell(shortened(field, 80), _FIELD) for field in fields]
    yield from _joined(bank.categories)
    if bank.skipped:
        yield from ([], [Cell(f"Skipped: {count_of(len(bank.skipped), 'cell')}", _HEADING)])
    for cell in bank.skipped[:_MOST_SKIPPED]:
        yield from _prose(f"{cell.cell} “{shortened(cell.text, 40)}”: {cell.reason}")
    if bank.skipped[_MOST_SKIPPED:]:
        yield from _prose("Mend these to see the rest.")


def _joined(categories: Sequence[Category]) -> Iterator[Line]:
    groups = [(each, group) for each in categories for group in sharing_a_clue(each.questions)]
    if not groups:
        return
    yield from ([], [Cell("Entries that are one question", _HEADING)])
    yield from _prose(_ONE_QUESTION, _TEXT._replace(ink=theme.GREY))
    for category, group in groups[:_MOST_JOINED]:
        entries = " or ".join(f"“{entry.label}”" for entry in group)
        yield from _prose(f"{category.name}: {entries}, for “{shortened(group[0].clue, 60)}”.")
    if more := len(groups[_MOST_JOINED:]):
        yield from _prose(f"There are {more:,} more.")


def _who_sees_what(bank: WordBank, hidden: frozenset[str]) -> Iterator[Line]:
    if not hidden:
        yield from _prose("Children can see the name of every list.")
        return
    names = [each.name for each in bank.categories]
    seen = "; ".join(name for name in names if name not in hidden)
    yield from _prose(f"Children can see these names: {seen or 'none'}.")
    yield from _prose(
        "Hidden from children, as a child's or a group's own: "
        f"{'; '.join(name for name in names if name in hidden)}. To give one of these to a whole "
        "class, type its name into Category on Teacher. Children can then see it."
    )


def _prose(text: str, style: Style | None = None) -> Iterator[Line]:
    return ([Cell(line, style)] for line in wrap(shortened(text, 10_000), _LINE_LENGTH))


@lru_cache(maxsize=8)
def _frame(rows: int) -> Frame:
    whole = Area(0, 0, rows + 1, len(_WIDTHS))
    styles = (whole, _TEXT), (whole._replace(height=1), theme.TITLE._replace(spill=True))
    return stamp.stamped(Frame(_WIDTHS, (30, *[22] * rows), styles))
