"""Drawing answers. A player gets every word of a list before any comes again.

Each board has a deck, which remembers the words dealt to it since it last went through the list.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from sheets_wordle.game.word_choice import Choice
from sheets_wordle.words.categories import Word
from sheets_wordle.words.letters import Letters

# The words as the list spells them, by category.
Deck = Mapping[str, frozenset[str]]


class Request(NamedTuple):
    """A board that wants a word of its own."""

    choice: Choice
    deck: Deck
    last: Letters  # its previous word, which a fresh trip through the list must not begin with


def mark(deck: Deck, choice: Choice, word: Word) -> Deck:
    return {**deck, choice.category.name: _used(deck, choice) | {word.text}}


def join(first: Deck, second: Deck) -> Deck:
    return {**first, **{name: words.union(first.get(name, ())) for name, words in second.items()}}


def _used(deck: Deck, choice: Choice) -> frozenset[str]:
    """Once all the words of a choice have been dealt, they all count as new again."""
    used = deck.get(choice.category.name, frozenset())
    if all(word.text in used for word in choice.words):
        return used.difference(word.text for word in choice.words)
    return used


def draw_shared(
    choice: Choice, decks: Iterable[Deck], barred: Collection[Letters], rng: Random
) -> Word:
    """The word that the fewest players have had. A barred word is the last resort."""
    had = Counter(chain.from_iterable(_used(deck, choice) for deck in decks))
    words = [word for word in choice.words if word.letters not in barred] or choice.words
    fewest = min(had[word.text] for word in words)
    return rng.choice([word for word in words if had[word.text] == fewest])


def draw_own(
    requests: Mapping[int, Request],
    on_boards: Collection[Letters],
    barred: Collection[Letters],
    rng: Random,
) -> dict[int, Word]:
    """A word for each board, with as many as possible on no other board.

    A board whose words are all taken asks another to take something else, which may ask a third.
    That finds the largest matching. Where boards must double up, the last requests do.
    """
    enough = len(requests) + len(on_boards) + 1
    options = {child: _options(each, barred, enough, rng) for child, each in requests.items()}
    counts = Counter(on_boards)
    drawn: dict[int, Word] = {}
    holders: dict[Letters, int] = {}

    def claim(child: int, asked: set[Letters]) -> bool:
        words = [word for word in options[child] if word.letters not in counts]
        free = [word for word in words if word.letters not in holders]
        word: Word | None
        if free:
            word = rng.choice(free)
        else:
            word = next((each for each in words if frees(each, asked)), None)
        if word:
            drawn[child] = word
            holders[word.letters] = child
        return word is not None

    def frees(word: Word, asked: set[Letters]) -> bool:
        if word.letters in asked:
            return False
        asked.add(word.letters)
        return claim(holders[word.letters], asked)

    doubling = [child for child in requests if not claim(child, set())]
    counts.update(holders.keys())
    for child in doubling:
        drawn[child] = min(options[child], key=lambda word: counts[word.letters])
        counts[drawn[child].letters] += 1
    return drawn


def _options(request: Request, barred: Collection[Letters], most: int, rng: Random) -> list[Word]:
    """Some words that suit the board. It never needs more than there are boards to take them."""
    words = request.choice.words
    used = _used(request.deck, request.choice)
    cut = rng.randrange(len(words))
    stale = {*barred, request.last}
    # Best is a word that is new to the board, then any but its last, and then any not barred.
    for texts, spellings in ((used, stale), ((), stale), ((), barred)):
        turned = chain(words[cut:], words[:cut])
        suitable = (w for w in turned if w.text not in texts and w.letters not in spellings)
        if found := list(islice(suitable, most)):
            return found
    return list(words)
