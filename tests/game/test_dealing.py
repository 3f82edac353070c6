"""Who gets which word: own words, one word for all, and the daily word."""

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.game.base import State
from sheets_wordle.game.lesson import Player, player_moves, roster, teacher_moves, timekeeping
from sheets_wordle.game.lesson.dealing import who_needs_standings
from tests.game.room import ANIMALS, FRUIT, HOUR, Room, child

TEAMS = ("Foxes", "Hares", "Owls")


@pytest.mark.parametrize("seed", range(5))
def test_ten_words_go_round_ten_boards_with_no_repeat_and_no_two_alike(seed):
    room = Room(*(f"Team {n}" for n in range(9)), seed=seed)
    deals = []
    for _ in range(30):
        deals.append([board.game.answer.text for board in room.lesson.active_boards()])
        room.sync()
    assert all(sorted(deal) == sorted(ANIMALS) for deal in deals)
    for words in zip(*deals, strict=True):
        assert all(sorted(words[n : n + 10]) == sorted(ANIMALS) for n in (0, 10, 20))
        assert words[9] != words[10] and words[19] != words[20]


def test_play_again_goes_through_the_list_though_every_other_word_is_on_a_board():
    room = Room(*(f"Team {n}" for n in range(9)))
    words = []
    for _ in ANIMALS:
        words.append(room.answer("Team 1"))
        room.win("Team 1")
        room.again("Team 1")
    assert sorted(words) == sorted(ANIMALS)


def test_play_again_takes_the_words_that_are_on_no_board_first():
    room = Room(*TEAMS)
    taken = {room.answer(label) for label in (None, "Hares", "Owls")}
    for _ in range(6):
        room.win("Foxes")
        room.again("Foxes")
        assert room.answer("Foxes") not in taken


def test_a_short_list_is_spread_evenly_and_play_is_the_one_to_double_up():
    room = Room("A", "B", "C", "D", words=FRUIT)
    assert {room.answer(label) for label in "ABCD"} == set(FRUIT)
    words = [b.game.answer for b in Room(*"ABCDEFG", words=FRUIT).lesson.active_boards()]
    assert {words.count(word) for word in words} == {2}


def test_one_word_for_all_goes_through_the_list_too():
    room, words = Room(*TEAMS, same_word=True), []
    for _ in ANIMALS:
        assert room.answer("Foxes") == room.answer("Owls") != room.answer(None)
        words.append(room.answer("Foxes"))
        room.sync()
    assert sorted(words) == sorted(ANIMALS)


@pytest.mark.parametrize(
    ("words", "lengths", "count"),
    [
        (("ox", "cat", "dog", "bear", "wolf", "lion", "deer", "goat", "mole", "otter"), 4, 9),
        (("ox", "cat", "giraffe"), 7, 3),
    ],
)
def test_junior_takes_the_shortest_words_but_at_least_eight(words, lengths, count):
    room, dealt = Room(words=words, category="Animals", junior=True), set()
    for _ in range(20):
        dealt.add(room.answer(None))
        room.sync()
    assert (max(map(len, dealt)), len(dealt)) == (lengths, count)


def test_unticking_junior_puts_back_what_was_set_before():
    room = Room(hints=True, length=5)
    before = room.lesson.settings
    room.configure(junior=True)
    assert (room.lesson.settings.lowercase, room.lesson.settings.length) == (True, None)
    room.configure(junior=False)
    assert room.lesson.settings == before
    room.sync(junior=True)
    room.sync(junior=False, hints=False)
    assert (room.lesson.settings.hints, room.lesson.settings.length) == (False, 5)


def test_a_single_word_is_held_like_a_shared_one():
    room = Room(*TEAMS, words=("ox", *ANIMALS), length=2)
    room.win(None, "Foxes", "Hares")
    assert room.is_held(None) and room.is_held("Foxes") and not room.again("Foxes")
    assert room.waited_for == ["Owls"]
    room.win("Owls")
    assert not room.is_held("Foxes") and room.again("Foxes")


def test_so_is_a_single_word_that_personal_settings_leave():
    room = Room(child("A", length=2), child("B", length=2), "C", words=("ox", *ANIMALS), length=5)
    room.win("A", "C")
    assert (room.is_held("A"), room.is_held("C"), room.waited_for) == (True, False, ["B"])


def test_play_alone_is_never_held():
    room = Room(word="badger")
    room.win(None)
    assert not room.is_held(None) and room.again(None)
    assert room.answer(None) in ANIMALS


def test_play_gives_its_word_up_to_the_first_pupils():
    room = Room(word="badger")
    room.enrol("Owls")
    assert room.answer("Owls") == "badger" != room.answer(None)
    assert room.lesson.topic(room["Owls"]) is None


def test_a_board_that_comes_back_to_a_word_that_was_shown_is_dealt_another():
    room = Room(*TEAMS, word="otter")
    room.guess("Owls", "crane")
    room.win("Foxes", "Hares")
    room.enrol("Foxes", "Hares", wait=60)
    assert not room.is_held("Foxes")
    room.enrol(*TEAMS, "Wrens")
    assert "otter" not in (room.answer("Owls"), room.answer("Wrens"))


