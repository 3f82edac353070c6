"""Ways to lose work on the page, each tried in a real browser."""

import pytest
from playwright.sync_api import expect

from sheets_wordle.local.server import LocalServer
from tests.local.browser.window import cell, eventually, go_offline, press
from tests.local.sheet import add_tab, change_tab, delete, insert, protect

LISTS = [["Animals", "Food"], *([f"a{row}", f"f{row}"] for row in range(2, 301))]


def heading(window, name):
    return window.locator(".heading").get_by_text(name, exact=True)


def choose(window, label):
    press(window, "Shift+F10")
    window.get_by_role("menuitem", name=label).click()


def test_every_kind_of_edit_is_undone_and_redone(show, sheet):
    sheet.paste("A1", LISTS)
    window = show()
    window.evaluate("text => navigator.clipboard.writeText(text)", "new\n" * 1200)
    edits = [
        ("A", lambda: press(window, "ControlOrMeta+v")),
        ("B", lambda: press(window, "ControlOrMeta+x")),
        ("A", lambda: choose(window, "Delete 1 column")),
        ("2", lambda: choose(window, "Insert 1 row above")),
        ("2", lambda: press(window, "Control+a", "Delete")),
    ]
    for selected, edit in edits:
        press(window, "Control+Home")
        heading(window, selected).click()
        edit()
        eventually(window, lambda: sheet.values() == LISTS, False)
        edited = sheet.values()
        for key, wanted in [("Control+z", LISTS), ("Control+y", edited), ("Control+z", LISTS)]:
            press(window, key)
            eventually(window, sheet.values, wanted)
        expect(window.get_by_role("grid")).to_have_attribute("aria-rowcount", "1001")
        expect(window.get_by_role("grid")).to_have_attribute("aria-colcount", "27")
    press(window, "Control+z")
    expect(window.get_by_role("alert")).to_have_text("There is nothing to undo.")


def test_each_edit_is_undone_on_its_own_tab_and_a_deleted_tab_comes_back(show, sheet):
    sheet.apply(add_tab(1, "Words"))
    window = show()
    window.on("dialog", lambda dialog: dialog.accept())
    window.keyboard.type("play\n")
    window.get_by_role("tab", name="Words").click()
    expect(window.get_by_role("grid", name="Words")).to_be_visible()
    window.keyboard.type("otter\n")
    window.get_by_role("tab", name="Words").click(button="right")
    window.get_by_role("menuitem", name="Delete").click()
    expect(window.get_by_role("grid", name="Play")).to_be_visible()
    press(window, "Control+z", "Control+z")
    eventually(window, sheet.values, [])
    assert sheet.values("Words") == [["otter"]]
    press(window, "Control+z")
    eventually(window, lambda: sheet.values("Words"), [])
    expect(window.get_by_role("grid", name="Words")).to_be_visible()
    press(window, "Control+Shift+z")
    expect(cell(window, "A1")).to_have_text("otter")


@pytest.mark.parametrize("asked", ["Words", "Board"])
def test_typing_at_a_tab_that_could_not_open_replaces_nothing(show, tmp_path, asked):
    with LocalServer(path=tmp_path / "books") as first:
        name = first.create("Lesson", first_tab="Board")
        first.edit(name, [protect(but=["B4:B9"]), add_tab(1, "Words"), add_tab(2, "Class")])
        first.paste(name, "Words", "A1", LISTS[:3])
        window = show("#gid=2", url=first.url(name))
    window.get_by_role("tab", name=asked).click()
    expect(window.get_by_role("grid")).to_be_hidden()
    window.keyboard.type("crane\nslate\n")
    with LocalServer(int(first.address.split(":")[1]), tmp_path / "books") as second:
        if asked == "Words":
            expect(window.get_by_role("alert")).to_contain_text("“crane”, “slate” were not entered")
        else:
            eventually(window, lambda: second.values(name, "Board!B4:B9"), [["crane"], ["slate"]])
        assert (second.values(name, "Words"), second.values(name, "Class")) == (LISTS[:3], [])


