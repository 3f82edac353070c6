"""Step one: where the header is, which way the lists run, and which columns only serve another.

Lists that run across are turned here, so that the later steps know only columns.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from sheets_wordle.tables.lists.columns import (
    NO_NAME,
    Column,
    ColumnRole,
    below,
    cut,
    in_doubt,
    runs,
)
from sheets_wordle.tables.lists.entries import has_marker, is_heading, number_of
from sheets_wordle.tables.lists.forms import is_any_article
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
from sheets_wordle.tables.lists.starters import INVITATION, OFFER, starter_named, starter_rows
from sheets_wordle.tables.lists.titles import looks_like_a_heading
from sheets_wordle.tables.table import CellKind, Cells, is_numbering, kind_of, most, turned
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.notices import address

_MOST_TITLES = 5
_MOST_LISTS_ACROSS = 200
_BLANK = re.compile(r"(?i)(?:name|date|class|score) ?[:_][ _.]*")


@dataclass(frozen=True)
class Shape:
    """`offer` is the column that names the starter lists, which is kept out of `table`."""

    table: Mapping[int, Cells]
    header_row: int = 0
    is_across: bool = False
    offer: Column | None = None
    columns: list[Column] = field(default_factory=list)

    def place(self, row: int, column: int) -> str:
        """The address that a cell of `table` has in the tab."""
        return address(column, row) if self.is_across else address(row, column)


def read_shape(table: Mapping[int, Cells]) -> Shape:
    shape = Shape(table)
    for rule in _TABLE_RULES:
        shape = rule(shape)
    return replace(shape, columns=shaped_columns(shape.table, shape.header_row))


def shaped_columns(table: Mapping[int, Cells], header_row: int) -> list[Column]:
    columns = cut(table, header_row)
    for rule in _COLUMN_RULES:
        columns = rule(columns)
    return columns


# Rules for the whole table


def _lift_out_the_offer(shape: Shape) -> Shape:
    for index, cells in shape.table.items():
        top = next(iter(cells))
        if cells[top] != OFFER:
            continue
        table = {other: shape.table[other] for other in shape.table if other != index}
        names = below(cells, top)
        if len(names) > 1 and not any(map(starter_named, islice(names.values(), 2))):
            # She pasted under our first header instead of our second, so that is where it goes.
            hers = {row: text for row, text in names.items() if not _is_left_over(text, row - top)}
            names = {row: text for row, text in names.items() if row not in hers}
            if table.get(index + 1, {}).get(top) == INVITATION:
                table[index + 1] = below(table[index + 1], top)
            table[index] = {top: INVITATION} | hers
        filled = {other: table[other] for other in sorted(table) if table[other]}
        return replace(shape, table=filled, offer=Column(index, OFFER, names), header_row=top)
    return shape


def _drop_what_is_left_of_the_offer(shape: Shape) -> Shape:
    """A short list that is pasted over the starter lists' names has the last of them below it."""
    cells = shape.table.get(0, {})
    row = len(starter_rows()) - 1
    if not (_is_left_over(cells.get(row, ""), row) and max(cells) == row):
        return shape
    hers = dict(cells)
    while _is_left_over(hers.get(row, ""), row):
        del hers[row]
        row -= 1
    names = {row: text for row, text in cells.items() if row not in hers}
    table = {index: each for index, each in (dict(shape.table) | {0: hers}).items() if each}
    return replace(shape, table=table, offer=Column(0, OFFER, names))


def _is_left_over(text: str, row: int) -> bool:
    return row > 0 and [text] in [cells[:1] for cells in starter_rows()[row : row + 1]]


def _drop_worksheet_blanks(shape: Shape) -> Shape:
    """A worksheet begins with a line for the child to fill in: Name: ____ | Date: ____."""
    for row, cells in islice(turned(shape.table, 2).items(), 2):
        if len(cells) > 1 and all(map(_BLANK.fullmatch, cells.values())):
            table = {index: below(column, row) for index, column in shape.table.items()}
            return replace(shape, table={index: each for index, each in table.items() if each})
    return shape


def _turn_if_across(shape: Shape) -> Shape:
    """A half-term's plan often has a week in each row: Week 1 | bridge | badge | hedge."""
    labels = next(iter(shape.table.values()), {})
    if not labels or any(len(cells) > _MOST_LISTS_ACROSS for cells in shape.table.values()):
        return shape
    rows = turned(shape.table)
    lists = {row: rows[row] for row in labels if _is_a_list_across(list(rows[row].values()))}
    if not lists:
        return shape
    above = [rows[row] for row in rows if row < min(lists)]
    rest = {row: cells for row, cells in rows.items() if row >= min(lists)}
    names = [labels[row] for row in lists]
    # In Week | Word | Meaning, the weeks only label the rows of an ordinary table.
    has_headers = any(_says_what_a_column_holds(text) for row in above for text in row.values())
    has_only_titles = all(len(row) == 1 for row in above)
    is_labelled = all(map(_is_numbered_name, names)) or (len(lists) > 1 and has_only_titles)
    are_names = len(set(names)) == len(names) and is_labelled
    if are_names and not has_headers and 2 * len(lists) > len(rest):
        return replace(shape, table=rest, is_across=True, header_row=next(iter(shape.table)))
    return shape


