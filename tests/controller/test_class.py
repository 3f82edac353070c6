"""A class: the roster, one word for all, the Teacher tab and the Class tab."""

import pytest

from sheets_wordle.controller.commands import Forget
from sheets_wordle.errors import Problem
from sheets_wordle.game.base import State
from sheets_wordle.tabs.board_layout import AGAIN, PICK
from tests.support.school import CODES, fill

TEAMS = ("Foxes", "Hares", "Owls")
MANY = [a + b + c for a in "bcdfg" for b in "aeiou" for c in ("lts", "nts", "rts", "sts", "mps")]


@pytest.fixture
def sheet(school):
    sheet = school.ready(*TEAMS)
    sheet.computer.step()
    return sheet


def is_hidden(sheet, title):
    return sheet.tabs()[title]["properties"].get("hidden", False)


def test_each_board_gets_its_own_word(school):
    sheet = school.ready(*(f"Team {n}" for n in range(7)))
    for _ in range(5):
        sheet.sync()
        assert len({board.game.answer for board in sheet.lesson().active_boards()}) == 8


def test_a_category_shorter_than_the_class_is_used_whole(school):
    sheet = school.ready(*(f"Team {n}" for n in range(20)))
    assert len({board.game.answer for board in sheet.lesson().active_boards()}) == 8


def test_thirty_guesses_take_one_read_and_one_write(school):
    names = [f"Team {n}" for n in range(30)]
    sheet = school.ready(*names, words=MANY)
    school.calls.clear()
    assert sheet.sync().count == 31
    assert (school.count("read"), school.count("write")) == (3, 1)
    sheet.computer.step()
    boards = [sheet.board(name) for name in names]
    for board in boards:
        board.type("crane", row=0)
    school.calls.clear()
    sheet.computer.step()
    assert [call.kind for call in school.calls] == ["read", "write"]
    assert all(board.words == ["CRANE"] for board in boards)


def test_a_hundred_boards_are_made_in_batches_under_two_megabytes_and_more_are_refused(school):
    school.server.observers = [school.calls.append]
    sheet = school.ready(*(f"Team {n}" for n in range(99)), words=MANY)
    assert len(sheet.tabs()) == 100 + 6
    assert max(call.size for call in school.calls) < 2_000_000
    sheet.enrol(*(f"Team {n}" for n in range(100)))
    with pytest.raises(Problem, match="only 100 editors"):
        sheet.sync()
    sheet.computer.wait(6)
    assert "only 100 editors" in sheet.text("Teacher")


def test_awkward_names_get_their_own_tabs_and_stay_text(school):
    names = ["Words", "play", "Otter, Sea", "L'Étoile", "Wren", "wren", "'=1+1", "Sheet1"]
    sheet = school.ready(*names)
    titles = {b.label: sheet.board(b.label).title for b in sheet.lesson().active_boards()}
    assert titles == {
        None: "Play",
        "Words": "Words (2)",
        "play": "play (2)",
        "Otter, Sea": "Otter, Sea",
        "L'Étoile": "L'Étoile",
        "Wren": "Wren",
        "wren (2)": "wren (2)",
        "=1+1": "=1+1",
        "Sheet1": "Sheet1 (2)",
    }
    for name in ("L'Étoile", "Words"):
        sheet.board(name).guess("crane")
        assert sheet.board(name).words == ["CRANE"]
    assert "=1+1" in sheet.text("Class")


def test_boards_stand_in_the_order_of_a_register(school):
    sheet = school.ready("Team 10", "foxes", "Team 2", "Élan")
    assert list(sheet.tabs())[-4:] == ["Élan", "foxes", "Team 2", "Team 10"]


def test_a_name_added_during_a_lesson_gets_a_board_and_one_removed_is_hidden(sheet):
    sheet.board("Owls").guess("crane")
    sheet.enrol("Hares", "Moles", "Foxes")
    sheet.computer.wait(10)
    assert (is_hidden(sheet, "Owls"), is_hidden(sheet, "Moles")) == (False, False)
    sheet.computer.wait(60)
    assert (is_hidden(sheet, "Owls"), is_hidden(sheet, "Moles")) == (True, False)
    assert "Owls" not in sheet.text("Class")
    sheet.enrol(*TEAMS)
    sheet.computer.wait(10)
    assert not is_hidden(sheet, "Owls")
    assert sheet.board("Owls").words == ["CRANE"]


