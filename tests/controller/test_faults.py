"""The API misbehaves, and the lesson goes on."""

from contextlib import closing
from dataclasses import replace

import pytest

from sheets_wordle.ids import number_for
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.sheets.failures import NoAccess, PassingFault, Rejected
from sheets_wordle.sheets.transport import Transport

WORDS = ["crane", "slate", "audio", "round", "light"]
TEAMS = [f"Team {n}" for n in range(7)]


@pytest.fixture
def sheet(school):
    school.server.conditions = Conditions(stall=0, late=None)
    sheet = school.ready("Owls")
    school.computer.step()
    return sheet


def said(school, start):
    return [line for line in school.computer.log if line.startswith(start)]


@pytest.mark.parametrize("on", ["read", "write"])
@pytest.mark.parametrize("fault", Fault)
def test_a_guess_and_a_tick_each_count_once_whatever_the_fault(school, sheet, fault, on):
    board, counter = sheet.board(), sheet.lesson().counter
    school.server.inject(fault, on)
    sheet.choose("New game")
    school.computer.step(2)
    school.server.inject(fault, on)
    board.guess("crane", "slate")
    school.server.land_late_writes()
    school.computer.step(2)
    assert (board.words, board.lane) == (["CRANE", "SLATE"], [])
    assert sheet.lesson().started == counter + 1
    assert school.computer.log == ["Teacher: new game", "Play: guess 1 of 6", "Play: guess 2 of 6"]


def test_a_reply_that_comes_after_the_timeout_doubles_nothing(school, sheet):
    school.computer.kill()
    with closing(Transport(None, school.server.address, timeout=0.3)) as impatient:
        school.computer.services = replace(school.computer.services, transport=impatient)
        school.server.conditions = Conditions(stall=0.6)
        school.server.inject(Fault.STALL, "write")
        sheet.board().guess("crane")
        assert sheet.computer.failures == 1
        school.computer.step(3)
    assert (sheet.board().words, sheet.board().lane) == (["CRANE"], [])


def test_a_late_write_from_the_last_game_neither_stays_nor_changes_a_setting(school, sheet):
    school.server.inject(Fault.LATE, "write")
    sheet.sync(mode="hard", tries=9)
    sheet.choose("Mode", "classic")
    sheet.board().guess("crane")
    school.server.land_late_writes()
    school.computer.step(3)
    assert (sheet.control("Mode")[1], sheet.board().words) == ("classic", ["CRANE"])


def test_with_one_request_in_five_failing_every_guess_is_answered(school):
    sheet = school.ready(*TEAMS)
    school.server.conditions = Conditions(fault_rate=0.2, seed=1, stall=0, late=None)
    for word in WORDS:
        for team in TEAMS:
            sheet.board(team).guess(word)
    assert sum(call.fault is not None for call in school.calls) >= 10
    school.server.conditions = Conditions()
    school.computer.step()
    assert all(sheet.board(team).words == [word.upper() for word in WORDS] for team in TEAMS)
    assert len(said(school, "Team")) == len(TEAMS) * len(WORDS)


def test_a_ten_minute_outage_is_mentioned_once_and_caught_up_with(school, sheet):
    school.server.conditions = Conditions(quota=0)
    sheet.board().type("crane", "slate")
    school.calls.clear()
    school.computer.wait(600)
    assert len(school.calls) < 35
    school.server.conditions = Conditions()
    school.computer.step(2)
    assert sheet.board().words == ["CRANE", "SLATE"]
    assert (len(said(school, "Offline")), len(said(school, "Back online"))) == (1, 1)


@pytest.mark.parametrize("seconds", [8 * 3600, -3600])
def test_a_laptops_sleep_or_a_clock_put_back_delays_nothing(school, sheet, seconds):
    sheet.board().guess("crane")
    school.time.now += seconds
    began = school.time.now
    sheet.board().guess("slate", "audio")
    assert sheet.board().words == ["CRANE", "SLATE", "AUDIO"]
    assert school.time.now - began < 3


