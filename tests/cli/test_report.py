"""Games are played in a spreadsheet; the report then has only the store."""

import csv
import io
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from typer.testing import CliRunner

from sheets_wordle.cli import csv_export
from sheets_wordle.cli.main import app
from sheets_wordle.errors import Problem
from sheets_wordle.tabs.board_layout import HINT

RUDE = "".join(reversed("hctib"))
TABLES = ("player", "word", "tries", "spelling", "blocked")


@pytest.fixture
def report(school, monkeypatch):
    monkeypatch.setenv("SHEETS_WORDLE_HOME", str(school.computer.store.folder))

    def run(*flags, code=0):
        school.calls.clear()
        result = CliRunner().invoke(app, ["report", *flags], catch_exceptions=False)
        assert (result.exit_code, school.calls) == (code, []), result.output
        return result.stderr if code else result.stdout

    return run


@pytest.fixture
def table(report):
    def rows(by, *flags):
        text = report("--csv", "-", "--by", by, *flags).removeprefix("\ufeff")
        return [",".join(row) for row in csv.reader(io.StringIO(text))][1:]

    return rows


@pytest.fixture
def sheet(school):
    """Two rounds that are over, and a third that nobody has begun."""
    sheet = school.ready("Foxes", "Owls", "Wrens")
    foxes, owls, wrens = map(sheet.board, ("Foxes", "Owls", "Wrens"))
    sheet.sync(word="otter", tries=3, hints=True)
    foxes.press(HINT)
    foxes.guess("ottre", "water", "otter")
    owls.guess("OTTRE", "oter", RUDE, "otter")
    wrens.guess("crane")
    sheet.sync(word="zebra")
    foxes.guess("crane", "slate", "zebra")
    owls.guess("crane", "slate", "mouse")
    sheet.sync(word="koala")
    return sheet


def test_each_table(sheet, table):
    assert table("player") == [
        "Foxes,,2,2,0,0,100,2.5,1,0,1,1,0,0,0",
        "Owls,,2,1,1,0,50,1.0,0,1,0,0,0,0,0",
        "Wrens,,1,0,0,1,,,0,0,0,0,0,0,0",
    ]
    assert table("word") == [
        "zebra,Animals,2,1,1,0,50,3.0,0,0,0,1,0,0,0",
        "otter,Animals,3,2,0,1,100,1.5,1,1,1,0,0,0,0",
    ]
    assert table("tries") == ["1,1", "2,1", "3,1", "4,0", "5,0", "6,0", "Lost,1"]
    assert table("spelling") == ["ottre,not a word,2", "oter,wrong length,1"]
    assert table("blocked") == [f"2027-01-15 09:00,Owls,{RUDE}"]


def test_the_terminal_has_them_all_with_charts(sheet, report):
    lines = [" ".join(line.split()) for line in report().splitlines()]
    assert lines[0] == "Class 4 · all dates"
    assert lines[1].startswith("5 games: 3 solved, 1 lost, 1 unfinished.")
    assert "Foxes 2 2 0 0 100 2.5 1 ·██···" in lines
    assert "zebra Animals 2 1 1 0 50 3.0 0 ··█···" in lines
    assert f"Lost 1 {'█' * 40}" in lines
    assert "ottre not a word 2" in lines
    assert lines[-3].endswith("Google does not say who typed them.")


def test_one_player_is_never_charged_with_a_blocked_word(sheet, report, table):
    out = report("--player", " owls")
    assert "2 games: 1 solved, 1 lost" in out
    assert "Foxes" not in out and RUDE not in out
    assert table("spelling", "--player", "Foxes") == ["ottre,not a word,1"]
    assert "who typed" in report("--player", "Owls", "--by", "blocked", code=2)
    assert table("player", "--player", "play")[0].startswith("Play,")
    with pytest.raises(Problem, match="Did you mean “Owls”"):
        report("--player", "Owl")


def test_a_removed_player_keeps_the_history(sheet, table):
    sheet.enrol("Owls", "Wrens")
    sheet.sync()
    assert table("player")[0].startswith("Foxes,removed,2,2,")
    assert not any("Foxes" in row for row in table("player", "--from", "2027-02-01"))


def test_no_answer_in_play_or_still_secret_is_shown_nor_a_near_miss(school, report, table):
    sheet = school.ready("Foxes", "Owls")
    sheet.sync(word="koala")
    own = sheet.board().answer
    sheet.board().guess("crane", own + "s")
    sheet.board("Foxes").guess("koalas", "koala")
    sheet.board("Owls").guess("koalaa", "crane")
    everything = report() + "".join(report("--by", by) + "".join(table(by)) for by in TABLES)
    assert "koala" not in everything and own not in everything
    assert "The word of 1 game is left out" in everything
    assert table("player")[1].startswith("Foxes,,1,1,")

    sheet.board("Owls").guess("koala")
    assert table("word")[0].startswith("koala,Animals,2,2,")
    assert table("spelling") == ["koalaa,wrong length,1", "koalas,wrong length,1"]


