import string

import pytest

from sheets_wordle.tables.lists.files import read_list
from sheets_wordle.words.keyboards import keyboard
from sheets_wordle.words.letters import Alphabet

LISTS = {
    "en": "São Paulo, Straße",
    "es": "árbol, pingüino, niño",
    "fr": "cœur, élève, garçon",
    "de": "Größe, Bär",
    "cs": "řeka, kůň",
    "tr": "ırmak, incir",
    "el": "λόγος, γάτα",
    "he": "שלום, מלך",
    "ar": "كتاب, أسد",
    "fa": "گربه, پدر",
    "ru": "ёж, кошка",
    "ro": "şcoală, țară",
    "pt": "coração, avô",
    "sr": "љубав, ђак",
    "hy": "կատու, շուն",
    "hi": "किताब, पानी, घर, आम, कमल",
}


def keys(words, language="en", *, strict=False, alphabetical=False):
    (category,) = read_list(words, f"List ({language})").categories
    return ["".join(row) for row in keyboard(category, Alphabet(language, strict), alphabetical)]


def test_familiar_layouts():
    assert keys("cat") == ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
    assert keys("árbol", "es")[1] == "asdfghjklñ"
    assert keys("été", "fr") == ["azertyuiop", "qsdfghjklm", "wxcvbn"]
    assert keys("Hund", "de") == ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"]


def test_alphabetical_order():
    assert "".join(keys("cat", alphabetical=True)) == string.ascii_lowercase
    assert "mnño" in "".join(keys("gato", "es", alphabetical=True))
    assert "".join(keys("katt", "sv", alphabetical=True)).endswith("zåäö")


@pytest.mark.parametrize("language", LISTS)
@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("alphabetical", [False, True])
def test_every_letter_of_the_list_has_one_key(language, strict, alphabetical):
    (category,) = read_list(LISTS[language], f"List ({language})").categories
    alphabet = Alphabet(language, strict)
    rows = keyboard(category, alphabet, alphabetical)
    flat = [key for row in rows for key in row]
    assert len(rows) <= 4
    assert max(map(len, rows)) <= 13
    assert len(flat) == len(set(flat))
    assert alphabet.refolded(tuple(flat)) == tuple(flat)
    assert {letter for word in category.words for letter in alphabet.letters(word.text)} <= {*flat}


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [("fr", "été", "chat"), ("pl", "żółw", "kot"), ("en", "ёж", "кот")],
)
def test_the_keys_do_not_give_away_a_list_of_one(language, one, other):
    assert keys(one, language, strict=True) == keys(other, language, strict=True)


def test_no_keyboard_where_it_would_spell_the_answer_or_not_fit():
    assert keys("किताब", "hi") == []
    assert keys(", ".join(chr(0x4E00 + n) for n in range(60)), "zh") == []
