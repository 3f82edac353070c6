"""A program's hold on one game: a method for each of the main commands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import replace
from threading import Event
from typing import Self

from sheets_wordle.controller.commands import Command, Reply, Setup, Sync
from sheets_wordle.controller.loop.heartbeat import Heartbeat
from sheets_wordle.controller.loop.served import FilesInStore
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.game.settings import OPTIONS, Value
from sheets_wordle.interface import documents, session, setting_up, targets, watching
from sheets_wordle.interface.credentials import Key
from sheets_wordle.interface.listener import Listener
from sheets_wordle.interface.setting_up import Files, NewFile
from sheets_wordle.interface.targets import Site, Target
from sheets_wordle.interface.values import NewGame, SetUp, Status, Words


def connect(spreadsheet: str | None = None, credentials: Key = None) -> Connection:
    """The game in a spreadsheet, which is given by its link or ID. Use it in a `with` block.

    One that is set up may also be given by its title, or left out if it is the only one.
    `credentials` is a key file's path, or google-auth credentials. Without it, the key is found as
    the commands find it. Nothing is opened or sent until a method needs it.
    """
    return Connection(spreadsheet, credentials, Listener())


class Connection:
    """Each method takes its command's flags as keywords. A failure raises `Problem`."""

    def __init__(self, spreadsheet: str | None, credentials: Key, listener: Listener) -> None:
        self._spreadsheet = spreadsheet
        self._key = credentials
        self._listener = listener
        self._sessions: dict[tuple[Site, str], Services] = {}
        self._open = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()

    def close(self) -> None:
        self._sessions.clear()
        self._open.close()

    def setup(
        self,
        *,
        create: str | None = None,
        teacher: str | Iterable[str] | None = None,
        open: bool | None = None,
        lists_from: str | NewFile | None = None,
        continues: str | None = None,
        take_over: bool = False,
    ) -> SetUp:
        """Add the game's tabs, and start a first game. Calling it again ends no game.

        `create` is the title of a new spreadsheet, for a connection that was given none.
        `continues` is `--continue`: the link, ID or title of the file whose class goes on here.
        """
        command = Setup(take_over=take_over, open=open, teachers=setting_up.addresses(teacher))
        if continues is not None:
            command = replace(command, continues=targets.file_named(continues))
        shared = self._file_to_set_up(create)
        teachers = setting_up.teachers_file(lists_from)
        if isinstance(shared, NewFile) and teachers is None and not (open or continues):
            teachers = shared.for_its_teacher()
        done = setting_up.set_up(Files(shared, teachers), command, self._key, self._listener)
        self._spreadsheet = done.spreadsheet
        return done

    def sync(self, *, word: str | None = None, watch: bool = False, **settings: Value) -> NewGame:
        """Read the lists, and start a new game on every board.

        The settings stay in force for later games. Examples are `category="Animals"`, `tries=8`,
        `length="any"` and `same_word=True`. With `watch`, it then stays to answer guesses.
        """
        reply = self._submit(Sync(_changes(settings), word))
        if watch and not reply.watched:
            self.watch()
        return NewGame(
            title=reply.title,
            category=reply.category,
            boards=reply.boards,
            ended=reply.count,
            watched=reply.watched,
            notices=reply.notices,
        )

    def watch(self, *, once: bool = False, stop: Event | None = None) -> None:
        """Answer guesses until Ctrl+C, or until another thread sets `stop`.

        With `once`, answer what is waiting and return. A connection that was given no spreadsheet
        watches all that are set up.
        """
        found = targets.named(targets.known(), self._spreadsheet)
        # A running demo watches its own spreadsheet, so any other comes first.
        site = min(found, key=lambda each: each.site.is_demo).site
        only = targets.only(found).class_.file if self._spreadsheet else None
        # The loop has a session of its own, since it hurries that session's pacer as it ends.
        with watching.sole_watch(site), session.connect(site, self._key, only) as services:
            files = FilesInStore(services, lambda file: only in (None, file))
            if once:
                watching.catch_up(files, self._listener)
            else:
                heartbeat = Heartbeat(services, "watch")
                watching.answer_guesses(files, heartbeat, self._listener, stop or Event())

    def status(self, *, answers: bool = False) -> Status:
        """The boards as they were last answered. It needs no network and no key."""
        target = targets.to_read(self._spreadsheet, self._listener)
        return documents.typed(documents.status(target, answers), Status)

    def words(self) -> Words:
        """The lists that the Words tab has now, and the cells that were skipped."""
        target = targets.to_read(self._spreadsheet, self._listener, offline=False)
        bank = session.read_words(self._services(target), target.class_, self._listener)
        return documents.typed(documents.words(bank), Words)

    def _file_to_set_up(self, create: str | None) -> str | NewFile:
        if create is None and self._spreadsheet is not None:
            return targets.file_named(self._spreadsheet)
        if create is None:
            raise Problem("There is no spreadsheet to set up.", "Give `connect` its link or ID.")
        if self._spreadsheet is not None:
            raise Problem("Give a spreadsheet or a title to create, not both.")
        if not create.strip():
            raise Problem("The title is empty.")
        return NewFile(create.strip())

    def _submit(self, command: Command) -> Reply:
        target = targets.to_change(self._spreadsheet)
        return session.submit(self._services(target), target.class_.file, command, self._listener)

    def _services(self, target: Target) -> Services:
        """They are kept, so that a second call need not sign in or index the lists again."""
        place = target.site, target.class_.file
        if place not in self._sessions:
            opening = session.connect(target.site, self._key, target.class_.file)
            self._sessions[place] = self._open.enter_context(opening)
        return self._sessions[place]


def _changes(settings: Mapping[str, Value]) -> dict[str, Value]:
    """Each value is read as its flag's would be. None leaves a setting as it is."""
    changes = {}
    for name, value in settings.items():
        if name not in OPTIONS:
            raise TypeError(f"{name!r} is not a setting. They are {', '.join(OPTIONS)}.")
        if value is not None:
            changes[name] = OPTIONS[name].parse(str(value))
    return changes