def test_sorting_the_roster_changes_nothing_even_for_namesakes(school, sheet):
    rows = [["Wren", "w2@example.com"], ["Wren", "w1@example.com"], ["Foxes", ""]]
    sheet.fill("Players", [["Name", "Email"], *rows])
    sheet.sync()
    before = sheet.lesson().boards
    sheet.fill("Players", [["Name", "Email"], *reversed(rows)])
    school.calls.clear()
    sheet.computer.wait(10)
    assert sheet.lesson().boards == before
    assert school.count("write") == 0


def test_a_kept_board_can_shrink_past_the_rows_that_it_was_kept_by(sheet):
    sheet.fill("Players", [["Name", "Email"], ["Owls", "owls@example.com"]])
    sheet.sync(mode="spell")
    sheet.sync(dictation=True, run=3)
    sheet.computer.wait(5)
    assert "0 of 3 answers are in." in sheet.board("Owls").text
    assert "rejected" not in sheet.text("Teacher")


def test_personal_options_stand_over_the_class_settings(school):
    sheet = school.blank()
    sheet.fill("Words", [["Animals", "Small"], ["otter", "ox"], ["tiger", "ant"]])
    header = ["Name", "Category", "Length", "Tries", "Lower case"]
    sheet.fill("Players", [header, ["Owls", "small", "2", "10", "yes"], ["Hares", "", "9", "x"]])
    sheet.setup()
    owls = sheet.board("Owls")
    owls.guess("ox")
    assert (owls.game.tries, owls.words) == (10, ["ox"])
    assert sheet.board("Hares").game.tries == 6
    assert "Players D3: Tries must be 1 to 26." in sheet.text("Teacher")
    assert "No word fits the Category and Length of one player" in sheet.text("Lists as read")
    assert "No word fits the Category and Length of Hares" in str(sheet.sync().notices)


def test_one_word_for_all_is_held_back_until_every_player_is_done(sheet):
    sheet.sync(word="badger")
    foxes, hares, owls = map(sheet.board, TEAMS)
    assert sheet.board().answer != "badger"
    foxes.guess("garden", "badger")
    assert (foxes.clues, foxes.words, foxes.lane, foxes.keys) == (["YGYYGB", "GGGGGG"], [], [], {})
    number = foxes.game.number
    foxes.press(AGAIN)
    hares.guess("badger")
    assert not any("badger" in sheet.text(title).lower() for title in sheet.tabs())
    assert (foxes.game.number, "Play again" in foxes.text) == (number, False)
    owls.guess("badger")
    assert (foxes.words, "“badger”" in foxes.news) == (["GARDEN", "BADGER"], True)
    foxes.press(AGAIN)
    assert foxes.answer != "badger"


def test_reveal_ends_open_games_as_unfinished_and_releases_the_word(sheet):
    sheet.sync(same_word=True)
    foxes, hares, _ = map(sheet.board, TEAMS)
    foxes.guess(hares.answer)
    sheet.choose("Reveal")
    sheet.computer.step()
    assert (foxes.game.state, hares.game.state) == (State.WON, State.UNFINISHED)
    assert all(hares.answer in board.news for board in (foxes, hares))
    assert sheet.control("Reveal")[1] == "FALSE"
    old = foxes.answer
    foxes.press(AGAIN)
    assert (foxes.answer, "teacher starts the next" in foxes.news) == (old, True)
    sheet.choose("New game")
    sheet.computer.step()
    assert foxes.answer == hares.answer != old


def test_the_shared_board_keeps_the_secret_when_the_list_has_no_other_word(school):
    sheet = school.ready("Owls", words=["tiger"])
    sheet.sync(same_word=True)
    sheet.board().guess("tiger")
    assert "tiger" not in sheet.board().text.lower()


