"""What the pass asks of a file's role, and the values that go between them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from sheets_wordle.controller.client import AS_TYPED
from sheets_wordle.controller.reconcile.mirror import Drawings, Inputs, Mirrors
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.grid.places import Value
from sheets_wordle.sheets.replies import Reading, Survey
from sheets_wordle.store.files import File
from sheets_wordle.store.jobs import Job

State = TypeVar("State")
Facts = TypeVar("Facts")


@dataclass(frozen=True)
class Scene:
    """What the pass itself knows, at one of its stages."""

    file: File
    survey: Survey
    mirrors: Mirrors
    now: float
    watching: bool  # more passes will follow this one
    is_crowded: bool  # the account has so many files that a resting one is seldom read
    is_gentle: bool  # there has just been a fault, so there are no requests to spare
    set_aside: tuple[str, ...]  # notices of what Google keeps rejecting
    untried: frozenset[str]  # addresses that have yet to go into a protection


class Observed(NamedTuple):
    """What a read has shown."""

    read_at: float  # when the read was begun
    drawings: Drawings  # the pictures that the tabs were read by
    inputs: Mapping[int, Inputs]  # of the tabs on which something may have changed
    others: Mapping[int, Reading | None]  # of `Role.also_read`, with None for a missing tab

    def changed(self, tab: int) -> Mapping[str, Value]:
        """The controls that someone has just changed on a tab, by name."""
        return self.inputs[tab].changed if tab in self.inputs else {}


@dataclass(frozen=True)
class Decision(Generic[State]):
    state: State
    file: File
    mirrors: Mirrors  # which now know the inputs that have had their effect
    events: Sequence[str] = ()  # for the log, and so with no answer in them
    effect: str = ""  # of the job, if there was one
    erased: Collection[int] = ()  # tabs whose owners have been erased
    is_final: bool = True  # the next pass has nothing to add, unless someone types


class Role(ABC, Generic[State, Facts]):
    """One kind of file. `State` is all that its tabs are drawn from.

    `load` and `gather` may read the store and Google, and `save` writes to the store. `decide` and
    `draw` touch neither, so they can be called with plain values.
    """

    render = AS_TYPED  # how its tabs are read
    is_exclusive = True  # only one store may write to such a file
    needs_writing = True  # else it is still worth reading when we are only a Viewer

    @abstractmethod
    def claim(self, file: File) -> str:
        """The word that marks the stamps of its tabs. Inputs under any other do not count."""

    @abstractmethod
    def load(self, file: File, job: Job | None) -> tuple[File, State]:
        """The state as it was last saved, made ready for the job before any tab is read."""

    def also_read(self, state: State, scene: Scene) -> Sequence[int]:
        """Tabs that we do not draw, to be added to this pass's one read."""
        return ()

    @abstractmethod
    def gather(self, state: State, scene: Scene, observed: Observed) -> Facts:
        """Whatever else the inputs have made it necessary to read."""

    @abstractmethod
    def decide(
        self, state: State, scene: Scene, observed: Observed, facts: Facts
    ) -> Decision[State]:
        """A `Problem` refuses the job, and then nothing of this pass is saved."""

    @abstractmethod
    def draw(self, state: State, scene: Scene) -> Wanted:
        """All that the file should have: its tabs' pictures, their protections, and chores."""

    @abstractmethod
    def is_unsaved(self, state: State) -> bool:
        """Whether `save` has anything to write. Most passes then need no transaction."""

    @abstractmethod
    def save(self, state: State) -> State:
        """It is called in the pass's transaction. Returns the state as the store now has it."""

    @abstractmethod
    def keep(self, state: State) -> None:
        """The transaction has gone through, so the next `load` may start from this state."""

    def reply(self, effect: str, scene: Scene) -> str:
        """What to tell a command, once the file shows its effect."""
        return ""

    def notices(self, scene: Scene) -> Sequence[str]:
        """What whoever runs the program should know."""
        return ()

    @property
    @abstractmethod
    def last_move(self) -> float:
        """When someone last did something in the file."""

    def rest(self, is_tidy: bool, now: float) -> float:
        """How many seconds the file can do without another pass."""
        return 0

    def warm_up(self) -> None:
        """Do now, while nobody is waiting, what the next move would have to wait for."""
        return
