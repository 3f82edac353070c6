"""What children and teachers do to the file. The teacher owns it, so no protection binds her."""

import json

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import PLAY
from sheets_wordle.tabs.board_layout import HINT
from tests.controller.damage import CLASS, DAMAGE, OWLS, TEACHER, paint, picture

KEYS = {"Owls": OWLS, "Teacher": TEACHER, "Class": CLASS}


@pytest.fixture
def sheet(school):
    school.server.observers = [school.calls.append]
    sheet = school.ready("Owls", "Hares")
    sheet.sync(hints=True)
    sheet.board("Owls").guess("crane", "slate")
    sheet.computer.step()
    return sheet


def writes(school, passes=3):
    school.calls.clear()
    school.computer.step(passes)
    return school.count("write")


@pytest.mark.parametrize("title", KEYS)
@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_repaired_within_five_seconds_and_stalls_nobody(school, sheet, title, kind):
    sheet.board("Hares").guess("audio")
    lane, lesson = title != "Owls", sheet.lesson()
    before = picture(sheet, KEYS[title], lane)
    DAMAGE[kind](sheet, title)
    sheet.board().type("no")
    began = school.time.now
    school.computer.step()
    assert "is too short" in sheet.board().news
    school.computer.step(2)
    assert school.time.now - began < 5
    if (kind, title) == ("move the lower rows", "Class"):
        school.computer.wait(3 * 31)  # only colours have moved, which no read shows
    assert not picture(sheet, KEYS[title], lane).difference(before)
    assert (sheet.lesson().settings, sheet.board("Owls").game) == (
        lesson.settings,
        lesson.board_at(OWLS).game,
    )
    assert writes(school, 2) == 0
    sheet.board("Owls").guess("audio")
    assert sheet.board("Owls").words == ["CRANE", "SLATE", "AUDIO"]


@pytest.mark.parametrize("title", ["Words", "Players"])
@pytest.mark.parametrize("kind", ["insert a row", "insert a column", "empty it", "delete it"])
def test_a_damaged_list_is_left_to_the_teacher_and_ends_no_game(school, sheet, title, kind):
    game, version = sheet.board("Owls").game, school.server.snapshot(sheet.id)
    DAMAGE[kind](sheet, title)
    left = title in sheet.tabs() and sheet.rows(title)
    school.computer.wait(7)
    sheet.board().guess("audio")
    assert sheet.board().words == ["AUDIO"]
    assert (title in sheet.tabs() and sheet.rows(title)) == left
    assert (f"There is no {title} tab" in sheet.text("Teacher")) == (kind == "delete it")

    school.server.restore(sheet.id, version)
    school.computer.wait(7)
    assert sheet.board("Owls").game == game
    assert not sheet.tabs()["Owls"]["properties"].get("hidden")
    assert "There is no" not in sheet.text("Teacher")


def test_a_tab_of_ours_that_is_given_a_lists_name_is_not_taken_for_it(school, sheet):
    sheet.remove("Words")
    sheet.rename("Teacher", "Words")
    school.computer.wait(7)
    assert "There is no Words tab" in sheet.text("Words")
    assert writes(school) == 0


@pytest.mark.parametrize("title", KEYS)
def test_painted_cells_are_put_right_by_the_upkeep(school, sheet, title):
    before = picture(sheet, KEYS[title])
    paint(sheet, title)
    school.computer.wait(6 * 31)
    assert not picture(sheet, KEYS[title]).difference(before)


def test_painted_tiles_win_nothing_and_go_with_the_next_game(sheet):
    before = picture(sheet, PLAY).lines
    paint(sheet, "Play", only_fill=True)
    sheet.computer.step()
    assert sheet.board().game.playing
    sheet.sync()
    after = picture(sheet, PLAY).lines
    assert [n for n in after if " game " not in n] == [n for n in before if " game " not in n]


def test_a_pasted_block_is_read_down_the_lane_and_the_rest_is_wiped(school, sheet):
    board, size = sheet.board(), sheet.tabs()["Play"]["properties"]["gridProperties"]
    block = [["crane", "junk", "junk"], ["slate", "junk"], *[["", "junk"]] * 40]
    school.server.paste(sheet.id, "Play", "A5", block)
    school.computer.step()
    assert (board.words, "junk" in board.text) == (["CRANE", "SLATE"], False)
    assert sheet.tabs()["Play"]["properties"]["gridProperties"] == size


@pytest.mark.parametrize("text", ["=RAND()", "x" * 50_000, "👩‍👩‍👧\ud83d"], ids=len)
def test_an_odd_entry_is_refused_once(school, sheet, text):
    school.computer.log.clear()
    sheet.board().guess(text)
    assert writes(school) == 0
    assert [line.split(" (")[0] for line in school.computer.log] == ["Play: refused"]


