"""The scores on `Class`, at the left of the boards: the teams, and then the players."""

from collections.abc import Iterator, Sequence

from sheets_wordle.game.lesson.scores import Score, Scores
from sheets_wordle.game.messages import say, shortened
from sheets_wordle.game.wordle.statistics import MOST_POINTS
from sheets_wordle.grid import measure
from sheets_wordle.grid.picture import Cell, Style
from sheets_wordle.grid.places import Place
from sheets_wordle.tabs import theme

WIDTHS = (26, 140, 72, 72, 48, 48, 17)  # the last is a gap
FIGURE = Style(align="RIGHT", padding=1, size=9)
_NAME = FIGURE._replace(align="LEFT")
_HEADING = FIGURE._replace(bold=True, ink=theme.GREEN, fill=theme.HEADING)
_LINE = 17

Line = Sequence[Cell]


def height(scores: Scores) -> int:
    """In rows."""
    return sum(len(each) + 2 for each in (scores.teams, scores.players) if each) + 1


def draw(scores: Scores, language: str, corner: Place) -> dict[Place, Cell]:
    def headings(*codes: str) -> Line:
        texts = ["", *(say(f"score_{code}", language) for code in codes), "", ""]
        styles = _HEADING, _HEADING._replace(align="LEFT"), *[_HEADING] * 4
        return list(map(_fitted, texts, styles, WIDTHS))

    lines: list[Line] = []
    if scores.teams:
        lines += headings("team", "today", "week"), *_lines(scores.teams, language), ()
    lines.append(headings("player", "today", "week", "streak", "best"))
    lines += *_lines(scores.players, language), ()
    rule = _NAME._replace(ink=theme.GREY, spill=True)
    lines.append([_fitted(say("score_rule", language, most=MOST_POINTS), rule, sum(WIDTHS[:-1]))])
    top, left = corner
    return {
        (row, column): cell
        for row, line in enumerate(lines, start=top)
        for column, cell in enumerate(line, start=left)
    }


def _lines(scores: Sequence[Score], language: str) -> Iterator[Line]:
    """Equal weeks share a place, and a week with no points has none."""
    places: dict[float, int] = {}
    for place, score in enumerate(scores, start=1):
        yield _line(places.setdefault(score.week, place) if score.week else None, score, language)


def _line(place: int | None, score: Score, language: str) -> Line:
    point = say("decimal_sign", language)
    figures = (
        "" if each is None else str(each).replace(".", point) for each in (*score[1:3], *score[4:])
    )
    name = _fitted(shortened(score.name, 60), _NAME._replace(bold=place == 1), WIDTHS[1])
    return [Cell(f"{place}\N{NO-BREAK SPACE}" if place else ""), name, *map(Cell, figures)]


def _fitted(text: str, style: Style, room: int) -> Cell:
    return measure.one_line(text, style, (room, _LINE), 7)
