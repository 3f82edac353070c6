"""A teacher's `Start` tab: what her entries there lead to, and what it shows.

It is the one tab that is drawn whoever can open her file. `links` follows the links pasted on it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from sheets_wordle.controller.clock import time_left
from sheets_wordle.controller.reconcile.role import Observed, Scene
from sheets_wordle.controller.roles.teacher_role import links
from sheets_wordle.controller.roles.teacher_role.links import Link
from sheets_wordle.controller.roles.teacher_role.taught import Taught
from sheets_wordle.controller.roles.teacher_role.teaching import Teaching, cells_of
from sheets_wordle.controller.setting_up import exposure
from sheets_wordle.controller.setting_up.exposure import Exposure
from sheets_wordle.errors import Problem
from sheets_wordle.game.messages import shortened
from sheets_wordle.grid.places import Value
from sheets_wordle.prose import count_of
from sheets_wordle.sheets.urls import sheet_url
from sheets_wordle.store.classes import Class, zone_named
from sheets_wordle.store.files import File, FileRole
from sheets_wordle.store.listings import Listing
from sheets_wordle.tabs import PLAYERS_TAB, WORDS_TAB, form, kinds, released
from sheets_wordle.tabs.classes import LINKS, STAFF, START_AGAIN, WRONG_BOX, ClassesView, Listed
from sheets_wordle.tabs.form import Note

_SECONDS_BETWEEN_SIGNS_OF_LIFE = 600
_MOST_NAMES = 6

_STOPPED = Note(
    "Stopped: its file is unshared, or in the bin. Its records are kept. To go on, "
    "restore that file or paste a new one's link above. To erase it, use its Manage tab."
)
_NO_NAMES = form.done("Ready. Paste the names into its roster, and your lists into Words.")
_READY = form.done(
    "Ready. Share the class's file with the children, as Editors. Under the cog there, untick "
    "“Editors can change permissions and share”."
)
_PRIVATE = form.done("Checked: it is not open to a link, or to any address on a roster.")
_UNCHECKED = form.trouble(
    "Not checked: Drive does not tell us who can open this file. Press Share, and make sure that "
    "no child can."
)


def obey(state: Teaching, scene: Scene, observed: Observed) -> tuple[Teaching, File]:
    """Her file's state and its record, after whatever she has entered on Start."""
    file = scene.file
    listing = state.directory.listings.get(file.id)
    if listing is None or kinds.START.id not in observed.drawings:
        return state, file
    let_in = exposure.children_let_in(
        listing, state.children, co_teachers(state, file), file.children_let_in
    )
    file = replace(file, children_let_in=let_in)
    cells = _standing(scene, observed)
    inputs = observed.inputs.get(kinds.START.id)
    changed = cells.keys() & inputs.changed.keys() if inputs else set()

    if WRONG_BOX in changed and cells[WRONG_BOX] == START_AGAIN and not _classes(state, file):
        return state, replace(file, role=FileRole.NEW, staff=())
    staff_news = state.staff_news
    if STAFF in changed:
        try:
            file = replace(file, staff=_confirmed(str(cells[STAFF]), listing))
            staff_news = None
        except Problem as problem:
            staff_news = form.trouble(str(problem))
    pasted = state.links
    requests = state.requests
    if not exposure_of(state, file):
        pasted, requests = links.follow(pasted, cells, changed, requests, state.directory)
    return replace(state, links=pasted, requests=requests, staff_news=staff_news), file


def with_sign_of_life(file: File, scene: Scene, has_acted: bool) -> File:
    """It costs a write of its own only every ten minutes. An answer to her takes it along."""
    is_due = has_acted or not time_left(file.alive_at, _SECONDS_BETWEEN_SIGNS_OF_LIFE, scene.now)
    return replace(file, alive_at=scene.now) if scene.watching and is_due else file


def presence(scene: Scene) -> str:
    if not scene.file.alive_at:
        return "The game has not checked this file yet."
    when = datetime.fromtimestamp(scene.file.alive_at, zone_named(scene.survey.time_zone))
    return (
        f"The game last checked this file on {when:%a} {when.day} {when:%b, %H:%M}. If that is "
        "over a quarter of an hour ago, tell whoever set it up."
    )


def exposure_of(state: Teaching, file: File) -> Exposure:
    listing = state.directory.listings.get(file.id)
    return exposure.of(
        listing, state.children, co_teachers(state, file), file.staff, file.children_let_in
    )


def co_teachers(state: Teaching, file: File) -> set[str]:
    return {address for each in _classes(state, file) for address in each.co_teachers}


