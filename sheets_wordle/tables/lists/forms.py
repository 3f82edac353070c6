"""The shorthand of vocabulary lists: notes after a word, and several forms written as one.

"whisper v." is whisper, and "careful(ly)" is careful and carefully.
"""

import re
from functools import cache

from sheets_wordle.words.letters import Alphabet

# Parts of speech and genders. The longer the list, the more it takes to be sure of one:
# the first need no sign, the second a full stop, and the third brackets or a cell of their own.
_SHORT = r"[nv]|n?[mf]|[mf]?pl|nt|v[bti]|adj|adv|sb|sth|qn|qch?"
_LONGEST_SHORT = 3  # letters, so a longer word with no sign after it is no note
_STOPPED = rf"{_SHORT}|(?:modal |auxiliary |phr\.? ?)v|prep|pron|conj|det|exclam|interj|masc|fem|sg"
_STOPPED += r"|fém|s\. ?[mf]|[mf]\.s|[мж]|ср|мн"
_SPELLED = (
    rf"{_STOPPED}|(?:proper |phrasal |modal )?(?:noun|verb)s?|adjective|adverb|preposition|pronoun"
    r"|conjunction|determiner|interjection|exclamation|(?:(?:in)?definite )?article|phrase"
    r"|masculine?|f[eé]minine?|neuter|plural|singular|sing|irreg(?:ular)?|inv|sustantivo|verbo|adjetivo|adverbio|nom|verbe"
    r"|adjectif|adverbe|nomen|substantiv|adjektiv|der|die|das|el|la|le"
)
_LEVEL = r"(?<![Vv]itamin )[ABC][12]\+?"
_NOTE = rf"(?i:(?:(?:{_SPELLED}|{_LEVEL}|(?:level|tier|year) \d)\b[\s.,/&+]*){{1,4}})"
# Brackets also hold abbreviations, as in (v. irr.), word sums, and changes of stem such as (e>ie).
_ASIDE = (
    r"(?:[a-zé]{1,6}\. ?){1,3}|\w+ \+ \w+|(?:[eou] ?(?:-?>|→|[-:]) ?(?:ie|ue|i)|(?<= \()(?:ie|ue))"
)
# Between slashes a pronunciation needs no sign of its own. Between brackets it could be a meaning.
_SOUNDS = r"(?<=\s)/[^/\s][^/]*/|\[[^\]]*[ɐ-˿θðæŋ][^\]]*\]"
_BRACKETED = rf"(?:[(\[{{](?:{_NOTE}|{_ASIDE})[)\]}}]|{_SOUNDS})"
_MARKED = rf"(?:{_STOPPED})\.|{_LEVEL}"
_NOTES = (
    rf"(?:\s*{_BRACKETED}|,?\s+(?:{_MARKED})|(?<!,)\s+(?:{_SHORT})\b)"
    rf"(?:[\s,/]*(?:{_BRACKETED}|{_MARKED}|(?:{_SHORT})\b)){{0,8}}$"
)
_LONGEST_NOTES = 60

# For each ending, the end of the word that it takes the place of. "" adds it to any word.
_ROMANCE = {"a": "[oe]|(?<=[rlnsz])", "as": "[oe]s?|(?<=[rln])", "os": "[oa]", "o": "a", "s": ""}
_ENDINGS = {
    "en": {"s": "", "es": "", "ly": "", "ed": "e?", "ing": "e?", "ies": "y", "ied": "y", "ily": "y",
           "ves": "fe?", "a": "o"},
    "es": _ROMANCE | {"es": "(?<=[rlnd])", "ora": "or", "esa": "és", "ana": "án", "ona": "ón",
                      "ina": "ín", "triz": "tor", "se": "(?<=r)"},
    "pt": _ROMANCE | {"ora": "or", "esa": "ês"},
    "it": {"a": "[oe]", "i": "[oae]", "e": "[oa]", "trice": "tore", "essa": "[oe]"},
    "fr": {"e": "", "s": "", "es": "", "x": "", "ne": "(?<=n)", "le": "(?<=l)", "te": "(?<=t)",
           "se": "[xr]|(?<=s)", "euse": "eu[xr]", "ve": "f", "ive": "if", "ère": "er",
           "ière": "ier", "rice": "eur", "trice": "teur", "enne": "en", "ienne": "ien",
           "elle": "el", "onne": "on", "ette": "et", "che": "c", "aux": "al"},
    "de": {"in": "e?", "innen": "e?"},
}  # fmt: skip
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
_OPTIONAL = re.compile(r"([^()]*?)( ?)\(([^()]{1,30})\)([^()]*)")


