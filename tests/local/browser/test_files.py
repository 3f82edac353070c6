"""The owner makes a blank spreadsheet on the page, and shares it."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from sheets_wordle.sheets.transport import Transport
from tests.local.sheet import BOT
from tests.local.window import cell, eventually


def test_from_a_blank_spreadsheet_to_a_shared_one_and_back(page, server):
    def button(name):
        return page.get_by_role("button", name=name)

    with closing(Transport(None, server.address)) as game:
        page.goto(f"http://{server.address}/")
        button("New spreadsheet").click()
        expect(cell(page, "A1")).to_be_visible()
        button("New spreadsheet").click()
        expect(page).to_have_title("Untitled spreadsheet 2")
        name = server.spreadsheet_ids()[1]
        assert game.files() == [] and server.snapshot(name).private

        button("Share").click()
        expect(page.get_by_label("Address")).to_have_value(BOT)
        page.keyboard.press("Enter")
        expect(button(f"Remove {BOT}")).to_be_visible()
        assert [(file.id, file.can_edit) for file in game.files()] == [(name, True)]
        page.get_by_label("Students can open").check()
        eventually(page, lambda: server.snapshot(name).private, False)
        button(f"Remove {BOT}").click()
        eventually(page, game.files, [])

    button("Done").click()
    expect(page.locator("#editor")).to_be_focused()
    cell(page, "B2").click()
    page.keyboard.type("typed\n")
    eventually(page, lambda: server.values(name, "B2"), [["typed"]])
    page.get_by_label("Acting as").select_option("student")
    expect(button("Share")).to_be_hidden()


@pytest.mark.parametrize(
    ("query", "change", "status", "roles"),
    [
        ("", {"to": None}, 200, []),
        ("?user=", {"to": None}, 403, ["editor"]),
        ("", {"to": "wordle", "role": "editor"}, 400, ["editor"]),
        ("", {"to": BOT, "role": "owner"}, 400, ["editor"]),
        ("", [], 400, ["editor"]),
    ],
)
def test_only_the_owner_s_sound_changes_are_made(server, http, query, change, status, roles):
    url = f"http://{server.address}/spreadsheets/d/{server.create('Class')}/sharing"
    assert http.post(url + query, json=change).status_code == status
    assert [share["role"] for share in http.get(url).json()["shares"]] == roles
