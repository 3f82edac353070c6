"""The parts that a rejection has put in doubt. They go in a write of their own, one group a pass.

So the rest of the class is answered meanwhile. A group that is rejected again is split, until the
part at fault stands alone and is set aside.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

# Seconds until a part that has been set aside is tried again.
_FIRST_RETRY = 2
_LATER_RETRIES = 30


class Group(NamedTuple):
    names: frozenset[str]
    due: float = 0
    notice: str = ""  # once it has been set aside


class Quarantine:
    def __init__(self) -> None:
        self._groups: list[Group] = []

    @property
    def names(self) -> set[str]:
        return {name for group in self._groups for name in group.names}

    @property
    def notices(self) -> list[str]:
        return sorted(group.notice for group in self._groups if group.notice)

    @property
    def is_searching(self) -> bool:
        return not all(group.notice for group in self._groups)

    def next_up(self, now: float) -> frozenset[str]:
        # One that is due too far ahead is from before the clock was put back.
        due = (each for each in self._groups if not 0 < each.due - now <= _LATER_RETRIES)
        return min(due, key=lambda each: each.due, default=Group(frozenset())).names

    def release(self, names: Collection[str]) -> None:
        left = (each._replace(names=each.names.difference(names)) for each in self._groups)
        self._groups = [each for each in left if each.names]

    def admit(self, names: Sequence[str], culprit: int | None, notice: str, now: float) -> None:
        """Take in a rejected batch. `culprit` is the place of the part that Google named."""
        was = next((each for each in self._groups if each.names == set(names)), None)
        self.release(names)
        if was and len(names) == 1:
            # Not the first time, when someone may only have changed the file since the survey.
            wait = _LATER_RETRIES if was.notice else _FIRST_RETRY
            self._groups.append(Group(was.names, now + wait, notice))
            return
        if culprit is None:
            groups = names[: len(names) // 2], names[len(names) // 2 :]
        else:
            # Those before it were found good, and those after it were never looked at.
            groups = names[culprit + 1 :], names[culprit : culprit + 1]
        self._groups += (Group(frozenset(each)) for each in groups if each)
