"""The year's tests side by side, and one child's year. Every mark is as its paper was given it."""

from collections.abc import Iterator, Sequence
from datetime import date
from statistics import fmean

from sheets_wordle.game.refusals import WITHHELD
from sheets_wordle.game.spelling.likeness import is_nothing_like
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.mastery import standing_of
from sheets_wordle.game.spelling.sitting import Script
from sheets_wordle.game.standings import SECURE_DAYS, Standing
from sheets_wordle.prose import count_of
from sheets_wordle.results import homework
from sheets_wordle.results.records import Records
from sheets_wordle.results.subjects import MOST_TESTS
from sheets_wordle.results.tested import rounded
from sheets_wordle.store import sittings, spelling
from sheets_wordle.store.sittings import Total
from sheets_wordle.tabs.results.all_tests import AWAY, CLASS_MEAN, AllTests, Row, Test
from sheets_wordle.tabs.results.one_child import OneChild, Paper
from sheets_wordle.words.categories import unpunctuated

_RECENT = 3  # tests
_A_CHANGE = 10  # points, which is one word in ten


def all_tests(records: Records) -> AllTests:
    """For the children who are in the class now."""
    store = records.store
    with store.transaction(writing=False):
        listed = sittings.every(store, records.class_id)[::-1]
        totals = sittings.totals(store, records.class_id)
    children = [board.id for board in records.lesson.counted_boards()]
    papers = {(each.child, each.sitting): each for each in totals if each.child in children}
    written = {sitting for (_, sitting), each in papers.items() if each.of}
    listed = [each for each in listed if each.number in written][:MOST_TESTS]

    rows = []
    for child in children:
        hers = [papers.get((child, test.number)) for test in listed]
        marks = tuple(_as_mark(each) if each else "" for each in hers)
        rows.append(_row(records.name_of(child), _percentages(hers), marks))
    means = [
        fmean(_percentages([papers.get((child, test.number)) for child in children]))
        for test in listed
    ]
    return AllTests(
        tests=tuple(Test(t.title, t.category, date.fromisoformat(t.day)) for t in listed),
        everyone=_row(CLASS_MEAN, means, tuple(str(rounded(mean)) for mean in means)),
        rows=tuple(rows),
    )


def _percentages(totals: Sequence[Total | None]) -> list[float]:
    """Of the papers that were written."""
    return [100 * (each.right or 0) / each.of for each in totals if each and each.of]


def _as_mark(total: Total) -> str:
    return str(rounded(_percentages([total])[0])) if total.of else AWAY


def _row(name: str, percentages: Sequence[float], marks: tuple[str, ...]) -> Row:
    mean = rounded(fmean(percentages)) if percentages else None
    return Row(name, mean, direction(percentages), marks)


def direction(percentages: Sequence[float]) -> str:
    """The latest few against as many before them. The latest is first, and it takes two."""
    count = min(_RECENT, len(percentages) // 2)
    if not count:
        return ""
    change = rounded(fmean(percentages[:count]) - fmean(percentages[count : 2 * count]))
    if abs(change) < _A_CHANGE:
        return "steady"
    return f"↑ up {change}" if change > 0 else f"↓ down {-change}"


def one_child(records: Records, child: int) -> OneChild:
    """It has nothing about anyone else, not even the class's mean."""
    papers = tuple(_papers(records, child))
    standings = _questions(records, child)
    insecure = [each for each in standings if not each.is_secure]
    insecure.sort(key=lambda each: -each.tried_at)
    days = homework.every_day(records, child)

    of_words = "No word has been tried yet."
    if standings:
        of_words = (
            f"Secure: {len(standings) - len(insecure)} of {count_of(len(standings), 'word')}. "
            f"A word is secure once it has been right first time on {SECURE_DAYS} days, "
            "with no miss since."
        )
    of_practice = "No practice yet."
    if days:
        this_week = homework.of_child(records, child).this_week or "not yet"
        of_practice = f"Practised on {count_of(len(days), 'day')}. This week: {this_week}."
    return OneChild(
        name=records.name_of(child),
        today=records.today,
        papers=papers,
        insecure=tuple(dict.fromkeys(" / ".join(each.forms) or each.word for each in insecure)),
        days=days,
        of_tests=_of_tests(records, child),
        of_words=of_words,
        of_practice=of_practice,
    )


def _of_tests(records: Records, child: int) -> str:
    totals = {
        each.sitting: each for each in sittings.totals(records.store, records.class_id, child)
    }
    listed = reversed(sittings.every(records.store, records.class_id))
    percentages = _percentages([totals.get(test.number) for test in listed])
    if not percentages:
        return "No test has been written yet."
    said = f"{count_of(len(percentages), 'test')}, with a mean of {rounded(fmean(percentages))}%."
    recently = direction(percentages)
    if recently[-1:].isdigit():
        recently += " points"
    return f"{said} Recently: {recently}." if recently else said


def _papers(records: Records, child: int) -> Iterator[Paper]:
    """The latest first."""
    hers = sittings.papers_of(records.store, records.class_id, child)
    for sitting, paper in reversed(hers):
        day = date.fromisoformat(paper.day or sitting.day)
        if paper.score:
            right, of = paper.score
            slips = tuple(_slips(paper, sitting.scripts[paper.script]))
            yield Paper(day, sitting.category, f"{right} of {of}", rounded(100 * right / of), slips)
        else:
            yield Paper(day, sitting.category, AWAY, None, ())


def _slips(paper: Marked, script: Script) -> Iterator[str]:
    for place in script.counted:
        if paper.lines[place].is_right:
            continue
        forms = script.spellings(place)
        text = paper.written_for(place)
        # A classmate may have typed it, and it may name one, so it does not go home.
        if text and is_nothing_like(text, forms):
            text = WITHHELD
        yield f"{' / '.join(forms)} ({text or 'left out'})"


def _questions(records: Records, child: int) -> list[Standing]:
    """A standing for each question. Those of forms that are now one question count once."""
    hers = spelling.standings(records.store, records.class_id, [child])[child]
    found = []
    for language in sorted({each.language for each in hers}):
        known = {each.word: each for each in hers if each.language == language}
        by_age = sorted(known.values(), key=lambda each: each.tried_at)
        asked_as = {unpunctuated(form): each.forms for each in by_age for form in each.forms}
        for word, each in known.items():
            if standing_of(asked_as.get(word, (word,)), known) is each:
                found.append(each)
    return found
