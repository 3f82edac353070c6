"""Step two: what each column is for, by its header if that is a known one, or else by its cells.

A rule returns the column with its role, or None if it has nothing to say. The first rule of a table
that answers decides, and a column that no rule claims is a list.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from sheets_wordle.tables.lists.columns import (
    NO_NAME,
    Column,
    ColumnRole,
    in_doubt,
    looks_like_its_words,
    named,
    runs,
)
from sheets_wordle.tables.lists.entries import has_marker
from sheets_wordle.tables.lists.forms import is_note
from sheets_wordle.tables.lists.headers import (
    Header,
    clue_owner,
    heads_a_table,
    is_plural,
    is_sentence,
    known,
    language_named,
)
from sheets_wordle.tables.lists.remarks import Place
from sheets_wordle.tables.table import CellKind, is_error, kind_of, most
from sheets_wordle.words.categories import name_key
from sheets_wordle.words.notices import address, column_name

_ASIDES = (Header.NOTE, Header.LABEL, Header.EXAMPLE)


class _Around(NamedTuple):
    """The other columns, of which those on the left are settled, and the header's address."""

    left: list[Column]
    right: list[Column]
    top: str


_Rule = Callable[[Column, _Around], Column | None]


def with_roles(columns: list[Column], header_row: int, place: Place = address) -> list[Column]:
    tops = [place(header_row, column.index) for column in columns]
    columns = _decide(columns, _RULES_FOR_A_COLUMN_ALONE, tops)
    columns = _with_languages_paired(columns)
    columns = _decide(columns, _RULES_FOR_A_COLUMN_AMONG_OTHERS, tops)
    # Animals (es) and Animals (fr) keep their brackets.
    counts = Counter(name_key(column.name) for column in columns if column.role is ColumnRole.WORDS)
    for position, column in enumerate(columns):
        if counts[name_key(column.name)] > 1:
            columns[position] = replace(column, name=column.label)
    return columns


def _decide(columns: list[Column], rules: Iterable[_Rule], tops: list[str]) -> list[Column]:
    settled: list[Column] = []
    for position, column in enumerate(columns):
        if column.role is ColumnRole.WORDS:
            around = _Around(settled, columns[position + 1 :], tops[position])
            column = next(filter(None, (rule(column, around) for rule in rules)), column)
        settled.append(column)
    return settled


# Rules for a column alone


def _error_for_a_name(column: Column, around: _Around) -> Column | None:
    if is_error(column.header):
        return in_doubt(column, f"its column's name, in {around.top}, is a formula error: mend it")
    return None


def _checkboxes(column: Column, _: _Around) -> Column | None:
    if kind_of(column.cells.values()) is CellKind.CHECKBOXES:
        return replace(column, role=ColumnRole.NOTES)
    return None


def _table_in_one_column(column: Column, _: _Around) -> Column | None:
    if _is_unsplit_table(column.header, list(islice(column.cells.values(), 50))):
        return in_doubt(column, "a table pasted into one column: use Data > Split text to columns")
    return None


def _list_for_a_name(column: Column, _: _Around) -> Column | None:
    is_a_list = len(re.findall(r"[,;\n]", column.header)) > 1 or column.header.count(" ") > 3
    if is_a_list and not column.cells:
        doubt = "a list where a name should be: move it down, and type a name above"
        return in_doubt(column, doubt)
    return None


def _item_for_a_name(column: Column, _: _Around) -> Column | None:
    first = next(iter(column.cells.values()), "")
    # "1. Animals" may stand above a list that starts again from 1.
    if has_marker(column.header) and has_marker(first) and not re.match(r"\(?1\D", first):
        return in_doubt(column, NO_NAME)
    return None


def _blocked_or_allowed(column: Column, _: _Around) -> Column | None:
    header = known(column.header)
    if header is Header.BLOCKED:
        return replace(column, role=ColumnRole.BLOCKED)
    if header is Header.ALLOWED:
        return replace(column, role=ColumnRole.ALLOWED)
    return None


def _a_list(column: Column, _: _Around) -> Column:
    return named(column)


