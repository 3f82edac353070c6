import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.categories import Question
from sheets_wordle.words.questions import asked_by_clue, reversed_list, sharing_a_clue
from sheets_wordle.words.starters import starter_bank


def listed(text, header="Spanish|English"):
    return read_words([row.split("|") for row in f"{header}//{text}".split("//")]).categories[0]


def test_two_or_three_entries_with_one_clue_are_one_question():
    questions = listed("el coche|car//el tren|train//el carro|Car//uno//dos").questions
    assert sharing_a_clue(questions) == [(questions[0], questions[2])]
    assert asked_by_clue(questions) == (
        Question(("el coche", "el carro"), "car"),
        Question(("el tren",), "train"),
        Question(("uno",)),
        Question(("dos",)),
    )


def test_a_clue_that_four_share_is_a_topic():
    questions = listed("gato|pet//perro|pet//pez|pet//loro|pet").questions
    assert asked_by_clue(questions) == questions


def test_reversed_an_english_article_may_be_left_out():
    category = reversed_list(listed("un amigo|a friend//el gato|The cat//mucho|a lot//hormiga|ant"))
    forms = [question.forms for question in category.questions]
    assert forms == [("a friend", "friend"), ("The cat", "cat"), ("a lot",), ("ant",)]


def test_a_reversed_list():
    text = (
        "el coche|car, automobile//rico/a|rich//correr|(to) run//ducharse|to have a shower"
        "//sí, por favor|yes, please//el pelo|hair//el cabello|hair//el gato|🐱//uno"
    )
    category = reversed_list(listed(text))
    assert category.questions == (
        Question(("car", "automobile"), "el coche"),
        Question(("rich",), "rico / rica"),
        Question(("run", "to run"), "correr"),
        Question(("to have a shower",), "ducharse"),
        Question(("yes, please",), "sí, por favor"),
        Question(("hair",), "el pelo / el cabello"),
    )
    assert (category.language, category.words[1].text) == ("en", "automobile")


def test_the_header_of_the_clues_gives_the_reversed_language():
    assert reversed_list(listed("dog|le chien", "Pets|Clue (fr)")).language == "fr"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("cat|🐱//dog|🐶", "pictures"),
        ("delta|Land at a river's mouth//erode|To wear away", "sentences"),
        ("its|___ tail//their|___ coats", "sentences"),
        ("cat//dog", "no clues"),
    ],
)
def test_a_list_that_cannot_be_reversed_is_refused_with_the_reason(text, reason):
    with pytest.raises(Problem, match=reason):
        reversed_list(listed(text, "Things|Clue"))


def test_the_starter_lists_in_other_languages_can_be_reversed():
    assert len(reversed_list(starter_bank().find("French")).questions) == 36
