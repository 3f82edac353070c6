"""Playing with no mouse: `?`, typing to play again, and text that lands outside the lane."""

import pytest

from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.tabs.board_layout import AGAIN, HINT

RUDE = "".join(reversed("hctib"))


@pytest.fixture
def sheet(school):
    sheet = school.ready("Owls")
    sheet.sync(hints=True)
    sheet.computer.step()
    return sheet


@pytest.fixture
def board(sheet):
    return sheet.board("Owls")


@pytest.mark.parametrize("fault", [Fault.UNAVAILABLE, Fault.UNAVAILABLE_AFTER])
def test_a_question_mark_counts_once_and_then_again_whatever_became_of_the_write(
    school, sheet, board, fault
):
    school.server.inject(fault, "write")
    board.guess("?")
    if fault is Fault.UNAVAILABLE:
        sheet.computer.step()
    assert (len(board.game.hints), board.lane) == (1, [])
    board.guess("?")
    assert len(board.game.hints) == 2


def test_with_hints_off_the_news_says_so(sheet, board):
    sheet.sync(hints=False)
    board.guess("?")
    assert (board.news, board.lane) == ("Hints are off. Guess 1 of 6.", [])


def test_a_late_guess_leaves_the_result_and_a_later_one_starts_the_next_game(sheet, board):
    number = board.game.number
    board.guess(board.answer, "crane")
    assert (board.game.number, "You won" in board.news) == (number, True)
    sheet.computer.wait(3)
    board.guess("slate")
    assert (board.game.number > number, board.words, board.lane) == (True, ["SLATE"], [])


def test_the_three_seconds_run_from_when_the_result_reached_the_board(school, sheet, board):
    number = board.game.number
    school.server.inject(Fault.UNAVAILABLE, "write", times=3)
    board.guess(board.answer)
    sheet.computer.step(2)
    board.guess("crane", "slate")
    assert (board.game.number, "You won" in board.news) == (number, True)


def test_a_refused_opener_is_told_on_a_board_of_another_shape_and_only_in_that_game(sheet, board):
    board.guess(word := board.answer)
    sheet.choose("Tries", "9")
    sheet.computer.wait(4)
    board.guess("yes")
    sheet.computer.step()
    said = f"“yes” is too short: use 5 letters. The last word was “{word}”. Guess 1 of 9."
    assert (board.news, board.lane) == (said, [])
    sheet.sync()
    assert board.news.startswith("Guess 1 of 9.")


@pytest.mark.parametrize("box", [HINT, AGAIN])
def test_text_typed_onto_a_checkbox_is_a_guess_and_the_box_comes_back(sheet, board, box):
    before = sheet.rows("Owls", "A3:A4")
    for word in ("crane", "slate"):
        board.put(box, word, "pupil@example.com")
        sheet.computer.step()
    assert (board.words, sheet.rows("Owls", "A3:A4")) == (["CRANE", "SLATE"], before)


def test_a_word_typed_while_play_again_is_being_answered_counts(school, sheet, board, monkeypatch):
    board.guess(board.answer)
    board.put(AGAIN)
    transport = school.computer.services.transport
    update = transport.update
    with monkeypatch.context() as patch:
        patch.setattr(transport, "update", lambda *call: (board.type("crane"), update(*call)))
        sheet.computer.step()
    sheet.computer.step()
    assert board.words == ["CRANE"]


def test_text_typed_onto_a_tile_is_wiped_and_the_news_says_where_to_type(sheet, board):
    board.put(board.layout.tiles.corner, "crane")
    sheet.computer.step()
    assert (board.words, board.news.startswith("Type only in the yellow column")) == ([], True)
    board.guess("crane")
    assert board.news == "Guess 2 of 6."


def test_a_huge_cell_is_emptied_at_once_even_in_a_pause(sheet, board):
    sheet.choose("Pause")
    board.guess(f"{'la ' * 16_000}{RUDE}")
    assert (board.lane, RUDE in board.text) == ([], False)


@pytest.mark.parametrize("text", [RUDE, "x" * 50_000], ids=["blocked", "huge"])
@pytest.mark.parametrize(("box", "other"), [(HINT, AGAIN), (AGAIN, HINT)])
def test_a_pause_leaves_nothing_on_a_checkbox_but_a_guess(sheet, board, text, box, other):
    sheet.choose("Pause")
    sheet.computer.step()
    board.put(box, text)
    board.put(other, "crane")
    sheet.computer.step(2)
    assert text not in board.text and "crane" in board.text
    sheet.choose("Pause", "FALSE")
    sheet.computer.step(2)
    assert board.words == ["CRANE"]


