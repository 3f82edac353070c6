"""The `Results` tab, which shows whichever view the teacher has chosen in its one dropdown.

Each kind of view has a module with its value and its `draw`. They all draw on a `page.Page`, and
none of them works anything out: that is done in `sheets_wordle.results`, which `report` shares.
"""

from typing import NamedTuple

from sheets_wordle.grid.picture import Picture
from sheets_wordle.tabs.results import all_tests, listing, one_child, one_list
from sheets_wordle.tabs.results.all_tests import AllTests
from sheets_wordle.tabs.results.listing import Listing
from sheets_wordle.tabs.results.one_child import OneChild
from sheets_wordle.tabs.results.one_list import OneList
from sheets_wordle.tabs.results.page import Head

Body = OneList | AllTests | OneChild | Listing


class ResultsView(NamedTuple):
    head: Head
    body: Body


def draw(shown: ResultsView) -> Picture:
    match shown.body:
        case OneList():
            return one_list.draw(shown.head, shown.body)
        case AllTests():
            return all_tests.draw(shown.head, shown.body)
        case OneChild():
            return one_child.draw(shown.head, shown.body)
        case Listing():
            return listing.draw(shown.head, shown.body)
