"""All that the rules need from outside, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from sheets_wordle.game.standings import Standing
from sheets_wordle.words.vocabulary import Vocabulary


@dataclass(frozen=True)
class Context:
    vocabulary: Vocabulary
    rng: Random
    now: float
    today: str = ""
    # All the stored standings of each child who may be dealt a run, by her ID.
    # `lesson.dealing.who_needs_standings` says who they are. Anyone left out has no history.
    standings: Mapping[int, Sequence[Standing]] = field(default_factory=dict)
