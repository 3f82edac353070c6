"""Following Words and the roster during a lesson, and keeping them in a teacher's file."""

import pytest

from sheets_wordle.controller.commands import Forget, Rename
from sheets_wordle.controller.list_keeping import lists
from sheets_wordle.errors import Problem
from sheets_wordle.local.conditions import Fault
from sheets_wordle.tables.lists.starters import starter_rows
from tests.support.school import ANIMALS

READ = "Lists as read"
MANY = ["".join(chr(97 + int(digit)) for digit in f"{n:05}") for n in range(15_000)]


@pytest.fixture
def sheet(school):
    sheet = school.ready("Imogen Vale", "Tariq Osei")
    school.computer.step()
    return sheet


@pytest.fixture
def private(school):
    return school.blank("Teacher's file")


def everything(sheet):
    return "\n".join(f"{title}\n{sheet.text(title)}" for title in sheet.tabs())


def stored(school):
    return b"".join(file.read_bytes() for file in (school.folder / "first").iterdir()).lower()


@pytest.mark.parametrize("is_private", [False, True])
def test_an_edit_far_down_a_long_list_reaches_the_class_in_thirty_seconds(
    school, private, is_private
):
    school.server.observers = [school.calls.append]
    sheet = school.blank()
    source = private if is_private else sheet
    source.fill("Words", [["Many", "Blocked"], *([word] for word in MANY)])
    sheet.setup(lists_from=private.id if is_private else None)
    sheet.sync(check="off")
    sheet.board().guess("zzzzz")
    school.server.type(source.id, "Words", "B14000", "yyyyy")
    school.computer.wait(29)
    sheet.board().guess("yyyyy")
    school.computer.step()
    assert (sheet.board().words, sheet.board().lane) == (["ZZZZZ"], [])


def test_renaming_the_category_in_play_is_followed(school, sheet):
    sheet.server.paste(sheet.id, "Words", "C1", [["Fruit"], ["lemon"], ["mango"]])
    sheet.sync(category="Fruit")
    for name in ("Fruits", "Week 4"):
        sheet.server.type(sheet.id, "Words", "C1", name)
        school.computer.wait(7)
        school.computer.kill()
        assert sheet.control("Category")[1] == name and name in sheet.board().text
    assert sheet.sync().category == "Week 4"


def test_a_column_that_has_become_doubtful_keeps_its_last_good_reading(school, sheet):
    sheet.fill("Words", [["erosion", "wearing away of land"], ["delta", "land at a river mouth"]])
    reply = sheet.sync()
    assert sheet.board().answer in ANIMALS
    assert any(notice.startswith("Words A1") for notice in reply.notices)
    assert "Words A1" in sheet.text("Teacher")


def test_the_teacher_sees_how_each_list_and_the_roster_were_read(school, sheet):
    rows = [["Spanish", "English"], ["el conejo", "rabbit"], ["el pato", "duck"], ["r2", "robot"]]
    sheet.fill("Words", rows)
    notices = sheet.sync().notices
    shown = sheet.text(READ)
    assert "Spanish es A 2 1 el conejo, el pato column B (English)" in shown
    assert "A4 “r2”: has a digit" in shown
    assert "2 players\nImogen Vale; Tariq Osei" in shown
    assert any("1 cell was skipped in Spanish" in notice for notice in notices)


@pytest.mark.parametrize("title", ["Words", "Players"])
@pytest.mark.parametrize("trick", ["space", "rename", "delete"])
def test_a_pupils_tab_with_a_lists_name_is_never_read(school, sheet, title, trick):
    if trick == "rename":
        sheet.rename(title, "Hers")
    elif trick == "delete":
        sheet.remove(title)
    sheet.fill(title + " " * (trick == "space"), [["Name"], ["cheat"]])
    school.computer.wait(70)
    sheet.sync()
    assert [board.label for board in sheet.lesson().pupils()] == ["Imogen Vale", "Tariq Osei"]
    assert sheet.board().answer in ANIMALS


