"""What a read of a tab tells: which of our writes it shows, whether it is damaged, and its inputs.

Inputs count only under our own stamp for the present game. Anything else, such as a restored
version or an inserted row, is damage: the tab is drawn afresh, and what stood in it is not played.
"""

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.reconcile.mirror import (
    DOUBT_SECONDS,
    Drawings,
    Drawn,
    Inputs,
    Mirror,
    Mirrors,
    blurred,
    digest,
    due_repaint,
    landed,
    places_of,
)
from sheets_wordle.grid.picture import UNKNOWN, Picture
from sheets_wordle.grid.places import Area, Place, Rows, places_in, text_at, value_at
from sheets_wordle.sheets.replies import Reading
from sheets_wordle.tabs import inputs, released, stamp
from sheets_wordle.tabs.inputs import Lane, Seen

# Should Google give back something other than we wrote, repainting it must not go on for ever.
_MOST_REPAIRS = 3
_A_SLIP = 3  # cells: more than that was pasted, not typed
_MOST_ADDED_ROWS = 40  # below a board: more than that is damage
_MOST_SPARED_ROWS = 200  # how far below a board a move is looked for before such a repair


def observe_all(
    mirrors: Mirrors, drawings: Drawings, readings: dict[int, Reading], claim: str, now: float
) -> tuple[Mirrors, dict[int, Inputs]]:
    after = dict(mirrors)
    found = {}
    for tab, mirror in mirrors.items():
        if tab in drawings:
            after[tab], left = observe(mirror, drawings[tab], readings.get(tab), claim, now)
            if left:
                found[tab] = left
        elif mirror.reading or mirror.epoch is not None:
            # A leaver's board is not read, so anything may have happened to it when it comes back.
            after[tab] = _damaged(mirror)._replace(reading=None)
    return after, found


def observe(
    mirror: Mirror, drawn: Drawn, reading: Reading | None, claim: str, now: float
) -> tuple[Mirror, Inputs | None]:
    """The inputs are given only if they count, and the tab has changed since the last read."""
    if reading is None:
        return _damaged(mirror)._replace(reading=None), None
    if mirror.uncovered and not time_left(mirror.uncovered, DOUBT_SECONDS, now):
        mirror = due_repaint(mirror)._replace(uncovered=None)
    if reading == mirror.reading:
        return mirror, None

    before = mirror
    mirror = _with_reading(mirror, reading, now)
    rows = reading.rows
    picture = drawn.picture
    expected = stamp.Stamp(claim, mirror.epoch_for(drawn), mirror.seen.revision)
    if old := released.board(rows, expected, drawn.game):
        return _with_old_inputs(mirror, drawn, rows, old)

    found = stamp.read(rows, picture.frame)
    is_in_place = drawn.is_in_place or drawn.kind.is_in_place
    if found is None or found.claim != claim or not is_in_place(rows):
        return _damaged(mirror), None
    # However long ago a write was sent, its stamp still tells us that its cells were emptied.
    newer = (each for each in before.doubts if each.revision > before.seen.revision)
    late = next((w for w in (*mirror.doubts, *newer) if w.revision == found.revision), None)
    if late:
        mirror = landed(mirror, late, now)
    if found.revision is not None and found.revision < mirror.seen.revision:
        # A restored version brings back guesses and ticks that have had their turn.
        return _damaged(mirror), None

    added_rows, reading = _without_added_rows(reading, picture)
    controls = inputs.control_values(rows, picture.controls)
    mirror = mirror._replace(
        epoch=found.epoch, controls=controls, places=places_of(picture), added_rows=added_rows
    )
    # One late write hides the stamp of another, just as one of ours does.
    if before.is_blind or late:
        mirror = _without_echoes(mirror)
    mirror, strayed = _compared(mirror, drawn, reading, found.revision)
    if not mirror.is_live(drawn):
        return mirror, None
    mirror, left = _with_inputs(mirror, drawn, rows, strayed)
    # A late write for another layout leaves its stamp elsewhere, and shows only as a blemish.
    is_blemished = before.shows is not None and mirror.shows is None
    is_foreign = is_blemished and any(each.game != drawn.game for each in mirror.doubts)
    has_emptied = late is not None and bool(late.emptied or late.is_fresh)
    return mirror, left._replace(is_after_late_write=has_emptied or is_foreign)


def disturbed(before: Mirrors, after: Mirrors) -> list[Reading]:
    """The readings that have just shown that someone has changed more than a tab's inputs."""
    return [
        mirror.reading
        for tab, mirror in after.items()
        if mirror.shows is None and mirror.reading and mirror.reading is not before[tab].reading
    ]


