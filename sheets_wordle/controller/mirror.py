"""What is known about one tab that we draw. A mirror is frozen, and only this module makes one.

A write whose outcome is unknown may still be applied, even after later ones. Until Google can no
longer do that, it is a doubt: the next writes paint over whatever it may have changed, and the
values that it carries are not taken for anyone's move. A tab too large for that is repainted once
the doubt is over.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from sheets_wordle.controller.pacing import time_left
from sheets_wordle.grid.picture import UNKNOWN, Picture
from sheets_wordle.grid.places import Area, Place, Rows, Value, places_in, text_at, value_at
from sheets_wordle.sheets.replies import Reading
from sheets_wordle.store.tabs import TabRecord, Write
from sheets_wordle.tabs import inputs, released, stamp
from sheets_wordle.tabs.inputs import Lane, Seen
from sheets_wordle.tabs.kinds import Kind

_DOUBT_SECONDS = 180  # how long Google may work on a request
# Should Google give back something other than we wrote, repainting it must not go on for ever.
_MOST_REPAIRS = 3
_A_SLIP = 3  # cells: more than that was pasted, not typed
_MOST_ADDED_ROWS = 40  # below a board: more than that is damage
_MOST_SPARED_ROWS = 200  # how far below a board a move is looked for before such a repair


@dataclass(frozen=True, eq=False)
class Drawn:
    """What one tab should be."""

    id: int
    kind: Kind
    name: str  # its title, unless that is taken or someone has renamed the tab
    picture: Picture
    game: int = 0  # the one that its lane is for
    phase: str = ""  # for rules that depend on how long players have been able to see something
    players: tuple[str, ...] = ()  # the addresses that its inputs are kept for

    @cached_property
    def fingerprint(self) -> int:
        """Of what a read cannot check, and what the store alone does not settle."""
        frame, rules = self.picture.frame, [each.rule for each in self.picture.controls.values()]
        return crc32(ascii((frame.widths, frame.heights, rules)).encode())


class Inputs(NamedTuple):
    """What people have left on a tab."""

    lane: Lane
    controls: Mapping[str, Value]
    strayed: bool = False  # something was typed where there is no input


class Mirror(NamedTuple):
    """A tuple, since each guess makes eight new ones and a dataclass is slow to copy."""

    # What is saved.
    title: str
    name: str  # that we last gave it
    sent: int = 0  # the highest revision
    seen: Seen = Seen()
    doubts: tuple[Write, ...] = ()
    resumable: int | None = None  # after a restart, the fingerprint of a tab that was left tidy

    shows: Picture | None = None  # as of `seen.revision`
    epoch: int | None = None  # of its stamp; None while the tab is missing or damaged
    controls: Mapping[str, Value] = {}  # as they stand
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


def opened(records: Mapping[int, TabRecord]) -> Mirrors:
    return {id_: Mirror(*each) for id_, each in records.items()}


def covering(mirrors: Mirrors, drawings: Drawings) -> Mirrors:
    """With one for each tab that is new."""
    new = {
        id_: Mirror(each.name, each.name) for id_, each in drawings.items() if id_ not in mirrors
    }
    return {**mirrors, **new} if new else mirrors


def changed_records(
    mirrors: Mirrors, drawings: Drawings, saved: Mapping[int, TabRecord]
) -> dict[int, TabRecord]:
    records = {}
    for id_, drawn in drawings.items():
        tab = mirrors[id_]
        tidy = drawn.fingerprint if tab.shows is drawn.picture and not tab.uncovered else None
        record = TabRecord(tab.title, tab.name, tab.sent, tab.seen, tab.doubts, tidy)
        if record != saved.get(id_):
            records[id_] = record
    return records


# What a read tells.


def observe_all(
    mirrors: Mirrors, drawings: Drawings, readings: Mapping[int, Reading], claim: str, now: float
) -> tuple[Mirrors, dict[int, Inputs]]:
    after, found = dict(mirrors), {}
    for id_ in mirrors.keys() - drawings.keys():
        if mirrors[id_].reading or mirrors[id_].epoch is not None:
            # A leaver's board is not read, so anything may have happened to it when it comes back.
            after[id_] = _damaged(mirrors[id_])._replace(reading=None)
    for id_, drawn in drawings.items():
        after[id_], left = observe(mirrors[id_], drawn, readings.get(id_), claim, now)
        if left:
            found[id_] = left
    return after, found


def observe(
    mirror: Mirror, drawn: Drawn, reading: Reading | None, claim: str, now: float
) -> tuple[Mirror, Inputs | None]:
    """The inputs are given only if they count, and may have changed."""
    if reading is None:
        return _damaged(mirror)._replace(reading=None), None
    if mirror.uncovered and not time_left(mirror.uncovered, _DOUBT_SECONDS, now):
        mirror = due_repaint(mirror)._replace(uncovered=None)
    if reading == mirror.reading:
        return mirror, None
    rows, picture, was_blind = reading.rows, drawn.picture, mirror.is_blind
    doubts = tuple(each for each in mirror.doubts if time_left(each.at, _DOUBT_SECONDS, now))
    # However long ago a write was sent, its stamp still tells us that its cells were emptied.
    newer = tuple(each for each in mirror.doubts if each.revision > mirror.seen.revision)
    if reading.title != mirror.title and _is_restored(rows, mirror):
        # Nobody chose this title, which may be a name that the teacher has since corrected.
        mirror = mirror._replace(name=reading.title)
    mirror = mirror._replace(title=reading.title, reading=reading, is_blind=False, doubts=doubts)
    if old_lane := released.lane_of(rows, claim, drawn.game):
        return _damaged(mirror), Inputs(inputs.lane_texts(rows, old_lane), {})

    found = stamp.read(rows, picture.frame)
    if found is None or found.claim != claim or not drawn.kind.is_in_place(rows):
        return _damaged(mirror), None
    if late := next((each for each in doubts + newer if each.revision == found.revision), None):
        mirror = landed(mirror, late, now)
    if found.revision is not None and found.revision < mirror.seen.revision:
        # A restored version brings back guesses and ticks that have had their turn.
        return _damaged(mirror), None

    values = inputs.control_values(rows, picture.controls)
    mirror = mirror._replace(epoch=found.epoch, controls=values)
    # One late write hides the stamp of another, just as one of ours does.
    if (was_blind or late) and mirror.doubts:
        mirror = _without_echoes(mirror)
    added_rows, reading = _without_added_rows(reading, picture)
    mirror = mirror._replace(added_rows=added_rows)
    mirror, strayed = _compared(mirror, drawn, reading, found.revision)
    if not mirror.is_live(drawn):
        return mirror, None
    if mirror.seen.game != drawn.game:
        seen = Seen(drawn.game, drawn.game, mirror.seen.revision, remark=mirror.seen.remark)
        mirror = mirror._replace(seen=seen)
    if picture.lane is None:
        return mirror, Inputs({}, values, strayed)
    lane = picture.lane._replace(height=picture.lane.height + added_rows)
    return mirror, Inputs(inputs.lane_texts(rows, lane), values, strayed)


def disturbed(before: Mirrors, after: Mirrors) -> list[Reading]:
    """The readings that have just shown that someone has changed more than a tab's inputs."""
    return [
        mirror.reading
        for id_, mirror in after.items()
        if mirror.shows is None and mirror.reading and mirror.reading is not before[id_].reading
    ]


