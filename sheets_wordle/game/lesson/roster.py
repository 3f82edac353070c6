"""Who is in the class: following the roster, and finding, joining and erasing records."""

from collections.abc import Container, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from difflib import get_close_matches
from itertools import count

from sheets_wordle.errors import Problem
from sheets_wordle.game.context import Context
from sheets_wordle.game.games import Game
from sheets_wordle.game.lesson import rounds, sittings
from sheets_wordle.game.lesson.dealing import deal, is_behind
from sheets_wordle.game.lesson.matching import key_of, match
from sheets_wordle.game.lesson.model import (
    NO_GAME,
    PLAY,
    Board,
    Lesson,
    Player,
    Removed,
    Replaced,
    Respelling,
)
from sheets_wordle.game.spelling.paper import Paper, with_answers_of
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle import deck, statistics
from sheets_wordle.ids import number_for
from sheets_wordle.prose import count_of

MISSING_SECONDS = 60  # long enough to cut the roster and paste it back
# A child's ID is above every tab's, so that one is never taken for the other, and it is small
# enough for any reader of JSON.
_CHILD_IDS = range(2**31, 2**53)

Sat = Mapping[int, Set[int]]
"""The numbers of the stored sittings that each child has written in."""

_NO_TESTS: Sat = {}


def admit(lesson: Lesson, players: Sequence[Player] | None, context: Context) -> Lesson:
    """Follow the roster. A name that comes back finds its game, unless the class has moved on.

    With None for a roster, this only makes sure that Play exists.
    """
    before = lesson
    lesson = enrol(lesson, players, context)
    if lesson is before:
        return lesson
    here = {board.id for board in before.active_boards()}
    due = [b.id for b in lesson.active_boards() if b.id not in here and is_behind(lesson, b)]
    # A word that Play had while it was alone now belongs to the first pupils.
    play = lesson.boards[PLAY].game
    current = lesson.round
    has_theirs = current and play.playing and play.round == current.number
    if has_theirs and lesson.pupils() and not before.pupils():
        due.append(PLAY)
    return deal(lesson, due, context)


def enrol(lesson: Lesson, players: Sequence[Player] | None, context: Context) -> Lesson:
    """Bring the records into line with the roster. New boards have yet to be dealt a game."""
    if PLAY not in lesson.boards:
        lesson = lesson.with_boards([Board()])
    if players is None:
        return lesson
    records = _records(lesson)
    matches = match(players, records)
    found = matches.records
    respelt = {
        board.id
        for row, board in found.items()
        if key_of(board.player.name) != key_of(players[row].name)
    }
    labels = {key_of(board.label or "") for board in records if board.id not in respelt}
    tabs = {board.tab for board in lesson.boards.values()}
    # Everyone counts as missing until her row is reached.
    present = (board for board in records if board.is_on_roster)
    boards = {
        board.id: replace(board, missing_since=context.now, is_in_doubt=False) for board in present
    }
    for each in matches.in_doubt:
        boards[each.id] = replace(each, active=True, missing_since=None, is_in_doubt=True)
    for row, player in enumerate(players):
        if row in matches.unsure:
            continue
        board = found.get(row)
        if board and board.id not in respelt:
            label = player.name + (board.label or "").removeprefix(board.player.name)
        else:
            label = _free_label(player.name, labels)
            labels.add(key_of(label))
        if board is None:
            board = Board(id=_new_id(context), tab=_free_tab(label, tabs))
            tabs.add(board.tab)
        elif row in matches.guessed and not board.is_stand_in:
            guess = Respelling(
                board.player, context.now, board.statistics, len(board.pictures), lesson.counter
            )
            board = replace(board, respellings=(*board.respellings, guess))
        boards[board.id] = replace(
            board, label=label, player=player, active=True, missing_since=None, is_in_doubt=False
        )
    return lesson.with_boards(boards.values())


def _new_id(context: Context) -> int:
    """It is random, so it is unique across classes and says nothing of her name."""
    return context.rng.choice(_CHILD_IDS)


def _records(lesson: Lesson) -> list[Board]:
    return sorted((b for b in lesson.boards.values() if b.id != PLAY), key=lambda b: b.order)


def _free_label(name: str, taken: Container[str]) -> str:
    labels = (name if n == 1 else f"{name} ({n})" for n in count(1))
    return next(label for label in labels if key_of(label) not in taken)


def _free_tab(label: str, taken: Container[int]) -> int:
    """A tab's ID follows from the name, so that a copy of the file or a new owner finds it."""
    key = key_of(label)
    ids = (number_for(key, salt) if salt else number_for(key) for salt in count())
    return next(id_ for id_ in ids if id_ not in taken)


def hide_missing(lesson: Lesson, now: float, after: float = MISSING_SECONDS) -> Lesson:
    """Put away the boards whose names have been off the roster for that many seconds."""
    changed = []
    for board in lesson.boards.values():
        if (since := board.missing_since) is None:
            continue
        if max(0, now - since) >= after:
            changed.append(replace(board, active=False, missing_since=None))
        elif since > now:  # the clock has been put back
            changed.append(replace(board, missing_since=now))
    return lesson.with_boards(changed)


