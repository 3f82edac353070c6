"""The Words tab as a teacher left it → categories, what was skipped, and what she should check."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists import doubts
from sheets_wordle.tables.lists.cells import MAX_WORDS, Home, read_category
from sheets_wordle.tables.lists.columns import Column, ColumnRole, beside, keys_of, sentences_beside
from sheets_wordle.tables.lists.entries import items_in
from sheets_wordle.tables.lists.forms import is_note
from sheets_wordle.tables.lists.headers import Header, known
from sheets_wordle.tables.lists.remarks import Remarks
from sheets_wordle.tables.lists.roles import with_roles
from sheets_wordle.tables.lists.shape import Shape, read_shape
from sheets_wordle.tables.lists.starters import starter_named
from sheets_wordle.tables.table import Rows, columns_of, is_numbering, most
from sheets_wordle.words import blocklist
from sheets_wordle.words.categories import Category, Skipped, WordBank, name_key
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.notices import address, column_name

MAX_CATEGORIES = 200

_MOST_BLOCKED = 10  # notices for one list
_HER_BLOCK = (
    "This cell has a word that you have blocked, so it will not be dealt. "
    "Take it out of this list, or out of your blocked words."
)
_OUR_BLOCK = (
    "This cell has a word that would be blocked, but can be played while it is listed here. If "
    'this is your block list, head it "Blocked words". If you mean the word to be played, put it '
    'under "Allowed words" too.'
)
_NO_STARTER = "names no starter list: to play it, move it to a list of your own on the right"


def read_layout(rows: Rows) -> Shape:
    """The first two steps: the table's shape, and what each of its columns is for."""
    table = columns_of(rows)
    # Refuse early what cannot fit even with numbers, notes and clues beside each list.
    if len(table) > 4 * MAX_CATEGORIES:
        raise _too_many_categories()
    shape = read_shape(table)
    return replace(shape, columns=with_roles(shape.columns, shape.header_row, shape.place))


def read_words(rows: Rows) -> WordBank:
    """Read the tab's displayed values. Rows may differ in length."""
    layout = read_layout(rows)
    columns = layout.columns
    remarks = Remarks(layout.place)
    blocked = _listed(columns, ColumnRole.BLOCKED)
    allowed = _listed(columns, ColumnRole.ALLOWED)
    room = MAX_WORDS
    categories: list[Category] = []
    for column in columns:
        if column.role is not ColumnRole.WORDS:
            _explain_unplayed(column, columns, layout.header_row, remarks)
            continue
        category, homes = read_category(column, columns, remarks, room)
        doubts.tell_about_clues(column, columns, layout.header_row, remarks)
        if not category.questions:
            continue
        if layout.is_across:
            category = replace(category, place=f"row {column.index + 1}")
        categories.append(category)
        room -= len(homes)
        if len(categories) > MAX_CATEGORIES:
            raise _too_many_categories()
        doubts.tell_about_name(column, columns, layout.header_row, remarks)
        for home, message in _blocked_words(category, homes, blocked, allowed):
            # The quote is the list's name, so that the word itself is shown nowhere.
            remarks.tell(home.row, home.column, category.name, message)
    starters, unknown = _offered(layout.offer, categories)
    return WordBank(
        categories=(*categories, *starters),
        skipped=(*remarks.skipped(), *unknown),
        blocked=blocked,
        allowed=allowed,
        header_row=layout.header_row,
        headers=keys_of(columns),
        doubtful_columns=frozenset(
            each.index for each in columns if each.role is ColumnRole.DOUBTFUL
        ),
        notices=tuple(remarks.notices),
    )


def _offered(offer: Column | None, hers: list[Category]) -> tuple[list[Category], list[Skipped]]:
    """The starter lists that the tab names, unless she has her own of that name."""
    if offer is None:
        return [], []
    taken = {name_key(category.name) for category in hers}
    starters = []
    unknown = []
    for row, text in offer.cells.items():
        starter = starter_named(text)
        if starter is None:
            unknown.append(Skipped(address(row, offer.index), text, _NO_STARTER, -1))
        elif name_key(starter.name) not in taken:
            starters.append(replace(starter, column=offer.index))
            taken.add(name_key(starter.name))
    return starters, unknown


def _explain_unplayed(
    column: Column, columns: Sequence[Column], header_row: int, remarks: Remarks
) -> None:
    """Account for a column that is no list, so that nothing is passed over in silence."""
    cells = {header_row: column.header} | column.cells if column.header else column.cells
    if not cells:
        return
    top = min(cells)
    owners = [each for each in columns if each.index in column.owners]
    if column.role is ColumnRole.DOUBTFUL:
        message = f"This cell is not played, nor any below it: {column.doubt}."
        remarks.tell(top, column.index, cells[top], message)
        for row, text in cells.items():
            remarks.skip(row, column.index, text, column.doubt)
    elif column.role is ColumnRole.NUMBERS:
        for row, text in column.cells.items():
            if not is_numbering(text):
                reason = "stands among a list's numbers: if it is a word, move it to the words"
                remarks.skip(row, column.index, text, reason, column.owners[0])
    elif column.role is ColumnRole.NOTES and not owners:
        for row, text in column.cells.items():
            remarks.skip(row, column.index, text, "a checkbox")
    elif _is_unused(column, owners, columns):
        message = (
            f"Column {column_name(column.index)} is taken for notes on column "
            f"{column_name(owners[0].index)}, and is not used. If it is a list, give it another "
            "name and an empty column on each side."
        )
        remarks.tell(top, column.index, cells[top], message)


def _is_unused(column: Column, owners: list[Column], columns: Sequence[Column]) -> bool:
    """Whether it is a column that the teacher may expect to be used."""
    header = known(column.header)
    # Where the header and the cells agree, there is nothing for her to check.
    if header is Header.PRACTICE or (
        header is Header.NOTE and most(column.cells.values(), is_note)
    ):
        return False
    if any(sentences_beside(owner, columns) is column for owner in owners):
        return False
    if column.role is ColumnRole.CLUES:
        return all(beside(owner, columns, ColumnRole.CLUES) is not column for owner in owners)
    return column.role is ColumnRole.NOTES


def _blocked_words(
    category: Category, homes: Mapping[str, Home], blocked: Sequence[str], allowed: Sequence[str]
) -> Iterator[tuple[Home, str]]:
    messages = dict.fromkeys(blocklist.builtin_among(category.words, category.language), _OUR_BLOCK)
    if added := blocklist.added_words(frozenset(blocked), category.language):
        messages |= {word: _HER_BLOCK for word in category.words if "".join(word.letters) in added}
    exempt = set(map(Alphabet(category.language).letters, allowed))
    by_text = {word.text: each for word, each in messages.items() if word.letters not in exempt}
    found = ((home, by_text[home.form]) for home in homes.values() if home.form in by_text)
    return islice(found, _MOST_BLOCKED)


def _listed(columns: Sequence[Column], role: ColumnRole) -> tuple[str, ...]:
    texts = (text for column in columns if column.role is role for text in column.cells.values())
    return tuple(dict.fromkeys(item for text in texts for item in items_in(text)))


def _too_many_categories() -> Problem:
    return Problem(
        f"The Words tab has more than {MAX_CATEGORIES} categories, which is the limit.",
        "A category is a column, with its words below its name. Remove or join some.",
    )
