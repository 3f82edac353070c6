"""From a shared blank spreadsheet to a term's teaching, with no command but `serve`."""

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.local.conditions import Fault
from sheets_wordle.local.server import Protected
from sheets_wordle.store import classes, jobs
from sheets_wordle.store.jobs import Stage
from tests.support.school import CONTROLLER
from tests.support.staff import (
    COLLEAGUE,
    FRIENDS,
    HER,
    MANAGE,
    PUPIL,
    TEACHERS,
    a_class,
    copy_of,
    enter,
    link,
    says,
    shared,
    started,
    teachers_file,
    tick,
    touched,
    wins,
)


@pytest.fixture
def computer(school):
    school.computer.serve(HER, COLLEAGUE)
    return school.computer


def test_a_new_file_gets_only_start_protected_in_the_one_write(school, computer):
    sheet = started(school)
    computer.wait(300)
    assert list(sheet.tabs()) == ["Start", "Sheet1"]
    assert sum(call.kind == "write" for call in touched(school, sheet)) == 1
    with pytest.raises(Protected):
        school.server.type(sheet.id, "Start", FRIENDS, "TRUE", PUPIL)
    assert classes.every(computer.store) == []


def test_friends_play_after_one_tick(school, computer):
    sheet = started(school)
    tick(sheet, FRIENDS)
    computer.until(lambda: "Play" in sheet.tabs() and "Start" not in sheet.tabs(), 15)
    assert sheet.tabs().keys() == {
        "Play", "Settings", "Everyone", "Words", "Players", "Lists as read", "Wrong box?",
    }  # fmt: skip
    wins(sheet)
    school.server.type(sheet.id, "Players", "A5", "Ada", PUPIL)


def test_what_a_file_already_holds_is_kept(school, computer):
    sheet = started(school)
    sheet.fill("Sheet1", [["Our rota"]])
    sheet.fill("Play", [["Act 1"]])
    tick(sheet, FRIENDS)
    says(sheet, "Start", "already has a tab called Play", 15)
    sheet.rename("Play", "Drama")
    tick(sheet, FRIENDS)
    computer.until(lambda: "Start" not in sheet.tabs(), 15)
    assert (sheet.text("Sheet1"), sheet.text("Drama")) == ("Our rota", "Act 1")


def test_two_ticks_choose_nothing(school, computer):
    sheet = started(school)
    tick(sheet, FRIENDS)
    tick(sheet, TEACHERS)
    says(sheet, "Start", "Tick only one", 10)
    assert sheet.rows("Start", "B3:B5") == [["FALSE"], [], ["FALSE"]]


def test_a_class_plays_from_a_pasted_link_and_its_file_has_no_lists(school, computer):
    hers, sheet = a_class(school, "Ada", "Ben")
    wins(sheet, "Ada")
    assert sheet.tabs().keys() == {"Play", "Teacher", "Class", "Ada", "Ben"}
    assert hers.tabs().keys() == {
        "Start", "Words", "Players", "Results · 4B", "Manage · 4B", "Lists as read",
    }  # fmt: skip
    says(hers, "Start", "Players: 2 names")
    assert all("Start: " in line or "Ada: " in line for line in computer.log)
    assert hers.text("Start").count("http") == 1
    with pytest.raises(Protected):
        school.server.type(sheet.id, "Teacher", sheet.control("Pause")[0], "TRUE", PUPIL)
    _, second = a_class(school, hers=hers, title="5C")
    assert "Players · 5C" in hers.tabs() and "Ada" not in second.tabs()


@pytest.mark.parametrize(
    ("options", "logged"),
    [
        ({"owner": PUPIL}, f"Files of {PUPIL} are left alone"),
        ({"owner": PUPIL, "by": HER}, f"Files of {PUPIL} are left alone"),
        ({"owner": "", "by": HER}, "Drive does not name"),
        ({"owner": f"x{HER}"}, "are left alone"),
        ({"in_shared_drive": True, "by": PUPIL}, f"Files of {PUPIL} are left alone"),
        ({"in_shared_drive": True, "by": ""}, "Drive does not name"),
        ({"role": "viewer"}, "only as a Viewer"),
        ({"excel": True}, "Save as Google Sheets"),
    ],
)
def test_other_files_are_never_opened(school, computer, options, logged):
    sheet = shared(school, **options)
    computer.wait(100)
    assert touched(school, sheet) == []
    assert sum(logged in line for line in computer.log) == 1


