"""The misspellings, and how a teacher would mark them, are model-written."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets_wordle.game.spelling.alignment import MOST_EXTRA, Mark, align, is_right
from sheets_wordle.words.letters import Alphabet

ENGLISH = Alphabet()
SHORT = st.text("abet", max_size=7)


def marks(attempt, word, language="en"):
    return "".join(tile.mark for tile in align(attempt, word, Alphabet(language)))


@pytest.mark.parametrize(
    ("attempt", "word", "expected"),
    [
        ("freind", "friend", "GGYYGG"),
        ("hapy", "happy", "GGG_G"),
        ("untill", "until", "GGGGGB"),
        ("becos", "because", "GGGB_G_"),
        ("becuase", "because", "GGGYYGG"),
        ("wen", "when", "G_GG"),
        ("sed", "said", "GB_G"),
        ("thay", "they", "GGBG"),
        ("realy", "really", "GGGG_G"),
        ("peeple", "people", "GGBGGG"),
        ("skool", "school", "GB_GGG"),
        ("neccessary", "necessary", "GGGBGGGGGG"),
        ("nesesary", "necessary", "GGBGG_GGG"),
        ("tommorow", "tomorrow", "GGGBGG_GG"),
        ("litel", "little", "GGG_YY"),
        ("nite", "night", "GG__GB"),
        ("hoo", "who", "_GGB"),
        ("laf", "laugh", "GG_B_"),
        ("its", "it's", "GG_G"),
        ("did'nt", "didn't", "GGGYYG"),
        ("alot", "a lot", "G_GGG"),
        ("x ray", "x-ray", "GBGGG"),
        ("c4t", "cat", "GBG"),
        ("", "cat", "___"),
    ],
)
def test_a_misspelling_is_marked_as_a_teacher_would(attempt, word, expected):
    assert marks(attempt, word) == expected
    assert not is_right(attempt, word, ENGLISH)


@pytest.mark.parametrize(
    ("language", "attempt", "word", "expected"),
    [
        ("fr", "ou", "où", "GY"),
        ("fr", "élêve", "élève", "GGYGG"),
        ("fr", "le table", "la table", "GBGGGGGG"),
        ("es", "nino", "niño", "GGYG"),
        ("pl", "laka", "łąka", "YYGG"),
        ("he", "שלומ", "שלום", "GGGY"),
        ("hi", "कताब", "किताब", "YGG"),
        ("ko", "사", "소", "B"),
    ],
)
def test_accents_and_articles_count(language, attempt, word, expected):
    assert marks(attempt, word, language) == expected
    assert not is_right(attempt, word, Alphabet(language))


@pytest.mark.parametrize(
    ("language", "attempt", "word"),
    [
        ("en", "FEBRUARY", "February"),
        ("en", "It’s. ", "it's"),
        ("en", "ice\u00a0 cream", "ice cream"),
        ("fr", "e\u0301te\u0301", "été"),
        ("fr", "coeur", "cœur"),
        ("tr", "IRMAK", "ırmak"),
        ("ro", "ţară", "țară"),
        ("ru", "капуста", "капу́ста"),
        ("ar", "عنب", "عِنَب"),
        ("fa", "ميروم", "می\u200cروم"),
    ],
)
def test_what_is_no_mistake(language, attempt, word):
    assert set(marks(attempt, word, language)) == {"G"}
    assert is_right(attempt, word, Alphabet(language))


def test_tiles_show_only_what_was_typed():
    tiles = align("Cafe’", "cafés'", ENGLISH)
    assert [tile.text for tile in tiles] == ["C", "a", "f", "e", "", "’"]


def test_a_long_attempt_is_cut_off_and_is_not_right():
    attempt = "cat" * 16_000
    assert marks(attempt, "cat") == "GGG" + "B" * MOST_EXTRA
    assert not is_right(attempt, "cat", ENGLISH)


@cache
def fewest_edits(one, other):
    if not (one and other):
        return len(one + other)
    ways = [fewest_edits(one[1:], other), fewest_edits(one, other[1:])]
    if len(one) > 1 and one[:2] == other[:2][::-1]:
        ways.append(fewest_edits(one[2:], other[2:]))
    return min(1 + min(ways), (one[0] != other[0]) + fewest_edits(one[1:], other[1:]))


@given(SHORT, SHORT)
def test_the_marks_are_the_fewest_edits(attempt, word):
    shown = marks(attempt, word).replace("YY", "B")
    assert len(shown) - shown.count("G") == fewest_edits(attempt, word)
    assert "".join(tile.text for tile in align(attempt, word, ENGLISH)) == attempt


@given(st.sampled_from(["en", "tr", "el", "he"]), st.text(max_size=8), st.text(max_size=8))
def test_any_text_is_marked_and_is_right_just_when_every_tile_is(language, attempt, word):
    alphabet = Alphabet(language)
    tiles = align(attempt, word, alphabet)
    assert is_right(attempt, word, alphabet) == all(tile.mark is Mark.RIGHT for tile in tiles)
    assert is_right(word, word, alphabet)
