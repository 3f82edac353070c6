import codecs
import csv
import itertools
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.categories import name_key, spelling
from sheets_wordle.words.letters import MAX_LETTERS, Alphabet
from sheets_wordle.words.vocabulary import Vocabulary

HERE = Path(__file__).parent
CASES = json.loads((HERE / "lists.json").read_text("utf-8"))


def tab(text):
    """Rows are separated by /, cells by |."""
    return read_words([row.split("|") for row in text.split("/")])


def column(*cells, header="Things"):
    return read_words([[header], *([cell] for cell in cells)])


def lists(bank):
    return {each.name: each.forms for each in bank.categories}


def reasons(bank):
    return {skip.cell: skip.reason for skip in bank.skipped}


def test_a_tab_as_a_teacher_leaves_it():
    bank = read_words(list(csv.reader((HERE / "words_tab.csv").read_text("utf-8").splitlines())))
    expected = json.loads((HERE / "words_tab.json").read_text("utf-8"))
    assert lists(bank) == {each["name"]: each["words"] for each in expected["categories"]}
    assert [(skip.cell, skip.text, skip.reason) for skip in bank.skipped] == [
        tuple(skip.values()) for skip in expected["skipped"]
    ]
    assert bank.header_row == 2
    assert bank.find("animals").words[0].clue == "A big striped cat"
    assert bank.find("animales").language == "es"


@pytest.mark.parametrize(
    "cells",
    [
        ["  cat\u00a0", "", "dog.", "\ufeffpig\u200b"],
        ["1. cat", "2) dog", "(3) pig"],
        ["1.cat", "2 - dog", "3\tpig"],
        ["1 cat", "2 dog", "3 pig"],
        ["1 cat", "2 dog", "4 pig"],
        ["A. cat", "B. dog", "C. pig"],
        ["a) cat", "b. dog", "iii. pig"],
        ["• cat", "- dog", "\uf0b7\tpig"],
        ["* cat", "o\tdog", "☐ pig"],
        ["cat, dog; pig,"],
        ["cat, dog, and pig."],
        ["1. cat\r\n2. dog\n\n3. pig"],
        ["1. cat 2. dog 3. pig"],
        ["1. cat, 2. dog, 3. pig"],
        ["cat • dog • pig"],
        ["“cat”", "'dog'", "**pig**"],
        ["🐱 cat", "dog ✅", "pig!"],
        ["cat\x00", "\x1b[32mdog\x1b[0m", "pig®"],
    ],
)
def test_untidy_cells_read_as_a_clean_list(cells):
    bank = column(*cells)
    assert lists(bank) == {"Things": ["cat", "dog", "pig"]}
    assert bank.skipped == ()


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        (12.5, "has no letters"),
        ("---", "has no letters"),
        ("#N/A", "a formula error"),
        ("7 Up", "has a digit"),
        ("vitamin B1", "has a digit"),
        ("3 March", "has a digit"),
        ("Week 4", "heading"),
        ("Verbs:", "heading"),
        ("km/h", "slash"),
        ("perro - dog", "Clue"),
        ("perro\tdog", "Clue"),
        ("cat: a small, furry pet", "Clue"),
        ("Please learn all of these by Friday, thanks", "sentence"),
        ("salt & pepper", "not a letter"),
        ("a" * 61, "over 60 characters"),
        ("OWL", "repeats A2"),
        ("Things", "repeats the column's name"),
    ],
)
def test_a_skipped_cell_is_named_with_its_reason(cell, reason):
    bank = column("owl", cell)
    assert lists(bank) == {"Things": ["owl"]}
    assert list(reasons(bank)) == ["A3"]
    assert reason in reasons(bank)["A3"]


@pytest.mark.parametrize("tail", ["die Hunde", "-ix", "usw.", "Katze und Maus"])
def test_what_follows_a_comma_may_not_be_a_word(tail):
    bank = column(f"Hund, {tail}", header="Tiere (de)")
    assert lists(bank) == {"Tiere": ["Hund"]}
    assert [skip.text for skip in bank.skipped] == [tail]


