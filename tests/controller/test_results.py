"""The Results tab, as the teacher finds it in her own file after the children have played."""

import pytest

from sheets_wordle.controller.commands import Forget, Rename
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.grid.places import a1
from sheets_wordle.store import spelling
from tests.support.school import ANIMALS, fill

TAB = "Results · Class 4"
WEEK_3, RED = ["because", "friend", "happy"], ["cat", "dog"]
MISSED, BEGUN, SECURE = "#f9d3cf", "#e6f4e1", "#86c97c"
DAY = 86_400


class Teacher:
    def __init__(self, school):
        self.school, self.file, self.sheet = school, school.blank("Hers"), school.blank()
        self.write({"Week 3": WEEK_3, "Week 3 Red": RED, "Animals": ANIMALS})
        self.file.enrol("Ada", "Bo", "Cy")
        self.sheet.setup(lists_from=self.file.id)
        school.computer.step()

    def write(self, lists):
        self.file.fill("Words", [])
        for n, (name, words) in enumerate(lists.items()):
            rows = [[name, "Clue"], *([word, f"word {m}"] for m, word in enumerate(words))]
            self.school.server.paste(self.file.id, "Words", a1((0, 2 * n)), rows)

    def spell(self, name, **first_tries):
        """A whole run, with these mistakes."""
        board = self.sheet.board(name)
        while board.game.playing:
            board.guess(first_tries.pop(board.answer, board.answer))

    def look(self):
        self.school.computer.wait(29)
        return self.file.text(TAB)

    def rows(self, name):
        """As far as the last word that has a mark."""
        found = [row[1:] for row in self.file.rows(TAB)[11:] if row[:1] == [name]]
        for row in found:
            while row and (row[-1] in ("", "Practised this week") or " · " in row[-1]):
                row.pop()
        return found

    def cells(self, name):
        row = next(n for n, r in enumerate(self.file.rows(TAB)) if n > 10 and r[:1] == [name])
        return self.file.cells(TAB, f"B{row + 1}:N{row + 1}")[0]

    @property
    def help(self):
        return [" ".join(row[:2]).strip() for row in self.file.rows(TAB)[3:9] if any(row[:2])]

    @property
    def choices(self):
        rule = self.file.cells(TAB, "B2")[0][0]["dataValidation"]
        return [each["userEnteredValue"] for each in rule["condition"]["values"]]

    @property
    def lists(self):
        children = len(self.sheet.lesson().pupils())
        return self.choices[5:-children]

    def choose(self, label):
        self.school.server.type(self.file.id, TAB, "B2", label)
        return self.look()


@pytest.fixture
def teacher(school):
    return Teacher(school)


@pytest.fixture
def spelt(teacher):
    teacher.sheet.sync(mode="spell", category="Week 3")
    teacher.spell("Ada", friend="freind")
    teacher.spell("Bo", friend="Freind", happy="hapy")
    teacher.look()
    return teacher


def test_children_by_words_with_scores_that_are_numbers(spelt):
    assert spelt.rows("Week 3") == [["First try", "Out of", "Secure", *WEEK_3]]
    assert spelt.rows("Share who got it") == [["", "", "", "100%", "0%", "50%"]]
    assert spelt.rows("Bo") == [["1", "3", "0", "✓", "Freind", "hapy"]]
    assert (spelt.rows("Cy"), spelt.rows("Play")) == ([[]], [])
    ada = spelt.cells("Ada")
    assert [cell["userEnteredValue"] for cell in ada[:2]] == [{"numberValue": n} for n in (2, 3)]
    assert list(map(fill, ada[3:5])) == [BEGUN, MISSED]
    assert "friend freind ×2 friend 0 of 2 got it" in spelt.file.text(TAB)
    assert not any(
        "Results" in title or "reind" in spelt.sheet.text(title) for title in spelt.sheet.tabs()
    )


def test_a_second_run_changes_the_colour_and_only_another_day_the_score(school, spelt):
    spelt.sheet.sync()
    spelt.spell("Ada", happy="happi")
    spelt.look()
    assert spelt.rows("Ada") == [["2", "3", "0", "✓", "freind ✓", "✓ then ✗"]]
    for _ in range(2):
        school.time.sleep(DAY)
        spelt.sheet.sync()
        spelt.spell("Ada")
    spelt.look()
    assert spelt.rows("Ada") == [["3", "3", "2", "✓✓✓", "✓✓✓", "✓✓"]]
    assert fill(spelt.cells("Ada")[3]) == SECURE


