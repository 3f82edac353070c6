"""A child types in a row again, between our read of her first answer and our emptying of it."""

import pytest

from sheets_wordle.controller.client import Client
from sheets_wordle.sheets import painting


@pytest.fixture
def ada(school):
    sheet = school.ready("Ada")
    sheet.sync(dictation=True)
    school.computer.step()
    return sheet.board("Ada")


@pytest.mark.parametrize("first", ["tigger", "Tiger ", "tige", "t.*"])
def test_the_correction_is_kept(school, ada, monkeypatch, first):
    write = Client.write

    def overtaken(*arguments, **options):
        monkeypatch.undo()
        ada.type("tiger", row=0)
        return write(*arguments, **options)

    monkeypatch.setattr(Client, "write", overtaken)
    ada.write(first, "zebra")
    assert ada.lane == ["tiger"]
    school.computer.step()
    assert ada.lane == [] and "1. changed (1)\n2. It is in." in ada.text
    assert ada.game.answers[0].text == "tiger"


def test_an_answer_that_the_search_misses_is_emptied_by_the_next_write(school, ada, monkeypatch):
    search = painting.empty_if_unchanged
    monkeypatch.setattr(painting, "empty_if_unchanged", lambda tab, at, _: search(tab, at, "other"))
    ada.write("tiger")
    school.computer.step()
    assert ada.lane == [] and ada.game.answers[0].text == "tiger"
