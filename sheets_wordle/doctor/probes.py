"""Probes of what the controller assumes about Google Sheets.

Each yields findings: claims, which the game depends on, and observations, where it works either
way. A finding holds only our own words and counts, so the report is safe to publish. A probe starts
by putting the scratch tab in order, so it can be run again after a passing fault.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from secrets import token_hex
from time import time

from sheets_wordle.controller.client import AS_SHOWN
from sheets_wordle.controller.loop import submitting
from sheets_wordle.controller.reconcile.protections import requests_for
from sheets_wordle.controller.services import Services
from sheets_wordle.doctor import protections, specimen
from sheets_wordle.doctor.findings import Finding, Verdict, claim, observation, unsettled
from sheets_wordle.doctor.protections import Protected
from sheets_wordle.doctor.scratch import METADATA_KEY, QUOTED_TITLE, TAB, TITLE, Scratch
from sheets_wordle.doctor.specimen import FILLS, LANE, PICTURE, RESHAPED, TEXTS
from sheets_wordle.doctor.timings import CLASS_SIZED
from sheets_wordle.errors import Problem
from sheets_wordle.grid.picture import Protection
from sheets_wordle.grid.places import Place, Rows, Value, bounds, places_in, value_at
from sheets_wordle.ids import number_for
from sheets_wordle.sheets import Json, painting, requests
from sheets_wordle.sheets.failures import PassingFault, Rejected
from sheets_wordle.sheets.replies import area_of
from sheets_wordle.tabs import stamp
from sheets_wordle.tabs.inputs import control_values

Probe = Callable[[Scratch], Iterator[Finding]]
UNTRIED = (
    "what a browser does with typing: the probes use the API's imitation of it",
    "text typed onto a checkbox, since the API ignores a cell's rule",
    "autocomplete, a tablet's spelling correction, and Enter on a tab's last row",
    "a child being stopped by a protection, and what a cell's edit history shows",
    "following a link, and copying the file",
    "how soon Drive lists a new share, and who belongs to a group",
    "the quota, and writes that land late",
)
_NOBODY = "nobody@example.com"  # The domain is reserved, so this is no one's address.
_REMOVAL = "The scratch tab is removed"
_CELL_FIELDS = "sheets(merges,data(rowData(values(userEnteredFormat,dataValidation))))"


def run_all(services: Services, scratch: Scratch, report: Callable[[Finding], object]) -> None:
    """The tab is removed however this ends, Ctrl+C included."""
    try:
        for name, probe in PROBES.items():
            attempt = partial(_run_one, name, probe, scratch)
            for finding in submitting.persist(services, attempt, lambda _: None):
                report(finding)
    except Problem as problem:
        report(Finding("The probes run to the end", Verdict.FAILED, _kind_of(problem)))
    finally:
        report(_clean_up(services, scratch))


def _run_one(name: str, probe: Probe, scratch: Scratch) -> list[Finding]:
    """A rejection or an unexpected reply ends this probe only, and what it had found is kept."""
    findings = []
    try:
        for finding in probe(scratch):
            findings.append(finding)
        return findings
    except Rejected as rejection:
        # Google's own message is left out, because it may quote an address or a title.
        detail = f"{_rejected_request(scratch.last_batch, rejection.index)} was rejected"
    except (LookupError, TypeError, ValueError, AssertionError) as error:
        detail = f"a reply had an unexpected shape ({type(error).__name__})"
    return [*findings, Finding(f"The probe of {name} finishes", Verdict.FAILED, detail)]


def _rejected_request(batch: Sequence[Json], index: int | None) -> str:
    if not batch:
        return "a request"
    if index is None or index >= len(batch):
        return "a batch"
    (kind,) = batch[index]
    return kind


def _clean_up(services: Services, scratch: Scratch) -> Finding:
    try:
        submitting.persist(services, scratch.remove, lambda _: None)
    except Problem as problem:
        remedy = "It is hidden and harmless. The next `sheets-wordle doctor --live` removes it."
        return Finding(_REMOVAL, Verdict.FAILED, _kind_of(problem), remedy)
    return Finding(_REMOVAL, Verdict.OK)


def _kind_of(problem: Problem) -> str:
    """All that can be said of a problem without quoting it."""
    kind = type(problem).__name__
    if isinstance(problem, PassingFault) and problem.status:
        return f"{kind}, HTTP {problem.status}"
    return kind


def reading(scratch: Scratch) -> Iterator[Finding]:
    scratch.write(*specimen.new_game())
    readings = scratch.read(requests.tab_filter(TAB))
    yield claim("A whole tab is read by its ID, and the filter is echoed", readings.keys() == {TAB})
    title, extent, rows = readings[TAB]
    yield claim("The range that is read names the tab, quoted", title == TITLE)
    yield claim("That range is the tab's whole grid", extent == str(PICTURE.frame.area))
    yield claim("Text such as =1+1 or 007 reads back unchanged as typed", _has_texts(rows))
    yield claim("Checkboxes and dropdowns read back as they were set", _has_inputs(rows))
    yield claim("The stamp reads back", stamp.read(rows, PICTURE.frame) == specimen.STAMP)
    yield claim(
        "Text such as =1+1 is shown, not worked out", _has_texts(scratch.whole(AS_SHOWN).rows)
    )


def ranges(scratch: Scratch) -> Iterator[Finding]:
    scratch.write(*specimen.new_game())
    survey = scratch.survey()
    other = next(tab for tab in survey.tabs if tab != TAB)
    both = scratch.read(requests.tab_filter(TAB, 2), requests.tab_filter(other, 1))
    titles = {tab: each.title for tab, each in both.items()}
    matched = titles == {TAB: TITLE, other: survey.tabs[other].title}
    yield claim("Each of two ranges comes back with its own filter", matched)
    yield claim("A filter with only an end row gives the top rows", len(both[TAB].rows) == 2)
    beyond = scratch.read(requests.tab_filter(TAB, 50))[TAB]
    yield claim("A range that ends outside the grid is clamped", _has_texts(beyond.rows))


def formats(scratch: Scratch) -> Iterator[Finding]:
    scratch.write(*specimen.new_game())
    cells, _ = _cells(scratch)
    looks = {place: cell.get("userEnteredFormat", {}) for place, cell in cells.items()}
    yield claim("Colours come back exactly", all(_fill(looks[at]) == FILLS[at] for at in FILLS))
    kinds = {looks[place].get("numberFormat", {}).get("type") for place in LANE.places()}
    yield claim("An emptied lane keeps the TEXT format", kinds == {"TEXT"})
    link = looks[specimen.LINK].get("textFormat", {}).get("link", {}).get("uri", "")
    yield claim("A #gid= link is kept under our field mask", link.endswith(f"gid={TAB}"))
    yield claim(
        "A checkbox has its rule", _condition(cells[specimen.TICKED]).get("type") == "BOOLEAN"
    )
    values = _condition(cells[specimen.DROPDOWN]).get("values", ())
    options = tuple(each.get("userEnteredValue") for each in values)
    yield claim("A dropdown's choices stay as they were sent", options == specimen.OPTIONS)


def repainting(scratch: Scratch) -> Iterator[Finding]:
    tile, erased = list(FILLS)[:2]
    changed = {tile: specimen.tile("A", "#000000"), erased: specimen.tile("", FILLS[erased])}
    cells = {**PICTURE.cells, **changed}
    scratch.write(*specimen.new_game(), painting.write(TAB, LANE.corner, [["guess"]]))
    growth = (requests.append(TAB, dimension, 1) for dimension in ("ROWS", "COLUMNS"))
    scratch.write(*specimen.change(PICTURE, replace(PICTURE, cells=cells)), *growth)
    _, extent, rows = scratch.whole()
    yield claim("A change of colour leaves the letter", value_at(rows, tile) == "A")
    yield claim("A cell written with no value is emptied", value_at(rows, erased) == "")
    grown = PICTURE.frame.area._replace(height=9, width=7)
    yield claim("Empty rows and columns at the end show in the range", extent == str(grown))

    scratch.write(*specimen.change(None, RESHAPED))
    _, extent, rows = scratch.whole()
    yield claim("A repaint shrinks the grid again", extent == str(PICTURE.frame.area))
    yield claim("A repaint leaves what was typed in a lane", value_at(rows, LANE.corner) == "guess")
    yield claim("Setting a control's rule again keeps its value", _has_inputs(rows))
    merges = tuple(map(area_of, _cells(scratch)[1]))
    yield claim("Unmerging a whole tab makes way for other merges", merges == RESHAPED.frame.merges)


def bad_batch(scratch: Scratch) -> Iterator[Finding]:
    scratch.write(*specimen.new_game())
    good = painting.write(TAB, LANE.corner, [["guess"]])
    rejection = scratch.rejection_of(good, painting.write(TAB, (50, 0), [["outside"]]))
    yield claim("Writing outside the grid is a 400", rejection is not None)
    yield claim("A 400 names the bad request", rejection is not None and rejection.index == 1)
    untouched = value_at(scratch.whole().rows, LANE.corner) == ""
    yield claim("Nothing of a rejected batch is applied", untouched)


def typing(scratch: Scratch) -> Iterator[Finding]:
    """Google documents its USER_ENTERED input as being parsed just as typing is."""
    scratch.write(*specimen.new_game())
    scratch.type_down(LANE._replace(height=4), "'tis", "false", "007", "false")
    rows = scratch.whole().rows
    apostrophe, word, digits = (value_at(rows, place) for place in LANE.places())
    outcomes: dict[Value, str] = {"tis": "is dropped", "'tis": "is kept"}
    yield observation(
        "A leading apostrophe typed into a lane", outcomes.get(apostrophe, "changes the text")
    )
    yield observation("The word false typed into a lane", _fate_of("false", word))
    yield observation("007 typed into a lane", _fate_of("007", digits))
    ordinary = value_at(rows, specimen.BELOW_LANE)
    yield observation("The word false typed into an ordinary cell", _fate_of("false", ordinary))

    scratch.write(painting.write(TAB, specimen.BELOW_LANE, [["'tis"]]))
    written = value_at(scratch.whole().rows, specimen.BELOW_LANE)
    yield claim("A leading apostrophe that we write reads back", written == "'tis")


def emptying(scratch: Scratch) -> Iterator[Finding]:
    """A test's answer is emptied by a search for it, which must spare a correction typed since."""
    corrections = ("necessary", "Necess")
    typed = [["necess"], *([text] for text in corrections)]
    scratch.write(*specimen.new_game(), painting.write(TAB, LANE.corner, typed))
    scratch.write(*(painting.empty_if_unchanged(TAB, place, "necess") for place in LANE.places()))
    rows = scratch.whole().rows
    unchanged, *corrected = (value_at(rows, place) for place in LANE.places())
    yield claim("A search for a cell's whole text empties it", unchanged == "")
    yield claim("That search spares any other text", tuple(corrected) == corrections)


