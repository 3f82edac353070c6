"""A teacher's file has one `Lists as read`, and keeps each class's tabs side by side."""

from sheets_wordle.controller.reconcile import parts
from sheets_wordle.sheets import requests
from sheets_wordle.store import classes
from sheets_wordle.tabs import kinds
from tests.support.staff import HER, a_class, says, touched

READ = "Lists as read"


def two_classes(school):
    school.computer.serve(HER)
    hers, first = a_class(school, "Ada")
    _, second = a_class(school, hers=hers, title="4C")
    hers.fill("Players · 4C", [["Name"], ["Quentin"], ["Bo"]])
    says(hers, READ, "Quentin")
    return hers, first, second


def test_only_tabs_that_have_strayed_are_moved():
    assert parts.gathering([1, 3, 2, 9, 5, 4], [{1, 2, 3}, {4, 5}]) == []
    moves = parts.gathering([1, 4, 9, 2, 5], [{1, 2, 3}, {4, 5}])
    assert moves == [requests.move_left(2, 1), requests.move_left(5, 3)]


def test_an_earlier_file_is_tidied_once_and_a_new_tab_joins_its_class(school):
    hers, first, second = two_classes(school)
    of_4b = ["Players", "Results · 4B", "Manage · 4B"]
    of_4c = ["Players · 4C", "Results · 4C", "Manage · 4C"]
    assert list(hers.tabs()) == ["Start", "Words", READ, *of_4b, *of_4c]
    assert "Ada" in hers.text(READ) and hers.text(READ).count("Words: ") == 1

    school.computer.kill()
    old = {"sheetId": kinds.READING.id_for(second.id), "title": f"{READ} · 4C"}
    to_the_end = {"sheetId": hers.tab_id("Manage · 4B"), "index": 10}
    hers.edit(
        {"addSheet": {"properties": old}},
        {"updateSheetProperties": {"properties": to_the_end, "fields": "index"}},
        {"addSheet": {"properties": {"title": "My notes"}}},
    )
    school.computer.serve(HER)
    first.sync(dictation=True)
    says(hers, "Test · 4B", "")
    assert list(hers.tabs()) == ["Start", "Words", READ, *of_4b, "Test · 4B", *of_4c, "My notes"]
    school.computer.wait(20)
    school.calls.clear()
    school.computer.wait(60)
    assert {call.kind for call in touched(school, hers)} == {"read"}


def test_an_erased_class_leaves_it_and_the_last_takes_it_along(school):
    hers, first, second = two_classes(school)
    store = school.computer.store
    for sheet, is_gone in (
        (first, lambda: READ in hers.tabs() and "Ada" not in hers.text(READ)),
        (second, lambda: not any(title.startswith(READ) for title in hers.tabs())),
    ):
        assert "Quentin" in hers.text(READ)
        school.server.share(sheet.id, None, school.computer.services.address)
        school.computer.wait(30)
        classes.erase(store, sheet.class_)
        school.computer.until(is_gone, 60)