def test_a_corrected_name_keeps_its_board_and_the_tab_takes_it(school, sheet):
    board = sheet.board("Imogen Vale")
    board.guess("crane")
    sheet.enrol("Imogen Vail", "Tariq Osei")
    school.computer.wait(7)
    assert (board.title, board.words, board.lane) == ("Imogen Vail", ["CRANE"], [])
    assert "Vale" not in everything(sheet)


def test_cutting_the_roster_and_pasting_it_back_changes_no_board(school, sheet):
    before = sheet.tabs(), sheet.rows("Class")[:-1]
    sheet.enrol()
    school.computer.wait(40)
    assert (sheet.tabs(), sheet.rows("Class")[:-1]) == before
    sheet.enrol("Tariq Osei", "Imogen Vale")
    school.computer.wait(70)
    assert (sheet.tabs(), sheet.rows("Class")[:-1]) == before


def test_rename_joins_two_records_on_one_tab(school, sheet):
    sheet.board("Tariq Osei").guess("crane")
    sheet.enrol("Imogen Vale", "Sunny")
    school.computer.wait(7)
    assert sheet.computer.run(sheet.id, Rename("Tariq Osei", "Sunny")).count == 1
    assert sheet.board("Sunny").words == ["CRANE"]
    assert "Tariq" not in everything(sheet)


def test_forget_lists_namesakes_and_then_leaves_no_name_or_refused_address(school, sheet):
    school.server.refused_addresses = {"wren.b@example.com"}
    rows = [["Name", "Email"], ["Wren", "wren.a@example.com"], ["Wren", "wren.b@example.com"]]
    sheet.fill("Players", rows)
    sheet.sync()
    stayer = sheet.board("Wren")
    stayer.guess("crane")
    sheet.fill("Players", rows[:2])
    with pytest.raises(Problem, match="fits 2 records") as raised:
        sheet.computer.run(sheet.id, Forget("Wren"))
    assert len(raised.value.details) == 2
    sheet.computer.run(sheet.id, Forget("wren.b@example.com"))
    assert stayer.words == ["CRANE"]
    assert b"wren.a@" in stored(school) and b"wren.b@" not in stored(school)


@pytest.mark.parametrize("watched", [False, True])
def test_thirty_refused_addresses_are_counted_and_leave_the_quota_to_guesses(school, watched):
    school.server.observers = [school.calls.append]
    sheet = school.ready()
    addresses = [f"bad{n}@example.com" for n in range(30)]
    school.server.refused_addresses = set(addresses)
    sheet.fill("Players", [["Name", "Email"], *([f"Team {n}", a] for n, a in enumerate(addresses))])
    school.time.sleep(61)
    if watched:
        school.computer.step()
    school.calls.clear()
    assert "Google refused 30 addresses, so" in str(sheet.sync().notices)
    assert school.count("write") <= 36


def test_a_blank_file_is_filled_and_the_lists_leave_the_class_file(school, sheet, private):
    sheet.fill("Players", [["Name", "Born"], ["Imogen Vale", "2020-03-04"], ["Tariq Osei", "x"]])
    sheet.board("Imogen Vale").guess("crane")
    before = [sheet.rows(title) for title in ("Words", "Players")]
    reply = sheet.setup(lists_from=private.id)
    assert [private.rows(title) for title in ("Words", "Players")] == before
    assert {"Words", "Players", READ}.isdisjoint(sheet.tabs())
    assert "version history" in str(reply.notices) and "fresh file" in str(reply.notices)
    assert sheet.board("Imogen Vale").words == ["CRANE"]
    school.computer.wait(5)
    assert set(private.tabs()) == {
        "Words",
        "Players",
        *(f"{title} · Class 4" for title in ("Results", "Manage")),
        READ,
    }
    assert sheet.setup(lists_from=private.id).notices == []