def test_the_dropdown_beside_play_again_shows_the_category_that_comes_next(sheet):
    sheet.server.paste(sheet.id, "Words", "C1", [["Fruit"], ["lemon"]])
    owls = sheet.board("Owls")
    owls.guess(owls.answer)
    sheet.computer.wait(6)
    sheet.choose("Category", "Fruit")
    sheet.computer.step()
    assert "Category Fruit" in owls.text
    owls.put(PICK, "Animals")
    owls.press(AGAIN)
    assert owls.game.category == "Animals"


def test_the_shared_board_gives_its_word_up_to_the_first_players(school):
    sheet = school.ready()
    sheet.sync(word="badger")
    sheet.fill("Players", [["Name", "Length"], ["Owls", "any"]])
    sheet.computer.wait(6)
    assert sheet.board("Owls").answer == "badger" != sheet.board().answer


def test_next_weeks_column_can_be_chosen_when_this_weeks_has_gone(sheet):
    sheet.sync(category="Animals")
    sheet.fill("Words", [["Fruit"], ["lemon"]])
    sheet.computer.wait(6)
    assert 'There is no category called "Animals"' in sheet.text("Teacher")
    sheet.choose("Category", "Fruit")
    sheet.choose("New game")
    sheet.computer.step()
    assert sheet.board("Owls").answer == "lemon"


def test_a_change_of_shape_is_one_write(school, sheet):
    school.calls.clear()
    sheet.sync(tries=8)
    sheet.computer.step(3)
    assert school.count("write") == 1


def test_a_player_who_has_left_is_not_waited_for(sheet):
    sheet.sync(word="otter")
    for name in ("Foxes", "Hares"):
        sheet.board(name).guess("otter")
    sheet.enrol("Foxes", "Hares")
    sheet.computer.wait(70)
    assert "“otter”" in sheet.board("Foxes").news


def test_a_first_roster_and_a_given_word_in_one_sync_keep_it_off_the_shared_board(school):
    sheet = school.ready()
    sheet.enrol(*TEAMS)
    assert sheet.sync(word="badger").count == 1
    assert sheet.board("Owls").answer == "badger" != sheet.board().answer
    assert "Your teacher's word" in sheet.board("Owls").text


def test_one_tick_of_new_game_is_one_game_with_the_teachers_settings(school, sheet):
    sheet.server.type(sheet.id, "Words", "A30", "hippopotamus")
    before = sheet.lesson().counter
    for label, value in (("Mode", "bulls"), ("Length", "12"), ("New game", "TRUE")):
        sheet.choose(label, value)
    school.calls.clear()
    sheet.computer.step()
    assert (school.count("read"), school.count("write")) == (2, 1)
    sheet.computer.step(3)
    game = sheet.board("Owls").game
    assert (game.answer.text, game.mode.name, game.tries) == ("hippopotamus", "bulls", 10)
    assert sheet.lesson().started == before + 1
    assert [sheet.control(label)[1] for label in ("New game", "Tries")] == ["FALSE", "10"]


def test_a_new_game_that_matches_no_word_is_refused_on_the_teacher_tab(sheet):
    number = sheet.board().game.number
    sheet.choose("Length", "9")
    sheet.choose("New game")
    sheet.computer.step()
    assert sheet.board().game.number == number
    assert "No word in Animals has 9 letters" in sheet.text("Teacher")
    sheet.board().guess(sheet.board().answer)
    sheet.board().press(AGAIN)
    assert sheet.board().game.playing


def test_nonsense_in_a_dropdown_is_put_back(sheet):
    sheet.server.paste(sheet.id, "Teacher", sheet.control("Mode")[0], [["chess"]])
    sheet.computer.step()
    assert sheet.control("Mode")[1] == "classic"


def test_guesses_and_ticks_wait_during_a_pause(sheet):
    foxes, owls = sheet.board("Foxes"), sheet.board("Owls")
    owls.guess(owls.answer)
    sheet.choose("Pause")
    foxes.guess("crane", "slate")
    owls.press(AGAIN)
    assert (foxes.words, owls.game.state) == ([], State.WON)
    assert "Paused by your teacher" in foxes.news
    sheet.choose("Pause", "FALSE")
    sheet.computer.step()
    assert (foxes.words, owls.game.state) == (["CRANE", "SLATE"], State.PLAYING)


