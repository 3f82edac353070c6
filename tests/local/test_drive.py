"""Drive's list of files, and several accounts on one server, through the real client."""

from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.local.server import LocalServer
from sheets_wordle.sheets.drive import SharedFile, Sharing
from sheets_wordle.sheets.failures import NoAccess, PassingFault
from sheets_wordle.sheets.signin import stand_in
from sheets_wordle.sheets.transport import Transport
from tests.local.sheet import BOT, add_tab, protect
from tests.support.discovery import check_call, check_file_list

OWNER, HEAD, PUPIL = "owner@example.com", "head@school.example", "pupil@school.example"
ART, MATHS = "art@example.com", "maths@example.com"
SHEET = "'application/vnd.google-apps.spreadsheet'"


@pytest.fixture
def caller(server, tmp_path):
    """Gives a client that signs as this address, or as nobody."""
    server.observers.append(check_call)
    with ExitStack() as stack:

        def connect(address=None):
            key = tmp_path / "key.json"
            key.write_text(f'{{"type": "service_account", "client_email": "{address}"}}')
            account = stand_in(key) if address else None
            return stack.enter_context(closing(Transport(account, server.address)))

        yield connect


@pytest.fixture
def listing(server, http):
    return lambda **query: http.get(f"http://{server.address}/drive/v3/files", params=query)


def names(transport):
    return sorted(file.name for file in transport.files())


def test_each_kind_of_file_is_listed_as_drive_would(server, caller):
    server.create("Plain", "a")
    server.create("Hidden", "b", shared=False)
    server.create("Viewed", "c", owner=HEAD.upper(), shared=False)
    server.share("c", "viewer", to=BOT, by=PUPIL)
    server.create("Team's", "d", owner=HEAD, in_shared_drive=True)
    server.create("Upload", "e", excel=True)
    server.create("Nameless", "f", owner="")
    server.trash(server.create("Binned"))
    assert [replace(file, sharing=Sharing()) for file in caller().files()] == [
        SharedFile("a", "Plain", True, True, (OWNER,), OWNER, False),
        SharedFile("c", "Viewed", True, False, (HEAD,), PUPIL, False),
        SharedFile("d", "Team's", True, True, (), HEAD, True),
        SharedFile("e", "Upload", False, True, (OWNER,), OWNER, False),
        SharedFile("f", "Nameless", True, True, (), None, False),
    ]
    with pytest.raises(NoAccess, match="Excel"):
        caller().get("e", "properties")


def test_a_binned_file_stays_editable_and_can_come_back(server, caller):
    server.trash(server.create("Binned", "a"))
    caller().update("a", [add_tab(1, "New")])
    assert names(caller()) == []
    server.trash("a", False)
    assert names(caller()) == ["Binned"]


def test_a_script_s_spreadsheet_is_shared_with_its_caller(caller):
    caller().create("Anyone's")
    caller(ART).create("Art's")
    assert [file.owners for file in caller(ART).files()] == [(OWNER,)] * 2
    assert names(caller(MATHS)) == names(caller()) == ["Anyone's"]


def test_each_account_has_its_own_access(server, caller):
    server.create("Class", "a", shared=False)
    server.share("a", "editor", to=ART)
    server.share("a", "viewer", to=MATHS)
    art, maths = caller(ART), caller(MATHS)
    art.update("a", [add_tab(1, "New")])
    assert len(maths.get("a", "sheets.properties")["sheets"]) == 2
    server.share("a", None, to=ART)
    for stranger in (art, maths, caller()):
        with pytest.raises(NoAccess):
            stranger.update("a", [add_tab(2, "Newer")])
    assert (names(art), names(maths)) == ([], ["Class"])


def test_a_copy_is_the_copier_s_until_shared(server, caller):
    server.create("Class", "a", owner=HEAD)
    server.edit("a", [protect()])
    copy = server.copy("a", "Mine", by=PUPIL)
    assert names(caller()) == ["Class"]
    server.share(copy, "editor", to=BOT)
    assert {f.name: f.owners for f in caller().files()} == {"Class": (HEAD,), "Mine": (PUPIL,)}
    server.type(copy, "Sheet1", "A1", "an owner may", user=PUPIL)
    assert server.get(copy)["sheets"][0]["protectedRanges"][0]["editors"]["users"][0] == PUPIL


