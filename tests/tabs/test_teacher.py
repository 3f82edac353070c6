import re

from sheets_wordle.game.modes import MODES
from sheets_wordle.game.settings import OPTIONS, Settings
from sheets_wordle.tabs import teacher
from tests.tabs.views import TEACHER


def beside(picture, name):
    row, column = picture.controls[name].place
    return picture.cells[row, column + 1].text, picture.cells[row, column + 2].text


def texts(picture):
    return "\n".join(cell.text for cell in picture.cells.values())


def drawn_with(**settings):
    return teacher.draw(TEACHER._replace(settings=Settings(**settings)))


def test_every_setting_has_a_row_and_those_of_every_week_come_first():
    controls = teacher.draw(TEACHER).controls
    names = sorted(controls, key=lambda name: controls[name].place)
    assert names[:7] == ["category", "mode", "dictation", "written", "new_game", "pause", "reveal"]
    assert set(names) >= OPTIONS.keys()
    assert controls["mode"].options[0] == "spell"


def test_each_mode_is_described_and_each_row_says_when_it_applies():
    picture = drawn_with(mode="fibble")
    assert "exactly one tile" in beside(picture, "mode")[0]
    assert [beside(picture, name)[1] for name in ("tries", "marks")] == ["next game", "at once"]
    rows = {cell.text: row for (row, column), cell in picture.cells.items() if column == 1}
    assert len({picture.cells[rows[mode], 2].text for mode in MODES}) == len(MODES)


def test_a_control_that_does_nothing_in_the_chosen_mode_says_so():
    def unused(**settings):
        picture = drawn_with(**settings)
        return {name for name in OPTIONS if "does nothing" in beside(picture, name)[1]}

    assert unused() == {"run"}
    assert unused(daily=True, reverse=True) == {"run", "reverse", "pick"}
    in_spelling = unused(mode="spell")
    assert {"daily", "hints", "scores"} <= in_spelling and not {"run", "tries"} & in_spelling
    assert unused(mode="spell", dictation=True) - in_spelling == {"reverse", "length"}
    assert beside(drawn_with(), "reverse")[1] == "switches to spell mode"


def test_it_has_no_jargon_and_suits_friends_too():
    for mode in MODES:
        shown = TEACHER._replace(settings=Settings(mode=mode), title="Settings")
        unwanted = r"(?i)\b(controller|runs?|running|roster|lane|sync|teacher|class|child\w*)\b"
        assert re.findall(unwanted, texts(teacher.draw(shown))) == []


def test_a_value_that_is_not_allowed_gets_a_reason_and_the_others_are_taken():
    moves = {"tries": "99", "language": "FR", "marks": True, "pick": False, "new_game": True}
    changes, complaint = teacher.setting_changes(moves | {"category": "“=Sums”"})
    assert changes == {"language": "fr", "marks": True, "pick": False, "category": "=Sums"}
    assert complaint == "“99” was not taken. Tries must be 1 to 26."
    picture = teacher.draw(TEACHER._replace(complaint=complaint))
    assert complaint in [cell.text for cell in picture.cells.values()]


def test_notices_move_no_input_and_need_no_repaint():
    pictures = [teacher.draw(TEACHER._replace(notices=("A notice.",) * n)) for n in (0, 15, 9000)]
    assert pictures[0].frame.is_like(pictures[2].frame)
    assert pictures[0].inputs == pictures[2].inputs
    assert any(cell.text.endswith("has more.") for cell in pictures[2].cells.values())
