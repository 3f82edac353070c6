"""Which cells to write so that the Words tab gains words or lists. None of them is filled now."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.cells import entries
from sheets_wordle.tables.lists.columns import Column, Role, beside, has_meanings, keys_of
from sheets_wordle.tables.lists.entries import numbered_rows
from sheets_wordle.tables.lists.reading import read_layout, read_lists
from sheets_wordle.tables.table import Rows, columns_of
from sheets_wordle.words.categories import Category, Word, WordBank, name_key, spelling
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.letters import Alphabet


class Block(NamedTuple):
    top: int
    left: int
    rows: list[list[str]]


def additions(rows: Rows, header: str, new: Category) -> tuple[list[Block], int]:
    """The cells that add the words that the list lacks, with their clues, and how many words."""
    header_row, columns = read_layout(rows)
    index, before = keys_of(columns).get(name_key(header)), read_lists(rows)
    column = next((each for each in columns if each.index == index), None)
    words = _missing(new, column, before)
    if not words:
        return [], 0
    free = max(columns_of(rows), default=-1) + 1
    if column:
        plans = [(column.index, list(_below(column, columns, words, header_row, free)))]
    else:
        if new.language != "en" and not split_language(header)[1]:
            header = f"{header} ({new.language})"
        # If the list on its left would take the new column for its own, an empty one parts them.
        plans = [(at, list(_new_list(header, words, header_row, at))) for at in (free, free + 1)]
    for at, blocks in plans:
        # Past a limit, this refuses before anything is written.
        if _gains(before, read_lists(written(rows, blocks)), at, len(words)):
            return blocks, len(words)
    raise Problem(
        f"Words under “{header}” could not be played.",
        "Give a category's name, or a new one. `sheets-wordle words` shows how the tab is read.",
    )


def merged_columns(target_rows: Rows, source_rows: Rows) -> list[Block]:
    """The cells that give the target each list of the source that it lacks, with its clues.

    A list that differs from the target's of that name gets a number after its name.
    """
    if not (filled := columns_of(target_rows)):
        whole = [[str(cell) for cell in row] for row in source_rows]
        return [Block(0, 0, whole)] if columns_of(whole) else []
    (top, target), (source_top, source) = read_layout(target_rows), read_layout(source_rows)
    held, names = list(_groups(target)), set(keys_of(target))
    blocks: list[Block] = []
    left = max(filled) + 2
    for main, group in _groups(source):
        if any(_is_copy(main, other) and _texts(group) <= _texts(has) for other, has in held):
            continue
        headers = {column.index: column.title or column.header for column in group}
        if main.role is Role.WORDS and name_key(main.label) in names:
            name = next(each for each in _other_names(main) if name_key(each) not in names)
            headers[main.index] = name
            if clues := beside(main, group, Role.CLUES):
                headers[clues.index] = f"{name} clue"
        names.add(name_key(headers[main.index]))
        bottom = max(max(column.cells, default=source_top) for column in group)
        cells = [[c.cells.get(row, "") for c in group] for row in range(source_top + 1, bottom + 1)]
        blocks.append(Block(top, left, [list(headers.values()), *cells]))
        # An empty column keeps each list from being read as part of the one before.
        left += len(group) + 1
    return blocks


def written(rows: Rows, blocks: Iterable[Block]) -> list[list[object]]:
    """The tab as it will be."""
    after = [list(row) for row in rows]
    for top, left, block in blocks:
        after += [[] for _ in range(top + len(block) - len(after))]
        for row, cells in zip(after[top:], block, strict=False):
            row += [""] * (left - len(row))
            row[left : left + len(cells)] = cells
    return after


def _missing(new: Category, column: Column | None, bank: WordBank) -> list[Word]:
    if column is None:
        return list(new.words)
    if column.role is Role.WORDS:
        texts = [
            w.text for each in bank.categories if each.column == column.index for w in each.words
        ]
    else:
        texts = [item for text in column.cells.values() for item in entries(text)]
    alphabet = Alphabet(column.language)
    there = {spelling(alphabet.bare(text)) for text in texts}
    spelled = {spelling(alphabet.bare(word.text)): word for word in new.words}
    return [word for key, word in spelled.items() if key not in there]


def _new_list(header: str, words: list[Word], top: int, left: int) -> Iterator[Block]:
    yield _down(top, left, [header, *(word.text for word in words)])
    if any(word.clue for word in words):
        yield _down(top, left + 1, ["Clue", *(word.clue for word in words)])


def _below(
    column: Column, columns: Sequence[Column], words: list[Word], header_row: int, free: int
) -> Iterator[Block]:
    """New words are written as the list's own are, or they would be read as something else."""
    clues, numbers = (beside(column, columns, role) for role in (Role.CLUES, Role.NUMBERS))
    top = 1 + max(max(c.cells, default=header_row) for c in (column, clues, numbers) if c)
    texts = [word.text for word in words]
    if column.role is Role.WORDS and any(word.clue for word in words):
        if not clues and has_meanings(column):
            texts = [f"{word.text} - {word.clue}" if word.clue else word.text for word in words]
        else:
            is_taken = any(each.index == column.index + 1 for each in columns)
            left = clues.index if clues else free if is_taken else column.index + 1
            if not clues:
                yield _down(header_row, left, [f"{column.name} clue"])
            yield _down(top, left, [word.clue for word in words])
    if done := len(numbered_rows(column, columns)):
        marks = [f"{done + place}." for place in range(1, len(words) + 1)]
        if numbers:
            yield _down(top, numbers.index, marks)
        else:
            texts = [f"{mark} {text}" for mark, text in zip(marks, texts, strict=True)]
    yield _down(top, column.index, texts)


def _down(top: int, left: int, texts: Iterable[str]) -> Block:
    return Block(top, left, [[text] for text in texts])


def _gains(before: WordBank, after: WordBank, column: int, added: int) -> bool:
    """Whether the new words are read as they are meant, and every list keeps what it had."""
    old, new = ({c.column: len(c.words) for c in bank.categories} for bank in (before, after))
    if (before.blocked, before.allowed) != (after.blocked, after.allowed):
        return new == old
    return new == old | {column: old.get(column, 0) + added}


def _groups(columns: Sequence[Column]) -> Iterator[tuple[Column, list[Column]]]:
    """Each column that stands by itself, with all those that must move with it."""
    present = {column.index for column in columns}
    for main in columns:
        if present.isdisjoint(main.owners):
            yield main, [each for each in columns if each is main or main.index in each.owners]


def _texts(group: Iterable[Column]) -> set[str]:
    return {text for column in group for text in column.cells.values()}


def _other_names(column: Column) -> Iterator[str]:
    name = split_language(column.label)[0] if column.language != "en" else column.name
    language = "" if column.language == "en" else f" ({column.language})"
    return (f"{name} {number}{language}" for number in count(2))


def _is_copy(column: Column, other: Column) -> bool:
    """Whether the other has its name, perhaps with the number that an earlier merge gave it."""
    name, copy = (name_key(split_language(each.label)[0]) for each in (column, other))
    number = copy.removeprefix(name)
    return copy == name or (copy.startswith(name) and number.isdigit() and bool(column.cells))
