"""The choices of the Mode setting: the Wordle family, and spelling practice.

A mode is a value that the rules consult, so no Wordle mode has a branch of its own. To add one:

1. Add a `Mode` to `MODES`, with a function for `show` or `forbid` if it needs one.
2. Add its rule, in one sentence, as `rule_NAME` to each language's file in `messages/`. Boards and
   `Teacher` show it. tests/game/test_messages.py names any file that lacks it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sheets_wordle.game.clues import ABSENT, ELSEWHERE, RIGHT, Clue, Clues, score
from sheets_wordle.game.messages import Message, message
from sheets_wordle.words.letters import Letters


class Guess(NamedTuple):
    tiles: tuple[str, ...]  # as typed, so that a tile never shows the answer's accent
    letters: Letters
    shown: Clues  # kept with the guess, so that a lie never changes


Upper = Callable[[str], str]


def _truth(guess: Letters, answer: Letters, _: Random) -> Clues:
    return score(guess, answer)


def _lie(clue: Clue, rng: Random) -> Clue:
    return rng.choice([other for other in Clue if other != clue])


def _all_lies(guess: Letters, answer: Letters, rng: Random) -> Clues:
    return tuple(_lie(clue, rng) for clue in score(guess, answer))


def _one_lie(guess: Letters, answer: Letters, rng: Random) -> Clues:
    clues = list(score(guess, answer))
    if guess != answer:
        place = rng.randrange(len(clues))
        clues[place] = _lie(clues[place], rng)
    return tuple(clues)


def _uncounted(guess: Letters, answer: Letters, _: Random) -> Clues:
    return tuple(
        ELSEWHERE if clue == ABSENT and letter in answer else clue
        for letter, clue in zip(guess, score(guess, answer), strict=True)
    )


def revealed(guess: Guess) -> Counter[str]:
    """How many of each letter this row shows to be in the word."""
    pairs = zip(guess.letters, guess.shown, strict=True)
    return Counter(letter for letter, clue in pairs if clue != ABSENT)


def _nothing(history: Sequence[Guess], guess: Letters, upper: Upper) -> Message | None:
    return None


def _unused_clue(history: Sequence[Guess], guess: Letters, upper: Upper) -> Message | None:
    for past in history:
        for place, letter in enumerate(past.letters):
            if past.shown[place] == RIGHT and guess[place] != letter:
                return message("must_be_at", place=place + 1, letter=upper(letter))
    for past in history:
        for letter, count in revealed(past).items():
            if guess.count(letter) < count:
                return message("must_have", letter=upper(letter), count=count)
    return None


def _contradiction(history: Sequence[Guess], guess: Letters, upper: Upper) -> Message | None:
    if broken := _unused_clue(history, guess, upper):
        return broken
    for past in history:
        # Were this guess the answer, it would have given the earlier row the same clues.
        for place, clue in enumerate(score(past.letters, guess)):
            if clue == past.shown[place]:
                continue
            letter = past.letters[place]
            count = revealed(past)[letter]
            if not count:
                return message("has_none", letter=upper(letter))
            if past.shown[place] == ABSENT and guess.count(letter) > count:
                return message("has_only", letter=upper(letter), count=count)
            if clue == RIGHT:
                return message("is_not_at", place=place + 1, letter=upper(letter))
    return None


@dataclass(frozen=True)
class Mode:
    name: str
    tries: int = 6
    show: Callable[[Letters, Letters, Random], Clues] = _truth  # the clues that a guess is given
    # Why a guess may not be played after the earlier ones, if it may not.
    forbid: Callable[[Sequence[Guess], Letters, Upper], Message | None] = _nothing
    coloured: bool = True  # else a row shows only how many of each clue it has
    evasive: bool = False  # the answer moves to stay out of reach
    spelling: bool = False  # a game is a run of words to spell, and not a puzzle

    @property
    def rule(self) -> Message:
        return Message(f"rule_{self.name}")

    @property
    def candid(self) -> bool:
        """The tiles tell the whole truth, so keys and hints may repeat it."""
        return self.coloured and self.show is _truth

    @property
    def restrictive(self) -> bool:
        return self.forbid is not _nothing


MODES = {
    mode.name: mode
    for mode in (
        Mode("classic"),
        Mode("hard", forbid=_unused_clue),
        Mode("ultra", forbid=_contradiction),
        Mode("pfeffel", show=_all_lies),
        Mode("fibble", tries=9, show=_one_lie),
        Mode("absurdle", tries=12, evasive=True),
        Mode("bulls", tries=10, coloured=False),
        Mode("spot-the-bug", show=_uncounted),
        Mode("spell", tries=3, spelling=True),
    )
}