def test_nothing_is_overwritten_and_columns_that_differ_are_added(school, sheet, private):
    private.fill("Words", [["Animals", "Fruit"], ["ox", "fig"]])
    private.fill("Players", [["Name"], ["Someone Else"]])
    sheet.setup(lists_from=private.id)
    assert private.rows("Words", "A1:B2") == [["Animals", "Fruit"], ["ox", "fig"]]
    assert all(word in private.text("Words") for word in ("Animals 2", *ANIMALS))
    assert private.rows("Players") == [["Name"], ["Someone Else"]]
    assert "Tariq Osei" in private.text("Players · Class 4")
    assert len(sheet.lesson().pupils()) == 2


@pytest.mark.parametrize("fault", [Fault.UNAVAILABLE, Fault.UNAVAILABLE_AFTER])
def test_a_move_that_meets_a_fault_makes_one_copy(school, sheet, private, fault):
    school.computer.kill()
    school.server.inject(fault, "write", times=2, spreadsheet_id=private.id)
    sheet.setup(lists_from=private.id)
    assert private.rows("Words") == [["Animals"], *([word] for word in ANIMALS)]
    assert len([title for title in private.tabs() if "Players" in title or "roster" in title]) == 1


def test_nothing_is_deleted_unless_the_copy_reads_back(school, sheet, private):
    def tamper(call):
        if call.kind == "write" and call.spreadsheet_id == private.id:
            school.server.type(private.id, "Words", "A2", "changed")

    school.server.observers.append(tamper)
    with pytest.raises(Problem, match="nothing has been deleted"):
        sheet.setup(lists_from=private.id)
    assert {"Words", "Players"} < sheet.tabs().keys()


def test_one_teachers_file_serves_two_classes_in_one_read(school, private):
    first, second = school.blank("Class 4"), school.blank("Class 5")
    for sheet in (first, second):
        sheet.setup(lists_from=private.id)
    assert private.rows("Words", "A1:A2") == [[row[0]] for row in starter_rows()[:2]]
    private.fill("Players", [["Name"], ["Owls"]])
    private.fill("Players · Class 5", [["Name"], ["Hares"]])
    school.computer.wait(30)
    assert ("Owls" in first.tabs(), "Hares" in second.tabs(), "Owls" in second.tabs()) == (1, 1, 0)
    assert "Hares" in private.text(READ)
    school.computer.wait(60)  # her edits keep her file awake for a while
    first.board("Owls").guess("crane")
    school.calls.clear()
    school.computer.wait(60)
    assert 2 <= sum(call.spreadsheet_id == private.id for call in school.calls) <= 4


def test_a_class_file_is_never_a_teachers_file_nor_the_other_way_round(school, sheet, private):
    with pytest.raises(Problem, match="which children can open"):
        school.blank("Class 5").setup(lists_from=sheet.id)
    sheet.setup(lists_from=private.id)
    with pytest.raises(Problem, match="is a teacher's file"):
        private.setup()


def test_the_class_file_names_no_childs_own_category_group_or_settings(school, private):
    sheet = school.blank()
    private.fill(
        "Words", [["Week 3", "Week 3 Red", "Easy"], ["otter", "ox", "cat"], ["tiger", "ax", "dog"]]
    )
    header = ["Name", "Category", "Group", "Tries", "Sentence"]
    rows = [["Owls", "Easy"], ["Hares", "", "Red"], ["Moles", "Eazy", "", "lots", "yes"]]
    private.fill("Players", [header, *rows])
    sheet.setup(lists_from=private.id)
    sheet.sync(pick=False)
    assert [sheet.board(row[0]).game.category for row in rows] == ["Easy", "Week 3 Red", "Week 3"]
    assert not any(text in everything(sheet) for text in ("Easy", "Eazy", "Red", "Tries must"))
    assert not any(row[0] in sheet.text("Teacher") for row in rows)
    assert "Category and Length of Moles" in private.text(READ)


