"""The page in a real browser, used as a person would."""

import re

import pytest
from playwright.sync_api import expect

from sheets_wordle.local.conditions import Conditions
from sheets_wordle.local.server import LocalServer
from tests.local.browser.window import cell, eventually, go_offline, press
from tests.local.sheet import (
    BOT,
    TEAM,
    add_tab,
    change_tab,
    lines,
    merge,
    paint,
    protect,
    rich,
    validate,
)

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}


def test_a_newcomer_just_types_and_fast_words_keep_their_order(show, sheet):
    sheet.apply(protect(but=["D1", "B4:B15"]), validate("D1"))
    sheet.type("B4", "taken")
    sheet.server.conditions = Conditions(write_delay=60, quota=0, fault_rate=1)
    window = show("?as=student")
    words = ["crane", "slate", "éclair", "mount", "ice cream", "zebra"]
    window.keyboard.type("".join(word + "\n" for word in words))
    eventually(window, lambda: sheet.values("B5:B15"), [[word] for word in words])
    expect(window.locator("#place")).to_have_text("B11")


def test_the_keys_of_a_spreadsheet(show, sheet):
    sheet.apply(merge("A2:B2"))
    window = show()
    window.keyboard.type("one")
    press(window, "Tab", "t", "w", "o", "ArrowRight", "n", "o", "Escape", "ArrowLeft")
    press(window, "F2", "ArrowLeft", "-", "Enter", "m", "Tab", "c", "Enter")
    eventually(window, sheet.values, [["one", "tw-o"], ["m", "", "c"]])
    press(window, "Control+Home", "Shift+ArrowDown")
    expect(window.locator("#place")).to_have_text("A1:B2")
    press(window, "Delete")
    eventually(window, sheet.values, [[], ["", "", "c"]])
    press(window, "Control+z")
    eventually(window, sheet.values, [["one", "tw-o"], ["m", "", "c"]])


def test_updates_reach_every_window_and_disturb_no_typing(show, sheet):
    window = show()
    other = show(window=window.context.new_page())
    window.keyboard.type("caf")
    devtools = window.context.new_cdp_session(window)
    composing = {"text": "´", "selectionStart": 1, "selectionEnd": 1}
    devtools.send("Input.imeSetComposition", composing)
    sheet.paste("A1", [["theirs", "<img src=x onerror=alert(1)>"]])
    for each in (window, other):
        expect(cell(each, "B1")).to_have_text("<img src=x onerror=alert(1)>")
    devtools.send("Input.insertText", {"text": "é"})
    press(window, "Enter")
    expect(cell(other, "A1")).to_have_text("café")


def test_copying_and_pasting(show, sheet):
    sheet.apply(change_tab("gridProperties", gridProperties={"rowCount": 3, "columnCount": 4}))
    window = show()
    window.evaluate("text => navigator.clipboard.writeText(text)", 'a\t"b\nc"\r\nd\t5" nail\r\n')
    press(window, "ControlOrMeta+v")
    block = [["a", "b\nc"], ["d", '5" nail']]
    eventually(window, sheet.values, block)
    press(window, "Escape")
    cell(window, "B2").drag_to(cell(window, "A1"))
    press(window, "ControlOrMeta+c")
    cell(window, "C3").click()
    press(window, "ControlOrMeta+v")
    eventually(window, lambda: sheet.values("C3:D"), block)


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_a_touch_screen_copies_and_pastes(show, sheet):
    def choose(label):
        window.get_by_role("button", name="Paste, insert").tap()
        window.get_by_role("menuitem", name=label).tap()

    window = show()
    window.evaluate("text => navigator.clipboard.writeText(text)", "owl\nfox\n")
    cell(window, "A1").tap()
    choose("Paste")
    eventually(window, sheet.values, [["owl"], ["fox"]])
    cell(window, "A2").tap()
    choose("Copy")
    cell(window, "A3").tap()
    choose("Paste")
    eventually(window, lambda: sheet.values("A3"), [["fox"]])
    window.evaluate("text => navigator.clipboard.writeText(text)", "elk\nbat")
    cell(window, "B1").tap()
    window.get_by_label("Formula bar").tap()
    press(window, "ControlOrMeta+v")  # It stands for Paste after a long press.
    # A keyboard's own clipboard sends its text as if it were typed.
    cell(window, "C1").tap()
    window.keyboard.insert_text("ant\nbee")
    eventually(window, sheet.values, [["owl", "elk", "ant"], ["fox", "bat", "bee"], ["fox"]])