def making(scratch: Scratch) -> Iterator[Finding]:
    scratch.remove()
    scratch.add()
    info = scratch.survey().tabs.get(TAB)
    yield claim("A new tab takes the ID that we choose", info is not None)
    yield claim("A tab can be hidden", info is not None and info.hidden)


def protection(scratch: Scratch) -> Iterator[Finding]:
    first = _protect(scratch)
    scratch.write(*specimen.new_game(), *first)
    found = _protections(scratch)
    whole = [each for each in found if each.whole_tab]
    yield claim("A protection takes the ID that we choose", _ids(found) == _ids_in(first))
    yield claim("A whole-tab protection reads back as one", len(whole) == 1)
    yield claim("A second protection may lie over the first one's openings", len(found) == 2)
    inputs = places_in(PICTURE.inputs)
    yield claim("Its openings read back", any(each.openings == inputs for each in whole))
    ours = set(scratch.editors)
    admitted = all(each.admits_us and ours <= each.editors for each in found)
    yield claim("Its editors include this account", bool(found) and admitted)
    closed = all(not each.admits_all and len(each.editors - ours) <= 1 for each in found)
    yield claim("Its editors include nobody else but the owner", bool(found) and closed)

    second = _protect(scratch)
    scratch.write(*specimen.change(None, specimen.RESHAPED), *second)
    replaced = _ids(_protections(scratch)) == _ids_in(second)
    yield claim("One batch can repaint a protected tab and replace its protections", replaced)


