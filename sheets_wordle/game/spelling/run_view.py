"""What may be shown of a run, as tiles and as words. Boards, `status` and the terminal ask here."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sheets_wordle.game import looks
from sheets_wordle.game.base import State
from sheets_wordle.game.clues import ABSENT, ELSEWHERE, RIGHT, Clue
from sheets_wordle.game.messages import LONGEST_CLUE, say, shortened
from sheets_wordle.game.refusals import WITHHELD
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.spelling import paper_view, prompts
from sheets_wordle.game.spelling.alignment import Mark, Tile, align
from sheets_wordle.game.spelling.likeness import is_nothing_like
from sheets_wordle.game.spelling.run import Item, Outcome, Run, Visit
from sheets_wordle.words import answers
from sheets_wordle.words.categories import unpunctuated
from sheets_wordle.words.letters import Alphabet

# A missing letter has no colour.
CLUES: dict[Mark, Clue] = {Mark.RIGHT: RIGHT, Mark.NEAR: ELSEWHERE, Mark.WRONG: ABSENT}
_FEWEST_TILES = 13
_USUAL_MOST_TILES = 18
_MORE = Tile("…", Mark.WRONG)


class Row(NamedTuple):
    text: str  # as typed
    tiles: tuple[Tile, ...]
    is_unlike: bool = False  # it is nothing like the word


class Card(Enum):
    """What stands where the child looks for the next word."""

    WORD = auto()
    COVER = auto()
    CLUE = auto()
    RESULT = auto()


def width(run: Run) -> int:
    """The tiles in a row. It is the same all through a run, so it tells no word's length."""
    most = longest(run)
    return max(_FEWEST_TILES, min(most + 8, _USUAL_MOST_TILES), most + 2)


def longest(run: Run) -> int:
    """The signs in the run's longest word."""
    return _longest(run.items, run.alphabet)


# Every row and every layout asks for this, and a run can have fifty words.
@lru_cache(maxsize=256)
def _longest(items: tuple[Item, ...], alphabet: Alphabet) -> int:
    return max(len(alphabet.spelling(form)) for item in items for form in item.question.forms)


def row(run: Run, text: str, item: int) -> Row:
    """An attempt at one of the run's words, cut to the width of a row."""
    if text == WITHHELD:
        return Row(text, (_MORE,))
    tiles = _cut(_tiles(text, run.accepted(item), run.alphabet), width(run))
    return Row(text, tiles, is_nothing_like(text, run.accepted(item)))


def _cut(tiles: tuple[Tile, ...], most: int) -> tuple[Tile, ...]:
    return tiles if len(tiles) <= most else (*tiles[: most - 1], _MORE)


def in_public(marked: Row) -> Row:
    """The row as classmates may see it. With any text in tiles, a board would carry messages."""
    return Row("", (_MORE,)) if marked.is_unlike else marked


# A board's earlier attempts are drawn again with each new one, and marking them is slow.
@lru_cache(maxsize=2048)
def _tiles(text: str, forms: tuple[str, ...], alphabet: Alphabet) -> tuple[Tile, ...]:
    """Against the nearest form. A stand-in is one tile, and what is not spelling has none."""
    verdict = answers.judge(text, forms, alphabet.language)
    return align(verdict.attempt, verdict.wanted, alphabet)


def rows(run: Run) -> list[Row]:
    """The attempts at the present word. Practice begins from what was written in the test."""
    if run.cleared:
        return []
    is_first_visit = run.queue and not run.earlier_visits
    on_paper = run.tested.texts[run.present] if run.tested and is_first_visit else ""
    tested = [on_paper] if on_paper else []
    return [row(run, text, run.present) for text in [*tested, *run.written][-run.tries - 1 :]]


def _just_ended(run: Run) -> Visit | None:
    if run.written:
        return None
    return run.visits[-1] if run.visits and run.queue else None


def last_row(run: Run) -> Row | None:
    """How the word before ended, until this one is tried. It never gives this one away."""
    visit = _just_ended(run)
    if visit is None or visit.item == run.present:
        return None
    return row(run, visit.text, visit.item)


def face(tile: Tile, alphabet: Alphabet, settings: Settings) -> str:
    return looks.face(tile.text or Mark.MISSING.value, CLUES.get(tile.mark), alphabet, settings)


