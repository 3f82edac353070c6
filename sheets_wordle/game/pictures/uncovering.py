"""How much of a picture shows after some of the steps that uncover it.

The picture is cut like a jigsaw into one compact piece for each step, so that a step can be drawn
as one small rectangle. The pieces come off in a shuffled order, the outer ones first, since it is
the middle that gives the subject away. The order depends only on the picture and the step count.
"""

import math
from itertools import pairwise, product
from random import Random
from statistics import fmean

from sheets_wordle.game.pictures.drawings import Picture

# This share of the pieces, those nearest the middle, is kept until all the others are off.
_KEPT_BACK = 0.4

_Cell = tuple[int, int]  # row, column
_Piece = list[_Cell]


def uncovered(picture: Picture, done: int, of: int) -> tuple[tuple[str | None, ...], ...]:
    """The picture's rows of colours after `done` steps out of `of`, with None where it is covered.

    It is whole from step `of` onwards, and never before. Keep `of` the same for as long as a
    picture is on show: another number of steps cuts other pieces, which may cover a cell again.
    """
    if done >= of:
        return picture.rows
    if done <= 0:
        return ((None,) * picture.width,) * picture.height
    # With more steps than cells, each cell is a piece, and some steps uncover nothing.
    count = min(of, picture.width * picture.height)
    pieces = _outer_first(picture, _cut(picture, count))
    showing = {cell for piece in pieces[: done * count // of] for cell in piece}
    return tuple(
        tuple(colour if (y, x) in showing else None for x, colour in enumerate(row))
        for y, row in enumerate(picture.rows)
    )


def _cut(picture: Picture, count: int) -> list[_Piece]:
    """`count` pieces, which differ in size by at most one cell.

    A path sweeps the picture in bands, to and fro like a lawnmower, and is cut into equal lengths.
    A band is about as high as a square piece would be, which keeps the pieces compact.
    """
    area = picture.width * picture.height
    bands = max(1, round(picture.height / math.sqrt(area / count)))

    def place_on_path(cell: _Cell) -> tuple[int, int, int]:
        y, x = cell
        band = y * bands // picture.height
        if band % 2 == 0:
            return band, x, y
        return band, -x, y

    path = sorted(product(range(picture.height), range(picture.width)), key=place_on_path)
    cuts = (area * number // count for number in range(count + 1))
    return [path[start:end] for start, end in pairwise(cuts)]


def _outer_first(picture: Picture, pieces: list[_Piece]) -> list[_Piece]:
    middle = ((picture.height - 1) / 2, (picture.width - 1) / 2)
    nearest_first = sorted(pieces, key=lambda piece: fmean(math.dist(c, middle) for c in piece))
    kept_back = round(len(pieces) * _KEPT_BACK)
    inner = nearest_first[:kept_back]
    outer = nearest_first[kept_back:]
    rng = Random(picture.key)
    rng.shuffle(inner)
    rng.shuffle(outer)
    return outer + inner
