"""The week's practice, under a later game of Wordle."""

import pytest

from sheets_wordle.game.lesson import homework
from sheets_wordle.game.messages import LANGUAGES, say
from tests.game.room import FRUIT, HOUR, MIDNIGHT, Room


def friday(word=None, **wordle):
    room = Room("Ada", "Bo", mode="spell", category="Fruit", run=3)
    room.sync(word, **{"mode": "classic", "category": "Animals", "run": 9} | wordle)
    return room


def practises(room, label):
    child = room[label].id
    if not homework.takes(room.lesson, child, "practise", room.context):
        return False
    room.take(homework.begin(room.lesson, child, room.context))
    return True


def finishes(room, label):
    while room[label].game.playing:
        room.guess(label, room[label].game.item.text)


def test_it_is_offered_after_a_puzzle_or_on_coming_back_with_the_settings_that_it_had():
    room = friday()
    assert not practises(room, "Ada")
    room.win("Ada", None)
    assert practises(room, "Ada") and not practises(room, None)
    run = room["Ada"].game
    assert (run.category, run.of) == ("Fruit", 3)
    assert (room.lesson.progress(), room.lesson.words_spelt()) == ((1, 2), (0, 0))
    room.reveal()
    finishes(room, "Ada")
    assert room.again("Ada") and room["Ada"].game.category == "Animals"
    room.wait(24 * HOUR)
    assert practises(room, "Ada")
    room.sync()
    room.win("Ada")
    assert practises(room, "Ada") and room["Ada"].game.category == "Fruit"


@pytest.mark.parametrize("together", [{"same_word": True}, {"daily": True}, {"word": FRUIT[0]}])
def test_a_held_word_is_neither_singled_out_by_practice_nor_dealt_again(together):
    room = Room("Ada", "Bo", mode="spell", category="Fruit", run=50)
    room.sync(mode="classic", **together)
    room.win("Ada")
    assert practises(room, "Ada")
    assert {item.text for item in room["Ada"].game.items} == set(FRUIT)
    finishes(room, "Ada")
    assert not room.again("Ada") and room.waited_for == ["Bo"]


def test_the_days_word_waits_for_a_child_who_practises_first():
    room = friday(daily=True)
    room.go_to(MIDNIGHT + 9 * HOUR)
    secret = room.answer("Bo")
    assert practises(room, "Ada")
    room.win("Bo")
    assert room.is_held("Bo") and room.sync() is None
    finishes(room, "Ada")
    assert room.again("Ada") and room.answer("Ada") == secret


def test_a_list_that_is_only_chosen_does_not_replace_it_until_most_have_been_dealt_it():
    room = Room("Ada", "Bo", mode="spell", category="Fruit", run=1)
    room.configure(category="Animals")
    for label, kept in (("Ada", "Fruit"), ("Bo", "Animals")):
        finishes(room, label)
        room.again(label)
        assert homework.follow(room.lesson, room.vocabulary).practice.category == kept


def test_it_is_not_offered_if_it_is_turned_off_or_its_list_has_gone():
    room = friday(keep_practice=False)
    room.win("Ada")
    assert not practises(room, "Ada")
    room.configure(keep_practice=True)
    room.set_lists(Animals=["tiger"])
    assert not practises(room, "Ada")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_word_that_a_board_names_is_taken(language):
    word = say("practise_words", language).split()[0]
    assert word in say("practise", language)
    assert homework.is_asked_for(f"“{word.title()}”.", language)
    assert not homework.is_asked_for(say("again_word", language), language)