def test_a_board_that_comes_back_in_time_goes_on_and_a_latecomer_joins():
    room = Room(*TEAMS, word="otter")
    room.guess("Owls", "crane")
    game = room["Owls"].game
    room.enrol("Foxes", "Hares", wait=60)
    room.enrol(*TEAMS, "Wrens")
    assert (room["Owls"].game, room.answer("Wrens")) == (game, "otter")


def test_with_one_word_for_all_the_teacher_starts_the_next_round():
    room = Room(*TEAMS, same_word=True)
    room.win("Foxes", "Hares")
    assert (room.lesson.progress(), room.waited_for) == ((2, 3), ["Owls"])
    room.win("Owls")
    assert (room.lesson.progress(), room.waited_for) == ((3, 3), [])
    assert room.lesson.waits_for_teacher(room["Foxes"]) and not room.again("Foxes")
    room.win(None)
    assert room.again(None) and room.answer(None) != room.answer("Foxes")


def test_play_counts_only_when_it_is_alone():
    alone, room = Room(), Room(*TEAMS)
    alone.win(None)
    room.win(None, "Owls")
    assert (alone.lesson.progress(), room.lesson.progress()) == ((1, 1), (1, 3))


def test_reveal_ends_open_games_and_releases_the_word():
    room = Room(*TEAMS, same_word=True)
    room.win("Foxes")
    room.reveal()
    assert (room["Hares"].game.state, room.is_held("Foxes")) == (State.UNFINISHED, False)


def test_a_restarted_child_gets_the_secret_word_again_but_not_one_on_show():
    room = Room("Foxes", "Owls", word="otter")
    room.guess("Owls", "crane")
    room.take(roster.restart(room.lesson, room["Owls"].id, room.context))
    assert (room.answer("Owls"), room["Owls"].game.guesses) == ("otter", ())
    room.win("Foxes", "Owls")
    room.take(roster.restart(room.lesson, room["Owls"].id, room.context))
    assert room.answer("Owls") != "otter"


def test_a_personal_list_or_a_groups_is_dealt_but_never_named():
    room = Room(child("A", category="fruit"), Player("B", group="Red"), child("C", length=5), "D")
    room.set_lists(**{"Animals": ("ox", *ANIMALS), "Fruit": FRUIT, "Animals Red": ("fox", "ant")})
    room.sync(same_word=True)
    assert room.answer("A") in FRUIT and room.answer("B") in ("fox", "ant")
    topics = [room.lesson.topic(room[label]) for label in "ABCD"]
    assert (topics, room.waited_for) == ([None, "Animals", "Animals", "Animals"], ["D"])


def test_a_misspelt_personal_category_falls_back_to_the_classs():
    room = Room(child("A", category="Aminals"), "B", category="Fruit", same_word=True)
    assert room.answer("A") == room.answer("B")
    assert room.lesson.topic(room["A"]) == "Fruit"


def test_a_pick_lasts_until_the_teachers_next_game():
    room = Room("Owls")
    assert player_moves.pick(room.lesson, room["Owls"].id, "Fruit") is room.lesson
    room.win("Owls")
    room.take(player_moves.pick(room.lesson, room["Owls"].id, "Fruit"))
    room.again("Owls")
    assert room.lesson.topic(room["Owls"]) == "Fruit"
    room.sync()
    assert room.answer("Owls") in ANIMALS


def test_settings_that_match_no_word_are_a_problem():
    with pytest.raises(Problem, match="No word in Animals has 9 letters"):
        Room(length=9)


def test_paused_time_makes_nobody_stuck():
    room = Room("Owls")
    room.guess("Owls", "crane")
    for paused, seconds, need in ((True, HOUR, ""), (False, 170, ""), (False, 20, "stuck")):
        room.take(teacher_moves.pause(room.lesson, paused, room.context))
        room.wait(seconds)
        assert room.lesson.attention(room["Owls"], room.now) == need


def test_what_nothing_happened_to_is_the_same_object():
    room = Room(*TEAMS, daily=True)
    lesson, context, owls = room.lesson, room.context, room["Owls"]
    assert timekeeping.advance(lesson, context) is lesson
    assert roster.admit(lesson, room.roster[::-1], context) is lesson
    assert roster.admit(lesson, None, context) is lesson
    assert teacher_moves.configure(lesson, {"daily": True}) is lesson
    assert teacher_moves.pause(lesson, False, context) is lesson
    assert player_moves.hint(lesson, owls.id, context) is lesson
    assert player_moves.play_again(lesson, owls.id, context) is lesson
    room.win("Foxes")
    assert room["Owls"] is owls and not lesson.boards[room["Foxes"].id].game.guesses
    assert player_moves.guess(room.lesson, room["Foxes"].id, "crane", context)[0] is room.lesson


def test_standings_are_needed_only_for_those_who_may_be_dealt_a_game():
    room = Room("Foxes", "Hares", "Owls")
    room.win("Foxes", "Hares")
    everyone = set(room.lesson.boards)
    typing = [room["Foxes"].id, room["Owls"].id]

    def needed(players=None, teacher_acted=False):
        return who_needs_standings(
            room.lesson, players, teacher_acted=teacher_acted, with_input=typing
        )

    assert needed() == needed(room.roster[::-1]) == {room["Foxes"].id}
    assert needed(teacher_acted=True) == everyone
    assert needed([*room.roster[1:], Player("Wrens")]) == everyone
