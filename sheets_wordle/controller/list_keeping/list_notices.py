"""What the teacher is told about the last read of her list tabs. None of it quotes a list."""

from collections.abc import Sequence

from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.errors import Problem
from sheets_wordle.store.classes import Class
from sheets_wordle.store.lists import Status
from sheets_wordle.tabs import PLAYERS_TAB, SETTINGS_TAB, WORDS_TAB
from sheets_wordle.tabs.notices import HOW_TO_GO_PRIVATE

_EXPOSED = (
    "Everyone in the class can read Players, which has more than names, addresses and teams. To "
    f"keep it private, {HOW_TO_GO_PRIVATE}"
)
_MOST_NOTICES = 20


def about_words(class_: Class, lists: Lists) -> list[str]:
    if lists.is_withdrawn:
        return [f"{withdrawal()} The words and the names that were last read are in use."]
    if problem := _problem(WORDS_TAB, lists.words.status, class_):
        return [f"{problem} The words that were last read are in use."]
    return _first([f"{WORDS_TAB} {notice}" for notice in lists.vocabulary.bank.notices])


def about_roster(class_: Class, lists: Lists) -> list[str]:
    if lists.is_withdrawn:
        return []
    if problem := _problem(PLAYERS_TAB, lists.roster.status, class_):
        return [f"{problem} The players stay as they were."]
    roster = lists.roster.roster
    if roster is None:
        return []
    notices = _first([f"{PLAYERS_TAB} {notice}" for notice in roster.notices])
    # Friends keep nothing from each other.
    is_exposed = not (class_.teachers_file or class_.is_open)
    return [_EXPOSED, *notices] if roster.has_details and is_exposed else notices


def withdrawal() -> Problem:
    return Problem(
        "The teacher's file is in the bin, unshared or no longer allowed, so it is not read.",
        "Restore it and share it again, or paste this class's link into another teacher's file.",
    )


def absence(title: str, class_: Class) -> Problem:
    if class_.teachers_file:
        return Problem(
            f"The teacher's file cannot be opened, or its {title} tab has been deleted.",
            "Share it again, or choose Repair on the class's Manage tab there to get the tab back.",
        )
    remedy = "whoever set up the game can make it again with `sheets-wordle setup`"
    if class_.is_open:
        remedy = f"New game on {SETTINGS_TAB} makes it again"
    return Problem(f"There is no {title} tab.", f"Undo brings it back, or {remedy}.")


def _problem(title: str, status: Status, class_: Class) -> Problem | None:
    if status.is_missing:
        return absence(title, class_)
    return Problem(*status.trouble) if status.trouble else None


def _first(notices: Sequence[str]) -> list[str]:
    if more := len(notices[_MOST_NOTICES:]):
        return [*notices[:_MOST_NOTICES], f"There are {more:,} more notices of this kind."]
    return list(notices)