def test_both_days_are_included_in_the_spreadsheets_time_zone(school, table):
    # On 3 April 2027, Santiago has the hour before midnight twice.
    zone = ZoneInfo("America/Santiago")
    sheet = school.ready(time_zone=zone.key)
    moments = {
        "tiger": datetime(2027, 4, 2, 23, 58, tzinfo=zone),
        "zebra": datetime(2027, 4, 3, 0, 0, tzinfo=zone),
        "otter": datetime(2027, 4, 3, 23, 58, tzinfo=zone, fold=1),
        "koala": datetime(2027, 4, 4, 0, 0, tzinfo=zone),
    }
    for word, moment in moments.items():
        school.time.now = moment.timestamp()
        sheet.sync(word=word)
        sheet.board().guess(word[:4], word)

    def words(*flags):
        found = [row[:5] for row in table("word", *flags)]
        assert [row[:4] for row in table("spelling", *flags)] == [word[:4] for word in found]
        return found

    assert words("--from", "2027-04-03", "--to", "2027-04-03") == ["otter", "zebra"]
    assert words("--from", "0001-01-01", "--to", "2027-04-02") == ["tiger"]
    assert words("--from", "2027-04-04", "--to", "9999-12-31") == ["koala"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--from", "03/04/2027"], "such as 2027-01-31"),
        (["--to", "2027-02-30"], "such as 2027-01-31"),
        (["--from", "2027-02-02", "--to", "2027-02-01"], "is after --to"),
    ],
)
def test_a_date_that_is_not_clear_is_refused(report, flags, message):
    assert message in report(*flags, code=2)


def test_before_any_game(school, report, table):
    school.ready()
    assert "No finished games" in report()
    assert "None." in report("--by", "word")
    assert table("word") == []


def test_a_long_table_is_cut_short_and_says_where_the_rest_is(school, report):
    board = school.ready().board()
    board.guess(*("z" * size for size in range(6, 18)), board.answer)
    assert "And 2 more. To see them all, add --by spelling." in report()
    assert report("--by", "spelling").count("wrong length") == 12


def test_a_file_opens_in_excel_and_is_what_a_pipe_gets(school, shell):
    board = school.ready("@Équipe, 1").board("@Équipe, 1")
    board.guess(board.answer)
    shell.env["SHEETS_WORDLE_HOME"] = str(school.computer.store.folder)
    assert "Saved 1 row" in shell.run("report", "--csv", "class.csv").stdout
    saved = (shell.folder / "class.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbfPlayer,Roster,Played,")
    assert saved.count(b"\r\n") == saved.count(b"\n") == 2
    rows = list(csv.reader(saved.decode("utf-8-sig").splitlines()))
    assert (rows[1][0], {len(row) for row in rows}) == ("'@Équipe, 1", {15})
    assert shell.run("report", "--csv", "-").stdout.splitlines() == saved.decode().splitlines()
    assert "Cannot write" in shell.run("report", "--csv", "no/such.csv", code=1).stderr


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        *((f"{sign}A1", f"'{sign}A1") for sign in "=+-@＝"),
        ("\t\r\n =A1", "'=A1"),
        ("a;=A1", "a;'=A1"),
        ("a\n=A1", "a =A1"),
        ("well-known", "well-known"),
    ],
)
def test_no_cell_can_become_a_formula(cell, written):
    assert csv_export.encode([[cell]]).decode("utf-8-sig") == f"{written}\r\n"


def test_each_attempt_has_a_row_and_refused_ones_too(school, table):
    sheet = school.ready("Ada", "Bo")
    sheet.sync(word="otter", hints=True)
    sheet.board("Ada").guess("oter", "ottre", "ott3r", RUDE, "water", "?", "otter")
    assert table("attempt") == []
    sheet.board("Bo").guess("otter")
    rows = [row.removeprefix("2027-01-15 09:00:")[3:] for row in table("attempt")]
    assert rows == [
        "Ada,Animals,classic,otter,,oter,refused: wrong length,",
        "Ada,Animals,classic,otter,,ottre,refused: not a word,",
        "Ada,Animals,classic,otter,,ott3r,refused: not letters,",
        "Ada,Animals,classic,otter,,,refused: blocked word,",
        "Ada,Animals,classic,otter,1,water,wrong,",
        "Ada,Animals,classic,otter,2,otter,right,hint",
        "Bo,Animals,classic,otter,1,otter,right,",
    ]
    assert len(table("attempt", "--player", "Ada")) == 5
    assert table("attempt", "--from", "2027-01-16") == []


def test_a_word_that_nobody_solved_is_harder_than_one_that_everybody_did(school, table):
    sheet = school.ready("Ada", "Bo", "Cy")
    wrong = ("crane", "slate", "mouse")
    for word, solvers in (("koala", "Ada Bo Cy"), ("tiger", "Ada"), ("zebra", "")):
        sheet.sync(word=word)
        for name in ("Ada", "Bo", "Cy"):
            sheet.board(name).guess(*(*wrong, word) if name in solvers else wrong[:1])
    sheet.sync(word="otter")
    assert [row[:5] for row in table("word")] == ["zebra", "tiger", "koala"]


