"""Save this release's store and demo workbook, which every later release must open.

python -m tests.store.releases.generate [--overwrite]
"""

import argparse
import sqlite3
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sheets_wordle.cli.commands.demo import CLASS_ID, DEMO_ID, TEACHERS_ID
from sheets_wordle.local.model.sharing import OWNER
from sheets_wordle.local.server import LocalServer
from sheets_wordle.store.database import FILE_NAME
from sheets_wordle.tabs import board_layout
from tests.support.school import Computer, FakeTime, Sheet

FOLDER = Path(__file__).parent
MONDAY = 1_789_376_400.0  # 09:00 UTC on 14 September 2026


def wordle(server, computer):
    """With only two words in the category, chance decides nothing that the tests look at."""
    sheet = Sheet(server, computer, server.create("Wordle demo", DEMO_ID))
    sheet.fill("Words", [["Animals", "Fruit"], ["tiger", "mango"], ["otter", "lemon"]])
    sheet.enrol("Foxes", "Herons", "Owls")
    sheet.setup(discard=[0])
    shared, foxes, herons, owls = map(sheet.board, (None, "Foxes", "Herons", "Owls"))

    sheet.sync("mango", category="Fruit", tries=2)
    foxes.guess("lemon", "mango")
    herons.guess("lemmn", "lemon", "melon")
    owls.guess("mango")

    sheet.sync(category="Animals", mode="absurdle")
    foxes.guess("tiger", "otter")

    sheet.sync("otter", mode="fibble")
    owls.guess("crane", "otter")

    sheet.sync("tiger", mode="hard", hints=True)
    foxes.guess("otter", "tiger")
    herons.guess("cat", "otter", "crane")
    herons.press(board_layout.HINT)
    shared.guess("otter")
    sheet.choose("Mode", "bulls")
    shared.press(board_layout.AGAIN)
    shared.guess("tiger")
    sheet.computer.stop()
    owls.type("timer")  # it waits for the next start


def spell(server, computer):
    """A class with a teacher's file, under `serve` and in the middle of a dictation."""
    hers = Sheet(server, computer, server.create("Hers", TEACHERS_ID, private=True))
    hers.fill("Words", [["Week 3", "Clue"], ["friend", "a pal"], ["happy", "glad"]])
    hers.enrol("Ada", "Bo")
    sheet = Sheet(server, computer, server.create("Class 4", CLASS_ID))
    sheet.setup(lists_from=hers.id, discard=[0])
    computer.serve(OWNER)
    sheet.sync(dictation=True)
    sheet.board("Ada").guess("freind", "happy")
    sheet.board("Bo").guess("friend")
    computer.wait(30)
    computer.stop()


def practice(server, computer):
    """A child who has spelt one word of a run, and missed the other once."""
    sheet = Sheet(server, computer, server.create("Practice", DEMO_ID))
    sheet.fill("Words", [["Week 3", "Clue"], ["friend", "a pal"], ["school", "where we learn"]])
    sheet.enrol("Ada")
    sheet.setup(discard=[0])
    sheet.sync(mode="spell")
    ada = sheet.board("Ada")
    ada.guess(ada.answer, "xyz")
    computer.stop()


def generate(archive):
    """Each lesson has a store and a workbook of its own."""
    with ZipFile(archive, "w") as zipped:
        for prefix, lesson in ("", wordle), ("class/", spell), ("practice/", practice):
            for name, saved in files_after(lesson):
                zipped.writestr(ZipInfo(prefix + name), saved, ZIP_DEFLATED)


def files_after(lesson):
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with (
            LocalServer(path=folder / "workbook") as server,
            closing(Computer(server, folder, FakeTime(MONDAY), name="classroom")) as computer,
        ):
            computer.services = replace(computer.services, address=None)  # as in the demo
            lesson(server, computer)
        for name in (FILE_NAME, "workbook"):
            with closing(sqlite3.connect(folder / name)) as connection:
                connection.execute("VACUUM")
            yield name, (folder / name).read_bytes()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--overwrite", action="store_true", help="only before it is released")
    overwrite = parser.parse_args().overwrite
    archive = FOLDER / f"{version('sheets-wordle')}.zip"
    if archive.exists() and not overwrite:
        raise SystemExit(f"{archive.name} exists. If it is not yet released, add --overwrite.")
    generate(archive)
    print(f"Saved {archive.name}: {archive.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
