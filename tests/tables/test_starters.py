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
    bank = read_words(starter_rows())
    assert bank.skipped == bank.notices == ()
    assert starter_rows()[0] == ["Starter lists", "Your category"]
    assert not any(cell for row in starter_rows()[1:] for cell in row[1:])
    assert [each.words for each in bank.categories] == [
        each.words for each in starter_bank().categories
    ]
    assert bank.categories[0].name == "Five letters"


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


def pasted(text, top=1, left=1, name=None):
    blocks = [Block(top, left, [row.split("|") for row in text.split("/")])]
    return read_words(written(starter_rows(), blocks + [Block(0, 1, [[name]])] * bool(name)))


def hers(bank):
    return {each.name: each.forms for each in bank.categories if not each.is_starter}


@pytest.mark.parametrize(("top", "left"), [(0, 0), (0, 1), (1, 0), (1, 1)])
@pytest.mark.parametrize("is_across", [False, True])
def test_a_half_terms_lists_are_read_whole_and_the_first_is_the_default(top, left, is_across):
    weeks = {f"Week {n}": [f"{letter}at", f"{letter}it"] for n, letter in enumerate("bfhmps", 1)}
    lines = [[name, *words] for name, words in weeks.items()]
    rows = lines if is_across else zip(*lines, strict=True)
    bank = pasted("/".join(map("|".join, rows)), top, left)
    assert (hers(bank), bank.notices, bank.skipped) == (weeks, (), ())
    assert bank.categories[0].name == "Week 1"
    assert bank.find("German (de)").is_starter


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("delta/source", None, "Your category"),
        ("Week 3/delta/source", None, "Week 3"),
        ("Rivers/delta/source", None, "Rivers"),
        ("River|Definition/delta|Land at a mouth/source|Where it starts", None, "River"),
        ("River|Definition/delta|Land at a mouth/source|Where it starts", "Unit 2", "Unit 2"),
        ("Word|Meaning/delta|a mouth/source|a start", "Animals", "Animals"),
    ],
)
def test_the_name_of_a_pasted_list(text, name, expected):
    bank = pasted(text, name=name)
    assert (hers(bank), bank.notices) == ({expected: ["delta", "source"]}, ())
    assert bank.find(expected) is bank.categories[0]


def test_a_starter_list_is_withdrawn_by_deleting_its_name():
    bank = read_words([["Starter lists"], ["Foods"], [""], ["Animls"], ["french"]])
    assert [each.name for each in bank.categories] == ["Foods", "French"]
    assert [each.cell for each in bank.skipped] == ["A4"]


def test_a_tab_that_holds_the_starter_words_keeps_its_default():
    bank = read_words([["Five letters", "Week 3"], ["about", "because"]])
    assert [each.name for each in bank.categories] == ["Five letters", "Week 3"]


@pytest.mark.parametrize("name", ["Animals", "Foods", JUNIOR])
def test_every_word_has_a_short_clue_of_its_own_that_keeps_the_secret(name):
    clues = {word.text: word.clue for word in starter_bank().find(name).words}
    assert len(set(clues.values()) - {""}) == len(clues)
    assert [word for word, clue in clues.items() if word in clue.lower() or len(clue) > 60] == []
