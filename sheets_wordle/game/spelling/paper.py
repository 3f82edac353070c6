"""A child's paper in a test: numbered rows, and the latest answer in each.

An answer belongs to the row that it was typed in, however late it is read. Nothing here knows a
right answer, so nothing that is drawn from a paper can give one away. `marking` compares it with
its sitting's key.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sheets_wordle.game.base import BaseGame
from sheets_wordle.game.modes import MODES, Mode
from sheets_wordle.game.refusals import WITHHELD
from sheets_wordle.game.spelling.prompts import blanked
from sheets_wordle.game.spelling.sitting import PaperKind, Script
from sheets_wordle.words.categories import REVERSED, Word
from sheets_wordle.words.letters import Alphabet

SPARE_ROWS = 2


class Answer(NamedTuple):
    text: str  # empty for a question that she has left blank with ?
    turn: int = 0  # higher for an answer that came later
    changes: int = 0  # how many earlier answers in this row it has replaced
    is_blocked: bool = False

    @property
    def quoted(self) -> str:
        """Anyone may have typed on her board, so a blocked word never stands by her name."""
        return WITHHELD if self.is_blocked else self.text


Answers = Mapping[int, Answer]
"""By row, counting from 0."""


class Score(NamedTuple):
    right: int
    of: int


@dataclass(frozen=True, kw_only=True)
class Paper(BaseGame):
    sitting: int
    script: int  # its place in the sitting
    kind: PaperKind
    prompts: tuple[str, ...]  # one for each question; in a dictation they are empty
    answers: Answers = field(default_factory=dict)
    day: str = ""  # of the latest answer
    score: Score | None = None  # once it is marked, for as long as the board may show it

    @property
    def mode(self) -> Mode:
        return MODES["spell"]

    @property
    def tries(self) -> int:
        return 1

    @property
    def answer(self) -> Word:
        """A paper has no one word."""
        return Word("", ())

    @property
    def of(self) -> int:
        """It is 0 on Play, while that stands by for the children's test."""
        return len(self.prompts)

    @property
    def rows(self) -> int:
        return self.of + SPARE_ROWS

    @property
    def answered(self) -> int:
        return sum(row < self.of for row in self.answers)

    @property
    def begun(self) -> bool:
        return bool(self.answers)

    @property
    def shows_effort(self) -> bool:
        return self.begun


def write(paper: Paper, row: int, text: str, is_blocked: bool = False) -> Paper:
    """Put an answer in a row, in place of any that is there."""
    turn = 1 + max((each.turn for each in paper.answers.values()), default=0)
    changes = paper.answers[row].changes + 1 if row in paper.answers else 0
    return replace(paper, answers={**paper.answers, row: Answer(text, turn, changes, is_blocked)})


def with_answers_of(earlier: Paper, paper: Paper) -> Paper:
    """One child's two papers of a test as one. Where both have a row, the second's answer counts.

    What she wrote in a dictation is what she heard, even if the roster had her in the wrong group.
    In a written test it answers that paper's clues, and no other's.
    """
    is_for_other_clues = paper.kind is PaperKind.WRITTEN and earlier.script != paper.script
    if earlier.sitting != paper.sitting or is_for_other_clues:
        return paper
    fitting = {row: each for row, each in earlier.answers.items() if row < paper.rows}
    return replace(paper, answers=followed_by(fitting, paper.answers), day=paper.day or earlier.day)


def followed_by(earlier: Answers, later: Answers) -> Answers:
    last_turn = max((each.turn for each in earlier.values()), default=0)
    after = {row: each._replace(turn=last_turn + each.turn) for row, each in later.items()}
    return {**earlier, **after}


def prompts_of(script: Script, kind: PaperKind) -> tuple[str, ...]:
    """What a paper shows in its rows. One who sits it late has none past the last that counts."""
    questions = script.questions[: max(script.counted, default=0) + 1]
    if kind is PaperKind.DICTATION:
        return ("",) * len(questions)
    alphabet = Alphabet(script.language)
    every = [form for each in script.questions for form in each.forms]
    return tuple(
        _without(each.clue, every, script, alphabet)
        or _without(each.clue, each.forms, script, alphabet)
        or each.clue
        for each in questions
    )


def _without(clue: str, forms: Sequence[str], script: Script, alphabet: Alphabet) -> str:
    """It is empty if nothing would be left to go by. Of "el hotel", the article is nothing."""
    language_of_clues = script.direction.partition(REVERSED)[0]
    if script.is_reversed and not blanked(Alphabet(language_of_clues).bare(clue), forms, alphabet):
        return ""
    return blanked(clue, forms, alphabet)
