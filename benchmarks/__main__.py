"""Measure the scenarios, print each figure as it comes, and exit 1 if a target is missed."""

import argparse
import sys
import time
from compileall import compile_dir

import sheets_wordle
from benchmarks.figures import table
from benchmarks.scenarios import DEFAULT, OPT_IN, SCENARIOS, measure


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="SCENARIO",
        help=f"by default {', '.join(DEFAULT)}. Only when named: {', '.join(OPT_IN)}",
    )
    parser.add_argument("--quick", action="store_true", help="short runs, too noisy to quote")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in SCENARIOS]:
        parser.error(f"no scenario {', '.join(unknown)}: choose from {', '.join(SCENARIOS)}")
    # As pip does. Where Python may not keep bytecode, each command would be timed compiling itself.
    compile_dir(sheets_wordle.__path__[0], quiet=1)

    began = time.monotonic()
    figures = measure(options.names or DEFAULT, options.quick)
    missed = sum(figure.missed for figure in figures)
    print(f"\n{table(figures)}\n")
    print(f"{missed} missed, in {(time.monotonic() - began) / 60:.1f} minutes.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
