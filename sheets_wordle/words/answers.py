"""Whether an answer in practice or in a test is one of a question's forms.

Only spelling is marked. So both sides first lose what is not spelling: sentence punctuation, the
"to" of an English verb, and the width of their letters. Accents, articles and the apostrophes
inside a word remain.

A child with an English keyboard may type an accent as a stand-in, such as e' for é. The same signs
are also apostrophes and commas, as in l'e'cole. So a pair is read as a stand-in only where that
brings the answer nearer to the form.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from sheets_wordle.words.letters import Alphabet

# Twice the longest question leaves room for every stand-in, and bounds the work on a huge paste.
_LONGEST_ANSWER = 120

_ACUTE = "\u0301"
_GRAVE = "\u0300"
# The marks that each sign may stand for. A comma is a cedilla, an ogonek or Romanian's comma.
_MARKS = {
    "'": _ACUTE,
    "`": _GRAVE,
    "^": "\u0302",
    "~": "\u0303",
    '"': "\u0308",
    ",": "\u0327\u0328\u0326",
}
_ITALIAN_MARKS = _MARKS | {"'": _GRAVE + _ACUTE}
_GERMAN_PAIRS = {"ae": "ä", "oe": "ö", "ue": "ü", "sz": "ß"}
# One example of each sign that a language needs. They never depend on the word that is asked.
_EXAMPLES = {
    "es": "a'á n~ñ u\"ü",
    "fr": "e'é e`è e^ê i\"ï c,ç",
    "de": "aeä oeö ueü szß",
    "it": "a'à e'è e'é",
    "pt": "a'á a`à e^ê a~ã c,ç",
    "ca": "e'é a`à i\"ï c,ç",
    "cy": "w^ŵ a'á i\"ï",
    "ga": "a'á",
    "gd": "a`à",
    "nl": "e'é e\"ë",
    "pl": "o'ó a,ą",
    "ro": "a^â s,ș",
    "tr": 'u"ü c,ç',
    "sv": 'a"ä',
    "fi": 'a"ä',
    "hu": "a'á o\"ö",
}

_STRAIGHT = str.maketrans("’‘ʼ´′“”„−", "'''''\"\"\"-")
_OTHER_WIDTHS = re.compile("[\uff01-\uffef]+")
_STOPS = re.compile("[¿?¡!.。؟]")
_PAUSES = re.compile(r"[,、،…]|\.{2,}")
_ENDING = re.compile(r"(?: ?/ ?-?|[*_·⋅])(\w+)| ?\(-?(\w+)\)")
_BOTH_GENDERS = re.compile(r"@(s?)(?!\w)")
# No verb follows the "to" of "to the left" or "to and fro".
_TO = re.compile(r"(?i)^to (?!(?:the|an?|and|my|your|his|her|our|their|me|you|him|us|them)\b)")


class Verdict(NamedTuple):
    """How an answer compares with the nearest of a question's forms.

    `form` is as the teacher wrote it, for the board to show. `attempt` and `wanted` are the answer
    and that form with nothing but their spelling, so they are the pair to line up for colours.
    """

    form: str
    attempt: str
    wanted: str
    edits: int

    @property
    def is_right(self) -> bool:
        return self.edits == 0

    @property
    def is_near(self) -> bool:
        """Whether it is so close that it was surely a try at the word, whatever else it spells."""
        return self.edits <= (2 if len(self.wanted) > 4 else 1)


def judge(typed: str, forms: Sequence[str], language: str) -> Verdict:
    """The verdict against the nearest form, or the first of those that are equally near."""
    answer = _straightened(" ".join(typed.split())[:_LONGEST_ANSWER])
    nearest = _nearest(answer, forms, language)
    if nearest.is_right or len(forms) == 1:
        return nearest
    return _as_several(answer, forms, language) or nearest


def _nearest(answer: str, forms: Sequence[str], language: str) -> Verdict:
    verdicts = [_against(answer, form, Alphabet(language)) for form in forms]
    return min(verdicts, key=lambda verdict: verdict.edits)


def _as_several(answer: str, forms: Sequence[str], language: str) -> Verdict | None:
    """A child may write the entry as she learnt it: "beau, belle", "cansado/a" or "amig@".

    All of it must be right, so that nothing is gained by offering two spellings.
    """
    answer = _BOTH_GENDERS.sub(r"o\1/a\1", answer)
    parts = re.split(r"[/;]|, ", answer)
    if 1 < len(parts) <= len(forms):
        verdicts = [_nearest(part.strip(), forms, language) for part in parts]
        if all(verdict.is_right for verdict in verdicts):
            return verdicts[0]
    endings = [slashed or bracketed for slashed, bracketed in _ENDING.findall(answer)]
    if not endings:
        return None
    first = _nearest(_ENDING.sub("", answer), forms, language)
    words = [word for form in forms for word in form.lower().split()]
    others = set(words).difference(first.form.lower().split())
    fit = (any(word.endswith(ending.lower()) for word in others) for ending in endings)
    return first if first.is_right and all(fit) else None


def stand_ins(language: str) -> str:
    """Lines for the board, such as "a' = á   n~ = ñ". There are none for English."""
    examples = [f"{each[:2]} = {each[2]}" for each in _EXAMPLES.get(language, "").split()]
    # Two to a line fit the narrowest panel, which would otherwise break one in the middle.
    return "\n".join("   ".join(examples[at : at + 2]) for at in range(0, len(examples), 2))


def _against(answer: str, form: str, alphabet: Alphabet) -> Verdict:
    wanted = _spelling_only(_straightened(form), alphabet.language)
    wanted_signs = _signs(wanted, alphabet)

    def verdict(pieces: list[str]) -> Verdict:
        attempt = _spelling_only("".join(pieces), alphabet.language)
        edits = Levenshtein.distance(_signs(attempt, alphabet), wanted_signs)
        return Verdict(form, attempt, wanted, edits)

    pieces = list(answer)
    best = verdict(pieces)
    # A pair that helped by chance, while later ones were still unread, is put back in round two.
    for place in [*range(len(answer) - 1)] * 2:
        if best.is_right:
            break
        for reading in _readings(answer[place : place + 2], alphabet.language):
            trial = [*pieces[:place], *reading, *pieces[place + 2 :]]
            if trial != pieces and (tried := verdict(trial)).edits < best.edits:
                pieces = trial
                best = tried
    return best


def _readings(pair: str, language: str) -> list[tuple[str, str]]:
    """What two signs may be if they are a stand-in: each accented letter, or just themselves."""
    letter = pair[0]
    sign = pair[1]
    marks = _ITALIAN_MARKS if language == "it" else _MARKS
    composed = [unicodedata.normalize("NFC", letter + mark) for mark in marks.get(sign, "")]
    if language == "de" and pair.lower() in _GERMAN_PAIRS:
        umlaut = _GERMAN_PAIRS[pair.lower()]
        composed.append(Alphabet("de").upper(umlaut) if letter.isupper() else umlaut)
    readings = [(accented, "") for accented in composed if len(accented) == 1]
    return [*readings, (letter, sign)] if readings else []


def _straightened(text: str) -> str:
    """With ordinary letters for full-width ones, and straight quotation marks for curly ones."""
    narrow = _OTHER_WIDTHS.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return unicodedata.normalize("NFC", narrow).translate(_STRAIGHT)


def _spelling_only(text: str, language: str) -> str:
    words = _STOPS.sub("", _PAUSES.sub(" ", text)).split()
    # Sheets swallows an apostrophe at the start of a cell, so a child cannot be held to one.
    spelling = " ".join(words).removeprefix("'")
    return _TO.sub("", spelling) if language == "en" else spelling


def _signs(text: str, alphabet: Alphabet) -> list[str]:
    return [sign.spelled for sign in alphabet.spelling(text)]
