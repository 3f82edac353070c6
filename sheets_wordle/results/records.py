"""One class's stored play, asked about by the names that its lists have now."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, tzinfo
from functools import cached_property
from typing import Any, Self

from sheets_wordle.game.lesson import Lesson
from sheets_wordle.store.classes import Class
from sheets_wordle.store.database import Store
from sheets_wordle.words.categories import Category, name_key
from sheets_wordle.words.starters import JUNIOR
from sheets_wordle.words.vocabulary import Vocabulary

# As the indexes of these games have it, or SQLite would not use them.
GUESSED = "kind = 'puzzle' AND guesses > 0"
REVERSED = "instr(language, '>')"  # an attempt's language is its `Category.direction`


@dataclass(frozen=True)
class Records:
    """Two are equal if nothing has been played between them, since any move changes the lesson."""

    store: Store
    class_id: str
    lesson: Lesson
    vocabulary: Vocabulary
    today: date
    zone: tzinfo

    @classmethod
    def of(
        cls, store: Store, class_: Class, lesson: Lesson, vocabulary: Vocabulary, now: float
    ) -> Self:
        today = date.fromisoformat(class_.day_of(now))
        return cls(store, class_.id, lesson, vocabulary, today, class_.zone)

    def name_of(self, child: int) -> str:
        return self.lesson.boards[child].label or "Play"

    def query(self, sql: str, *values: object) -> list[Any]:
        """?1 is the class."""
        return self.store.query(sql, self.class_id, *values)

    def about(self, name: str, sql: str, *values: object) -> list[Any]:
        """A query in which {list} is true of that list's rows, under any name that it has had."""
        names = self._stored_names.get(name, [name])
        places = ", ".join(f"?{len(values) + 2 + n}" for n in range(len(names)))
        return self.query(sql.format(list=f"category IN ({places})"), *values, *names)

    def lists(self, table: str, condition: str, *values: object) -> Iterator[str]:
        """Their names as stored. It hops along an index, where DISTINCT would read every row."""
        sql = f"SELECT min(category) FROM {table} WHERE class_id = ? AND category > ?"
        name = ""
        while name := self.query(f"{sql} AND {condition}", name, *values)[0][0]:
            yield name

    @cached_property
    def spelt(self) -> list[str]:
        return list(self.lists("attempts", f"NOT {REVERSED}"))

    @cached_property
    def spelt_in_reverse(self) -> list[str]:
        return list(self.lists("attempts", REVERSED))

    @cached_property
    def guessed(self) -> list[str]:
        return list(self.lists("games", GUESSED))

    @cached_property
    def groups(self) -> list[str]:
        return sorted({board.player.group for board in self.lesson.boards.values()} - {""})

    def find(self, name: str, reverse: bool = False) -> Category | None:
        # For a name that it lacks, the vocabulary would spend time on a suggestion.
        return self.vocabulary.find(name, reverse) if name_key(name) in self._keys else None

    def name_now(self, name: str) -> str:
        return category.name if (category := self.find(name)) else name

    def without_group(self, name: str) -> str:
        """The class's list, if this is a group's own version of it."""
        name = self.name_now(name)
        for group in self.groups:
            is_theirs = name.casefold().endswith(f" {group}".casefold())
            if is_theirs and (ours := self.find(name[: -len(group)].strip())):
                return ours.name
        return name

    @cached_property
    def _keys(self) -> set[str]:
        bank = self.vocabulary.bank
        return {*bank.headers, name_key(JUNIOR), *(name_key(each.name) for each in bank.categories)}

    @cached_property
    def _stored_names(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in {*self.spelt, *self.spelt_in_reverse, *self.guessed}:
            names.setdefault(self.name_now(name), []).append(name)
        return names
