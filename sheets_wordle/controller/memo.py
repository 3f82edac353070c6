"""A cache for what is slow to make and seldom changes between passes, such as a picture."""

from collections.abc import Callable
from typing import Any, TypeVar

Made = TypeVar("Made")


class Memo:
    """Keeps one value under each name, and makes it again only when its `key` has changed."""

    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Any]] = {}

    def get(self, name: object, key: object, make: Callable[[], Made]) -> Made:
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = key, make()
        made: Made = self._kept[name][1]
        return made
