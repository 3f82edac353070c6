"""What follows from a marked paper: first tries in her history, and a run of her misses."""

from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.game.spelling.run import Item, Run, Tested, ask
from sheets_wordle.game.spelling.sitting import Script, Sitting
from sheets_wordle.words.answers import judge
from sheets_wordle.words.letters import Alphabet


def attempts(marked: Marked, sitting: Sitting) -> list[Attempt]:
    """One for each question that counts. They are made again whenever the key changes."""
    script = sitting.scripts[marked.script]
    made = []
    for place in script.counted:
        question = script.corrected(place)
        text = marked.written_for(place)
        if place in marked.struck and not text:
            continue
        made.append(
            Attempt(
                child=marked.child,
                game=marked.game,
                at=marked.at,
                day=marked.day,
                language=script.direction,
                category=script.category,
                word=question.key,
                text=text,
                is_right=marked.lines[place].is_right,
                number=1,
                aid=Aid.NONE,
                dictation=True,
                clue=question.clue,
                form=judge(text, script.spellings(place), script.language).form,
                forms=question.forms,
            )
        )
    return made


def run(number: int, marked: Marked, sitting: Sitting, tries: int, now: float) -> Run | None:
    """Practice of what she got wrong or left out, if there is any."""
    script = sitting.scripts[marked.script]
    places = _misses(marked, script)
    if not (places and marked.score):
        return None
    practice = Run(
        number=number,
        category=script.category,
        alphabet=Alphabet(script.language),
        moved_at=now,
        items=items(marked, sitting),
        tries=tries,
        queue=tuple(range(len(places))),
        tested=Tested(marked.game, marked.score, tuple(map(marked.written_for, places))),
        direction=script.direction if script.is_reversed else "",
    )
    return ask(practice)


def items(marked: Marked, sitting: Sitting) -> tuple[Item, ...]:
    script = sitting.scripts[marked.script]
    found = []
    for place in _misses(marked, script):
        question = script.corrected(place)
        form = judge(marked.written_for(place), script.spellings(place), script.language).form
        found.append(Item(form, question.clue, script.category, question.forms))
    return tuple(found)


def _misses(marked: Marked, script: Script) -> list[int]:
    return [place for place in script.counted if not marked.lines[place].is_right]
