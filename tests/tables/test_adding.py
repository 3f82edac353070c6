import pytest

from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.adding import additions, merged_columns, written
from sheets_wordle.tables.lists.files import read_list
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.tables.lists.starters import starter_rows
from sheets_wordle.tables.table import columns_of


def rows_of(text):
    return [row.split("|") for row in text.split("/")]


def lists(rows):
    return {c.name: {w.text: w.clue for w in c.words} for c in read_words(rows).categories}


def after(rows, blocks):
    result = written(rows, blocks)
    kept = columns_of(result)
    assert all(cells.items() <= kept[index].items() for index, cells in columns_of(rows).items())
    return result


def new(text, name="Pets"):
    return read_list(text, name).categories[0]


@pytest.mark.parametrize(
    "layout",
    [
        "",
        "Towns/Rome",
        "Our lists//Towns|Fruit/Rome|fig",
        "Pets",
        "Pets/cat",
        "Pets|Towns/cat|Rome/|Oslo/|Bern",
        "Pets|Clue|Towns/cat|purrs|Rome/|barks",
        "Pets/1. cat/2. dog/3. pig/4. hen",
        "Pets/1 cat/2 dog",
        "Pets/1.|cat/2.|dog/3.|pig",
        "Pets/cat - purrs/dog - barks",
        "Pets/1. cat|3. pig/2. dog|4. hen/5. cow",
        "Starter lists|Your category/Five letters/Animals",
    ],
)
def test_words_arrive_with_their_clues_and_only_once(layout):
    rows, words = rows_of(layout), new("owl\thoots\nox\tpulls a cart")
    blocks, count = additions(rows, "Pets", words)
    result, before = after(rows, blocks), lists(rows)
    pets = before.get("Pets", {}) | {"owl": "hoots", "ox": "pulls a cart"}
    assert (lists(result), count) == (before | {"Pets": pets}, 2)
    assert additions(result, "pets", words) == ([], 0)


def test_a_new_list_is_not_taken_for_part_of_its_neighbour():
    rows = rows_of("Music/drum/harp")
    blocks, _ = additions(rows, "Notes", new("sol\nfa"))
    assert list(lists(after(rows, blocks))) == ["Music", "Notes"]


def test_a_new_list_keeps_the_language_of_its_file():
    blocks, _ = additions([], "Pets", new("French\tEnglish\nle chat\tcat"))
    assert read_words(written([], blocks)).find("Pets").language == "fr"


def test_words_can_be_added_to_the_block_list():
    rows = rows_of("Pets|Banned/cat|loser")
    blocks, count = additions(rows, "Banned", new("loser\ndummy"))
    assert (read_words(after(rows, blocks)).blocked, count) == (("loser", "dummy"), 1)


def test_words_that_would_change_how_a_list_is_read_are_refused():
    with pytest.raises(Problem, match="could not be played"):
        additions(rows_of("Pets/cat - purrs"), "Pets", new("owl\nox"))


def test_a_blank_tab_takes_the_other_as_it_is():
    source = starter_rows()
    assert written([], merged_columns([], source)) == source
    assert merged_columns(source, source) == merged_columns(source, []) == []


def test_merging_adds_the_lists_that_differ():
    target = rows_of("Ours//Pets|Towns|Spanish|English|Banned/cat|Rome|sol|sun|loser/dog")
    source = rows_of(
        "Pets|Towns|Towns clue|English|Spanish|Banned|Week 3/dog|Oslo|cold|sea|mar|dummy|1.|fig"
    )
    result = after(target, merged_columns(target, source))
    assert lists(result) == lists(target) | {
        "Towns 2": {"Oslo": "cold"},
        "Spanish 2": {"mar": "sea"},
        "Week 3": {"fig": ""},
    }
    assert read_words(result).find("Spanish 2").language == "es"
    assert read_words(result).blocked == ("loser", "dummy")
    assert merged_columns(result, source) == []


def test_an_entry_is_added_as_one_question():
    entries = new("el/la pintor(a)\tpainter\nsí, por favor\tyes, please\nalto/a\ttall", "Mix (es)")
    blocks, count = additions([], "Mix", entries)
    assert (read_words(written([], blocks)).find("Mix").questions, count) == (entries.questions, 5)


def test_words_are_added_to_lists_that_run_across():
    rows = rows_of("Week 1|bridge|badge/Week 2|knee|knot")
    for name in ("Week 2", "Week 3"):
        rows = after(rows, additions(rows, name, new("wren\nwrap"))[0])
    assert rows[1:] == rows_of("Week 2|knee|knot|wren|wrap/Week 3|wren|wrap")


def test_adding_to_a_starter_list_gives_her_a_copy_of_it():
    blocks, count = additions(starter_rows(), "animals", new("otter\naxolotl"))
    before, now = lists(starter_rows()), lists(after(starter_rows(), blocks))
    assert (now, count) == (before | {"Animals": before["Animals"] | {"axolotl": ""}}, 1)


def test_merging_keeps_the_starter_lists_on_offer():
    target = rows_of("Pets/cat")
    merged = after(target, merged_columns(target, starter_rows()))
    assert lists(merged) == lists(target) | lists(starter_rows())
