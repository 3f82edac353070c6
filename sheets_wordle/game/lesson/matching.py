"""Which row of a roster is which known player: by address, then by name, then by a near name.

A match that is in doubt is not made. Namesakes who cannot be told apart are all kept until the
teacher says who has left. A near name is followed, but as a guess that she can undo.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple
from unicodedata import combining, normalize

from sheets_wordle.game.lesson.model import Board, Player

_NEAR = 0.75  # Jhon and John are this alike; Tim and Tom are not

Rows = Mapping[int, Player]  # by their place in the roster
Pairs = Iterable[tuple[int, Board]]


class Matches(NamedTuple):
    """The rows are given by their places in the roster."""

    records: dict[int, Board]  # of each row that has one for certain, or by a guess
    guessed: set[int]  # the rows that have theirs only by a near name
    unsure: set[int]  # the rows that are some of `in_doubt`, though not which
    in_doubt: list[Board]


def key_of(name: str) -> str:
    """Equal for names that differ only in case and spacing. A new tab's ID is made from it."""
    # A tablet types a curly apostrophe where a keyboard types a straight one.
    return "player:" + " ".join(normalize("NFC", name).casefold().replace("’", "'").split())


def match(players: Sequence[Player], records: Iterable[Board]) -> Matches:
    rows = dict(enumerate(players))
    free = {board.id: board for board in records}
    # An address on several rows, such as a parent's or the teacher's, identifies nobody.
    common = _repeated(players) | _repeated(b.player for b in free.values() if b.active)

    def by_address(rows: Rows, boards: Sequence[Board]) -> Pairs:
        return _only_pairs(rows, boards, lambda a, b: bool(_addresses(a, b) - common))

    def follow(rule: Callable[[Rows, Sequence[Board]], Pairs]) -> dict[int, Board]:
        pairs = dict(rule(rows, sorted(free.values(), key=_presence)))
        for row, board in pairs.items():
            del rows[row], free[board.id]
        return pairs

    found = follow(_by_name_and_address) | follow(by_address) | follow(_by_details)

    unsure: set[int] = set()
    in_doubt: list[Board] = []
    for named, namesakes in list(_namesakes(rows, list(free.values()))):
        if indistinct := _indistinct(named, namesakes, _may_be):
            unsure.update(named)
            in_doubt += indistinct
    rows = {row: player for row, player in rows.items() if row not in unsure}
    free = {id_: board for id_, board in free.items() if board not in in_doubt}

    found |= follow(_by_name)
    guessed = follow(_by_near_name)
    return Matches(found | guessed, set(guessed), unsure, in_doubt)


def _presence(board: Board) -> tuple[bool, bool, str]:
    return not board.active, board.missing_since is not None, board.order


def _repeated(players: Iterable[Player]) -> set[str]:
    counts = Counter(address for player in players for address in player.emails)
    return {address for address, count in counts.items() if count > 1}


def _addresses(first: Player, second: Player) -> set[str]:
    return set(first.emails).intersection(second.emails)


def _contradict(first: Player, second: Player) -> bool:
    return bool(first.emails and second.emails) and not _addresses(first, second)


def _namesakes(rows: Rows, boards: Sequence[Board]) -> Iterator[tuple[Rows, list[Board]]]:
    """The rows and the records of each name."""
    groups: dict[str, tuple[dict[int, Player], list[Board]]] = defaultdict(lambda: ({}, []))
    for row, player in rows.items():
        groups[key_of(player.name)][0][row] = player
    for board in boards:
        groups[key_of(board.player.name)][1].append(board)
    yield from groups.values()


def _first_fits(
    rows: Rows, boards: Sequence[Board], fits: Callable[[Player, Board], bool]
) -> Pairs:
    """Each row in turn takes the first record that fits it."""
    free = list(boards)
    for row, player in rows.items():
        if board := next((each for each in free if fits(player, each)), None):
            free.remove(board)
            yield row, board


