"""The table that `--scores` puts on Class."""

import pytest

from sheets_wordle.controller.commands import Forget, Rename

DAY = 86_400  # the school's clock starts on a Friday


@pytest.fixture
def sheet(school):
    sheet = school.ready()
    sheet.fill("Players", [["Name", "Team"], ["Ada", "Owls"], ["Bo", "owls"], ["Cy", "Foxes"]])
    sheet.sync("otter", scores=True, hints=True)
    sheet.board("Ada").guess("crane", "otter")
    sheet.board("Cy").guess("crane", "?", "slate", "otter")
    return sheet


def table(sheet):
    lines = (" ".join(" ".join(row[1:22]).split()) for row in sheet.rows("Class")[2:-1])
    return [line for line in lines if line[-1:].isdigit()]


def test_players_have_points_and_teams_their_average_and_no_held_word_shows(sheet):
    assert table(sheet) == [
        "1 Foxes 3.0 3.0 3",
        "2 Owls 2.5 2.5 2",
        "1 Ada 5 5 1 1 5",
        "2 Cy 3 3 1 1 3",
        "Bo 0 0 0 0 0",
    ]
    assert "otter" not in sheet.text("Class").lower()


def test_today_ends_at_midnight_and_the_week_on_sunday_with_nobody_playing(school, sheet):
    school.time.sleep(DAY)
    sheet.sync("zebra", tries=1)
    sheet.board("Cy").guess("zebra")
    sheet.board("Ada").guess("crane")
    assert table(sheet)[2:4] == ["1 Cy 6 9 2 2 9", "2 Ada 0 5 0 1 5"]
    school.computer.kill()
    for line in ("1 Cy 0 9 2 2 9", "Cy 0 0 2 2 9"):
        school.time.sleep(DAY)
        school.computer.step(2)
        assert line in table(sheet)
    assert "Last week: Cy (9)" in sheet.text("Class")


def test_it_is_off_until_ticked_and_never_in_spell_mode(school):
    sheet = school.ready("Ada")
    sheet.board("Ada").guess(sheet.board("Ada").answer)
    assert table(sheet) == []
    sheet.choose("Scores")
    school.computer.step()
    assert table(sheet) == ["1 Ada 6 6 1 1 6"]
    sheet.sync(mode="spell")
    assert table(sheet) == []


def test_it_is_in_the_classs_language(sheet):
    sheet.sync(language="de")
    assert "Heute Woche Serie" in sheet.text("Class")
    assert table(sheet)[1] == "2 Owls 2,5 2,5 2"


def test_forget_and_rename_reach_it(school, sheet):
    sheet.enrol("Ada")
    school.computer.run(sheet.id, Rename("Cy", "Ada"))
    school.computer.run(sheet.id, Forget("Bo"))
    assert table(sheet) == ["1 Ada 8 8 2 2 8"]


def test_a_slow_reveal_is_not_given_away(school):
    sheet = school.ready()
    sheet.sync("otter", scores=True, slow_reveal=True)
    sheet.board().guess("otter")
    assert table(sheet) == ["Play 0 0 0 0 0"]
    school.computer.wait(10)
    assert table(sheet) == ["1 Play 6 6 1 1 6"]
