"""A roster, read as a teacher pastes it. No notice quotes it, as it may be private."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Player
from sheets_wordle.grid.places import Rows
from sheets_wordle.tables.rosters.cells import is_address, players_of
from sheets_wordle.tables.rosters.headers import NAMES, PERSONAL, Fields, field_of
from sheets_wordle.tables.rosters.roles import read_roles
from sheets_wordle.tables.rosters.shape import Section, read_shape
from sheets_wordle.tables.table import Cells, text_of
from sheets_wordle.words.notices import Notice, address, column_name

__all__ = [
    "HEADER",
    "MAX_BOARDS",
    "OPEN_HEADER",
    "Roster",
    "is_address",
    "read_roster",
    "roster_rows",
    "without_warning",
]

MAX_BOARDS = 100

OPEN_HEADER = ("Name", "Email", "Team")
HEADER = (*OPEN_HEADER, "Group", *(option.label for option in PERSONAL.values()))
_WARNING = "Everyone who can open this file can read this tab. Put nothing private here."

_LABELS = {"email": "Email", "team": "Team", "group": "Group"} | {
    name: option.label for name, option in PERSONAL.items()
}
# Row numbers, rules and empty checkboxes may run on below the last name.
_FILLER = re.compile(r"\d{1,3}[.)]?|FALSE|[`–—_=*.~•· -]+")


@dataclass(frozen=True)
class Roster:
    """The players in the order of their rows.

    `columns` tells the teacher which column gave what, and what the children will see of it.
    """

    players: tuple[Player, ...]
    notices: tuple[Notice, ...] = ()
    columns: str = ""
    has_details: bool = False  # more than names, addresses and teams, which may be private


def roster_rows(players: Iterable[Player], private: bool) -> Rows:
    """A whole tab that reads as these players. An open one has only what classmates may know."""
    rows = [_row(player) for player in players]
    if private:
        return [HEADER, *rows]
    return [(*OPEN_HEADER, _WARNING), *(row[: len(OPEN_HEADER)] for row in rows)]


def without_warning(rows: Rows) -> Rows:
    """An open roster, as it should stand once it is in the teacher's file."""
    if not rows or tuple(rows[0]) != (*OPEN_HEADER, _WARNING):
        return rows
    has_room = all(len(row) <= len(OPEN_HEADER) for row in rows[1:])
    return [HEADER if has_room else OPEN_HEADER, *rows[1:]]


def read_roster(rows: Rows) -> Roster:
    """A roster that cannot be used as a whole is a `Problem`; a bad cell or row is a notice."""
    # Far more than can be a class, so that a huge paste is refused without being read through.
    filled = dict(islice(_filled(rows), 20 * MAX_BOARDS))
    if not filled:
        return Roster(())
    _check_split(filled)
    sections, notices = read_shape(_without_our_remains(filled), _pasted_over(rows[0], filled))
    found: dict[tuple[int, int], Player] = {}
    sources: list[str] = []
    has_details = False
    for section in sections:
        roles = read_roles(section)
        notices += roles.notices
        earlier = set(found)
        for row, player in players_of(section, roles.fields, notices):
            column = min(section.rows[row])
            # Two groups may well have a child of the same name.
            is_a_group = section.team or section.group
            twin = None if is_a_group else _repeated(player, found, earlier)
            if twin is None:
                found[row, column] = player
            else:
                message = (
                    f"This row repeats row {twin + 1}. If it is another child, add an initial."
                )
                notices.append((row, column, message))
            _check_size(len(found))
        if len(found) > len(earlier):
            sources.append(_sources(roles.fields))
            has_details |= _has_details(section, roles.fields)
    # Groups that stand side by side are listed one after the other.
    is_in_groups = any(section.team or section.group for section in sections)
    players = tuple(found[place] for place in (found if is_in_groups else sorted(found)))
    return Roster(
        players,
        tuple(Notice(address(row, column), message) for row, column, message in sorted(notices)),
        " ".join([*dict.fromkeys(sources), *_seen_by_children(players)]),
        has_details,
    )


