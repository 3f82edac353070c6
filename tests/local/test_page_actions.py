"""The page's edits and their undoing, sent as the page sends them."""

import itertools
from random import Random

import pytest

from tests.local.sheet import (
    BOT,
    Window,
    add_tab,
    change_tab,
    delete,
    insert,
    lines,
    merge,
    paint,
    protect,
    rich,
    sort,
    validate,
)


def test_random_edits_are_undone_and_redone_exactly(sheet):
    rng = Random(0)
    size = {"range": lines("ROWS", 1, 3), "properties": {"pixelSize": 40}, "fields": "*"}
    grid = {"rowCount": 14, "columnCount": 9, "frozenRowCount": 1}
    sheet.apply(change_tab("gridProperties", gridProperties=grid))
    sheet.paste(
        "A1", [[rng.choice(["x", "y", "1", "TRUE", ""]) for _ in range(6)] for _ in range(9)]
    )
    sheet.apply(
        {"updateDimensionProperties": size},
        paint("A1:C2", textFormat={"bold": True}),
        rich("B3", "ab", {1: {"italic": True}}),
        validate("C4:C6", strict=False),
        merge("D2:E2"),
        protect(but=["B4:B9"]),
    )
    edits = [
        *({"type": text} for text in ("z", "TRUE", "1", "2020-01-01")),
        {"paste": [["p", "q", "r"]] * 9},
        {"clear": True},
        {"sort": "DESCENDING"},
        *({"delete": way} for way in ("ROWS", "COLUMNS")),
        *(
            {"insert": way, "after": after}
            for way in ("ROWS", "COLUMNS")
            for after in (True, False)
        ),
    ]
    window = Window(sheet)

    def state():
        return sheet.server.get(sheet.id, grid=True)

    states, steps = [state()], []
    for edit in rng.sample(edits * 3, len(edits) * 3):
        top, left = rng.randrange(7), rng.randrange(5)
        box = [top, left, top + 1 + rng.randrange(3), left + 1 + rng.randrange(2)]
        steps.append(window.do(box=box, by=left, **edit))
        states.append(state())
    assert sum(one != other for one, other in itertools.pairwise(states)) > 30
    for wanted in (states[-2::-1], states[1:]):
        taken_back = []
        for step, expected in zip(reversed(steps), wanted, strict=True):
            taken_back.append(window.do(revert=step))
            assert state() == expected
        steps = taken_back


def test_an_undo_keeps_what_others_wrote_since(sheet):
    sheet.paste("A1", [["a"], ["b"], ["c"]])
    window = Window(sheet)
    cleared = window.do("A1:A3", clear=True)
    sheet.type("A2", "theirs")
    sheet.apply(paint("A1", textFormat={"bold": True}), insert("ROWS", 2, 3))
    assert window.send(revert=cleared).json() == {"whole": False}
    assert sheet.values() == [["a"], ["theirs"], [], ["c"]]
    assert sheet.cell("A1")["userEnteredFormat"] == {"textFormat": {"bold": True}}


def test_a_deleted_row_returns_between_its_old_neighbours(sheet):
    sheet.paste("A1", [["a"], ["b"], ["c"], ["d"]])
    window = Window(sheet)
    deleted = window.do("A3", delete="ROWS")
    sheet.apply(delete("ROWS", 0, 1), insert("COLUMNS", 0, 1))
    window.do(revert=deleted)
    assert sheet.values("B:B") == [["b"], ["c"], ["d"]]


def test_a_new_row_or_tab_that_was_written_in_is_not_taken_away(sheet):
    window = Window(sheet)
    row = window.do("A1", insert="ROWS", after=False)
    tab = window.do(request=add_tab(1, "New"))
    sheet.type("A1", "theirs")
    sheet.server.type(sheet.id, "New", "A1", "theirs")
    assert window.send(revert=row).json() == {"whole": False}
    assert "written in since" in window.send(revert=tab).json()["message"]
    assert sheet.values() == sheet.values("New") == [["theirs"]]


def test_a_sort_is_undone_wholly_or_not_at_all(sheet):
    sheet.paste("A1", [["c"], ["a"], ["b"]])
    window = Window(sheet)
    step = window.do("A1:A3", sort="ASCENDING", by=0)
    sheet.type("A1", "aa")
    assert "order stays" in window.send(revert=step).json()["message"]
    assert sheet.values() == [["aa"], ["b"], ["c"]]


