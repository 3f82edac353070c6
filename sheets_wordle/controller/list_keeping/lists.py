"""A class's words and roster: what the store has, and what a new read of their tabs makes of it.

Whichever pass reads a list tab stores what it found, and every class takes its lists from the
store. The tabs are known by ID, and only set-up adopts one. Otherwise a pupil could choose the
answers by adding a tab with the right name.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from sheets_wordle.controller.client import AS_SHOWN, Client
from sheets_wordle.controller.list_keeping import private_lists
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.word_indexes import WordIndex, WordIndexes
from sheets_wordle.errors import Problem
from sheets_wordle.grid.places import Rows
from sheets_wordle.store import list_uses, listings, lists, records
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.store.list_uses import Use, UseKind
from sheets_wordle.store.lists import ListKey, Status
from sheets_wordle.tables.lists import editing
from sheets_wordle.tables.rosters.reading import Roster, read_roster
from sheets_wordle.words.categories import WordBank
from sheets_wordle.words.vocabulary import Vocabulary

Found = Mapping[int, Rows | None]
"""List tabs by ID, as the teacher sees them. One that is missing is None."""


@dataclass(frozen=True)
class WordsTab:
    """Cells that cannot be played leave the last good lists in use."""

    key: ListKey
    status: Status
    index: WordIndex
    is_unsaved: bool = False

    def after(self, rows: Rows | None, read_at: float, indexes: WordIndexes) -> Self:
        status = _status_of(rows, read_at, self.status.version)
        if _is_no_news(status, self.status):
            return self
        if rows is None:
            return replace(self, status=status, is_unsaved=True)
        edition, bank = editing.edited(self.index.edition, self.index.vocabulary.bank, rows)
        try:
            check_playable(bank)
        except Problem as problem:
            status = replace(status, trouble=(problem.cause, problem.remedy))
            return replace(self, status=status, is_unsaved=True)
        status = replace(status, version=records.digest(edition))
        index = indexes.find(status.version) or indexes.make(status.version, edition, bank)
        return replace(self, status=status, index=index, is_unsaved=True)


@dataclass(frozen=True)
class RosterTab:
    """Cells that cannot be read give no roster, which leaves the class as it is."""

    key: ListKey
    status: Status
    roster: Roster | None
    is_unsaved: bool = False

    def after(self, rows: Rows | None, read_at: float) -> Self:
        status = _status_of(rows, read_at, version="")
        if _is_no_news(status, self.status):
            return self
        roster = None
        try:
            if rows is not None:
                roster = read_roster(rows)
                status = replace(status, version=status.cells)
        except Problem as problem:
            status = replace(status, trouble=(problem.cause, problem.remedy))
        return replace(self, status=status, roster=roster, is_unsaved=True)


def _status_of(rows: Rows | None, read_at: float, version: str) -> Status:
    return Status(read_at, digest_of(rows), is_missing=rows is None, version=version)


def _is_no_news(status: Status, before: Status) -> bool:
    return (status.cells, status.is_missing) == (before.cells, before.is_missing)


def digest_of(rows: Rows | None) -> str:
    return "" if rows is None else records.digest(rows)


@dataclass(frozen=True)
class Lists:
    """Those of one class."""

    words: WordsTab
    roster: RosterTab
    is_withdrawn: bool = False  # the teacher's file that has them may not be read any more
    stored_uses: frozenset[Use] = frozenset()  # whose the lists in their file have been
    noted_uses: frozenset[Use] = frozenset()  # in this pass

    @cached_property
    def vocabulary(self) -> Vocabulary:
        whole = self.words.index.vocabulary
        return whole.hiding(private_lists.hidden(self._uses, whole.bank))

    @cached_property
    def _uses(self) -> frozenset[Use]:
        players = self.roster.roster.players if self.roster.roster else ()
        uses = self.stored_uses | self.noted_uses | private_lists.by_players(players)
        return private_lists.with_present_names(uses, self.words.index.vocabulary.bank)

    def noting(self, uses: set[Use]) -> Self:
        return self if uses <= self._uses else replace(self, noted_uses=self.noted_uses | uses)

    @property
    def is_unsaved(self) -> bool:
        return self.words.is_unsaved or self.roster.is_unsaved or self._uses != self.stored_uses

    @property
    def statuses(self) -> dict[int, Status]:
        """By tab."""
        return {each.key.tab: each.status for each in (self.words, self.roster)}

    def save(self, store: Store, now: float) -> "Lists":
        """Call it in a transaction, after the class has been saved."""
        words = self.words
        roster = self.roster
        if words.is_unsaved:
            lists.save(store, words.key, words.status, words.index.edition, now)
        if roster.is_unsaved:
            lists.save(store, roster.key, roster.status, roster.roster, now)
        list_uses.add(store, words.key.file, self._uses - self.stored_uses)
        return replace(
            self,
            words=replace(words, is_unsaved=False),
            roster=replace(roster, is_unsaved=False),
            stored_uses=self._uses,
        )


def load(services: Services, class_: Class, before: Lists | None = None) -> Lists:
    """From the store, where another pass may have put newer ones. `before` saves decoding them."""
    store = services.store
    with store.transaction(writing=False):
        words_status = lists.status(store, class_.words_key)
        index = services.word_indexes.find(words_status.version)
        edition = index.edition if index else lists.edition(store, class_.words_key)
        roster_status = lists.status(store, class_.roster_key)
        if before and before.roster.status.version == roster_status.version:
            roster = before.roster.roster
        else:
            roster = lists.roster(store, class_.roster_key)
        hers = class_.teachers_file
        is_withdrawn = hers is not None and listings.is_withdrawn(store, hers)
        uses = list_uses.load(store, class_.lists_file)
    # This may take a second, so it is done once the store is free again.
    index = index or services.word_indexes.make(words_status.version, edition)
    return Lists(
        WordsTab(class_.words_key, words_status, index),
        RosterTab(class_.roster_key, roster_status, roster),
        is_withdrawn,
        stored_uses=uses,
    )


def adopted(services: Services, class_: Class, before: Lists) -> Lists:
    """The class's lists once set-up has chosen its tabs, which may be others than before.

    A `Words` tab that is new to the store, or has yet to be made, begins with the old words.
    """
    after = load(services, class_, before)
    words = after.words
    is_unknown = words.key != before.words.key and not words.status.version
    if is_unknown or class_.words_tab in class_.tabs_to_add:
        status = Status(services.clock.now(), version=before.words.status.version)
        words = WordsTab(words.key, status, before.words.index, is_unsaved=True)
    roster = after.roster
    if class_.roster_tab in class_.tabs_to_add:
        roster = RosterTab(roster.key, Status(services.clock.now()), None, is_unsaved=True)
    # A list that was a child's is still that in another file.
    # One that was a class's says nothing of a list with its name in a file that is in use already.
    uses = (each for each in before.stored_uses if is_unknown or each.kind is not UseKind.CLASS)
    return replace(after, words=words, roster=roster, noted_uses=frozenset(uses))


def updated(
    every: Sequence[Lists], found: Found, read_at: float, indexes: WordIndexes
) -> list[Lists]:
    """Some classes' lists, after a read of the file that has them."""
    shared = {each.words.key: each.words for each in every}
    for key, words in shared.items():
        if key.tab in found:
            shared[key] = words.after(found[key.tab], read_at, indexes)
    result = []
    for each in every:
        roster = each.roster
        if roster.key.tab in found:
            roster = roster.after(found[roster.key.tab], read_at)
        result.append(replace(each, words=shared[each.words.key], roster=roster))
    return result


def fetch(client: Client, tabs: Iterable[int]) -> Found:
    tabs = list(tabs)
    readings = client.read(tabs, AS_SHOWN)
    return {tab: readings[tab].rows if tab in readings else None for tab in tabs}


def check_playable(bank: WordBank) -> None:
    if bank.categories:
        return
    causes = [*map(str, bank.notices), *(f"{each.cell}: {each.reason}." for each in bank.skipped)]
    raise Problem(
        " ".join(["Words has no word that can be played.", *causes[:3]]),
        "Put a category's name at the top of a column, and its words below.",
    )
