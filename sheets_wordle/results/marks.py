"""How each child has done on each word of one list, for the Results tab and for `report`.

Every query has an index and reads only what is shown, so a year of records costs no more than a
week's. Each is about one child, so that the store is never kept from a guess for long.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from sheets_wordle.game.lesson import PLAY, Board
from sheets_wordle.prose import count_of
from sheets_wordle.results import guessed, homework, spelt, tested
from sheets_wordle.results.records import Records
from sheets_wordle.results.subjects import Activity, Subject
from sheets_wordle.results.work import Work
from sheets_wordle.tabs.results.one_list import PANEL_LINES, Block, Level, Marks, Panel, Row

_ACTIVITIES = {
    Activity.SPELLING: (spelt.practice, spelt.as_practice),
    Activity.REVERSED: (spelt.practice, spelt.as_practice),
    Activity.GUESSING: (guessed.finished_games, guessed.as_games),
}


class _Done(NamedTuple):
    board: Board
    source: str
    work: Work


def of(records: Records, subject: Subject, only: int | None = None, play: str = "Play") -> Marks:
    """For the class, or `only` for one board. `play` is the shared board's name."""
    if subject.activity is Activity.TEST:
        return _of_test(records, subject, only, play)
    read, tell = _ACTIVITIES[subject.activity]
    lesson, of_groups = records.lesson, _lists_of_groups(records, subject)
    # Play is no child. It comes last, so that the rows above are the register.
    ids = [*(board.id for board in lesson.pupils()), PLAY, only or PLAY]
    boards = (lesson.boards[id_] for id_ in dict.fromkeys(ids) if id_ in lesson.boards)
    everyone = [_theirs(records, subject, board, of_groups, read) for board in boards]
    if only is None:
        done = [d for d in everyone if d.board.id != PLAY or d.work.marks or not lesson.pupils()]
    else:
        done = [each for each in everyone if each.board.id == only]
    ours = [subject.category] if only is None else []
    sources = dict.fromkeys([*ours, *sorted({each.source for each in done})])
    is_practice = subject.activity is not Activity.GUESSING
    practice = homework.of_class(records) if is_practice else {}
    this_week = {child: each.this_week for child, each in practice.items()}
    rows = tuple(
        Row(board.label or play, source, work.figures, work.marks, this_week.get(board.id))
        for board, source, work in done
    )
    blocks = tuple(_block(records, subject, source, everyone) for source in sources)
    slips = _misspellings if is_practice else _refused
    marks = tell(Marks(subject.label, "", (), (), rows, blocks, slips(done), _hardest(done)))
    return marks._replace(notice=homework.notice(records, practice)) if only is None else marks


def _of_test(records: Records, subject: Subject, only: int | None, play: str) -> Marks:
    lesson = records.lesson
    test = tested.load(records.store, records.class_id, lesson, subject.sitting)
    assert test, "a sitting is never deleted"
    sitting = test.sitting
    everyone = []
    notes = []
    for board in sorted(lesson.boards.values(), key=lambda each: (each.id == PLAY, each.order)):
        paper = test.papers.get(board.id)
        script = sitting.scripts[paper.script if paper else 0]
        work = tested.work(paper, sitting) if paper else Work({})
        everyone.append(_Done(board, script.category, work))
    counted = {board.id for board in lesson.counted_boards()}
    if only is None:
        done = [d for d in everyone if d.board.id in counted or (d.board.active and d.work.marks)]
    else:
        done = [each for each in everyone if each.board.id == only]

    rows = []
    for board, source, work in done:
        name = board.label or play
        rows.append(Row(name, source, work.figures, work.marks))
        paper = test.papers.get(board.id)
        if paper and (note := " ".join(tested.notes(paper, sitting))):
            notes.append((name, note))
    blocks = []
    for script in sitting.scripts:
        counts = _counts(each for each in everyone if each.source == script.category)
        shares = {word: right / tried for word, (right, tried) in counts.items()}
        if any(row.source == script.category for row in rows):
            blocks.append(Block(script.category, tuple(tested.headings(script).values()), shares))
    return Marks(
        title=subject.label,
        explanation=tested.explanation(sitting, has_notes=bool(notes)),
        key=((Level.MISSED, "wrong"), (Level.NEARLY, "✓ right")),
        figures=("First try", "Out of", "%"),
        rows=tuple(rows),
        blocks=tuple(blocks) or (Block(sitting.category, (), {}),),
        misspellings=_misspellings(done),
        hardest=_hardest(done),
        notes=tuple(notes),
    )