def test_a_domain_admits_only_itself_and_never_the_account_s_own_files(school):
    school.computer.serve("@example.com")
    owners = ("a@example.com", "a@sub.example.com", "a@notexample.com", CONTROLLER)
    sheets = [shared(school, owner=owner) for owner in owners]
    school.computer.wait(40)
    assert ["Start" in sheet.tabs() for sheet in sheets] == [True, False, False, False]


def test_in_a_shared_drive_the_sharer_runs_the_class(school, computer):
    _, sheet = a_class(school, owner=COLLEAGUE, in_shared_drive=True, by=HER)
    school.server.type(sheet.id, "Teacher", sheet.control("Pause")[0], "TRUE", HER)
    computer.until(lambda: sheet.lesson().paused, 10)


def test_each_mistaken_link_is_explained_and_changes_nothing(school, computer):
    theirs, taken = a_class(school, "Ada", title="Taken")
    hers = teachers_file(school, "Second")
    mistakes = [
        (shared(school, "Secret plans", owner=COLLEAGUE), "not shared with"),
        (shared(school, role="viewer"), "only as a Viewer"),
        (shared(school, owner=PUPIL), "does not own it"),
        (shared(school, excel=True), "Save as Google Sheets"),
        (hers, "this file's own link"),
        (theirs, "another teacher's file"),
        (taken, "already has a teacher's file"),
    ]
    for sheet, explained in mistakes:
        link(hers, sheet)
        says(hers, "Start", explained)
        assert "Secret plans" not in hers.text("Start")
    for text, explained in ("4B", "not a link"), ("https://forms.gle/x", "a Google Form"):
        enter(hers, "Start", "A class's link", text)
        says(hers, "Start", explained)
    assert [each.teachers_file for each in classes.every(computer.store)] == [theirs.id]
    enter(hers, "Start", "A class's link", "")
    computer.until(lambda: "Google Form" not in hers.text("Start"), 30)


def test_a_link_waits_for_its_share_even_through_a_restart(school, computer):
    hers, sheet = teachers_file(school), school.blank("4B", owner=HER, shared=False)
    link(hers, sheet)
    says(hers, "Start", f"not shared with {CONTROLLER} yet")
    computer.kill()
    computer.serve(HER)
    computer.wait(30)
    school.server.share(sheet.id, "editor", CONTROLLER)
    says(hers, "Start", "is one of your classes", 45)


def test_a_game_among_friends_can_become_a_class_and_loses_its_lists(school, computer):
    sheet = started(school, "4B")
    tick(sheet, FRIENDS)
    computer.until(lambda: "Players" in sheet.tabs(), 15)
    sheet.enrol("Ada")
    hers = teachers_file(school)
    link(hers, sheet)
    computer.until(lambda: "Words" not in sheet.tabs(), 40)
    assert "Ada" in hers.text("Players") and "Players" not in sheet.tabs()


def test_a_copy_of_a_game_returns_to_start_with_its_own_tabs(school, computer):
    original = school.ready("Ada", "Ben")
    original.fill("Notes", [["mine"]])
    copy, pupils = copy_of(school, original), copy_of(school, original, PUPIL)
    computer.until(lambda: "Start" in copy.tabs(), 30)
    assert copy.tabs().keys() == {"Start", "Sheet1", "Words", "Players", "Notes"}
    assert "Ada" in original.tabs() and touched(school, pupils) == []
    tick(copy, FRIENDS)
    computer.until(lambda: "Ada" in copy.tabs(), 15)
    wins(copy, "Ada")


def test_old_tabs_that_cannot_be_deleted_are_named_on_start(school, computer):
    copy = copy_of(school, school.ready("Ada"))
    school.server.reject = lambda request: "deleteSheet" in request
    says(copy, "Start", "delete them yourself", 90)
    school.server.reject = None
    computer.until(lambda: "Ada" not in copy.tabs() and "yourself" not in copy.text("Start"), 600)