def clear_stand_ins(lesson: Lesson) -> Lesson:
    """A stand-in goes with its row and leaves no record, unless someone has played on it."""
    for board in [each for each in lesson.boards.values() if each.is_stand_in]:
        earlier = (each.game for each in lesson.replaced if each.child == board.id)
        if any(game.begun for game in (board.game, *earlier)):
            lesson = lesson.with_boards([replace(board, is_stand_in=False)])
        elif not board.is_on_roster:
            lesson = forget(lesson, board.id)
    return lesson


def find(lesson: Lesson, name: str) -> Board:
    """The one record that a name or an address fits, whether its player is present or removed."""
    records = _records(lesson)
    found = _fitting(records, name)
    if len(found) == 1:
        return found[0]
    if found:
        listed = (_describe(board, records) for board in found)
        raise Problem(f"“{name}” fits {len(found)} records:", "Give one of those names.", listed)
    if name.startswith("#"):
        raise Problem("That child is no longer in this class, so nothing was done.")
    nearest = get_close_matches(name, [board.label or "" for board in records], n=1)
    remedy = f"Did you mean “{nearest[0]}”?" if nearest else "`sheets-wordle report` lists them."
    raise Problem(f"There is no player called “{name}”.", remedy)


def fitting(lesson: Lesson, name: str) -> list[Board]:
    """Every record that a name or an address fits."""
    return _fitting(_records(lesson), name)


def is_listed(lesson: Lesson, name: str) -> bool:
    """Whether someone who is on the roster now answers to it."""
    return bool(_fitting([b for b in lesson.pupils() if b.is_on_roster], name))


def _names(board: Board) -> Iterator[str]:
    """The ways to name a record, the most natural first. The last is its own for certain."""
    yield from (board.label or "", board.player.name)
    if board.label == board.player.name:
        yield f"{board.label} (1)"
    yield from (*board.player.emails, f"#{board.id}")


def _fitting(records: Sequence[Board], name: str) -> list[Board]:
    return [board for board in records if key_of(name) in map(key_of, _names(board))]


def _describe(board: Board, records: Sequence[Board]) -> str:
    name = next(each for each in _names(board) if len(_fitting(records, each)) == 1)
    where = "on the roster" if board.is_on_roster else "removed"
    games = count_of(board.statistics.played, "finished game")
    return f"“{name}”: {', '.join((where, *board.player.emails, games))}"


def forget(lesson: Lesson, child: int) -> Lesson:
    """Erase a record and its history."""
    lesson = _remove(lesson, Removed(child, lesson.boards[child].tab))
    return replace(
        sittings.with_names_in_use(lesson),
        replaced=tuple(each for each in lesson.replaced if each.child != child),
        refused=tuple(each for each in lesson.refused if each.child != child),
        attempts=tuple(each for each in lesson.attempts if each.child != child),
        marked=tuple(each for each in lesson.marked if each.child != child),
    )


def with_stand_in(lesson: Lesson, gone: Board, context: Context) -> Lesson:
    """The row of a child who was erased or moved gets an empty board, for as long as it stays."""
    if not gone.is_on_roster or gone.is_in_doubt:
        return lesson
    empty = Board(_new_id(context), gone.tab, gone.label, gone.player, is_stand_in=True)
    return deal(lesson.with_boards([empty]), [empty.id], context)


def let_go(lesson: Lesson, child: int) -> Lesson:
    """Of namesakes who are in doubt, this is one who has left."""
    board = lesson.boards[child]
    return lesson.with_boards([replace(board, active=False, is_in_doubt=False)])


def confirm_respellings(lesson: Lesson, child: int) -> Lesson:
    return lesson.with_boards([replace(lesson.boards[child], respellings=())])


def undo_respelling(
    lesson: Lesson, child: int, guess: Respelling, earlier_papers: Container[int], context: Context
) -> tuple[Lesson, Board]:
    """Make two children of one record, and return the newcomer, who has no totals yet.

    The leaver keeps the ID. The newcomer keeps the tab, which has her name on it.
    `earlier_papers` has the numbers of those that were written before the respelling.
    """
    board = lesson.boards[child]
    place = board.respellings.index(guess)
    label, tab = _free_place(lesson, guess.was.name)
    leaver = replace(
        board,
        tab=tab,
        label=label,
        player=guess.was,
        active=False,
        missing_since=None,
        statistics=guess.statistics,
        pictures=board.pictures[: guess.pictures],
        missed=tuple(each for each in board.missed if each.sitting <= guess.counter),
        respellings=board.respellings[:place],
        is_in_doubt=False,
    )
    newcomer = Board(
        id=_new_id(context),
        tab=board.tab,
        label=board.label,
        player=board.player,
        active=board.active,
        missing_since=board.missing_since,
        pictures=board.pictures[guess.pictures :],
        missed=tuple(each for each in board.missed if each.sitting > guess.counter),
    )
    if _is_the_newcomers(board.game, guess, earlier_papers):
        newcomer = replace(newcomer, game=board.game)
        leaver = replace(leaver, game=NO_GAME)
    lesson = lesson.with_boards([leaver, newcomer])
    lesson = deal(lesson, [each.id for each in (leaver, newcomer) if each.game is NO_GAME], context)
    lesson = rounds.end_games(lesson, [lesson.boards[leaver.id]], context)
    return lesson, lesson.boards[newcomer.id]


