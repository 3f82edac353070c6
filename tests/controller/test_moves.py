"""From what was read on one board to its effect on the lesson. There is no server."""

import pytest

from sheets_wordle.controller.reconcile import mirror
from sheets_wordle.controller.reconcile.mirror import Drawn, Inputs, Mirror
from sheets_wordle.controller.reconcile.role import Observed
from sheets_wordle.controller.roles.class_role import moves
from sheets_wordle.game import games, messages
from sheets_wordle.game.lesson import teacher_moves
from sheets_wordle.store.tabs import Write
from sheets_wordle.tabs import board, kinds, teacher
from sheets_wordle.tabs.board_view import BoardView
from sheets_wordle.tabs.inputs import Seen
from tests.game.room import Room
from tests.game.speller import Speller
from tests.tabs.views import TEACHER

RUDE = "".join(reversed("hctib"))
DESK = Drawn(kinds.TEACHER.id, kinds.TEACHER, "Teacher", teacher.draw(TEACHER))


class Ada:
    """One child's board. `read` plays what a read found, and `write` lets the answer land."""

    def __init__(self, room):
        self.room = room
        self.mirror = Mirror("Ada", "Ada", seen=Seen(game=self.game.number))
        self.write()

    @property
    def game(self):
        return self.room["Ada"].game

    @property
    def words(self):
        return ["".join(guess.letters) for guess in self.game.guesses]

    @property
    def attempts(self):
        return [each.text for each in self.room.lesson.attempts]

    @property
    def to_empty(self):
        return sorted(self.mirror.seen.answered)

    @property
    def remark(self):
        remark = self.mirror.seen.remark
        if remark is None:
            return ""
        assert remark.game == self.game.number
        return messages.text(remark.message)

    @property
    def drawn(self):
        lesson, game = self.room.lesson, self.game
        replay = lesson.may_replay(self.room["Ada"])
        phase = "over" if replay else ""
        if game.playing:
            phase = games.phase(game)
        picture = board.draw(BoardView(game, lesson.settings, replay=replay))
        return Drawn(self.room["Ada"].tab, kinds.BOARD, "Ada", picture, game.number, phase)

    def read(self, *texts, desk=None, **controls):
        """The texts stand in the lane from its top. `desk` is what was changed on Teacher."""
        drawn, room = self.drawn, self.room
        lane = {row: text for row, text in enumerate(texts) if text}
        seen = self.mirror.seen
        new = {r: text for r, text in lane.items() if seen.answered.get(r) != mirror.digest(text)}
        changed = {n: v for n, v in controls.items() if seen.controls.get(n) != mirror.digest(v)}
        found = {drawn.id: Inputs(new, changed), DESK.id: Inputs({}, desk or {})}
        standing = self.mirror._replace(lane=lane, controls=controls)
        mirrors = {drawn.id: standing, DESK.id: Mirror("Teacher", "Teacher")}
        drawings = {drawn.id: drawn, DESK.id: DESK}
        observed = Observed(room.now, drawings, found, {})
        played = moves.play(room.lesson, mirrors, observed, room.roster, room.context)
        room.take(played.lesson)
        self.mirror = played.mirrors[drawn.id]

    def write(self):
        drawn, seen = self.drawn, self.mirror.seen
        write = Write(
            revision=seen.revision + 1,
            at=self.room.now,
            name="Ada",
            game=drawn.game,
            epoch=seen.epoch,
            phase=drawn.phase,
            is_fresh=False,
            emptied=tuple(seen.answered),
            controls={
                name: mirror.digest(each.value) for name, each in drawn.picture.controls.items()
            },
        )
        self.mirror = mirror.landed(self.mirror, write, self.room.now)

    def play(self, *texts, **changes):
        self.read(*texts, **changes)
        self.write()

    def win(self):
        """And look at the result for long enough that typing starts the next game."""
        self.play(self.game.answer.text)
        self.room.wait(3)

    def pause(self):
        self.play(desk={teacher.PAUSE: True})

    def resume(self, *texts):
        self.room.take(teacher_moves.pause(self.room.lesson, False, self.room.context))
        self.read(*texts)


@pytest.fixture
def ada():
    return Ada(Room("Ada", "Bo", hints=True))


@pytest.fixture
def speller():
    return Ada(Speller("Ada"))


def test_the_texts_of_one_read_are_played_from_the_top_down_and_all_are_to_be_emptied(ada):
    ada.read("crane", "", "cat", "?", "slate")
    assert (ada.words, len(ada.game.hints)) == (["crane", "slate"], 1)
    assert ada.to_empty == [0, 2, 3, 4]


