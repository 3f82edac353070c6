"""Random lessons, held to the promise. PROMISE_LESSONS asks for more lessons, and new ones.

A lesson of Wordle or of tests is played twice in step, in two schools whose answers differ in a
letter. What the two send and log must be the same.
"""

import os
import re
from contextlib import ExitStack
from random import Random

import pytest

from sheets_wordle.local.conditions import Fault
from tests.controller.damage import (
    DAMAGE,
    HARES,
    OWLS,
    TEACHER,
    Picture,
)
from tests.controller.paper_lesson import ENDINGS, ROWS, WRITERS, PaperLesson
from tests.controller.random_lesson import (
    BOARDS,
    BOXES,
    SPELLINGS,
    TABS,
    TWIN,
    Lesson,
    SpellingLesson,
)
from tests.support.school import School

pytestmark = pytest.mark.slow

# Each is a method of Lesson, and the choices for its arguments.
EVENTS = [
    ("type", BOARDS, ["word", "long", "answer"], [None]),
    ("type", BOARDS, ["word"], [None]),
    ("type", BOARDS, ["word", "long"], range(2)),
    ("type", BOARDS, ["answer", "answer", "?"], [None, 0]),
    ("type_on_box", BOARDS, BOXES),
    ("type_in_added_row", BOARDS),
    ("type_during_write", BOARDS),
    ("reverse", BOARDS),
    ("tick", BOARDS, BOXES, [True, False]),
    ("tick", BOARDS, BOXES, [False]),
    ("tick", [TEACHER], ["New game", "Pause", "Reveal"], [True, False]),
    ("fault", Fault, ["write", "read"]),
    ("fault", [Fault.LATE, Fault.UNAVAILABLE_AFTER], ["write"]),
    ("land",),
    ("land_during_write",),
    ("overtake", SPELLINGS, [False, True]),
    ("kill",),
    ("sleep", [4, 4, 31, 700, 3600]),
    ("midnight",),
    ("respell", SPELLINGS),
    ("leave", [[OWLS], [HARES], [OWLS, HARES]]),
    ("come_back", [[OWLS], [HARES], [OWLS, HARES]]),
    ("cut_and_paste",),
    ("damage", TABS, [*DAMAGE, "paint"]),
    ("rename", TABS),
    ("restore", range(3)),
]
WORDLE = [*EVENTS, ("sync", [3, 7], ["own", "shared", "daily"], [5, 5, 9]), ("stay_up", BOARDS)]
SPELLING = [
    *EVENTS,
    ("sync",),
    ("type", BOARDS, ["same"], [None]),
    ("type", BOARDS, ["answer"], [None]),
    ("spell", BOARDS, [1, 3]),
]
ANSWERS = [*ENDINGS, "right", "?"]
TESTS = [
    *[("write", WRITERS, ROWS, ANSWERS)] * 5,
    ("end", ["Reveal", "New game", "sync"], WRITERS, ROWS, [False, True]),
    ("rule", ROWS, [False, True]),
    ("sit_late", ANSWERS, ANSWERS),
    ("pause",),
    ("fault", Fault, ["write", "read"]),
    ("fault", [Fault.LATE, Fault.UNAVAILABLE_AFTER], ["write"]),
    ("land",),
    ("kill",),
    ("sleep", [4, 31, 700]),
    ("damage", WRITERS, DAMAGE),
    ("write_before_damage", WRITERS, ROWS, DAMAGE),
    ("correct_before_a_late_write", WRITERS, ROWS),
]


def random_events(seed, kinds):
    """Each ends with the number of passes that follow it."""
    rng = Random(seed)
    # Each lesson has a few favourites, since most faults need the same thing to happen twice.
    favourites = [rng.choice([0.3, 1, 1, 5]) for _ in kinds]
    return [
        (action, *(rng.choice(list(each)) for each in choices), rng.choice([0, 1, 1, 2]))
        for action, *choices in rng.choices([*kinds, ("settle",)], [*favourites, 0.7], k=60)
    ]


def play(events, folder, *kinds):
    """The second kind of lesson, if there is one, is the twin of the first."""
    with ExitStack() as stack:
        lessons = [
            kind(stack.enter_context(School(folder / str(number), check=False)), bool(number))
            for number, kind in enumerate(kinds)
        ]
        for action, *arguments, passes in (*events, ("settle", 0)):
            print(action, *arguments, passes)  # pytest shows these if the lesson fails
            for lesson in lessons:
                getattr(lesson, action)(*arguments)
                lesson.step(passes)
            if lessons[1:]:
                check_that_nothing_depends_on_the_answer(*lessons)


def check_that_nothing_depends_on_the_answer(one, other):
    for key, game in one.model.games.items() if isinstance(one, Lesson) else ():
        assert TWIN[game.answer.text] == other.model.games[key].answer.text
    for first, second in zip(one.public, other.public, strict=True):
        difference = Picture(first).difference(Picture(second))
        assert not difference, f"a request depends on the answer: {difference}"
    # Which request of a batch was rejected depends on the finished games in it. Ports differ too.
    logs = [
        [re.sub(r"\[\d+]|:\d+", "", line) for line in each.computer.log] for each in (one, other)
    ]
    assert logs[0] == logs[1], "the log depends on the answer"
    one.public.clear()
    other.public.clear()


def seeds(usually=3):
    """PROMISE_LESSONS is how many to play, and PROMISE_SEED the seed of the first."""
    if "PROMISE_LESSONS" not in os.environ:
        return range(usually)
    first = int(os.environ.get("PROMISE_SEED", Random().randrange(10**9)))
    return range(first, first + int(os.environ["PROMISE_LESSONS"]))


@pytest.mark.parametrize("seed", seeds())
def test_a_random_lesson_keeps_the_promise(seed, tmp_path):
    play(random_events(seed, WORDLE), tmp_path, Lesson, Lesson)


@pytest.mark.parametrize("seed", seeds())
def test_a_random_spelling_lesson_keeps_the_promise(seed, tmp_path):
    play(random_events(seed, SPELLING), tmp_path, SpellingLesson)


@pytest.mark.parametrize("seed", seeds(2))
def test_each_mark_in_a_random_lesson_of_tests_is_that_of_what_was_typed(seed, tmp_path):
    play(random_events(seed, TESTS), tmp_path, PaperLesson, PaperLesson)
