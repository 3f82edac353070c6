"""Following the Words tab from one edit to the next, so that a slip or a new name ends no game."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.tables.lists.columns import Column, ColumnRole
from sheets_wordle.tables.lists.doubts import is_tied, whose_clues
from sheets_wordle.tables.lists.reading import read_layout, read_words
from sheets_wordle.tables.table import Rows, most
from sheets_wordle.words.categories import Category, WordBank, name_key
from sheets_wordle.words.notices import Notice


class Edition(NamedTuple):
    """Cells, and not what they came to, so that a later release reads them by its own rules."""

    rows: Rows
    good_rows: Rows | None  # if a column is in doubt, the tab as it last was with none
    renamed: Mapping[str, str]  # a category's present name, by an earlier one


def bank_of(edition: Edition) -> WordBank:
    bank = _with_last_good(read_words(edition.rows), edition.good_rows)
    if edition.good_rows is not None:
        bank = _with_notices(bank, _strayed_clues(edition.good_rows, edition.rows))
    return _with_old_names(bank, edition.renamed)


def edited(before: Edition, old: WordBank, rows: Rows) -> tuple[Edition, WordBank]:
    """`old` is what `before` comes to."""
    bank = read_words(rows)
    earlier = before.good_rows or before.rows
    had_clues = before.good_rows or any(
        each.clues_from and not each.is_starter for each in old.categories
    )
    strayed = _strayed_clues(earlier, rows) if had_clues else []
    good_rows = earlier if bank.doubtful_columns or strayed else None
    bank = _with_notices(_with_last_good(bank, good_rows), strayed)

    old_names = {name_key(each.name) for each in old.categories}
    names = {name_key(each.name) for each in bank.categories}
    arrivals = [each for each in bank.categories if name_key(each.name) not in old_names]
    renamed = {
        was.name: now.name
        for was in old.categories
        if name_key(was.name) not in names
        for now in arrivals
        if _is_same_list(was, now)
    }
    renamed |= {first: renamed.get(last, last) for first, last in before.renamed.items()}
    renamed = {
        first: last
        for first, last in renamed.items()
        if name_key(first) not in names and name_key(last) in names
    }
    return Edition(rows, good_rows, renamed), _with_old_names(bank, renamed)


def _is_same_list(was: Category, now: Category) -> bool:
    shared = set(was.forms).intersection(now.forms)
    return 2 * len(shared) > max(len(was.forms), len(now.forms))


def _strayed_clues(earlier: Rows, rows: Rows) -> list[Notice]:
    """A column that is put in or taken out hands the clues on its right to another list."""
    layout = read_layout(rows)
    before = list(_clued_lists(read_layout(earlier).columns))
    notices = []
    for words, clues in _clued_lists(layout.columns):
        owners = [was for was, had in before if _is_mostly_from(clues, had)]
        is_theirs = any(was.name == words.name or _is_mostly_from(words, was) for was in owners)
        if owners and not is_theirs and not is_tied(clues, words):
            cell = layout.place(layout.header_row, clues.index)
            notices.append(Notice(cell, whose_clues(words), clues.header))
    return notices


def _clued_lists(columns: list[Column]) -> Iterator[tuple[Column, Column]]:
    for clues in columns:
        if clues.role is ColumnRole.CLUES:
            yield from ((words, clues) for words in columns if words.index in clues.owners)


def _is_mostly_from(column: Column, earlier: Column) -> bool:
    return most(column.cells.values(), set(earlier.cells.values()).__contains__)


def _with_notices(bank: WordBank, notices: list[Notice]) -> WordBank:
    return replace(bank, notices=tuple(dict.fromkeys((*notices, *bank.notices))))


def _with_last_good(bank: WordBank, good_rows: Rows | None) -> WordBank:
    if good_rows is None:
        return bank
    names = {name_key(each.name) for each in bank.categories}
    kept = [
        each
        for each in read_words(good_rows).categories
        if each.column in bank.doubtful_columns and name_key(each.name) not in names
    ]
    # Her lists stay in front of the starter lists, so that a slip does not change the default.
    categories = sorted((*bank.categories, *kept), key=lambda each: each.is_starter)
    return replace(bank, categories=tuple(categories))


def _with_old_names(bank: WordBank, renamed: Mapping[str, str]) -> WordBank:
    columns = {each.name: each.column for each in bank.categories if not each.is_starter}
    aliases = {name_key(old): columns[new] for old, new in renamed.items() if new in columns}
    return replace(bank, headers=aliases | bank.headers) if aliases else bank