_RULES_FOR_A_COLUMN_ALONE = (
    _error_for_a_name,
    _checkboxes,
    _table_in_one_column,
    _list_for_a_name,
    _item_for_a_name,
    _blocked_or_allowed,
    _a_list,
)


def _is_unsplit_table(header: str, texts: list[str]) -> bool:
    """A name may hold a comma, and so may a cell, but hardly as many in every row."""
    commas = "," in header and all(text.count(",") == header.count(",") for text in texts)
    signs = {";", "\t"}.intersection(header)
    return len(texts) > 1 and (commas or most(texts, signs.intersection))


def _with_languages_paired(columns: list[Column]) -> list[Column]:
    """A column headed English holds the clues of the other languages beside it."""
    result: list[Column] = []
    for run in runs(columns, lambda column: column.header):
        lists = [column for column in run if known(column.header) not in _ASIDES]
        taken: set[int] = set()
        for column in run:
            owners: list[int] = []
            if column.role is ColumnRole.WORDS and language_named(column.header) == "en":
                owners = _owners_of_english(column, lists, taken)
                taken.update(owners)
            paired = replace(column, role=ColumnRole.CLUES, owners=tuple(owners))
            result.append(paired if owners else column)
    return result


def _owners_of_english(english: Column, lists: list[Column], taken: set[int]) -> list[int]:
    """Spanish | English | French is one table, but two tables pasted side by side are not.

    `taken` has the lists that an English column further left has paired with.
    """
    place = lists.index(english)
    after = lists[place + 1 :]
    left = [each for each in _translated(english, lists[:place][::-1]) if each not in taken]
    right = list(_translated(english, after))
    if not (left and right):
        return left + right
    has_own_name = language_named(after[0].header) is None
    has_own_clues = any(map(_is_headed_as_clues, after[len(right) :][:1]))
    return left if has_own_name or has_own_clues else left + right


def _is_headed_as_clues(column: Column) -> bool:
    header = column.header
    is_english = language_named(header) == "en"
    return is_english or known(header) is Header.CLUE or bool(clue_owner(header))


def _translated(english: Column, side: list[Column]) -> Iterator[int]:
    """Of the lists on one side, the nearest first, those that the English is the meaning of."""
    for other in side:
        fits = other is side[0] and _same_rows(english, other)
        if other.language == "en":
            is_pair = fits and known(other.header) is Header.WORD and not is_plural(other.header)
        else:
            is_pair = fits or language_named(other.header) is not None
        if other.role is not ColumnRole.WORDS or not is_pair:
            return
        yield other.index


# Rules for a column among others


def _clues_by_header(column: Column, around: _Around) -> Column | None:
    if owner := _owner_by_header(column, around.left, around.right):
        return replace(column, role=ColumnRole.CLUES, owners=(owner.index,))
    if known(column.header) is Header.CLUE and column.header.lower().startswith("clue"):
        return in_doubt(column, "clues must be just to the right of their words: move them")
    if (named_list := clue_owner(column.header)) and named_list[1] and column.cells:
        return in_doubt(column, "these clues name no list: correct their header, or delete them")
    return None


def _pairs_with_no_header(column: Column, around: _Around) -> Column | None:
    if around.right and _is_first_pair(column, around.right[0]):
        return in_doubt(column, NO_NAME)
    if around.left and _is_first_pair(around.left[-1], column):
        return in_doubt(column, f"{NO_NAME} (Clue, if these are clues)")
    return None


def _part_of_the_list_on_its_left(column: Column, around: _Around) -> Column | None:
    owner = _list_on_the_left(around.left)
    is_next_door = owner and around.left[-1].index == column.index - 1
    if owner and is_next_door and (role := _role_beside(owner, column)):
        return replace(column, role=role, owners=(owner.index,))
    return None


def _no_name(column: Column, around: _Around) -> Column | None:
    if column.header:
        return None
    fix = f"type one in {around.top} (Clue, if these are clues)"
    return in_doubt(column, f"its column has no name: {fix}")


def _label_of_the_list_on_its_right(column: Column, around: _Around) -> Column | None:
    for words in around.right[:1]:
        is_its_clues = column.index in words.owners
        if words.index == column.index + 1 and not is_its_clues and _is_label(words, column):
            return replace(column, role=ColumnRole.NOTES, owners=words.owners or (words.index,))
    return None


