"""Each failure, served over loopback in the shape that Google's docs and others' reports give."""

import socket
import threading
import time
from contextlib import closing
from email.utils import formatdate

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.sheets.failures import NoAccess, PassingFault, Rejected, SignInFailed
from sheets_wordle.sheets.signin import sign_in
from sheets_wordle.sheets.transport import Transport
from sheets_wordle.sheets.wire import Wire
from tests.support.tokens import ROBOT, Broken, Reply, deaf_socket, refusal

PORTAL = "<html><title>Accès Wi-Fi</title></html>".encode("latin-1")
HALF_A_REPLY = b'HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"replies":'
ENABLE = "https://console.developers.google.com/apis/api/sheets.googleapis.com/overview?project=42"


def error(code, status, message="Übersetzter Text.", reason=None, **metadata):
    body = {"code": code, "message": message, "status": status}
    if reason:
        body["details"] = [
            {"@type": "type.googleapis.com/google.rpc.Help", "links": []},
            {
                "@type": "type.googleapis.com/google.rpc.ErrorInfo",
                "reason": reason,
                "domain": "googleapis.com",
                "metadata": {"service": "sheets.googleapis.com", **metadata},
            },
        ]
    return Reply(code, {"error": body})


def denied(reason=None, **metadata):
    return error(403, "PERMISSION_DENIED", reason=reason, **metadata)


def over_quota(**metadata):
    return error(429, "RESOURCE_EXHAUSTED", reason="RATE_LIMIT_EXCEEDED", **metadata)


@pytest.fixture
def robot(endpoint, tmp_path):
    return sign_in(endpoint.write_key(tmp_path / "key.json"), tmp_path / "token.json")


@pytest.fixture
def person(endpoint, tmp_path):
    return sign_in(None, endpoint.write_token(tmp_path / "token.json"))


def write(transport):
    transport.update("abc", [{"addSheet": {}}])


def failure(host, account=None, call=write, timeout=10):
    with closing(Transport(account, host, timeout)) as transport, pytest.raises(Problem) as caught:
        call(transport)
    assert caught.value.cause and caught.value.remedy
    assert "secret-" not in str(caught.value)
    return caught.value


@pytest.mark.parametrize(
    ("reply", "kind", "words"),
    [
        (denied("SERVICE_DISABLED", activationUrl=ENABLE), SignInFailed, ENABLE),
        (denied("SERVICE_DISABLED"), SignInFailed, "apis/library/sheets.googleapis.com"),
        (denied("ACCESS_TOKEN_SCOPE_INSUFFICIENT"), SignInFailed, "tick the box"),
        (denied("CONSUMER_SUSPENDED"), SignInFailed, "Cloud project"),
        (denied("RATE_LIMIT_EXCEEDED"), PassingFault, "quota"),
        (denied(), NoAccess, "Editor"),
        (error(404, "NOT_FOUND"), NoAccess, "no spreadsheet with the ID abc"),
        (error(400, "FAILED_PRECONDITION"), NoAccess, "File › Save as Google Sheets"),
        (error(401, "UNAUTHENTICATED"), PassingFault, "access token"),
        (over_quota(), PassingFault, "requests_per_minute"),
        (Reply(429, b"<h1>Sorry...</h1>"), PassingFault, "quota"),
        (Reply(408, b"<h1>Request Timeout</h1>"), PassingFault, "HTTP 408"),
        (error(409, "ABORTED"), PassingFault, "HTTP 409"),
        (error(500, "INTERNAL"), PassingFault, "HTTP 500"),
        (Reply(502, b"<title>Error 502 (Server Error)!!1</title>"), PassingFault, "HTTP 502"),
        (error(503, "UNAVAILABLE", "Currently unavailable."), PassingFault, "unavailable"),
        (Reply(503, {"error": "overloaded"}), PassingFault, "HTTP 503"),
        (Reply(500, {"error": {"details": [None, {"reason": []}]}}), PassingFault, "HTTP 500"),
        (Reply(200, PORTAL), PassingFault, "sign in to the network"),
        (Reply(200, b""), PassingFault, "sign in to the network"),
        (Reply(200, ["not", "an", "object"]), PassingFault, "sign in to the network"),
        (Reply(302, b"", {"Location": "/portal"}), PassingFault, "sign in to the network"),
        (Reply(307, b"", {"Location": "/portal"}), PassingFault, "sign in to the network"),
        (Reply(403, b"<h1>Blocked by the filter</h1>"), PassingFault, "ask IT"),
        (Reply(404, b"<h1>Not Found</h1>"), PassingFault, "ask IT"),
        (Reply(511, PORTAL), PassingFault, "sign in to the network"),
        (Reply(413, b"<h1>Request Entity Too Large</h1>"), Rejected, "HTTP 413"),
        (Broken(), PassingFault, "dropped"),
        (Broken(HALF_A_REPLY), PassingFault, "dropped"),
    ],
)
def test_each_failure_has_its_kind_and_its_words_after_one_request(api, reply, kind, words):
    api.script.append(reply)
    problem = failure(api.host)
    assert type(problem) is kind
    assert words in str(problem)
    assert len(api.calls) == 1
    if kind is PassingFault:
        assert problem.status == getattr(reply, "status", None)
        assert problem.overloaded == (problem.status in (408, 500, 502, 503))


