"""What can be asked for each child on `Manage`, and what her row says.

A row moves when the roster changes, and it may do so just after the teacher has chosen in it. So
the place of a choice decides nothing. Each choice names its child, no two in a class have the same
text, and that text leads to the child's ID.

The news is kept in the store, so it names no child and no class: an erased one must leave no trace.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from sheets_wordle.controller.commands import Command, Restart, SitTest
from sheets_wordle.controller.roles.teacher_role import amending
from sheets_wordle.controller.roles.teacher_role.amending import Amendment
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.game.lesson import PLAY, Board, sittings
from sheets_wordle.prose import count_of
from sheets_wordle.tabs import form
from sheets_wordle.tabs.form import Note
from sheets_wordle.tabs.manage import ChildRow

CONTROL = "child "  # with her ID, it is what her requests are known by


class Step(Enum):
    """Erasing takes two choices. These come before the second yes, or in its place."""

    PROPOSE = auto()
    WITHDRAW = auto()


class Choice(NamedTuple):
    text: str
    child: int
    action: Command | Amendment | Step
    news: str = ""  # once it is done, with {time} for when


def control_of(child: int) -> str:
    return f"{CONTROL}{child}"


def in_order(taught: Taught) -> list[Board]:
    """Those on the roster, and then those who are not."""
    boards = (board for board in taught.lesson.boards.values() if board.id != PLAY)
    return sorted(boards, key=lambda board: (not board.is_on_roster, board.order))


def row(board: Board, taught: Taught, hers: Sequence[Taught], requests: Requests) -> ChildRow:
    options = tuple(each.text for each in choices(board, taught, hers, requests))
    return ChildRow(board.label or "", _note(board, taught, requests), options)


def choices(
    board: Board, taught: Taught, hers: Sequence[Taught], requests: Requests
) -> Iterator[Choice]:
    """`hers` is all the teacher's classes."""
    name = board.label
    child = board.id
    if requests.is_proposed(taught.class_.file, control_of(child)):
        yield Choice(f"No, keep {name}", child, Step.WITHDRAW, "Nothing was erased.")
        news = "A child's board and records were erased at {time}."
        if board.is_on_roster:
            news += " Now take the name off the roster."
        yield Choice(f"Yes, erase {name} for good", child, amending.Erase(child), news)
        return

    yield from _about_respellings(board)
    if board.is_on_roster and not taught.is_stopped:
        yield Choice(f"Restart {name}", child, Restart(f"#{child}"), "Restarted at {time}.")
        if missed := sittings.missed_test(taught.lesson, board):
            text = f"Let {name} sit {missed.title}"
            yield Choice(text, child, SitTest(f"#{child}"), "The test was started at {time}.")
    if board.is_in_doubt:
        # Until she has said who is who, nothing is offered that could not be taken back.
        yield Choice(f"It is {name} who left", child, amending.LetGo(child), "Left the class.")
        return
    yield from _moves(board, taught, hers)
    yield Choice(f"Erase {name}…", child, Step.PROPOSE)
    if not board.is_on_roster:
        for heir in (each for each in in_order(taught) if each.is_on_roster):
            text = f"Join {name} to {heir.label}"
            news = "Two records were joined at {time}."
            yield Choice(text, child, amending.Join(child, heir.id), news)


def _about_respellings(board: Board) -> Iterator[Choice]:
    name = board.label
    child = board.id
    if board.respellings:
        yield Choice(f"Yes, {name} is the same child", child, amending.ConfirmRespellings(child))
    for guess in reversed(board.respellings):
        undo = amending.UndoRespelling(child, guess.at)
        news = "Has left, and got this record back at {time}."
        yield Choice(f"No, {name} is not {guess.was.name}", child, undo, news)


def _moves(board: Board, taught: Taught, hers: Sequence[Taught]) -> Iterator[Choice]:
    """A namesake in the other class may be her own new row there, or another child."""
    others = [each for each in hers if each is not taught and not each.is_stopped]
    others.sort(key=lambda each: (each.class_.title, each.class_.id))
    titles: list[str] = []
    for other in others:
        titles.append(other.class_.title)
        text = f"Move {board.label} to {other.class_.title}"
        if (repeats := titles.count(other.class_.title)) > 1:
            text += f" ({repeats})"
        namesakes = other.namesakes_of(board.player)
        for heir in namesakes:
            move = amending.Move(board.id, other.class_.id, heir.id)
            joined = f"{text}: the same child as {heir.label} there"
            yield Choice(joined, board.id, move, _moved(board.is_on_roster, has_a_row_there=True))
        if namesakes:
            text += ": another child"
        move = amending.Move(board.id, other.class_.id)
        yield Choice(text, board.id, move, _moved(board.is_on_roster, has_a_row_there=False))


@cache  # Each child has a choice for each other class, and they can all share one text.
def _moved(has_a_row_here: bool, has_a_row_there: bool) -> str:
    news = "A child's records were moved to the other class at {time}."
    if has_a_row_here:
        news += " Take the name off this class's roster."
    if not has_a_row_there:
        news += " Add the name to that class's roster."
    return news


def _note(board: Board, taught: Taught, requests: Requests) -> Note:
    """A question comes before any news."""
    about = taught.class_.file
    control = control_of(board.id)
    if requests.is_proposed(about, control):
        games = count_of(taught.games.get(board.id, 0), "game")
        return form.trouble(
            f"Erase {board.label} for good? The board, {games} and every mark will go. "
            "Choose Yes or No."
        )
    news = requests.news(about, control)
    if news and (news.is_trouble or news == form.WAITING):
        return news
    if board.is_in_doubt:
        return form.trouble(
            f"Which {board.player.name} has left? The roster cannot say, so each is kept. "
            f"This one has the tab “{board.label}”, and {_play(board, taught)}."
        )
    if board.respellings:
        guess = board.respellings[-1]
        return form.trouble(
            f"Taken on {_day(guess.at, taught)} for a new spelling of {guess.was.name}, "
            "and given that record. Is it the same child?"
        )
    if news and news.text:
        return news
    if board.missed and board.is_on_roster and not board.is_stand_in:
        return Note(f"Missed {board.missed[-1].title}.")
    if board.is_stand_in:
        return Note("An empty board, until the name is off the roster.")
    return Note("" if board.is_on_roster else "Not on the roster.")


def _play(board: Board, taught: Taught) -> str:
    games = count_of(taught.games.get(board.id, 0), "game")
    return f"{games}, the last on {_day(board.game.moved_at, taught)}"


def _day(moment: float, taught: Taught) -> str:
    when = datetime.fromtimestamp(moment, taught.class_.zone)
    return f"{when.day} {when:%b}"