def _row(player: Player) -> list[str]:
    row = [player.name, ", ".join(player.emails), player.team, player.group]
    for name, option in PERSONAL.items():
        row.append(option.spell(player.options[name]) if name in player.options else "")
    return row


def _filled(rows: Rows) -> Iterator[tuple[int, Cells]]:
    for row, values in enumerate(rows):
        texts = (unicodedata.normalize("NFC", text_of(value)) for value in values)
        cells = {column: text for column, text in enumerate(texts) if text not in ("", _WARNING)}
        if not all(map(_FILLER.fullmatch, cells.values())):
            yield row, cells


def _without_our_remains(rows: dict[int, Cells]) -> dict[int, Cells]:
    """A narrow paste over our header leaves its end standing, above nothing."""
    top = rows.get(0, {})
    if top.get(0, HEADER[0]) == HEADER[0]:
        return rows
    used = {column for row, cells in rows.items() if row > 0 for column in cells} | {0}
    remains = {(column, label) for column, label in enumerate(HEADER) if column not in used}
    return rows | {0: dict(cell for cell in top.items() if cell not in remains)}


def _pasted_over(top: Sequence[object], filled: dict[int, Cells]) -> Cells:
    """The header that we gave the tab, if its end is still standing beside a pasted row."""
    if not filled.get(0):
        return {}
    if _WARNING in top:
        return dict(enumerate(OPEN_HEADER))
    ours = dict(enumerate(HEADER))
    return ours if ours.items() & filled[0].items() else {}


def _check_split(rows: dict[int, Cells]) -> None:
    for row, cells in rows.items():
        text = next(iter(cells.values()))
        fields = [field for part in re.split(r"[,;|\t]", text)[:50] if (field := field_of(part))]
        # "Surname, Forename" is a fair header for one column.
        if len(fields) > 1 and not field_of(text) and not set(fields).isdisjoint(NAMES):
            raise Problem(
                f"Row {row + 1} of the roster has several columns in one cell.",
                "Select the cells and choose Data › Split text to columns.",
            )


def _check_size(players: int) -> None:
    if players >= MAX_BOARDS:
        raise Problem(
            f"The roster has more than {MAX_BOARDS - 1} names. With Play, that is over "
            f"{MAX_BOARDS} boards, and Google lets only {MAX_BOARDS} editors into a file.",
            "Play in teams, or split the players between two spreadsheets.",
        )


def _repeated(
    player: Player, found: dict[tuple[int, int], Player], earlier: set[tuple[int, int]]
) -> int | None:
    """The row that has this child already. Within one section, only an address shows that."""
    for place, other in found.items():
        has_addresses = player.emails and other.emails
        is_same = player.emails == other.emails if has_addresses else place in earlier
        if other.name == player.name and is_same:
            return place[0]
    return None


def _has_details(section: Section, fields: Fields) -> bool:
    public = {column for field in (*NAMES, "email", "team") for column in fields.get(field, ())}
    rest = (
        text for cells in section.rows.values() for at, text in cells.items() if at not in public
    )
    return not all(map(_FILLER.fullmatch, rest))


def _sources(fields: Fields) -> str:
    names = [column for field in NAMES for column in fields.get(field, ())[:1]]
    parts = {"Names": names}
    parts |= {label: fields[field][:1] for field, label in _LABELS.items() if field in fields}
    return ", ".join(f"{label} from {_columns(each)}" for label, each in parts.items()) + "."


def _columns(columns: Sequence[int]) -> str:
    noun = "columns" if len(columns) > 1 else "column"
    return f"{noun} {' and '.join(map(column_name, columns))}"


def _seen_by_children(players: Sequence[Player]) -> Iterator[str]:
    if teams := dict.fromkeys(player.team for player in players if player.team):
        yield f"Players will see these names, and with Scores on, the teams: {'; '.join(teams)}."
    elif players:
        yield "Players will see these names. There are no teams."
