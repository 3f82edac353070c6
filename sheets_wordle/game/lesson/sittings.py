"""A class's tests: setting one, taking answers, ending it, and marking it again.

A sitting stays in `Lesson.sittings` only while some board has an open paper of it: first the
class's, and perhaps later that of a child who was away. When its papers are handed in they are
marked, and go to the store with it as history. Each child then practises her misses.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from sheets_wordle.errors import Problem
from sheets_wordle.game.base import State
from sheets_wordle.game.context import Context
from sheets_wordle.game.games import asks_for_hint
from sheets_wordle.game.lesson.model import PLAY, Board, Lesson, Refused, Replaced
from sheets_wordle.game.messages import Message, shortened
from sheets_wordle.game.refusals import Fault, Refusal, screened
from sheets_wordle.game.settings import LONGEST_RUN, Settings
from sheets_wordle.game.spelling import corrections, marking
from sheets_wordle.game.spelling.marking import Marked
from sheets_wordle.game.spelling.paper import Paper, followed_by, prompts_of, with_answers_of, write
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.spelling.sitting import NAMELESS, Missed, PaperKind, Ruling, Script, Sitting
from sheets_wordle.game.word_choice import choose
from sheets_wordle.words.categories import Category, Question, Word
from sheets_wordle.words.letters import Alphabet
from sheets_wordle.words.questions import asked_by_clue, reversed_list
from sheets_wordle.words.vocabulary import Vocabulary

SECONDS_TO_CHECK = 60  # once every child has answered every question
SECONDS_TO_GIVE_UP = 30 * 60
# The quiet time is saved in steps. A longer gap between two passes was an outage.
_SHORTEST_STEP = 5
_LONGEST_STEP = 15
_LONGEST_ANSWER = 120


# Setting a test.


def kind_of(settings: Settings) -> PaperKind | None:
    """The test that the next game is to be, if any."""
    if settings.dictation and settings.written:
        raise Problem("A test is a dictation or a written test.", "Choose only one of the two.")
    if not settings.spelling:
        return None
    if settings.written:
        return PaperKind.WRITTEN
    return PaperKind.DICTATION if settings.dictation else None


def script_of(category: Category, kind: PaperKind, settings: Settings) -> Script:
    """Length and Junior do not narrow a test, or its numbers would not be the teacher's."""
    questions = category.questions
    left_out = 0
    if kind is PaperKind.WRITTEN:
        left_out = sum(not each.clue for each in questions)
        if settings.reverse:
            category = reversed_list(category)
        questions = tuple(each for each in asked_by_clue(category.questions) if each.clue)
        if not questions:
            raise Problem(
                f"“{category.name}” has no clues, so it cannot be a written test.",
                "Add a column headed Clue to the right of the list, or choose Dictation.",
            )
    questions = questions[: settings.run or LONGEST_RUN]
    sentences = {
        place: category.sentences[each.key]
        for place, each in enumerate(questions)
        if kind is PaperKind.DICTATION and each.key in category.sentences
    }
    direction = category.direction
    return Script(category.name, category.language, direction, questions, left_out, sentences)


def asked_for(settings: Settings, vocabulary: Vocabulary) -> Script | None:
    """The class's questions, if the next game is to be a test. A `Problem` if it cannot be."""
    kind = kind_of(settings)
    return script_of(_listed(settings, vocabulary), kind, settings) if kind else None


def _listed(settings: Settings, vocabulary: Vocabulary) -> Category:
    return choose(replace(settings, length=None, reverse=False), vocabulary).category


def set_test(lesson: Lesson, word: Word | None, context: Context) -> Lesson:
    """Open a sitting for the class's new game, if the settings ask for one.

    They ask for one game only, so that Monday's new game is never a test by accident.
    """
    settings = lesson.settings
    kind = kind_of(settings)
    lesson = replace(lesson, settings=replace(settings, dictation=False, written=False))
    if kind is None:
        return lesson
    category = _listed(settings, context.vocabulary)
    if word:
        category = replace(category, questions=(Question((word.text,), word.clue),))
    sitting = Sitting(
        number=lesson.started,
        kind=kind,
        category=category.name,
        day=context.today,
        set_at=context.now,
        opened_at=context.now,
        scripts=(script_of(category, kind, settings),),
        by_row=kind is PaperKind.WRITTEN,
        reverse=settings.reverse and kind is PaperKind.WRITTEN,
        counted_to=context.now,
    )
    return _with_sitting(lesson, sitting)


