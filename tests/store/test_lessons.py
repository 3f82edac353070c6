"""What is saved is what is loaded, and a store that cannot be used says why."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC
from pathlib import Path
from zipfile import ZipFile

import pytest

from sheets_wordle.game.lesson import PLAY, Lesson, player_moves, roster, timekeeping
from sheets_wordle.ids import number_for
from sheets_wordle.results import tables
from sheets_wordle.results.history import Scope
from sheets_wordle.store import classes, lessons
from sheets_wordle.store.database import FILE_NAME, Store, StoreBusy, StoreFailed
from tests.game.room import Room, child
from tests.game.speller import Speller


def save(store, room):
    with store.transaction():
        room.lesson = lessons.save(store, "s", lessons.load(store, "s"), room.lesson)
    assert lessons.load(store, "s") == room.lesson


def report(store, by, spreadsheet="s"):
    found = tables.gather(
        store, spreadsheet, lessons.load(store, spreadsheet), Scope(), "Play", UTC
    )
    return [" ".join(row[:5]) for row in tables.TABLES[by](found)[1:]]


def test_a_guess_writes_only_its_own_game(store):
    room = Room("Foxes", "Owls")
    save(store, room)
    before, written = room.lesson, store.query("SELECT total_changes()")[0][0]
    room.guess("Owls", "crane")
    with store.transaction():
        assert lessons.save(store, "s", before, room.lesson) == room.lesson
    assert store.query("SELECT total_changes()") == [(written + 1,)]


def test_forget_leaves_no_name_address_or_text_in_the_files(store):
    room = Room("Foxes", child("Hares", "hopper"))
    room.guess("Hares", "crane", "zzyzzyq")
    room.sync()
    save(store, room)
    assert lessons.count_games(store, "s")[room["Hares"].id] == 2
    room.take(roster.forget(room.lesson, room["Hares"].id))
    save(store, room)
    store.scrub()
    kept = b"".join(file.read_bytes() for file in store.folder.iterdir()).lower()
    assert [word in kept for word in (b"foxes", b"hares", b"hopper", b"zzyzzyq")] == [1, 0, 0, 0]


def test_a_forgotten_name_that_is_still_on_the_roster_starts_afresh(store):
    room = Room("Hares")
    room.win("Hares")
    room.again("Hares")
    save(store, room)
    room.take(roster.forget(room.lesson, room["Hares"].id))
    room.enrol("Hares")
    save(store, room)
    assert lessons.count_games(store, "s")[room["Hares"].id] == 1


def test_joined_records_are_one_row_and_a_board_with_no_guess_has_none(store):
    room = Room("Robert", "Idle")
    room.win("Robert")
    save(store, room)
    room.enrol("Bob", "Idle", "Typo", wait=60)
    room.win("Bob")
    room.sync()
    room.take(roster.rename(room.lesson, "Robert", "Bob", room.context)[0])
    save(store, room)
    assert report(store, "player") == ["Bob  2 2 0"]


def test_a_word_that_nobody_solved_is_harder_than_one_that_everybody_did(store):
    room = Room("Owls", word="camel")
    room.win("Owls")
    room.sync("zebra")
    room.guess("Owls", "crane")
    room.reveal()
    save(store, room)
    assert report(store, "word") == ["zebra Animals 1 0 0", "camel Animals 1 1 0"]


def test_erasing_one_lesson_leaves_no_row_of_it(store):
    room = Speller("Owls")
    room.guess("Owls", "cat", "12")
    save(store, room)
    for table in ("lessons", "boards", "decks", "games", "refusals", "attempts", "standings"):
        assert store.query(f"SELECT * FROM {table}")
    classes.erase(store, classes.at(store, "file"))
    for (table,) in store.query("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert store.query(f"SELECT * FROM {table}") == []
    assert lessons.load(store, "s") == Lesson()


def test_every_table_with_a_child_in_it_is_erased_with_her(store):
    for (table,) in store.query("SELECT name FROM sqlite_master WHERE type = 'table'"):
        if ("child",) in store.query("SELECT name FROM pragma_table_info(?)", table):
            sql = 'SELECT "table", on_delete FROM pragma_foreign_key_list(?)'
            assert ("boards", "CASCADE") in store.query(sql, table), table


def test_a_setting_that_a_record_lacks_takes_its_default(store):
    save(store, Room(tries=9, marks=True))
    store.query("UPDATE lessons SET detail = json_remove(detail, '$.settings.tries')")
    settings = lessons.load(store, "s").settings
    assert (settings.tries, settings.marks) == (6, True)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("PRAGMA user_version = 99", "newer"),
        ("UPDATE games SET mode = 'quordle'", "newer"),
        ("UPDATE games SET kind = 'crossword'", "newer"),
        ("UPDATE lessons SET detail = json_set(detail, '$.settings.timer', 60)", "newer"),
        ("UPDATE games SET detail = substr(detail, 1, 40)", "damaged"),
    ],
)
def test_a_newer_store_is_never_called_damaged(store, change, message):
    save(store, Room())
    store.query(change)
    with pytest.raises(StoreFailed, match=message):
        lessons.load(store, "s")
    with pytest.raises(StoreFailed, match=message), Store(store.folder) as again:
        lessons.load(again, "s")


def test_a_locked_store_is_busy_and_then_works(store):
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreBusy, match="locked"):
            save(store, Room())
    save(store, Room())


def test_threads_take_turns_for_whole_transactions(store):
    store.query("CREATE TEMP TABLE counter AS SELECT 0 AS n")

    def count(_):
        with store.transaction():
            store.query("UPDATE counter SET n = ?", store.query("SELECT n FROM counter")[0][0] + 1)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(count, range(200)))
    assert store.query("SELECT n FROM counter") == [(200,)]


def test_the_first_releases_lesson_goes_on_with_its_tabs_and_its_history(tmp_path):
    with ZipFile(Path(__file__).parent / "releases" / "0.1.0.zip") as archive:
        archive.extract(FILE_NAME, tmp_path)
    with Store(tmp_path) as store:
        lesson, room = lessons.load(store, "demo"), Room()
        tabs = (number_for(f"player:{name}") for name in ("foxes", "herons", "owls"))
        foxes, herons, owls = (lesson.board_at(tab).id for tab in tabs)
        assert [board.id for board in lesson.active_boards()] == [PLAY, foxes, herons, owls]
        assert [board.label for board in lesson.waited_for()] == ["Herons", "Owls"]
        assert lesson.is_held(lesson.boards[foxes].game)
        assert lesson.boards[foxes].deck["Fruit"] >= {"mango"}
        assert len(lesson.boards[herons].game.hints) == 1
        assert timekeeping.advance(lesson, room.context) is lesson
        assert report(store, "player", "demo") == [
            *("Play  1 1 0", "Foxes  3 3 0", "Herons  1 0 1", "Owls  2 2 0")
        ]
        assert report(store, "spelling", "demo") == ["lemmn not a word 1"]

        after = lesson
        for id_ in (herons, owls):
            after = timekeeping.advance(
                player_moves.guess(after, id_, "tiger", room.context)[0], room.context
            )
        with store.transaction():
            after = lessons.save(store, "demo", lesson, after)
        assert lessons.load(store, "demo") == after
        assert "tiger Animals 3 3 0" in report(store, "word", "demo")