def test_a_very_long_clue_is_cut_to_fit(school):
    sheet = school.blank()
    sheet.fill(
        "Words", [["Animals", "Clue"], ["tiger", "stripes " * 6000], ["zebra", "so " * 16_000]]
    )
    sheet.setup()
    sheet.sync(hints=True)
    sheet.board().guess("?", sheet.board().answer)
    assert "You won" in sheet.board().news and "set aside" not in sheet.text("Teacher")


def test_a_held_lane_stays_empty_when_the_winner_types_the_word_again(school):
    sheet = school.ready("Owls", "Hares")
    sheet.sync(word="badger")
    owls = sheet.board("Owls")
    owls.type("badgers", "badger")
    sheet.computer.step()
    assert "is too long" in owls.news and "badger" not in owls.text.lower()
    for place in (None, None, AGAIN, None):
        owls.put(place or owls.layout.lane.corner, "badger")
        sheet.computer.step()
        assert "badger" not in owls.text.lower()
        sheet.choose("Pause")


def test_a_late_clearing_from_the_last_game_plays_none_of_its_words_again(school, sheet, board):
    school.server.conditions = Conditions(late=None)
    board.guess("crane")
    version = school.server.snapshot(sheet.id)
    board.guess(board.answer)
    board.press(AGAIN)
    school.server.restore(sheet.id, version)
    sheet.computer.step(2)
    assert (board.game.guesses, board.lane) == ((), [])


def test_a_value_that_is_not_allowed_gets_a_reason(sheet):
    sheet.server.paste(sheet.id, "Teacher", sheet.control("Tries")[0], [["99"]])
    sheet.computer.step()
    assert sheet.control("Tries")[1] == "6"
    assert "“99” was not taken. Tries must be 1 to 26." in sheet.text("Teacher")


def test_the_boards_and_class_speak_the_chosen_language(sheet, board):
    sheet.choose("Language", "es")
    board.guess("crane")
    assert "Guess" not in board.text and "Our class" not in sheet.text("Class")
    assert board.words == ["CRANE"]


def test_outside_english_a_refused_word_that_is_typed_again_is_played(school):
    sheet = school.ready(words=["perro", "oveja", "tigre"], header="Animales (es)")
    board = sheet.board()
    board.guess("osiro")
    assert (board.words, "type it again" in board.news) == ([], True)
    school.computer.kill()
    board.guess("osiro")
    assert board.words == ["OSIRO"]
    sheet.sync(check="on")
    board.guess("osiro", "osiro")
    assert (board.words, "again" in board.news) == ([], False)


def test_asking_again_when_no_hint_is_left_does_not_say_that_hints_are_off(sheet, board):
    sheet.sync(hints=True)
    board.guess(*"?" * 9)
    assert board.news.endswith("No more hints for now.")


@pytest.mark.parametrize(("language", "word"), [("en", "Again."), ("de", "nochmal"), ("en", "?")])
def test_a_seventh_word_and_then_the_word_for_a_new_game_cost_nothing(sheet, board, language, word):
    sheet.sync(tries=1, language=language)
    answer = board.answer
    board.guess("crane")
    sheet.computer.wait(6)
    board.guess("slate")
    assert board.words == ["CRANE"] and answer in board.news
    board.guess(word)
    assert (board.game.playing, board.words, board.game.misses) == (True, [], 0)
    assert answer in board.news and board.answer != answer


@pytest.mark.parametrize("text", ["TRUE", "crane"])
def test_what_lands_on_the_hint_box_as_a_new_game_is_dealt_costs_that_game_nothing(
    school, sheet, board, text
):
    def just_after_the_read(call):
        if (call.body or {}).get("valueRenderOption") == "FORMULA":
            school.server.observers.remove(just_after_the_read)
            board.put(HINT, text)

    school.server.observers.append(just_after_the_read)
    sheet.sync()
    assert just_after_the_read not in school.server.observers
    sheet.computer.step(3)
    assert (board.game.hints, board.game.guesses) == ((), ())
