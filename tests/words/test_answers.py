import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.answers import judge, stand_ins
from sheets_wordle.words.questions import asked_by_clue

CASES = json.loads((Path(__file__).parent / "answers.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_answers_to_a_clue(case):
    (category,) = read_words(case["rows"]).categories
    (question,) = asked_by_clue(category.questions)
    assert judge(case["typed"], question.forms, category.language).is_right == case["right"]


@pytest.mark.parametrize(
    ("language", "form", "right", "wrong"),
    [
        ("fr", "l'école", "l'e'cole|L’E’COLE|l'école.", "le'cole|l'ecole|l'e`cole|e'cole"),
        ("fr", "ça va, et toi ?", "c,a va, et toi|ça va,et toi?", "ca va et toi"),
        ("fr", "avec, ça", "avec, c,a|avec c,a", "aveç ça"),
        ("fr", "presqu'île", "presqu'i^le", "presqui^le"),
        ("fr", "le café", "le cafe'|le cafe’.|le cafe´", "le cafe|la cafe'"),
        ("fr", "sœur", "soeur", "sour"),
        ("es", "el pingüino", 'el pingu"ino|el pingu”ino', "el pinguino|el pingueino"),
        ("es", "¡Mañana!", "man~ana|Mañana", "manana"),
        ("it", "c'è", "c'e'|c'e`", "ce'|c'e"),
        ("it", "perché", "perche'", "perche|perche`"),
        ("it", "un po'", "un po'", "un po|un pò"),
        ("de", "Feuerlöscher", 'Feuerloescher|feuerlo"scher', "Feuerloscher|Feürlöscher"),
        ("de", "die Größe", "die Groesze|DIE GROESZE", "die Groesse|Größe"),
        ("de", "Szene", "szene", "ßene"),
        ("en", "café", "cafe'", "cafe"),
        ("en", "cafe", "cafe|Cafe!", "cafe'|café"),
        ("en", "borrow", "to borrow|To borrow.", "toborrow|too borrow"),
        ("en", "to look after", "look after", "look"),
        ("en", "to and fro", "to and fro", "and fro"),
        ("en", "today", "today", "to day"),
        ("en", "girls'", "girls’", "girls|girl's"),
        ("en", "well-known", "well—known|well−known", "well known|wellknown"),
        ("en", "to", "to|To.", "|?|too"),
    ],
)
def test_only_spelling_is_marked(language, form, right, wrong):
    typed = f"{right}|{wrong}".split("|")
    assert [text for text in typed if judge(text, [form], language).is_right] == right.split("|")


def test_a_miss_is_compared_with_the_nearest_form():
    verdict = judge("esta's cansda", ["¿Estás cansado?", "¿Estás cansada?"], "es")
    assert verdict == ("¿Estás cansada?", "estás cansda", "Estás cansada", 1)


def test_the_wrong_stand_in_is_the_wrong_accent_and_no_extra_sign():
    assert judge("e`cole", ["école"], "fr").attempt == "ècole"


def test_a_near_miss():
    typed = ["shirt", "shrt", "shurd", "skate"]
    assert [judge(text, ["shirt"], "en").is_near for text in typed] == [True, True, True, False]


@pytest.mark.parametrize("language", ["es", "fr", "de", "it", "pt", "cy", "pl", "ro", "tr"])
def test_the_stand_ins_that_the_board_names_are_accepted(language):
    for example in stand_ins(language).replace("\n", "   ").split("   "):
        typed, letter = example.split(" = ")
        assert judge(f"x{typed}", [f"x{letter}"], language).is_right
    assert stand_ins("en") == ""


@given(st.text("eéèêcçl'", min_size=1, max_size=8))
def test_any_word_can_be_typed_on_an_english_keyboard(letters):
    signs = str.maketrans("\u0301\u0300\u0302\u0327", "'`^,")
    typed = unicodedata.normalize("NFD", f"x{letters}").translate(signs)
    assert judge(typed, [f"x{letters}"], "fr").is_right