def next_paper(lesson: Lesson, board: Board, name: str, context: Context) -> tuple[Lesson, Paper]:
    """A paper of the class's open test, from the list that the roster gives the child."""
    sitting = lesson.test
    assert sitting
    if all(script.category != name for script in sitting.scripts):
        # If her own list cannot be a written test, she has the class's, and the teacher is told.
        with suppress(Problem):
            settings = replace(lesson.settings, reverse=sitting.reverse)
            script = script_of(context.vocabulary.spelling_list(name), sitting.kind, settings)
            sitting = sitting.with_script(len(sitting.scripts), script)
    index = next((n for n, each in enumerate(sitting.scripts) if each.category == name), 0)
    paper = _blank_paper(lesson, sitting, index, context)
    last = board.game
    if board.id == PLAY and lesson.pupils():
        paper = _standing_by(paper)
    elif isinstance(last, Paper) and last.number > sitting.number:
        # Restarting her board must not cost a child her answers.
        paper = with_answers_of(last, paper)
    return _with_sitting(lesson, sitting), paper


def _blank_paper(lesson: Lesson, sitting: Sitting, index: int, context: Context) -> Paper:
    script = sitting.scripts[index]
    return Paper(
        number=lesson.counter + 1,
        category=script.category,
        alphabet=Alphabet(script.language),
        moved_at=context.now,
        personal=index != 0,
        private=index != 0,
        sitting=sitting.number,
        script=index,
        kind=sitting.kind,
        prompts=prompts_of(script, sitting.kind),
    )


def _standing_by(paper: Paper) -> Paper:
    """Anyone can type on Play, and everyone can see it, so it has neither a paper nor practice."""
    return replace(paper, prompts=(), state=State.UNFINISHED)


def _with_sitting(lesson: Lesson, sitting: Sitting) -> Lesson:
    return replace(lesson, sittings={**lesson.sittings, sitting.number: sitting})


# Writing.


def answer(
    lesson: Lesson, child: int, row: int, text: str, context: Context
) -> tuple[Lesson, Refusal | None]:
    """Take whatever was typed in a row of an open paper. A ? leaves the question blank."""
    board = lesson.boards[child]
    paper = board.game
    assert isinstance(paper, Paper) and paper.playing
    if row >= paper.rows:
        return lesson, Refusal(Fault.LENGTH, Message("no_such_row"))

    sitting = lesson.sittings[paper.sitting]
    script = sitting.scripts[paper.script]
    # In a dictation she may have lost her place, so any of its words may be the one that she meant.
    is_by_row = sitting.by_row and row < paper.of
    places = [row] if is_by_row else range(paper.of)
    forms = [form for place in places for form in script.accepted(place)]
    text = "" if asks_for_hint(text) else shortened(text, _LONGEST_ANSWER)
    kept = screened(text, forms, script.language, context.vocabulary) if text else text
    if kept is None:
        refused = Refused(child, paper.number, text, Fault.BLOCKED, context.now)
        lesson = replace(lesson, refused=(*lesson.refused, refused))
    paper = replace(write(paper, row, text, kept != text), moved_at=context.now, day=context.today)
    lesson = _with_sitting(lesson, replace(sitting, quiet=0, counted_to=context.now))
    return lesson.with_game(board, paper), None


# Ending.


def advance(lesson: Lesson, context: Context) -> Lesson:
    """Count the quiet time of each open test, and end those that have had enough of it."""
    play = lesson.boards[PLAY].game if lesson.test else None
    if isinstance(play, Paper) and play.playing and lesson.pupils() and not play.begun:
        lesson = lesson.with_game(lesson.boards[PLAY], _standing_by(play))
    if lesson.paused:
        return lesson
    for sitting in lesson.sittings.values():
        gap = context.now - max(sitting.counted_to, min(lesson.resumed_at, context.now))
        quiet = sitting.quiet + max(0, min(gap, _LONGEST_STEP))
        papers = [paper for board, paper in _open_papers(lesson, sitting) if board.active]
        is_complete = all(paper.answered == paper.of for paper in papers)
        if quiet >= (SECONDS_TO_CHECK if is_complete else SECONDS_TO_GIVE_UP):
            lesson = _hand_in(lesson, sitting, _open_papers(lesson, sitting), context)
        elif not 0 <= gap < _SHORTEST_STEP:
            lesson = _with_sitting(lesson, replace(sitting, quiet=quiet, counted_to=context.now))
    return lesson


def end_all(lesson: Lesson, context: Context) -> Lesson:
    for sitting in lesson.sittings.values():
        lesson = _hand_in(lesson, sitting, _open_papers(lesson, sitting), context)
    return lesson


def end_late(lesson: Lesson, children: Sequence[int], context: Context) -> Lesson:
    """Take in the papers of these children, if they are sitting a test that they missed."""
    for sitting in lesson.sittings.values():
        theirs = [each for each in _open_papers(lesson, sitting) if each[0].id in children]
        if theirs and sitting.is_over:
            lesson = _hand_in(lesson, sitting, theirs, context)
    return lesson


