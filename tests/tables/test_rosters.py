import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Player
from sheets_wordle.tables.rosters.reading import HEADER, OPEN_HEADER, read_roster, roster_rows

CASES = json.loads((Path(__file__).parent / "rosters.json").read_text("utf-8"))
OURS = [list(roster_rows([], private)[0]) for private in (True, False)]
MEI, OWEN = "ml@school.example", "op@school.example"


def table(text):
    return [row.split("|") for row in text.replace("M@", MEI).replace("O@", OWEN).split("\n")]


def names(rows):
    return [player.name for player in read_roster(rows).players]


@pytest.mark.parametrize(
    "rows",
    [
        [["Name"], ["Sea Otter"], ["Red Fox"]],
        [["Players"], [], ["", " NAME: "], [], ["", "Sea\u00a0 Otter "], ["", "\ufeffRed Fox"]],
        [["No.", "Student name"], ["1", "Sea Otter"], ["2", "Red Fox"], ["3"]],
        [["Class 4"], ["Teams"], ["Sea Otter"], ["Red Fox"]],
        [["Surname", "First name"], ["Otter", "Sea"], ["Fox", "Red"]],
        [list(HEADER), ["Class 4"], ["Email", "Name"], ["", "Sea Otter"], ["", "Red Fox"]],
        [["Name"], ["Sea Otter"], ["Name"], ["Red Fox"]],
        [["Name"], ["1. Sea Otter"], ["• Red Fox"], ["-----"], ["Total:", "2"]],
    ],
)
def test_a_roster_as_it_is_pasted(rows):
    assert names(rows) == ["Sea Otter", "Red Fox"]


def test_names_are_kept_as_they_are_spelled():
    spelled = ["Otter, Sea", "L'Étoile", "Words", "Wren", "Wren", "Team", "Sam 2", "TRUE", "Max"]
    spelled = ["Anna List", "May Fall", "Jan van der Berg", "li wei", *spelled]
    assert names([["Name"], *([name] for name in spelled)]) == spelled


def test_numbered_teams_are_not_headers():
    assert names([["Team"], ["Team 1"], ["Team 2"]]) == ["Team 1", "Team 2"]


def test_a_surname_is_added_unless_the_name_has_it():
    rows = [["Name", "Surname"], ["Foxglove", "Fox"], ["Fox, Red", "Fox"]]
    assert names(rows) == ["Foxglove Fox", "Fox, Red"]


def test_an_empty_roster_has_no_players_but_one_with_no_header_is_not_guessed_at():
    assert names([]) == names([list(HEADER)]) == []
    with pytest.raises(Problem, match='Put "Name"'):
        read_roster([["Owls"], ["Hares"]])


def test_a_table_pasted_into_one_column_is_named_as_the_cause():
    with pytest.raises(Problem, match="Split text to columns"):
        read_roster([list(HEADER), ["Name,Email"], ["Owls,owl@example.com"]])


def test_a_formula_error_is_not_a_child():
    with pytest.raises(Problem, match=r"Row 2 .* formula error"):
        read_roster([["Name"], ["#REF!"]])


def test_addresses_and_options():
    rows = [
        ["Name", "E-mail address", "tries", "High contrast", "Hints"],
        ["Owls", "Owl <B@example.com>; a@example.com", "8", "WAHR", "no"],
        ["Hares", "hare@", "99"],
        ["", "c@example.com"],
    ]
    roster = read_roster(rows)
    options = {"tries": 8, "hints": False, "contrast": True}
    assert roster.players == (
        Player("Owls", ("a@example.com", "b@example.com"), options),
        Player("Hares"),
    )
    assert [notice.cell for notice in roster.notices] == ["B3", "C3", "B4"]
    assert read_roster(roster_rows(roster.players, private=True)).players == roster.players


