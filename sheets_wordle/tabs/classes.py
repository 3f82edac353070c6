"""`Start` in a teacher's file: where she pastes a class's link, her classes, and its sharing."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sheets_wordle.grid.picture import Picture
from sheets_wordle.tabs import form
from sheets_wordle.tabs.form import Fact, Field, Heading, Line, Note

LINKS = ("link 1", "link 2", "link 3")
STAFF = "staff"
WRONG_BOX = "wrong box"
START_AGAIN = "Start again"

_NONE_YET = Fact("None yet", "", Note("Words and a roster are added with your first class."))
_NEW_TERM = Note(
    "For a new term, paste a blank file's link over this one. The class goes on there, with its "
    "children, settings and results."
)
_ABOUT_STAFF = Note(
    "Groups and domains that this file is shared with, and that have no child in them. Put commas "
    "between them."
)
_ABOUT_THE_BOX = Note(
    "If this is a class's file or a game among friends, choose Start again to get the boxes back."
)
_STILL_VISIBLE = (
    "They can still see your rosters, your lists and this file's version history. We have emptied "
    "the tabs that we draw here, and they come back within a minute of your putting it right."
)


class Listed(NamedTuple):
    """One of her classes."""

    control: str
    title: str
    link: str
    news: Note | None  # of a link that she has pasted over its own
    roster: str
    roster_tab: int | None
    state: Note


class ClassesView(NamedTuple):
    title: str  # of her file
    account: str
    presence: str
    alarm: tuple[str, ...]  # why children may be able to open the file, and the remedies
    sharing: Note  # what is known of its sharing, when there is no alarm
    staff: tuple[str, Note | None] | None  # the cell's text and its news, if the line is needed
    links: Mapping[str, tuple[str, Note]]  # each cell's text, and what has come of it
    classes: tuple[Listed, ...]
    handed_over: tuple[tuple[str, str], ...]  # each class's title, and its new teacher
    may_start_again: bool


def draw(shown: ClassesView) -> Picture:
    if shown.alarm:
        alarm = (*map(form.trouble, shown.alarm), _STILL_VISIBLE, *_staff(shown), shown.presence)
        return form.draw("Children may be able to open this file", alarm)
    how = (
        "Make another blank spreadsheet, and name it after the class. Share it with "
        f"{shown.account or 'the game'} as an Editor, and paste its link just below. The "
        "children will play in that file. Its roster will be kept in this one, "
        f"“{shown.title}”: share this one with none of them."
    )
    lines: list[Line] = [Heading("Add a class"), how]
    lines += (Field(name, "A class's link", *shown.links[name]) for name in LINKS)
    lines += (Heading("Your classes"), *_classes(shown))
    lines += (Fact("This file's sharing", "", shown.sharing), *_staff(shown))
    if shown.may_start_again:
        lines.append(Field(WRONG_BOX, "Wrong box?", "", _ABOUT_THE_BOX, (START_AGAIN,)))
    lines.append(shown.presence)
    return form.draw("Your teacher's file", lines)


def _classes(shown: ClassesView) -> Iterator[Line]:
    for each in shown.classes:
        yield Field(each.control, each.title, each.link, each.news or _NEW_TERM)
        yield Fact("", each.roster, each.state, each.roster_tab)
    for title, teacher in shown.handed_over:
        yield Fact(title, "", Note(f"Handed over to {teacher}. This file no longer feeds it."))
    if not (shown.classes or shown.handed_over):
        yield _NONE_YET


def _staff(shown: ClassesView) -> Iterator[Line]:
    if shown.staff:
        text, news = shown.staff
        yield Field(STAFF, "Staff only", text, news or _ABOUT_STAFF)
