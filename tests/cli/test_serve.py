"""`serve` as a process: who is allowed, its keys, and other commands beside it."""

import json
import sys

import pytest

from tests.support.shell import eventually

HER = "head@school.example"


def titles(shell, spreadsheet_id):
    return [tab["properties"]["title"] for tab in shell.server.get(spreadsheet_id)["sheets"]]


def key(shell, name, **fields):
    fields = fields or {"type": "service_account", "client_email": f"{name}@bots.example"}
    (shell.folder / f"{name}.json").write_text(json.dumps(fields))
    return "--credentials", f"{name}.json"


def test_it_does_not_start_with_nobody_allowed_or_with_a_doubtful_address(shell):
    assert "Nobody is allowed" in shell.call("serve", code=1).stderr
    for wrong in ("school.example", "@", "a@b.example,c@d.example", "@example"):
        assert "neither one address" in shell.call("serve", "--allow", wrong, code=2).stderr
    shell.configure('owners = ["school.example"]')
    assert "owners must be a list of addresses" in shell.call("serve", code=1).stderr


def test_two_keys_of_one_account_are_refused(shell):
    twice = *key(shell, "one"), *key(shell, "one")
    assert "has one quota" in shell.call("serve", "--allow", HER, *twice, code=1).stderr


def test_a_person_s_sign_in_needs_its_address(shell):
    del shell.env["SHEETS_EMULATOR_HOST"]
    grant = {"refresh_token": "r", "client_id": "i", "client_secret": "s"}
    token = key(shell, "token", **grant, token_uri="http://127.0.0.1:9/token")
    assert 'email = "ADDRESS"' in shell.run("serve", "--allow", HER, *token, code=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_it_serves_shared_files_and_those_set_up_by_hand_and_takes_commands(shell):
    shell.configure('email = "one@bots.example"')
    by_hand, server = shell.set_up("By hand"), shell.server
    hers, domains = (server.create("New", owner=o, shared=False) for o in (HER, "a@dept.example"))
    server.share(hers, "editor", "one@bots.example")
    server.share(domains, "editor", "two@bots.example")
    shell.configure(f'owners = ["{HER.upper()}"]\nrequests_per_minute = 600')
    serve = shell.start("serve", "--allow", "@dept.example", *key(shell, "one"), *key(shell, "two"))
    assert "pupils usually are in it" in serve.stdout.readline()

    eventually(lambda: titles(shell, hers) == titles(shell, domains) == ["Start", "Sheet1"])
    server.type(hers, "Start", "B3", "TRUE")
    eventually(lambda: "Play" in titles(shell, hers))
    for each in (hers, by_hand):
        assert "watch" not in shell.run("sync", "--word", "otter", "--spreadsheet", each).stdout
        server.type(each, "Play", "A5", "otter")
        eventually(lambda each=each: "You won" in server.values(each, "Play!A2")[0][0])
    assert "already running" in shell.run("watch", code=1).stderr
    assert shell.run("health").stdout == "Healthy: `serve` is running.\n"

    serve.terminate()
    assert serve.wait() == 0
    assert "Share a spreadsheet with one@bots.example or two@bots.example" in serve.stdout.read()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_other_commands_use_the_key_that_serves_the_file(shell):
    server, keys = shell.server, [str(shell.folder / key(shell, n)[1]) for n in ("one", "two")]
    shell.configure(f"credentials = {json.dumps(keys)}\nrequests_per_minute = 600")
    hers = server.create("Hers", owner=HER, shared=False)
    server.share(hers, "editor", "two@bots.example")
    serve = shell.start("serve", "--allow", HER)
    eventually(lambda: "Start" in titles(shell, hers))
    server.type(hers, "Start", "B3", "TRUE")
    eventually(lambda: "Play" in titles(shell, hers))
    serve.terminate()
    serve.wait()

    assert "✓ Edit access" in shell.call("doctor").stdout
    assert "Animals" in shell.call("words").stdout
    assert "New game" in shell.call("sync").stdout
    assert "is set up" in shell.call("setup", hers, "--take-over").stdout
