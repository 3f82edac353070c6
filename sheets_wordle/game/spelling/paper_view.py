"""What may be said of a paper. Classmates can look, so it is never what was written."""

from sheets_wordle.game.base import State
from sheets_wordle.game.messages import say
from sheets_wordle.game.spelling.paper import Paper, Score
from sheets_wordle.words.answers import stand_ins


def progress(paper: Paper, language: str, with_score: bool = True) -> str:
    if not paper.of:
        return say("test_elsewhere", language)
    if paper.score and with_score:
        return score(paper.score, language)
    if not paper.playing:
        return say("finished" if paper.state is State.WON else "test_over", language)
    if paper.answered == paper.of:
        return say("all_in", language)
    return say("answers_in", language, answered=paper.answered, of=paper.of)


def score(marked: Score, language: str) -> str:
    return say("test_score", language, right=marked.right, of=marked.of)


def instructions(paper: Paper, language: str) -> list[str]:
    lines = [f"{say(f'rule_{paper.kind}', language)} {say('how_to_change', language)}"]
    if accents := stand_ins(paper.alphabet.language):
        lines.append(accents.replace("\n", "   "))
    return lines


def receipt(paper: Paper, row: int, language: str) -> str:
    """What a row says once its answer is saved. The count shows that a correction has arrived."""
    answer = paper.answers.get(row)
    if answer is None:
        return ""
    said = []
    if answer.changes:
        said.append(say("row_changed", language, count=answer.changes))
    if not answer.text:
        said.append(say("row_blank", language))
    return ", ".join(said) or say("row_in", language)
