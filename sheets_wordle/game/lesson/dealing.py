"""Giving a board its next game.

During a test that is a paper. In spell mode it is a run, planned from what the child knows.
Otherwise it is a puzzle, with the class's word while that is secret, and else with a word of the
board's own.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sheets_wordle.game.context import Context
from sheets_wordle.game.games import Game, as_homework
from sheets_wordle.game.lesson import rounds, sittings
from sheets_wordle.game.lesson.model import NO_GAME, PLAY, Board, Lesson, Player, Replaced
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.spelling import mastery
from sheets_wordle.game.spelling.run import Item, Run, new_run
from sheets_wordle.game.spelling.sitting import Sitting
from sheets_wordle.game.word_choice import Choice, choose_nearest
from sheets_wordle.game.wordle import deck, statistics
from sheets_wordle.game.wordle.puzzle import Puzzle, new_puzzle, puzzles_among
from sheets_wordle.words.categories import Word, name_key, unpunctuated
from sheets_wordle.words.letters import Letters
from sheets_wordle.words.vocabulary import Vocabulary


class _Source(NamedTuple):
    """The words that a board draws from, and how the roster has set them apart."""

    choice: Choice
    personal: bool = False
    private: bool = False


def is_behind(lesson: Lesson, board: Board) -> bool:
    """The class has moved on from this board's game, or has seen the word that it is playing."""
    game = board.game
    if game.playing and as_homework(game) and game.number > lesson.started:
        return False
    is_spoilt = game.playing and game.round != 0 and game.round not in lesson.secret_rounds
    is_stale = lesson.is_before_today(board) and not lesson.is_finishing_late(board)
    return is_spoilt or is_stale or game.number <= lesson.started


def who_needs_standings(
    lesson: Lesson,
    players: Sequence[Player] | None,
    *,
    teacher_acted: bool,
    with_input: Collection[int],
) -> set[int]:
    """The children who may be dealt a run in this pass, and so must be in `Context.standings`.

    `teacher_acted` is true at a command or a change on `Teacher`. `with_input` has the children
    on whose boards something was typed or ticked. `players` is the roster, if it was read.
    """
    if teacher_acted or (players is not None and _has_changed(lesson, players)):
        return set(lesson.boards)
    return {child for child in with_input if not lesson.boards[child].game.playing}


def _has_changed(lesson: Lesson, players: Sequence[Player]) -> bool:
    known = [board.player for board in lesson.pupils() if board.is_on_roster]
    return len(players) != len(known) or any(player not in known for player in players)


def deal(
    lesson: Lesson, children: Iterable[int], context: Context, word: Word | None = None
) -> Lesson:
    """Give each of these children her next game, ending any that is open.

    `word` is the teacher's own in spell mode, which has no round to hold it.
    """
    # Play comes last: when a list is short, it is the one that has to double up.
    children = sorted(children, key=lambda child: child == PLAY)
    if not children:
        return lesson
    lesson = sittings.end_late(lesson, children, context)
    if lesson.test:
        return _deal_papers(lesson, lesson.test, children, word, context)
    if lesson.settings.is_daily and not lesson.daily:
        lesson = rounds.open_round(lesson, context)
    boards = [lesson.boards[child] for child in children]
    lesson = rounds.end_games(lesson, boards, context)
    sources = {board.id: _source(lesson, board, context.vocabulary) for board in boards}
    if lesson.settings.spelling:
        return _deal_runs(lesson, sources, word, context)
    return _deal_puzzles(lesson, sources, context)


def _source(lesson: Lesson, board: Board, vocabulary: Vocabulary) -> _Source:
    """The class's list, unless the roster gives the child or her group another."""
    picked = [board.pick] if lesson.may_pick(board) else []
    usual = choose_nearest(lesson.settings, vocabulary, picked)
    name = usual.category.name
    preferred = [board.player.own_list]
    if board.player.group:
        preferred.append(f"{name} {board.player.group}")
    settings = replace(lesson.settings_for(board), category=name)
    own = choose_nearest(settings, vocabulary, preferred)
    private = own.category.name != name
    is_narrowed = (own.words, own.questions) != (usual.words, usual.questions)
    return _Source(own, personal=private or is_narrowed, private=private)


def _put(lesson: Lesson, board: Board, game: Game, source: _Source) -> Lesson:
    return put(lesson, board, replace(game, personal=source.personal, private=source.private))


def put(lesson: Lesson, board: Board, game: Game) -> Lesson:
    """Put a new game on a board. The old one waits in `replaced` until it is saved."""
    if board.game is not NO_GAME:
        lesson = replace(lesson, replaced=(*lesson.replaced, Replaced(board.id, board.game)))
    if game.round:
        lesson = replace(lesson, secret_rounds=lesson.secret_rounds | {game.round})
    return replace(lesson.with_game(board, game), counter=game.number)


def _deal_papers(
    lesson: Lesson, test: Sitting, children: Sequence[int], word: Word | None, context: Context
) -> Lesson:
    """Whatever has been chosen on Teacher since the test was set is for the game after it."""
    lesson = rounds.end_games(lesson, [lesson.boards[child] for child in children], context)
    for child in children:
        board = lesson.boards[child]
        name = test.category if word else _list_in_test(test, board.player, context.vocabulary)
        lesson, paper = sittings.next_paper(lesson, board, name, context)
        lesson = put(lesson, board, paper)
    return lesson


