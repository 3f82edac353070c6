"""All that the game says to players. Each language is a file here, with the same codes.

The Spanish, French and German are model-written. A wording that depends on a number is a pair,
singular and plural, chosen by its `count`. Messages are stored by code, so no code is renamed.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("en", "es", "fr", "de")
LONGEST_CLUE = 200  # signs of a teacher's clue that a message quotes
_ZERO_IS_SINGULAR = {"fr"}
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Message(NamedTuple):
    code: str
    values: tuple[tuple[str, str | int], ...] = ()

    def with_values(self, **values: str | int) -> "Message":
        return Message(self.code, tuple(sorted((dict(self.values) | values).items())))


def message(code: str, **values: str | int) -> Message:
    return Message(code, tuple(sorted(values.items())))


TYPED_ON_TILE = Message("typed_on_tile")
NO_HINTS = Message("no_hints")


def text(said: Message, language: str = "en") -> str:
    wording = catalogue(language)[said.code]
    values = dict(said.values)
    if not isinstance(wording, str):
        count = values["count"]
        singular, plural = wording
        is_singular = count == 1 or (count == 0 and language in _ZERO_IS_SINGULAR)
        wording = singular if is_singular else plural
    return wording.format_map({name: _isolated(value) for name, value in values.items()})


def say(code: str, language: str, /, **values: str | int) -> str:
    return text(message(code, **values), language)


def among_friends(code: str) -> str:
    """The code of a message's other wording, which speaks of no teacher and no class."""
    other = f"friends_{code}"
    return other if other in catalogue("en") else code


def shortened(words: str, most: int) -> str:
    """People's own text, made fit to stand in a message: one line, of at most so many signs."""
    line = " ".join(_UNPRINTABLE.sub(" ", words).split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def without_isolates(said: str) -> str:
    """For terminals, which do not know them. A mark ends the right-to-left run instead."""
    return said.replace(_OPEN, "").replace(_CLOSE, "\N{LEFT-TO-RIGHT MARK}")


@cache
def catalogue(language: str) -> dict[str, str | list[str]]:
    return tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))


def _isolated(value: str | int) -> str | int:
    """Hebrew or Arabic is fenced off, or it would pull the words around it out of order."""
    if isinstance(value, str) and _RIGHT_TO_LEFT.search(value):
        return f"{_OPEN}{value}{_CLOSE}"
    return value
