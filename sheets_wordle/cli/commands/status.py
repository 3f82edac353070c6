"""`status`: the boards, from the store alone."""

import time
from typing import Annotated

import typer

from sheets_wordle.cli import summary, targets
from sheets_wordle.cli.flags import AsJson, Which
from sheets_wordle.cli.output import say, say_json, table
from sheets_wordle.cli.targets import Target
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.results.status import answer_of, describe, tally
from sheets_wordle.store import lessons, tabs
from sheets_wordle.store.database import Store


def status(
    as_json: AsJson = False,
    answers: Annotated[bool, typer.Option("--answers", help="Show the answers too.")] = False,
    spreadsheet: Which = None,
) -> None:
    """Show each board, and who has not started or is stuck.

    Example: sheets-wordle status --answers
    """
    if as_json:
        target = targets.to_read(spreadsheet)
        lesson, titles = _load(target)
        boards = [
            describe(lesson, board, titles[board.tab], answers, time.time())
            for board in lesson.active_boards()
        ]
        about = {"title": target.class_.title, "paused": lesson.paused}
        say_json({"spreadsheet": target.class_.file, **about, "boards": boards})
        return
    for target in targets.named(targets.known(offline=True), spreadsheet):
        _print(target, answers)


def _load(target: Target) -> tuple[Lesson, dict[int, str]]:
    with Store(target.site.folder) as store, store.transaction(writing=False):
        return lessons.load(store, target.class_.id), tabs.titles(store, target.class_.file)


def _print(target: Target, answers: bool) -> None:
    lesson, titles = _load(target)
    counted = "Words" if lesson.runs() else "Guesses"
    rows = [["Board", "Category", "State", counted, "Answer" if answers else "", ""]]
    for board in lesson.active_boards():
        game, name = board.game, board.label or titles[board.tab]
        answer = (answer_of(game) or "(none yet)") if answers else ""
        need = lesson.attention(board, time.time())
        rows.append([name, game.category, game.state, tally(game), answer, need])
    say(summary.headline(target.class_.title, lesson))
    for line in summary.waiting(lesson):
        say(line)
    if target.site.is_watched():
        say(target.url)
    else:
        command = "demo" if target.site.is_demo else "watch"
        say(f"Nothing is answering guesses. Run: sheets-wordle {command}")
    say("", *table(rows), "")
