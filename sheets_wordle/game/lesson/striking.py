"""Taking an entry out of a child's games, when the teacher believes that a classmate typed it."""

from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.game.context import Context
from sheets_wordle.game.games import Game
from sheets_wordle.game.lesson import sittings
from sheets_wordle.game.lesson.model import Lesson, Replaced
from sheets_wordle.game.refusals import WITHHELD
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.paper import Answer, Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import Sitting


class Struck(NamedTuple):
    child: int
    game: Game  # that it was typed in
    word: str  # the `Question.key`, or nothing for a blocked entry
    text: str


def from_run(lesson: Lesson, struck: Struck, is_known: bool) -> Lesson:
    """`is_known` says that, without it, she had the word right at her first try."""
    run = struck.game
    assert isinstance(run, Run)
    tried = list(run.tried)
    place = next((each for each in tried if run.items[each].question.key == struck.word), None)
    if place is None:
        return lesson
    tried.remove(place)
    written = list(run.written)
    if place == run.present and struck.text in written:
        at = written.index(struck.text)
        # While she is still at the word, she gets the try back.
        written[at : at + 1] = [] if run.playing else [WITHHELD]
        run = replace(run, misses=max(0, run.misses - 1))
    visits = (
        each._replace(text=WITHHELD) if (each.item, each.text) == (place, struck.text) else each
        for each in run.visits
    )
    known = run.known | {place} if is_known else run.known
    run = replace(
        run, tried=tuple(tried), written=tuple(written), visits=tuple(visits), known=known
    )
    return _with_game(lesson, struck.child, run)


def from_paper(
    lesson: Lesson, struck: Struck, handed_in: tuple[Sitting, Marked] | None, context: Context
) -> Lesson:
    """The answer becomes a blank. That earns no mark, but it is no miss in her history either."""
    paper = struck.game
    assert isinstance(paper, Paper)
    rows = [row for row, answer in paper.answers.items() if answer.text == struck.text]
    places = {}
    if handed_in:
        sitting, marked = handed_in
        # If a classmate is sitting it late, the stored copy would put her time back or forward.
        sitting = lesson.sittings.get(sitting.number, sitting)
        script = sitting.scripts[marked.script]
        places = {line.row: place for place, line in enumerate(marked.lines)}
        if struck.word:
            words = {row: script.corrected(place).key for row, place in places.items()}
            rows = [row for row in rows if words.get(row) == struck.word]
    if not rows:
        return lesson  # it has been typed over
    row = rows[0]
    answers = {**paper.answers, row: Answer("", paper.answers[row].turn)}
    lesson = _with_game(lesson, struck.child, replace(paper, answers=answers))
    if not handed_in:
        return lesson

    marked = replace(marked, answers=answers)
    if row in places:
        marked = replace(marked, struck=marked.struck | {places[row]})
    # Ruling as before on any question has the paper marked again, with all that follows from that.
    question = marked.script, 0
    lesson = sittings.change_key(lesson, sitting, [marked], question, script.ruling(0), context)
    return _off_her_corrections(lesson, struck)


def _off_her_corrections(lesson: Lesson, struck: Struck) -> Lesson:
    """The run that follows a test shows what was written in it."""
    run = lesson.boards[struck.child].game
    if not (isinstance(run, Run) and run.tested and run.tested.paper == struck.game.number):
        return lesson
    texts = tuple("" if text == struck.text else text for text in run.tested.texts)
    return _with_game(lesson, struck.child, replace(run, tested=run.tested._replace(texts=texts)))


def _with_game(lesson: Lesson, child: int, game: Game) -> Lesson:
    """The game may be on her board, or long over."""
    board = lesson.boards[child]
    if board.game.number == game.number:
        return lesson.with_game(board, game)
    return replace(lesson, replaced=(*lesson.replaced, Replaced(child, game)))
