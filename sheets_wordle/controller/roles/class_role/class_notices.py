"""What is said about a class, and to whom. `Teacher` is the one place that every pupil can read."""

from collections.abc import Collection, Iterator

from sheets_wordle.controller.commands import Effect, Reply
from sheets_wordle.controller.list_keeping import list_notices
from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.controller.reconcile.role import Scene
from sheets_wordle.controller.roles.class_role.class_state import ClassState
from sheets_wordle.controller.setting_up import setup
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.game.word_choice import choose_nearest
from sheets_wordle.prose import count_of
from sheets_wordle.store.classes import Class
from sheets_wordle.tabs import notices
from sheets_wordle.tabs.reading import RosterAsRead, WordsAsRead

_HISTORY = (
    "Words and Players have moved to the teacher's file, where a list whose name was taken has a "
    "number added. The class's file still has the old roster in its version history, which every "
    "editor can open. If that held anything private, set up a fresh file for the class."
)


def on_teacher(state: ClassState, scene: Scene) -> Iterator[str]:
    class_ = state.class_
    vocabulary = state.lists.vocabulary
    refused = settled_refusals(state, scene)
    yield from (f"Tell whoever set up the game: {notice}" for notice in scene.set_aside)
    yield from list_notices.about_words(class_, state.lists)
    about_roster = list_notices.about_roster(class_, state.lists)
    if about_roster and class_.teachers_file:
        count = count_of(len(about_roster), "notice")
        yield f"“Lists as read”, in the teacher's file, has {count} about this class's names."
    else:
        yield from about_roster
    yield from _about_addresses(class_, refused, scene.untried)
    yield from notices.about_test(state.lesson)
    yield from notices.about_practice(state.lesson, vocabulary)
    yield from notices.about_boards(state.lesson, refused)
    yield from notices.about_skipped(state.lesson, vocabulary)
    # Friends keep nothing from each other.
    is_private_enough = bool(class_.teachers_file) or class_.is_open
    yield from notices.about_words(state.lesson, vocabulary, is_private_enough)


def for_the_log(state: ClassState, scene: Scene) -> list[str]:
    refused = settled_refusals(state, scene)
    return [*_about_lists(state), *_about_addresses(state.class_, refused, scene.untried)]


def reply(state: ClassState, scene: Scene, effect: Effect) -> Reply:
    """To whoever gave a command."""
    lesson = state.lesson
    vocabulary = state.lists.vocabulary
    said = [_HISTORY] if effect.moved_lists else []
    said += _about_lists(state)
    said += _about_addresses(state.class_, scene.file.refused_addresses, scene.untried)
    said += setup.exposed_lists(scene.survey, state.class_)
    said += notices.about_skipped(lesson, vocabulary)
    said += notices.about_test(lesson)
    said += notices.to_read_aloud(lesson, vocabulary)
    said += notices.about_pupils(lesson, vocabulary, (), named=True)
    said += about_the_given_word(lesson)
    said += _about_who_is_who(state.class_, lesson)
    if lesson.paused:
        said.append("Pause is ticked, so guesses wait.")
    return Reply(
        title=state.class_.title,
        count=effect.games,
        boards=len(lesson.active_boards()),
        category=choose_nearest(lesson.settings, vocabulary).category.name,
        watched=scene.watching,
        notices=said,
        set_aside=list(scene.set_aside),
    )


def about_the_given_word(lesson: Lesson) -> Iterator[str]:
    """Who was not dealt the teacher's own word. It names them, so it is not for `Teacher`."""
    given = lesson.round
    if given is None or given.day or given.number not in lesson.secret_rounds:
        return
    skipped = [
        board.label or ""
        for board in lesson.pupils()
        if board.game.personal and board.game.round != given.number
    ]
    if skipped:
        yield (
            "The word was not given to those who have a Category, Group or Length of their "
            "own on the roster. To include them, empty that cell and start the word again. They "
            f"are: {', '.join(skipped)}."
        )


def roster_as_read(
    class_: Class, lesson: Lesson, lists: Lists, refused: Collection[str], heading: str
) -> RosterAsRead:
    """For `Lists as read`, which is in whichever file has the lists."""
    is_private = bool(class_.teachers_file)
    about_pupils = notices.about_pupils(lesson, lists.vocabulary, refused, is_private)
    roster = lists.roster.roster
    return RosterAsRead(
        heading=heading,
        names=tuple(each.label or "" for each in lesson.pupils() if each.is_on_roster),
        columns=roster.columns if roster else "",
        notices=(
            *list_notices.about_roster(class_, lists),
            *dict.fromkeys(about_pupils),
            *_about_who_is_who(class_, lesson),
        ),
    )


def words_as_read(class_: Class, lists: Lists, heading: str) -> WordsAsRead:
    return WordsAsRead(
        heading=heading,
        bank=lists.vocabulary.bank,
        notices=tuple(list_notices.about_words(class_, lists)),
        is_private=bool(class_.teachers_file),
        hidden=lists.vocabulary.hidden,
    )


def settled_refusals(state: ClassState, scene: Scene) -> list[str]:
    """While more addresses are to be tried, showing these would cost a write for each refusal."""
    if scene.untried or not scene.file.refused_addresses:
        return []
    present = set(state.class_.co_teachers)
    present.update(address for each in state.lesson.pupils() for address in each.player.emails)
    return [address for address in scene.file.refused_addresses if address in present]


def _about_who_is_who(class_: Class, lesson: Lesson) -> Iterator[str]:
    """What the roster has left in doubt. Only a teacher's file has a Manage tab to settle it."""
    remedy = "Say which on Manage."
    if not class_.teachers_file:
        remedy = "Put the row back, or erase the leaver with `sheets-wordle forget`."
    for name in sorted({board.player.name for board in lesson.pupils() if board.is_in_doubt}):
        yield f"One {name} has left, but the roster cannot say which, so each is kept. {remedy}"
    for board in lesson.pupils():
        if board.respellings and class_.teachers_file:
            yield (
                f"{board.label} was taken for a new spelling of {board.respellings[-1].was.name}, "
                "and given that record. Confirm or undo that on Manage."
            )


def _about_lists(state: ClassState) -> list[str]:
    return [
        *list_notices.about_words(state.class_, state.lists),
        *list_notices.about_roster(state.class_, state.lists),
    ]


def _about_addresses(
    class_: Class, refused: Collection[str], untried: frozenset[str]
) -> Iterator[str]:
    for address in sorted(set(refused).intersection(class_.co_teachers)):
        if class_.is_open and not class_.teachers_file:
            yield f"Google refused the address {address}. That person can still play."
            continue
        yield (
            f"Google refused the teacher's address {address}. Correct it under Co-teachers on "
            "Manage, or ask whoever set up the game to use `setup --teacher`."
        )
    yield from notices.about_addresses(set(refused).difference(class_.co_teachers), untried)
