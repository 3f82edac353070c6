"""Which rows of a list are no words: its titles, its spelling rule, and notes to the class.

A rule here is sure enough to leave a row out. The teacher is told, and quotation marks around the
cell overrule it. A row that only `looks_like_a_heading` is played, and is one of the `doubts`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sheets_wordle.tables.lists.columns import Column, ColumnRole, beside
from sheets_wordle.tables.lists.entries import has_marker, is_quoted, word_and_meaning
from sheets_wordle.tables.lists.forms import without_notes
from sheets_wordle.tables.lists.remarks import Remarks
from sheets_wordle.tables.table import Cells, most

_NUMBER = re.compile(r"#?\(?(\d{1,6})(?:\s?[.):]+|\t|\s*[–—-]\s)\s*[^\d\s]")
_BARE_NUMBER = re.compile(r"(?:(\d{1,6})|([A-Z])\.)\s+(?=\w)")
_INDEX_LETTER = re.compile(r"(?i)(\w)\1?")
_AFFIX = re.compile(r"[-–]\w{1,6}|\w{1,6}[-–]")
_LETTER_RANGE = re.compile(r"[A-Z] ?[-–] ?[A-Z]")
_GRAPHEME = re.compile(
    r"[ao]ugh|e?igh|[tsc]ion|[ct]ious|[ct]ial|[ts]ure|dge|tch|ing"
    r"|[cstwp]h|kn|wr|ck|ng|[aeo]e|a[iuy]|e[aiwy]|o[aiouy]|ie|ue"
)
_ABOUT_SPELLING = re.compile(
    r"(?i)\b(?:words|spellings|vocabulary|homophones|(?:suf|pre)fix(?:es)?|graphemes?"
    r"|end(?:s|ing|ings) (?:in|with)|(?:spelt|spelled) \w+|silent (?:letters?|\w)"
    r"|(?:long|short) (?:vowels?|[aeiou])|(?:the|with) \S{1,5} sound|spelling (?:rule|pattern|test)"
    r"|test (?:on|date)|(?:this|next) week['’]s|look,? (?:say|cover)"
    r"|(?:before|after|except|add(?:ing)?|drop the|double the) [b-z])\b"
)
_TOPICS = re.compile(
    r"(?i)challenge|bonus|extension|extra|review|revision|homework|vocabulary|phonics|spelling"
    r"|food|weather|family|fruit|transport|easy|medium|hard|harder|tricky|core"
)
# These have their capital wherever they stand, so it is no sign of a heading.
_PROPER = re.compile(
    r"\w+(?:as|is|us|ss|os|ans|day|uary|ember|ish|ese|ian)|April|May|March|June|July|August|October"
    r"|Easter|French|Dutch|Greeks?|German|Roman|Vikings?|Saxons?|Anglo-Saxons?|Tudors?|Celts"
    r"|Aztecs|Britons|Wales|James|Charles|Thames|Athens|Mars|Alps|Andes|Leeds|Moses|Olympics"
    r"|Netherlands|Brussels|Mrs?|Ms|Dr|St|I|I['’]\w+"
)


class _List(NamedTuple):
    """`cells` are the column's, without any numbers that only their sequence shows to be such."""

    column: Column
    cells: Cells
    numbered: set[int]
    clues: Cells


class _Rule(NamedTuple):
    rows: Callable[[_List], Iterator[int]]
    reason: str
    is_told: bool = True


def without_titles(column: Column, columns: Sequence[Column], remarks: Remarks) -> Cells:
    """The cells that may hold words. The others are skipped, with one notice for each kind."""
    cells = column.cells | _without_bare_numbers(column.cells)
    clues = beside(column, columns, ColumnRole.CLUES)
    listed = _List(column, cells, numbered_rows(column, columns), clues.cells if clues else {})
    for rule in _RULES:
        rows = list(rule.rows(listed))
        for row in rows:
            remarks.skip(row, column.index, cells.pop(row), rule.reason)
        if rows and rule.is_told:
            others = " So are others below it." if len(rows) > 1 else ""
            message = f"This cell {rule.reason}.{others}"
            remarks.tell(rows[0], column.index, column.cells[rows[0]], message)
    return cells


def numbered_rows(column: Column, columns: Sequence[Column]) -> set[int]:
    """The rows that have a number, in the cell or beside it. None, unless over half have."""
    rows: set[int] = set()
    if numbers := beside(column, columns, ColumnRole.NUMBERS):
        rows = {row for row, text in numbers.cells.items() if _has_digit(text)}
    if most(column.cells.values(), _has_digit):
        rows |= {row for row, text in column.cells.items() if _NUMBER.match(text)}
        if column.cells.keys() - rows:
            rows |= _without_bare_numbers(column.cells).keys()
    return rows if 2 * len(rows & column.cells.keys()) > len(column.cells) else set()


