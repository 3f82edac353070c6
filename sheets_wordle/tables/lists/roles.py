"""What each column of a table of words is for: by its header if that is known, else by its cells.

Each step takes the columns and gives them back with more of their roles settled. Whatever no step
claims is a list.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from sheets_wordle.tables.lists.cells import has_marker
from sheets_wordle.tables.lists.columns import Column, Role, below, cut, looks_like_its_words, named
from sheets_wordle.tables.lists.forms import is_note
from sheets_wordle.tables.lists.headers import (
    Header,
    clue_owner,
    heads_a_table,
    is_known,
    is_plural,
    is_sentence,
    known,
    language_named,
)
from sheets_wordle.tables.table import Cells, Kind, is_error, is_numbering, kind_of, most
from sheets_wordle.words.categories import name_key
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.notices import address, column_name

_NO_NAME = "its column has no name, as the words start at the top: type a name above them"
_ASIDES = (Header.NOTE, Header.LABEL, Header.EXAMPLE)


def read_columns(table: Mapping[int, Cells], header_row: int) -> list[Column]:
    runs = _runs(cut(table, header_row), lambda column: not column.header)
    columns = _with_numbers_set_aside([each for run in runs for each in _with_inner_headers(run)])
    columns = _with_languages_paired([_judged_alone(column, header_row) for column in columns])
    for place, column in enumerate(columns):
        if column.role is Role.WORDS:
            top = address(header_row, column.index)
            columns[place] = _judged_in_place(column, columns[:place], columns[place + 1 :], top)
    # Animals (es) and Animals (fr) keep their brackets.
    counts = Counter(name_key(column.name) for column in columns if column.role is Role.WORDS)
    return [replace(c, name=c.label) if counts[name_key(c.name)] > 1 else c for c in columns]


def _runs(columns: list[Column], goes_on: Callable[[Column], object]) -> Iterator[list[Column]]:
    """The columns in groups of neighbours. One that `goes_on` joins the group on its left."""
    run: list[Column] = []
    for column in columns:
        if run and not (column.index == run[-1].index + 1 and goes_on(column)):
            yield run
            run = []
        run.append(column)
    if run:
        yield run


def _with_inner_headers(run: list[Column]) -> list[Column]:
    """A table that is pasted under a name brings headers of its own, such as Spanish | English."""
    name, row = run[0].header, min((r for c in run[1:] for r in islice(c.cells, 1)), default=-1)
    # One lone cell may stand above them, as the table's title.
    if not name or row not in islice(run[0].cells, 2):
        return run
    headers = [column.cells.get(row, "") for column in run]
    heads = [text for text in headers if heads_a_table(text) and language_named(text) != "en"]
    others = [text for text in headers if not (text and (is_known(text) or clue_owner(text)))]
    if not heads or len(headers) - len(others) < 2 or any(map(str.islower, others)):
        return run
    language = None if split_language(name)[1] else language_named(heads[0])
    titles = {headers.index(heads[0]): f"{run[0].label} ({language})" if language else name}
    return [
        replace(c, header=headers[place], title=titles.get(place, ""), cells=below(c.cells, row))
        for place, c in enumerate(run)
    ]


def _with_numbers_set_aside(columns: list[Column]) -> list[Column]:
    """A word processor's list arrives as numbers and words, with its name above the numbers."""
    result = list(columns)
    for place, column in enumerate(columns):
        if kind_of(column.cells.values()) is not Kind.NUMBERING:
            continue
        words = next((c for c in columns[place + 1 :][:1] if c.index == column.index + 1), None)
        numbers = replace(column, role=Role.NUMBERS, owners=(column.index + 1,))
        if words and words.header and is_numbering(column.header) and column.header != "#":
            result[place : place + 2] = numbers, _doubtful(words, _NO_NAME)
        elif words and not words.header:
            result[place] = replace(numbers, header="", title="")
            result[place + 1] = replace(words, header=column.header)
        elif known(column.header) in (Header.LABEL, Header.NOTE):
            result[place] = numbers
    return result