def test_a_text_that_is_read_again_before_it_is_emptied_counts_once(ada):
    for _ in range(2):
        ada.read("crane", "?")
    assert (ada.words, len(ada.game.hints), ada.remark) == (["crane"], 1, "")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("cat", "“cat” is too short"),
        ("giraffe", "“giraffe” is too long"),
        ("r2d2x", "letters only"),
        ("😀😀😀😀😀", "letters only"),
        ("CRANE", "already tried"),
        ("crane", "already tried"),
        (RUDE, "Please choose another word."),
        ("abc" * 30, "“abcabcabcabcabcabca…” is too long"),
        ("x" * 200, "That is far too long."),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_costs_no_try_and_is_told_until_the_next_move(ada, text, reason):
    ada.play("crane")
    ada.play(text)
    ada.play()
    assert reason in ada.remark and RUDE not in ada.remark
    ada.play("slate")
    assert (ada.words, ada.remark) == (["crane", "slate"], "")


def test_a_refusal_is_told_though_a_good_word_came_in_the_same_read(ada):
    ada.play("cat", "crane")
    assert (ada.words, ada.remark) == (["crane"], "“cat” is too short: use 5 letters.")


def test_a_refusal_is_told_though_the_game_was_won_in_the_same_read(ada):
    ada.play("cat", ada.game.answer.text)
    assert ada.game.state == "won" and "“cat” is too short" in ada.remark


def test_a_word_that_comes_just_after_the_end_is_told_so_and_leaves_the_result(ada):
    ada.play(ada.game.answer.text)
    ada.play("crane")
    assert (ada.game.state, ada.remark) == ("won", "This game is over.")


def test_a_remark_outlasts_a_reveal_in_its_own_read_but_not_a_later_one(ada):
    ada.play("cat", desk={teacher.REVEAL: True})
    assert not ada.game.playing and "too short" in ada.remark
    ada.play(desk={teacher.REVEAL: True})
    assert ada.remark == ""


def test_a_remark_does_not_outlive_its_game(ada):
    ada.play("cat", ada.game.answer.text)
    ada.play(again=True)
    assert (ada.game.playing, ada.remark) == (True, "")


def test_the_same_opener_in_the_same_cell_starts_each_game(ada):
    for _ in range(3):
        ada.play("crane")
        assert ada.words == ["crane"]
        ada.win()


@pytest.mark.parametrize(("text", "reason"), [("yes", "too short"), ("1", "letters"), ("?", "")])
def test_anything_starts_the_next_game_and_costs_nothing_if_it_is_no_guess(ada, text, reason):
    ada.win()
    ada.play(text)
    game = ada.game
    assert (game.playing, game.guesses, game.hints, game.misses) == (True, (), (), 0)
    assert reason in ada.remark and bool(reason) == bool(ada.remark)


def test_one_read_starts_one_game_even_if_its_first_word_wins_it():
    ada = Ada(Room("Ada", words=["otter"]))
    ada.win()
    ada.play("otter", "crane")
    assert (ada.words, ada.remark) == (["otter"], "This game is over.")


@pytest.mark.parametrize("paused", [False, True])
def test_what_is_typed_on_a_held_board_is_emptied_at_once_and_not_quoted(paused):
    ada = Ada(Room("Ada", "Bo", word="badger"))
    ada.win()
    if paused:
        ada.pause()
    ada.read("badger")
    assert (ada.to_empty, ada.remark) == ([0], "This game is over.")


def test_texts_wait_through_a_pause_and_are_then_played_from_the_top_down(ada):
    ada.pause()
    ada.read("", "slate")
    ada.read("crane", "slate", "?")
    assert (ada.words, ada.to_empty) == ([], [])
    ada.resume("crane", "slate", "?")
    assert (ada.words, len(ada.game.hints), ada.to_empty) == (["crane", "slate"], 1, [0, 1, 2])


def test_a_guess_that_waited_through_a_pause_is_played_before_a_reveal(ada):
    ada.pause()
    ada.read(ada.game.answer.text)
    ada.read(ada.game.answer.text, desk={teacher.REVEAL: True})
    assert ada.game.state == "won"


@pytest.mark.parametrize("text", [RUDE, "x" * 200, f"{'la ' * 100}{RUDE}"], ids=len)
def test_blocked_and_over_long_texts_do_not_wait_for_the_end_of_a_pause(ada, text):
    ada.pause()
    ada.read("crane", text)
    assert (ada.words, ada.to_empty) == ([], [1])
    assert ada.remark and RUDE not in ada.remark
    ada.resume("crane", text)
    assert (ada.words, ada.remark) == (["crane"], "")


def test_an_over_long_text_is_no_guess_though_its_letters_are_a_word(ada):
    ada.play(f"cra{' ' * 200}ne")
    assert ada.words == [] and "far too long" in ada.remark


@pytest.mark.parametrize("paused", [False, True])
def test_an_over_long_text_is_no_spelling(speller, paused):
    if paused:
        speller.pause()
    speller.read("x" * 200)
    speller.resume("x" * 200)
    assert (speller.attempts, speller.to_empty) == ([], [0])
    assert "far too long" in speller.remark


def test_a_spelling_counts_again_only_once_its_cell_has_been_emptied(speller):
    speller.read("hapy")
    speller.play("hapy")
    assert speller.attempts == ["hapy"]
    speller.play("hapy")
    assert speller.attempts == ["hapy", "hapy"]
