"""A file's text → one category. It is read as a table, like the Words tab, but needs no header."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.cells import read_category
from sheets_wordle.tables.lists.columns import Column, ColumnRole, beside, cut, keys_of, named
from sheets_wordle.tables.lists.forms import is_any_article, is_note
from sheets_wordle.tables.lists.headers import Header, is_known, is_sentence, known, language_named
from sheets_wordle.tables.lists.remarks import Remarks
from sheets_wordle.tables.lists.roles import with_roles
from sheets_wordle.tables.lists.shape import find_header_row, join_continuations, shaped_columns
from sheets_wordle.tables.table import (
    CellKind,
    Cells,
    columns_of,
    is_numbering,
    kind_of,
    most,
    turned,
)
from sheets_wordle.words.categories import WordBank, name_key
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.notices import column_name

_MOST_COLUMNS = 800
_PLAINLY_CLUES = "(?:clue|hint|definition|meaning|translation)s?"
# A spreadsheet may put quotation marks around a cell. In a text file, others are plain text.
_QUOTED = re.compile(r'(?<![^\t])"([^"\t]*)"(?![^\t])')
# Where the comma is the decimal sign, a spreadsheet saves a CSV file with semicolons. One with a
# space after it is more likely to be part of a definition.
_DELIMITERS = ("\t", ";(?! )", ",", ";")


def read_list(text: str, name: str, suffix: str = ".txt") -> WordBank:
    """The name may end in a language, as a header may. `suffix` is that of the file's name."""
    table = columns_of(_rows(text, suffix.lower()))
    if len(table) > _MOST_COLUMNS:
        raise Problem(f"The file has over {_MOST_COLUMNS} columns.", "Put each word on a line.")
    remarks = Remarks(place=lambda row, _: f"line {row + 1}")
    top, columns = _columns(table, name, suffix.lower() == ".csv", remarks)
    chosen = next(
        (column for column in columns if column.role is ColumnRole.WORDS), Column(0, "", {})
    )
    words = named(replace(chosen, header=name, title=""))
    if words.language == "en" and not split_language(name)[1]:
        words = replace(words, language=chosen.language)
    category, _ = read_category(words, columns, remarks)
    _tell_doubts(words, columns, top, remarks)
    return WordBank(
        categories=(category,) if category.questions else (),
        skipped=remarks.skipped(),
        blocked=(),
        allowed=(),
        header_row=0,
        headers=keys_of([words]),
        notices=tuple(remarks.notices),
    )


def _rows(text: str, suffix: str) -> list[list[str]]:
    if suffix in (".csv", ".tsv"):
        rows = _csv_rows(text, "\t" if suffix == ".tsv" else _delimiter(text))
    else:
        lines = text.splitlines()
        cards = text.strip("; \r\n").split(";")
        # Flashcards can be exported on one line, with a semicolon after each.
        if len(text.strip().splitlines()) == 1 and all(re.search("[\t,]", c) for c in cards):
            lines = cards
        rows = [_QUOTED.sub(r"\1", line).split("\t") for line in lines]
    filled = [cells for row in rows if (cells := [cell for cell in row if cell.strip()])]
    if len(filled) == 1 and len(filled[0]) > 2:
        return [[", ".join(filled[0])]]  # a list on one line
    if all(len(cells) == 1 for cells in filled):
        return [["".join(row)] for row in rows]  # a list that is only indented
    return rows


def _delimiter(text: str) -> str:
    lines = [re.sub('"[^"]*"', "", line) for line in text.splitlines()[:50] if line.strip()]
    return next((sign[0] for sign in _DELIMITERS if most(lines, re.compile(sign).search)), ",")


def _csv_rows(text: str, delimiter: str) -> list[list[str]]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return list(reader)
    except csv.Error as error:
        cause = f"Line {reader.line_num} of the file cannot be read: {error}."
        raise Problem(cause, "Check its quotation marks, or save it again.") from error


def _columns(
    table: Mapping[int, Cells], name: str, is_csv: bool, remarks: Remarks
) -> tuple[int, list[Column]]:
    """The table's first row, and its columns with the words in front."""
    top = find_header_row(table)
    rows = turned(table, top + 50)
    texts = list(rows.get(top, {}).values())
    # A list of languages begins with one too, but goes on with more.
    languages = [text for cells in rows.values() for text in cells.values() if language_named(text)]
    is_one_header = texts == languages or (is_csv and texts in (["word"], ["words"]))
    if _is_header(texts, name) or (is_one_header and len(texts) == 1):
        # Several headers that we know can be nothing else. Any other line is accounted for.
        is_sure = len(texts) > 1 and all(map(is_known, texts))
        columns = _by_header(table, top, name)
        start = top if is_sure else top + 1
    else:
        if not most((cells for row, cells in rows.items() if row > top), lambda c: len(c) > 1):
            top = 0  # where few words have a clue, a lone cell is one of them and no title
        start = top + 1 if _stands_out(top, rows) else top
        columns = _by_position(cut(table, start - 1))
    for row in (row for row in rows if row < start):
        reason = "taken for a title or a header: if it is a word, move it down"
        remarks.skip(row, min(rows[row]), " ".join(rows[row].values()), reason)
    return top, columns


