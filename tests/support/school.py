"""A teacher's computer and a shared spreadsheet, in one process and on a fake clock.

Everything is real but the time: gspread, HTTP, SQLite and the local spreadsheet, to which the
controller is a mere editor. Every request is checked against Google's discovery document. What
a board shows is read from the spreadsheet, as a child would see it.
"""

import json
from contextlib import ExitStack, closing
from dataclasses import replace
from random import Random

from sheets_wordle.controller.clock import Clock
from sheets_wordle.controller.commands import Setup, Sync
from sheets_wordle.controller.loop import submitting
from sheets_wordle.controller.loop.discovery import Allowed, Discovery
from sheets_wordle.controller.loop.served import FilesInStore
from sheets_wordle.controller.loop.threads import at_once
from sheets_wordle.controller.loop.watch import Watch
from sheets_wordle.controller.pacing import Pacer
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.word_indexes import WordIndexes
from sheets_wordle.game.lesson import PLAY
from sheets_wordle.game.lesson.matching import key_of
from sheets_wordle.grid.places import Area, a1
from sheets_wordle.local.server import LocalServer
from sheets_wordle.sheets.signin import stand_in
from sheets_wordle.sheets.transport import Transport
from sheets_wordle.store import classes, lessons, tabs
from sheets_wordle.store.database import Store
from sheets_wordle.tabs import board_layout
from tests.support.discovery import check_call

CONTROLLER = "controller@example.com"
MORNING = 1_800_003_600.0  # 09:00 UTC on 15 January 2027
CODES = {"#6aaa64": "G", "#c9b458": "Y", "#787c7e": "B", "#f5793a": "G", "#85c0f9": "Y"}
CODES |= {"#5f6368": "B"}  # an absent key
ANIMALS = ["tiger", "zebra", "otter", "koala", "horse", "mouse", "sheep", "whale"]


class FakeTime:
    def __init__(self, now=MORNING):
        self.now = now

    def sleep(self, seconds):
        self.now += seconds

    @property
    def clock(self):
        return Clock(lambda: self.now, self.sleep)


class Computer:
    """One store, and the commands that can be run on it."""

    def __init__(self, server, folder, time, name="first", seed=0, block=(), allow=()):
        self.time, self.log, self._watch = time, [], None
        self._stack, self._host = ExitStack(), server.address
        self.store = self._stack.enter_context(Store(folder))
        transport = self._stack.enter_context(closing(Transport(None, server.address)))
        pacer = Pacer(self.store, time.clock)
        self.services = Services(
            self.store,
            transport,
            pacer,
            time.clock,
            Random(seed),
            CONTROLLER,
            name,
            WordIndexes(block, allow, folder),
        )

    def run(self, spreadsheet_id, command):
        """As the command line does it: a running watch takes the command, or else we do."""
        services = self.services
        if self._watch:
            waiting = Clock(services.clock.now, lambda _: self.step())
            services = Services(**vars(services) | {"clock": waiting})
        return submitting.submit(services, spreadsheet_id, command, self.log.append)

    def step(self, passes=1):
        """Run passes of `watch`, starting it if need be."""
        self._watch = self._watch or Watch(
            FilesInStore(self.services), self.log.append, self.log.append, start=at_once
        )
        for _ in range(passes):
            self.time.sleep(self._watch.step())

    def answer(self, spreadsheet_id):
        """One pass of this class. A teacher's file may have its turn first."""
        self.step()
        last = max(self._watch.files.values(), key=lambda file: file.turn).served
        if spreadsheet_id in last.feeds:
            self.step()

    def serve(self, *allowed, accounts=None):
        """Start `serve`, which `step` then runs."""
        say = self.log.append
        accounts = accounts or [self.services]
        discovery = Discovery(accounts, Allowed(frozenset(allowed)), say, at_once)
        discovery.begin()
        self._watch = Watch(FilesInStore(accounts[0], discovery=discovery), say, say, at_once, True)

    def account(self, address):
        """The services of another account, on the same store."""
        key = self.store.folder / "key.json"
        key.write_text(json.dumps({"type": "service_account", "client_email": address}))
        transport = self._stack.enter_context(closing(Transport(stand_in(key), self._host)))
        pacer = Pacer(self.store, self.time.clock, account=address)
        return replace(self.services, transport=transport, pacer=pacer, address=address)

    def until(self, check, seconds):
        """Run passes until the check holds, which it must within so many seconds."""
        began = self.time.now
        while not check():
            assert self.time.now - began < seconds, self.log
            self.step()

    @property
    def failures(self):
        """How many passes in a row have met a fault."""
        return sum(file.failures for file in self._watch.files.values())

    def wait(self, seconds):
        until = self.time.now + seconds
        while self.time.now < until:
            self.step()

    def stop(self):
        self._watch.say_goodbye()
        self.kill()

    def kill(self):
        """End `watch` with no goodbye, losing all that it had not saved."""
        if self._watch:
            self._watch.close()
        self._watch = None

    def close(self):
        self.kill()
        self._stack.close()


