"""A roster, read as a teacher pastes it. No notice quotes it, as it may be private."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Player
from sheets_wordle.game.settings import Value
from sheets_wordle.grid.places import Rows
from sheets_wordle.tables.rosters import sections as roster_sections
from sheets_wordle.tables.rosters.columns import (
    NAMES,
    PERSONAL,
    Fields,
    field_of,
    fields_of,
    is_adults,
    without_addresses,
)
from sheets_wordle.tables.rosters.pupils import non_pupils
from sheets_wordle.tables.rosters.sections import Section
from sheets_wordle.tables.table import Cells, header_key, is_error, text_of, turned
from sheets_wordle.words.notices import Notice, address, column_name

MAX_BOARDS = 100

OPEN_HEADER = ("Name", "Email", "Team")
HEADER = (*OPEN_HEADER, "Group", *(option.label for option in PERSONAL.values()))
_WARNING = "Everyone who can open this file can read this tab. Put nothing private here."

_LONGEST_NAME = 60
_LABELS = {"email": "Email", "team": "Team", "group": "Group"} | {
    name: option.label for name, option in PERSONAL.items()
}
# Google's user names have no accents, and no full stop at either end or beside another.
_ADDRESS = re.compile(r"[\w%+'-]+(?:\.[\w%+'-]+)*@(?:[a-z\d-]+\.)+[a-z][a-z\d-]+", re.ASCII | re.I)
_BULLET = re.compile(r"^(?:\d{1,3}[.)]\s?|[•·*–-] )(?=\D)")
_PRONOUNS = re.compile(r"(?i) \((?:s?he|they)/[a-z/]+\)")
# Row numbers, rules and empty checkboxes may run on below the last name.
_FILLER = re.compile(r"\d{1,3}[.)]?|FALSE|[`–—_=*.~•· -]+")
_TITLE_ROW = "This row is taken for a title, as a header follows. If it is a child, move it down."
_SECOND_LIST = "This second column of names is not read. Move them below the first."
_ADULTS = "These seem to be adults' addresses, and are not used. If not, head them Email."
_NO_ADDRESSES = (
    "This column holds no addresses, so the header does not fit, and only the names are read. "
    "Give each column its own header, such as First name and Last name."
)


@dataclass(frozen=True)
class Roster:
    """The players in the order of their rows. `columns` says which column gave what."""

    players: tuple[Player, ...]
    notices: tuple[Notice, ...] = ()
    columns: str = ""
    has_details: bool = False  # more than names, addresses and teams, which may be private


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None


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
    sections, titles = roster_sections.split(filled)
    notices = [(row, min(filled[row]), _TITLE_ROW) for row in titles]
    found: dict[int, Player] = {}
    sources: list[str] = []
    has_details = False
    for section in sections:
        fields, earlier = fields_of(section.header, section.rows), dict(found)
        for row, player in _players(section, fields, notices):
            if (twin := _repeated(player, found, earlier)) is None:
                found[row] = player
            else:
                message = (
                    f"This row repeats row {twin + 1}. If it is another child, add an initial."
                )
                notices.append((row, min(filled[row]), message))
            _check_size(len(found))
        if len(found) > len(earlier):
            sources.append(_sources(fields))
            has_details |= _has_details(section, fields)
    return Roster(
        tuple(found[row] for row in sorted(found)),
        tuple(Notice(address(row, column), message) for row, column, message in sorted(notices)),
        " ".join(dict.fromkeys(sources)),
        has_details,
    )


_Notices = list[tuple[int, int, str]]


def _row(player: Player) -> list[str]:
    options = player.options
    chosen = (o.spell(options[name]) if name in options else "" for name, o in PERSONAL.items())
    return [player.name, ", ".join(player.emails), player.team, player.group, *chosen]


def _filled(rows: Rows) -> Iterator[tuple[int, Cells]]:
    for row, values in enumerate(rows):
        texts = (unicodedata.normalize("NFC", text_of(value)) for value in values)
        cells = {column: text for column, text in enumerate(texts) if text not in ("", _WARNING)}
        if not all(map(_FILLER.fullmatch, cells.values())):
            yield row, cells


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
            "Play in teams, or split the class between two spreadsheets.",
        )


def _players(section: Section, fields: Fields, notices: _Notices) -> Iterator[tuple[int, Player]]:
    if section.rows and fields.keys().isdisjoint(NAMES):
        raise Problem(
            f"It is unclear which column has the names, from row {min(section.rows) + 1} down.",
            'Paste the header of the export too, or put "Name" above the names.',
        )
    names = {row: _name(row, cells, fields) for row, cells in section.rows.items()}
    faults = dict(non_pupils(names, section.rows, fields))
    notices += _unread(section, fields)
    if _lacks_addresses(section, fields):
        fields = {field: columns for field, columns in fields.items() if field in NAMES}
    switches = _typed_over(section, fields, notices)
    for row, cells in section.rows.items():
        if row in faults:
            notices.append((row, min(cells), faults[row]))
        else:
            yield row, _player(names[row], row, cells, fields | switches.get(row, {}), notices)


def _unread(section: Section, fields: Fields) -> Iterator[tuple[int, int, str]]:
    """A notice for each column that the teacher may expect to be used, and that is not."""
    columns, seen = turned(section.rows), set()
    for column, text in section.header.items():
        cells, key = columns.get(column, {}), header_key(text)
        if cells and key in seen and field_of(text) in NAMES:
            yield min(cells), column, _SECOND_LIST
        elif "email" not in fields and is_adults(text) and any("@" in c for c in cells.values()):
            yield min(cells), column, _ADULTS
        seen.add(key)
    if _lacks_addresses(section, fields):
        yield min(columns[fields["email"][0]]), fields["email"][0], _NO_ADDRESSES
    # A team's members may share a cell, but a whole class in one is a paste gone wrong.
    if len(section.rows) == 1:
        ((row, cells),) = section.rows.items()
        for column in fields.get("name", ())[:1]:
            if re.search(r"\n|,.*,", cells.get(column, "")):
                yield row, column, "This cell is one player. If it is several, give each a row."


def _lacks_addresses(section: Section, fields: Fields) -> bool:
    """Whether Email holds something else, as when two columns of names are pasted under Name."""
    texts = [text for cells in section.rows.values() if (text := _text(cells, fields, "email"))]
    # Those in lower case may be user names, which were meant for addresses.
    return len(texts) > 1 and not any("@" in text or text.islower() for text in texts)


def _typed_over(section: Section, fields: Fields, notices: _Notices) -> dict[int, Fields]:
    """By row, where the teacher has typed yes or no under our header, over an export's cell."""
    typed: dict[int, Fields] = {}
    for column, label in section.covered.items():
        field = field_of(label) or ""
        if field in fields or field not in PERSONAL or not PERSONAL[field].is_switch:
            continue
        texts = turned(section.rows).get(column, {})
        answers = [row for row, text in texts.items() if text.lower() in ("yes", "no")]
        if 2 * len(answers) <= len(texts):
            for row in answers:
                typed.setdefault(row, {})[field] = [column]
        elif len(texts) < len(section.rows):
            # The export's own column may say yes for a few children, and mean something else.
            name = PERSONAL[field].label
            message = f"This column is the export's. To set {name}, head an empty column with it."
            notices.append((answers[0], column, message))
    return typed