@pytest.mark.parametrize("ours", OURS, ids=["private", "open"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_rosters_of_the_kinds_that_teachers_paste(case, ours):
    roster = read_roster([ours, *case["rows"]] if case.get("under_our_header") else case["rows"])
    found = [sorted(player.name.split()) for player in roster.players]
    assert found == [sorted(name.split()) for name in case["players"]]
    if "emails" in case:
        assert [each for player in roster.players for each in player.emails] == case["emails"]
    assert not any(text in str(roster) for text in case.get("private", ()))


EXPORTS = {
    "Classroom": "Last Name|First Name|Email Address|Quiz\nDate|||8 Jan\nPoints|||20\n"
    "Class average|||16\nLund|Mei|M@|17\nPike|Owen|O@|15",
    "Canvas": "Student|ID|SIS User ID|SIS Login ID|Section|Quiz (1)\n  Points Possible|||||10\n"
    "Mei Lund|11|S1|M@|5B|9\nOwen Pike|12|S2|O@|5B|8\nStudent, Test|99||4f2a|5B",
    "PowerSchool": "Student_Number|First_Name|Last_Name|Grade_Level|Student_Email|GuardianEmail\n"
    "101|Mei|Lund|4|M@|a@home.example\n102|Owen|Pike|4|O@|b@home.example",
    "SIMS": "Adno|Legal Surname|Legal Forename|Preferred Forename|Reg Group|Primary Email\n"
    "003101|Lund|Meiling|Mei|4B|M@\n003102|Pike|Owen||4B|O@",
    "Arbor": "Arbor Student ID|Legal First Name|Legal Last Name|Sex|Year group(s) this academic "
    "year|Student Email Address\n1|Mei|Lund|F|Year 4|M@\n2|Owen|Pike|M|Year 4|O@",
    "Moodle": "First name|Last name|ID number|Institution|Email address\nMei|Lund|1||M@\n"
    "Owen|Pike|2||O@",
    "Moodle, French": "Prénom|Nom de famille|Numéro d’identification|Adresse de courriel\n"
    "Mei|Lund|1|M@\nOwen|Pike|2|O@",
    "Moodle, German": "Vorname|Nachname|Matrikelnummer|E-Mail-Adresse\nMei|Lund|1|M@\n"
    "Owen|Pike|2|O@",
    "French": "NOM|Prénom|Classe|Courriel\nLund|Mei|6A|M@\nPike|Owen|6A|O@\nEffectif : 2",
    "Spanish": "Nº|Alumno/a|Correo\n1|Mei Lund|M@\n2|Owen Pike|O@",
    "OneRoster": "sourcedId|status|enabledUser|role|username|givenName|familyName|email|grades\n"
    "u1|active|true|teacher|ab|Ada|Birch|ab@school.example\nu2|active|true|student|ml|Mei|Lund|M@|04"
    "\nu3|active|true|student|op|Owen|Pike|O@|04\n"
    "u4|tobedeleted|true|student|cd|Cy|Dale||04",
    "Sections": "Class 5A\nPupil|Account\nMei Lund|M@\nClass 5B\nPupil|Account\nOwen Pike|O@\n"
    "2 pupils",
    "Unknown headers": "Naam|E-mail\nMei Lund|M@\nOwen Pike|O@",
    "Workspace": "First Name [Required]|Last Name [Required]|Email Address [Required]\n"
    "Mei|Lund|M@\nOwen|Pike|O@",
    "Forms": "Timestamp|Email Address|What is your name?\n1/4/2027 9:00|M@|Mei Lund\n"
    "1/4/2027 9:01|O@|Owen Pike",
    "Canvas, People": "Name|Login ID|Role\nMei Lund (She/Her)|M@|Student\nOwen Pike|O@|Student\n"
    "Al Pike|ap@home.example|Observing: Owen Pike",
    "Preferred names": "Name|Preferred name|Email\nMei Lund|May|M@\nOwen Pike||O@",
    "Short headers": "FName|LName|E-mail|role1\nMei|Lund|M@|student\nOwen|Pike|O@|student\n"
    "Ada|Birch|ab@school.example|editingteacher\nTotal pupils in group|2",
    "One column": "Name\nMei Lund <M@>\nOwen Pike <O@>",
    "Teams": "1. Summary\nMeeting title|Quiz\nAttended participants|3\nStart time|1/8/27, 9:00\n"
    "\n2. Participants\nName|First Join|Last Leave|Email|Participant ID (UPN)|Role\n"
    "Ada Birch|9:00|9:30|ab@school.example|ab@school.example|Organizer\n"
    "Mei Lund|9:01|9:30|M@|1@id.example|Presenter\nOwen Pike|9:02|9:30|O@|2@id.example|Attendee\n"
    "\n3. In-Meeting Activities\nName|Join Time|Leave Time|Email|Role\n"
    "Mei Lund|9:01|9:10|M@|Presenter\nMei Lund|9:12|9:30|M@|Presenter",
}
CHILDREN = {("Mei Lund", (MEI,), "", ""), ("Owen Pike", (OWEN,), "", "")}


def children(rows):
    players = read_roster(rows).players
    assert len(players) == 2
    assert not any(player.options for player in players)
    return {(each.name, each.emails, each.team, each.group) for each in players}


@pytest.mark.parametrize("system", EXPORTS)
def test_an_export_alone_or_under_our_header(system):
    for above in ([], OURS[:1], OURS[1:]):
        rows = [*above, *table(EXPORTS[system])]
        assert children(rows) == CHILDREN
        assert not any(word in str(read_roster(rows).notices) for word in ("Mei", "Ada", "@"))


@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize("by", [0, 1, 2])
@pytest.mark.parametrize("system", list(EXPORTS)[:12])
def test_an_export_after_sorting(system, by, reverse):
    rows = sorted(table(EXPORTS[system]), key=lambda row: row[by : by + 1], reverse=reverse)
    assert children([OURS[0], *rows]) == CHILDREN


def test_only_odd_rows_may_be_sorted_below_the_header():
    header, points, *pupils, test = table(EXPORTS["Canvas"])
    assert children([OURS[0], *pupils, header, points, test]) == CHILDREN


def test_a_single_column_after_sorting():
    assert names([OURS[1], ["Mei"], ["Name"], ["Owen"]]) == ["Mei", "Owen"]
    assert names([OURS[1], ["Mei"], ["Owen"], ["Pupil"]]) == ["Mei", "Owen"]


def test_children_typed_before_an_export_was_pasted_stay():
    rows = [OURS[0], *table("Mei Lund|M@\nSurname|Forename|Email\nPike|Owen|O@")]
    assert children(rows) == CHILDREN


def test_our_settings_apply_beside_an_export_but_not_to_its_columns():
    rows = [OURS[0], *table("ID|Last|First|DOB|Grade\n3101|Lund|Mei|1/2/2018|4")]
    rows[2] += [""] * (HEADER.index("Hints") - 5) + ["yes"]
    roster = read_roster(rows)
    assert roster.players == (Player("Mei Lund", (), {"hints": True}),)
    assert roster.columns.startswith("Names from columns C and B,")
    assert "Hints from column H" in roster.columns
    assert "Category" not in roster.columns


def test_a_setting_typed_over_a_wide_export():
    def roster(mei, owen):
        gap = "|" * (HEADER.index("Hints") - 1)
        return read_roster(
            [OURS[0], *table(f"ID|Pupil{gap}Bus\n1|Mei{gap}{mei}\n2|Owen{gap}{owen}")]
        )

    assert [each.options for each in roster("yes", "North").players] == [{"hints": True}, {}]
    for own in (roster("Yes", "No"), roster("Yes", "")):
        assert [each.options for each in own.players] == [{}, {}]
    assert "To set Hints" in roster("Yes", "").notices[-1].message


def test_the_people_page_of_a_class():
    assert names([OURS[1], *table("Teachers\nAda Birch\nStudents\nMei\nOwen")]) == ["Mei", "Owen"]


def test_a_school_address_beats_a_contacts():
    (mei,) = read_roster(table("Name|Contact|Login\nMei|a@home.example|M@")).players
    assert mei.emails == (MEI,)


def test_an_export_without_its_header():
    assert children([OURS[0], *table("1|Mei Lund|M@\n2|Owen Pike|O@")]) == CHILDREN
    assert children([OURS[0], *table("M@|Mei Lund\nO@|Owen Pike")]) == CHILDREN
    with pytest.raises(Problem, match="which column has the names"):
        read_roster([OURS[0], *table("3101|4\n3102|4")])


@pytest.mark.parametrize(
    "text",
    [
        "Mei|Lund\nOwen|Pike",
        "3101|Mei|Lund|F\n3102|Owen|Pike|M",
        "Mei|Lund|M@\nOwen|Pike|O@",
        "Mei|Lund|Rose|4B\nOwen|Pike|John|4B",
        "LUND|Mei|04/03/2019\nPIKE|Owen|21/11/2018",
    ],
)
def test_with_no_header_a_surname_and_a_first_name_are_one_child(text):
    roster = read_roster([OURS[0], *table(text)])
    found = [(each.name.title(), each.team, each.group, each.options) for each in roster.players]
    assert found == [("Mei Lund", "", "", {}), ("Owen Pike", "", "", {})]
    assert ["rest of each child's name" in each.message for each in roster.notices] == [True]


@pytest.mark.parametrize(
    "detail",
    ["04/03/2019", "2019-03-04", "4 March 2019", "March 4th", "4-Mar-19", 43528, "S10234", "F",
     "07700 900123", "12 High Street", "Lindenweg 4", "AB1 2CD", "a@home.example"],
)  # fmt: skip
def test_a_detail_is_never_a_team_or_a_group(detail):
    rows = [["Mei Lund", MEI, detail, detail, "4"], ["Owen Pike", OWEN, detail, "EAL", "4"]]
    assert children([OURS[0], *rows]) == CHILDREN


def test_one_date_among_teams_is_left_out_and_she_is_told_what_children_see():
    roster = read_roster([OURS[0], *table("Mei||Owls\nOwen||1/2/2019\nPia||Team 2\nSam||10B")])
    assert [each.team for each in roster.players] == ["Owls", "", "Team 2", "10B"]
    assert [each.cell for each in roster.notices] == ["C3"]
    assert roster.columns.endswith("the teams: Owls; Team 2; 10B.")


def test_a_date_is_no_part_of_a_name():
    assert names(table("Name\nMei Lund (04/03/2019)\nOwen Pike 2018-11-21")) == [
        "Mei Lund",
        "Owen Pike",
    ]


@pytest.mark.parametrize("above", [[], OURS[:1]])
@pytest.mark.parametrize(
    ("header", "labels"),
    [
        ("Red group|Blue group", [("", "Red"), ("", "Blue")]),
        ("Table 1|Table 2", [("", "Table 1"), ("", "Table 2")]),
        ("Team A|Team B", [("Team A", ""), ("Team B", "")]),
    ],
)
def test_a_group_in_each_column(above, header, labels):
    roster = read_roster([*above, *table(f"{header}\nMei|Owen\n|Mei")])
    found = [(each.name, (each.team, each.group)) for each in roster.players]
    assert found == [("Mei", labels[0]), ("Owen", labels[1]), ("Mei", labels[1])]


@pytest.mark.parametrize(
    "text",
    [
        "Name\nRed group\nMei Lund\nOwen Pike\nBlue group\nPia Roth",
        "Name\nMei Lund\nOwen Pike\n\nJoined in January\nPia Roth",
        "Name\nMei Lund\nOwen Pike\n\nOak\nName\nPia Roth",
        "Name|Email\nMei Lund|M@\nOwen Pike\nNew starters\nPia Roth|pr@school.example",
        "Name|Email\nMei Lund|M@\nOwen Pike\nName|Email\nPia Roth|pr@school.example",
    ],
)
def test_a_sections_title_is_no_child(text):
    assert names(table(text)) == ["Mei Lund", "Owen Pike", "Pia Roth"]


@pytest.mark.parametrize("ours", OURS)
@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Name\nAda Birch\nÉmile Roth\nZoe Vale",
        "Pupil\nAda Birch\nZoe Vale",
        "Name|Email\nAda Birch\nMei Lund|M@\nZoe Vale",
        "Student name|Class|DOB\nAda Birch\nMei Lund|4B|1/2/2019\nZoe Vale|4B",
        "Last name|First name|Email|Class|DOB\nBirch|Ada\nLund|Mei|M@|4B|1/2/2019\nVale|Zoe",
        "ID|Pupil|Email|Class|DOB\n101|Ada Birch\n102|Mei Lund|M@|4B|1/2/2019\nS3|Zoe Vale",
        "Name|Email|Team\nAda Birch\nMei Lund|M@|Owls\nZoe Vale",
    ],
)
def test_sorting_drops_nobody(ours, text, reverse):
    rows = table(text)
    expected = sorted(names([ours, *rows]))
    assert len(expected) == len(rows) - 1
    assert sorted(names([ours, *sorted(rows, reverse=reverse)])) == expected