def test_words_keep_the_teachers_spelling():
    words = column(False, "to run", "St. Louis", "o’clock", "T-shirt", "a" * 20).categories[0].words
    assert [(word.text, "".join(word.letters)) for word in words] == [
        ("false", "false"),
        ("to run", "run"),
        ("St. Louis", "stlouis"),
        ("o’clock", "oclock"),
        ("T-shirt", "tshirt"),
        ("a" * 20, "a" * 20),
    ]


@pytest.mark.parametrize(
    "layout",
    [
        "Pets|Towns/cat|Rome/dog|Oslo",
        "//|Pets||Towns//|cat||Rome//|dog||Oslo",
        "Wordle/Pets|Towns/cat|Rome/dog|Oslo",
        "Autumn//Pets|Towns/cat|Rome/dog|Oslo",
        "|Year 4 word lists/Pets|Towns/cat|Rome/dog|Oslo",
        "Year 4 word lists/Mrs Okafor/Pets|Towns/cat|Rome/dog|Oslo",
        "Our word bank/Autumn//Pets|Towns/cat|Rome/dog|Oslo",
        "Word lists:/Pets:|Towns:/cat|Rome/dog|Oslo",
        "Year 4 word lists||Autumn//Pets|Towns/cat|Rome/dog|Oslo",
        "#|Pets|Towns/1|cat|Rome/2|dog|Oslo",
        "|Pets||Towns/1.|cat|1.|Rome/2.|dog|2.|Oslo",
    ],
)
def test_layouts_of_several_lists(layout):
    bank = tab(layout)
    assert lists(bank) == {"Pets": ["cat", "dog"], "Towns": ["Rome", "Oslo"]}
    assert bank.skipped == ()


@pytest.mark.parametrize(
    ("layout", "name"),
    [
        ("Pets//cat/dog", "Pets"),
        ("pets/cat/dog", "pets"),
        ("Week 3/cat/dog", "Week 3"),
        ("Words for this week//cat/dog", "Words for this week"),
        ("Pets/1.|cat/2.|dog", "Pets"),
        ("Pets/•|cat/•|dog", "Pets"),
        ("Pets/a)|cat/b)|dog", "Pets"),
        ("Our class/Pets (en)/cat/dog", "Pets"),
        ("Year 4 spellings//No.|Pets/1|cat/2|dog", "Pets"),
        ("|Pets/1|cat/2|dog", "Pets"),
        ("2026-03-12/cat/dog", "2026-03-12"),
        ("1/cat/dog", "1"),
        ("1. Pets/1. cat/2. dog", "1. Pets"),
    ],
)
def test_layouts_of_one_list(layout, name):
    bank = tab(layout)
    assert lists(bank) == {name: ["cat", "dog"]}
    assert bank.skipped == ()


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("Week 3/February/because/friend", {"Week 3": ["February", "because", "friend"]}),
        ("Five letter words/Paris/crane/slate", {"Five letter words": ["Paris", "crane", "slate"]}),
        ("All words/New York/Paris", {"All words": ["New York", "Paris"]}),
        ("Week 1|Week 2/cat|dog", {"Week 1": ["cat"], "Week 2": ["dog"]}),
        ("Week 1|2/cat|dog/pig|owl", {"Week 1": ["cat", "pig"], "2": ["dog", "owl"]}),
        ("1|2/cat|dog/pig|owl", {"1": ["cat", "pig"], "2": ["dog", "owl"]}),
        ("Pets|Clue/Cat|Purrs/dog|barks", {"Pets": ["Cat", "dog"]}),
        ("Pets/cat|gato/dog|perro", {"Pets": ["cat", "dog"]}),
        ("Our lists/pets|food/cat|fig", {"pets": ["cat"], "food": ["fig"]}),
        ("Pets (es)/gato|cat/perro|dog", {"Pets": ["gato", "perro"]}),
        ("Pets/cat|TRUE/dog|FALSE/pig|FALSE/owl|TRUE", {"Pets": ["cat", "dog", "pig", "owl"]}),
        ("Pets/Cat|A pet that purrs/Dog|A pet that barks", {"Pets": ["Cat", "Dog"]}),
        (
            "Pets|Towns||Mine/cat|Rome||answer|A reply",
            {"Pets": ["cat"], "Towns": ["Rome"], "Mine": ["answer"]},
        ),
        ("Pets/Cat/Dog/Pig|Done", {"Pets": ["Cat", "Dog", "Pig"]}),
        ("Year 4 words|Year 5 words//Cat|Dog", {"Year 4 words": ["Cat"], "Year 5 words": ["Dog"]}),
        ("Pets|Towns/cat|Rome/Week 2|Week 2/dog", {"Pets": ["cat", "dog"], "Towns": ["Rome"]}),
    ],
)
def test_a_name_is_not_taken_for_a_title(layout, expected):
    assert lists(tab(layout)) == expected


