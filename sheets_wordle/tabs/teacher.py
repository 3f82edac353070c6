"""The `Teacher` tab, in one column that fits a tablet.

The few controls of every week come first. Under them are the notices and what each mode is, and
then the controls that are seldom changed. Each control has a label, an input, a line of help, and
when it applies.

The add-on and people's scripts find an input by its label in column B. B2 says if the game is on.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.errors import Problem
from sheets_wordle.game import messages
from sheets_wordle.game import settings as options
from sheets_wordle.game.settings import OPTIONS, Option, Settings
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place, Rows, Value, text_at
from sheets_wordle.tabs import stamp, teacher_words, theme
from sheets_wordle.tabs.inputs import option_label, option_name

NEW_GAME, PAUSE, REVEAL = "new_game", "pause", "reveal"
_ACTIONS = {
    NEW_GAME: Option("New game", "Tick to start everyone on what you have chosen.", at_once=True),
    PAUSE: Option("Pause", "Nothing typed is answered until you untick it.", at_once=True),
    REVEAL: Option("Reveal", "Tick to end the game or the test, and show the words.", at_once=True),
}
_LINES = _ACTIONS | OPTIONS
_MODE_NAMES = tuple(OPTIONS["mode"].choices or ())
_NOTICES = "notices"
_WEEKLY = ("category", "mode", "dictation", "written", NEW_GAME, PAUSE, REVEAL)
# The rows under each heading. A new setting needs only its name here.
_GROUPS = {
    "Choose, and then tick New game": _WEEKLY,
    "Notices": (_NOTICES,),
    "What each mode is": _MODE_NAMES,
    "Spelling practice": ("run", "reverse", "keep_practice"),
    "Easier or harder": ("junior", "length", "tries", "hints"),
    "Wordle": ("same_word", "daily", "pick", "scores", "check", "strict_accents", "slow_reveal"),
    "How boards look": ("language", "lowercase", "contrast", "marks", "sentence", "stats"),
}

_LABEL, _INPUT, _HELP, _WHEN = 1, 2, 3, 4
_WIDTHS = (6, 134, 136, 324, 112, 2, 2)
_TITLE, _PRESENCE, _TROUBLE, _FIRST = range(4)
_ROWS = [line for heading, names in _GROUPS.items() for line in (heading, *names)]
_ROW_OF = {name: row for row, name in enumerate(_ROWS, start=_FIRST)}
_ACROSS = sum(_WIDTHS[_LABEL : _WHEN + 1])
_LOW_ROW, _TALL_ROW = 24, 36  # a tall one has room for a finger, and for two lines of help
_GROWTH, _TALLEST_ROW = 24, 2000

_NOTICE = Style(fill=theme.PANEL, wrap=True, top=True, padding=8)
_WARNING = Style(ink=theme.RED, bold=True, wrap=True, padding=1)
_EXPLANATION = theme.QUIET._replace(ink=theme.DARK, wrap=True)
_APPLIES = theme.QUIET._replace(wrap=True)
_UNUSED = _APPLIES._replace(fill=theme.UNUSED)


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
    notices = _fitting("\n\n".join(shown.notices) or "Nothing to report.")
    trouble = messages.shortened(f"{shown.complaint} {shown.refusal}".strip(), 340)
    cells = _fixed_cells() | {
        (_TITLE, _LABEL): Cell(shown.title),
        (_PRESENCE, _LABEL): Cell(shown.presence),
        (_TROUBLE, _LABEL): Cell(trouble),
        (_ROW_OF[_NOTICES], _LABEL): Cell(notices),
    }
    for name in _LINES:
        cells |= _beside(name, shown.settings)
    frame = _grown(_height(trouble, _WARNING), _height(notices, _NOTICE))
    return Picture(frame, cells, {name: _control(name, shown) for name in _LINES})


def _fixed_cells() -> dict[Place, Cell]:
    cells = {(_ROW_OF[heading], _LABEL): Cell(heading) for heading in _GROUPS}
    cells[_FIRST, _WHEN] = Cell("Applies")
    for name, line in _LINES.items():
        cells[_ROW_OF[name], _LABEL] = Cell(line.label)
    for name in _MODE_NAMES:
        cells[_ROW_OF[name], _LABEL] = Cell(name)
        cells[_ROW_OF[name], _INPUT] = Cell(teacher_words.about_mode(name))
    return cells


def _beside(name: str, settings: Settings) -> dict[Place, Cell]:
    """A control's help, and when it applies. Both are greyed if it does nothing just now."""
    row = _ROW_OF[name]
    line = _LINES[name]
    text = teacher_words.about_mode(settings.mode) if name == "mode" else line.help
    if why := teacher_words.why_unused(name, settings):
        return {(row, _HELP): Cell(text, _UNUSED), (row, _WHEN): Cell(why, _UNUSED)}
    when = teacher_words.when_used(name, line.at_once, settings)
    return {(row, _HELP): Cell(text), (row, _WHEN): Cell(when)}