def editors(scratch: Scratch) -> Iterator[Finding]:
    """What becomes of the addresses that a protection names."""
    scratch.write(*specimen.new_game())
    yield observation("A protection that leaves this account out", _try_editors(scratch, ()))
    unknown = _try_editors(scratch, (*scratch.editors, _NOBODY))
    yield observation("An editor's address that Google does not know", unknown)

    subject = "The roster's addresses, as editors"
    if not scratch.players:
        yield unsettled(subject, "the roster has none")
    elif scratch.rejection_of(*_protect(scratch, scratch.players)):
        yield observation(subject, "at least one is refused with a 400")
    else:
        read_back = {address for each in _protections(scratch) for address in each.editors}
        kept = len(read_back.intersection(scratch.players))
        dropped = len(scratch.players) - kept
        yield observation(subject, f"{kept} kept, {dropped} dropped or rewritten in silence")


def metadata(scratch: Scratch) -> Iterator[Finding]:
    def values() -> list[str]:
        return [value for key, value in scratch.survey().metadata if key == METADATA_KEY]

    remove = requests.delete_metadata(METADATA_KEY)
    first = '[1, "first"]'
    second = '[2, "second"]'
    if values():
        scratch.write(remove)
    scratch.write(requests.add_metadata(METADATA_KEY, first))
    yield claim("Developer metadata on the spreadsheet reads back", values() == [first])
    scratch.write(remove, requests.add_metadata(METADATA_KEY, second))
    yield claim("One batch can replace it, by its key", values() == [second])


