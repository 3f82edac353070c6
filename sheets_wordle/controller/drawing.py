"""From the lesson to what each tab should be. A tab is drawn again only if its view has changed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, TypeVar

from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.mirror import Drawings, Drawn, Mirrors
from sheets_wordle.errors import Problem
from sheets_wordle.game import games
from sheets_wordle.game.lesson import PLAY, Board, Lesson, roster, scores
from sheets_wordle.game.word_choice import choose, choose_nearest
from sheets_wordle.game.wordle import view
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.picture import Picture
from sheets_wordle.prose import count_of
from sheets_wordle.store.spreadsheets import Spreadsheet
from sheets_wordle.tabs import (
    PLAYERS_TAB,
    WORDS_TAB,
    board,
    kinds,
    notices,
    overview,
    reading,
    teacher,
    together,
)
from sheets_wordle.tabs.board_view import BoardView, Waiting
from sheets_wordle.tabs.inputs import Seen, option_labels
from sheets_wordle.tabs.kinds import Kind
from sheets_wordle.tabs.reading import ReadingView
from sheets_wordle.tabs.teacher import TeacherView
from sheets_wordle.tabs.together import TogetherView
from sheets_wordle.words.vocabulary import Vocabulary

View = TypeVar("View")

_NOT_RUNNING = "Not running: tell whoever runs `sheets-wordle watch` or `serve`."


class Scene(NamedTuple):
    """What the tabs show besides the lesson itself."""

    spreadsheet: Spreadsheet
    vocabulary: Vocabulary
    watching: bool
    last_seen: float
    complaint: str
    set_aside: tuple[str, ...]
    untried: frozenset[str]  # addresses
    resting: bool = False
    today: str = ""


class Drawing:
    def __init__(self) -> None:
        self._memo = Memo()
        self._scores: scores.Scores | None = None

    def draw(self, lesson: Lesson, mirrors: Mirrors, scene: Scene, veiled: int) -> Drawings:
        """In the order in which the tabs are made."""
        seen = [each.seen for each in mirrors.values()]
        key = id(lesson), seen, scene, veiled
        made = self._memo.get(
            "all", key, lambda: (lesson, self._draw(lesson, mirrors, scene, veiled))
        )
        return made[1]

    def _draw(self, lesson: Lesson, mirrors: Mirrors, scene: Scene, veiled: int) -> Drawings:
        # These two take a walk through the lists, and no guess changes them.
        people = [(each.label, each.player) for each in lesson.pupils()]
        key = scene, people, lesson.settings, lesson.paused, lesson.daily
        controls, read = self._memo.get(
            "staff", key, lambda: (_teacher_view(lesson, scene), _own_reading(lesson, scene))
        )
        boards, miniatures = [], []
        for each in lesson.active_boards():
            tab, hidden = mirrors.get(each.tab), veiled if each.id == PLAY else 0
            shown = _board_view(lesson, each, tab.seen if tab else Seen(), scene, controls, hidden)
            boards.append(self._board(each, shown))
            game = each.game
            if hidden and isinstance(game, Puzzle):
                game = view.before_last_guess(game)
            name, waited = boards[-1].name, lesson.is_waited_for(each)
            miniatures.append(overview.Miniature(name, each.tab, game, shown.held, waited))

        done, of = lesson.progress()
        is_early = veiled and not lesson.pupils()  # the count must not run ahead of the tiles
        if not is_early:  # nor may the scores
            self._scores = scores.table(lesson, scene.today) if lesson.settings.scores else None
        everyone = overview.ClassView(
            tuple(miniatures), lesson.settings, 0 if is_early else done, of, self._scores
        )
        spelt = TogetherView(lesson.settings, *lesson.words_spelt())
        fixed = [
            self._fixed(kinds.TEACHER, controls, teacher.draw),
            self._fixed(kinds.CLASS, spelt, together.draw)
            if spelt.of
            else self._fixed(kinds.CLASS, everyone, overview.draw),
            *([self._fixed(kinds.READING, read, reading.draw)] if read else []),
        ]
        return {each.id: each for each in (boards[0], *fixed, *boards[1:])}

    def _board(self, each: Board, shown: BoardView) -> Drawn:
        kind, emails = kinds.PLAY if each.id == PLAY else kinds.BOARD, each.player.emails

        def make() -> Drawn:
            number = shown.game.number
            phase = f"{number} over" if shown.replay and not shown.veiled else ""
            if shown.game.playing:
                phase = games.phase(shown.game, shown.waiting.is_halt)
            name = each.label or kind.title
            return Drawn(each.tab, kind, name, board.draw(shown), number, phase, emails)

        return self._memo.get(each.tab, (shown, emails), make)

    def _fixed(self, kind: Kind, shown: View, draw: Callable[[View], Picture]) -> Drawn:
        return self._memo.get(kind, shown, lambda: Drawn(kind.id, kind, kind.title, draw(shown)))


def _board_view(
    lesson: Lesson, each: Board, seen: Seen, scene: Scene, controls: TeacherView, veiled: int
) -> BoardView:
    game, settings, replay = each.game, lesson.settings_for(each), lesson.may_replay(each)
    if not scene.watching:
        game = games.without_result(game)  # nothing would come to clear it after its minute
    remark = seen.remark.message if seen.remark and seen.remark.game == game.number else None
    categories = controls.categories if replay and lesson.may_pick(each) else ()
    # A category that has been renamed is shown by its new name.
    topic = lesson.topic(each)
    listed = scene.vocabulary.find(topic) if topic else None
    # Classmates can see a child's board, so even the count of games stays off it.
    is_public = each.id == PLAY or settings.stats
    waiting = (
        Waiting.PAUSED if lesson.paused else Waiting.RESTING if scene.resting else Waiting.NONE
    )
    return BoardView(
        game=game,
        settings=settings,
        name=each.label,
        topic=listed.name if listed else topic,
        remark=remark,
        held=lesson.is_held(game),
        replay=replay,
        categories=categories,
        next_category=(each.pick or controls.category) if categories else "",
        waiting=waiting if scene.watching else Waiting.STOPPED,
        for_teacher=lesson.waits_for_teacher(each),
        yesterday=lesson.yesterday,
        skipped_days=lesson.has_skipped_days,
        share_number=lesson.share_number(each)
        if is_public or lesson.daily
        else game.round or game.number,
        statistics=each.statistics if is_public else None,
        veiled=veiled,
    )


def _teacher_view(lesson: Lesson, scene: Scene) -> TeacherView:
    ours, vocabulary, refusal = scene.spreadsheet, scene.vocabulary, ""
    try:
        choose(lesson.settings, vocabulary)
    except Problem as problem:
        refusal = f"New game cannot start. {problem}"
    if not refusal and lesson.daily:
        refusal = "The daily word changes at midnight. For another game now, untick Daily."
    when = datetime.fromtimestamp(scene.last_seen, ours.zone)
    state = "Running." if scene.watching else _NOT_RUNNING
    chosen = choose_nearest(lesson.settings, vocabulary).category.name
    # Every pupil can open this dropdown, and the boards offer the same choices.
    private = roster.telltale_lists(lesson, vocabulary) - {chosen}
    names = (category.name for category in vocabulary.bank.categories)
    return TeacherView(
        settings=lesson.settings,
        category=chosen,
        categories=option_labels(name for name in names if name not in private),
        paused=lesson.paused,
        presence=f"{state} The controller was last seen {when:%a} {when.day} {when:%b, %H:%M}.",
        refusal=refusal,
        notices=tuple(_teacher_notices(lesson, scene)),
        complaint=scene.complaint,
    )


def _teacher_notices(lesson: Lesson, scene: Scene) -> Iterator[str]:
    """Every pupil can read these."""
    ours, vocabulary = scene.spreadsheet, scene.vocabulary
    yield from (*scene.set_aside, *ours.list_notices.get(WORDS_TAB, ()))
    about_roster = ours.list_notices.get(PLAYERS_TAB, ())
    if about_roster and ours.lists_from:
        yield f"The roster has {count_of(len(about_roster), 'notice')}, in the teacher's file."
    else:
        yield from about_roster
    yield from about_addresses(ours, scene.untried, is_final=not scene.untried)
    yield from notices.about_boards(lesson, () if scene.untried else ours.refused_addresses)
    yield from notices.about_skipped(lesson, vocabulary)
    yield from notices.about_words(lesson, vocabulary, bool(ours.lists_from))


def about_addresses(ours: Spreadsheet, untried: frozenset[str], is_final: bool = True) -> list[str]:
    """Until the count `is_final`, showing it would cost a second write for each refusal."""
    refused = set(ours.refused_addresses if is_final else ())
    teachers = sorted(refused.intersection(ours.teachers))
    return [
        *(
            f"Google refused the teacher's address {each}. Correct it under Co-teachers on Manage, "
            "or with `setup --teacher`."
            for each in teachers
        ),
        *notices.about_addresses(refused.difference(teachers), untried),
    ]


def _own_reading(lesson: Lesson, scene: Scene) -> ReadingView | None:
    ours = scene.spreadsheet
    if ours.lists_from:
        return None
    settled = replace(ours, refused_addresses=()) if scene.untried else ours
    return reading_view(settled, lesson, scene.vocabulary, PLAYERS_TAB)


def reading_view(
    ours: Spreadsheet, lesson: Lesson, vocabulary: Vocabulary, roster_tab: str
) -> ReadingView:
    private = bool(ours.lists_from)
    about_pupils = notices.about_pupils(lesson, vocabulary, ours.refused_addresses, private)
    return ReadingView(
        title=ours.title,
        bank=vocabulary.bank,
        word_notices=tuple(ours.list_notices.get(WORDS_TAB, ())),
        roster_tab=roster_tab,
        names=tuple(each.label or "" for each in lesson.pupils() if each.is_on_roster),
        columns=ours.roster_columns,
        roster_notices=(*ours.list_notices.get(PLAYERS_TAB, ()), *dict.fromkeys(about_pupils)),
        is_private=private,
    )
