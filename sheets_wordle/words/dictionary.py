"""Whether a guess is a word. Two packages' dictionaries are joined, as each has the other's gaps.

simplemma has the inflected forms and British spellings; pyspellchecker has everyday words that
are never inflected.
"""

import gzip
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from zlib import crc32

from sheets_wordle.words import letters, marks
from sheets_wordle.words.categories import Category
from sheets_wordle.words.letters import MAX_LETTERS, Alphabet

_SAMPLE = 200
_BUCKETS = 1 << 15
_SERBO_CROATIAN = {"bs": "hbs", "hr": "hbs", "sr": "hbs"}
# Here a guess is often spelled unlike its entry, so every entry is folded in advance. Elsewhere
# simplemma's own file is searched, which spares a pass over as many as four million forms.
_FOLDED_IN_ADVANCE = frozenset(
    {"ar", "ast", "ca", "cy", "el", "en", "es", "fa", "fr", "gd", "gl", "grc", "gv", "he", "hi"}
    | {"it", "lb", "lt", "nl", "pt", "tl"}
)


@dataclass(frozen=True)
class _Dictionary:
    index: list[bytes]
    unindexed: Mapping[str, str]


_LOADED: dict[str, _Dictionary] = {}
_LOCKS: dict[str, Lock] = {}


def has_dictionary(language: str) -> bool:
    return language in _simplemma_languages() or language in _spellchecker_files()


def load(language: str, folder: Path | None = None) -> None:
    """Read the language's dictionary now, so that no guess waits for it.

    Indexing one takes seconds, so the index is kept in `folder`, if that exists.
    """
    with _lock(language):
        if language not in _LOADED:
            _LOADED[language] = _Dictionary(
                _kept_index(language, folder) if folder else _index(language),
                {} if language in _FOLDED_IN_ADVANCE else _lemmas(language),
            )


def knows(text: str, alphabet: Alphabet) -> bool:
    """Whether the dictionary has a word with these letters."""
    if not alphabet.is_letters(text):
        return False
    word = "".join(alphabet.letters(text))
    load(alphabet.language)
    dictionary = _LOADED[alphabet.language]
    bucket = dictionary.index[_bucket(word)]
    if f"\n{word}\n".encode() in bucket:
        return True
    if not alphabet.strict and f"\n~{word}\n".encode() in bucket:
        return True
    return any(
        form in dictionary.unindexed
        for spelling in _spellings(text, alphabet)
        for form in (spelling, alphabet.upper(spelling[0]) + spelling[1:])
    )


def _spellings(text: str, alphabet: Alphabet) -> Iterator[str]:
    """How an entry that was not folded in advance may spell this word."""
    word = "".join(alphabet.letters(text))
    yield from {word, "".join(Alphabet(alphabet.language, strict=True).letters(text))}
    if alphabet == Alphabet("ru"):
        # Trying ё in each place spares Russian an index of over a million forms.
        yield from (f"{word[:at]}ё{word[at + 1 :]}" for at in range(len(word)) if word[at] == "е")


def is_another_word(form: str, word: str, language: str) -> bool:
    """Whether what looks like `word` with an ending is a word of its own, as weed is beside wee."""
    with _lock(language):
        lemma = _lemmas(language).get
    # A form has only one lemma here, and weed's is wee. Its plural shows that it is a noun too,
    # which says nothing of a form in -ing, since any of those can be one.
    has_plural = lemma(f"{form}s") == form and not form.endswith("ing")
    return has_plural or lemma(form, word) not in (word, lemma(word))


def lemmas_of(text: str, language: str) -> set[str]:
    """The headwords that the text is a form of, with a capital or without, in lower case."""
    with _lock(language):
        lemmas = _lemmas(language)
    found = map(lemmas.get, (text.lower(), text.capitalize()))
    return {lemma.lower() for lemma in found if lemma}


def mostly_known(category: Category) -> bool:
    """Whether the dictionary knows at least half of the words, or of an even sample of them."""
    if not has_dictionary(category.language):
        return False
    alphabet = Alphabet(category.language)
    sample = category.words[:: max(1, len(category.words) // _SAMPLE)]
    return 2 * sum(knows(alphabet.bare(word.text), alphabet) for word in sample) >= len(sample)


def _lock(language: str) -> Lock:
    """One for each language, so that it is read once and a class waits only for its own."""
    return _LOCKS.setdefault(language, Lock())


def _kept_index(language: str, folder: Path) -> list[bytes]:
    path = folder / f"dictionary-{language}-{_edition():08x}.cache"
    # A file that was cut short lacks buckets, and is made again.
    with suppress(OSError):
        if len(buckets := path.read_bytes().split(b"\0")[:-1]) == _BUCKETS:
            return buckets
    buckets = _index(language)
    with suppress(OSError):
        # Another process may be reading or writing the same index.
        with TemporaryDirectory(prefix="dictionary-", dir=folder) as drafts:
            draft = Path(drafts, path.name)
            draft.write_bytes(b"\0".join([*buckets, b""]))
            draft.replace(path)
        for outdated in set(folder.glob(f"dictionary-{language}-*.cache")) - {path}:
            outdated.unlink()
    return buckets


def _edition() -> int:
    """Changes with anything that an index depends on: the dictionaries, or how they are folded."""
    from importlib.metadata import version

    versions = " ".join(map(version, ("simplemma", "pyspellchecker")))
    sources = (__file__, letters.__file__, marks.__file__, marks.TABLE)
    return crc32(versions.encode() + b"".join(Path(source).read_bytes() for source in sources))


def _bucket(word: str) -> int:
    return crc32(word.encode()) % _BUCKETS


def _index(language: str) -> list[bytes]:
    """Words by hash, a line each: a fraction of the memory of a set.

    A word with accents is there twice: as it is spelled, and folded behind a "~".
    """
    exact = Alphabet(language, strict=True)
    loose = Alphabet(language)
    buckets = [bytearray(b"\n") for _ in range(_BUCKETS)]
    for entry in _entries(language):
        # Capitals throughout mark an abbreviation.
        if len(entry) > MAX_LETTERS or (entry.isupper() and len(entry) > 1):
            continue
        word = "".join(exact.letters(entry))
        buckets[_bucket(word)] += f"{word}\n".encode()
        if not word.isascii() and (folded := "".join(loose.letters(entry))) != word:
            buckets[_bucket(folded)] += f"~{folded}\n".encode()
    return list(map(bytes, buckets))


def _entries(language: str) -> Iterator[str]:
    if path := _spellchecker_files().get(language):
        yield from json.loads(gzip.decompress(path.read_bytes()))
    if language in _FOLDED_IN_ADVANCE:
        yield from _simplemma(language)


@cache
def _lemmas(language: str) -> Mapping[str, str]:
    """Each form's lemma, kept in memory. Call it with the language's lock."""
    return _simplemma(language)


def _simplemma(language: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    if language not in _simplemma_languages():
        return {}
    return StreamDictionaryFactory().get_dictionary(_SERBO_CROATIAN.get(language, language))


@cache
def _simplemma_languages() -> frozenset[str]:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return SUPPORTED_LANGUAGES.union(_SERBO_CROATIAN)


@cache
def _spellchecker_files() -> dict[str, Path]:
    spec = find_spec("spellchecker")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "resources"
    return {path.name.split(".")[0]: path for path in folder.glob("*.json.gz")}
