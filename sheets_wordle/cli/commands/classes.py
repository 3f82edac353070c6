"""`classes`: all that this computer serves, for whoever runs it."""

from collections.abc import Iterator

import msgspec

from sheets_wordle.cli.flags import AsJson
from sheets_wordle.cli.output import say, say_json, table
from sheets_wordle.interface import overview, targets
from sheets_wordle.interface.overview import ClassSummary, RefusedFile
from sheets_wordle.interface.targets import Site

_HEADINGS = ("Class", "Teacher", "Account", "Children", "Last activity", "State", "File")


def classes(as_json: AsJson = False) -> None:
    """List each class and its state, and the shared files that were refused, with why.

    It uses no network, so it shows what the program last saw.

    Example: sheets-wordle classes
    """
    sites = [targets.main_site(), *filter(None, [targets.running_demo()])]
    sites = [each for each in sites if each.has_store()]
    found = [each for site in sites for each in overview.summaries(site)]
    refused = [each for site in sites for each in overview.refused(site)]
    if as_json:
        say_json(msgspec.to_builtins({"classes": found, "refused": refused}))
    else:
        say(*_of_classes(found), *_of_refused(refused), *_of_the_program(sites))


def _of_classes(found: list[ClassSummary]) -> Iterator[str]:
    if not found:
        yield "There is no class yet."
        return
    yield from table([_HEADINGS, *map(_row, found)])
    for each in found:
        if each.problem:
            yield from ("", f"“{each.name}”: {each.problem}")


def _row(class_: ClassSummary) -> list[str]:
    state = class_.state
    if class_.stopped_since:
        state += f" since {class_.stopped_since:%Y-%m-%d}"
    return [
        class_.name,
        class_.teacher or "",
        class_.account or "",
        str(class_.children),
        f"{class_.last_activity:%Y-%m-%d %H:%M}",
        state,
        class_.url,
    ]


def _of_refused(refused: list[RefusedFile]) -> Iterator[str]:
    if refused:
        yield from ("", "Shared, and refused:")
        rows = ([each.owner or "", each.spreadsheet, each.why] for each in refused)
        yield from table([("Owner", "File", "Why"), *rows])


def _of_the_program(sites: list[Site]) -> Iterator[str]:
    for site in sites:
        if not site.is_watched():
            yield from (
                "",
                f"Nothing is answering guesses. Run: sheets-wordle {site.usual_command()}",
            )
