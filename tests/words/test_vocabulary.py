import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.starters import JUNIOR
from sheets_wordle.words.vocabulary import Vocabulary

BANK = read_words(
    [["Farm animals", "Garden things"], ["pig", "weed"], ["cows", "guinea pig"], ["hen", "spade"]]
)


def dealt(vocabulary, name):
    return [word.text for word in vocabulary.pool(name, Alphabet(), None)]


def test_the_teachers_block_beats_her_lists():
    vocabulary = Vocabulary(BANK, block=["Pig", "cow", "wee"])
    assert dealt(vocabulary, "Farm animals") == ["hen"]
    assert dealt(vocabulary, "Garden things") == ["weed", "guinea pig", "spade"]
    assert vocabulary.lengths(vocabulary.category("Farm animals")) == [3]
    texts = ["pig", "cows", "you pig", "weed", "guinea pig", "hen"]
    assert [text for text in texts if vocabulary.is_blocked(text, "en")] == texts[:3]


def test_the_teachers_block_beats_a_starter_list():
    assert "pig" in dealt(Vocabulary(BANK), JUNIOR)
    assert "pig" not in dealt(Vocabulary(BANK, block=["pig"]), JUNIOR)


def test_a_word_that_she_allows_as_well_is_played():
    vocabulary = Vocabulary(BANK, block=["cow"], allow=["cows"])
    assert "cows" in dealt(vocabulary, "Farm animals")
    assert (vocabulary.is_blocked("cow", "en"), vocabulary.is_blocked("cows", "en")) == (
        True,
        False,
    )


def test_a_list_that_is_all_blocked_cannot_be_chosen():
    vocabulary = Vocabulary(BANK, block=["pig", "cows", "hen"])
    with pytest.raises(Problem, match="Every word"):
        vocabulary.category("Farm animals")
    assert vocabulary.category("").name == "Garden things"


def test_only_the_english_dictionary_is_trusted_to_be_whole():
    assert [Vocabulary(BANK).has_gaps(each) for each in ("en", "es", "it")] == [False, True, True]


def test_a_blocked_form_leaves_its_question():
    bank = read_words([["Size (es)"], ["gordo/a"], ["bajo"]])
    questions = Vocabulary(bank, block=["gorda", "bajo"]).spelling_list("Size").questions
    assert [question.forms for question in questions] == [("gordo",)]


def test_a_list_of_long_phrases_is_for_spelling_only():
    rows = [["Hobbies (es)", "Pets"], ["me gusta jugar al baloncesto", "cat"]]
    vocabulary = Vocabulary(read_words(rows))
    assert (vocabulary.spelling_list("").name, vocabulary.category("").name) == ("Hobbies", "Pets")
    with pytest.raises(Problem, match="spell mode"):
        vocabulary.category("Hobbies")
