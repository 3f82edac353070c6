"""One class, as a pass of its teacher's file knows it."""

from dataclasses import dataclass

from sheets_wordle.controller.roles.lists import Lists
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.store.classes import Class
from sheets_wordle.tabs.kinds import Kind


@dataclass(frozen=True)
class Taught:
    class_: Class
    lesson: Lesson
    lists: Lists
    refused_addresses: tuple[str, ...]  # in the class's file
    sharers: tuple[str, ...]  # teachers whatever she types, so that she cannot lock herself out

    def tab(self, kind: Kind) -> int:
        """The ID of this class's tab of that kind, in her file."""
        return kind.id_for(self.class_.first_file)
