"""The owner makes a blank spreadsheet on the page, and names, shares, transfers and bins it."""

import re
from contextlib import closing

from playwright.sync_api import expect

from sheets_wordle.sheets.transport import Transport
from tests.local.browser.window import cell, eventually
from tests.local.sheet import BOT, Sheet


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
        page.get_by_label("Anyone with the link").select_option("editor")
        expect(page.locator("#private")).to_be_hidden()
        assert server.snapshot(name).sharing.shares["anyone"].role == "editor"
        button(f"Remove {BOT}").click()
        eventually(page, game.files, [])

    button("Done").click()
    expect(page.locator("#editor")).to_be_focused()
    cell(page, "B2").click()
    page.keyboard.type("typed\n")
    eventually(page, lambda: server.values(name, "B2"), [["typed"]])
    page.get_by_label("Acting as").select_option("student")
    expect(button("Share")).to_be_hidden()


def test_the_teacher_moves_between_files_and_a_student_is_told_why_not(show, sheet, http):
    Sheet(sheet.server, http, "Teacher's file", private=True).type("A1", "secret")
    window = show()
    window.keyboard.type("unfinished")
    window.get_by_role("link", name="Teacher's file").click()
    expect(cell(window, "A1")).to_have_text("secret")
    assert sheet.values() == [["unfinished"]]
    window.get_by_label("Acting as").select_option("student")
    expect(window.get_by_text("This file is private")).to_be_visible()
    assert not re.search("secret|Teacher's file|Play", window.content())
    window.get_by_role("link", name="Lesson").click()
    expect(cell(window, "A1")).to_have_text("unfinished")
    expect(window.get_by_label("Acting as")).to_have_value("student")
    expect(window.get_by_role("link", name="Teacher's file")).to_have_count(0)
    sheet.server.create("Another")
    window.get_by_label("All spreadsheets").click()
    expect(window.get_by_role("listitem")).to_have_text(["Lesson", "Another"])


def test_a_file_is_named_transferred_binned_and_restored(show, sheet):
    def choose(label):
        window.get_by_role("button", name="File").click()
        window.get_by_role("menuitem", name=label).click()

    window = show()
    window.on("dialog", lambda dialog: dialog.accept("Year 4"))
    choose("Rename")
    expect(window).to_have_title("Year 4")

    window.get_by_role("button", name="Share").click()
    window.get_by_label("Address").fill("head")
    window.get_by_label("Role").select_option("owner")
    window.get_by_role("button", name="Add", exact=True).click()
    expect(window.get_by_role("alert")).to_contain_text("Give a whole address")
    window.get_by_label("Address").fill("head@school.example")
    window.keyboard.press("Enter")
    expect(window.get_by_role("listitem").first).to_have_text("head@school.example (owner)")
    expect(window.get_by_label("Role")).to_have_value("editor")
    window.get_by_role("button", name="Remove Every student").click()
    expect(window.locator("#private")).to_be_visible()
    window.get_by_role("button", name="Done").click()

    choose("Move to the bin")
    expect(window.get_by_text("This file is in the bin")).to_be_visible()
    assert sheet.server.snapshot(sheet.id).sharing.trashed
    window.get_by_label("All spreadsheets").click()
    expect(window.get_by_role("heading", name="In the bin")).to_be_visible()
    window.get_by_role("link", name="Year 4").click()
    window.get_by_role("button", name="Restore").click()
    expect(window.get_by_text("This file is in the bin")).to_be_hidden()
    assert not sheet.server.snapshot(sheet.id).sharing.trashed
