"""A clue hides its word as a whole word, with its usual endings."""

import pytest

from sheets_wordle.game.spelling.prompts import BLANK, blanked
from sheets_wordle.words.letters import Alphabet


@pytest.mark.parametrize(
    ("language", "forms", "clue", "shown"),
    [
        ("en", "because", "Because it rained, we ran.", "# it rained, we ran."),
        ("en", "the", "The mother is there.", "# mother is there."),
        ("en", "rain", "The train left as it rained.", "The train left as it #ed."),
        ("en", "run", "A runner is running to brunch.", "A #er is #ing to brunch."),
        ("en", "cat", "Two cats catch the cat's tail.", "Two #s catch the #'s tail."),
        ("en", "make", "She is making one.", "She is #ing one."),
        ("en", "happy", "She sang happily.", "She sang #ily."),
        ("en", "begin", "It is beginning.", "It is #ing."),
        ("en", "for", "A forest for us", "A forest # us"),
        ("en", "I", "I think it is hot.", "# think it is hot."),
        ("en", "go", "Good, he is going.", "Good, he is #ing."),
        ("en", "it's", "It’s cold", "# cold"),
        ("en", "ice cream", "Two ice-creams, one icecream", "Two #s, one #"),
        ("en", "to borrow", "He borrowed a pen.", "He #ed a pen."),
        ("en", "piano", "Piano.", ""),
        ("en", "cat", "🐈", "🐈"),
        ("es", "café", "Un cafe, un café y más", "Un #, un # y más"),
        ("es", "el conejo", "Mis conejos saltan", "Mis #s saltan"),
        ("es", "cansado|cansada", "Él está cansado y ella cansada", "Él está # y ella #"),
        ("es", "¿Qué tal?", "Hola, ¿qué tal?", "Hola, ¿#?"),
        ("es", "el hotel", "the hotel", ""),
        ("es", "usar", "to use", "to use"),
        ("fr", "arriver", "to arrive, to happen", "to arrive, to happen"),
        ("fr", "finir", "Nous finissons la finale.", "Nous #ssons la finale."),
        ("de", "der Hund", "Hundert Hunde bellen.", "Hundert #e bellen."),
        ("it", "il gatto", "Ho due gatti.", "Ho due #i."),
        ("zh", "猫", "我的猫很好", "我的#很好"),
    ],
)
def test_a_clue_never_holds_its_word(language, forms, clue, shown):
    assert blanked(clue, forms.split("|"), Alphabet(language)) == shown.replace("#", BLANK)
