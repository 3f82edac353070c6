"""A class's `Test` tab: which sitting it shows, and from her changes to the key to amendments."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.reconcile.role import Observed
from sheets_wordle.controller.roles.teacher_role.amending import ChangeKey
from sheets_wordle.controller.roles.teacher_role.asking import Requests
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.errors import Problem
from sheets_wordle.game.spelling.sitting import PaperKind, Ruling, Script, Sitting
from sheets_wordle.grid.places import Value
from sheets_wordle.prose import count_of
from sheets_wordle.results import tested
from sheets_wordle.results.history import as_counted
from sheets_wordle.results.tested import Test
from sheets_wordle.store import sittings
from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists.forms import forms_of
from sheets_wordle.tabs import key, kinds
from sheets_wordle.tabs.form import Note
from sheets_wordle.tabs.inputs import option_label, option_name
from sheets_wordle.tabs.key import Entry, KeyView, Part
from sheets_wordle.words.categories import MAX_CHARACTERS
from sheets_wordle.words.letters import Alphabet

_MOST_ANSWERS = 10  # in one cell
_MOST_SLIPS = 4

Cells = Mapping[str, Value]
"""The tab's controls, as they stand."""


class Tests(NamedTuple):
    """A class's sittings, and the one that the tab is to show."""

    numbers: Mapping[str, int]  # by their labels in the dropdown, the latest first
    shown: Test | None


class Edited(NamedTuple):
    """What she has just done on the tab."""

    test: Test | None = None  # the one that it showed, if she changed its key
    questions: Collection[tuple[int, int]] = ()  # each as its script and its place
    chosen: Tests | None = None


