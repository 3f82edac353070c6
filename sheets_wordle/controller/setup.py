"""What `setup` checks and decides. The class's file is then written by the ordinary pass."""

from collections.abc import Iterable
from dataclasses import replace

from sheets_wordle.controller import list_tabs, ownership, parts, protections
from sheets_wordle.controller.client import AS_SHOWN, Client, Services
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.lists import LIST_TABS, PrivateLists
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.grid.places import Rows
from sheets_wordle.ids import number_for
from sheets_wordle.sheets import requests
from sheets_wordle.sheets.failures import NoAccess
from sheets_wordle.sheets.replies import Survey
from sheets_wordle.store import shared, spreadsheets
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tables.lists import adding
from sheets_wordle.tables.lists.adding import Block
from sheets_wordle.tables.rosters.reading import read_roster, without_warning
from sheets_wordle.tables.table import columns_of
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB, kinds


def set_up(
    command: Setup, services: Services, client: Client, ours: Spreadsheet, lesson: Lesson
) -> Spreadsheet:
    survey = client.survey(fresh=True)
    if not command.take_over:
        ownership.check(survey, ours)
    _check_names(survey, ours, services)
    if not ours.claim and command.lists_from is None and _has_lists_elsewhere(survey, ours):
        raise Problem(
            f"“{survey.title}” has no Words or Players, so they are probably in a teacher's file.",
            "Add --lists-from with that file's link, or --lists-from none to start new lists here.",
        )
    if command.take_over or not ours.claim:
        ours = ownership.claim(survey, ours, services.rng)
    blank = _blank_tab(client) if kinds.START.id in survey.tabs else []
    ours = replace(
        ours,
        teachers=ours.teachers if command.teachers is None else tuple(command.teachers),
        open=ours.open if command.open is None else command.open,
        refused_addresses=(),
        list_notices={},
        to_delete=(*ours.to_delete, *command.discard, *blank),
    )
    source = ours.lists_from if command.lists_from is None else command.lists_from
    own = _adopt_own(survey, {} if ours.lists_from else ours.list_tabs)
    if source in ("", ours.id):
        return _with_own_lists(survey, ours, own)

    # Tabs that have turned up in the class's file since may be a pupil's. They are moved only when
    # that is asked for, by naming the same teacher's file again.
    moving = own if command.lists_from and ours.lists_from in ("", source) else {}
    readings = client.read(moving.values(), AS_SHOWN)
    rows = {title: readings[tab].rows for title, tab in moving.items()}
    try:
        tabs = _Furnishing(services, replace(ours, title=survey.title), source, lesson).run(rows)
    except NoAccess as problem:
        # It is this command that has failed, not the class's spreadsheet.
        raise Problem(
            f"The teacher's file cannot be used. {problem.cause}", problem.remedy
        ) from None
    deleted = (*ours.to_delete, *moving.values(), kinds.READING.id)
    return replace(ours, lists_from=source, list_tabs=tabs, to_add=(), to_delete=deleted)


def _has_lists_elsewhere(survey: Survey, ours: Spreadsheet) -> bool:
    """Only the store that ran it knows where."""
    return bool(ownership.owner_of(survey, ours.id)) and not _adopt_own(survey, {})


def mended(client: Client, ours: Spreadsheet) -> Spreadsheet:
    """Friends have no Manage tab, so for them New game makes a deleted list tab again."""
    if client.survey().tabs.keys() >= {*ours.list_tabs.values()}:
        return ours
    survey = client.survey(fresh=True)
    return _with_own_lists(survey, ours, _adopt_own(survey, ours.list_tabs))


def _blank_tab(client: Client) -> list[int]:
    """The one that a new spreadsheet comes with, if nothing has been put in the file since."""
    survey = client.survey()
    others = survey.tabs.keys() - {kinds.START.id}
    lone = _adopt(survey, others if len(others) == 1 else ())
    return [] if lone is None or client.read([lone], AS_SHOWN)[lone].rows else [lone]


