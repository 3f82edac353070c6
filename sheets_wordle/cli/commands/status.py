"""`status`: the boards, from the store alone."""

import time
from typing import Annotated

import typer

from sheets_wordle.cli import summary
from sheets_wordle.cli.flags import AsJson, Which
from sheets_wordle.cli.output import Printer, say, say_json, table
from sheets_wordle.game.games import as_homework
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.interface import documents, targets
from sheets_wordle.interface.targets import Target
from sheets_wordle.results.status import answer_of, tally


def status(
    as_json: AsJson = False,
    answers: Annotated[bool, typer.Option("--answers", help="Show the answers too.")] = False,
    spreadsheet: Which = None,
) -> None:
    """Show each board, and who has not started or is stuck.

    Example: sheets-wordle status --answers
    """
    if as_json:
        say_json(documents.status(targets.to_read(spreadsheet, Printer()), answers))
        return
    for target in targets.named(targets.known(offline=True), spreadsheet):
        _print(target, answers)


def _print(target: Target, answers: bool) -> None:
    lesson, titles = documents.load_lesson(target)
    counted = "Words" if lesson.runs() or lesson.papers() else "Guesses"
    if any(as_homework(board.game) for board in lesson.active_boards()):
        counted = "Guesses or words"
    rows = [["Board", "Category", "State", counted, "Answer" if answers else "", ""]]
    for board in lesson.active_boards():
        game = board.game
        name = board.label or titles[board.tab]
        answer = (
            (answer_of(game) or "(none yet)") if answers and not isinstance(game, Paper) else ""
        )
        need = lesson.attention(board, time.time())
        rows.append([name, game.category, game.state, tally(game), answer, need])
    say(summary.headline(target.class_.title, lesson))
    for line in summary.waiting(lesson):
        say(line)
    if target.site.is_watched():
        say(target.url)
    else:
        say(f"Nothing is answering guesses. Run: sheets-wordle {target.site.usual_command()}")
    say("", *table(rows), "")
