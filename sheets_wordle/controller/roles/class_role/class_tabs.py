"""From a class's state to all that its file should have: its tabs, their protections, and chores.

Drawing a tab takes far longer than working out its view, so a tab is drawn again only when its
view has changed.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from sheets_wordle.controller.activity import RESTING_AFTER
from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.list_keeping import list_tabs
from sheets_wordle.controller.memo import Memo
from sheets_wordle.controller.reconcile import ownership, parts, protections
from sheets_wordle.controller.reconcile.mirror import Drawings, Drawn
from sheets_wordle.controller.reconcile.parts import Part
from sheets_wordle.controller.reconcile.protections import Access
from sheets_wordle.controller.reconcile.role import Scene
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.controller.roles.class_role import class_notices
from sheets_wordle.controller.roles.class_role.class_state import ClassState
from sheets_wordle.errors import Problem
from sheets_wordle.game import games
from sheets_wordle.game.lesson import PLAY, Board, homework, scores, sittings
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.word_choice import choose, choose_nearest
from sheets_wordle.game.wordle import view
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.picture import Picture
from sheets_wordle.store.files import FileRole
from sheets_wordle.store.tabs import Owner
from sheets_wordle.tabs import (
    EVERYONE_TAB,
    PLAYERS_TAB,
    SETTINGS_TAB,
    WORDS_TAB,
    board,
    kinds,
    overview,
    paper_board,
    reading,
    teacher,
    together,
)
from sheets_wordle.tabs.board_view import BoardView, Waiting
from sheets_wordle.tabs.inputs import option_labels
from sheets_wordle.tabs.kinds import TabKind
from sheets_wordle.tabs.name_links import Link
from sheets_wordle.tabs.teacher import TeacherView
from sheets_wordle.tabs.together import TogetherView

View = TypeVar("View")

_STOPPED = "The game has stopped. Tell whoever set it up."


class ClassTabs:
    """`address` is our account's, and `computer` is the name that the file knows this one by."""

    def __init__(self, address: str | None, computer: str) -> None:
        self._address = address
        self._computer = computer
        self._memo = Memo()
        self._scores: scores.Scores | None = None

    def draw(self, state: ClassState, scene: Scene) -> Wanted:
        file = scene.file
        survey = scene.survey
        class_ = state.class_
        drawings = self._drawings(state, scene) if state.lesson.boards else {}
        staff = frozenset(filter(None, (self._address, *class_.co_teachers)))
        # An erased board goes first, which frees its name. Other tabs go last, since a file's only
        # tab cannot be deleted. A restored version or a late write may bring Start back.
        doomed = {tab for tab in (*file.to_delete, kinds.START.id) if tab in survey.tabs}
        erased = sorted(tab for tab in doomed if protections.is_board(tab, survey.tabs[tab]))
        claiming = Part("owner", file.title, ownership.record(survey, file, self._computer))
        opening: Iterable[Part] = ()
        if state.lesson.pupils():
            # Children type on whatever the file opens on.
            opening = parts.opening(survey, drawings[kinds.CLASS.id], instead_of=kinds.PLAY.id)
        return Wanted(
            drawings=drawings,
            claim=file.claim,
            access=Access(staff, class_.is_open, frozenset(file.refused_addresses)),
            lists=list(list_tabs.in_the_class_file(class_, state.lists, state.lesson, survey)),
            first=(claiming, *parts.removals(survey, erased)),
            last=(
                *opening,
                *parts.removals(survey, sorted(doomed.difference(erased))),
                *parts.leavers(survey, {*drawings, *erased}),
            ),
            erased=erased,
        )

    def _drawings(self, state: ClassState, scene: Scene) -> Drawings:
        """In the order in which the tabs are made."""
        controls = _teacher_view(state, scene)
        boards = state.lesson.active_boards()
        views = [_board_view(state, scene, each, controls) for each in boards]
        play, *pupils = (self._board(state, *each) for each in zip(boards, views, strict=True))
        drawn = [
            play,
            self._fixed(kinds.TEACHER._replace(title=controls.title), controls, teacher.draw),
            self._class_tab(state, scene, views),
        ]
        if not state.class_.teachers_file:
            refused = class_notices.settled_refusals(state, scene)
            roster = class_notices.roster_as_read(
                state.class_, state.lesson, state.lists, refused, PLAYERS_TAB
            )
            words = class_notices.words_as_read(state.class_, state.lists, WORDS_TAB)
            read = reading.ReadingView(state.class_.title, (roster,), (words,))
            drawn.append(self._fixed(kinds.READING, read, reading.draw))
        return {each.id: each for each in (*drawn, *pupils)}

    def _board(self, state: ClassState, each: Board, shown: BoardView) -> Drawn:
        kind = kinds.BOARD
        if each.id == PLAY:
            kind = kinds.PLAY._replace(is_staff=shown.is_teachers)

        def make() -> Drawn:
            return Drawn(
                id=each.tab,
                kind=kind,
                name=each.label or kind.title,
                picture=board.draw(shown),
                game=shown.game.number,
                phase=_phase(shown),
                players=each.player.emails,
                owner=Owner(state.class_.id, each.id),
                is_in_place=paper_board.is_in_place if isinstance(each.game, Paper) else None,
            )

        return self._memo.get(each.tab, (shown, each.id, each.player.emails), make)

    def _class_tab(self, state: ClassState, scene: Scene, views: Sequence[BoardView]) -> Drawn:
        lesson = state.lesson
        is_friends = _is_friends(scene)
        kind = kinds.CLASS._replace(title=EVERYONE_TAB) if is_friends else kinds.CLASS
        # Play goes last, so that no child takes it for the place to begin.
        play, *pupils = zip(lesson.active_boards(), views, strict=True)
        boards = [*pupils, play]
        done, of = lesson.words_spelt()
        if of:
            links = tuple(Link(each.label or kinds.PLAY.title, each.tab) for each, _ in boards)
            spelt = TogetherView(lesson.settings, done, of, links, lesson.mural, is_friends)
            return self._fixed(kind, spelt, together.draw)

        miniatures = []
        for each, shown in boards:
            game = each.game
            if shown.veiled and isinstance(game, Puzzle):
                game = view.before_last_guess(game)
            name = each.label or kinds.PLAY.title
            is_waited_for = lesson.is_waited_for(each)
            miniatures.append(overview.Miniature(name, each.tab, game, shown.held, is_waited_for))
        done, of = lesson.progress()
        if state.veiled and not lesson.pupils():
            done = 0  # neither the count nor the scores may run ahead of the tiles
        elif lesson.settings.scores:
            self._scores = scores.table(lesson, state.class_.day_of(scene.now))
        else:
            self._scores = None
        everyone = overview.ClassView(
            tuple(miniatures), lesson.settings, done, of, self._scores, is_friends
        )
        return self._fixed(kind, everyone, overview.draw)

    def _fixed(self, kind: TabKind, shown: View, draw: Callable[[View], Picture]) -> Drawn:
        return self._memo.get(
            kind.key, shown, lambda: Drawn(kind.id, kind, kind.title, draw(shown))
        )


