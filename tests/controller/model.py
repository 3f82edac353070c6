"""The promise, as a model that knows nothing of stamps or diffs.

It runs none of the product's code. It is handed what the store holds, reads only the fields of
those records, and works out for itself what is held, who may replay and whose game is out of date.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple

from sheets_wordle.game.wordle.puzzle import Puzzle

DAY = 86_400


class Saved:
    """The class as the store has it, and what the rules make of that."""

    def __init__(self, record, shown=frozenset()):
        # The model knows each child by her tab.
        self.boards = {each.tab: replace(each, id=each.tab) for each in record.boards.values()}
        self.settings = record.settings
        self.started, self.paused = record.started, record.paused
        self.rounds = [each for each in (record.round, record.last_daily) if each]
        self.daily = record.round if self.settings.daily else None
        self.present = [board for board in self.boards.values() if board.active]
        self.pupils = [board for board in self.present if board.label]

        self.awaited = {board.game.round for board in self.pupils if is_open(board.game)} - {0}
        if any(map(self.is_before_today, self.pupils)):
            self.awaited.add(self.daily.number)
        last = self.daily and record.last_daily
        if last and any(is_open(b.game) and b.game.round == last.number for b in self.present):
            self.awaited.add(last.number)  # Play may finish yesterday's game too
        ended = {board.game.round for board in self.present if not is_open(board.game)}
        self.shown = shown | (ended | {last.number if last else 0}) - self.awaited - {0}
        self.yesterday = last.answer.text if last and last.number in self.shown else None
        late = record.late_daily
        is_told = late and late.number not in self.awaited
        self.day_before_yesterday = late.answer.text if is_told else None

    def is_held(self, game):
        return not is_open(game) and game.round in self.awaited - self.shown

    def is_before_today(self, board):
        return self.has_daily(board) and board.game.number < self.daily.number

    def has_daily(self, board):
        return bool(self.daily and (board.label or not self.pupils))

    def may_replay(self, board):
        if is_open(board.game):
            return False
        if self.has_daily(board):
            return self.is_before_today(board)
        return not self.is_held(board.game) and not (self.settings.same_word and board.label)


@dataclass
class Inputs:
    """What has been done on one tab."""

    is_exposed: bool = False  # it is damaged or hidden, or a new game has yet to reach it
    lane: dict[int, str] = field(default_factory=dict)  # unread, and covered by the promise
    owed: set[str] = field(default_factory=set)  # unread ticks, likewise
    typed: set[str] = field(default_factory=set)  # since the board was last given a game unasked
    asked: Counter = field(default_factory=Counter)  # for hints and replays, over the same time
    ended_at: float = 0  # the earliest that its result can have been seen
    shown_at: float | None = None  # and the latest

    def expose(self):
        self.is_exposed, self.shown_at = True, None
        self.forgive()

    def forgive(self):
        self.lane.clear()
        self.owed.clear()


class Pass(NamedTuple):
    """What one pass left in the store."""

    lesson: Saved  # as a bare record, until the model has looked at it
    games: dict  # each board's, from the one that it had before the pass
    was_read: bool
    syncing: bool
    began: float
    read_at: float


class Model:
    """Is told what people do, and after each pass holds the store to the promise.

    What is typed on an exposed tab may count or not, but never twice, and never in a game that
    the player did not ask for.
    """

    def __init__(self, lesson, words, teacher, everyone):
        self.lesson, self.words, self._teacher = lesson, set(words), teacher
        self.tabs = {key: Inputs() for key in (*lesson.boards, teacher, everyone)}
        self.counted = set()
        self.too_long = set()  # read, and so due one refusal each
        self.had = {key: set() for key in lesson.boards}  # in this trip through the list
        self.left_at = {}  # when each name was taken off the roster

    @property
    def games(self):
        return {key: board.game for key, board in self.lesson.boards.items()}

    def type(self, key, row, text, is_owed=True):
        """Rows below zero are the checkboxes."""
        tab = self.tabs[key]
        tab.typed.add(text)
        tab.asked["hint"] += text == "?"
        tab.asked["typing"] += 1
        tab.lane.pop(row, None)
        if is_owed and not tab.is_exposed:
            tab.lane[row] = text

    def drag(self, key, row, text):
        """A text that may have had its turn is moved before it is emptied, and so is a new move."""
        self.counted.discard(text)
        self.type(key, row, text, is_owed=False)

    def tick(self, key, name, is_owed):
        tab = self.tabs[key]
        tab.asked[name] += 1
        tab.owed.discard(name)
        if is_owed and not tab.is_exposed:
            tab.owed.add(name)

    def expose(self):
        for tab in self.tabs.values():
            tab.expose()

    def repaired(self, keys, now):
        """A pass has gone well, so these tabs show what the store says."""
        for key in keys:
            tab, board = self.tabs[key], self.lesson.boards.get(key)
            tab.is_exposed = bool(board) and not board.active
            if board and board.active and self.lesson.may_replay(board):
                tab.shown_at = tab.shown_at or now

    def check_pass(self, done):
        shown = self.lesson.shown
        if self.tabs[self._teacher].asked["Reveal"] and self._is_revealed(done):
            shown |= self.lesson.awaited
        done = done._replace(lesson=Saved(done.lesson, shown))
        assert done.lesson.boards.keys() == self.lesson.boards.keys(), "a child changed boards"
        is_paused = self._check_teacher(done)
        for key, board in self.lesson.boards.items():
            games = done.games[key]
            assert games[0].number == board.game.number, "a child lost a game"
            self._check_roster(board, done)
            self._check_dealing(key, games[1:], done.lesson)
            self._check_board(board, games, done, is_paused)
        if done.was_read and not self.tabs[self._teacher].is_exposed:
            self.tabs[self._teacher].asked.clear()
        if done.lesson.started != self.lesson.started:
            self.tabs[self._teacher] = Inputs(is_exposed=True)
        self.lesson = done.lesson
        self._check_rounds(done)

    def _check_teacher(self, done):
        """Returns whether the boards' moves had to wait."""
        tab, before, after = self.tabs[self._teacher], self.lesson, done.lesson
        restarted, is_paused = after.started != before.started, after.paused
        assert done.syncing or after.settings == before.settings, "a setting changed by itself"
        assert not restarted or done.syncing or tab.asked["New game"], "nobody asked for this game"
        if is_paused and tab.asked["Reveal"]:
            is_paused = False  # the guesses that waited come before a Reveal
            for each in () if "Reveal" in tab.owed else before.boards:
                self.tabs[each].forgive()
        if done.was_read:
            assert restarted or before.daily or "New game" not in tab.owed, "New game was lost"
            assert after.paused != before.paused or "Pause" not in tab.owed, "a Pause was lost"
            if "Reveal" in tab.owed:
                assert self._is_revealed(done), "Reveal was lost"
            tab.forgive()
        return is_paused

    def _is_revealed(self, done):
        return not any(is_open(games[0]) for games in done.games.values())

    def _check_roster(self, board, done):
        if board.active and not done.lesson.boards[board.id].active:
            waited = done.read_at - self.left_at[board.id]
            is_new_game = done.syncing or done.lesson.started != self.lesson.started
            assert waited >= 60 or is_new_game or self.lesson.daily, "a board was hidden too soon"

    def _check_dealing(self, key, new_games, lesson):
        barred = {each.answer.text for each in (*self.lesson.rounds, *lesson.rounds)}
        for game in new_games:
            had = set() if self.had[key] == self.words else self.had[key]
            if game.answer.text in had and not game.round:
                assert self.words - had <= barred, "a word came again before every other had"
            self.had[key] = had | {game.answer.text}

    def _check_board(self, board, games, done, is_paused):
        tab, before, now = self.tabs[board.id], board.game, done.lesson.boards[board.id]
        is_given = games[1:] and self._is_given(board, games[-1], done)
        own = self._own(board, games, is_given)
        assert games[0].answer == before.answer, "the answer changed"
        assert games[0].guesses[: len(before.guesses)] == before.guesses, "a guess was taken back"
        played = [word for game in own for word in words_of(game)][len(before.guesses) :]
        hints = sum(len(game.hints) for game in own) - len(before.hints)
        assert all(len(set(words_of(g))) == len(g.guesses) for g in games), "a guess counted twice"
        self._check_asked_for(tab, played, hints)
        if own[1:]:
            self._check_replay(board, own, done)
        if is_paused:
            assert not (played or hints or own[1:]), "a move counted during a pause"
            if done.was_read and self.lesson.is_held(before):
                tab.forgive()
        elif done.was_read:
            self._check_owed(board, own, played, hints, done)

        if is_given:
            assert not games[-1].guesses, "a guess strayed into the next game"
            self.tabs[board.id] = tab = Inputs(is_exposed=True)
        if games[1:] or is_open(before):
            tab.ended_at, tab.shown_at = done.began, None
        if not now.active:
            tab.expose()

    def _own(self, board, games, is_given):
        """The games that the player had or asked for. A hidden board has asked for none."""
        if not is_given:
            return games
        return games[:-1] if board.active else games[:1]

    def _is_given(self, board, game, done):
        """Whether the board was due a game that its player did not ask for."""
        before, after = self.lesson, done.lesson
        if after.started != before.started:
            return True
        if not board.active:
            is_spoilt = is_open(board.game) and board.game.round in after.shown
            if is_spoilt or board.game.number <= before.started:
                return True
        if not board.label and after.pupils and not before.pupils and board.game.round:
            return True  # the word that it had alone is now the pupils'
        if not after.is_before_today(board):
            return False
        is_asked_for = done.syncing or self.tabs[self._teacher].asked["New game"]
        has_turned = after.daily != before.daily
        return (is_asked_for or has_turned or not board.active) and not game.guesses

    def _check_asked_for(self, tab, played, hints):
        assert set(played) <= tab.typed, "a guess strayed"
        for word in played:
            assert word in self.words or word not in self.counted, "a guess counted twice"
            self.counted.add(word)
        tab.asked["hint"] -= hints
        assert tab.asked["hint"] >= 0, "a hint was given twice"

    def _check_replay(self, board, games, done):
        tab = self.tabs[board.id]
        assert not is_open(board.game), "an open game was replaced"
        assert not games[2:], "a result was wiped before it could be seen"
        is_together = self.lesson.settings.same_word and not self.lesson.settings.daily
        assert not board.label or not is_together, "a child started the next round"
        if tab.asked["again"]:
            tab.asked["again"] -= 1
        else:
            assert tab.asked["typing"], "nobody asked to replay"
            assert done.read_at - tab.ended_at >= 3, "a late guess wiped the result"

    def _check_owed(self, board, games, played, hints, done):
        tab, game = self.tabs[board.id], games[-1]
        read = [text for _, text in sorted(tab.lane.items())]
        self._check_owed_replay(board, games, read, done)
        wanted = list(dict.fromkeys(text for text in read if len(text) == length_of(game)))
        counted = [word for word in played if word in wanted]
        if game.state in ("won", "lost") or not (is_open(board.game) or games[1:]):
            wanted = wanted[: len(counted)]
        else:
            # What is typed to start a game need not be a guess.
            guesses = read[bool(games[1:]) and "again" not in tab.owed :]
            self.too_long.update(text for text in guesses if len(text) > length_of(game))
            if not games[1:] and ("hint" in tab.owed or "?" in read):
                assert hints or game.hints[-1].kind == "none", "a hint was lost"
        assert counted == wanted, "a guess was lost, or played out of turn"
        tab.typed -= set(read) - self.words  # it has had its turn, and may not count later
        tab.forgive()

    def _check_owed_replay(self, board, games, read, done):
        tab = self.tabs[board.id]
        if self.lesson.may_replay(board) and not games[1:]:
            assert "again" not in tab.owed, "Play again was lost"
            is_seen = tab.shown_at and done.began - tab.shown_at >= 3
            assert not (read and is_seen), "typing did not start the next game"

    def _check_rounds(self, done):
        lesson = self.lesson
        games = [board.game for board in lesson.present]
        spoilt = [game for game in games if is_open(game) and game.round in lesson.shown]
        assert not spoilt, "a board plays a shared word that has been shown"
        if lesson.daily and done.was_read:
            today = datetime.fromtimestamp(done.read_at, UTC).date().isoformat()
            assert lesson.daily.day == today, "the daily word did not change at midnight"
            late = [board.game for board in lesson.pupils if lesson.is_before_today(board)]
            last_day = lesson.rounds[-1].day
            assert all(game.guesses and game.day == last_day for game in late), "a game was kept"


def words_of(game):
    guesses = game.guesses if isinstance(game, Puzzle) else ()
    return ["".join(guess.letters) for guess in guesses]


def is_open(game):
    return game.state == "playing"


def length_of(game):
    return len(game.answer.letters)
