"""Which cells to write so that the Words tab gains words or lists. None of them is filled now."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, zip_longest
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.columns import (
    Column,
    ColumnRole,
    beside,
    has_meanings,
    keys_of,
    parts_of,
)
from sheets_wordle.tables.lists.entries import items_in
from sheets_wordle.tables.lists.reading import read_layout, read_words
from sheets_wordle.tables.lists.shape import Shape
from sheets_wordle.tables.lists.starters import INVITATION, OFFER, starter_label
from sheets_wordle.tables.lists.titles import numbered_rows
from sheets_wordle.tables.table import Rows, columns_of
from sheets_wordle.words.categories import (
    Category,
    Question,
    WordBank,
    name_key,
    spelling,
    unpunctuated,
)
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.letters import Alphabet


class Block(NamedTuple):
    top: int
    left: int
    rows: list[list[str]]


def additions(rows: Rows, header: str, new: Category) -> tuple[list[Block], int]:
    """The cells that add the entries that the list lacks, with their clues, and how many forms."""
    layout = read_layout(rows)
    before = read_words(rows)
    index = keys_of(layout.columns).get(name_key(header))
    column = next((each for each in layout.columns if each.index == index), None)
    starter = None if column else _starter_in(before, header)
    questions = _missing(new, column, starter, before)
    if not questions:
        return [], 0
    added = sum(len(question.forms) for question in questions)
    free = _first_free_column(layout)
    if column:
        plans = {column.index: list(_below(column, layout, questions, free))}
    else:
        if starter:
            # A starter list has no cells to add to, so she gets a copy that takes its place.
            header = starter_label(starter)
            questions = [*starter.questions, *questions]
        elif new.language != "en" and not split_language(header)[1]:
            header = f"{header} ({new.language})"
        # If the list on its left would take the new column for its own, an empty one parts them.
        top = layout.header_row
        plans = {left: list(_new_list(header, questions, top, left)) for left in (free, free + 1)}
    for left, plan in plans.items():
        blocks = _as_in_the_tab(plan, layout)
        # Past a limit, this refuses before anything is written.
        if _gains(before, read_words(written(rows, blocks)), left, len(questions)):
            return blocks, added
    raise Problem(
        f"Words under “{header}” could not be played.",
        "Give a category's name, or a new one. `sheets-wordle words` shows how the tab is read.",
    )


def merged_columns(target_rows: Rows, source_rows: Rows) -> list[Block]:
    """The cells that give the target each list of the source that it lacks, with its clues.

    A list that differs from the target's of that name gets a number after its name.
    """
    if not columns_of(target_rows):
        whole = [[str(cell) for cell in row] for row in source_rows]
        return [Block(0, 0, whole)] if columns_of(whole) else []
    target = read_layout(target_rows)
    source = read_layout(source_rows)
    top = target.header_row
    source_top = source.header_row
    held = list(_groups(target.columns))
    names = set(keys_of(target.columns))
    blocks: list[Block] = []
    left = _first_free_column(target) + 1
    for main, group in _groups(source.columns):
        if main.header == INVITATION and not main.cells:
            continue
        if any(_is_copy(main, other) and _texts(group) <= _texts(has) for other, has in held):
            continue
        headers = {column.index: column.title or column.header for column in group}
        if main.role is ColumnRole.WORDS and name_key(main.label) in names:
            name = next(each for each in _other_names(main) if name_key(each) not in names)
            headers[main.index] = name
            if clues := beside(main, group, ColumnRole.CLUES):
                headers[clues.index] = f"{name} clue"
        names.add(name_key(headers[main.index]))
        bottom = max(max(column.cells, default=source_top) for column in group)
        cells = [[c.cells.get(row, "") for c in group] for row in range(source_top + 1, bottom + 1)]
        blocks.append(Block(top, left, [list(headers.values()), *cells]))
        # An empty column keeps each list from being read as part of the one before.
        left += len(group) + 1
    if source.offer and not target.offer and not target.is_across:
        # A class may be playing a starter list, so those stay on offer.
        blocks.append(_down(top, left, [OFFER, *source.offer.cells.values()]))
    return _as_in_the_tab(blocks, target)


def written(rows: Rows, blocks: Iterable[Block]) -> list[list[object]]:
    """The tab as it will be."""
    after = [list(row) for row in rows]
    for top, left, block in blocks:
        after += [[] for _ in range(top + len(block) - len(after))]
        for row, cells in zip(after[top:], block, strict=False):
            row += [""] * (left - len(row))
            row[left : left + len(cells)] = cells
    return after


def _starter_in(bank: WordBank, name: str) -> Category | None:
    with suppress(Problem):
        category = bank.find(name)
        return category if category.is_starter else None
    return None


def _first_free_column(layout: Shape) -> int:
    last = max(layout.table, default=-1)
    if layout.offer and not layout.is_across:
        last = max(last, layout.offer.index)
    if list(layout.table.get(last, {}).values()) == [INVITATION]:
        # A list that she pastes there later may bring its numbers and its clues.
        return last + 3
    return last + 1


def _as_in_the_tab(blocks: list[Block], layout: Shape) -> list[Block]:
    """Blocks are planned as columns, and turned back where the tab's lists run across."""
    if not layout.is_across:
        return blocks
    return [
        Block(left, top, [list(line) for line in zip_longest(*rows, fillvalue="")])
        for top, left, rows in blocks
    ]


