"""A languages teacher's list, from her paste to what she is told about it."""

import pytest

from sheets_wordle.errors import Problem

LONG = "me gustaría ir al cine con mis amigos"
ROWS = [
    ["Food", "Clue"],
    ["apple", "A round fruit"],
    ["pear", "A green fruit"],
    ["plum", "A purple fruit"],
]


def with_words(school, rows):
    sheet = school.blank()
    sheet.fill("Words", rows)
    sheet.setup()
    return sheet


def test_she_is_told_which_entries_are_one_question_and_what_wordle_leaves_out(school):
    rows = [["Cars", "Clue"], ["car", "voiture"], ["automobile", "voiture"]]
    rows += [[f"I would like to drive to the {place}", place] for place in ("sea", "shops")]
    sheet = with_words(school, rows)
    assert sum("leaves out 2 long phrases" in each for each in sheet.sync().notices) == 1
    assert sheet.text("Teacher").count("leaves out") == 1
    assert "Cars: “car” or “automobile”, for “voiture”." in sheet.text("Lists as read")
    sheet.sync(mode="spell")
    assert "leaves out" not in sheet.text("Teacher")
    assert sheet.board().game.of == 3


def test_a_list_of_long_phrases_is_refused_for_wordle_with_the_reason(school):
    sheet = with_words(school, [["Frases (es)"], [LONG]])
    assert "Everything in Frases is too long for Wordle" in sheet.text("Teacher")
    with pytest.raises(Problem, match="too long for Wordle"):
        sheet.sync(category="Frases")
    sheet.sync(category="Frases", mode="spell")
    assert sheet.board().answer == LONG


def test_she_is_told_when_clues_pass_to_another_list(school):
    sheet = with_words(school, ROWS)
    sheet.shift("Words", "insert", "COLUMNS", 1)
    school.server.paste(sheet.id, "Words", "B1", [["Pets"], ["cat"], ["dog"], ["fish"]])
    sheet.sync()
    for tab in ("Teacher", "Lists as read"):
        assert "C1: These clues now go to the list in column B" in sheet.text(tab)


def test_results_have_a_column_for_each_question_and_keep_reverse_apart(school):
    hers = school.blank("Hers")
    rows = [["Schule (de)", "Clue"], ["der Chef/in", "boss"], ["Wie geht's?", "How are you?"]]
    hers.fill("Words", rows)
    hers.enrol("Ada")
    sheet = school.blank()
    sheet.setup(lists_from=hers.id)
    ada = sheet.board("Ada")

    def results_of_a_run(**changes):
        school.computer.step()
        sheet.sync(mode="spell", **changes)
        while ada.game.playing:
            ada.guess(ada.game.item.question.forms[-1])
        school.computer.wait(29)
        lines = hers.text("Results · Class 4").splitlines()
        heading = next(line for line in lines if "First try Out of" in line)
        questions = heading.partition("Secure ")[2].removesuffix(" Practised this week")
        return questions, next(line for line in lines if line.startswith("Ada 2"))

    friday = "Ada 2 2 0 ✓ ✓ Fri · 2 words"
    assert results_of_a_run() == ("der Chef / die Chefin Wie geht's?", friday)
    school.time.sleep(86_400)
    saturday = "Ada 2 2 0 ✓ ✓ Fri Sat · 4 words"
    assert results_of_a_run(reverse=True) == ("boss How are you?", saturday)
    assert "· reversed" in hers.text("Results · Class 4")


def test_a_list_of_long_phrases_can_be_chosen_on_teacher(school):
    rows = [["Food", "", "Trips"], ["apple", "", "I would like to go to the sea"]]
    sheet = with_words(school, rows)
    sheet.choose("Category", "Trips")
    school.computer.until(lambda: "too long for Wordle" in sheet.text("Teacher"), 30)
    sheet.choose("Mode", "spell")
    sheet.choose("New game")
    school.computer.until(lambda: sheet.board().game.category == "Trips", 30)
