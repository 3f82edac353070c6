"""Two teachers and three classes, through a year of random lessons, moves, terms and erasures.

A plain model keeps which words each child has won with. After every step the store must agree
with it, and the files must hold nothing that their readers may not know.
"""

import os
from dataclasses import dataclass, field
from random import Random

import pytest

from sheets_wordle.local.conditions import Fault
from tests.controller.test_children import answers_won, choose, everything
from tests.support.school import ANIMALS, Sheet
from tests.support.staff import COLLEAGUE, HER, a_class, says, shared, teachers_file

# No two are near enough to be taken for one child.
NAMES = [
    "Quentin",
    "Xiomara",
    "Bartholomew",
    "Yevgeny",
    "Ignatius",
    "Philippa",
    "Zubair",
    "Wolfgang",
    "Ottoline",
    "Krzysztof",
    "Persephone",
    "Dmitri",
    "Gwendolyn",
    "Ulysses",
    "Nkechi",
    "Fitzgerald",
    "Joaquin",
    "Svetlana",
    "Hezekiah",
    "Lakshmi",
]
PRIVATE = "dyslexia"
SEEDS = range(int(os.environ.get("RANDOM_YEARS", "1")))


@dataclass(eq=False)
class Group:
    """A class, as it should be."""

    hers: Sheet
    sheet: Sheet
    id: str
    wins: dict[str, list[str]] = field(default_factory=dict)  # of each child who has a record
    roster: list[str] = field(default_factory=list)

    def tab(self, title):
        return f"{title} · {self.sheet.class_.title}"

    @property
    def roster_tab(self):
        wanted = self.sheet.class_.roster_tab
        return next(title for title in self.hers.tabs() if self.hers.tab_id(title) == wanted)