@pytest.mark.parametrize("title", ["Values", "Oakfield Primary", "Mrs Birch", "Class 4B|5 Jan"])
def test_a_title_above_a_pasted_header_is_not_taken_for_a_sorted_child(title):
    assert (
        children([OURS[0], *table(f"{title}\nName|Email\nMei Lund|M@\nOwen Pike|O@")]) == CHILDREN
    )


def test_she_is_told_when_our_header_stands_above_other_columns():
    (notice,) = read_roster([OURS[0], *table("Surname|Forename\nLund|Mei")]).notices
    assert (notice.cell, "Move row 2 to the top" in notice.message) == ("B1", True)
    assert read_roster([OURS[0], *table("Pupil|E-mail\nMei Lund|M@")]).notices == ()


def test_a_row_that_is_no_child_is_named():
    rows = table("Name\nMei\n3101\nOwen\nTeacher: Ms Birch\nPia\nClass 5B\nTotal 3")
    roster = read_roster(rows)
    assert [player.name for player in roster.players] == ["Mei", "Owen", "Pia"]
    assert [notice.cell for notice in roster.notices] == ["A3", "A5", "A7", "A8"]


@pytest.mark.parametrize("title", ["Ms Birch’s class", "Oakfield Academy", "Spelling 2026-27"])
def test_a_title_above_plain_names(title):
    assert names([OURS[1], [title], ["Mei2017"], ["Owen Classen"]]) == ["Mei2017", "Owen Classen"]


