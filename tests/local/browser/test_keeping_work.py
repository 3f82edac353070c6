"""Ways to lose work on the page, each tried in a real browser."""

import pytest
from playwright.sync_api import expect

from sheets_wordle.local.server import LocalServer
from tests.local.browser.window import cell, eventually, go_offline, press
from tests.local.sheet import add_tab, change_tab, delete, insert, protect, sort

LISTS = [["Animals", "Food"], *([f"a{row}", f"f{row}"] for row in range(2, 301))]


def heading(window, name):
    return window.locator(".heading").get_by_text(name, exact=True)


def kept(window):
    return window.locator("#kept li span")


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
            _, _, rows, columns = sheet.server.snapshot(sheet.id).tab(0).grid
            expect(window.get_by_role("grid")).to_have_attribute("aria-rowcount", str(rows + 1))
            expect(window.get_by_role("grid")).to_have_attribute("aria-colcount", str(columns + 1))
        assert (rows, columns) == (1000, 26)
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


def test_words_typed_after_another_window_moved_the_cells_are_kept(show, sheet):
    sheet.paste("A1", [["dog"], ["cat"], ["bee"], ["ant"]])
    window = show()
    changes = [(sort("A1:A9"), "bee"), (delete("ROWS", 1, 2), "cat"), (insert("ROWS", 0, 1), "ant")]
    for change, now_under_the_cursor in changes:
        cell(window, "A2").click()
        sheet.apply(change)
        expect(cell(window, "A2")).to_have_text(now_under_the_cursor)
        theirs = sheet.values()
        window.keyboard.type("owl\n\nfox\n")
        expect(kept(window)).to_have_text(["“owl”", "“fox”"])
        expect(window.get_by_role("alert")).to_contain_text("Rows or columns have moved")
        assert sheet.values() == theirs
        for _ in range(2):
            window.get_by_role("button", name="Discard").first.click()
    press(window, "ArrowRight", "o", "k", "Enter")
    eventually(window, lambda: sheet.values("B5"), [["ok"]])


def test_a_word_whose_row_goes_is_kept_whole_and_can_be_put_elsewhere(show, sheet):
    sheet.paste("A1", [["doomed"], ["theirs"]])
    window = show()
    window.keyboard.type("cra")
    sheet.apply(delete("ROWS", 0, 1))
    expect(cell(window, "A1")).to_have_text("theirs")
    window.keyboard.type("ne\n")
    expect(kept(window)).to_have_text(["“crane”"])
    cell(window, "A1").click()
    expect(window.get_by_role("button", name="Replace A1")).to_be_visible()
    cell(window, "A3").click()
    window.get_by_role("button", name="Put in A3").click()
    window.keyboard.type("next\n")
    eventually(window, sheet.values, [["theirs"], [], ["crane"], ["next"]])
    expect(window.locator("#kept")).to_be_hidden()


def test_moves_elsewhere_and_her_own_disturb_no_typing(show, sheet):
    sheet.paste("A1", [["b", "z"], ["a", "y"]])
    window = show()
    window.keyboard.type("cra")
    sheet.apply(sort("B1:B2", column=1), insert("ROWS", 1, 2))
    expect(cell(window, "B3")).to_have_text("z")
    window.keyboard.type("ne\n")
    eventually(window, sheet.values, [["crane", "y"], [], ["a", "z"]])
    choose(window, "Sort rows by column A, A to Z")
    expect(cell(window, "A2")).to_have_text("crane")
    window.keyboard.type("cranes\n")
    eventually(window, sheet.values, [["a", "z"], ["cranes", "y"]])


def test_words_typed_after_an_offline_insertion_or_sort_replace_nothing(show, sheet):
    sheet.paste("A1", [["cat"], ["bee"], ["ant"]])
    window = show()
    for label, wanted in [
        ("Sort rows by column A, A to Z", [["ant"], ["bee"], ["cat"]]),
        ("Insert 1 row above", [[], ["ant"], ["bee"], ["cat"]]),
    ]:
        cell(window, "A1").click()
        go_offline(window, sheet)
        choose(window, label)
        window.keyboard.type("owl\n")
        window.context.set_offline(False)
        expect(kept(window)).to_have_text(["“owl”"])
        expect(cell(window, f"A{len(wanted)}")).to_have_text("cat")
        window.keyboard.type("fox\n")
        expect(kept(window)).to_have_text(["“owl”", "“fox”"])
        assert sheet.values() == wanted
        for _ in range(2):
            window.get_by_role("button", name="Discard").first.click()


def test_typing_whose_tab_has_gone_is_kept(show, sheet):
    sheet.apply(add_tab(1, "Other"))
    window = show()
    window.keyboard.type("sl")
    sheet.apply(change_tab("hidden", hidden=True))
    expect(window.get_by_role("alert")).to_contain_text("“sl” was not entered")
    assert sheet.values() == sheet.values("Other") == []
    window.get_by_role("button", name="Put in A1").click()
    eventually(window, lambda: sheet.values("Other"), [["sl"]])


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
