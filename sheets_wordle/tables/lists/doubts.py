"""What is played as it stands, but may not be what the teacher meant. She is told of each.

A false alarm teaches her to ignore the notices, so a rule here must leave ordinary lists alone.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from sheets_wordle.tables.lists.columns import (
    Column,
    ColumnRole,
    beside,
    has_meanings,
    looks_like_its_words,
)
from sheets_wordle.tables.lists.entries import word_and_meaning
from sheets_wordle.tables.lists.forms import article_of, forms_of, is_german_plural, without_notes
from sheets_wordle.tables.lists.headers import clue_owner, is_plural, language_named
from sheets_wordle.tables.lists.remarks import Remarks
from sheets_wordle.tables.lists.titles import looks_like_a_heading
from sheets_wordle.tables.table import Cells, most
from sheets_wordle.words.categories import name_key
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.notices import column_name

_MOST_OF_A_KIND = 3
_TWO_WORDS = re.compile(r"[^,;]+[,;]\s*(\w[^,;]{3,}|\w{3}(?<!der|die|das|les|los|las|nen))")
_HYPHENATED = re.compile(r"[^-]+\w-\w[^-]+")
_PLAIN_WORDS = re.compile(r"[a-z]+(?: +[a-z]+){2,}")
# Nearly every phrase of three words or more has one of these.
_JOINING_WORD = re.compile(
    r"\b(?:an?|the|and|or|to|of|in|on|at|as|by|for|from|with|up|out|off|is|are|it|my|your?)\b"
)
_GRAMMAR = re.compile(
    r"(?i)masculine?|feminine?|singular|infinitive?|(?:verb|noun|adjective|phrase|language)s?"
)


class Played(NamedTuple):
    """The cells of a list that gave a question, and its clues."""

    column: Column
    cells: Cells
    clues: Cells


def tell_about_cells(played: Played, remarks: Remarks) -> None:
    for rule, message in _CELL_RULES:
        for row in islice(rule(played), _MOST_OF_A_KIND):
            remarks.tell(row, played.column.index, played.cells[row], message)


def are_related(word: str, other: str) -> bool:
    """Whether one may be made from the other, as cried is from cry."""
    return len(word) > 1 and (word[:2].lower() == other[:2].lower() or word.lower() in other)


def _headings(played: Played) -> Iterator[int]:
    is_lower = most(played.cells.values(), lambda text: text[0].islower())
    has_clues = most(played.cells, played.clues.__contains__)
    # German gives every noun a capital, and so may any phrase in a list of phrases.
    is_phrases = most(played.cells.values(), lambda text: text.count(" ") > 1)
    has_capitals = played.column.language == "de" or is_phrases
    if not is_lower or (has_capitals and not has_clues):
        return
    for row, text in played.cells.items():
        clue = played.clues.get(row, "")
        # Buenos días is a phrase if it has a translation, unless that is a heading as well.
        is_translated = clue and (" " in clue or not looks_like_a_heading(clue))
        # In a list of translations, a capital with nothing beside it is enough.
        is_foreign = played.column.language != "en"
        is_bare = is_foreign and has_clues and not clue and text.istitle() and text.isalpha()
        is_heading = is_bare or looks_like_a_heading(text)
        if is_heading and not is_translated and not word_and_meaning(text)[1]:
            yield row


def _pairs(played: Played) -> Iterator[int]:
    alphabet = Alphabet(played.column.language)

    def is_pair(text: str) -> bool:
        first, _, second = (alphabet.bare(part.strip()) for part in text.partition(","))
        if alphabet.language == "de" and is_german_plural(second, first):
            return False
        is_joined = alphabet.language != "en" and _HYPHENATED.fullmatch(text)
        return bool(is_joined or _TWO_WORDS.fullmatch(without_notes(text)))

    is_unexplained = not played.clues and not has_meanings(played.column)
    if len(played.cells) > 2 and is_unexplained and most(played.cells.values(), is_pair):
        yield min(played.cells)


def _dashed_pairs(played: Played) -> Iterator[int]:
    is_english = played.column.language == "en"
    is_dashed = most(played.cells.values(), re.compile(r"\w+–\w+").fullmatch)
    if is_english and is_dashed and len(played.cells) > 2 and not played.clues:
        yield min(played.cells)


def _slashed_pairs(played: Played) -> Iterator[int]:
    """As perro/dog is. The forms of one entry are alike, as cansado and cansada are."""
    alphabet = Alphabet(played.column.language)

    def is_pair(text: str) -> bool:
        last_words = [form.rpartition(" ")[2] for form in forms_of(text, alphabet)]
        return "/" in text and len(last_words) == 2 and not are_related(*last_words)

    is_unexplained = alphabet.language != "en" and not played.clues
    if len(played.cells) > 2 and is_unexplained and most(played.cells.values(), is_pair):
        yield min(played.cells)


def _words_in_a_row(played: Played) -> Iterator[int]:
    def is_a_row(text: str) -> bool:
        return bool(_PLAIN_WORDS.fullmatch(text)) and not _JOINING_WORD.search(text)

    is_unexplained = played.column.language == "en" and not played.clues
    if is_unexplained and most(played.cells.values(), is_a_row):
        yield min(played.cells)


def _forms_as_clues(played: Played) -> Iterator[int]:
    def is_two_forms(text: str) -> bool:
        word, meaning = word_and_meaning(text)
        is_a_series = word_and_meaning(meaning)[1].isalpha() and " " not in word
        has_arrow = re.search("→|->", text) and meaning
        return bool(is_a_series or has_arrow) or (meaning.isalpha() and are_related(word, meaning))

    # These are the cells as they are played, so a word sum has become its result already.
    if played.column.language == "en" and most(played.cells.values(), is_two_forms):
        yield min(played.cells)


def _alternating(played: Played) -> Iterator[int]:
    has_spaces = [" " in text for text in islice(played.cells.values(), 20)]
    if len(has_spaces) > 5 and not any(has_spaces[::2]) and all(has_spaces[1::2]):
        yield list(played.cells)[1]


def _has_foreign_article(text: str) -> bool:
    return any(article_of(text, language) for language in ("es", "fr", "de"))


def _another_language(played: Played) -> Iterator[int]:
    is_english = played.column.language == "en" and len(played.cells) > 2
    if is_english and most(played.cells.values(), _has_foreign_article):
        yield min(played.cells)


_CELL_RULES = (
    (
        _headings,
        "This cell is played as a word, but looks like a heading. "
        "If it is one, delete it; if not, put it in quotation marks.",
    ),
    (
        _pairs,
        "Most cells from here down have two parts, and both are played. If the second is a "
        "clue, give it a column of its own. In a file, put a tab before it, or use a .csv file.",
    ),
    (
        _dashed_pairs,
        "Most cells from here down have a dash, and each is played as one word. If the second "
        "part is a clue, put a space on each side of the dash. If not, use a hyphen.",
    ),
    (
        _slashed_pairs,
        "Most cells from here down have two words with a slash, and either counts as right. If "
        "the second is a clue, give it a column of its own, headed Clue.",
    ),
    (
        _words_in_a_row,
        "Most cells from here down have several words, and each cell is played as one phrase. To "
        "play each word, put commas between them.",
    ),
    (
        _forms_as_clues,
        "Only the first word of each cell from here down is played, and the rest is its clue. To "
        "play each, put commas between them. If the list is not English, give it its language.",
    ),
    (
        _alternating,
        "Every second cell from here down has several words, and is played. If these are clues, "
        "move each beside its word, into a column headed Clue. If not, change the list's order.",
    ),
    (
        _another_language,
        "This list is played as English, but its articles are another language's. "
        "Put that language after the list's name, such as (es), (fr) or (de).",
    ),
)


def tell_about_name(
    column: Column, columns: Sequence[Column], header_row: int, remarks: Remarks
) -> None:
    is_only_list = sum(each.role is ColumnRole.WORDS for each in columns) == 1
    if looks_like_its_words(column):
        doubt = (
            "taken for the list's name, but looks like one of its words: "
            "if it is one, put a name above it; if not, end it with a colon"
        )
        remarks.tell(header_row, column.index, column.header, f"This cell is {doubt}.")
        # Without a capital or a plural it is most likely a word, and so one that was not played.
        if column.header.islower() and not is_plural(column.header):
            remarks.skip(header_row, column.index, column.header, doubt)
    elif is_only_list and min(column.cells) > header_row + 1 and not column.title:
        message = (
            "This cell is taken for the list's name, although a blank row follows it. "
            "If it is a title, delete it; if not, delete the blank row."
        )
        remarks.tell(header_row, column.index, column.header, message)
    elif meanings := _meanings_played_as_a_list(column, columns):
        message = (
            f"This list is played as English, and column {column_name(meanings.index)} as another "
            "list. If those are its meanings, head them Clue, and put this list's language after "
            "its name, such as (es), (fr) or (de). If not, put an empty column between them."
        )
        remarks.tell(header_row, column.index, column.header, message)


def _meanings_played_as_a_list(column: Column, columns: Sequence[Column]) -> Column | None:
    """As in Les couleurs | Colours, or Masculine | Feminine | English, which name no language."""
    table = [column]
    for other in columns:
        is_next = other.index == table[-1].index + 1 and other.role is ColumnRole.WORDS
        if is_next and other.cells.keys() == column.cells.keys():
            table.append(other)
    if len(table) == 1 or any(each.language != "en" for each in table):
        return None
    if _has_foreign_article(column.header.lower()):
        return table[1]
    english = (each for each in table[1:] if language_named(each.header))
    # Year 7 French names a language, but Maths | English are two subjects.
    last_word = column.header.rpartition(" ")[2]
    is_about_language = _GRAMMAR.fullmatch(last_word) or language_named(last_word)
    return next(english, None) if is_about_language else None


def tell_about_clues(
    column: Column, columns: Sequence[Column], header_row: int, remarks: Remarks
) -> None:
    """Clues go to the list on their left, which may no longer be the one they were written for."""
    clues = beside(column, columns, ColumnRole.CLUES)
    if clues is None or not clues.cells or is_tied(clues, column):
        return
    between = {each.index for each in columns if column.index < each.index < clues.index}
    is_apart = len(between) < clues.index - column.index - 1
    has_spare_clues = not clues.cells.keys() <= column.cells.keys()
    has_other_lists = sum(each.role is ColumnRole.WORDS for each in columns) > 1
    fits = clues.cells.keys() == column.cells.keys()
    if (is_apart and not fits) or (has_spare_clues and has_other_lists):
        remarks.tell(header_row, clues.index, clues.header, whose_clues(column))


def is_tied(clues: Column, words: Column) -> bool:
    """Whether the clues' header says whose they are, as "Animals clue" and "English" do."""
    if language_named(clues.header):
        return True
    owner = clue_owner(clues.header)
    return bool(owner and get_close_matches(name_key(owner[0]), [name_key(words.name)], cutoff=0.8))


def whose_clues(words: Column) -> str:
    return (
        f"These clues now go to the list in column {column_name(words.index)}, but seem to have "
        "been written for another. Head them with their list's name and the word clue, as in "
        '"Animals clue", or delete them.'
    )
