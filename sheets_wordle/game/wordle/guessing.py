"""One guess: refuse it with a reason, or score it and see whether the game is over."""

from collections.abc import Sequence
from dataclasses import replace

from sheets_wordle.game.base import State
from sheets_wordle.game.clues import Clues, bulls_and_cows, partition, score
from sheets_wordle.game.context import Context
from sheets_wordle.game.messages import Message, message, shortened
from sheets_wordle.game.modes import Guess
from sheets_wordle.game.refusals import Fault, Refusal, is_blocked
from sheets_wordle.game.wordle.puzzle import Hint, HintKind, Puzzle
from sheets_wordle.words.categories import Word
from sheets_wordle.words.letters import MAX_LETTERS
from sheets_wordle.words.vocabulary import Vocabulary

# Beyond this, children cannot think of real words to try, so any letters will do.
LONGEST_CHECKED = 8


def play(game: Puzzle, text: str, context: Context) -> Puzzle | Refusal:
    if is_blocked(text, game.answer, game.alphabet, context.vocabulary):
        return Refusal(Fault.BLOCKED, Message("blocked"))
    if not game.playing:
        # The text may be the answer, which others are still looking for.
        return Refusal(Fault.OVER, Message("over"))
    alphabet = game.alphabet
    readings = alphabet.readings(text) or (text,)
    word = next((r for r in readings if len(alphabet.tiles(r)) == game.length), readings[0])
    if refusal := _refuse(game, word, context.vocabulary):
        named = _named(game, text, context.vocabulary)
        return replace(refusal, reason=refusal.reason.with_values(word=named))

    letters = alphabet.letters(word)
    answer = _evade(game, word, context) if game.mode.evasive else game.answer
    shown = game.mode.show(letters, answer.letters, context.rng)
    guesses = (*game.guesses, Guess(alphabet.tiles(word), letters, shown))
    game = replace(game, answer=answer, guesses=guesses, misses=0, moved_at=context.now)
    if letters == answer.letters:
        return end(game, State.WON, context.vocabulary)
    if len(guesses) == game.tries:
        return end(game, State.LOST, context.vocabulary)
    return game


def end(game: Puzzle, state: State, vocabulary: Vocabulary) -> Puzzle:
    possible = tuple(len(words) for words in narrowing(game, vocabulary)[1:])
    return replace(game, state=state, possible=possible)


def _refuse(game: Puzzle, word: str, vocabulary: Vocabulary) -> Refusal | None:
    alphabet = game.alphabet
    if not alphabet.is_letters(word):
        return Refusal(Fault.NOT_LETTERS, Message("not_letters"))
    letters = alphabet.letters(word)
    if len(letters) != game.length:
        code = "too_short" if len(letters) < game.length else "too_long"
        return Refusal(Fault.LENGTH, message(code, count=game.length))
    if letters == game.answer.letters:
        return None
    if any(letters == past.letters for past in game.guesses):
        return Refusal(Fault.REPEATED, Message("repeated"))
    is_checked = letters != game.doubted and _is_checked(game, vocabulary)
    if is_checked and not vocabulary.knows(word, alphabet):
        if game.check == "auto" and vocabulary.has_gaps(alphabet.language):
            return Refusal(Fault.UNKNOWN, Message("doubted"), letters)
        return Refusal(Fault.UNKNOWN, Message("unknown"))
    if reason := game.mode.forbid(game.guesses, letters, alphabet.upper):
        return Refusal(Fault.FORBIDDEN, reason)
    return None


def _named(game: Puzzle, text: str, vocabulary: Vocabulary) -> str:
    """What a refusal may quote. Cutting an innocent word short can leave a blocked one."""
    short = shortened(text, MAX_LETTERS)
    if short != text and is_blocked(short.rstrip("…"), game.answer, game.alphabet, vocabulary):
        return "…"
    return short


def _is_checked(game: Puzzle, vocabulary: Vocabulary) -> bool:
    if game.check == "auto":
        # A one-letter game is a hunt through the alphabet, and few letters are words.
        return 1 < game.length <= LONGEST_CHECKED and vocabulary.suits_dictionary(game.category)
    return game.check == "on" and vocabulary.has_dictionary(game.alphabet.language)


def narrowing(game: Puzzle, vocabulary: Vocabulary) -> list[Sequence[Word]]:
    """The category's words that were possible at the start, and after each row."""

    def seen(clues: Clues) -> object:
        return clues if game.mode.coloured else bulls_and_cows(clues)

    # The answer may have been given by the teacher, or taken off the list since.
    alone = [game.answer]
    pool = vocabulary.pool(game.category, game.alphabet, game.length)
    steps: list[Sequence[Word]] = [pool or alone]
    for guess in game.guesses:
        truth = score(guess.letters, game.answer.letters)
        words = steps[-1]
        if game.mode.coloured:
            # A whole class may finish in one pass, on a list of thousands of words. Most of
            # those can be ruled out by their letters alone, without being scored.
            tried = set(guess.letters)
            absent = tried.difference(game.answer.letters)
            words = [word for word in words if absent.isdisjoint(word.letters)]
            for present in tried - absent:
                words = [word for word in words if present in word.letters]
        groups = partition(words, guess.letters).items()
        fitting = [word for clues, alike in groups if seen(clues) == seen(truth) for word in alike]
        steps.append(fitting or alone)
    return steps


def candidates(game: Puzzle, vocabulary: Vocabulary) -> list[Word]:
    """What an evasive answer may still become.

    A word that joined the list during the game has to fit the hints already given, as well as
    the clues.
    """
    words = narrowing(game, vocabulary)[-1]
    fitting = [word for word in words if all(_holds(hint, word) for hint in game.hints)]
    return fitting or [game.answer]


def _holds(hint: Hint, word: Word) -> bool:
    if hint.kind is HintKind.PLACE:
        return (word.letters[hint.place],) == hint.letters
    return all((each in word.letters) == (hint.kind is HintKind.IN) for each in hint.letters)


def _evade(game: Puzzle, word: str, context: Context) -> Word:
    """A word from the largest group that this guess leaves."""
    groups = partition(candidates(game, context.vocabulary), game.alphabet.letters(word))
    kept = min(groups, key=lambda clues: (-len(groups[clues]), bulls_and_cows(clues), clues))
    return context.rng.choice(groups[kept])
