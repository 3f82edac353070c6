"""What may be shown of a game. Boards, `Class`, `status` and the terminal all ask here."""

import re
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.game.base import State
from sheets_wordle.game.clues import ABSENT, ELSEWHERE, RIGHT, Clue, Clues, bulls_and_cows, score
from sheets_wordle.game.wordle.puzzle import HintKind, Puzzle

_BETWEEN_WORDS = re.compile(r"[\s\-‐-―]+")
_HINTED = {HintKind.OUT: ABSENT, HintKind.IN: ELSEWHERE, HintKind.PLACE: RIGHT}


class Row(NamedTuple):
    tiles: tuple[str, ...]
    clues: Clues | None  # None while the mode shows no colours
    counts: tuple[int, int] | None  # bulls and cows, in a mode that shows them
    corrected: tuple[int, ...]  # places whose colour was false until the game ended
    possible: int | None  # the words that still fitted, once the game is over


def rows(game: Puzzle, held: bool = False) -> list[Row]:
    """The truth comes out when the game is over, unless others are still playing its word."""
    told = not game.playing and not held
    result = []
    for number, guess in enumerate(game.guesses):
        clues = score(guess.letters, game.answer.letters) if told else guess.shown
        counts = None if game.mode.coloured else bulls_and_cows(clues)
        row = Row(guess.tiles, clues if told or game.mode.coloured else None, counts, (), None)
        # The winning row needs no remark: it is right, and leaves nothing to find.
        if told and guess.letters != game.answer.letters:
            corrected = tuple(i for i, clue in enumerate(clues) if clue != guess.shown[i])
            row = row._replace(corrected=corrected, possible=game.possible[number])
        result.append(row)
    return result


def keys(game: Puzzle) -> dict[str, Clue | None]:
    """The best clue for each letter tried or hinted. None would give away what a mode hides."""
    best: dict[str, Clue | None] = {}
    for guess in game.guesses:
        if game.playing and not game.mode.candid:
            best |= dict.fromkeys(guess.letters)
            continue
        clues = guess.shown if game.mode.candid else score(guess.letters, game.answer.letters)
        for letter, clue in zip(guess.letters, clues, strict=True):
            best[letter] = max(clue, best.get(letter) or ABSENT)
    for hint in game.hints:
        for letter in hint.letters:
            best[letter] = max(_HINTED[hint.kind], best.get(letter) or ABSENT)
    return best


def word_lengths(game: Puzzle) -> tuple[int, ...]:
    """The letters in each word of a phrase. An evasive answer may change, so it has one length."""
    alphabet = game.alphabet
    text = game.answer.text
    if text.isalpha() or game.mode.evasive:
        return (game.length,)
    words = _BETWEEN_WORDS.split(alphabet.bare(text))
    lengths = tuple(filter(None, (len(alphabet.tiles(word)) for word in words)))
    return lengths if sum(lengths) == game.length else (game.length,)


def before_last_guess(game: Puzzle) -> Puzzle:
    return replace(game, guesses=game.guesses[:-1], state=State.PLAYING)
