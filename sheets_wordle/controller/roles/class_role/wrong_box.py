"""The way back from ticking "A game among friends" by mistake.

For a day, such a file has one more tab, which only its owner can change. Choosing Start again there
makes the file a new one, whose first pass erases the game and draws `Start`.
"""

from dataclasses import replace
from functools import cache

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.reconcile import mirror, parts
from sheets_wordle.controller.reconcile.mirror import Drawn
from sheets_wordle.controller.reconcile.role import Decision, Observed, Scene, State
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import FileRole
from sheets_wordle.tabs import start
from sheets_wordle.tabs.classes import START_AGAIN
from sheets_wordle.tabs.kinds import WRONG_BOX

_OFFERED_FOR = 24 * 3600


def obey(decision: Decision[State], observed: Observed) -> Decision[State]:
    inputs = observed.inputs.get(WRONG_BOX.id)
    if inputs is None:
        return decision
    mirrors = mirror.all_answered(decision.mirrors, {WRONG_BOX.id: inputs})
    decision = replace(decision, mirrors=mirrors)
    if START_AGAIN not in inputs.changed.values() or decision.file.role is not FileRole.FRIENDS:
        return decision
    file = replace(decision.file, role=FileRole.NEW)
    return replace(decision, file=file, events=[*decision.events, START_AGAIN], is_final=False)


def offered(wanted: Wanted, class_: Class, scene: Scene) -> Wanted:
    """The file with the tab while it is on offer, and without it afterwards."""
    is_recent = class_.ticked_at and time_left(class_.ticked_at, _OFFERED_FOR, scene.now)
    if is_recent and scene.file.role is FileRole.FRIENDS:
        return wanted._replace(drawings={**wanted.drawings, WRONG_BOX.id: _drawn()})
    return wanted._replace(last=(*wanted.last, *parts.removals(scene.survey, [WRONG_BOX.id])))


@cache
def _drawn() -> Drawn:
    return Drawn(WRONG_BOX.id, WRONG_BOX, WRONG_BOX.title, start.draw_wrong_box())
