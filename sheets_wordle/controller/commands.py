"""What a command can ask of a spreadsheet's one writer, its effect, and what comes back."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar, NamedTuple, get_args

from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Lesson, Player, roster, teacher_moves
from sheets_wordle.game.settings import Value
from sheets_wordle.store import lessons
from sheets_wordle.store.database import Store
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB


@dataclass(frozen=True)
class Setup:
    """None leaves a choice as it was."""

    needs: ClassVar = (PLAYERS_TAB,)  # the lists whose faults refuse the command

    take_over: bool = False
    lists_from: str | None = None
    open: bool | None = None
    teachers: list[str] | None = None
    discard: list[int] = field(default_factory=list)  # the blank tab of a file that we created


@dataclass(frozen=True)
class Sync:
    needs: ClassVar = (WORDS_TAB, PLAYERS_TAB)

    changes: dict[str, Value] = field(default_factory=dict)
    word: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Forget:
    needs: ClassVar = ()

    player: str


@dataclass(frozen=True)
class Rename:
    needs: ClassVar = ()

    old: str
    new: str


@dataclass(frozen=True)
class Restart:
    needs: ClassVar = ()

    player: str


Command = Setup | Sync | Forget | Rename | Restart


class Obeyed(NamedTuple):
    lesson: Lesson
    games: int | None  # that were ended, erased or joined; None if no game began


@dataclass(frozen=True)
class Reply:
    title: str
    count: int | None
    boards: int
    category: str
    watched: bool
    notices: list[str]
    set_aside: list[str]  # what the spreadsheet does not show


def obey(
    command: Command,
    lesson: Lesson,
    players: Sequence[Player] | None,
    context: Context,
    store: Store,
    spreadsheet_id: str,
) -> Obeyed:
    match command:
        case Sync(changes, word):
            return Obeyed(*teacher_moves.new_games(lesson, players, changes, word, context))
        case Forget(name):
            id_ = roster.find(lesson, name).id
            games = lessons.count_games(store, spreadsheet_id, id_)
            return Obeyed(roster.forget(lesson, id_), games)
        case Rename(old, new):
            games = lessons.count_games(store, spreadsheet_id, roster.find(lesson, old).id)
            return Obeyed(roster.rename(lesson, old, new, context)[0], games)
        case Restart(name):
            return Obeyed(roster.restart(lesson, roster.find(lesson, name).id, context), 1)
        case Setup():
            return Obeyed(lesson, None if lesson.boards else 0)


def encode(command: Command) -> dict[str, Any]:
    return {"kind": type(command).__name__, "fields": asdict(command)}


def decode(body: dict[str, Any]) -> Command:
    kinds = {kind.__name__: kind for kind in get_args(Command)}
    command: Command = kinds[body["kind"]](**body["fields"])
    return command
