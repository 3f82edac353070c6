"""`terminal`: the same game with no spreadsheet, as a lesson with one board, kept in memory."""

import time
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import SystemRandom
from threading import Thread
from typing import Annotated, Any

import typer

from sheets_wordle.cli import terminal_paper, terminal_spelling
from sheets_wordle.cli.flags import Which, chosen, with_settings
from sheets_wordle.cli.output import Printer, say
from sheets_wordle.cli.screen import Screen
from sheets_wordle.cli.word_files import read_file
from sheets_wordle.game import games, messages
from sheets_wordle.game.base import State
from sheets_wordle.game.context import Context
from sheets_wordle.game.games import Game, asks_for_hint
from sheets_wordle.game.lesson import PLAY, Lesson, player_moves, teacher_moves, timekeeping
from sheets_wordle.game.refusals import Fault
from sheets_wordle.game.settings import Changes
from sheets_wordle.game.spelling.paper import Paper
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.wordle import phrases
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.interface import targets
from sheets_wordle.interface.config import current_config
from sheets_wordle.interface.home import find_home
from sheets_wordle.store import lists
from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists.editing import bank_of
from sheets_wordle.words.categories import WordBank
from sheets_wordle.words.starters import starter_bank
from sheets_wordle.words.vocabulary import Vocabulary

_RULES = (
    "category",
    "mode",
    "length",
    "tries",
    "run",
    "dictation",
    "written",
    "junior",
    "check",
    "reverse",
    "strict_accents",
)
_LOOKS = ("contrast", "marks", "lowercase", "sentence", "language")


