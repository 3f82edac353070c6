"""What a teacher can choose.

A setting is declared once, as a field of `Settings`. Its flag, its control on `Teacher` and its
column in the roster all come from that declaration, through `OPTIONS`. A stored class that lacks a
new setting takes its default, so adding one needs no migration.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any
from unicodedata import normalize

from sheets_wordle.errors import Problem
from sheets_wordle.game.messages import LANGUAGES
from sheets_wordle.game.modes import MODES
from sheets_wordle.words.letters import MAX_LETTERS

MAX_TRIES = 26
LONGEST_RUN = 50

_SPELLING_FIRST = sorted(MODES, key=lambda name: not MODES[name].spelling)

Value = str | int | bool | None
Changes = Mapping[str, Value]

# A ticked checkbox reads as TRUE in the spreadsheet's own language.
_YES = {"yes", "y", "on", "x", "1", "✓", "✔", "true", "wahr", "vrai", "verdadero"}
_NO = {"no", "n", "off", "0", "false", "falsch", "faux", "falso"}


@dataclass(frozen=True)
class Option:
    label: str
    help: str
    default: Value = False
    choices: Mapping[str, Value] | None = None
    expects: str = ""
    personal: bool = False  # can be set for one child in Players
    at_once: bool = False  # changes the games in progress, and not only the next ones

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def parse(self, text: str) -> Value:
        key = normalize("NFKC", text).strip().casefold().removesuffix(".0")
        if self.is_switch:
            if key not in _YES | _NO:
                raise Problem(f"{self.label} must be yes or no.")
            return key in _YES
        if self.choices is None:
            return text.strip()
        if key not in self.choices:
            raise Problem(f"{self.label} must be {self.expects or ', '.join(self.choices)}.")
        return self.choices[key]

    def spell(self, value: Value) -> str:
        return next((k for k, v in (self.choices or {}).items() if v == value), str(value))


def _option(label: str, help: str, default: Value = False, **details: Any) -> Any:
    return field(default=default, metadata={"option": Option(label, help, default, **details)})


def _up_to(most: int) -> dict[str, Value]:
    return {str(number): number for number in range(1, most + 1)}


@dataclass(frozen=True)
class Settings:
    category: str = _option(
        "Category", "Which list of words to use. Each is a column of the Words tab.", "",
        personal=True,
    )  # fmt: skip
    mode: str = _option(
        "Mode", "Spelling practice, or a kind of Wordle. A new mode brings its own tries.",
        "classic", choices={name: name for name in _SPELLING_FIRST},
    )  # fmt: skip
    length: int | None = _option(
        "Length", "Use only the words with this many letters.", None,
        choices={"any": None} | _up_to(MAX_LETTERS), expects=f"any, or 1 to {MAX_LETTERS}",
        personal=True,
    )  # fmt: skip
    tries: int = _option(
        "Tries", "Guesses in Wordle. In spelling practice, misses before the word is shown.", 6,
        choices=_up_to(MAX_TRIES), expects=f"1 to {MAX_TRIES}", personal=True,
    )  # fmt: skip
    run: int | None = _option(
        "How many words", "Words to spell at a time. Auto is ten, or in a test the whole list.",
        None, choices={"auto": None} | _up_to(LONGEST_RUN), expects=f"auto, or 1 to {LONGEST_RUN}",
    )  # fmt: skip
    dictation: bool = _option("Dictation", "Make the next game a test that you read aloud.")
    written: bool = _option("Written test", "Make the next game a test that shows the clues.")
    reverse: bool = _option(
        "Reverse", "Show the word, and ask for its translation. This switches to spell mode."
    )
    keep_practice: bool = _option(
        "Keep practice", "During Wordle, players can still practise the latest spelling list.",
        True, at_once=True,
    )  # fmt: skip
    pick: bool = _option(
        "Players pick", "Players may choose the list for their own next game.", True, at_once=True
    )
    same_word: bool = _option("Same word", "Everyone guesses the same word, so no telling!")
    daily: bool = _option("Daily", "Everyone guesses the same word, and it changes at midnight.")
    junior: bool = _option(
        "Junior", "For the youngest: the shortest words, A–Z keys, small letters and hints."
    )
    hints: bool = _option(
        "Hints", "Players may type ? or tick Hint for help.", personal=True, at_once=True
    )
    check: str = _option(
        "Check guesses", "Take only real words. Auto does so if the dictionary knows the list.",
        "auto", choices={name: name for name in ("auto", "on", "off")},
    )  # fmt: skip
    strict_accents: bool = _option(
        "Strict accents", "In Wordle, é is not e. In spelling practice, accents always count."
    )
    contrast: bool = _option(
        "High contrast", "Orange and blue tiles, for colour-blind players.",
        personal=True, at_once=True,
    )  # fmt: skip
    marks: bool = _option(
        "Marks", "A small sign beside each letter, as well as its colour.",
        personal=True, at_once=True,
    )  # fmt: skip
    lowercase: bool = _option(
        "Lower case", "Small letters on tiles and keys.", personal=True, at_once=True
    )
    sentence: bool = _option(
        "Sentence", "Say the colours in words, for a player whose screen is read aloud.",
        personal=True, at_once=True,
    )  # fmt: skip
    stats: bool = _option(
        "Statistics", "Show each player's results on their board, where others can see them.",
        at_once=True,
    )  # fmt: skip
    scores: bool = _option("Scores", "Show everyone a table of Wordle points.", at_once=True)
    slow_reveal: bool = _option(
        "Slow reveal", "On the Play tab, colour one tile at a time. Good on a big screen.",
        at_once=True,
    )  # fmt: skip
    language: str = _option(
        "Language", "Of the players' tabs: en English, es Spanish, fr French or de German.", "en",
        choices={code: code for code in LANGUAGES}, at_once=True,
    )  # fmt: skip

    @property
    def spelling(self) -> bool:
        return MODES[self.mode].spelling

    @property
    def is_reversed(self) -> bool:
        """Wordle has no prompt to swap, and a dictation's prompt is the teacher's voice."""
        return self.reverse and self.spelling and not self.dictation

    @property
    def is_daily(self) -> bool:
        """Each child spells their own words, so in spell mode there is no word for all."""
        return self.daily and not self.spelling

    @property
    def is_together(self) -> bool:
        return (self.same_word or self.daily) and not self.spelling


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Settings)}


def change(settings: Settings, changes: Changes) -> Settings:
    """Apply the changes, and what they bring with them unless that was chosen too."""
    if not changes:
        return settings
    brought: dict[str, Any] = {}
    is_test = changes.get("dictation") or changes.get("written")
    if is_test or "mode" in changes:
        # A mode or a kind of test takes the place of any test that was waiting for New game.
        brought = {"dictation": False, "written": False}
    if is_test or changes.get("reverse"):
        changes = {"mode": "spell", **changes}

    mode = MODES[str(changes.get("mode", settings.mode))]
    if mode.name != settings.mode:
        brought["tries"] = mode.tries
        if mode.spelling:
            # A length that was chosen for Wordle would leave out most of a spelling list.
            brought["length"] = None

    junior = changes.get("junior", settings.junior)
    if junior != settings.junior:
        brought["hints"] = junior
        brought["lowercase"] = junior
        if junior:
            brought["length"] = None
    return replace(settings, **{**brought, **changes})
