"""The promise in spell mode, where what counts depends on what the child could see."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from tests.controller.model import Inputs, Model, is_open

TRIES = 2
LONGEST_SHOW, RESULT_SECONDS = 8, 60


class Sight(NamedTuple):
    """What a board showed when a pass read it."""

    news: str = ""
    card: str = ""


class Attempt(NamedTuple):
    game: int
    word: str
    text: str
    is_right: bool
    aid: str


class SpellingModel(Model):
    """Each text is scored or turned away as too soon, once. The same text may be typed again."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        # By board, and given before each pass is checked.
        self.sights, self.attempts, self.too_soon = {}, {}, {}
        self.unspent = defaultdict(Counter)  # the texts that have been typed, and not answered
        self.misses = Counter()  # by game, at its present word
        self.helped = set()  # the games whose present word has had a call for help
        self.on_show = {}  # what each board has had in sight for a limited time, and since when

    def type(self, key, row, text, is_owed=True):
        super().type(key, row, text, is_owed)
        self.unspent[key][text] += 1

    def _check_dealing(self, key, new_games, lesson):
        for game in new_games:
            words = [item.text for item in game.items]
            assert len(set(words)) == len(words) and set(words) <= self.words

    def _check_rounds(self, done):
        """Each child has her own words."""

    def _check_board(self, board, games, done, is_paused):
        key, tab, before = board.id, self.tabs[board.id], board.game
        is_given = games[1:] and self._is_given(board, games[-1], done)
        own = self._own(board, games, is_given)
        attempts, too_soon = self.attempts[key], self.too_soon[key]
        if tab.is_exposed:
            self.on_show.pop(key, None)  # its time starts again at the repair
        assert games[0].items == before.items, "the words changed"
        self.unspent[key].subtract([each.text for each in attempts] + too_soon)
        assert not -self.unspent[key], "an attempt counted twice, or strayed"
        if own[1:]:
            self._check_replay(board, own, done)
        if is_paused:
            assert not (attempts or too_soon or own[1:]), "a move counted during a pause"
        elif done.was_read:
            self._check_answered(board, own, done)
        if tab.asked["hint"]:
            self.helped.add(before.number)
        self._check_scores(board, attempts)
        if done.was_read and not (is_paused or tab.is_exposed):
            if tab.asked["hint"]:
                self.helped.add(before.number)  # it may have come after the attempts
            tab.asked["hint"] = 0
            tab.forgive()

        if is_given:
            self.tabs[key] = tab = Inputs(is_exposed=True)
            self.unspent[key].clear()
        if games[1:] or is_open(before):
            tab.ended_at, tab.shown_at = done.began, None
        if not done.lesson.boards[key].active:
            tab.expose()

    def _check_scores(self, board, attempts):
        game, (news, card) = board.game, self.sights[board.id]
        asked = re.search(r"Word (\d+)", news)
        for each in attempts:
            assert each.game == game.number, "an attempt strayed into the next run"
            assert asked or self.tabs[board.id].is_exposed, "an attempt had no prompt"
            if asked:
                wanted = game.items[int(asked[1]) - 1].text
                assert each.word == wanted, "an attempt was scored against an unseen word"
            assert each.is_right == (each.text == each.word), "an attempt was marked wrongly"
            assert each.aid or card != each.word, "a copied word passed for unaided"
            self.misses[game.number] += 1
            if each.is_right or self.misses[game.number] > TRIES:
                assert each is attempts[-1], "an attempt was read before its prompt"
                self.misses[game.number] = 0
                self.helped.discard(game.number)

    def _check_answered(self, board, games, done):
        tab, before, after = self.tabs[board.id], board.game, games[-1]
        read = [text for _, text in sorted(tab.lane.items())]
        if not is_open(before):
            self._check_owed_replay(board, games, read, done)
            return
        attempts = [each.text for each in self.attempts[board.id]]
        owed = [text for text in read if text != "?"]
        answered = attempts + self.too_soon[board.id]
        if is_open(after):
            assert not Counter(owed) - Counter(answered), "an attempt was lost"
        if owed and board.id in self.on_show and self.sights[board.id].card:
            assert attempts, "an attempt at the word in sight was not scored"
        if ("hint" in tab.owed or "?" in read) and not attempts:
            is_over = not is_open(after)
            assert after.hinted or after.showing or is_over, "a call for help was lost"

    def may_show(self, game):
        """Whether the child may be looking at the word that they are asked for."""
        is_bare = not game.items[game.queue[0]].clue
        is_earned = self.misses[game.number] >= TRIES or game.number in self.helped
        return (is_bare or is_earned) and not self.lesson.paused

    def check_time_on_show(self, key, card, read_at, now):
        """A pass has gone well, and left this card. A word or a result must go by itself."""
        game = self.games[key]
        shown = game.number, len(game.tried), card
        was, since = self.on_show.get(key, (None, now))
        self.on_show[key] = shown, since if was == shown else now
        limit = LONGEST_SHOW if card in self.words else RESULT_SECONDS
        if was == shown and (card in self.words or card.startswith("To practise")):
            assert read_at - since <= limit or game.number in self.helped, "it stayed in sight"
