"""Setting a spreadsheet up: what is kept, what is protected, and where the lists come from."""

import pytest

from sheets_wordle.controller.list_keeping import word_lists
from sheets_wordle.errors import Problem
from sheets_wordle.local.server import Protected
from sheets_wordle.store import classes
from sheets_wordle.tables.lists.files import read_list
from tests.support.school import Sheet

STUDENT, OWL, TEACHER = "student@example.com", "owl@example.com", "teacher@example.com"


def may_type(sheet, title, cell, user):
    try:
        sheet.server.paste(sheet.id, title, cell, [[""]], user)
    except Protected:
        return False
    return True


def add_words(sheet, header, text):
    return word_lists.add(
        sheet.computer.services, sheet.class_, header, read_list(text, "Any").categories[0]
    )


def test_a_blank_spreadsheet_gets_the_tabs_the_starter_lists_and_a_game(school):
    sheet = school.blank()
    sheet.setup()
    assert list(sheet.tabs()) == [
        "Play",
        "Sheet1",
        "Words",
        "Players",
        "Teacher",
        "Class",
        "Lists as read",
    ]
    assert sheet.rows("Words", "A1:B1") == [["Starter lists", "Your category"]]
    assert sheet.rows("Words", "B2:B") == []
    assert "waiting" in sheet.board().news
    assert school.count("write") == 1


def test_the_first_sync_reads_the_tabs_that_setup_has_just_made(school):
    sheet = school.blank()
    sheet.setup()
    school.server.paste(sheet.id, "Words", "B1", [["Pets"], ["hound"]])
    school.server.paste(sheet.id, "Players", "A2", [["Owls"]])
    sheet.sync(category="Pets")
    assert sheet.board("Owls").game.category == "Pets"


def test_what_is_there_is_kept_and_a_second_setup_ends_no_game(school):
    sheet = school.blank()
    sheet.fill("Words", [["Week 3"], [" 1. Otter. "], ["r2d2"]])
    sheet.fill("Marks", [["Owls", "7"]])
    before = [sheet.cells(title, "A1:C5") for title in ("Words", "Marks")]
    sheet.setup()
    sheet.board().guess("crane")
    sheet.setup()
    assert [sheet.cells(title, "A1:C5") for title in ("Words", "Marks")] == before
    assert "protectedRanges" not in sheet.tabs()["Marks"]
    assert (sheet.board().answer, sheet.board().words) == ("Otter", ["CRANE"])


@pytest.mark.parametrize("title", ["Play", "teacher", "Class", "Players"])
def test_someones_own_tab_with_a_name_that_we_need_stops_setup(school, title):
    sheet = school.blank()
    sheet.fill(title, [["Act 1"], ["Scene 2"]])
    with pytest.raises(Problem, match=f"(?i){title}"):
        sheet.setup()
    assert school.count("write") == 0
    assert classes.every(school.computer.store) == []


def test_only_a_boards_inputs_are_open_to_students(school):
    sheet = school.ready("Owls")
    assert may_type(sheet, "Owls", "A5", STUDENT)
    assert not may_type(sheet, "Play", "A5", STUDENT)
    for title, cell in (("Owls", "D5"), ("Words", "A2"), ("Players", "A2"), ("Teacher", "C7")):
        assert not may_type(sheet, title, cell, STUDENT)
    assert not may_type(sheet, "Class", "B3", STUDENT)


def test_an_email_keeps_a_board_for_its_player_and_the_teachers(school):
    sheet = school.ready()
    sheet.fill("Players", [["Name", "Email"], ["Owls", OWL.upper()], ["Hares"]])
    sheet.setup(teachers=[TEACHER])
    sheet.sync(tries=20)
    allowed = [user for user in (STUDENT, OWL, TEACHER) if may_type(sheet, "Owls", "A25", user)]
    assert allowed == [OWL, TEACHER]
    assert not may_type(sheet, "Owls", "D5", OWL)
    assert may_type(sheet, "Teacher", "C7", TEACHER)
    assert "Anyone can type on 1 of 2 boards" in sheet.text("Teacher")


def test_open_leaves_the_teachers_tabs_to_everyone_until_it_is_turned_off(school):
    sheet = school.ready()
    for is_open, settings in ((True, "Settings"), (False, "Teacher")):
        sheet.setup(open=is_open)
        assert may_type(sheet, "Words", "A20", STUDENT) is is_open
        assert may_type(sheet, settings, "C7", STUDENT) is is_open
        assert not may_type(sheet, "Play", "D5", STUDENT)


def test_addresses_that_google_refuses_give_a_notice_and_block_nothing(school):
    sheet = school.ready()
    sheet.computer.step()
    bad = {f"bad{n}@example.com" for n in range(8)}
    school.server.refused_addresses = bad
    rows = [[f"Team {n}", address] for n, address in enumerate(sorted(bad))]
    sheet.fill("Players", [["Name", "Email"], *rows, ["Zebras", OWL]])
    while "Zebras" not in sheet.tabs():
        sheet.computer.step()
    assert sum(call.status == 400 for call in school.calls) == 1
    sheet.board("Team 7").guess("crane")
    assert sheet.board("Team 7").words == ["CRANE"]
    sheet.computer.wait(25)
    assert sheet.text("Lists as read").count("Google refused the Email") == 8
    assert "Google refused 8 addresses" in sheet.text("Teacher")
    assert [may_type(sheet, "Zebras", "A5", user) for user in (OWL, STUDENT)] == [True, False]


