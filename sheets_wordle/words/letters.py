"""What a tile is, and when two tiles are the same letter. Everything else asks here."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from sheets_wordle.words.languages import RIGHT_TO_LEFT
from sheets_wordle.words.marks import without_marks, without_optional_marks

if TYPE_CHECKING:
    import regex

Letters = tuple[str, ...]
"""Folded letters, one for each tile: equal items are the same letter."""

MAX_LETTERS = 20

_APOSTROPHES = "'’‘ʼʻ`´′\u05f3\u05f4"
# Besides the obvious: the dot of Catalan l·l, Arabic's stretching line, and the stop in St. Louis.
_NO_TILE = (
    rf"[\s\p{{Pd}}\p{{Cf}}\p{{Default_Ignorable_Code_Point}}{_APOSTROPHES}−·\u0640]"
    r"|(?<=\b(?i:st|ste|mt|ft|dr|mr|mrs|ms))\.(?=\s)"
)
# A real letter carries a few marks at most; hundreds would spill over the board.
_ALL_LETTERS = r"(?:\p{L}\p{M}{0,4})+"
# Ordering a run of marks, or pairing a run of flags, takes time that grows with its square.
_ENDLESS = r"([\p{M}\p{Regional_Indicator}]{8})[\p{M}\p{Regional_Indicator}]+"
# A shortcut for long lists: in these blocks, from Latin to Arabic, no sign joins another.
_one_tile_each = re.compile(
    "[!-\u02af\u0386-\u0481\u05d0-\u05ea\u0621-\u063f\u0641-\u064a\u0671-\u06d3]*"
).fullmatch

# The ligatures after œ come with text that was copied from a PDF.
_LIGATURES = {"œ": "oe", "Œ": "OE", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_EXPAND = str.maketrans(_LIGATURES)
_EXPAND_WITH_AE = str.maketrans(_LIGATURES | {"æ": "ae", "Æ": "AE"})
_AE_IS_TWO_LETTERS = frozenset({"en", "fr", "la"})

_DOTLESS_I = frozenset({"tr", "az"})
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
# Keyboards differ in which of two codes they give for one letter: Romanian's cedilla and comma,
# and the Arabic and Persian kaf and yeh.
_PERSIAN = str.maketrans("كيى", "کیی")
_SAME_LETTER = {
    "ro": str.maketrans("şţ", "șț"),
    "ar": str.maketrans("کیٱ", "كيا"),
    "fa": _PERSIAN,
    "ur": _PERSIAN,
}
# Letters that sort apart, but that everyday typing writes as the plainer one.
_PLAINER = {"ar": str.maketrans("آى", "اي")}
_DOTTED = str.maketrans("ı", "i")

_INVISIBLE = r"[\p{Cf}\p{Default_Ignorable_Code_Point}\u0640]"
# What textbooks add to help a reader: Russian stress (ѓ and ќ are Macedonian letters), and the
# vowels of Arabic and Hebrew. Latin's long and short vowels are the same, but only in Latin.
_READING_AIDS = r"(?<=[аеиоуыэюяіє]\u0308?)\u0301|[\u064b-\u0652\u0670]"
_MORE_READING_AIDS = {"he": r"|[\u0591-\u05c7]", "la": r"|[\u0304\u0306]"}

_ARTICLES = {
    # Vocabulary lists mark a verb as they mark a noun's gender, and nobody would guess TORUN.
    "en": r"to\s+(?=\w+$)",
    "es": r"(?:el|la|los|las|un|una|unos|unas)\s+",
    "fr": rf"(?:de\s+)?l[{_APOSTROPHES}]\s*|(?:le|la|les|un|une|des|du|de\s+la)\s+",
    "de": r"(?:der|die|das|ein|eine)\s+",
}


class Sign(NamedTuple):
    """One grapheme of a spelling: as typed, as it is compared, and that without its accents."""

    typed: str
    spelled: str
    plain: str


@dataclass(frozen=True)
class Alphabet:
    """One language's letters. When `strict`, accents count."""

    language: str = "en"
    strict: bool = False

    @property
    def right_to_left(self) -> bool:
        return self.language in RIGHT_TO_LEFT

    def tiles(self, text: str) -> tuple[str, ...]:
        """The graphemes as typed. Spaces, hyphens, apostrophes and invisible marks take none."""
        if text.isascii() and text.isalpha():
            return tuple(text)
        signs = self._signs(text)
        return tuple(signs if _one_tile_each(signs) else _pattern(r"\X").findall(signs))

    def letters(self, text: str) -> Letters:
        """One folded, lower-case letter for each tile."""
        if text.isascii() and text.isalpha() and self.language not in _DOTLESS_I:
            return tuple(text.lower())
        if text.isalpha() and _one_tile_each(text):
            return tuple(text.translate(_shortcuts(self.language, self.strict)))
        return tuple([_fold(tile, self.language, self.strict) for tile in self.tiles(text)])

    def refolded(self, letters: Letters) -> Letters:
        """Letters that were saved when more marks counted, as `letters` would give them now."""
        return tuple(_fold(letter, self.language, self.strict) for letter in letters)

    def spelling(self, text: str) -> tuple[Sign, ...]:
        """All that is written, for a spelling test: accents, spaces, hyphens and apostrophes too.

        Case makes no difference, nor do the marks that are no part of ordinary spelling.
        """
        text = self._composed(_tidied(_pattern(_INVISIBLE).sub("", text)))
        graphemes = _pattern(r"\X").findall
        # Only the whole word tells whether a capital sigma is a final one.
        pairs = zip(graphemes(text), graphemes(_lower(text, self.language)), strict=True)
        return tuple(Sign(typed, *_spelled(small, self.language)) for typed, small in pairs)

    def is_letters(self, text: str) -> bool:
        if text.isascii() and text.isalpha():
            return True
        signs = self._signs(text)
        return signs.isalpha() or _pattern(_ALL_LETTERS).fullmatch(signs) is not None

    def bare(self, text: str) -> str:
        """A list's word without its article. A capital makes it part of a name: El Salvador."""
        return text if text.isalpha() and text.isascii() else self._after_article(text, 0)

    def readings(self, text: str) -> tuple[str, ...]:
        """What a guess may mean: without its article, if it has one, and then whole."""
        whole = _tidied(text)
        bare = self._after_article(whole, re.IGNORECASE)
        return (whole,) if bare == whole else (bare, whole)

    def upper(self, tile: str) -> str:
        if self.language in _DOTLESS_I:
            tile = tile.replace("i", "İ")
        capital = unicodedata.normalize("NFC", tile.replace("ß", "ẞ").upper())
        # Some capitals are two letters, and Georgian's are for shop signs.
        grew = sum(map(str.isalpha, capital)) > sum(map(str.isalpha, tile))
        return tile if grew or "\u10d0" <= tile <= "\u10ff" else capital

    def lower(self, tile: str) -> str:
        return _lower(tile, self.language)

    def _signs(self, text: str) -> str:
        plain = text.isalpha() and _one_tile_each(text)
        return self._composed(text if plain else _pattern(_NO_TILE).sub("", text))

    def _composed(self, text: str) -> str:
        if not _one_tile_each(text):
            text = _pattern(_ENDLESS).sub(r"\1", text)
        text = unicodedata.normalize("NFC", text)
        return text.translate(_EXPAND_WITH_AE if self.language in _AE_IS_TWO_LETTERS else _EXPAND)

    def _after_article(self, text: str, flags: int) -> str:
        article = _article(self.language, flags)
        match = article.match(text) if article else None
        if match is None or match.end() == len(text):
            return text
        return text[match.end() :]


