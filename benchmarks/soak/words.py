"""The soak's words. Answers are made up to a pattern, so one is known wherever it shows."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product

_RARE, _VOWELS, _MIDDLE = "jqxz", "aeiou", "bcdfghklmnprstvw"
_MADE_UP = ["".join(letters) for letters in product(_RARE, _VOWELS, _MIDDLE, _VOWELS, _RARE)]
ANSWERS = _MADE_UP[:-800]
SPELLINGS = _MADE_UP[-800:-10]
TESTED = _MADE_UP[-10:]  # they differ by a letter or two, as a list of rhymes does
BLANK = "?"
ANSWER = re.compile(f"[{_RARE}][{_VOWELS}][{_MIDDLE}][{_VOWELS}][{_RARE}]")

# None has a rare letter, so none can be, or run into, an answer. A list makes them count as words.
GUESSES = ["".join(letters) for letters in product("cfnst", "ae", "cfnsty", "cfnsty", "aeoy")]


def non_words() -> Iterator[str]:
    """Each is different. By turns they are unknown and too long: the store keeps both kinds."""
    for letters in product("bdghlmprvw", repeat=5):
        yield "".join(letters)
        yield "".join(letters) + "b"


def clues(guess: str, answer: str) -> str:
    """Scored here, so that the game does not mark its own work."""
    pairs = list(zip(guess, answer, strict=True))
    spare = Counter(wanted for tried, wanted in pairs if tried != wanted)
    code = ""
    for tried, wanted in pairs:
        code += "G" if tried == wanted else "Y" if spare[tried] > 0 else "B"
        spare[tried] -= tried != wanted
    return code