def _doubtful(column: Column, doubt: str) -> Column:
    return replace(column, role=Role.DOUBTFUL, doubt=doubt)


def _judged_alone(column: Column, header_row: int) -> Column:
    if column.role is not Role.WORDS:
        return column
    header, texts = column.header, list(islice(column.cells.values(), 50))
    if is_error(header):
        top = address(header_row, column.index)
        return _doubtful(column, f"its column's name, in {top}, is a formula error: mend it")
    if kind_of(texts) is Kind.CHECKBOXES:
        return replace(column, role=Role.NOTES)
    if _is_unsplit_table(header, texts):
        return _doubtful(column, "a table pasted into one column: use Data > Split text to columns")
    if not texts and (len(re.findall(r"[,;\n]", header)) > 1 or header.count(" ") > 3):
        return _doubtful(
            column, "a list where a name should be: move it down, and type a name above"
        )
    # "1. Animals" may stand above a list that starts again from 1.
    if texts and has_marker(header) and has_marker(texts[0]) and not re.match(r"\(?1\D", texts[0]):
        return _doubtful(column, _NO_NAME)
    roles = {Header.BLOCKED: Role.BLOCKED, Header.ALLOWED: Role.ALLOWED}
    return replace(column, role=roles[each]) if (each := known(header)) in roles else named(column)


def _is_unsplit_table(header: str, texts: list[str]) -> bool:
    """A name may hold a comma, and so may a cell, but hardly as many in every row."""
    commas = "," in header and all(text.count(",") == header.count(",") for text in texts)
    signs = {";", "\t"}.intersection(header)
    return len(texts) > 1 and (commas or most(texts, signs.intersection))


def _with_languages_paired(columns: list[Column]) -> list[Column]:
    """A column headed English holds the clues of the other languages beside it."""
    result: list[Column] = []
    for run in _runs(columns, lambda column: column.header):
        lists = [column for column in run if known(column.header) not in _ASIDES]
        for column in run:
            owners: list[int] = []
            if column.role is Role.WORDS and language_named(column.header) == "en":
                place = lists.index(column)
                for side in (lists[:place][::-1], lists[place + 1 :]):
                    owners += _translated(column, side)
            paired = replace(column, role=Role.CLUES, owners=tuple(owners))
            result.append(paired if owners else column)
    return result


def _translated(english: Column, side: list[Column]) -> Iterator[int]:
    """Of the lists on one side, the nearest first, those that the English is the meaning of."""
    for other in side:
        is_pair = language_named(other.header) or (other is side[0] and _same_rows(english, other))
        if other.role is not Role.WORDS or other.language == "en" or not is_pair:
            return
        yield other.index


def _judged_in_place(column: Column, left: list[Column], right: list[Column], top: str) -> Column:
    """Whether a column is a list, or belongs to one. Those on its left are settled."""
    owner = _list_on_the_left(left)
    neighbour = owner if left and left[-1].index == column.index - 1 else None
    if clued := _owner_by_header(column, left, right):
        return replace(column, role=Role.CLUES, owners=(clued.index,))
    if known(column.header) is Header.CLUE and column.header.lower().startswith("clue"):
        return _doubtful(column, "clues must be just to the right of their words: move them")
    if right and _is_first_pair(column, right[0]):
        return _doubtful(column, _NO_NAME)
    if left and _is_first_pair(left[-1], column):
        return _doubtful(column, f"{_NO_NAME} (Clue, if these are clues)")
    if neighbour and (role := _role_beside(neighbour, column)):
        return replace(column, role=role, owners=(neighbour.index,))
    if not column.header:
        return _doubtful(
            column, f"its column has no name: type one in {top} (Clue, if these are clues)"
        )
    if right and right[0].index == column.index + 1 and _is_label(right[0], column):
        return replace(column, role=Role.NOTES, owners=right[0].owners or (right[0].index,))
    lists = (each for each in left if each.role is Role.WORDS)
    if twin := next((c for c in lists if name_key(c.label) == name_key(column.label)), None):
        doubt = f"{top} has the same name as column {column_name(twin.index)}"
        return _doubtful(column, f"{doubt}: rename one, or join the two columns")
    return column


