"""The teacher's lists once they are read, and how a category is found by name."""

import difflib
import re
import unicodedata
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.letters import MAX_LETTERS, Alphabet, Letters
from sheets_wordle.words.notices import Notice, column_name

MAX_CHARACTERS = 60  # in one form of a question
REVERSED = ">"  # in a `Category.direction`

_PUNCTUATION = re.compile("[,¿?¡!…]")


class Question(NamedTuple):
    """One entry of a list: "cansado/a" has the forms cansado and cansada, and either is right."""

    forms: tuple[str, ...]
    clue: str = ""

    @property
    def key(self) -> str:
        """What a child's attempts at it are kept under."""
        return unpunctuated(self.forms[0])

    @property
    def label(self) -> str:
        """As the teacher sees it in her results."""
        return " / ".join(self.forms)


class Word(NamedTuple):
    """A form that Wordle can play. Its letters have their accents folded, and no article."""

    text: str
    letters: Letters
    clue: str = ""


@dataclass(frozen=True, eq=False)
class Category:
    """One list. Practice and tests ask its `questions`, and Wordle deals its `words`.

    The words are those forms of the questions that fit on a board, so there may be none. Two may
    have the same letters, as its and it's have.

    `place` and `clues_from` are for the teacher to read, such as "column B (English)". `column`
    tells her lists apart, and is a row's number where they run across.
    """

    name: str
    language: str
    words: tuple[Word, ...]
    column: int
    clues_from: str = ""
    questions: tuple[Question, ...] = ()
    clue_language: str = "en"
    place: str = ""
    is_starter: bool = False
    sentences: Mapping[str, str] = field(default_factory=dict)  # examples, by `Question.key`
    is_reversed: bool = False  # its clues have become the answers

    @property
    def direction(self) -> str:
        """Each direction has a history of its own: "es" to spell Spanish, and "es>en" reversed."""
        if self.is_reversed:
            return f"{self.clue_language}{REVERSED}{self.language}"
        return self.language

    @property
    def forms(self) -> list[str]:
        """Every form of every question, however long."""
        return list(dict.fromkeys(form for each in self.questions for form in each.forms))

    @cached_property
    def too_long(self) -> int:
        """How many of the forms Wordle leaves out."""
        playable = {word.text for word in self.words}
        return sum(unpunctuated(form) not in playable for form in self.forms)


@dataclass(frozen=True)
class Skipped:
    """A cell that is not played. The reason quotes none of the list, which may be private.

    `column` is that of the list that it belongs to, so a clue counts with its category.
    """

    cell: str
    text: str
    reason: str
    column: int


@dataclass(frozen=True, eq=False)
class WordBank:
    """The categories that have questions, the default first. Rows and columns count from 0.

    `headers` gives the column of every name by its `name_key`, empty columns included.
    `doubtful_columns` were left out whole, because it is unclear what they are.
    """

    categories: tuple[Category, ...]
    skipped: tuple[Skipped, ...]
    blocked: tuple[str, ...]
    allowed: tuple[str, ...]
    header_row: int
    headers: dict[str, int]
    notices: tuple[Notice, ...] = ()
    doubtful_columns: frozenset[int] = frozenset()

    def find(self, name: str, hidden: Container[str] = ()) -> Category:
        """The category of that name, in any case and spacing, with or without its language.

        A refusal mentions none of the names that are `hidden`.
        """
        key = name_key(name)
        column = self.headers.get(key)
        for category in self.categories:
            if category.column == column and not category.is_starter:
                return category
        for category in self.categories:
            if key in (name_key(category.name), name_key(f"{category.name} ({category.language})")):
                return category

        names = {name_key(c.name): c.name for c in self.categories if c.name not in hidden}
        choices = (
            f"The categories are: {', '.join(names.values())}."
            if names
            else "Put a name at the top of a column of the Words tab, and words below it."
        )
        if column is not None:
            raise Problem(
                f'The column "{name}" is empty, or has no words that can be played.',
                f"Add words to column {column_name(column)} of the Words tab. {choices}",
            )
        nearest = difflib.get_close_matches(key, names, n=1, cutoff=0.5)
        suggestion = f'Did you mean "{names[nearest[0]]}"? ' if nearest else ""
        raise Problem(f'There is no category called "{name}".', suggestion + choices)


def words_of(question: Question, alphabet: Alphabet) -> list[Word]:
    """The forms that Wordle can play."""
    words = []
    for form in question.forms:
        text = unpunctuated(form)
        letters = alphabet.letters(alphabet.bare(text))
        if 0 < len(letters) <= MAX_LETTERS:
            words.append(Word(text, letters, question.clue))
    return words


def unpunctuated(form: str) -> str:
    """A form as the text of its `Word`: "Qué tal" for "¿Qué tal?"."""
    if not _PUNCTUATION.search(form):
        return form
    return " ".join(_PUNCTUATION.sub(" ", form).split())


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spaces or the way that they name a language."""
    bare, language = split_language(name)
    key = "".join(unicodedata.normalize("NFKC", bare).casefold().split()).replace("’", "'")
    return key if language in (None, "en") else f"{key}({language})"


def spelling(bare: str) -> str:
    """Equal for two words, without their articles, that differ only in case."""
    return bare.lower().replace("’", "'")