def test_a_copy_of_a_teacher_s_file_never_becomes_a_game(school, computer):
    hers, _ = a_class(school, "Ada")
    copy = copy_of(school, hers)
    says(copy, "Start", "A game among friends")
    tick(copy, FRIENDS)
    says(copy, "Start", "which no child may open")
    link(hers, copy)
    says(hers, "Start", "which no child may open")
    assert "Play" not in copy.tabs()


def test_a_file_that_another_computer_runs_is_not_written(school):
    sheet = school.ready("Ada", owner=HER)
    second, before = school.add_computer("second"), school.count("write")
    second.serve(HER)
    second.wait(120)
    assert school.count("write") == before and "Ada" in sheet.tabs()
    assert sum("is run from the computer “first”" in line for line in second.log) == 1


@pytest.mark.parametrize("how", ["unshare", "bin", "disallow"])
def test_a_stopped_class_keeps_its_records_and_carries_on(school, computer, how):
    hers, sheet = a_class(school, "Ada")
    wins(sheet, "Ada")

    def stop(is_stopped):
        if how == "unshare":
            school.server.share(sheet.id, None if is_stopped else "editor", CONTROLLER)
        elif how == "bin":
            school.server.trash(sheet.id, is_stopped)
        else:
            computer.kill()
            computer.serve(COLLEAGUE if is_stopped else HER)

    stop(True)
    computer.wait(45)
    school.calls.clear()
    computer.wait(600)
    assert touched(school, sheet) == []
    assert how == "disallow" or "Stopped" in hers.text("Start")
    stop(False)
    computer.wait(22)
    wins(sheet)
    assert sheet.lesson().pupils()[0].statistics.played == 1


def test_classes_play_on_while_drive_fails(school, computer):
    _, sheet = a_class(school, "Ada")
    computer.kill()
    school.server.inject(Fault.UNAVAILABLE, "list", times=4)
    computer.serve(HER)
    wins(sheet, "Ada")
    computer.wait(100)
    assert [line.split(". ")[0][-10:] for line in computer.log if "newly shared" in line] == [
        "e not seen",
        "een again.",
    ]


def test_each_key_serves_what_is_shared_with_it(school):
    addresses = "one@example.com", "two@example.com"
    computer = school.computer
    computer.serve(HER, accounts=[computer.account(each) for each in addresses])
    classes = [a_class(school, "Ada", to=each) for each in addresses]
    for address, (hers, sheet) in zip(addresses, classes, strict=True):
        wins(sheet, "Ada")
        assert {call.caller for call in touched(school, sheet) + touched(school, hers)} == {address}
    link(classes[0][0], shared(school, to=addresses[1]))
    says(classes[0][0], "Start", f"Share it with {addresses[0]} instead")


def test_a_class_is_not_taken_from_another_person_s_lists(school):
    theirs = school.blank("Lists", owner="other@school.example")
    theirs.fill("Words", [["Secret list"], ["quokka"]])
    sheet = school.blank("4B", owner=HER)
    sheet.setup(lists_from=theirs.id)
    school.computer.serve(HER)
    hers = teachers_file(school)
    link(hers, sheet)
    says(hers, "Start", "already has a teacher's file")
    assert "quokka" not in str(school.server.get(hers.id, grid=True))


def test_a_pupil_who_reshares_a_class_in_a_shared_drive_gets_nothing(school):
    school.computer.serve(HER, "@pupils.example")
    hers, sheet = a_class(school, "Ada", in_shared_drive=True, by=HER)
    school.server.trash(hers.id)
    school.server.share(sheet.id, "editor", CONTROLLER, PUPIL)
    theirs = teachers_file(school, "Mine", owner=PUPIL)
    link(theirs, sheet)
    says(theirs, "Start", "already has a teacher's file")
    assert "Ada" not in str(school.server.get(theirs.id, grid=True))


def test_next_term_s_copies_start_clean(school, computer):
    hers, sheet = a_class(school, "Ada")
    hers.fill("Words", [["Week 1"], ["because"]])
    says(hers, "Results · 4B", "Ada")
    new_hers, new = copy_of(school, hers), copy_of(school, sheet)
    says(new_hers, "Start", "A game among friends")
    tick(new_hers, TEACHERS)
    says(new_hers, "Start", "Add a class")
    link(new_hers, new)
    says(new_hers, "Start", "is one of your classes")
    computer.wait(30)
    assert new.tabs().keys() == {"Play", "Teacher", "Class"}
    assert not {MANAGE, "Results · 4B"} & new_hers.tabs().keys()
    assert new.board().answer == "because"