def test_a_refused_co_teacher_is_named_and_the_tabs_are_still_protected(school):
    school.server.refused_addresses = {"gone@example.com"}
    sheet = school.blank()
    reply = sheet.setup(teachers=["gone@example.com", TEACHER])
    assert ["gone@example.com" in notice for notice in reply.notices] == [True]
    assert [may_type(sheet, "Words", "B2", user) for user in (TEACHER, STUDENT)] == [True, False]


def test_a_copy_is_adopted_as_a_new_spreadsheet(school):
    first = school.ready("Owls", "Hares")
    first.board("Owls").guess("crane")
    copy = Sheet(school.server, school.computer, school.server.copy(first.id, "Class 5"))
    copy.enrol("Owls", "Moles")
    copy.setup()
    assert (copy.board("Owls").words, copy.board("Owls").lane) == ([], [])
    assert copy.tabs()["Hares"]["properties"]["hidden"]
    copy.board("Moles").type("slate")
    school.computer.wait(15)
    assert (first.board("Owls").words, copy.board("Moles").words) == (["CRANE"], ["SLATE"])


def test_private_lists_are_never_quoted_in_the_class_file(school):
    private, sheet = school.blank("Private"), school.blank()
    private.fill("Words", [["Secrets"], ["otter"], ["b4dger"], ["bonito/x"]])
    private.fill("Players", [["Name", "Email", "Tries"], ["Owls", "nonsense", "plenty"]])
    sheet.setup(lists_from=private.id)
    everything = "\n".join(sheet.text(title) for title in sheet.tabs())
    assert "2 cells were skipped in Secrets" in everything
    assert "A3 “b4dger”: has a digit" in private.text("Lists as read")
    assert not any(text in everything for text in ("otter", "b4dger", "nonsense", "plenty"))
    assert {"Words", "Players"}.isdisjoint(sheet.tabs())
    assert "protectedRanges" not in private.tabs()["Words"]

    with pytest.raises(Problem, match="tabs of its own"):
        sheet.setup(lists_from="")
    private.enrol("Owls", "Moles")
    sheet.computer.wait(60)
    assert "Moles" in sheet.tabs()
    school.server.share(private.id, None)
    assert "cannot be opened" in sheet.sync().notices[0]
    assert sheet.board("Owls").answer == "otter"


def test_private_lists_that_cannot_be_read_stop_setup_but_not_the_lesson(school):
    sheet, private = school.ready(), school.blank("Private")
    sheet.computer.step()
    school.server.share(private.id, "viewer")
    with pytest.raises(Problem, match="a Viewer cannot"):
        sheet.setup(lists_from=private.id)
    with pytest.raises(Problem, match="file cannot be used"):
        sheet.setup(lists_from="nowhere")
    sheet.board().guess("crane")
    assert sheet.board().words == ["CRANE"]


def test_the_cache_serves_while_words_is_gone_and_setup_makes_it_again(school):
    sheet = school.ready(words=["otter"])
    sheet.edit({"deleteSheet": {"sheetId": sheet.tab_id("Words")}})
    assert "There is no Words tab" in sheet.sync().notices[0]
    assert sheet.board().answer == "otter"
    assert "There is no Words tab" in sheet.text("Teacher")
    sheet.setup()
    assert sheet.rows("Words") == [["Animals"], ["otter"]]
    assert "There is no Words tab" not in sheet.text("Teacher")


def test_words_can_be_renamed_and_is_replaced_only_by_setup(school):
    sheet = school.ready(words=["otter"])
    renamed = {"sheetId": sheet.tab_id("Words"), "title": "Old"}
    sheet.edit({"updateSheetProperties": {"properties": renamed, "fields": "title"}})
    sheet.fill("Old", [["Animals"], ["tiger"]])
    sheet.sync()
    assert sheet.board().answer == "tiger"
    sheet.fill("Words", [["Fruit"], ["lemon"]])
    sheet.setup()
    sheet.sync()
    assert sheet.board().answer == "tiger"
    sheet.remove("Old")
    sheet.sync()
    assert sheet.board().answer == "tiger"
    sheet.setup()
    sheet.sync()
    assert sheet.board().answer == "lemon"


def test_a_sync_with_no_playable_word_is_refused(school):
    sheet = school.ready()
    sheet.fill("Words", [["Animals"], ["r2d2"]])
    with pytest.raises(Problem, match="A2: has a digit"):
        sheet.sync()


def test_words_are_added_as_a_column_or_at_the_end_of_one_and_only_once(school):
    sheet = school.blank()
    sheet.fill("Words", [["Our lists"], [], ["Animals", "Fruit"], ["otter", "fig"], ["", "plum"]])
    sheet.setup()
    assert add_words(sheet, "animals", "Otter\ntrue\nox") == 2
    assert add_words(sheet, "Tiere (de)", "der Hund") == 1
    assert add_words(sheet, "Tiere", "Hund") == 0
    assert sheet.rows("Words", "A3:C6") == [
        ["Animals", "Fruit", "Tiere (de)"],
        ["otter", "fig", "der Hund"],
        ["true", "plum"],
        ["ox"],
    ]


@pytest.mark.parametrize("header", ["", "Clue"])
def test_words_are_not_added_where_they_could_not_be_played(school, header):
    sheet = school.ready()
    before = sheet.rows("Words")
    with pytest.raises(Problem):
        add_words(sheet, header, "apple")
    assert sheet.rows("Words") == before


def test_adding_words_grows_the_tab(school):
    sheet = school.ready()
    words = ["".join(chr(97 + int(digit)) for digit in f"{n:05}") for n in range(9000)]
    assert add_words(sheet, "Many", "\n".join(words)) == 9000
    assert [row[0] for row in sheet.rows("Words", "B2:B")] == words