def test_a_new_column_reaches_the_dropdown_and_the_teacher_can_stop_players_picking(sheet):
    sheet.server.paste(sheet.id, "Words", "C1", [["Fruit"], ["lemon"], ["r2d2"]])
    sheet.computer.wait(10)
    assert "C3 “r2d2”: has a digit" in sheet.text("Lists as read")
    sheet.choose("Players pick", "FALSE")
    owls = sheet.board("Owls")
    owls.guess(owls.answer)
    owls.put(PICK, "Fruit")
    owls.press(AGAIN)
    assert owls.game.category == "Animals"
    sheet.choose("Category", "Fruit")
    sheet.choose("New game")
    sheet.computer.step()
    assert owls.answer == "lemon"


def test_the_teacher_is_told_when_any_letters_are_accepted(school):
    sheet = school.ready(words=["oiseau", "chèvre", "cheval"], header="Animaux")
    assert "Any letters are accepted in Animaux" in sheet.text("Teacher")
    assert "--lists-from" in sheet.text("Teacher")
    sheet.board().guess("qqqqqq")
    sheet.sync(check="on")
    sheet.board().guess("qqqqqq")
    assert sheet.board().news.startswith("“qqqqqq” is not a word that I know")


def test_class_shows_colours_and_links_but_no_letters(sheet):
    owls = sheet.board("Owls")
    owls.guess("crane", owls.answer)
    cells = [cell for row in sheet.cells("Class", "A1:BZ12") for cell in row]
    shown = "".join(CODES.get(fill(cell), "") for cell in cells)
    assert shown == "".join(owls.clues)
    links = {
        cell["formattedValue"]: cell["userEnteredFormat"]["textFormat"].get("link")
        for cell in cells
        if "formattedValue" in cell
    }
    title, _, *names = links
    assert title == "Our class · 1 of 3 done"
    assert names == ["Foxes", "Hares", "Owls", "Play", "✓ Owls"]
    assert links["✓ Owls"] == {"uri": f"#gid={sheet.tab_id('Owls')}"}


def test_statistics_stay_off_a_players_board_until_the_teacher_turns_them_on(sheet):
    owls = sheet.board("Owls")
    owls.guess(owls.answer)
    sheet.sync()
    sheet.sync()
    owls.guess(owls.answer)
    assert "Streak" not in owls.text
    sheet.choose("Statistics")
    sheet.computer.step()
    assert "Streak 2 · Best 2" in owls.text


def test_forget_leaves_no_trace_in_the_store_or_the_sheet(school, sheet):
    sheet.board("Hares").guess("crane", "zzyzq")
    sheet.sync()
    sheet.enrol("Foxes", "Owls")
    assert sheet.computer.run(sheet.id, Forget("hares")).count == 2
    assert "Hares" not in sheet.tabs()
    kept = b"".join(file.read_bytes() for file in (school.folder / "first").iterdir()).lower()
    assert b"foxes" in kept
    assert b"hares" not in kept
    assert b"zzyzq" not in kept


def test_a_forgotten_player_who_is_still_on_the_roster_starts_afresh(sheet):
    sheet.board("Hares").guess("crane")
    sheet.computer.run(sheet.id, Forget("Hares"))
    sheet.board("Hares").guess("slate")
    assert sheet.board("Hares").words == ["SLATE"]
    with pytest.raises(Problem, match="Did you mean “Hares”"):
        sheet.computer.run(sheet.id, Forget("Hare"))


def test_junior_takes_the_shortest_words_or_the_three_letter_list(school):
    sheet = school.ready(words=["otter", *(a + b for a in "bcfh" for b in ("ell", "ill"))])
    sheet.sync(junior=True)
    assert (sheet.board().game.category, sheet.board().game.length) == ("Three letters", 3)
    assert "a b c d" in sheet.board().text
    assert "Hint" in sheet.board().text
    sheet.sync(category="Animals")
    assert sheet.board().game.length == 4