def _notes_further_left(column: Column, around: _Around) -> Column | None:
    """An exam board's list begins with Part of speech | Frequency | French."""
    if known(column.header) is Header.NOTE and most(column.cells.values(), is_note):
        for words in around.right:
            if heads_a_table(words.header) and _same_rows(words, column):
                return replace(column, role=ColumnRole.NOTES, owners=words.owners or (words.index,))
    return None


def _name_of_another_list(column: Column, around: _Around) -> Column | None:
    for other in around.left:
        if other.role is ColumnRole.WORDS and name_key(other.label) == name_key(column.label):
            doubt = f"{around.top} has the same name as column {column_name(other.index)}"
            return in_doubt(column, f"{doubt}: rename one, or join the two columns")
    return None


_RULES_FOR_A_COLUMN_AMONG_OTHERS = (
    _clues_by_header,
    _pairs_with_no_header,
    _part_of_the_list_on_its_left,
    _no_name,
    _label_of_the_list_on_its_right,
    _notes_further_left,
    _name_of_another_list,
)


def _list_on_the_left(left: list[Column]) -> Column | None:
    for column in reversed(left):
        if column.role not in (ColumnRole.CLUES, ColumnRole.NOTES):
            return column if column.role is ColumnRole.WORDS else None
    return None


def _owner_by_header(column: Column, left: list[Column], right: list[Column]) -> Column | None:
    """The list whose clues the column's header says that it holds."""
    nearest = _list_on_the_left(left)
    if known(column.header) is Header.CLUE:
        # Flashcards may come as Definition | Term.
        term = next((each for each in right[:1] if known(each.header) is Header.WORD), None)
        choices = filter(None, (_defined(column, left), nearest, term))
        return next((each for each in choices if _same_rows(each, column)), nearest or term)
    if not (found := clue_owner(column.header)):
        return None
    name, is_sure = found
    for other in filter(None, (nearest, *left, *right)):
        names = (name_key(other.name), name_key(other.label))
        if other.role is ColumnRole.WORDS and name_key(name) in names:
            return other
    return nearest if is_sure else None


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


def _role_beside(words: Column, column: Column) -> ColumnRole | None:
    """What a column is to the list on its left, if it keeps to that list's rows."""
    header = known(column.header)
    if header is Header.PRACTICE and not column.cells:
        return ColumnRole.NOTES
    if not most(column.cells, words.cells.__contains__):
        return None
    texts = list(islice(column.cells.values(), 100))
    if header in (Header.NOTE, Header.PRACTICE) or _is_label(words, column):
        return ColumnRole.NOTES
    if header is Header.EXAMPLE:
        return ColumnRole.CLUES
    # A column with a name of its own is a list, unless it could hardly be played as one.
    is_table = not column.header or heads_a_table(words.header)
    if most(texts, is_note) and (is_table or len(set(texts)) < len(texts)):
        return ColumnRole.NOTES
    if not column.header:
        return ColumnRole.CLUES if most(texts, _is_phrase) else None
    too_long = any(len(text) > 24 for text in texts)
    is_clues = most(texts, is_sentence) and _same_rows(words, column) and (is_table or too_long)
    return ColumnRole.CLUES if is_clues and column.language == "en" else None


def _is_label(words: Column, column: Column) -> bool:
    """Whether the column sorts a table's words, as Topic does, or a column of yes and no."""
    if known(column.header) is Header.LABEL and _are_parts(column, words):
        return True
    if not column.header or not heads_a_table(words.header):
        return False
    repeats = 2 * len(set(column.cells.values())) <= len(column.cells)
    is_label = repeats or known(column.header) in (Header.NOTE, Header.LABEL)
    return is_label and most(column.cells, words.cells.__contains__)


def _are_parts(column: Column, words: Column) -> bool:
    """Whether each cell is part of the word beside it, as the sound ai is of rain."""

    def is_part(row: int) -> bool:
        part = column.cells[row].strip("-/")
        return len(part) < 5 and part in words.cells.get(row, "")

    return most(column.cells, is_part)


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