@pytest.mark.parametrize(
    ("layout", "cell", "reason"),
    [
        ("Pets||Towns/cat|rome|Oslo/dog|oslo|Rome", "B2", "type one in B1"),
        ("Pets/cat|gato/dog|perro", "B2", "type one in B1"),
        ("Pets//cat|rome/dog|oslo/pig|bern", "A3", "looks like one of its words"),
        ("erosion|wearing away/delta|river mouth/source|river start", "A3", "has no name"),
        ("Erosion|The wearing away of land/Delta|Land at a river mouth", "A1", "has no name"),
        ("Pets|frog, pond, newt/cat", "B1", "a list where a name should be"),
        ("crane/slate/apple/tiger", "A1", "looks like one of its words"),
        ("Pets|crane/cat|slate/dog|apple/pig|tiger", "B1", "looks like one of its words"),
        ("1. cat/2. dog", "A1", "has no name"),
        ("1|cat/2|dog", "B1", "has no name"),
        ("Pets|pets /cat|dog", "B1", "same name as column A"),
        ("Pets|#REF!/cat|dog", "B2", "formula error"),
        ("Pets|Done/cat|TRUE/dog|FALSE/pig|FALSE", "B2", "checkbox"),
        ("Pets;Towns/cat;Rome/dog;", "A2", "Split text"),
        ("Pets\tTowns/cat\tRome/dog\tOslo/pig", "A4", "Split text"),
        ("Pets,Towns/cat,Rome/dog,", "A2", "Split text"),
        ("Clue|Pets/purrs|cat", "A2", "right of their words"),
        ("Pets|Clue/cat|purrs/|barks", "B3", "no word beside it"),
        ("Pets|Clue/cat, dog|purrs", "B2", "several words"),
        ("Pets|Clue/cat|#REF!", "B2", "formula error"),
    ],
)
def test_an_ambiguous_layout_is_named(layout, cell, reason):
    found = reasons(tab(layout))
    assert reason in found[cell]
    private = ("pets", "cat", "dog", "rome", "crane")
    assert not {*" ".join(found.values()).lower().split()} & {*private}


@pytest.mark.parametrize(
    "header", ["Clue", "CLUES", "Pets clue", "Pet clue", "pets - clues", "Translation", "Clue (en)"]
)
def test_clue_columns(header):
    bank = tab(f"Pets (es)|{header}/el gato|a cat, of course/perro")
    (pets,) = bank.categories
    assert [word.clue for word in pets.words] == ["a cat, of course", ""]


def test_a_category_may_be_about_clues():
    assert list(lists(tab("Pets|Context clues/cat|infer"))) == ["Pets", "Context clues"]


def test_blocked_and_allowed_columns_are_not_categories():
    bank = tab("Blocked words|Pets|Allowed words/• poop, 6 7|cat|blue tit/poop")
    assert list(lists(bank)) == ["Pets"]
    assert (bank.blocked, bank.allowed, bank.skipped) == (("poop", "6 7"), ("blue tit",), ())


def test_the_script_overrules_a_topic_and_supplies_a_language():
    bank = tab("Gods (Greek)|Words|Ζώα/Zeus|שלום|γάτα")
    assert [(each.name, each.language) for each in bank.categories] == [
        ("Gods (Greek)", "en"),
        ("Words", "he"),
        ("Ζώα", "el"),
    ]