def _is_friends(scene: Scene) -> bool:
    return scene.file.role is FileRole.FRIENDS


def _phase(shown: BoardView) -> str:
    """Names what the board shows, for the rules that depend on how long it has been in sight."""
    if shown.game.playing:
        return games.phase(shown.game, shown.waiting.is_halt)
    return f"{shown.game.number} over" if shown.replay and not shown.veiled else ""


def _waiting(state: ClassState, scene: Scene) -> Waiting:
    if not scene.watching:
        return Waiting.STOPPED
    if state.lesson.paused:
        return Waiting.PAUSED
    is_in_use = state.lesson.sittings or time_left(state.last_move, RESTING_AFTER, scene.now)
    if scene.is_crowded and not is_in_use:
        return Waiting.RESTING
    return Waiting.NONE


def _board_view(state: ClassState, scene: Scene, each: Board, controls: TeacherView) -> BoardView:
    lesson = state.lesson
    settings = lesson.settings_for(each)
    # With nobody watching, nothing would come to clear a result after its minute.
    game = each.game if scene.watching else games.without_result(each.game)
    remark = scene.mirrors[each.tab].seen.remark if each.tab in scene.mirrors else None
    replay = lesson.may_replay(each)
    categories = controls.categories if replay and lesson.may_pick(each) else ()
    if categories and not settings.spelling:
        lists = state.lists.vocabulary.bank.categories
        too_long = option_labels(category.name for category in lists if not category.words)
        categories = tuple(label for label in categories if label not in too_long)

    # Classmates can see a child's board, so even the count of games stays off it.
    is_public = each.id == PLAY or settings.stats
    share_number = game.round or game.number
    if is_public or lesson.daily:
        share_number = lesson.share_number(each)
    return BoardView(
        game=game,
        settings=settings,
        name=each.label,
        topic=_topic(state, each),
        remark=remark.message if remark and remark.game == game.number else None,
        held=lesson.is_held(game),
        replay=replay,
        categories=categories,
        next_category=(each.pick or controls.category) if categories else "",
        waiting=_waiting(state, scene),
        for_teacher=lesson.waits_for_teacher(each),
        yesterday=lesson.yesterday,
        skipped_days=lesson.has_skipped_days,
        day_before=lesson.day_before_yesterday,
        is_late=lesson.last_daily is not None and lesson.is_before_today(each),
        share_number=share_number,
        statistics=each.statistics if is_public else None,
        veiled=state.veiled if each.id == PLAY else 0,
        pictures=each.pictures,
        offers_practice=homework.is_offered(lesson, each, state.lists.vocabulary, scene.now),
        is_teachers=each.id == PLAY and bool(lesson.pupils()) and not state.class_.is_open,
        is_friends=_is_friends(scene),
    )


