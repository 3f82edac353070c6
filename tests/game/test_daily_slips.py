"""The daily game when the computer is off at a bad moment, or somebody changes the settings."""

import pytest

from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import scores
from tests.game.room import DAY, HOUR, MIDNIGHT, Room


def totals(room):
    table = scores.table(room.lesson, room.context.today)
    return {each.name: each.total for each in table.players}


@pytest.mark.parametrize("state", [State.WON, State.UNFINISHED])
def test_a_late_game_keeps_its_last_colours_after_an_outage_and_everyone_is_told_its_word(state):
    room = Room("Gran", "Zoe", daily=True)
    word = room.answer("Zoe")
    room.guess("Zoe", "crane")
    room.go_to(MIDNIGHT + HOUR)
    room.now += DAY
    room.guess("Zoe", word if state is State.WON else "slate")
    room.wait(HOUR)

    game = room["Zoe"].game
    assert (game.answer.text, len(game.guesses), game.state) == (word, 2, state)
    assert room.lesson.day_before_yesterday == word
    assert room.lesson.share_number(room["Zoe"]) == 1
    assert room["Zoe"].statistics.days.streak == 0  # she has missed the day between
    assert room.again("Zoe")
    assert room.answer("Zoe") == room.answer("Gran")


def test_new_games_with_daily_unticked_bring_no_more_points_until_midnight():
    room = Room("Gran", "Zoe", daily=True)
    room.win("Zoe")
    for _ in range(2):
        room.sync(daily=False)
        room.win("Gran", "Zoe")
    room.sync(daily=True)
    room.win("Gran", "Zoe")
    assert totals(room) == {"Gran": 6, "Zoe": 6}

    room.wait(DAY)
    for _ in range(2):
        room.sync(daily=False)
        room.win("Zoe")
    assert totals(room) == {"Gran": 6, "Zoe": 18}
