"""Following the Words tab from one edit to the next, so that a slip or a new name ends no game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.tables.lists.reading import read_lists, read_words
from sheets_wordle.tables.table import Rows
from sheets_wordle.words.categories import Category, WordBank, name_key


class Edition(NamedTuple):
    """Cells, and not what they came to, so that a later release reads them by its own rules."""

    rows: Rows
    good_rows: Rows | None  # if a column is in doubt, the tab as it last was with none
    renamed: Mapping[str, str]  # a category's present name, by an earlier one


def bank_of(edition: Edition) -> WordBank:
    bank = _with_last_good(read_words(edition.rows), edition.good_rows)
    return _with_old_names(bank, edition.renamed)


def edited(before: Edition, old: WordBank, rows: Rows) -> tuple[Edition, WordBank]:
    """`old` is what `before` comes to."""
    bank = read_words(rows)
    good_rows = (before.good_rows or before.rows) if bank.doubtful_columns else None
    bank = _with_last_good(bank, good_rows)
    old_names, names = ({name_key(c.name) for c in each.categories} for each in (old, bank))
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
        a: b for a, b in renamed.items() if name_key(a) not in names and name_key(b) in names
    }
    return Edition(rows, good_rows, renamed), _with_old_names(bank, renamed)


def _is_same_list(was: Category, now: Category) -> bool:
    shared = {word.text for word in was.words}.intersection(word.text for word in now.words)
    return 2 * len(shared) > max(len(was.words), len(now.words))


def _with_last_good(bank: WordBank, good_rows: Rows | None) -> WordBank:
    if good_rows is None:
        return bank
    names = {name_key(each.name) for each in bank.categories}
    kept = [
        each
        for each in read_lists(good_rows).categories
        if each.column in bank.doubtful_columns and name_key(each.name) not in names
    ]
    return replace(bank, categories=(*bank.categories, *kept))


def _with_old_names(bank: WordBank, renamed: Mapping[str, str]) -> WordBank:
    columns = {each.name: each.column for each in bank.categories}
    aliases = {name_key(old): columns[new] for old, new in renamed.items() if new in columns}
    return replace(bank, headers=aliases | bank.headers) if aliases else bank
