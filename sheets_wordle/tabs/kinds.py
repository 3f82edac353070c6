"""The kinds of tab that we draw, and all that the controller treats differently between them."""

from collections.abc import Callable
from typing import NamedTuple

from sheets_wordle.grid.places import Rows
from sheets_wordle.ids import number_for
from sheets_wordle.tabs import board, key, manage, teacher


class TabKind(NamedTuple):
    key: str  # a tab's ID is made from it, so that the tab is found after a crash and in a copy
    title: str  # a player's board takes the player's name instead
    is_in_place: Callable[[Rows], bool] = bool  # whether its inputs are where we drew them
    is_staff: bool = False  # its inputs are the teachers' and not the players'
    position: int | None = None  # among the file's tabs, when it is made

    @property
    def id(self) -> int:
        return number_for(self.key)

    def id_for(self, first_file: str) -> int:
        """In a teacher's file, which has one for each class. Give that `Class.first_file`."""
        return number_for(self.key, first_file)

    def title_for(self, class_title: str) -> str:
        return f"{self.title} · {class_title}"


PLAY = TabKind("play", "Play", board.is_in_place, position=0)
BOARD = TabKind("board", "", board.is_in_place)
TEACHER = TabKind("teacher", "Teacher", teacher.is_in_place, is_staff=True)
CLASS = TabKind("class", "Class")
READING = TabKind("reading", "Lists as read")
START = TabKind("start", "Start", is_staff=True, position=0)
WRONG_BOX = TabKind("wrong box", "Wrong box?", is_staff=True)

# Only ever in a teacher's file, which has one of each for a class.
RESULTS = TabKind("results", "Results", is_staff=True)
TEST = TabKind("test", "Test", key.is_in_place, is_staff=True)
MANAGE = TabKind("manage", "Manage", manage.is_in_place, is_staff=True)
HIDDEN = TabKind("hidden", "", is_staff=True)  # in place of another, under its ID and title

# In every class's file. No player's board takes one of their names.
FIXED = (PLAY, TEACHER, CLASS)
