"""What a read of one board tells, and what is known after a write. There is no server."""

from dataclasses import replace

import pytest

from sheets_wordle.controller.reconcile import mirror, observing, parts
from sheets_wordle.controller.reconcile.mirror import Drawn, Mirror
from sheets_wordle.game.messages import Message
from sheets_wordle.grid.places import Area
from sheets_wordle.sheets.replies import Reading, TabInfo
from sheets_wordle.tabs import board, kinds, stamp
from sheets_wordle.tabs.board_layout import FIRST_ROW, FIRST_TILE, HINT, LANE
from sheets_wordle.tabs.inputs import Remark
from tests.tabs.views import board_view

CLAIM = "ours"
PICTURE = board.draw(board_view(hints=True))
INFO = TabInfo("Ada", False, PICTURE.frame.area, {})
LAST = PICTURE.lane.height - 1


class Tab:
    """A board's cells, and the mirror of them. It begins painted, and has been read once."""

    def __init__(self):
        self.drawn = Drawn(7, kinds.BOARD, "Ada", PICTURE, game=1)
        self.mirror = Mirror("Ada", "Ada")
        self.cells = {}
        self.height = PICTURE.frame.area.height
        self.now = 1000.0
        self.write()
        self.read()

    def type(self, row, text):
        """Below the last row, Sheets has added rows."""
        self.cells[FIRST_ROW + row, LANE] = text
        self.height = max(self.height, FIRST_ROW + row + 1)

    def read(self):
        area = Area(0, 0, self.height, PICTURE.frame.area.width)
        rows = [
            [self.cells.get((row, column), "") for column in range(area.width)]
            for row in range(area.height)
        ]
        reading = Reading("Ada", str(area), rows)
        self.mirror, found = observing.observe(self.mirror, self.drawn, reading, CLAIM, self.now)
        return found

    def answer(self):
        """Read the lane and note it as answered. Returns the texts that were moves."""
        found = self.read()
        if found is None:
            return []
        self.mirror = mirror.answered(self.mirror)
        return list(found.moves.values())

    def send(self):
        """A write whose outcome is not known."""
        self.now += 1
        write = parts.for_tab(self.mirror, self.drawn, INFO, "Ada", CLAIM, self.now).write
        self.mirror = mirror.sending(self.mirror, write, "Ada", covers=True)
        return write

    def apply(self, write):
        self.cells |= {place: cell.text for place, cell in PICTURE.cells.items()}
        controls = [PICTURE.controls[name] for name in write.controls]
        self.cells |= {control.place: control.value for control in controls}
        marks = stamp.Stamp(CLAIM, write.epoch, write.revision)
        self.cells |= stamp.entries(marks, PICTURE.frame, write.is_fresh)
        for row in range(PICTURE.lane.height) if write.is_fresh else write.emptied:
            self.type(row, "")

    def write(self):
        write = self.send()
        self.apply(write)
        self.mirror = mirror.landed(self.mirror, write, self.now)

    def restart(self):
        records = mirror.changed_records({7: self.mirror}, {7: self.drawn}, {})
        self.mirror = mirror.opened(records)[7]

    @property
    def needs_repair(self):
        return self.mirror.shows is None


@pytest.fixture
def tab():
    return Tab()


def test_a_read_gives_the_lane_from_the_top_down_and_the_controls(tab):
    tab.type(3, " slate ")
    tab.type(1, "crane")
    tab.cells[HINT] = True
    found = tab.read()
    assert list(found.moves.items()) == [(1, "crane"), (3, "slate")]
    assert (found.changed["hint"], found.strayed, tab.needs_repair) == (True, False, False)


def test_an_unchanged_read_needs_no_second_look(tab):
    assert tab.read() is None


@pytest.mark.parametrize("row", [0, LAST])
def test_the_same_text_in_the_same_cell_is_a_move_again_once_it_has_been_emptied(tab, row):
    for _ in range(2):
        tab.type(row, "crane")
        assert tab.answer() == ["crane"]
        tab.write()
        assert tab.mirror.seen.answered == {}