def test_what_is_typed_during_a_repaint_is_kept(school, sheet, monkeypatch):
    transport, board = school.computer.services.transport, sheet.board("Owls")
    update = transport.update
    board.put(board.layout.tiles.corner, "X")
    with monkeypatch.context() as patch:
        patch.setattr(transport, "update", lambda *call: (board.type("audio"), update(*call)))
        school.computer.step()
    school.computer.step()
    assert board.words == ["CRANE", "SLATE", "AUDIO"]


def test_a_renamed_tab_keeps_its_name_and_its_game(sheet):
    sheet.rename("Owls", "Owl's 'nest'!A1")
    sheet.rename("Teacher", "Desk")
    sheet.computer.step()
    sheet.board("Owls").guess("audio")
    assert (sheet.board("Owls").title, len(sheet.board("Owls").words)) == ("Owl's 'nest'!A1", 3)
    assert {"Owls", "Teacher"}.isdisjoint(sheet.tabs())


def test_copies_and_namesakes_of_our_tabs_are_never_touched(school, sheet):
    for title in ("Owls", "Teacher", "Class", "Words", "Players"):
        sheet.edit({"duplicateSheet": {"sourceSheetId": sheet.tab_id(title)}})
    sheet.remove("Owls")
    for title in ("OWLS", "Moles"):
        sheet.fill(title, [["marks"]])
    school.server.type(sheet.id, "Copy of Owls", "A7", "audio")
    theirs = [t for t in sheet.tabs() if t.startswith("Copy") or t in ("OWLS", "Moles")]
    sheet.enrol("Owls", "Moles")
    school.calls.clear()
    school.computer.wait(35)
    assert (sheet.board("Owls").title, len(sheet.board("Owls").words)) == ("Owls (2)", 2)
    assert sheet.board("Moles").title == "Moles (2)"
    sheet.sync()
    sent = json.dumps([call.body for call in school.calls])
    assert [title for title in theirs if f": {sheet.tab_id(title)}" in sent] == []


def test_one_board_pasted_over_another_is_damage_and_not_a_rival(school, sheet):
    school.server.paste(sheet.id, "Hares", "A1", sheet.rows("Owls"))
    school.computer.step()
    assert (sheet.board("Hares").words, sheet.board("Hares").lane) == ([], [])


@pytest.mark.parametrize("restart", [False, True])
def test_a_restored_version_takes_back_no_guess_and_repeats_no_tick(school, sheet, restart):
    board = sheet.board("Owls")
    board.put(HINT)
    sheet.choose("Mode", "hard")
    version = school.server.snapshot(sheet.id)
    board.guess("audio")
    sheet.choose("Mode", "fibble")
    school.computer.step()
    school.server.restore(sheet.id, version)
    if restart:
        school.computer.kill()
    school.computer.step()
    assert (board.words, len(board.game.hints)) == (["CRANE", "SLATE", "AUDIO"], 1)
    assert sheet.lesson().settings.mode == sheet.control("Mode")[1] == "fibble"


@pytest.mark.parametrize("is_away", [False, True])
def test_a_restored_version_does_not_bring_back_a_misspelt_name(school, is_away):
    sheet = school.ready("Hanah")
    version = school.server.snapshot(sheet.id)
    sheet.enrol("Hannah")
    school.computer.wait(10)
    if is_away:
        sheet.enrol()
        sheet.sync()
    school.server.restore(sheet.id, version)
    if is_away:
        sheet.enrol()
        school.computer.wait(10)
    sheet.enrol("Hannah")
    school.computer.wait(10)
    assert sheet.board("Hannah").title == "Hannah"


def test_a_version_from_an_earlier_game_starts_no_game_and_plays_no_guess(school, sheet):
    sheet.choose("New game")
    version = school.server.snapshot(sheet.id)
    school.computer.step()
    sheet.enrol("Owls")
    school.computer.wait(7)
    game = sheet.board("Owls").game
    school.server.restore(sheet.id, version)
    school.computer.step(3)
    assert (sheet.board("Owls").game, sheet.board("Owls").lane) == (game, [])
    assert sheet.control("New game")[1] == "FALSE"


def test_a_version_from_before_setup_gets_its_boards_back(school):
    sheet = school.blank()
    version = school.server.snapshot(sheet.id)
    sheet.setup()
    sheet.board().guess("qajaq", "audio")
    school.server.restore(sheet.id, version)
    school.computer.step()
    assert "AUDIO" in sheet.board().words


def test_a_refused_command_lets_no_guess_stray_into_the_game_that_began_beside_it(school, sheet):
    sheet.choose("New game")
    with pytest.raises(Problem, match="9 letters"):
        sheet.sync(length=9)
    sheet.board("Owls").guess("audio")
    assert sheet.board("Owls").game.guesses == ()


def test_a_tab_that_never_reads_back_as_written_is_not_repainted_for_ever(
    school, sheet, monkeypatch
):
    transport = school.computer.services.transport
    values = transport.values

    def altered(*call):
        return json.loads(json.dumps(values(*call)).replace("Our class", "Our  class"))

    monkeypatch.setattr(transport, "values", altered)
    assert (writes(school, 5), writes(school, 5)) == (3, 0)