@pytest.mark.parametrize(
    ("metadata", "retry_at"),
    [
        ({"window_start_time": "1791000000"}, 1791000060),
        ({"window_start_time": "soon"}, None),
        ({}, None),
    ],
)
def test_a_429_says_when_its_window_ends(api, metadata, retry_at):
    api.script.append(over_quota(**metadata))
    assert failure(api.host).retry_at == retry_at


@pytest.mark.parametrize(
    ("status", "message", "index"),
    [
        ("INVALID_ARGUMENT", "Invalid requests[12].mergeCells: You must select all cells.", 12),
        ("INVALID_ARGUMENT", 'Invalid requests[0].addSheet: "Invalid requests[9]" exists.', 0),
        ("INVALID_ARGUMENT", "Unknown name \"x\" at 'requests[3].repeat_cell': no such field.", 3),
        ("INVALID_ARGUMENT", "Invalid value at 'requests[4].update_cells.fields'", 4),
        ("FAILED_PRECONDITION", "Invalid requests[2].deleteSheet: Not now.", 2),
        ("INVALID_ARGUMENT", "Unable to parse range: 'requests[5]'!A1", None),
        ("INVALID_ARGUMENT", "Must specify at least one request.", None),
    ],
)
def test_a_400_names_its_request(api, status, message, index):
    api.script.append(error(400, status, message))
    problem = failure(api.host)
    assert (type(problem), problem.index, problem.detail) == (Rejected, index, message)


def test_an_unshared_spreadsheet_names_the_address_to_share_with(api, robot):
    api.script.extend([denied(), denied()])
    reading = failure(api.host, robot, lambda transport: transport.values("abc", [], "FORMULA"))
    writing = failure(api.host, robot)
    assert f"add {ROBOT} as an Editor" in reading.remedy
    assert "/spreadsheets/d/abc" in reading.remedy
    assert "Viewer" not in reading.cause
    assert "Viewer" in writing.cause


def test_a_person_without_access_may_have_chosen_the_wrong_account(api, person):
    api.script.append(denied())
    assert "choose the account that owns it" in failure(api.host, person).remedy


def test_a_refused_create_says_to_make_the_file_by_hand(api, robot, person):
    api.script.extend([denied(), denied()])
    remedies = [failure(api.host, who, lambda t: t.create("W")).remedy for who in (robot, person)]
    assert all("sheets.new" in remedy for remedy in remedies)
    assert ROBOT in remedies[0]


@pytest.mark.parametrize("sent", [b"", HALF_A_REPLY])
def test_a_stall_times_out(api, sent):
    api.script.append(Broken(sent, stall=True))
    problem = failure(api.host, timeout=0.1)
    assert type(problem) is PassingFault
    assert problem.overloaded
    assert "did not answer within 0.1 s" in problem.cause


