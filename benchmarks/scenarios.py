"""Every scenario, and how many of its kind may share the machine."""

import math
import time
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from enum import IntEnum
from multiprocessing import get_context
from typing import NamedTuple

from benchmarks import commands, latency, passes, quota, rules, school, teachers_file, year
from benchmarks.batches import batches
from benchmarks.dictionaries import dictionaries
from benchmarks.figures import Figure, Figures, row
from benchmarks.local_spreadsheet import local_spreadsheet
from benchmarks.page import page
from benchmarks.slow import slow
from benchmarks.throughput import throughput
from benchmarks.traffic import traffic


class AtOnce(IntEnum):
    WAITING = 4  # they spend most of their time on the modelled delays
    COUNTING = 2  # they count requests or processor time, and need a core each
    ALONE = 1  # they time work by the clock, or would slow the others


class Scenario(NamedTuple):
    run: Callable[[bool], Figures]  # the argument is --quick
    at_once: AtOnce


# They start in this order: the longest first, and those that need most processor apart.
DEFAULT = {
    "twenty-files": Scenario(school.twenty_files, AtOnce.WAITING),
    "test": Scenario(school.a_test, AtOnce.WAITING),
    "quota": Scenario(quota.three_minutes, AtOnce.WAITING),
    "five-files": Scenario(school.five_files, AtOnce.WAITING),
    "teachers-file": Scenario(teachers_file.four_minutes, AtOnce.WAITING),
    "one-board": Scenario(latency.one_board, AtOnce.WAITING),
    "dictionary-loads": Scenario(school.dictionary_loads, AtOnce.WAITING),
    "results-in-play": Scenario(teachers_file.results_in_play, AtOnce.WAITING),
    "two-classes": Scenario(school.two_classes, AtOnce.WAITING),
    "slow": Scenario(slow, AtOnce.WAITING),
    "classes": Scenario(latency.classes, AtOnce.WAITING),
    "bursts": Scenario(latency.bursts, AtOnce.WAITING),
    "throughput": Scenario(throughput, AtOnce.WAITING),
    "only-file": Scenario(school.only_file, AtOnce.WAITING),
    "spell": Scenario(latency.spell, AtOnce.WAITING),
    "year-of-games": Scenario(year.of_games, AtOnce.COUNTING),
    "year-of-spelling": Scenario(year.of_spelling, AtOnce.COUNTING),
    "cpu": Scenario(passes.cpu, AtOnce.COUNTING),
    "list-size": Scenario(passes.list_size, AtOnce.COUNTING),
    "batches": Scenario(batches, AtOnce.COUNTING),
    "rules": Scenario(rules.rules, AtOnce.COUNTING),
    "dealing": Scenario(rules.dealing, AtOnce.COUNTING),
    "traffic": Scenario(traffic, AtOnce.COUNTING),
    "five-accounts": Scenario(school.five_accounts, AtOnce.ALONE),
    "commands": Scenario(commands.commands, AtOnce.ALONE),
    "long-lists": Scenario(commands.long_lists, AtOnce.ALONE),
    "terminal": Scenario(commands.terminal, AtOnce.ALONE),
    "page": Scenario(page, AtOnce.ALONE),
}
OPT_IN = {
    "long-quota": Scenario(quota.ten_minutes, AtOnce.WAITING),
    "modes": Scenario(latency.modes, AtOnce.WAITING),
    "twenty-resting": Scenario(school.twenty_resting, AtOnce.WAITING),
    "many-files": Scenario(school.many_files, AtOnce.ALONE),
    "list-commands": Scenario(commands.list_commands, AtOnce.ALONE),
    "dictionaries": Scenario(dictionaries, AtOnce.ALONE),
    "local": Scenario(local_spreadsheet, AtOnce.ALONE),
}
SCENARIOS = DEFAULT | OPT_IN


def measure(names: Sequence[str], quick: bool) -> list[Figure]:
    """Each scenario has a fresh process, so that none inherits another's memory or caches."""
    figures = []
    for at_once in AtOnce:
        group = [name for name in names if SCENARIOS[name].at_once is at_once]
        with ProcessPoolExecutor(at_once, get_context("spawn"), max_tasks_per_child=1) as pool:
            for found in pool.map(_run, group, [quick] * len(group)):
                figures += found
    return figures


def _run(name: str, quick: bool) -> list[Figure]:
    """A scenario that breaks is a miss, and does not cost the others their figures."""
    began = time.monotonic()
    figures = []
    try:
        for figure in SCENARIOS[name].run(quick):
            figures.append(figure)
            print(row(figure), flush=True)
    except Exception:
        traceback.print_exc()
        figures.append(Figure(f"The scenario `{name}` broke off", math.nan))
    print(f"`{name}` took {time.monotonic() - began:.0f} s", flush=True)
    return figures