def _text(cells: Cells, fields: Fields, field: str) -> str:
    texts = (cells[column] for column in fields.get(field, ()) if column in cells)
    return " ".join(next(texts, "").split())


def _name(row: int, cells: Cells, fields: Fields) -> str:
    name, first, last, second_last, who = parts = [_text(cells, fields, each) for each in NAMES]
    if any(map(is_error, parts)):
        raise Problem(
            f"Row {row + 1} of the roster has a formula error.", "Mend it, or paste the names."
        )
    # Beside a first name alone, "Name" is the surname. Beside a surname, it is the first name.
    given, family = (name or first or who, last) if "last" in fields else (first, name or who)
    given_words, family_words = (set(part.replace(",", " ").split()) for part in (given, family))
    if given_words < family_words and "last" not in fields:
        given = ""
    elif family_words < given_words and (name or not first):
        family = ""
    whole = without_addresses(f"{given} {family} {second_last}")
    return _PRONOUNS.sub("", _BULLET.sub("", whole))[:_LONGEST_NAME].rstrip()


def _player(name: str, row: int, cells: Cells, fields: Fields, notices: _Notices) -> Player:
    typed = _text(cells, fields, "email").lower()
    tokens = [each.rstrip(".") for each in re.split(r'[\s,;:<>()"]+', typed) if "@" in each]
    emails = sorted(set(filter(is_address, tokens)))
    if typed and not (tokens and all(map(is_address, tokens))):
        outcome = "it is not used" if emails else "anyone can type on this board"
        message = (
            f"This is not an address that a Google account can have, so {outcome}. Correct it."
        )
        notices.append((row, fields["email"][0], message))
    options: dict[str, Value] = {}
    for field, option in PERSONAL.items():
        if text := _text(cells, fields, field):
            try:
                options[field] = option.parse(text)
            except Problem as problem:
                notices.append((row, fields[field][0], str(problem)))
    team, group = (_text(cells, fields, field)[:_LONGEST_NAME] for field in ("team", "group"))
    return Player(name, tuple(emails), options, team=team, group=group)


def _repeated(player: Player, found: dict[int, Player], earlier: dict[int, Player]) -> int | None:
    """The row that has this child already. Within one section, only an address shows that."""
    for row, other in found.items():
        if other.name == player.name:
            if player.emails and other.emails:
                if player.emails == other.emails:
                    return row
            elif row in earlier:
                return row
    return None


def _has_details(section: Section, fields: Fields) -> bool:
    public = {column for field in (*NAMES, "email", "team") for column in fields.get(field, ())}
    rest = (
        text for cells in section.rows.values() for at, text in cells.items() if at not in public
    )
    return not all(map(_FILLER.fullmatch, rest))


def _sources(fields: Fields) -> str:
    names = [column for field in NAMES for column in fields.get(field, ())[:1]]
    parts = {"Names": names} | {_LABELS[f]: fields[f][:1] for f in _LABELS if f in fields}
    return ", ".join(f"{label} from {_columns(each)}" for label, each in parts.items()) + "."


def _columns(columns: Sequence[int]) -> str:
    return f"column{'s' * (len(columns) > 1)} {' and '.join(map(column_name, columns))}"
