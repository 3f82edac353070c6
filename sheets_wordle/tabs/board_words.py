"""What a board says: its news, and its panel. Each kind of game gives its own part of them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sheets_wordle.game import looks, messages
from sheets_wordle.game.messages import Message, say
from sheets_wordle.game.wordle import phrases
from sheets_wordle.grid.picture import WHITE
from sheets_wordle.tabs import theme
from sheets_wordle.tabs.board_view import BoardView, Waiting

SWATCH = "■"


class Wording(NamedTuple):
    """What a game has to say on its board."""

    news: list[str]  # sentences
    panel: list[str]  # paragraphs
    is_good_news: bool = False
    wanted: str = ""  # what to type, while the game is open
    help_label: str = ""  # beside the Hint checkbox, which without one is not on offer
    if_halted: str = ""  # a sentence for the news while play is paused or stopped


def news(shown: BoardView, wording: Wording) -> tuple[str, str, str]:
    """The text, its colour, and the colour behind it.

    Sheets completes a word from the cells above it, and the news is above the lane. So it begins
    with a sign, which no guess does.
    """
    language = shown.settings.language
    remark = shown.remark
    if remark and shown.held:
        remark = _without_letters(remark)
    said = [messages.text(remark, language)] if remark else []
    said += wording.news
    if shown.offers_practice and not shown.waiting.is_halt:
        said.append(say("practise", language))
    if shown.waiting.is_halt:
        said.append(shown.say(shown.waiting.value))
        if wording.if_halted and not remark:
            said.append(wording.if_halted)
    elif shown.waiting is Waiting.RESTING and (shown.game.playing or shown.replay):
        said.append(say("resting", language))

    text = " ".join(said)
    if remark:
        return f"✕ {text}", theme.RED, WHITE
    if wording.is_good_news:
        return f"★ {text}", WHITE, theme.SUCCESS
    return f"► {text}", theme.BLUE, WHITE


def _without_letters(remark: Message) -> Message:
    """A held board hides its guesses from classmates, so its news must not give one away."""
    values = dict(remark.values)
    if "letter" in values:
        return Message("against_clues")
    return remark.with_values(word="…") if "word" in values else remark


def panel(shown: BoardView, wording: Wording) -> str:
    language = shown.settings.language
    past = {
        "last_daily" if shown.skipped_days else "yesterday": shown.yesterday,
        "earlier_daily": shown.day_before,
    }
    told = (phrases.told(code, word, language) for code, word in past.items() if word)
    whose = say("teachers_board", language) if shown.is_teachers else ""
    return "\n\n".join(filter(None, [whose, " ".join(told), *wording.panel]))


def tints(panel: str, palette: looks.Palette) -> Iterator[tuple[int, int, str]]:
    """Where the legend's swatches and the bars of the statistics start and end, and their inks."""
    swatches = re.finditer(f"^{SWATCH}(?= )", panel, re.MULTILINE)
    for swatch, fill in zip(swatches, reversed(palette.fills), strict=False):
        yield *swatch.span(), fill
    for bar in re.finditer(r"(?<=\d  )█+(?= \d)", panel):
        yield *bar.span(), palette.fills[-1]
