"""What this computer gives the controller, for one Google account."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from sheets_wordle.controller.clock import Clock
from sheets_wordle.controller.pacing import Pacer
from sheets_wordle.controller.word_indexes import WordIndexes
from sheets_wordle.store.database import Store

if TYPE_CHECKING:
    from sheets_wordle.sheets.transport import Transport


@dataclass(frozen=True)
class Services:
    store: Store
    transport: Transport
    pacer: Pacer
    clock: Clock = field(default_factory=Clock)
    rng: Random = field(default_factory=SystemRandom)
    address: str | None = None  # ours, which every protection must admit
    computer: str = ""
    word_indexes: WordIndexes = field(default_factory=WordIndexes)
