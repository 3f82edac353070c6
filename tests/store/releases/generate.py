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
from sheets_wordle.grid.places import a1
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


def teachers_class(server, computer, *names):
    """A class with a teacher's file, under `serve`. Returns her file and theirs."""
    hers = Sheet(server, computer, server.create("Hers", TEACHERS_ID, private=True))
    hers.fill("Words", [["Week 3", "Clue"], ["friend", "a pal"], ["happy", "glad"]])
    hers.enrol(*names)
    sheet = Sheet(server, computer, server.create("Class 4", CLASS_ID))
    sheet.setup(lists_from=hers.id, discard=[0])
    computer.serve(OWNER)
    return hers, sheet


def dictation(server, computer):
    """A class in the middle of a dictation."""
    _, sheet = teachers_class(server, computer, "Ada", "Bo")
    sheet.sync(dictation=True)
    sheet.board("Ada").write("freind", "happy")
    sheet.board("Bo").write("friend")
    computer.wait(30)
    computer.stop()


def marked_test(server, computer):
    """A written test that is over. Cy was away, and the teacher has accepted another answer."""
    hers, sheet = teachers_class(server, computer, "Ada", "Bo", "Cy")
    sheet.sync(written=True)
    sheet.board("Ada").write("buddy", "happy")
    sheet.board("Bo").write("frend", "happy")
    sheet.choose("Reveal")
    computer.wait(30)
    also_accept(hers, "buddy")
    computer.wait(90)
    computer.stop()


def also_accept(hers, text):
    """Type in the key of the test, beside its first question."""
    rows = hers.rows("Test · Class 4")
    column = next(cells.index("Also accept") for cells in rows if "Also accept" in cells)
    row = next(number for number, cells in enumerate(rows) if cells[:1] == ["1."])
    hers.server.type(hers.id, "Test · Class 4", a1((row, column)), text)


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


LESSONS = {"": wordle, "class/": dictation, "marked/": marked_test, "practice/": practice}


def generate(archive):
    """Each lesson has a store and a workbook of its own."""
    with ZipFile(archive, "w") as zipped:
        for prefix, lesson in LESSONS.items():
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