def card(run: Run, language: str, halted: bool = False) -> tuple[Card, str]:
    """While play is halted a word stays covered, since nothing would come to cover it."""
    if run.state is not State.PLAYING:
        words = "" if run.cleared else ", ".join(run.to_practise)
        return Card.RESULT, words and say("to_practise", language, words=words)
    if run.showing and not halted:
        return Card.WORD, run.answer.text
    if not run.clue:
        cover = say("covered", language)
        # The first word is shown whether or not the child has opened her board.
        if run.begun:
            cover = f"{say('now_type', language)}\n{cover}"
        return Card.COVER, "" if halted else cover
    clue = shortened(run.clue, LONGEST_CLUE)
    if run.hinted:
        clue += f"\n{prompts.outline(unpunctuated(run.answer.text), run.alphabet)}"
    return Card.CLUE, clue


def is_good_news(run: Run) -> bool:
    visit = _just_ended(run)
    return run.state is State.WON or (visit is not None and visit.outcome is Outcome.RIGHT)


def feedback(run: Run, language: str, with_score: bool = True) -> str:
    """About the last attempt, or about the test that has just been marked."""
    if run.tested and run.is_just_marked:
        if run.cleared:
            return ""
        if not with_score:
            return say("test_over", language)
        return paper_view.score(run.tested.score, language)
    if not (visit := _just_ended(run)):
        is_trying = run.written and not run.is_last_try
        return say("not_yet", language) if is_trying else ""
    if visit.outcome is Outcome.WRONG and visit.item != run.present:
        return say("answer", language, word=run.nearest(visit.item, visit.text))
    return f"{say(_AFTER_A_VISIT[visit.outcome], language)} {proper_form(run, language)}".rstrip()


def proper_form(run: Run, language: str) -> str:
    """How the last word is written, if it was right without its capital or its signs."""
    if not run.visits or run.cleared:
        return ""
    visit = run.visits[-1]
    if visit.outcome is Outcome.WRONG or run.queue[:1] == (visit.item,):
        return ""
    form = run.nearest(visit.item, visit.text)
    # A tablet adds a capital and a full stop of its own, and those need no remark.
    typed = visit.text.removesuffix(".")
    if form in (visit.text, typed, typed.lower(), typed[:1].lower() + typed[1:]):
        return ""
    return say("proper_form", language, word=form)


_AFTER_A_VISIT = {Outcome.RIGHT: "spelt", Outcome.COPIED: "copied", Outcome.WRONG: "not_yet"}


def progress(run: Run, language: str) -> str:
    code = "word_again" if run.earlier_visits else "word_of"
    return say(code, language, number=run.present + 1, of=run.of)


def instruction(run: Run, language: str) -> str:
    if run.showing:
        return say("look", language)
    if run.is_last_try:
        return say("once_more", language)
    return say("try_again" if run.written else "spell_it", language)


def score(run: Run, language: str) -> str:
    """A run that was cut short is scored on the words that it reached."""
    reached = len({*run.tried, *(visit.item for visit in run.visits)})
    return say("first_time", language, right=run.first_time, of=reached) if reached else ""


def verdict(run: Run, language: str, with_score: bool = True) -> str:
    opening = say("finished" if run.state is State.WON else "unfinished", language)
    return (
        opening if run.cleared or not with_score else f"{opening} {score(run, language)}".rstrip()
    )


def legend(settings: Settings) -> list[str]:
    """A line for each colour, best first, and then one for the empty tile."""
    lines = (
        looks.legend_line(f"mark_{mark.name.lower()}", clue, settings)
        for mark, clue in CLUES.items()
    )
    return [*lines, say("mark_missing", settings.language)]


def stand_ins(alphabet: Alphabet, language: str) -> str:
    """How to type the accents of the list's language on an English keyboard, if it has any."""
    examples = answers.stand_ins(alphabet.language)
    return examples and f"{say('stand_ins', language)}\n{examples}"


def sentence(marked: Row, alphabet: Alphabet, settings: Settings) -> str:
    """A row for a screen reader."""
    language = settings.language
    names = looks.palette(settings).names
    said = (
        say("tile", language, letter=alphabet.upper(text), colour=say(names[CLUES[mark]], language))
        if text
        else say("missing_letter", language)
        for text, mark in marked.tiles
    )
    return f"{', '.join(said)}."