def test_one_name_in_two_languages():
    bank = tab("Pets (es)|Pets (French)/gato|chat")
    assert list(lists(bank)) == ["Pets (es)", "Pets (French)"]
    assert bank.find("pets(fr)").column == 1
    with pytest.raises(Problem, match=r"Pets \(es\), Pets \(French\)"):
        bank.find("Pets")


def test_finding_a_category():
    bank = tab("All words|Mine|Animales (es)|Clue/cat||gato|cat")
    assert bank.find(" ALLWORDS").column == 0
    assert bank.find("animales") is bank.find("Animales (Spanish)")
    assert bank.headers[name_key("mine")] == 1
    with pytest.raises(Problem, match=r'Did you mean "Animales".*All words, Animales'):
        bank.find("animals")
    with pytest.raises(Problem, match=r"is empty.*column B"):
        bank.find("Mine")
    with pytest.raises(Problem, match="Put a name"):
        read_words([]).find("Pets")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_lists_of_the_kinds_that_teachers_paste(case):
    bank = read_words(case["rows"])
    played = [form for each in bank.categories for form in each.forms]
    assert [text for text in played if text not in case.get("doubtful", ())] == case["words"]
    assert bank.notices or not case.get("notice")
    assert not (bank.notices and case.get("quiet"))
    for first in bank.categories[:1]:
        assert first.name == case.get("name", first.name)
        assert first.language == case.get("language", first.language)
        assert case.get("clues", {}).items() <= {w.text: w.clue for w in first.words}.items()


