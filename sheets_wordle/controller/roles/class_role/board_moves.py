"""What one read of one board comes to: its ticks, and then its texts from the top down."""

from collections.abc import Mapping
from typing import NamedTuple

from sheets_wordle.controller.reconcile import mirror
from sheets_wordle.controller.reconcile.mirror import Drawn, Inputs, Mirror
from sheets_wordle.game import games, messages
from sheets_wordle.game.base import State
from sheets_wordle.game.context import Context
from sheets_wordle.game.games import Game, asks_for_hint
from sheets_wordle.game.lesson import Lesson, homework, player_moves
from sheets_wordle.game.messages import Message
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.grid.places import Value
from sheets_wordle.tabs import inputs
from sheets_wordle.tabs.board_layout import layout_of
from sheets_wordle.tabs.inputs import MOST_CHARACTERS, Remark

# A guess that was on its way when the game ended must not wipe the result.
_SECONDS_TO_SEE_A_RESULT = 3
# A player who has lost count of her tries takes longer than that to type one word too many.
_SECONDS_TO_SEE_A_LOSS = 20
# A player who sees nothing happen asks for her game a second time.
_SECONDS_TO_SEE_A_NEW_GAME = 5


class Answered(NamedTuple):
    lesson: Lesson
    mirror: Mirror
    events: list[str]


def play(
    lesson: Lesson, child: int, tab: Mirror, drawn: Drawn, left: Inputs, context: Context
) -> Answered:
    turn = _Turn(lesson, child, tab, left, context)
    before = turn.game
    controls = drawn.picture.controls
    turn.press(inputs.choices(left.changed, controls))
    texts = [*inputs.typed_on_controls(left.changed, controls).values(), *left.moves.values()]
    if texts and not before.playing and not turn.asks_for_practice(texts[0]):
        seconds = _SECONDS_TO_SEE_A_RESULT
        if _is_one_try_too_many(before, texts[0]) and not turn.asks_for_a_game(texts[0]):
            seconds = _SECONDS_TO_SEE_A_LOSS
        if mirror.has_shown_for(seconds, tab, drawn, context.now):
            turn.open_with(texts.pop(0))
    for text in texts:
        if turn.asks_for_practice(text):
            turn.begin_practice()
            break  # the rest were typed before she could see a word to spell
        turn.enter(text)

    tab = mirror.answered(tab)
    game = turn.game
    if game.number != before.number and layout_of(game).frame is layout_of(before).frame:
        # The lane goes on into the new game, so a word that is typed meanwhile still counts.
        tab = mirror.with_lane_kept_for(tab, game.number)
    return turn.finish(tab)


def _is_one_try_too_many(game: Game, text: str) -> bool:
    is_lost = isinstance(game, Puzzle) and game.state is State.LOST
    return is_lost and len(game.alphabet.letters(text)) == len(game.answer.letters)


def hold(
    lesson: Lesson, child: int, tab: Mirror, drawn: Drawn, left: Inputs, context: Context
) -> Answered:
    """In a pause, moves wait in their cells. Only what may not stay in sight is answered now."""
    turn = _Turn(lesson, child, tab, left, context)
    controls = drawn.picture.controls
    waiting_controls = set(inputs.choices(left.changed, controls))
    for name, text in inputs.typed_on_controls(left.changed, controls).items():
        if turn.may_wait(text):
            waiting_controls.add(name)
        else:
            waiting_controls.discard(name)
            turn.enter(text)
    waiting_rows = set()
    for row, text in left.moves.items():
        if turn.may_wait(text):
            waiting_rows.add(row)
        else:
            turn.enter(text)
    return turn.finish(mirror.answered(tab, waiting_rows, waiting_controls))


