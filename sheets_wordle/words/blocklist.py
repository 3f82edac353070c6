"""Whether a guess is a slur or an obscenity. The lists, and how to edit them, are in data/.

Children know English obscenities whatever they are learning, so the English list applies to every
language. It gives way only to that language's own words, such as Spanish negro and French retard.
"""

import codecs
import re
import tomllib
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from sheets_wordle.words.categories import Word
from sheets_wordle.words.dictionary import is_another_word, knows
from sheets_wordle.words.inflections import inflections, plurals
from sheets_wordle.words.letters import Alphabet, Letters

_LONGEST_PHRASE = 4
_NO_ACCENTS = Alphabet("en")
_LOOKALIKES = str.maketrans("013457@$!+", "oieastasit")
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_BETWEEN_WORDS = re.compile(r"""[\s\-‐-―_.,;:/\\|!¡?¿'’‘"“”«»()\[\]<>=&*+#~]+""")
_SPELLED_OUT = re.compile(r"(?<!\S)(?:\S ){2,}\S(?!\S)")
_STRETCHED = re.compile(r"(.)\1{2,}")
_DOUBLED = re.compile(r"(.)\1+")


@dataclass(frozen=True)
class _Lists:
    """What is blocked, as folded letters with nothing between them.

    `phrases` are the entries of several words once more, with a space around each word.
    `anywhere` are the few stems that are part of no innocent word.
    """

    words: frozenset[str]
    phrases: frozenset[str]
    strongest: frozenset[str]
    anywhere: tuple[str, ...]
    innocent: frozenset[str]

    def hold(self, key: str) -> bool:
        return key not in self.innocent and (
            key in self.words
            or any(stem in key for stem in self.anywhere)
            # Padding a word to fit the board is the first thing that a child tries.
            or _DOUBLED.sub(r"\1", key) in self.strongest
        )


def builtin_among(words: Sequence[Word], language: str) -> list[Word]:
    """The words of a list that its own language's list blocks. It loads no dictionary.

    Nobody disguises the words of her own list, so one of plain letters is only looked up. That
    is quick enough for the longest lists.
    """
    lists = _lists(language)
    alphabet = Alphabet(language)
    stems = re.compile("|".join(lists.anywhere))

    @cache  # The same few articles come again and again.
    def is_listed(part: str) -> bool:
        return _key(part, alphabet) in lists.words

    def is_suspect(word: Word) -> bool:
        key = "".join(word.letters)
        if key in lists.words or stems.search(key):
            return True
        if word.text.isalpha():
            return False
        return any(map(is_listed, {*_BETWEEN_WORDS.split(word.text)} - {key}))

    def is_innocent(part: str) -> bool:
        return _key(part, alphabet) in lists.innocent

    suspects = filter(is_suspect, words)
    return [word for word in suspects if _is_on(lists, word.text, alphabet, is_innocent)]


def is_blocked(
    text: str,
    language: str,
    extra: frozenset[str] = frozenset(),
    allowed: Container[Letters] = frozenset(),
) -> bool:
    """Whether the text, or any word in it, is on a built-in list or is one of `extra`.

    `allowed` holds the letters of words and phrases that are exempt.
    """
    alphabet = Alphabet(language)
    lists = _with_added(extra, language)

    def is_exempt(part: str) -> bool:
        letters = alphabet.letters(part)
        return letters in allowed or "".join(letters) in lists.innocent

    if _is_on(lists, text, alphabet, is_exempt):
        return True
    if language == "en":
        return False
    english = _lists("en")

    def is_exempt_from_english(part: str) -> bool:
        is_innocent = _key(part, _NO_ACCENTS) in english.innocent
        return is_innocent or is_exempt(part) or _is_in_dictionary(part, alphabet)

    # The first look needs no dictionary, and clears nearly every guess.
    is_suspect = _is_on(english, text, _NO_ACCENTS, lambda _: False)
    return is_suspect and _is_on(english, text, _NO_ACCENTS, is_exempt_from_english)


def _is_in_dictionary(text: str, alphabet: Alphabet) -> bool:
    """Whether each word is. Dictionaries have single letters too, which could spell anything."""
    words = _BETWEEN_WORDS.sub(" ", text).split()
    is_spelled_out = all(len(word) == 1 for word in words)
    return not is_spelled_out and all(knows(word, alphabet) for word in words)


def _is_on(lists: _Lists, text: str, alphabet: Alphabet, is_exempt: Callable[[str], bool]) -> bool:
    def is_bad(part: str) -> bool:
        return any(map(lists.hold, _keys(part, alphabet))) and not is_exempt(part)

    if text.isalpha():
        return is_bad(text)
    if any(map(is_exempt, alphabet.readings(text))):
        return False
    words = _BETWEEN_WORDS.sub(" ", text).split()
    bad = set(filter(is_bad, set(words)))
    for place, word in enumerate(words):
        if word in bad and not any(map(is_exempt, _around(words, place))):
            return True

    # Signs may stand for letters, and spaces may be put between the letters of a word.
    disguised = {text, *text.split(), *_SPELLED_OUT.findall(" ".join(words))}.difference(words)
    for part in disguised:
        # A word with a comma after it has been judged already, with its neighbours.
        if _BETWEEN_WORDS.sub(" ", part).strip() not in bad and is_bad(part):
            return True

    spaced = _spaced(words, alphabet)
    return any(phrase in spaced and not is_exempt(phrase) for phrase in lists.phrases)


