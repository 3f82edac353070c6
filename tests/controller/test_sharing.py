"""Who can open a teacher's file, and a first-timer's slips with sharing and with Start."""

import pytest

from sheets_wordle.controller.commands import Forget
from sheets_wordle.controller.setting_up import exposure
from sheets_wordle.controller.setting_up.exposure import Exposure
from sheets_wordle.errors import Problem
from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.server import Protected
from sheets_wordle.store import classes
from sheets_wordle.store.listings import Audience, Listing, Share, address_digest
from tests.controller.test_children import erase
from tests.controller.test_erasure import left_in_store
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

STAFF = "staff@school.example"


@pytest.fixture
def computer(school):
    school.computer.serve(HER, COLLEAGUE)
    return school.computer


def with_ada(school):
    hers, sheet = a_class(school)
    hers.fill("Players", [["Name", "Email"], ["Ada", PUPIL]])
    school.computer.until(lambda: "Ada" in sheet.tabs(), 30)
    return hers, sheet


def test_her_file_stays_hidden_from_a_child_who_is_erased_and_can_still_open_it(school, computer):
    hers, sheet = with_ada(school)
    school.server.share(hers.id, "viewer", PUPIL)
    says(hers, "Start", "1 address from a roster")
    hers.fill("Players", [["Name"], ["Bo"]])
    computer.run(sheet.id, Forget("Ada"))
    computer.kill()
    computer.serve(HER)
    computer.wait(60)
    assert left_in_store(school, PUPIL) == []
    assert "Bo" not in hers.text(MANAGE)

    school.server.share(hers.id, None, PUPIL)
    says(hers, MANAGE, "Bo")


def people(*addresses):
    return frozenset(map(address_digest, addresses))


@pytest.mark.parametrize(
    ("audience", "expected"),
    [
        (Audience(people=people(HER, COLLEAGUE, "office@school.example")), Exposure()),
        (Audience(by_link=True), Exposure(by_link=True)),
        (Audience(people=people(PUPIL)), Exposure(children=1)),
        (Audience(groups=frozenset({STAFF})), Exposure()),
        (Audience(groups=frozenset({"4b@x.example"})), Exposure(unconfirmed=("4b@x.example",))),
        (Audience(domains=frozenset({"school.example"})), Exposure()),
        (
            Audience(domains=frozenset({"pupils.example"})),
            Exposure(childrens_domains=("pupils.example",)),
        ),
    ],
)
def test_who_counts_as_a_child(audience, expected):
    listing = Listing("f", CONTROLLER, HER, "Hers", False, Share.EDITOR, 0, audience)
    on_rosters = {PUPIL, HER, COLLEAGUE}
    confirmed = {STAFF, "school.example", "pupils.example"}
    assert exposure.of(listing, on_rosters, [COLLEAGUE], confirmed) == expected


def test_her_tabs_are_blank_while_children_can_open_her_file(school, computer):
    hers, sheet = with_ada(school)
    server = school.server

    def drawn():
        tabs = server.get(hers.id, grid=True)["sheets"]
        return str([tab for tab in tabs if tab["properties"]["title"] != "Players"])

    computer.until(lambda: "Ada" in drawn(), 30)
    server.share(hers.id, "viewer", PUPIL)
    says(hers, "Start", "shared with 1 address from a roster", 45)
    assert "Ada" not in drawn() and PUPIL not in drawn() and "version history" in drawn()
    wins(sheet, "Ada")
    computer.kill()
    sheet.sync()
    assert "Ada" not in drawn()

    computer.serve(HER)
    server.share(hers.id, None, PUPIL)
    server.share(hers.id, "editor", STAFF, kind="group")
    says(hers, "Start", f"If only staff are in {STAFF}", 45)
    enter(hers, "Start", "Staff only", "staf@school.example")
    says(hers, "Start", "not shared with a group or domain of that name", 25)
    assert "Ada" not in drawn()
    enter(hers, "Start", "Staff only", STAFF.upper())
    says(hers, "Results · 4B", "Ada", 10)
    # Her confirmation stands, though its cell moves with each class that she adds.
    a_class(school, hers=hers, title="5C")
    computer.wait(15)
    assert "Ada" in hers.text("Results · 4B")

    server.let_editors_share(hers.id, False)
    says(hers, "Start", "Not checked", 45)
    server.share_by_link(hers.id, "viewer")
    says(hers, "Start", "anyone who has its link", 45)
    assert "Ada" not in drawn()