@cache
def _article(language: str, flags: int) -> re.Pattern[str] | None:
    return re.compile(_ARTICLES[language], flags) if language in _ARTICLES else None


def _tidied(text: str) -> str:
    # A tablet turns a double space into a full stop.
    whole = " ".join(text.split())
    return whole.rstrip(". ") or whole


def _lower(tile: str, language: str) -> str:
    if language in _DOTLESS_I:
        tile = tile.replace("I", "ı")
    return unicodedata.normalize("NFC", tile.replace("İ", "i").lower())


@lru_cache(maxsize=16384)
def _fold(tile: str, language: str, strict: bool) -> str:
    # A final form is a matter of position, not an accent, so it matches even when strict.
    letter = _lower(tile, language).translate(_FINAL_FORMS | _SAME_LETTER.get(language, {}))
    if strict:
        return letter
    plainer = _PLAINER.get(language, {} if language in _DOTLESS_I else _DOTTED)
    return without_optional_marks(letter, language).translate(plainer)


def _spelled(small: str, language: str) -> tuple[str, str]:
    """A lower-case grapheme as a spelling test compares it, with its accents and without."""
    if small in _APOSTROPHES:
        return "'", "'"
    if unicodedata.category(small[0]) == "Pd":
        return "-", "-"
    parts = unicodedata.normalize("NFD", small.translate(_SAME_LETTER.get(language, {})))
    aids = _pattern(_READING_AIDS + _MORE_READING_AIDS.get(language, ""))
    spelled = unicodedata.normalize("NFC", aids.sub("", parts))
    return spelled, without_marks(spelled).translate(_FINAL_FORMS | _DOTTED)


class _Shortcuts(dict[int, str]):
    """`letters` for signs that are tiles by themselves: a `str.translate` table, filled on use."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet

    def __missing__(self, code: int) -> str:
        language = self._alphabet.language
        strict = self._alphabet.strict
        tiles = self._alphabet.tiles(chr(code))
        return self.setdefault(code, "".join(_fold(tile, language, strict) for tile in tiles))


@cache
def _shortcuts(language: str, strict: bool) -> _Shortcuts:
    return _Shortcuts(Alphabet(language, strict))


@cache
def _pattern(source: str) -> "regex.Pattern[str]":
    import regex

    return regex.compile(source)
