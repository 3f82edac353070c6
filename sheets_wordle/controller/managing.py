"""A class's `Manage` tab: from what the teacher enters there to commands, and what it shows.

The news is kept in the store, so it names no child: an erased one must leave no trace.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sheets_wordle.controller.commands import Command, Forget, Rename, Restart, Setup, Sync
from sheets_wordle.controller.drawn_tabs import DrawnTabs
from sheets_wordle.controller.errands import Errands
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import PLAY, Board, Lesson
from sheets_wordle.game.messages import shortened
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tables.rosters.reading import is_address
from sheets_wordle.tabs import form, kinds, manage
from sheets_wordle.tabs.form import Note
from sheets_wordle.tabs.inputs import option_name
from sheets_wordle.tabs.manage import ManageView


def tab_of(class_id: str) -> int:
    return kinds.MANAGE.id_for(class_id)


@dataclass(frozen=True)
class Managed:
    """One class, during one pass of its teacher's file."""

    ours: Spreadsheet
    lesson: Lesson
    sharers: tuple[str, ...]  # teachers whatever the cell says, so that she cannot lock herself out
    tabs: DrawnTabs
    errands: Errands

    def obey(self, changed: Iterable[str], now: float) -> None:
        at = datetime.fromtimestamp(now, self.ours.zone)
        for name in changed:
            try:
                if asked := self._asked(name):
                    command, done = asked
                    self.errands.ask(self.ours.id, name, command, f"{done} at {at:%H:%M}.")
            except Problem as problem:
                self.errands.refuse(self.ours.id, name, problem)

    def view(self) -> ManageView:
        values = {
            manage.TEACHERS: self._co_teachers(),
            # The name waits in its cell for the second choice, and is then emptied with it.
            manage.LEAVER: "" if self._text(manage.FATE) else self._text(manage.LEAVER),
        }
        return ManageView(
            title=self.ours.title,
            pupils=tuple(board.label or "" for board in _present(self.lesson)),
            leavers=tuple(board.label or "" for board in _left(self.lesson)),
            values=values,
            news={name: self._news(name) for name in manage.NAMES},
        )

    def _text(self, name: str) -> str:
        return self.tabs.text(tab_of(self.ours.id), name)

    def _asked(self, name: str) -> tuple[Command, str] | None:
        """The command, and what to say once it is done."""
        text = self._text(name).strip()
        match name:
            case manage.TEACHERS:
                teachers = dict.fromkeys((*self.sharers, *_addresses(text)))
                return Setup(teachers=list(teachers)), "The co-teachers were changed"
            case manage.WORD if text:
                return Sync(word=text), "Your word was started"
            case manage.RESTART if text:
                return Restart(_one_of(_present(self.lesson), text)), "The board was restarted"
            case manage.FATE if text:
                return self._fate(text)
            case manage.REPAIR if text:
                return Setup(), "Repaired"
        return None

    def _fate(self, text: str) -> tuple[Command, str]:
        if not (leaver := self._text(manage.LEAVER)):
            raise Problem("Nothing was done.", "First choose who has left, in the line above.")
        old = _one_of(_left(self.lesson), leaver)
        if text == manage.ERASE:
            return Forget(old), "The board and its records were erased"
        new = _one_of(_present(self.lesson), text.removeprefix(manage.SAME_AS))
        return Rename(old, new), "The records were joined"

    def _co_teachers(self) -> str:
        """Who they are, unless her own text is on its way or has a slip for her to correct."""
        text, errand = self._text(manage.TEACHERS), self.errands.last(self.ours.id, manage.TEACHERS)
        if (errand and errand.job) or not all(map(is_address, _entries(text))):
            return text
        return ", ".join(each for each in self.ours.teachers if each not in self.sharers)

    def _news(self, name: str) -> Note | None:
        news = self.errands.news(self.ours.id, name)
        refused = ", ".join(sorted({*self.ours.teachers} & {*self.ours.refused_addresses}))
        if name == manage.TEACHERS and refused and not (news and news.is_trouble):
            return form.trouble(
                f"Google refused {shortened(refused, 80)}. Correct that, or share the class's "
                "file with them and choose Repair."
            )
        return news


def _entries(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text.casefold())


def _addresses(text: str) -> list[str]:
    if wrong := next((each for each in _entries(text) if not is_address(each)), None):
        raise Problem(
            f"“{shortened(wrong, 40)}” is not an address, so nothing was changed.",
            "Give whole addresses, with commas between them.",
        )
    return _entries(text)


def _one_of(boards: Iterable[Board], label: str) -> str:
    """By its ID, since a name may fit a namesake too."""
    for board in boards:
        if board.label in (label, option_name(label)):
            return f"#{board.tab}"
    raise Problem("That is not in the list, so nothing was done.", "Choose from the dropdown.")


def _present(lesson: Lesson) -> list[Board]:
    return [board for board in lesson.pupils() if board.is_on_roster]


def _left(lesson: Lesson) -> list[Board]:
    gone = lesson.boards.keys() - {PLAY, *(board.id for board in _present(lesson))}
    return sorted((lesson.boards[id_] for id_ in gone), key=lambda board: board.order)
