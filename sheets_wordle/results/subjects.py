"""What results can be shown for: each list that was spelt or guessed, and each test."""

from enum import StrEnum
from statistics import mode
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.game.games import as_homework
from sheets_wordle.game.messages import shortened
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.word_choice import choose_nearest
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.results import tested
from sheets_wordle.results.records import Records
from sheets_wordle.store.sittings import Listed

MOST_TESTS = 200  # in the dropdown
_SCHOOL_DAY = 10 * 3600


class Activity(StrEnum):
    SPELLING = "spelling"
    REVERSED = "reversed"
    TEST = "test"
    GUESSING = "Wordle"


class Subject(NamedTuple):
    category: str
    activity: Activity
    sitting: int = 0  # of a test
    title: str = ""  # of a test

    @property
    def is_reversed(self) -> bool:
        return self.activity is Activity.REVERSED

    @property
    def label(self) -> str:
        if self.activity is Activity.TEST:
            return self.title
        name = shortened(self.category, 100)
        if self.activity is Activity.SPELLING:
            return name
        return f"{name} · {self.activity}"


def in_play(records: Records) -> Subject:
    """What most boards have, since a setting on Teacher may be waiting for the next game."""
    lesson = records.lesson
    if not (boards := lesson.counted_boards()):
        name = choose_nearest(lesson.settings, records.vocabulary).category.name
        return Subject(name, Activity.GUESSING)
    ours = [board for board in boards if "category" not in board.player.options]
    # Results stays on the class's Wordle, however many children have gone on to their homework.
    ours = [board for board in ours if not as_homework(board.game)]
    games = [board.game for board in ours or lesson.active_boards()[:1]]
    category = mode(records.without_group(game.category) for game in games)
    if 2 * sum(isinstance(game, Puzzle) for game in games) >= len(games):
        return Subject(category, Activity.GUESSING)
    # A test stays on show while the children go on to practise, but not into the next day.
    for test in _tests(records)[-1:]:
        is_fresh = max(game.moved_at for game in games) - test.set_at < _SCHOOL_DAY
        if lesson.test or (test.number >= lesson.started and is_fresh):
            return _of_test(test)
    if 2 * sum(isinstance(game, Run) and game.is_reversed for game in games) > len(games):
        return Subject(category, Activity.REVERSED)
    return Subject(category, Activity.SPELLING)


def _tests(records: Records) -> list[Listed]:
    return tested.listed(records.store, records.class_id, records.lesson)


def _of_test(test: Listed) -> Subject:
    return Subject(test.category, Activity.TEST, test.number, test.title)


def played(records: Records) -> list[Subject]:
    """In the order of Words. A group's list is shown with its class's, so it is not here."""
    found = [
        *(Subject(name, Activity.SPELLING) for name in records.spelt),
        *(Subject(name, Activity.REVERSED) for name in records.spelt_in_reverse),
        *(Subject(name, Activity.GUESSING) for name in records.guessed),
    ]
    named = {each._replace(category=records.without_group(each.category)) for each in found}
    named.update(map(_of_test, _tests(records)[-MOST_TESTS:]))
    places = {each.name: place for place, each in enumerate(records.vocabulary.bank.categories)}
    return sorted(named, key=lambda each: (places.get(each.category, len(places)), each.label))


def named(records: Records, name: str) -> Subject:
    """By its label, whatever the case and the signs. A list's name alone is enough for Wordle."""
    offered = [*played(records), in_play(records)]
    by_key = {_key(s.category): s for s in offered if s.activity is not Activity.TEST}
    if found := (by_key | {_key(each.label): each for each in offered}).get(_key(name)):
        return found
    labels = dict.fromkeys(each.label for each in offered)
    raise Problem(
        f"There are no results for “{name}”. There are for:", "Give one of those.", labels
    )


def _key(label: str) -> str:
    return "".join(label.replace("·", " ").casefold().split())
