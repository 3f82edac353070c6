"""Reading from the store what a class's `Results` tab shows."""

from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.roles.taught import Taught
from sheets_wordle.results import attention, marks, subjects
from sheets_wordle.results.records import Records
from sheets_wordle.store import classes
from sheets_wordle.store.database import Store
from sheets_wordle.tabs import inputs
from sheets_wordle.tabs.kinds import RESULTS
from sheets_wordle.tabs.results import Marks, ResultsView

_IN_PLAY = "The list in play"


class ResultsReader:
    """The records are read again only if the lesson, the lists or her choice has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._memo = Memo()

    def view(self, taught: Taught, choice: str | None, now: float) -> ResultsView:
        """With no `choice`, it is the one that she made last."""
        class_ = taught.class_
        if choice is None:
            choice = classes.results_choice(self._store, class_.id)
        records = Records(self._store, class_.id, taught.lesson, taught.lists.vocabulary)
        offered, chosen, marked = self._memo.get(
            class_.id, (records, choice), lambda: _look_up(records, choice)
        )
        needing_help = attention.needing_help(taught.lesson, now)
        if taught.is_stopped:
            needing_help = attention.STOPPED
        return ResultsView(RESULTS.title_for(class_.title), offered, chosen, needing_help, marked)


def _look_up(records: Records, choice: str) -> tuple[tuple[str, ...], str, Marks]:
    """The dropdown's choices, the one that stands, and its marks."""
    offered = {_IN_PLAY: subjects.in_play(records)}
    offered |= {inputs.option_label(each.label): each for each in subjects.played(records)}
    chosen = choice if choice in offered else _IN_PLAY
    return tuple(offered), chosen, marks.of(records, offered[chosen])
