"""The one write of a pass: choosing what goes in it, sending it, and dealing with its outcome.

No difference means no write, and a batch that has failed is never sent again. The next pass reads
the file, and plans another from what it finds.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import NamedTuple

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.reconcile import mirror, parts, protections
from sheets_wordle.controller.reconcile.mirror import Drawings, Drawn, Mirror, Mirrors
from sheets_wordle.controller.reconcile.parts import Part
from sheets_wordle.controller.reconcile.protections import Access, Addresses
from sheets_wordle.controller.reconcile.quarantine import Quarantine
from sheets_wordle.controller.services import Services
from sheets_wordle.sheets import Json
from sheets_wordle.sheets.failures import PassingFault, Rejected
from sheets_wordle.sheets.replies import TabInfo
from sheets_wordle.tabs import kinds

# Google says only that a large batch may time out or get a 503, so the size is found by trying.
_USUAL_REQUESTS = 500
_FEWEST_REQUESTS = 40
_MOST_REQUESTS = 1000
_MOST_BYTES = 1_200_000  # Google advises 2 MB at most
_QUICK_SECONDS = 2
# Each address that Google refuses costs a write, and the rest of the quota is for guesses.
_SHARE_FOR_ADDRESSES = 0.6


class Wanted(NamedTuple):
    """All that a file should have."""

    drawings: Drawings
    claim: str
    access: Access | None = None  # None for a file that needs no protection
    lists: Sequence[Part] = ()  # tabs that we protect but do not draw
    first: Sequence[Part] = ()  # chores that the tabs may depend on
    last: Sequence[Part] = ()
    erased: Sequence[int] = ()  # tabs that `first` deletes, which frees their titles and IDs


class Batch(NamedTuple):
    mirrors: Mirrors  # as they must be saved before it is sent
    parts: list[Part]
    doubtful: list[Part]  # sent afterwards and apart, so that they hold up nobody
    is_all: bool  # nothing else is waiting to be written


class Outcome(NamedTuple):
    mirrors: Mirrors
    is_all: bool
    refused: frozenset[str] = frozenset()  # addresses


class Writer:
    """Keeps what this file's writes have shown: how large they may be, and what Google rejects."""

    def __init__(self, services: Services, client: Client) -> None:
        self._services = services
        self._client = client
        self._limit = _USUAL_REQUESTS
        self._addresses = Addresses(frozenset(filter(None, [services.address])))
        self._quarantine = Quarantine()
        # What each tab was when it last needed nothing. In most passes, most tabs are still that.
        self._settled: dict[int, object] = {}

    @property
    def notices(self) -> list[str]:
        return self._quarantine.notices

    @property
    def untried(self) -> frozenset[str]:
        return self._addresses.untried

    def plan(self, mirrors: Mirrors, wanted: Wanted, now: float) -> Batch:
        batch = self._gather(mirrors, wanted, now)
        if not batch.parts and self._may_try_addresses():
            # An address that may fail again is tried only when it can hold up nobody.
            self._addresses = replace(self._addresses, untried=frozenset())
            batch = self._gather(batch.mirrors, wanted, now)
        elif batch.parts and self._may_try_addresses():
            batch = batch._replace(is_all=False)
        sent = {
            part.tab: mirror.sending(batch.mirrors[part.tab], part.write, part.title, part.covers)
            for part in (*batch.parts, *batch.doubtful)
            if part.write
        }
        return batch._replace(mirrors={**batch.mirrors, **sent}) if sent else batch

    def send(self, batch: Batch) -> Outcome:
        """A rejection is dealt with here. The next pass reads again, and draws again."""
        mirrors = dict(batch.mirrors)
        writes = [each for each in (batch.parts, batch.doubtful) if each]
        for number, taken in enumerate(writes):
            requests = [request for part in taken for request in part.requests]
            try:
                self._write(requests, was_full=not batch.is_all)
            except Rejected as rejection:
                for part in chain(*writes[number:]):
                    if part.write:
                        mirrors[part.tab] = mirror.rejected(mirrors[part.tab], part.write)
                return Outcome(mirrors, False, self._explain(taken, requests, rejection))
            self._addresses = protections.accepted(self._addresses, requests)
            self._quarantine.release([part.name for part in taken])
            now = self._services.clock.now()
            for part in taken:
                if part.write:
                    mirrors[part.tab] = mirror.landed(mirrors[part.tab], part.write, now)
        return Outcome(mirrors, batch.is_all and not self._quarantine.is_searching)

    def _may_try_addresses(self) -> bool:
        pacer = self._services.pacer
        return bool(self.untried) and pacer.share_used("write") < _SHARE_FOR_ADDRESSES

    def _write(self, requests: Sequence[Json], was_full: bool) -> None:
        try:
            seconds = self._client.write(requests)
        except PassingFault as fault:
            # A write that was small already did not fail by its size.
            if fault.overloaded and len(requests) > _FEWEST_REQUESTS:
                self._limit = max(_FEWEST_REQUESTS, min(self._limit, len(requests)) // 2)
            raise
        if seconds < _QUICK_SECONDS:
            ceiling = _MOST_REQUESTS if was_full else max(self._limit, _USUAL_REQUESTS)
            self._limit = min(self._limit * 5 // 4, ceiling)

    def _gather(self, mirrors: Mirrors, wanted: Wanted, now: float) -> Batch:
        """As many parts as fit in one batch, the most urgent first."""
        after = dict(mirrors)
        quarantined = self._quarantine.names
        taken: list[Part] = []
        held_back: dict[str, Part] = {}
        load = 0.0
        is_all = True
        for drawn, part in self._parts(mirrors, wanted, now):
            if drawn and not part.write and mirrors[drawn.id].shows is not drawn.picture:
                after[drawn.id] = mirror.unchanged(mirrors[drawn.id], drawn, now)
            if not part.requests:
                continue
            if part.name in quarantined:
                held_back[part.name] = part
                continue
            load += self._load(part)
            if taken and load > 1:
                is_all = False
                break
            taken.append(part)
            if drawn and part.write and part.write.picture is not drawn.picture:
                is_all = False  # the tab is too large for one write
        if is_all and (spent := quarantined - held_back.keys()):
            # They have nothing to write any more. Their notices go in the next pass.
            self._quarantine.release(spent)
            is_all = False
        group = self._quarantine.next_up(now)
        suspects = [part for name, part in held_back.items() if name in group]
        fitting = bisect(list(accumulate(map(self._load, suspects))), 1)
        return Batch(after, taken, suspects[: max(1, fitting)], is_all)

    def _parts(
        self, mirrors: Mirrors, wanted: Wanted, now: float
    ) -> Iterator[tuple[Drawn | None, Part]]:
        """They are made only as they are asked for, since a full batch needs no more."""
        yield from ((None, each) for each in wanted.first)
        yield from ((None, self._list_tab(each, wanted, now)) for each in wanted.lists)
        yield from self._tabs(mirrors, wanted, now)
        yield from ((None, each) for each in wanted.last)

    def _load(self, part: Part) -> float:
        """The share of one batch that a part takes up."""
        most_bytes = _MOST_BYTES * min(1, self._limit / _USUAL_REQUESTS)
        return max(len(part.requests) / self._limit, part.size / most_bytes)

    def _list_tab(self, part: Part, wanted: Wanted, now: float) -> Part:
        if wanted.access is None:
            return part
        info = self._client.survey().tabs.get(part.tab)
        guards = protections.for_list(part.tab, info, wanted.access, self.untried, now)
        return part.guarded_by(guards)

    def _tabs(self, mirrors: Mirrors, wanted: Wanted, now: float) -> Iterator[tuple[Drawn, Part]]:
        survey = self._client.survey()
        standing = {tab: info for tab, info in survey.tabs.items() if tab not in wanted.erased}
        titles = {info.title.casefold() for info in standing.values()}
        for drawn in _by_urgency(wanted.drawings.values(), mirrors):
            tab = mirrors[drawn.id]
            info = standing.get(drawn.id)
            basis = tab, drawn, info, wanted.access, self.untried
            if self._settled.get(drawn.id) == basis:
                continue
            title = tab.title
            if info:
                tab = mirror.as_titled(tab, info.title)
            if info is None or drawn.name != tab.name:
                others = titles - {info.title.casefold()} if info else titles
                # A tab that was deleted comes back under the title that people had given it.
                name = title if drawn.name == tab.name else drawn.name
                title = parts.free_title(name, others, drawn.kind is kinds.BOARD)
                titles.add(title.casefold())
            part = self._fitted(tab, drawn, info, title, wanted.claim, now)
            if wanted.access:
                guards = protections.for_tab(drawn, info, wanted.access, self.untried, now)
                part = part.guarded_by(guards)
            if not part.requests:
                self._settled[drawn.id] = basis
            yield drawn, part

    def _fitted(
        self, tab: Mirror, drawn: Drawn, info: TabInfo | None, title: str, claim: str, now: float
    ) -> Part:
        """A tab that is too large for one write gets there in several, each with its stamp."""
        part = parts.for_tab(tab, drawn, info, title, claim, now)
        less = None if drawn.picture.lane else drawn.picture
        while less and self._load(part) > 1:
            # Painting over its doubts too would make each of those writes as large as the first.
            part = parts.for_tab(tab, replace(drawn, picture=less), info, title, claim, now, False)
            less = parts.halfway(tab.shows, less)
        return part

    def _explain(
        self, taken: list[Part], requests: list[Json], rejection: Rejected
    ) -> frozenset[str]:
        """Put it down to an address, which is returned, or else to a part."""
        client = self._client
        culprit = None
        if rejection.index is not None:
            index = min(rejection.index, len(requests) - 1)
            self._addresses, refused = protections.blamed(
                self._addresses, requests, index, rejection.detail, client.survey(), client.is_fresh
            )
            if refused:
                return refused
            culprit = bisect(list(accumulate(len(part.requests) for part in taken)), index)
        client.forget_survey()
        # Google's own words may quote a private list, and the notice is shown in the class's file.
        part = taken[culprit or 0]
        kind = next(iter(requests[index])) if culprit is not None else "no request named"
        notice = f"Google rejected a change to “{part.title}” ({kind}), which is set aside."
        if kind.endswith("ProtectedRange") and not self._services.address:
            notice += " The game's configuration may lack `email`, which a protection needs."
        names = [each.name for each in taken]
        self._quarantine.admit(names, culprit, notice, self._services.clock.now())
        return frozenset()


def _by_urgency(drawings: Iterable[Drawn], mirrors: Mirrors) -> list[Drawn]:
    """Answers come before repaints, and among those the tab that was written longest ago."""
    return sorted(
        drawings, key=lambda each: (mirrors[each.id].shows is None, mirrors[each.id].sent)
    )
