"""What every kind of game has in common, which is all that most of a lesson needs to know."""

from dataclasses import dataclass
from enum import StrEnum

from sheets_wordle.words.letters import Alphabet


class State(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"


@dataclass(frozen=True, kw_only=True)
class BaseGame:
    number: int  # unique in its class, and higher for a later game
    category: str
    alphabet: Alphabet
    moved_at: float
    state: State = State.PLAYING
    round: int = 0  # games with the same number here share a secret; 0 for a game on its own
    personal: bool = False  # the roster gives this player other words than the class's
    private: bool = False  # and they are from another category, which classmates may not know
    listed: bool = True  # false for a teacher's word from outside the category
    misses: int = 0  # entries in a row that got the player nowhere

    @property
    def playing(self) -> bool:
        return self.state is State.PLAYING
