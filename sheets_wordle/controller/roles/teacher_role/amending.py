"""Changes to whose records are whose: erasing, joining, parting, moving and striking.

A change to a test's key is made in the same way, since some of its papers may have moved.

None of them needs the class's file, which may have stopped, and a move concerns two classes. So
the pass of the teacher's file makes them in the store, in the transaction that saves her choice as
seen. Each therefore happens once or not at all, wherever the program is killed. A class's own pass
then finds a note in `store.amendments`, and draws what has become of its lesson.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.controller.services import Services
from sheets_wordle.errors import Problem
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Board, Lesson, roster, rounds, striking
from sheets_wordle.game.lesson.sittings import change_key, join_papers, take_away
from sheets_wordle.game.lesson.striking import Struck
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import Origin, Ruling, Sitting
from sheets_wordle.game.wordle import statistics
from sheets_wordle.game.wordle.puzzle import puzzles_among
from sheets_wordle.store import (
    amendments,
    children,
    entries,
    lessons,
    sitting_copies,
    sittings,
    spelling,
)
from sheets_wordle.store.children import Child
from sheets_wordle.store.entries import Entry


class Erase(NamedTuple):
    child: int


class Join(NamedTuple):
    child: int
    heir: int


class Move(NamedTuple):
    child: int
    class_id: str
    heir: int | None = None  # the board that her row on that class's roster already has


class LetGo(NamedTuple):
    """Of namesakes who are in doubt, this one has left."""

    child: int


class ConfirmRespellings(NamedTuple):
    child: int


class UndoRespelling(NamedTuple):
    child: int
    at: float  # which of them


class Strike(NamedTuple):
    """Someone else may have typed this on her board."""

    child: int
    entry: Entry


class ChangeKey(NamedTuple):
    script: Origin
    place: int
    ruling: Ruling


Amendment = ChangeKey | Erase | Join | Move | LetGo | ConfirmRespellings | UndoRespelling | Strike

_GONE = "That has changed since the list was drawn, so nothing was done."


class _Draft:
    """One class's lesson as the store has it, within the transaction."""

    def __init__(self, services: Services, taught: Taught) -> None:
        self.store = services.store
        self.class_ = taught.class_
        self.is_stopped = taught.is_stopped
        self.lesson = lessons.load(self.store, self.class_.id)
        now = services.clock.now()
        standings = spelling.standings(self.store, self.class_.id, self.lesson.boards)
        today = self.class_.day_of(now)
        self.context = Context(taught.lists.vocabulary, services.rng, now, today, standings)

    def board(self, child: int) -> Board:
        if child not in self.lesson.boards:
            raise Problem(_GONE)
        return self.lesson.boards[child]

    def check_is_not_writing(self, board: Board) -> None:
        """Answers may be waiting in her cells. Those of a stopped class cannot be read anyway."""
        if board.is_writing and not self.is_stopped:
            raise Problem(
                "That child has a test open, so nothing was done.",
                "End it with Reveal on Teacher, and choose again.",
            )

    def child(self, id_: int) -> Child:
        return Child(self.class_.id, id_)

    def save(self, lesson: Lesson) -> None:
        self.lesson = amendments.save(self.store, self.class_, self.lesson, lesson)


def carry_out(
    services: Services, amendment: Amendment, taught: Taught, hers: Sequence[Taught]
) -> None:
    """Call it in a transaction. A `Problem` is raised before anything has been changed."""
    if isinstance(amendment, ChangeKey):
        _change_key(services, amendment, hers)
        return
    draft = _Draft(services, taught)
    board = draft.board(amendment.child)
    match amendment:
        case Erase():
            _erase(draft, board)
        case Join(heir=heir):
            _join(draft, board, draft.board(heir))
        case Move(class_id=class_id, heir=heir):
            other = next((each for each in hers if each.class_.id == class_id), None)
            if other is None:
                raise Problem(_GONE)
            target = _Draft(services, other)
            _move(draft, board, target, None if heir is None else target.board(heir))
        case LetGo():
            draft.save(roster.let_go(draft.lesson, board.id))
        case ConfirmRespellings():
            draft.save(roster.confirm_respellings(draft.lesson, board.id))
        case UndoRespelling(at=at):
            _undo_respelling(draft, board, at)
        case Strike(entry=entry):
            _strike(draft, entry)


