"""A class's `Manage` tab: from what the teacher enters there to requests, and what it shows.

This module has the fields for the whole class. `child_rows` has the row of each child.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sheets_wordle.controller.commands import Command, Setup, Sync
from sheets_wordle.controller.roles.class_role import class_notices
from sheets_wordle.controller.roles.teacher_role import child_rows
from sheets_wordle.controller.roles.teacher_role.amending import Amendment, Erase
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.roles.teacher_role.child_rows import Choice, Step
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.errors import Problem
from sheets_wordle.game.messages import shortened
from sheets_wordle.grid.places import Value
from sheets_wordle.prose import count_of
from sheets_wordle.tables.rosters.reading import is_address
from sheets_wordle.tabs import form, manage
from sheets_wordle.tabs.form import Note
from sheets_wordle.tabs.manage import Field, ManageView

Cells = Mapping[str, Value]
"""The tab's controls, as they stand."""

Offer = Mapping[str, Choice]
"""All the children's choices in one class, by their text."""


class Offers(NamedTuple):
    """Those of the last two passes. She may have chosen just before the later one was written."""

    earlier: Offer
    later: Offer

    def meant(self, text: str, present: Offer) -> Choice | None:
        """What she had before her. It is None if the text has just passed to another child."""
        shown = [each[text] for each in (self.later, self.earlier) if text in each]
        if any(each.action != shown[0].action or each.child != shown[0].child for each in shown):
            return None
        return shown[0] if shown else present.get(text)


NO_OFFERS = Offers({}, {})

_RUNNING = Note(
    "What you enter here takes effect within a minute. New game, the category and the other "
    "settings are on the Teacher tab of the class's file."
)
_STOPPED = form.trouble(
    "This class has stopped: its file is unshared, or in the bin. Its records are kept, and you "
    "can still move, join or erase them here."
)
_HELP = {
    manage.WORD: (
        "Type it and press Enter. Every board starts again with that word, except that in Wordle "
        "a child who has a list of their own keeps to it."
    ),
    manage.TEACHERS: (
        "Addresses that may use the class's Teacher tab. Share the class's file with them too."
    ),
    manage.REPAIR: "Makes a deleted Words or roster tab again, and retries refused addresses.",
    manage.CLASS: "Once its file is unshared or in the bin, the class can be erased here.",
}
_ABOUT_CHILDREN = Note("Choose in the yellow cell beside a name. Erasing asks you first.")
_NO_CHILDREN = Note("Each name that you add to the roster gets a row here.")
_HAS_STOPPED = Problem("This class has stopped, so nothing was done.", "Start says how to go on.")
_NOT_ON_OFFER = Problem(
    "That is not one of the choices, or no longer is, so nothing was done.",
    "Choose from the dropdown beside a name.",
)
_STRAY = f"{child_rows.CONTROL}unknown"  # the request that a text which names no child is taken for
_ERASE = "Erase this class…"
_KEEP = "No, keep it"
_ERASE_FOR_GOOD = "Yes, erase it for good"


def offer(taught: Taught, hers: Sequence[Taught], requests: Requests) -> Offer:
    boards = child_rows.in_order(taught)
    every = (each for b in boards for each in child_rows.choices(b, taught, hers, requests))
    return {each.text: each for each in every}


def erases_the_class(taught: Taught, changed: Cells, requests: Requests) -> bool:
    """Whether she has just given her second yes to that."""
    is_proposed = requests.is_proposed(taught.class_.file, manage.CLASS)
    return taught.is_stopped and is_proposed and changed.get(manage.CLASS) == _ERASE_FOR_GOOD


def needs_counts(taught: Taught, changed: Cells, requests: Requests) -> bool:
    """Whether the tab may be about to ask a question, which says how many games there are."""
    boards = taught.lesson.boards
    controls = manage.CLASS, *map(child_rows.control_of, boards)
    is_asking = any(requests.is_proposed(taught.class_.file, each) for each in controls)
    return bool(changed) or is_asking or any(each.is_in_doubt for each in boards.values())


def obey(
    taught: Taught, hers: Sequence[Taught], changed: Cells, shown: Offers, requests: Requests
) -> Requests:
    """Ask for whatever she has just entered."""
    about = taught.class_.file
    time = f"{datetime.fromtimestamp(requests.now, taught.class_.zone):%H:%M}"
    present = offer(taught, hers, requests) if changed else {}
    for name, value in changed.items():
        text = str(value).strip()
        if name in manage.NAMES:
            try:
                requests = _for_the_class(taught, name, text, time, requests)
            except Problem as problem:
                requests = requests.refuse(about, name, problem)
        elif choice := shown.meant(text, present):
            requests = _for_a_child(about, choice, time, requests)
        elif text:
            requests = requests.refuse(about, _STRAY, _NOT_ON_OFFER)
    return requests


