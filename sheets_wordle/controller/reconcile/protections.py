"""Who may edit what, and what is known of the addresses that Google takes and refuses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheets_wordle.controller.reconcile.mirror import Drawn
from sheets_wordle.grid.picture import Protection
from sheets_wordle.grid.places import bounds
from sheets_wordle.ids import number_for
from sheets_wordle.sheets import Json, requests
from sheets_wordle.sheets.replies import Survey, TabInfo
from sheets_wordle.tabs import kinds

MARK = "sheets-wordle"
_ONE_OF_A_KIND = {kind.id for kind in (*kinds.FIXED, kinds.READING, kinds.START, kinds.WRONG_BOX)}


class Access(NamedTuple):
    staff: frozenset[str]  # may edit everything: this account, and the co-teachers
    is_open: bool  # everyone may edit the teacher's tabs
    refused: frozenset[str]


@dataclass(frozen=True)
class Addresses:
    """One bad address fails a whole batch, so after a refusal the untried ones wait for a lull."""

    accepted: frozenset[str] = frozenset()
    untried: frozenset[str] = frozenset()


def is_board(number: int, info: TabInfo) -> bool:
    """Our protection names its tab, so a teacher's duplicate of a board is not taken for one."""
    mark = f"{MARK} board {number} "
    return any(guard.description.startswith(mark) for guard in info.guards.values())


def is_drawn(number: int, info: TabInfo) -> bool:
    return number in _ONE_OF_A_KIND or is_board(number, info)


def drawn_but_start(survey: Survey) -> list[int]:
    tabs = survey.tabs.items()
    return [tab for tab, info in tabs if is_drawn(tab, info) and tab != kinds.START.id]


def for_list(
    tab: int, info: TabInfo | None, access: Access, untried: frozenset[str], now: float
) -> list[Json]:
    staff = tuple(sorted(access.staff - access.refused - untried))
    return requests_for(tab, "list", info, () if access.is_open else (Protection(staff),), now)


def for_tab(
    drawn: Drawn, info: TabInfo | None, access: Access, untried: frozenset[str], now: float
) -> list[Json]:
    return requests_for(drawn.id, _role_of(drawn), info, _wanted(drawn, access, untried), now)


def dropped(drawn: Drawn, info: TabInfo, access: Access, untried: frozenset[str]) -> set[str]:
    """The addresses that we put in the tab's protections, and that Google has left out.

    Google adds the owner to each protection. It may also give an address back in another form, so
    one that has a stranger in it, whom the tab's others lack, is taken to be whole.
    """
    asked = _described(drawn.id, _role_of(drawn), _wanted(drawn, access, untried), False)
    standing = {
        guard.description: {address.lower() for address in guard.editors}
        for guard in info.guards.values()
        if guard.description in asked and guard.editors
    }
    missing: set[str] = set()
    for description, editors in standing.items():
        wanted = set(asked[description].editors)
        in_all = editors.intersection(*standing.values())
        if not editors - wanted - in_all:
            missing |= wanted - editors
    return missing


def _role_of(drawn: Drawn) -> str:
    return "board" if drawn.kind is kinds.BOARD else "tab"


def _wanted(drawn: Drawn, access: Access, untried: frozenset[str]) -> tuple[Protection, ...]:
    staff = access.staff - access.refused - untried
    inputs = drawn.picture.inputs
    editors = tuple(sorted(staff))
    wanted: tuple[Protection, ...] = (Protection(editors, openings=inputs),)
    if drawn.kind.is_staff:
        is_open = access.is_open and drawn.id == kinds.TEACHER.id
        wanted = () if is_open else (Protection(editors),)
    elif players := frozenset(drawn.players) - access.refused - untried:
        # An opening admits every editor, so one player's inputs need a second protection.
        wanted += (Protection(tuple(sorted(staff | players)), bounds(inputs)),)
    return wanted


def requests_for(
    tab: int, role: str, info: TabInfo | None, wanted: tuple[Protection, ...], now: float
) -> list[Json]:
    """The requests that leave a tab with exactly these protections of ours.

    Google adds the owner to the editors, so those are compared by a digest in the description.
    The ranges are compared as they are, since inserted and deleted rows drag them along.
    """
    guards = info.guards if info else {}
    ours = {n: guard for n, guard in guards.items() if guard.description.startswith(MARK)}
    # A tab takes only one protection of the whole, and the teacher may have made her own.
    is_taken = any(guard.area is None for n, guard in guards.items() if n not in ours)
    described = _described(tab, role, wanted, is_taken)
    kept = {
        guard.description: number
        for number, guard in ours.items()
        if (each := described.get(guard.description))
        and (guard.area, guard.openings) == (each.area, frozenset(each.openings))
    }
    return [
        *(requests.unprotect(number) for number in ours if number not in kept.values()),
        *(
            requests.protect(tab, number_for(text, now), text, each)
            for text, each in described.items()
            if text not in kept
        ),
    ]


def _described(
    tab: int, role: str, wanted: tuple[Protection, ...], only_areas: bool
) -> dict[str, Protection]:
    needed = (each for each in wanted if each.area or not only_areas)
    return {f"{MARK} {role} {tab} {number_for(each):x}": each for each in needed}


def accepted(known: Addresses, applied: Sequence[Json]) -> Addresses:
    new = requests.editors_in(applied) - known.accepted
    return replace(known, accepted=known.accepted | new) if new else known


def blamed(
    known: Addresses, batch: Sequence[Json], index: int, message: str, survey: Survey, sure: bool
) -> tuple[Addresses, frozenset[str]]:
    """What is known after a rejection, and the addresses that it was for, if any.

    Unless we are `sure` of the survey, it may as well be a protection that no longer fits the file.
    """
    in_file = (guard.editors for info in survey.tabs.values() for guard in info.guards.values())
    good = known.accepted.union(requests.editors_in(batch[:index]), *in_file)
    suspects = requests.editors_in([batch[index]]) - good
    named = {each for each in suspects if each in message.casefold()}
    refused = frozenset(named or (suspects if sure else ()))
    untried = requests.editors_in(batch[index:]) - good - refused if refused else set()
    return Addresses(good, known.untried | untried), refused