def _missing(
    new: Category, column: Column | None, starter: Category | None, bank: WordBank
) -> list[Question]:
    """The entries that have a form which is not there yet."""
    if column is None:
        alphabet = Alphabet(new.language)
        texts = starter.forms if starter else []
    elif column.role is ColumnRole.WORDS:
        alphabet = Alphabet(column.language)
        hers = (each for each in bank.categories if not each.is_starter)
        texts = [form for each in hers if each.column == column.index for form in each.forms]
    else:
        alphabet = Alphabet(column.language)
        texts = [item for text in column.cells.values() for item in items_in(text)]
    whole = {spelling(unpunctuated(text)) for text in texts}
    bare = {alphabet.bare(text) for text in whole}

    def is_there(form: str) -> bool:
        # As when a list is read, perro repeats el perro, but la capital does not repeat el capital.
        text = spelling(unpunctuated(form))
        return text in whole or text in bare or alphabet.bare(text) in whole

    return [question for question in new.questions if not all(map(is_there, question.forms))]


def _cell(question: Question) -> str:
    """The text that is read as this one entry."""
    text = "/".join(question.forms)
    # Without quotation marks, a phrase could be split at its comma or be taken for a heading.
    is_phrase = "," in text or (" " in text and text[0].isupper() and not text.istitle())
    return f"“{text}”" if is_phrase else text


def _new_list(header: str, questions: list[Question], top: int, left: int) -> Iterator[Block]:
    yield _down(top, left, [header, *map(_cell, questions)])
    if any(question.clue for question in questions):
        yield _down(top, left + 1, ["Clue", *(question.clue for question in questions)])


def _below(column: Column, layout: Shape, questions: list[Question], free: int) -> Iterator[Block]:
    """New words are written as the list's own are, or they would be read as something else."""
    columns = layout.columns
    clue_column = beside(column, columns, ColumnRole.CLUES)
    numbers = beside(column, columns, ColumnRole.NUMBERS)
    table = filter(None, (column, clue_column, numbers))
    top = 1 + max(max(each.cells, default=layout.header_row) for each in table)
    texts = [_cell(question) for question in questions]
    clues = [question.clue for question in questions]
    if column.role is ColumnRole.WORDS and any(clues):
        if clue_column:
            yield _down(top, clue_column.index, clues)
        elif has_meanings(column):
            texts = [" - ".join(filter(None, pair)) for pair in zip(texts, clues, strict=True)]
        else:
            is_taken = any(each.index == column.index + 1 for each in columns)
            left = free if is_taken else column.index + 1
            yield _down(layout.header_row, left, [f"{column.name} clue"])
            yield _down(top, left, clues)
    if done := sum(len(numbered_rows(part, columns)) for part in parts_of(column, columns)):
        marks = [f"{done + place}." for place in range(1, len(questions) + 1)]
        if numbers:
            yield _down(top, numbers.index, marks)
        else:
            texts = [f"{mark} {text}" for mark, text in zip(marks, texts, strict=True)]
    yield _down(top, column.index, texts)


def _down(top: int, left: int, texts: Iterable[str]) -> Block:
    return Block(top, left, [[text] for text in texts])


def _gains(before: WordBank, after: WordBank, column: int, added: int) -> bool:
    """Whether the new words are read as they are meant, and every list keeps what it had."""
    old = _sizes(before)
    new = _sizes(after)
    if (before.blocked, before.allowed) != (after.blocked, after.allowed):
        return new == old
    return new == old | {column: old.get(column, 0) + added}


def _sizes(bank: WordBank) -> dict[int, int]:
    return {each.column: len(each.questions) for each in bank.categories if not each.is_starter}


def _groups(columns: Sequence[Column]) -> Iterator[tuple[Column, list[Column]]]:
    """Each column that stands by itself, with all those that must move with it."""
    present = {column.index for column in columns}
    for main in columns:
        if present.isdisjoint(main.owners):
            parts = {part.index for part in parts_of(main, columns)}
            yield main, [each for each in columns if parts & {each.index, *each.owners}]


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