def _only_pairs(
    rows: Rows, boards: Sequence[Board], fit: Callable[[Player, Player], bool]
) -> Pairs:
    """The rows and records that fit each other and nothing else."""
    pairs = [(row, b) for row, player in rows.items() for b in boards if fit(player, b.player)]
    by_row = Counter(row for row, _ in pairs)
    by_board = Counter(board.id for _, board in pairs)
    return [(row, board) for row, board in pairs if by_row[row] == by_board[board.id] == 1]


def _may_be(player: Player, board: Board) -> bool:
    """Another address is a correction if the name never left, and otherwise a new child."""
    return board.active or not _contradict(player, board.player)


def _indistinct(
    rows: Rows, boards: Sequence[Board], fits: Callable[[Player, Board], bool]
) -> list[Board]:
    """Of namesakes with too few rows between them, those who have an equal claim to one.

    Those who are here come first, then those who have only just gone, and then earlier leavers.
    """
    claimants = [each for each in boards if any(fits(player, each) for player in rows.values())]
    spare = sum(any(fits(player, each) for each in claimants) for player in rows.values())
    served: list[Board] = []
    for _, equals in groupby(sorted(claimants, key=_presence), lambda each: _presence(each)[:2]):
        if len(served) == spare:
            break
        served += equals
        if len(served) > spare:
            return served
    return []


def _by_name_and_address(rows: Rows, boards: Sequence[Board]) -> Pairs:
    def fits(player: Player, board: Board) -> bool:
        return bool(_addresses(player, board.player))

    for named, records in _namesakes(rows, boards):
        # A name that was listed twice may have had its address twice too.
        if not _indistinct(named, records, fits):
            yield from _first_fits(named, records, fits)


def _by_details(rows: Rows, boards: Sequence[Board]) -> Pairs:
    """When a namesake comes or goes, the order of the rows no longer says who is who.

    Settings may, if they are one child's alone.
    """
    for named, records in _namesakes(rows, boards):
        present = [b for b in records if b.is_on_roster]
        if len(named) != len(present):
            yield from _only_pairs(named, present, lambda row, known: row == known)


def _by_name(rows: Rows, boards: Sequence[Board]) -> Pairs:
    """Namesakes follow the order of their rows."""
    for named, records in _namesakes(rows, boards):
        # Those who are here come before those who left, but only the order pairs them with rows.
        chosen = [board for _, board in _first_fits(named, records, _may_be)]
        in_order = list(_first_fits(named, sorted(chosen, key=lambda b: b.order), _may_be))
        yield from (
            in_order if len(in_order) == len(chosen) else _first_fits(named, records, _may_be)
        )


def _by_near_name(rows: Rows, boards: Sequence[Board]) -> Pairs:
    """One name leaves as a near one arrives."""
    leaving = [board for board in boards if board.active]
    words = {p.name: _words(p.name) for p in (*rows.values(), *(b.player for b in leaving))}

    def fit(first: Player, second: Player) -> bool:
        return not _contradict(first, second) and _are_near(words[first.name], words[second.name])

    pairs = list(_only_pairs(rows, leaving, fit))
    # When one class replaces another, a few of the names are alike by chance.
    return pairs if 2 * len(pairs) >= min(len(rows), len(leaving)) else []


def _words(name: str) -> list[str]:
    plain = "".join(c for c in normalize("NFKD", name.casefold()) if not combining(c))
    return re.findall(r"\d+|[^\W\d]+", plain) or [plain]


def _are_near(first: list[str], second: list[str]) -> bool:
    """They differ in one way: in spaces, in words added, or in spelling."""
    shorter, longer = sorted((first, second), key=len)
    if "".join(first) == "".join(second):
        return True
    if len(shorter) < len(longer):
        return set(shorter) <= set(longer)
    return all(any(_is_respelling(word, other) for other in longer) for word in shorter)


def _is_respelling(word: str, other: str) -> bool:
    if word.isdigit() or min(len(word), len(other)) < 3:
        return word == other  # numbers and initials are what tell two names apart
    return sorted(word) == sorted(other) or SequenceMatcher(None, word, other).ratio() >= _NEAR
