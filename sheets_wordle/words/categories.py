"""The teacher's lists once they are read, and how a category is found by name."""

import difflib
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.letters import Letters
from sheets_wordle.words.notices import Notice, column_name


class Word(NamedTuple):
    """A word as the teacher spelled it, and its letters with accents folded and no article."""

    text: str
    letters: Letters
    clue: str = ""


@dataclass(frozen=True, eq=False)
class Category:
    """Two of its words may have the same letters, as its and it's have.

    `clues_from` is for the teacher to read, such as "column B (English)".
    """

    name: str
    language: str
    words: tuple[Word, ...]
    column: int
    clues_from: str = ""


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
    """The categories that have words, the default first. Rows and columns count from 0.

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

    def find(self, name: str) -> Category:
        """The category of that name, in any case and spacing, with or without its language."""
        key = name_key(name)
        column = self.headers.get(key)
        for category in self.categories:
            if category.column == column or name_key(category.name) == key:
                return category

        names = {name_key(category.name): category.name for category in self.categories}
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


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spaces or the way that they name a language."""
    bare, language = split_language(name)
    key = "".join(unicodedata.normalize("NFKC", bare).casefold().split()).replace("’", "'")
    return key if language in (None, "en") else f"{key}({language})"


def spelling(bare: str) -> str:
    """Equal for two words, without their articles, that differ only in case."""
    return bare.lower().replace("’", "'")
