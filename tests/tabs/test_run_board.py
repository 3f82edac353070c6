"""A practice board's picture, and what it keeps from classmates."""

from random import Random

import pytest

from sheets_wordle.game.lesson import roster
from sheets_wordle.game.pictures import Size, gallery, mural
from sheets_wordle.grid import diff
from sheets_wordle.tabs import board
from sheets_wordle.tabs.board_layout import COLLECTION, PICTURE, layout_of
from sheets_wordle.tabs.board_view import BoardView
from tests.game.speller import WEEK_3, Speller


def drawn(room, name="Ada", **shown):
    each = room[name]
    view = BoardView(each.game, room.lesson.settings, name, pictures=each.pictures, **shown)
    return board.draw(view)


def text(picture):
    return "\n".join(cell.text for _, cell in sorted(picture.cells.items()))


def on_show(room):
    """How many cells of her picture have their own colour."""
    cells = drawn(room).cells
    rows = gallery(Size.SMALL)[room["Ada"].game.picture].rows
    colours = (colour for row in rows for colour in row)
    pairs = zip(PICTURE.places(), colours, strict=True)
    return sum(cells[place].style.fill == colour for place, colour in pairs)


def lines(room):
    cells = drawn(room).cells
    area = layout_of(room["Ada"].game).tiles
    rows = (area._replace(top=top, height=1) for top in range(area.top, area.bottom))
    texts = ("".join(cells[at].text for at in row.places() if at in cells) for row in rows)
    return list(filter(None, texts))


@pytest.mark.parametrize("run", [1, 3, 10])
def test_each_word_uncovers_a_piece_in_one_request_and_only_the_end_makes_it_whole(run):
    room = Speller("Ada", run=run)
    met = set()
    while room["Ada"].game.playing:
        assert on_show(room) < PICTURE.cell_count
        word = room.answer("Ada")
        room.cover("Ada")
        seen = on_show(room)
        if word not in met:
            room.guess("Ada", word + "e")
        assert on_show(room) == seen
        before = drawn(room)
        room.guess("Ada", word)
        patches = diff.plan(before, drawn(room), {}, fresh=False).patches
        is_due = word not in met or not room["Ada"].game.playing
        assert sum(patch.area.meets(PICTURE) for patch in patches) == is_due
        assert (on_show(room) > seen) == is_due
        met.add(word)
    assert on_show(room) == PICTURE.cell_count


def test_she_gets_a_new_picture_while_there_is_one_and_they_follow_her_to_a_new_name():
    room = Speller("Ada", "Bo", run=1)
    for _ in gallery(Size.SMALL):
        room.finish("Ada")
        room.again("Ada")
    assert sorted(room["Ada"].pictures) == sorted(gallery(Size.SMALL))
    room.finish("Bo")
    room.take(roster.rename(room.lesson, "Ada", "Bo", room.context)[0])
    collection = drawn(room, "Bo").cells[COLLECTION.corner].text
    assert all(collection.count(each.emoji) == 1 for each in gallery(Size.SMALL).values())


def test_a_score_and_the_words_to_practise_are_shown_only_with_statistics():
    room = Speller("Ada")
    missed = room.words("Ada")[0]
    room.finish("Ada", missing=[missed])
    for said in ("9 of 10 first time", f"To practise: {missed}"):
        assert said not in text(drawn(room))
        assert said in text(drawn(room, statistics=room["Ada"].statistics))


def test_a_message_is_a_miss_but_is_neither_drawn_nor_read_out():
    room = Speller("Ada", word=WEEK_3[0], sentence=True)
    room.cover("Ada")
    room.guess("Ada", "you smell")
    assert (room["Ada"].game.written, lines(room)) == (("you smell",), ["…"])
    assert "Y grey" not in text(drawn(room))


def test_a_long_answer_goes_on_in_the_next_row():
    phrase = "the quick brown fox jumps over the lazy dog and then runs in"
    room = Speller("Ada", lists={"Week 3": [phrase]})
    room.cover("Ada")
    room.guess("Ada", phrase + "n")
    assert lines(room)[0] == "THE QUICK "
    assert "".join(lines(room)) == phrase.upper() + "N"


def test_a_child_who_may_never_have_seen_the_word_is_told_how_to():
    room = Speller("Ada")
    room.cover("Ada")
    assert "Now type it" not in text(drawn(room)) and "Type ? to see" in text(drawn(room))


def test_the_class_picture_is_not_covered_again_by_a_newcomer_and_ends_whole():
    room = Speller("Ada", "Bo", run=4)
    room.finish("Ada")
    half = room.lesson.mural
    room.enrol("Ada", "Bo", "Cy")
    assert room.lesson.mural == half and (half.uncovered, half.pieces) == (4, 8)
    room.finish("Bo")
    room.finish("Cy")
    assert room.lesson.mural.uncovered == 8


def test_a_class_has_every_large_picture_before_any_comes_again():
    shown = None
    keys = []
    for started in range(2 * len(gallery(Size.LARGE))):
        shown = mural.after(shown, started, 0, 10, Random(started))
        assert [shown.key] != keys[-1:]
        keys.append(shown.key)
    assert set(keys[: len(gallery(Size.LARGE))]) == gallery(Size.LARGE).keys()
