"""How many requests a new game takes, and how large a request gets."""

from collections.abc import Callable

from benchmarks.figures import Figure, Figures, at_most
from benchmarks.players import seat
from benchmarks.playing import in_bursts, play
from benchmarks.room import Room
from tests.support.shell import eventually


def traffic(quick: bool) -> Figures:
    with Room(100) as room:
        largest = max(request.size for request in room.requests)
        name = f"Largest of the {len(room.requests)} requests for 100 boards from nothing"
        yield Figure(name, largest / 1e6, "MB", at_most(2))

    with Room(30) as room:
        watch = room.watch()
        yield from _new_game(room, "`sync` beside `watch`", lambda: room.run("sync"))
        yield from _new_game(room, "the Teacher's tick", lambda: room.sheet.choose("New game"))
        _guess_everywhere(room)
        watch.terminate()
        watch.wait(30)
        room.requests.clear()
        room.run("sync")
        yield from _counts(room, "`sync` alone", [request.kind for request in room.requests])


def _new_game(room: Room, name: str, start: Callable[[], object]) -> Figures:
    """Counts from the asking to the last write, including any poll that falls in between."""
    _guess_everywhere(room)
    room.requests.clear()
    eventually(lambda: room.requests)  # just after a poll, so that few are counted
    room.requests.clear()
    start()
    room.wait_until_quiet()
    kinds = [request.kind for request in room.requests]
    while kinds[-1] == "read":
        kinds.pop()
    yield from _counts(room, name, kinds)


def _guess_everywhere(room: Room) -> None:
    teams = seat(room)
    play(room, teams, in_bursts(teams, 1))


def _counts(room: Room, name: str, kinds: list[str]) -> Figures:
    for board in room.json("status")["boards"]:
        if room.sheet.rows(board["tab"], board["tiles"]):
            raise RuntimeError(f"After {name}, {board['tab']} still shows its old game.")
    yield Figure(f"New game on 30 boards by {name}: reads", kinds.count("read"), "", at_most(3))
    yield Figure(f"New game on 30 boards by {name}: writes", kinds.count("write"), "", at_most(1))
