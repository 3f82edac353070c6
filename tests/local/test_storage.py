import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from sheets_wordle.local.model.sharing import Share, Sharing
from sheets_wordle.local.server import LocalServer, WorkbookFileError
from sheets_wordle.local.storage import VERSION
from tests.local.sheet import (
    add_tab,
    area,
    insert,
    label,
    lines,
    merge,
    paint,
    protect,
    rich,
    validate,
)

# Counts for ever, and after each save prints a number that the save must have held.
COUNTER = """
import itertools, sys
from sheets_wordle.local import storage
from sheets_wordle.local.server import LocalServer

save = storage.WorkbookFile._save
def save_and_tell(self):
    reached = server.values("count", "A1") if server.spreadsheet_ids() else []
    save(self)
    if reached:
        print(reached[0][0], flush=True)
storage.WorkbookFile._save = save_and_tell

server = LocalServer(path=sys.argv[1])
with server:
    server.create("Count", "count")
    for number in itertools.count():
        server.paste("count", "Sheet1", "A1", [[number]] * 500)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "folder" / "workbooks"


def fill(server):
    name = server.create("Lesson", "lesson", "Europe/Paris", "Play")
    size = {"range": lines("ROWS", 0, 2), "properties": {"pixelSize": 40}, "fields": "pixelSize"}
    server.edit(
        name,
        [
            add_tab(7, "עברית", rightToLeft=True, index=0),
            paint("A1:B2", backgroundColorStyle={"rgbColor": {"red": 1}}),
            validate("C1", "a", "b"),
            rich("A3", "ab", {1: {"bold": True}}),
            merge("A3:B3"),
            protect(but=["B4:B9"]),
            label("k", "v", spreadsheet=True),
            label("k", "w", sheetId=0),
            {"updateDimensionProperties": size},
            insert("ROWS", 20, 22),
        ],
    )
    server.paste(name, "Play", "A1", [["é🙂", "TRUE"], ["1", "=A1", "2020-01-01"]])
    return name


def everything(server, name):
    keys = [(tab.keys, tab.moves) for tab in server.snapshot(name).tabs]
    return json.dumps(server.get(name, grid=True) | {"spreadsheetUrl": ""}, sort_keys=True), keys


def test_everything_survives_a_restart(path):
    with LocalServer(path=path) as server:
        name, doomed = fill(server), server.create("Doomed")
        saved = everything(server, name)
    with LocalServer(path=path) as server:
        assert everything(server, name) == saved
        server.delete(doomed)
        server.edit(name, [{"deleteSheet": {"sheetId": 7}}])
        server.type(name, "Play", "B4", "crane")
        saved = everything(server, name)
    with LocalServer(path=path) as server:
        assert (server.spreadsheet_ids(), everything(server, name)) == ([name], saved)


def test_a_file_of_the_first_version_still_opens(tmp_path):
    kept = shutil.copy(Path(__file__).with_name("workbooks-v1"), tmp_path)
    with LocalServer(path=kept) as server:
        assert server.values("lesson", "Play") == [["é🙂", "TRUE"], ["1", "#N/A", "2020-01-01"]]
        _, play = server.get("lesson")["sheets"]
        assert play["protectedRanges"][0]["unprotectedRanges"] == [area("B4:B9")]
        server.type("lesson", "Play", "B4", "crane")
    with closing(sqlite3.connect(kept)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (VERSION,)


def test_the_sharing_of_the_second_version_still_opens(path):
    with LocalServer(path=path) as server:
        server.create("Hers", "hers", private=True)
    sharing = {
        "owner": "head@school.example",
        "everyone": None,
        "accounts": {"art@example.com": ["viewer", "deputy@school.example"]},
        "shared_drive": None,
        "trashed": True,
    }
    change = f"json_set(content, '$.sharing', json('{json.dumps(sharing)}'))"
    run_sql(path, f"UPDATE workbooks SET content = {change}")
    run_sql(path, "PRAGMA user_version = 2")
    with LocalServer(path=path) as server:
        shares = {"art@example.com": Share("viewer", "deputy@school.example")}
        wanted = Sharing("head@school.example", None, shares, trashed=True)
        assert server.snapshot("hers").sharing == wanted


def test_a_kill_leaves_whole_edits_and_all_that_was_saved(path):
    with subprocess.Popen([sys.executable, "-c", COUNTER, path], stdout=subprocess.PIPE) as child:
        try:
            reached = [int(child.stdout.readline()) for _ in range(2)][-1]
        finally:
            child.kill()
    with LocalServer(path=path) as server:
        [number] = {int(row[0]) for row in server.values("count", "A1:A500")}
    assert number >= reached


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda path: path.write_text("my notes " * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: run_sql(path, "UPDATE tabs SET content = '{}'"), "damaged"),
        (lambda path: run_sql(path, "DELETE FROM tabs"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "not a file of workbooks"),
        (lambda path: run_sql(path, f"PRAGMA user_version = {VERSION + 1}"), "newer version"),
    ],
)
def test_an_unusable_file_is_reported_and_left_alone(path, damage, complaint):
    with LocalServer(path=path) as server:
        fill(server)
    damage(path)
    before = path.read_bytes()
    with pytest.raises(WorkbookFileError, match=complaint), LocalServer(path=path):
        pass
    assert path.read_bytes() == before


def test_two_servers_cannot_share_a_file(path):
    second = LocalServer(path=path)
    with LocalServer(path=path), pytest.raises(WorkbookFileError, match="in use"), second:
        pass
