"""What a write is made of: the requests for one tab, or for one chore."""

import json
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, pairwise

from sheets_wordle.controller.reconcile import mirror, protections
from sheets_wordle.controller.reconcile.mirror import Drawn, Mirror
from sheets_wordle.grid import diff
from sheets_wordle.grid.picture import Cell, Picture
from sheets_wordle.grid.places import Area, Place, Value
from sheets_wordle.sheets import Json, painting, requests
from sheets_wordle.sheets.replies import Survey, TabInfo
from sheets_wordle.store.tabs import Write
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB, kinds, stamp

_RESERVED = {
    title.casefold()
    for title in (WORDS_TAB, PLAYERS_TAB, *(kind.title for kind in (*kinds.FIXED, kinds.READING)))
}
_LONGEST_TITLE = 44


@dataclass(frozen=True)
class Part:
    """It is sent whole or not at all."""

    name: str
    title: str  # of the tab, for a notice
    requests: list[Json]
    tab: int = 0
    write: Write | None = None  # if it paints that tab
    covers: bool = True  # it paints over whatever the tab's doubts may have changed

    @cached_property
    def size(self) -> int:
        """How many bytes its requests take up as gspread sends them."""
        return len(json.dumps(self.requests))

    def guarded_by(self, guards: list[Json]) -> "Part":
        """Old protections go first: a tab that shrinks may take one away with its rows."""
        lifted = [each for each in guards if "deleteProtectedRange" in each]
        added = [each for each in guards if each not in lifted]
        return replace(self, requests=lifted + self.requests + added) if guards else self


def for_tab(
    tab: Mirror,
    drawn: Drawn,
    info: TabInfo | None,
    title: str,
    claim: str,
    now: float,
    over_doubts: bool = True,
) -> Part:
    """Whatever makes the tab show its picture, under that title. A missing tab has no `info`."""
    picture = drawn.picture
    batch = list(_tab_itself(tab, drawn, info, title))
    # A fresh write empties the whole lane. Any other empties only the cells that it answers.
    is_fresh = info is None or not tab.is_live(drawn)
    emptied = () if is_fresh else tuple(tab.seen.answered)
    controls = mirror.stale_controls(tab, drawn)
    entries: dict[Place, Value] = {picture.controls[n].place: v for n, v in controls.items()}
    if lane := picture.lane:
        carried = dict(enumerate(tab.carried[: lane.height]))
        texts = carried if is_fresh else dict.fromkeys(emptied, "")
        entries |= {(lane.top + row, lane.left): text for row, text in texts.items()}
    if is_fresh and tab.added_rows:
        tab = mirror.due_repaint(tab)  # which cuts those rows off, with whatever is in them

    plan = diff.plan(tab.shows, picture, entries, is_fresh, blank=info is None)
    if not (plan or is_fresh or drawn.name != tab.name):
        return Part(str(drawn.id), title, batch)
    if over_doubts and tab.doubts and info:
        plan = diff.plan(mirror.painted_over(tab, picture, now), picture, entries, is_fresh)
    if tab.added_rows and not is_fresh:
        plan = _keeping_rows(plan, picture, tab.added_rows)

    guarded = _guarded(tab, emptied)
    write = Write(
        # Revisions are times, so two copies of one store never send the same one for long.
        revision=max(tab.sent + 1, int(now * 1000)),
        at=now,
        name=drawn.name,
        game=drawn.game,
        epoch=tab.epoch_for(drawn),
        phase=drawn.phase,
        is_fresh=is_fresh,
        emptied=emptied,
        controls={name: mirror.digest(value) for name, value in controls.items()},
        only_if={row: tab.seen.answered[row] for row in guarded},
        picture=picture,
    )
    with_epoch = is_fresh or plan.frame is not None
    mark = stamp.entries(stamp.Stamp(claim, write.epoch, write.revision), picture.frame, with_epoch)
    for row, text in guarded.items():
        assert lane
        place = lane.top + row, lane.left
        batch.append(painting.empty_if_unchanged(drawn.id, place, text))
        del entries[place]
    batch += painting.paint(drawn.id, plan._replace(entries={**entries, **mark}))
    return Part(str(drawn.id), title, batch, drawn.id, write, over_doubts)


