"""Whole games on one board, from typing to tiles."""

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.tabs.board_layout import AGAIN, HINT, PICK
from tests.support.school import ANIMALS


@pytest.fixture
def sheet(school):
    return school.ready()


@pytest.fixture
def board(sheet):
    sheet.sync(word="otter")
    sheet.computer.step()
    return sheet.board()


def test_a_guess_lights_its_row_and_the_keys_in_one_read_and_one_write(school, board):
    school.calls.clear()
    board.guess("Water")
    assert (board.words, board.clues) == (["WATER"], ["BBGGG"])
    assert board.keys == {"W": "B", "A": "B", "T": "G", "E": "G", "R": "G"}
    assert [call.kind for call in school.calls] == ["read", "write"]


def test_keys_only_improve(board):
    board.guess("water", "roost")
    assert board.keys["R"] == board.keys["T"] == "G"


def test_a_settled_board_gets_no_write_but_upkeep(school, board):
    school.calls.clear()
    school.computer.wait(25)
    assert school.count("write") == 0
    school.computer.wait(300)
    assert 8 <= school.count("write") <= 11
    school.calls.clear()
    school.computer.wait(1200)
    assert school.count("write") == 2


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("=A1+A2", "letters only"),
        ("12345", "letters only"),
        ("asdfg", "“asdfg” is not a word"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refusal_costs_no_try_and_is_emptied_and_the_news_says_why(board, text, reason):
    board.guess("crane", text)
    assert reason in board.news and board.news.endswith("Guess 2 of 6.")
    board.guess("slate")
    assert (board.words, board.lane) == (["CRANE", "SLATE"], [])
    assert board.news == "Guess 3 of 6."


def test_a_listed_word_is_accepted_though_no_dictionary_has_it(school):
    sheet = school.ready(words=[*ANIMALS, "zorbl"])
    sheet.sync(word="otter")
    sheet.board().guess("zorbl")
    assert sheet.board().words == ["ZORBL"]


def test_a_word_that_sheets_took_for_a_boolean_is_still_a_word(sheet, board):
    cell = {"userEnteredValue": {"boolValue": False}}
    lane = board.layout.lane
    start = {"sheetId": sheet.tab_id("Play"), "rowIndex": lane.top, "columnIndex": lane.left}
    sheet.edit({"updateCells": {"start": start, "rows": [{"values": [cell]}], "fields": "*"}})
    sheet.computer.step()
    assert board.words == ["FALSE"]


def test_a_win_on_the_last_try_is_a_win(board):
    board.guess("crane", "slate", "audio", "mouse", "water", "otter")
    assert board.news.startswith("You won in 6 tries")
    assert "Wordle 1 6/6\n\n⬛🟨⬛⬛🟨" in board.text
    assert "Played 1 · Won 100%" in board.text


def test_a_loss_shows_the_word_as_the_teacher_spelled_it(school):
    sheet = school.ready(words=["São Paulo"], header="Cities")
    sheet.sync(tries=1)
    sheet.board().guess("elephant", "sao paulo")
    assert "“São Paulo”" in sheet.board().news
    assert (sheet.board().words, sheet.board().lane) == (["ELEPHANT"], [])


def test_each_answered_cell_is_emptied_so_the_same_word_there_is_another_move(sheet, board):
    last = board.layout.lane.height - 1
    for _ in range(2):
        board.type("crane", row=last)
        sheet.computer.step()
        assert (board.words, board.lane) == (["CRANE"], [])
    assert "already tried" in board.news


def test_the_lane_runs_to_the_last_row_and_is_never_full(sheet, board):
    lane = board.layout.lane
    assert lane.bottom == sheet.tabs()["Play"]["properties"]["gridProperties"]["rowCount"]
    for word in ("crane", "slate"):
        board.type(word, row=lane.height - 1)
        sheet.computer.step()
    growth = {"sheetId": sheet.tab_id("Play"), "dimension": "ROWS", "length": 1}
    sheet.edit({"appendDimension": growth})
    board.put((lane.bottom, lane.left), "audio")
    sheet.computer.step(2)
    assert (board.words, board.news) == (["CRANE", "SLATE", "AUDIO"], "Guess 4 of 6.")


def test_words_wait_in_added_rows_through_a_pause_and_a_repair(sheet, board):
    lane = board.layout.lane
    growth = {"sheetId": sheet.tab_id("Play"), "dimension": "ROWS", "length": 1}
    sheet.choose("Pause")
    for row, word in enumerate(("crane", "slate", "audio"), start=lane.bottom - 1):
        board.put((row, lane.left), word)
        sheet.edit({"appendDimension": growth})
        sheet.computer.step()
    board.put(board.layout.tiles.corner, "X")
    sheet.computer.step(2)
    sheet.choose("Pause", "FALSE")
    sheet.computer.step()
    assert board.words == ["CRANE", "SLATE", "AUDIO"]
    assert len(sheet.rows("Play")) == lane.bottom

    board.put((lane.bottom + 2, lane.left), "mouse")
    sheet.computer.kill()
    sheet.sync()
    sheet.computer.step(2)
    assert board.words == []
    assert sheet.tabs()["Play"]["properties"]["gridProperties"]["rowCount"] == lane.bottom


def test_play_again_starts_one_game_and_the_same_opener_counts_again(sheet, board):
    board.guess("crane", "otter")
    number = board.game.number
    board.press(AGAIN)
    assert (board.lane, board.words) == ([], [])
    board.guess("crane")
    sheet.computer.step(3)
    assert (board.game.number, board.words) == (number + 1, ["CRANE"])


def test_play_again_is_not_on_offer_during_a_game(board):
    number = board.game.number
    board.press(AGAIN)
    assert board.game.number == number
    assert "TRUE" not in board.text


def test_a_player_picks_the_next_category_even_one_named_like_a_formula(school):
    sheet = school.blank()
    sheet.fill("Words", [["Animals", "'+ Extra"], ["otter", "ox"]])
    sheet.setup()
    board = sheet.board()
    board.guess("otter")
    board.put(PICK, "“+ Extra”")
    board.press(AGAIN)
    assert (board.answer, board.layout.tiles.width) == ("ox", 2)


def test_no_answer_comes_again_until_the_category_is_used_up(sheet):
    answers = [sheet.board().answer]
    for _ in range(2 * len(ANIMALS) - 1):
        sheet.sync()
        answers.append(sheet.board().answer)
    assert sorted(answers[:8]) == sorted(answers[8:]) == sorted(ANIMALS)
    assert answers[7] != answers[8]


def test_a_restart_resumes_the_game_and_answers_what_was_typed_meanwhile(sheet, board):
    board.guess("crane")
    sheet.computer.stop()
    assert "Paused" in board.news
    board.type("water")
    sheet.computer.step()
    assert (board.answer, board.words) == ("otter", ["CRANE", "WATER"])
    assert "Paused" not in board.news


@pytest.mark.parametrize(("word", "tries"), [("q", 26), ("ox", 1), ("internationalisation", 6)])
def test_boards_of_every_size(sheet, word, tries):
    sheet.sync(word=word, tries=tries)
    board = sheet.board()
    board.guess(word)
    assert board.clues == ["G" * len(word)]
    assert (board.layout.tiles.height, board.layout.tiles.width) == (tries, len(word))


def test_any_letter_is_a_guess_in_a_one_letter_game(sheet):
    sheet.sync(word="q", tries=26)
    sheet.board().guess(*"xzbq")
    assert sheet.board().clues == ["B", "B", "B", "G"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"category": "Animls"}, 'Did you mean "Animals"'),
        ({"length": 9}, "No word in Animals has 9 letters"),
        ({"word": "r2d2"}, "Your word must have"),
        ({"word": "otter", "mode": "absurdle"}, "no fixed answer"),
        ({"word": "otter", "length": 4}, "does not have the --length"),
    ],
)
def test_settings_that_match_no_word_are_refused_and_the_game_goes_on(
    sheet, board, changes, message
):
    before = sheet.lesson()
    with pytest.raises(Problem, match=message):
        sheet.sync(**changes)
    board.guess("otter")
    assert sheet.lesson().settings == before.settings
    assert board.clues == ["GGGGG"]


