"""A puzzle put into words from the catalogue, in ways that suit both a cell and a terminal."""

from collections import Counter
from collections.abc import Iterator

from sheets_wordle.game import looks, messages
from sheets_wordle.game.base import State
from sheets_wordle.game.clues import ABSENT, ELSEWHERE, RIGHT, Clues
from sheets_wordle.game.messages import LONGEST_CLUE, say, shortened
from sheets_wordle.game.modes import MODES, Mode, revealed
from sheets_wordle.game.settings import Settings
from sheets_wordle.game.wordle import view
from sheets_wordle.game.wordle.puzzle import Hint, Puzzle
from sheets_wordle.game.wordle.statistics import Statistics

LONGEST_ANSWER = 40
_BAR = 8
_LEGEND = {RIGHT: "legend_right", ELSEWHERE: "legend_elsewhere", ABSENT: "legend_absent"}


def rule(mode: Mode, language: str) -> str:
    """Nothing for the classic game, where the legend says it all."""
    return "" if mode is MODES["classic"] else messages.text(mode.rule, language)


def legend(mode: Mode, settings: Settings) -> tuple[str, ...]:
    """A line for each colour, best first."""
    if not mode.coloured:
        return ()
    return tuple(looks.legend_line(code, clue, settings) for clue, code in _LEGEND.items())


def wanted(game: Puzzle, language: str) -> str:
    """What to type."""
    if lengths := _phrase_lengths(game):
        return say("type_phrase", language, lengths=lengths)
    return say("type_word", language, count=game.length)


def letters(game: Puzzle, language: str) -> str:
    """How long the word is."""
    if lengths := _phrase_lengths(game):
        return say("phrase_letters", language, lengths=lengths)
    return say("letters", language, count=game.length)


def _phrase_lengths(game: Puzzle) -> str:
    lengths = view.word_lengths(game)
    return " + ".join(map(str, lengths)) if len(lengths) > 1 else ""


def verdict(game: Puzzle, language: str, held: bool = False) -> str:
    """How a game ended."""
    opening = say(game.state.value, language, count=len(game.guesses))
    if held:
        return f"{opening} {say('secret', language)}"
    return f"{opening} {told('answer', game.answer.text, language)}"


def told(code: str, answer: str, language: str) -> str:
    """A message that names an answer."""
    return say(code, language, word=shortened(answer, LONGEST_ANSWER))


def meaning(game: Puzzle, language: str) -> str:
    """The answer with the teacher's clue, if it has one."""
    word = shortened(game.answer.text, LONGEST_ANSWER)
    clue = shortened(game.answer.clue, LONGEST_CLUE)
    return clue and say("meaning", language, word=word, clue=clue)


def counts(row: view.Row, language: str) -> str:
    if not row.counts:
        return ""
    bulls, cows = row.counts
    return f"{say('bulls', language, count=bulls)}, {say('cows', language, count=cows)}"


def remarks(row: view.Row, language: str) -> list[str]:
    """What there is to say about a row once the game is over."""
    said = []
    if len(row.corrected) == len(row.tiles) > 1:
        said.append(say("all_wrong", language))
    elif row.corrected:
        places = ", ".join(str(place + 1) for place in row.corrected)
        said.append(say("tiles_wrong", language, places=places, count=len(row.corrected)))
    if row.possible is not None:
        said.append(say("words_left", language, count=row.possible))
    return said


def row_note(row: view.Row, language: str) -> str:
    return " · ".join(filter(None, [counts(row, language), *remarks(row, language)]))


def hint(game: Puzzle, given: Hint, settings: Settings, longest_clue: int = LONGEST_CLUE) -> str:
    faces = ", ".join(looks.face(each, None, game.alphabet, settings) for each in given.letters)
    return say(
        f"hint_{given.kind}",
        settings.language,
        clue=shortened(game.answer.clue, longest_clue),
        letter=faces,
        letters=faces,
        place=given.place + 1,
    )


