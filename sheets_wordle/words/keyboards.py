"""The keys under a board. They come from the language and the whole list, never from an answer."""

import math
import unicodedata

from sheets_wordle.words.categories import Category
from sheets_wordle.words.letters import Alphabet, Letters

MAX_ROWS = 4
MAX_KEYS_IN_A_ROW = 13
_FEWEST_WORDS = 5

_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
_QWERTZ = "qwertzuiop asdfghjkl yxcvbnm"
_DANISH = "qwertyuiopå asdfghjklæø zxcvbnm"
_SWEDISH = "qwertyuiopå asdfghjklöä zxcvbnm"
_GREEK = "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"
# Rows run as on the keys of a real keyboard, from the left, whichever way the language is read.
_LAYOUTS = {
    "es": "qwertyuiop asdfghjklñ zxcvbnm",
    "fr": "azertyuiop qsdfghjklm wxcvbn",
    "de": "qwertzuiopü asdfghjklöä yxcvbnmß",
    "cs": _QWERTZ,
    "hu": _QWERTZ,
    "sk": _QWERTZ,
    "da": _DANISH,
    "nb": _DANISH,
    "nn": _DANISH,
    "fi": _SWEDISH,
    "sv": _SWEDISH,
    "tr": "ertyuıopğü asdfghjklşi zcvbnmöç",
    "el": _GREEK,
    "grc": _GREEK,
    "ru": "йцукенгшщзхъ фывапролджэ ячсмитьбюё",
    "uk": "йцукенгшщзхї фівапролджє ячсмитьбюґ",
    "bg": "явертъуиопч асдфгхйклшщ зьцжбнмю",
    "he": "קראטופ שדגכעיחל זסבהנמצת",
    "ar": "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ",
    "fa": "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپوژآ",
    "hy": "աբգդեզէըթժիլխ ծկհձղճմյնշոչպ ջռսվտրցւփքօֆև",
    "ka": "ქწერტყუიოპთ ასდფგჰჯკლშჭ ზხცვბნმღჟძჩ",
}
_SCRIPTS = ("ru", "el", "he", "ar", "hy", "ka")
# All of a language's accented letters are offered, so that the keys say nothing about a short list.
_ACCENTED = {
    "es": "áéíóúü",
    "fr": "àâçéèêëîïôùûü",
    "el": "άέήίόύώϊϋ",
    "ar": "أإآ",
    "fa": "ءأؤئ",
    "ca": "àçéèíïóòúü",
    "cs": "áčďéěíňóřšťúůýž",
    "cy": "âêîôûŵŷ",
    "ga": "áéíóú",
    "hu": "áéíóöőúüű",
    "is": "áðéíóúýþæö",
    "it": "àèéìòù",
    "mi": "āēīōū",
    "pl": "ąćęłńóśźż",
    "pt": "áâãàçéêíóôõú",
    "ro": "ăâîșț",
}
# Where a letter sorts, if not by its code or, in English, French and German, after z.
_SORTS_AS = {
    "es": {"ñ": "n~"},
    "tr": {"ç": "c~", "ğ": "g~", "ı": "h~", "ö": "o~", "ş": "s~", "ü": "u~"},
    "da": {"å": "ø~"},
    "nb": {"å": "ø~"},
    "nn": {"å": "ø~"},
    "fi": {"å": "z~"},
    "sv": {"å": "z~"},
    "de": {"ß": "ü~"},
    "pl": {"ł": "l~"},
    "ru": {"ё": "е~"},
    "uk": {"ґ": "г~", "є": "е~", "і": "и~", "ї": "и~~"},
}
_ACCENTS_FOLLOW_THEIR_LETTER = frozenset({"cs", "hu", "pl", "ro", "sk"})


def keyboard(
    category: Category, alphabet: Alphabet, alphabetical: bool = False
) -> tuple[Letters, ...]:
    """Rows of folded letters, or none where the script has too many signs for a keyboard."""
    used = _letters_used(category, alphabet)
    # A letter that counts as another, as ё does as е, needs no key of its own.
    rows = [
        tuple(key for key in row if alphabet.letters(key) == (key,))
        for row in _layout(alphabet.language, used).split()
    ]
    keys = {key for row in rows for key in row}
    if not keys:
        # The list's own letters are the keys, unless it is so short that they spell the answer.
        return _in_rows(used, alphabet.language) if len(category.words) >= _FEWEST_WORDS else ()

    extras = used - keys
    accented = set(alphabet.letters(_ACCENTED.get(alphabet.language, ""))) - keys
    if len(keys | extras | accented) <= MAX_ROWS * MAX_KEYS_IN_A_ROW:
        extras |= accented
    if alphabetical or len(extras) > MAX_KEYS_IN_A_ROW:
        return _in_rows(keys | extras, alphabet.language)
    return (*rows, _sorted(extras, alphabet.language)) if extras else tuple(rows)


def _letters_used(category: Category, alphabet: Alphabet) -> set[str]:
    if alphabet == Alphabet(category.language):
        return {letter for word in category.words for letter in word.letters}
    spellings = (alphabet.bare(word.text) for word in category.words)
    return {letter for text in spellings for letter in alphabet.letters(text)}


def _layout(language: str, used: set[str]) -> str:
    """The language's own, or else the usual one for the list's script."""
    candidates = (_LAYOUTS.get(language, _QWERTY), _QWERTY, *map(_LAYOUTS.__getitem__, _SCRIPTS))
    return next((layout for layout in candidates if used.intersection(layout)), "")


def _in_rows(keys: set[str], language: str) -> tuple[Letters, ...]:
    if len(keys) > MAX_ROWS * MAX_KEYS_IN_A_ROW:
        return ()
    ordered = _sorted(keys, language)
    width = math.ceil(len(keys) / min(MAX_ROWS, math.ceil(len(keys) / 11)))
    rows = tuple(ordered[start : start + width] for start in range(0, len(keys), width))
    # Rows are always given from the left.
    return tuple(row[::-1] for row in rows) if Alphabet(language).right_to_left else rows


def _sorted(keys: set[str], language: str) -> Letters:
    places = _SORTS_AS.get(language, {})
    if language in _ACCENTS_FOLLOW_THEIR_LETTER:
        places = {key: unicodedata.normalize("NFD", key) for key in keys} | places
    return tuple(sorted(keys, key=lambda key: places.get(key, key)))
