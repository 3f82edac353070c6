"""The tries and the messages here are model-written."""

import pytest

from sheets_wordle.game.spelling.likeness import is_nothing_like

TRIES = {
    "because": "becuase becoz bcos bekos",
    "said": "sed siad sayd sd",
    "one": "wun won on",
    "rough": "ruf ruff",
    "night": "nite knight nit",
    "who": "hoo how",
    "eye": "I",
    "was": "woz wos",
    "of": "ov off",
    "with": "wiv wif",
    "station": "stayshun stashn",
    "necessary": "nesesery nessassary",
    "people": "pepl peepul",
    "beautiful": "butfl bootiful",
    "éléphant": "elefan",
    "cat": "kat ct ca",
    "кошка": "кошко",
}
MESSAGES = ("you smell", "idiot", "loser", "stupid", "go away", "ada is thick", "xyz", "hahaha")


@pytest.mark.parametrize("word", TRIES)
def test_a_poor_try_is_a_try_and_a_message_is_not(word):
    assert [each for each in TRIES[word].split() if is_nothing_like(each, [word])] == []
    assert [each for each in MESSAGES if not is_nothing_like(each, [word])] == []


def test_the_word_does_not_carry_a_message_through():
    assert is_nothing_like("because you smell bad", ["because"])


def test_a_try_at_any_form_will_do():
    assert not is_nothing_like("coche", ["el auto", "el coche"])
