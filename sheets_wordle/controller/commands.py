"""What can be asked of a class, and what comes back. A job carries these through the store."""

from dataclasses import dataclass, field
from typing import get_args

from sheets_wordle.game.settings import Value
from sheets_wordle.store import records


@dataclass(frozen=True)
class Setup:
    """None leaves a choice as it was."""

    take_over: bool = False
    lists_from: str | None = None  # the teacher's file, or "" for none
    open: bool | None = None
    teachers: list[str] | None = None
    discard: list[int] = field(default_factory=list)  # the blank tab of a file that we created
    continues: str | None = None  # the old file of a class that is to go on in this one
    is_by_tick: bool = False  # it was asked for on Start, where the wrong box is easily ticked


@dataclass(frozen=True)
class Sync:
    changes: dict[str, Value] = field(default_factory=dict)
    word: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Forget:
    player: str


@dataclass(frozen=True)
class Rename:
    old: str
    new: str


@dataclass(frozen=True)
class Restart:
    player: str


@dataclass(frozen=True)
class SitTest:
    """Give one child the latest test that she was away for."""

    player: str


Command = Setup | Sync | Forget | Rename | Restart | SitTest


@dataclass(frozen=True)
class Effect:
    """What a command has done. It is saved with the change, since the reply may come much later."""

    games: int | None = None  # that were ended, erased or joined; None if no game began
    moved_lists: bool = False  # from the class's file to the teacher's


@dataclass(frozen=True)
class Reply:
    title: str
    count: int | None  # the effect's games
    boards: int
    category: str
    watched: bool
    notices: list[str]
    set_aside: list[str]  # what the spreadsheet does not show


def encode(command: Command) -> str:
    return f"{type(command).__name__} {records.encode(command)}"


def decode(body: str) -> Command:
    name, _, text = body.partition(" ")
    kinds = {kind.__name__: kind for kind in get_args(Command)}
    command: Command = records.decode(text, kinds[name])
    return command