class TestsReader:
    """The store is read again only if the lesson or her choice has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._memo = Memo()

    def read(self, taught: Taught, choice: int | None = None) -> Tests:
        """With no `choice`, it shows whichever test was chosen or begun last."""
        class_id = taught.class_.id
        lesson = taught.lesson
        if choice is None:
            times = sittings.last_looked_at(self._store, class_id)
            times += ((each.opened_at, each.number) for each in lesson.sittings.values())
            _, choice = max(times, default=(0, 0))

        def read() -> Tests:
            listed = reversed(tested.listed(self._store, class_id, lesson))
            numbers = {option_label(each.title): each.number for each in listed}
            return Tests(numbers, tested.load(self._store, class_id, lesson, choice))

        return self._memo.get(class_id, (lesson, choice), read)

    def edited(self, taught: Taught, observed: Observed) -> Edited:
        tab = taught.tab(kinds.TEST)
        changed = observed.changed(tab)
        if not changed:
            return Edited()
        # Another test may have begun since the tab was drawn.
        before = self.read(taught, observed.drawings[tab].game)
        questions = {key.question_of(name) for name in changed if name != key.CHOICE}
        number = before.numbers.get(str(changed.get(key.CHOICE)))
        return Edited(
            before.shown, questions, None if number is None else self.read(taught, number)
        )


def obey(taught: Taught, edited: Edited, cells: Cells, requests: Requests) -> Requests:
    """Rule on each question whose row she has changed."""
    if edited.test is None:
        return requests
    about = taught.class_.file
    sitting = edited.test.sitting
    origins = sitting.origins(taught.class_.id)
    for index, place in sorted(edited.questions):
        name = _request(sitting, index, place)
        try:
            ruling = _ruling(sitting.scripts[index], place, _typed(cells, index, place))
            change = ChangeKey(origins[index], place, ruling)
            requests = requests.amend(about, name, change, when_done="")
        except Problem as problem:
            requests = requests.refuse(about, name, problem)
    return requests


def _request(sitting: Sitting, index: int, place: int) -> str:
    return f"key {sitting.number} {index} {place}"


def _typed(cells: Cells, index: int, place: int) -> tuple[str, ...]:
    values = (cells.get(key.control(index, place, field), "") for field in key.FIELDS)
    return tuple(str(each).lower() if isinstance(each, bool) else each for each in values)


def _ruling(script: Script, place: int, typed: tuple[str, ...]) -> Ruling:
    instead, also, counts = typed
    counts = counts.strip().casefold()
    if counts not in ("", key.YES, key.NO):
        raise Problem("Counts must be yes or no.")
    is_overruled = counts and (counts == key.YES) != script.was_reached(place)
    return Ruling(
        instead=_answers(instead, script, place),
        also=_answers(also, script, place),
        counts=counts == key.YES if is_overruled else None,
    )


def _answers(text: str, script: Script, place: int) -> tuple[str, ...]:
    """They may be written as in her list: "cansado/a" is two."""
    alphabet = Alphabet(script.language)
    parts = re.split("[;\n]" if _has_commas(script, place) else "[,;\n]", option_name(text.strip()))
    entries = [" ".join(part.split()) for part in parts if part.strip()]
    if len(entries) > _MOST_ANSWERS or any(len(each) > 2 * MAX_CHARACTERS for each in entries):
        raise Problem(f"Not changed: a cell takes up to {_MOST_ANSWERS} short answers.")
    forms = dict.fromkeys(form for entry in entries for form in forms_of(entry, alphabet))
    if any(len(form) > MAX_CHARACTERS or not any(map(str.isalpha, form)) for form in forms):
        raise Problem(f"Not changed: an answer needs letters, and at most {MAX_CHARACTERS}.")
    return tuple(forms)


def _has_commas(script: Script, place: int) -> bool:
    """Then a comma is part of an answer, as in "yes, please", and semicolons stand between them."""
    return any("," in form for form in script.questions[place].forms)


def view(taught: Taught, tests: Tests, cells: Cells, requests: Requests) -> KeyView | None:
    """A class has no such tab until its first test."""
    if tests.shown is None:
        return None
    test = tests.shown
    sitting = test.sitting
    parts = []
    for index, script in enumerate(sitting.scripts):
        entries = []
        for place in range(len(script.questions)):
            entry = _entry(test, index, place)
            request = taught.class_.file, _request(sitting, index, place)
            if requests.is_pending(*request):
                # What she typed must stay in its cell until the key has it.
                entry = entry._replace(values=_typed(cells, index, place))
            if (news := requests.news(*request)) and news.text:
                entry = entry._replace(note=news)
            entries.append(entry)
        parts.append(Part(_title(taught, test, index), tuple(entries)))
    labels = {number: label for label, number in tests.numbers.items()}
    return KeyView(
        title=taught.class_.title,
        choices=tuple(tests.numbers),
        chosen=labels[sitting.number],
        sitting=sitting.number,
        news=_news(sitting, taught),
        parts=tuple(parts),
    )


def _title(taught: Taught, test: Test, index: int) -> str:
    """With groups, she must know whom each list is to be read to."""
    name = test.sitting.scripts[index].category
    if left_out := test.sitting.scripts[index].left_out:
        name += f" ({count_of(left_out, 'word')} with no clue left out)"
    if len(test.sitting.scripts) == 1:
        return name
    theirs = {child for child, paper in test.papers.items() if paper.script == index}
    names = [board.label or "" for board in taught.lesson.pupils() if board.id in theirs]
    return f"{name}: {', '.join(names) or 'nobody'}"


def _news(sitting: Sitting, taught: Taught) -> str:
    if sitting.number not in taught.lesson.sittings:
        return "This test is over. Results has the marks."
    if taught.is_stopped:
        return "The class has stopped with this test open. It goes on when the class does."
    if sitting.kind is PaperKind.WRITTEN:
        return "This test is open. Reveal on the class's Teacher tab ends it."
    return (
        "This test is open. Read out each number with its word. You may stop before the end. "
        "Reveal on the class's Teacher tab ends it."
    )


def _entry(test: Test, index: int, place: int) -> Entry:
    script = test.sitting.scripts[index]
    question = script.questions[place]
    ruling = script.ruling(place)
    separator = "; " if _has_commas(script, place) else ", "
    values = (
        _as_text(separator.join(ruling.instead)),
        _as_text(separator.join(ruling.also)),
        key.YES if script.counts(place) else key.NO,
    )
    papers = [each for each in test.papers.values() if each.script == index and each.answers]
    wrong = [each for each in papers if not each.lines[place].is_right]
    slips = Counter(filter(None, (as_counted(each.written_for(place)) for each in wrong)))
    note = ", ".join(
        f"{text} ×{n}" if n > 1 else text for text, n in slips.most_common(_MOST_SLIPS)
    )
    if not script.was_reached(place):
        note = f"Under half of the children got this far. {note}".rstrip()
    right = f"{len(papers) - len(wrong)} of {len(papers)}" if papers else ""
    sentence = script.sentences.get(place, question.clue)
    return Entry(question.label, sentence, values, right, Note(note))


def _as_text(answers: str) -> str:
    """A cell that holds only true or false would be read back as a tick."""
    return option_label(answers) if answers.upper() in ("TRUE", "FALSE") else answers
