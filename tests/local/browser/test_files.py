"""The owner makes a blank spreadsheet on the page, and shares it."""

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


def test_the_teacher_moves_between_files_and_a_student_is_told_why_not(show, sheet, http):
    Sheet(sheet.server, http, "Teacher's file", private=True).type("A1", "secret")
    window = show()
    window.keyboard.type("unfinished")
    window.get_by_role("link", name="Teacher's file").click()
    expect(cell(window, "A1")).to_have_text("secret")
    assert sheet.values() == [["unfinished"]]
    window.get_by_label("Acting as").select_option("student")
    expect(window.get_by_text("Only the teacher can open it")).to_be_visible()
    assert not re.search("secret|Teacher's file|Play", window.content())
    window.get_by_role("link", name="Lesson").click()
    expect(cell(window, "A1")).to_have_text("unfinished")
    expect(window.get_by_label("Acting as")).to_have_value("student")
    expect(window.get_by_role("link", name="Teacher's file")).to_have_count(0)
    sheet.server.create("Another")
    window.get_by_label("All spreadsheets").click()
    expect(window.get_by_role("listitem")).to_have_text(["Lesson", "Another"])
