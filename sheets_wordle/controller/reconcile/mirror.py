"""What is known about one tab that we draw, and how our own writes change that.

Google has no compare-and-set, and a write whose reply was lost may still be applied, even after
later ones. So a mirror keeps three things apart.

- What the tab *shows*: a picture, which the next write is the difference from.
- What has been *seen*: the inputs that have had their effect, and so are no longer moves.
- The *doubts*: writes whose outcome is unknown. Until Google can no longer apply one, the next
  writes paint over whatever it may have changed, and the values that it carries are not taken for
  anyone's move. A tab too large for that is repainted once the doubt is over.

`observing` has what a read tells.
"""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from sheets_wordle.controller.clock import time_left
from sheets_wordle.grid.picture import UNKNOWN, Picture
from sheets_wordle.grid.places import Place, Rows, Value
from sheets_wordle.ids import number_for
from sheets_wordle.sheets.replies import Reading
from sheets_wordle.store.tabs import Owner, TabRecord, Write
from sheets_wordle.tabs.inputs import Lane, Remark, Seen
from sheets_wordle.tabs.kinds import TabKind

DOUBT_SECONDS = 180  # how long Google may work on a request


@dataclass(frozen=True, eq=False)
class Drawn:
    """What one tab should be."""

    id: int
    kind: TabKind
    name: str  # its title, unless that is taken or someone has renamed the tab
    picture: Picture
    game: int = 0  # the one that its lane is for
    phase: str = ""  # for rules that depend on how long players have been able to see something
    players: tuple[str, ...] = ()  # the addresses that its inputs are kept for
    owner: Owner = Owner()  # noqa: RUF009
    # In place of its kind's check, for a tab that is laid out in another way just now.
    is_in_place: Callable[[Rows], bool] | None = None

    @cached_property
    def fingerprint(self) -> int:
        """Of what a read cannot check, and what the store alone does not settle."""
        frame = self.picture.frame
        rules = [each.rule for each in self.picture.controls.values()]
        return crc32(ascii((frame.widths, frame.heights, rules)).encode())


class Inputs(NamedTuple):
    """What people have left on a tab that has yet to have its effect."""

    moves: Lane
    changed: Mapping[str, Value]  # controls; one that was emptied counts
    strayed: bool = False  # something was typed where there is no input
    is_after_late_write: bool = False  # which may have emptied a cell that had been typed in again


class Mirror(NamedTuple):
    # These are saved, as a `TabRecord`.
    title: str
    name: str  # that we last gave it
    sent: int = 0  # the highest revision
    seen: Seen = Seen()
    doubts: tuple[Write, ...] = ()
    resumable: int | None = None  # after a restart, the fingerprint of a tab that was left tidy

    shows: Picture | None = None  # as of `seen.revision`
    epoch: int | None = None  # of its stamp; None while the tab is missing or damaged
    lane: Mapping[int, str] = {}  # as it stood at the last read
    newly_typed: Mapping[int, str] = {}  # the exact texts in it that the read before did not have
    controls: Mapping[str, Value] = {}  # as they stand
    places: Mapping[str, Place] = {}  # where they stand
    carried: tuple[str, ...] = ()  # unanswered guesses that must survive the emptying of the lane
    added_rows: int = 0  # below the picture, where the lane goes on
    reading: Reading | None = None  # the last, which needs no second look
    is_blind: bool = True  # we have written since that, and hidden the stamp of any late write
    uncovered: float | None = None  # when the last doubt was sent that a write did not paint over
    blemishes: tuple[object, ...] = ()  # of the reads since it was last right

    def epoch_for(self, drawn: Drawn) -> int:
        return self.seen.epoch if self.seen.game == drawn.game else drawn.game

    def is_live(self, drawn: Drawn) -> bool:
        """Whether what is typed on the tab is meant for the game that it should show."""
        return self.epoch == self.epoch_for(drawn)


Mirrors = Mapping[int, Mirror]
Drawings = Mapping[int, Drawn]


def digest(value: Value) -> int:
    """How an input is remembered."""
    return number_for(ascii(value))


def places_of(picture: Picture) -> dict[str, Place]:
    return {name: control.place for name, control in picture.controls.items()}


def opened(records: Mapping[int, TabRecord]) -> Mirrors:
    return {tab: Mirror(*record) for tab, record in records.items()}


def covering(mirrors: Mirrors, drawings: Drawings) -> Mirrors:
    """The mirrors, with a blank one for each tab that is new."""
    new = (each for each in drawings.values() if each.id not in mirrors)
    return {**mirrors, **{each.id: Mirror(each.name, each.name) for each in new}}


def changed_records(
    mirrors: Mirrors, drawings: Drawings, saved: Mapping[int, TabRecord]
) -> dict[int, TabRecord]:
    records = {}
    for tab, drawn in drawings.items():
        mirror = mirrors[tab]
        is_tidy = mirror.shows is drawn.picture and not mirror.uncovered
        tidy = drawn.fingerprint if is_tidy else None
        record = TabRecord(mirror.title, mirror.name, mirror.sent, mirror.seen, mirror.doubts, tidy)
        if record != saved.get(tab):
            records[tab] = record
    return records


# What playing the inputs leads to.


def answered(
    mirror: Mirror, waiting_rows: Container[int] = (), waiting_controls: Container[str] = ()
) -> Mirror:
    """Note that the inputs of the last read have had their effect, but for those that wait."""
    seen = mirror.seen
    lane = {row: digest(text) for row, text in mirror.lane.items() if row not in waiting_rows}
    controls = {name: old for name, old in seen.controls.items() if name in waiting_controls}
    for name, value in mirror.controls.items():
        if name not in waiting_controls:
            controls[name] = digest(value)
    mirror = mirror._replace(seen=seen._replace(answered=lane, controls=controls), carried=())
    if not (waiting_rows or waiting_controls):
        return mirror
    # A lane that is about to be drawn afresh would lose what waits in it.
    waiting = tuple(text for row, text in mirror.lane.items() if row in waiting_rows)
    return mirror._replace(carried=waiting if mirror.epoch is None else (), reading=None)


