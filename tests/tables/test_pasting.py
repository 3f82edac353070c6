"""More inputs of each kind that has been misread. They are model-written and model-labelled."""

import pytest

from sheets_wordle.tables.lists.editing import Edition, bank_of, edited
from sheets_wordle.tables.lists.reading import read_words


def rows_of(text):
    """Rows are separated by //, and cells by |."""
    return [row.split("|") for row in text.split("//")]


def played(bank):
    return "; ".join(f"{each.name}: {', '.join(each.forms)}" for each in bank.categories)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Week 1|knee, knot//Week 2|wrap, wren", "Week 1: knee, knot; Week 2: wrap, wren"),
        (
            "Autumn spellings//Week|Word 1|Word 2//Week 1|knee|knot//Week 2|wrap|wren",
            "Week 1: knee, knot; Week 2: wrap, wren",
        ),
        (
            "Pets|cat|dog|fish//Colours|red|blue|pink",
            "Pets: cat, dog, fish; Colours: red, blue, pink",
        ),
        ("Look|Say|Cover|Write//island|||island//castle", "Look: island, castle"),
        (
            "Spelling|1st try|2nd try//island|______|______//castle|______",
            "Spelling: island, castle",
        ),
        ("Tiere (de)//der|Hund//die|Katze//das|Pferd", "Tiere: der Hund, die Katze, das Pferd"),
        ("Artikel|Deutsch|English//der|Hund|dog//die|Kuh|cow", "Deutsch: der Hund, die Kuh"),
        (
            "Week 9//1.|caught|3.|haunt//2.|taught|4.|launch",
            "Week 9: caught, taught, haunt, launch",
        ),
        (
            "Week 9//1. caught|2. haunt//3. taught|4. launch",
            "Week 9: caught, taught, haunt, launch",
        ),
        ("Sums//hope + ing = hoping//un + kind = unkind", "Sums: hoping, unkind"),
        ("Past//1. cry -> cried//2. hop -> hopped//3. go -> went", "Past: cried, hopped, went"),
        ("Spring 1|knee|knot//Spring 2|wrap|wren", "Spring 1: knee, knot; Spring 2: wrap, wren"),
        ("Monday|a|an|the//Friday|in|on|at", "Monday: a, an, the; Friday: in, on, at"),
        ("Name: ___|Date: ___//Look|Cover|Write//island//answer", "Look: island, answer"),
        ("Week 9//1 hot|3 pot//2 lot|4 cot", "Week 9: hot, lot, pot, cot"),
        ("Word|English//gato|cat//perro|dog", "Word: gato, perro"),
        ("Pets (es)//el perro (dog)//el gato (cat)", "Pets: el perro, el gato"),
        ("Spanish|English//el capital|money//la capital|city", "Spanish: el capital, la capital"),
        (
            "Spanish|English//el coche, el carro|car//el tren|train",
            "Spanish: el coche, el carro, el tren",
        ),
        ("Spanish|English//sí, por favor|yes, please//no|no", "Spanish: sí, por favor, no"),
        ("Opposites//VERDADERO//early//late", "Opposites: verdadero, early, late"),
        ("Week 1://TRUE//EARLY//LATE", "Week 1: TRUE, EARLY, LATE"),
    ],
)
def test_it_is_read_right_and_needs_no_notice(text, expected):
    bank = read_words(rows_of(text))
    assert (played(bank), bank.notices, bank.skipped) == (expected, (), ())


