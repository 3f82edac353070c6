"""What teachers do in their files while `serve` runs, on the fake clock of a `School`."""

from sheets_wordle.grid.places import a1
from tests.support.school import CONTROLLER, Sheet

HER, COLLEAGUE, PUPIL = "head@school.example", "deputy@school.example", "kid@pupils.example"
FRIENDS, TEACHERS = "B3", "B5"
MANAGE = "Manage · 4B"


def shared(school, title="Untitled", owner=HER, to=CONTROLLER, role="editor", by=None, **options):
    sheet = school.blank(title, owner=owner, shared=False, **options)
    school.server.share(sheet.id, role, to, by)
    return sheet


def started(school, *arguments, **options):
    sheet = shared(school, *arguments, **options)
    school.computer.until(lambda: "Start" in sheet.tab_ids(), 30)
    return sheet


def tick(sheet, box):
    sheet.server.type(sheet.id, "Start", box, "TRUE")


def says(sheet, tab, words, within=60):
    sheet.computer.until(lambda: tab in sheet.tab_ids() and words in sheet.text(tab), within)


def enter(sheet, tab, label, text):
    row = next(n for n, cells in enumerate(sheet.rows(tab)) if cells[1:2] == [label])
    sheet.server.type(sheet.id, tab, a1((row, 2)), text)


def teachers_file(school, title="Hers", **options):
    hers = started(school, title, **options)
    tick(hers, TEACHERS)
    says(hers, "Start", "Add a class", 10)
    return hers


def link(hers, sheet):
    enter(hers, "Start", "A class's link", sheet.server.url(sheet.id))


def a_class(school, *names, hers=None, title="4B", **options):
    hers, sheet = hers or teachers_file(school, **options), shared(school, title, **options)
    link(hers, sheet)
    says(hers, "Start", f"“{title}” is one of your classes")
    if names:
        hers.enrol(*names)
        school.computer.until(lambda: {*names} <= sheet.tab_ids().keys(), 30)
    return hers, sheet


def wins(sheet, player=None):
    board = sheet.board(player)
    board.type(board.answer)
    sheet.computer.until(lambda: board.clues == ["G" * board.game.length], 20)


def touched(school, sheet):
    return [call for call in school.calls if call.spreadsheet_id == sheet.id]


def copy_of(school, sheet, by=HER):
    copy = Sheet(school.server, school.computer, school.server.copy(sheet.id, "Copy", by))
    school.server.share(copy.id, "editor", CONTROLLER)
    return copy
