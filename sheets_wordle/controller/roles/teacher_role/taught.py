"""One class, as a pass of its teacher's file knows it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.game.lesson import Board, Lesson, Player
from sheets_wordle.game.lesson.matching import key_of
from sheets_wordle.store.classes import Class
from sheets_wordle.tabs.kinds import TabKind


@dataclass(frozen=True)
class Taught:
    class_: Class
    lesson: Lesson
    lists: Lists
    refused_addresses: tuple[str, ...]  # in the class's file
    sharers: tuple[str, ...]  # teachers whatever she types, so that she cannot lock herself out
    is_stopped: bool = False  # its own file is not being served
    games: Mapping[int, int] = field(default_factory=dict)  # of each child, if Manage will say

    def tab(self, kind: TabKind) -> int:
        """The ID of this class's tab of that kind, in her file."""
        return kind.id_for(self.class_.first_file)

    def namesakes_of(self, player: Player) -> list[Board]:
        """The pupils who have this name, or one of these addresses."""
        keys = key_of(player.name), *player.emails
        found = {board.id: board for key in keys for board in self._pupils_by_key.get(key, ())}
        return list(found.values())

    @cached_property
    def _pupils_by_key(self) -> Mapping[str, list[Board]]:
        pupils = defaultdict(list)
        for board in self.lesson.pupils():
            for key in (key_of(board.player.name), *board.player.emails):
                pupils[key].append(board)
        return pupils
