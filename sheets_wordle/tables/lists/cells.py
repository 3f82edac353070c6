"""Step three: a list's cells become its questions, or are left out with the cause and the fix."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists import doubts
from sheets_wordle.tables.lists.columns import (
    Column,
    ColumnRole,
    beside,
    has_meanings,
    parts_of,
    sentences_beside,
)
from sheets_wordle.tables.lists.entries import (
    Entry,
    entries_in,
    plain_word,
    word_and_meaning,
)
from sheets_wordle.tables.lists.forms import article_of, with_article
from sheets_wordle.tables.lists.headers import language_named
from sheets_wordle.tables.lists.remarks import Remarks
from sheets_wordle.tables.lists.titles import without_titles
from sheets_wordle.tables.table import Cells, is_error, most
from sheets_wordle.words.categories import (
    MAX_CHARACTERS,
    Category,
    Question,
    Word,
    spelling,
    unpunctuated,
)
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.letters import MAX_LETTERS, Alphabet
from sheets_wordle.words.notices import column_name

MAX_WORDS = 200_000

# Sheets turns the words true and false into these, in the language of the spreadsheet.
_BOOLEANS = frozenset({"TRUE", "FALSE", "VERDADERO", "FALSO", "VRAI", "FAUX", "WAHR", "FALSCH"})
_WORD_SUM = re.compile(r"(.+?)\s*(?:→|[-=]?>|(=))\s*([^\W\d][\w'’ -]*)")
_DASHED = re.compile(r"\w+(?:–\w+)+")
_MOST_SYNONYMS = 3
_CARDS = (
    "Every second cell from here down is taken for the clue of the word above it. "
    "If it is not, leave a blank row between the first two; if it is, a Clue column is surer."
)
_BRACKETS = (
    "What is in brackets here is taken for a remark, and only the word before it is played. "
    "If it is another form, write both with a slash between. If it is a clue, use a Clue column."
)


class Home(NamedTuple):
    """The cell that a form came from."""

    row: int
    column: int
    form: str
    clue: str


@dataclass(frozen=True)
class _Lines:
    """A list's cells and their clues, by row. `clue_column` is where the clues stand."""

    column: Column
    texts: Cells
    clues: Cells
    clue_column: int
    articles: Cells


def read_category(
    column: Column, columns: Sequence[Column], remarks: Remarks, room: int = MAX_WORDS
) -> tuple[Category, dict[str, Home]]:
    """The list in `column`, which may be empty or have up to `room` forms, and where each stood."""
    collection = _Collection(Alphabet(column.language), remarks, room)
    for part in parts_of(column, columns):
        lines = _lines_of(replace(part, language=column.language), columns, remarks)
        played = {}
        for row, question in _questions(lines, remarks):
            if collection.add(question, row, part.index):
                played[row] = lines.texts[row]
        doubts.tell_about_cells(doubts.Played(lines.column, played, lines.clues), remarks)
    clues = beside(column, columns, ColumnRole.CLUES)
    examples = sentences_beside(column, columns)
    sentences = {
        home.form: " ".join(examples.cells[home.row].split())
        for home in collection.homes.values()
        if examples and home.column == column.index and home.row in examples.cells
    }
    has_clues = any(question.clue for question in collection.questions)
    category = Category(
        column.name,
        column.language,
        tuple(collection.words),
        column.index,
        clues_from=_source(clues) if has_clues else "",
        questions=tuple(collection.questions),
        clue_language=_language_of_clues(clues),
        sentences=sentences,
        place=f"column {column_name(column.index)}",
    )
    return category, collection.homes