def _is_the_newcomers(game: Game, guess: Respelling, earlier_papers: Container[int]) -> bool:
    if isinstance(game, Run) and game.tested:
        # Practice of a test's misses shows that paper's mark and spellings, so it goes with it.
        return game.tested.paper not in earlier_papers
    return game.moved_at > guess.at or not game.begun


def receive(lesson: Lesson, board: Board, context: Context) -> tuple[Lesson, Board]:
    """Take in a child from another class. Her record waits for its row, as a leaver's does."""
    label, tab = _free_place(lesson, board.player.name)
    arrival = replace(
        board,
        # The first releases made an ID from the name, so another class may have the same one.
        id=board.id if board.id in _CHILD_IDS else _new_id(context),
        tab=tab,
        label=label,
        active=False,
        missing_since=None,
        pick="",
        missed=(),
        respellings=(),
        is_in_doubt=False,
        is_stand_in=False,
    )
    return lesson.with_boards([arrival]), arrival


def _free_place(lesson: Lesson, name: str) -> tuple[str, int]:
    """A label and a tab's ID that nobody in the class has."""
    label = _free_label(name, {key_of(board.label or "") for board in _records(lesson)})
    return label, _free_tab(label, {board.tab for board in lesson.boards.values()})


def _remove(lesson: Lesson, removal: Removed) -> Lesson:
    boards = {id_: board for id_, board in lesson.boards.items() if id_ != removal.child}
    return replace(lesson, boards=boards, removed=(*lesson.removed, removal))


def rename(
    lesson: Lesson, old: str, new: str, context: Context, sat: Sat = _NO_TESTS
) -> tuple[Lesson, Board]:
    """Join a player's records under the new name, and return the record that is left.

    If the new name has no record yet, the old record takes that name and waits for its row.
    """
    source = find(lesson, old)
    name = " ".join(new.split())
    if not name:
        raise Problem("The new name is empty.", "Give it as the roster spells it.")
    if not _fitting(_records(lesson), name):
        renamed = replace(source, label=name, player=replace(source.player, name=name))
        return lesson.with_boards([renamed]), renamed
    heir = find(lesson, name)
    if heir is source:
        raise Problem(f"“{old}” and “{new}” are already the same record.")
    lesson = join(lesson, source, heir, context, sat)
    return lesson, lesson.boards[heir.id]


def join(lesson: Lesson, source: Board, heir: Board, context: Context, sat: Sat) -> Lesson:
    """The heir's board is kept, with whichever of the two games is more worth going on with."""

    def worth(board: Board) -> tuple[bool, ...]:
        was_dealt_here = board.game.number > 0  # a game from another class is numbered below zero
        return was_dealt_here, board.is_writing, not is_behind(lesson, board), board.game.begun

    kept = max(heir, source, key=worth)
    other = source if kept is heir else heir
    dropped = rounds.end_games(lesson, [other], context).boards[other.id].game
    game = kept.game
    if isinstance(game, Paper) and isinstance(other.game, Paper) and other.game.playing:
        game = with_answers_of(other.game, game)  # her name may have changed in mid-test
    written = {*sat.get(source.id, ()), *sat.get(heir.id, ())}
    joined = replace(
        heir,
        game=game,
        statistics=statistics.join(source.statistics, heir.statistics),
        deck=deck.join(source.deck, heir.deck),
        missed=sittings.missed_by_both(source, heir, written),
        pictures=(*source.pictures, *heir.pictures),
        respellings=(),  # the time of a game no longer says under which name it was played
        is_stand_in=False,
    )

    def owner(id_: int) -> int:
        return heir.id if id_ == source.id else id_

    replaced = (*lesson.replaced, Replaced(heir.id, dropped))
    return replace(
        _remove(lesson, Removed(source.id, source.tab, heir.id)).with_boards([joined]),
        replaced=tuple(each._replace(child=owner(each.child)) for each in replaced),
        refused=tuple(each._replace(child=owner(each.child)) for each in lesson.refused),
        attempts=tuple(each._replace(child=owner(each.child)) for each in lesson.attempts),
        marked=tuple(replace(each, child=owner(each.child)) for each in lesson.marked),
    )


def restart(lesson: Lesson, child: int, context: Context) -> Lesson:
    """Start one board afresh. If the class is still looking for one word, it gets that again."""
    lesson = rounds.release(lesson, context)
    again = sittings.given_again(lesson, lesson.boards[child], context)
    return again or deal(lesson, [child], context)