class Sheet:
    """One spreadsheet, as its people use it."""

    def __init__(self, server, computer, spreadsheet_id):
        self.server, self.computer, self.id = server, computer, spreadsheet_id

    def setup(self, **options):
        return self.computer.run(self.id, Setup(**options))

    def sync(self, word=None, **changes):
        return self.computer.run(self.id, Sync(changes, word))

    @property
    def class_(self):
        return classes.at(self.computer.store, self.id)

    def lesson(self):
        return lessons.load(self.computer.store, self.class_.id)

    def board(self, player=None):
        if player is None:
            return BoardTab(self, PLAY)
        boards = self.lesson().boards.values()
        return BoardTab(
            self, next(b.tab for b in boards if key_of(b.label or "") == key_of(player))
        )

    def tabs(self):
        return {s["properties"]["title"]: s for s in self.server.get(self.id)["sheets"]}

    def tab_ids(self):
        return {tab.title: tab.id for tab in self.server.snapshot(self.id).tabs}

    def tab_id(self, title):
        return self.tab_ids()[title]

    def edit(self, *requests):
        self.server.edit(self.id, requests)

    def rows(self, title, cells=""):
        quoted = "'" + title.replace("'", "''") + "'"
        return self.server.values(self.id, f"{quoted}!{cells}" if cells else quoted)

    def text(self, title):
        return "\n".join(" ".join(filter(None, row)) for row in self.rows(title))

    def cells(self, title, cells):
        quoted = title.replace("'", "''")
        (tab,) = self.server.get(self.id, [f"'{quoted}'!{cells}"], grid=True)["sheets"]
        return [row.get("values", []) for row in tab["data"][0].get("rowData", [])]

    def fill(self, title, rows):
        """Make the tab if need be, and leave exactly these rows in it."""
        if title not in self.tab_ids():
            self.edit({"addSheet": {"properties": {"title": title}}})
        whole = {"sheetId": self.tab_id(title)}
        self.edit({"updateCells": {"range": whole, "fields": "userEnteredValue"}})
        if rows:
            self.server.paste(self.id, title, "A1", rows)

    def shift(self, title, kind, dimension, start, count=1):
        """Insert or delete rows or columns."""
        span = {"sheetId": self.tab_id(title), "dimension": dimension}
        span |= {"startIndex": start, "endIndex": start + count}
        self.edit({f"{kind}Dimension": {"range": span}})

    def rename(self, title, new):
        properties = {"sheetId": self.tab_id(title), "title": new}
        self.edit({"updateSheetProperties": {"properties": properties, "fields": "title"}})

    def remove(self, title):
        self.edit({"deleteSheet": {"sheetId": self.tab_id(title)}})

    def enrol(self, *names):
        self.fill("Players", [["Name"], *([name] for name in names)])

    @property
    def controls_title(self):
        return "Teacher" if "Teacher" in self.tab_ids() else "Settings"

    def control(self, label):
        """The cell and the value of one of the Teacher tab's controls."""
        rows = self.rows(self.controls_title)
        row = next(n for n, cells in enumerate(rows) if cells[1:2] == [label])
        return a1((row, 2)), rows[row][2]

    def choose(self, label, value="TRUE"):
        self.server.type(self.id, self.controls_title, self.control(label)[0], value)