class Year:
    def __init__(self, school, seed):
        self.school, self.computer, self.rng = school, school.computer, Random(seed)
        self.unused = list(NAMES)
        self.supported = []  # the children who have ever had a list of their own
        self.erased = []
        self.old_files = []
        self.computer.serve(HER, COLLEAGUE)
        hers, his = teachers_file(school), teachers_file(school, owner=COLLEAGUE)
        files = [a_class(school, hers=hers, title=title) for title in ("4B", "4C")]
        files.append(a_class(school, hers=his, title="5A", owner=COLLEAGUE))
        self.groups = [Group(hers, sheet, sheet.class_.id) for hers, sheet in files]
        for group in self.groups:
            self.paste_words(group)
            for _ in range(2):
                self.arrive(group)
            self.win(group)

    def paste_words(self, group):
        """Children's own lists come first, where they would be the default."""
        ours = [each for each in self.groups if each.hers is group.hers]
        names = [name for name in self.supported if any(name in each.wins for each in ours)]
        header = [*(f"{name} {PRIVATE}" for name in names), "Animals"]
        group.hers.fill("Words", [header, *([word] * len(header) for word in ANIMALS)])

    def paste_roster(self, group):
        self.rng.shuffle(group.roster)
        rows = [[n, f"{n} {PRIVATE}" if n in self.supported else ""] for n in group.roster]
        group.hers.fill(group.roster_tab, [["Name", "Category"], *rows])

        def is_followed():
            pupils = group.sheet.lesson().pupils()
            return {each.label for each in pupils if each.is_on_roster} == set(group.roster)

        self.computer.until(is_followed, 90)

    def arrive(self, group):
        name = self.unused.pop()
        if self.rng.random() < 0.5:
            self.supported.append(name)
        group.wins[name] = []
        group.roster.append(name)
        self.paste_roster(group)
        self.paste_words(group)

    def win(self, group):
        group.sheet.sync()
        for name in group.roster:
            board = group.sheet.board(name)
            group.wins[name].append(board.answer)
            board.type(board.answer)
        boards = [group.sheet.board(name) for name in group.roster]
        self.computer.until(lambda: not any(board.game.playing for board in boards), 60)

    def leave(self, group):
        group.roster.pop()
        self.paste_roster(group)

    def move(self, group):
        [other] = [each for each in self.groups if each.hers is group.hers and each is not group]
        name = self.rng.choice(sorted(group.wins))
        option = f"Move {name} to {other.sheet.class_.title}"
        other.roster.append(name)
        if self.rng.random() < 0.5:
            self.paste_roster(other)
            option += f": the same child as {name} there"
        self.send_away(group, name, option)
        other.wins[name] = group.wins.pop(name)
        self.take_off(group, name)
        self.paste_roster(other)

    def erase(self, group):
        name = self.rng.choice(sorted(group.wins))
        choose(group.hers, name, f"Erase {name}…", group.tab("Manage"))
        self.send_away(group, name, f"Yes, erase {name} for good")
        del group.wins[name]
        self.erased.append(name)
        self.take_off(group, name)
        self.paste_words(group)

    def new_term(self, group):
        owner = HER if group.hers is self.groups[0].hers else COLLEAGUE
        new = shared(self.school, f"Term {len(self.old_files) + 2}", owner=owner)
        says(new, "Start", "")
        new.setup(continues=group.sheet.id)
        self.old_files.append(group.sheet)
        group.sheet = new
        assert new.class_.id == group.id

    def stop_for_a_while(self, group):
        self.school.server.trash(group.sheet.id)
        says(group.hers, group.tab("Manage"), "This class has stopped")
        self.school.server.trash(group.sheet.id, False)
        says(group.hers, group.tab("Manage"), "takes effect")

    def send_away(self, group, name, option):
        before = group.sheet.lesson().boards.keys()
        choose(group.hers, name, option, group.tab("Manage"))
        self.mishap(group)
        self.computer.until(lambda: not before <= group.sheet.lesson().boards.keys(), 90)

    def take_off(self, group, name):
        group.roster = [each for each in group.roster if each != name]
        self.paste_roster(group)

    def mishap(self, group):
        file = self.rng.choice((group.hers, group.sheet))
        fault = self.rng.choice((Fault.UNAVAILABLE, Fault.UNAVAILABLE_AFTER))
        self.school.server.inject(fault, "write", spreadsheet_id=file.id)
        self.computer.step(self.rng.randrange(6))
        self.computer.kill()
        self.computer.serve(HER, COLLEAGUE)

    def check(self):
        self.computer.wait(25)
        for group in self.groups:
            boards = [each for each in group.sheet.lesson().boards.values() if each.label]
            found = {each.label: sorted(answers_won(group.sheet, each.label)) for each in boards}
            assert found == {name: sorted(words) for name, words in group.wins.items()}
            assert all(each.statistics.won == len(found[each.label]) for each in boards)

            shown = everything(self.school, group.sheet)
            assert PRIVATE not in shown
            assert [name for name in NAMES if name in shown and name not in group.wins] == []
            ours = {n for each in self.groups if each.hers is group.hers for n in each.wins}
            drawn = "".join(group.hers.text(tab) for tab in group.hers.tabs())
            assert [name for name in NAMES if name in drawn and name not in ours] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_no_record_changes_child_and_nothing_private_reaches_a_class(school, seed):
    school.server.observers = []  # other tests check the requests, and this one makes many
    year = Year(school, seed)
    kinds = "win", "move", "erase", "new_term", "arrive", "move", "leave", "stop_for_a_while"
    steps = [*kinds, "win", "erase"]
    year.rng.shuffle(steps)
    for step in steps:
        group = year.rng.choice(year.groups[:2] if step == "move" else year.groups)
        if not group.roster:
            year.arrive(group)
            year.win(group)
        getattr(year, step)(group)
        year.check()

    assert PRIVATE not in everything(school, *year.old_files)
    stored = b"".join(path.read_bytes() for path in school.computer.store.folder.glob("store*"))
    assert year.erased
    assert [name for name in year.erased if name.lower().encode() in stored.lower()] == []