def _is_a_list_across(texts: list[str]) -> bool:
    name, *cells = texts
    words = [word.strip() for cell in cells for word in cell.split(",")]
    if any(map(_is_numbered_name, words)) or most(words, is_sentence):
        return False
    if _is_numbered_name(name):
        return len(words) > 1
    return len(words) > 2 and name[0].isupper() and most(words, str.islower)


def _is_numbered_name(text: str) -> bool:
    return is_heading(text) or re.fullmatch(r"[A-Z][a-z]+ \d\d?", text) is not None


def _says_what_a_column_holds(header: str) -> bool:
    return known(header) is Header.CLUE or language_named(header) is not None


def _find_the_header(shape: Shape) -> Shape:
    if shape.is_across or not shape.table:
        return shape
    rows = turned(shape.table, _MOST_TITLES + 2)
    top = min(rows)
    found = find_header_row(shape.table)
    if shape.offer and top == shape.header_row:
        # She was asked for a name here, so it is no title, even above a table with its own headers.
        if _inner_head(list(rows[found].values())) is not None:
            found = top
        elif found == top and list(rows[top].values()) == [INVITATION]:
            found = _row_of_her_own_name(rows, top)
    return replace(shape, header_row=found)


def _row_of_her_own_name(rows: Mapping[int, Cells], top: int) -> int:
    """A list that is pasted under our invitation may bring its name with it."""
    for row, cells in islice(rows.items(), 1, 2):
        name, *others = cells.values()
        is_name = is_heading(name) or _has_language(name) or looks_like_a_heading(name)
        if is_name and not others:
            return row
    return top


_TABLE_RULES = (
    _lift_out_the_offer,
    _drop_what_is_left_of_the_offer,
    _drop_worksheet_blanks,
    _turn_if_across,
    _find_the_header,
)


def find_header_row(columns: Mapping[int, Cells]) -> int:
    """The first filled row, unless that and perhaps a few more are titles above a wider one."""
    rows = list(islice(turned(columns, _MOST_TITLES + 2).items(), _MOST_TITLES + 2))
    for place, (row, cells) in enumerate(rows[1 : _MOST_TITLES + 1], start=1):
        # Several lone cells may be the top of a list, and the wider row a word with a remark.
        stays_wide = any(len(following) > 1 for _, following in rows[place + 1 : place + 2])
        if place > 1 and len(cells) > 1 and not stays_wide:
            continue
        if _are_titles(rows[:place], row, cells) and _are_names(row, cells, columns):
            return row
    return rows[0][0] if rows else 0


def _are_titles(above: list[tuple[int, Cells]], row: int, names: Cells) -> bool:
    set_apart = row > above[-1][0] + 1
    # Straight under a name, "perro | dog" is the first pair of its list.
    if not set_apart and all(map(_is_like_a_word, names.values())):
        return False
    texts = set(names.values())
    is_sure = len(texts) == len(names) and all(map(_is_surely_a_name, texts))

    def is_title(cells: Cells) -> bool:
        if len(cells) == 1:
            return set_apart or not _has_language(*cells.values())
        # A title may have a date beside it.
        return len(cells) == 2 and (set_apart or is_sure) and not names.keys() <= cells.keys()

    return all(is_title(cells) for _, cells in above)


def _are_names(row: int, cells: Cells, columns: Mapping[int, Cells]) -> bool:
    """Not if it is the first item of a list: numbered, ticked, or with a definition beside it."""
    if len(cells) == 1:
        return _has_language(*cells.values())
    for column, text in cells.items():
        under = [cell for at, cell in islice(columns[column].items(), 20) if at > row]
        kinds = {kind_of([text] * 3), kind_of(under)}
        if kinds in ({CellKind.NUMBERING}, {CellKind.CHECKBOXES}):
            return False
        marks_of_items = (has_marker, number_of, is_sentence, is_any_article)
        if any(test(text) and most(under, test) for test in marks_of_items):
            return False
    return True


def _is_surely_a_name(text: str) -> bool:
    return is_known(text) or _has_language(text) or is_heading(text)


def _is_like_a_word(text: str) -> bool:
    is_name = _is_surely_a_name(text) or is_plural(text)
    return text.islower() and not is_name and not re.search(r"[\d:]", text)


def _has_language(text: str) -> bool:
    return split_language(text)[1] is not None