def test_a_copy_that_keeps_a_game_s_tabs_does_not_become_a_teacher_s(school, computer):
    copy = copy_of(school, school.ready("Ada"))
    school.server.reject = lambda request: "deleteSheet" in request
    says(copy, "Start", "delete them yourself", 90)
    tick(copy, TEACHERS)
    computer.until(lambda: copy.rows("Start", TEACHERS) == [["FALSE"]], 60)
    assert "Add a class" not in copy.text("Start")


def test_a_class_restored_to_the_day_it_was_shared_loses_start_again(school, computer):
    hers, sheet = teachers_file(school), started(school, "4B")
    blank = school.server.snapshot(sheet.id)
    link(hers, sheet)
    says(hers, "Start", "is one of your classes")
    computer.wait(20)
    school.server.restore(sheet.id, blank)
    computer.until(lambda: "Play" in sheet.tabs() and "Start" not in sheet.tabs(), 30)
    wins(sheet)


@pytest.mark.parametrize("tab", ["Words", "Players"])
def test_friends_get_a_deleted_list_back_with_new_game(school, computer, tab):
    sheet = started(school)
    tick(sheet, FRIENDS)
    computer.until(lambda: "Players" in sheet.tabs(), 15)
    sheet.fill("Words", [["Pets"], ["gerbil"]])
    sheet.enrol("Ada")
    computer.wait(30)
    sheet.remove(tab)
    says(sheet, "Settings", "New game on Settings makes it again")
    sheet.choose("Category", "Pets")
    sheet.choose("New game")
    says(sheet, tab, {"Words": "gerbil", "Players": "Ada"}[tab])
    computer.until(lambda: "makes it again" not in sheet.text("Settings"), 30)


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_links_pasted_together_never_share_a_roster(school, computer, is_cut_short):
    hers, sheets = teachers_file(school), [started(school, title) for title in ("4B", "5C")]
    school.server.paste(hers.id, "Start", "C4", [[school.server.url(s.id)] for s in sheets])
    if is_cut_short:
        # The first class gets its roster, and is then refused for a while.
        def refuse(call):
            if "Players" in hers.tabs() and not refused:
                refused.extend(jobs.waiting_files(computer.store, school.time.now))
                (job,) = jobs.at_stage(computer.store, refused[0], Stage.QUEUED)
                jobs.advance(computer.store, job.refused(Problem("Given up.")), Stage.QUEUED)

        refused = []
        school.server.observers = [refuse]

    def are_both_added():
        # Each class's pass has a thread of its own, so two must never furnish her file at once.
        assert sum(bool(jobs.at_stage(computer.store, s.id, Stage.QUEUED)) for s in sheets) <= 1
        return hers.text("Start").count("is one of your classes") == 2

    computer.until(are_both_added, 120)
    assert len({each.roster_tab for each in classes.every(computer.store)}) == 2


def test_a_class_moves_to_her_new_file_with_its_lists_and_not_a_pupil_s(school, computer):
    hers, sheet = a_class(school, "Ada")
    hers.fill("Words", [["Week 1"], ["because"]])
    says(hers, "Lists as read", "because")
    school.server.edit(sheet.id, [{"addSheet": {"properties": {"title": "Words"}}}], PUPIL)
    school.server.paste(sheet.id, "Words", "A1", [["Mine"], ["zzzzz"]], PUPIL)
    school.server.trash(hers.id)
    new = teachers_file(school, "New")
    link(new, sheet)
    says(new, "Start", "is one of your classes")
    assert new.rows("Words") == [["Week 1"], ["because"]] and "Ada" in new.text("Players")


def test_a_teacher_s_file_from_setup_says_that_its_last_class_has_stopped(school):
    hers, sheet = school.blank("Hers", owner=HER), school.blank("4B", owner=HER)
    sheet.setup(lists_from=hers.id)
    school.computer.serve(HER)
    says(hers, "Start", "Add a class")
    school.server.trash(sheet.id)
    says(hers, "Start", "Stopped")