@pytest.mark.parametrize(
    ("text", "expected", "cell"),
    [
        ("Week 6//The suffix -ly//sadly//badly//gladly", "sadly, badly, gladly", "A2"),
        ("Week 6//words with a silent k//knee//knot//knit", "knee, knot, knit", "A2"),
        ("Week 6//Double the last letter//hopping//running", "hopping, running", "A2"),
        ("Week 6//-tion//station//nation//-sion//vision", "station, nation, vision", "A2"),
        ("Week 6//Station//Nation//Challenge Words//Fiction", "Station, Nation, Fiction", "A4"),
        ("Week 6//knee//knot//Please learn these for Friday", "knee, knot", "A4"),
        ("Year 5//Aa//ancient//average//Bb//bruise", "ancient, average, bruise", "A2"),
        ("Pets (es)//el gato//cat//el pez//fish//la vaca//cow", "el gato, el pez, la vaca", "A2"),
        ("Cells//Nucleus//It is in control.//Vacuole//A store of sap.", "Nucleus, Vacuole", "A2"),
        ("Core words//ladder//bat (animal)//pepper", "ladder, bat, pepper", "A3"),
        ("Grapheme|Words//ai|rain, snail//ee|sheep", "rain, snail, sheep", "A1"),
        ("Suffixes//hope - hoping//run - running", "hope, run", "A2"),
        ("Pets//el gato//el pez//la vaca", "el gato, el pez, la vaca", "A2"),
        ("Spanish|English//sí, claro|yes, sure//no|no", "sí, claro, no", "A2"),
        ("French|English//merci, mon ami|thanks//non|no", "merci, mon ami, non", "A2"),
        ("Week 6//ough//though//rough//tough", "though, rough, tough", "A2"),
        ("Week 6//i before e except after c//receive//ceiling", "receive, ceiling", "A2"),
        ("Year 5//A-C//ancient//bruise//D-F//forty", "ancient, bruise, forty", "A2"),
        ("Phoneme|Examples//ai|rain, snail//ee|sheep", "rain, snail, sheep", "A1"),
        ("Word|Syllables|Sentence//rabbit|2|It hops.//cat|1|It sat.", "rabbit, cat", "B1"),
        ("Verbs//go - went - gone//see - saw - seen", "go, see", "A2"),
        ("Short forms//I am → I'm//will not → won't", "I am, will not", "A2"),
        ("French|English//non, merci|no thanks//oui|yes", "non, merci, oui", "A2"),
        ("Cells//wall//it gives strength//sap//a sweet liquid//cell", "wall, sap, cell", "A2"),
        ("Cell//a//my cat//an//my dog//the//my pig", "a, my cat, an, my dog, the, my pig", "A3"),
        ("Week 2//cat//dog//VERBS//run", "cat, dog, VERBS, run", "A4"),
        ("Pets (es)//pez/fish//oso/bear//ave/bird", "pez, fish, oso, bear, ave, bird", "A2"),
        ("Week 2//cat dog pig//hen cow fox", "cat dog pig, hen cow fox", "A2"),
        ("Week 2//cat//dog//© Sheets", "cat, dog", "A4"),
    ],
)
def test_a_guess_is_told_with_its_cell(text, expected, cell):
    bank = read_words(rows_of(text))
    assert played(bank).partition(": ")[2] == expected
    assert bank.notices[0].cell == cell


@pytest.mark.parametrize(
    "words",
    [
        "Christmas//Thomas//Wales//Vikings//Romans//Mars",
        "Christmas tree//Easter egg//French fries//I am//Mrs Smith//New Year",
        "I//if//A//and",
        "once in a blue moon//sound wave//root word//test tube//word",
        "United States of America//Wednesday//TV//o'clock",
        "friend, people//t-shirt//“Challenge words”",
    ],
)
def test_ordinary_words_raise_no_alarm(words):
    rows = rows_of(f"Week 1//{words}//because//early//sugar//even//whole//busy//great")
    bank = read_words(rows)
    assert (bank.notices, bank.skipped) == ((), ())
    assert len(bank.categories[0].questions) >= len(rows) - 1


@pytest.mark.parametrize(
    "text",
    [
        "Spanish|English//Buenos días|Good morning//adiós|bye//gracias|thanks",
        "Phrases (fr)//je vais au parc//il fait beau//nous aimons le sport//elle a un chat",
        "Idioms//a piece of cake//once in a blue moon//under the weather//Break a leg",
        "Maison (fr)//table, la//lit, le//porte, la",
        "Essen (de)//der Apfel, ¨-//die Birne, -n//das Ei, -er",
        "Gente (es)//el/la cantante//alto/a//el actor/la actriz//el/la pintor(a)",
        "Pets|Clue|Towns|Clue//cat|purrs|Rome|old//dog||Oslo|cold",
    ],
)
def test_ordinary_tables_raise_no_alarm(text):
    bank = read_words(rows_of(text))
    assert (bank.notices, bank.skipped) == ((), ())


