"""A child keeps their record through the edits that a teacher makes to a roster."""

from dataclasses import replace

import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import roster
from sheets_wordle.ids import number_for
from tests.game.room import Room, child


def begun(*rows):
    """Each pupil has won a game, and is in the middle of another."""
    room = Room(*rows)
    for label in room.labels:
        room.win(label)
        room.again(label)
        room.guess(label, "crane")
    return room


def record(board):
    return board.id, board.game, board.statistics


def test_a_new_players_id_is_that_of_the_tab_which_the_name_always_had():
    assert Room("Zoë  O’Hara")["Zoë  O’Hara"].tab == number_for("player:zoë o'hara")


def test_namesakes_in_two_classes_have_ids_of_their_own():
    one, other = Room("Sam", seed=1)["Sam"], Room("Sam", seed=2)["Sam"]
    assert one.tab == other.tab
    assert len({one.id, other.id, one.tab}) == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Jhon Smith", "John Smith"),
        ("Ana", "Anna"),
        ("Zoe", "Zoë"),
        ("Aym", "Amy"),
        ("Smith, John", "John Smith"),
        ("Mary Ann", "Maryann"),
        ("Sam", "Sam Patel"),
        ("wren", "Wren"),
        (child("Robert", "rb"), child("Bob", "rb")),
        (child("Ann", "an"), child("Ann", "ann")),
        (child("Foxes", "a", "b"), child("Red team", "b", "c")),
    ],
)
def test_a_corrected_row_keeps_the_board_the_game_and_the_history(old, new):
    room = begun(old, "Owls")
    before = record(room[getattr(old, "name", old)])
    room.enrol("Owls", new)
    assert (record(room[getattr(new, "name", new)]), len(room.lesson.boards)) == (before, 3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (["Team 1"], ["Team 2"]),
        (["Team 12"], ["Team 21"]),
        (["Sam B"], ["Sam C"]),
        (["Tim"], ["Tom"]),
        (["Maria"], ["Mario Lopez"]),
        (["Dana Price"], ["Dan"]),
        (["Ellie Smith"], ["Alfie Smith"]),
        (["Sam"], ["Sam B", "Sam K"]),
        ([child("Ana", "a")], [child("Anna", "b")]),
        ([child("Ann", "mum"), child("Bob", "mum")], [child("Cy", "mum")]),
        (["Mark", "Ola", "Priya"], ["Mary", "Ugo", "Wei"]),
    ],
)
def test_another_child_is_not_taken_for_one_who_left(old, new):
    room = begun(*old)
    room.enrol(*new, wait=60)
    assert [board.statistics.played for board in room.lesson.pupils()] == [0] * len(new)


def test_a_near_name_counts_within_the_minute_and_not_after_it():
    for wait, played in ((30, 1), (60, 0)):
        room = begun("Ana")
        room.enrol(wait=wait)
        room.enrol("Anna")
        assert room["Anna"].statistics.played == played


def test_a_newcomer_with_a_leavers_name_but_another_address_starts_afresh():
    room = begun(child("Sam", "first"))
    before = record(room["Sam"])
    room.enrol(wait=60)
    room.enrol(child("Sam", "second"))
    assert (room.labels, room["Sam (2)"].statistics.played) == (["Sam (2)"], 0)
    room.enrol(child("Sam", "second"), child("Sam", "first"))
    assert record(room["Sam"]) == before


def test_a_name_that_was_corrected_away_can_be_given_to_a_newcomer():
    room = begun("Jon")
    room.enrol("John")
    room.enrol("John", "Jon")
    assert [room[label].statistics.played for label in room.labels] == [1, 0]


def test_namesakes_follow_the_order_of_their_rows():
    room = Room(child("Sam", tries=9), "Sam")
    assert [room[label].game.tries for label in ("Sam", "Sam (2)")] == [9, 6]
    room.enrol("Sam", child("Sam", tries=3))
    assert [room[label].player.options for label in ("Sam", "Sam (2)")] == [{}, {"tries": 3}]


def test_namesakes_with_addresses_can_be_sorted():
    room = begun(child("Sam", "b"), child("Sam", "a"))
    assert roster.admit(room.lesson, room.roster[::-1], room.context) is room.lesson


def test_a_setting_tells_which_namesake_left_and_they_can_come_back():
    room = begun(child("Sam", tries=9), "Sam")
    boards, rows = room.lesson.boards, room.roster
    for wait in (0, 60, 0):
        room.enrol("Sam", wait=wait)
    assert room.labels == ["Sam (2)"]
    room.enrol(*rows)
    assert room.lesson.boards == boards


@pytest.mark.parametrize("row", ["Sam", child("Sam", "same")])
@pytest.mark.parametrize("cut_for", [None, 10, 100])
def test_namesakes_are_both_kept_until_she_says_which_has_left(row, cut_for):
    room = begun(row, row)
    first, second = room["Sam"], room["Sam (2)"]
    if cut_for:
        room.enrol(wait=cut_for)
    room.enrol(row, wait=600)
    assert [(record(b), b.is_in_doubt) for b in room.lesson.pupils()] == [
        (record(first), True),
        (record(second), True),
    ]
    room.take(roster.let_go(room.lesson, first.id))
    room.enrol(row)
    assert room.lesson.pupils() == (second,)


