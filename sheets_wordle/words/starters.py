"""The lists that a new spreadsheet, and the terminal game, start with."""

import tomllib
from functools import cache
from pathlib import Path

from sheets_wordle.words.categories import Category, Word, WordBank, name_key
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.letters import Alphabet

JUNIOR = "Three letters"


def starter_lists() -> dict[str, dict[str, str]]:
    """Each list's words with their clues, by the list's name."""
    lists = tomllib.loads((Path(__file__).parent / "data" / "starters.toml").read_text("utf-8"))
    clues = lists.pop("clues", {})
    for name, listed in lists.items():
        if isinstance(listed, str):
            lists[name] = {word: clues.get(name, {}).get(word, "") for word in listed.split()}
    return lists


@cache
def starter_bank() -> WordBank:
    categories = []
    for column, (header, clues) in enumerate(starter_lists().items()):
        name, language = split_language(header)
        alphabet = Alphabet(language or "en")
        words = tuple(
            Word(text, alphabet.letters(alphabet.bare(text)), clue) for text, clue in clues.items()
        )
        if words:
            categories.append(Category(name, alphabet.language, words, column))
    headers = {name_key(each.name): each.column for each in categories}
    return WordBank(tuple(categories), (), (), (), 0, headers)