@pytest.mark.parametrize(
    ("language", "cell", "words"),
    [
        ("en", "about prep., adv. A1", "about"),
        ("en", "account n. B1, v. B2", "account"),
        ("en", "3. glacier (noun)", "glacier"),
        ("en", "erode [v]", "erode"),
        ("en", "light (n, adj)", "light"),
        ("en", "some det./pron.", "some"),
        ("en", "run (v), jump (v.)", "run|jump"),
        ("en", "brave B1", "brave"),
        ("en", "give up phr. v.", "give up"),
        ("en", "modern art.", "modern art"),
        ("en", "proper noun", "proper noun"),
        ("en", "Henry V", "Henry V"),
        ("en", "l, m, n", "l|m|n"),
        ("en", "(to) run", "to run"),
        ("en", "accident(ally)", "accident|accidentally"),
        ("en", "forward(s)", "forward|forwards"),
        ("en", "possess(ion)", "possess|possession"),
        ("en", "actual (ly)", "actual|actually"),
        ("en", "equip (–ped, –ment)", "equip|equipped|equipment"),
        ("en", "criticise (critic + ise)", "criticise"),
        ("en", "colo(u)r", "color|colour"),
        ("en", "(un)happy", "happy|unhappy"),
        ("en", "baby(ies)", "baby|babies"),
        ("en", "busy/business", "busy|business"),
        ("en", "woman / women", "woman|women"),
        ("en", "out/in", "out|in"),
        ("en", "go/went/gone v.", "go|went|gone"),
        ("en", "bonito/a", "bonito|bonita"),
        ("es", "bonito(a)", "bonito|bonita"),
        ("es", "alto -a", "alto|alta"),
        ("es", "alto/-a adj.", "alto|alta"),
        ("es", "rojo/a/os/as", "rojo|roja|rojos|rojas"),
        ("es", "trabajador/ora", "trabajador|trabajadora"),
        ("es", "inglés/a", "inglés|inglesa"),
        ("es", "alemán, -ana", "alemán|alemana"),
        ("es", "el profesor/la profesora", "el profesor|la profesora"),
        ("es", "el/la estudiante", "el estudiante|la estudiante"),
        ("es", "el niño/a", "el niño|la niña"),
        ("es", "mano (f.)", "mano"),
        ("es", "(el) agua nf", "el agua"),
        ("fr", "heureux(se)", "heureux|heureuse"),
        ("fr", "sportif/ive", "sportif|sportive"),
        ("fr", "acteur, -trice", "acteur|actrice"),
        ("fr", "bon (ne)", "bon|bonne"),
        ("fr", "ami(e)(s)", "ami|amie|amis"),
        ("fr", "(se) lever", "se lever"),
        ("fr", "un(e) élève", "un élève|une élève"),
        ("fr", "beau/belle", "beau|belle"),
        ("fr", "il/elle", "il|elle"),
        ("fr", "élève (m/f)", "élève"),
        ("fr", "livre n.m.", "livre"),
        ("fr", "ciseaux (m pl)", "ciseaux"),
        ("de", "Lehrer/in", "Lehrer|Lehrerin"),
        ("de", "Hund {m}", "Hund"),
        ("de", "der Baum (-e)", "der Baum"),
        ("en", "through /θruː/", "through"),
        ("en", "knife (n) [naɪf]", "knife"),
        ("en", "to / too / two", "to|too|two"),
        ("en", "an indefinite article (phrase)", "an indefinite article"),
        ("en", "jump V.", "jump"),
        ("en", "look after sb", "look after"),
        ("es", "correr (v. intr.)", "correr"),
        ("es", "libro s. m.", "libro"),
        ("es", "guapo, a", "guapo|guapa"),
        ("es", "como, a, o", "como|a|o"),
        ("fr", "fleur, f", "fleur"),
        ("es", "tener (ie)", "tener"),
        ("es", "poder (o>ue)", "poder"),
        ("ru", "дом (м.)", "дом"),
        ("it", "piccolo/a", "piccolo|piccola"),
        ("it", "il/la cantante", "il cantante|la cantante"),
        ("es", "el/la profesor(a)", "el profesor|la profesora"),
        ("es", "la/el pintor/a", "el pintor|la pintora"),
        ("es", "un/a amigo/a", "un amigo|una amiga"),
        ("es", "los niños/as", "los niños|las niñas"),
        ("es", "el (la) artista", "el artista|la artista"),
        ("es", "soy alto/a y delgado/a", "soy alto y delgado|soy alta y delgada"),
        ("es", "¿Estás cansado/a?", "¿Estás cansado?|¿Estás cansada?"),
        ("es", "Hola, ¿qué tal?", "Hola, ¿qué tal?"),
        ("es", "Hola, me llamo Ana", "Hola, me llamo Ana"),
        ("es", "mano, la (f)", "la mano"),
        ("fr", "le/la professeur(e)", "le professeur|la professeure"),
        ("fr", "un(e) ami(e)", "un ami|une amie"),
        ("fr", "l'ami(e)", "l'ami|l'amie"),
        ("fr", "il/elle est", "il est|elle est"),
        ("fr", "je suis allé(e) au parc", "je suis allé au parc|je suis allée au parc"),
        ("fr", "eau, l'", "l'eau"),
        ("fr", "table (la)", "la table"),
        ("fr", "ne ... pas", "ne … pas"),
        ("fr", "le, la, les", "le|la|les"),
        ("de", "der/die Lehrer/in", "der Lehrer|die Lehrerin"),
        ("de", "der Lehrer, -in", "der Lehrer|die Lehrerin"),
        ("de", "der Lehrer, - / die Lehrerin, -nen", "der Lehrer|die Lehrerin"),
        ("de", "Hund, der, -e", "der Hund"),
        ("de", "die Frau, en", "die Frau"),
        ("de", "das Auto -s", "das Auto"),
        ("de", "die Birne(n)", "die Birne"),
        ("de", "die Birne/-n", "die Birne"),
        ("de", 'der Baum, "-e', "der Baum"),
        ("de", "das Buch, -¨er", "das Buch"),
        ("de", "das Haus, ä, -er", "das Haus"),
        ("de", "der Apfel (Pl. Äpfel)", "der Apfel"),
        ("de", "die Milch (nur Sg.)", "die Milch"),
        ("de", "ich, du, er", "ich|du|er"),
        ("en", "lead2 n.", "lead"),
        ("en", "row (2)", "row"),
        ("en", "wind²", "wind"),
        ("en", "“yes, please”", "yes, please"),
    ],
)
def test_notes_are_dropped_and_forms_spelled_out(language, cell, words):
    bank = column(cell, header=f"Things ({language})")
    assert (lists(bank), bank.skipped) == ({"Things": words.split("|")}, ())