# Rules for the columns under the header


def _take_inner_headers(columns: list[Column]) -> list[Column]:
    """A table that is pasted under a name brings headers of its own, such as Spanish | English."""
    tables = runs(columns, lambda column: not column.header)
    return [column for table in tables for column in _under_inner_headers(table)]


def _under_inner_headers(run: list[Column]) -> list[Column]:
    name = run[0].header
    row = min((row for column in run[1:] for row in islice(column.cells, 1)), default=-1)
    # One lone cell may stand above them, as the table's title.
    if not name or row not in islice(run[0].cells, 2):
        return run
    headers = [column.cells.get(row, "") for column in run]
    head = _inner_head(headers)
    if head is None:
        return run
    if name == INVITATION and not is_known(headers[head]):
        name = headers[head]
    elif (language := language_named(headers[head])) and not _has_language(name):
        name = f"{run[0].label} ({language})"
    columns = [
        replace(column, header=header, cells=below(column.cells, row))
        for column, header in zip(run, headers, strict=True)
    ]
    columns[head] = replace(columns[head], title=name)
    return columns


def _inner_head(headers: list[str]) -> int | None:
    """Which of these heads the words, if they are the headers of one table."""
    unknown = [text for text in headers if not (text and (is_known(text) or clue_owner(text)))]
    if any(map(str.islower, unknown)):
        return None
    heads = [text for text in headers if heads_a_table(text) and language_named(text) != "en"]
    if heads and len(headers) - len(unknown) > 1:
        return headers.index(heads[0])
    # In River | Definition, the topic stands where "Word" might.
    has_clues = any(known(text) is Header.CLUE and not text.islower() for text in headers[1:])
    return 0 if has_clues and unknown == headers[:1] else None


def _set_numbers_aside(columns: list[Column]) -> list[Column]:
    """A word processor's list arrives as numbers and words, with its name above the numbers."""
    result = list(columns)
    for place, column in enumerate(columns):
        if kind_of(column.cells.values()) is not CellKind.NUMBERING:
            continue
        words = _next_door(columns, place)
        numbers = replace(column, role=ColumnRole.NUMBERS, owners=(column.index + 1,))
        # In Word | Syllables | Sentence, the numbers are about the words on their left.
        is_inside_a_table = place > 0 and heads_a_table(columns[place - 1].header)
        if words and words.header and is_numbering(column.header) and column.header != "#":
            result[place] = numbers
            result[place + 1] = in_doubt(words, NO_NAME)
        elif words and not words.header:
            result[place] = replace(numbers, header="", title="")
            result[place + 1] = replace(words, header=column.header)
        elif known(column.header) in (Header.LABEL, Header.NOTE) and not is_inside_a_table:
            result[place] = numbers
    return result


def _set_articles_aside(columns: list[Column]) -> list[Column]:
    """A noun's article may have a column of its own in front of it: der | Hund."""
    result = list(columns)
    for place, column in enumerate(columns):
        words = _next_door(result, place)
        if not (words and most(column.cells.values(), is_any_article)):
            continue
        is_a_list = column.header and words.header and not is_known(column.header)
        if is_a_list or not most(column.cells, words.cells.__contains__):
            continue
        articles = replace(result[place], role=ColumnRole.ARTICLES, owners=(words.index,))
        if not words.header:
            result[place + 1] = replace(words, header=articles.header)
            articles = replace(articles, header="")
        result[place] = articles
    return result


def join_continuations(columns: list[Column]) -> list[Column]:
    """To save paper, words 1 to 10 are printed beside words 11 to 20."""
    result = list(columns)
    first: Column | None = None
    taken: set[int] = set()
    for place, column in enumerate(columns):
        if column.role is not ColumnRole.WORDS:
            continue
        numbers = _numbers_of(column, columns)
        if first and numbers and taken and taken.isdisjoint(numbers) and not column.header:
            result[place] = replace(column, role=ColumnRole.CONTINUED, owners=(first.index,))
            taken |= numbers
        elif numbers or column.header:
            first = column
            taken = numbers
    return result


def _numbers_of(words: Column, columns: list[Column]) -> set[int]:
    """The numbers of its first items, whether they stand in its cells or beside them."""
    beside = (
        each for each in columns if each.role is ColumnRole.NUMBERS and words.index in each.owners
    )
    texts = list(islice(next(beside, words).cells.values(), 100))
    return set(filter(None, map(number_of, texts))) if most(texts, number_of) else set()


def _next_door(columns: list[Column], place: int) -> Column | None:
    following = columns[place + 1 : place + 2]
    return next((each for each in following if each.index == columns[place].index + 1), None)


_COLUMN_RULES = (_take_inner_headers, _set_numbers_aside, _set_articles_aside, join_continuations)
