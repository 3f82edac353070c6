"""Lists and rosters as a languages teacher keeps them. All are model-written and model-labelled."""

import pytest

from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.tables.rosters.reading import HEADER, read_roster
from sheets_wordle.words.answers import judge
from sheets_wordle.words.questions import reversed_list


def rows_of(text):
    return [row.split("|") for row in text.split("//")]


def listed(language, entry, clue="meaning"):
    bank = read_words([[language, "English"], [entry, clue]])
    assert not bank.notices and not bank.skipped
    return bank.categories[0]


@pytest.mark.parametrize(
    ("language", "entry", "forms"),
    [
        ("French", "gentil(le)", "gentil, gentille"),
        ("French", "cheval (le)", "le cheval"),
        ("French", "vieux (vieille)", "vieux, vieille"),
        ("French", "heureux (heureuse)", "heureux, heureuse"),
        ("French", "le chanteur (la chanteuse)", "le chanteur, la chanteuse"),
        ("French", "étudiant·e", "étudiant, étudiante"),
        ("French", "un·e acteur·rice", "un acteur, une actrice"),
        ("Spanish", "me gusta(n)", "me gusta, me gustan"),
        ("Spanish", "casa (n)", "casa"),
        ("Spanish", "(yo) soy", "soy, yo soy"),
        ("French", "tout de suite / maintenant", "tout de suite, maintenant"),
        ("Spanish", "amig@", "amigo, amiga"),
        ("Spanish", "hay que + inf", "hay que"),
        ("German", "Schüler*in", "Schüler, Schülerin"),
        ("German", "auf/stehen", "aufstehen"),
        ("German", "sich an|ziehen", "sich anziehen"),
        ("German", "vor/neben", "vor, neben"),
        ("German", "helfen + Dat.", "helfen"),
    ],
)
def test_shorthand(language, entry, forms):
    (question,) = listed(language, entry).questions
    assert ", ".join(question.forms) == forms


@pytest.mark.parametrize(
    ("text", "language", "forms"),
    [
        ("Auf Deutsch|Auf Englisch//rot|red//blau|blue", "de", "rot, blau"),
        ("French phrase|English meaning//bonjour|hello//merci|thanks", "fr", "bonjour, merci"),
        (
            "Part of speech|Frequency|French|English//v|4|aller|go//adj|9|bon|good",
            "fr",
            "aller, bon",
        ),
        ("Spanish|English//la carta|letter//la carta|menu", "es", "la carta"),
        ("German|English//der Morgen|morning//morgen|tomorrow", "de", "der Morgen, morgen"),
        ("German|English//essen|to eat//das Essen|food", "de", "essen, das Essen"),
        ("Spanish|English//el perro|dog//perro|dog//el sol|sun", "es", "el perro, el sol"),
    ],
)
def test_a_table_is_one_list(text, language, forms):
    (category,) = read_words(rows_of(text)).categories
    assert (category.language, ", ".join(category.forms)) == (language, forms)


def test_a_meaning_in_brackets_is_no_feminine():
    bank = read_words(rows_of("Food (fr)//chocolat (chocolate)//pain (bread)//lait (milk)"))
    assert bank.categories[0].forms == ["chocolat", "pain", "lait"]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Les couleurs|Colours//rouge|red//vert|green//noir|black", ["A1"]),
        ("Infinitive|Past participle|English//voir|vu|to see//faire|fait|to do", ["A1"]),
        ("Spanish|English//Foundation//el sol|sun//la luna|moon//el mar|sea", ["A2"]),
        ("Spanish|English//el sol|sun//Los animales|Animals//el gato|cat//el pez|fish", ["A3"]),
        (
            "Spanish|English//el sol|sun//Los Ángeles|Los Angeles//España|Spain//el mar|sea//ir|go",
            [],
        ),
        ("Year 7 French|English//rouge|red//vert|green", ["A1"]),
        ("French|English//je joue au foot/rugby|I play football/rugby", ["A2"]),
        ("Maths|English|Science//angle|comma|magnet//digit|clause|fossil", []),
        ("Nouns|Verbs//table|write//garden|climb", []),
    ],
)
def test_she_is_told_of_a_doubt_and_of_nothing_else(text, cells):
    assert [notice.cell for notice in read_words(rows_of(text)).notices] == cells


@pytest.mark.parametrize(
    ("entry", "typed", "is_right"),
    [
        ("cansado/a", "cansado/a", True),
        ("cansado/a", "cansado / cansada", True),
        ("cansado/a", "cansado (a)", True),
        ("el/la médico/a", "el/la me'dico/a", True),
        ("el actor/la actriz", "el actor, la actriz", True),
        ("cansado/a", "cansado/e", False),
        ("cansado/a", "cansado/o", False),
        ("cansado/a", "cansado/canzada", False),
        ("ni ... ni", "ni...ni", True),
        ("la mesa", "la/el mesa", False),
    ],
)
def test_a_child_may_write_the_entry_as_she_learnt_it(entry, typed, is_right):
    (question,) = listed("Spanish", entry).questions
    assert judge(typed, question.forms, "es").is_right == is_right


def test_a_choice_of_pronouns_in_a_reversed_clue_is_spelt_out():
    (question,) = reversed_list(listed("French", "il/elle est", "he/she is")).questions
    assert question.forms == ("he is", "she is")


def test_a_childs_needs_are_no_team():
    rows = rows_of("Chidi Okafor|c@school.example|SEN K//Lily Marsh|l@school.example|EAL, PP")
    roster = read_roster([HEADER, *rows])
    assert [player.team for player in roster.players] == ["", ""] and roster.notices


def test_a_tier_is_no_child():
    rows = rows_of("Foundation//Chidi Okafor//Lily Marsh//Higher tier//Jan Nowak")
    names = [player.name for player in read_roster([HEADER, *rows]).players]
    assert names == ["Chidi Okafor", "Lily Marsh", "Jan Nowak"]
