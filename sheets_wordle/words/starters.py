"""The lists that come with the program, for a new spreadsheet and for the terminal game."""

import tomllib
from functools import cache
from pathlib import Path

from sheets_wordle.words.categories import Category, Question, WordBank, name_key, words_of
from sheets_wordle.words.languages import split_language
from sheets_wordle.words.letters import Alphabet

JUNIOR = "Three letters"


@cache
def starter_bank() -> WordBank:
    lists = tomllib.loads((Path(__file__).parent / "data" / "starters.toml").read_text("utf-8"))
    clue_tables = lists.pop("clues")
    categories = []
    for column, (header, listed) in enumerate(lists.items()):
        if isinstance(listed, str):
            clues = clue_tables.get(header, {})
            listed = {word: clues.get(word, "") for word in listed.split()}
        categories.append(_category(header, listed, column))
    headers = {name_key(each.name): each.column for each in categories}
    return WordBank(tuple(categories), (), (), (), 0, headers)


def _category(header: str, clues: dict[str, str], column: int) -> Category:
    name, language = split_language(header)
    alphabet = Alphabet(language or "en")
    questions = tuple(Question((text,), clue) for text, clue in clues.items())
    return Category(
        name,
        alphabet.language,
        words=tuple(word for question in questions for word in words_of(question, alphabet)),
        column=column,
        clues_from="built in" if any(clues.values()) else "",
        questions=questions,
        place="built in",
        is_starter=True,
    )
