"""Time the Python interface, in a process that has imported none of it. It prints JSON."""

import json
from importlib import import_module

from benchmarks.figures import seconds


def main() -> None:
    times = {"import sheets_wordle": seconds(lambda: import_module("sheets_wordle"))}
    package = import_module("sheets_wordle")
    games = []
    times["connect()"] = seconds(lambda: games.append(package.connect()))
    with games[0] as game:
        times["status()"] = seconds(game.status)
        times["words()"] = seconds(game.words)
        times["sync()"] = seconds(game.sync)
        times["watch(once=True)"] = seconds(lambda: game.watch(once=True))
    print(json.dumps(times))


if __name__ == "__main__":
    main()
