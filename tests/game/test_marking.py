"""Matching a paper's answers to its questions."""

from random import Random

import pytest

from sheets_wordle.cli.misspelling import misspelt
from sheets_wordle.game.spelling import marking
from sheets_wordle.game.spelling.paper import Answer, prompts_of
from sheets_wordle.game.spelling.sitting import PaperKind, Ruling, Script
from sheets_wordle.words.categories import Question
from tests.game.speller import WEEK_3, WEEK_4


def script(words, language="en"):
    questions = tuple(Question(tuple(word.split("/"))) for word in words)
    return Script("Week 3", language, language, questions)


def answers(texts):
    """A dash is an empty row."""
    rows = enumerate(texts)
    return {row: Answer(text.strip("?"), row) for row, text in rows if text != "-"}


def ticks(words, written, by_row=False):
    lines = marking.mark(answers(written.split()), script(words.split()), by_row)
    return "".join("✓" if line.is_right else "." for line in lines)


FIVE = "because friend happy until people"


@pytest.mark.parametrize(
    ("words", "written", "expected"),
    [
        (FIVE, "because freind happy - People.", "✓.✓.✓"),
        (FIVE, "because happy until people", "✓.✓✓✓"),  # a word left out, with no gap
        (FIVE, "because friend happy people", "✓✓✓.✓"),
        (FIVE, "- because friend happy until people", "✓✓✓✓✓"),  # begun a row too low
        (FIVE, "because freind friend happy until people", "✓✓✓✓✓"),  # the later try counts
        (FIVE, "because friend freind happy until people", "✓.✓✓✓"),
        (FIVE, "because friend happy until people peepul", "✓✓✓✓."),
        (FIVE, "because oops friend happy until people", "✓✓✓✓✓"),
        (FIVE, "because friend happy until people hello", "✓✓✓✓✓"),
        (FIVE, "because because because because because", "✓...."),
        (FIVE, "? friend ? until ?", ".✓.✓."),
        ("cat their there dog", "cat there their dog", "✓..✓"),
        ("cat write right", "cat right write", "✓.."),
        ("cat ewe you dog pig", "cat you ewe", "✓...."),
        ("their cat there", "there cat their", ".✓."),
        ("light night right sight might", "light right sight might", "✓.✓✓✓"),
        ("forward/forwards cat", "forwards cat", "✓✓"),
    ],
)
def test_a_dictation_is_marked_as_a_teacher_would(words, written, expected):
    assert ticks(words, written) == expected


def test_a_written_test_is_marked_by_row():
    assert ticks(FIVE, "because happy until people - people", by_row=True) == "✓...."


def test_of_two_rows_with_one_word_the_one_typed_later_counts():
    written = answers(["because", "freind", "frend", "happy"]) | {1: Answer("friend", 9, 1)}
    assert marking.mark(written, script(FIVE.split()), False)[1] == (1, True)


def test_the_key_corrects_accepts_narrows_and_leaves_out():
    key = script(["freind", "colour", "rico/rica", "happy"])
    written = answers(["friend", "color", "rica", "hapy"])
    assert marking.score(marking.mark(written, key, False), key) == (1, 4)
    rulings = Ruling(("friend",)), Ruling(also=("color",)), Ruling(("rico",)), Ruling(counts=False)
    changed = key
    for place, ruling in enumerate(rulings):
        changed = changed.with_ruling(place, ruling)
    assert marking.score(marking.mark(written, changed, False), changed) == (2, 3)
    assert [changed.corrected(place).key for place in (0, 2)] == ["friend", "rico"]
    for place in range(4):
        changed = changed.with_ruling(place, Ruling())
    assert changed == key


@pytest.mark.parametrize(
    ("written", "reach"),
    [("because friend", 2), ("because happy", 3), ("because - ?", 3), ("because happy ?", 4)],
)
def test_how_far_a_child_got(written, reach):
    hers = answers(written.split())
    assert marking.reach(hers, marking.mark(hers, script(FIVE.split()), False)) == reach


def test_a_question_is_read_out_if_half_of_the_writers_reached_it():
    assert [marking.reached_by_half(each) for each in ([5, 3], [5, 3, 3], [2, 4, 4, 1])] == [
        5,
        3,
        4,
    ]


def test_every_answer_is_blanked_in_every_clue_unless_nothing_would_be_left():
    clues = {"cat": "A dog chases a cat.", "dog": "It barks.", "hotel": "hotel", "puppy": "a dog"}
    questions = tuple(Question((word,), clue) for word, clue in clues.items())
    prompts = prompts_of(Script("Pets", "en", "en", questions), PaperKind.WRITTEN)
    assert prompts == ("A _____ chases a _____.", "It barks.", "hotel", "a dog")


@pytest.mark.parametrize(("slip", "fewest_right"), [("none", 100), ("skip", 99), ("twice", 97)])
def test_generated_papers_get_the_mark_that_they_deserve(slip, fewest_right):
    rng = Random(slip)
    errors = []
    for _ in range(100):
        words = rng.sample(WEEK_3 + WEEK_4, 10)
        texts = [misspelt(word, rng) if rng.random() < 0.3 else word for word in words]
        place = rng.randrange(9)
        if slip == "skip":
            texts[place] = ""
        deserved = sum(text == word for text, word in zip(texts, words, strict=True))
        if slip == "twice":
            texts.insert(place, misspelt(words[place], rng))
        lines = marking.mark(answers(filter(None, texts)), script(words), False)
        errors.append(sum(line.is_right for line in lines) - deserved)
    assert errors.count(0) >= fewest_right and max(errors) == 0
