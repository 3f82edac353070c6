"""A small picture with one of everything that a board has, painted as a board is."""

from dataclasses import replace

from sheets_wordle.doctor.scratch import TAB
from sheets_wordle.grid import diff
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture, Style
from sheets_wordle.grid.places import Area, Place, Value
from sheets_wordle.sheets import Json, painting
from sheets_wordle.tabs import stamp, theme
from sheets_wordle.tabs.inputs import option_labels

LANE = Area(1, 0, 3)
BELOW_LANE = (4, 0)  # a cell with no format
TICKED = (5, 0)
UNTICKED = (5, 1)
DROPDOWN = (5, 2)
LINK = (5, 3)
TEXTS = {(1, 1): "=1+1", (1, 2): "007", (1, 3): "TRUE", (1, 4): "é猫😀"}
FILLS = {(2, 1): "#6aaa64", (2, 2): "#c9b458", (2, 3): "#787c7e", (2, 4): "#01fe80"}
OPTIONS = ("7", *option_labels(["Week 5", "May 5", "=sum", "true"]))
STAMP = stamp.Stamp("doctor", 1, 1_800_000_000_000)

_TILE = Style(bold=True, align="CENTER", gap=True)
_STYLES = (
    (LANE, Style(plain_text=True, outline="#787c7e")),
    (Area(2, 1, 1, 4), _TILE),
    (Area(*DROPDOWN), theme.DROPDOWN),
)
_FRAME = stamp.stamped(
    Frame(
        widths=(40,) * 6,
        heights=(24,) * 8,
        styles=_STYLES,
        merges=(Area(0, 0, 1, 3),),
        frozen_rows=1,
    )
)


def tile(text: str, fill: str) -> Cell:
    return Cell(text, _TILE._replace(fill=fill))


PICTURE = Picture(
    _FRAME,
    {
        **{place: Cell(text) for place, text in TEXTS.items()},
        **{place: tile("A", fill) for place, fill in FILLS.items()},
        LINK: Cell("link", Style(underline=True, link=TAB)),
    },
    {
        "ticked": Control(TICKED, True),
        "unticked": Control(UNTICKED, False),
        "dropdown": Control(DROPDOWN, OPTIONS[0], OPTIONS),
    },
    LANE,
)
VALUES = {name: control.value for name, control in PICTURE.controls.items()}

# This one's merge overlaps PICTURE's, so the repaint works only if that is unmerged first.
RESHAPED = replace(PICTURE, frame=replace(_FRAME, merges=(Area(0, 2, 1, 3),)))


def new_game() -> list[Json]:
    """Leaves the same tab whatever was there, so a probe that starts with it can be run again."""
    entries: dict[Place, Value] = {each.place: each.value for each in PICTURE.controls.values()}
    entries |= stamp.entries(STAMP, _FRAME, with_epoch=True)
    return painting.paint(TAB, diff.plan(None, PICTURE, entries, fresh=True))


def change(old: Picture | None, new: Picture) -> list[Json]:
    """With no old picture, a repaint. The inputs are left to people."""
    return painting.paint(TAB, diff.plan(old, new, {}, fresh=False))