def _list_in_test(test: Sitting, player: Player, vocabulary: Vocabulary) -> str:
    """Her own, her group's or the class's. The test's copy stands, whatever becomes of Words."""
    preferred = [str(player.options.get("category", ""))]
    if player.group:
        preferred.append(f"{test.category} {player.group}")
    copied = {name_key(script.category): script.category for script in test.scripts}
    for name in filter(None, preferred):
        if name_key(name) in copied:
            return copied[name_key(name)]
        if category := vocabulary.find(name):
            return category.name
    return test.category


def _deal_runs(
    lesson: Lesson, sources: Mapping[int, _Source], word: Word | None, context: Context
) -> Lesson:
    for child, source in sources.items():
        board = lesson.boards[child]
        lesson = _put(lesson, board, _next_run(lesson, board, source.choice, word, context), source)
    return lesson


def _next_run(
    lesson: Lesson, board: Board, choice: Choice, word: Word | None, context: Context
) -> Run:
    """The teacher's own word is a run by itself."""
    settings = lesson.settings_for(board)
    category = choice.category
    listed = context.vocabulary.by_form(category).get(unpunctuated(word.text)) if word else None
    if word:
        items = [Item(word.text, word.clue, category.name, listed.forms if listed else ())]
    else:
        known = _standings(lesson, board.id, category.direction, context)
        items = mastery.plan(choice, settings, known, context)
    # The roster gives more tries as a kindness, but here they would only put off the help.
    tries = min(settings.tries, lesson.settings.tries)
    run = new_run(lesson.counter + 1, items, choice, tries, context.now)
    return replace(
        run,
        listed=word is None or listed is not None,
        is_extra=_has_finished_a_run(lesson, board),
        picture=board.picture_for(run.number),
    )


def run_from(settings: Settings, lesson: Lesson, board: Board, context: Context) -> Run:
    """The run that she would be dealt if those were the class's settings."""
    as_set = replace(lesson, settings=settings)
    source = _source(as_set, board, context.vocabulary)
    return replace(_next_run(as_set, board, source.choice, None, context), private=source.private)


def _standings(lesson: Lesson, child: int, language: str, context: Context) -> mastery.Standings:
    """Those that are stored, brought up to date with the attempts that have yet to be saved."""
    stored = context.standings.get(child, ())
    known = {each.word: each for each in stored if each.language == language}
    unsaved = [each for each in lesson.attempts if (each.child, each.language) == (child, language)]
    return mastery.updated(known, unsaved)


def _has_finished_a_run(lesson: Lesson, board: Board) -> bool:
    """Only a run since the teacher's last new game counts."""
    last = board.game
    if not isinstance(last, Run) or last.number <= lesson.started:
        return False
    return last.is_extra or not last.queue


def _deal_puzzles(lesson: Lesson, sources: Mapping[int, _Source], context: Context) -> Lesson:
    alone = dict(sources)
    current = lesson.round
    if current and current.number in lesson.secret_rounds:
        shared = _Source(choose_nearest(current.settings, context.vocabulary))
        for child, source in sources.items():
            if _shares(lesson, child, source):
                del alone[child]
                lesson = _start_puzzle(lesson, child, current.answer, shared, context)

    requests = {child: _request(lesson.boards[child], source) for child, source in alone.items()}
    others = (board.game for board in lesson.active_boards() if board.id not in alone)
    on_boards = [puzzle.answer.letters for puzzle in puzzles_among(others)]
    for child, answer in deck.draw_own(requests, on_boards, _barred(lesson), context.rng).items():
        lesson = _start_puzzle(lesson, child, answer, alone[child], context)
    return lesson


def _shares(lesson: Lesson, child: int, source: _Source) -> bool:
    if child == PLAY:
        # Everyone watches Play, so it keeps out of the pupils' word.
        return not lesson.pupils()
    return not source.personal


def _request(board: Board, source: _Source) -> deck.Request:
    last = board.game.answer.letters if isinstance(board.game, Puzzle) else ()
    return deck.Request(source.choice, board.deck, last)


def _barred(lesson: Lesson) -> set[Letters]:
    """The words that the class is looking for together, or that every board is telling."""
    together = lesson.settings.is_together
    return {
        each.answer.letters
        for each in (lesson.round, lesson.last_daily)
        if each and (together or each.number in lesson.secret_rounds)
    }


def _start_puzzle(
    lesson: Lesson, child: int, answer: Word, source: _Source, context: Context
) -> Lesson:
    board = lesson.boards[child]
    number = lesson.counter + 1
    puzzle = new_puzzle(number, answer, source.choice, lesson.settings_for(board), context)
    if secret := _secret_round_of(lesson, answer):
        # A word that is secret on another board is secret here too.
        puzzle = replace(puzzle, round=secret)
    elif len(source.choice.words) == 1:
        # Everybody will get a list's only word, so it becomes a secret now.
        puzzle = replace(puzzle, round=number)
    if lesson.round and lesson.round.number == puzzle.round:
        puzzle = replace(puzzle, listed=lesson.round.listed)
    if day := lesson.day_to_score(board, context.today):
        is_scored = board.statistics.days.scored != day
        puzzle = replace(puzzle, day=day, is_scored=is_scored)
        board = replace(board, statistics=statistics.on_day(board.statistics, day))
    board = replace(board, deck=deck.mark(board.deck, source.choice, answer))
    return _put(lesson, board, puzzle, source)


def _secret_round_of(lesson: Lesson, answer: Word) -> int:
    """The number of the secret round that has this word, or 0."""
    secret = lesson.secret_rounds
    current = lesson.round
    if current and current.number in secret and current.answer.letters == answer.letters:
        return current.number
    for puzzle in puzzles_among(board.game for board in lesson.boards.values()):
        if puzzle.round in secret and puzzle.answer.letters == answer.letters:
            return puzzle.round
    return 0
