"""A roster with no header, pasted at A1 over ours."""

import pytest

from sheets_wordle.tables.rosters.reading import read_roster, roster_rows


@pytest.mark.parametrize("private", [True, False])
@pytest.mark.parametrize(
    "pasted",
    [
        [["Ada Vale"], ["Bo Osei"]],
        [["Ada Vale", "av@school.example"], ["Bo Osei", "bo@school.example"]],
        [["Vale", "Ada"], ["Osei", "Bo"]],
    ],
)
def test_it_reads_as_it_would_under_our_header(pasted, private):
    (header,) = roster_rows([], private)
    over = read_roster([[*pasted[0], *header[len(pasted[0]) :]], *pasted[1:]])
    assert len(over.players) == 2
    assert over.players == read_roster([header, *pasted]).players
