"""The scores on `Class`: the teams, the players, and under them last week's winner."""

from collections.abc import Iterator, Mapping, Sequence

from sheets_wordle.game.lesson.scores import Score, Scores
from sheets_wordle.game.messages import say, shortened
from sheets_wordle.game.wordle.statistics import MOST_POINTS
from sheets_wordle.grid.picture import Cell, Style
from sheets_wordle.tabs import name_links, theme

SPANS = (6, 3, 3, 3, 3, 3)  # how many of the tab's small squares each column takes
_FIGURE = Style(align="RIGHT", padding=0, size=theme.SMALLEST_TYPE)
_TEAM = _FIGURE._replace(align="LEFT")
_HEADING = _FIGURE._replace(bold=True, ink=theme.GREEN, fill=theme.HEADING)
_NAME_ROOM = 80  # pixels, after the place

Line = Sequence[Cell]


def lines(scores: Scores, tabs: Mapping[str, int], language: str) -> list[Line]:
    """`tabs` gives the tab that each player's name links to."""
    table: list[Line] = []
    if scores.teams:
        table.append(_headings(language, "team", "today", "week", "", "", "total"))
        table += (*_lines(scores.teams, {}, language), ())
    table.append(_headings(language, "player", "today", "week", "streak", "best", "total"))
    return [*table, *_lines(scores.players, tabs, language)]


def notes(scores: Scores, language: str) -> str:
    rule = say("score_rule", language, most=MOST_POINTS)
    if not scores.winners:
        return rule
    names = shortened(", ".join(scores.winners), 48)
    return f"🏆 {say('score_winner', language, names=names, points=scores.winning_points)}\n{rule}"


def _headings(language: str, *codes: str) -> Line:
    first, *rest = (code and say(f"score_{code}", language) for code in codes)
    return [Cell(first, _HEADING._replace(align="LEFT")), *(Cell(text, _HEADING) for text in rest)]


def _lines(scores: Sequence[Score], tabs: Mapping[str, int], language: str) -> Iterator[Line]:
    """Equal weeks share a place, and a week with no points has none."""
    point = say("decimal_sign", language)
    labels = name_links.labels([shortened(score.name, 60) for score in scores], _NAME_ROOM)
    places: dict[float, int] = {}
    for number, (score, label) in enumerate(zip(scores, labels, strict=True), start=1):
        if score.week:
            label = f"{places.setdefault(score.week, number)} {label}"
        style = _TEAM
        if score.name in tabs:
            style = name_links.SMALL_NAME._replace(link=tabs[score.name])
        figures = score.today, score.week, score.streak, score.best_streak, score.total
        texts = ("" if each is None else str(each).replace(".", point) for each in figures)
        yield [Cell(label, style), *(Cell(text, _FIGURE) for text in texts)]