def is_note(text: str) -> bool:
    """Whether a whole cell is a part of speech, a gender or a level."""
    return re.fullmatch(_NOTE, text.strip("()[]")) is not None


def without_notes(text: str) -> str:
    if (last := text.rpartition(" ")[2]).isalpha() and len(last) > _LONGEST_SHORT:
        return text
    # After a name, as in Henry V, a capital is no note.
    flags = re.IGNORECASE if text[:1].islower() and not text.islower() else 0
    notes = _notes(flags).search(text, max(1, len(text) - _LONGEST_NOTES))
    return text[: notes.start()] if notes else text


@cache
def _notes(flags: int) -> re.Pattern[str]:
    return re.compile(_NOTES, flags)


def is_article(text: str, alphabet: Alphabet) -> bool:
    return alphabet.language != "en" and alphabet.bare(f"{text} x") == "x"


def is_ending(ending: str, word: str, language: str) -> bool:
    return bool(_ended(word.partition("/")[0], ending, language))


def forms_of(text: str, alphabet: Alphabet) -> tuple[str, ...]:
    """Each word that the text stands for. What is not understood comes back as it is."""
    if "/" in text and "(" not in text:
        return _alternatives(text, alphabet) or (text,)
    if match := _OPTIONAL.fullmatch(text.replace(")(", ",")):
        return _with_and_without(match, alphabet) or (text,)
    return (text,)


def _alternatives(text: str, alphabet: Alphabet) -> tuple[str, ...]:
    """The forms of nine/ninth, bonito/a and el/la estudiante."""
    first, *others = (part.strip(" -–") for part in text.split("/"))
    if is_article(first, alphabet) and (noun := alphabet.bare(others[0])) != others[0]:
        return forms_of("/".join([f"{first} {noun}", *others[1:]]), alphabet)
    # The article is left off the other forms, as it may not agree with them.
    forms = [_ended(alphabet.bare(first), other, alphabet.language) or other for other in others]
    # A lone letter is no word, but part of something like km/h.
    return (first, *forms) if all(len(form) > 1 for form in forms) else ()


def _with_and_without(match: re.Match[str], alphabet: Alphabet) -> tuple[str, ...]:
    """The forms of careful(ly), equip (-ped, -ment), colo(u)r and (un)happy."""
    before, space, inside, after = match.groups()
    if not before and after.startswith(" "):
        whole = inside + after
        return (whole,) if alphabet.bare(whole) != whole or inside in ("se", "sich") else ()
    forms = [before + after]
    # Brackets also hold translations, as in "perro (dog)", which must not be taken for endings.
    longest = 0 if space else 5 if alphabet.language == "en" else 2
    for part in map(str.strip, re.split("[,/]", inside)):
        stem, ending = alphabet.bare(before), part.lstrip("-–")
        if ended := _ended(stem, ending, alphabet.language):
            forms.append(ended + after)
        elif alphabet.language == "de" and part[:1] in "-–¨":
            continue  # a plural, whose vowel may change as well
        elif ending != part or len(ending) <= longest:
            forms.append(stem + ending + after)
        else:
            return ()
    # In "un(e) élève" only the article differs.
    return tuple({alphabet.bare(form): form for form in reversed(forms)}.values())[::-1]


def _ended(word: str, ending: str, language: str) -> str:
    """The word with one of its language's usual endings, or "" if this is none that fits it."""
    replaced = _ENDINGS.get(language, _ROMANCE).get(ending)
    match = re.search(f"(?:{replaced})$", word) if replaced is not None and len(word) > 2 else None
    if not match:
        return ""
    stem = word[: match.start()]
    if language == "es" and not match[0] and stem[-1] in "ns":
        # A further syllable takes away the accent: inglés, inglesa.
        stem = stem[:-2] + stem[-2:].translate(_UNSTRESSED)
    return stem + ending