def view(state: Teaching, scene: Scene, host: str | None) -> ClassesView:
    file = scene.file
    listing = state.directory.listings[file.id]
    audience = listing.audience
    exposed = exposure_of(state, file)
    staff = None
    if audience.groups or audience.domains or file.staff:
        staff = ", ".join(file.staff), state.staff_news
    classes = _classes(state, file)
    return ClassesView(
        title=shortened(file.title, 40),
        account=listing.account,
        presence=presence(scene),
        alarm=(f"It is shared with {exposed.who}.", *exposed.remedies) if exposed else (),
        sharing=_PRIVATE if audience.is_complete else _UNCHECKED,
        staff=staff,
        links={name: state.links.get(name, Link()) for name in LINKS},
        classes=tuple(_listed(each, state, scene, host) for each in classes),
        handed_over=tuple(sorted(_handed_over(state, listing))),
        may_start_again=not classes,
    )


def roster_title(class_: Class, scene: Scene) -> str:
    info = scene.survey.tabs.get(class_.roster_tab)
    return info.title if info else PLAYERS_TAB


def _classes(state: Teaching, file: File) -> Sequence[Class]:
    taught = {each.class_.id for each in state.taught}
    return [each for each in state.directory.classes_of(file.id) if each.id in taught]


def _standing(scene: Scene, observed: Observed) -> Mapping[str, Value]:
    """A row that has been moved would give one class's new file to another, so then none counts."""
    reading = scene.mirrors[kinds.START.id].reading
    picture = observed.drawings[kinds.START.id].picture
    cells = cells_of(scene, kinds.START.id)
    if reading and not cells:
        # After a restart the tab may only look damaged, because a line has come or gone meanwhile.
        texts = form.labelled_texts(reading.rows, picture)
        return {name: text for name, text in texts.items() if not released.is_roster_count(text)}
    if reading and not form.is_in_place(reading.rows, picture):
        return {}
    return cells


def _confirmed(text: str, listing: Listing) -> tuple[str, ...]:
    """Only what the file is shared with now, so that a slip of the finger is noticed."""
    entries = [each.removeprefix("@") for each in re.findall(r"[^\s,;“”\"]+", text.lower())]
    shared = listing.audience.groups | listing.audience.domains
    if not shared.issuperset(entries):
        raise Problem(
            "This file is not shared with a group or domain of that name, so nothing was changed.",
            f"It is shared with {', '.join(sorted(shared)) or 'none'}.",
        )
    return tuple(dict.fromkeys(entries))


def _listed(class_: Class, state: Teaching, scene: Scene, host: str | None) -> Listed:
    pasted = state.links.get(class_.id, Link())
    taught = next(each for each in state.taught if each.class_.id == class_.id)
    roster = f"{roster_title(class_, scene)}: {count_of(len(taught.lesson.pupils()), 'name')}"
    return Listed(
        control=class_.id,
        title=class_.title,
        link=pasted.text or sheet_url(class_.file, host),
        news=pasted.note if pasted.note.text else None,
        roster=roster,
        roster_tab=class_.roster_tab if class_.roster_tab in scene.survey.tabs else None,
        state=_state(taught, state),
    )


def _state(taught: Taught, state: Teaching) -> Note:
    """The one thing about a class that most needs her."""
    if taught.is_stopped:
        return _STOPPED
    class_ = taught.class_
    listing = state.directory.listings.get(class_.file)
    if listing and links.is_handed_over(listing, state.directory):
        return Note(
            f"{listing.owner} owns its file now, and takes the class over by pasting its link on "
            "their own Start tab."
        )
    tabs = {WORDS_TAB: taught.lists.words.status, "The roster": taught.lists.roster.status}
    for name, status in tabs.items():
        if status.is_missing:
            return form.trouble(
                f"{name} has been deleted. Undo brings it back, or choose Repair on "
                f"“{kinds.MANAGE.title_for(class_.title)}”."
            )
        if status.trouble:
            return form.trouble(f"{name} cannot be read. “{kinds.READING.title}” says why.")
    if missing := _not_let_in(taught):
        return form.trouble(
            f"Google would not keep a board for {missing}. Share the class's file with them, or "
            "correct their Email. Until then anyone can type on theirs."
        )
    return _READY if taught.lesson.pupils() else _NO_NAMES


def _not_let_in(taught: Taught) -> str:
    refused = set(taught.refused_addresses)
    pupils = taught.lesson.pupils()
    names = [each.label or "" for each in pupils if refused.intersection(each.player.emails)]
    if more := len(names[_MOST_NAMES:]):
        return f"{', '.join(names[:_MOST_NAMES])} and {more} more"
    return ", ".join(names)


def _handed_over(state: Teaching, hers: Listing) -> Iterator[tuple[str, str]]:
    for class_ in state.directory.classes.values():
        listing = state.directory.listings.get(class_.file)
        is_anothers = class_.teachers_file != hers.file
        if listing and is_anothers and hers.owner in listing.former_owners:
            yield class_.title, listing.owner
