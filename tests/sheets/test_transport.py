"""What goes over the wire, and how tokens are fetched and renewed on the way."""

import json
import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.sheets.failures import PassingFault
from sheets_wordle.sheets.signin import sign_in
from sheets_wordle.sheets.transport import Transport
from sheets_wordle.sheets.wire import MOST_IN_FLIGHT, Wire
from tests.support.tokens import ROBOT, SCOPE, Reply, Server


@pytest.fixture
def transport(api):
    with closing(Transport(None, api.host)) as opened:
        yield opened


@pytest.fixture(params=["service account", "person"])
def account(request, endpoint, tmp_path):
    key = endpoint.write_key(tmp_path / "key.json") if request.param != "person" else None
    return sign_in(key, endpoint.write_token(tmp_path / "token.json"))


@pytest.fixture
def signed(api, account):
    with closing(Transport(account, api.host)) as opened:
        yield opened


@pytest.fixture
def proxy(monkeypatch):
    with Server() as server:
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://{server.host}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        yield server


def bearers(api):
    return [call.headers["Authorization"] for call in api.calls]


def test_get_sends_the_mask_and_each_range(api, transport):
    api.script.append(Reply(body={"properties": {"title": "Größe"}}))
    ranges = ["'Q&A + #1'!A1:B2", "'Größe'"]
    reply = transport.get("abc", "properties(title),sheets", ranges)
    url = urlsplit(api.calls[0].path)
    assert reply == {"properties": {"title": "Größe"}}
    assert (api.calls[0].method, url.path) == ("GET", "/v4/spreadsheets/abc")
    assert parse_qs(url.query) == {"fields": ["properties(title),sheets"], "ranges": ranges}


def test_the_other_calls_post_json(api, transport):
    transport.values("abc", ({"gridRange": {"sheetId": 7}},), "FORMULA")
    transport.update("abc", ({"deleteSheet": {"sheetId": 7}},))
    transport.create("Wordle")
    assert {(c.method, c.headers["Content-Type"]) for c in api.calls} == {
        ("POST", "application/json")
    }
    assert [(call.path, json.loads(call.body)) for call in api.calls] == [
        (
            "/v4/spreadsheets/abc/values:batchGetByDataFilter",
            {"dataFilters": [{"gridRange": {"sheetId": 7}}], "valueRenderOption": "FORMULA"},
        ),
        ("/v4/spreadsheets/abc:batchUpdate", {"requests": [{"deleteSheet": {"sheetId": 7}}]}),
        ("/v4/spreadsheets", {"properties": {"title": "Wordle"}}),
    ]


def test_even_half_an_emoji_can_be_sent(api, transport):
    transport.create("é\ud83d")
    assert api.calls[0].body == rb'{"properties": {"title": "\u00e9\ud83d"}}'


def test_an_id_cannot_change_the_path(api, transport):
    transport.update("a/b?c", [])
    assert api.calls[0].path == "/v4/spreadsheets/a%2Fb%3Fc:batchUpdate"


def test_without_a_host_the_address_is_googles(monkeypatch):
    def unplugged(self, request, **_):
        raise PassingFault(request.url)

    monkeypatch.setattr(Wire, "send", unplugged)
    with closing(Transport(None)) as transport, pytest.raises(PassingFault) as caught:
        transport.get("abc", "sheets")
    assert caught.value.cause == "https://sheets.googleapis.com/v4/spreadsheets/abc?fields=sheets"


def test_calls_share_one_connection(api, transport):
    for _ in range(3):
        transport.get("abc", "sheets")
    assert [call.port for call in api.calls] == [api.calls[0].port] * 3


def test_many_threads_have_calls_in_flight_at_once_and_keep_their_connections(api, signed):
    everyone = threading.Barrier(MOST_IN_FLIGHT, timeout=60)

    def answer(call):
        everyone.wait()
        return Reply(body={"path": call.path}, headers={"Set-Cookie": f"c{call.port}=1"})

    api.answer = answer
    ids = [f"id{number}" for number in range(MOST_IN_FLIGHT)]
    with ThreadPoolExecutor(MOST_IN_FLIGHT) as pool:
        for _ in range(2):
            paths = [reply["path"] for reply in pool.map(lambda id_: signed.update(id_, []), ids)]
            assert paths == [f"/v4/spreadsheets/{id_}:batchUpdate" for id_ in ids]
    assert len({call.port for call in api.calls}) == MOST_IN_FLIGHT
    assert {call.headers["Cookie"] for call in api.calls} == {None}