def _guarded(tab: Mirror, emptied: Sequence[int]) -> dict[int, str]:
    """The rows to empty only if they still hold what we read, which spares a quick correction.

    A text that is still there at the next read is emptied outright. So it cannot stay for ever,
    however Google's search treats it.
    """
    return {
        row: text
        for row, text in tab.newly_typed.items()
        if row in emptied and mirror.digest(text.strip()) == tab.seen.answered[row]
    }


def _tab_itself(tab: Mirror, drawn: Drawn, info: TabInfo | None, title: str) -> Iterator[Json]:
    """The requests that make the tab, show it and name it."""
    if info is None:
        yield requests.add_tab(drawn.id, title, drawn.picture.frame.area, drawn.kind.position)
        return
    if info.hidden and drawn.kind is kinds.BOARD:
        yield requests.hide_tab(drawn.id, False)
    if drawn.name != tab.name:
        yield requests.rename_tab(drawn.id, title)


def _keeping_rows(plan: diff.Plan, picture: Picture, count: int) -> diff.Plan:
    """A repaint gives the tab its frame's size, so the frame is made as long as the lane is now."""
    frame = plan.frame
    lane = picture.lane
    if frame is None or lane is None:
        return plan
    added = Area(lane.bottom, lane.left, count)
    beside = Area(lane.bottom, lane.right, count, frame.area.right - lane.right)
    longer = replace(
        frame,
        heights=frame.heights + (min(frame.heights),) * count,
        styles=(*frame.styles, (added, frame.style_at[lane.corner])),
    )
    return plan._replace(frame=longer, erased=(*plan.erased, beside))


def halfway(shows: Picture | None, wanted: Picture) -> Picture | None:
    """A picture with half of the changes, for a tab too large for one write; None if it has few."""
    old = shows.cells if shows and shows.frame is wanted.frame else {}
    changed = sorted({place for place, _ in old.items() ^ wanted.cells.items()})
    if len(changed) < 2:
        return None
    first = {place: wanted.cells.get(place, Cell()) for place in changed[: len(changed) // 2]}
    return replace(wanted, cells={**old, **first})


def free_title(name: str, taken: set[str], is_players: bool = False) -> str:
    """`taken` is in lower case, since titles that differ only in case collide."""
    taken = taken | _RESERVED if is_players else taken
    base = name[:_LONGEST_TITLE].strip()
    titles = (base if n == 1 else f"{base} ({n})" for n in count(1))
    return next(title for title in titles if title.casefold() not in taken)


def removals(survey: Survey, tabs: Sequence[int]) -> Iterator[Part]:
    for tab in tabs:
        if info := survey.tabs.get(tab):
            yield Part(f"delete {tab}", info.title, [requests.delete_tab(tab)])


def opening(survey: Survey, tab: Drawn, instead_of: int) -> Iterator[Part]:
    """Have the file open on this tab, if it would open on the other, which is made as the first."""
    if instead_of not in survey.tabs or next(iter(survey.tabs)) == instead_of:
        yield Part(f"first {tab.id}", tab.name, [requests.move_left(tab.id, 0)])


def gathering(order: Sequence[int], groups: Iterable[Container[int]]) -> list[Json]:
    """The requests that bring each group's tabs up behind the first of them.

    No other tab is moved, and a group that stands together costs nothing, in whatever order.
    """
    order = list(order)
    moves = []
    for group in groups:
        members = [tab for tab in order if tab in group]
        for before, tab in pairwise(members):
            index = order.index(before) + 1
            if order[index] != tab:
                order.remove(tab)
                order.insert(index, tab)
                moves.append(requests.move_left(tab, index))
    return moves


def leavers(survey: Survey, present: Container[int]) -> Iterator[Part]:
    """Hide the boards of players who have left."""
    for tab, info in survey.tabs.items():
        if tab not in present and not info.hidden and protections.is_board(tab, info):
            yield Part(f"hide {tab}", info.title, [requests.hide_tab(tab)])
