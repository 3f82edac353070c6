"""What differs between a class's file and a game among friends, and where each opens."""

import re

import pytest

from sheets_wordle.game.messages import LANGUAGES
from sheets_wordle.local.errors import ApiError

SCHOOL = re.compile(r"(?i)teacher|\bclass(?!ic)|lesson|pupil|\bprofe?\b|clase|lehrkraft|klasse")


def said(sheet):
    return "\n".join(f"{title}\n{sheet.text(title)}" for title in sheet.tabs())


def test_nothing_among_friends_speaks_of_a_teacher_or_a_class(school):
    sheet = school.ready("Mum", "Ravi", title="Family")
    assert SCHOOL.search(said(sheet))
    sheet.setup(open=True)
    assert not SCHOOL.findall(said(sheet))
    for language in LANGUAGES:
        sheet.sync("crane", same_word=True, scores=True, language=language)
        for name in ("Mum", "Ravi"):
            sheet.board(name).guess("crane")
        assert not SCHOOL.findall(said(sheet))
    school.server.type(sheet.id, "Settings", "C10", "TRUE")
    school.computer.step()
    assert sheet.lesson().paused and not SCHOOL.findall(said(sheet))
    sheet.sync(mode="spell", language="en")
    school.computer.stop()
    assert not SCHOOL.findall(said(sheet))


def test_a_file_opens_on_play_until_it_has_a_roster_and_then_play_is_the_teachers(school):
    sheet = school.ready()
    assert next(iter(sheet.tabs())) == "Play"
    sheet.board().type("crane", user="pupil@example.com")
    sheet.enrol("Ada")
    sheet.sync()
    assert next(iter(sheet.tabs())) == "Class"
    with pytest.raises(ApiError):
        sheet.board().type("crane", user="pupil@example.com")
    assert "Find yours on the Class tab" in sheet.board().text


def test_class_links_to_every_board_in_every_mode(school):
    sheet = school.ready("Ada", "Bo")
    for changes in ({}, {"scores": True}, {"mode": "spell"}, {"dictation": True}):
        sheet.sync(**changes)
        links = set(re.findall(r"#gid=(\d+)", str(sheet.cells("Class", "A1:V40"))))
        assert links == {str(sheet.tab_id(title)) for title in ("Ada", "Bo", "Play")}
