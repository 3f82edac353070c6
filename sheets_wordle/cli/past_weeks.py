"""Some weeks of homework and tests for the demo's robots, so that every view has something to show.

All of it is invented here. It is played by the same rules and marked by the same function as a
child's work, and only robots get any.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import count
from random import Random

from sheets_wordle.cli.misspelling import misspelt
from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import Board
from sheets_wordle.game.lesson.model import Replaced
from sheets_wordle.game.spelling import corrections, marking
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.game.spelling.paper import Answer, Paper
from sheets_wordle.game.spelling.run import Item, Run, write
from sheets_wordle.game.spelling.sitting import PaperKind, Script, Sitting
from sheets_wordle.store import lessons
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.words.categories import Question
from sheets_wordle.words.letters import Alphabet

# Model-written. The last is for the present week, which has had no test yet.
WEEKS = (
    "again could every great house laugh money water",
    "answer build caught early guard heart learn minute often promise",
    "address appear arrive believe breath busy circle decide enough fruit",
    "calendar centre certain complete describe different famous forward",
    "grammar history imagine increase library material medicine natural notice opposite",
    "ordinary perhaps popular position possible question regular remember",
)
LATECOMER = "Robot 13"  # it has not practised for a fortnight
_TEASES = "you smell", "ha ha ha", "qqqqq", "bananas"
_TEASED = 0.002  # of all tries
_AWAY = 0.06
_FRIDAY = 4
_ENGLISH = Alphabet("en")


@dataclass
class _Past:
    """What has been invented so far. Its games are numbered below those that were really played."""

    numbers: Iterator[int] = field(default_factory=lambda: count(-1_000_000))
    rng: Random = field(default_factory=lambda: Random(0))
    games: list[Replaced] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    sittings: list[Sitting] = field(default_factory=list)
    papers: list[Marked] = field(default_factory=list)


def invent(
    store: Store, class_: Class, robots: Sequence[Board], today: date, weeks: Sequence[str] = WEEKS
) -> None:
    """A class that has had a test already is left as it is, so this happens once."""
    if store.query("SELECT 1 FROM sittings WHERE class_id = ? LIMIT 1", class_.id):
        return
    past = _Past()
    first_monday = today - timedelta(today.weekday(), weeks=len(weeks) - 1)
    for offset in range((today - first_monday).days):
        week = offset // 7
        day = first_monday + timedelta(offset)
        questions = tuple(Question((word,)) for word in weeks[week].split())
        script = Script(f"Week {week + 1}", "en", "en", questions)
        morning = datetime.combine(day, time(9, 30), class_.zone).timestamp()
        abilities = {robot.id: _slips(robot, week / len(weeks)) for robot in robots}
        if day.weekday() == _FRIDAY:
            _test(past, script, abilities, str(day), morning)
            continue
        for robot in robots:
            keenness = Random(f"keen {robot.label}").uniform(0.2, 0.7)
            has_stopped = robot.label == LATECOMER and (today - day).days < 14
            if past.rng.random() < keenness and not has_stopped:
                evening = morning + past.rng.uniform(6, 9) * 3600
                _practise(past, script, robot.id, abilities[robot.id], str(day), evening)

    with store.transaction():
        lesson = lessons.load(store, class_.id)
        after = replace(
            lesson,
            replaced=tuple(past.games),
            attempts=tuple(past.attempts),
            filed=tuple(past.sittings),
            marked=tuple(past.papers),
        )
        lessons.save(store, class_.id, lesson, after)


def _slips(robot: Board, share_of_term: float) -> float:
    """How often it gets a word wrong. Most began worse than they are now, and a few better."""
    rng = Random(robot.label)
    now = rng.triangular(0, 0.9, 0.1)
    return min(0.9, max(0.02, now + rng.uniform(-0.2, 0.4) * (1 - share_of_term)))


def _written(word: str, slips: float, rng: Random) -> str:
    if rng.random() < _TEASED:
        return rng.choice(_TEASES)
    return misspelt(word, rng) if rng.random() < slips else word


def _practise(past: _Past, script: Script, child: int, slips: float, day: str, at: float) -> None:
    items = tuple(Item(each.key, "", script.category) for each in script.questions)
    run = Run(
        number=next(past.numbers),
        category=script.category,
        alphabet=_ENGLISH,
        moved_at=at,
        items=items,
        tries=3,
        queue=tuple(range(len(items))),
    )
    while run.queue:
        word = run.item.text
        earlier = run.tried.count(run.present)
        text = _written(word, slips * 0.2**earlier, past.rng)
        at += 20
        asked = child, run.number, at, day, script.direction, script.category, word
        tried = text, text == word, earlier + 1, Aid.NONE
        past.attempts.append(Attempt(*asked, *tried, dictation=False, form=word, forms=(word,)))
        run = write(run, text, text == word, on_show=False)
    past.games.append(Replaced(child, replace(run, state=State.WON, moved_at=at)))


def _test(past: _Past, script: Script, abilities: dict[int, float], day: str, at: float) -> None:
    sitting = Sitting(
        number=next(past.numbers),
        kind=PaperKind.DICTATION,
        category=script.category,
        day=day,
        set_at=at,
        opened_at=at,
        scripts=(script,),
        by_row=True,
        is_over=True,
    )
    past.sittings.append(sitting)
    for child, slips in abilities.items():
        number = next(past.numbers)
        marked = Marked(child=child, game=number, sitting=sitting.number, script=0, at=at)
        if past.rng.random() >= _AWAY:
            texts = (_written(each.key, 0.8 * slips, past.rng) for each in script.questions)
            answers = {row: Answer(text, row) for row, text in enumerate(texts)}
            lines = marking.mark(answers, script, sitting.by_row)
            score = marking.score(lines, script)
            marked = replace(marked, day=day, answers=answers, lines=lines, score=score)
            past.attempts += corrections.attempts(marked, sitting)
        paper = Paper(
            number=number,
            category=script.category,
            alphabet=_ENGLISH,
            moved_at=at,
            state=State.WON if marked.answers else State.UNFINISHED,
            sitting=sitting.number,
            script=0,
            kind=sitting.kind,
            prompts=("",) * len(script.questions),
            answers=marked.answers,
            day=marked.day,
        )
        past.papers.append(marked)
        past.games.append(Replaced(child, paper))
