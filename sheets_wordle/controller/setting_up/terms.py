"""A new term: a class goes on in another file, with its children, settings and history.

Records belong to the class and not to its file, so none of them moves. The class is pointed at the
new file in one transaction, before that file's pass begins. From then on a pass of the old file
that is still in flight can save nothing, since that file's role has changed.
"""

from dataclasses import replace

from sheets_wordle.controller.client import Client
from sheets_wordle.controller.commands import Setup
from sheets_wordle.controller.list_keeping import list_tabs, lists
from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.controller.reconcile import protections
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import adopting, setup
from sheets_wordle.controller.setting_up.setup import SetUp
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.ids import number_for
from sheets_wordle.sheets import requests
from sheets_wordle.store import classes, files, lessons
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.store.files import File, FileRole
from sheets_wordle.tables.lists.adding import Block
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB


def begin(services: Services, client: Client, command: Setup, old_file: str) -> None:
    """Make the client's file the present file of the class that has played in `old_file`.

    Whatever can refuse the command is checked first. Doing it again changes nothing.
    """
    store = services.store
    before = class_of(store, old_file)
    if before.file == client.id:
        return
    file = files.load(store, client.id)
    title = client.survey(fresh=True).title
    if problem := obstacle(before, file.id, file.role, title):
        raise problem
    known = lists.load(services, before)
    if known.roster.status.trouble:
        raise Problem(*known.roster.status.trouble)

    lesson = lessons.load(store, before.id)
    earlier = tuple(each for each in (*before.former_files, before.file) if each != file.id)
    now = services.clock.now()
    class_ = replace(before, file=file.id, former_files=earlier, used_at=now, ticked_at=None)
    # A copy of a game's file has old boards, which nothing would ever erase a child from.
    present = {board.tab for board in lesson.active_boards()}
    tabs = client.survey().tabs.items()
    stale = (tab for tab, info in tabs if protections.is_board(tab, info) and tab not in present)
    file = replace(file, to_delete=tuple(stale))
    if not class_.teachers_file:
        setup.check(command, client.survey(), file)
        _bring_own_lists(client, known, lesson)
        class_ = replace(class_, words_tab=-1, roster_tab=-1)
    # A change of teacher's file is left to the ordinary set-up, which follows.
    same_lists = replace(command, lists_from=None)
    after = setup.prepare(same_lists, services, client, SetUp(file, class_), known, lesson)
    known = lists.adopted(services, after.class_, known)
    _save(services, before, after.file, after.class_, known)


def obstacle(class_: Class, file_id: str, role: FileRole, title: str) -> Problem | None:
    """Why the class cannot go on in that file. It may go back to a file of its own past."""
    if role is FileRole.NEW or file_id in class_.former_files:
        return None
    if role is FileRole.TEACHERS:
        return setup.not_for_children(title)
    return Problem(
        f"“{title}” belongs to another class or game.",
        f"“{class_.title}” can go on only in a blank spreadsheet.",
    )


def class_of(store: Store, file_id: str) -> Class:
    if class_ := classes.ever_in(store, file_id):
        return class_
    raise Problem(
        "No class has played in the spreadsheet that is to be continued.",
        "Give the new file first, and the class's old file after --continue.",
    )


def _bring_own_lists(client: Client, known: Lists, lesson: Lesson) -> None:
    """A class with no teacher's file needs its `Words` and its roster in the new file too."""
    # The short form of a roster has no room for a child's own settings.
    has_settings = any(each.player.options or each.player.group for each in lesson.pupils())
    wanted = {
        WORDS_TAB: known.words.index.edition.rows,
        PLAYERS_TAB: list_tabs.roster_of(lesson, is_private=has_settings),
    }
    blank = adopting.blank_tab(client)
    there = adopting.own_lists(client.survey())
    for title, rows in wanted.items():
        if title not in there:
            tab = number_for(title)
            blocks = [Block(0, 0, list_tabs.as_text(rows))]
            list_tabs.write(client, tab, list_tabs.new_tab(tab, title, rows), blocks)
    for tab in set(blank).difference(there.values()):
        client.write([requests.delete_tab(tab)])


def _save(services: Services, before: Class, file: File, class_: Class, known: Lists) -> None:
    store = services.store
    with store.transaction():
        if classes.in_file(store, before.file) is None:
            raise Problem(f"“{before.title}” was moved or removed meanwhile.")
        files.save(store, file)
        classes.save(store, class_)
        files.retire(store, before.file)
        known.save(store, services.clock.now())
        classes.drop_unused_lists(store)
