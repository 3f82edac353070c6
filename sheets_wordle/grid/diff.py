"""What must be written to turn one picture into another.

If the frame is the same, each cell is compared with what it was, and the changed ones are gathered
into a few rectangles. Otherwise the tab is repainted. Either way, what people have typed into the
inputs is left alone: an input's value changes only through an entry, which the caller asks for.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sheets_wordle.grid.picture import PLAIN, UNKNOWN, Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place, Value, around, bounds, places_in, rectangles

Aspects = frozenset[str]
"""The ways in which cells differ: `TEXT`, `SPANS`, and names of the fields of `Style`."""

TEXT = "text"
SPANS = "spans"
_CONTENT = frozenset({TEXT, SPANS})
_COLOURS = frozenset({"fill", "ink"})
_WHOLE_STYLE = frozenset(Style._fields)
_BLANK = Cell()
# We assume that Google's time depends on the number of requests more than on their size. So up to
# this many unchanged cells are written again, if that saves a request.
_SLACK = 24
_SLACK_IN_A_REPAINT = 80


class Patch(NamedTuple):
    """The cells of a rectangle, row by row. Only the given aspects of them are written."""

    area: Area
    cells: list[Cell]  # one with no style is plain
    aspects: Aspects


class Plan(NamedTuple):
    """What to write to one tab, in the order in which it is applied. An empty plan is false."""

    frame: Frame | None = None  # laid afresh
    blank: bool = False  # on a tab that was just added, with the frame's rows and columns
    heights: Mapping[int, int] = {}  # of rows that have grown or shrunk in the same frame
    erased: tuple[Area, ...] = ()  # emptied of values and of rules
    patches: tuple[Patch, ...] = ()
    rules: tuple[Control, ...] = ()
    entries: Mapping[Place, Value] = {}  # written into people's cells

    def __bool__(self) -> bool:
        return any((self.frame, self.heights, self.erased, self.patches, self.rules, self.entries))


def plan(
    old: Picture | None,
    new: Picture,
    entries: Mapping[Place, Value],
    fresh: bool,
    blank: bool = False,
) -> Plan:
    """The plan that turns `old` into `new`. With no old picture, the tab is repainted.

    `entries` are values to write into inputs. `fresh` means that a new game begins, so the lane is
    emptied. `blank` means that the tab has just been added, so there is nothing to erase.
    """
    if blank or old is None or not old.frame.is_like(new.frame):
        return _repaint(new, entries, fresh, blank)
    old_rules = {each.place: each.rule for each in old.controls.values()}
    if old_rules.keys() != {each.place for each in new.controls.values()}:
        # A list may gain or lose a dropdown within one frame, and only a repaint takes a rule away.
        return _repaint(new, entries, fresh, blank)

    changes = _changes(old.cells, new)
    patches = []
    if fresh:
        # No read shows a tile that someone has painted, so a new game puts every colour back.
        for place, cell in (*old.cells.items(), *new.cells.items()):
            if cell.style:
                changes[place] = changes.get(place, frozenset()) | _COLOURS
    if fresh and new.lane:
        # This comes first, so that a board never shows its new game above the last one's words.
        empty = [Cell(style=cell.style) for cell in _styled_cells(new, new.lane)]
        patches.append(Patch(new.lane, empty, _WHOLE_STYLE | {TEXT}))
        for place in new.lane.places():
            changes.pop(place, None)
    patches += _patches(new, changes, _SLACK)

    has_new_rule = any(each.rule != old_rules[each.place] for each in new.controls.values())
    rules = tuple(new.controls.values()) if fresh or has_new_rule else ()
    rows = enumerate(zip(old.frame.heights, new.frame.heights, strict=True))
    heights = {row: now for row, (was, now) in rows if was != now}
    return Plan(heights=heights, patches=tuple(patches), rules=rules, entries=entries)


def _repaint(new: Picture, entries: Mapping[Place, Value], fresh: bool, blank: bool) -> Plan:
    spared = [area for area in new.undrawn if not (fresh and area == new.lane)]
    erased = [] if blank else around(new.frame.area, spared)
    return Plan(
        frame=new.frame,
        blank=blank,
        erased=tuple(erased),
        patches=tuple(_patches(new, _changes({}, new), _SLACK_IN_A_REPAINT)),
        rules=tuple(new.controls.values()),
        entries=entries,
    )


def _changes(old: Mapping[Place, Cell], new: Picture) -> dict[Place, Aspects]:
    """How each changed cell differs. A cell that a picture leaves out is blank."""
    whole = new.frame.area
    changed = [place for place, cell in new.cells.items() if cell != old.get(place)]
    for row, column in old.keys() - new.cells.keys():
        if row < whole.height and column < whole.width:
            changed.append((row, column))

    changes = {}
    for place in changed:
        before = old.get(place, _BLANK)
        after = new.cells.get(place, _BLANK)
        if aspects := _differences(before, after, new.frame.style_at.get(place, PLAIN)):
            changes[place] = aspects
    return changes


def _differences(before: Cell, after: Cell, frame_style: Style) -> Aspects:
    if before == UNKNOWN:
        return _WHOLE_STYLE | {TEXT}
    aspects = _style_differences(before.style or frame_style, after.style or frame_style)
    if before.spans != after.spans:
        return aspects | _CONTENT
    if before.text != after.text or before.is_number != after.is_number:
        return aspects | {TEXT}
    return aspects


def _style_differences(before: Style, after: Style) -> Aspects:
    if before == after:
        return frozenset()
    if PLAIN in (before, after):
        # A plain cell is sent no format at all, so even the fields that look equal must be written.
        return _WHOLE_STYLE
    fields = zip(Style._fields, before, after, strict=True)
    return frozenset(name for name, was, now in fields if was != now)


def _patches(new: Picture, changes: Mapping[Place, Aspects], slack: int) -> Iterator[Patch]:
    """Rectangles that cover the changes. Inputs get their own, which carry no text."""
    if not changes:
        return
    undrawn = places_in(new.undrawn)
    for area in _covering(changes.keys() - undrawn, new, slack):
        cells = _styled_cells(new, area)
        aspects = _aspects_in(area, changes)
        yield Patch(area, cells, aspects | _lost_with_the_text(aspects, cells))
    for area in rectangles(changes.keys() & undrawn):
        if aspects := _aspects_in(area, changes) - _CONTENT:
            yield Patch(area, _styled_cells(new, area), aspects)


def _covering(places: set[Place], new: Picture, slack: int) -> Iterator[Area]:
    wholes = new.frame.wholes
    for whole in wholes:
        if inside := places.intersection(whole.places()):
            yield bounds([Area(*place) for place in inside])
    yield from rectangles(places - places_in(wholes), slack, avoid=(*new.undrawn, *wholes))


def _aspects_in(area: Area, changes: Mapping[Place, Aspects]) -> Aspects:
    return frozenset(aspect for place in area.places() for aspect in changes.get(place, ()))


def _styled_cells(picture: Picture, area: Area) -> list[Cell]:
    """The area's cells, each with its own style or else the frame's."""
    cells = []
    for place in area.places():
        cell = picture.cells.get(place, _BLANK)
        if cell.style is None:
            cell = cell._replace(style=picture.frame.style_at.get(place))
        cells.append(cell)
    return cells


def _lost_with_the_text(aspects: Aspects, cells: list[Cell]) -> Aspects:
    """What else must be written, because writing a cell's value may erase it.

    A value erases the cell's spans, so the two always go together. Google does not say whether a
    link outlives it.
    """
    also: Aspects = frozenset()
    if any(cell.spans for cell in cells):
        also |= _CONTENT
    has_link = any(cell.style and cell.style.link is not None for cell in cells)
    if has_link and TEXT in aspects | also:
        also |= {"link"}
    return also
