"""Why something that a player typed did not count. A refusal is a value, and costs no try."""

from dataclasses import dataclass
from enum import StrEnum

from sheets_wordle.game.messages import Message
from sheets_wordle.words.categories import Word
from sheets_wordle.words.letters import Alphabet, Letters
from sheets_wordle.words.vocabulary import Vocabulary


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


def is_blocked(text: str, answer: Word, alphabet: Alphabet, vocabulary: Vocabulary) -> bool:
    """The answer is never blocked, or a game could not be won."""
    if not vocabulary.is_blocked(text, alphabet.language):
        return False
    return all(alphabet.letters(reading) != answer.letters for reading in alphabet.readings(text))
