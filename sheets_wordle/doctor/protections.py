"""Protections in full, as the spreadsheet has them, and whether they are as they should be."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.services import Services
from sheets_wordle.doctor.findings import Finding, Verdict
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import PLAY, Board, Lesson
from sheets_wordle.grid.places import Place
from sheets_wordle.prose import count_of, some_of
from sheets_wordle.sheets import Json
from sheets_wordle.sheets.replies import area_of
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import File
from sheets_wordle.tabs.board_layout import layout_of
from sheets_wordle.tabs.kinds import TEACHER

FIELDS = (
    "sheets(properties(sheetId,title),protectedRanges(protectedRangeId,description,range,editors,"
    "unprotectedRanges,warningOnly,requestingUserCanEdit))"
)
PROTECTION = "Protection"
_RESET = "Under Data › Protect sheets and ranges, remove any protection that those tabs have."


class Protected(NamedTuple):
    number: int
    tab: int
    title: str  # the tab's
    description: str
    whole_tab: bool
    editors: frozenset[str]
    admits_all: bool
    admits_us: bool
    openings: frozenset[Place]


def fetch(services: Services, spreadsheet_id: str) -> list[Protected]:
    services.pacer.take_turn("read")
    return parse(services.transport.get(spreadsheet_id, FIELDS))


def parse(reply: Json) -> list[Protected]:
    return [
        _protected(sheet["properties"], each)
        for sheet in reply.get("sheets", ())
        for each in sheet.get("protectedRanges", ())
    ]


def _protected(tab: Json, found: Json) -> Protected:
    editors = found.get("editors", {})
    addresses = (*editors.get("users", ()), *editors.get("groups", ()))
    openings = map(area_of, found.get("unprotectedRanges", ()))
    return Protected(
        number=found.get("protectedRangeId", 0),
        tab=tab.get("sheetId", 0),
        title=tab["title"],
        description=found.get("description", ""),
        whole_tab="range" in found and found["range"].keys() <= {"sheetId"},
        editors=frozenset(address.casefold() for address in addresses),
        admits_all=found.get("warningOnly", False) or editors.get("domainUsersCanEdit", False),
        admits_us=found.get("requestingUserCanEdit", False),
        openings=frozenset(place for area in openings for place in area.places()),
    )


def check_protection(
    services: Services,
    client: Client,
    class_: Class,
    file: File,
    lesson: Lesson,
    drawn: Iterable[int],
) -> Finding:
    """`drawn` has the ID of each tab that we draw."""
    survey = client.survey()
    found = fetch(services, file.id)
    boards = {board.tab: board for board in lesson.active_boards()}
    wanted = [tab for tab in drawn if not (class_.is_open and tab == TEACHER.id)]
    if not class_.is_open and not class_.teachers_file:
        wanted += class_.words_tab, class_.roster_tab
    wanted = [tab for tab in wanted if tab in survey.tabs]
    staff = {*class_.co_teachers, (services.address or "").casefold()}
    is_play_the_teachers = bool(lesson.pupils()) and not class_.is_open
    players = {email for board in boards.values() for email in board.player.emails}

    faults: dict[str, list[str]] = {}
    others: set[str] = set()
    left_out: set[str] = set()
    for tab in wanted:
        guards = [each for each in found if each.tab == tab]
        extra = _editors_besides(staff, guards)
        fault = "A player can edit all of it" if extra & players else _tab_fault(guards)
        if not fault and tab in boards and not (tab == PLAY and is_play_the_teachers):
            fault = _lane_fault(guards, boards[tab], file)
        if fault:
            faults.setdefault(fault, []).append(survey.tabs[tab].title)
        others |= extra
        if tab in boards:
            left_out |= _players_left_out(guards, boards[tab])

    remedy = f"{_RESET} Then run: sheets-wordle setup -- {file.id}"
    if faults:
        causes = (f"{fault}: {some_of(titles)}." for fault, titles in faults.items())
        raise Problem(" ".join(causes), remedy)
    detail = f"{count_of(len(wanted), 'tab')} protected"
    notes = []
    if others:
        notes.append(f"These can edit protected tabs, one as the owner: {some_of(sorted(others))}.")
    if left_out:
        # This is no failure, since Google may know a child by another of her addresses.
        notes.append(
            f"Google has left these off their own boards' editors: {some_of(sorted(left_out))}. "
            "They may be unable to type there, so check that the file is shared with them."
        )
    if notes:
        return Finding(PROTECTION, Verdict.NOTE, detail, f"If that is wrong: {remedy}", notes)
    return Finding(PROTECTION, Verdict.OK, detail)


def _editors_besides(staff: set[str], guards: Sequence[Protected]) -> set[str]:
    """Who else can edit the whole tab, unless that can only be the owner.

    The owner is always among the editors, and nothing says which address is hers.
    """
    others = {address for each in guards if each.whole_tab for address in each.editors} - staff
    return others if len(others) > 1 else set()


def _players_left_out(guards: Sequence[Protected], board: Board) -> set[str]:
    """Google may drop an editor in silence, if the file is not yet shared with her."""
    left_out: set[str] = set()
    for each in guards:
        if not each.whole_tab and not each.admits_all:
            left_out |= set(board.player.emails) - each.editors
    return left_out


def _tab_fault(guards: Sequence[Protected]) -> str:
    if not any(each.whole_tab and not each.admits_all for each in guards):
        return "Not protected"
    return "" if all(each.admits_us for each in guards) else "Closed to this account"


def _lane_fault(guards: Sequence[Protected], board: Board, file: File) -> str:
    lane = set(layout_of(board.game).lane.places())
    if not all(lane <= each.openings for each in guards if each.whole_tab):
        return "Players cannot type"
    is_kept = any(not each.whole_tab and not each.admits_all for each in guards)
    if not is_kept and set(board.player.emails).difference(file.refused_addresses):
        return "Not kept for its player"
    return ""
