"""`python -m benchmarks.soak`: the options, and the figures. It exits 1 on any failure."""

import argparse
import os
import platform
import sys
import time
from collections.abc import Iterator

from benchmarks.soak.crowd import THINKING
from benchmarks.soak.ledger import Excuse, Ledger
from benchmarks.soak.run import CONDITIONS, MODES, REQUESTS_PER_MINUTE, TIMEOUT, Size, soak
from sheets_wordle.local.conditions import Fault

_MOST_GUESSES = 100_000  # there are enough non-words for none to come twice
_EXAMPLES = 5


def main() -> int:
    size, began = _size(), time.monotonic()
    print(*_conditions(size), sep="\n", flush=True)
    ledger = soak(size)
    print(*_figures(ledger, time.monotonic() - began), sep="\n")
    return int(any(ledger.failures.values()))


def _size() -> Size:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.soak",
        description="Play against a `watch` that keeps being killed, and account for every guess.",
    )
    parser.add_argument("--boards", type=int, default=30, help="with Play (default 30)")
    parser.add_argument("--guesses", type=int, default=6_000, help="(default 6,000)")
    parser.add_argument("--kills", type=int, help="(default one for every 100 guesses)")
    parser.add_argument(
        "--seed", type=int, default=1, help="for moves, faults and kills, not timing"
    )
    parser.add_argument("--mode", choices=MODES, help="(default all, changing at each sync)")
    parser.add_argument("--minutes", type=float, default=30, help="fail after so long (default 30)")
    given = parser.parse_args()
    if not (1 <= given.boards <= 50 and 1 <= given.guesses <= _MOST_GUESSES):
        parser.error(f"give 1 to 50 boards, and 1 to {_MOST_GUESSES:,} guesses")
    kills = given.guesses // 100 if given.kills is None else given.kills
    modes = (given.mode,) if given.mode else tuple(MODES)
    return Size(given.boards, given.guesses, kills, given.seed, given.minutes, modes)


def _conditions(size: Size) -> Iterator[str]:
    yield f"{size.boards} boards, {size.guesses:,} guesses, {size.kills} kills, seed {size.seed}"
    yield (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}"
    )
    yield (
        f"watch: requests_per_minute = {REQUESTS_PER_MINUTE}, timeout = {TIMEOUT} s. "
        f"Players: a move about every {THINKING} s."
    )
    yield (
        f"Server: reads {CONDITIONS.read_delay} s, writes {CONDITIONS.write_delay} s, no quota, "
        f"{CONDITIONS.fault_rate:.0%} faults, stalls {CONDITIONS.stall} s, "
        f"late writes {CONDITIONS.late} s late\n"
    )


def _figures(ledger: Ledger, seconds: float) -> Iterator[str]:
    counts = ledger.counts

    def line(count: float, label: str) -> str:
        return f"{count:>7,.0f}  {label}"

    calls = counts["reads"] + counts["writes"]
    faults = sum(counts[fault.name] for fault in Fault)
    yield line(seconds, "seconds")
    yield line(counts["kills"], "kills")
    yield line(calls, f"requests: {counts['reads']:,} reads, {counts['writes']:,} writes")
    yield line(counts["in her file"], "of them in the teacher's file")
    yield line(faults, "faults: " + ", ".join(f"{counts[f.name]} {f.name}" for f in Fault))
    yield line(len(ledger.syncs), "syncs")
    yield line(counts["Puzzle"], "games of classic")
    yield line(counts["Run"], "runs of spell")
    yield line(counts["papers"], f"papers marked, in {counts['tests']} tests")
    yield line(
        counts["guesses"],
        f"guesses: {counts['words']:,} words, {counts['non-words']:,} to be refused, "
        f"{counts['spellings']:,} spellings, {counts['answers']:,} on papers; "
        f"{counts['overtyped']:,} were typed over something, "
        f"and {counts['on the box']:,} where the Hint box is",
    )
    yield line(counts["answered"], f"answered, {counts['too soon']:,} of them with “too soon”")
    yield "\nUnanswered, and outside the promise:"
    yield from (line(counts[excuse], excuse) for excuse in Excuse)
    yield "\nFailures:"
    for failure, evidence in ledger.failures.items():
        yield line(len(evidence), failure)
        yield from (f"           {each}" for each in sorted(evidence)[:_EXAMPLES])


if __name__ == "__main__":
    sys.exit(main())