def _with_reading(mirror: Mirror, reading: Reading, now: float) -> Mirror:
    _, revision = stamp.last_written(reading.rows) or ("", mirror.seen.revision)
    if reading.title != mirror.title and revision < mirror.seen.revision:
        # A restored version has brought this title back. It may be a name that has been corrected.
        mirror = mirror._replace(name=reading.title)
    doubts = tuple(each for each in mirror.doubts if time_left(each.at, DOUBT_SECONDS, now))
    return mirror._replace(title=reading.title, reading=reading, is_blind=False, doubts=doubts)


def _with_inputs(mirror: Mirror, drawn: Drawn, rows: Rows, strayed: bool) -> tuple[Mirror, Inputs]:
    picture = drawn.picture
    seen = mirror.seen
    if seen.game != drawn.game:
        seen = Seen(drawn.game, drawn.game, seen.revision, remark=seen.remark)
    lane: Lane = {}
    if picture.lane:
        whole_lane = picture.lane._replace(height=picture.lane.height + mirror.added_rows)
        lane = inputs.lane_texts(rows, whole_lane)
    newly_typed = _newly_typed(mirror, lane, rows, picture)
    mirror = mirror._replace(seen=seen, lane=lane, newly_typed=newly_typed)
    # Our own value arriving in a control is no change.
    changed = {
        name: value
        for name, value in mirror.controls.items()
        if value != picture.controls[name].value and digest(value) != seen.controls.get(name)
    }
    return mirror, Inputs(_moves(mirror), changed, strayed)


def _newly_typed(mirror: Mirror, lane: Lane, rows: Rows, picture: Picture) -> dict[int, str]:
    """Only plain text, since Google does not say how its search matches any other value."""
    if not (picture.lane and picture.takes_corrections):
        return {}
    top, left = picture.lane.corner
    values = {row: rows[top + row][left] for row in lane if lane[row] != mirror.lane.get(row)}
    return {
        row: value
        for row, value in values.items()
        if isinstance(value, str) and not value.startswith("=")
    }


def _with_old_inputs(
    mirror: Mirror, drawn: Drawn, rows: Rows, old: released.OldBoard
) -> tuple[Mirror, Inputs]:
    """The tab is to be drawn afresh, as if it were damaged, but what waits on it counts."""
    controls = {n: value for n, value in old.controls.items() if n in drawn.picture.controls}
    mirror = _damaged(mirror)._replace(lane=inputs.lane_texts(rows, old.lane), controls=controls)
    seen = mirror.seen.controls
    changed = {name: value for name, value in controls.items() if digest(value) != seen.get(name)}
    return mirror, Inputs(_moves(mirror), changed)


def _moves(mirror: Mirror) -> Lane:
    """Until its emptying is known to have landed, the same text in a cell is the same move."""
    answered = mirror.seen.answered
    return {row: text for row, text in mirror.lane.items() if answered.get(row) != digest(text)}


def _damaged(mirror: Mirror) -> Mirror:
    return mirror._replace(
        epoch=None, shows=None, lane={}, controls={}, added_rows=0, resumable=None
    )


def _without_added_rows(reading: Reading, picture: Picture) -> tuple[int, Reading]:
    """How many rows the lane has gained, and the reading that should match the picture.

    Enter on a tab's last row may add another. A child's cursor is then in it, so it has to stay.
    """
    area = picture.frame.area
    lane = picture.lane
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
    if not mirror.doubts:
        return mirror
    standing = {name: digest(value) for name, value in mirror.controls.items()}
    seen = dict(mirror.seen.controls)
    doubts = []
    for doubt in mirror.doubts:
        unexplained = {}
        for name, written in doubt.controls.items():
            if standing.get(name) == written and seen.get(name) != written:
                seen[name] = written
            else:
                unexplained[name] = written
        doubts.append(doubt._replace(controls=unexplained))
    return mirror._replace(seen=mirror.seen._replace(controls=seen), doubts=tuple(doubts))


def _compared(
    mirror: Mirror, drawn: Drawn, reading: Reading, revision: int | None
) -> tuple[Mirror, bool]:
    """The mirror with what the tab shows, and whether someone has typed outside its inputs."""
    shows = mirror.shows
    if revision != mirror.seen.revision:
        shows = None
    elif mirror.resumable == drawn.fingerprint and reading.extent == str(drawn.picture.frame.area):
        # After a restart, only texts such as "Paused" can differ from what the store says.
        shows = blurred(drawn.picture, _wrong_texts(reading.rows, drawn.picture))
        return mirror._replace(shows=shows, resumable=None), False
    if shows is None:
        return mirror._replace(shows=None, resumable=None), False

    wrong = _wrong_texts(reading.rows, shows)
    # Emptying a checkbox's cell can take the checkbox with it.
    controls = shows.controls.values()
    emptied = [c for c in controls if c.value != "" and value_at(reading.rows, c.place) == ""]
    # Rows or columns added after the stamp show only in the range that Google names.
    if not wrong and not emptied and reading.extent == str(shows.frame.area):
        return mirror._replace(blemishes=()), False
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
