import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.files import read_list

CASES = json.loads((Path(__file__).parent / "files.json").read_text("utf-8"))


def clues(bank):
    return {word.text: word.clue for each in bank.categories for word in each.words}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_files_of_the_kinds_that_teachers_have(case):
    found = clues(read_list(case["text"], case["category"], Path(case["file"]).suffix))
    assert list(found) == case["words"]
    assert case.get("clues", {}).items() <= found.items()


def test_a_plain_list():
    bank = read_list("el perro\r\n\r\ngato, ratón\nr2d2\nGato\n", "Mascotas (es)")
    assert list(clues(bank)) == ["el perro", "gato", "ratón"]
    assert bank.categories[0].words[0].letters == tuple("perro")
    assert [(skip.cell, skip.reason) for skip in bank.skipped] == [
        ("line 4", "has a digit"),
        ("line 5", "repeats line 3"),
    ]
    assert read_list("", "Empty").categories == ()


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".CSV", '"nube","cloud"\n"sol", "sun, star"'),
        (".csv", "nube;cloud\nsol;sun, star"),
        (".csv", "sep=;\nnube;cloud\nsol;sun, star"),
        (".csv", 'word,clue\nnube,cloud\nsol,"sun, star"'),
        (".csv", 'English,Spanish\ncloud,nube\n"sun, star",sol'),
        (".csv", 'Weather,,\n,,\nTopic,Term,Meaning\nsky,nube,cloud\nsky,sol,"sun, star"'),
        (".csv", 'Otro,Tiempo,Clue\nmar,nube,cloud\npez,sol,"sun, star"'),
        (".csv", 'Cosa,Pista\nnube,cloud\nsol,"sun, star"'),
        (".csv", 'Cosa,Thing\nnube,cloud\nsol,"sun, star"'),
        (".csv", '1,nube,nf,cloud\n2,sol,nm,"sun, star"'),
        (".csv", "nube; cloud\nsol; sun, star"),
        (".txt", "nube\tcloud;sol\tsun, star;"),
        (".tsv", '"nube"\tcloud\nsol\tsun, star'),
        (".txt", "#separator:tab\n#html:false\nnube\tcloud\nsol\tsun, star"),
        (".txt", "Weather words\n1.\tnube\tcloud\n2.\tsol\tsun, star"),
        (".txt", 'nube\tcloud\nsol\t"sun, star"'),
        (".txt", "nube - cloud\nsol - sun, star"),
    ],
)
def test_words_with_clues(suffix, text):
    assert clues(read_list(text, "Tiempo (es)", suffix)) == {"nube": "cloud", "sol": "sun, star"}


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".csv", "word,clue,reed\n"),
        (".txt", "word\n\tclue\nreed\t"),
        (".txt", "Word\nword\nclue\nreed"),
        (".txt", "Pond\nword\nclue\nreed"),
        (".txt", "•\tword\n•\tclue\n•\treed"),
        (".txt", "word\nclue\ta hint\nreed"),
    ],
)
def test_the_first_word_is_not_lost(suffix, text):
    assert list(clues(read_list(text, "Pond", suffix))) == ["word", "clue", "reed"]


@pytest.mark.parametrize("meaning", ["back", "level", "word", "pond"])
def test_a_first_meaning_that_could_be_a_header_is_not_one(meaning):
    found = clues(read_list(f"uno,{meaning}\nmano,hand", "Pond", ".csv"))
    assert found == {"uno": meaning, "mano": "hand"}


def test_a_header_that_could_be_a_word_and_its_meaning_is_reported():
    bank = read_list("consejo,hint\nmano,hand", "Pond", ".csv")
    assert (list(clues(bank)), bank.skipped[0].text) == (["mano"], "consejo hint")


@pytest.mark.parametrize("text", ['cat,"a pet;small"\ndog,"a pet;loud"', "cat,a; b\ndog,c; d"])
def test_semicolons_in_clues_part_no_columns(text):
    assert list(clues(read_list(text, "Pets", ".csv"))) == ["cat", "dog"]


def test_a_csv_file_of_one_column_may_have_a_header_in_lower_case():
    bank = read_list("word\nfrog\nreed", "Pond", ".csv")
    assert (list(clues(bank)), bank.skipped[0].text) == (["frog", "reed"], "word")


def test_definitions_may_come_first():
    bank = read_list("land at a river mouth\tdelta\nwhere a river starts\tsource", "Rivers")
    assert clues(bank) == {"delta": "land at a river mouth", "source": "where a river starts"}


def test_half_of_a_list_in_two_columns_is_not_the_other_half_s_clues():
    bank = read_list("1.\tbecause\t3.\tearly\n2.\tfriend\t4.\tearth", "Week 6")
    assert clues(bank) == dict.fromkeys(["because", "friend", "early", "earth"], "")
    assert clues(read_list("1. because\t3. early\n2. friend\t4. earth", "Week 6")) == clues(bank)
    assert bank.notices == ()


def test_a_column_of_articles_belongs_to_the_nouns():
    bank = read_list("der,Hund,dog\ndie,Katze,cat", "Tiere (de)", ".csv")
    assert (clues(bank), bank.notices) == ({"der Hund": "dog", "die Katze": "cat"}, ())


def test_the_second_line_of_a_definition_is_pointed_out():
    (notice,) = read_list("delta\tland\nwhere silt falls\nsource\ta start", "Rivers").notices
    assert notice.cell == "line 2"


def test_a_header_gives_the_language_when_the_name_does_not():
    assert read_list("French\tEnglish\nle chat\tcat", "Pets").categories[0].language == "fr"


def test_what_is_not_used_is_said():
    assert "Column C is not used" in read_list("a,b,c\nd,e,f", "Pond", ".csv").notices[0].message
    assert ".csv" in read_list("nube,cloud\nsol,sun\nmar,sea", "Pond").notices[0].message


def test_an_open_quotation_mark_does_not_swallow_the_rest():
    with pytest.raises(Problem, match="quotation marks"):
        read_list('"nube,cloud\nsol,sun\n', "Tiempo", ".csv")


@given(st.text("ab1.,;-/() \t\n", max_size=30), st.sampled_from([".txt", ".csv"]))
def test_any_file_gives_at_most_one_list(text, suffix):
    assert [each.name for each in read_list(text, "Pond", suffix).categories] in ([], ["Pond"])


def test_a_language_may_head_a_file_of_one_column():
    assert read_list("Spanish\nsol\nmar", "Pond").categories[0].forms == ["sol", "mar"]
    assert read_list("Spanish\nFrench", "Pond").categories[0].forms == ["Spanish", "French"]