def reviewed(survey: Survey, ours: Spreadsheet) -> Spreadsheet:
    """The record, with what the survey says of the file and of the chores that are done."""
    ownership.check(survey, ours)
    to_add = tuple(title for title in ours.to_add if ours.list_tabs[title] not in survey.tabs)
    # A game has no use for Start, which a restored version or a late write may also bring back.
    unwanted = dict.fromkeys((*ours.to_delete, kinds.START.id))
    to_delete = tuple(tab for tab in unwanted if tab in survey.tabs)
    return replace(
        ours, title=survey.title, time_zone=survey.time_zone, to_add=to_add, to_delete=to_delete
    )


def is_a_class_file(survey: Survey) -> bool:
    return any(kind.id in survey.tabs for kind in kinds.FIXED)


def exposed_lists(survey: Survey, ours: Spreadsheet) -> list[str]:
    """A warning, if a class's file has list tabs although its lists are meant to be elsewhere."""
    left = [f"{title} tab" for title in _adopt_own(survey, {})] if ours.lists_from else []
    warning = (
        f"“{survey.title}” still has its own {' and '.join(left)}, which the game ignores but "
        "students can read. Delete what is private, or run setup with --lists-from to move it. "
        "The file's version history keeps it even then."
    )
    return [warning] if left else []


def _check_names(survey: Survey, ours: Spreadsheet, services: Services) -> None:
    has_classes = any(each.lists_from == ours.id for each in spreadsheets.every(services.store))
    if not ours.claim and (has_classes or ownership.is_teachers(survey)):
        raise Problem(
            f"“{survey.title}” is a teacher's file or a copy of one, which no child may open.",
            "Use a blank spreadsheet for the game.",
        )
    for kind in kinds.FIXED:
        if kind.id not in survey.tabs and survey.find(kind.title) is not None:
            raise Problem(
                f"“{survey.title}” already has a tab called {kind.title}, and the game needs that "
                "name.",
                "Rename that tab, then try again. Nothing has been changed.",
            )


def _adopt(survey: Survey, candidates: Iterable[int | None]) -> int | None:
    """The first that can be a list. A tab with no rows holds a chart, and would fail every read."""
    tabs = ((tab, survey.tabs[tab]) for tab in candidates if tab is not None and tab in survey.tabs)
    return next((n for n, i in tabs if i.size.height and not protections.is_drawn(n, i)), None)


def _adopt_own(survey: Survey, known: dict[str, int]) -> dict[str, int]:
    found = {t: _adopt(survey, (known.get(t), number_for(t), survey.find(t))) for t in LIST_TABS}
    return {title: tab for title, tab in found.items() if tab is not None}


def _with_own_lists(survey: Survey, ours: Spreadsheet, own: dict[str, int]) -> Spreadsheet:
    to_add = tuple(title for title in LIST_TABS if title not in own)
    if ours.lists_from and to_add:
        # Making them from what we have would publish the private lists, and for good.
        raise Problem(
            f"“{survey.title}” needs Words and Players tabs of its own first.",
            "Add them, with only what the class may read, then run this again.",
        )
    tabs = {title: own.get(title, number_for(title)) for title in LIST_TABS}
    return replace(ours, lists_from="", list_tabs=tabs, to_add=to_add)


