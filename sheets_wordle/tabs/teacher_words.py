"""What `Teacher` says about the modes, and about the controls that the chosen mode does not use.

It is read by a primary teacher, so it has no word that she would need to look up. Friends see it
too, so it speaks of no teacher and no class.
"""

from sheets_wordle.game import messages
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.settings import Settings

_MODES = {
    "spell": "Spelling practice: look, cover, write, check. Missed words come back.",
    "classic": "Wordle: guess a hidden word. Colours show how close each guess is.",
    "hard": "Wordle, but each guess must use the letters found so far.",
    "ultra": "Wordle, but each guess must fit every colour seen so far.",
    "pfeffel": "Wordle in which every colour is wrong on purpose.",
    "fibble": "Wordle in which exactly one tile in each row has the wrong colour.",
    "absurdle": "Wordle in which the word keeps changing, but the colours stay true.",
    "bulls": "Wordle with no colours. It only counts the letters that are right.",
    "spot-the-bug": "Wordle with a mistake in its colours. Can you work out what it is?",
}

_ONLY_IN_WORDLE = {
    "same_word",
    "daily",
    "check",
    "strict_accents",
    "hints",
    "scores",
    "slow_reveal",
    "keep_practice",
}
_STARTS_SPELLING = {"dictation", "written", "reverse"}
_NOT_IN_A_TEST = {"length"}


def about_mode(name: str) -> str:
    """A new mode is described by the rule on its boards, until it is given a line here."""
    return _MODES.get(name) or messages.text(MODES[name].rule)


def why_unused(name: str, settings: Settings) -> str:
    """What to say beside a control that does nothing with these settings, or else nothing."""
    if not settings.spelling:
        if name == "run" or (name == "reverse" and settings.reverse):
            return "does nothing in Wordle"
        if name == "pick" and settings.is_together:
            return "does nothing with one word for all"
        return ""
    if name in _ONLY_IN_WORDLE:
        return "does nothing in spell mode"
    if name == "reverse" and settings.dictation:
        return "does nothing in a dictation"
    if name in _NOT_IN_A_TEST and (settings.dictation or settings.written):
        return "does nothing in a test"
    return ""


def when_used(name: str, at_once: bool, settings: Settings) -> str:
    if name in _STARTS_SPELLING and not settings.spelling:
        return "switches to spell mode"
    if name == "pick" and settings.spelling:
        return "in spell mode, only on Play"
    return "at once" if at_once else "next game"
