import pytest

from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.model.sharing import OWNER
from sheets_wordle.local.server import LocalServer, Protected
from tests.local.sheet import BOT, TEAM, Sheet, change_tab, lines, paint, protect, write


def test_a_protected_tab_is_open_only_in_its_unprotected_ranges(sheet):
    sheet.apply(protect(but=["B4:B5", "B6:B9"]))
    sheet.paste("B4", [["a"], ["b"], ["c"]], TEAM)
    sheet.type("A1", "the owner")
    sheet.apply(write("A2", ["an editor of it"]))
    with pytest.raises(Protected):
        sheet.paste("B9", [["in"], ["out"]], TEAM)
    assert sheet.values("B4:B10") == [["a"], ["b"], ["c"]]


def test_a_second_protection_keeps_a_lane_for_one_player(sheet):
    sheet.apply(protect(but=["B4:B9"]), protect("B4:B9", [BOT, "Team@Example.com"]))
    sheet.type("B4", "mine", TEAM)
    with pytest.raises(Protected):
        sheet.type("B4", "theirs", "lee@example.com")
    assert sheet.values("B4") == [["mine"]]


@pytest.mark.parametrize(
    "change",
    [
        write("A1", ["x"]),
        paint("A1"),
        change_tab("title", title="Mine"),
        {"insertDimension": {"range": lines("ROWS", 0, 1)}},
        {"deleteSheet": {"sheetId": 0}},
        {"deleteProtectedRange": {"protectedRangeId": 5}},
    ],
)
def test_the_api_user_is_bound_by_the_owners_protection(sheet, change):
    sheet.server.edit(sheet.id, [protect(editors=[], protectedRangeId=5)])
    assert "protected cell or object" in sheet.refusal(change)


def test_editors_are_shown_only_to_editors(sheet):
    sheet.server.edit(sheet.id, [protect("A1", [TEAM]), protect("A2", [BOT])])
    theirs, ours = sheet.call("GET").json()["sheets"][0]["protectedRanges"]
    assert theirs.keys() == {"protectedRangeId", "range"}
    assert (ours["editors"], ours["requestingUserCanEdit"]) == ({"users": [OWNER, BOT]}, True)


def test_a_protection_without_editors_keeps_nobody_out(sheet):
    sheet.apply({"addProtectedRange": {"protectedRange": {"range": {"sheetId": 0}}}})
    sheet.type("A1", "in", TEAM)
    assert sheet.values() == [["in"]]


def test_only_the_owner_may_leave_itself_out(sheet, http):
    assert "remove yourself" in sheet.refusal(protect(editors=[TEAM]))
    with LocalServer() as owned:
        assert Sheet(owned, http).batch(protect(editors=[])).status_code == 200


@pytest.mark.parametrize("address", ["team", "team@school", "k m@example.com", "Gone@example.com"])
def test_a_bad_address_names_its_request(sheet, address):
    sheet.server.refused_addresses.add("gone@example.com")
    message = sheet.refusal(protect("A1"), protect("A2", [BOT, address]))
    assert message.startswith("Invalid requests[1].addProtectedRange: Invalid user")


def test_an_editor_that_the_file_is_not_shared_with_can_be_dropped_in_silence(sheet):
    sheet.server.conditions = Conditions(drop_unshared_editors=True)
    sheet.apply(protect("A1", [BOT, TEAM]))
    sheet.server.share(sheet.id, "editor", TEAM)
    sheet.apply(protect("A2", [BOT, TEAM]))
    editors = [rule["editors"]["users"] for rule in sheet.tabs()[0]["protectedRanges"]]
    assert editors == [[OWNER, BOT], [OWNER, BOT, TEAM]]


def test_protections_that_google_would_refuse(sheet):
    assert "only supported on protected sheets" in sheet.refusal(protect("A1:B2", but=["A1"]))
    assert "already has sheet protection" in sheet.refusal(protect(), protect())
    assert "already exists" in sheet.refusal(*[protect("A1", protectedRangeId=5)] * 2)


@pytest.mark.parametrize(
    ("access", "read", "empty_batch"),
    [("editor", 200, 400), ("viewer", 200, 403), (None, 403, 403)],
)
def test_sharing(sheet, access, read, empty_batch):
    sheet.server.share(sheet.id, access)
    assert (sheet.call("GET").status_code, sheet.batch().status_code) == (read, empty_batch)