def test_every_page_is_read_though_files_go_meanwhile(server, caller):
    made = sorted(server.create("Class") for _ in range(205))
    calls = []
    server.observers += [calls.append, lambda _: server.delete(made[len(calls)])]
    assert [file.id for file in caller().files()] == made
    assert [(call.kind, call.caller) for call in calls] == [("list", BOT)] * 3


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({}, "abcd"),
        ({"supportsAllDrives": True}, "abcd"),
        ({"supportsAllDrives": True, "includeItemsFromAllDrives": True}, "abcde"),
        ({"q": "trashed=false and sharedWithMe"}, "ac"),
        ({"q": f"mimeType != {SHEET} or (trashed != false and mimeType={SHEET})"}, "bc"),
        ({"q": "sharedWithMe = false"}, "d"),
        ({"pageSize": 2}, "ab"),
    ],
)
def test_what_is_listed(server, listing, query, found):
    server.create("Plain", "a")
    server.trash(server.create("Binned", "b"))
    server.create("Upload", "c", excel=True)
    server.create("Its own", "d", owner=BOT, shared=False)
    server.create("Team's", "e", in_shared_drive=True)
    files = listing(**query).json()["files"]
    assert "".join(file["id"] for file in files) == found
    assert files[0].keys() == {"kind", "id", "name", "mimeType"}


@pytest.mark.parametrize(
    "query",
    [
        {"q": "name contains 'a'"},
        {"q": "trashed = 'false'"},
        {"q": "(sharedWithMe"},
        {"q": "(" * 2000},
        {"q": "sharedWithMe and sharedWithMe or sharedWithMe"},
        {"pageSize": 0},
        {"pageToken": "made up"},
        {"orderBy": "name"},
        {"fields": "files(title)"},
    ],
)
def test_what_is_not_understood_is_refused(listing, query):
    assert listing(**query).status_code == 400


def test_every_field_of_a_reply_is_in_drive_s_document(server, listing):
    server.share_by_link(server.create("Plain", "a"), "viewer")
    server.share("a", "editor", "school.example", kind="domain")
    server.create("Team's", in_shared_drive=True)
    everything = listing(fields="*", supportsAllDrives=True, includeItemsFromAllDrives=True)
    assert len(everything.json()["files"]) == 2
    check_file_list(everything.json())
    with pytest.raises(AssertionError, match="no field title"):
        check_file_list({"files": [{"title": "Plain"}]})


def test_accounts_have_a_quota_each_and_one_between_them(server, caller, http):
    server.conditions = Conditions(quota=2, project_quota=3)
    server.create("Class", "a")

    def read(address):
        headers = {"Authorization": f"Bearer {address}"}
        reply = http.get(f"http://{server.address}/v4/spreadsheets/a", headers=headers)
        return reply.ok or reply.json()["error"]["details"][0]["metadata"]["quota_limit"]

    own, shared = "ReadRequestsPerMinutePerUser", "ReadRequestsPerMinutePerProject"
    assert list(map(read, [ART, ART, ART, MATHS, MATHS])) == [True, True, own, True, shared]
    caller(ART).update("a", [add_tab(1, "New")])
    assert names(caller(ART)) == ["Class"]


def test_drive_has_its_own_quota_and_faults(server, caller):
    server.conditions = Conditions(quota=1, drive_quota=2)
    server.create("Class", "a")
    server.inject(Fault.UNAVAILABLE, on="list")
    art = caller(ART)
    art.get("a", "properties")
    with pytest.raises(PassingFault, match="503"):
        art.files()
    assert names(art) == ["Class"]
    with pytest.raises(PassingFault, match="Drive's quota"):
        art.files()


def test_sharing_outlasts_a_restart_and_a_restore(tmp_path):
    with LocalServer(path=tmp_path / "workbooks") as server:
        server.create("Upload", "a", owner=HEAD, shared=False, excel=True, in_shared_drive=True)
        old = server.snapshot("a")
        server.share("a", "viewer", to=ART, by=PUPIL)
        server.share("a", "editor", to="school.example", kind="domain")
        server.let_editors_share("a", False)
        server.trash("a")
        sharing = server.snapshot("a").sharing
        server.restore("a", old)
    with LocalServer(path=tmp_path / "workbooks") as server:
        assert server.snapshot("a").sharing == sharing != old.sharing
        assert server.snapshot("a").is_excel
