"""What a child earned when each form was asked by itself carries over to its question."""

import pytest

from sheets_wordle.game.spelling import mastery
from sheets_wordle.game.spelling.mastery import Aid, Attempt
from sheets_wordle.store import spelling
from tests.store.test_spelling import Saved, standings

FORMS = ("cansado", "cansada")


@pytest.mark.parametrize("secured", FORMS)
def test_a_secure_form_keeps_its_question_secure_also_when_counted_afresh(store, secured):
    room = Saved(store, "Ada", lists={"Week 3 (es)": ["cansado/a"], "Clue": ["tired"]})
    ada = room["Ada"].id
    game = room.run("Ada").number
    # These have no forms, which is how the migration leaves the rows of format 2.
    old = [
        Attempt(ada, game, n, f"day {n}", "es", "Week 3", word, "x", is_right, 1, Aid.NONE, False)
        for n in range(3)
        for word, is_right in ((each, each == secured) for each in FORMS)
    ]
    with store.transaction():
        spelling.add(store, "s", old)
    room.write("Ada", "cansada")
    before = mastery.standing_of(FORMS, standings(store, ada))
    assert (before.is_secure, before.forms) == (True, FORMS)
    with store.transaction():
        spelling.join(store, "s", ada, ada)
    assert mastery.standing_of(FORMS, standings(store, ada)) == before