@pytest.fixture(params=["named", "unnamed"])
def rejecting(request, school, monkeypatch):
    """Makes the server reject all writes to some tabs, saying which request it was or not."""
    transport = school.computer.services.transport
    update = transport.update

    def vague(*call):
        try:
            return update(*call)
        except Rejected:
            raise Rejected("It was rejected.", detail="Bad Request") from None

    if request.param == "unnamed":
        monkeypatch.setattr(transport, "update", vague)

    def reject(*keys):
        marks = [f"'sheetId': {number_for(key)}" for key in keys]
        school.server.reject = lambda each: any(mark in str(each) for mark in marks)

    return reject


@pytest.mark.parametrize(
    "bad", [["player:team 3"], ["class"], ["player:team 0", "player:team 6"]], ids=str
)
def test_a_rejected_tab_stalls_only_itself_though_the_class_never_rests(school, rejecting, bad):
    sheet = school.ready(*TEAMS)
    sheet.sync(check="off", tries=26)
    school.computer.step()
    boards = [sheet.board(team) for team in TEAMS]
    good = [board for board in boards if board.key not in map(number_for, bad)]
    titles = {board.key: board.title for board in boards}

    def play(letters):
        for letter in letters:
            for title in titles.values():
                school.server.type(sheet.id, title, "A5", f"zzzz{letter}")
            school.computer.step()

    rejecting(*bad)
    play("abcdefghijkl")
    for count, letter in enumerate("mno", start=13):
        play(letter)
        assert [len(board.words) for board in good] == [count] * len(good)
    assert sheet.text("Teacher").count("is set aside") == len(bad)
    assert len(said(school, "Google rejected")) == len(bad)
    assert not said(school, "Offline")

    rejecting()
    school.time.sleep(30)
    play("pqr")
    assert [len(board.words) for board in boards] == [18] * len(boards)
    assert "set aside" not in sheet.text("Teacher")


def test_a_sync_says_which_tab_it_could_not_draw(sheet, rejecting):
    rejecting("player:owls")
    sheet.computer.kill()
    (notice,) = sheet.sync(tries=4).set_aside
    assert "“Owls”" in notice
    assert "Paused" in sheet.board().news


@pytest.mark.parametrize(
    ("access", "why"), [(None, "not shared"), ("viewer", "a Viewer"), ("gone", "deleted")]
)
def test_a_spreadsheet_that_is_lost_is_explained_once_and_stops_no_other(
    school, sheet, access, why
):
    other = school.ready(title="Class 5")
    other.board().type("crane")
    if access == "gone":
        school.server.delete(other.id)
    else:
        school.server.share(other.id, access)
    for _ in range(2):
        school.computer.step(12)
        school.time.sleep(300)
    sheet.board().type("slate")
    school.computer.step(3)
    assert sheet.board().words == ["SLATE"]
    (line,) = said(school, "No longer watching “Class 5”")
    assert why in line
    if access != "gone":
        school.server.share(other.id, "editor")
        school.time.sleep(300)
        school.computer.step(3)
        assert other.board().words == ["CRANE"]


def test_losing_the_only_spreadsheet_ends_the_watch(school, sheet):
    school.server.share(sheet.id, None)
    with pytest.raises(NoAccess, match="not shared"):
        school.computer.step()


def test_private_lists_that_keep_failing_do_not_stall_the_class(school, monkeypatch):
    private, sheet = school.blank("Private"), school.blank()
    private.fill("Words", [["Animals"], ["otter"]])
    sheet.setup(lists_from=private.id)
    transport = school.computer.services.transport
    values = transport.values

    def failing(spreadsheet_id, *query):
        if spreadsheet_id == private.id:
            school.server.inject(Fault.UNAVAILABLE)
        return values(spreadsheet_id, *query)

    monkeypatch.setattr(transport, "values", failing)
    for word in ("crane", "slate", "audio"):
        sheet.board().type(word)
        school.computer.step(2)
        assert sheet.board().words[-1] == word.upper()


def test_a_command_gives_up_after_a_minute_and_starts_no_game_later(school, sheet):
    school.computer.kill()
    game, began = sheet.board().game, school.time.now
    school.server.inject(Fault.UNAVAILABLE, times=12)
    with pytest.raises(PassingFault):
        sheet.sync()
    assert 60 <= school.time.now - began < 65
    school.computer.step(12)
    assert sheet.board().game == game