class _Collection:
    """A list's questions and words so far. It refuses repeats, and what is too long."""

    def __init__(self, alphabet: Alphabet, remarks: Remarks, room: int) -> None:
        self.questions: list[Question] = []
        self.words: list[Word] = []
        self.homes: dict[str, Home] = {}
        self._alphabet = alphabet
        self._remarks = remarks
        self._room = room

    def add(self, question: Question, row: int, column: int) -> bool:
        """An entry is kept whole if any of its forms is new."""
        faults = [self._add_form(form, question.clue, row, column) for form in question.forms]
        if all(faults):
            self._remarks.skip(row, column, "/".join(question.forms), faults[0])
            return False
        if len(self.homes) > self._room:
            raise Problem(
                f"The lists have more than {MAX_WORDS:,} words, which is the limit.",
                "Remove some, or move some categories to another spreadsheet.",
            )
        if any(faults):
            forms = tuple(form for form in question.forms if len(form) <= MAX_CHARACTERS)
            question = Question(forms, question.clue)
        self.questions.append(question)
        return True

    def _add_form(self, form: str, clue: str, row: int, column: int) -> str:
        """Returns why it was not added, or nothing."""
        if len(form) > MAX_CHARACTERS:
            return f"over {MAX_CHARACTERS} characters"
        text = unpunctuated(form)
        bare = self._alphabet.bare(text)
        key = spelling(bare)
        earlier = self.homes.get(key)
        # El capital and la capital are two words, but perro only repeats el perro.
        if earlier and bare != text and spelling(earlier.form) != key:
            key = spelling(text)
            earlier = earlier if spelling(earlier.form) == key else self.homes.get(key)
        # Morgen and der Morgen are two words as well, if each has a meaning of its own.
        is_another = earlier and spelling(earlier.form) != spelling(text)
        if earlier and is_another and clue and earlier.clue not in ("", clue):
            key = f"{spelling(text)}, {clue}"
            earlier = self.homes.get(key)
        if earlier:
            return f"repeats {self._remarks.place(earlier.row, earlier.column)}"
        letters = self._alphabet.letters(bare)
        if not letters:
            return "has no letters"
        self.homes[key] = Home(row, column, text, clue)
        if len(letters) <= MAX_LETTERS:
            self.words.append(Word(text, letters, clue))
        return ""


def _source(clues: Column | None) -> str:
    if clues is None or not clues.cells:
        return "the words' own cells"
    header = f" ({clues.header})" if clues.header else ""
    return f"column {column_name(clues.index)}{header}"


def _language_of_clues(clues: Column | None) -> str:
    header = clues.header if clues else ""
    return split_language(header)[1] or language_named(header.partition(" ")[0]) or "en"


# Rules for the whole list, which say what stands in each row


def _lines_of(column: Column, columns: Sequence[Column], remarks: Remarks) -> _Lines:
    clues = beside(column, columns, ColumnRole.CLUES)
    articles = beside(column, columns, ColumnRole.ARTICLES)
    if clues is None and (cards := _as_cards(column)):
        top = min(cards.texts)
        remarks.tell(top, column.index, cards.texts[top], _CARDS)
        return cards
    lines = _Lines(
        column,
        without_titles(column, columns, remarks),
        clues.cells if clues else {},
        clues.index if clues else column.index,
        articles.cells if articles else {},
    )
    for row in lines.clues.keys() - column.cells.keys():
        reason = "a clue with no word beside it"
        remarks.skip(row, lines.clue_column, lines.clues[row], reason, column.index)
    for rule in _LIST_RULES:
        lines = rule(lines)
    return lines


def _as_cards(column: Column) -> _Lines | None:
    """Flashcards that are copied from a web page arrive with each side on a line of its own."""
    rows = list(column.cells)
    if len(rows) < 4 or rows[1] != rows[0] + 1:
        return None
    texts = list(column.cells.values())
    fronts = texts[::2]
    backs = texts[1::2]

    def is_long(text: str) -> bool:
        return len(text.partition(",")[0].split()) > 2 and not word_and_meaning(text)[1]

    def has_article(text: str) -> bool:
        return bool(article_of(text, column.language))

    def is_defined(card: tuple[str, str]) -> bool:
        return len(card[1].split()) > len(card[0].split())

    cards = zip(fronts, backs, strict=False)
    are_defined = most(backs, is_long) and not most(fronts, is_long) and all(map(is_defined, cards))
    are_translated = most(fronts, has_article) and not any(map(has_article, backs))
    if not (are_defined or (are_translated and len(fronts) > 2)):
        return None
    words = dict(zip(rows[::2], fronts, strict=True))
    return _Lines(column, words, dict(zip(words, backs, strict=False)), column.index, {})


