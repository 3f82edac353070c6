"""Reading back who may edit the protections that we have written.

Google is reported to leave out, with no error, an editor whom the file is not yet shared with. That
would lock a child out of her own board. So such an address counts as refused, which leaves her
board open, and it is tried again when it may have been let in.
"""

from dataclasses import replace

from sheets_wordle.controller.reconcile import protections
from sheets_wordle.controller.reconcile.write import Wanted
from sheets_wordle.sheets.replies import Survey
from sheets_wordle.store.files import File


def read_back(file: File, survey: Survey, wanted: Wanted, untried: frozenset[str]) -> File:
    """The survey must be Google's own, and not one that has followed our writes."""
    if wanted.access is None:
        return file
    dropped: set[str] = set()
    for tab, drawn in wanted.drawings.items():
        if info := survey.tabs.get(tab):
            dropped |= protections.dropped(drawn, info, wanted.access, untried)
    return replace(
        file,
        refused_addresses=tuple(sorted(dropped.union(file.refused_addresses))),
        dropped_addresses=tuple(sorted(dropped.union(file.dropped_addresses))),
    )


def tried_again(file: File) -> File:
    """The next write puts the dropped addresses back in their protections."""
    refused = tuple(each for each in file.refused_addresses if each not in file.dropped_addresses)
    return replace(file, refused_addresses=refused, dropped_addresses=())