def looks_like_a_heading(text: str) -> bool:
    """As "Hard ones" and "Verbs" do, and "New York", "Christmas" and "February" do not."""
    if not text[0].isupper() or text.endswith(("?", "!")):
        return False
    first, *others = without_notes(text).split()
    is_proper = _PROPER.fullmatch(first.title().rstrip(".")) and first not in ("Los", "Las")
    if is_proper or "," in text:
        return False
    if others:
        return others[-1].islower() or others[-1].lower() == "words"
    return _TOPICS.fullmatch(first) is not None or (len(first) > 3 and first[-1] in "sS")


def _unnumbered(listed: _List) -> Iterator[int]:
    if listed.numbered:
        yield from (row for row in listed.cells if row not in listed.numbered)


def _repeated_names(listed: _List) -> Iterator[int]:
    name = listed.column.header
    if len(listed.cells) > 1 and name in listed.cells.values():
        yield from (row for row, text in listed.cells.items() if text == name)


def _index_letters(listed: _List) -> Iterator[int]:
    """Each stands above words that begin with it. "A" and "I" may do that by chance."""
    short = {row for row, text in listed.cells.items() if len(text) < 3}
    found = {}
    for (row, text), (following, word) in pairwise(listed.cells.items()) if short else ():
        is_letter = row in short and _INDEX_LETTER.fullmatch(text) and row not in listed.clues
        if is_letter and following not in short and word[0].lower() == text[0].lower():
            found[row] = text[0].lower()
    if len(found) > 1 and not set(found.values()) <= {"a", "i"}:
        yield from found


def _affixes(listed: _List) -> Iterator[int]:
    """Part of the words below it. Among plain words, the hyphen of "-tion" is no bullet."""
    if not most(listed.cells.values(), lambda text: has_marker(text) or "-" in text):
        for row, text in listed.cells.items():
            if not text.isalpha() and _AFFIX.fullmatch(text) and row not in listed.clues:
                yield row


def _graphemes(listed: _List) -> Iterator[int]:
    """A spelling pattern such as "ough", straight above a word that has it."""
    if listed.column.language == "en" and not most(listed.cells.values(), _GRAPHEME.fullmatch):
        for (row, text), (_, word) in pairwise(listed.cells.items()):
            if text in word and _GRAPHEME.fullmatch(text) and row not in listed.clues:
                yield row


def _letter_ranges(listed: _List) -> Iterator[int]:
    for row, text in listed.cells.items():
        if len(text) < 6 and _LETTER_RANGE.fullmatch(text) and row not in listed.clues:
            yield row


def _credits(listed: _List) -> Iterator[int]:
    """The foot of a worksheet is often copied with its words."""
    return (row for row, text in listed.cells.items() if "©" in text)


def _instructions(listed: _List) -> Iterator[int]:
    """A line about the words, or a whole sentence, in a list of English words."""
    if listed.numbered or not most(listed.cells.values(), lambda text: _length(text) < 3):
        return
    is_english = listed.column.language == "en"
    for row, text in listed.cells.items():
        if " " not in text or row in listed.clues or (text.islower() and not is_english):
            continue
        if is_quoted(text) or has_marker(text) or word_and_meaning(text)[1]:
            continue
        is_sentence = is_english and text[0].isupper() and _length(text) > 3
        is_name = all(word[0].isupper() for word in text.split() if len(word) > 3)
        if (_length(text) > 1 and _ABOUT_SPELLING.search(text)) or (is_sentence and not is_name):
            yield row


def _length(text: str) -> int:
    """How many words the longest item of a cell has, without its notes and its meaning."""
    word = re.sub(r"\([^()]*\)", "", without_notes(word_and_meaning(text)[0]))
    return max(len(item.split()) for item in re.split(r"[,;/\n•]", word))


_QUOTE_IT = "if it is to be played, put it in quotation marks"
_RULES = (
    _Rule(
        _unnumbered,
        "has no number in a numbered list, so it is taken for a title: if it is a word, number it",
    ),
    _Rule(_repeated_names, "repeats the column's name", is_told=False),
    _Rule(_index_letters, f"is taken for the heading of the words with that letter: {_QUOTE_IT}"),
    _Rule(_letter_ranges, f"is taken for the heading of the words with those letters: {_QUOTE_IT}"),
    _Rule(_graphemes, f"is taken for the spelling pattern of the words below it: {_QUOTE_IT}"),
    _Rule(_affixes, "is taken for a heading that gives part of a word: a word needs no hyphen"),
    _Rule(_credits, "is taken for a worksheet's copyright line: if it is a word, delete the ©"),
    _Rule(_instructions, f"is taken for a heading or a sentence about the list: {_QUOTE_IT}"),
)


def _without_bare_numbers(cells: Cells) -> Cells:
    """Only the sequence tells "1 apple" and "A. apple" from "7 Up" and "E. coli"."""
    found = {
        row: match
        for row, text in cells.items()
        if " " in text and (match := _BARE_NUMBER.match(text))
    }
    numbers = [int(match[1] or ord(match[2]) - ord("A") + 1) for match in found.values()]
    # A few words may have been deleted from the list.
    counted = sum(after in (1, before + 1) for before, after in pairwise(numbers))
    if not counted or 2 * counted < len(numbers) - 1:
        return {}
    return {row: cells[row][match.end() :] for row, match in found.items()}


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text[:3]))
