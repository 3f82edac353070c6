"""Die at every point of a pass, start again, and find everything done exactly once."""

import shutil
from contextlib import closing
from itertools import dropwhile

import pytest

from sheets_wordle.ids import number_for
from sheets_wordle.store import lessons
from sheets_wordle.tabs import board_layout
from tests.support.school import Computer, School, Sheet


@pytest.fixture
def school(tmp_path, fuse):
    """Checking each request against Google's document is slow, and is done elsewhere."""
    with School(tmp_path, check=False) as running:
        yield running


@pytest.fixture
def sheet(school):
    ready = school.ready("Otters")
    ready.sync(word="tiger")
    return ready


def sweep(school, fuse, sheet, act, check, prepare=lambda sheet: None):
    """From the same start each time: once to count the points, and then once to die at each."""
    workbook, began = school.server.snapshot(sheet.id), school.time.now
    school.computer.close()

    def life(fatal):
        folder = shutil.copytree(school.folder / "first", school.folder / f"life-{fatal}")
        school.server.restore(sheet.id, workbook)
        school.time.now = began
        with closing(Computer(school.server, folder, school.time, seed=1)) as computer:
            doomed = Sheet(school.server, computer, sheet.id)
            prepare(doomed)
            with fuse.lit(fatal):
                act(doomed)
        # Another seed, so that a word which is drawn again is likely to be another word.
        with closing(Computer(school.server, folder, school.time, seed=2)) as computer:
            try:
                check(Sheet(school.server, computer, sheet.id))
            except AssertionError as error:
                error.add_note(f"It died at point {fatal}: {fuse.passed[-1]}")
                raise

    life(None)
    points = fuse.distinct
    assert {"after COMMIT", "before update", "after update"} <= set(points.values())
    for fatal in points:
        life(fatal)


def one_pass(sheet):
    sheet.computer.step()


def games(sheet, key):
    """The state and the guesses of each of a board's games, oldest first."""
    sql = (
        "SELECT kind, mode, detail FROM games"
        " WHERE child = (SELECT id FROM boards WHERE tab = ?) ORDER BY number"
    )
    rows = sheet.computer.store.query(sql, number_for(key))
    played = (lessons.decode_game(*row) for row in rows)
    return [(game.state, ["".join(guess.letters) for guess in game.guesses]) for game in played]


def refusals(sheet):
    return [text for (text,) in sheet.computer.store.query("SELECT text FROM refusals")]


def takes_a_guess(board):
    assert (board.lane, board.words) == ([], [])
    board.guess("crane")
    assert board.words == ["CRANE"]


def test_a_guess_and_a_refusal(school, fuse, sheet):
    def prepare(sheet):
        sheet.computer.step()
        sheet.board("Otters").type("otter", "cat")

    def check(sheet):
        sheet.computer.step(2)
        board = sheet.board("Otters")
        assert (board.answer, board.words, board.clues) == ("tiger", ["OTTER"], ["BYBGG"])
        assert (board.lane, "too short" in board.news) == ([], True)
        assert (refusals(sheet), board.game.misses) == (["cat"], 1)

    sweep(school, fuse, sheet, one_pass, check, prepare)


def test_play_again(school, fuse, sheet):
    sheet.board("Otters").guess("tiger")

    def prepare(sheet):
        sheet.computer.step()
        sheet.board("Otters").put(board_layout.AGAIN)

    def check(sheet):
        saved = sheet.board("Otters").game
        sheet.computer.step(2)
        board = sheet.board("Otters")
        assert games(sheet, "player:otters")[1:] == [("won", ["tiger"]), ("playing", [])]
        assert not saved.playing or board.game == saved
        assert sheet.lesson().board_at(board.key).statistics.won == 1
        takes_a_guess(board)

    sweep(school, fuse, sheet, one_pass, check, prepare)


def test_the_teachers_new_game(school, fuse, sheet):
    def prepare(sheet):
        sheet.computer.step()
        sheet.board("Otters").type("otter")
        sheet.choose("New game")

    def check(sheet):
        sheet.computer.step(2)
        assert games(sheet, "play")[1:] == [("unfinished", []), ("playing", [])]
        assert games(sheet, "player:otters")[1:] == [("unfinished", ["otter"]), ("playing", [])]
        assert sheet.control("New game")[1] == "FALSE"
        takes_a_guess(sheet.board("Otters"))

    sweep(school, fuse, sheet, one_pass, check, prepare)


def test_sync(school, fuse, sheet):
    sheet.board("Otters").type("otter")

    def check(sheet):
        # Once it is queued it is carried out, by whoever comes next.
        since_asking = dropwhile(lambda point: "REPLACE INTO jobs" not in point, fuse.passed)
        was_queued = "after COMMIT" in since_asking
        sheet.computer.step(2)
        board = sheet.board("Otters")
        if not was_queued:
            assert (board.answer, board.words) == ("tiger", ["OTTER"])
            return
        assert games(sheet, "play")[1:] == [("unfinished", []), ("playing", [])]
        assert games(sheet, "player:otters")[1:] == [("unfinished", ["otter"]), ("playing", [])]
        assert (board.answer, board.game.mode.name) == ("zebra", "hard")
        takes_a_guess(board)

    sweep(school, fuse, sheet, lambda sheet: sheet.sync("zebra", mode="hard"), check)


def test_setup(school, fuse):
    blank = school.blank()
    blank.fill("Sheet1", [["Register"]])
    blank.fill("Words", [["Animals"], ["tiger"], ["zebra"]])

    def check(sheet):
        sheet.setup()
        assert set(sheet.tabs()) == {
            "Class",
            "Play",
            "Players",
            "Sheet1",
            "Teacher",
            "Words",
            "Lists as read",
        }
        assert sheet.rows("Sheet1") == [["Register"]]
        assert sheet.rows("Words") == [["Animals"], ["tiger"], ["zebra"]]
        assert games(sheet, "play") == [("playing", [])]
        takes_a_guess(sheet.board())

    sweep(school, fuse, blank, Sheet.setup, check)
