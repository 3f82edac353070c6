"""`health`: one answer for a monitor."""

import time

import typer

from sheets_wordle.cli.output import complain, say
from sheets_wordle.interface import targets
from sheets_wordle.interface.health import examine


def health() -> None:
    """Exit with 0 if `watch` or `serve` is running and needs nothing. It uses no network.

    Otherwise it exits with 1, and prints a line for each cause: not running, stuck, signed out,
    Google out of reach for ten minutes, the disk nearly full, or a class taken over by another
    computer. A file that its teacher has unshared is listed, and is no failure.

    Example: sheets-wordle health
    """
    site = targets.main_site()
    if not site.has_store():
        site = targets.running_demo() or site
    findings = examine(site, time.time())
    failures = [each.line for each in findings if each.is_failure]
    if failures:
        complain(*failures)
    else:
        say(f"Healthy: `{site.usual_command()}` is running.")
    for note in (each.line for each in findings if not each.is_failure):
        say(f"Note: {note}")
    if failures:
        raise typer.Exit(1)
