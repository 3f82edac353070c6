"""One player: what they do next, and what they note down after each of the controller's calls.

A player peeks at their game in the store, to know its answer and to type nothing after its end.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random

from benchmarks.soak import words
from benchmarks.soak.ledger import Excuse, Failure, Ledger, Typed
from benchmarks.soak.screen import Screen
from sheets_wordle.game.games import Game
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.tabs.board_layout import layout_of

_MOST_WAITING = 3
# Chances.
_REFUSED, _WINNING = 0.25, 0.2
_SPELT, _SAME_MISS, _HASTY = 0.55, 0.25, 0.15
_OVERTYPED, _IMPATIENT, _ON_THE_BOX = 0.15, 0.2, 0.03
_CORRECTED, _LEFT_BLANK = 0.2, 0.05


class Player:
    def __init__(
        self,
        screen: Screen,
        ledger: Ledger,
        game_on: Callable[[int], Game],
        non_words: Iterator[str],
        rng: Random,
    ) -> None:
        self.screen = screen
        self._ledger = ledger
        self._game_on = game_on
        self._non_words = non_words
        self._rng = rng
        self._words = cycle(rng.sample(words.GUESSES, len(words.GUESSES)))
        self._sight = screen.look()
        self._highest = self._sight.revision
        self._was_rolled_back = False  # at the last read, the tab showed a late write
        self._emptied_late: set[int] = set()  # rows, since the last read
        self._in_sight: list[Typed] = []
        self._held: dict[int, set[str]] = defaultdict(set)  # by each row, since it was empty
        self._last_miss = ""
        self._written: Counter[int] = Counter()  # how far down each paper she has got

    def note_read(self, started: int) -> None:
        """A lane counts only under the latest stamp, and once the class's game has reached it."""
        self._was_rolled_back = self._sight.revision < self._highest
        self._emptied_late.clear()
        is_live = self._sight.epoch > started and not self._was_rolled_back
        for typed in self._in_sight:
            typed.in_last_read = is_live and typed.row is not None

    def note_pass(self) -> None:
        """A write has followed a read, so what that read held has been saved."""
        for typed in self._in_sight:
            typed.is_due |= typed.in_last_read

    def note_change(self, is_late: bool, started: int) -> None:
        """A write has changed this tab."""
        before, sight = self._sight, self.screen.look()
        self._sight, self._highest = sight, max(self._highest, sight.revision)
        self._read_the_board()
        for typed in self._in_sight:
            if typed.row is not None and (
                sight.lane != before.lane or sight.at(typed.row) != typed.text
            ):
                row, typed.row = typed.row, None
                # The write that was planned from the last read empties such a cell a second time.
                is_emptied_again = row in self._emptied_late
                if is_late:
                    self._emptied_late.add(row)
                if before.epoch <= started < sight.epoch:
                    typed.excuse = Excuse.SYNC
                elif is_late or is_emptied_again or self._was_rolled_back:
                    typed.excuse = Excuse.LATE_WRITE
                elif typed.is_on_top:
                    typed.excuse = Excuse.EMPTIED
        self._in_sight = [t for t in self._in_sight if t.row is not None or t.in_last_read]

    def act(self, may_guess: bool) -> None:
        game = self._game_on(self.screen.id)
        self._ledger.words.setdefault(game.number, words_of(game))
        waiting = [t for t in self._in_sight if not t.is_due and (t.row or t.in_last_read)]
        sight = self._sight
        if sight.lane != layout_of(game).lane.corner:
            return  # the board still shows a game of another kind
        if isinstance(game, Paper):
            if may_guess and game.playing:
                self._write(game)
        elif not game.playing:
            if sight.at(sight.again_box) == "FALSE":
                self._put(sight.again_box, "TRUE")
                self._ledger.replayed.add(game.number)
        elif may_guess and not sight.at(sight.again_box):
            if isinstance(game, Run):
                self._spell(game, waiting)
            else:
                self._guess(game, waiting)

    def _write(self, paper: Paper) -> None:
        """Her next answer, or a change to an earlier one."""
        rng = self._rng
        question = self._written[paper.number]
        if question == paper.of or (question and rng.random() < _CORRECTED):
            question = rng.randrange(question)
        else:
            self._written[paper.number] += 1
        text = words.TESTED[question] if rng.random() < _SPELT else next(self._non_words)
        if rng.random() < _LEFT_BLANK:
            text = words.BLANK
        if typed := self._enter(paper, self._sight.top + question, text, is_word=False):
            typed.question = question
            self._ledger.answers.append(typed)
            self._ledger.counts["answers"] += 1

    def _guess(self, game: Game, waiting: list[Typed]) -> None:
        answer, rng = game.answer.text, self._rng
        left = game.tries - len(game.guesses) - sum(typed.is_word for typed in waiting)
        if len(waiting) >= _MOST_WAITING or left < 1 or any(t.text == answer for t in waiting):
            return
        if rng.random() < _REFUSED:
            self._type(game, next(self._non_words), False)
        # A game's last word goes in alone, so that no other can come after the end.
        elif not waiting and rng.random() < _WINNING:
            self._type(game, answer, True, tells=True)
        elif not waiting or left > 1:
            self._type(game, next(self._words), True, tells=left == 1)

    def _spell(self, run: Run, waiting: list[Typed]) -> None:
        rng = self._rng
        if waiting and (waiting[1:] or not run.queue[1:] or rng.random() > _HASTY):
            return
        if not waiting and rng.random() < _SPELT:
            self._type(run, run.answer.text, True, tells=True)
            return
        # The same text may be tried again once its cell has been emptied.
        if self._last_miss in ("", *self._sight.column) or waiting or rng.random() > _SAME_MISS:
            self._last_miss = next(self._non_words)
        tells = len(run.written) + len(waiting) + 1 >= run.tries
        self._type(run, self._last_miss, False, tells)

    def _type(self, game: Game, text: str, is_word: bool, tells: bool = False) -> None:
        row = self._choose_row()
        typed = None if row is None else self._enter(game, row, text, is_word)
        if typed is None:
            return
        ledger = self._ledger
        ledger.typed.append(typed)
        if isinstance(game, Run):
            ledger.counts["spellings"] += 1
        else:
            ledger.counts["words" if is_word else "non-words"] += 1
        if tells:
            ledger.told.add((self.screen.id, game.answer.text))

    def _enter(self, game: Game, row: int, text: str, is_word: bool) -> Typed | None:
        """Typing what a cell holds changes nothing, and nor may typing back what it just held."""
        sight = self._sight
        if sight.at(row) in ("", "FALSE"):
            self._held[row].clear()
        if text == sight.at(row) or text in self._held[row]:
            return None
        self._held[row].add(text)
        is_on_top = bool(sight.at(row))
        for covered in self._in_sight:
            if covered.row == row:
                covered.row, covered.excuse = None, Excuse.TYPED_OVER
        self._put(row, text)
        typed = Typed(self.screen.id, game.number, text, is_word, row, is_on_top)
        self._in_sight.append(typed)
        self._ledger.counts.update(
            {"guesses": 1, "overtyped": is_on_top, "on the box": row < sight.top}
        )
        return typed

    def _choose_row(self) -> int | None:
        sight, rng = self._sight, self._rng
        if rng.random() < _ON_THE_BOX and not sight.at(sight.hint_box).islower():
            return sight.hint_box
        lane = range(sight.top, len(sight.column))
        empty = next((row for row in lane if not sight.at(row)), None)
        if empty and rng.random() > _OVERTYPED:
            return empty
        is_hasty = rng.random() < _IMPATIENT
        old = [
            typed.row
            for typed in self._in_sight
            if typed.row in lane and (typed.is_due or (is_hasty and not typed.is_word))
        ]
        return rng.choice(old) if old else empty

    def _put(self, row: int, text: str) -> None:
        self.screen.type((row, self._sight.lane[1]), text)
        self._sight.column[row] = text

    def _read_the_board(self) -> None:
        sight, ledger = self._sight, self._ledger
        # No player repeats a word, so this means that one was played twice.
        if "already tried" in sight.news:
            ledger.fail(Failure.DOUBLED, f"{self.screen.title}: {sight.news}")
        for typed in self._in_sight:
            answer, *is_a_run = ledger.words[typed.game]
            if typed.text in sight.words and not (typed.is_checked or is_a_run):
                typed.is_checked = True
                shown = self.screen.clues(sight, sight.words.index(typed.text))
                if shown != words.clues(typed.text, answer):
                    ledger.fail(Failure.CHANGED, f"{typed.text} in game {typed.game} is {shown}")


def words_of(game: Game) -> tuple[str, ...]:
    match game:
        case Run():
            return tuple(item.text for item in game.items)
        case Paper():
            return tuple(words.TESTED)
    return (game.answer.text,)
