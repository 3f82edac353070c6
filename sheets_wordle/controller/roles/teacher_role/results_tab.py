"""A class's `Results` tab: reading the view that she has chosen, and striking an entry on it.

Her choice is stored as a key. That of a child or a test has its ID and no name, so it outlives a
renaming and leaves nothing behind. That of a list is its label.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.roles.teacher_role.amending import Strike
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.errors import Problem
from sheets_wordle.grid.places import Value
from sheets_wordle.results import attention, homework, marks, odd, progress, subjects
from sheets_wordle.results.attention import LastRuns
from sheets_wordle.results.records import Records
from sheets_wordle.results.subjects import Activity, Subject
from sheets_wordle.store import classes
from sheets_wordle.store.database import Store
from sheets_wordle.store.entries import Entry
from sheets_wordle.tabs import inputs
from sheets_wordle.tabs.kinds import RESULTS
from sheets_wordle.tabs.results import Body, ResultsView, all_tests
from sheets_wordle.tabs.results.listing import ACTION, Listing
from sheets_wordle.tabs.results.one_list import Marks, OneList
from sheets_wordle.tabs.results.page import CHOICE, Head

_MOST_ENTRIES = 100  # each has a dropdown of its own


class _View(StrEnum):
    """The values are keys, which begin as no list's label can."""

    IN_PLAY = "#in play"
    ALL_TESTS = "#all tests"
    HOMEWORK = "#homework"
    NEEDS_HELP = "#needs help"
    WORTH_A_LOOK = "#worth a look"


_VIEWS = {
    "The list in play": _View.IN_PLAY,
    all_tests.TITLE: _View.ALL_TESTS,
    homework.TITLE: _View.HOMEWORK,
    attention.TITLE: _View.NEEDS_HELP,
    odd.TITLE: _View.WORTH_A_LOOK,
}


class _Child(NamedTuple):
    id: int


_Choice = _View | Subject | _Child


class Shown(NamedTuple):
    view: ResultsView
    key: str  # of her choice
    entries: Mapping[str, Entry]  # by the choice that strikes each, if she has made one


class ResultsReader:
    """The records are read again only if the lesson, the lists, the day or her choice changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._memo = Memo()

    def read(self, taught: Taught, changed: Mapping[str, Value], now: float) -> Shown:
        """`changed` has the tab's controls that she has used since the last pass."""
        class_ = taught.class_
        records = Records.of(self._store, class_, taught.lesson, taught.lists.vocabulary, now)
        offered = self._memo.get(("choices", class_.id), records, lambda: _offered(records))
        label = str(changed.get(CHOICE))
        if label not in offered:
            label = _label_for(classes.results_choice(self._store, class_.id), offered)
        choice = offered[label]
        body = self._body(records, choice, taught.is_stopped, now)
        is_striking = any(name.startswith(ACTION) for name in changed)
        entries = odd.by_action(records) if is_striking else {}
        head = Head(RESULTS.title_for(class_.title), tuple(offered), label)
        return Shown(ResultsView(head, body), _key(choice), entries)

    def _body(self, records: Records, choice: _Choice, is_stopped: bool, now: float) -> Body:
        """Who needs help depends on the time too, so that part is never kept."""
        name = "view", records.class_id
        key = records, choice
        if choice is _View.WORTH_A_LOOK:
            return self._memo.get(name, key, lambda: _worth_a_look(records))
        if choice is _View.NEEDS_HELP:
            return attention.listing(records.lesson, self._runs(records), now)
        if choice is _View.ALL_TESTS:
            return self._memo.get(name, key, lambda: progress.all_tests(records))
        if choice is _View.HOMEWORK:
            return self._memo.get(name, key, lambda: homework.listing(records))
        if isinstance(choice, _Child):
            return self._memo.get(name, key, lambda: progress.one_child(records, choice.id))

        def of_list() -> Marks:
            subject = choice if isinstance(choice, Subject) else subjects.in_play(records)
            return marks.of(records, subject)

        urgent = attention.STOPPED
        if not is_stopped:
            urgent = attention.needing_help(records.lesson, self._runs(records), now)
        return OneList(urgent, self._memo.get(name, key, of_list))

    def _runs(self, records: Records) -> LastRuns:
        name = "runs", records.class_id
        return self._memo.get(name, records, lambda: attention.last_runs(records))


def _offered(records: Records) -> dict[str, _Choice]:
    """The dropdown's choices, by label."""
    children = {}
    for board in records.lesson.pupils():
        label = inputs.option_label(board.label or "")
        children[f"{label} (child)" if label in _VIEWS else label] = _Child(board.id)
    offered: dict[str, _Choice] = dict(_VIEWS)
    for subject in subjects.played(records):
        label = inputs.option_label(subject.label)
        # She may well have a list that is called Homework, or is named after a child.
        is_taken = label in _VIEWS or label in children
        offered[f"“{label}”" if is_taken else label] = subject
    return offered | children


def _key(choice: _Choice) -> str:
    match choice:
        case _View():
            return choice.value
        case _Child():
            return f"#child {choice.id}"
        case Subject(activity=Activity.TEST):
            return f"#test {choice.sitting}"
        case Subject():
            return inputs.option_label(choice.label)


def _label_for(key: str, offered: Mapping[str, _Choice]) -> str:
    """The first is for when what she chose has gone. Release 0.2 stored a test's label too."""
    labels = {_key(choice): label for label, choice in offered.items()}
    return labels.get(key, key if key in offered else next(iter(offered)))


def _worth_a_look(records: Records) -> Listing:
    found = odd.find(records)
    shown = odd.listing(records, found[:_MOST_ENTRIES])
    said = (
        f"{shown.explanation} Striking an entry takes it out of that child's record for good, and "
        "what is secure is counted again. In a test, the answer becomes a blank."
    )
    if len(found) > _MOST_ENTRIES:
        said += f" These are the latest {_MOST_ENTRIES} of {len(found):,}."
    return shown._replace(explanation=said)


def obey(
    taught: Taught, shown: Shown, changed: Mapping[str, Value], requests: Requests
) -> Requests:
    """Strike what she has chosen to. The choice says which entry, whatever row it is in by now."""
    about = taught.class_.file
    for name, value in changed.items():
        if not name.startswith(ACTION) or value == "":
            continue
        if entry := shown.entries.get(str(value)):
            strike = Strike(entry.child, entry)
            requests = requests.amend(about, name, strike, "It was struck from the record.")
        else:
            problem = Problem("Nothing was struck.", "Choose from the dropdown beside the entry.")
            requests = requests.refuse(about, name, problem)
    return requests


def view(taught: Taught, shown: Shown, requests: Requests) -> ResultsView:
    """With the news of what she last struck."""
    about = taught.class_.file
    body = shown.view.body
    control = requests.last_among(about, ACTION)
    news = requests.news(about, control) if control else None
    if news and isinstance(body, Listing):
        return shown.view._replace(body=body._replace(news=news))
    return shown.view
