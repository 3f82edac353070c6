"""What a child is given to spell from: a clue with the word left out, or the word's outline.

A word is blanked where it stands whole, or with one of its usual endings. The ending stays in
sight, so that she knows it is not wanted: "Two _____s" asks for cat. A word that happens to lie
inside another, as rain does in train, is left alone.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from unicodedata import category, normalize

from sheets_wordle.words.categories import unpunctuated
from sheets_wordle.words.endings import has_ending, shared_start
from sheets_wordle.words.inflections import inflections
from sheets_wordle.words.letters import Alphabet

BLANK = "_____"  # always as long, so that it tells nothing

_WORD = re.compile(r"(?:[^\W_][\u0300-\u036f]*)+")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Wordle knows the articles of four languages. A clue must hide the noun in these as well.
_OTHER_ARTICLES = {
    "it": r"(?:il|lo|la|i|gli|le|un|uno|una) |(?:l|un)['’]",
    "pt": r"(?:o|a|os|as|um|uma) ",
    "nl": r"(?:de|het|een) ",
}
_ENGLISH_LEAD = r"(?:\(?(?:to|the|an?)\)? +)?"

_Span = tuple[int, int]


def blanked(clue: str, forms: Sequence[str], alphabet: Alphabet) -> str:
    """The clue without any of the forms. It is empty if the clue told nothing but them."""
    return _blanked(normalize("NFC", clue), tuple(forms), alphabet) if clue else ""


# Every picture of a board asks for its clue several times, and an ending may need the dictionary.
@lru_cache(maxsize=2048)
def _blanked(clue: str, forms: tuple[str, ...], alphabet: Alphabet) -> str:
    answers = {each for form in forms for each in (form, _without_article(form, alphabet))}
    places = (place for answer in answers for place in _places(answer, clue, alphabet.language))
    hidden = {sign for start, end in places for sign in range(start, end)}
    stretches = groupby(enumerate(clue), key=lambda each: each[0] in hidden)
    clue = "".join(
        BLANK if is_hidden else "".join(sign for _, sign in signs) for is_hidden, signs in stretches
    )
    rest = re.sub(rf"(?i){_ENGLISH_LEAD}{BLANK}[a-z]*", "", clue)
    is_telling = any(category(sign)[0] in "LNS" for sign in rest)
    return clue if is_telling else ""


def _without_article(form: str, alphabet: Alphabet) -> str:
    if article := _OTHER_ARTICLES.get(alphabet.language):
        return re.sub(f"^(?:{article})(?=.)", "", form)
    return alphabet.bare(form)


def _places(answer: str, clue: str, language: str) -> Iterator[_Span]:
    """Where the answer's words stand in a row in the clue, less any ending of the last."""
    # A script with no capitals joins short words to their neighbours, or has no spaces at all.
    if answer.lower() == answer.upper():
        yield from (each.span() for each in re.finditer(re.escape(unpunctuated(answer)), clue))
        return
    wanted = _WORD.findall(answer)
    words = list(_WORD.finditer(clue))
    for place, first in enumerate(words):
        row = words[place : place + len(wanted)]
        if _plain(first[0]) == _plain("".join(wanted)):
            # The answer may be written as one word here: icecream.
            yield first.span()
        elif _is_answer([each[0] for each in row], wanted, clue, language):
            yield first.start(), row[-1].end() - len(_ending(row[-1][0], wanted[-1]))


def _is_answer(row: Sequence[str], wanted: Sequence[str], clue: str, language: str) -> bool:
    return len(row) == len(wanted) and all(
        _is_form(text, word, clue, language) for text, word in zip(row, wanted, strict=True)
    )


def _is_form(text: str, word: str, clue: str, language: str) -> bool:
    if _plain(text) == _plain(word):
        return True
    # A word that stands by itself is a translation, however alike: "to arrive" for arriver.
    if re.search(rf"(?i)(?:^|[,;/]) *{_ENGLISH_LEAD}{re.escape(text)} *(?:$|[,;/(])", clue):
        return language == "en" and text.lower() in inflections(word.lower(), language)
    return has_ending(text, word, language)


def _ending(text: str, word: str) -> str:
    """What the text adds to the word. The second n of running would tell a letter of run."""
    stem = shared_start(_plain(text), _plain(word))
    ending = _plain(text)[len(stem) :]
    if len(ending) > 2 and stem.endswith(ending[0]):
        return ending[1:]
    return ending


def _plain(text: str) -> str:
    return normalize("NFC", _ACCENTS.sub("", normalize("NFD", text.lower())))


def outline(word: str, alphabet: Alphabet) -> str:
    """The first letter, and a line for each of the others. One letter alone is not given away."""
    signs = alphabet.spelling(word)
    first = len(signs) - len(alphabet.spelling(alphabet.bare(word))) if len(signs) > 1 else -1
    return " ".join(
        sign.typed if place == first or sign.typed == " " else "_"
        for place, sign in enumerate(signs)
    )