@pytest.mark.parametrize(
    ("text", "cell", "advice"),
    [
        ("No|Name|No|Name\n1|Mei|2|Owen", "D2", "Move them"),
        ("Name|Email\nMei|Lund\nOwen|Pike", "B2", "Last name"),
        ("Name\nMei, Owen, Pia", "A2", "give each a row"),
    ],
)
def test_names_that_are_not_read_are_pointed_out_once(text, cell, advice):
    (notice,) = read_roster(table(text)).notices
    assert (notice.cell, advice in notice.message) == (cell, True)


def test_a_header_is_known_by_its_other_columns():
    roster = read_roster([OURS[0], *table("Leerling|Grade|Gender\nMei|4|F\nOwen|4|M")])
    assert roster.players == (Player("Mei"), Player("Owen"))


def test_columns_that_do_not_fit_our_header_give_no_teams():
    roster = read_roster([OURS[0], *table("Mei|4|F\nOwen|4|M")])
    assert roster.players == (Player("Mei"), Player("Owen"))


@pytest.mark.parametrize(
    "text",
    [
        "Name|Hints|Marks\nMei|no|no\nOwen|yes|no",
        "Name|Category|Hints\nMei|Names|no\nOwen",
        "Name|Role|Bus\nMei|Student|No\nOwen|Student|Yes",
    ],
)
def test_a_childs_no_is_not_the_header_of_numbers(text):
    assert names(table(text)) == ["Mei", "Owen"]


