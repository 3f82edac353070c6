"""The stored shape of what is kept about files and classes. See also test_shapes.py."""

import json

import pytest

from sheets_wordle.game.lesson import Player
from sheets_wordle.store import records
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import File
from sheets_wordle.store.jobs import Job, Origin, Refusal
from sheets_wordle.store.listings import Audience, Listing, Share
from sheets_wordle.store.lists import Status
from sheets_wordle.store.tabs import TabRecord, Write
from sheets_wordle.tables.rosters.reading import Roster
from sheets_wordle.tabs.inputs import Seen

FIELDS = {
    File("f"): "id role title claim takeovers refused_addresses to_delete "
    "dropped_addresses protected_for lost_at staff children_let_in alive_at",
    Class("c", "f", "f"): "id file first_file teachers_file title time_zone used_at co_teachers "
    "is_open words_tab roster_tab tabs_to_add former_files ticked_at",
    Listing("f", "a", "o", "t", False, Share.EDITOR, 1): "file account owner title "
    "in_shared_drive share shared_at audience former_owners",
    Audience(people=frozenset({7})): "is_complete by_link people groups domains version",
    Status(trouble=("cause", "remedy")): "read_at cells is_missing trouble version",
    Job("f", 1, origin=Origin("g", "link"), refusal=Refusal("no")): "file asked_at stage body "
    "origin when_done refusal id",
}


@pytest.mark.parametrize("record", FIELDS, ids=lambda record: type(record).__name__)
def test_a_record_has_these_fields_and_comes_back_whole(record):
    text = records.encode(record)
    assert json.loads(text).keys() == set(FIELDS[record].split())
    assert records.decode(text, type(record)) == record


def test_a_tab_is_stored_by_position():
    write = Write(5, 1.5, "Ada", 3, 2, "over", False, (0,), {"hint": 9}, only_if={0: 8})
    record = TabRecord("Ada B", "Ada", 5, Seen(3, 2, 4, {0: 8}, {"hint": 7}), (write,), 6)
    stored = [
        *("Ada B", "Ada", 5),
        [3, 2, 4, {"0": 8}, {"hint": 7}, None, "", 0],
        [[5, 1.5, "Ada", 3, 2, "over", False, [0], {"hint": 9}, None, {"0": 8}]],
        6,
    ]
    assert json.loads(records.encode(record)) == stored
    assert records.decode(json.dumps(stored), TabRecord) == record


def test_a_roster_comes_back_whole():
    roster = Roster((Player("Ada", ("ada@example.com",), {"tries": 8, "hints": True}),))
    assert records.decode(records.encode(roster), Roster) == roster


def test_a_write_that_a_release_stored_empties_its_rows_outright():
    stored = '[5, 1.5, "Ada", 3, 2, "over", false, [0], {}, null]'
    assert records.decode(stored, Write).only_if == {}