def _for_a_child(about: str, choice: Choice, time: str, requests: Requests) -> Requests:
    control = child_rows.control_of(choice.child)
    news = choice.news.format(time=time)
    if (about, control) in requests.amendments:
        return requests  # the same choice has been pasted into several rows
    if isinstance(choice.action, Erase) and not requests.is_proposed(about, control):
        return requests.refuse(about, control, _NOT_ON_OFFER)
    if choice.action is Step.PROPOSE:
        return requests.propose(about, control)
    if choice.action is Step.WITHDRAW:
        return requests.tell(about, control, news)
    if isinstance(choice.action, Amendment):
        return requests.amend(about, control, choice.action, news)
    return requests.ask(about, control, choice.action, news)


def _for_the_class(taught: Taught, name: str, text: str, time: str, requests: Requests) -> Requests:
    about = taught.class_.file
    if name == manage.CLASS:
        if text == _ERASE and taught.is_stopped:
            return requests.propose(about, name)
        return requests.tell(about, name, "Nothing was erased.") if text else requests
    if not (text or name == manage.TEACHERS):
        return requests
    if taught.is_stopped:
        raise _HAS_STOPPED
    command, done = _command(taught, name, text)
    return requests.ask(about, name, command, done.format(time=time))


def _command(taught: Taught, name: str, text: str) -> tuple[Command, str]:
    """The command, and what to say once it is done."""
    if name == manage.WORD:
        return Sync(word=text), "Your word was started at {time}."
    if name == manage.TEACHERS:
        teachers = dict.fromkeys((*taught.sharers, *_addresses(text)))
        return Setup(teachers=list(teachers)), "The co-teachers were changed at {time}."
    return Setup(), "Repaired at {time}."


def view(taught: Taught, hers: Sequence[Taught], cells: Cells, requests: Requests) -> ManageView:
    def note(name: str) -> Note:
        return _news(taught, name, requests) or Note(_HELP[name])

    boards = child_rows.in_order(taught)
    return ManageView(
        title=taught.class_.title,
        introduction=_STOPPED if taught.is_stopped else _RUNNING,
        fields={
            manage.WORD: Field(note(manage.WORD)),
            manage.TEACHERS: Field(note(manage.TEACHERS), _co_teachers(taught, cells, requests)),
            manage.REPAIR: Field(note(manage.REPAIR), options=("Repair now",)),
            manage.CLASS: _erasing_the_class(taught, requests),
        },
        news=_about_the_children(taught, requests),
        children=tuple(child_rows.row(board, taught, hers, requests) for board in boards),
    )


def _erasing_the_class(taught: Taught, requests: Requests) -> Field:
    about = taught.class_.file
    if not taught.is_stopped:
        return Field(Note(_HELP[manage.CLASS]))
    if not requests.is_proposed(about, manage.CLASS):
        note = requests.news(about, manage.CLASS) or Note("Erasing asks you first.")
        return Field(note, options=(_ERASE,))
    boards = child_rows.in_order(taught)
    games = sum(taught.games.get(board.id, 0) for board in boards)
    question = (
        f"Erase “{taught.class_.title}” for good? Its {count_of(len(boards), 'child', 'children')}"
        f", their {count_of(games, 'game')} and every mark will go, with this tab and its Results. "
        "Its roster and its own file are left for you to delete. Choose Yes or No."
    )
    return Field(form.trouble(question), options=(_KEEP, _ERASE_FOR_GOOD))


def _about_the_children(taught: Taught, requests: Requests) -> Note:
    """What she would otherwise have to scroll for, or could not find at all."""
    about = taught.class_.file
    boards = child_rows.in_order(taught)
    control = requests.last_among(about, child_rows.CONTROL) or ""
    board = next((each for each in boards if child_rows.control_of(each.id) == control), None)
    news = requests.news(about, control) or Note()
    if board and board.is_on_roster:
        news = Note()  # it stands in her row
    elif board and news.text:
        news = news._replace(text=f"{board.label}: {news.text}")
    asked = [each.label or "" for each in boards if each.is_in_doubt or each.respellings]
    if asked:
        return form.trouble(f"{news.text} There is a question beside {', '.join(asked)}.".strip())
    if news.text:
        return news
    return _ABOUT_CHILDREN if boards else _NO_CHILDREN


def _co_teachers(taught: Taught, cells: Cells, requests: Requests) -> str:
    """Who they are, unless her own text is on its way or has a slip for her to correct."""
    text = str(cells.get(manage.TEACHERS, ""))
    is_on_its_way = requests.is_pending(taught.class_.file, manage.TEACHERS)
    if is_on_its_way or not all(map(is_address, _entries(text))):
        return text
    return ", ".join(each for each in taught.class_.co_teachers if each not in taught.sharers)


def _news(taught: Taught, name: str, requests: Requests) -> Note | None:
    news = requests.news(taught.class_.file, name)
    if name == manage.WORD and news and news.is_done:
        skipped = list(class_notices.about_the_given_word(taught.lesson))
        return form.trouble(" ".join((news.text, *skipped))) if skipped else news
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
