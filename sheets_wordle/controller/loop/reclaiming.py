"""How a restored store takes its files back, with no further command.

Each file shows writes that the backup never sent, which otherwise means that a copy of the store is
running elsewhere. So a restore gives every class a new claim, as `setup --take-over` would. Under
a new claim each board is drawn afresh, and whichever store ran the file before lets it go.

A restore uses no network, so it cannot see how often a file has been taken over since the backup.
It counts the seconds of the present time as that number, which outranks any number of takeovers
and every earlier restore.
"""

from collections.abc import Iterable, Mapping
from random import Random

from sheets_wordle.controller.reconcile import ownership
from sheets_wordle.controller.reconcile.ownership import Claimant
from sheets_wordle.controller.services import Services
from sheets_wordle.store import files
from sheets_wordle.store.database import Store
from sheets_wordle.store.files import File, FileRole


def claim_all(
    restored: Store, replaced: Mapping[str, File], computers: Iterable[str], now: float, rng: Random
) -> None:
    """`replaced` has the files of the store that gives way. `computers` may have run it."""
    with restored.transaction():
        ours = files.every(restored).values()
        # The clock may have been put back since an earlier restore.
        takeovers = max([int(now), *(each.takeovers for each in (*ours, *replaced.values()))])
        for file in ours:
            if file.claim:
                files.save(restored, ownership.outranking(file, takeovers, rng))
        restored.many("REPLACE INTO restores VALUES (?, ?)", [(c, takeovers) for c in computers])


def claim_forgotten(services: Services, file_id: str, owner: Claimant) -> bool:
    """Take back a file that we started after the backup, in a store that has since been lost.

    Its records went with that store, so it begins again as a new file. Returns False if the file
    is really another store's.
    """
    store = services.store
    with store.transaction():
        file = files.load(store, file_id)
        is_ours = store.query(
            "SELECT 1 FROM restores WHERE computer = ? AND takeovers >= ?",
            owner.computer,
            owner.takeovers,
        )
        if not is_ours or file.role is not FileRole.NEW:
            return False
        files.save(store, ownership.outranking(file, owner.takeovers, services.rng))
    return True
