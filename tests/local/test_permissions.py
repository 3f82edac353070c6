"""Drive's permissions, through gspread's own methods, and what a listing then shows."""

from urllib.parse import urlsplit

import gspread
import pytest
import requests

from sheets_wordle.local.model.sharing import OWNER
from sheets_wordle.local.server import ApiError
from tests.local.sheet import BOT

HEAD, PUPIL, GROUP = "head@school.example", "pupil@school.example", "4b@school.example"


class Account(requests.Session):
    """Sends gspread's requests to the local server, as this address."""

    def __init__(self, server, address):
        super().__init__()
        self.trust_env = False
        self.headers["Authorization"] = f"Bearer {address}"
        self.host = server.address

    def request(self, method, url, **options):
        url = urlsplit(url)._replace(scheme="http", netloc=self.host).geturl()
        return super().request(method, url, **options)


@pytest.fixture
def client(server, request):
    """Gives gspread's client for an address. The file `a` is OWNER's, and shared with BOT."""
    server.share(server.create("Class", "a", shared=False), "editor", BOT)

    def connect(address):
        session = Account(server, address)
        request.addfinalizer(session.close)
        return gspread.Client(None, session=session)

    return connect


def listed(client):
    """The files in this client's listing, by ID."""
    query = {"fields": "*", "supportsAllDrives": True, "includeItemsFromAllDrives": True}
    reply = client.http_client.request("get", "/drive/v3/files", params=query)
    return {file["id"]: file for file in reply.json()["files"]}


def post(client, body, **query):
    return client.http_client.request("post", "/drive/v3/files/a/permissions", query, json=body)


def summary(permissions):
    return [(p["type"], p.get("emailAddress", p.get("domain")), p["role"]) for p in permissions]


def test_each_kind_of_sharing_is_given_listed_and_taken_away(client):
    file = client(OWNER).open_by_key("a")
    file.share("Head@School.example", "user", "reader", email_message="For you")
    file.share(HEAD, "user", "writer", notify=False)
    file.share(GROUP, "group", "commenter")
    file.share("school.example", "domain", "reader")
    assert file.share(None, "anyone", "reader", with_link=True).json()["id"] == "anyoneWithLink"
    assert summary(file.list_permissions()) == [
        ("user", OWNER, "owner"),
        ("user", BOT, "writer"),
        ("user", HEAD, "writer"),
        ("group", GROUP, "commenter"),
        ("domain", "school.example", "reader"),
        ("anyone", None, "reader"),
    ]
    seen = listed(client(BOT))["a"]
    assert seen["permissions"] == file.list_permissions()
    assert seen["permissionIds"] == [permission["id"] for permission in seen["permissions"]]
    for name in (HEAD, GROUP, "school.example"):
        file.remove_permissions(name)
    client(BOT).remove_permission("a", "anyoneWithLink")
    assert summary(file.list_permissions()) == [("user", OWNER, "owner"), ("user", BOT, "writer")]


@pytest.mark.parametrize(("to", "kind"), [(None, "anyone"), ("school.example", "domain")])
def test_a_link_or_a_domain_opens_a_file_without_listing_it(client, to, kind):
    pupil = client(PUPIL)
    with pytest.raises(PermissionError):
        pupil.open_by_key("a")
    client(OWNER).insert_permission("a", to, kind, "reader")
    with pytest.raises(gspread.exceptions.APIError, match="403"):
        pupil.open_by_key("a").update_title("Mine")
    assert listed(pupil) == {}


def test_only_one_who_can_share_is_told_the_permissions(server, client):
    server.share_by_link("a", "viewer")
    server.share("a", "viewer", PUPIL)
    server.let_editors_share("a", False)
    for account in (client(BOT), client(PUPIL)):
        file = listed(account)["a"]
        assert not file["capabilities"]["canShare"] and "permissions" not in file
        assert len(file["permissionIds"]) == 4 and "anyoneWithLink" in file["permissionIds"]
        with pytest.raises(gspread.exceptions.APIError, match="403"):
            account.list_permissions("a")
        with pytest.raises(gspread.exceptions.APIError, match="403"):
            account.insert_permission("a", HEAD, "user", "reader")
        with pytest.raises(gspread.exceptions.APIError, match="403"):
            account.remove_permission("a", "anyoneWithLink")
    assert len(listed(client(OWNER))["a"]["permissions"]) == 4


def test_in_a_shared_drive_the_permissions_must_be_asked_for(server, client):
    server.create("Team's", "b", in_shared_drive=True)
    bot = client(BOT)
    file = listed(bot)["b"]
    assert file["capabilities"]["canShare"] and "permissions" not in file
    permissions = bot.list_permissions("b")
    assert summary(permissions) == [("user", OWNER, "organizer"), ("user", BOT, "writer")]
    assert file["permissionIds"] == [permission["id"] for permission in permissions]
    with pytest.raises(gspread.exceptions.APIError, match="404"):
        bot.http_client.request("get", "/drive/v3/files/b/permissions")
    with pytest.raises(ApiError, match="cannot be transferred"):
        server.transfer("b", HEAD)


def test_a_transfer_leaves_the_old_owner_an_editor(client):
    post(
        client(OWNER),
        {"type": "user", "role": "owner", "emailAddress": HEAD},
        transferOwnership=True,
    )
    file = listed(client(BOT))["a"]
    assert [owner["emailAddress"] for owner in file["owners"]] == [HEAD]
    roles = {address: role for _, address, role in summary(file["permissions"])}
    assert roles == {HEAD: "owner", OWNER: "writer", BOT: "writer"}


def test_a_file_is_offered_and_then_accepted(server, client):
    file = client(OWNER).open_by_key("a")
    permission = file.share(HEAD, "user", "writer").json()["id"]
    hers = client(HEAD).open_by_key("a")
    with pytest.raises(gspread.exceptions.APIError, match="Only the owner"):
        hers.accept_ownership(permission)
    file.transfer_ownership(permission)
    assert server.snapshot("a").sharing.owner == OWNER
    hers.accept_ownership(permission)
    assert server.snapshot("a").sharing.owner == HEAD


def test_a_bad_permission_changes_nothing(server, client):
    before = server.snapshot("a")
    to_head = {"type": "user", "role": "owner", "emailAddress": HEAD}
    transfer = {"transferOwnership": True}
    for address, body, query, complaint in [
        (OWNER, to_head, {}, "transferOwnership parameter must be enabled"),
        (OWNER, to_head, transfer | {"sendNotificationEmail": False}, "must not be disabled"),
        (OWNER, to_head | {"type": "group"}, transfer, "Only a person"),
        (BOT, to_head, transfer, "Only the owner"),
        (PUPIL, to_head, transfer, "File not found"),
        (BOT, {"type": "user", "role": "reader", "emailAddress": OWNER}, {}, "cannot be taken"),
        (OWNER, {"type": "user", "role": "reader", "emailAddress": "head"}, {}, "whole address"),
        (OWNER, {"type": "domain", "role": "reader"}, {}, "domain field is required"),
        (OWNER, {"type": "anyone"}, {}, "role field is required"),
        (OWNER, {"type": "anyone", "role": "editor"}, {}, "Invalid value"),
    ]:
        with pytest.raises(gspread.exceptions.APIError, match=complaint):
            post(client(address), body, **query)
    with pytest.raises(gspread.exceptions.APIError, match="Permission not found"):
        client(OWNER).remove_permission("a", "anyoneWithLink")
    assert server.snapshot("a") is before