def test_only_she_and_her_co_teachers_can_ask_for_anything(school, computer):
    hers, sheet = a_class(school, "Ada")
    sheet.setup(teachers=[COLLEAGUE])
    sheet.sync(dictation=True)
    computer.wait(25)
    drawn = [tab for title, tab in hers.tabs().items() if title not in ("Words", "Players")]
    assert len(drawn) == 5
    assert not any(tab["protectedRanges"][0].get("unprotectedRanges") for tab in drawn)
    for tab in "Start", MANAGE, "Results · 4B":
        with pytest.raises(Protected):
            school.server.type(hers.id, tab, "C4", "x", "office@school.example")
        school.server.type(hers.id, tab, "C4", "x", COLLEAGUE)


def test_a_roster_is_not_moved_into_a_file_that_children_can_open(school, computer):
    for_children, private = started(school, "4B"), shared(school, "Mine")
    private.fill("Players", [["Name", "Email"], ["Ada", PUPIL]])
    school.server.share_by_link(for_children.id, "editor")
    computer.wait(25)
    tick(for_children, TEACHERS)
    says(for_children, "Start", "cannot hold a roster", 10)

    school.server.share_by_link(for_children.id, None)
    school.server.share(for_children.id, "editor", PUPIL)
    computer.wait(25)
    with pytest.raises(Problem, match="“4B” cannot hold a roster"):
        private.setup(lists_from=for_children.id)
    private.fill("Players", [["Name"], ["Ada"]])
    for number in range(20):
        school.server.share(for_children.id, "editor", f"{number}@pupils.example")
    computer.wait(25)
    tick(for_children, TEACHERS)
    says(for_children, "Start", "roster will be kept in this one, “4B”", 10)
    link(for_children, private)
    says(for_children, "Start", "seem to be swapped")
    assert "Ada" not in str(school.server.get(for_children.id, grid=True))
    assert left_in_store(school, "@pupils.example") == []


@pytest.mark.parametrize("how", ["bin", "unshare"])
def test_a_withdrawn_teacher_s_file_is_not_read_again(school, computer, how):
    hers, sheet = a_class(school, "Ada")

    def withdraw(is_withdrawn):
        if how == "bin":
            school.server.trash(hers.id, is_withdrawn)
        else:
            school.server.share(hers.id, None if is_withdrawn else "editor", CONTROLLER)

    withdraw(True)
    says(sheet, "Teacher", "in the bin, unshared or no longer allowed")
    school.calls.clear()
    number = sheet.board("Ada").game.number
    sheet.choose("New game")
    computer.until(lambda: sheet.board("Ada").game.number > number, 15)
    sheet.sync()
    with pytest.raises(Problem, match="so it is not read"):
        sheet.setup()
    assert touched(school, hers) == []
    withdraw(False)
    computer.until(lambda: "teacher's file" not in sheet.text("Teacher"), 45)


def test_a_pupil_s_copy_gets_no_start_under_a_whole_domain(school):
    named, on_her_own_roster = "aide@pupils.example", "teacher@pupils.example"
    school.computer.serve("@pupils.example", named)
    hers, sheet = a_class(school, owner=on_her_own_roster)
    rows = [["Ada", PUPIL], ["Aide", named], ["Miss", on_her_own_roster]]
    hers.fill("Players", [["Name", "Email"], *rows])
    school.computer.until(lambda: "Ada" in sheet.tabs(), 30)
    copy = copy_of(school, sheet, PUPIL)
    others = [shared(school, owner=owner) for owner in (named, on_her_own_roster)]
    school.computer.wait(60)
    assert touched(school, copy) == []
    assert all("Start" in each.tabs() for each in others)
    assert sum("is on a class's roster" in line for line in school.computer.log) == 1