def sentence(game: Puzzle, settings: Settings) -> str:
    """What is known so far, for a screen reader."""
    known = _facts(game, settings.language) if game.mode.candid else _as_shown(game, settings)
    return " ".join([say("has_letters", settings.language, count=game.length), *known])


def _facts(game: Puzzle, language: str) -> Iterator[str]:
    upper = game.alphabet.upper
    placed: dict[int, str] = {}
    misplaced: dict[str, set[int]] = {}
    found: Counter[str] = Counter()
    counted: set[str] = set()  # a grey copy shows that there are no more
    for guess in game.guesses:
        found |= revealed(guess)
        for place, (letter, clue) in enumerate(zip(guess.letters, guess.shown, strict=True), 1):
            if clue == RIGHT:
                placed[place] = letter
            else:
                misplaced.setdefault(letter, set()).add(place)
            if clue == ABSENT:
                counted.add(letter)
    for place in sorted(placed):
        yield say("hint_place", language, place=place, letter=upper(placed[place]))
    for letter in sorted(found - Counter(placed.values())):
        code = "misplaced_again" if letter in placed.values() else "misplaced"
        places = f" {say('or', language)} ".join(map(str, sorted(misplaced[letter])))
        yield say(code, language, letter=upper(letter), places=places)
    for letter, count in sorted(found.items()):
        if letter in counted:
            yield say("comes_only", language, letter=upper(letter), count=count)
        elif count > max(1, list(placed.values()).count(letter)):
            yield say("comes_at_least", language, letter=upper(letter), count=count)
    if out := sorted(misplaced.keys() - found.keys()):
        yield say("hint_out", language, letters=", ".join(map(upper, out)))


def _as_shown(game: Puzzle, settings: Settings) -> Iterator[str]:
    language = settings.language
    names = [say(name, language) for name in looks.palette(settings).names]
    for number, row in enumerate(view.rows(game), start=1):
        typed = [game.alphabet.upper(tile) for tile in row.tiles]
        if row.clues is None:
            tiles = say("row_counts", language, word="".join(typed), counts=counts(row, language))
        else:
            pairs = zip(typed, row.clues, strict=True)
            tiles = ", ".join(say("tile", language, letter=x, colour=names[c]) for x, c in pairs)
        yield f"{say('row', language, number=number)} {tiles}."


def share(game: Puzzle, number: int, settings: Settings, held: bool = False) -> str:
    """The result as Wordle writes it: a heading, an empty line and a square for each tile."""
    tries = len(game.guesses) if game.state is State.WON else "X"
    heading = f"Wordle {number:,} {tries}/{game.tries}{'*' if game.mode.restrictive else ''}"
    emoji = looks.palette(settings).emoji
    # Squares have no direction of their own, so they are put in the order that the tiles are seen.
    step = -1 if game.alphabet.right_to_left else 1
    rows = (_shared(row)[::step] for row in view.rows(game, held))
    squares = ("".join(emoji[clue] for clue in row) for row in rows)
    return "\n".join([heading, "", *squares])


def _shared(row: view.Row) -> Clues:
    """While the places are secret, the bulls come first and then the cows."""
    bulls, cows = row.counts or (0, 0)
    rest = len(row.tiles) - bulls - cows
    return row.clues or (*[RIGHT] * bulls, *[ELSEWHERE] * cows, *[ABSENT] * rest)


def statistics(record: Statistics, tries: int, language: str, is_daily: bool = False) -> str:
    if not record.played:
        return ""
    wins = [*record.wins, *[0] * (min(tries, 6) - len(record.wins))]
    streak, best = record.streaks(is_daily)
    percent = round(100 * record.won / record.played)
    return "\n".join(
        [
            say("played", language, played=record.played, percent=percent),
            say("streak", language, streak=streak, best=best),
            "",
            *(f"{n}  {bar(won, max(wins), _BAR)} {won:,}" for n, won in enumerate(wins, start=1)),
        ]
    )


def bar(value: int, most: int, width: int) -> str:
    return "█" * max(1, round(width * value / most)) if value else ""