def test_classes_may_be_the_players():
    assert names(table("Name\nClass 5A\nClass 5B")) == ["Class 5A", "Class 5B"]


def test_a_parents_address_does_not_lock_the_child_out():
    roster = read_roster(table("Name|Parent email\nMei|a@home.example"))
    assert (roster.players, roster.notices[0].cell) == ((Player("Mei"),), "B2")


@pytest.mark.parametrize(
    "typed", ["mei", "mei@school", "inés@school.example", "m..l@school.example", "m@school,example"]
)
def test_an_address_that_cannot_be_one(typed):
    roster = read_roster([["Name", "Email"], ["Mei", typed]])
    assert (roster.players, [each.cell for each in roster.notices]) == ((Player("Mei"),), ["B2"])


def test_teams_and_groups():
    rows = table("Pupil|Year Group|Team|Group\nMei|4|Owls|Red")
    assert read_roster(rows).players == (Player("Mei", team="Owls", group="Red"),)
    for text in ("Team|Email\nOwls", "Team|Players\nOwls|Mei, Owen", "Name|Email|Team\n||Owls"):
        assert read_roster(table(text)).players == (Player("Owls"),)


def test_an_open_tab_says_so_and_has_nothing_private():
    rows = roster_rows([Player("Mei", (MEI,), {"hints": True}, "Owls", "Red")], private=False)
    assert rows[0][:3] == OPEN_HEADER
    assert "can read this tab" in rows[0][3]
    roster = read_roster(rows)
    assert (roster.players, roster.notices) == ((Player("Mei", (MEI,), team="Owls"),), ())


def test_the_limit_on_names():
    rows = [["Name"], *([f"Team {n}"] for n in range(100))]
    assert len(names(rows[:-1])) == 99
    with pytest.raises(Problem, match="more than 99"):
        read_roster(rows)


CELLS = st.sampled_from(["", "Name", "Surname", "Email", "Team", "Pupils", "Mei", MEI, 3101, "x"])


@given(st.lists(st.lists(CELLS, max_size=4), max_size=6))
def test_no_table_makes_a_player_of_a_number_or_an_address(rows):
    try:
        found = names(rows)
    except Problem:
        return
    assert not any(name in ("", "3101") or "@" in name for name in found)


def test_groups_that_are_pasted_over_the_start_of_our_header_are_read():
    rows = [["Red group", "Blue group", *HEADER[2:]], ["Imogen", "Tariq"], ["Rory", "Mei"]]
    assert names(rows) == ["Imogen", "Rory", "Tariq", "Mei"]
