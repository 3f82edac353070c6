import random
import string
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from sheets_wordle.tables.lists.files import read_list
from sheets_wordle.words import dictionary
from sheets_wordle.words.dictionary import has_dictionary, knows, load, mostly_known
from sheets_wordle.words.letters import Alphabet

ENGLISH = Alphabet()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "CRANE colour litre tyres mould realise gray jumped mice cafe o'clock"),
        ("es", "niños árbol arbol comimos rojas"),
        ("fr", "était etait coeur cœur chevaux aujourd’hui"),
        ("de", "Hunde HUNDE größer ging Bäume"),
        ("de", "Café Cafés"),
        ("it", "perché perche perche' citta mangerò mangero"),
        ("fa", "کتاب كتاب ایران ايران"),
        ("ru", "жёлтого желтого котенка капу́ста"),
        ("ro", "școală şcoală ţară"),
        ("el", "ΛΟΓΟΣ γάτες"),
    ],
)
def test_words_are_known(language, words):
    assert [word for word in words.split() if not knows(word, Alphabet(language))] == []


@pytest.mark.parametrize("text", ["aeiou", "asdfg", "abcde", "aaaaa", "", "~cafe", "r2d2"])
def test_other_things_are_not(text):
    assert not knows(text, ENGLISH)


def test_accents_count_as_the_alphabet_says():
    assert knows("árbol", Alphabet("es", strict=True))
    assert not knows("arbol", Alphabet("es", strict=True))
    assert not knows("nñño", Alphabet("es"))
    assert not knows("Madchen", Alphabet("de"))


def test_nearly_all_of_wordles_answers_are_known(outside_data):
    answers = (outside_data / "answers.txt").read_text().split()
    assert sum(knows(word, ENGLISH) for word in answers) / len(answers) >= 0.995


def test_random_letters_are_refused():
    dice = random.Random(1)
    texts = ("".join(dice.choices(string.ascii_lowercase, k=5)) for _ in range(20_000))
    assert sum(knows(text, ENGLISH) for text in texts) <= 40


@pytest.mark.parametrize(
    ("name", "expected"), [("Mots (fr)", True), ("Mots", False), ("Mots (zu)", False)]
)
def test_a_list_is_mostly_known_in_its_own_language(name, expected):
    (category,) = read_list("l'oiseau, le poisson, grenouille, table", name).categories
    assert mostly_known(category) is expected


def test_a_language_with_no_dictionary():
    assert has_dictionary("hr")
    assert not has_dictionary("zu")
    assert not knows("inja", Alphabet("zu"))


def test_a_kept_index_is_used_and_one_cut_short_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(dictionary, "_entries", lambda language: ["crane", "slate"])

    def load_afresh():
        monkeypatch.setattr(dictionary, "_LOADED", {})
        load("en", tmp_path)

    load_afresh()
    (kept,) = tmp_path.iterdir()
    whole = kept.read_bytes()
    kept.write_bytes(whole.replace(b"\ncrane\n", b"\n"))
    load_afresh()
    assert (knows("slate", Alphabet()), knows("crane", Alphabet())) == (True, False)
    kept.write_bytes(whole[:-1])
    load_afresh()
    assert (kept.read_bytes(), knows("crane", Alphabet())) == (whole, True)


def test_an_index_of_another_edition_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(dictionary, "_LOADED", {})
    released = tmp_path / "dictionary-fa-0.1.0-2.0.0-0.9.1.cache"
    released.write_bytes(b"\n\0" * 2**15)
    load("fa", tmp_path)
    assert knows("کتاب", Alphabet("fa"))
    (kept,) = tmp_path.iterdir()
    assert kept != released


def test_threads_load_a_language_once(tmp_path, monkeypatch):
    readings = []

    def entries(language):
        readings.append(language)
        time.sleep(0.05)  # long enough for every thread to ask
        return ["crane"]

    def guess(text):
        load("en", tmp_path)
        return knows(text, ENGLISH)

    monkeypatch.setattr(dictionary, "_LOADED", {})
    monkeypatch.setattr(dictionary, "_entries", entries)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(guess, ["crane", "slate"] * 4)) == [True, False] * 4
    assert readings == ["en"]
    assert len(list(tmp_path.iterdir())) == 1