def _list_on_the_left(left: list[Column]) -> Column | None:
    nearest = next((c for c in reversed(left) if c.role not in (Role.CLUES, Role.NOTES)), None)
    return nearest if nearest and nearest.role is Role.WORDS else None


def _owner_by_header(column: Column, left: list[Column], right: list[Column]) -> Column | None:
    """The list whose clues the column's header says that it holds."""
    nearest = _list_on_the_left(left)
    if known(column.header) is Header.CLUE:
        # Flashcards may come as Definition | Term.
        term = next((c for c in right[:1] if known(c.header) is Header.WORD), None)
        choices = (_defined(column, left), nearest, term)
        return next((c for c in choices if c and _same_rows(c, column)), nearest or term)
    if not (found := clue_owner(column.header)):
        return None
    name, is_sure = found
    lists = [c for c in (nearest, *left, *right) if c and c.role is Role.WORDS]
    owners = (c for c in lists if name_key(name) in (name_key(c.name), name_key(c.label)))
    return next(owners, nearest if is_sure else None)


def _defined(meanings: Column, left: list[Column]) -> Column | None:
    """In Word | Synonym | Definition, it is not the nearest list that is defined."""
    if meanings.header.lower().startswith(("clue", "hint")):
        return None
    for steps, column in enumerate(reversed(left), start=1):
        if column.index != meanings.index - steps or known(column.header) is Header.CLUE:
            break
        if known(column.header) is Header.WORD and not is_plural(column.header):
            return column
    return None


def _role_beside(words: Column, column: Column) -> Role | None:
    """What a column is to the list on its left, if it keeps to that list's rows."""
    if not most(column.cells, words.cells.__contains__):
        return None
    header, texts = known(column.header), list(islice(column.cells.values(), 100))
    if header is Header.NOTE or _is_label(words, column):
        return Role.NOTES
    if header is Header.EXAMPLE:
        return Role.CLUES
    # A column with a name of its own is a list, unless it could hardly be played as one.
    is_table = not column.header or heads_a_table(words.header)
    if most(texts, is_note) and (is_table or len(set(texts)) < len(texts)):
        return Role.NOTES
    if not column.header:
        return Role.CLUES if most(texts, _is_phrase) else None
    too_long = any(len(text) > 24 for text in texts)
    is_clues = most(texts, is_sentence) and _same_rows(words, column) and (is_table or too_long)
    return Role.CLUES if is_clues and column.language == "en" else None


def _is_label(words: Column, column: Column) -> bool:
    """Whether the column sorts a table's words, as Topic does, or a column of yes and no."""
    if not column.header or not heads_a_table(words.header):
        return False
    repeats = 2 * len(set(column.cells.values())) <= len(column.cells)
    is_label = repeats or known(column.header) in (Header.NOTE, Header.LABEL)
    return is_label and most(column.cells, words.cells.__contains__)


def _is_first_pair(words: Column, meanings: Column) -> bool:
    """Whether the header's row is itself a word and its meaning."""
    if clue_owner(meanings.header):
        return False
    if words.index + 1 != meanings.index or known(words.header) or known(meanings.header):
        return False
    phrases = _is_phrase(meanings.header) and most(meanings.cells.values(), _is_phrase)
    sentences = is_sentence(meanings.header) and most(meanings.cells.values(), is_sentence)
    is_pair = sentences or (phrases and words.header.islower() and looks_like_its_words(words))
    return is_pair and _same_rows(words, meanings)


def _is_phrase(text: str) -> bool:
    return " " in text


def _same_rows(one: Column, other: Column) -> bool:
    return bool(one.cells) and one.cells.keys() == other.cells.keys()