@pytest.mark.parametrize("cell", ["perro(dog)", "a/b", "www.a.example/perro"])
def test_other_brackets_and_slashes_are_not_guessed_at(cell):
    bank = column("gato", cell, header="Things (es)")
    assert (lists(bank), list(reasons(bank))) == ({"Things": ["gato"]}, ["A3"])


@pytest.mark.parametrize(
    ("layout", "name", "language", "source"),
    [
        ("English|Spanish/cat|gato/dog|perro", "Spanish", "es", "column A (English)"),
        ("Español|Inglés/gato|cat/perro|dog", "Español", "es", "column B (Inglés)"),
        ("Spanish word|English meaning/gato|cat/perro|dog", "Spanish word", "es", "column B"),
        (
            "Unit 3//No.|Spanish|Gender|English/1|gato|m|cat/2|perro|m|dog",
            "Spanish",
            "es",
            "column D",
        ),
        ("Pets (es)|English/gato|cat/perro|dog", "Pets", "es", "column B"),
        ("Pets (es)/English|Spanish/cat|gato/dog|perro", "Pets", "es", "column A"),
        ("Word|Class|Meaning/gato|n.|cat/perro|n.|dog", "Word", "en", "column C"),
        ("Word|Example|Definition/gato|un gato|cat/perro|un perro|dog", "Word", "en", "column C"),
        ("Spanish|Plural|English/gato|gatos|cat/perro|perros|dog", "Spanish", "es", "column C"),
        (
            "Spanish|Example|English/gato|un gato|cat/perro|un perro|dog",
            "Spanish",
            "es",
            "column C",
        ),
        ("Topic|English|Spanish/Pets|cat|gato/Farm|dog|perro", "Spanish", "es", "column B"),
        ("Spanish|English|Learnt/gato|cat|yes/perro|dog|yes", "Spanish", "es", "column B"),
        ("Unit 3||May/Word|Type|Meaning/gato|n.|cat/perro|n.|dog", "Word", "en", "column C"),
        ("Word|Picture|Meaning/gato||cat/perro||dog", "Word", "en", "column C"),
        ("Clue|Answer/cat|gato/dog|perro", "Answer", "en", "column A"),
        ("Definition|Term/cat|gato/dog|perro", "Term", "en", "column A"),
        ("Pets/gato = cat/perro: dog", "Pets", "en", "the words' own cells"),
        ("Pets/1. gato (m) – cat/2. perro- dog", "Pets", "en", "the words' own cells"),
        ("Pets/gato - cat\nperro — dog", "Pets", "en", "the words' own cells"),
    ],
)
def test_a_table_that_is_one_list(layout, name, language, source):
    bank = tab(layout)
    (only,) = bank.categories
    assert [(word.text, word.clue) for word in only.words] == [("gato", "cat"), ("perro", "dog")]
    assert (only.name, only.language, bank.skipped) == (name, language, ())
    assert only.clues_from.startswith(source)


@pytest.mark.parametrize(
    "layout",
    [
        "English|Maths|Science/poem|sum|atom",
        "Spanish|French/gato|chat",
        "Pets|Idioms/cat|once in a blue moon/dog|a piece of cake",
        "Pets|Grammar/cat|noun/dog|verb",
        "Europe|North America/Paris|New York/Rome|San Diego",
        "Pets|Nature/cat|tree/dog|leaf",
        "Pets|Plural/cat|mice/dog|geese",
        "English||French/poem||chat",
    ],
)
def test_other_named_columns_stay_categories(layout):
    assert list(lists(tab(layout))) == [name for name in layout.split("/")[0].split("|") if name]


@pytest.mark.parametrize(
    ("layout", "owner"),
    [
        ("Word|Synonym|Definition/happy|glad|full of joy/big|large|of great size", "Word"),
        ("Words|Pets|Clue/about|cat|purrs/above|dog|barks/acorn", "Pets"),
        ("Spellings|Pets|Meaning/about|cat|purrs/above|dog|barks", "Pets"),
        ("Word|Pets|Clue/about|cat|purrs/above|dog|barks", "Pets"),
        ("Short|Definition|Term/about|purrs|cat/above|barks|dog/acorn", "Term"),
    ],
)
def test_clues_go_to_the_list_whose_rows_they_fill(layout, owner):
    assert [each.name for each in tab(layout).categories if each.words[0].clue] == [owner]