class _Furnishing:
    """Gives a teacher's file its Words and one class's roster. It is safe to run twice."""

    def __init__(self, services: Services, ours: Spreadsheet, file_id: str, lesson: Lesson) -> None:
        self._client = Client(services, file_id)
        self._lists = PrivateLists(services, ours.id, self._client)
        self._ours = ours
        self._lesson = lesson
        self._known = ours.list_tabs if ours.lists_from == file_id else {}
        every = spreadsheets.every(services.store)
        self._others = [s.list_tabs for s in every if s.lists_from == file_id and s.id != ours.id]
        # A roster may be left from a setup that was cut short, or have come along in a copy.
        files = {*(each.id for each in every), *shared.every(services.store)}
        self._rosters = {number_for("roster", each) for each in files}
        self._written: dict[int, list[Block]] = {}

    def run(self, moving: dict[str, Rows]) -> dict[str, int]:
        """Copy the class's own lists too, and return the tabs that the class is to use."""
        survey = self._client.survey()
        if is_a_class_file(survey) and (moving or not self._known):
            raise Problem(
                f"“{survey.title}” is a class's file, which children can open.",
                "Give --lists-from a spreadsheet that no child can open. A blank one will do.",
            )
        theirs = (each.get(WORDS_TAB) for each in (self._known, *self._others))
        words = _adopt(survey, (*theirs, number_for(WORDS_TAB), survey.find(WORDS_TAB)))
        taken = {each.get(PLAYERS_TAB) for each in self._others} | self._rosters
        ours = self._known.get(PLAYERS_TAB), number_for("roster", self._ours.id)
        roster = _adopt(survey, (*ours, *{survey.find(PLAYERS_TAB)} - taken))
        blank = _blank_tab(self._client)
        there = self._read(tab for tab in (words, roster) if tab is not None)

        tabs = {
            WORDS_TAB: self._words(words, there, moving.get(WORDS_TAB)),
            PLAYERS_TAB: self._roster(roster, roster in ours, there, moving.get(PLAYERS_TAB)),
        }
        for tab in {*blank} - {*tabs.values()}:
            self._client.write([requests.delete_tab(tab)])
        self._check_copies()
        return tabs

    def _words(self, tab: int | None, there: dict[int, Rows], moving: Rows | None) -> int:
        if tab is None or not there[tab]:
            moving = moving or self._lists.word_rows()
        if tab is None:
            return self._make(number_for(WORDS_TAB), WORDS_TAB, moving or [])
        self._written[tab] = blocks = adding.merged_columns(there[tab], moving or [])
        growth = list_tabs.growth(self._client.survey(), tab, blocks)
        list_tabs.write(self._client, tab, growth, blocks)
        return tab

    def _roster(
        self, tab: int | None, is_ours: bool, there: dict[int, Rows], moving: Rows | None
    ) -> int:
        own = number_for("roster", self._ours.id)
        if not moving or all(len(cells) < 2 for cells in columns_of(moving).values()):
            rows = list_tabs.first_rows(PLAYERS_TAB, self._lists, self._lesson)
            return self._make(own, PLAYERS_TAB, rows) if tab is None else tab
        moving = without_warning(moving)
        if tab is None or not (is_ours or _names(moving) <= _names(there[tab])):
            return self._make(own, PLAYERS_TAB, moving)
        spare = number_for("roster", self._ours.id, moving)
        if list_tabs.as_text(moving) != there[tab] and spare not in self._client.survey().tabs:
            self._make(spare, f"Old roster of {self._ours.title}", moving)
        return tab

    def _make(self, tab: int, title: str, rows: Rows) -> int:
        taken = {info.title.casefold() for info in self._client.survey().tabs.values()}
        name = f"{title} · {self._ours.title}" if title.casefold() in taken else title
        self._written[tab] = blocks = [Block(0, 0, list_tabs.as_text(rows))]
        made = list_tabs.new_tab(tab, parts.free_title(name, taken), rows)
        list_tabs.write(self._client, tab, made, blocks)
        return tab

    def _check_copies(self) -> None:
        for tab, rows in self._read(tab for tab in self._written if self._written[tab]).items():
            if columns_of(adding.written(rows, self._written[tab])) != columns_of(rows):
                raise Problem(
                    "The copy in the teacher's file does not read back as it was written, so "
                    "nothing has been deleted from the class's file.",
                    "Try again.",
                )

    def _read(self, tabs: Iterable[int]) -> dict[int, Rows]:
        return {tab: each.rows for tab, each in self._client.read(set(tabs), AS_SHOWN).items()}


def _names(rows: Rows) -> set[str]:
    try:
        return {player.name for player in read_roster(rows).players}
    except Problem:
        return set()
