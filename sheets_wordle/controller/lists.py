"""Where a class's words and roster come from, and when they are read again.

The list tabs are known by ID, and only `setup` adopts one. Otherwise a pupil could choose the
answers by adding a tab with the right name.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.controller.client import AS_SHOWN, Client, Services
from sheets_wordle.controller.glances import Glances
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Player
from sheets_wordle.grid.places import Rows
from sheets_wordle.sheets.failures import NoAccess, PassingFault, Rejected
from sheets_wordle.sheets.replies import Reading
from sheets_wordle.store import words
from sheets_wordle.store.database import StoreFailed
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tables.lists import editing
from sheets_wordle.tables.rosters.reading import read_roster
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB
from sheets_wordle.tabs.notices import HOW_TO_GO_PRIVATE
from sheets_wordle.words.categories import WordBank
from sheets_wordle.words.vocabulary import Vocabulary

LIST_TABS = (WORDS_TAB, PLAYERS_TAB)

Found = Mapping[str, Rows | None]
"""List tabs by title, with None for one that is missing."""

_FALLBACK = {
    WORDS_TAB: "The words that were last read are in use.",
    PLAYERS_TAB: "The class stays as it was.",
}
_EXPOSED = (
    "Everyone in the class can read Players, which has more than names, addresses and teams. To "
    f"keep it private, {HOW_TO_GO_PRIVATE}"
)
_MOST_NOTICES = 20


class Unplayable(Problem):
    """Words has no word that can be played."""


class Refreshed(NamedTuple):
    spreadsheet: Spreadsheet
    players: Sequence[Player] | None  # if the roster was read


class Lists:
    """Lists in the class's own file. A glance at them rides in the boards' read."""

    is_private = False

    def __init__(self, services: Services, class_id: str, client: Client) -> None:
        self.client = client  # of the file that has them
        self._services = services
        self._class_id = class_id
        self._glances = Glances()
        self._loaded: tuple[str, Vocabulary] | None = None
        self._fetched_at = 0.0

    def vocabulary(self) -> Vocabulary:
        """From the store, where another command may have put newer words."""
        version = words.version(self._services.store, self._class_id)
        if self._loaded is None or self._loaded[0] != version:
            self._loaded = version, self._index(version)
        return self._loaded[1]

    def word_rows(self) -> Rows:
        return words.load(self._services.store, self._class_id).rows

    def due_a_glance(self, ours: Spreadsheet, now: float) -> list[int]:
        """The list tabs to add to this pass's read. `follow` then takes what it shows."""
        return self._glances.due(_tabs(ours).values(), self.client, now)

    def follow(
        self, ours: Spreadsheet, glanced: Sequence[int], readings: Mapping[int, Reading], now: float
    ) -> Refreshed:
        """Take in whatever has been edited."""
        glances = {}
        for title, tab in _tabs(ours).items():
            if tab in glanced:
                rows = readings[tab].rows if tab in readings else None
                self._glances.note(tab, rows, now)
                glances[title] = _digest(rows)
        if stale := [title for title in glances if glances[title] != ours.glances.get(title)]:
            # The glance is as typed, and a list may well be made by formulas.
            ours, players = self._take(ours, self.fetch(ours, stale), ())
            return Refreshed(replace(ours, glances=ours.glances | glances), players)
        return Refreshed(ours, None)

    def reread(self, ours: Spreadsheet, strict: Sequence[str] | None = None) -> Refreshed:
        """Read both now. A fault in a `strict` tab is raised, and any other becomes a notice.

        `strict` is None when no command is waiting, which could be told of a failed request.
        """
        titles = [title for title in LIST_TABS if title not in ours.to_add]
        return self._take(ours, self.fetch(ours, titles), strict or ())

    def fetch(self, ours: Spreadsheet, titles: Sequence[str] = LIST_TABS) -> Found:
        """The tabs as the teacher sees them."""
        tabs = {title: ours.list_tabs.get(title, -1) for title in titles}
        readings = self.client.read((tab for tab in tabs.values() if tab >= 0), AS_SHOWN)
        found = {title: readings[n].rows if n in readings else None for title, n in tabs.items()}
        self._fetched_at = self._services.clock.now()
        for title, rows in found.items():
            self._glances.note(tabs[title], rows, self._fetched_at)
        return found

    def take_words(self, rows: Rows) -> WordBank:
        """Lists that cannot be played are `Unplayable`, and leave the store as it was."""
        store = self._services.store
        before = words.load(store, self._class_id)
        if before.rows != rows:
            edition, bank = editing.edited(before, self.vocabulary().bank, rows)
            playable(bank)
            version = words.save(store, self._class_id, edition)
            self._loaded = version, self._index(version, bank)
        return self.vocabulary().bank

    def absence(self, title: str, ours: Spreadsheet) -> Problem:
        maker = "New game on Teacher" if ours.open else "`sheets-wordle setup`"
        return Problem(
            f"There is no {title} tab.", f"Undo brings it back, or {maker} makes it again."
        )

    def _take(self, ours: Spreadsheet, found: Found, strict: Sequence[str]) -> Refreshed:
        notices, players, columns = dict(ours.list_notices), None, ours.roster_columns
        is_exposed = not (self.is_private or ours.open)  # friends keep nothing from each other
        for title, rows in found.items():
            try:
                if rows is None:
                    raise self.absence(title, ours)
                if title == WORDS_TAB:
                    said = self.take_words(rows).notices
                else:
                    roster = read_roster(rows)
                    players, said, columns = roster.players, roster.notices, roster.columns
                notices[title] = list(_first([f"{title} {notice}" for notice in said]))
                if title == PLAYERS_TAB and roster.has_details and is_exposed:
                    notices[title].insert(0, _EXPOSED)
            except StoreFailed:
                raise
            except Problem as problem:
                if title in strict and rows is not None:
                    raise
                notices[title] = [f"{problem} {_FALLBACK[title]}"]
        glances = ours.glances | {title: _digest(rows) for title, rows in found.items()}
        ours = replace(ours, list_notices=notices, roster_columns=columns, glances=glances)
        return Refreshed(ours, players)

    def _index(self, version: str, bank: WordBank | None = None) -> Vocabulary:
        services = self._services
        if (vocabulary := services.vocabularies.get(version)) is None:
            bank = bank or editing.bank_of(words.load(services.store, self._class_id))
            vocabulary = Vocabulary(bank, services.block, services.allow, services.store.folder)
            services.vocabularies[version] = vocabulary
        return vocabulary