@pytest.fixture
def tested(school):
    """A dictation that Bo has yet to finish."""
    sheet = school.ready("Ada", "Bo", words=["because", "friend"], header="Week 3")
    sheet.sync(dictation=True)
    sheet.board("Ada").write("because", "freind")
    sheet.board("Bo").write("?")
    return sheet


def test_a_dictation_is_left_out_until_it_is_marked(tested, report, table):
    everything = report() + "".join("".join(table(by)) for by in (*TABLES, "attempt"))
    assert "left out until it is marked" in everything
    assert not any(word in everything for word in ("because", "freind", "friend"))
    assert table("test") == []
    for flags in (["--by", "list"], ["--list", "Week 3 dictation 2027-01-15"]):
        with pytest.raises(Problem, match="until it is marked"):
            report(*flags)


def test_spell_mode_has_what_the_results_tab_has(school, tested, report, table):
    bo = tested.board("Bo")
    bo.write("Freind", row=1)
    tested.choose("Reveal")
    school.computer.wait(10)
    bo.type("because", "early")
    school.computer.step()
    assert table("list") == [
        "Ada,Week 3,1,2,50,✓,freind",
        "Bo,Week 3,0,2,0,(skipped),Freind",
        "Share who got it,,,,,50%,0%",
    ]
    assert table("list", "--list", "week 3 dictation 2027-01-15") == table("list")
    assert table("list", "--list", "Week 3", "--player", "Ada") == ["Ada,Week 3,1,2,0,✓,freind"]
    assert table("spelling") == ["freind,not “friend”,2"]
    assert [row.split(",", 1)[1] for row in table("attempt", "--player", "Bo")] == [
        "Bo,Week 3,dictation,because,1,,skipped,",
        "Bo,Week 3,dictation,friend,1,Freind,wrong,",
        "Bo,Week 3,spell,,,early,refused: before its prompt,",
        "Bo,Week 3,spell,because,2,because,right,",
    ]
    lines = [" ".join(line.split()) for line in report().splitlines()]
    assert {"Needs help", "friend freind ×2", "Ada 1 2 50 ✓ freind", "Bo 2 0 0"} <= set(lines)
    assert lines.index("friend Week 3 2 0 0") + 1 == lines.index("because Week 3 2 1 50")
    assert "Spell mode: 1 of 4 words right first time." in lines


def test_a_list_that_is_not_clear_is_refused(sheet, report, table):
    assert table("list", "--list", "animals")[0] == "Foxes,Animals,2,2,0,✓ 2,✓ 3"
    with pytest.raises(Problem, match="no results for “Week 9”"):
        report("--list", "Week 9")
    assert "does not go with" in report("--list", "Animals", "--by", "word", code=2)
    assert "latest" in report("--by", "list", "--from", "2027-01-01", code=2)


def test_one_childs_dictation_is_out_of_the_words_that_the_class_had(school, tested, table):
    tested.choose("Reveal")
    school.computer.step()
    assert table("list", "--player", "Bo") == ["Bo,Week 3,0,2,0,(skipped),(skipped)"]
    assert table("test") == [
        "Week 3 · dictation 2027-01-15,2027-01-15,Ada,1,2",
        "Week 3 · dictation 2027-01-15,2027-01-15,Bo,0,2",
    ]
    assert len(table("test", "--player", "Bo")) == 1
    assert table("test", "--from", "2027-01-16") == []


def test_it_has_every_view_of_results(school, tested, report, table):
    tested.board("Bo").write("because", "you pong")
    tested.choose("Reveal")
    school.computer.step()
    assert table("progress") == ["Ada,50,,50", "Bo,50,,50", "Class mean,50,,50"]
    assert table("child", "--player", "Ada") == ["2027-01-15,Week 3,1 of 2,50,friend (freind)"]
    assert table("odd") == ["Fri 2027-01-15 09:00,Bo,you pong,nothing like “friend”"]
    assert table("spelling") == ["freind,not “friend”,1"]
    assert table("homework")[0].startswith("Ada,never,")
    assert "Nobody." in report("--by", "help")
    assert "Secure: 0 of 2 words" in report("--by", "child", "--player", "Bo")
    assert "#1  Week 3 · dictation 2027-01-15" in report("--by", "progress")
    assert "--player" in report("--by", "child", code=2)
    assert "whole class" in report("--by", "odd", "--player", "Bo", code=2)
    assert "today" in report("--by", "homework", "--from", "2027-01-01", code=2)


def test_the_summary_has_as_many_words_as_the_terminal_holds(tested, report, monkeypatch):
    tested.choose("Reveal")
    tested.computer.step()
    monkeypatch.setenv("COLUMNS", "56")
    assert "And 1 more word. To see them all, add --by list." in report()
    assert "more word" not in report("--by", "list")
