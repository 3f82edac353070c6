"""The checks of one spreadsheet: access, its tabs and its lists. They change nothing."""

from collections.abc import Callable, Iterator
from pathlib import Path

from sheets_wordle.controller.client import AS_TYPED, Client
from sheets_wordle.controller.list_keeping import lists
from sheets_wordle.controller.loop import locks, submitting
from sheets_wordle.controller.reconcile import ownership
from sheets_wordle.controller.reconcile.protections import MARK
from sheets_wordle.controller.services import Services
from sheets_wordle.controller.setting_up import setup
from sheets_wordle.doctor import protections
from sheets_wordle.doctor.findings import Finding, Verdict, failure
from sheets_wordle.doctor.protections import PROTECTION, check_protection
from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Lesson
from sheets_wordle.grid.picture import Protection
from sheets_wordle.grid.places import Area
from sheets_wordle.ids import number_for
from sheets_wordle.prose import count_of, some_of
from sheets_wordle.sheets import requests
from sheets_wordle.sheets.failures import Rejected
from sheets_wordle.store import classes, files, lessons, pulse, tabs
from sheets_wordle.store.classes import Class
from sheets_wordle.store.files import File
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.tables.rosters.reading import read_roster
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB, kinds, released, stamp

ACCESS, TABS, LISTS, CONTROLLER = "Edit access", "Tabs", "Lists", "Controller"
# Someone is waiting to be told what is wrong, and a lasting outage is an answer.
_PATIENCE = 5
REDRAW = "A running `watch` or `serve` repairs that."


def examine(services: Services, spreadsheet_id: str, config: Path) -> Iterator[Finding]:
    class_ = classes.at(services.store, spreadsheet_id)
    lesson = lessons.load(services.store, class_.id)
    file = files.load(services.store, spreadsheet_id)
    client = Client(services, spreadsheet_id)

    def attempt(subject: str, check: Callable[[], Finding]) -> Finding:
        try:
            return submitting.persist(services, check, lambda _: None, _PATIENCE)
        except Problem as problem:
            return failure(subject, problem)

    def access() -> Finding:
        check_access(services, spreadsheet_id, config)
        return Finding(ACCESS, Verdict.OK, "This account can edit and protect the file")

    access_found = attempt(ACCESS, access)
    yield access_found
    # Without access, the others would only say the same again.
    if access_found.verdict is Verdict.OK:
        tabs_found = attempt(TABS, lambda: check_tabs(services, client, file, lesson))
        yield tabs_found
        # An earlier release's lanes are elsewhere, and so are the openings for them.
        if tabs_found.verdict is not Verdict.NOTE:
            ids = drawn_tabs(lesson)
            yield attempt(
                PROTECTION, lambda: check_protection(services, client, class_, file, lesson, ids)
            )
        yield attempt(LISTS, lambda: check_lists(services, client, class_))
    if locks.is_watched(services.store.folder, spreadsheet_id):
        yield Finding(CONTROLLER, Verdict.OK, "Running")
    else:
        remedy = f"To answer guesses, run: sheets-wordle {pulse.usual_command(services.store)}"
        yield Finding(CONTROLLER, Verdict.NOTE, "Not running on this computer", remedy)


def check_access(services: Services, spreadsheet_id: str, config: Path) -> None:
    """Raises what is in the way. Reading comes first, which tells a stranger from a viewer."""
    found = protections.fetch(services, spreadsheet_id)
    _try_protecting(services, spreadsheet_id, config)
    ours = (each for each in found if each.description.startswith(MARK))
    if closed := sorted({each.title for each in ours if not each.admits_us}):
        raise Problem(
            f"The game's protection on {some_of(closed)} does not admit this account: another "
            "account set it up, or the file is a copy that did not keep its editors.",
            "As the file's owner, open Data › Protect sheets and ranges, remove those that begin "
            "“sheets-wordle”, and run setup again. Or run `sheets-wordle login` as the owner.",
        )


