"""The reckoning: the players' ledger against the store, and the store against the picture."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from benchmarks.soak.computer import Computer
from benchmarks.soak.ledger import Failure, Ledger
from benchmarks.soak.player import words_of
from benchmarks.soak.screen import Screen
from sheets_wordle.game.wordle.puzzle import Puzzle
from sheets_wordle.store import lessons

_NOTHING_LIKE = "…"


def check_guesses(ledger: Ledger, computer: Computer) -> None:
    """Each text must be stored under its game, as often as it was typed and not excused."""
    stored = Counter(computer.query("SELECT game, text FROM refusals"))
    stored.update(computer.query("SELECT game, text FROM attempts WHERE NOT dictation"))
    for number, *columns in computer.query("SELECT number, kind, mode, detail FROM games"):
        game = lessons.decode_game(*columns)
        if isinstance(game, Puzzle):
            stored.update((number, "".join(guess.letters)) for guess in game.guesses)
        ledger.counts[type(game).__name__] += 1
        if ledger.words.get(number, words_of(game)) != words_of(game):
            ledger.fail(Failure.CHANGED, f"game {number}")
    for number, text in computer.query(
        "SELECT game, text FROM attempts WHERE is_right != (text = word)"
    ):
        ledger.fail(Failure.CHANGED, f"{text} in game {number} is marked wrongly")
    ledger.counts["too soon"] = len(computer.query("SELECT 1 FROM refusals WHERE fault = 'early'"))

    # Where one text was typed twice in a run, the one that has no excuse is matched first.
    for typed in sorted(ledger.typed, key=lambda each: each.is_excused):
        if stored[typed.game, typed.text]:
            stored[typed.game, typed.text] -= 1
            ledger.counts["answered"] += 1
        elif typed.is_excused:
            ledger.counts[typed.excuse] += 1
        else:
            ledger.fail(Failure.LOST, f"{typed.text} in game {typed.game}")
    # A blocked word on a paper is an answer, and is also noted for the teacher among the refusals.
    stored.subtract((each.game, each.text) for each in ledger.answers)
    for number, text in +stored:
        ledger.fail(Failure.DOUBLED, f"{text} in game {number}, more often than it was typed there")


def check_games(ledger: Ledger, computer: Computer) -> None:
    """After a board's first game, each needs a tick of Play again, or a `sync`, of its own."""
    boards = defaultdict(list)
    # Nobody asks for the practice that follows a test.
    sql = "SELECT child, number FROM games WHERE json_extract(detail, '$.tested') IS NULL"
    for board, number in computer.query(f"{sql} ORDER BY number"):
        boards[board].append(number)
    for board, numbers in boards.items():
        unused = list(ledger.syncs)
        for last, number in pairwise(numbers):
            if last in ledger.replayed:
                continue
            if sync := next((s for s in unused if s.before < number <= s.after), None):
                unused.remove(sync)
            elif last >= min(ledger.words):
                ledger.fail(Failure.DOUBLED, f"game {number}, which nobody asked for")
        for sync in ledger.syncs:
            if not any(sync.before < number <= sync.after for number in numbers):
                ledger.fail(Failure.LOST, f"the `sync` after game {sync.before}, on {board}")


def check_tiles(ledger: Ledger, computer: Computer, screens: Sequence[Screen]) -> None:
    for screen, board in zip(screens, computer.boards(), strict=True):
        sight = screen.look()
        if any(sight.column[sight.top :]):
            ledger.fail(Failure.PICTURE, f"{screen.title} has text left in its lane")
        shown = screen.tiles(board["tiles"])
        due = [(guess["word"], guess["clues"]) for guess in board["guesses"]]
        if "run" in board:
            # The players' misses are nothing like their words, so they are not spelt out.
            due = [
                (_NOTHING_LIKE, "B") if word != board["answer"] else (word, clues)
                for word, clues in due
            ]
        if shown != due:
            ledger.fail(Failure.PICTURE, f"{screen.title} shows {shown}, and not {due}")