def test_changes_to_tabs_are_undone(sheet):
    window = Window(sheet)
    before = sheet.tabs()
    requests = [
        {"duplicateSheet": {"sourceSheetId": 0}},
        change_tab("title", title="Renamed"),
        change_tab("hidden", hidden=True),
        {"deleteSheet": {"sheetId": 0}},
    ]
    for step in reversed([window.do(request=request) for request in requests]):
        window.do(revert=step)
    assert sheet.tabs() == before


def test_a_deleted_tab_does_not_come_back_over_its_replacement(sheet):
    sheet.apply(add_tab(1, "Old"))
    window = Window(sheet)
    step = window.do(request={"deleteSheet": {"sheetId": 1}})
    sheet.apply(add_tab(1, "New"))
    assert "made again" in window.send(revert=step).json()["message"]
    assert len(sheet.tabs()) == 2


def test_protection_binds_an_undo(sheet):
    window = Window(sheet)
    step = window.do("A1", type="mine")
    sheet.apply(protect())
    assert Window(sheet, user="").send(revert=step).json()["protected"]
    assert sheet.values() == [["mine"]]


@pytest.mark.parametrize(
    ("change", "moved", "unmoved"),
    [
        (sort("A1:A1000"), ["A2", "A3"], ["A1", "A4", "B2"]),
        (insert("ROWS", 1, 2), ["A2", "C9"], ["A1"]),
        (delete("ROWS", 1, 2), ["A2", "C9"], ["A1"]),
        (insert("COLUMNS", 1, 2), ["B1", "C9"], ["A9"]),
        (delete("COLUMNS", 1, 2), ["B1", "A1:B1"], ["A9"]),
    ],
)
def test_an_edit_is_refused_only_where_cells_have_moved(sheet, change, moved, unmoved):
    sheet.paste("A1", [["ant", "x"], ["cat", "y"], ["bee", "z"]])
    window = Window(sheet)
    seen = window.last_move()
    sheet.apply(change)
    before = sheet.values()
    for cells in moved:
        for edit in ({"type": "new"}, {"paste": [["new"]]}, {"clear": True}, {"delete": "ROWS"}):
            assert "have moved" in window.send(cells, lastMove=seen, **edit).json()["message"]
    assert sheet.values() == before
    for cells in unmoved:
        window.do(cells, lastMove=seen, type="new")
        assert sheet.values(cells) == [["new"]]


def test_undoing_a_sort_moves_cells_too(sheet):
    sheet.paste("A1", [["b"], ["a"]])
    window = Window(sheet)
    step = window.do("A1:A2", sort="ASCENDING", by=0)
    seen = window.last_move()
    window.do(revert=step)
    assert "have moved" in window.send("A1", lastMove=seen, type="new").json()["message"]


def test_an_action_that_is_sent_twice_is_done_once(sheet):
    sheet.type("A1", "x")
    window = Window(sheet)
    for _ in range(2):
        window.do(id="same", cells="A1", insert="ROWS", after=False)
    assert sheet.values() == [[], ["x"]]


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        ({"revert": "unknown"}, "too old"),
        ({"box": [-1, 0, 1, 1], "clear": True}, "does not understand"),
        ({"box": [5, 0, 1, 1], "delete": "ROWS"}, "does not understand"),
        ({"cells": "A2000", "type": "x"}, "exceeds grid limits"),
        ({"cells": "A1", "delete": "CELLS"}, "Invalid value"),
        ({"cells": "A1"}, "does not understand"),
        ({"cells": "A1", "paste": [[{}]]}, "Invalid value"),
        ({"cells": "A1", "type": "x", "lastMove": "forgotten"}, "have moved"),
        ({"id": 7, "request": {}}, "does not understand"),
    ],
)
def test_a_bad_action_is_refused(sheet, action, complaint):
    sheet.type("A1", "kept")
    assert complaint in Window(sheet).send(**action).json()["message"]
    assert sheet.values() == [["kept"]]


@pytest.mark.parametrize(
    ("query", "change", "complaint"),
    [
        ("?user=", {"link": "editor"}, "Only the owner"),
        ("", {"to": "wordle", "kind": "user", "role": "editor"}, "whole address"),
        ("", {"to": BOT, "kind": "domain", "role": "editor"}, "Give a domain"),
        ("", {"to": BOT, "kind": "group", "role": "owner"}, "Only a person"),
        ("", {"remove": "owner@example.com"}, "Transfer the file first"),
        ("", {"title": "  "}, "Give a name"),
        ("", [], "does not understand"),
    ],
)
def test_a_bad_change_to_a_file_is_refused(server, http, query, change, complaint):
    before = server.snapshot(server.create("Class"))
    url = f"http://{server.address}/spreadsheets/d/{before.id}/file{query}"
    assert complaint in http.post(url, json=change).json()["message"]
    assert server.snapshot(before.id) is before