def _try_protecting(services: Services, spreadsheet_id: str, config: Path) -> None:
    """One batch makes a tab, protects it and deletes it, so it is safe to send again."""
    tab = number_for("access check")
    address = services.address
    batch = [
        requests.add_tab(tab, "sheets-wordle access check", Area(0, 0, 2, 2)),
        requests.protect(tab, tab, "access check", Protection((address,) if address else ())),
        requests.delete_tab(tab),
    ]
    try:
        Client(services, spreadsheet_id).write(batch)
    except Rejected as rejection:
        # A viewer gets a 403 instead, so a 400 about anything else still shows that we may edit.
        if rejection.index == 1:
            raise _not_among_editors(address, rejection.detail, config) from rejection


def _not_among_editors(address: str | None, detail: str, config: Path) -> Problem:
    if address:
        return Problem(
            f"Google refuses a protection that admits only {address} ({detail})",
            f"If you use `login`, `email` in {config} must be the address that you signed in with.",
        )
    return Problem(
        "Someone else owns this spreadsheet, so its protected tabs must list your address, and "
        f"the sign-in does not reveal it. Google says: {detail}",
        f'Add the line email = "you@school.example" to {config}, with the address that you '
        "signed in with, and try again.",
    )


def drawn_tabs(lesson: Lesson) -> dict[int, str]:
    """The tabs that we draw, by ID, each with the name that it was made with."""
    players = {board.tab: board.label or "" for board in lesson.pupils()}
    return {kind.id: kind.title for kind in kinds.FIXED} | players


def check_tabs(services: Services, client: Client, file: File, lesson: Lesson) -> Finding:
    client.forget_survey()
    survey = client.survey()
    names = drawn_tabs(lesson)
    ownership.check(survey, file)
    if missing := [name for key, name in names.items() if key not in survey.tabs]:
        raise Problem(f"Missing: {some_of(missing)}.", REDRAW)

    readings = client.read(names, AS_TYPED)
    if any(released.drew(each.rows, file.claim) for each in readings.values()):
        command = pulse.usual_command(services.store)
        remedy = f"`sheets-wordle {command}` brings them up to date, and keeps every game."
        return Finding(TABS, Verdict.NOTE, "Drawn by an earlier release", remedy)
    # Loaded after the read: a running `watch` saves each revision before it sends it.
    ownership.check_revisions(readings.values(), tabs.last_sent(services.store, file.id), file)
    damaged = []
    for key in names:
        claim, _ = stamp.last_written(readings[key].rows) or ("", 0)
        if claim != file.claim:
            damaged.append(readings[key].title)
    if damaged:
        raise Problem(f"Changed by someone else: {some_of(damaged)}.", REDRAW)
    boards = count_of(len(lesson.active_boards()), "board")
    return Finding(TABS, Verdict.OK, f"The settings, the overview and {boards}")


def check_lists(services: Services, client: Client, class_: Class) -> Finding:
    source = Client(services, class_.teachers_file) if class_.teachers_file else client
    by_tab = lists.fetch(source, (class_.words_tab, class_.roster_tab))
    found = {WORDS_TAB: by_tab[class_.words_tab], PLAYERS_TAB: by_tab[class_.roster_tab]}
    if absent := [title for title, rows in found.items() if rows is None]:
        raise Problem(f"There is no {absent[0]} tab.", "`sheets-wordle setup` makes it again.")
    bank = read_words(found[WORDS_TAB] or [])
    lists.check_playable(bank)
    roster = read_roster(found[PLAYERS_TAB] or [])

    words = count_of(sum(len(category.words) for category in bank.categories), "word")
    columns = count_of(len(bank.categories), "column")
    detail = f"{words} in {columns}, and {count_of(len(roster.players), 'player')}"
    notes = [f"{PLAYERS_TAB} {notice}" for notice in roster.notices]
    notes += (f"{WORDS_TAB} {notice}" for notice in bank.notices)
    if bank.skipped:
        skipped = count_of(len(bank.skipped), "cell")
        notes.append(f"{skipped} of Words skipped: `sheets-wordle words` says why.")
    notes += setup.exposed_lists(client.survey(), class_)
    return Finding(LISTS, Verdict.NOTE if notes else Verdict.OK, detail, notes=notes)