def _is_restored(rows: Rows, mirror: Mirror) -> bool:
    written = stamp.last_written(rows)
    return written is not None and written[1] < mirror.seen.revision


def _damaged(mirror: Mirror) -> Mirror:
    return mirror._replace(epoch=None, shows=None, controls={}, added_rows=0, resumable=None)


def _without_added_rows(reading: Reading, picture: Picture) -> tuple[int, Reading]:
    """How many rows the lane has gained, and the reading that should match the picture.

    Enter on a tab's last row may add another. A child's cursor is then in it, so it has to stay.
    """
    area, lane = picture.frame.area, picture.lane
    if lane is None or reading.extent == str(area):
        return 0, reading
    extents = (str(area._replace(height=area.height + n)) for n in range(_MOST_ADDED_ROWS + 1))
    added = next((n for n, extent in enumerate(extents) if extent == reading.extent), 0)
    is_only_lane = not any(any(row[lane.right :]) for row in reading.rows[area.height :])
    if added and is_only_lane:
        return added, reading._replace(rows=reading.rows[: area.height], extent=str(area))
    # This is damage, and its repair spares only the rows that have a move in them.
    texts = inputs.lane_texts(reading.rows, Area(lane.bottom, lane.left, _MOST_SPARED_ROWS))
    return max(texts, default=-1) + 1, reading


def _without_echoes(mirror: Mirror) -> Mirror:
    """A control that has changed to what a doubt would write is put down to that doubt, once."""
    seen, doubts = dict(mirror.seen.controls), []
    for doubt in mirror.doubts:
        values = doubt.controls.items()
        echoes = {name: v for name, v in values if seen.get(name) != v == mirror.controls.get(name)}
        seen |= echoes
        doubts.append(doubt._replace(controls={n: v for n, v in values if n not in echoes}))
    return mirror._replace(seen=mirror.seen._replace(controls=seen), doubts=tuple(doubts))


