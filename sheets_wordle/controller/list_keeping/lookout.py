"""Noticing that a list tab has been edited, by a glance at it that rides in the pass's read."""

from collections.abc import Mapping

from sheets_wordle.controller.client import AS_SHOWN, Client
from sheets_wordle.controller.clock import Rest
from sheets_wordle.controller.list_keeping.lists import Found, digest_of, fetch
from sheets_wordle.grid.places import Rows
from sheets_wordle.sheets.replies import Reading
from sheets_wordle.store.lists import Status

# The larger a tab is, the more a read of it costs Google, and so the longer it rests between reads.
_CELLS_FOR_A_SECOND = 1000
_SHORTEST_REST = 5
_LONGEST_REST = 20
_HUGE = 20_000  # cells
_REST_IF_HUGE = 240
_SECONDS_BETWEEN_SEARCHES = 40  # for a tab that is missing


class Lookout:
    """For the list tabs of one file."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._rests: dict[int, Rest] = {}
        self._next_search = Rest()
        self._shown_for: dict[int, tuple[str, str]] = {}  # digests: as last typed, and as shown

    def due(self, statuses: Mapping[int, Status], now: float) -> list[int]:
        due = [tab for tab in statuses if not self._rests.get(tab, Rest()).left(now)]
        is_any_missing = any(statuses[tab].is_missing for tab in due)
        if is_any_missing and not self._next_search.left(now):
            # Undo may have brought the tab back, which only a survey would show.
            self._next_search = Rest(now, _SECONDS_BETWEEN_SEARCHES)
            self._client.forget_survey()
        return due

    def edited(
        self,
        statuses: Mapping[int, Status],
        glances: Mapping[int, Reading | None],
        render: str,
        now: float,
    ) -> Found:
        """Those of the tabs that differ from what the store has."""
        rows = {tab: reading.rows if reading else None for tab, reading in glances.items()}
        self.note(rows, now)
        digests = {tab: digest_of(each) for tab, each in rows.items()}
        changed = [tab for tab in rows if not self._is_known(tab, digests[tab], statuses[tab])]
        if render == AS_SHOWN or not changed:
            return {tab: rows[tab] for tab in changed}
        # The glance was as typed, and a list may well be made by formulas.
        found = fetch(self._client, changed)
        self._shown_for |= {tab: (digests[tab], digest_of(found[tab])) for tab in changed}
        return found

    def note(self, found: Found, now: float) -> None:
        """These tabs have just been read."""
        self._rests |= {tab: Rest(now, _rest_after(rows or ())) for tab, rows in found.items()}

    def _is_known(self, tab: int, digest: str, status: Status) -> bool:
        if not digest:
            return status.is_missing
        return digest == status.cells or self._shown_for.get(tab) == (digest, status.cells)


def _rest_after(rows: Rows) -> float:
    cells = sum(len(row) - row.count("") for row in rows)
    if cells > _HUGE:
        return _REST_IF_HUGE
    return min(max(_SHORTEST_REST, cells / _CELLS_FOR_A_SECOND), _LONGEST_REST)
