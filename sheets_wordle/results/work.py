"""What one child has done on one list, whatever the activity."""

from collections.abc import Mapping
from typing import NamedTuple

from sheets_wordle.tabs.results.one_list import Mark


class Work(NamedTuple):
    marks: Mapping[str, Mark]  # by word, the first that was played first
    slips: frozenset[tuple[str, str]] = frozenset()  # each a word, and what was written for it
    figures: tuple[int | None, ...] = (None, None, None)
