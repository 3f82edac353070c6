"""Vocabulary tables that are pasted next to each other keep their own clues."""

import pytest

from sheets_wordle.tables.lists.reading import read_words

CELLS = {
    "s": ["el perro", "el gato"],
    "S": ["dog", "cat"],
    "f": ["la table", "le lit"],
    "F": ["table", "bed"],
}


@pytest.mark.parametrize(
    ("headers", "columns", "french_clue"),
    [
        ("Spanish|English|French|English", "sSfF", "table"),
        ("English|Spanish|English|French", "SsFf", "table"),
        ("Spanish|English|English|French", "sSFf", "table"),
        ("Spanish|English|French|Clue", "sSfF", "table"),
        ("Spanish|English|Maison (fr)|Clue", "sSfF", "table"),
        ("Spanish|English|Maison (fr)", "sSf", ""),
        ("Spanish|English|French", "sSf", "dog"),
    ],
)
def test_english_is_the_meaning_of_its_own_table(headers, columns, french_clue):
    bank = read_words([headers.split("|"), *zip(*map(CELLS.get, columns), strict=True)])
    clues = {each.language: each.questions[0].clue for each in bank.categories}
    assert (clues, bank.notices) == ({"es": "dog", "fr": french_clue}, ())
