"""What stands in place of a private tab, while children may be able to open the teacher's file."""

from sheets_wordle.grid.picture import Picture
from sheets_wordle.tabs import form


def draw() -> Picture:
    why = (
        "Children may be able to open this file. The Start tab says why, and how to get this tab "
        "back. Nothing has been lost."
    )
    return form.draw("Hidden", [why])
