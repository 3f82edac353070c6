"""Listing shared files: the scope that it needs, odd replies, and what Drive's refusals mean."""

from contextlib import closing
from functools import partial

import pytest

from sheets_wordle.local.server import LocalServer
from sheets_wordle.sheets.drive import SharedFile, shared_file
from sheets_wordle.sheets.failures import PassingFault, Rejected, SignInFailed
from sheets_wordle.sheets.signin import login, sign_in, stand_in
from sheets_wordle.sheets.transport import Transport
from tests.support.discovery import check_call
from tests.support.tokens import ROBOT, SCOPE, Reply

BOTH = f"{SCOPE} https://www.googleapis.com/auth/drive.metadata.readonly"


def files(api, *replies, account=None):
    api.script.extend(replies)
    with closing(Transport(account, api.host)) as transport:
        return transport.files()


def refusal(status, reason, under="errors"):
    return Reply(status, {"error": {"message": "No.", under: [{"reason": reason}]}})


@pytest.mark.parametrize(("with_drive", "scope"), [(False, SCOPE), (True, BOTH)])
def test_drive_is_asked_for_only_when_wanted(api, endpoint, tmp_path, with_drive, scope):
    token = tmp_path / "token.json"
    robot = sign_in(endpoint.write_key(tmp_path / "key.json"), token, with_drive=with_drive)
    files(api, account=robot)
    client = endpoint.write_client(tmp_path / "client.json", project_id="hers")
    login(client, token, partial(endpoint.browse, ticked=scope), with_drive=with_drive)
    assert endpoint.claims["scope"] == endpoint.consent["scope"] == scope
    assert (robot.project, sign_in(None, token).project) == ("test-project", "hers")


def test_a_login_with_drive_unticked_is_not_saved(endpoint, tmp_path):
    client, token = endpoint.write_client(tmp_path / "client.json"), tmp_path / "token.json"
    with pytest.raises(SignInFailed, match="which files are shared"):
        login(client, token, endpoint.browse, with_drive=True)
    assert not token.exists()


def test_a_stand_in_sends_only_its_address_even_after_a_401(api, endpoint, tmp_path):
    account = stand_in(endpoint.write_key(tmp_path / "key.json"))
    with pytest.raises(PassingFault):
        files(api, Reply(401), account=account)
    files(api, account=account)
    assert [call.headers["Authorization"] for call in api.calls] == [f"Bearer {ROBOT}"] * 2
    assert endpoint.calls == []
    assert stand_in(endpoint.write_token(tmp_path / "token.json")) is None


def test_pages_may_be_empty_or_overlap_and_addresses_may_be_withheld(api):
    entry = {"id": "a", "owners": [{}, {"emailAddress": "Head@School.example"}], "sharingUser": {}}
    pages = [{"files": [entry], "nextPageToken": "1"}, {"nextPageToken": "2"}, {"files": [entry]}]
    assert files(api, *(Reply(200, page) for page in pages)) == [
        SharedFile("a", "", False, False, ("head@school.example",), None, False)
    ]
    assert [call.path.partition("pageToken=")[2] for call in api.calls] == ["", "1", "2"]


@pytest.mark.parametrize(
    ("reply", "kind", "words"),
    [
        (refusal(403, "SERVICE_DISABLED", "details"), SignInFailed, "Drive API is not enabled"),
        (refusal(403, "accessNotConfigured"), SignInFailed, "library/drive.googleapis.com"),
        (refusal(403, "ACCESS_TOKEN_SCOPE_INSUFFICIENT", "details"), SignInFailed, "--drive"),
        (refusal(403, "insufficientPermissions"), SignInFailed, "--drive"),
        (refusal(403, "domainPolicy"), SignInFailed, "administrator"),
        (refusal(403, "userRateLimitExceeded"), PassingFault, "Drive's quota"),
        (refusal(429, "rateLimitExceeded"), PassingFault, "Drive's quota"),
        (refusal(500, "backendError"), PassingFault, "HTTP 500"),
        (refusal(404, "notFound"), Rejected, "did not list"),
        (Reply(200, b"<html>"), PassingFault, "www.googleapis.com"),
    ],
)
def test_a_failed_page_fails_the_whole_list(api, reply, kind, words):
    with pytest.raises(kind) as caught:
        files(api, Reply(200, {"files": [{"id": "a"}], "nextPageToken": "1"}), reply)
    assert words in f"{caught.value.cause} {caught.value.remedy}"


def test_the_listing_says_who_can_open_a_file_as_far_as_drive_tells():
    with LocalServer(api_user=ROBOT) as server, closing(Transport(None, server.address)) as client:
        server.observers.append(check_call)
        server.create("Hers", "a", owner="head@school.example")
        private = client.files()[0].sharing
        server.share("a", "viewer", to="pupil@school.example")
        server.share("a", "editor", to="year4@school.example", kind="group")
        server.share("a", "viewer", to="school.example", kind="domain")
        server.share_by_link("a", "viewer")
        shared = client.files()[0].sharing
        server.let_editors_share("a", False)
        untold = client.files()[0].sharing

    assert private.is_complete and private.can_share and not private.by_link
    assert private.people == {"head@school.example", ROBOT}
    assert shared.is_complete and shared.by_link
    assert shared.people - private.people == {"pupil@school.example"}
    assert (shared.groups, shared.domains) == ({"year4@school.example"}, {"school.example"})
    assert untold.by_link and not (untold.is_complete or untold.can_share or untold.people)
    assert untold.permission_ids == shared.permission_ids
    assert len({private, shared, untold}) == 3


@pytest.mark.parametrize(
    ("others", "is_complete"),
    [
        ([{"id": "2", "type": "user", "deleted": True}], True),
        ([{"id": "2", "type": "user"}], False),
        ([{"id": "2", "type": "something new"}], False),
        ([], False),
    ],
)
def test_sharing_is_complete_only_if_every_permission_is_accounted_for(others, is_complete):
    head = {"id": "1", "type": "user", "emailAddress": "Head@School.example"}
    entry = {"id": "a", "permissionIds": ["1", "2"], "permissions": [head, *others]}
    sharing = shared_file(entry).sharing
    assert (sharing.is_complete, sharing.people) == (is_complete, {"head@school.example"})
