"""A picture to uncover, as coloured cells."""

from sheets_wordle.game import pictures
from sheets_wordle.grid.picture import Cell, Style
from sheets_wordle.grid.places import Area, Place

# The cover is chequered, so that it looks like something that can come off.
_COVER = ("#dfe5f2", "#eef1f8")


def cells(picture: pictures.Picture, done: int, of: int, area: Area) -> dict[Place, Cell]:
    drawn = {}
    for y, colours in enumerate(pictures.uncovered(picture, done, of)):
        for x, colour in enumerate(colours):
            fill = colour or _COVER[(x + y) % 2]
            drawn[area.top + y, area.left + x] = Cell(style=Style(fill=fill))
    return drawn
