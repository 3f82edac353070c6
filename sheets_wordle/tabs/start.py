"""`Start` in a file that has just been shared: the owner chooses what the file is to be."""

from sheets_wordle.game.messages import shortened
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import form, stamp, theme
from sheets_wordle.tabs.classes import START_AGAIN, WRONG_BOX
from sheets_wordle.tabs.form import Field, Note

FRIENDS, TEACHERS = "friends", "teachers"

_BOX, _TEXT = 1, 2
_TITLE, _QUESTION, _NEWS = 0, 1, 8
_ROW_OF = {FRIENDS: 2, TEACHERS: 4}
_HEADING = Style(size=14, bold=True, ink=theme.GREEN)
_PROSE = Style(size=11, ink=theme.DARK, wrap=True, top=True)
_NOTE = Style(size=11, ink=theme.DARK, fill=theme.PANEL, wrap=True, padding=8)
_NEWS_STYLE = Style(size=11, bold=True, wrap=True, top=True, padding=8)

# Narrow enough for a phone.
_FRAME = stamp.stamped(
    Frame(
        widths=(6, 40, 290, 6, 6),
        heights=(32, 48, 34, 48, 34, 66, 78, 2, 170, 12),
        styles=(
            (Area(_TITLE, 0, 1, 5), theme.TITLE),
            (Area(_QUESTION, _BOX), _PROSE._replace(top=False)),
            *((Area(row, _BOX), theme.CHECKBOX._replace(size=18)) for row in _ROW_OF.values()),
            *((Area(row, _TEXT), _HEADING) for row in _ROW_OF.values()),
            *((Area(row + 1, _TEXT), _PROSE) for row in _ROW_OF.values()),
            (Area(6, _BOX), _NOTE),
        ),
        merges=tuple(Area(row, _BOX, 1, 2) for row in (_QUESTION, 6, _NEWS)),
    )
)
_CELLS = {
    (_TITLE, _BOX): Cell("Wordle"),
    (_QUESTION, _BOX): Cell("What is this spreadsheet for? Its owner ticks one box, and waits."),
    (2, _TEXT): Cell("A game among friends"),
    (3, _TEXT): Cell(
        "The boards and word lists go in this file. Everyone that you share it with can play."
    ),
    (4, _TEXT): Cell("My private teacher's file"),
    (5, _TEXT): Cell(
        "For your word lists, rosters and results. Share it with no child: each class gets a "
        "spreadsheet of its own."
    ),
    (6, _BOX): Cell(
        "Is this the file that a class will play in? Then tick nothing here. Paste its link on "
        "the Start tab of your teacher's file."
    ),
}


def draw(news: Note | None) -> Picture:
    text, ink = news or Note()
    cells = _CELLS | {(_NEWS, _BOX): Cell(shortened(text, 300), _NEWS_STYLE._replace(ink=ink))}
    return Picture(_FRAME, cells, {n: Control((row, _BOX), False) for n, row in _ROW_OF.items()})


def draw_wrong_box() -> Picture:
    lines = (
        "This file has just become a game among friends. If that is what you meant, do nothing: "
        "this tab goes away after a day.",
        "If it belongs with your private file of lists, paste its link on that file's Start tab.",
        Field(
            WRONG_BOX,
            "Neither?",
            "",
            Note(
                "The file's owner can choose Start again. The boards and their games are erased, "
                "and the two boxes come back. Words and Players stay."
            ),
            (START_AGAIN,),
        ),
    )
    return form.draw("Did you tick the wrong box?", lines)
