"""A column of a table of words, and what can be said of it alone.

A list may have other columns beside it, which hold its numbers, its clues or notes.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice, takewhile

from sheets_wordle.tables.lists.entries import word_and_meaning
from sheets_wordle.tables.lists.forms import without_notes
from sheets_wordle.tables.lists.headers import (
    Header,
    is_known,
    is_plural,
    known,
    language_named,
)
from sheets_wordle.tables.table import Cells, most
from sheets_wordle.words.categories import name_key
from sheets_wordle.words.languages import language_of, split_language

NO_NAME = "its column has no name, as the words start at the top: type a name above them"


class ColumnRole(Enum):
    WORDS = auto()
    CONTINUED = auto()  # more words of the list on its left
    ARTICLES = auto()
    NUMBERS = auto()
    CLUES = auto()
    NOTES = auto()
    BLOCKED = auto()
    ALLOWED = auto()
    DOUBTFUL = auto()


@dataclass(frozen=True)
class Column:
    """`cells` are those below the header. `owners` are the lists whose rows it runs beside.

    `title` is the name that stands above a table with headers of its own.
    """

    index: int
    header: str
    cells: Cells
    role: ColumnRole = ColumnRole.WORDS
    owners: tuple[int, ...] = ()
    doubt: str = ""
    name: str = ""
    language: str = "en"
    title: str = ""

    @property
    def label(self) -> str:
        """What the teacher calls it, with its language if she gives one."""
        text = self.title or self.header
        return text.rstrip(": ") or text


def cut(table: Mapping[int, Cells], header_row: int) -> list[Column]:
    """The columns without what stands above the header, and with no role as yet."""
    columns = (
        Column(
            index,
            re.sub(r"[^\S\t\n]+", " ", cells.get(header_row, "")),
            below(cells, header_row),
        )
        for index, cells in table.items()
    )
    return [column for column in columns if column.header or column.cells]


def runs(columns: list[Column], goes_on: Callable[[Column], object]) -> Iterator[list[Column]]:
    """The columns in groups of neighbours. One that `goes_on` joins the group on its left."""
    run: list[Column] = []
    for column in columns:
        if run and not (column.index == run[-1].index + 1 and goes_on(column)):
            yield run
            run = []
        run.append(column)
    if run:
        yield run


def in_doubt(column: Column, doubt: str) -> Column:
    """The column left out whole. `doubt` gives the cause and the fix."""
    return replace(column, role=ColumnRole.DOUBTFUL, doubt=doubt)


def parts_of(words: Column, columns: Sequence[Column]) -> list[Column]:
    """A list's own column, and any in which it goes on."""
    more = (
        each for each in columns if each.role is ColumnRole.CONTINUED and words.index in each.owners
    )
    return [words, *more]


def beside(words: Column, columns: Sequence[Column], role: ColumnRole) -> Column | None:
    """The list's column of numbers, or of clues. A definition is a better clue than an example."""
    found = [each for each in columns if each.role is role and words.index in each.owners]
    return min(found, key=lambda each: known(each.header) is Header.EXAMPLE, default=None)


def sentences_beside(words: Column, columns: Sequence[Column]) -> Column | None:
    """The list's example sentences, which are read aloud in a dictation whatever its clues are."""
    own = (each for each in columns if words.index in each.owners)
    return next((each for each in own if known(each.header) is Header.EXAMPLE), None)


def named(column: Column) -> Column:
    """With the name and the language that its header gives it."""
    header = " ".join(column.label.split())
    name, tagged = split_language(header)
    sample = "".join(islice(column.cells.values(), 50))[:1000]
    language = language_of(tagged or language_named(header), sample)
    return replace(column, name=name if language else header, language=language or "en")


def keys_of(columns: Sequence[Column]) -> dict[str, int]:
    """Each column under its whole header, and without its language where that is unambiguous."""
    headed = [column for column in columns if column.header]
    short = {column.index: name_key(split_language(column.label)[0]) for column in headed}
    counts = Counter(short.values())
    keys = {key: index for index, key in short.items() if counts[key] == 1}
    return keys | {name_key(column.label): column.index for column in reversed(headed)}


def has_meanings(column: Column) -> bool:
    """Whether most cells are like "mesa - table"."""
    return most(column.cells.values(), lambda text: word_and_meaning(text)[1])


def looks_like_its_words(column: Column) -> bool:
    """Whether a list may have been pasted with no name, so that its first word became one."""
    name, *words = (
        without_notes(word_and_meaning(text)[0])
        for text in (column.header, *islice(column.cells.values(), 20))
    )
    if len(words) < 2 or re.search(r"[\d:]", name) or split_language(name)[1]:
        return False
    # "Word" and "Group" are headers, but "answer" and "group" are on spelling lists.
    if is_known(name) and (is_plural(name) or not name.islower()):
        return False
    if " " in name and not any(" " in word for word in words):
        return False
    if has_meanings(column) and not word_and_meaning(column.header)[1]:
        return False
    if name.islower():
        return most(words, str.islower)
    # Most names have a capital, so this one is suspect only if it is no plural.
    same = str.isupper if name.isupper() else str.istitle
    return same(name) and all(map(same, words)) and not is_plural(name)


def below(cells: Cells, row: int) -> Cells:
    """The cells under a row. Copying and deleting is far quicker than sifting a long list."""
    rest = cells.copy()
    for above in takewhile(lambda each: each <= row, cells):
        del rest[above]
    return rest
