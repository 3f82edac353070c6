"""Finding and reading key files, and `login` with a stand-in for the browser."""

import json
import logging
import os
import socket
import traceback
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from sheets_wordle.sheets.account import AccountKind
from sheets_wordle.sheets.failures import PassingFault, SignInFailed
from sheets_wordle.sheets.signin import find_key, login, sign_in
from sheets_wordle.sheets.transport import Transport
from tests.support.tokens import ROBOT, SCOPE, Reply, Server, key_pair, visit

EXAMPLE = Path(__file__).parents[2] / "credentials.example.json"
VARIABLE = "GOOGLE_APPLICATION_CREDENTIALS"


@pytest.fixture(autouse=True)
def no_key_variable(monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)


@pytest.fixture
def token(tmp_path):
    return tmp_path / "home" / "token.json"


@pytest.fixture
def client(endpoint, tmp_path):
    return endpoint.write_client(tmp_path / "client.json")


def refused(action, *arguments):
    with pytest.raises(SignInFailed) as caught:
        action(*arguments)
    shown = "".join(traceback.format_exception(caught.value))
    assert caught.value.remedy
    assert "secret-" not in shown
    assert key_pair()[0].splitlines()[1] not in shown
    return str(caught.value)


def test_keys_are_looked_for_in_order(tmp_path, monkeypatch):
    folders = [tmp_path / name for name in ("empty", "first", "second")]
    flag, configured, variable = (tmp_path / name for name in ("flag", "configured", "variable"))
    for file in (flag, configured, variable, *(f / "credentials.json" for f in folders[1:])):
        file.parent.mkdir(exist_ok=True)
        file.touch()
    monkeypatch.setenv(VARIABLE, str(variable))
    assert find_key(flag, configured, folders) == flag
    assert find_key(None, configured, folders) == configured
    assert find_key(None, None, folders) == variable
    monkeypatch.setenv(VARIABLE, "")
    assert find_key(None, None, folders) == folders[1] / "credentials.json"
    assert find_key(None, None, folders[:1]) is None


def test_a_key_is_given_by_its_full_path(tmp_path, monkeypatch):
    key = tmp_path / "credentials.json"
    key.touch()
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert find_key(Path("credentials.json"), None, []) == key
    assert find_key(Path("~/credentials.json"), None, []) == key
    assert find_key(None, None, [Path()]) == key


def test_a_named_key_that_is_missing_is_not_passed_over(tmp_path, monkeypatch):
    (tmp_path / "credentials.json").touch()
    gone = tmp_path / "gone.json"
    assert f"{gone}, named by --credentials" in refused(find_key, gone, None, [tmp_path])
    assert "named by the configuration" in refused(find_key, None, gone, [tmp_path])
    monkeypatch.setenv(VARIABLE, str(gone))
    assert f"named by {VARIABLE}" in refused(find_key, None, None, [tmp_path])


def test_a_service_account_key_wins_over_a_saved_sign_in(endpoint, tmp_path, token):
    key = endpoint.write_key(tmp_path / "client_secret.json")
    account = sign_in(key, endpoint.write_token(token))
    assert (account.kind, account.email, account.source) == (
        AccountKind.SERVICE_ACCOUNT,
        ROBOT,
        key,
    )
    assert endpoint.calls == []


def test_a_client_file_or_no_key_means_the_saved_sign_in(endpoint, client, token):
    endpoint.write_token(token)
    for key in (client, None):
        account = sign_in(key, token)
        assert (account.kind, account.email, account.source) == (AccountKind.PERSON, None, token)


def test_a_sign_in_copied_from_another_computer_serves_as_a_key(endpoint, tmp_path, token):
    copied = endpoint.write_token(tmp_path / "copied.json")
    assert sign_in(copied, token).source == copied


def test_with_nothing_to_sign_in_with_the_next_step_is_named(client, token):
    assert f'sheets-wordle login --credentials "{client}"' in refused(sign_in, client, token)
    assert "iam-admin/serviceaccounts" in refused(sign_in, None, token)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_saved_by_a_windows_editor_is_read(endpoint, tmp_path, token, encoding):
    key = endpoint.write_key(tmp_path / "key.json")
    key.write_text(key.read_text(), encoding=encoding)
    assert sign_in(key, token).email == ROBOT


def test_the_example_key_is_recognised(token):
    assert "is the example key" in refused(sign_in, EXAMPLE, token)
    assert "is the example key" in refused(login, EXAMPLE, token, print)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a JSON file"),
        (b'{"private_key": "secret-cut-sho', "not a JSON file"),
        (b"\x30\x82\x09\xff a .p12 key", "not a JSON file"),
        (b"[]", "not a JSON file"),
        (b'{"type": "external_account"}', "neither a service-account key nor"),
        (b'{"installed": 3}', "neither a service-account key nor"),
        (b'{"installed": {"client_id": "x"}}', "no usable client_secret, auth_uri, token_uri"),
        (b'{"type": "service_account"}', "no usable client_email, private_key, token_uri"),
        (b'{"web": {}}', "Desktop app"),
    ],
)
def test_a_wrong_file_is_explained(tmp_path, token, content, words):
    key = tmp_path / "key.json"
    key.write_bytes(content)
    message = refused(sign_in, key, token)
    assert words in message
    assert str(key) in message


