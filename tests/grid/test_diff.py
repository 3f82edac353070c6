"""Plans are tried on the local spreadsheet, so these cover their requests as well."""

import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sheets_wordle.grid.diff import plan
from sheets_wordle.grid.picture import UNKNOWN, Cell, Control, Frame, Picture, Span, Style
from sheets_wordle.grid.places import Area, around, column_name, rectangles
from sheets_wordle.local.server import LocalServer
from sheets_wordle.sheets import painting
from sheets_wordle.tabs import stamp
from tests.support.easel import Easel, requests_for

GREY = Style(fill="#cccccc")
FRAME = stamp.stamped(Frame((20,) * 5, (20,) * 5, ((Area(0, 0, 4, 5), GREY),)))
LANE, TICK = Area(1, 0, 3), Control((0, 3), False)
INPUTS = {*LANE.places(), TICK.place}

places = st.tuples(st.integers(0, 3), st.integers(0, 4))
styles = st.builds(
    GREY._replace,
    fill=st.sampled_from(["#cccccc", "#ffffff", "#00ff00"]),
    ink=st.sampled_from(["#000000", "#ffffff"]),
    link=st.sampled_from([None, 1]),
    gap=st.booleans(),
)
cells = st.dictionaries(
    places,
    st.builds(Cell, st.sampled_from(["", "A", "AB", "7"]), st.none() | styles, st.just(()))
    | st.builds(Cell, st.just("😀AB"), st.none() | styles, st.just((Span(1, 7),))),
    max_size=8,
)


def picture(cells):
    return Picture(FRAME, cells, {"tick": TICK}, LANE)


@pytest.fixture(scope="module")
def easel():
    with LocalServer() as server:
        yield Easel(server)


def typed_on(easel, cells):
    tab = easel.add(picture(cells))
    easel.type(tab, LANE.corner, "guess")
    return tab


def shown(easel, tab):
    return easel.server.get(easel.id, [f"'{tab}'"], grid=True)["sheets"][0]["data"]


@settings(max_examples=40, deadline=None, phases=[Phase.generate])
@given(cells, cells, st.booleans(), st.sampled_from(["known", "repainted", "damaged"]))
def test_a_plan_leaves_what_painting_from_nothing_would(easel, old, new, fresh, how):
    tab = typed_on(easel, old)
    known = {"known": picture(old), "damaged": picture(dict.fromkeys(old, UNKNOWN))}.get(how)
    easel.change(tab, known, picture(new), fresh)
    wanted = easel.add(picture(new)) if fresh else typed_on(easel, new)
    assert shown(easel, tab) == shown(easel, wanted)


@given(cells)
def test_no_difference_is_no_plan(cells):
    assert not plan(picture(cells), picture(dict(cells)), {}, fresh=False)


@given(cells, cells)
def test_no_patch_writes_text_into_an_input(old, new):
    for patch in plan(picture(old), picture(new), {}, fresh=False).patches:
        assert "text" not in patch.aspects or INPUTS.isdisjoint(patch.area.places())


def test_a_repaint_spares_the_inputs_unless_the_lane_is_to_be_fresh():
    def spared(fresh):
        erased = plan(None, picture({}), {}, fresh).erased
        return set(FRAME.area.places()).difference(
            *(a.places() for a in (*erased, *FRAME.reserved))
        )

    assert spared(fresh=False) == INPUTS
    assert spared(fresh=True) == {TICK.place}


def test_a_fresh_plan_puts_back_a_colour_that_someone_changed(easel):
    ours = picture({(2, 2): Cell("A", GREY._replace(fill="#00ff00"))})
    tab = easel.add(ours)
    before = shown(easel, tab)
    easel.change(tab, ours, picture({(2, 2): Cell("A", GREY._replace(fill="#ff0000"))}))
    assert shown(easel, tab) != before
    easel.change(tab, ours, ours, fresh=True)
    assert shown(easel, tab) == before


def test_a_blank_tab_is_neither_unmerged_nor_erased():
    requests = json.dumps(requests_for(None, picture({}), blank=True))
    assert "unmergeCells" not in requests and "note" not in requests


def test_the_stamp_is_the_last_request_whatever_the_order_of_the_entries():
    entries = {(4, 4): "rev", (4, 3): "game", (4, 0): "", (3, 0): "", TICK.place: False}
    requests = painting.paint(1, plan(picture({}), picture({}), entries, fresh=False))
    assert len(requests) == 3
    assert requests[-1] == painting.write(1, (4, 3), [["game", "rev"]])


@given(st.sets(places))
def test_the_areas_around_holes_cover_the_rest_once(holes):
    covered = [p for area in around(FRAME.area, (Area(*h) for h in holes)) for p in area.places()]
    assert sorted(covered) == sorted(set(FRAME.area.places()) - holes)


@given(st.sets(places), st.sets(places), st.integers(0, 9))
def test_rectangles_cover_the_places_and_avoid_the_others(wanted, others, slack):
    others -= wanted
    found = rectangles(wanted, slack, [Area(*place) for place in others])
    covered = {place for area in found for place in area.places()}
    assert wanted <= covered and others.isdisjoint(covered)
    assert slack or covered == wanted


def test_a1():
    assert [column_name(n) for n in (0, 25, 26, 701, 702)] == ["A", "Z", "AA", "ZZ", "AAA"]
    assert str(Area(3, 1, 12)) == "B4:B15"
