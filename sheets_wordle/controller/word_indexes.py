"""One index for each version of a `Words` tab, shared by all the passes that use it.

Reading a long list takes about a second and many megabytes, and a teacher's file and all her
classes use the same one.
"""

from dataclasses import dataclass
from pathlib import Path
from weakref import WeakValueDictionary

from sheets_wordle.tables.lists import editing
from sheets_wordle.tables.lists.editing import Edition
from sheets_wordle.words.categories import WordBank
from sheets_wordle.words.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class WordIndex:
    edition: Edition
    vocabulary: Vocabulary


class WordIndexes:
    """`block` and `allow` are the configuration's words. Dictionaries keep indexes in `folder`."""

    def __init__(
        self, block: tuple[str, ...] = (), allow: tuple[str, ...] = (), folder: Path | None = None
    ) -> None:
        self._block = block
        self._allow = allow
        self._folder = folder
        self._in_use: WeakValueDictionary[str, WordIndex] = WeakValueDictionary()

    def find(self, version: str) -> WordIndex | None:
        return self._in_use.get(version)

    def make(self, version: str, edition: Edition, bank: WordBank | None = None) -> WordIndex:
        """Give the `bank` if the edition has been read already."""
        bank = bank or editing.bank_of(edition)
        index = WordIndex(edition, Vocabulary(bank, self._block, self._allow, self._folder))
        return self._in_use.setdefault(version, index)