@pytest.mark.parametrize(
    "table",
    [
        "Key word|My definition/gato|a cat/perro|a dog",
        "Word|Meaning|Synonym/gato|a cat|minino/perro|a dog|can",
        "Definition|Term/a cat|gato/a dog|perro",
        "Topic|Spanish|English/Home|gato|a cat/Farm|perro|a dog",
        "Unit 3/Spanish|English/gato|a cat/perro|a dog/pez",
    ],
)
def test_a_table_pasted_under_a_name_among_other_lists(table):
    rows = [["Short", "Mine", "", "", "Towns"], *(["", *x.split("|")] for x in table.split("/"))]
    rows[1][0] = "about"
    bank = read_words(rows)
    assert [(w.text, w.clue) for w in bank.find("Mine").words[:2]] == [
        ("gato", "a cat"),
        ("perro", "a dog"),
    ]
    assert lists(bank).keys() <= {"Short", "Mine", "Synonym"}


def test_parts_of_speech_under_their_own_header_need_no_notice():
    assert tab("Word|Part of speech|Meaning/erode|verb|To wear away").notices == ()


@pytest.mark.parametrize(
    ("layout", "cell", "advice"),
    [
        ("Week 4/station/nation/Harder ones/celebration", "A4", "heading"),
        ("Year 4 word lists/Pets/cat/dog", "A2", "heading"),
        ("French|English/Les animaux/le chien|dog/le chat|cat", "A2", "heading"),
        ("Pets (es)/el perro, dog/el gato, cat/el pez, fish", "A2", "two parts"),
        ("Casa (es)/mesa-table/silla-chair/cama-bed", "A2", "two parts"),
        ('Week 4/station/nation/"French fries"/New York', None, ""),
        ("Week 4/co-operate/re-enter/co-own", None, ""),
        ("Size (es)/alto, -a/bajo, -a/mano, f.", None, ""),
        ("Glossary/Erosion: wearing away/Delta: a river mouth/Source: a start", None, ""),
    ],
)
def test_cells_that_may_be_no_words_are_played_with_a_notice(layout, cell, advice):
    bank = tab(layout)
    assert bank.skipped == ()
    assert [(each.cell, advice in each.message) for each in bank.notices] == [(cell, True)] * bool(
        cell
    )


def test_one_english_column_serves_the_languages_beside_it():
    bank = tab("French|English|German|Spanish/chat|cat|Katze|gato")
    assert [(each.language, each.words[0].clue) for each in bank.categories] == [
        ("fr", "cat"),
        ("de", "cat"),
        ("es", "cat"),
    ]


def test_a_clue_goes_to_every_form_and_to_the_list_that_it_names():
    bank = read_words([["Size (es)", "Towns", "Size clue"], ["alto/a", "Rome", "tall"]])
    assert [word.clue for each in bank.categories for word in each.words] == ["tall", "tall", ""]


def test_an_unnumbered_row_beside_a_column_of_numbers_is_a_title():
    bank = tab("Week 3/1.|because/2.|friend/Challenge/|Hard ones/3.|rhythm")
    assert lists(bank) == {"Week 3": ["because", "friend", "rhythm"]}
    assert {(skip.cell, skip.column) for skip in bank.skipped} == {("A4", 1), ("B5", 1)}
    assert [notice.cell for notice in bank.notices] == ["B5"]


@pytest.mark.parametrize(
    ("layout", "advice"),
    [
        ("Year 4 spellings//Farm/cat/dog", "blank row"),
        ("always/because/friend", "one of its words"),
        ("group/guard/guide", "one of its words"),
        ("Monday/Tuesday/Friday", "one of its words"),
        ("el gato/el perro/la vaca", "one of its words"),
        ("mesa - table/silla - chair/cama - bed", "one of its words"),
    ],
)
def test_a_doubtful_name_is_played_with_a_notice(layout, advice):
    bank, name = tab(layout), layout.split("/")[0]
    (notice,) = bank.notices
    assert (list(lists(bank)), notice.cell, notice.quote) == ([name], "A1", name)
    assert advice in notice.message
    assert name not in notice.message


