"""The disk fills up between a pass's read and its save."""

import pytest

from sheets_wordle.store.database import StoreFailed


def fill_disk(store):
    """SQLite reports a file that may not grow just as it does a full disk."""
    store.query("VACUUM")
    store.query(f"PRAGMA max_page_count = {store.query('PRAGMA page_count')[0][0]}")


def test_nothing_is_shown_that_was_not_saved_and_the_guesses_are_answered_later(school):
    teams = [f"Team {number}" for number in range(1, 9)]
    sheet = school.ready(*teams)
    sheet.sync(word="tiger")
    school.computer.step()
    # More than the spare room in any page, while a request's booking still fits.
    long_ones = [letter * 199 for letter in "bdg"]  # the longest that are stored
    for team in teams:
        sheet.board(team).type("otter", *long_ones)
    fill_disk(school.computer.store)
    reads, writes = school.count("read"), school.count("write")

    with pytest.raises(StoreFailed, match=r"disk is full.*free space.*guesses wait"):
        school.computer.step()
    assert (school.count("read"), school.count("write")) == (reads + 1, writes)
    assert [sheet.board(team).game.guesses for team in teams] == [()] * 8

    school.computer.close()
    sheet.computer = school.add_computer("first")
    sheet.computer.step(2)
    assert [sheet.board(team).clues for team in teams] == [["BYBGG"]] * 8
    assert sheet.computer.store.query("SELECT count(*) FROM refusals") == [(24,)]
