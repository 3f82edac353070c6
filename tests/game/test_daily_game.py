"""The daily game, as a family in several time zones plays it."""

from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import roster, scores
from tests.game.room import DAY, HOUR, MIDNIGHT, Room

TEAMS = ("Foxes", "Hares", "Owls")


def answers(room):
    return {board.game.answer.text for board in room.lesson.counted_boards()}


def table(room):
    return scores.table(room.lesson, room.context.today)


def score(room, name):
    return next(each for each in table(room).players if each.name == name)


def test_the_daily_word_has_one_number_and_an_absentee_spoils_nothing():
    room = Room(*TEAMS)
    room.win("Foxes")
    room.sync(daily=True)
    for edition in (1, 2, 3):
        (word,) = answers(room)
        room.win("Foxes", "Hares")
        assert room.is_held("Foxes") and not room.again("Foxes")
        assert {room.lesson.share_number(room[label]) for label in TEAMS} == {edition}
        assert score(room, "Foxes").streak == edition
        room.wait(DAY)
        assert room.lesson.yesterday == word not in answers(room)
        assert not room.lesson.day_before_yesterday


def test_a_game_that_was_begun_may_be_finished_all_the_next_day_and_counts_for_its_own():
    room = Room(*TEAMS, daily=True)
    (word,) = answers(room)
    room.guess("Owls", "crane")
    room.go_to(MIDNIGHT + 23 * HOUR)
    assert room.sync() is None
    assert room.answer("Owls") == word != room.answer("Foxes") and not room.lesson.yesterday
    room.win("Owls")
    assert room.lesson.yesterday == word
    assert score(room, "Owls")[1:5] == (0, 5, 5, 1)
    assert room.again("Owls") and len(answers(room)) == 1
    room.win("Owls")
    assert score(room, "Owls")[1:5] == (6, 11, 11, 2)


def test_a_word_that_was_left_open_is_told_at_the_next_midnight_and_not_before():
    room = Room(*TEAMS, daily=True)
    (first,) = answers(room)
    for label in ("Hares", "Owls"):
        room.guess(label, "crane")
    room.go_to(MIDNIGHT + HOUR)
    room.win("Hares")
    assert room.again("Hares") and room["Hares"].game.last_answer == ""
    second = room.answer("Hares")
    room.go_to(MIDNIGHT + DAY)
    assert (room.lesson.day_before_yesterday, room.lesson.yesterday) == (first, second)
    assert len(answers(room) - {first, second}) == len(answers(room)) == 1


def test_a_winning_guess_that_waited_through_an_outage_stays_on_the_board():
    room = Room(*TEAMS, daily=True)
    room.now += 3 * DAY
    room.win("Owls")
    room.wait(HOUR)
    assert room["Owls"].game.state is State.WON and room.again("Owls")


def test_a_second_game_on_one_day_is_not_scored():
    room = Room(*TEAMS, daily=True)
    room.win("Owls")
    room.sync(mode="hard")
    room.win("Owls", "Foxes")
    assert score(room, "Owls")[1:] == score(room, "Foxes")[1:] == (6, 6, 6, 1, 1)


def test_unticking_daily_brings_no_more_points_that_day():
    room = Room(*TEAMS, daily=True)
    room.win(*TEAMS)
    room.configure(daily=False)
    for points in (6, 12):
        assert room.again("Owls")
        room.win("Owls")
        assert score(room, "Owls").total == points
        room.wait(DAY)


def test_a_day_that_is_missed_or_left_unfinished_ends_a_streak():
    room = Room(*TEAMS, daily=True)
    room.win(*TEAMS)
    room.wait(DAY)
    room.guess("Owls", "crane")
    room.win("Foxes")
    room.wait(DAY)
    assert [score(room, name).streak for name in TEAMS] == [2, 0, 1]
    room.wait(DAY)
    room.win("Owls")
    assert score(room, "Owls")[-2:] == (1, 1)


def test_last_weeks_winner_and_the_total_outlast_the_week():
    room = Room(*TEAMS, daily=True)
    room.guess("Foxes", "crane")
    room.win("Foxes", "Owls")
    room.wait(7 * DAY)
    room.win("Owls")
    assert (table(room).winners, table(room).winning_points) == (("Owls",), 6)
    room.wait(14 * DAY)
    assert (table(room).winners, score(room, "Owls")[1:4]) == ((), (0, 0, 12))


def test_a_streak_goes_on_under_a_new_name():
    room = Room("Foxes", "Owls", daily=True)
    room.win("Owls")
    room.enrol("Foxes", "Badgers", wait=DAY)
    room.win("Badgers")
    room.take(roster.rename(room.lesson, "Owls", "Badgers", room.context)[0])
    assert score(room, "Badgers")[3:] == (12, 2, 2)


def test_play_has_the_daily_word_only_while_it_is_alone():
    room = Room(daily=True)
    word = room.answer(None)
    room.enrol("Owls")
    assert room.answer("Owls") == word
    for _ in range(12):
        assert room.answer(None) != word
        room.win(None)
        assert room.again(None)


def test_a_morning_sync_tells_yesterdays_word():
    room = Room(*TEAMS, daily=True)
    (word,) = answers(room)
    room.now += DAY
    assert room.sync() == 3
    assert room.lesson.yesterday == word not in answers(room)


def test_changing_tries_does_not_change_the_days_word():
    room = Room(*TEAMS, daily=True)
    before = answers(room)
    room.win("Owls")
    assert room.sync(tries=8, category="animals") is None
    assert (answers(room), room["Owls"].game.state) == (before, State.WON)
    room.wait(DAY)
    assert room["Owls"].game.tries == 8


def test_a_clock_that_jumps_ahead_and_comes_back_does_not_freeze_the_word():
    room = Room(*TEAMS, daily=True)
    room.wait(400 * DAY)
    room.guess("Owls", "crane")
    room.enrol("Foxes", "Owls")
    room.wait(-400 * DAY)
    assert room.labels == list(TEAMS)
    room.wait(60)
    (word,) = answers(room)
    assert room.labels == ["Foxes", "Owls"]
    room.go_to(MIDNIGHT)
    assert room.lesson.yesterday == word not in answers(room)