def _lower_booleans(lines: _Lines) -> _Lines:
    def lowered(cells: Cells) -> Cells:
        others = (text for text in cells.values() if text not in _BOOLEANS)
        if _BOOLEANS.isdisjoint(cells.values()) or most(others, str.isupper):
            return cells
        return {row: text.lower() if text in _BOOLEANS else text for row, text in cells.items()}

    return replace(lines, texts=lowered(lines.texts), clues=lowered(lines.clues))


def _add_articles(lines: _Lines) -> _Lines:
    rows = lines.articles.keys() & lines.texts.keys()
    joined = {row: with_article(lines.articles[row], lines.texts[row]) for row in rows}
    return replace(lines, texts=lines.texts | joined)


def _solve_word_sums(lines: _Lines) -> _Lines:
    """In "hope → hoping" and "un + kind = unkind", the word to learn is the last."""

    def is_sum(text: str) -> bool:
        match = _WORD_SUM.fullmatch(text)
        if match is None or "+" in match[1]:
            return match is not None
        # A translation may stand after an equals sign or an arrow too, and may look alike.
        is_english_arrow = lines.column.language == "en" and not match[2]
        return is_english_arrow and doubts.are_related(plain_word(match[1]), match[3])

    if not most(lines.texts.values(), is_sum):
        return lines
    sums = {row: _WORD_SUM.fullmatch(text) for row, text in lines.texts.items()}
    results = {row: match[3] for row, match in sums.items() if match}
    return replace(lines, texts=lines.texts | results)


_LIST_RULES = (_lower_booleans, _add_articles, _solve_word_sums)


# Each row


def _questions(lines: _Lines, remarks: Remarks) -> Iterator[tuple[int, Question]]:
    column = lines.column
    alphabet = Alphabet(column.language)
    is_split = has_meanings(replace(column, cells=lines.texts))
    is_glossary = most(lines.texts.values(), lambda text: text.endswith(")"))
    glossed: list[int] = []
    for row, cell in lines.texts.items():
        # Most cells of a long list need no cleaning.
        if row not in lines.clues and (word := plain_word(cell)):
            yield row, Question((word,))
            continue
        # A word processor may turn the hyphen of well-known into a dash.
        is_one_word = _DASHED.fullmatch(cell) and (row in lines.clues or column.language == "en")
        sides = [(cell, "")]
        if is_split and not is_one_word:
            sides = [word_and_meaning(line) for line in cell.splitlines()]
        for text, meaning in sides:
            clue = " ".join(lines.clues.get(row, meaning).split())
            entries = entries_in(text, alphabet, clue)
            if fault := _fault_of_clue(clue, entries, alphabet):
                at = lines.clue_column if row in lines.clues else column.index
                remarks.skip(row, at, clue, fault, column.index)
                clue = ""
            for entry in entries:
                if entry.fault:
                    remarks.skip(row, column.index, entry.text, entry.fault)
                    continue
                if entry.doubt:
                    remarks.tell(row, column.index, cell, entry.doubt)
                if entry.gloss and not clue and not (is_glossary and column.language != "en"):
                    glossed.append(row)
                # In "bat (animal)" the brackets pick a sense, and are too little to spell from.
                gloss = entry.gloss if is_glossary or column.language != "en" else ""
                yield row, Question(entry.forms, clue or gloss)
    for row in glossed[:1]:
        remarks.tell(row, column.index, lines.texts[row], _BRACKETS)


def _fault_of_clue(clue: str, entries: list[Entry], alphabet: Alphabet) -> str:
    if is_error(clue):
        return "a formula error"
    # A translation may well have synonyms: el coche, el carro | car.
    most_words = 1 if alphabet.language == "en" else _MOST_SYNONYMS
    if clue and sum(not entry.fault for entry in entries) > most_words:
        return "one clue for several words: give each word its own row"
    return ""