def test_either_wrong_box_can_be_taken_back(school, computer):
    sheet = teachers_file(school)
    enter(sheet, "Start", "Wrong box?", "Start again")
    says(sheet, "Start", "A game among friends", 15)
    tick(sheet, FRIENDS)
    says(sheet, "Wrong box?", "Neither?", 15)
    wins(sheet)
    assert "protectedRanges" not in sheet.tabs()["Settings"]
    with pytest.raises(Protected):
        school.server.type(sheet.id, "Wrong box?", "C4", "Start again", PUPIL)
    enter(sheet, "Wrong box?", "Neither?", "Start again")
    says(sheet, "Start", "A game among friends", 15)
    assert (sheet.tabs().keys(), classes.every(computer.store)) == (
        {"Start", "Words", "Players"},
        [],
    )
    tick(sheet, TEACHERS)
    says(sheet, "Start", "Add a class", 15)
    a_class(school, "Ada", hers=sheet)
    assert "Wrong box?" not in sheet.text("Start")


def test_friends_lose_the_way_back_after_a_day(school, computer):
    sheet = started(school)
    tick(sheet, FRIENDS)
    says(sheet, "Wrong box?", "Neither?", 15)
    school.time.sleep(24 * 3600)
    computer.until(lambda: "Wrong box?" not in sheet.tabs(), 15)


def test_start_says_that_a_list_has_been_deleted(school, computer):
    hers, sheet = a_class(school, "Ada")
    for tab, name in ("Words", "Words"), ("Players", "The roster"):
        hers.remove(tab)
        says(hers, "Start", f"{name} has been deleted")
        assert "Ready" not in hers.text("Start")
        sheet.setup()
        says(hers, "Start", "Ready")


def test_a_child_whom_google_drops_is_named_and_let_in_once_she_is_shared(school, computer):
    school.server.conditions = Conditions(drop_unshared_editors=True)
    hers, sheet = with_ada(school)
    says(hers, "Start", "would not keep a board for Ada")
    sheet.board("Ada").type("crane", user=PUPIL)
    school.server.share(sheet.id, "editor", PUPIL)
    says(hers, "Start", "Ready")
    computer.wait(10)
    sheet.board("Ada").type("slate", user=PUPIL)
    with pytest.raises(Protected):
        sheet.board("Ada").type("audio", user="ben@pupils.example")


def test_a_dropped_address_is_erased_with_its_child_from_a_stopped_class(school, computer):
    school.server.conditions = Conditions(drop_unshared_editors=True)
    hers, sheet = with_ada(school)
    says(hers, "Start", "would not keep a board for Ada")
    school.server.trash(sheet.id)
    says(hers, MANAGE, "This class has stopped")
    hers.enrol()
    computer.wait(30)
    erase(hers, "Ada")
    assert left_in_store(school, PUPIL) == []


def test_without_drive_a_dropped_child_is_tried_again_at_new_game(school):
    school.server.conditions = Conditions(drop_unshared_editors=True)
    sheet = school.ready()
    sheet.fill("Players", [["Name", "Email"], ["Ada", PUPIL]])
    assert "Google refused 1 address" in str(sheet.sync().notices)
    assert "the Email of Ada" in sheet.text("Lists as read")
    school.server.share(sheet.id, "editor", PUPIL)
    sheet.choose("New game")
    school.computer.step(3)
    sheet.board("Ada").type("slate", user=PUPIL)
    with pytest.raises(Protected):
        sheet.board("Ada").type("audio", user="ben@pupils.example")


def test_under_watch_the_sign_of_life_is_on_manage(school):
    hers, sheet = school.blank("Hers"), school.blank("4B")
    sheet.setup(lists_from=hers.id)
    assert "not checked this file" in hers.text(MANAGE)
    says(hers, MANAGE, "this file on Fri 15 Jan, 09:00")


def test_her_file_shows_a_sign_of_life_for_one_write_in_ten_minutes(school, computer):
    hers = teachers_file(school)
    assert "this file on Fri 15 Jan, 09:00" in hers.text("Start")
    school.calls.clear()
    computer.wait(660)
    assert "this file on Fri 15 Jan, 09:10" in hers.text("Start")
    assert sum(call.kind == "write" for call in touched(school, hers)) == 1
