"""What the teacher can do to the whole class, by a command or on the `Teacher` tab."""

from collections.abc import Sequence
from dataclasses import replace

from sheets_wordle.errors import Problem
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import homework, roster, rounds, sittings, timekeeping
from sheets_wordle.game.lesson.dealing import deal, is_behind
from sheets_wordle.game.lesson.model import Lesson, Player
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.settings import Changes, Settings, change
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.word_choice import Choice, choose
from sheets_wordle.words.answers import judge
from sheets_wordle.words.categories import MAX_CHARACTERS, Word, unpunctuated
from sheets_wordle.words.letters import MAX_LETTERS, Letters

_SET_BY_JUNIOR = ("hints", "lowercase", "length")


def configure(lesson: Lesson, changes: Changes) -> Lesson:
    """Change the class's settings. Unticking Junior puts back what it had replaced."""
    settings = lesson.settings
    before_junior = lesson.before_junior
    if changes.get("junior", settings.junior) != settings.junior:
        if settings.junior:
            changes = {**before_junior, **changes}
            before_junior = {}
        else:
            before_junior = {name: getattr(settings, name) for name in _SET_BY_JUNIOR}
    changed = change(settings, changes)
    if changed == settings:
        return lesson
    return replace(lesson, settings=changed, before_junior=before_junior)


def pause(lesson: Lesson, paused: bool, context: Context) -> Lesson:
    if paused == lesson.paused:
        return lesson
    if paused:
        return replace(lesson, paused=True)
    return replace(lesson, paused=False, resumed_at=context.now)


def reveal(lesson: Lesson, context: Context) -> Lesson:
    """End every open game, and let the boards show their words.

    A test's misses are practised afterwards, however often it is ticked. Homework goes on too.
    """
    lesson = sittings.end_all(lesson, context)
    boards = lesson.boards.values()
    practising = [
        each
        for each in boards
        if isinstance(each.game, Run) and (each.game.tested or each.game.after_puzzle)
    ]
    return rounds.end_all(lesson, context).with_boards(practising)


def new_games(
    lesson: Lesson,
    players: Sequence[Player] | None,
    changes: Changes,
    word: str | None,
    context: Context,
) -> tuple[Lesson, int | None]:
    """Start every board afresh, and count the open games that this ended.

    The count is None if the daily game that is asked for is already being played.
    Settings that match no word are a `Problem`.
    """
    if word is not None:
        # A test that is waiting for New game is of the list, and not of this word.
        changes = {"dictation": False, "written": False, **changes}
    lesson = configure(lesson, changes)
    settings = lesson.settings
    if word is None:
        choice = choose(settings, context.vocabulary)
        answer = None
    else:
        choice = choose(rounds.any_length(settings), context.vocabulary)
        answer = _given_word(word, choice, settings)
        if changes.get("length") not in (None, len(answer.letters)):
            raise Problem("--word does not have the --length given.", "Leave out --length.")

    # The settings keep the category's name as the list spells it, and not as it was typed.
    category = choice.category.name
    if settings.category:
        lesson = configure(lesson, {"category": category})
    if answer is None and _is_the_daily_game(lesson, replace(settings, category=category)):
        return _catch_up(sittings.end_all(lesson, context), players, context)

    ended = sum(board.game.playing for board in lesson.active_boards())
    return _start_afresh(lesson, players, answer, context), ended


def _given_word(text: str, choice: Choice, settings: Settings) -> Word:
    """The teacher's own answer, as the list spells it if it is there. No message quotes it."""
    if settings.spelling:
        return _given_spelling(text.strip(), choice)
    alphabet = choice.alphabet
    bare = alphabet.bare(text.strip())
    letters = alphabet.letters(bare)
    if MODES[settings.mode].evasive:
        raise Problem(
            f"{settings.mode} has no fixed answer.", "Choose another mode for a word of your own."
        )
    if not alphabet.is_letters(bare) or len(letters) > MAX_LETTERS:
        raise Problem(f"Your word must have 1 to {MAX_LETTERS} letters, and no digits.")
    listed = (word for word in choice.words if word.letters == letters)
    return next(listed, Word(text.strip(), letters))


def _given_spelling(text: str, choice: Choice) -> Word:
    alphabet = choice.alphabet
    if len(text) > MAX_CHARACTERS or not alphabet.is_letters(unpunctuated(text)):
        raise Problem(f"Your word must have 1 to {MAX_CHARACTERS} characters, and no digits.")

    def letters_of(form: str) -> Letters:
        return alphabet.letters(alphabet.bare(unpunctuated(form)))

    letters = letters_of(text)
    for question in choice.category.questions:
        # Marking is slow and a list may be long, so only a form with these letters is marked.
        for form in question.forms:
            if letters_of(form) == letters and judge(text, [form], alphabet.language).is_right:
                return Word(form, letters, question.clue)
    return Word(text, letters)


def _is_the_daily_game(lesson: Lesson, settings: Settings) -> bool:
    """Asking for the same daily game again must not change the word, nor allow a replay."""

    def game(each: Settings) -> tuple[object, ...]:
        return each.category, each.length, each.junior, each.mode

    daily = lesson.daily
    return daily is not None and game(daily.settings) == game(settings)


def _catch_up(
    lesson: Lesson, players: Sequence[Player] | None, context: Context
) -> tuple[Lesson, int | None]:
    """Give today's word to the boards that do not have it yet."""
    before = lesson.active_boards()
    lesson = roster.admit(lesson, players, context)
    lesson = roster.hide_missing(lesson, context.now, after=0)
    lesson = timekeeping.turn_day(lesson, context)
    behind = [board.id for board in lesson.active_boards() if is_behind(lesson, board)]
    lesson = deal(lesson, behind, context)
    dealt = [each for each in before if each.game.number != lesson.boards[each.id].game.number]
    if not (dealt or behind):
        return lesson, None
    return lesson, sum(board.game.playing for board in dealt)


def _start_afresh(
    lesson: Lesson, players: Sequence[Player] | None, answer: Word | None, context: Context
) -> Lesson:
    lesson = rounds.end_all(sittings.end_all(lesson, context), context)
    lesson = roster.enrol(lesson, players, context)
    lesson = roster.hide_missing(lesson, context.now, after=0)
    lesson = lesson.with_boards(replace(board, pick="") for board in lesson.boards.values())
    started = lesson.counter + 1
    lesson = replace(lesson, counter=started, started=started)

    settings = lesson.settings
    if settings.is_together or (answer and not settings.spelling):
        lesson = rounds.open_round(lesson, context, answer)
    else:
        lesson = replace(lesson, round=None, last_daily=None, late_daily=None)
    if settings.spelling and answer is None:
        lesson = homework.recorded(lesson, context.vocabulary)
    lesson = sittings.set_test(lesson, answer, context)
    return deal(lesson, (board.id for board in lesson.active_boards()), context, answer)