def test_an_emulator_gets_no_credentials_and_no_proxy(api, proxy, monkeypatch, tmp_path):
    netrc = tmp_path / "netrc"
    netrc.write_text("default login someone password something\n")
    monkeypatch.setenv("NETRC", str(netrc))
    with closing(Transport(None, api.host)) as transport:
        transport.get("abc", "sheets")
    assert (bearers(api), proxy.calls) == ([None], [])


def test_https_goes_through_the_machines_proxy(api, proxy):
    proxy.script.append(Reply(407, b"<h1>Proxy Authentication Required</h1>"))
    with Wire() as wire, pytest.raises(PassingFault, match="The proxy"):
        wire.get(f"https://{api.host}/", timeout=10)
    assert [(call.method, call.path) for call in proxy.calls] == [("CONNECT", api.host)]


def test_a_mistyped_proxy_is_blamed(api, proxy, monkeypatch):
    monkeypatch.setenv("https_proxy", "http://")
    with Wire() as wire, pytest.raises(PassingFault, match="HTTPS_PROXY"):
        wire.get(f"https://{api.host}/", timeout=10)


def test_a_missing_certificate_file_is_named(api, proxy, monkeypatch, tmp_path):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "school.pem"))
    with Wire() as wire, pytest.raises(Problem, match=r"school\.pem"):
        wire.get(f"https://{api.host}/", timeout=10)


def test_a_key_signs_for_the_spreadsheets_scope_alone(api, endpoint, tmp_path):
    account = sign_in(endpoint.write_key(tmp_path / "key.json"), tmp_path / "token.json")
    with closing(Transport(account, api.host)) as transport:
        transport.get("abc", "sheets")
    assert (endpoint.claims["iss"], endpoint.claims["scope"]) == (ROBOT, SCOPE)


def test_a_token_serves_until_it_expires(api, account, signed):
    signed.get("abc", "sheets")
    signed.update("abc", [])
    account.credentials.expiry -= timedelta(hours=1)
    signed.get("abc", "sheets")
    assert bearers(api) == [f"Bearer secret-access-{n}" for n in (1, 1, 2)]


def test_a_token_about_to_expire_is_renewed_first(api, endpoint, signed):
    endpoint.lifetime = 30
    signed.get("abc", "sheets")
    signed.get("abc", "sheets")
    assert bearers(api) == ["Bearer secret-access-1", "Bearer secret-access-2"]


def test_a_401_is_not_resent_and_the_next_call_has_a_new_token(api, signed):
    api.script.append(Reply(401, {"error": {"code": 401, "status": "UNAUTHENTICATED"}}))
    with pytest.raises(PassingFault):
        signed.update("abc", [{"addSheet": {}}])
    signed.get("abc", "sheets")
    assert [call.method for call in api.calls] == ["POST", "GET"]
    assert bearers(api) == ["Bearer secret-access-1", "Bearer secret-access-2"]


def test_only_the_token_endpoint_and_the_api_are_called(api, endpoint, signed, monkeypatch):
    ours = {api.host, endpoint.host}
    asked, started = set(), []
    resolve, start = socket.getaddrinfo, threading.Thread.start

    def resolving(host, port, *rest):
        asked.add(f"{host}:{port}")
        assert asked <= ours
        return resolve(host, port, *rest)

    def starting(thread):
        if threading.current_thread() is threading.main_thread():
            started.append(thread)
        start(thread)

    monkeypatch.setattr(socket, "getaddrinfo", resolving)
    monkeypatch.setattr(threading.Thread, "start", starting)
    signed.get("abc", "sheets")
    signed.update("abc", [])
    assert (asked, started, len(endpoint.calls)) == (ours, [], 1)


def test_no_secret_reaches_the_debug_log(account, signed, caplog):
    with caplog.at_level(logging.DEBUG):
        signed.get("abc", "sheets")
    assert "/token" in caplog.text
    assert "secret-" not in caplog.text + repr(account)
    assert "assertion" not in caplog.text