def take_away(lesson: Lesson, child: int, context: Context) -> Lesson:
    """Take in the paper of one child who is leaving. The test stays open for the others."""
    board = lesson.boards[child]
    paper = board.game
    if not (isinstance(paper, Paper) and paper.playing and paper.begun):
        return lesson
    sitting = lesson.sittings[paper.sitting]
    papers = [each for _, each in _open_papers(lesson, sitting)]
    as_it_stands = replace(_with_totals(sitting, papers), is_over=True)
    lesson = replace(lesson, filed=(*lesson.filed, as_it_stands))
    return _give_back(lesson, board, paper, as_it_stands, context)


def _open_papers(lesson: Lesson, sitting: Sitting) -> list[tuple[Board, Paper]]:
    return [
        (board, paper)
        for board in lesson.boards.values()
        if isinstance(paper := board.game, Paper)
        and paper.playing
        and paper.sitting == sitting.number
    ]


def _hand_in(
    lesson: Lesson, sitting: Sitting, papers: Sequence[tuple[Board, Paper]], context: Context
) -> Lesson:
    is_late = sitting.is_over
    is_written = any(paper.begun for _, paper in papers)
    sitting = replace(_with_totals(sitting, [paper for _, paper in papers]), is_over=True)
    if is_written:
        lesson = replace(lesson, filed=(*lesson.filed, sitting))
    for board, paper in papers:
        if paper.begun:
            lesson = _give_back(lesson, board, paper, sitting, context)
            continue
        board = replace(board, game=replace(paper, state=State.UNFINISHED))
        if is_written and not is_late and board.active and board.id != PLAY:
            missed = Missed(sitting.number, paper.script, sitting.title)
            board = replace(board, missed=(*board.missed, missed))
            lesson = replace(lesson, marked=(*lesson.marked, _as_marked(board.id, paper, sitting)))
        lesson = lesson.with_boards([board])

    if _open_papers(lesson, sitting):
        return _with_sitting(lesson, sitting)
    others = {number: each for number, each in lesson.sittings.items() if number != sitting.number}
    return replace(lesson, sittings=others)


def _with_totals(sitting: Sitting, papers: Sequence[Paper]) -> Sitting:
    """The teacher may have stopped before the end of a list. How far she read is fixed once."""
    for index, script in enumerate(sitting.scripts):
        written = [paper.answers for paper in papers if paper.begun and paper.script == index]
        if written and script.reached is None and sitting.kind is PaperKind.DICTATION:
            reaches = [
                marking.reach(answers, marking.mark(answers, script, sitting.by_row))
                for answers in written
            ]
            reached = max(1, marking.reached_by_half(reaches))
            sitting = sitting.with_script(index, replace(script, reached=reached))
    return sitting


def _as_marked(child: int, paper: Paper, sitting: Sitting) -> Marked:
    """The paper as it would be marked now."""
    unmarked = Marked(
        child=child,
        game=paper.number,
        sitting=sitting.number,
        script=paper.script,
        day=paper.day,
        at=paper.moved_at,
        answers=paper.answers,
    )
    return _by_the_key(unmarked, sitting)


def _by_the_key(paper: Marked, sitting: Sitting) -> Marked:
    if not paper.answers:
        return paper
    script = sitting.scripts[paper.script]
    lines = marking.mark(paper.answers, script, sitting.by_row)
    return replace(paper, lines=lines, score=marking.score(lines, script))


def _give_back(
    lesson: Lesson, board: Board, paper: Paper, sitting: Sitting, context: Context
) -> Lesson:
    marked = _as_marked(board.id, paper, sitting)
    board = replace(
        board,
        game=replace(paper, state=State.WON, score=marked.score),
        missed=tuple(each for each in board.missed if each.sitting != sitting.number),
    )
    lesson = _record(lesson.with_boards([board]), marked, sitting)
    return _practise(lesson, board, marked, sitting, context)


def _record(lesson: Lesson, marked: Marked, sitting: Sitting) -> Lesson:
    """Each question that counts is a first try at its word, which is how a test makes it secure."""
    attempts = corrections.attempts(marked, sitting)
    return replace(lesson, marked=(*lesson.marked, marked), attempts=(*lesson.attempts, *attempts))


def _practise(
    lesson: Lesson, board: Board, marked: Marked, sitting: Sitting, context: Context
) -> Lesson:
    """Put a run of her misses on the board, if she has any."""
    number = lesson.counter + 1
    run = corrections.run(number, marked, sitting, lesson.settings.tries, context.now)
    if run is None:
        return lesson
    game = board.game
    run = replace(run, personal=game.personal, private=game.private, listed=game.listed)
    run = replace(run, picture=board.picture_for(number))
    lesson = replace(lesson, counter=number, replaced=(*lesson.replaced, Replaced(board.id, game)))
    return lesson.with_game(board, run)


# Afterwards.


