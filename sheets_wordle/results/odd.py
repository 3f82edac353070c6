"""Worth a look: what was typed on a board, and may not be that child's own try at a word."""

from collections.abc import Sequence
from datetime import datetime

from sheets_wordle.game.messages import shortened
from sheets_wordle.results.records import Records
from sheets_wordle.store import entries
from sheets_wordle.store.entries import Entry
from sheets_wordle.tabs.results.listing import Column, Line, Listing

TITLE = "Worth a look"
_EXPLANATION = (
    "These entries were blocked, or are nothing like the word that was asked for. We cannot know "
    "who typed them: a classmate can type on an open board. The cell's edit history does know. In "
    "Google Sheets, right-click where answers are typed on that board, choose Show edit history, "
    "and go back to that time."
)


def find(records: Records) -> list[Entry]:
    """The latest first."""
    found = entries.blocked(records.store, records.class_id)
    for child in records.lesson.boards:
        found += entries.unlike(records.store, records.class_id, child)
    # The lesson was read a moment earlier, and may not have a child who has just come.
    return sorted((each for each in found if each.child in records.lesson.boards), reverse=True)


def by_action(records: Records) -> dict[str, Entry]:
    """Each under the choice that strikes it."""
    return {_line(records, each).action: each for each in find(records)}


def listing(records: Records, found: Sequence[Entry]) -> Listing:
    return Listing(
        title=TITLE,
        explanation=_EXPLANATION,
        columns=(
            Column("When", 160),
            Column("Board", 250),
            Column("Entry", 300),
            Column("Why it is here", 260),
        ),
        lines=tuple(_line(records, each) for each in found),
        otherwise="There is nothing to look at.",
        action="Strike it?",
    )


def _line(records: Records, entry: Entry) -> Line:
    moment = datetime.fromtimestamp(entry.at, records.zone)
    board = records.name_of(entry.child)
    text = shortened(" ".join(entry.text.split()), 80)
    why = f"nothing like “{entry.word}”" if entry.word else "blocked"
    return Line(
        texts=(f"{moment:%a %Y-%m-%d %H:%M}", board, text, why),
        action=f"Strike “{shortened(text, 30)}” ({why}, {board}, {moment:%Y-%m-%d %H:%M:%S})",
    )
