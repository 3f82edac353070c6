"""A class's Results tab in the teacher's file: which list she has chosen, and what it shows.

Her choice is kept with the tab's other inputs, so it outlives a restart.
"""

from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.mirror import Drawn, Mirrors
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.results import attention, marks, subjects
from sheets_wordle.results.records import Records
from sheets_wordle.store.database import Store
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tabs import inputs, results
from sheets_wordle.tabs.kinds import RESULTS
from sheets_wordle.tabs.results import Marks, ResultsView
from sheets_wordle.words.vocabulary import Vocabulary

_IN_PLAY = "The list in play"


def drawn(
    memo: Memo,
    store: Store,
    ours: Spreadsheet,
    lesson: Lesson,
    vocabulary: Vocabulary,
    mirrors: Mirrors,
    now: float,
) -> Drawn:
    """The records are read only if the lesson, the lists or her choice has changed."""
    id_, name = RESULTS.id_for(ours.id), RESULTS.title_for(ours.title)
    asked = str(mirrors[id_].seen.controls.get(results.CHOICE)) if id_ in mirrors else _IN_PLAY
    # Attempts are erased or moved only by a command, or together with their board.
    basis = ours.used_at, set(lesson.boards), vocabulary, asked
    records = Records(store, ours.id, lesson, vocabulary, memo.get((id_, "kept"), basis, dict))
    found = memo.get((id_, "marks"), (records, asked), lambda: _look_up(memo, records, asked))
    offered, chosen, marked = found
    shown = ResultsView(name, offered, chosen, attention.needing_help(lesson, now), marked)
    return memo.get(id_, shown, lambda: Drawn(id_, RESULTS, name, results.draw(shown)))


def _look_up(memo: Memo, records: Records, asked: str) -> tuple[tuple[str, ...], str, Marks]:
    """The dropdown's choices, the one that stands, and its marks."""
    present, boards = subjects.in_play(records), records.lesson.boards.values()
    # The choices grow all year, but only a game's first attempt can add one.
    begun = [(each.game.number, each.game.begun) for each in boards]
    offered = {_IN_PLAY: present} | memo.get(
        (records.class_id, "choices"),
        (begun, present, records.vocabulary, records.groups),
        lambda: {inputs.option_label(each.label): each for each in subjects.played(records)},
    )
    chosen = asked if asked in offered else _IN_PLAY
    return tuple(offered), chosen, marks.of(records, offered[chosen])
