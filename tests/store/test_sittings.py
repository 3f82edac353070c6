"""Sittings and papers keep their shapes, and a released store's dictations become them."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

from sheets_wordle.game.spelling.marking import Line, Marked
from sheets_wordle.game.spelling.paper import Answer, Paper, Score
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import Origin, PaperKind, Ruling, Script, Sitting
from sheets_wordle.store import lessons, records, sittings, spelling
from sheets_wordle.store.database import FILE_NAME, Store
from sheets_wordle.words.categories import Question
from sheets_wordle.words.letters import Alphabet

CLASS = "demo-class"
ANSWERS, STORED_ANSWERS = {1: Answer("oks", 3, 2)}, {"1": ["oks", 3, 2, False]}
KEY = {0: Ruling(("ox",), ("oxen",), False)}
SCRIPT = Script("Farm", "en", "en", (Question(("oxe",), "pulls"),), 2, {0: "An ox."}, KEY, 1)
SCRIPT = replace(SCRIPT, copy_of=Origin("other", 7, 1))
STORED_SCRIPT = {
    "category": "Farm",
    "language": "en",
    "direction": "en",
    "questions": [[["oxe"], "pulls"]],
    "left_out": 2,
    "sentences": {"0": "An ox."},
    "key": {"0": {"instead": ["ox"], "also": ["oxen"], "counts": False}},
    "reached": 1,
    "copy_of": ["other", 7, 1],
}
SITTING = {"number": 4, "category": "Farm", "day": "2027-03-01", "set_at": 1.5, "opened_at": 2.5}
SITTING |= {"by_row": True, "reverse": True, "is_over": True, "quiet": 5.5, "counted_to": 8.5}
MARKED = {"child": 1, "game": 5, "sitting": 4, "script": 0, "day": "2027-03-02", "at": 9.5}
PAPER = {"number": 5, "category": "Farm", "moved_at": 9.5, "sitting": 4, "script": 0, "day": "x"}


@pytest.mark.parametrize(
    ("record", "stored"),
    [
        (
            Sitting(**SITTING, kind=PaperKind.WRITTEN, scripts=(SCRIPT,)),
            SITTING | {"kind": "written", "scripts": [STORED_SCRIPT]},
        ),
        (
            Marked(**MARKED, answers=ANSWERS, lines=(Line(1, False),), score=Score(0, 1)),
            MARKED | {"answers": STORED_ANSWERS, "lines": [[1, False]], "score": [0, 1]},
        ),
        (
            Paper(
                **PAPER,
                alphabet=Alphabet(),
                kind=PaperKind.WRITTEN,
                prompts=("a",),
                answers=ANSWERS,
            ),
            PAPER | {"kind": "written", "prompts": ["a"], "answers": STORED_ANSWERS, "score": None},
        ),
    ],
    ids=["sitting", "marked", "paper"],
)
def test_a_record_keeps_its_shape(record, stored):
    encoded = json.loads(records.encode(record))
    assert stored.items() <= encoded.items()
    assert records.decode(json.dumps(encoded), type(record)) == record


@pytest.fixture
def released(tmp_path):
    """Release 0.2's store, where Ada has written “freind, happy” and Bo “friend”."""
    with ZipFile(Path(__file__).parent / "releases" / "0.2.0.zip") as archive:
        archive.extractall(tmp_path)
    return tmp_path / "class"


def test_an_open_dictation_stays_open_and_out_of_everyones_history(released):
    with Store(released) as store:
        lesson = lessons.load(store, CLASS)
        written = [[each.text for each in paper.answers.values()] for paper in lesson.papers()]
        assert written == [["freind", "happy"], ["friend"]]
        assert lesson.test and not (lesson.settings.dictation or lesson.secret_rounds)
        assert not any(spelling.standings(store, CLASS, lesson.boards).values())
        assert sittings.every(store, CLASS) == []


def test_dictations_that_were_over_keep_their_marks_even_two_in_a_day(released):
    with closing(sqlite3.connect(released / FILE_NAME)) as old, old:
        old.executescript("""
            UPDATE lessons SET detail = json_set(detail, '$.secret_rounds', json('[]'));
            UPDATE games SET detail = json_set(detail, '$.run.dictating', json('false'))
                WHERE json_extract(detail, '$.run.dictation');
            CREATE TEMP TABLE again AS SELECT * FROM games WHERE mode = 'spell';
            UPDATE again SET number = number + 10,
                detail = json_set(detail, '$.number', number + 10);
            INSERT INTO games SELECT * FROM again;
            INSERT INTO attempts SELECT spreadsheet, board, game + 10, at + 60, day, language,
                category, word, '', 0, number, aid, dictation FROM attempts WHERE word = 'friend';
        """)
    with Store(released) as store:
        lesson = lessons.load(store, CLASS)
        assert lesson.test is None and all(isinstance(b.game, Run) for b in lesson.pupils())
        first, second = sittings.every(store, CLASS)
        assert second.title == f"{first.title} (2)" == f"Week 3 · dictation {first.day} (2)"
        assert sittings.load(store, CLASS, first.number).title == first.title
        marks = [(each.right, each.of) for each in sittings.totals(store, CLASS)]
        assert marks == [(1, 2), (1, 2), (0, 1), (0, 1)]
        papers = sittings.papers(store, CLASS, first.number)
        written = sorted([paper.written_for(place) for place in (0, 1)] for paper in papers)
        assert written == [["freind", "happy"], ["friend", ""]]
