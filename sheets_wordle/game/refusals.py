"""Why something that a player typed did not count. A refusal is a value, and costs no try."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from sheets_wordle.game.messages import Message
from sheets_wordle.words.answers import judge
from sheets_wordle.words.categories import Word
from sheets_wordle.words.letters import Alphabet, Letters
from sheets_wordle.words.vocabulary import Vocabulary

# It stands for a spelling that must not be shown. No attempt looks like it, as it has no letter.
WITHHELD = "…"


class Fault(StrEnum):
    BLOCKED = "blocked"
    OVER = "over"
    NOT_LETTERS = "letters"
    LENGTH = "length"
    REPEATED = "repeated"
    UNKNOWN = "unknown"
    FORBIDDEN = "forbidden"
    EARLY = "early"  # read before its prompt had reached the board


@dataclass(frozen=True)
class Refusal:
    fault: Fault
    reason: Message  # names the word, unless it is blocked or the game is over
    doubted: Letters = ()  # the word, if the dictionary may be wrong and the player may insist
    is_withheld: bool = False  # what was typed must not reach the teacher's report


def is_blocked(text: str, answer: Word, alphabet: Alphabet, vocabulary: Vocabulary) -> bool:
    """For Wordle. Only the answer itself is spared, since sparing near misses would tell it."""
    if not vocabulary.is_blocked(text, alphabet.language):
        return False
    return all(alphabet.letters(reading) != answer.letters for reading in alphabet.readings(text))


def screened(text: str, forms: Sequence[str], language: str, vocabulary: Vocabulary) -> str | None:
    """A spelling as it may be kept and shown, or None if it is to be refused as blocked.

    A child who drops the r of shirt meant no harm. Hers is an ordinary miss, kept as `WITHHELD`.
    """
    verdict = judge(text, forms, language)
    if verdict.is_right:
        return text
    # Stand-ins may spell a blocked word that the typed signs do not.
    if not any(vocabulary.is_blocked(each, language) for each in {text, verdict.attempt}):
        return text
    return WITHHELD if verdict.is_near else None
