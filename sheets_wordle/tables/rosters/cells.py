"""Step three: each row becomes a player, or is left out with the cause and the fix."""

import re
from collections.abc import Iterator

from sheets_wordle.errors import Problem
from sheets_wordle.game.lesson import Player
from sheets_wordle.game.settings import Value
from sheets_wordle.tables.rosters.headers import NAMES, PERSONAL, Fields, field_of
from sheets_wordle.tables.rosters.roles import is_private, without_addresses
from sheets_wordle.tables.rosters.shape import Notices, Section
from sheets_wordle.tables.rosters.titles import non_pupils
from sheets_wordle.tables.table import Cells, is_error, turned

_LONGEST_NAME = 60
# Google's user names have no accents, and no full stop at either end or beside another.
_ADDRESS = re.compile(r"[\w%+'-]+(?:\.[\w%+'-]+)*@(?:[a-z\d-]+\.)+[a-z][a-z\d-]+", re.ASCII | re.I)
_BULLET = re.compile(r"^(?:\d{1,3}[.)]\s?|[•·*–-] )(?=\D)")
_PRONOUNS = re.compile(r"(?i) \((?:s?he|they)/[a-z/]+\)")
_DATE_AFTER_NAME = re.compile(r"[\s,(–-]+\d{1,4}[/.-]\d\d?[/.-]\d{1,4}\)?")


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None


def players_of(section: Section, fields: Fields, notices: Notices) -> Iterator[tuple[int, Player]]:
    """Each player with her row."""
    if section.rows and fields.keys().isdisjoint(NAMES):
        raise Problem(
            f"It is unclear which column has the names, from row {min(section.rows) + 1} down.",
            'Paste the header of the export too, or put "Name" above the names.',
        )
    names = {row: _name(row, cells, fields) for row, cells in section.rows.items()}
    faults = dict(non_pupils(names, section.rows, fields))
    switches = _typed_over(section, fields, notices)
    _check_for_a_whole_class(section, fields, notices)
    for row, cells in section.rows.items():
        if row in faults:
            notices.append((row, min(cells), faults[row]))
            continue
        own_fields = fields | switches.get(row, {})
        player = Player(
            names[row],
            _emails(row, cells, fields, notices),
            _options(row, cells, own_fields, notices),
            team=section.team or _label("team", row, cells, fields, notices),
            group=section.group or _label("group", row, cells, fields, notices),
        )
        yield row, player


def _check_for_a_whole_class(section: Section, fields: Fields, notices: Notices) -> None:
    """A team's members may share a cell, but a whole class in one is a paste gone wrong."""
    if len(section.rows) == 1 and "name" in fields:
        ((row, cells),) = section.rows.items()
        column = fields["name"][0]
        if re.search(r"\n|,.*,", cells.get(column, "")):
            message = "This cell is one player. If it is several, give each a row."
            notices.append((row, column, message))


def _typed_over(section: Section, fields: Fields, notices: Notices) -> dict[int, Fields]:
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
    if "last" in fields:
        given = name or first or who
        family = last
    else:
        given = first
        family = name or who
    given_words = set(given.replace(",", " ").split())
    family_words = set(family.replace(",", " ").split())
    # One of the two may be the whole name already.
    if given_words < family_words and "last" not in fields:
        given = ""
    elif family_words < given_words and (name or not first):
        family = ""
    whole = without_addresses(f"{given} {family} {second_last}")
    for extra in (_BULLET, _PRONOUNS, _DATE_AFTER_NAME):
        whole = extra.sub("", whole)
    return whole[:_LONGEST_NAME].rstrip()


def _emails(row: int, cells: Cells, fields: Fields, notices: Notices) -> tuple[str, ...]:
    typed = _text(cells, fields, "email").lower()
    tokens = [each.rstrip(".") for each in re.split(r'[\s,;:<>()"]+', typed) if "@" in each]
    emails = sorted(set(filter(is_address, tokens)))
    if typed and not (tokens and all(map(is_address, tokens))):
        outcome = "it is not used" if emails else "anyone can type on this board"
        message = (
            f"This is not an address that a Google account can have, so {outcome}. Correct it."
        )
        notices.append((row, fields["email"][0], message))
    return tuple(emails)


def _options(row: int, cells: Cells, fields: Fields, notices: Notices) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for field, option in PERSONAL.items():
        if text := _text(cells, fields, field):
            try:
                options[field] = option.parse(text)
            except Problem as problem:
                notices.append((row, fields[field][0], str(problem)))
    return options


def _label(field: str, row: int, cells: Cells, fields: Fields, notices: Notices) -> str:
    """A team or a group."""
    text = _text(cells, fields, field)[:_LONGEST_NAME]
    if not is_private(text):
        return text
    message = (
        f"A date, a number or an address is never a {field}, so this is not used. "
        f"If it is one, put a word in it, as in {field.title()} 1."
    )
    notices.append((row, fields[field][0], message))
    return ""
