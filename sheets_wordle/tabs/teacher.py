"""The `Teacher` tab: a label, an input and a line of help on each row, and notices beside them.

The add-on finds an input by the label in column B, and the controller's presence in B2.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.game import messages
from sheets_wordle.game import settings as options
from sheets_wordle.game.modes import MODES
from sheets_wordle.game.settings import OPTIONS, Option, Settings
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place, Rows, Value, text_at
from sheets_wordle.tabs import stamp, theme
from sheets_wordle.tabs.inputs import option_label, option_name

NEW_GAME, PAUSE, REVEAL = "new_game", "pause", "reveal"
_ACTIONS = {
    NEW_GAME: Option("New game", "Tick to start every board with these settings.", at_once=True),
    PAUSE: Option("Pause", "Guesses wait until you untick it.", at_once=True),
    REVEAL: Option("Reveal", "Tick to end the open games and show their words.", at_once=True),
}
_LINES = _ACTIONS | OPTIONS
# A new setting needs only its name here.
_GROUPS = {
    "Start a game": ("category", "mode", NEW_GAME, PAUSE, REVEAL),
    "Spell mode": ("run", "reverse", "dictation", "written"),
    "The word": ("length", "same_word", "daily", "junior", "pick"),
    "Guessing": ("tries", "check", "strict_accents", "hints"),
    "How boards look": (
        "language",
        "contrast",
        "marks",
        "lowercase",
        "sentence",
        "stats",
        "scores",
        "slow_reveal",
    ),
}

_LABEL, _INPUT, _HELP, _WHEN, _NOTICES = 1, 2, 3, 4, 6
_WIDTHS = (10, 116, 150, 366, 76, 14, 560, 10)
_TITLE, _PRESENCE, _TROUBLE, _FIRST = range(4)
_ROW_OF = {
    name: row
    for row, name in enumerate(
        (line for heading, names in _GROUPS.items() for line in (heading, *names)), start=_FIRST
    )
}
_LAST = max(_ROW_OF.values())
_HEIGHTS = (30, 24, 36, *[24] * (_LAST + 1 - _FIRST))
_NOTICE_AREA = Area(_PRESENCE, _NOTICES, _LAST + 1)
_NOTICE = Style(fill=theme.PANEL, wrap=True, top=True, padding=8)
_WARNING = Style(ink=theme.RED, bold=True, wrap=True, padding=1)
_GROWTH, _TALLEST_ROW = 500, 2000


class TeacherView(NamedTuple):
    settings: Settings
    category: str  # the one that the settings come to, or the default if theirs has gone
    categories: tuple[str, ...]
    paused: bool
    presence: str
    refusal: str  # why New game would be, or was, refused
    notices: tuple[str, ...]
    complaint: str = ""  # why the last value typed into a control was not taken
    title: str = "Teacher"


def is_in_place(rows: Rows) -> bool:
    return all(text_at(rows, (_ROW_OF[n], _LABEL)) == line.label for n, line in _LINES.items())


def setting_changes(moves: Mapping[str, Value]) -> tuple[dict[str, options.Value], str]:
    """What the moves ask for, and why any of them cannot be had."""
    changes: dict[str, options.Value] = {}
    complaints = []
    for name, value in moves.items():
        if option := OPTIONS.get(name):
            typed = option_name(value)
            try:
                changes[name] = option.parse(typed)
            except Problem as problem:
                complaints.append(f"“{messages.shortened(typed, 20)}” was not taken. {problem}")
    return changes, " ".join(complaints)


def draw(shown: TeacherView) -> Picture:
    notices, overflow = _fit_notices("\n\n".join(shown.notices) or "Nothing to report.")
    mode = MODES[shown.settings.mode]
    cells = _fixed_cells() | {
        (_TITLE, _LABEL): Cell(shown.title),
        (_PRESENCE, _LABEL): Cell(shown.presence),
        (_TROUBLE, _LABEL): _trouble(f"{shown.complaint} {shown.refusal}".strip()),
        (_ROW_OF["mode"], _HELP): _help(messages.text(mode.rule)),
        _NOTICE_AREA.corner: Cell(notices),
    }
    return Picture(_frame(overflow), cells, {name: _control(name, shown) for name in _LINES})


def _fixed_cells() -> dict[Place, Cell]:
    cells = {(_TITLE, _NOTICES): Cell("Notices")}
    cells |= {(_ROW_OF[heading], _LABEL): Cell(heading) for heading in _GROUPS}
    cells[_FIRST, _WHEN] = Cell("Applies")
    for name, line in _LINES.items():
        cells[_ROW_OF[name], _LABEL] = Cell(line.label)
        cells[_ROW_OF[name], _HELP] = _help(line.help)
        cells[_ROW_OF[name], _WHEN] = Cell("at once" if line.at_once else "next game")
    return cells


def _help(text: str) -> Cell:
    return Cell(text, measure.largest(text, theme.QUIET, (_WIDTHS[_HELP], _HEIGHTS[_FIRST]), 7))


def _trouble(text: str) -> Cell:
    room = sum(_WIDTHS[_LABEL : _WHEN + 1]), _HEIGHTS[_TROUBLE]
    text = messages.shortened(text, 340)
    return Cell(text, measure.largest(text, _WARNING, room, 7))


def _fit_notices(text: str) -> tuple[str, int]:
    """As much as the tallest row can show, and how tall that row must be."""
    beside = sum(_HEIGHTS[_NOTICE_AREA.top :])
    shown, kept = text, len(text)
    while (lacking := measure.height(shown, _NOTICE, _WIDTHS[_NOTICES]) - beside) > _TALLEST_ROW:
        kept = kept * 4 // 5
        shown = f"{text[:kept]}…\n\nThe tab “Lists as read” has more."
    return shown, max(_HEIGHTS[_FIRST], ceil(lacking / _GROWTH) * _GROWTH)


def _control(name: str, shown: TeacherView) -> Control:
    place = _ROW_OF[name], _INPUT
    if name in _ACTIONS:
        return Control(place, name == PAUSE and shown.paused)
    if name == "category":
        # One that has gone stays on show, or choosing its stand-in would be no change.
        name = shown.settings.category or shown.category
        return Control(place, option_label(name), shown.categories)
    option, value = OPTIONS[name], getattr(shown.settings, name)
    if option.is_switch:
        return Control(place, value)
    return Control(place, option.spell(value), tuple(option.choices or ()))


# Frames are compared by identity, so this cache is not for speed.
@lru_cache(maxsize=8)
def _frame(overflow: int) -> Frame:
    """Only the row below the controls grows with the notices, so no input ever moves."""
    trouble = Area(_TROUBLE, _LABEL, 1, _WHEN)
    styles = [
        (Area(_TITLE, 0, 1, len(_WIDTHS)), theme.TITLE),
        (Area(_PRESENCE, _LABEL), theme.QUIET._replace(spill=True)),
        (Area(*trouble.corner), _WARNING),
        (Area(*_NOTICE_AREA.corner), _NOTICE),
    ]
    heading = Style(fill=theme.HEADING, ink=theme.GREEN, bold=True, spill=True)
    styles += ((Area(_ROW_OF[name], _LABEL, 1, _WHEN), heading) for name in _GROUPS)
    for name, line in _LINES.items():
        row, is_first = _ROW_OF[name], name in next(iter(_GROUPS.values()))
        styles += (
            (Area(row, _LABEL), Style(ink=theme.DARK, bold=is_first, size=11 if is_first else 10)),
            (Area(row, _INPUT), theme.CHECKBOX if line.is_switch else theme.DROPDOWN),
            (Area(row, _HELP), theme.QUIET),
            (
                Area(row, _WHEN),
                theme.QUIET._replace(ink=theme.GREEN, bold=True) if line.at_once else theme.QUIET,
            ),
        )
    heights = (*_HEIGHTS, overflow, _HEIGHTS[_FIRST])
    return stamp.stamped(Frame(_WIDTHS, heights, tuple(styles), (trouble, _NOTICE_AREA)))