def _change_key(services: Services, change: ChangeKey, hers: Sequence[Taught]) -> None:
    """In each of her classes that has the script. Nothing is saved unless all can take it."""
    store = services.store
    origin = change.script
    changed = []
    for taught in hers:
        class_id = taught.class_.id
        sitting = sitting_copies.find(store, class_id, origin)
        if sitting is None and class_id != origin.class_id:
            continue
        draft = _Draft(services, taught)
        if class_id == origin.class_id:
            sitting = draft.lesson.sittings.get(origin.sitting, sitting)
        if sitting and origin in (origins := sitting.origins(class_id)):
            papers = sittings.papers(store, class_id, sitting.number)
            question = origins.index(origin), change.place
            lesson = change_key(
                draft.lesson, sitting, papers, question, change.ruling, draft.context
            )
            changed.append((draft, lesson))
    if not changed:
        raise Problem("That test was not kept, since nobody wrote in it.")
    for draft, lesson in changed:
        draft.save(lesson)


def _erase(draft: _Draft, board: Board) -> None:
    lesson = roster.forget(draft.lesson, board.id)
    if not draft.is_stopped:
        lesson = roster.with_stand_in(lesson, board, draft.context)
    draft.save(lesson)


def _join(draft: _Draft, board: Board, heir: Board) -> None:
    sat = sittings.sat(draft.store, draft.class_.id)
    draft.save(roster.join(draft.lesson, board, heir, draft.context, sat))
    while parts := _split_paper(draft, heir.id):
        sitting, earlier, later = parts
        sittings.drop_paper(draft.store, draft.class_.id, earlier.game)
        draft.save(join_papers(draft.lesson, sitting, earlier, later, draft.context))
        spelling.join(draft.store, draft.class_.id, heir.id, heir.id)


def _split_paper(draft: _Draft, child: int) -> tuple[Sitting, Marked, Marked] | None:
    """Her name may have changed on the roster in mid-test, so that she wrote on two boards."""
    papers = sittings.papers_of(draft.store, draft.class_.id, child)
    papers.sort(key=lambda each: (each[1].sitting, each[1].at))
    for (_, earlier), (sitting, later) in pairwise(papers):
        is_one_test = (earlier.sitting, earlier.script) == (later.sitting, later.script)
        if is_one_test and earlier.day == later.day:
            return sitting, earlier, later
    return None


def _move(source: _Draft, board: Board, target: _Draft, heir: Board | None) -> None:
    source.check_is_not_writing(board)
    source.save(take_away(source.lesson, board.id, source.context))
    board = source.board(board.id)
    old = source.child(board.id)
    shift = children.renumbering(source.store, old, target.class_.id)
    last = rounds.end_games(source.lesson, [board], source.context).boards[board.id].game
    last = replace(last, number=last.number + shift, round=0)
    lesson, arrival = roster.receive(target.lesson, replace(board, game=last), target.context)
    target.save(lesson)
    children.move(source.store, old, target.child(arrival.id), shift)
    if heir:
        _join(target, arrival, heir)
    _erase(source, board)


def _strike(draft: _Draft, entry: Entry) -> None:
    store = draft.store
    class_id = draft.class_.id
    if not entries.strike(store, class_id, entry):
        raise Problem(_GONE)
    # The count tells whoever has read the marks that they must be read again.
    lesson = replace(draft.lesson, rulings=draft.lesson.rulings + 1)
    game = lessons.game(store, class_id, entry.game)
    if isinstance(game, Run):
        struck = Struck(entry.child, game, entry.word, entry.text)
        is_known = entries.was_right_at_once(store, class_id, entry)
        lesson = striking.from_run(lesson, struck, is_known)
    elif isinstance(game, Paper):
        hers = sittings.papers_of(store, class_id, entry.child)
        handed_in = next((each for each in hers if each[1].game == entry.game), None)
        struck = Struck(entry.child, game, entry.word, entry.text)
        lesson = striking.from_paper(lesson, struck, handed_in, draft.context)
    draft.save(lesson)


def _undo_respelling(draft: _Draft, board: Board, at: float) -> None:
    guess = next((each for each in board.respellings if each.at == at), None)
    if guess is None:
        raise Problem(_GONE)
    draft.check_is_not_writing(board)
    papers = sittings.papers_of(draft.store, draft.class_.id, board.id)
    earlier = {paper.game for _, paper in papers if paper.at <= guess.at}
    lesson, newcomer = roster.undo_respelling(draft.lesson, board.id, guess, earlier, draft.context)
    draft.save(lesson)
    hers = draft.child(newcomer.id)
    children.split(draft.store, draft.child(board.id), hers, guess.at)

    totals = newcomer.statistics
    for puzzle in puzzles_among(children.games(draft.store, hers)):
        totals = statistics.record(totals, puzzle, draft.class_.day_of(puzzle.moved_at))
    draft.save(draft.lesson.with_boards([replace(newcomer, statistics=totals)]))
