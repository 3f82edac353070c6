"""A random lesson of tests, in a class with a teacher's file, and a ledger of what was typed.

The ledger works out every mark from what the children typed and what the teacher ruled, by row and
with none of the program's rules. A child types a lost answer again only if her board asks her to.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace

from sheets_wordle.controller.commands import SitTest
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.grid.places import a1
from sheets_wordle.local.conditions import Conditions, Fault
from sheets_wordle.local.server import ApiError
from sheets_wordle.results import tables, tested
from sheets_wordle.results.history import Scope
from tests.controller.damage import DAMAGE, title_of
from tests.controller.random_lesson import PAIRS, TWIN, Tap

WRITERS = ("Ada", "Bo")
AWAY = "Cy"  # she never writes with the class, so no test ends by itself
ROWS = range(len(PAIRS))
# What each kind of answer adds to the word.
ENDINGS = {"right": "", "slip": "x", "variant": "s"}
KEY, RESULTS = "Test · Class 4", "Results · Class 4"
FIRST_QUESTION, ALSO, COUNTS = 5, 4, 5  # a row and two columns of the key


@dataclass
class Ledger:
    """One sitting."""

    is_dictation: bool
    papers: dict = field(default_factory=lambda: {name: {} for name in (*WRITERS, AWAY)})
    variants: set = field(default_factory=set)  # the rows in which one is accepted
    counts: dict = field(default_factory=dict)
    reached: int = len(ROWS)

    def close(self):
        lasts = [max(paper) for paper in self.papers.values() if paper]
        if self.is_dictation:
            self.reached = sum(2 * sum(last >= row for last in lasts) >= len(lasts) for row in ROWS)

    @property
    def counted(self):
        return [row for row in ROWS if self.counts.get(row, row < self.reached)]

    def marks(self):
        for name, paper in self.papers.items():
            right = sum(
                paper.get(row) == "right" or (paper.get(row) == "variant" and row in self.variants)
                for row in self.counted
            )
            yield [name, str(right), str(len(self.counted))] if paper else [name, "", ""]


class PaperLesson:
    def __init__(self, school, swapped):
        self.school, self.server, self.computer = school, school.server, school.computer
        self.server.conditions = Conditions(stall=0, late=None)
        services = self.computer.services
        services.pacer._jitter.seed(0)
        self.tap = Tap(services.transport, school)
        self.computer.services = replace(services, transport=self.tap)
        self.words = [pair[swapped] for pair in PAIRS]
        self.hers = school.blank("Hers", spreadsheet_id="hers")
        self.sheet = school.blank(spreadsheet_id="lesson")
        # Each clue has another question's answer in it.
        clues = ([self.words[row], f"Clue {row} is not {self.words[row - 1]}"] for row in ROWS)
        self.hers.fill("Words", [["Twins", "Clue"], *clues])
        self.hers.enrol(*WRITERS, AWAY)
        self.sheet.setup(lists_from=self.hers.id)
        self.computer.step()
        self.boards = {name: self.sheet.board(name) for name in (*WRITERS, AWAY)}
        self.kept, self.open, self.public = [], None, []
        self.begin(is_dictation=True)

    def step(self, passes=1):
        for _ in range(passes):
            self.school.calls.clear()
            self.computer.step()
            if self.open:
                self._publish()
                for name in WRITERS:
                    self._type_again_if_asked(name)

    def _publish(self):
        """While a test is open, all that is sent to the class's file must be as in the twin."""
        for call in self.school.calls:
            if call.kind == "write" and call.spreadsheet_id == self.sheet.id:
                for each in call.body["requests"]:
                    if search := each.get("findReplace"):
                        # What it looks for is the child's own typing, and is written nowhere.
                        each = {**search, "find": ""}
                    self.public.append(json.dumps(each))
        assert not any(word in each for word in TWIN for each in self.public), "a word was sent"

    def _text(self, row, kind):
        return "?" if kind == "?" else self.words[row] + ENDINGS[kind]

    def _put(self, name, row, kind):
        """False if the tab is gone, or no longer has that cell."""
        board = self.boards[name]
        lane = board.layout.lane
        if title := title_of(self.sheet, board.key):
            with suppress(ApiError):
                cell = a1((lane.top + row, lane.left))
                self.server.type(self.sheet.id, title, cell, self._text(row, kind))
                return True
        return False

    def _type_again_if_asked(self, name):
        board = self.boards[name]
        title = title_of(self.sheet, board.key)
        if title and "type your last change again" in self.sheet.text(title):
            saved = board.game.answers
            for row, kind in self.open.papers[name].items():
                if row not in saved or saved[row].text != self._text(row, kind).strip("?"):
                    self._put(name, row, kind)

    def begin(self, is_dictation):
        if self.open:
            return
        self._calm()
        self.sheet.sync(**{"dictation" if is_dictation else "written": True})
        self.open = Ledger(is_dictation)

    def write(self, name, row, kind):
        self.begin(is_dictation=row % 2 == 0)
        if self._put(name, row, kind):
            self.open.papers[name][row] = kind

    def write_before_damage(self, name, row, kind):
        self.write(name, row, "slip")
        self.damage(name, kind)
        self._check_papers()

    def correct_before_a_late_write(self, name, row):
        """The write that empties her first answer lands on top of her second."""
        self.begin(is_dictation=True)
        self._calm()
        self.write(name, row, "slip")
        self.fault(Fault.LATE, "write")
        self.step(3)
        self.write(name, row, "right")
        self._check_papers()

    def _check_papers(self):
        self._calm()
        for name in WRITERS:
            saved = {row: each.text or "?" for row, each in self.boards[name].game.answers.items()}
            typed = {row: self._text(row, kind) for row, kind in self.open.papers[name].items()}
            assert saved == typed, "an answer was lost with no warning"

    def end(self, how, name, row, is_killed):
        """One answer is still waiting in its cell."""
        if not self.open:
            return
        self._check_papers()
        self.write(name, row, "right")
        if is_killed:
            self.kill()
        ledger, self.open = self.open, None
        if how == "sync":
            self.sheet.sync(mode="spell")
        else:
            self.sheet.choose(how)
            self.computer.until(lambda: not self.sheet.lesson().test, 60)
        ledger.close()
        self.kept.append(ledger)
        self._check_marks()

    def sit_late(self, first, second):
        if self.open or not self.kept or self.kept[-1].papers[AWAY]:
            return
        self._calm()
        self.computer.run(self.sheet.id, SitTest(AWAY))
        for row, kind in zip(range(self.boards[AWAY].game.of), (first, second), strict=False):
            self._put(AWAY, row, kind)
            self.kept[-1].papers[AWAY][row] = kind
        self.sheet.choose("Reveal")
        self._calm()
        self._check_marks()

    def rule(self, row, is_about_counting):
        """On the latest test, whether or not it is over."""
        ledger = self.open or self.kept[-1]
        if is_about_counting and (self.open or ledger.counted == [row]):
            return
        self._calm()
        self.computer.wait(21)  # her file is read seldom during a lesson
        if is_about_counting:
            ledger.counts[row] = row not in ledger.counted
            cell, text = COUNTS, "yes" if ledger.counts[row] else "no"
        else:
            ledger.variants ^= {row}
            cell, text = ALSO, self._text(row, "variant") if row in ledger.variants else ""
        rulings = self.sheet.lesson().rulings
        self.server.type(self.hers.id, KEY, a1((FIRST_QUESTION + row, cell)), text)
        self.computer.until(lambda: self.sheet.lesson().rulings > rulings, 60)
        self._check_marks()

    def pause(self):
        if self._is_calm():
            self.sheet.choose("Pause", "FALSE" if self.sheet.lesson().paused else "TRUE")

    def fault(self, fault, kind):
        self.tap.faults[kind].append(fault)

    def land(self):
        self.server.land_late_writes()

    def kill(self):
        self.computer.kill()

    def sleep(self, seconds):
        """Google gives up on a write within three minutes."""
        if seconds > 60:
            self.land()
        self.school.time.sleep(seconds)

    def damage(self, name, kind):
        if title := title_of(self.sheet, self.boards[name].key):
            with suppress(ApiError):
                DAMAGE[kind](self.sheet, title)

    def _is_calm(self):
        return not self.computer._watch or not self.computer.failures

    def _calm(self):
        for queue in self.tap.faults.values():
            queue.clear()
        self.land()
        self.step(3)
        self.computer.until(self._is_calm, 600)
        self.step(6)

    def settle(self):
        self.end("Reveal", WRITERS[0], 0, is_killed=False)
        self._calm()
        self.computer.wait(21)
        self.server.type(self.hers.id, RESULTS, "B2", self._rows()[-1][0])
        self.computer.wait(25)
        shown = [row[:3] for row in self.hers.rows(RESULTS)]
        for name, right, of in self.kept[-1].marks():
            assert ([name, right, of] if of else [name]) in shown, "Results has another mark"

    def _rows(self):
        names = tables.names(self.sheet.lesson(), "Play")
        return tested.table(self.computer.store, self.sheet.class_.id, Scope(), names)[1:]

    def _check_marks(self):
        expected = [row for ledger in self.kept for row in ledger.marks()]
        assert [row[2:] for row in self._rows()] == expected, "a mark is not what was typed"
        assert not any(word in line for word in TWIN for line in self.computer.log)
        for name, right, of in () if self.open else self.kept[-1].marks():
            game = self.boards[name].game
            tested_run = getattr(game, "tested", None)
            score = game.score if isinstance(game, Paper) else tested_run and tested_run.score
            if score and (game.playing or isinstance(game, Paper)):
                assert list(map(str, score)) == [right, of], "a board has another mark"