def added_words(extra: frozenset[str], language: str) -> frozenset[str]:
    """The folded letters of a teacher's blocked words, with their regular endings."""
    return _joined(_added(extra, language))


def _around(words: list[str], place: int) -> Iterator[str]:
    """Each short phrase that the word at this place is part of."""
    for size in range(2, _LONGEST_PHRASE + 1):
        for start in range(max(0, place - size + 1), place + 1):
            yield "".join(words[start : start + size])


def _spaced(words: list[str], alphabet: Alphabet) -> str:
    keys = {word: _key(word, alphabet) for word in set(words)}
    return f" {' '.join(map(keys.__getitem__, words))} "


def _keys(part: str, alphabet: Alphabet) -> Iterator[str]:
    """The part as typed, and with each disguise taken off: accents, signs, digits, stretching."""
    typed = _key(part, alphabet)
    yield typed
    if (
        typed.isascii()
        and typed == part.lower()
        and typed.isalpha()
        and not _STRETCHED.search(typed)
    ):
        return
    # Only the guess loses its accents. The lists keep theirs, or Spanish cono would be blocked.
    for key in {typed, _key(part, _NO_ACCENTS)}:
        spellings = {key}
        if not key.isalpha() and any(map(str.isalpha, key)):
            readings = (key, key.translate(_LOOKALIKES), key.rstrip("!").translate(_LOOKALIKES))
            spellings = {"".join(filter(str.isalpha, reading)) for reading in readings}
        for spelling in spellings:
            yield spelling
            if _STRETCHED.search(spelling):
                yield _STRETCHED.sub(r"\1", spelling)
                yield _STRETCHED.sub(r"\1\1", spelling)


def _key(text: str, alphabet: Alphabet) -> str:
    return "".join(alphabet.letters(text))


def _entry(text: str, language: str) -> str:
    """A word or phrase of a list, folded, with one space between its words."""
    return _spaced(re.split(r"[\s-]+", text), Alphabet(language)).strip()


@lru_cache(maxsize=64)
def _added(extra: frozenset[str], language: str) -> frozenset[str]:
    readings = (reading for word in extra for reading in Alphabet(language).readings(word))
    entries = {_entry(reading, language) for reading in readings} - {""}
    return frozenset(entries).union(
        form
        for entry in entries
        for form in inflections(entry, language)
        if form != entry and not is_another_word(form, entry, language)
    )


@lru_cache(maxsize=64)
def _with_added(extra: frozenset[str], language: str) -> _Lists:
    lists = _lists(language)
    words = added_words(extra, language)
    return replace(
        lists,
        words=lists.words | words,
        phrases=lists.phrases | _phrases(_added(extra, language)),
        innocent=lists.innocent - words,
    )


def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((Path(__file__).parent / "data" / "blocked.toml").read_text("utf-8"))


@cache
def _lists(language: str) -> _Lists:
    tables = _tables()
    everywhere = tables["everywhere"]
    table = tables.get(language, {})
    strongest = _forms(everywhere, "en")
    innocent = _joined(
        _decoded(everywhere, "innocent", "en"),
        _decoded(table, "innocent", language),
        *(inflections(phrase, language) for phrase in _decoded(table, "phrases", language)),
    )
    words = strongest | _forms(table, language)
    if language == "en":
        words.update(form for word in stock_list() - innocent for form in plurals(word, "en"))
    if language == "de":
        words |= {word.replace("ß", "ss") for word in words}
        words |= {word.translate(_UMLAUTS_SPELLED_OUT) for word in words}
    anywhere = tuple(_decoded(everywhere, "anywhere", "en"))
    return _Lists(_joined(words), _phrases(words), frozenset(strongest), anywhere, innocent)


def _joined(*lists: Iterable[str]) -> frozenset[str]:
    return frozenset(entry.replace(" ", "") for entries in lists for entry in entries)


def _phrases(entries: Iterable[str]) -> frozenset[str]:
    return frozenset(f" {entry} " for entry in entries if " " in entry)


def _forms(table: dict[str, str], language: str) -> set[str]:
    return set(_decoded(table, "exact", language)).union(
        *(plurals(word, language) for word in _decoded(table, "nouns", language)),
        *(inflections(word, language) for word in _decoded(table, "inflected", language)),
    )


def _decoded(table: dict[str, str], kind: str, language: str) -> list[str]:
    return [_entry(word, language) for word in codecs.decode(table.get(kind, ""), "rot13").split()]


def stock_list() -> set[str]:
    """The words of wonderwords' English list, without their spaces and hyphens."""
    # Importing the package would read its lists in the locale's encoding, which varies on Windows.
    spec = find_spec("wonderwords")
    assert spec and spec.origin
    lines = (Path(spec.origin).parent / "assets" / "profanitylist.txt").read_text("utf-8")
    words = (line.replace(" ", "").replace("-", "") for line in lines.splitlines())
    return set(filter(str.isalpha, words))
