from itertools import combinations

import pytest

from sheets_wordle.game.messages import LANGUAGES
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import board
from sheets_wordle.tabs.board_layout import AGAIN, HINT, PICTURE, layout_of
from tests.tabs.views import board_view, run_views


def game(length, **changes):
    return board_view(words=[("qwertyuiopasdfghjklz")[:length]], **changes).game


def width(picture):
    return sum(picture.frame.widths)


@pytest.mark.parametrize("mode", ["classic", "pfeffel", "bulls"])
@pytest.mark.parametrize(("longest", "marks"), [(14, False), (10, True)])
def test_a_whole_board_fits_beside_the_row_numbers_of_a_phone(mode, longest, marks):
    for length in range(1, longest + 1):
        assert width(board.draw(board_view(words=["a" * length], mode=mode, marks=marks))) <= 344


@pytest.mark.parametrize("marks", [False, True])
def test_so_does_a_practice_board_and_its_pictures_cells_are_square(marks):
    for shown in run_views(["cat", "the quick brown fox jumps over the lazy dog"], marks=marks):
        if not isinstance(shown.game, Run):
            continue
        picture = board.draw(shown)
        across, down = picture.frame.size_of(PICTURE)
        assert width(picture) <= 344 and across == down


@pytest.mark.parametrize("length", [5, 14, 20])
def test_the_teachers_board_is_large_for_the_projector_and_keeps_its_inputs(length):
    shown = board_view(words=["a" * length])
    usual, hers = board.draw(shown), board.draw(shown._replace(is_teachers=True))
    assert (usual.inputs, usual.frame.reserved) == (hers.inputs, hers.frame.reserved)
    assert 600 < width(hers) <= 754 and hers.frame.widths[0] > 150


def test_one_frame_serves_every_word_of_up_to_ten_letters():
    assert len({layout_of(game(length)).frame for length in range(1, 11)}) == 1


@pytest.mark.parametrize("length", [1, 2, 5, 20])
@pytest.mark.parametrize("tries", [1, 6, 9, 26])
def test_the_lane_runs_to_the_end_and_nothing_overlaps(length, tries):
    layout = layout_of(game(length, tries=tries, header="Tiere (de)"))
    frame, tiles = layout.frame, layout.tiles
    assert layout.lane.height > tries and layout.lane.bottom == len(frame.heights)
    assert layout.keys.corner == (tiles.bottom, tiles.left)
    controls = Area(*AGAIN), Area(*HINT)
    areas = [layout.lane, tiles, layout.keys, *controls, *frame.merges, *frame.reserved]
    assert not any(a.meets(b) for a, b in combinations(areas, 2))
    assert all(area.bottom <= len(frame.heights) for area in areas)
    assert not any(area.top < frame.frozen_rows < area.bottom for area in frame.merges)


def test_enter_leads_from_each_checkbox_down_into_the_lane():
    row, column = layout_of(game(5)).lane.corner
    assert {HINT, AGAIN} == {(row - 1, column), (row - 2, column)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_look_or_language_moves_an_input_or_the_stamp(language):
    looks = dict.fromkeys(("marks", "contrast", "lowercase", "sentence"), True)
    usual, other = board.draw(board_view()), board.draw(board_view(language=language, **looks))
    assert (usual.inputs, usual.frame.reserved) == (other.inputs, other.frame.reserved)
