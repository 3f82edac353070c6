"""The JSON of `status` and `words`.

The typed `values` are made from these same documents, so a script and a program never disagree.
"""

import json
import time
from typing import Any, TypeVar

import msgspec

from sheets_wordle.game.lesson import Lesson
from sheets_wordle.interface.targets import Target
from sheets_wordle.results.status import describe
from sheets_wordle.store import lessons, tabs
from sheets_wordle.store.database import Store
from sheets_wordle.tabs import kinds
from sheets_wordle.words.categories import Category, WordBank

Document = dict[str, Any]
Value = TypeVar("Value")


def typed(document: Document, kind: type[Value]) -> Value:
    return msgspec.json.decode(json.dumps(document), type=kind)


def load_lesson(target: Target) -> tuple[Lesson, dict[int, str]]:
    """A class's lesson, and the titles of its tabs at the same moment."""
    with Store(target.site.folder) as store, store.transaction(writing=False):
        lesson = lessons.load(store, target.class_.id)
        titles = tabs.titles(store, target.class_.file)
    # A board that was made from the teacher's file has no tab until its class's next pass.
    intended = {board.tab: board.label or kinds.PLAY.title for board in lesson.active_boards()}
    return lesson, intended | titles


def status(target: Target, answers: bool) -> Document:
    lesson, titles = load_lesson(target)
    now = time.time()
    return {
        "spreadsheet": target.class_.file,
        "title": target.class_.title,
        "paused": lesson.paused,
        "boards": [
            describe(lesson, board, titles[board.tab], answers, now)
            for board in lesson.active_boards()
        ],
    }


def words(bank: WordBank) -> Document:
    return {
        "categories": [_category(each) for each in bank.categories],
        "skipped": [
            {"cell": each.cell, "text": each.text, "reason": each.reason} for each in bank.skipped
        ],
        "notices": [
            {"cell": each.cell, "text": each.quote, "message": each.message}
            for each in bank.notices
        ],
    }


def _category(category: Category) -> Document:
    questions = category.questions
    return {
        "name": category.name,
        "language": category.language,
        "words": category.forms,
        "clues": {form: each.clue for each in questions if each.clue for form in each.forms},
        "questions": [{"forms": list(each.forms), "clue": each.clue} for each in questions],
    }