def test_nothing_listening_is_the_emulator_or_the_network(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with deaf_socket() as held, Wire() as wire:
        host = f"127.0.0.1:{held.getsockname()[1]}"
        assert "SHEETS_EMULATOR_HOST" in failure(host).remedy
        with pytest.raises(PassingFault, match="connected to the internet"):
            wire.get(f"https://{host}/", timeout=10)


def test_a_mistyped_emulator_host_is_named():
    assert "SHEETS_EMULATOR_HOST" in failure("127.0.0.1:port").remedy


def test_a_portal_that_cannot_speak_tls_is_explained(monkeypatch):
    def portal():
        with listener.accept()[0] as connection:
            connection.recv(4096)
            connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n" + PORTAL)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as listener, Wire() as wire:
        threading.Thread(target=portal, daemon=True).start()
        with pytest.raises(PassingFault, match="No secure connection"):
            wire.get(f"https://127.0.0.1:{listener.getsockname()[1]}/", timeout=10)


@pytest.mark.parametrize("who", ["robot", "person"])
@pytest.mark.parametrize(
    "reply",
    [
        refusal("internal_failure", status=500),
        refusal("temporarily_unavailable"),
        refusal("rate_limit_exceeded", status=429),
        Reply(502, b"<h1>Bad Gateway</h1>"),
        Reply(200, PORTAL),
        Reply(200, {"captive": True}),
        Reply(403, b"<h1>Blocked by the filter</h1>"),
        Broken(),
    ],
)
def test_a_token_call_may_fail_in_passing_and_is_not_retried(api, endpoint, request, who, reply):
    endpoint.script.append(reply)
    with closing(Transport(request.getfixturevalue(who), api.host)) as transport:
        with pytest.raises(PassingFault):
            write(transport)
        assert (len(endpoint.calls), api.calls) == (1, [])
        write(transport)
    assert len(api.calls) == 1


def test_a_token_call_times_out_too(api, endpoint, robot):
    endpoint.script.append(Broken(stall=True))
    assert f"{endpoint.host} did not answer" in failure(api.host, robot, timeout=0.1).cause


def test_a_wrong_clock_is_known_by_googles_words_and_passes(api, endpoint, robot):
    said = "Invalid JWT: Token must be a short-lived token and in a reasonable timeframe."
    endpoint.script.append(refusal("invalid_grant", said))
    with closing(Transport(robot, api.host)) as transport:
        with pytest.raises(PassingFault, match="clock is wrong"):
            write(transport)
        write(transport)
    assert len(api.calls) == 1


@pytest.mark.parametrize(("seconds", "words"), [(-600, "10 minutes"), (3 * 86_400, "3 days")])
def test_a_wrong_clock_is_known_by_the_date_of_the_reply(api, endpoint, robot, seconds, words):
    later = formatdate(time.time() + seconds, usegmt=True)
    endpoint.script.append(refusal("invalid_grant", "Übersetzter Text.", Date=later))
    problem = failure(api.host, robot)
    assert type(problem) is PassingFault
    assert f"clock is wrong by about {words}" in problem.cause


def test_a_deleted_key_is_named(api, endpoint, robot):
    endpoint.revoked = True
    problem = failure(api.host, robot)
    assert type(problem) is SignInFailed
    assert f"{robot.source}: the key or its service account has been deleted" in problem.cause


def test_a_sign_in_revoked_while_running_ends_at_the_next_token(api, endpoint, person):
    api.script.append(error(401, "UNAUTHENTICATED"))
    assert type(failure(api.host, person)) is PassingFault
    endpoint.revoked = True
    problem = failure(api.host, person)
    assert type(problem) is SignInFailed
    assert "expired or been revoked" in problem.cause
    assert "7 days" in problem.remedy


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (refusal("deleted_client", status=401), "Create a Desktop app client"),
        (refusal("admin_policy_enforced"), "administrator"),
        (refusal("something_new", "Not today."), "Not today."),
    ],
)
def test_other_refusals_of_a_person_are_lasting(api, endpoint, person, reply, words):
    endpoint.script.append(reply)
    problem = failure(api.host, person)
    assert type(problem) is SignInFailed
    assert words in str(problem)
