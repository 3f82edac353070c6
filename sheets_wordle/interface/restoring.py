"""A restore, from checking the backup to keeping the store that it replaces."""

import time
from collections.abc import Callable
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from sheets_wordle.controller.loop import locks, reclaiming
from sheets_wordle.errors import Problem
from sheets_wordle.store import backups, classes, files, newcomers, pulse
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import FILE_NAME, Store


class Plan(NamedTuple):
    """What a restore is about to do."""

    restored: list[Class]  # which go back to how the backup has them
    newer: list[Class]  # which were started since, and are kept as they are
    has_store: bool
    is_store_sound: bool  # or else nothing newer can be kept


def restore(
    backup: Path, folder: Path, computer: str, confirm: Callable[[Plan], object]
) -> Path | None:
    """`confirm` may raise, and then nothing is changed. Returns where the old store is kept."""
    with backups.opened(backup, folder) as restored:
        lock = locks.watch_lock(folder)
        if not locks.win(lock, patience=0.2):
            raise Problem(
                "The program is running on this computer, so its store cannot be replaced.",
                "Stop it first, with Ctrl+C or `sudo systemctl stop sheets-wordle`. Nothing was "
                "changed.",
            )
        try:
            plan = _prepare(restored, folder, computer)
            confirm(plan)
            label = time.strftime("%Y-%m-%d-%H%M%S")
            return backups.install(restored, folder, plan.is_store_sound, label)
        finally:
            lock.release()


def _prepare(restored: Store, folder: Path, computer: str) -> Plan:
    """Make the scratch copy into the store that is to be installed."""
    backed_up = classes.every(restored)
    computers = {computer}
    if last := pulse.load(restored):
        computers.add(last.computer)
    if not backups.has_sound_store(folder):
        reclaiming.claim_all(restored, {}, computers, time.time(), SystemRandom())
        return Plan(backed_up, [], (folder / FILE_NAME).exists(), is_store_sound=False)
    with Store(folder) as replaced, replaced.transaction(writing=False):
        newcomers.follow_moves(replaced, restored)
        theirs = files.every(replaced)
        reclaiming.claim_all(restored, theirs, computers, time.time(), SystemRandom())
        newer = newcomers.carry_over(replaced, restored)
    return Plan(backed_up, newer, has_store=True, is_store_sound=True)
