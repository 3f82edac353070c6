"""A board with a test's paper on it. Its rows say that an answer is in, and never what it was."""

import re

from sheets_wordle.game import games, messages
from sheets_wordle.game.messages import say
from sheets_wordle.game.spelling import paper_view
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Control, Frame, Picture
from sheets_wordle.grid.places import Area, Rows, text_at
from sheets_wordle.tabs import paper_layout as at
from sheets_wordle.tabs import theme
from sheets_wordle.tabs.board_view import BoardView, Waiting

_ARROW = "↓"


def draw(shown: BoardView, paper: Paper) -> Picture:
    language = shown.settings.language
    layout = at.layout_of(paper)
    frame = layout.frame
    title = f"■ {games.title(paper, shown.name, shown.topic, language, shown.is_friends)}"
    news, ink = _news(shown, paper)
    heading = ""
    if paper.playing or shown.replay:
        heading = say("type_here" if paper.playing else "again", language)
    cells = {
        at.TITLE.corner: measure.one_line(
            title, frame.style_at[at.TITLE.corner], frame.size_of(at.TITLE), theme.SMALLEST_TYPE
        ),
        at.NEWS.corner: _fitted(news, at.NEWS, frame, ink),
        # It begins with a sign, so that Sheets offers it as no answer's ending.
        at.HEADING.corner: measure.one_line(
            f"{_ARROW} {heading}".rstrip(),
            frame.style_at[at.HEADING.corner],
            frame.size_of(at.HEADING._replace(width=2)),
            theme.SMALLEST_TYPE,
        ),
    }
    if paper.playing:
        how_to = "\n".join(paper_view.instructions(paper, language))
        cells[at.HOW_TO.corner] = _fitted(how_to, at.HOW_TO, frame)
        for row in range(paper.rows):
            top = layout.lane.top + row
            if row < paper.of:
                cells[top, at.NUMBER] = Cell(layout.labels[row])
            else:
                spare = theme.QUIET._replace(align="RIGHT")
                cells[top, at.NUMBER] = Cell(say("spare_row", language), spare)
            if receipt := paper_view.receipt(paper, row, language):
                cells[top, at.RECEIPT] = _fitted(receipt, Area(top, at.RECEIPT), frame)
    again = Control(at.AGAIN.corner, False if shown.replay else "", lenient=True)
    return Picture(frame, cells, {"again": again}, layout.lane, takes_corrections=True)


def _news(shown: BoardView, paper: Paper) -> tuple[str, str]:
    """The text and its colour. Answers are taken in a pause too, so only a stop is a wait."""
    language = shown.settings.language
    said = [paper_view.progress(paper, language, with_score=shown.statistics is not None)]
    if not paper.of and shown.replay:
        said = [say("test_over", language)]
    if shown.waiting.is_halt:
        said.append(shown.say(shown.waiting.value))
    elif shown.waiting is Waiting.RESTING and shown.replay:
        said.append(say("resting", language))
    if shown.remark:
        return " ".join(("✕", messages.text(shown.remark, language), *said)), theme.RED
    if paper.score:
        return " ".join(("★", *said)), theme.GREEN
    return " ".join(("►", *said)), theme.BLUE


def _fitted(text: str, area: Area, frame: Frame, ink: str | None = None) -> Cell:
    style = frame.style_at[area.corner]
    style = style._replace(ink=ink or style.ink)
    return Cell(text, measure.largest(text, style, frame.size_of(area), theme.SMALLEST_TYPE))


def is_in_place(rows: Rows) -> bool:
    """False if a row or the lane has been moved, since an answer would go to the wrong question.

    A number that was only typed over has not moved, and the answers beside it still count.
    """
    for row in range(at.FIRST_ROW, len(rows)):
        number = re.match(r"(\d+)\.(?: |$)", text_at(rows, (row, at.NUMBER)))
        if number and number[1] != str(row - at.FIRST_ROW + 1):
            return False
    arrows = [
        (row, column)
        for row, cells in enumerate(rows[: at.FIRST_ROW + 1])
        for column, cell in enumerate(cells)
        if str(cell).startswith(_ARROW)
    ]
    return not arrows or at.HEADING.corner in arrows
