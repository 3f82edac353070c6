"""Lasting names for the rows, or the columns, of a tab.

A row's index changes when someone inserts or deletes above it, but its key does not. An undo finds
cells by their keys, so it reaches the ones that the edit changed, wherever they are now.
"""

from dataclasses import dataclass, replace
from itertools import pairwise

from .boxes import OPEN


@dataclass(frozen=True)
class Keys:
    """The keys in order, as runs. The last runs far past the grid, so a new tab needs no size."""

    runs: tuple[range, ...] = (range(OPEN),)
    unused: int = OPEN  # no line has ever had this key, or a higher one

    def key(self, index: int) -> int:
        return self._between(index, index + 1)[0].start

    def index(self, key: int) -> int | None:
        """None once that line has been deleted."""
        passed = 0
        for run in self.runs:
            if key in run:
                return passed + key - run.start
            passed += len(run)
        return None

    def fresh(self, count: int) -> range:
        return range(self.unused, self.unused + count)

    def inserting(self, at: int, keys: range) -> "Keys":
        runs = [*self._between(0, at), keys, *self._between(at, None)]
        return Keys(_joined(runs), max(self.unused, keys.stop))

    def deleting(self, start: int, end: int) -> "Keys":
        return replace(self, runs=_joined(self._between(0, start) + self._between(end, None)))

    def pieces(self, *others: "Keys") -> list[range]:
        """The runs, cut so that each piece is either unbroken or absent in each of the others."""
        runs = [run for keys in (self, *others) for run in keys.runs]
        edges = sorted({edge for run in runs for edge in (run.start, run.stop)})
        return [
            range(start, stop)
            for run in self.runs
            for start, stop in pairwise(edges)
            if start in run
        ]

    def _between(self, start: int, end: int | None) -> list[range]:
        found = []
        passed = 0
        for run in self.runs:
            stop = None if end is None else max(0, end - passed)
            found.append(run[max(0, start - passed) : stop])
            passed += len(run)
        return [run for run in found if run]


def _joined(runs: list[range]) -> tuple[range, ...]:
    found: list[range] = []
    for run in filter(None, runs):
        if found and found[-1].stop == run.start:
            found[-1] = range(found[-1].start, run.stop)
        else:
            found.append(run)
    return tuple(found)