def test_the_cursor_the_editor_and_undo_follow_their_cells(show, sheet):
    window = show()
    window.keyboard.type("first\nsec")
    eventually(window, sheet.values, [["first"]])
    sheet.apply(insert("ROWS", 0, 2), insert("COLUMNS", 0, 1))
    theirs = [["their", "words"], ["stay", "here"]]
    sheet.paste("A1", theirs)
    expect(window.locator("#place")).to_have_text("B4")
    window.keyboard.type("ond\n")
    eventually(window, sheet.values, [*theirs, ["", "first"], ["", "second"]])
    press(window, "Control+z", "Control+z")
    eventually(window, sheet.values, theirs)


def test_an_edit_that_waited_offline_follows_its_cell(show, sheet):
    window = show()
    go_offline(window, sheet)
    window.keyboard.type("mine\noops\n")
    press(window, "Control+z")
    expect(cell(window, "A2")).to_have_text("")
    sheet.apply(insert("ROWS", 0, 1))
    sheet.type("A1", "theirs")
    window.context.set_offline(False)
    window.keyboard.type("last\n")
    eventually(window, sheet.values, [["theirs"], ["mine"], ["last"]])


def test_typing_whose_cell_has_gone_is_quoted_and_lands_nowhere(show, sheet):
    sheet.paste("A1", [["doomed"], ["theirs"]])
    sheet.apply(add_tab(1, "Other"))
    window = show()
    window.keyboard.type("cra")
    sheet.apply(delete("ROWS", 0, 1))
    expect(window.get_by_role("alert")).to_contain_text("“cra” was not entered")
    press(window, "Enter", "s", "l")
    sheet.apply(change_tab("hidden", hidden=True))
    expect(window.get_by_role("alert")).to_contain_text("“sl” was not entered")
    press(window, "Enter", "z", "Enter")
    eventually(window, lambda: sheet.values("Other"), [[], ["z"]])
    assert sheet.values() == [["theirs"]]


def test_after_inserting_a_row_the_cursor_is_in_it(show, sheet):
    sheet.paste("A1", [["old"]])
    window = show()
    choose(window, "Insert 1 row above")
    expect(cell(window, "A2")).to_have_text("old")
    window.keyboard.type("new\n")
    eventually(window, sheet.values, [["new"], ["old"]])


def test_the_formula_bar_amends_even_a_cell_that_is_scrolled_far_away(show, sheet):
    sheet.paste("A1", LISTS * 3)
    window = show()
    window.locator("#scroller").evaluate("element => element.scrollTo(0, 15000)")
    expect(cell(window, "A720")).to_have_text("a120")
    window.get_by_label("Formula bar").click()
    window.keyboard.type(" too\nnext\n")
    eventually(window, lambda: sheet.values("A1:A2"), [["Animals too"], ["next"]])


def test_a_cancelled_dead_key_leaves_the_cell_alone(show, sheet):
    sheet.paste("A1", [["kept"]])
    window = show()
    devtools = window.context.new_cdp_session(window)
    for text in ("´", ""):
        devtools.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0}
        )
    press(window, "Enter", "x", "Enter")
    eventually(window, sheet.values, [["kept"], ["x"]])


def test_pasting_and_undoing_work_after_a_click_on_the_title(show, sheet):
    window = show()
    window.evaluate("navigator.clipboard.writeText('otter')")
    for key, wanted in [("ControlOrMeta+v", [["otter"]]), ("Control+z", [])]:
        window.get_by_role("heading").click()
        press(window, key)
        eventually(window, sheet.values, wanted)


def test_a_reload_asks_before_it_drops_an_unfinished_entry(show, sheet):
    window = show()
    window.keyboard.type("cra")
    with window.expect_event("dialog") as asked:
        window.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    window.keyboard.type("ne\n")
    eventually(window, sheet.values, [["crane"]])