def test_only_a_near_name_is_noted_as_a_guess():
    room = begun("Ana", child("Robert", "rb"), "wren")
    room.enrol("Anna", child("Bob", "rb"), "Wren")
    guesses = {b.label: [each.was.name for each in b.respellings] for b in room.lesson.pupils()}
    assert guesses == {"Anna": ["Ana"], "Bob": [], "Wren": []}


@pytest.mark.parametrize("has_played", [False, True])
def test_a_stand_in_goes_with_its_row_unless_someone_has_played_on_it(has_played):
    room = begun("Ann", "Bo")
    ann = room["Ann"]
    room.take(roster.with_stand_in(roster.forget(room.lesson, ann.id), ann, room.context))
    if has_played:
        room.guess("Ann", "crane")
    room.enrol("Bo", wait=60)
    assert ("Ann" in repr(room.lesson)) is has_played


def test_cutting_and_pasting_the_roster_changes_nothing():
    room = Room("Foxes", "Owls", "Owls", word="otter")
    room.win("Foxes")
    before, rows = room.lesson, room.roster
    room.enrol(wait=59)
    assert len(room.labels) == 3 and room.is_held("Foxes")
    room.enrol(*rows, wait=60)
    assert room.lesson == before


def test_a_board_is_hidden_after_a_minute_or_at_a_new_game():
    room = Room("Foxes", "Hares", "Owls")
    room.enrol("Hares", "Owls", wait=60)
    room.enrol("Owls")
    assert room.labels == ["Hares", "Owls"]
    room.sync()
    assert room.labels == ["Owls"]


def test_a_name_that_fits_two_records_lists_a_way_to_name_each():
    room = begun(child("Sam", "a"), child("Sam", "b"))
    room.enrol(child("Sam", "a"), wait=60)
    with pytest.raises(Problem) as raised:
        roster.find(room.lesson, "sam")
    assert "“Sam (1)”: on the roster, a@example.com, 1 finished game" in str(raised.value)
    assert "“Sam (2)”: removed, b@example.com, 1 finished game" in str(raised.value)
    for name, label in (("Sam (1)", "Sam"), ("sam (2)", "Sam (2)"), ("B@example.com", "Sam (2)")):
        assert roster.find(room.lesson, name) is room[label]
    with pytest.raises(Problem, match="Did you mean “Sam”"):
        roster.find(room.lesson, "Sal")


def test_even_a_name_that_looks_like_a_suffix_leaves_a_way():
    room = Room("Sam", "Sam", "Sam (1)")
    with pytest.raises(Problem, match=f"#{room['Sam'].id}"):
        roster.find(room.lesson, "Sam")
    assert roster.find(room.lesson, f"#{room['Sam'].id}") is room["Sam"]


def test_forgetting_a_namesake_leaves_the_other_alone_and_nothing_behind():
    room = begun(child("Sam", "gone"), child("Sam", "stays"))
    room.guess("Sam", "zzyzzyq")
    room.enrol(child("Sam", "stays"), wait=60)
    stayer = room["Sam (2)"]
    room.take(roster.forget(room.lesson, room["Sam"].id))
    room.enrol(*room.roster)
    assert room.lesson.pupils() == (stayer,)
    assert "gone" not in repr(room.lesson) and "zzyzzyq" not in repr(room.lesson)


def test_rename_joins_two_records_and_keeps_the_game_that_was_begun():
    room = begun("Robert")
    old = room["Robert"]
    room.enrol("Bob", wait=60)
    room.win("Bob")
    room.again("Bob")
    lesson, joined = roster.rename(room.lesson, "robert", "bob", room.context)
    assert lesson.pupils() == (joined,) and old.id not in lesson.boards
    assert (joined.id, joined.label, joined.game) == (room["Bob"].id, "Bob", old.game)
    assert joined.statistics == replace(
        old.statistics,
        played=2,
        streak=2,
        best_streak=2,
        wins=(2,),
        total=12,
        points=((room.context.today, 12),),
    )
    assert joined.deck["Animals"] > old.deck["Animals"]


def test_rename_before_the_roster_is_read_again():
    room = begun("Robert")
    before = record(room["Robert"])
    room.take(roster.rename(room.lesson, "Robert", "Bob", room.context)[0])
    room.enrol("Bob")
    assert (record(room["Bob"]), len(room.lesson.boards)) == (before, 2)


@pytest.mark.parametrize(("new", "message"), [(" ", "empty"), ("OWLS", "same record")])
def test_a_rename_that_means_nothing_is_refused(new, message):
    room = Room("Owls")
    with pytest.raises(Problem, match=message):
        roster.rename(room.lesson, "Owls", new, room.context)
