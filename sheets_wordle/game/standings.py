"""How well one child knows one question. `spelling.mastery` works it out from her attempts."""

from typing import NamedTuple

SECURE_DAYS = 3


class Standing(NamedTuple):
    language: str  # the `Category.direction`
    word: str  # the `Question.key`
    category: str
    clue: str  # kept here, since the word may outlive its list
    days: int  # on which a first try has counted, since the last miss
    last_day: str
    missed: bool  # and no try has counted since
    met_at: float
    tried_at: float
    form: str = ""  # the one that was last spelt
    forms: tuple[str, ...] = ()  # none if it dates from when each form was asked by itself

    @property
    def is_secure(self) -> bool:
        return self.days >= SECURE_DAYS
