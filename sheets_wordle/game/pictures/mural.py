"""The large picture that a class uncovers together."""

from dataclasses import dataclass, replace
from random import Random

from sheets_wordle.game.pictures.drawings import Size, gallery, next_picture


@dataclass(frozen=True)
class Mural:
    """Its pieces are cut once, so a child who joins or leaves covers nothing up again."""

    key: str
    started: int  # which of the class's new games it is for
    pieces: int
    uncovered: int = 0
    earlier: tuple[str, ...] = ()  # the keys of those before it, until every picture has been had


def after(mural: Mural | None, started: int, done: int, of: int, rng: Random) -> Mural:
    """The mural once the class has done so many of its words. Each new game has a new one."""
    if mural is None or mural.started != started:
        earlier = (*mural.earlier, mural.key) if mural else ()
        if gallery(Size.LARGE).keys() <= set(earlier):
            earlier = earlier[-1:]
        key = next_picture(Size.LARGE, earlier, rng).key
        mural = Mural(key, started, pieces=of, earlier=earlier)
    return replace(mural, uncovered=max(mural.uncovered, mural.pieces * done // of))
