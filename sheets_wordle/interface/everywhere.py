"""One child in every class on this computer: finding her, all that is held, and erasing it."""

import json
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, tzinfo
from typing import Any, NamedTuple

import msgspec

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Board, Lesson, Player, roster
from sheets_wordle.game.lesson.matching import key_of
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.interface import targets
from sheets_wordle.interface.targets import Target
from sheets_wordle.results.status import describe
from sheets_wordle.store import amendments, children, classes, lessons, lists, records
from sheets_wordle.store.children import Child
from sheets_wordle.store.database import Store

Row = dict[str, Any]

_SECRET = "(still secret)"
# These say only which row belongs to which.
_KEYS = ("class_id", "child", "file", "tab")
# Of a row of a game whose answers are secret, these are hers and give none away.
_SAFE_WHILE_SECRET = {
    "number",
    "game",
    "kind",
    "mode",
    "category",
    "state",
    "day",
    "at",
    "moved_at",
    "text",
}


class Record(NamedTuple):
    """A child's record in one class."""

    target: Target
    board: Board
    games: int
    is_stopped: bool

    @property
    def child(self) -> Child:
        return Child(self.target.class_.id, self.board.id)


def find(who: str) -> list[Record]:
    """Every record that an address fits. A name must fit only one, since namesakes are common."""
    found = [each for target in targets.known(offline=True) for each in _records(target, who)]
    if not found:
        raise Problem(
            f"No class on this computer has a record of “{who}”.",
            "Check the spelling. A child whose row had no address is found only by her name.",
        )
    is_address = "@" in who
    on_rosters = [each.target for each in found if each.board.is_on_roster]
    # Twins may both have a parent's address.
    is_shared = len(set(on_rosters)) < len(on_rosters)
    if is_shared or (len(found) > 1 and not is_address):
        raise Problem(
            f"“{who}” fits {len(found)} records, which may be of different children:",
            'Give an address that is hers alone, or each of her "#numbers" in turn, in quotes.',
            (f"#{each.board.id}  {each.board.label}, {each.target.class_.title}" for each in found),
        )
    return found


def _records(target: Target, who: str) -> list[Record]:
    class_ = target.class_
    with Store(target.site.folder) as store, store.transaction(writing=False):
        boards = roster.fitting(lessons.load(store, class_.id), who.strip())
        games = lessons.count_games(store, class_.id) if boards else {}
        is_stopped = classes.stopped_since(store, class_) is not None
    return [Record(target, board, games[board.id], is_stopped) for board in boards]


def all_held(record: Record, who: str) -> dict[str, list[Row]]:
    """Her rows by table, with stored JSON opened and moments written as dates.

    Only two things are kept back: answers that are still secret, and her team-mates' addresses.
    """
    class_ = record.target.class_
    with Store(record.target.site.folder) as store, store.transaction(writing=False):
        lesson = lessons.load(store, class_.id)
        tables = children.every_row(store, record.child)
        listed = lists.roster(store, class_.roster_key)
    tables["roster"] = [
        msgspec.to_builtins(player)
        for player in (listed.players if listed else ())
        if _is_row_of(player, record.board)
    ]
    hidden = {}
    if "@" in who:
        others = (each for each in record.board.player.emails if key_of(each) != key_of(who))
        hidden = dict.fromkeys(others, "(another address)")
    if not record.is_stopped:
        tables = _without_secrets(tables, lesson, lesson.boards[record.board.id])
    return {
        table: [_readable(row, class_.zone, hidden) for row in rows]
        for table, rows in tables.items()
        if rows
    }


def _without_secrets(
    tables: dict[str, list[Row]], lesson: Lesson, board: Board
) -> dict[str, list[Row]]:
    """Of a game that is not over for everyone, only what she has typed is shown."""
    present = board.game
    secret = {
        row["number"] for row in tables["games"] if row["shared_round"] in lesson.secret_rounds
    }
    if present.playing or lesson.is_held(present):
        secret.add(present.number)

    def gives_an_answer_away(table: str, row: Row) -> bool:
        match table:
            case "boards" | "refusals":
                return False
            case "games":
                return row["number"] in secret
            case "decks":
                # The words that she has been dealt from a list include the present one.
                return bool(secret)
            case "attempts" if isinstance(present, Run):
                # In practice she is shown each word once she has done with it.
                return row["game"] in secret and row["word"] == present.answer.text
        return row.get("game") in secret

    def shown(table: str, row: Row) -> Row:
        if not gives_an_answer_away(table, row):
            return row
        safe = {name: value for name, value in row.items() if name in _SAFE_WHILE_SECRET}
        if table == "games" and row["number"] == present.number:
            safe["guesses"] = _typed_so_far(lesson, board)
        return {**safe, "the rest": _SECRET}

    return {table: [shown(table, row) for row in rows] for table, rows in tables.items()}


def _typed_so_far(lesson: Lesson, board: Board) -> object:
    if isinstance(board.game, Paper):
        return [answer.text for _, answer in sorted(board.game.answers.items())]
    return describe(lesson, board, "", answers=False, now=time.time())["guesses"]


def _readable(row: Row, zone: tzinfo, hidden: dict[str, str]) -> Row:
    def plain(name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(key, each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [plain(name, each) for each in value]
        if isinstance(value, float) and value and _is_moment(name):
            return datetime.fromtimestamp(value, zone).isoformat(" ", "seconds")
        return hidden.get(value, value)

    opened = dict(_columns(row))
    return {name: plain(name, value) for name, value in opened.items() if name not in _KEYS}


def _columns(row: Row) -> Iterator[tuple[str, Any]]:
    for name, value in row.items():
        is_json = name in ("detail", "record", "words")
        yield name, json.loads(value) if is_json else value


def _is_moment(name: str) -> bool:
    return name == "at" or name.endswith(("_at", "since"))


def erase_in_the_store(record: Record) -> None:
    """It needs no network. The class's next pass, if it ever has one, deletes her board."""
    class_ = record.target.class_
    with Store(record.target.site.folder) as store, store.transaction():
        before = lessons.load(store, class_.id)
        if record.board.id in before.boards:
            amendments.save(store, class_, before, roster.forget(before, record.board.id))
        _drop_from_the_stored_roster(store, class_.roster_key, record.board)
        store.scrub()


def _drop_from_the_stored_roster(store: Store, key: lists.ListKey, board: Board) -> None:
    """The roster may never be read again, so our copy of it must not keep her."""
    listed = lists.roster(store, key)
    if listed is None:
        return
    others = [each for each in listed.players if not _is_row_of(each, board)]
    # A notice may quote her row.
    without_her = replace(listed, players=tuple(others), notices=())
    unread = replace(lists.status(store, key), cells="", version=records.digest(without_her))
    lists.save(store, key, unread, without_her, time.time())


def _is_row_of(player: Player, board: Board) -> bool:
    return (player.name, player.emails) == (board.player.name, board.player.emails)
