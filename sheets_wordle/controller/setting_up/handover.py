"""The lists that a class brings to another teacher's file.

Only those that it is using go with it, since the rest are the old teacher's own business. A list
whose name is taken there gets a number, and the class then plays it under that name.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from sheets_wordle.controller.list_keeping.lists import Lists
from sheets_wordle.game.lesson import Board, Lesson, Player
from sheets_wordle.game.spelling.run import Run
from sheets_wordle.game.word_choice import choose_nearest
from sheets_wordle.grid.places import Rows
from sheets_wordle.tables.lists import adding
from sheets_wordle.tables.lists.adding import Block
from sheets_wordle.tables.lists.reading import read_words
from sheets_wordle.words.categories import Category, name_key
from sheets_wordle.words.vocabulary import Vocabulary


class Brought(NamedTuple):
    blocks: list[Block]  # to write in the new teacher's Words
    names: dict[str, str]  # each list's name there, by its old one


Family = Mapping[str, Category]
"""A list and its groups' versions, each by what follows the list's name: "" or " Red"."""


def lists_in_use(lesson: Lesson, vocabulary: Vocabulary) -> list[Family]:
    """The class's own list first."""
    names = [choose_nearest(lesson.settings, vocabulary).category.name]
    names += (each.category for each in lesson.sittings.values())
    if lesson.practice:
        names.append(lesson.practice.category)
    for board in lesson.active_boards():
        names += (board.game.category, board.pick, board.player.own_list)
    groups = sorted({f" {each.player.group}" for each in lesson.pupils() if each.player.group})

    families = {}
    for category in filter(None, map(vocabulary.find, filter(None, names))):
        found = {ending: vocabulary.find(category.name + ending) for ending in groups}
        versions = {ending: each for ending, each in found.items() if each}
        families[category.name] = {"": category, **versions}
    theirs = {each.name for family in families.values() for end, each in family.items() if end}
    return [family for name, family in families.items() if name not in theirs]


def bring(families: list[Family], rows: Rows) -> Brought:
    """A list that is there already, with the same entries, is not added again."""
    brought = Brought([], {})
    for family in families:
        there = {name_key(each.name): each for each in read_words(rows).categories}
        stem = next(name for name in _names_for(family[""]) if _is_free(name, family, there))
        for ending, category in family.items():
            name = stem + ending
            if name_key(name) not in there:
                blocks, _ = adding.additions(rows, name, category)
                brought.blocks.extend(blocks)
                rows = adding.written(rows, blocks)
            brought.names[category.name] = name
    return brought


def _is_free(stem: str, family: Family, there: Mapping[str, Category]) -> bool:
    """A group finds its version by the class's list's name, so they all take the same number."""
    return all(
        there.get(name_key(stem + ending), category).questions == category.questions
        for ending, category in family.items()
    )


def renamed(lesson: Lesson, vocabulary: Vocabulary, names: Mapping[str, str]) -> Lesson:
    """The lesson with each list under its new name. `vocabulary` is the old teacher's."""

    def new_name(name: str) -> str:
        return _new_name(name, vocabulary, names)

    def board_after(board: Board) -> Board:
        player = _with_renamed_list(board.player, vocabulary, names)
        game = replace(board.game, category=new_name(board.game.category))
        if isinstance(game, Run):
            items = (each._replace(category=new_name(each.category)) for each in game.items)
            game = replace(game, items=tuple(items))
        deck = {new_name(name): words for name, words in board.deck.items()}
        missed = tuple(each.renamed(names) for each in board.missed)
        pick = new_name(board.pick)
        return replace(board, player=player, game=game, deck=deck, pick=pick, missed=missed)

    # A class that was never given a list plays the first, which will be another one there.
    category = new_name(choose_nearest(lesson.settings, vocabulary).category.name)
    lesson = replace(lesson, settings=replace(lesson.settings, category=category))
    if lesson.practice:
        practice = replace(lesson.practice, category=new_name(lesson.practice.category))
        lesson = replace(lesson, practice=practice)
    if lesson.round:
        settings = lesson.round.settings
        settings = replace(settings, category=new_name(settings.category) or category)
        lesson = replace(lesson, round=replace(lesson.round, settings=settings))
    sittings = {number: each.renamed(names) for number, each in lesson.sittings.items()}
    lesson = replace(lesson, sittings=sittings)
    return lesson.with_boards(map(board_after, lesson.boards.values()))


def players(lesson: Lesson, lists: Lists, names: Mapping[str, str]) -> list[Player]:
    """The rows of the roster that goes with the class, with each list under its new name.

    The boards are no guide to it, since one outlasts its row while that is missing or in doubt.
    """
    roster = lists.roster.roster
    rows = list(roster.players) if roster else [board.player for board in lesson.pupils()]
    for board in lesson.pupils():
        if board.is_stand_in and board.player in rows:
            rows.remove(board.player)  # she has been erased or moved
    return [_with_renamed_list(each, lists.vocabulary, names) for each in rows]


def _new_name(name: str, vocabulary: Vocabulary, names: Mapping[str, str]) -> str:
    category = vocabulary.find(name) if name else None
    return names.get(category.name, name) if category else name


def _with_renamed_list(player: Player, vocabulary: Vocabulary, names: Mapping[str, str]) -> Player:
    if not player.own_list:
        return player
    own = _new_name(player.own_list, vocabulary, names)
    return replace(player, options={**player.options, "category": own})


def _names_for(category: Category) -> Iterator[str]:
    yield category.name
    yield from (f"{category.name} ({number})" for number in count(2))