def test_german_plurals_in_full_are_set_aside_and_not_said_to_be_played():
    bank = read_words(rows_of("Haus (de)//das Ei, die Eier//die Uhr, die Uhren//das Tor, die Tore"))
    assert [each.text for each in bank.skipped] == ["die Eier", "die Uhren", "die Tore"]
    assert bank.notices == ()


def test_a_cell_of_a_list_that_runs_across_has_its_own_address():
    bank = read_words(rows_of("Week 1|knee|knot|knit//Week 2|wrap|wren|r2d2"))
    assert ([each.cell for each in bank.skipped], bank.categories[1].place) == (["D2"], "row 2")


def test_an_entry_is_one_question_and_each_form_is_a_word():
    text = "Mix (es)//cansado/a//uno, dos//¿Qué tal?//me gusta jugar al baloncesto"
    (category,) = read_words(rows_of(text)).categories
    assert [question.forms for question in category.questions] == [
        ("cansado", "cansada"),
        ("uno",),
        ("dos",),
        ("¿Qué tal?",),
        ("me gusta jugar al baloncesto",),
    ]
    assert [word.text for word in category.words] == ["cansado", "cansada", "uno", "dos", "Qué tal"]
    assert category.too_long == 1


CLUED = "Towns|Pets|Clue//Rome|cat|purrs//Oslo|dog|barks"


def after_edits(*texts):
    edition = Edition(rows_of(texts[0]), None, {})
    bank = bank_of(edition)
    for text in texts[1:]:
        edition, bank = edited(edition, bank, rows_of(text))
    assert bank_of(edition).notices == bank.notices
    return [notice.cell for notice in bank.notices]


@pytest.mark.parametrize(
    ("edits", "cell"),
    [
        (["Towns|Clue//Rome|purrs//Oslo|barks"], "B1"),
        (["Towns||Clue//Rome||purrs//Oslo||barks"], "C1"),
        (["Towns|Pets|Figs|Clue//Rome|cat|fig|purrs//Oslo|dog|yam|barks"], "D1"),
        (
            [
                "Towns|Pets||Clue//Rome|cat||purrs//Oslo|dog||barks",
                "Towns|Pets|Figs|Clue//Rome|cat||purrs//Oslo|dog||barks",
                "Towns|Pets|Figs|Clue//Rome|cat|fig|purrs//Oslo|dog|yam|barks",
                "Towns|Pets|Figs|Clue//Rome|cat|fig|purrs//Oslo|dog|yam|barks//Bern",
            ],
            "D1",
        ),
    ],
)
def test_clues_that_pass_to_another_list_are_pointed_out_until_she_says_whose(edits, cell):
    assert after_edits(CLUED, *edits) == [cell]
    assert after_edits(CLUED, *edits, edits[-1].replace("Clue", "Towns clue")) == []
    assert after_edits(CLUED, *edits, CLUED) == []


def test_clues_that_name_a_deleted_list_are_pointed_out():
    named = CLUED.replace("Clue", "Pets clue")
    assert after_edits(named, "Towns|Pets clue//Rome|purrs//Oslo|barks") == ["B1"]


@pytest.mark.parametrize(
    "text",
    [
        "Towns|Animals|Clue//Rome|cat|purrs//Oslo|dog|barks",
        "Pets|Clue//cat|purrs//dog|barks",
        "Towns|Figs|Pets|Clue//Rome|fig|cat|purrs//Oslo|yam|dog|barks",
    ],
)
def test_clues_that_stay_with_their_words_are_not(text):
    assert after_edits(CLUED, text) == []


def test_clues_that_do_not_fit_their_list_are_pointed_out_at_first_sight():
    assert after_edits("Pets|Figs|Clue//cat|fig|purrs//dog||barks") == ["C1"]