class PrivateLists(Lists):
    """Lists in the teacher's file, whose own pass delivers them. If it fails, play goes on."""

    is_private = True

    def due_a_glance(self, ours: Spreadsheet, now: float) -> list[int]:
        return []

    def follow(
        self, ours: Spreadsheet, glanced: Sequence[int], readings: Mapping[int, Reading], now: float
    ) -> Refreshed:
        delivery = self._services.deliveries.pop(ours.id, None)
        if delivery is None or delivery.at < self._fetched_at <= now:
            return Refreshed(ours, None)
        lists = delivery.lists.items()
        changed = {title: rows for title, rows in lists if _digest(rows) != ours.glances.get(title)}
        return self._take(ours, changed, ())

    def reread(self, ours: Spreadsheet, strict: Sequence[str] | None = None) -> Refreshed:
        self.client.forget_survey()
        try:
            return super().reread(ours, strict)
        except NoAccess:
            return self._take(ours, dict.fromkeys(LIST_TABS), ())
        except (PassingFault, Rejected):
            if strict is not None:
                raise
            return Refreshed(ours, None)

    def absence(self, title: str, ours: Spreadsheet) -> Problem:
        return Problem(
            f"The teacher's file cannot be opened, or its {title} tab has been deleted.",
            "Share it again, or choose Repair on the class's Manage tab there to get the tab back.",
        )


def lists_of(services: Services, ours: Spreadsheet, client: Client | None = None) -> Lists:
    """`client` is that of the class's file."""
    if ours.lists_from:
        return PrivateLists(services, ours.id, Client(services, ours.lists_from))
    return Lists(services, ours.id, client or Client(services, ours.id))


def playable(bank: WordBank) -> WordBank:
    if bank.categories:
        return bank
    causes = [*map(str, bank.notices), *(f"{each.cell}: {each.reason}." for each in bank.skipped)]
    raise Unplayable(
        " ".join(["Words has no word that can be played.", *causes[:3]]),
        "Put a category's name at the top of a column, and its words below.",
    )


def _tabs(ours: Spreadsheet) -> dict[str, int]:
    return {title: tab for title, tab in ours.list_tabs.items() if title not in ours.to_add}


def _digest(rows: Rows | None) -> str:
    return "" if rows is None else words.digest(rows)


def _first(notices: Sequence[str]) -> Iterator[str]:
    yield from notices[:_MOST_NOTICES]
    if more := len(notices[_MOST_NOTICES:]):
        yield f"There are {more:,} more notices of this kind."