def test_a_damaged_key_is_explained_without_being_shown(endpoint, tmp_path, token):
    def problem(**changes):
        return refused(sign_in, endpoint.write_key(tmp_path / "key.json", **changes), token)

    assert "private key in" in problem(private_key=key_pair()[0][:400])
    assert "no usable private_key" in problem(private_key=None)
    assert "no usable token_uri" in problem(token_uri="http://unencrypted.invalid/token")
    assert "Cannot read" in refused(sign_in, tmp_path, token)


def test_a_damaged_sign_in_says_to_log_in_again(endpoint, token):
    endpoint.write_token(token, refresh_token="")
    assert "sheets-wordle login" in refused(sign_in, None, token)
    token.write_text("{")
    assert "sheets-wordle login" in refused(sign_in, None, token)


def test_login_lasts_beyond_the_process(endpoint, client, token):
    assert login(client, token, endpoint.browse).kind is AccountKind.PERSON
    client.unlink()
    with Server() as api, closing(Transport(sign_in(None, token), api.host)) as transport:
        transport.get("abc", "sheets")
    assert api.calls[0].headers["Authorization"] == "Bearer secret-access-2"


def test_login_asks_for_lasting_access_to_spreadsheets_alone(endpoint, client, token):
    login(client, token, endpoint.browse)
    asked = endpoint.consent
    assert (asked["scope"], asked["access_type"]) == (SCOPE, "offline")
    assert "consent" in asked["prompt"].split()
    assert urlsplit(asked["redirect_uri"]).hostname == "127.0.0.1"


@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")
def test_the_token_is_its_owners_alone(endpoint, client, token):
    login(client, token, endpoint.browse)
    token.chmod(0o644)
    login(client, token, endpoint.browse)
    assert (token.stat().st_mode & 0o777, token.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert list(token.parent.iterdir()) == [token]


def test_login_shows_and_logs_no_secret(endpoint, client, token, caplog, capfd):
    links = []
    with caplog.at_level(logging.DEBUG):
        account = login(client, token, lambda url: links.append((url, endpoint.browse(url))))
    assert "/token" in caplog.text
    assert "secret-" not in f"{caplog.text} {links} {account!r}"
    assert capfd.readouterr() == ("", "")


def test_login_outlasts_a_browsers_other_requests(endpoint, client, token):
    statuses = []

    def browser(url):
        back = parse_qs(urlsplit(url).query)["redirect_uri"][0]
        idle.enter_context(socket.create_connection(("127.0.0.1", urlsplit(back).port)))
        statuses.extend(visit(back + page)[0] for page in ("favicon.ico", "?state=old&code=old"))
        statuses.append(endpoint.browse(url)[0])

    with ExitStack() as idle:
        login(client, token, browser)
    assert statuses == [404, 404, 200]


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"error": "access_denied"}, "cancelled or refused"),
        ({"error": "admin_policy_enforced"}, "administrator"),
        ({"ticked": "openid"}, "tick the box"),
    ],
)
def test_a_failed_login_is_explained_and_keeps_the_old_one(endpoint, client, token, choice, words):
    before = endpoint.write_token(token, refresh_token="older").read_bytes()
    assert words in refused(login, client, token, partial(endpoint.browse, **choice))
    assert token.read_bytes() == before


def test_a_login_that_nobody_finishes_ends(client, token):
    assert "not finished in the browser" in refused(login, client, token, lambda url: None, 0.01)


def test_a_login_that_would_not_last_is_refused(endpoint, client, token):
    endpoint.script.append(Reply(200, {"access_token": "secret-access", "scope": SCOPE}))
    assert "one hour only" in refused(login, client, token, endpoint.browse)
    assert not token.exists()


def test_login_meets_an_outage_or_a_stale_client(endpoint, client, token):
    endpoint.script.append(Reply(503, b"<h1>Unavailable</h1>"))
    with pytest.raises(PassingFault):
        login(client, token, endpoint.browse)
    endpoint.write_client(client, client_secret="secret-that-was-reset")
    assert "no longer accepts the OAuth client" in refused(login, client, token, endpoint.browse)


def test_login_with_a_service_account_key_opens_no_browser(endpoint, tmp_path, token):
    key = endpoint.write_key(tmp_path / "key.json")
    assert "needs no login" in refused(login, key, token, pytest.fail)


def test_a_token_that_cannot_be_saved_leaves_nothing_behind(endpoint, client, token):
    token.mkdir(parents=True)
    assert "Cannot save the sign-in" in refused(login, client, token, endpoint.browse)
    assert list(token.parent.iterdir()) == [token]


def test_the_example_key_works_once_it_has_a_private_key(tmp_path, token):
    key = tmp_path / "key.json"
    key.write_text(json.dumps(json.loads(EXAMPLE.read_text()) | {"private_key": key_pair()[0]}))
    assert sign_in(key, token).kind is AccountKind.SERVICE_ACCOUNT
