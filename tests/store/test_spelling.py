"""Runs and attempts are saved, and the stored standings are what the attempts come to."""

from dataclasses import replace
from random import Random

import pytest

from sheets_wordle.game.lesson import roster
from sheets_wordle.game.spelling import mastery
from sheets_wordle.store import lessons, spelling
from sheets_wordle.tabs import board_layout
from tests.game.room import DAY
from tests.game.speller import WEEK_3, WEEK_4, Speller


class Saved(Speller):
    """Each step is saved, so only the store remembers the attempts."""

    def __init__(self, store, *rows, **changes):
        self.store, self.attempts = store, []
        super().__init__(*rows, **changes)

    @property
    def context(self):
        standings = spelling.standings(self.store, "s", self.lesson.boards)
        return replace(super().context, standings=standings)

    def take(self, lesson):
        super().take(lesson)
        self.attempts += self.lesson.attempts
        with self.store.transaction():
            self.lesson = lessons.save(self.store, "s", lessons.load(self.store, "s"), self.lesson)
        assert lessons.load(self.store, "s") == self.lesson


def standings(store, board):
    every = spelling.standings(store, "s", [board])[board]
    return {each.word: each for each in every}


def test_the_standings_follow_from_the_attempts_and_survive_a_rename(store):
    room, rng = Saved(store, "Ada", "Bo", clues=True, run=4), Random(3)
    for day in range(6):
        room.sync(dictation=day == 4)
        for label in ("Ada", "Bo"):
            if day == 4:
                room.guess(label, *WEEK_3[:2], "x", WEEK_3[3])
                continue
            room.hint(label)
            room.write(label, *["x"] * rng.randrange(2))
            room.finish(label, rng.sample(WEEK_3, 2))
        room.reveal()
        room.wait(DAY)
    ada, bo = room["Ada"].id, room["Bo"].id
    hers = mastery.updated({}, (each for each in room.attempts if each.child == ada))
    assert standings(store, ada) == hers
    assert {each.days for each in hers.values()} > {0, 1}

    room.take(roster.rename(room.lesson, "Ada", "Bo", room.context)[0])
    assert standings(store, bo) == mastery.updated({}, room.attempts)
    assert standings(store, ada) == {}
    room.take(roster.forget(room.lesson, bo))
    assert store.query("SELECT 1 FROM attempts UNION SELECT 1 FROM standings") == []


def test_a_new_run_is_planned_from_the_store(store):
    room = Saved(store, "Ada", lists={"Week 3": WEEK_3, "Week 4": WEEK_4})
    room.finish("Ada", missing=["friend"])
    room.sync(category="Week 4")
    assert room.words("Ada")[0] == "friend"


def test_the_store_plans_the_same_runs_as_the_attempts_would(store):
    plans = []
    for room in (Saved(store, "Ada", run=12), Speller("Ada", run=12)):
        rng, asked = Random(5), []
        for words in (WEEK_3, WEEK_3[2:], WEEK_4, WEEK_4, WEEK_3[:3]):
            room.set_lists(**{"Week 3": words})
            room.sync()
            asked.append(room.words("Ada"))
            while room["Ada"].game.playing:
                room.wait(1)
                room.write("Ada", "x" if rng.random() < 0.2 else room.answer("Ada"))
            room.wait(3 * DAY)
        plans.append(asked)
    assert plans[0] == plans[1]
    assert len(set(plans[0][2]) & set(WEEK_3)) == 3


@pytest.mark.parametrize("way", ["tick on Teacher", "Play again", "return to the roster"])
def test_a_pass_loads_the_standings_of_a_child_who_is_dealt_a_run(school, way):
    sheet = school.ready("Ada", header="Week 3", words=["friend"])
    sheet.fill("Words", [["Week 3", "Week 4"], ["friend", "island"]])
    sheet.sync(mode="spell", category="Week 3")
    ada = sheet.board("Ada")
    school.computer.step()
    ada.guess("frend")
    assert ada.game.written == ("frend",)
    sheet.choose("Category", "Week 4")
    if way == "tick on Teacher":
        sheet.choose("New game")
    elif way == "Play again":
        sheet.choose("Reveal")
        school.computer.step(2)
        ada.put(board_layout.RUN_HEAD.again)
    else:
        sheet.enrol("Bo")
        sheet.sync()
        sheet.enrol("Ada", "Bo")
    school.computer.until(lambda: ada.game.category == "Week 4", 60)
    assert [item.text for item in ada.game.items] == ["friend", "island"]
