"""Which lists' names children may not see, because a name can say whose a list is, and why.

Those are the lists that have been a child's or a group's, in any class that plays from the same
file, and never a whole class's. `store.list_uses` remembers that after the child has gone.
"""

from collections.abc import Iterable, Iterator, Set

from sheets_wordle.game.lesson import PLAY, Lesson, Player
from sheets_wordle.ids import number_for
from sheets_wordle.store import list_uses
from sheets_wordle.store.list_uses import Use, UseKind
from sheets_wordle.words.categories import Category, WordBank, name_key


def by_players(players: Iterable[Player]) -> set[Use]:
    uses = set()
    for player in players:
        if player.own_list:
            uses.add(list_uses.of(UseKind.OWN, player.own_list))
        if player.group:
            uses.add(list_uses.of(UseKind.GROUP, player.group))
    return uses


def by_lesson(lesson: Lesson, before: Lesson) -> set[Use]:
    """A list is the class's once it is chosen for it, or has been dealt to it as the default."""
    uses = by_players(board.player for board in lesson.boards.values())
    if lesson.settings.category:
        uses.add(list_uses.of(UseKind.CLASS, lesson.settings.category))
    play = lesson.boards.get(PLAY)
    if play and play.game.number > before.counter and not (lesson.settings.category or play.pick):
        uses.add(list_uses.of(UseKind.CLASS, play.game.category))
    return uses


def with_present_names(uses: Set[Use], bank: WordBank) -> frozenset[Use]:
    """A list stays someone's own when it is renamed, and when the class's list beside it goes."""
    if all(each.kind is UseKind.CLASS for each in uses):
        return frozenset(uses)
    keys = {*bank.headers, *(name_key(each.name) for each in bank.categories)}
    own = (each for each in bank.categories if not uses.isdisjoint(_signs(each, bank, keys)))
    return frozenset({*uses, *(list_uses.of(UseKind.OWN, each.name) for each in own)})


def hidden(uses: Set[Use], bank: WordBank) -> frozenset[str]:
    """`uses` is from `with_present_names`. A class's list that is renamed may be a child's now."""
    if all(each.kind is UseKind.CLASS for each in uses):
        return frozenset()
    own = (each.name for each in bank.categories if list_uses.of(UseKind.OWN, each.name) in uses)
    return frozenset(name for name in own if list_uses.of(UseKind.CLASS, name) not in uses)


def _signs(category: Category, bank: WordBank, keys: Set[str]) -> Iterator[Use]:
    """Any of these would make it a child's or a group's. `keys` are those of all the lists."""
    yield list_uses.of(UseKind.OWN, category.name)
    yield list_uses.of(UseKind.OWN, f"{category.name} ({category.language})")
    if not category.is_starter:
        aliases = (key for key, column in bank.headers.items() if column == category.column)
        yield from (Use(UseKind.OWN, number_for(key)) for key in aliases)
    # A group's list has the name of the class's, and then the group's.
    whole = name_key(category.name)
    for cut in range(1, len(whole)):
        if whole[:cut] in keys:
            yield Use(UseKind.GROUP, number_for(whole[cut:]))
