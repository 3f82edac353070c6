"""Marking a paper: which answer is for which question, and whether it is right.

A written test is marked by row. In a dictation children lose their place, so answers are matched to
questions as a teacher would match them: in order, by likeness, and with a cost for leaving the row.
Of all the ways to read a paper, `mark` takes the cheapest.

Every mark that is shown anywhere comes from `mark`, and every total from `score`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from sheets_wordle.game.spelling.paper import Answers, Score
from sheets_wordle.game.spelling.sitting import Script
from sheets_wordle.words.answers import judge
from sheets_wordle.words.questions import as_translation

# An answer's own cost runs from 0, if it is right, to 1, if it is nothing like its question.
_ANY_MISTAKE = 0.2  # without it, a list of rhymes would be read as a slip in every row
_OFF_ITS_ROW = 0.12
_NEW_SHIFT = 0.45
_SET_ASIDE = 1.2
_UNLIKE = 0.7  # an answer that costs more is no second try at the same question
_FURTHEST = 6  # rows between an answer and its question
_HOPELESS = 3  # a reading that costs this much more than the best so far is dropped


class Line(NamedTuple):
    """How one question was marked."""

    row: int | None = None  # of the answer that counts, if there is one
    is_right: bool = False


@dataclass(frozen=True, kw_only=True)
class Marked:
    """A paper that has been handed in. A child who was away has one with no answers."""

    child: int
    game: int
    sitting: int
    script: int
    day: str = ""
    at: float = 0
    answers: Answers = field(default_factory=dict)
    lines: tuple[Line, ...] = ()  # one for each question
    score: Score | None = None
    struck: frozenset[int] = frozenset()  # questions whose answer the teacher took for not hers

    @property
    def is_moved(self) -> bool:
        """Some answer was taken for another row's question, or was set aside."""
        in_place = {place for place, line in enumerate(self.lines) if line.row == place}
        return any(answer.text and row not in in_place for row, answer in self.answers.items())

    def written_for(self, place: int) -> str:
        row = self.lines[place].row
        return "" if row is None else self.answers[row].quoted


class _Reading(NamedTuple):
    """One way to match the answers so far."""

    cost: float = 0
    pairs: tuple[tuple[int, int], ...] = ()  # each a row and its question

    @property
    def question(self) -> int:
        return self.pairs[-1][1] if self.pairs else -1

    @property
    def shift(self) -> int:
        return self.question - self.pairs[-1][0] if self.pairs else 0


def mark(answers: Answers, script: Script, by_row: bool) -> tuple[Line, ...]:
    """A line for each question, whether or not it counts."""
    key = [script.accepted(place) for place in range(len(script.questions))]
    written = {row: answer.text for row, answer in sorted(answers.items()) if answer.text}
    if by_row:
        pairs = [(row, row) for row in written if row < len(key)]
    else:
        pairs = list(_matched(written, key, script.language))

    lines = [Line()] * len(key)
    # Of two tries at one question, the later counts.
    for row, place in sorted(pairs, key=lambda pair: answers[pair[0]].turn):
        text = written[row]
        if script.is_reversed:
            text = as_translation(text, key[place], script.language)
        lines[place] = Line(row, _unlikeness(text, key[place], script.language) == 0)
    return tuple(lines)


def score(lines: Sequence[Line], script: Script) -> Score:
    counted = script.counted
    return Score(sum(lines[place].is_right for place in counted), len(counted))


def reach(answers: Answers, lines: Sequence[Line]) -> int:
    """How many questions the child had heard when she stopped. A ? counts as hearing one."""
    places = {line.row: place for place, line in enumerate(lines)}
    furthest = 0
    shift = 0
    for row, answer in sorted(answers.items()):
        if row in places:
            shift = places[row] - row
        if row in places or not answer.text:
            furthest = max(furthest, row + shift + 1)
    return min(furthest, len(lines))


def reached_by_half(reaches: Sequence[int]) -> int:
    """How many questions were read out, going by how far each of a group's writers got."""
    return sorted(reaches)[len(reaches) // 2]


def _matched(
    written: dict[int, str], key: Sequence[tuple[str, ...]], language: str
) -> tuple[tuple[int, int], ...]:
    readings = [_Reading()]
    for row, text in written.items():
        near = range(max(0, row - _FURTHEST), min(len(key), row + _FURTHEST + 1))
        costs = {place: _unlikeness(text, key[place], language) for place in near}
        if row in costs and _has_changed_places(row, written, costs, key, language):
            costs = {row: 0}

        # What comes next depends only on the last pair, so one reading is kept for each of those.
        best: dict[tuple[int, int], _Reading] = {}
        longer = (each for reading in readings for each in _steps(reading, row, costs))
        for each in sorted(longer, key=lambda reading: reading.cost):
            best.setdefault((each.question, each.shift), each)
        readings = list(best.values())
        readings = [each for each in readings if each.cost < readings[0].cost + _HOPELESS]
    return readings[0].pairs


def _steps(reading: _Reading, row: int, costs: dict[int, float]) -> Iterator[_Reading]:
    """The answer is for a later question, or is another try at the last one, or is set aside."""
    for place, cost in costs.items():
        if place > reading.question or (place == reading.question and cost <= _UNLIKE):
            shift = place - row
            if shift:
                cost += _OFF_ITS_ROW
            if shift != reading.shift:
                cost += _NEW_SHIFT
            yield _Reading(reading.cost + cost, (*reading.pairs, (row, place)))
    yield reading._replace(cost=reading.cost + _SET_ASIDE)


def _has_changed_places(
    row: int,
    written: dict[int, str],
    costs: dict[int, float],
    key: Sequence[tuple[str, ...]],
    language: str,
) -> bool:
    """Whether this answer and another are each right for the other's row.

    They stay in their rows, where both are wrong. Homophones can look nothing alike, as "ewe" and
    "you" do, and then cost alone would move one of them to where it is right.
    """
    others = (place for place, cost in costs.items() if cost == 0 and place != row)
    return any(_unlikeness(written.get(other, ""), key[row], language) == 0 for other in others)


# Most of a class writes the same few spellings, and a long paper has hundreds of pairs to compare.
@lru_cache(maxsize=50_000)
def _unlikeness(text: str, forms: tuple[str, ...], language: str) -> float:
    """It grows with the edits to the nearest form, over the length of the longer of the two."""
    verdict = judge(text, forms, language)
    if verdict.is_right:
        return 0
    share = verdict.edits / max(len(verdict.attempt), len(verdict.wanted))
    return _ANY_MISTAKE + (1 - _ANY_MISTAKE) * share