def test_a_try_with_help_does_not_score(teacher):
    teacher.sheet.sync("happy", mode="spell", category="Week 3")
    teacher.sheet.board("Ada").guess("?", "happy")
    teacher.look()
    assert teacher.rows("Ada") == [["0", "1", "0", "", "", "(hint)"]]


def test_who_needs_help_now(school, teacher):
    teacher.sheet.sync("happy", mode="spell", category="Week 3")
    teacher.sheet.board("Ada").guess("hapy")
    teacher.sheet.board("Bo").guess("hapy", "hapi", "happi")
    teacher.look()
    assert teacher.help == ["Bo 3 misses in a row, now on “happy”", "Not started: 1 Cy"]
    school.time.sleep(180)
    teacher.look()
    assert teacher.help[1] == "Ada has typed nothing for over 3 minutes"
    school.time.sleep(3600)
    teacher.look()
    assert teacher.help == ["Nobody is playing."]


def test_a_child_who_has_asked_for_another_run_has_started(school, spelt):
    spelt.sheet.board("Ada").guess("?")
    spelt.look()
    assert spelt.sheet.board("Ada").game.playing
    assert spelt.help == ["Not started: 1 Cy"]


def test_a_dictation_keeps_its_marks_whatever_is_practised_later(school, teacher):
    teacher.sheet.sync(dictation=True, category="Week 3")
    teacher.sheet.board("Ada").write("becuase", "?", "happy")
    teacher.sheet.board("Bo").write("because")
    teacher.look()
    assert teacher.rows("Ada") == [["1", "3", "33", "becuase", "", "✓"]]
    hers, his = ["becuase", "(skipped)", "✓"], ["✓", "(skipped)", "(skipped)"]
    marks = [["1", "3", "33", *hers]], [["1", "3", "33", *his]], [[]]
    assert teacher.help[0] == "Bo out of step: is at row 1, and most at 3"
    teacher.sheet.choose("Reveal")
    school.computer.step()
    teacher.spell("Bo")
    teacher.look()
    assert tuple(map(teacher.rows, ("Ada", "Bo", "Cy"))) == marks

    school.time.sleep(DAY)
    teacher.sheet.sync(mode="spell")
    teacher.spell("Ada")
    assert "dictation" not in teacher.look()
    assert teacher.lists == ["Week 3", "Week 3 · dictation 2027-01-15"]
    teacher.choose(teacher.lists[-1])
    assert tuple(map(teacher.rows, ("Ada", "Bo", "Cy"))) == marks


def test_her_choice_outlives_a_restart_and_one_that_is_no_list_is_put_back(school, spelt):
    spelt.sheet.sync(category="Animals")
    assert "freind" not in spelt.look()
    assert "freind" in spelt.choose("Week 3")
    school.computer.kill()
    assert "freind" in spelt.look()
    assert "Show: Week 3\n" in spelt.choose("Week 99")
    assert "freind" not in spelt.choose("The list in play")


def test_a_groups_list_is_below_and_every_score_is_in_one_column(teacher):
    teacher.file.fill("Players", [["Name", "Group"], ["Ada", "Red"], ["Bo"]])
    teacher.sheet.sync(mode="spell", category="Week 3")
    teacher.spell("Ada", cat="kat")
    teacher.spell("Bo")
    teacher.look()
    assert teacher.rows("Ada") == [
        ["1", "2", "0", "Week 3 Red: see below"],
        ["", "", "", "kat", "✓"],
    ]
    assert teacher.rows("Bo") == [["3", "3", "0", "✓", "✓", "✓"]]
    assert teacher.lists == ["Week 3"]


def test_a_list_that_is_pasted_over_starts_afresh_and_one_that_is_deleted_is_kept(spelt):
    spelt.write({"Week 3": ["island", "school"], "Animals": ANIMALS})
    spelt.sheet.sync()
    assert "freind" not in spelt.look()
    assert (spelt.rows("Week 3")[0][3:], spelt.rows("Ada")) == (["island", "school"], [[]])
    spelt.write({"Animals": ANIMALS})
    spelt.sheet.sync(category="Animals")
    assert "freind" in spelt.choose("Week 3")


def test_a_list_that_is_renamed_keeps_its_results(spelt):
    spelt.school.server.type(spelt.file.id, "Words", "A1", "Spring 3")
    spelt.sheet.sync()
    spelt.spell("Cy")
    assert "Class 4 · Spring 3" in spelt.look()
    assert [spelt.rows(name)[0][0] for name in ("Ada", "Bo", "Cy")] == ["2", "1", "3"]
    assert spelt.lists == ["Spring 3"]


