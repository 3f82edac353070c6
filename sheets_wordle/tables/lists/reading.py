"""The Words tab as a teacher left it → categories, what was skipped, and what she should check."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.cells import entries
from sheets_wordle.tables.lists.columns import Column, Role, beside, keys_of, looks_like_its_words
from sheets_wordle.tables.lists.entries import MAX_WORDS, Remarks, read_category
from sheets_wordle.tables.lists.forms import is_note
from sheets_wordle.tables.lists.headers import Header, find_header_row, is_plural, known
from sheets_wordle.tables.lists.roles import read_columns
from sheets_wordle.tables.table import Rows, columns_of, is_numbering, most
from sheets_wordle.words import blocklist
from sheets_wordle.words.categories import Category, WordBank
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.notices import Notice, address, column_name

MAX_CATEGORIES = 200

_HER_BLOCK = "you have blocked, and that will not be dealt. Take each out of one of the columns."
_OUR_BLOCK = (
    "would be blocked, but can be played while listed here. If this is your block list, head it "
    '"Blocked words". If the list is as you mean it, put each such word under "Allowed words" too.'
)


def read_layout(rows: Rows) -> tuple[int, list[Column]]:
    """The header's row, and what each column is for."""
    table = columns_of(rows)
    # Refuse early what cannot fit even with numbers, notes and clues beside each list.
    if len(table) > 4 * MAX_CATEGORIES:
        raise _too_many_categories()
    header_row = find_header_row(table)
    return header_row, read_columns(table, header_row)


def read_words(rows: Rows) -> WordBank:
    """The lists, with a notice for each that holds a blocked word."""
    bank = read_lists(rows)
    notices = (notice for each in bank.categories for notice in _blocked_words(each, bank))
    return replace(bank, notices=(*bank.notices, *notices))


def read_lists(rows: Rows) -> WordBank:
    """Read the tab's displayed values. Rows may differ in length."""
    header_row, columns = read_layout(rows)
    remarks, room = Remarks(), MAX_WORDS
    categories: list[Category] = []
    for column in columns:
        if column.role is not Role.WORDS:
            explain_unplayed(column, columns, header_row, remarks)
        elif (category := read_category(column, columns, remarks, room)).words:
            categories.append(category)
            room -= len(category.words)
            _check_name(column, columns, header_row, remarks)
        if len(categories) > MAX_CATEGORIES:
            raise _too_many_categories()
    return WordBank(
        categories=tuple(categories),
        skipped=remarks.skipped(),
        blocked=_listed(columns, Role.BLOCKED),
        allowed=_listed(columns, Role.ALLOWED),
        header_row=header_row,
        headers=keys_of(columns),
        doubtful_columns=frozenset(c.index for c in columns if c.role is Role.DOUBTFUL),
        notices=tuple(remarks.notices),
    )


def explain_unplayed(
    column: Column, columns: Sequence[Column], header_row: int, remarks: Remarks
) -> None:
    """Account for a column that is no list, so that nothing is passed over in silence."""
    cells = ({header_row: column.header} if column.header else {}) | column.cells
    if not cells:
        return
    top, letter = min(cells), column_name(column.index)
    owners = [each for each in columns if each.index in column.owners]
    is_spare = column.role is Role.CLUES and all(
        beside(owner, columns, Role.CLUES) is not column for owner in owners
    )
    if column.role is Role.DOUBTFUL:
        remarks.tell(
            top,
            column.index,
            cells[top],
            f"This cell is not played, nor any below it: {column.doubt}.",
        )
        for row, text in cells.items():
            remarks.skip(row, column.index, text, column.doubt)
    elif column.role is Role.NUMBERS:
        for row, text in column.cells.items():
            if not is_numbering(text):
                reason = "stands among a list's numbers: if it is a word, move it to the words"
                remarks.skip(row, column.index, text, reason, column.owners[0])
    elif column.role is Role.NOTES and not owners:
        for row, text in column.cells.items():
            remarks.skip(row, column.index, text, "a checkbox")
    elif known(column.header) is Header.NOTE and most(column.cells.values(), is_note):
        return  # its header and its cells agree, so there is nothing to check
    elif column.role is Role.NOTES or is_spare:
        message = (
            f"Column {letter} is taken for notes on column {column_name(owners[0].index)}, and is "
            "not used. If it is a list, give it another name and an empty column on each side."
        )
        remarks.tell(top, column.index, cells[top], message)


def _check_name(
    column: Column, columns: Sequence[Column], header_row: int, remarks: Remarks
) -> None:
    if looks_like_its_words(column):
        doubt = (
            "taken for the list's name, but looks like one of its words: "
            "if it is one, put a name above it; if not, end it with a colon"
        )
        remarks.tell(header_row, column.index, column.header, f"This cell is {doubt}.")
        # Without a capital or a plural it is most likely a word, and so one that was not played.
        if column.header.islower() and not is_plural(column.header):
            remarks.skip(header_row, column.index, column.header, doubt)
    elif min(column.cells) > header_row + 1 and sum(c.role is Role.WORDS for c in columns) == 1:
        message = (
            "This cell is taken for the list's name, although a blank row follows it. "
            "If it is a title, delete it; if not, delete the blank row."
        )
        remarks.tell(header_row, column.index, column.header, message)


def _blocked_words(category: Category, bank: WordBank) -> Iterator[Notice]:
    """A notice stands at the list's name, so that not even its quote has the word."""
    language = category.language
    added = blocklist.added_words(frozenset(bank.blocked), language)
    hers = {w.letters for w in category.words if "".join(w.letters) in added} if added else set()
    ours = {word.letters for word in blocklist.builtin_among(category.words, language)} - hers
    allowed = set(map(Alphabet(language).letters, bank.allowed))
    cell = address(bank.header_row, category.column)
    for message, found in ((_HER_BLOCK, hers - allowed), (_OUR_BLOCK, ours - allowed)):
        if found:
            some = "a word" if len(found) == 1 else f"{len(found):,} words"
            yield Notice(cell, f"This list has {some} that {message}", category.name)


def _listed(columns: Sequence[Column], role: Role) -> tuple[str, ...]:
    texts = (text for column in columns if column.role is role for text in column.cells.values())
    return tuple(dict.fromkeys(item for text in texts for item in entries(text)))


def _too_many_categories() -> Problem:
    return Problem(
        f"The Words tab has more than {MAX_CATEGORIES} categories, which is the limit.",
        "A category is a column, with its words below its name. Remove or join some.",
    )
