"""Workbooks and tabs as the JSON text that is saved. A change here needs a new file version."""

import json
from dataclasses import asdict
from typing import Any

from .boxes import Box
from .cells import Cell
from .formulas import Formula
from .keys import Keys
from .moves import Move
from .sharing import Share, Sharing
from .workbook import Metadata, Protection, Tab, Workbook


def pack_workbook(book: Workbook) -> str:
    return json.dumps(
        {
            "properties": book.properties,
            "tabs": [tab.id for tab in book.tabs],
            "metadata": [asdict(entry) for entry in book.metadata],
            "sharing": asdict(book.sharing),
            "is_excel": book.is_excel,
            "private": book.private,
        }
    )


def unpack_workbook(spreadsheet_id: str, text: str, tabs: dict[int, str]) -> Workbook:
    saved = json.loads(text)
    return Workbook(
        spreadsheet_id,
        saved["properties"],
        tuple(_unpack_tab(sheet_id, tabs[sheet_id]) for sheet_id in saved["tabs"]),
        tuple(Metadata(**entry) for entry in saved["metadata"]),
        _unpack_sharing(saved),
        saved.get("is_excel", False),
        saved.get("private", False),
    )


def _unpack_sharing(book: dict[str, Any]) -> Sharing:
    if "sharing" not in book:  # Version 1 knew only the role of every caller.
        return Sharing(every_caller=book["access"])
    saved = book["sharing"]
    if "accounts" in saved:  # Version 2 shared only with people, and had other names for these.
        saved["shares"] = saved.pop("accounts")
        saved["every_caller"] = saved.pop("everyone")
    saved["shares"] = {name: Share(*share) for name, share in saved["shares"].items()}
    return Sharing(**saved)


def pack_tab(tab: Tab) -> str:
    """A cell is its value and the number of its look: its format, rule, note and runs."""
    looks: dict[tuple[Any, ...], int] = {}
    rows = [
        [(cell.value, looks.setdefault(cell[1:], len(looks))) for cell in row] for row in tab.rows
    ]
    saved = {
        "properties": tab.properties,
        "rows": rows,
        "looks": list(looks),
        "lines": tab.lines,
        "merges": tab.merges,
        "moves": tab.moves,
        "protections": [vars(rule) for rule in tab.protections],
        "metadata": [asdict(entry) for entry in tab.metadata],
        "keys": {
            dimension: [keys.unused, *((run.start, run.stop) for run in keys.runs)]
            for dimension, keys in tab.keys.items()
        },
    }
    return json.dumps(saved, separators=(",", ":"), default=asdict)


def _unpack_tab(sheet_id: int, text: str) -> Tab:
    saved = json.loads(text)

    def cell(value: Any, look: int) -> Cell:
        if isinstance(value, dict):
            value = Formula(**value)
        return Cell(value, *saved["looks"][look])

    def protection(rule: dict[str, Any]) -> Protection:
        box = Box(*rule.pop("box"))
        holes = tuple(Box(*hole) for hole in rule.pop("holes"))
        return Protection(box=box, holes=holes, **rule)

    tab = Tab(
        sheet_id,
        saved["properties"],
        [tuple(cell(*pair) for pair in row) for row in saved["rows"]],
        {
            dimension: {int(index): line for index, line in lines.items()}
            for dimension, lines in saved["lines"].items()
        },
        tuple(Box(*merge) for merge in saved["merges"]),
        tuple(map(protection, saved["protections"])),
        tuple(Metadata(**entry) for entry in saved["metadata"]),
    )
    for dimension, (unused, *runs) in saved.get("keys", {}).items():
        tab.keys[dimension] = Keys(tuple(range(*run) for run in runs), unused)
    if "moves" in saved:
        tab.moves = tuple(Move(edit_id, Box(*box)) for edit_id, box in saved["moves"])
    return tab