def _compared(
    mirror: Mirror, drawn: Drawn, reading: Reading, revision: int | None
) -> tuple[Mirror, bool]:
    """The mirror with what the tab shows, and whether someone has typed outside its inputs."""
    shows = mirror.shows
    if revision != mirror.seen.revision:
        shows = None
    elif mirror.resumable == drawn.fingerprint and reading.extent == str(drawn.picture.frame.area):
        # Only texts such as "Paused" can differ from what the store says now.
        shows = _blurred(drawn.picture, _wrong_texts(reading.rows, drawn.picture))
        return mirror._replace(shows=shows, resumable=None), False
    if shows is None:
        return mirror._replace(shows=None, resumable=None), False

    wrong = _wrong_texts(reading.rows, shows)
    # Emptying a checkbox's cell can take the checkbox with it.
    controls = shows.controls.values()
    emptied = [c for c in controls if c.value != "" and value_at(reading.rows, c.place) == ""]
    # Rows or columns added after the stamp show only in the range that Google names.
    if not wrong and not emptied and reading.extent == str(shows.frame.area):
        return mirror._replace(blemishes=()) if mirror.blemishes else mirror, False
    blemish = wrong, emptied, reading.extent
    is_hopeless = mirror.blemishes.count(blemish) >= _MOST_REPAIRS
    blemishes = (blemish, *mirror.blemishes)[:_MOST_REPAIRS]
    is_typed = 0 < len(wrong) <= _A_SLIP and any(text_at(reading.rows, at) for at in wrong)
    mirror = mirror._replace(shows=shows if is_hopeless else None, blemishes=blemishes)
    return mirror, is_typed and not is_hopeless and not mirror.doubts


def _wrong_texts(rows: Rows, picture: Picture) -> set[Place]:
    """Where a tab differs from a picture, as far as a read can tell. It shows no colours."""
    shown = {
        (row, column): value
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value != ""
    }
    for place in places_in(picture.undrawn):
        shown.pop(place, None)
    wanted = {place: cell.text for place, cell in picture.cells.items() if cell.text}
    differing = (place for place, _ in shown.items() ^ wanted.items())
    return {place for place in differing if picture.cells.get(place) is not UNKNOWN}


def _blurred(picture: Picture, places: set[Place]) -> Picture:
    unknown = dict.fromkeys(places, UNKNOWN)
    return replace(picture, cells={**picture.cells, **unknown}) if places else picture


# What playing the inputs leads to.


def answered(mirror: Mirror, seen: Seen, waiting: tuple[str, ...] | None = None) -> Mirror:
    """Note the inputs that have had their effect. Those `waiting` are looked at again."""
    if waiting is None:
        return mirror._replace(seen=seen, carried=())
    carried = waiting if mirror.epoch is None else ()
    return mirror._replace(seen=seen, carried=carried, reading=None)


def without_remark(mirror: Mirror) -> Mirror:
    return mirror._replace(seen=mirror.seen._replace(remark=None))


def due_repaint(mirror: Mirror) -> Mirror:
    return mirror._replace(shows=None)


# What a write needs, and what comes of it.


def as_titled(mirror: Mirror, title: str) -> Mirror:
    """A title that changed while the tab went unread may be from a restored version."""
    is_unread = mirror.reading is None and mirror.epoch is None
    return mirror._replace(name=title) if is_unread and title != mirror.title else mirror


def painted_over(mirror: Mirror, wanted: Picture, now: float) -> Picture | None:
    """What a write must take the tab to show, since any doubt may land just before it."""
    places = set[Place]()
    for doubt in mirror.doubts:
        if time_left(doubt.at, _DOUBT_SECONDS, now):
            if doubt.picture and doubt.picture.frame is not wanted.frame:
                return None
            theirs = doubt.picture.cells if doubt.picture else {}
            places.update(place for place, _ in theirs.items() ^ wanted.cells.items())
    return mirror.shows and _blurred(mirror.shows, places)


def stale_controls(mirror: Mirror, drawn: Drawn) -> dict[str, Value]:
    """Those that must be written. A move left waiting, as in a pause, must still be there after."""
    is_live, seen = mirror.is_live(drawn), mirror.seen.controls
    return {
        name: control.value
        for name, control in drawn.picture.controls.items()
        if (value := mirror.controls.get(name)) != control.value
        and not (is_live and value and value != seen.get(name))
    }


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
    return mirror._replace(doubts=tuple(d for d in mirror.doubts if d.revision != write.revision))


def landed(mirror: Mirror, write: Write, now: float) -> Mirror:
    """Our own changes to the inputs are noted, so that a quick second tick is a second move."""
    mirror, seen = rejected(mirror, write), mirror.seen
    is_in_order = write.revision > seen.revision
    if not is_in_order and write.game != seen.game:
        return mirror  # it is from an earlier game, and so no better than a restored version
    if write.is_fresh:
        seen = Seen(write.game, write.epoch, controls=seen.controls, remark=seen.remark)
    answered = {row: text for row, text in seen.answered.items() if row not in write.emptied}
    controls = {**seen.controls, **write.controls}
    seen = seen._replace(answered=answered, controls=controls, revision=write.revision)
    return mirror._replace(
        name=write.name,
        seen=_in_phase(seen, write.phase, now),
        shows=write.picture if is_in_order else None,
        epoch=write.epoch,
        controls={**mirror.controls, **write.controls},
        carried=(),
        added_rows=0 if write.is_fresh else mirror.added_rows,
        resumable=None,
    )


def _in_phase(seen: Seen, phase: str, now: float) -> Seen:
    return seen if seen.phase == phase else seen._replace(phase=phase, since=now)