class _Turn:
    """Collects the effects of one board's moves, one after another."""

    def __init__(
        self, lesson: Lesson, child: int, tab: Mirror, left: Inputs, context: Context
    ) -> None:
        self._lesson = lesson
        self._child = child
        self._context = context
        self._phase = tab.seen.phase  # of the picture that the player could see
        self._events: list[str] = []
        # On the last of the moves that did not count, even if a good one has followed it.
        self._remark = messages.TYPED_ON_TILE if left.strayed else None

    @property
    def game(self) -> Game:
        return self._lesson.boards[self._child].game

    def finish(self, tab: Mirror) -> Answered:
        """A remark stays the news until a move in some later read."""
        if self._remark:
            tab = mirror.with_remark(tab, Remark(self.game.number, self._remark))
        elif self._events:
            tab = mirror.with_remark(tab, None)
        return Answered(self._lesson, tab, self._events)

    def may_wait(self, text: str) -> bool:
        return len(text) < MOST_CHARACTERS and not self._is_blocked(text)

    def press(self, pressed: Mapping[str, Value]) -> None:
        picked = inputs.option_name(pressed.get("pick", ""))
        vocabulary = self._context.vocabulary
        category = vocabulary.find(picked) if picked else None
        if category and category.name not in vocabulary.hidden:
            self._lesson = player_moves.pick(self._lesson, self._child, category.name)
        if "hint" in pressed:
            self._hint()
        if "again" in pressed:
            self._play_again()

    def asks_for_a_game(self, text: str) -> bool:
        """It is `?`, or the word that a finished board names."""
        return asks_for_hint(text) or self._is_again(text)

    def _asks_for_what_has_just_begun(self, text: str) -> bool:
        """It was meant for the finished board, so it must not cost a try of the new game."""
        game = self.game
        if isinstance(game, Paper) or not game.playing or game.begun:
            return False
        is_new = 0 <= self._context.now - game.moved_at < _SECONDS_TO_SEE_A_NEW_GAME
        if not is_new or text.casefold() == game.answer.text.casefold():
            return False
        if games.as_homework(game):
            return homework.is_asked_for(text, self._lesson.settings.language)
        return self._is_again(text)

    def _is_again(self, text: str) -> bool:
        word = messages.say("again_word", self._lesson.settings.language)
        return text.casefold().strip(" .!¡\"'“”„«»") == word

    def asks_for_practice(self, text: str) -> bool:
        return homework.takes(self._lesson, self._child, text, self._context)

    def begin_practice(self) -> None:
        self._lesson = homework.begin(self._lesson, self._child, self._context)
        self._events.append("practice")

    def open_with(self, text: str) -> None:
        """Any text on a finished board starts its next game, and is its first guess if it can."""
        is_opener = self._play_again()
        # She may have ticked Play again as well, which has already started the game.
        if not (self.game.playing and self.asks_for_a_game(text)):
            self.enter(text, is_opener)

    def enter(self, text: str, is_opener: bool = False) -> None:
        if len(text) >= MOST_CHARACTERS and not self._is_blocked(text):
            self._refuse(Fault.LENGTH, Message("far_too_long"))
            return
        if asks_for_hint(text):
            self._hint()
            return
        if self._asks_for_what_has_just_begun(text):
            self._refuse(Fault.OVER, Message("just_begun"))
            return
        before = self._lesson
        self._lesson, refusal = player_moves.guess(
            before, self._child, text, self._context, self._phase
        )
        if refusal is None:
            self._events.append(games.progress(self.game))
            return
        if is_opener and refusal.fault is not Fault.BLOCKED and not refusal.doubted:
            self._lesson = before  # a “yes” that was only meant to start the game is no miss
        self._refuse(refusal.fault, refusal.reason)

    def _is_blocked(self, text: str) -> bool:
        return games.is_blocked(self.game, text, self._context.vocabulary)

    def _refuse(self, fault: Fault, reason: Message) -> None:
        self._events.append(f"refused ({fault})")
        self._remark = reason

    def _hint(self) -> None:
        if player_moves.offers_help(self._lesson, self._child):
            self._lesson = player_moves.hint(self._lesson, self._child, self._context, self._phase)
            self._events.append("hint")
        elif self.game.playing and isinstance(self.game, Puzzle):
            self._remark = messages.NO_HINTS

    def _play_again(self) -> bool:
        """Whether a new game was on offer."""
        lesson = player_moves.play_again(self._lesson, self._child, self._context)
        if lesson is self._lesson:
            return False
        self._lesson = lesson
        self._events.append("new game")
        return True
