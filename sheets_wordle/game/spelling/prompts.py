"""What a child is given to spell from: a clue with the word left out, or the word's outline."""

import re
from unicodedata import category, normalize

from sheets_wordle.words.letters import Alphabet

BLANK = "_____"  # always as long, so that it tells nothing
_LONGEST_INSIDE_OTHERS = 3  # "the" is in "mother" by chance, but "happy" is not in "unhappy"
_ACCENTS = "[\u0300-\u036f]*"
_ALIKE = {"'": "['’‘ʼ]", "’": "['’‘ʼ]", " ": r"[\s-]+", "-": r"[\s-]?"}


def blanked(clue: str, word: str, alphabet: Alphabet) -> str:
    """The clue without the word. It is empty if the clue was nothing but the word."""
    text = normalize("NFD", clue)
    for form in dict.fromkeys((word, alphabet.bare(word))):
        text = re.sub(_pattern(form), BLANK, text, flags=re.IGNORECASE)
    rest = text.replace(BLANK, "")
    is_telling = any(category(sign)[0] in "LNS" for sign in rest)
    return normalize("NFC", text) if is_telling else ""


def _pattern(word: str) -> str:
    """It finds the word whatever its accents, and a short one in the plural too."""
    signs = re.sub(_ACCENTS, "", normalize("NFD", word))
    pattern = "".join(_ALIKE.get(sign, re.escape(sign) + _ACCENTS) for sign in signs)
    # Scripts with no capitals join short words to their neighbours, or have no spaces at all.
    if len(signs) > _LONGEST_INSIDE_OTHERS or word.lower() == word.upper():
        return pattern
    letter = r"[^\W_]|[\u0300-\u036f]"
    plural = "(?:e?s)?" if len(signs) > 1 else ""  # "is" and "as" are not "I" and "a"
    return rf"(?<!{letter}){pattern}(?={plural}(?!{letter}))"


def outline(word: str, alphabet: Alphabet) -> str:
    """The first letter, and a line for each of the others. One letter alone is not given away."""
    signs = alphabet.spelling(word)
    first = len(signs) - len(alphabet.spelling(alphabet.bare(word))) if len(signs) > 1 else -1
    return " ".join(
        sign.typed if place == first or sign.typed == " " else "_"
        for place, sign in enumerate(signs)
    )