@with_settings((*_RULES, *_LOOKS))
def terminal(
    hints: Annotated[bool, typer.Option(help="Typing ? gives a hint.")] = True,
    word: Annotated[
        str | None, typer.Option(metavar="WORD", help="The answer of the first game.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option("--words", metavar="FILE", help="A UTF-8 text file with a word on each line."),
    ] = None,
    starter: Annotated[
        bool, typer.Option("--starter", help="The starter lists, though a spreadsheet is set up.")
    ] = False,
    spreadsheet: Which = None,
    **settings: Any,
) -> None:
    """Play here, with no account and no server.

    The words are those last read from your spreadsheet, or else the starter lists. With --words,
    --category names the list, and can give its language: "Tiere (de)".

    Example: sheets-wordle terminal --mode fibble --category Animals
    """
    changes = chosen(settings) | {"hints": hints}
    if (file is not None) + starter + (spreadsheet is not None) > 1:
        raise typer.BadParameter("Give only one of --words, --starter and --spreadsheet.")
    config = current_config()
    if file is not None:
        bank = read_file(file, str(changes.get("category") or file.stem))
        changes["category"] = bank.categories[0].name
    else:
        bank = (None if starter else _cached(spreadsheet)) or starter_bank()
    _play_games(Vocabulary(bank, config.block, config.allow, find_home().data), changes, word)


def _cached(which: str | None) -> WordBank | None:
    """The lists of a spreadsheet, if one is set up."""
    try:
        target = targets.to_read(which, Printer())
    except targets.NothingSetUp:
        if which is not None:
            raise
        return None
    with Store(target.site.folder) as store:
        return bank_of(lists.edition(store, target.class_.words_key))


def _play_games(vocabulary: Vocabulary, changes: Changes, word: str | None) -> None:
    context = Context(vocabulary, SystemRandom(), time.time())
    screen = Screen()
    if not screen.tells_colours_apart:
        changes = {**changes, "marks": True}
    lesson, _ = teacher_moves.new_games(Lesson(), [], changes, word, context)
    language = lesson.settings.language
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            loading = _introduce(lesson, screen, context)
            while _game(lesson).playing:
                lesson = _take_turn(lesson, screen, context, loading)
            _conclude(lesson, screen)
            if not _wants_another(screen, language):
                break
            say()
            lesson = player_moves.play_again(timekeeping.advance(lesson, context), PLAY, context)
    if lesson.test:
        terminal_paper.hand_in(lesson, screen, context)
    elif _game(lesson).playing:
        _conclude(teacher_moves.reveal(lesson, context), screen)
    screen.tell(messages.say("goodbye", language))


def _game(lesson: Lesson) -> Game:
    return lesson.boards[PLAY].game


def _puzzle(lesson: Lesson) -> Puzzle:
    game = _game(lesson)
    assert isinstance(game, Puzzle)
    return game


def _introduce(lesson: Lesson, screen: Screen, context: Context) -> Thread | None:
    """Returns the thread that is loading the dictionary, if one is needed."""
    game = _game(lesson)
    settings = lesson.settings
    language = settings.language
    if isinstance(game, Run):
        terminal_spelling.introduce(lesson, game, screen)
        return None
    if isinstance(game, Paper):
        terminal_paper.introduce(lesson, game, screen)
        return None
    # The dictionary takes most of a second to load, and so does thinking of a first word.
    needs = game.category, game.alphabet, game.length
    loading = Thread(target=context.vocabulary.prepare, args=needs, daemon=True)
    if game.check != "off":
        loading.start()
    heading = (
        games.title(game, None, game.category, language),
        f"{phrases.letters(game, language)}, {messages.say('tries', language, count=game.tries)}",
    )
    screen.tell(" · ".join(heading), phrases.rule(game.mode, language))
    screen.tell(
        " ".join(phrases.legend(game.mode, settings)), messages.say("terminal_help", language)
    )
    if settings.hints:
        screen.tell(messages.say("ask_for_hint", language))
    screen.draw(game, settings)
    return loading


def _take_turn(lesson: Lesson, screen: Screen, context: Context, loading: Thread | None) -> Lesson:
    game = _game(lesson)
    settings = lesson.settings
    language = settings.language
    if isinstance(game, Run):
        return terminal_spelling.take_turn(lesson, game, screen, context)
    if isinstance(game, Paper):
        return terminal_paper.take_turn(lesson, game, screen, context)
    number = len(game.guesses) + 1
    prompt = messages.say("terminal_prompt", language, number=number, tries=game.tries)
    if not (text := screen.ask(f"{prompt} ")):
        return lesson
    if asks_for_hint(text):
        return _hint(lesson, screen, context)
    if loading and loading.is_alive():
        loading.join()
    lesson, refusal = player_moves.guess(lesson, PLAY, text, context)
    if refusal:
        if refusal.fault is Fault.BLOCKED:
            screen.wipe_reply()
        screen.tell(messages.text(refusal.reason, language))
    elif (game := _puzzle(lesson)).playing:
        screen.draw(game, settings)
        if settings.sentence:
            screen.tell(phrases.sentence(game, settings))
    return lesson


def _hint(lesson: Lesson, screen: Screen, context: Context) -> Lesson:
    if not lesson.settings.hints:
        screen.tell(messages.text(messages.NO_HINTS, lesson.settings.language))
        return lesson
    lesson = player_moves.hint(lesson, PLAY, context)
    game = _puzzle(lesson)
    screen.tell(phrases.hint(game, game.hints[-1], lesson.settings))
    return lesson


def _conclude(lesson: Lesson, screen: Screen) -> None:
    board = lesson.boards[PLAY]
    settings = lesson.settings
    language = settings.language
    game = board.game
    if isinstance(game, Run):
        terminal_spelling.conclude(lesson, game, screen)
        return
    if isinstance(game, Paper):
        return  # its marks were shown when it was handed in
    if game.guesses:
        screen.draw(game, settings)
    screen.tell(phrases.verdict(game, language), phrases.meaning(game, language))
    if game.state is not State.UNFINISHED:
        say("", *phrases.share(game, board.statistics.played, settings).splitlines())
        say("", *phrases.statistics(board.statistics, game.tries, language).splitlines(), "")


def _wants_another(screen: Screen, language: str) -> bool:
    """English answers work in any language."""
    replies = {"": True}
    for code, each in product(("yes", "no"), ("en", language)):
        replies |= dict.fromkeys(messages.say(code, each).split(), code == "yes")
    prompt = messages.say("terminal_again", language)
    while (reply := screen.ask(f"{prompt} ").casefold()) not in replies:
        screen.wipe_reply()
    return replies[reply]