def test_wordle_names_no_word_that_is_still_looked_for(teacher):
    teacher.sheet.sync("koala", category="Animals", tries=2)
    teacher.sheet.board("Ada").guess("koalla", "crane", "koala")
    teacher.sheet.board("Bo").guess("crane", "slate")
    assert "koal" not in teacher.look()
    assert teacher.rows("Ada") == [["1", "1", "0", "✓ 2"]]
    teacher.sheet.board("Cy").guess("koala")
    assert "koalla 1 child koala 2 of 3 got it" in teacher.look()
    assert teacher.rows("Bo") == [["0", "1", "1", "✗"]]


def test_forget_and_rename_reach_it(school, spelt):
    spelt.file.enrol("Ada Byron", "Cy")
    school.computer.run(spelt.sheet.id, Rename("Ada", "Ada Byron"))
    school.computer.run(spelt.sheet.id, Forget("Bo"))
    text = spelt.look()
    assert spelt.rows("Ada Byron") == [["2", "3", "0", "✓", "freind", "✓"]]
    assert "Bo" not in text and "hapy" not in text and "×2" not in text


def test_a_child_who_is_forgotten_but_stays_on_the_roster_starts_afresh(school, spelt):
    school.computer.run(spelt.sheet.id, Forget("Bo"))
    assert "hapy" not in spelt.look()
    spelt.spell("Bo", because="becos")
    spelt.look()
    assert spelt.rows("Bo") == [["2", "3", "0", "becos", "✓", "✓"]]


def test_forget_reaches_it_with_no_controller_running(school, spelt):
    school.computer.stop()
    spelt.file.enrol("Ada", "Cy")
    school.computer.run(spelt.sheet.id, Forget("Bo"))
    assert spelt.rows("Ada") and "hapy" not in spelt.file.text(TAB)


def test_what_a_child_wrote_stays_text(teacher):
    teacher.sheet.sync(dictation=True, category="Week 3")
    teacher.sheet.board("Ada").write("=SUM(A1)", "TRUE", "1e3")
    teacher.look()
    written = [cell["userEnteredValue"] for cell in teacher.cells("Ada")[3:6]]
    assert written == [{"stringValue": text} for text in ("=SUM(A1)", "TRUE", "1e3")]


def test_no_change_costs_no_write_and_no_look_at_the_records(school, spelt):
    def writes():
        return [c for c in school.calls if c.kind == "write" and spelt.file.id in c.path]

    statements = []
    school.computer.store._connection.set_trace_callback(statements.append)
    school.computer.wait(70)  # the results clear from the boards
    school.calls.clear()
    statements.clear()
    school.computer.wait(90)
    assert writes() == [] and not any("attempts" in each for each in statements)
    spelt.spell("Cy", happy="hapy")
    spelt.look()
    assert writes() and all(len(each.body["requests"]) < 10 for each in writes())


def test_the_largest_class_with_a_long_list_gets_its_hardest_words_and_whole_scores(
    school, teacher
):
    words = ["".join("bcdfghjklm"[int(digit)] for digit in f"{n:04}") for n in range(500)]
    school.server.observers = [school.calls.append]
    teacher.write({"Long": words})
    teacher.file.enrol(*(f"Child {n}" for n in range(99)))
    teacher.sheet.sync(mode="spell", category="Long")
    asked = 0, school.time.now, "2027-01-15", "en", "Long"
    attempts = [
        Attempt(board.id, *asked, word, "x", n < 440, 1, Aid.NONE, False)
        for board in teacher.sheet.lesson().pupils()
        for n, word in enumerate(words)
    ]
    with school.computer.store.transaction():
        spelling.add(school.computer.store, teacher.sheet.class_.id, attempts)
    teacher.sheet.sync()
    school.calls.clear()
    assert "Only the 60 hardest words of Long" in teacher.look()
    assert [word for row in teacher.rows("Long") for word in row[3:]] == words[440:]
    assert teacher.rows("Child 98")[0] == ["440", "500", "0", *["x"] * 12]
    hers = [c for c in school.calls if c.kind == "write" and teacher.file.id in c.path]
    assert sum(len(each.body["requests"]) for each in hers) < 100


def test_a_word_for_all_after_a_dictation_leaves_its_marks(school, teacher):
    teacher.sheet.sync(dictation=True, category="Week 3")
    teacher.sheet.board("Ada").write("becuase", "friend", "happy")
    teacher.sheet.choose("Reveal")
    school.computer.step()
    teacher.sheet.sync(word="badger")
    teacher.sheet.board("Ada").guess("badger")
    teacher.sheet.choose("Reveal")
    teacher.look()
    teacher.choose("Week 3 · dictation 2027-01-15")
    assert teacher.rows("Ada") == [["2", "3", "67", "becuase", "✓", "✓"]]
