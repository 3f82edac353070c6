"""Where things are on a board that has a test's paper.

    title
    news
    how to write
                 ↓ type here
    1. clue      lane           receipt
    2. clue       |             receipt
    spare         |                       stamp

All of it is within a phone's 344 px, and Enter leads from each answer's cell to the next.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from sheets_wordle.game.messages import LONGEST_CLUE, shortened
from sheets_wordle.game.spelling.paper import SPARE_ROWS, Paper
from sheets_wordle.game.spelling.sitting import PaperKind
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Frame, Style
from sheets_wordle.grid.places import Area
from sheets_wordle.tabs import stamp, theme

NUMBER, LANE, RECEIPT = range(3)
FIRST_ROW = 4
TITLE = Area(0, NUMBER, 1, 3)
NEWS = Area(1, NUMBER, 1, 3)
HOW_TO = Area(2, NUMBER, 1, 3)
AGAIN = Area(3, NUMBER)
HEADING = Area(3, LANE)

_WIDTHS = {PaperKind.DICTATION: (52, 176, 112), PaperKind.WRITTEN: (134, 124, 82)}
_HEIGHTS = (26, 64, 72, 24)
_ROW = 34  # tall enough for a finger
_SLIVER = 2
_RULED = Style(ink=theme.DARK, outline="#e1e5e1", wrap=True)
_PROMPTS = {
    PaperKind.DICTATION: _RULED._replace(size=13, bold=True, align="RIGHT"),
    PaperKind.WRITTEN: _RULED._replace(size=11, align="LEFT", left_to_right=True),
}


class PaperLayout(NamedTuple):
    frame: Frame
    lane: Area  # its nth cell is question n
    labels: tuple[str, ...]  # each question's number and clue

    @property
    def receipts(self) -> Area:
        return self.lane._replace(left=RECEIPT)


def layout_of(paper: Paper) -> PaperLayout:
    return _layout(paper.kind, paper.prompts)


# Frames are compared by identity, so this cache is not for speed.
@lru_cache(maxsize=256)
def _layout(kind: PaperKind, prompts: tuple[str, ...]) -> PaperLayout:
    widths = _WIDTHS[kind]
    prompt = _PROMPTS[kind]
    labels = tuple(
        f"{number}. {shortened(clue, LONGEST_CLUE)}".rstrip()
        for number, clue in enumerate(prompts, start=1)
    )
    rows = [max(_ROW, ceil(measure.height(label, prompt, widths[NUMBER]))) for label in labels]
    lane = Area(FIRST_ROW, LANE, len(rows) + SPARE_ROWS)
    styles = (
        (TITLE, theme.TITLE._replace(align="LEFT", left_to_right=True)),
        (NEWS, Style(size=12, bold=True, wrap=True, align="LEFT")),
        (HOW_TO, Style(ink=theme.DARK, fill=theme.PANEL, wrap=True, align="LEFT", padding=4)),
        (AGAIN, theme.CHECKBOX._replace(align="RIGHT")),
        (HEADING, Style(ink=theme.GREY, align="LEFT", spill=True)),
        (lane._replace(left=NUMBER), prompt),
        (lane, theme.DROPDOWN._replace(size=12)),
        (lane._replace(left=RECEIPT), _RULED._replace(ink=theme.BLUE, size=9, align="LEFT")),
    )
    frame = Frame(
        widths=(*widths, _SLIVER, _SLIVER),
        heights=(*_HEIGHTS, *rows, *[_ROW] * SPARE_ROWS),
        styles=styles,
        merges=(TITLE, NEWS, HOW_TO),
        frozen_rows=NEWS.bottom,  # so that the news is in sight at the foot of a long paper
    )
    return PaperLayout(stamp.stamped(frame), lane, labels)
