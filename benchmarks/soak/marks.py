"""Each stored paper against what was typed on it. The marks are worked out here, afresh.

The players write each answer in its own row, and a wrong one is like no word, so even a dictation
can be marked by row.
"""

from collections import defaultdict
from collections.abc import Sequence

from benchmarks.soak import words
from benchmarks.soak.computer import Computer
from benchmarks.soak.ledger import Failure, Ledger, Typed
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.paper import Answer

Paper = dict[int, str]  # what counts in each row


def check(ledger: Ledger, computer: Computer) -> None:
    typed: dict[int, dict[int, list[Typed]]] = defaultdict(lambda: defaultdict(list))
    for each in ledger.answers:
        typed[each.game][each.question].append(each)

    for is_dictation, stored in computer.tests():
        ledger.counts["tests"] += 1
        papers = [_as_typed(ledger, each, typed.pop(each.game, {})) for each in stored]
        out_of = _reached(papers) if is_dictation else len(words.TESTED)
        for paper, marked in zip(papers, stored, strict=True):
            right = sum(paper.get(row) == word for row, word in enumerate(words.TESTED[:out_of]))
            due = (right, out_of) if paper else None
            ledger.counts["papers"] += bool(paper)
            if marked.score != due:
                ledger.fail(Failure.MARK, f"paper {marked.game} has {marked.score}, and not {due}")

    # A test that nobody's answer reached leaves no record.
    for game, rows in typed.items():
        _as_typed(ledger, Marked(child=0, game=game, sitting=0, script=0), rows)


def _as_typed(ledger: Ledger, marked: Marked, typed: dict[int, list[Typed]]) -> Paper:
    paper = {}
    for row in typed.keys() | marked.answers.keys():
        last = _last_to_count(ledger, typed.get(row, ()), marked.answers.get(row), marked.game)
        if last:
            paper[row] = last.text
    return paper


def _last_to_count(
    ledger: Ledger, typed: Sequence[Typed], stored: Answer | None, game: int
) -> Typed | None:
    """The last that was typed in a row. One with an excuse is passed over, unless it is stored."""
    text = (stored.text or words.BLANK) if stored else None
    taken = stored.changes + 1 if stored else 0
    owed = sum(not each.is_excused for each in typed)
    if taken > len(typed):
        ledger.fail(Failure.DOUBLED, f"a row of paper {game} took {taken} of {len(typed)} answers")
    if taken < owed:
        ledger.fail(Failure.LOST, f"a row of paper {game} took {taken} of {owed} answers")
    ledger.counts["answered"] += taken
    excused = [each for each in typed if each.is_excused]
    ledger.counts.update(each.excuse for each in excused[max(0, taken - owed) :])

    last = next(
        (each for each in reversed(typed) if each.text == text or not each.is_excused), None
    )
    if (last.text if last else None) != text:
        ledger.fail(Failure.MARK, f"paper {game} has {text}, which was not the last in its row")
    return last


def _reached(papers: Sequence[Paper]) -> int:
    """A dictation leaves out the last questions, if under half of its writers got to them."""
    reaches = [max(paper) + 1 for paper in papers if paper]
    by_half = (n for n in reaches if 2 * sum(reach >= n for reach in reaches) >= len(reaches))
    return max(by_half, default=0)
