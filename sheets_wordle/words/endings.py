"""Whether one word is another with a usual ending, as running is run and finissons is finir.

The regular forms of four languages are known by rule. Beyond those the dictionary is asked, but
only about two words that begin alike, so most clues never need it.
"""

import re
from os.path import commonprefix

from sheets_wordle.words import dictionary
from sheets_wordle.words.inflections import inflections
from sheets_wordle.words.letters import Alphabet

_SHORTEST_STEM = 3
_LONGEST_ENDING = 3  # letters that a word may lose to an ending, or gain where no dictionary says
_ENGLISH = "(?:ed|ing|ers?|est|ly|ful|fully|less|ness|ments?)"
# Rules would find "as" in a and "bed" in be, so the shortest words have their forms listed.
_SHORT_ENGLISH = {"be": "being", "do": "does doing", "go": "goes going", "ox": "oxen"}


def has_ending(text: str, word: str, language: str) -> bool:
    alphabet = Alphabet(language)
    form = "".join(alphabet.letters(text))
    base = "".join(alphabet.letters(word))
    if len(base) < _SHORTEST_STEM:
        return language == "en" and form in _SHORT_ENGLISH.get(base, "").split()
    if form in inflections(base, language):
        return True
    if language == "en":
        return re.fullmatch(_english_stems(base) + _ENGLISH, form) is not None

    shared = len(shared_start(form, base))
    if shared < max(_SHORTEST_STEM, len(base) - _LONGEST_ENDING):
        return False
    if not dictionary.has_dictionary(language):
        return shared == len(base) > _SHORTEST_STEM and len(form) - shared <= _LONGEST_ENDING
    lemmas = {word.lower(), *dictionary.lemmas_of(word, language)}
    return not lemmas.isdisjoint(dictionary.lemmas_of(text, language))


def shared_start(one: str, other: str) -> str:
    return commonprefix([one, other])  # noqa: RUF071 (these are words, and not paths)


def _english_stems(word: str) -> str:
    """A pattern for the word as it is before an ending: runn, happi, mak."""
    stems = [word + word[-1]]
    # Three letters begin too many other words: forest, early, manly.
    if len(word) > _SHORTEST_STEM:
        stems += [word, re.sub("y$", "i", word), word.removesuffix("e")]
    return f"(?:{'|'.join(map(re.escape, stems))})"
