"""Loading a class's lesson, and saving what has changed in it.

A lesson is spread over four tables, so that a move rewrites little: `lessons` has one row for the
class, `boards` one for each child, `decks` one for each list that she has been dealt from, and
`games` one for each game ever played. Every row of a child's belongs by a foreign key to her row in
`boards`, and that row to the class's in `lessons`. So deleting one row erases all of either.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, TypeVar

from sheets_wordle.game.games import Game
from sheets_wordle.game.lesson.model import Board, Lesson, Player, Removed, Respelling, Round
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.pictures.mural import Mural
from sheets_wordle.game.settings import OPTIONS, Changes, Settings
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import Missed, Sitting
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.game.wordle.statistics import Statistics
from sheets_wordle.store import lists, records, sittings, spelling
from sheets_wordle.store.database import Store, UnknownRecord

# By the name in the `kind` column of `games`.
KINDS: dict[str, type[Game]] = {"puzzle": Puzzle, "run": Run, "paper": Paper}


@dataclass(frozen=True)
class LessonDetail:
    """The fields of a `Lesson` that have no table of their own."""

    settings: Settings
    before_junior: Changes
    paused: bool
    resumed_at: float
    counter: int
    started: int
    round: Round | None
    secret_rounds: frozenset[int]
    last_daily: Round | None
    editions: int
    late_daily: Round | None = None
    mural: Mural | None = None
    sittings: Mapping[int, Sitting] = field(default_factory=dict)
    rulings: int = 0
    practice: Settings | None = None


@dataclass(frozen=True)
class BoardDetail:
    """The fields of a `Board` that have no column or table of their own."""

    label: str | None
    player: Player
    active: bool
    missing_since: float | None
    pick: str
    statistics: Statistics
    pictures: tuple[str, ...] = ()
    respellings: tuple[Respelling, ...] = ()
    is_in_doubt: bool = False
    is_stand_in: bool = False
    missed: tuple[Missed, ...] = ()


Detail = TypeVar("Detail", LessonDetail, BoardDetail)


class Saved(NamedTuple):
    """A lesson's rows. Reading and comparing them is far quicker than decoding them."""

    header: list[tuple[str]]
    boards: list[tuple[int, int, str, str, str, str]]
    decks: list[tuple[int, str, str]]


def load(store: Store, class_id: str) -> Lesson:
    return decode(store, read(store, class_id))


def read(store: Store, class_id: str) -> Saved:
    """Only the games now on the boards are read, however many have been played."""
    with store.transaction(writing=False):
        header = store.query("SELECT detail FROM lessons WHERE class_id = ?", class_id)
        boards = store.query(
            "SELECT id, tab, boards.detail, kind, mode, games.detail FROM boards CROSS JOIN games"
            " ON games.class_id = boards.class_id AND number = game"
            " WHERE boards.class_id = ? ORDER BY tab",
            class_id,
        )
        decks = store.query("SELECT child, category, words FROM decks WHERE class_id = ?", class_id)
    return Saved(header, boards, decks)


def decode(store: Store, saved: Saved) -> Lesson:
    if not saved.header:
        return Lesson()
    with store.decoding():
        decks: dict[int, dict[str, frozenset[str]]] = defaultdict(dict)
        for child, category, words in saved.decks:
            decks[child][category] = records.decode(words, frozenset[str])

        boards = {}
        for child, tab, board_text, kind, mode, game_text in saved.boards:
            detail = records.decode(board_text, BoardDetail)
            _check_settings(detail.player.options)
            game = decode_game(kind, mode, game_text)
            boards[child] = Board(id=child, tab=tab, game=game, deck=decks[child], **vars(detail))

        [(text,)] = saved.header
        _check_settings(json.loads(text)["settings"])
        return Lesson(boards=boards, **vars(records.decode(text, LessonDetail)))


def game(store: Store, class_id: str, number: int) -> Game | None:
    sql = "SELECT kind, mode, detail FROM games WHERE class_id = ? AND number = ?"
    with store.decoding():
        return next((decode_game(*row) for row in store.query(sql, class_id, number)), None)


def decode_game(kind: str, mode: str, detail: str) -> Game:
    """From the columns of `games` that have these names."""
    if kind not in KINDS or mode not in MODES:
        raise UnknownRecord
    return records.decode(detail, KINDS[kind])


def _check_settings(stored: Changes) -> None:
    """A later release may add a setting or a mode. Decoding would drop it without a word."""
    if not stored.keys() <= OPTIONS.keys():
        raise UnknownRecord
    if "mode" in stored and stored["mode"] not in MODES:
        raise UnknownRecord