def test_checkboxes_dropdowns_and_the_context_menu(show, sheet):
    sheet.apply(validate("A1:A2"), validate("B1:B2", "Animals", "Food", "'5"))
    window = show()
    cell(window, "A1").click()
    expect(cell(window, "A1").get_by_role("checkbox")).to_be_checked()
    press(window, "ArrowDown", "Space", "ArrowRight", "Enter", "ArrowUp", "Enter")
    cell(window, "B1").click()
    window.get_by_role("option", name="Food").click()
    eventually(window, sheet.values, [["TRUE", "Food"], ["TRUE", "5"]])
    window.keyboard.type("Cars\n")
    expect(window.get_by_role("alert")).to_contain_text("not one of the choices")
    expect(cell(window, "B1")).to_have_text("Food")
    cell(window, "A1").click(button="right")
    window.get_by_role("menuitem", name="Insert 1 row above").click()
    expect(cell(window, "B2")).to_have_text("Food")


def test_typing_in_an_open_dropdown_finds_that_choice(show, sheet):
    sheet.apply(validate("A1:A2", "pfeffel", "spot", "spell", "Week 2", "Week 3"))
    window = show()
    choices = {"spell\n": "spell", "Week 3\n": "Week 3", "pfeffel ": "pfeffel", "ss\n": "spell"}
    for typed, chosen in choices.items():
        press(window, "Space")
        expect(window.get_by_role("option", name="spot")).to_be_visible()
        window.keyboard.type(typed)
        eventually(window, sheet.values, [[chosen]])


def test_a_student_is_kept_out_by_the_page_and_by_the_server(show, sheet):
    sheet.apply(protect(but=["B4:B9"]), protect("B4:B9", [BOT, TEAM]))
    sheet.type("B10", "stamp")
    window = show()
    window.get_by_label("Acting as").select_option("student")
    expect(cell(window, "B4")).to_have_attribute("aria-readonly", "true")
    window.keyboard.type("x")
    expect(window.get_by_role("alert")).to_contain_text("protected")
    window.get_by_label("Student's email").fill(TEAM)
    expect(cell(window, "B4")).to_have_attribute("aria-readonly", "false")
    press(window, "Enter", "o", "k", "Enter")
    cell(window, "B10").click()
    press(window, "Delete")
    cell(window, "B5").click()
    window.keyboard.type("last\n")
    eventually(window, lambda: sheet.values("B4:B5"), [["ok"], ["last"]])
    expect(cell(window, "B10")).to_have_text("stamp")
    cell(window, "A2").click()
    window.keyboard.type("x")
    expect(window.get_by_role("alert")).to_contain_text("You can type in B4:B9")
    first = cell(window, "B4").bounding_box()
    assert window.locator(".pointed").bounding_box() == first | {"height": first["height"] * 6}


def test_formats_links_and_a_hundred_tabs(show, sheet):
    size = {"range": lines("COLUMNS", 0, 1), "properties": {"pixelSize": 40}, "fields": "*"}
    sheet.apply(
        *[add_tab(n, f"Tab {n}", hidden=n == 1, rightToLeft=n == 100) for n in range(1, 101)],
        {"updateDimensionProperties": size},
        merge("A1:B2"),
        paint("A1", backgroundColorStyle={"rgbColor": {"red": 1}}),
        paint("C1", textFormat={"link": {"uri": "#gid=100"}}),
        paint("D1", textFormat={"link": {"uri": "javascript:alert(1)"}}),
    )
    sheet.paste("C1", [["Last", "Trap"]])
    window = show()
    expect(cell(window, "A1")).to_have_css("background-color", "rgb(255, 0, 0)")
    box = cell(window, "A1").bounding_box()
    assert (box["width"], box["height"]) == (140, 42)
    expect(window.get_by_role("tab")).to_have_count(100)
    window.get_by_role("grid").get_by_role("link").click()
    expect(window.get_by_role("tab", name="Tab 100", selected=True)).to_be_in_viewport()
    assert cell(window, "B1").bounding_box()["x"] < cell(window, "A1").bounding_box()["x"]
    press(window, "ArrowLeft")
    expect(window.locator("#place")).to_have_text("B1")
    sheet.apply({"deleteSheet": {"sheetId": 100}})
    expect(window).to_have_url(re.compile("#gid=0$"))


def test_a_big_tab_draws_only_what_is_in_sight_and_keeps_its_header(show, sheet):
    sheet.paste("A1", [[f"w{row}x{column}" for column in range(2)] for row in range(1, 10_001)])
    sheet.apply(change_tab("gridProperties.frozenRowCount", gridProperties={"frozenRowCount": 1}))
    window = show()
    press(window, "Control+ArrowDown")
    expect(cell(window, "B10000")).to_have_text("w10000x1")
    expect(cell(window, "B10000")).to_be_in_viewport()
    expect(cell(window, "B1")).to_be_in_viewport()
    assert window.locator("[data-cell]").count() < 2000


