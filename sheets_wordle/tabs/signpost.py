"""The one tab that is left in a class's old file: where the class went."""

from sheets_wordle.grid.picture import Picture
from sheets_wordle.tabs import form

TITLE = "Moved"


def draw(title: str, link: str) -> Picture:
    lines = (
        f"The class now plays in “{title}”, where everybody's games and results have been kept. "
        "Nothing that is typed in this file is read any more. The new file is at:",
        link,
        "If it does not open, ask your teacher to share it with you.",
    )
    return form.draw("This class has moved", lines)