def _lists_of_groups(records: Records, subject: Subject) -> dict[str, str]:
    found = {group: records.find(f"{subject.category} {group}") for group in records.groups}
    return {group: category.name for group, category in found.items() if category}


def _theirs(
    records: Records,
    subject: Subject,
    board: Board,
    of_groups: Mapping[str, str],
    read: Callable[[Records, Subject, int], Work],
) -> _Done:
    """The list that the roster gives the child, unless their work is on another: groups change."""
    own = [of_groups.get(board.player.group, subject.category)]
    is_current = subject.category == records.name_now(records.lesson.boards[PLAY].game.category)
    if is_current and board.game.private and "category" in board.player.options:
        own.insert(0, records.name_now(board.game.category))
    for source in dict.fromkeys([*own, subject.category, *of_groups.values()]):
        if (work := read(records, subject._replace(category=source), board.id)).marks:
            return _Done(board, source, work)
    return _Done(board, own[0], Work({}))


def _block(records: Records, subject: Subject, source: str, done: Sequence[_Done]) -> Block:
    counts = _counts(each for each in done if each.source == source)
    shares = {word: right / tried for word, (right, tried) in counts.items()}
    category = records.find(source, subject.is_reversed)
    if subject.activity not in (Activity.SPELLING, Activity.REVERSED) or category is None:
        return Block(source, tuple(counts), shares)
    listed = {each.label: place for place, each in enumerate(records.vocabulary.asked(category))}
    if len(listed) > spelt.MOST_ASKED:
        return Block(source, tuple(sorted(counts, key=lambda word: listed.get(word, -1))), shares)
    return Block(source, tuple(dict.fromkeys([*listed, *counts])), shares)


def _counts(done: Iterable[_Done]) -> dict[str, tuple[int, int]]:
    """For each word, how many children got it and how many tried it."""
    right, tried = Counter[str](), Counter[str]()
    # The child who has got furthest gives the words their order.
    for each in sorted(done, key=lambda each: -len(each.work.marks)):
        tried.update(each.work.marks.keys())
        right.update(word for word, mark in each.work.marks.items() if mark.is_right)
    return {word: (right[word], count) for word, count in tried.items()}


def _hardest(done: Sequence[_Done]) -> Panel:
    missed = [(word, *counts) for word, counts in _counts(done).items() if counts[0] < counts[1]]
    missed.sort(key=lambda each: (each[1] / each[2], -each[2], each[0]))
    lines = ((word, f"{right} of {tried} got it") for word, right, tried in missed[:PANEL_LINES])
    return Panel("Hardest words", tuple(lines))


def _misspellings(done: Sequence[_Done]) -> Panel:
    """By how many children wrote them, so that one child's five tries count once."""
    children = Counter(slip for each in done for slip in each.work.slips)
    by_word = defaultdict(list)
    for (word, text), count in sorted(children.items(), key=lambda item: (-item[1], item[0])):
        by_word[word].append(f"{text} ×{count}" if count > 1 else text)
    lines = ((word, ", ".join(texts[:4])) for word, texts in by_word.items())
    return Panel("Commonest misspellings", tuple(lines)[:PANEL_LINES])


def _refused(done: Sequence[_Done]) -> Panel:
    """A guess is no attempt at the answer's spelling, so these are not put under their words."""
    children = Counter(text for each in done for text in {text for _, text in each.work.slips})
    commonest = sorted(children.items(), key=lambda item: (-item[1], item[0]))[:PANEL_LINES]
    lines = ((text, count_of(count, "child", "children")) for text, count in commonest)
    return Panel("Commonest refused guesses", tuple(lines))
