"""What results can be shown for: each list that was spelt or guessed, and each dictation."""

from collections.abc import Iterator
from enum import StrEnum
from statistics import mode
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.game.messages import shortened
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.word_choice import choose_nearest
from sheets_wordle.results.records import Records

MOST_DICTATIONS = 200  # days
_SCHOOL_DAY = 10 * 3600


class Activity(StrEnum):
    SPELLING = "spelling"
    DICTATION = "dictation"
    GUESSING = "Wordle"


class Subject(NamedTuple):
    category: str
    activity: Activity
    day: str = ""  # of a dictation

    @property
    def label(self) -> str:
        name = shortened(self.category, 100)
        if self.activity is Activity.SPELLING:
            return name
        return f"{name} · {self.activity} {self.day}".rstrip()


def in_play(records: Records) -> Subject:
    """What most boards have, since a setting on Teacher may be waiting for the next game."""
    lesson = records.lesson
    if not (boards := lesson.counted_boards()):
        name = choose_nearest(lesson.settings, records.vocabulary).category.name
        return Subject(name, Activity.GUESSING)
    ours = [board for board in boards if "category" not in board.player.options]
    games = [board.game for board in ours or lesson.active_boards()[:1]]
    category = mode(records.without_group(game.category) for game in games)
    if not any(isinstance(game, Run) for game in games):
        return Subject(category, Activity.GUESSING)
    # A test stays on show while the children go on to practise, but not into the next day.
    sql = "SELECT day, at FROM attempts WHERE class_id = ? AND dictation AND game > ?"
    for day, at in records.query(f"{sql} ORDER BY game DESC LIMIT 1", lesson.started):
        if lesson.is_dictating or max(game.moved_at for game in games) - at < _SCHOOL_DAY:
            return Subject(category, Activity.DICTATION, day)
    return Subject(category, Activity.DICTATION if lesson.is_dictating else Activity.SPELLING)


def played(records: Records) -> list[Subject]:
    """In the order of Words. A group's list is shown with its class's, so it is not here."""
    found = [
        *(Subject(name, Activity.SPELLING) for name in records.spelt),
        *(Subject(name, Activity.GUESSING) for name in records.guessed),
        *_dictations(records),
    ]
    named = {each._replace(category=records.without_group(each.category)) for each in found}
    places = {each.name: place for place, each in enumerate(records.vocabulary.bank.categories)}
    return sorted(named, key=lambda each: (places.get(each.category, len(places)), each.label))


def named(records: Records, name: str) -> Subject:
    """By its label, whatever the case and the signs. A list's name alone is enough for Wordle."""
    offered = [*played(records), in_play(records)]
    by_key = {_key(s.category): s for s in offered if s.activity is not Activity.DICTATION}
    if found := (by_key | {_key(each.label): each for each in offered}).get(_key(name)):
        return found
    labels = dict.fromkeys(each.label for each in offered)
    raise Problem(
        f"There are no results for “{name}”. There are for:", "Give one of those.", labels
    )


def _key(label: str) -> str:
    return "".join(label.replace("·", " ").casefold().split())


def _dictations(records: Records) -> Iterator[Subject]:
    sql = "SELECT max(day) FROM attempts WHERE class_id = ? AND dictation AND day < ?"
    day = "9999"
    for _ in range(MOST_DICTATIONS):
        if not (day := records.query(sql, day)[0][0]):
            return
        for name in records.lists("attempts", "dictation AND day = ?", day):
            yield Subject(name, Activity.DICTATION, day)