def test_settings_stay_in_force_and_a_new_mode_brings_its_tries(sheet, board):
    assert sheet.sync(mode="fibble", category=" ani MALS").count == 1
    assert board.game.tries == 9
    sheet.sync(tries=4)
    sheet.sync(mode="fibble")
    assert (board.game.mode.name, board.game.tries) == ("fibble", 4)
    assert sheet.control("Tries")[1] == "4"


def test_a_blocked_word_is_wiped_costs_no_try_and_is_recorded(school, sheet, board):
    rude = "".join(reversed("hctib"))
    board.guess("crane", rude)
    assert rude not in board.text.lower()
    assert (board.words, board.lane) == (["CRANE"], [])
    assert board.news.startswith("Please choose another word")
    sheet.choose("Pause")
    board.guess(f"you {rude}")
    assert board.lane == []
    faults = school.computer.store.query("SELECT fault FROM refusals")
    assert faults == [("blocked",), ("blocked",)]


def test_each_tick_of_hint_gives_a_little_more(school):
    sheet = school.blank()
    sheet.fill("Words", [["Animals", "Clue"], ["tiger", "Striped cat"]])
    sheet.setup()
    sheet.sync(hints=True)
    board, said = sheet.board(), []
    for _ in range(4):
        board.press(HINT)
        said.append(board.news.removeprefix("Guess 1 of 6. "))
    assert said[0] == "Clue: Striped cat"
    assert said[1].startswith("Not in the word: ")
    assert said[2].endswith(" is in the word.")
    assert said[3] == "Letter 1 is T."
    assert all(line in board.text for line in said)


def test_slow_reveal_colours_one_tile_a_pass_and_keeps_the_news_back(school, sheet):
    sheet.sync(word="otter", slow_reveal=True)
    board = sheet.board()
    board.guess("otter")
    shown = []
    for _ in range(4):
        shown += board.clues
        assert (board.keys, "won" in board.news, "✓" in sheet.text("Class")) == ({}, False, False)
        school.computer.step()
    assert [*shown, *board.clues] == ["G", "GG", "GGG", "GGGG", "GGGGG"]
    assert "won" in board.news


def test_looks_for_every_child(sheet):
    sheet.sync(word="otter", contrast=True, marks=True, lowercase=True, sentence=True)
    board = sheet.board()
    board.guess("treat")
    assert (board.words, board.clues) == (["t↔r↔e↔a✕t↔"], ["YYYBY"])
    assert "T is in the word, but is not letter 1 or 5." in board.text
    assert "Blue ↔: wrong place" in board.text


def test_a_hebrew_board_runs_right_to_left(school):
    sheet = school.ready(words=["שלום"], header="מילים (he)")
    assert sheet.tabs()["Play"]["properties"]["rightToLeft"]
    sheet.board().guess("שלומ")
    assert sheet.board().clues == ["GGGG"]


def test_a_tile_never_shows_the_answers_accent(school):
    sheet = school.ready(words=["el árbol"], header="Cosas (es)")
    sheet.sync(check="off")
    sheet.board().guess("El arbos")
    assert (sheet.board().words, sheet.board().clues) == (["ARBOS"], ["GGGGB"])
    sheet.sync(strict_accents=True)
    sheet.board().guess("arbol")
    assert sheet.board().clues == ["BGGGG"]
