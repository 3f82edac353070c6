"""Finding the tabs of a file that can be its lists."""

from collections.abc import Iterable

from sheets_wordle.controller.client import AS_SHOWN, Client
from sheets_wordle.controller.reconcile import protections
from sheets_wordle.ids import number_for
from sheets_wordle.sheets.replies import Survey
from sheets_wordle.store.classes import Class
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB, kinds

LIST_TABS = (WORDS_TAB, PLAYERS_TAB)


def has_boards(survey: Survey) -> bool:
    """Whether a class plays in this file, from whichever computer. Then children can open it."""
    return any(kind.id in survey.tabs for kind in kinds.FIXED)


def first_fit(survey: Survey, candidates: Iterable[int | None]) -> int | None:
    """The first of these tabs that can be a list."""
    for tab in candidates:
        if tab is None or tab not in survey.tabs:
            continue
        info = survey.tabs[tab]
        # A tab with no rows holds a chart, and would fail every read.
        if info.size.height and not protections.is_drawn(tab, info):
            return tab
    return None


def own_lists(survey: Survey, class_: Class | None = None) -> dict[str, int]:
    """The list tabs of a file with boards, by title. Those that its class uses now come first."""
    known = {}
    if class_ and not class_.teachers_file:
        known = {WORDS_TAB: class_.words_tab, PLAYERS_TAB: class_.roster_tab}
    found = {}
    for title in LIST_TABS:
        tab = first_fit(survey, (known.get(title), number_for(title), survey.find(title)))
        if tab is not None:
            found[title] = tab
    return found


def blank_tab(client: Client) -> list[int]:
    """The one that a new spreadsheet comes with, if nothing has been put in the file since."""
    survey = client.survey()
    others = survey.tabs.keys() - {kinds.START.id}
    lone = first_fit(survey, others) if len(others) == 1 else None
    if lone is None or client.read([lone], AS_SHOWN)[lone].rows:
        return []
    return [lone]