def deleting(scratch: Scratch) -> Iterator[Finding]:
    scratch.remove()
    other = next(iter(scratch.survey().tabs))
    try:
        scratch.read(requests.tab_filter(other, 1), requests.tab_filter(TAB))
        is_rejected = False
    except Rejected:
        is_rejected = True
    yield claim("A deleted tab's ID fails the whole read with a 400", is_rejected)
    scratch.add()
    yield claim("That ID can be used again, for an empty tab", not scratch.whole().rows)


def class_sized_write(scratch: Scratch) -> Iterator[Finding]:
    """A board's own mix of requests, over and over. The report gives its time."""
    board = specimen.new_game()
    boards = board * ceil(CLASS_SIZED / len(board))
    scratch.write(*boards, painting.write(TAB, LANE.corner, [["last"]]))
    arrived = value_at(scratch.whole().rows, LANE.corner) == "last"
    yield claim("A class-sized write is applied to its last request", arrived)


def _has_texts(rows: Rows) -> bool:
    return all(value_at(rows, place) == text for place, text in TEXTS.items())


def _has_inputs(rows: Rows) -> bool:
    return control_values(rows, PICTURE.controls) == specimen.VALUES


def _cells(scratch: Scratch) -> tuple[dict[Place, Json], list[Json]]:
    """Every cell's format and rule, and the merges."""
    sheet = scratch.get(_CELL_FIELDS, (QUOTED_TITLE,))["sheets"][0]
    cells: dict[Place, Json] = {place: {} for place in PICTURE.frame.area.places()}
    for row, data in enumerate(sheet["data"][0].get("rowData", ())):
        cells |= {(row, column): cell for column, cell in enumerate(data.get("values", ()))}
    return cells, sheet.get("merges", [])


def _condition(cell: Json) -> Json:
    condition: Json = cell.get("dataValidation", {}).get("condition", {})
    return condition


def _fill(look: Json) -> str:
    colour = look.get("backgroundColorStyle", {}).get("rgbColor", {})
    levels = (round(colour.get(name, 0) * 255) for name in ("red", "green", "blue"))
    return "#" + bytes(levels).hex()


def _fate_of(typed: str, stored: Value) -> str:
    if isinstance(stored, bool):
        return "becomes a boolean"
    return "stays as typed" if stored == typed else "is changed"


def _protect(scratch: Scratch, players: tuple[str, ...] = ()) -> list[Json]:
    """The requests that protect the tab as the board of a player with an address is protected."""
    wanted = (
        Protection(scratch.editors, openings=PICTURE.inputs),
        Protection((*scratch.editors, *players), bounds(PICTURE.inputs)),
    )
    # The role is not "board", which a running controller would take for a departed player's. It
    # differs each time, so that the last call's protections are replaced.
    role = f"scratch {token_hex(4)}"
    return requests_for(TAB, role, scratch.survey().tabs[TAB], wanted, time())


def _try_editors(scratch: Scratch, addresses: tuple[str, ...]) -> str:
    """The same batch removes the protection, so that it can never lock us out of the tab."""
    number = number_for("doctor's editors")
    rejection = scratch.rejection_of(
        requests.protect(TAB, number, "probe", Protection(addresses, LANE)),
        requests.unprotect(number),
    )
    # If only the removal is rejected, then the protection was accepted and shut us out.
    if rejection is None or rejection.index == 1:
        return "is accepted"
    return "is refused with a 400"


def _protections(scratch: Scratch) -> list[Protected]:
    return [each for each in protections.parse(scratch.get(protections.FIELDS)) if each.tab == TAB]


def _ids(found: list[Protected]) -> set[int]:
    return {each.number for each in found}


def _ids_in(batch: list[Json]) -> set[int]:
    added = (each["addProtectedRange"] for each in batch if "addProtectedRange" in each)
    return {each["protectedRange"]["protectedRangeId"] for each in added}


PROBES: dict[str, Probe] = {
    "making a tab": making,
    "reading": reading,
    "ranges": ranges,
    "formats": formats,
    "repainting": repainting,
    "a bad batch": bad_batch,
    "typing": typing,
    "emptying": emptying,
    "protection": protection,
    "editors": editors,
    "metadata": metadata,
    "deleting a tab": deleting,
    # Last, because a slow service may never finish it.
    "a class-sized write": class_sized_write,
}
