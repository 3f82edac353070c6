"""The stored shape of a lesson's records, which msgspec derives from their types.

If one of these fails, the store's format has changed. A new field with a default needs only adding
here. Anything else needs a migration too.
"""

import json
from dataclasses import fields

import pytest

from sheets_wordle.game.base import State
from sheets_wordle.game.clues import from_code
from sheets_wordle.game.lesson.model import Board, Lesson, Player, Respelling, Round
from sheets_wordle.game.modes import Guess
from sheets_wordle.game.pictures.mural import Mural
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.spelling.run import Item, Outcome, Run, Visit
from sheets_wordle.game.wordle.puzzle import Hint, HintKind, Puzzle
from sheets_wordle.game.wordle.statistics import Days, Statistics
from sheets_wordle.store import records
from sheets_wordle.store.lessons import BoardDetail, LessonDetail
from sheets_wordle.words.categories import Word
from sheets_wordle.words.letters import Alphabet

OX = Word("ox", ("o", "x"), "pulls a cart")
STORED_OX = ["ox", ["o", "x"], "pulls a cart"]
GAME = {"number": 7, "category": "Farm", "moved_at": 1.5, "round": 6, "misses": 1, "tries": 3}
STORED_GAME = GAME | {
    "alphabet": {"language": "en", "strict": False},
    "personal": False,
    "private": False,
    "listed": True,
}

PUZZLE = Puzzle(
    **GAME,
    alphabet=Alphabet("en"),
    state=State.UNFINISHED,
    answer=OX,
    mode_name="hard",
    check="auto",
    keyboard=(("o", "x"), ("a",)),
    guesses=(Guess(("À", "X"), ("a", "x"), from_code("BG")),),
    hints=(Hint(HintKind.PLACE, 1, ("o",), 0),),
    doubted=("z", "z"),
    possible=(1,),
    day="2027-03-01",
    last_answer="hen",
)
STORED_PUZZLE = STORED_GAME | {
    "state": "unfinished",
    "answer": STORED_OX,
    "mode_name": "hard",
    "check": "auto",
    "keyboard": [["o", "x"], ["a"]],
    "guesses": [[["À", "X"], ["a", "x"], [0, 2]]],
    "hints": [["place", 1, ["o"], 0]],
    "doubted": ["z", "z"],
    "possible": [1],
    "day": "2027-03-01",
    "is_scored": True,
    "last_answer": "hen",
}

RUN = Run(
    **GAME,
    alphabet=Alphabet("en"),
    items=(Item("ox", "pulls a cart", "Farm"), Item("hen", "", "Birds", ("hen", "hens"))),
    queue=(1,),
    visits=(Visit(0, "ox", Outcome.RIGHT),),
    tried=(0, 1),
    known=frozenset({0}),
    written=("hem",),
    showing=True,
)
STORED_RUN = STORED_GAME | {
    "state": "playing",
    "items": [["ox", "pulls a cart", "Farm", []], ["hen", "", "Birds", ["hen", "hens"]]],
    "queue": [1],
    "visits": [[0, "ox", "right"]],
    "tried": [0, 1],
    "known": [0],
    "written": ["hem"],
    "hinted": False,
    "showing": True,
    "tested": None,
    "cleared": False,
    "is_extra": False,
    "direction": "",
    "picture": "cat",
    "after_puzzle": None,
}

BOARD = BoardDetail(
    label="Sam (2)",
    player=Player("Sam", ("sam@example.com",), {"tries": 8, "marks": True}, "Owls", "Red"),
    active=True,
    missing_since=2.5,
    pick="Farm",
    statistics=Statistics(
        3, 1, 2, (0, 2), (("2027-03-01", 5),), 9, Days("2027-03-02", "2027-03-01", 0, 2)
    ),
    pictures=("cat",),
    respellings=(Respelling(Player("Sma"), 1.5, Statistics(), 1, 7),),
)
STORED_BOARD = {
    "label": "Sam (2)",
    "player": {
        "name": "Sam",
        "emails": ["sam@example.com"],
        "options": {"tries": 8, "marks": True},
        "team": "Owls",
        "group": "Red",
    },
    "active": True,
    "missing_since": 2.5,
    "pick": "Farm",
    "statistics": {
        "played": 3,
        "streak": 1,
        "best_streak": 2,
        "wins": [0, 2],
        "points": [["2027-03-01", 5]],
        "total": 9,
        "days": {"scored": "2027-03-02", "won": "2027-03-01", "streak": 0, "best_streak": 2},
    },
    "pictures": ["cat"],
    "respellings": [
        [
            {"name": "Sma", "emails": [], "options": {}, "team": "", "group": ""},
            1.5,
            json.loads(records.encode(Statistics())),
            1,
            7,
        ]
    ],
    "is_in_doubt": False,
    "is_stand_in": False,
    "missed": [],
}

SETTINGS = {
    "category": "Farm",
    "mode": "hard",
    "length": 2,
    "tries": 3,
    "run": None,
    "check": "off",
    "language": "fr",
    **dict.fromkeys(("dictation", "pick", "same_word", "daily", "junior", "hints"), True),
    **dict.fromkeys(("strict_accents", "contrast", "marks", "lowercase", "sentence"), True),
    **dict.fromkeys(("stats", "scores", "slow_reveal"), True),
}
# A new setting takes its default, so it need not be listed here.
STORED_SETTINGS = vars(Settings()) | SETTINGS
COUNTS = {"paused": True, "resumed_at": 0.5, "counter": 7, "started": 5}
LESSON = LessonDetail(
    **COUNTS,
    settings=Settings(**SETTINGS),
    before_junior={"hints": False, "length": None},
    round=Round(6, Settings(**SETTINGS), OX, True, "2027-03-01", 2),
    secret_rounds=frozenset({6, 4}),
    last_daily=None,
    editions=2,
    mural=Mural("farm", 5, 20, 3, ("reef",)),
)
STORED_LESSON = COUNTS | {
    "settings": STORED_SETTINGS,
    "before_junior": {"hints": False, "length": None},
    "round": {
        "number": 6,
        "settings": STORED_SETTINGS,
        "answer": STORED_OX,
        "listed": True,
        "day": "2027-03-01",
        "edition": 2,
    },
    "secret_rounds": [4, 6],
    "last_daily": None,
    "editions": 2,
    "late_daily": None,
    "sittings": {},
    "rulings": 0,
    "practice": None,
    "mural": {"key": "farm", "started": 5, "pieces": 20, "uncovered": 3, "earlier": ["reef"]},
}


@pytest.mark.parametrize(
    ("record", "stored"),
    [(PUZZLE, STORED_PUZZLE), (RUN, STORED_RUN), (BOARD, STORED_BOARD), (LESSON, STORED_LESSON)],
    ids=["puzzle", "run", "board", "lesson"],
)
def test_a_record_keeps_its_shape(record, stored):
    assert json.loads(records.encode(record)) == stored
    assert records.decode(json.dumps(stored), type(record)) == record


@pytest.mark.parametrize(
    ("whole", "detail", "kept_elsewhere"),
    [
        (Board, BoardDetail, {"id", "tab", "game", "deck"}),
        (
            Lesson,
            LessonDetail,
            {"boards", "replaced", "refused", "attempts", "removed", "filed", "marked"},
        ),
    ],
)
def test_no_field_goes_unsaved(whole, detail, kept_elsewhere):
    saved = {each.name for each in fields(detail)} | kept_elsewhere
    assert {each.name for each in fields(whole)} == saved