def test_a_column_in_doubt_is_left_out_and_the_others_are_played():
    bank = tab("Pets||Towns|Pets/cat|fig|Rome|owl")
    assert (list(lists(bank)), bank.doubtful_columns) == (["Pets", "Towns"], {1, 3})
    assert [notice.cell for notice in bank.notices] == ["B2", "D1"]


def test_words_that_differ_in_an_accent_or_apostrophe_stay_but_are_dealt_once():
    bank = column("its", "it's", "IT’S", "ou", "où")
    assert (lists(bank), reasons(bank)) == (
        {"Things": ["its", "it's", "ou", "où"]},
        {"A4": "repeats A3"},
    )
    for strict, dealt in ((False, ["its", "ou"]), (True, ["its", "ou", "où"])):
        pool = Vocabulary(bank).pool("Things", Alphabet("en", strict), None)
        assert [word.text for word in pool] == dealt


@pytest.mark.parametrize(
    "header",
    ["Banned", "BAD WORDS:", "Swear words", "Blacklist", "Do not use", "Palabras prohibidas",
     "Gros mots", "Schimpfwörter", "Rude words (es)"],
)  # fmt: skip
def test_other_names_for_the_block_list(header):
    bank = tab(f"Pets|{header}/cat|loser")
    assert (list(lists(bank)), bank.blocked) == (["Pets"], ("loser",))


def test_a_list_that_holds_a_blocked_word_gets_a_notice_that_does_not_repeat_it():
    rude = codecs.decode("fuvg", "rot13")
    (notice,) = tab(f"Pets|Nope/cat|{rude}").notices
    assert (notice.cell, notice.quote) == ("B2", "Nope")
    assert "Blocked words" in notice.message
    assert tab(f"Nope|Allowed words/{rude}|{rude}").notices == ()
    (notice,) = tab("Pets|Banned/cat|dog/dog").notices
    assert "you have blocked" in notice.message


@pytest.mark.parametrize("rude", ["fuvg", "ovt fuvg", "pyhfgreshpx"])
def test_a_blocked_word_is_found_at_the_end_of_a_long_list(rude):
    words = ["q" + "".join(each) for each in itertools.product("bdghjlmpvwxyz", repeat=4)][:3000]
    assert column(*words, "coal tit").notices == ()
    (notice,) = column(*words, codecs.decode(rude, "rot13")).notices
    assert (notice.cell, "would be blocked" in notice.message) == ("A3002", True)


def test_the_limit_on_categories():
    def bank(count):
        return read_words([[f"List {n}" for n in range(count)], ["cat"] * count])

    assert len(bank(200).categories) == 200
    for count in (201, 5000):
        with pytest.raises(Problem, match="200 categories"):
            bank(count)


def test_the_limit_on_words(monkeypatch):
    monkeypatch.setattr("sheets_wordle.tables.lists.reading.MAX_WORDS", 4)
    rows = [["Pets", "Sizes (es)"], ["cat", "alto/a"], ["dog"]]
    assert sum(len(each.words) for each in read_words(rows).categories) == 4
    with pytest.raises(Problem, match="words, which is the limit"):
        read_words([*rows, ["hen"]])


CELLS = st.one_of(
    st.text(max_size=8),
    st.text("ab1 .,;:-()\n•'é", max_size=8),
    st.sampled_from(["", "Clue", "Pets (es)", "Week 3", "Blocked words", "la", True, 1, None]),
)


@given(st.lists(st.lists(CELLS, max_size=4), max_size=8))
def test_any_tab_gives_only_playable_words(rows):
    bank = read_words(rows)
    for category in bank.categories:
        alphabet = Alphabet(category.language)
        assert bank.find(category.name) is category
        assert len({spelling(w.text) for w in category.words}) == len(category.words)
        for word in category.words:
            assert alphabet.is_letters(word.text)
            assert word.letters == alphabet.letters(alphabet.bare(word.text))
            assert 1 <= len(word.letters) <= MAX_LETTERS
