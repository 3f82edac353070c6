"""A little more help each time: the teacher's clue, letters ruled out, a letter, its place."""

from collections.abc import Iterator
from dataclasses import replace

from sheets_wordle.game.clues import RIGHT
from sheets_wordle.game.context import Context
from sheets_wordle.game.wordle.guessing import candidates
from sheets_wordle.game.wordle.puzzle import Hint, HintKind, Puzzle

RULED_OUT = 5


def give_hint(game: Puzzle, context: Context) -> Puzzle:
    """The game with its next hint, or with word that none is left."""
    fallback = Hint(HintKind.NONE, len(game.guesses))
    kept = tuple(hint for hint in game.hints if hint.kind is not HintKind.NONE)
    return replace(game, hints=(*kept, next(_ladder(game, context), fallback)))


def _ladder(game: Puzzle, context: Context) -> Iterator[Hint]:
    """The hints still to be had, gentlest first.

    They speak only of letters that are on no tile, where the mode hides something: any other
    would show which tiles lie. They hold for every word that the answer could still become.
    """
    after = len(game.guesses)
    given = {hint.kind for hint in game.hints}
    # The answer may have left the list, and would still be shown if the game ended now.
    words = [game.answer, *(candidates(game, context.vocabulary) if game.mode.evasive else ())]
    spellings = [word.letters for word in words]
    tried = {letter for guess in game.guesses for letter in guess.letters}

    if HintKind.CLUE not in given and game.answer.clue and not game.mode.evasive:
        yield Hint(HintKind.CLUE, after)

    keys = {key for row in game.keyboard for key in row}
    out = sorted(keys.difference(tried, *spellings))
    if HintKind.OUT not in given and out:
        chosen = context.rng.sample(out, min(RULED_OUT, len(out)))
        yield Hint(HintKind.OUT, after, tuple(sorted(chosen)))

    # In a one-letter game, a letter that is in would be the answer.
    inside = sorted(set(spellings[0]).intersection(*spellings) - tried)
    if HintKind.IN not in given and inside and game.length > 1:
        yield Hint(HintKind.IN, after, (context.rng.choice(inside),))

    known = {hint.place for hint in game.hints if hint.kind is HintKind.PLACE}
    known |= {i for guess in game.guesses for i, clue in enumerate(guess.shown) if clue == RIGHT}
    # The last place is always left for the player to find.
    if game.mode.candid and len(known) < game.length - 1:
        for place, letters in enumerate(zip(*spellings, strict=True)):
            if place not in known and len(set(letters)) == 1:
                yield Hint(HintKind.PLACE, after, letters[:1], place)