@pytest.mark.parametrize("restart", [False, True])
def test_until_the_emptying_lands_the_same_text_is_the_same_move(tab, restart):
    tab.type(0, "crane")
    tab.answer()
    tab.send()
    if restart:
        tab.restart()
    tab.type(1, "crane")
    assert tab.answer() == ["crane"]
    assert tab.mirror.seen.answered.keys() == {0, 1}


def test_a_rejected_write_has_emptied_nothing(tab):
    tab.type(0, "crane")
    tab.answer()
    write = tab.send()
    tab.mirror = mirror.rejected(tab.mirror, write)
    assert (tab.answer(), tab.mirror.doubts) == ([], ())


def test_another_text_in_an_answered_cell_is_a_move(tab):
    tab.type(0, "crane")
    tab.answer()
    tab.send()
    tab.type(0, "slate")
    assert tab.answer() == ["slate"]


@pytest.mark.parametrize("seconds", [1, 3600])
def test_the_stamp_tells_that_a_write_with_no_reply_emptied_its_cells(tab, seconds):
    tab.type(0, "crane")
    tab.answer()
    tab.apply(tab.send())
    tab.restart()
    tab.now += seconds
    tab.type(0, "crane")
    assert (tab.answer(), tab.mirror.doubts) == (["crane"], ())


def test_text_under_an_older_stamp_is_no_move(tab):
    tab.type(0, "crane")
    version = dict(tab.cells)
    tab.answer()
    tab.write()
    tab.cells = version
    assert tab.read() is None
    assert not tab.mirror.is_live(tab.drawn)


def test_text_typed_before_the_teachers_new_game_has_reached_the_board_is_no_move(tab):
    tab.drawn = Drawn(7, kinds.BOARD, "Ada", PICTURE, game=2)
    tab.type(0, "crane")
    assert tab.answer() == []
    tab.write()
    tab.type(0, "crane")
    assert tab.answer() == ["crane"]


def test_a_remark_outlasts_the_write_that_empties_the_whole_lane(tab):
    remark = Remark(2, Message("over"))
    tab.mirror = mirror.with_remark(tab.mirror, remark)
    tab.drawn = Drawn(7, kinds.BOARD, "Ada", PICTURE, game=2)
    tab.write()
    assert tab.mirror.seen.remark == remark


def test_a_word_on_a_tile_has_strayed_and_the_lane_still_counts(tab):
    tab.cells[FIRST_ROW, FIRST_TILE] = "crane"
    tab.type(0, "slate")
    found = tab.read()
    assert (found.moves, found.strayed, tab.needs_repair) == ({0: "slate"}, True, True)


def test_added_rows_are_part_of_the_lane_and_no_damage(tab):
    tab.type(LAST + 1, "crane")
    tab.type(LAST + 2, "slate")
    tab.type(LAST + 3, "")
    found = tab.read()
    assert list(found.moves.values()) == ["crane", "slate"]
    assert (found.strayed, tab.needs_repair, tab.mirror.added_rows) == (False, False, 3)


def test_too_many_added_rows_are_damage_whose_repair_spares_the_moves(tab):
    tab.type(LAST + 2, "crane")
    tab.type(LAST + 1000, "")
    assert tab.answer() == ["crane"]
    assert (tab.needs_repair, tab.mirror.added_rows) == (True, 2)


def test_text_beside_the_lane_in_an_added_row_is_damage(tab):
    tab.type(LAST + 1, "")
    tab.cells[FIRST_ROW + LAST + 1, FIRST_TILE] = "junk"
    assert tab.answer() == []
    assert (tab.needs_repair, tab.mirror.added_rows) == (True, 0)


def test_a_correction_that_a_late_write_has_spared_is_no_second_move():
    tab = Tab()
    tab.drawn = replace(tab.drawn, picture=replace(PICTURE, takes_corrections=True))
    tab.type(0, "tigger")
    assert tab.answer() == ["tigger"]
    late = tab.send()
    tab.type(0, "tiger")
    assert tab.answer() == ["tiger"]
    tab.apply(late._replace(emptied=()))
    assert tab.answer() == []
