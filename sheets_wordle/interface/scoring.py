"""Wordle's one rule, for programs that have no spreadsheet."""

from sheets_wordle.game import clues
from sheets_wordle.words.letters import Alphabet


def score(guess: str, answer: str) -> tuple[str, ...]:
    """A clue for each tile of the guess: "G" right place, "Y" elsewhere, "B" absent.

    As on a board, case and accents make no difference, and spaces and hyphens take no tile.
    It is a `ValueError` if the two words differ in length.
    """
    tried = Alphabet().letters(guess)
    wanted = Alphabet().letters(answer)
    if len(tried) != len(wanted):
        raise ValueError(f"The guess has {len(tried)} letters, and the answer has {len(wanted)}.")
    return tuple(clues.to_code(clues.score(tried, wanted)))