def _is_header(texts: list[str], name: str) -> bool:
    """In lower case, a header such as "word" or "level" may also be on the list, or a meaning."""
    if any(map(is_numbering, texts)):
        return False
    capitals = [text for text in texts if not text.islower()]
    return (
        any(known(text) is Header.WORD or _is_named(text, name) for text in capitals)
        or any(known(text) in (Header.CLUE, Header.NOTE) for text in texts[1:] if text in capitals)
        or any(re.fullmatch(_PLAINLY_CLUES, text) for text in texts[1:])
        or (len(texts) > 1 and all(map(is_known, texts)))
    )


def _stands_out(top: int, rows: Mapping[int, Cells]) -> bool:
    """Whether a row of several cells has capitals that those below lack, as Animal | Sound has."""
    texts = rows.get(top, {}).values()
    below = (text for row, cells in rows.items() if row > top for text in cells.values())
    return len(texts) > 1 and all(text[0].isupper() for text in texts) and most(below, str.islower)


def _is_named(header: str, name: str) -> bool:
    return name_key(split_language(header)[0]) == name_key(split_language(name)[0])


def _by_header(table: Mapping[int, Cells], header_row: int, name: str) -> list[Column]:
    """With the list that is meant in front: the one of that name, or else the likeliest."""
    language = split_language(name)[1]
    return sorted(
        with_roles(shaped_columns(table, header_row), header_row),
        key=lambda column: (
            not _is_named(column.header, name),
            known(column.header) is not Header.WORD,
            kind_of(column.cells.values()) is not CellKind.TEXT,
            column.language != language,
        ),
    )


def _by_position(columns: list[Column]) -> list[Column]:
    """The first column of text that is not sentences is the words, and the next their clues."""
    columns = join_continuations([_in_front_of_words(each, columns) for each in columns])
    free = [column for column in columns if column.role is ColumnRole.WORDS]
    texts = [column for column in free if kind_of(column.cells.values()) is CellKind.TEXT] or free
    if not texts:
        return []
    words = next((each for each in texts if not most(each.cells.values(), is_sentence)), texts[0])
    spare = (column for column in texts if column is not words)
    clues = next((column for column in spare if not most(column.cells.values(), is_note)), None)
    others = []
    for column in columns:
        if column.role is not ColumnRole.WORDS:
            others.append(column)
        elif column is not words:
            role = ColumnRole.CLUES if column is clues else ColumnRole.NOTES
            others.append(replace(column, role=role, owners=(words.index,)))
    return [words, *others]


def _in_front_of_words(column: Column, columns: list[Column]) -> Column:
    """The column with no header, and with its role if it has the next one's numbers or articles."""
    column = replace(column, header="")
    if not any(each.index == column.index + 1 for each in columns):
        return column
    if kind_of(column.cells.values()) is CellKind.NUMBERING:
        return replace(column, role=ColumnRole.NUMBERS, owners=(column.index + 1,))
    if column.index == columns[0].index and most(column.cells.values(), is_any_article):
        return replace(column, role=ColumnRole.ARTICLES, owners=(column.index + 1,))
    return column


def _tell_doubts(words: Column, columns: Sequence[Column], top: int, remarks: Remarks) -> None:
    clues = beside(words, columns, ColumnRole.CLUES)
    if clues and most(words.cells, clues.cells.__contains__):
        message = "This line is read as a word. If it is the end of a clue, join it to that."
        for row, text in words.cells.items():
            if row not in clues.cells and text.count(" ") > 1:
                remarks.tell(row, words.index, text, message)
    for column in columns:
        is_part = column.role is ColumnRole.NUMBERS or (
            column.role is not ColumnRole.NOTES and words.index in column.owners
        )
        if column.index != words.index and column.cells and not is_part:
            message = (
                f"Column {column_name(column.index)} is not used: the words are taken from column "
                f"{column_name(words.index)}. To choose, head the columns Word and Clue."
            )
            remarks.tell(top, column.index, column.header, message)