def all_answered(mirrors: Mirrors, inputs: Mapping[int, Inputs]) -> Mirrors:
    return {**mirrors, **{tab: answered(mirrors[tab]) for tab in inputs}}


def with_lane_kept_for(mirror: Mirror, game: int) -> Mirror:
    """The lane goes on into a new game without being emptied."""
    return mirror._replace(seen=mirror.seen._replace(game=game))


def with_remark(mirror: Mirror, remark: Remark | None) -> Mirror:
    return mirror._replace(seen=mirror.seen._replace(remark=remark))


def has_shown_for(seconds: float, mirror: Mirror, drawn: Drawn, now: float) -> bool:
    """A picture's time runs from when its phase reached the tab, however late that was."""
    is_up = drawn.phase != "" and mirror.seen.phase == drawn.phase
    return is_up and not time_left(mirror.seen.since, seconds, now)


def due_repaint(mirror: Mirror) -> Mirror:
    return mirror._replace(shows=None)


# What a write needs.


def as_titled(mirror: Mirror, title: str) -> Mirror:
    """A title that changed while the tab went unread may be from a restored version."""
    is_unread = mirror.reading is None and mirror.epoch is None
    return mirror._replace(name=title) if is_unread and title != mirror.title else mirror


def blurred(picture: Picture, places: set[Place]) -> Picture:
    """The picture with cells that may hold anything, so that the next write covers them."""
    if not places:
        return picture
    return replace(picture, cells={**picture.cells, **dict.fromkeys(places, UNKNOWN)})


def painted_over(mirror: Mirror, wanted: Picture, now: float) -> Picture | None:
    """What a write must take the tab to show, since any doubt may land just before it."""
    places: set[Place] = set()
    for doubt in mirror.doubts:
        if not time_left(doubt.at, DOUBT_SECONDS, now):
            continue
        if doubt.picture and doubt.picture.frame is not wanted.frame:
            return None
        theirs = doubt.picture.cells if doubt.picture else {}
        places.update(place for place, _ in theirs.items() ^ wanted.cells.items())
    return mirror.shows and blurred(mirror.shows, places)


def stale_controls(mirror: Mirror, drawn: Drawn) -> dict[str, Value]:
    """Those that must be written. A move left waiting, as in a pause, must still be there after."""
    if not mirror.is_live(drawn):
        # Whatever has been entered since the read was not meant for the game that is coming.
        return {name: control.value for name, control in drawn.picture.controls.items()}
    stale = {}
    for name, control in drawn.picture.controls.items():
        if mirror.places.get(name, control.place) != control.place:
            # It is moving, and its new cell would read as if someone had emptied or changed it.
            stale[name] = control.value
            continue
        value = mirror.controls.get(name)
        if value == control.value:
            continue
        is_waiting = value and digest(value) != mirror.seen.controls.get(name)
        if not is_waiting:
            stale[name] = control.value
    return stale


# What comes of a write.


def unchanged(mirror: Mirror, drawn: Drawn, now: float) -> Mirror:
    """For a new picture that needs no write."""
    return mirror._replace(shows=drawn.picture, seen=_in_phase(mirror.seen, drawn.phase, now))


def sending(mirror: Mirror, write: Write, title: str, covers: bool) -> Mirror:
    """Saved before the write is sent, since the program may not live to hear how it went."""
    if mirror.doubts and not covers:
        mirror = mirror._replace(uncovered=mirror.doubts[-1].at)
    doubts = (*mirror.doubts, write)
    return mirror._replace(
        title=title, sent=write.revision, doubts=doubts, reading=None, is_blind=True
    )


def rejected(mirror: Mirror, write: Write) -> Mirror:
    others = tuple(each for each in mirror.doubts if each.revision != write.revision)
    return mirror._replace(doubts=others)


def landed(mirror: Mirror, write: Write, now: float) -> Mirror:
    """Our own changes to the inputs are noted, so that a quick second tick is a second move."""
    mirror = rejected(mirror, write)
    seen = mirror.seen
    is_in_order = write.revision > seen.revision
    if not is_in_order and write.game != seen.game:
        return mirror  # it is from an earlier game, and so no better than a restored version
    if write.is_fresh:
        seen = Seen(write.game, write.epoch, controls=seen.controls, remark=seen.remark)
    answered = {
        row: text
        for row, text in seen.answered.items()
        if row not in write.emptied or write.only_if.get(row, text) != text
    }
    seen = seen._replace(
        answered=answered,
        controls={**seen.controls, **write.controls},
        revision=write.revision,
    )
    # A write from before a restart has no picture, but then a read is about to give the values.
    ours = write.picture.controls if write.picture else {}
    written = {name: ours[name].value for name in write.controls if name in ours}
    return mirror._replace(
        name=write.name,
        seen=_in_phase(seen, write.phase, now),
        shows=write.picture if is_in_order else None,
        epoch=write.epoch,
        controls={**mirror.controls, **written},
        places=places_of(write.picture) if write.picture else mirror.places,
        carried=(),
        added_rows=0 if write.is_fresh else mirror.added_rows,
        resumable=None,
    )


def _in_phase(seen: Seen, phase: str, now: float) -> Seen:
    return seen if seen.phase == phase else seen._replace(phase=phase, since=now)