def _topic(state: ClassState, each: Board) -> str | None:
    """The present name of the board's list, if classmates may see it."""
    vocabulary = state.lists.vocabulary
    topic = state.lesson.topic(each)
    category = vocabulary.find(topic) if topic else None
    if category is None:
        return None if each.game.private else topic
    return None if category.name in vocabulary.hidden else category.name


def _teacher_view(state: ClassState, scene: Scene) -> TeacherView:
    lesson = state.lesson
    vocabulary = state.lists.vocabulary
    when = datetime.fromtimestamp(state.upkeep.last_seen, state.class_.zone)
    on_or_off = "The game is on." if scene.watching else _STOPPED
    chosen = choose_nearest(lesson.settings, vocabulary).category.name
    # Every pupil can open this dropdown, and the boards offer the same choices.
    names = (category.name for category in vocabulary.on_offer)
    return TeacherView(
        settings=lesson.settings,
        category=chosen,
        categories=option_labels(names),
        paused=lesson.paused,
        presence=f"{on_or_off} It last checked this file on {when:%a} {when.day} {when:%b, %H:%M}.",
        refusal=_why_no_new_game(state),
        notices=tuple(class_notices.on_teacher(state, scene)),
        complaint=state.complaint,
        title=SETTINGS_TAB if _is_friends(scene) else kinds.TEACHER.title,
    )


def _why_no_new_game(state: ClassState) -> str:
    try:
        choose(state.lesson.settings, state.lists.vocabulary)
        sittings.asked_for(state.lesson.settings, state.lists.vocabulary)
    except Problem as problem:
        return f"New game cannot start. {problem}"
    if state.lesson.daily:
        # A family may be spread over several zones, and only the spreadsheet's counts.
        return (
            f"The daily word changes at midnight, {state.class_.zone} time. "
            "For another game now, untick Daily."
        )
    return ""