def test_words_typed_during_a_restart_arrive_after_it(show, tmp_path):
    with LocalServer(path=tmp_path / "books") as first:
        name = first.create("Lesson")
        window = show(url=first.url(name))
    window.keyboard.type("crane\nslate\n")
    expect(window.get_by_role("status")).to_contain_text("Offline")
    with LocalServer(int(first.address.split(":")[1]), tmp_path / "books") as second:
        eventually(window, lambda: second.values(name, "A:A"), [["crane"], ["slate"]])
        second.type(name, "Sheet1", "B1", "back")
        expect(cell(window, "B1")).to_have_text("back")
        expect(window.get_by_role("status")).not_to_contain_text("Offline")


def test_runs_are_drawn_and_text_overflows_only_into_empty_cells(show, sheet):
    red = {"foregroundColorStyle": {"rgbColor": {"red": 1}}, "fontSize": 20}
    sheet.apply(rich("A1", "🙂 red plain", {3: red, 6: {}}))
    sheet.paste("A2", [["long " * 80, None, None, "stop"]])
    window = show()
    first = cell(window, "A1")
    expect(first.get_by_text("red", exact=True)).to_have_css("color", "rgb(255, 0, 0)")
    expect(first.get_by_text("plain", exact=True)).to_have_css("color", "rgb(0, 0, 0)")
    assert first.bounding_box()["height"] > 30
    overflowing = cell(window, "A2").locator(".content")
    expect(overflowing).to_have_css("clip-path", "inset(0px -200px 0px 0px)")


def test_typing_goes_on_after_a_tick_or_a_choice_and_stays_on_the_last_row(show, sheet):
    sheet.apply(
        change_tab("gridProperties", gridProperties={"rowCount": 2, "columnCount": 4}),
        validate("A1", strict=False),
        validate("C1", "Food", strict=False),
    )
    window = show()
    cell(window, "A1").click()
    eventually(window, sheet.values, [["TRUE"]])
    window.keyboard.type("crane\nslate\nmount\n")
    expect(cell(window, "A1")).to_have_text("crane")
    expect(window.locator("#place")).to_have_text("A2")
    cell(window, "C1").click()
    window.get_by_role("option", name="Food").click()
    window.keyboard.type("zebra\n")
    eventually(window, sheet.values, [["crane", "", "zebra"], ["mount"]])


def test_ctrl_and_an_arrow_stops_at_the_ends_of_lists(show, sheet):
    sheet.paste("A1", [["word"]] * 400)
    sheet.paste("A600", [["far", "b", None, "d"]])
    window = show()
    for key, place in [
        ("Down", "A400"),
        ("Down", "A600"),
        ("Down", "A1000"),
        ("Up", "A600"),
        ("Right", "B600"),
        ("Right", "D600"),
        ("Up", "D1"),
    ]:
        press(window, f"Control+Arrow{key}")
        expect(window.locator("#place")).to_have_text(place)
    press(window, "Home", "Control+ArrowDown", "ArrowDown", "x", "Enter")
    eventually(window, lambda: sheet.values("A400:A402"), [["word"], ["x"]])


def test_the_menu_opens_from_the_keyboard_and_sorts_under_a_frozen_header(show, sheet):
    sheet.paste("A1", [["Name", "Team"], ["Cy", "a"], ["ann", "c"], ["Bo", "b"]])
    sheet.apply(change_tab("gridProperties.frozenRowCount", gridProperties={"frozenRowCount": 1}))
    window = show()
    press(window, "Shift+F10", "s", "Enter")
    by_name = [["Name", "Team"], ["ann", "c"], ["Bo", "b"], ["Cy", "a"]]
    eventually(window, sheet.values, by_name)
    expect(cell(window, "A2")).to_have_text("ann")
    press(window, "ArrowRight", "ContextMenu")
    window.get_by_role("menuitem", name="Sort only B2:B1000, A to Z").click()
    eventually(window, sheet.values, [["Name", "Team"], ["ann", "a"], ["Bo", "b"], ["Cy", "c"]])
    window.get_by_role("button", name="Undo").click()
    eventually(window, sheet.values, by_name)


def test_the_offline_warning_can_be_read_on_a_phone(show, page, sheet):
    page.set_viewport_size({"width": 390, "height": 700})
    window = show("?as=student")
    go_offline(window, sheet)
    warning = window.get_by_role("status")
    expect(warning).to_contain_text("Offline")
    expect(warning).to_be_in_viewport(ratio=1)
    assert warning.evaluate("e => e.scrollWidth <= e.clientWidth && e.clientWidth > 300")