def _fitting(notices: str) -> str:
    """As much as the tallest row can show."""
    shown = notices
    kept = len(notices)
    while _height(shown, _NOTICE) > _TALLEST_ROW:
        kept = kept * 4 // 5
        shown = f"{notices[:kept]}…\n\nThe tab “Lists as read” has more."
    return shown


def _height(text: str, style: Style) -> int:
    return ceil(measure.height(text, style, _ACROSS) / _GROWTH) * _GROWTH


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


# Frames are compared by identity, so these caches are not for speed.
@lru_cache(maxsize=256)
def _grown(trouble: int, notices: int) -> Frame:
    """Rows grow to hold their text, so no input ever moves to another cell."""
    return _frame().with_heights({_TROUBLE: trouble, _ROW_OF[_NOTICES]: notices})


@lru_cache(maxsize=1)
def _frame() -> Frame:
    trouble = Area(_TROUBLE, _LABEL, 1, _WHEN)
    notices = Area(_ROW_OF[_NOTICES], _LABEL, 1, _WHEN)
    modes = Area(_ROW_OF[_MODE_NAMES[0]], _LABEL, len(_MODE_NAMES))
    styles = [
        (Area(_TITLE, 0, 1, len(_WIDTHS)), theme.TITLE),
        (Area(_PRESENCE, _LABEL), theme.QUIET._replace(spill=True)),
        (Area(*trouble.corner), _WARNING),
        (Area(*notices.corner), _NOTICE),
        (modes, Style(ink=theme.DARK, bold=True)),
        (modes._replace(left=_INPUT), Style(ink=theme.DARK, spill=True)),
    ]
    heading = Style(fill=theme.HEADING, ink=theme.GREEN, bold=True, spill=True)
    styles += ((Area(_ROW_OF[name], _LABEL, 1, _WHEN), heading) for name in _GROUPS)
    for name, line in _LINES.items():
        row = _ROW_OF[name]
        label = Style(ink=theme.DARK)
        if name in _WEEKLY:
            label = label._replace(bold=True, size=11)
        styles += (
            (Area(row, _LABEL), label),
            (Area(row, _INPUT), theme.CHECKBOX if line.is_switch else theme.DROPDOWN),
            (Area(row, _HELP), _EXPLANATION),
            (Area(row, _WHEN), _APPLIES),
        )
    rows = (_TALL_ROW if name in _LINES else _LOW_ROW for name in _ROWS)
    heights = (30, _LOW_ROW, _LOW_ROW, *rows, _LOW_ROW)
    # Another mode changes what is said beside many of the controls.
    beside = Area(_FIRST, _HELP, len(_ROWS), 2)
    frame = Frame(_WIDTHS, heights, tuple(styles), (trouble, notices), wholes=(beside,))
    return stamp.stamped(frame)
