"""Giving a teacher's file its `Words` and one class's roster. It is safe to do twice.

They come from the class's own file if it has them, and otherwise from the store.
"""

from collections.abc import Iterable, Mapping, Sequence

from sheets_wordle.controller.client import AS_SHOWN, Client
from sheets_wordle.controller.list_keeping import list_notices, list_tabs
from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.controller.reconcile import parts
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import adopting, exposure, handover
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Lesson, Player
from sheets_wordle.grid.places import Rows
from sheets_wordle.ids import number_for
from sheets_wordle.sheets import requests
from sheets_wordle.store import addresses, classes, files, list_uses, listings
from sheets_wordle.store.classes import Class
from sheets_wordle.store.list_uses import UseKind
from sheets_wordle.tables.lists import adding
from sheets_wordle.tables.lists.adding import Block
from sheets_wordle.tables.lists.starters import starter_rows
from sheets_wordle.tables.rosters.reading import read_roster, roster_rows, without_warning
from sheets_wordle.tables.table import columns_of
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB

_A_CLASSFUL = 12  # of people who can open a file


class Furnishing:
    def __init__(
        self, services: Services, class_: Class, file_id: str, lists: Lists, lesson: Lesson
    ) -> None:
        self.renamed: dict[str, str] = {}  # the new name of each list that the class has brought
        self._store = services.store
        self._client = Client(services, file_id)
        self._class = class_
        self._lists = lists
        self._lesson = lesson
        self._is_hers_already = class_.teachers_file == file_id
        self._is_from_another = class_.teachers_file not in (None, file_id)
        self._listing = listings.load(self._store, file_id)
        every = classes.every(services.store)
        self._others = [c for c in every if c.teachers_file == file_id and c.id != class_.id]
        # A roster may be left from a set-up that was cut short, or have come along in a copy.
        known_files = {*files.roles(services.store), *(each.first_file for each in every)}
        self._taken_rosters = {_roster_tab(each) for each in known_files}
        self._taken_rosters.update(each.roster_tab for each in self._others)
        self._written: dict[int, list[Block]] = {}

    def run(self, moving: Mapping[str, Rows]) -> tuple[int, int]:
        """Copy the lists that are `moving` out of the class's file. Returns the two tabs' IDs."""
        if listings.is_withdrawn(self._store, self._client.id):
            raise list_notices.withdrawal()
        survey = self._client.survey()
        if adopting.has_boards(survey) and (moving or not self._is_hers_already):
            raise Problem(
                f"“{survey.title}” is a class's file, which children can open.",
                "Give --lists-from a spreadsheet that no child can open. A blank one will do.",
            )
        users = [self._class, *self._others] if self._is_hers_already else self._others
        in_use = [each.words_tab for each in users]
        words = adopting.first_fit(survey, (*in_use, number_for(WORDS_TAB), survey.find(WORDS_TAB)))

        ours = [self._class.roster_tab] if self._is_hers_already else []
        ours.append(_roster_tab(self._class.first_file))
        is_handover = self._is_from_another and self._is_another_teachers()
        unclaimed = set() if is_handover else {survey.find(PLAYERS_TAB)} - self._taken_rosters
        roster = adopting.first_fit(survey, (*ours, *unclaimed))

        if moving or roster is None or not self._is_hers_already:
            self._check_is_private(_players(moving.get(PLAYERS_TAB, ())))

        blank = adopting.blank_tab(self._client)
        there = self._read(tab for tab in (words, roster) if tab is not None)
        words = self._words(words, there, moving.get(WORDS_TAB))
        if is_handover and roster is not None:
            self._bring_up_to_date(roster, there[roster])
        else:
            # Her file may have a stray roster, which must not take the place of the class's own.
            names = self._stored_roster() if self._is_from_another else moving.get(PLAYERS_TAB)
            roster = self._roster(roster, roster in ours, there, names)
        tabs = words, roster
        for tab in set(blank).difference(tabs):
            self._client.write([requests.delete_tab(tab)])
        self._check_copies()
        return tabs

    def _check_is_private(self, moving: Sequence[Player]) -> None:
        """The two files are easily swapped, and a roster stays in a file's history for good."""
        if self._listing is None:
            return
        title = self._client.survey().title
        players = (*moving, *(board.player for board in self._lesson.pupils()))
        children = addresses.of_children(self._store).union(*(each.emails for each in players))
        teachers = {each for class_ in (self._class, *self._others) for each in class_.co_teachers}
        file = files.load(self._store, self._client.id)
        exposed = exposure.of(self._listing, children, teachers, file.staff, file.children_let_in)
        if exposed:
            raise exposed.refusal(title)

        source = listings.load(self._store, self._class.file)
        if not (moving and source and source.audience.is_complete) or self._others:
            return
        people = self._listing.audience.people - source.audience.people
        if len(people) >= _A_CLASSFUL > len(source.audience.people):
            raise Problem(
                f"The two files seem to be swapped: “{title}” is shared with {len(people)} people "
                f"who cannot open “{self._class.title}”, so the roster was not moved into it.",
                "If they are all staff, share the class's file with the children first.",
            )

    def _stored_roster(self) -> Rows:
        if self._is_from_another:
            return roster_rows(handover.players(self._lesson, self._lists, self.renamed), True)
        return list_tabs.roster_of(self._lesson, is_private=True)

    def _hide_private_lists(self) -> None:
        """Before they are written, since her other classes would offer any list that is new."""
        if self._client.id not in files.roles(self._store):
            return
        names = (new for old, new in self.renamed.items() if old in self._lists.vocabulary.hidden)
        uses = [list_uses.of(UseKind.OWN, name) for name in names]
        with self._store.transaction():
            list_uses.add(self._store, self._client.id, uses)

    def _is_another_teachers(self) -> bool:
        """Than the one whose lists the class has had, as far as Drive has told us."""
        source = listings.load(self._store, self._class.lists_file)
        return bool(source and self._listing and source.owner != self._listing.owner)

    def _words(self, tab: int | None, there: Mapping[int, Rows], moving: Rows | None) -> int:
        rows = () if tab is None else there[tab]
        if self._is_from_another and (rows or self._is_another_teachers()):
            blocks = [] if rows else [Block(0, 0, list_tabs.as_text(starter_rows()))]
            in_use = handover.lists_in_use(self._lesson, self._lists.vocabulary)
            added, self.renamed = handover.bring(in_use, rows or starter_rows())
            self._hide_private_lists()
            blocks += added
        elif rows:
            blocks = adding.merged_columns(rows, moving or [])
        else:
            blocks = adding.merged_columns(rows, moving or self._lists.words.index.edition.rows)
        if not rows and blocks:
            blocks = [Block(0, 0, _after(rows, blocks))]
        if tab is None:
            return self._make(number_for(WORDS_TAB), WORDS_TAB, _after(rows, blocks))
        self._written[tab] = blocks
        growth = list_tabs.growth(self._client.survey(), tab, blocks)
        list_tabs.write(self._client, tab, growth, blocks)
        return tab

    def _roster(
        self, tab: int | None, is_ours: bool, there: Mapping[int, Rows], moving: Rows | None
    ) -> int:
        own = _roster_tab(self._class.first_file)
        if not moving or all(len(cells) < 2 for cells in columns_of(moving).values()):
            # There is nothing to move but a header.
            return self._make(own, PLAYERS_TAB, self._stored_roster()) if tab is None else tab
        moving = without_warning(moving)
        if tab is None or not (is_ours or _names(moving) <= _names(there[tab])):
            return self._make(own, PLAYERS_TAB, moving)
        # Her file has this class's roster already. If the two differ, neither is lost.
        if list_tabs.as_text(moving) != there[tab]:
            self._keep_as_old(moving)
        return tab

    def _bring_up_to_date(self, tab: int, old: Rows) -> None:
        """A class that is handed back finds the roster that it left, and may have changed since."""
        rows = self._stored_roster()
        listed = _players(old)
        players = _players(rows)
        if len(listed) == len(players) and all(each in listed for each in players):
            return
        self._keep_as_old(old)
        blocks = [Block(0, 0, _covering(rows, old))]
        growth = list_tabs.growth(self._client.survey(), tab, blocks)
        list_tabs.write(self._client, tab, growth, blocks)

    def _keep_as_old(self, roster: Rows) -> None:
        spare = number_for("roster", self._class.first_file, roster)
        if spare not in self._client.survey().tabs:
            self._make(spare, f"Old roster of {self._class.title}", roster)

    def _make(self, tab: int, title: str, rows: Rows) -> int:
        taken = {info.title.casefold() for info in self._client.survey().tabs.values()}
        if title.casefold() in taken:
            title = f"{title} · {self._class.title}"
        blocks = [Block(0, 0, list_tabs.as_text(rows))]
        self._written[tab] = blocks
        made = list_tabs.new_tab(tab, parts.free_title(title, taken), rows)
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


def _roster_tab(class_file: str) -> int:
    return number_for("roster", class_file)


def _after(rows: Rows, blocks: Iterable[Block]) -> list[list[str]]:
    return [[str(cell) for cell in row] for row in adding.written(rows, blocks)]


def _covering(rows: Rows, old: Rows) -> list[list[str]]:
    """The rows, with empty cells wherever only the old ones reach."""
    width = max(map(len, (*rows, *old)))
    longer = list_tabs.as_text(rows) + [[]] * (len(old) - len(rows))
    return [row + [""] * (width - len(row)) for row in longer]


def _players(rows: Rows) -> Sequence[Player]:
    try:
        return read_roster(rows).players
    except Problem:
        return ()


def _names(rows: Rows) -> set[str]:
    return {player.name for player in _players(rows)}
