"""One game of Wordle, as it is saved. Everything that people see is derived from it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sheets_wordle.game.base import BaseGame
from sheets_wordle.game.context import Context
from sheets_wordle.game.modes import MODES, Guess, Mode
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.word_choice import Choice
from sheets_wordle.words.categories import Word
from sheets_wordle.words.letters import Letters


class HintKind(StrEnum):
    CLUE = "clue"
    OUT = "out"
    IN = "in"
    PLACE = "place"
    NONE = "none"  # one was asked for, and none was left


class Hint(NamedTuple):
    kind: HintKind
    after: int  # how many guesses had been made
    letters: Letters = ()
    place: int = 0


@dataclass(frozen=True, kw_only=True)
class Puzzle(BaseGame):
    answer: Word  # in an evasive mode, any one word that fits every clue so far
    mode_name: str
    tries: int
    check: str
    keyboard: tuple[Letters, ...]
    guesses: tuple[Guess, ...] = ()
    hints: tuple[Hint, ...] = ()
    doubted: Letters = ()  # the last word that was refused as unknown, if typing it again plays it
    possible: tuple[int, ...] = ()  # once over: the words that still fitted after each row
    day: str = ""  # the date of a daily game
    is_scored: bool = True  # false for a player's second game of that day
    last_answer: str = ""  # of the game before, if the player went on from it herself

    @property
    def mode(self) -> Mode:
        return MODES[self.mode_name]

    @property
    def length(self) -> int:
        return len(self.answer.letters)

    @property
    def hints_given(self) -> int:
        """Asking when none was left does not count."""
        return sum(hint.kind is not HintKind.NONE for hint in self.hints)

    @property
    def begun(self) -> bool:
        return bool(self.guesses)

    @property
    def shows_effort(self) -> bool:
        """The player has typed something, even if it did not count."""
        return self.begun or self.misses > 0


def new_puzzle(
    number: int, answer: Word, choice: Choice, settings: Settings, context: Context
) -> Puzzle:
    category = choice.category.name
    return Puzzle(
        number=number,
        category=category,
        alphabet=choice.alphabet,
        moved_at=context.now,
        answer=answer,
        mode_name=settings.mode,
        tries=settings.tries,
        check=settings.check,
        keyboard=context.vocabulary.keyboard(category, choice.alphabet, settings.junior),
    )


def puzzles_among(games: Iterable[BaseGame]) -> list[Puzzle]:
    return [game for game in games if isinstance(game, Puzzle)]
