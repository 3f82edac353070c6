"""All that a board's picture depends on."""

from enum import Enum
from typing import NamedTuple

from sheets_wordle.game.games import Game
from sheets_wordle.game.messages import Message, among_friends, say
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.wordle.statistics import Statistics


class Waiting(Enum):
    """Why a guess may not be answered at once. It changes nothing but the news."""

    NONE = "none"
    STOPPED = "stopped"  # no controller is watching
    PAUSED = "paused"  # by the teacher
    RESTING = "resting"  # the spreadsheet is read less often until somebody plays

    @property
    def is_halt(self) -> bool:
        return self in (Waiting.STOPPED, Waiting.PAUSED)


class BoardView(NamedTuple):
    """An equal view needs no drawing."""

    game: Game
    settings: Settings
    name: str | None = None  # None for the shared board
    topic: str | None = None  # the category, if classmates may know it
    remark: Message | None = None  # about the last thing typed, if it did not count
    held: bool = False  # over, while others are still looking for the same word
    replay: bool = False
    categories: tuple[str, ...] = ()  # that the player may pick from, as a dropdown's labels
    next_category: str = ""
    waiting: Waiting = Waiting.NONE
    for_teacher: bool = False  # over, and the teacher starts the next round
    yesterday: str = ""  # yesterday's daily word
    skipped_days: bool = False  # so that word is from some earlier day
    day_before: str = ""  # the word before that, if it could not be told on its own day
    is_late: bool = False  # its game is from before today's daily word
    share_number: int = 0
    statistics: Statistics | None = None  # if classmates may see them
    veiled: int = 0  # tiles at the end of the last row that are yet to be coloured
    pictures: tuple[str, ...] = ()  # the player's collection
    offers_practice: bool = False  # she may leave Wordle for the week's spellings
    is_teachers: bool = False  # Play, in a class that has a roster
    is_friends: bool = False  # the file is a game among friends

    def say(self, code: str) -> str:
        """A message that has another wording among friends."""
        return say(among_friends(code) if self.is_friends else code, self.settings.language)
