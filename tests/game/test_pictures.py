import re
from itertools import pairwise
from random import Random

import pytest
import regex

from sheets_wordle.game.pictures import Size, gallery, next_picture, uncovered
from tests.game.speller import Speller

# Collections are stored by key, so none of these may ever go.
KEYS = {
    Size.SMALL: """
        cat dog rabbit panda frog fox owl penguin lion bear fish duck butterfly ladybird bee crab
        octopus dinosaur apple strawberry watermelon ice-cream cake carrot rocket car boat house
        tree flower sun star snowman crown umbrella robot present
    """,
    Size.LARGE: """
        castle train pirate-ship spaceship tyrannosaur under-the-sea fire-engine hot-air-balloon
        aeroplane
    """,
}
RUNS = [
    *((Size.SMALL, "cat", of) for of in (*range(1, 31), 60, 120, 121)),
    *((Size.LARGE, "castle", of) for of in (1, 7, 30, 100)),
]


def showing(picture, done, of):
    rows = uncovered(picture, done, of)
    cells = {(y, x) for y, row in enumerate(rows) for x, colour in enumerate(row) if colour}
    assert [len(row) for row in rows] == [picture.width] * picture.height
    assert all(rows[y][x] == picture.rows[y][x] for y, x in cells)
    return cells


@pytest.mark.parametrize("size", Size)
def test_no_stored_key_has_lost_its_picture(size):
    assert set(KEYS[size].split()) <= set(gallery(size))


@pytest.mark.parametrize(("size", "width", "height"), [(Size.SMALL, 11, 11), (Size.LARGE, 32, 20)])
def test_pictures_of_a_size_have_one_shape(size, width, height):
    for key, picture in gallery(size).items():
        assert [len(row) for row in picture.rows] == [width] * height, key


@pytest.mark.parametrize("size", Size)
def test_each_picture_has_one_emoji_of_its_own(size):
    emoji = [picture.emoji for picture in gallery(size).values()]
    assert len(set(emoji)) == len(emoji)
    assert [one for one in emoji if not regex.fullmatch(r"\p{Emoji_Presentation}", one)] == []


@pytest.mark.parametrize("size", Size)
@pytest.mark.parametrize("blank", ["#ffffff", "#edeff1"])
def test_no_colour_looks_like_the_sheet_or_a_covered_cell(size, blank):
    colours = {colour for one in gallery(size).values() for row in one.rows for colour in row}
    for colour in colours:
        assert re.fullmatch("#[0-9a-f]{6}", colour)
        channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(blank[1:]), strict=True)
        assert max(abs(ours - theirs) for ours, theirs in channels) >= 30, colour


def test_letters_are_painted_from_the_palette_and_dots_in_the_background():
    navy, yellow = "#1d2b64", "#ffd521"
    assert gallery(Size.SMALL)["star"].rows[0] == (navy,) * 5 + (yellow,) + (navy,) * 5


@pytest.mark.parametrize(("size", "key", "of"), RUNS)
def test_each_step_adds_an_equal_share_in_one_compact_piece(size, key, of):
    picture = gallery(size)[key]
    share = picture.width * picture.height / of
    stages = [showing(picture, done, of) for done in range(of + 1)]
    assert stages[0] == set()
    assert len(stages[-1]) == picture.width * picture.height
    for before, after in pairwise(stages):
        assert before < after
        added = after - before
        ys, xs = zip(*added, strict=True)
        assert abs(len(added) - share) < 1
        # A step is sent as the rectangle around it, which its own cells must at least half fill.
        assert (max(ys) - min(ys) + 1) * (max(xs) - min(xs) + 1) <= 2 * len(added)


def test_with_more_steps_than_cells_it_is_still_whole_only_at_the_last():
    cat = gallery(Size.SMALL)["cat"]
    stages = [showing(cat, done, 200) for done in range(201)]
    assert all(before <= after for before, after in pairwise(stages))
    assert [len(stages[done]) for done in (0, 100, 199, 200)] == [0, 60, 120, 121]


def test_a_count_outside_the_steps_shows_all_or_nothing():
    cat = gallery(Size.SMALL)["cat"]
    assert uncovered(cat, 11, 10) == cat.rows
    assert uncovered(cat, 0, 0) == cat.rows
    assert showing(cat, -1, 10) == set()


@pytest.mark.parametrize("size", Size)
def test_the_middle_is_still_covered_half_way(size):
    for picture in gallery(size).values():
        assert (picture.height // 2, picture.width // 2) not in showing(picture, 5, 10)


def test_pictures_are_not_all_uncovered_in_one_order():
    first_steps = {frozenset(showing(one, 1, 10)) for one in gallery(Size.SMALL).values()}
    assert len(first_steps) > 3


@pytest.mark.parametrize("size", Size)
def test_every_picture_is_collected_before_any_comes_again(size):
    rng = Random(1)
    collected = []
    for times in (1, 2):
        for _ in gallery(size):
            collected.append(next_picture(size, collected, rng).key)
        assert sorted(collected) == sorted(list(gallery(size)) * times)


def test_an_unknown_key_in_a_collection_is_passed_over():
    collected = [*(key for key in gallery(Size.SMALL) if key != "owl"), "no-such-picture"]
    assert next_picture(Size.SMALL, collected, Random(1)).key == "owl"


def test_the_classs_picture_waits_for_a_slow_child_but_not_for_one_who_is_away():
    room = Speller("Ada", "Bo", "Cy", "Di")
    room.finish("Ada")
    room.finish("Bo")
    assert room.lesson.mural.uncovered == room.lesson.mural.pieces / 2
    room.write("Cy", room.answer("Cy"))
    assert room.lesson.mural.uncovered < room.lesson.mural.pieces
    room.finish("Cy")
    assert room.lesson.mural.uncovered == room.lesson.mural.pieces


def test_neighbours_get_different_pictures():
    assert len({next_picture(Size.SMALL, [], Random(seed)).key for seed in range(30)}) > 10