@pytest.mark.parametrize("column", ["Zoe's words", "Easy (Quill)", "Zoës Liste"])
def test_a_category_that_is_named_after_its_child_is_in_no_dropdown(school, private, column):
    private.fill("Words", [["Animals", "Fruit", column], ["otter", "lemon", "cat"]])
    private.fill("Players", [["Name", "Category"], ["Zoë Quill", column], ["Ana", "Fruit"], ["Bo"]])
    sheet = school.blank()
    sheet.setup(lists_from=private.id)
    sheet.choose("Reveal")
    school.computer.step(4)
    for title in ("Teacher", "Bo"):
        cells = str(sheet.cells(title, "A1:H9"))
        assert "Animals" in cells and "Fruit" not in cells and column not in cells
    assert sheet.board("Zoë Quill").answer == "cat"


def test_a_groups_version_of_a_list_is_in_no_dropdown(school, private):
    lists = ["Week 3", "Week 3 Support", "Life support"]
    private.fill("Words", [lists, ["otter", "cat", "water"]])
    private.fill("Players", [["Name", "Group"], ["Ana", "support"], ["Bo"]])
    sheet = school.blank()
    sheet.setup(lists_from=private.id)
    sheet.choose("Reveal")
    school.computer.step(4)
    for title in ("Teacher", "Bo"):
        cells = str(sheet.cells(title, "A1:H9"))
        assert [name in cells for name in lists] == [True, False, True]
    assert sheet.board("Ana").answer == "cat"


def test_an_export_pasted_into_the_class_file_is_warned_of_until_it_moves(school, sheet, private):
    def is_warned(reply):
        return any("Everyone in the class can read" in notice for notice in reply.notices)

    sheet.fill("Players", [["First name", "Surname", "Email", "Team"], ["Ana", "Vale", "", "Red"]])
    assert not is_warned(sheet.sync())
    sheet.fill("Players", [["Name", "Date of birth"], ["Ana Vale", "3 May 2019"]])
    assert is_warned(sheet.sync())
    assert not is_warned(sheet.setup(open=True))
    assert not is_warned(sheet.setup(open=False, lists_from=private.id))


def test_a_leavers_refused_address_is_no_longer_counted(school, sheet):
    school.server.refused_addresses = {"ana@example.com"}
    sheet.fill("Players", [["Name", "Email"], ["Ana", "ana@example.com"], ["Bo"]])
    assert "Google refused 1 address, so that board is" in str(sheet.sync().notices)
    sheet.enrol("Bo")
    assert "refused" not in str(sheet.sync().notices)


def test_a_teachers_file_that_may_only_be_read_still_gives_its_lists(school, sheet, private):
    sheet.setup(lists_from=private.id)
    school.server.share(private.id, "viewer")
    private.enrol("Imogen Vale", "Tariq Osei", "Moles")
    school.computer.wait(50)
    assert "Moles" in sheet.tabs()
    assert sum("cannot be written" in line for line in school.computer.log) == 1


def test_a_slow_read_by_one_class_does_not_overwrite_newer_lists(school, private):
    first, second = school.blank("Class 4"), school.blank("Class 5")
    private.fill("Words", [["Week 1"], ["otter"]])
    for sheet in (first, second):
        sheet.setup(lists_from=private.id)
    services = school.computer.services
    before = lists.load(services, first.class_)
    older = {first.class_.words_tab: [["Week 2"], ["tiger"]]}
    (slow,) = lists.updated([before], older, school.time.now, services.word_indexes)

    school.time.sleep(1)
    private.fill("Words", [["Week 3"], ["zebra"]])
    second.sync()
    with services.store.transaction():
        slow.save(services.store, school.time.now)
    assert lists.load(services, first.class_).vocabulary.category("").name == "Week 3"
    assert services.store.query("SELECT count(*) FROM lists WHERE class_id IS NULL") == [(1,)]
