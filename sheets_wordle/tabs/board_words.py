"""What a board says: its news, and its panel."""

import re
from collections.abc import Iterator

from sheets_wordle.game import looks, messages, phrases, run_view, view
from sheets_wordle.game.messages import Message, say
from sheets_wordle.game.state import State
from sheets_wordle.tabs import run_board, theme
from sheets_wordle.tabs.board_view import BoardView, Waiting

_CLUE_IN_THE_NEWS = 100
_SWATCH = "■"


def news(shown: BoardView) -> tuple[str, str]:
    """The text and its colour.

    Sheets completes a word from the cells above it, and the news is above the lane. So it begins
    with a sign, which no guess does.
    """
    game, language = shown.game, shown.settings.language
    remark = shown.remark
    if remark and shown.held:
        remark = _without_letters(remark)
    said = [messages.text(remark, language)] if remark else []
    if run := game.run:
        said += run_board.news(shown, run)
    else:
        said += _progress(shown) if game.playing else _outcome(shown)
    if shown.waiting.is_halt:
        said.append(say(shown.waiting.value, language))
        said += [say("kept", language)] if game.playing and not (remark or run) else []
    elif shown.waiting is Waiting.RESTING and (game.playing or shown.replay):
        said.append(say("resting", language))

    text = " ".join(said)
    if remark:
        return f"✕ {text}", theme.RED
    is_good = run_view.is_good_news(run, game.state) if run else game.state is State.WON
    return (f"★ {text}", theme.GREEN) if is_good else (f"► {text}", theme.BLUE)


def _without_letters(remark: Message) -> Message:
    """A held board hides its guesses from classmates, so its news must not give one away."""
    values = dict(remark.values)
    if "letter" in values:
        return Message("against_clues")
    return remark.with_values(word="…") if "word" in values else remark


def _progress(shown: BoardView) -> list[str]:
    game, settings, language = shown.game, shown.settings, shown.settings.language
    number = len(game.guesses) + 1
    progress = say("next_guess", language, number=number, tries=game.tries)
    if shown.remark or shown.waiting.is_halt:
        return [progress]
    # The panel and the notes are off a phone's screen, so their latest line is repeated here.
    if game.hints and game.hints[-1].after == len(game.guesses):
        return [progress, phrases.hint(game, game.hints[-1], settings, _CLUE_IN_THE_NEWS)]
    if not game.guesses:
        return [progress, say("how_to_start", language)]
    said = [progress, say("last_try", language)] if number == game.tries else [progress]
    if not game.mode.coloured:
        said.insert(0, f"{phrases.counts(view.rows(game)[-1], language)}.")
    return said


def _outcome(shown: BoardView) -> list[str]:
    language = shown.settings.language
    verdict = phrases.verdict(shown.game, language, shown.held)
    if shown.replay or shown.held:
        return [verdict]
    return [verdict, say("for_teacher" if shown.for_teacher else "tomorrow", language)]


def panel(shown: BoardView) -> str:
    if run := shown.game.run:
        paragraphs = run_board.panel(shown, run, _SWATCH)
    else:
        paragraphs = _help(shown) if shown.game.playing else _results(shown)
    if shown.yesterday:
        word = messages.shortened(shown.yesterday, phrases.LONGEST_ANSWER)
        code = "last_daily" if shown.skipped_days else "yesterday"
        paragraphs.insert(0, say(code, shown.settings.language, word=word))
    return "\n\n".join(filter(None, paragraphs))


def tints(panel: str, palette: looks.Palette) -> Iterator[tuple[int, int, str]]:
    """Where the legend's swatches and the bars of the statistics start and end, and their inks."""
    swatches = re.finditer(f"^{_SWATCH}(?= )", panel, re.MULTILINE)
    for swatch, fill in zip(swatches, reversed(palette.fills), strict=False):
        yield *swatch.span(), fill
    for bar in re.finditer(r"(?<=\d  )█+(?= \d)", panel):
        yield *bar.span(), palette.fills[-1]


def _rules(shown: BoardView) -> list[str]:
    legend = (f"{_SWATCH} {line}" for line in phrases.legend(shown.game.mode, shown.settings))
    return [phrases.rule(shown.game.mode, shown.settings.language), "\n".join(legend)]


def _help(shown: BoardView) -> list[str]:
    game, settings, language = shown.game, shown.settings, shown.settings.language
    hints = "\n".join(phrases.hint(game, hint, settings) for hint in game.hints)
    return [
        *_rules(shown),
        hints or (say("ask_for_hint", language) if settings.hints else ""),
        phrases.sentence(game, settings) if settings.sentence else "",
    ]


def _results(shown: BoardView) -> list[str]:
    game, settings, language = shown.game, shown.settings, shown.settings.language
    if shown.held and not settings.daily:
        return _rules(shown)
    paragraphs = [] if shown.held else [phrases.meaning(game, language)]
    if not game.mode.candid and any(row.corrected for row in view.rows(game, shown.held)):
        paragraphs.append(say("underlined", language))
    if game.state is not State.UNFINISHED:
        paragraphs.append(phrases.share(game, shown.share_number, settings, shown.held))
    if shown.statistics:
        paragraphs.append(phrases.statistics(shown.statistics, game.tries, language))
    return paragraphs
