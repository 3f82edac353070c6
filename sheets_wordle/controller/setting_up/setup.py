"""Setting a class up in a file: what is checked, and what becomes of its records.

This is done before the pass that carries the command, since it may have to furnish the teacher's
file. It saves nothing of the class, whose own file is then written by the ordinary pass.
"""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.controller.client import AS_SHOWN, Client
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.controller.reconcile import ownership
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import adopting
from sheets_wordle.controller.setting_up.furnishing import Furnishing
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.ids import number_for
from sheets_wordle.sheets.failures import NoAccess
from sheets_wordle.sheets.replies import Survey
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import File, FileRole
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB, kinds


class SetUp(NamedTuple):
    file: File
    class_: Class
    moved_lists: bool = False  # from the class's file to the teacher's
    renamed: Mapping[str, str] = {}  # the lists that it has brought to another teacher's file


def new_class(file_id: str) -> Class:
    """A class that has yet to be set up, and so is not in the store."""
    return Class(f"class-{secrets.token_hex(6)}", file_id, first_file=file_id)


def prepare(
    command: Setup,
    services: Services,
    client: Client,
    before: SetUp,
    lists: Lists,
    lesson: Lesson,
) -> SetUp:
    survey = client.survey(fresh=True)
    file = before.file
    check(command, survey, file)
    if command.take_over or not file.claim:
        file = ownership.claim(survey, file, services.rng)
    blank = adopting.blank_tab(client) if kinds.START.id in survey.tabs else []
    file = replace(
        file,
        refused_addresses=(),
        dropped_addresses=(),
        to_delete=(*file.to_delete, *command.discard, *blank),
    )
    class_ = replace(before.class_, title=survey.title)
    if command.teachers is not None:
        class_ = replace(class_, co_teachers=tuple(command.teachers))
    if command.is_by_tick:
        class_ = replace(class_, ticked_at=services.clock.now())
    if command.open is not None:
        class_ = replace(class_, is_open=command.open)

    source = class_.teachers_file if command.lists_from is None else command.lists_from
    if not source or source == file.id:
        role = FileRole.FRIENDS if class_.is_open else FileRole.CLASS
        return SetUp(replace(file, role=role), with_own_lists(survey, class_))

    # Tabs that have turned up in the class's file since may be a pupil's. They are moved only when
    # that is asked for, by naming the same teacher's file again.
    is_moving = command.lists_from and class_.teachers_file in (None, source)
    moving = adopting.own_lists(survey, class_) if is_moving else {}
    readings = client.read(moving.values(), AS_SHOWN)
    furnishing = Furnishing(services, class_, source, lists, lesson)
    try:
        words_tab, roster_tab = furnishing.run({t: readings[n].rows for t, n in moving.items()})
    except NoAccess as problem:
        # It is this command that has failed, and not the class's spreadsheet.
        cause = f"The teacher's file cannot be used. {problem.cause}"
        raise Problem(cause, problem.remedy) from None
    to_delete = (*file.to_delete, *moving.values(), kinds.READING.id)
    class_ = replace(
        class_, teachers_file=source, words_tab=words_tab, roster_tab=roster_tab, tabs_to_add=()
    )
    had_them = before.class_.words_tab in moving.values()
    return SetUp(
        replace(file, role=FileRole.CLASS, to_delete=to_delete),
        class_,
        had_them,
        furnishing.renamed,
    )


def with_own_lists(survey: Survey, class_: Class) -> Class:
    """The class with the list tabs of its own file. Those that are missing are to be added."""
    found = adopting.own_lists(survey, class_)
    to_add = tuple(number_for(title) for title in adopting.LIST_TABS if title not in found)
    if class_.teachers_file and to_add:
        # Making them from what we have would publish the private lists, and for good.
        raise Problem(
            f"“{survey.title}” needs Words and Players tabs of its own first.",
            "Add them, with only what the class may read, then run this again.",
        )
    return replace(
        class_,
        teachers_file=None,
        words_tab=found.get(WORDS_TAB, number_for(WORDS_TAB)),
        roster_tab=found.get(PLAYERS_TAB, number_for(PLAYERS_TAB)),
        tabs_to_add=to_add,
    )


def not_set_up(title: str) -> Problem:
    return Problem(f"“{title}” is not set up.", "Run `sheets-wordle setup`.")


def not_for_children(title: str) -> Problem:
    return Problem(
        f"“{title}” is a teacher's file or a copy of one, which no child may open.",
        "Use a blank spreadsheet for the game.",
    )


def exposed_lists(survey: Survey, class_: Class) -> list[str]:
    """A warning, if a class's file has list tabs although its lists are meant to be elsewhere."""
    left = [f"{title} tab" for title in adopting.own_lists(survey)]
    if not (left and class_.teachers_file):
        return []
    return [
        f"“{survey.title}” still has its own {' and '.join(left)}, which the game ignores but "
        "students can read. Delete what is private, or run setup with --lists-from to move it. "
        "The file's version history keeps it even then."
    ]


def check(command: Setup, survey: Survey, file: File) -> None:
    if not command.take_over:
        ownership.check(survey, file)
    is_new = file.role is FileRole.NEW
    if is_new and ownership.is_teachers(survey):
        raise not_for_children(survey.title)
    for kind in kinds.FIXED:
        if kind.id not in survey.tabs and survey.find(kind.title) is not None:
            raise Problem(
                f"“{survey.title}” already has a tab called {kind.title}, and the game needs that "
                "name.",
                "Rename that tab, then try again. Nothing has been changed.",
            )
    # Only the store that ran such a file knows where its lists are.
    was_run_elsewhere = is_new and ownership.owner_of(survey, file.id)
    if was_run_elsewhere and command.lists_from is None and not adopting.own_lists(survey):
        raise Problem(
            f"“{survey.title}” has no Words or Players, so they are probably in a teacher's file.",
            "Add --lists-from with that file's link, or --lists-from none to start new lists here.",
        )
