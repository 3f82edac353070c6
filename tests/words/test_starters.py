import pytest

from sheets_wordle.tables.lists.adding import Block, written
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.tables.lists.starters import starter_rows
from sheets_wordle.words.blocklist import is_blocked
from sheets_wordle.words.dictionary import knows
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.starters import JUNIOR, starter_bank

TOPICS = ["Animals", "Cities", "Foods", "Colors", "Tools", "Sports", "Music", "Brands"]
NAMES = ["Cities", "Brands"]


def lengths(name):
    return [len(word.letters) for word in starter_bank().find(name).words]


def test_the_tab_is_clean_and_invites_a_list():
    assert starter_bank().skipped == starter_bank().notices == ()
    assert starter_rows()[0][:2] == ["Five letters", "Your category"]
    assert not any(row[1] for row in starter_rows()[1:])
    assert starter_bank().categories[0].name == "Five letters"


@pytest.mark.parametrize(
    ("name", "length", "count"),
    [("Five letters", 5, 600), ("Four letters", 4, 200), (JUNIOR, 3, 150)],
)
def test_lists_by_length(name, length, count):
    assert set(lengths(name)) == {length}
    assert len(lengths(name)) >= count


@pytest.mark.parametrize("name", TOPICS)
def test_topics_are_mostly_five_letters(name):
    assert len(lengths(name)) >= 30
    assert lengths(name).count(5) > len(lengths(name)) * 2 / 3


def test_foreign_lists_have_clues_that_keep_the_secret():
    foreign = [each for each in starter_bank().categories if each.language != "en"]
    assert [each.language for each in foreign] == ["es", "fr", "de"]
    for category in foreign:
        for word in category.words:
            assert word.clue
            assert "".join(word.letters) not in word.clue


@pytest.mark.parametrize("category", starter_bank().categories, ids=lambda each: each.name)
def test_words_are_safe_and_real(category):
    alphabet = Alphabet(category.language, strict=True)
    texts = [alphabet.bare(word.text) for word in category.words]
    assert [text for text in texts if is_blocked(text, category.language)] == []
    if category.name not in NAMES:
        assert [text for text in texts if not knows(text, alphabet)] == []


def test_no_english_plurals():
    common = [c for c in starter_bank().categories if c.language == "en" and c.name not in NAMES]
    texts = {word.text for category in common for word in category.words}
    in_s = {text for text in texts if text.endswith("s") and not text.endswith(("ss", "us"))}
    assert in_s == {"atlas", "oasis", "tennis", "yes"}


@pytest.mark.parametrize(
    ("pasted", "clue"),
    [
        ([["1.", "gato"], ["2.", "perro"]], ""),
        ([["1.", "gato", "it purrs"], ["2.", "perro", "it barks"]], "it purrs"),
        ([["English", "Spanish"], ["cat", "gato"], ["dog", "perro"]], "cat"),
        ([["Word", "Type", "Meaning"], ["gato", "noun", "cat"], ["perro", "noun", "dog"]], "cat"),
    ],
)
def test_there_is_room_to_paste_under_your_category(pasted, clue):
    bank = read_words(written(starter_rows(), [Block(1, 1, pasted)]))
    words = bank.find("Your category").words
    assert ([word.text for word in words], words[0].clue) == (["gato", "perro"], clue)
    assert bank.find("Animals").words == starter_bank().find("Animals").words
    assert bank.skipped == ()
