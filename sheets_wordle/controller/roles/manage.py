"""A class's `Manage` tab: from what the teacher enters there to commands, and what it shows.

The news is kept in the store, so it names no child: an erased one must leave no trace.
"""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime

from sheets_wordle.controller.commands import Command, Forget, Rename, Restart, Setup, Sync
from sheets_wordle.controller.roles.asking import Requests
from sheets_wordle.controller.roles.taught import Taught
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import PLAY, Board, Lesson
from sheets_wordle.game.messages import shortened
from sheets_wordle.grid.places import Value
from sheets_wordle.tables.rosters.reading import is_address
from sheets_wordle.tabs import form, manage
from sheets_wordle.tabs.form import Note
from sheets_wordle.tabs.inputs import option_name
from sheets_wordle.tabs.manage import ManageView

Cells = Mapping[str, Value]
"""The tab's controls, as they stand."""


def obey(taught: Taught, changed: Iterable[str], cells: Cells, requests: Requests) -> Requests:
    """Ask the class for whatever she has just entered."""
    file_id = taught.class_.file
    at = datetime.fromtimestamp(requests.now, taught.class_.zone)
    for name in changed:
        try:
            if asked := _asked(taught, name, cells):
                command, done = asked
                requests = requests.ask(file_id, name, command, f"{done} at {at:%H:%M}.")
        except Problem as problem:
            requests = requests.refuse(file_id, name, problem)
    return requests


def view(taught: Taught, cells: Cells, requests: Requests) -> ManageView:
    values = {
        manage.TEACHERS: _co_teachers(taught, cells, requests),
        # The name waits in its cell for the second choice, and is then emptied with it.
        manage.LEAVER: "" if _text(cells, manage.FATE) else _text(cells, manage.LEAVER),
    }
    return ManageView(
        title=taught.class_.title,
        pupils=tuple(board.label or "" for board in _present(taught.lesson)),
        leavers=tuple(board.label or "" for board in _left(taught.lesson)),
        values=values,
        news={name: _news(taught, name, requests) for name in manage.NAMES},
    )


def _text(cells: Cells, name: str) -> str:
    return str(cells.get(name, ""))


def _asked(taught: Taught, name: str, cells: Cells) -> tuple[Command, str] | None:
    """The command, and what to say once it is done."""
    text = _text(cells, name).strip()
    match name:
        case manage.TEACHERS:
            teachers = dict.fromkeys((*taught.sharers, *_addresses(text)))
            return Setup(teachers=list(teachers)), "The co-teachers were changed"
        case manage.WORD if text:
            return Sync(word=text), "Your word was started"
        case manage.RESTART if text:
            return Restart(_one_of(_present(taught.lesson), text)), "The board was restarted"
        case manage.FATE if text:
            return _fate(taught.lesson, _text(cells, manage.LEAVER), text)
        case manage.REPAIR if text:
            return Setup(), "Repaired"
    return None


def _fate(lesson: Lesson, leaver: str, text: str) -> tuple[Command, str]:
    if not leaver:
        raise Problem("Nothing was done.", "First choose who has left, in the line above.")
    old = _one_of(_left(lesson), leaver)
    if text == manage.ERASE:
        return Forget(old), "The board and its records were erased"
    new = _one_of(_present(lesson), text.removeprefix(manage.SAME_AS))
    return Rename(old, new), "The records were joined"


def _co_teachers(taught: Taught, cells: Cells, requests: Requests) -> str:
    """Who they are, unless her own text is on its way or has a slip for her to correct."""
    text = _text(cells, manage.TEACHERS)
    is_on_its_way = requests.is_pending(taught.class_.file, manage.TEACHERS)
    if is_on_its_way or not all(map(is_address, _entries(text))):
        return text
    return ", ".join(each for each in taught.class_.co_teachers if each not in taught.sharers)


def _news(taught: Taught, name: str, requests: Requests) -> Note | None:
    news = requests.news(taught.class_.file, name)
    refused = sorted(set(taught.class_.co_teachers).intersection(taught.refused_addresses))
    if name == manage.TEACHERS and refused and not (news and news.is_trouble):
        return form.trouble(
            f"Google refused {shortened(', '.join(refused), 80)}. Correct that, or share the "
            "class's file with them and choose Repair."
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
            return f"#{board.id}"
    raise Problem("That is not in the list, so nothing was done.", "Choose from the dropdown.")


def _present(lesson: Lesson) -> list[Board]:
    return [board for board in lesson.pupils() if board.is_on_roster]


def _left(lesson: Lesson) -> list[Board]:
    gone = lesson.boards.keys() - {PLAY, *(board.id for board in _present(lesson))}
    return sorted((lesson.boards[id_] for id_ in gone), key=lambda board: board.order)