def save(store: Store, class_id: str, before: Lesson, after: Lesson) -> Lesson:
    """Write what differs from `before`, which is what the store holds. Call it in a transaction.

    Returns `after` without the history that is now saved.
    """
    if after is before:
        return after
    changed = [board for board in after.boards.values() if board is not before.boards.get(board.id)]
    _save_header(store, class_id, before, after)
    _save_boards(store, class_id, before, changed)
    for removal in after.removed:
        _remove(store, class_id, removal)
    _save_decks(store, class_id, before, changed)
    games = [*after.replaced, *((board.id, board.game) for board in changed)]
    store.many(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [_game_row(class_id, child, game) for child, game in games],
    )
    store.many(
        "INSERT INTO refusals VALUES (?, ?, ?, ?, ?, ?)",
        [
            # JSON can carry half an emoji, which SQLite cannot.
            (class_id, child, game, text.encode(errors="replace").decode(), fault, at)
            for child, game, text, fault, at in after.refused
        ],
    )
    sittings.save(store, class_id, after.filed, after.marked)
    if after.removed or after.filed:
        sittings.drop_unused(store, class_id)
        lists.drop_old_names(store)
    spelling.add(store, class_id, [each for each in after.attempts if not each.dictation])
    spelling.put_tested(store, class_id, [each for each in after.attempts if each.dictation])
    return replace(after, replaced=(), refused=(), attempts=(), removed=(), filed=(), marked=())


def _detail(kind: type[Detail], whole: Lesson | Board) -> Detail:
    values: dict[str, Any] = {each.name: getattr(whole, each.name) for each in fields(kind)}
    return kind(**values)


def _save_header(store: Store, class_id: str, before: Lesson, after: Lesson) -> None:
    detail = _detail(LessonDetail, after)
    if not before.boards or detail != _detail(LessonDetail, before):
        # REPLACE would delete the row first, and with it every record of the class.
        store.query(
            "INSERT INTO lessons VALUES (?, ?)"
            " ON CONFLICT (class_id) DO UPDATE SET detail = excluded.detail",
            class_id,
            records.encode(detail),
        )


def _save_boards(store: Store, class_id: str, before: Lesson, changed: list[Board]) -> None:
    """Most moves change only the game, and leave the board's own row as it is."""

    def columns(board: Board) -> tuple[int, int, BoardDetail]:
        return board.tab, board.game.number, _detail(BoardDetail, board)

    rows = []
    for board in changed:
        stored = before.boards.get(board.id)
        if stored is None or columns(stored) != columns(board):
            tab, game, detail = columns(board)
            rows.append((class_id, board.id, tab, game, records.encode(detail)))
    # REPLACE would delete the row first, and with it every record of the child.
    store.many(
        "INSERT INTO boards VALUES (?, ?, ?, ?, ?) ON CONFLICT (class_id, id) DO UPDATE"
        " SET tab = excluded.tab, game = excluded.game, detail = excluded.detail",
        rows,
    )


def _save_decks(store: Store, class_id: str, before: Lesson, changed: list[Board]) -> None:
    rows = []
    for board in changed:
        stored = before.boards[board.id].deck if board.id in before.boards else {}
        for category, words in board.deck.items():
            if words != stored.get(category):
                rows.append((class_id, board.id, category, records.encode(words)))
    store.many("REPLACE INTO decks VALUES (?, ?, ?, ?)", rows)


def _game_row(class_id: str, child: int, game: Game) -> tuple[object, ...]:
    """What the report counts has columns of its own, beside the whole game as JSON."""
    kind, guesses, hints = _summary(game)
    return (
        class_id,
        game.number,
        child,
        kind,
        game.mode.name,
        game.moved_at,
        game.state,
        game.category,
        game.answer.text,
        guesses,
        hints,
        game.round,
        records.encode(game),
    )


def _summary(game: Game) -> tuple[str, int, int]:
    """The game's name in `KINDS`, and how many guesses and hints it has had."""
    match game:
        case Puzzle():
            return "puzzle", len(game.guesses), game.hints_given
        case Run():
            return "run", len(game.tried), 0
        case Paper():
            return "paper", len(game.answers), 0


def _remove(store: Store, class_id: str, removal: Removed) -> None:
    if removal.heir is not None:
        for table in ("games", "refusals", "attempts", "papers"):
            sql = f"UPDATE {table} SET child = ? WHERE class_id = ? AND child = ?"
            store.query(sql, removal.heir, class_id, removal.child)
        spelling.join(store, class_id, removal.child, removal.heir)
        sittings.drop_absences(store, class_id, removal.heir)
    store.query("DELETE FROM boards WHERE class_id = ? AND id = ?", class_id, removal.child)
    # What she last chose to see may be a list that is named after this child. Other keys have #.
    store.query(
        "DELETE FROM results_choices WHERE class_id = ? AND choice NOT LIKE '_#%'", class_id
    )


def count_games(store: Store, class_id: str) -> dict[int, int]:
    """For each child, with the one that is on her board."""
    sql = "SELECT child, count(*) FROM games WHERE class_id = ? GROUP BY child"
    return dict(store.query(sql, class_id))


def last_moves(store: Store) -> dict[str, float]:
    """When each class last played."""
    return dict(
        store.query(
            "SELECT boards.class_id, max(moved_at) FROM boards CROSS JOIN games"
            " ON games.class_id = boards.class_id AND number = game GROUP BY 1"
        )
    )
