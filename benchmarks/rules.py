"""The rules that walk through a whole category."""

import time
from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.figures import Figure, Figures, at_most, percentile, seconds
from benchmarks.wordlists import CATEGORY, LARGEST_CATEGORY, columns, five_letters
from sheets_wordle.game import word_choice
from sheets_wordle.game.base import State
from sheets_wordle.game.context import Context
from sheets_wordle.game.lesson import Lesson, Player, teacher_moves
from sheets_wordle.game.settings import Settings, change
from sheets_wordle.game.wordle import guessing, puzzle
from sheets_wordle.game.wordle.hints import give_hint
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.vocabulary import Vocabulary


def rules(quick: bool) -> Figures:
    bank = read_words([[CATEGORY], *([word] for word in five_letters())])
    context = Context(Vocabulary(bank), Random(0), now=0)
    games = 5 if quick else 30

    def move(game: Puzzle) -> object:
        return guessing.play(game, _new_word(game, context), context)

    count = partial(guessing.end, state=State.LOST, vocabulary=context.vocabulary)
    for name, mode, action in (
        ("An Absurdle move", "absurdle", move),
        (
            "A hint in Absurdle, where it costs most",
            "absurdle",
            partial(give_hint, context=context),
        ),
        ("A finished game's counts", "classic", count),
        ("A finished game's counts in Bulls", "bulls", count),
    ):
        positions = [game for _ in range(games) for game in _positions(mode, context)]
        slow = percentile(
            [seconds(partial(action, game), time.process_time) for game in positions], 95
        )
        yield Figure(f"{name}, 2,315 words: p95", slow * 1000, "ms", at_most(50))


def dealing(quick: bool) -> Figures:
    """The first deal indexes the list, and the second finds that done."""
    players = [Player(f"Team {number}") for number in range(30)]
    *_, longest = columns(len(five_letters()) + LARGEST_CATEGORY).values()
    for words in (longest[:20], longest):
        context = Context(Vocabulary(read_words([["List"], *zip(words)])), Random(0), now=0)
        deal = partial(teacher_moves.new_games, Lesson(), players, {"mode": "spell"}, None, context)
        for which in ("the first time", "again"):
            name = f"Dealing 30 runs from {len(words):,} words, {which}"
            yield Figure(name, 1000 * seconds(deal, time.process_time), "ms")


def _positions(mode: str, context: Context) -> Iterator[Puzzle]:
    """One game of random guesses, before each of its moves."""
    settings = change(Settings(), {"mode": mode})
    choice = word_choice.choose(settings, context.vocabulary)
    game = puzzle.new_puzzle(1, context.rng.choice(choice.words), choice, settings, context)
    context.vocabulary.prepare(game.category, game.alphabet, game.length)
    while game.playing:
        yield game
        outcome = guessing.play(game, _new_word(game, context), context)
        if not isinstance(outcome, Puzzle):
            raise RuntimeError(f"A listed word was refused: {outcome.reason}")
        game = outcome


def _new_word(game: Puzzle, context: Context) -> str:
    tried = {"".join(guess.letters) for guess in game.guesses}
    return next(w for w in context.rng.sample(five_letters(), len(tried) + 1) if w not in tried)