class BoardTab:
    def __init__(self, sheet, key):
        self.sheet, self.key = sheet, key

    @property
    def game(self):
        return self.sheet.lesson().board_at(self.key).game

    @property
    def answer(self):
        return self.game.answer.text

    @property
    def title(self):
        return tabs.titles(self.sheet.computer.store, self.sheet.id)[self.key]

    @property
    def layout(self):
        return board_layout.layout_of(self.game)

    @property
    def lane(self):
        return self._column(self.layout.lane)

    @property
    def news(self):
        return self._column(Area(*self.layout.news.corner))[0][2:]  # after its sign

    @property
    def text(self):
        return self.sheet.text(self.title)

    @property
    def words(self):
        return ["".join(row) for row in self.sheet.rows(self.title, str(self.layout.tiles))]

    @property
    def clues(self):
        rows = self.sheet.cells(self.title, str(self.layout.tiles))
        return [code for row in rows if (code := "".join(CODES.get(fill(c), "") for c in row))]

    @property
    def keys(self):
        """Each coloured key's clue."""
        rows = self.sheet.cells(self.title, str(self.layout.keys))
        coloured = (cell for row in rows for cell in row if fill(cell) in CODES)
        return {cell["formattedValue"]: CODES[fill(cell)] for cell in coloured}

    def type(self, *texts, row=None, user=None):
        lane = self.layout.lane
        first = len(self.lane) if row is None else row
        for offset, text in enumerate(texts, start=first):
            self.put((lane.top + offset % lane.height, lane.left), text, user)

    def guess(self, *texts):
        """Type each, and let one pass answer it."""
        for text in texts:
            self.type(text)
            self.sheet.computer.answer(self.sheet.id)

    def write(self, *texts, row=0):
        """Fill a paper's rows from this one down, and let one pass take them in."""
        self.type(*texts, row=row)
        self.sheet.computer.answer(self.sheet.id)

    def put(self, place, text="TRUE", user=None):
        self.sheet.server.type(self.sheet.id, self.title, a1(place), text, user)

    def press(self, place):
        self.put(place)
        self.sheet.computer.answer(self.sheet.id)

    def _column(self, area):
        return [row[0] if row else "" for row in self.sheet.rows(self.title, str(area))]


def fill(cell):
    style = cell.get("userEnteredFormat", {}).get("backgroundColorStyle")
    levels = (style["rgbColor"].get(name, 0) for name in ("red", "green", "blue")) if style else ()
    return "#" + "".join(f"{round(level * 255):02x}" for level in levels)


class School(ExitStack):
    def __init__(self, folder, check=True):
        super().__init__()
        self.folder, self.time, self.calls = folder, FakeTime(), []
        self.server = self.enter_context(LocalServer(api_user=CONTROLLER))
        self.server.observers = [self.calls.append, *([check_call] if check else [])]
        self.computer = self.add_computer("first")

    def add_computer(self, name, **options):
        computer = Computer(self.server, self.folder / name, self.time, name, **options)
        return self.enter_context(closing(computer))

    def blank(self, title="Class 4", **options):
        return Sheet(self.server, self.computer, self.server.create(title, **options))

    def ready(self, *players, title="Class 4", words=ANIMALS, header="Animals", **options):
        """A spreadsheet that is set up with one category."""
        sheet = self.blank(title, **options)
        sheet.fill("Words", [[header], *([word] for word in words)])
        sheet.enrol(*players)
        sheet.setup()
        return sheet

    def count(self, kind):
        return sum(call.kind == kind for call in self.calls)
