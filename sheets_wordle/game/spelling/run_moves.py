"""A run's moves: an attempt, a call for help, and what the passing of time does.

These rules depend on what a child could see, which only the caller knows. So each picture of a run
has a `phase`, and the caller says which phase had reached the child when she typed.
"""

from dataclasses import replace

from sheets_wordle.game import refusals
from sheets_wordle.game.base import State
from sheets_wordle.game.context import Context
from sheets_wordle.game.messages import Message, shortened
from sheets_wordle.game.refusals import WITHHELD, Fault, Refusal
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.game.spelling.run import Run, help_with, write
from sheets_wordle.words.answers import judge
from sheets_wordle.words.categories import MAX_CHARACTERS
from sheets_wordle.words.letters import MAX_LETTERS
from sheets_wordle.words.questions import as_translation
from sheets_wordle.words.vocabulary import Vocabulary

RESULT_SECONDS = 60
_LONGEST_ATTEMPT = MAX_CHARACTERS + 20  # with room for stand-ins
_SHOWN = " shown"


def phase(run: Run, halted: bool = False) -> str:
    """Names what an open run's board shows. While play is halted no word is on show."""
    asked = f"{run.number} {run.question}"
    if not run.showing:
        return asked
    return "" if halted else asked + _SHOWN


def is_early(run: Run, seen: str | None) -> bool:
    """Whether a move was made before the present question had reached the board."""
    return seen is not None and seen.removesuffix(_SHOWN) != phase(run).removesuffix(_SHOWN)


def screened(run: Run, text: str, vocabulary: Vocabulary) -> str | None:
    """See `refusals.screened`."""
    return refusals.screened(text, run.accepted(run.present), run.alphabet.language, vocabulary)


def attempt(
    run: Run, child: int, text: str, seen: str | None, context: Context
) -> tuple[Run, Attempt] | Refusal:
    """Score a text that was read while the phase `seen` was on the board."""
    if run.is_reversed:
        text = as_translation(text, run.accepted(run.present), run.alphabet.language)
    kept = screened(run, text, context.vocabulary)
    if kept is None:
        return Refusal(Fault.BLOCKED, Message("blocked"))
    if not run.playing:
        return Refusal(Fault.OVER, Message("over"))
    if is_early(run, seen):
        return Refusal(Fault.EARLY, Message("early"), is_withheld=kept == WITHHELD)
    if not any(map(str.isalpha, text)):
        return Refusal(Fault.NOT_LETTERS, Message("no_letters"))

    on_show = run.showing or (seen or "").endswith(_SHOWN)
    verdict = judge(text, run.accepted(run.present), run.alphabet.language)
    right = verdict.is_right
    text = shortened(kept, _LONGEST_ATTEMPT)
    record = Attempt(
        child=child,
        game=run.number,
        at=context.now,
        day=context.today,
        language=run.direction or run.alphabet.language,
        category=run.item.category,
        word=run.item.question.key,
        text=text,
        is_right=right,
        # After a test, her first try at the word was the one on her paper.
        number=run.tried.count(run.present) + (2 if run.tested else 1),
        aid=_aid(run, on_show),
        dictation=False,
        clue=run.item.clue,
        form=verdict.form,
        forms=run.item.question.forms,
    )
    after = write(run, text, right, on_show)
    after = replace(
        after,
        state=State.PLAYING if after.queue else State.WON,
        misses=0 if right else run.misses + 1,
        moved_at=context.now,
    )
    return after, record


def _aid(run: Run, on_show: bool) -> Aid:
    if run.hinted:
        return Aid.HINT
    return Aid.SHOWN if on_show else Aid.NONE


def helped(run: Run, seen: str | None, context: Context) -> Run:
    """Help that was asked for with one word must not spoil the first try at the next."""
    if not is_early(run, seen):
        run = help_with(run)
    return replace(run, moved_at=context.now)


def seconds_on_show(run: Run) -> float | None:
    """How long the board's word or result stays in sight, if it is to go by itself."""
    if run.playing and run.showing:
        letters = len(run.answer.letters)
        # A word is taken in at a glance, but a sentence has to be read.
        return min(8, 3.5 + letters / 4) + max(0, letters - MAX_LETTERS) / 4
    return RESULT_SECONDS if _shows_result(run) else None


def _shows_result(run: Run) -> bool:
    has_result = run.is_just_marked or not run.playing
    return has_result and not run.cleared


def without_result(run: Run) -> Run:
    """Classmates can look, so a score does not stay."""
    return replace(run, cleared=True) if _shows_result(run) else run


def covered(run: Run) -> Run:
    """The run once its `seconds_on_show` are up."""
    if run.playing and run.showing:
        return replace(run, showing=False)
    return without_result(run)
