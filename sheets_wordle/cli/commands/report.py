"""`report`: how the class has done, from the store alone."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, tzinfo
from enum import StrEnum
from functools import cached_property
from math import inf
from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli import all_held, csv_export, report_text
from sheets_wordle.cli.flags import Which, day
from sheets_wordle.cli.output import Printer, say
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import PLAY, Lesson, roster
from sheets_wordle.game.lesson.matching import key_of
from sheets_wordle.interface import targets
from sheets_wordle.interface.everywhere import Record
from sheets_wordle.interface.everywhere import find as find_everywhere
from sheets_wordle.prose import count_of
from sheets_wordle.results import (
    attempts,
    attention,
    homework,
    marks,
    odd,
    progress,
    subjects,
    tables,
    tested,
)
from sheets_wordle.results.history import Scope
from sheets_wordle.results.records import Records
from sheets_wordle.results.tables import Findings, Table
from sheets_wordle.store import lessons, lists, tabs
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists import editing
from sheets_wordle.tabs.results.listing import Listing
from sheets_wordle.tabs.results.one_child import OneChild
from sheets_wordle.tabs.results.one_list import Marks
from sheets_wordle.words.vocabulary import Vocabulary

_UNMARKED = "A test is under way, and is left out until it is marked."


class By(StrEnum):
    LIST = "list"
    TEST = "test"
    PLAYER = "player"
    WORD = "word"
    TRIES = "tries"
    SPELLING = "spelling"
    BLOCKED = "blocked"
    ATTEMPT = "attempt"
    PROGRESS = "progress"
    CHILD = "child"
    HOMEWORK = "homework"
    HELP = "help"
    ODD = "odd"


_LISTINGS = By.HOMEWORK, By.HELP, By.ODD
_OF_THE_CLASS = By.PROGRESS, *_LISTINGS


def report(
    first: Annotated[
        date | None,
        typer.Option("--from", parser=day, metavar="DATE", help="The first day, as YYYY-MM-DD."),
    ] = None,
    last: Annotated[
        date | None,
        typer.Option("--to", parser=day, metavar="DATE", help="The last day, which is included."),
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="One player, or Play for the shared board.")
    ] = None,
    by: Annotated[By | None, typer.Option(help="Only this table, with all its rows.")] = None,
    name: Annotated[
        str | None,
        typer.Option("--list", metavar="NAME", help="Children by words, for a list or a test."),
    ] = None,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save one table, by default the players. - prints it."),
    ] = None,
    everywhere: Annotated[
        bool,
        typer.Option(
            "--everywhere", help="With --player ADDRESS: all that is held about her, in any class."
        ),
    ] = False,
    spreadsheet: Which = None,
) -> None:
    """Show who can spell what, how each player and word has gone, and every attempt.

    The views of Results are --by list, progress (all tests), child (with --player), homework,
    help and odd (worth a look).

    Days are those of the spreadsheet's time zone. No word that is still secret is shown.

    Example: sheets-wordle report --from 2027-01-04 --by word --csv words.csv
    """
    if everywhere:
        if player is None or first or last or by or name or spreadsheet:
            reason = "It needs --player, and takes no other flag but --csv."
            raise typer.BadParameter(reason, param_hint="--everywhere")
        _report_all_held(player, csv)
        return
    if first and last and first > last:
        raise typer.BadParameter(f"{first} is after --to {last}.", param_hint="--from")
    if by is By.BLOCKED and player is not None:
        reason = "Blocked words are no player's record: Google does not say who typed them."
        raise typer.BadParameter(reason, param_hint="--player")
    if name is not None and by not in (None, By.LIST):
        raise typer.BadParameter(f"It does not go with --by {by}.", param_hint="--list")
    by = by if name is None else By.LIST
    if by is By.LIST and (first or last):
        reason = "A list's results are each child's latest. For other days, use --by word."
        raise typer.BadParameter(reason, param_hint="--from" if first else "--to")
    if by in (By.CHILD, *_OF_THE_CLASS) and (first or last):
        reason = (
            f"--by {by} shows how things stand today. For other days, use --by test or attempt."
        )
        raise typer.BadParameter(reason, param_hint="--from" if first else "--to")
    if by in _OF_THE_CLASS and player is not None:
        reason = f"--by {by} is for the whole class. For one child, use --by child."
        raise typer.BadParameter(reason, param_hint="--player")
    if by is By.CHILD and player is None:
        raise typer.BadParameter("Say whose page you want with --player.", param_hint="--by child")
    target = targets.to_read(spreadsheet, Printer())
    class_ = target.class_
    with Store(target.site.folder) as store:
        asked = _Report(store, class_, Scope(*_span(first, last, class_.zone)), player, name)
        if csv is None:
            say(f"{class_.title} · {_period(first, last, class_.time_zone)}", *asked.lines(by))
            return
        table = asked.table(by or By.PLAYER)
    if str(csv) == "-":
        csv_export.send(table)
    else:
        csv_export.save(table, csv)
        say(f"Saved {count_of(len(table) - 1, 'row')}, by {by or By.PLAYER}, in {csv}.")


def _report_all_held(player: str, csv: Path | None) -> None:
    records = find_everywhere(player)
    if csv is None:
        say(*all_held.as_text(records, player, _page_of))
    elif str(csv) == "-":
        csv_export.send(all_held.as_table(records, player))
    else:
        csv_export.save(all_held.as_table(records, player), csv)
        say(f"Saved all that is held in {count_of(len(records), 'record')} in {csv}.")


def _page_of(record: Record) -> list[str]:
    with Store(record.target.site.folder) as store:
        asked = _Report(store, record.target.class_, Scope(), f"#{record.board.id}", None)
        return list(asked.lines(By.CHILD))


class _Report:
    """Reads from the open store only what the table that is asked for needs."""

    def __init__(
        self, store: Store, class_: Class, scope: Scope, player: str | None, name: str | None
    ) -> None:
        self._store = store
        self._class = class_
        self._name = name
        self._now = datetime.now(UTC).timestamp()
        self._lesson = lessons.load(store, class_.id)
        self._shared = tabs.titles(store, class_.file).get(PLAY, "Play")
        board = None if player is None else _board_named(player, self._lesson, self._shared)
        self._scope = scope._replace(child=board)

    def table(self, by: By) -> Table:
        if by is By.LIST:
            return tables.of_list(self._marks())
        if by is By.PROGRESS:
            return tables.of_all_tests(progress.all_tests(self._records))
        if by is By.CHILD:
            return tables.of_child(self._child())
        if by in _LISTINGS:
            return tables.of_listing(self._listing(by))
        names = tables.names(self._lesson, self._shared)
        if by is By.TEST:
            return tested.table(self._store, self._class.id, self._scope, names)
        if by is By.ATTEMPT:
            asked = self._store, self._class.id, self._lesson, self._scope
            return attempts.table(*asked, names, self._class.zone)
        return tables.TABLES[by](self._findings())

    def lines(self, by: By | None) -> Iterator[str]:
        if by is By.LIST:
            yield from self._results(is_whole=True)
        elif by is By.TEST:
            yield from report_text.of_tests(self.table(by))
            if self._lesson.test:
                yield _UNMARKED
        elif by is By.PROGRESS:
            yield from report_text.of_all_tests(progress.all_tests(self._records))
        elif by is By.CHILD:
            yield from report_text.of_child(self._child())
        elif by in _LISTINGS:
            yield from report_text.of_listing(self._listing(by))
        elif by is By.ATTEMPT:
            yield from report_text.of_attempts(self.table(by))
        elif by:
            yield from report_text.one(self._findings(), by)
        else:
            if self._lesson.test:
                yield _UNMARKED
            elif (self._lesson.runs() or self._lesson.papers()) and self._scope.is_all_dates:
                yield from (*self._results(is_whole=False), "")
            yield from report_text.summary(self._findings())

    def _results(self, is_whole: bool) -> Iterator[str]:
        urgent = None
        if self._scope.child is None:
            runs = attention.last_runs(self._records)
            urgent = attention.needing_help(self._lesson, runs, self._now)
        return report_text.of_marks(self._marks(), urgent, is_whole)

    def _child(self) -> OneChild:
        assert self._scope.child is not None
        return progress.one_child(self._records, self._scope.child)

    def _listing(self, by: By) -> Listing:
        records = self._records
        if by is By.HOMEWORK:
            return homework.listing(records)
        if by is By.HELP:
            return attention.listing(self._lesson, attention.last_runs(records), self._now)
        return odd.listing(records, odd.find(records))

    @cached_property
    def _records(self) -> Records:
        vocabulary = Vocabulary(editing.bank_of(lists.edition(self._store, self._class.words_key)))
        return Records.of(self._store, self._class, self._lesson, vocabulary, self._now)

    def _findings(self) -> Findings:
        asked = self._store, self._class.id, self._lesson, self._scope
        return tables.gather(*asked, self._shared, self._class.zone)

    def _marks(self) -> Marks:
        lesson = self._lesson
        board = self._scope.child
        records = self._records
        present = subjects.in_play(records)
        subject = present if self._name is None else subjects.named(records, self._name)
        if lesson.test and subject.sitting == lesson.test.number:
            raise Problem(_UNMARKED, "Wait for it to end, or tick Reveal on Teacher.")
        return marks.of(records, subject, board, self._shared)


def _board_named(name: str, lesson: Lesson, shared: str) -> int:
    """A name as `status` shows it is never in doubt here, since a report changes nothing."""
    known = {key_of(title): PLAY for title in ("Play", shared)}
    known |= {key_of(board.label): board.id for board in lesson.boards.values() if board.label}
    return known.get(key_of(name)) or roster.find(lesson, name).id


def _span(first: date | None, last: date | None, zone: tzinfo) -> tuple[float, float]:
    since = datetime.combine(first, time.min, zone).timestamp() if first else -inf
    # Where the clocks go back at midnight, a day has its last hour twice.
    until = datetime.combine(last, time.max.replace(fold=1), zone).timestamp() if last else inf
    return since, until


def _period(first: date | None, last: date | None, zone: str) -> str:
    ends = [f"{word} {day}" for word, day in (("from", first), ("to", last)) if day]
    return f"{' '.join(ends)} ({zone})" if ends else "all dates"
