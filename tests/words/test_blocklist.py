"""Offensive words are in ROT13 here, as in the lists. All labels are model-labelled."""

import codecs

import pytest

from sheets_wordle.words.blocklist import is_blocked, stock_list
from sheets_wordle.words.letters import Alphabet


def decoded(text):
    return codecs.decode(text, "rot13")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "shpx FUVG ovgpurf jubevat jnaxrq encrq cvffvat fyhgf ergneqrq nefrf"),
        ("en", "pbbaf qntbf jbtf fcvpf fdhnj qnexl tlccb xvxrf lvqf fcnm arteb puvaxf"),
        ("es", "chgn chgnf pbñb PBÑB zvreqn wbqvqb pnoebarf znevpba sbyynaqb fhqnpn"),
        ("fr", "zreqr chgnva fnybcrf raphyé raphyr avdhrm aèter céqéf obhtabhyr"),
        ("de", "Fpurvßr FPURVFFR Nefpuyöpure nefpuybrpure trsvpxg Sbgmra Artre Uher"),
    ],
)
def test_slurs_obscenities_and_their_inflections(language, words):
    assert [word for word in words.split() if not is_blocked(decoded(word), language)] == []


@pytest.mark.parametrize(
    "text",
    [
        "f u v g",
        "F.U.V.G",
        "fu-vg",
        "fuíg",
        "fu1g",
        "$uvg",
        "fu!g!",
        "fuvvvvg",
        "fuvgg",
        "shpxk",
        "fuvg.",
        "lbh ovgpu",
        "bu f u v g",
        "n cvrpr-bs-fuvg",
        '="fuvg"',
        "fu\u200bvg",
        "oybj wbo",
        "🖕",
    ],
)
def test_disguises(text):
    assert is_blocked(decoded(text), "en")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "hoe hoes pawn pawns flange knob pollock escort snatch scat balls hello shell sob"),
        ("en", "class assess Scunthorpe cockpit cocky title titter cumin spice spicy spices"),
        ("en", "butter grape therapist Niger snigger raccoon Shiite pennies Japan as 455 he'll"),
        ("es", "negro negra cono año pollo concha coger pie cage pis"),
        ("fr", "retard chien chat phoque conte cône râpe habite baisse"),
        ("de", "dick Mose Fichte Barsch Marsch Schwanz wissen Fagott"),
        ("sv", "slut fart"),
    ],
)
def test_innocent_words(language, words):
    assert [word for word in words.split() if is_blocked(word, language)] == []


def test_the_strongest_english_is_blocked_in_every_language():
    for language in ("es", "de", "tr", "fi"):
        assert is_blocked(decoded("FUVG"), language)


@pytest.mark.parametrize("language", ["es", "fr", "de", "zu"])
def test_the_english_list_applies_to_every_language(language):
    for text in ("onfgneq", "obyybpxf", "o n f g n e q", "o4fgneq", "ha onfgneq", "oybj wbo"):
        assert is_blocked(decoded(text), language)
    assert not is_blocked("coal tit", language)


@pytest.mark.parametrize(
    ("language", "text"), [("es", "el gato negro"), ("fr", "en retard"), ("de", "zu dick!")]
)
def test_but_not_to_the_languages_own_words(language, text):
    assert (is_blocked(text, language), is_blocked(text, "en")) == (False, True)


def test_teachers_add_words():
    extra = frozenset({"Poop", "six seven", "6 7"})
    for text in ("POOPS", "pooped", "big poop", "sixseven", "67"):
        assert is_blocked(text, "en", extra)
        assert not is_blocked(text, "en")
    assert not is_blocked("six", "en", extra)
    assert is_blocked("tontas", "es", frozenset({"el tonto"}))


def test_teachers_allow_words_and_phrases():
    allowed = {Alphabet().letters("Moby Dick"), Alphabet().letters("tit")}
    assert not is_blocked("moby dick.", "en", allowed=allowed)
    assert not is_blocked("blue tit", "en", allowed=allowed)
    assert not is_blocked("tit", "en", frozenset({"tit"}), allowed)
    assert is_blocked("dick", "en", allowed=allowed)


def test_most_of_the_stock_list_stays():
    stock = stock_list()
    assert len(stock) > 800
    assert sum(is_blocked(word, "en") for word in stock) > 0.85 * len(stock)


def test_few_of_wordles_answers_are_blocked(outside_data):
    answers = (outside_data / "answers.txt").read_text().split()
    blocked = [decoded(word) for word in answers if is_blocked(word, "en")]
    assert " ".join(blocked) == "snaal ubeal xvaxl cevpx frzra fchax jvyyl"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "coal tit"),
        ("en", "Blue tits!"),
        ("en", "a long-tailed tit, I think"),
        ("en", "Moby-Dick"),
        ("en", "cock-a-doodle-doo"),
        ("en", "a pussy willow"),
        ("en", "the pen is red"),
        ("fr", "pique-nique"),
        ("fr", "un pique-nique"),
        ("fr", "nous pique-niquons"),
        ("fr", "des culs-de-sac"),
    ],
)
def test_an_innocent_phrase_is_not_blocked_for_one_of_its_words(language, text):
    assert not is_blocked(text, language)


@pytest.mark.parametrize(
    "text", ["lbh gvg", "pbny gvg, lbh gvg", "pbny gvg g.v.g", "oyhr gvg fuvg", "tb xvyy lbhefrys"]
)
def test_the_same_words_are_blocked_elsewhere(text):
    assert is_blocked(decoded(text), "en")


@pytest.mark.parametrize(
    ("language", "word", "forms", "others"),
    [
        ("en", "wee", "wee wees weeing", "weed weeds week"),
        ("en", "see", "sees", "seed"),
        ("en", "new", "new", "news"),
        ("en", "fart", "farts farted farting", "farther"),
        ("es", "pato", "patos", "pata patas"),
    ],
)
def test_an_ending_that_makes_another_word_is_not_blocked(language, word, forms, others):
    texts = f"{forms} {others}".split()
    assert [
        text for text in texts if is_blocked(text, language, frozenset({word}))
    ] == forms.split()


@pytest.mark.parametrize("word", [decoded("fuvg"), decoded("f.u.v.g"), "six seven"])
def test_a_word_is_found_anywhere_in_a_full_cell(word):
    half, extra = "some harmless words " * 1249, frozenset({"six seven"})
    assert is_blocked(f"{half}{word} {half}", "en", extra)
    assert not is_blocked(half + half, "en", extra)