def missed_test(lesson: Lesson, board: Board) -> Missed | None:
    """The latest test that the child was away for, if she could begin it now."""
    if board.is_writing or lesson.test or not (board.missed and board.is_on_roster):
        return None
    return board.missed[-1]


def missed_by_both(source: Board, heir: Board, sat: Container[int]) -> tuple[Missed, ...]:
    """What is left to sit once two records are one. `sat` has the sittings that either wrote in."""
    missed = {each.sitting: each for each in (*source.missed, *heir.missed)}
    return tuple(missed[number] for number in sorted(missed) if number not in sat)


def with_names_in_use(lesson: Lesson) -> Lesson:
    """Forget the name of each list in the open test that nobody has, since it may be a child's."""
    sitting = lesson.test
    if sitting is None:
        return lesson
    in_use = {0, *(paper.script for _, paper in _open_papers(lesson, sitting))}
    for index, script in enumerate(sitting.scripts):
        if index not in in_use:
            sitting = sitting.with_script(index, replace(script, category=NAMELESS))
    return _with_sitting(lesson, sitting)


def given_again(lesson: Lesson, board: Board, context: Context) -> Lesson | None:
    """A fresh board with her answers, if she has begun a test that she missed."""
    paper = board.game
    if lesson.test or not (isinstance(paper, Paper) and paper.playing and paper.begun):
        return None
    again = replace(paper, number=lesson.counter + 1, moved_at=context.now)
    ended = Replaced(board.id, replace(paper, state=State.UNFINISHED))
    lesson = replace(lesson, counter=again.number, replaced=(*lesson.replaced, ended))
    return lesson.with_game(board, again)


def sit_late(
    lesson: Lesson, child: int, missed: Missed, stored: Sitting, context: Context
) -> Lesson:
    """Give one child, whose game has been ended, the paper that she missed."""
    board = lesson.boards[child]
    sitting = replace(stored, opened_at=context.now, quiet=0, counted_to=context.now)
    paper = _blank_paper(lesson, sitting, missed.script, context)
    replaced = (*lesson.replaced, Replaced(child, board.game))
    lesson = replace(_with_sitting(lesson, sitting), counter=paper.number, replaced=replaced)
    return lesson.with_game(board, paper)


def change_key(
    lesson: Lesson,
    sitting: Sitting,
    papers: Iterable[Marked],
    question: tuple[int, int],
    ruling: Ruling,
    context: Context,
) -> Lesson:
    """Rule on a question, given as its script and its place, and mark the stored papers again."""
    index, place = question
    script = sitting.scripts[index].with_ruling(place, ruling)
    if not script.counted:
        raise Problem("A test needs at least one question that counts.")
    sitting = sitting.with_script(index, script)
    lesson = replace(lesson, rulings=lesson.rulings + 1)
    if sitting.number in lesson.sittings:
        lesson = _with_sitting(lesson, sitting)
    if not sitting.is_over:
        return lesson

    lesson = replace(lesson, filed=(*lesson.filed, sitting))
    for paper in (each for each in papers if each.script == index and each.answers):
        marked = _by_the_key(paper, sitting)
        lesson = _follow_the_key(_record(lesson, marked, sitting), marked, sitting, context)
    return lesson


def join_papers(
    lesson: Lesson, sitting: Sitting, earlier: Marked, later: Marked, context: Context
) -> Lesson:
    """Mark as one the two parts of a paper that a child wrote under two names."""
    whole = replace(later, answers=followed_by(earlier.answers, later.answers))
    marked = _by_the_key(whole, sitting)
    lesson = replace(lesson, rulings=lesson.rulings + 1)
    return _follow_the_key(_record(lesson, marked, sitting), marked, sitting, context)


def _follow_the_key(lesson: Lesson, marked: Marked, sitting: Sitting, context: Context) -> Lesson:
    """A child who is still on this test's misses must not go on learning a typing error."""
    board = lesson.boards[marked.child]
    match board.game:
        case Paper(number=marked.game) as paper:
            board = replace(board, game=replace(paper, score=paper.score and marked.score))
        case Run(tested=tested) as run if tested and tested.paper == marked.game and run.playing:
            run = replace(run, tested=tested._replace(score=marked.score or tested.score))
            if run.items == corrections.items(marked, sitting):
                return lesson.with_game(board, run)
            board = replace(board, game=replace(run, state=State.WON, cleared=True, showing=False))
        case _:
            return lesson
    return _practise(lesson.with_boards([board]), board, marked, sitting, context)


def so_far(lesson: Lesson) -> Iterator[Marked]:
    """The papers of the class's open test as they would be marked now, for the teacher's eyes."""
    if sitting := lesson.test:
        for board, paper in _open_papers(lesson, sitting):
            yield _as_marked(board.id, paper, sitting)
