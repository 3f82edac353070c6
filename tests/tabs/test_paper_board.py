"""A paper's board on a phone, and that nothing on it depends on what was written."""

import pytest

from sheets_wordle.game.messages import LANGUAGES, Message
from sheets_wordle.grid import measure
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import board
from sheets_wordle.tabs.board import BoardView, Waiting
from tests.game.speller import Speller

PHONE = 344  # pixels, beside the row numbers
LISTS = {"Week 3 (fr)": ("l'école", "la forêt"), "Clue": ("school", "a great many trees " * 10)}


def view(*texts, **changes):
    room = Speller("Ada", lists=LISTS, written=True, **changes)
    room.guess("Ada", *texts)
    return BoardView(room.run("Ada"), room.lesson.settings, "Ada", "Week 3")


def test_a_right_answer_looks_like_a_wrong_one():
    assert board.draw(view("l'e'cole")) == board.draw(view("nonsense"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_of_it_fits_a_phone(language):
    shown = view("?", language=language)
    picture = board.draw(shown._replace(remark=Message("type_it_again"), waiting=Waiting.PAUSED))
    frame = picture.frame
    assert sum(frame.widths) <= PHONE
    assert any("e' = é" in cell.text for cell in picture.cells.values())
    merged = {area.corner: area for area in frame.merges}
    for place, cell in picture.cells.items():
        style = cell.style or frame.style_at[place]
        if not style.spill:
            assert measure.fits(cell.text, style, frame.size_of(merged.get(place, Area(*place))))
