"""Answers that a languages teacher would take, though her list does not spell them out."""

import pytest

from sheets_wordle.words.answers import judge
from tests.game.speller import Speller

LISTS = {"Week 3 (es)": ("el perro", "la casa", "poco"), "Clue": ("dog", "the house", "little")}


def test_an_english_article_does_not_count_in_a_reversed_test():
    room = Speller("Ada", lists=LISTS, reverse=True, written=True)
    room.guess("Ada", "the dog", "a house", "a little")
    room.reveal()
    assert room.run("Ada").tested.score == (2, 3)


def test_an_english_article_does_not_count_in_reversed_practice():
    room = Speller("Ada", lists={"Week 3 (es)": ("el perro",), "Clue": ("dog",)}, reverse=True)
    room.guess("Ada", "The dog")
    assert not room.run("Ada").playing


@pytest.mark.parametrize(
    ("typed", "forms", "language", "is_right"),
    [
        ("Schüler*in", ("Schüler", "Schülerin"), "de", True),
        ("Schüler_in", ("Schüler", "Schülerin"), "de", True),
        ("Schuler*in", ("Schüler", "Schülerin"), "de", False),
        ("étudiant·e", ("étudiant", "étudiante"), "fr", True),
        ("étudiant·s", ("étudiant", "étudiante"), "fr", False),
        ("amig@", ("amigo", "amiga"), "es", True),
        ("amig@s", ("amigos", "amigas"), "es", True),
        ("perr@", ("perro", "can"), "es", False),
    ],
)
def test_an_entry_may_be_written_as_the_list_has_it(typed, forms, language, is_right):
    assert judge(typed, forms, language).is_right == is_right
